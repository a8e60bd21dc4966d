"""The words that describe a save in a list."""

import time

from game.files.saves.storage import SaveInfo


def describe_save(save: SaveInfo) -> str:
    """A save's title, progress and time, in one line."""
    return f"{save.title} · {progress_text(save)} · {saved_when(save)}"


def progress_text(save: SaveInfo) -> str:
    """How far a saved battle has got, such as "Turn 3"."""
    if save.finished:
        return f"Ended in turn {save.turn}"
    return f"Turn {save.turn}" if save.turn else "Deployment"


def saved_when(save: SaveInfo) -> str:
    """When a save was written, in local time."""
    written = time.localtime(save.modified)
    now = time.localtime()
    is_today = (written.tm_year, written.tm_yday) == (now.tm_year, now.tm_yday)
    return time.strftime("today, %H:%M" if is_today else "%d %b %Y, %H:%M", written)
