"""Declares the keys of JSON files once, for both validation and JSON Schema generation."""
