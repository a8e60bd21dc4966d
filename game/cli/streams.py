"""Makes standard output and standard error safe to print to, whatever their encoding and whoever reads them."""

import codecs
import io
import os
import sys

_ERROR_HANDLER = "scalezero.plain"
_PLAIN_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "x", "·": "|", "…": "...", "‘": "'", "’": "'", "“": '"', "”": '"'}
)


def print_any_text() -> None:
    """Has a character that a stream's encoding lacks printed as a plain look-alike, or else as its escape."""
    codecs.register_error(_ERROR_HANDLER, _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_ERROR_HANDLER)


def flush_output() -> None:
    """Writes what is waiting. If that fails it is thrown away, or Python would try again and complain as it exits."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return text.encode("ascii", "backslashreplace").decode(), error.end
