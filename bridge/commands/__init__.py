"""The subcommands of `uibridge`, a module each."""


class UsageError(Exception):
    """Invalid use of a command. It is printed with the usage line, and the exit code is 2."""
