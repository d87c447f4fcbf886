"""Converts UXML, and the templates that it instantiates, to `.sharq` components."""
