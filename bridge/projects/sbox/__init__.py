"""Builds s&box projects: finds `.sui` documents and updates their output, with a backup of each replaced file."""
