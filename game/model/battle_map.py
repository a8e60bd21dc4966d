"""A map as the game reads it: the ground, and the things placed on it."""

from dataclasses import field
from pathlib import Path
from typing import Literal

from game.base.faults import Fault
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.board import Board

ObjectKind = Literal["unit", "zone", "item", "label"]


@dataclass(frozen=True)
class MapObject:
    """A unit's start, a zone, an item or a label. The code that loads scenarios interprets its properties."""

    kind: ObjectKind
    name: str
    hexes: tuple[Hex, ...]
    """Never empty, and all on the map. A unit, item or label has one; a zone has every hex whose centre it covers."""
    properties: dict[str, str] = field(default_factory=dict)
    """Keys are ids (`Side` is `side`); values are as typed, without spaces round them."""
    place: str = field(default="", compare=False)
    """Says where the object is in its file, for use in error messages."""
    visible: bool = True
    """False if it, or its layer, is hidden in Tiled."""
    source: tuple[int, ...] = field(default=(), compare=False)
    """The position, among its file's objects, of the one that this was read from. Empty for a new object."""


@dataclass(frozen=True)
class BattleMap:
    """A loaded or generated map. One that exists only in memory has no `path`."""

    board: Board
    objects: tuple[MapObject, ...] = ()
    warnings: tuple[Fault, ...] = ()
    path: Path | None = None
    own_art: bool = False
    """True if the map is drawn with the pictures that its file names, instead of being painted from the board."""

    def zone(self, name: str) -> tuple[Hex, ...]:
        """The hexes of every zone called `name`, without repeats."""
        zones = (each for each in self.objects if each.kind == "zone" and each.name == name)
        return tuple(dict.fromkeys(at for each in zones for at in each.hexes))
