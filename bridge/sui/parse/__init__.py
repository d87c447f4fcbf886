"""Reads a document's JSON into a validated tree of elements."""
