"""Installs the package into a project, and prepares a Python environment on each machine that opens it."""


class SetupError(Exception):
    """A step failed. The message is for the user, and says what to do."""
