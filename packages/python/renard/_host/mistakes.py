"""What rules did wrong, in words."""

import os
import traceback
from types import TracebackType

_LONGEST = 200
_OUR_DIRECTORY = os.path.dirname(__file__) + os.sep


class Refusal(Exception):
    """What was named is not a game that can be played."""


class Mistake(Exception):
    """The rules gave something that they must not."""

    def __init__(self, wanted: str, given: object) -> None:
        super().__init__(f"must give {wanted}, not {describe(given)}")


class Printed(BaseException):
    """The rules wrote to stdout. Their own `except Exception` does not catch it."""

    def __init__(self, text: str) -> None:
        advice = "use print(…, file=sys.stderr)"
        super().__init__(f"printed {describe(text.rstrip())} to stdout, which carries the host's answers; {advice}")


def describe(value: object) -> str:
    """A value as a message shows it."""
    text = repr(value)
    return f"{text[:_LONGEST]}…" if len(text) > _LONGEST else text


def explain(error: BaseException, frames: TracebackType | None) -> tuple[str, list[str]]:
    """What follows a function's name in a sentence, and the user's own part of the stack, innermost first."""
    stack = [
        f'File "{frame.filename}", line {frame.lineno}, in {frame.name}' + (f": {frame.line}" if frame.line else "")
        for frame in reversed(traceback.extract_tb(frames))
        if not frame.filename.startswith((_OUR_DIRECTORY, "<frozen "))
    ]
    what = str(error) if isinstance(error, Mistake | Printed) else f"raised {type(error).__name__}: {error}"
    return _well_formed(what.removesuffix(": ")), [_well_formed(line) for line in stack]


def _well_formed(text: str) -> str:
    return text.encode(errors="replace").decode()
