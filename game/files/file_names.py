"""Finds a place for a user's file, so that it never lands on another."""

import re
from itertools import count
from pathlib import Path

from game.base.faults import BadInputError, Fault

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    """A path in `folder` that resembles `name`, is safe on every system, and is not yet taken."""
    stem = re.sub(r"\W+", "-", name.casefold()).strip("-")[:50] or "unnamed"
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    paths = (folder / f"{each}{suffix}" for each in stems if not _RESERVED_ON_WINDOWS.fullmatch(each))
    return next(path for path in paths if not path.exists())


def set_aside(path: Path) -> None:
    """Moves a file to the `deleted` folder beside it, from where it can be fetched back."""
    folder = path.parent / "deleted"
    try:
        folder.mkdir(exist_ok=True)
        path.rename(unused_path(folder, path.stem, path.suffix))
    except OSError as error:
        raise BadInputError(Fault(str(path), "", f"cannot be removed ({error.strerror})")) from error
