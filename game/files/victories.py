"""Which scenarios the user has won: a text file with a name on each line."""

import os

from game.base.folders import user_folder
from game.files.documents import read_bytes, write_whole
from game.files.sharing import locked

_FILE_NAME = "victories.txt"


def victories() -> set[str]:
    """The names of the scenarios that have been won."""
    path = user_folder(_FILE_NAME)
    if not os.access(path, os.R_OK):
        return set()
    return set(read_bytes(path).decode("utf-8-sig", "replace").splitlines())


def add_victory(name: str) -> None:
    """Records that a scenario has been won."""
    with locked("victories"):
        won = victories()
        if name not in won:
            lines = [f"{scenario}\n" for scenario in sorted(won | {name})]
            write_whole(user_folder(_FILE_NAME), "".join(lines).encode())
