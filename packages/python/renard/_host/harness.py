"""The pipes to the `renard` command."""

import io
import os
import sys

from .mistakes import Printed


class _GuardedStdout(io.TextIOBase):
    """Makes printing raise, so that the error has the stack and the position."""

    def write(self, text: str) -> int:
        raise Printed(text)


class Harness:
    """Takes stdin and stdout for the host protocol, and keeps the rules away from them."""

    def __init__(self) -> None:
        self._input = os.fdopen(os.dup(0), "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        sys.stdout = _GuardedStdout()

    def divert_stdout(self) -> None:
        """Sends what is printed to stderr, for rules that the user cannot mend."""
        os.dup2(2, 1)
        sys.stdout = sys.stderr

    def send(self, line: str) -> None:
        self._output.write(f"{line}\n".encode())
        self._output.flush()

    def receive(self) -> str | None:
        """The next line, or None at the end."""
        return self._input.readline().decode().rstrip("\n") or None
