"""Splits a source into sections, and scans its markup."""
