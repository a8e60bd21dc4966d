"""Which scenarios the user has won: a text file with a name on each line."""

import os

from game.base.folders import user_folder
from game.files.documents import read_bytes, write_whole

_FILE = "victories.txt"


def victories() -> set[str]:
    """The names of the scenarios that have been won."""
    path = user_folder(_FILE)
    return set(read_bytes(path).decode("utf-8-sig", "replace").splitlines()) if os.access(path, os.R_OK) else set()


def add_victory(name: str) -> None:
    """Notes that a scenario has been won."""
    if name not in (won := victories()):
        write_whole(user_folder(_FILE), "".join(f"{each}\n" for each in sorted({*won, name})).encode())
