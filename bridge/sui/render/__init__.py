"""Renders a document as an HTML page, for `uibridge render`."""
