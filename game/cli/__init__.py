"""The command line. None of it is sent to the browser."""


class CommandError(Exception):
    """A command cannot go on. The message says why, and what to do about it."""
