"""File names made from names that users type."""

import re
from itertools import count
from pathlib import Path

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    """A path in `folder` that resembles `name`, is safe on every system, and is not yet taken."""
    stem = re.sub(r"\W+", "-", name.casefold()).strip("-")[:50] or "unnamed"
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    paths = (folder / f"{each}{suffix}" for each in stems if not _RESERVED_ON_WINDOWS.fullmatch(each))
    return next(path for path in paths if not path.exists())
