"""Escapes the control characters in all that a command prints, so that no name in a file can act on the terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from game.base.control_characters import with_controls_escaped


class EscapingStream:
    """Passes everything on to the `raw` stream, with control characters escaped."""

    def __init__(self, raw: TextIO) -> None:
        self.raw = raw

    def write(self, text: str) -> int:
        """Writes text."""
        self.raw.write(with_controls_escaped(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.raw, name)


@contextmanager
def escaping_output() -> Iterator[None]:
    """Puts an `EscapingStream` in place of standard output and standard error. Under pythonw there are none."""
    stdout = sys.stdout and cast(TextIO, EscapingStream(sys.stdout))
    stderr = sys.stderr and cast(TextIO, EscapingStream(sys.stderr))
    with redirect_stdout(stdout), redirect_stderr(stderr):
        yield
