"""Adds columns and rows round a map's XML, or cuts them off, so that all that is on the map stays together."""

import xml.etree.ElementTree as ET
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.base.grid import Grid
from game.base.hexes import Hex
from game.files.tmx.cells import write_cells
from game.files.tmx.tiled_map import TiledMap
from game.files.tmx.xml_editing import format_number


class Margins(NamedTuple):
    """How many columns or rows to add at each edge of a map. A negative number cuts that many off."""

    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0

    def shift(self, grid: Grid) -> tuple[int, int]:
        """What is added to each hex's column and row. The resized map starts at 0,0."""
        return self.left - grid.first_column, self.top - grid.first_row

    def resized(self, grid: Grid) -> Grid:
        """The new grid. It is staggered the other way if need be, so that every hex keeps its neighbours."""
        across, down = self.shift(grid)
        restaggers = (across if grid.flat_top else down) % 2 == 1
        columns = grid.columns + self.left + self.right
        rows = grid.rows + self.top + self.bottom
        return Grid(columns, rows, grid.flat_top, stagger_odd=grid.stagger_odd != restaggers)

    def moved(self, grid: Grid, at: Hex) -> Hex:
        """Where a hex of `grid` is on the new grid. It may be off it."""
        column, row = grid.cell_of(at)
        across, down = self.shift(grid)
        return self.resized(grid).hex_at(column + across, row + down)


def resize_xml(tiled: TiledMap, margins: Margins) -> None:
    """Resizes a map's XML, making it finite. The TiledMap no longer matches its XML afterwards."""
    root = tiled.source.root
    old = tiled.layout.grid
    new = margins.resized(old)
    stagger = "odd" if new.stagger_odd else "even"
    root.attrib.update(width=str(new.columns), height=str(new.rows), infinite="0", staggerindex=stagger)
    added = np.maximum(0, [(margins.top, margins.bottom), (margins.left, margins.right)])
    top = max(0, -margins.top)
    left = max(0, -margins.left)
    for layer in tiled.tile_layers:
        gids = np.pad(layer.gids, added)[top : top + new.rows, left : left + new.columns]
        write_cells(layer.node, gids, new, infinite=False)

    first = old.hex_at(old.first_column, old.first_row)
    old_x, old_y = tiled.layout.centre(first)
    new_x, new_y = replace(tiled.layout, grid=new).centre(margins.moved(old, first))
    for object_layer in tiled.object_layers:
        for node in object_layer.node.findall("object"):
            _add_to(node, x=new_x - old_x, y=new_y - old_y)
    for node in root.iter("imagelayer"):
        _add_to(node, offsetx=new_x - old_x, offsety=new_y - old_y)


def _add_to(node: ET.Element, **amounts: float) -> None:
    """Adds to some of an element's numeric attributes."""
    for key, amount in amounts.items():
        if amount:
            node.set(key, format_number(float(node.get(key) or 0) + amount))
