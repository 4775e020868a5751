"""What Renard raises, and warns with."""


class Error(Exception):
    """Some work failed. The command would exit with status 1."""


class BadInput(Error, ValueError):
    """An experiment, a player or a position is at fault. The command would exit with status 2."""


class Notice(UserWarning):
    """Something to know about a run as a whole, such as that it does not reproduce."""
