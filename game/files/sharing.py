"""Lets several copies of the game use one user's files without undoing each other's work."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from game.base.folders import user_folder

_LONGEST_WAIT = 10
"""Seconds. A copy of the game that hangs while it holds a lock must not stop the others from saving."""


class FileStamp(NamedTuple):
    """Enough about a file to tell when it has been written again."""

    modified_ns: int
    size: int
    inode: int


def stamp_of(path: Path) -> FileStamp | None:
    """A file's stamp, or None if there is no file there."""
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return FileStamp(status.st_mtime_ns, status.st_size, status.st_ino) if stat.S_ISREG(status.st_mode) else None


@contextmanager
def locked(kind: str) -> Iterator[None]:
    """Makes other copies of the game wait while this one reads, changes and writes a file of this kind.

    Where no lock can be made the work goes ahead, since a full disk or a read-only folder is for the write to report.
    """
    from filelock import FileLock  # It is slow to load.

    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(FileLock(user_folder("locks") / kind, timeout=_LONGEST_WAIT))
        yield
