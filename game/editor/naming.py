"""Makes the names that the editor shows and assigns, from ids, file names and headings."""

from collections.abc import Container
from pathlib import Path

_COMPASS = {
    0: "north",
    30: "north-east",
    60: "north-east",
    90: "east",
    120: "south-east",
    150: "south-east",
    180: "south",
    210: "south-west",
    240: "south-west",
    270: "west",
    300: "north-west",
    330: "north-west",
}


def id_as_words(key: str) -> str:
    """The words for an id: "West gate" for "west_gate"."""
    return key.replace("_", " ").capitalize()


def title_for_file(path: Path) -> str:
    """The title made from a file's name: "Dark Wood" for dark-wood.tmx."""
    return path.stem.replace("-", " ").replace("_", " ").title()


def compass_name(heading: int) -> str:
    """The compass point for the heading of a hex direction, given in degrees clockwise from north."""
    return _COMPASS[heading]


def unused_numbered_id(stem: str, taken: Container[str], first_number: int = 1) -> str:
    """The first id such as "zone_1" or "zone_2" that is not `taken`."""
    number = first_number
    while f"{stem}_{number}" in taken:
        number += 1
    return f"{stem}_{number}"
