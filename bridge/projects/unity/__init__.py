"""Builds the `.sharq` components of a Unity project or package."""
