"""Lowers scanned markup to `bridge.sharq.ir`. `root.py` is the entry point."""
