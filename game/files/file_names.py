"""Chooses names for users' files, so that one never replaces another."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.base.faults import BadInputError, Fault

_LONGEST_STEM = 50
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def numbered_names(name: str) -> Iterator[str]:
    """`name`, then `name-2`, `name-3` and so on without end."""
    yield name
    for number in count(2):
        yield f"{name}-{number}"


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    """A path in `folder` that resembles `name`, is safe on every system, and is not yet taken."""
    stem = re.sub(r"\W+", "-", name.casefold()).strip("-")[:_LONGEST_STEM] or "unnamed"
    allowed = (numbered for numbered in numbered_names(stem) if not _RESERVED_ON_WINDOWS.fullmatch(numbered))
    paths = (folder / f"{numbered}{suffix}" for numbered in allowed)
    return next(path for path in paths if not os.path.lexists(path))


def move_to_deleted(path: Path) -> None:
    """Moves a file to the `deleted` folder beside it, from where it can be fetched back."""
    folder = path.parent / "deleted"
    try:
        folder.mkdir(exist_ok=True)
        path.rename(unused_path(folder, path.stem, path.suffix))
    except OSError as error:
        raise BadInputError(Fault(str(path), "", f"cannot be removed ({error.strerror})")) from error
