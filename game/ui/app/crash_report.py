"""After an unexpected error: saves the user's work, and writes down what happened."""

import time
import traceback
from collections.abc import Sequence
from contextlib import suppress

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.files.documents import write_whole
from game.ui.screen import Screen

LONGEST_SUMMARY = 400


def rescue_work(screens: Sequence[Screen]) -> list[str]:
    """Has every screen save its work, from the top down. Returns a line for each that saved or failed to."""
    lines = []
    for screen in reversed(screens):
        try:
            if path := screen.rescue():
                lines.append(f"Your work was saved as {path}")
        except Exception as failure:
            lines.append(f"Your work could not be saved: {failure}")
    return lines


def describe_crash(error: Exception, rescue_lines: list[str]) -> str:
    """Writes the traceback to the user's reports folder, if it can, and returns the message to show."""
    summary = f"{type(error).__name__}: {error}"[:LONGEST_SUMMARY]
    lines = [summary, "", *rescue_lines]
    report_path = user_folder("reports") / time.strftime("error-%Y%m%d-%H%M%S.txt")
    with suppress(BadInputError):
        write_whole(report_path, "".join(traceback.format_exception(error)).encode(errors="replace"))
        lines.append(f"The details are in {report_path}")
    return "\n".join(lines)
