"""A map's layers, each with the effect of the groups that it is in."""

import re
import xml.etree.ElementTree as ET
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.base.grid import Point
from game.base.quick_dataclass import dataclass
from game.files.tmx.cells import Gids
from game.files.tmx.pictures import Picture
from game.files.tmx.source import SourceFile
from game.files.tmx.xml_files import RESAVE

Tint = tuple[float, ...]
"""What to multiply red, green, blue and alpha by."""
PytmxLayer: TypeAlias = Any
"""One of pytmx's layers. It also has a `place`, which names it in a fault's message."""
TiledObject: TypeAlias = Any
"""A `pytmx.TiledObject`, with what it takes from its template and its tile.

Its `type` and the names of its `properties` are ids. It also has a `place`, the properties `inherited` from its layer,
class and tile, and an `outline` in pixels, before its layer's offset. The outline of a tile is the corners of its
picture, clockwise from the top left.
"""


@dataclass(frozen=True)
class Style:
    """How a layer is shown."""

    visible: bool = True
    offset: Point = (0, 0)
    tint: Tint = (1, 1, 1, 1)

    def applied_to(self, layer: PytmxLayer, source: SourceFile) -> "Style":
        """The style of a layer or group that is inside a group with this style."""
        colour = layer.tintcolor.lstrip("#")
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", colour):
            source.warn(layer.place, f'its tint "{colour[:20]}" is not a colour, and is ignored', RESAVE)
            colour = "ffffff"
        alpha, red, green, blue = (byte / 255 for byte in bytes.fromhex(colour.rjust(8, "f")))
        own_tint = red, green, blue, alpha * min(1, max(0, layer.opacity))
        return Style(
            visible=self.visible and layer.visible,
            offset=(self.offset[0] + layer.x, self.offset[1] + layer.y),
            tint=tuple(outer * own for outer, own in zip(self.tint, own_tint, strict=True)),
        )


@dataclass(frozen=True, eq=False)
class Layer:
    """A layer as pytmx `parsed` it, with its `node` in the map's XML."""

    parsed: PytmxLayer
    node: ET.Element
    style: Style
    properties: dict[str, str]
    """Its custom properties, over those of its groups. They are defaults for the tiles or objects on it."""


@dataclass(frozen=True, eq=False)
class TileLayer(Layer):
    """A layer of tiles. `gids[row, column]` counts from the grid's first row and column, and keeps the flip bits."""

    gids: Gids

    @cached_property
    def used(self) -> list[int]:
        """Each different value in `gids`, in order. It includes 0 if a cell is empty."""
        distinct, _ = np.unique(self.gids, return_counts=True)  # Without the counts, NumPy loads all of numpy.ma.
        return [int(gid) for gid in distinct]

    def indices_in_used(self) -> NDArray[np.intp]:
        """For each cell, the index of its gid in `used`."""
        return np.searchsorted(np.array(self.used, np.uint32), self.gids)


@dataclass(frozen=True, eq=False)
class ImageLayer(Layer):
    """A layer that shows one picture."""

    picture: Picture | None


@dataclass(frozen=True, eq=False)
class ObjectLayer(Layer):
    """A layer of objects, which are in the file's order."""

    objects: list[TiledObject]


def middle_of(tiled_object: TiledObject) -> Point:
    """The centre of the box round an object, before its layer's offset."""
    xs, ys = zip(*tiled_object.outline, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
