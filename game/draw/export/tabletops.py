"""Fits a map's picture to the hex grid of a virtual tabletop, and lists the settings to enter there."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.base.faults import BadInputError, Fault
from game.base.grid import ROW_PITCH, Grid
from game.draw.export.source import check_pixels
from game.draw.ground.painter import map_pixel_size

Settings = list[tuple[str, str]]
"""The name and value of each setting to enter in a tabletop."""


@dataclass(frozen=True)
class Layout:
    """Which pixels of a map to export: `rect`, with the map drawn at `size` pixels per hex and its corner at (0, 0)."""

    grid: Grid
    size: int
    rect: pygame.Rect


def starts_shifted(grid: Grid) -> bool:
    """True if the first column is a lowered one or, with pointy tops, if the first row is an indented one."""
    x, y = grid.centre(grid.hex_at(grid.first_column, grid.first_row))
    return (y if grid.flat_top else x) > 0.75


def _maptool_settings(layout: Layout) -> Settings:
    return [
        ("Grid type", "Vertical Hex" if layout.grid.flat_top else "Horizontal Hex"),
        ("Pixels per cell", str(layout.size)),
        ("Grid offset", "0, 0"),
    ]


def _roll20_settings(layout: Layout) -> Settings:
    across, down = (pixels // layout.size for pixels in layout.rect.size)
    return [
        ("Grid type", "Hex (H)" if layout.grid.flat_top else "Hex (V)"),
        ("Page size", f"{across} × {down} cells of 70 px"),
        ("Image size", f"{across * 70} × {down * 70} px, at the top left"),
        ("Engine", "the current one; the legacy engine stretches hexes"),
    ]


def _foundry_settings(layout: Layout) -> Settings:
    lines = "Columns" if layout.grid.flat_top else "Rows"
    return [
        ("Grid type", f"Hexagonal {lines}, {'Even' if starts_shifted(layout.grid) else 'Odd'}"),
        ("Grid size", str(layout.size)),
        ("Scene dimensions", "{} × {}".format(*layout.rect.size)),
        ("Padding", "0"),
    ]


def _owlbear_settings(layout: Layout) -> Settings:
    return [
        ("Grid type", "Hex Horizontal" if layout.grid.flat_top else "Hex Vertical"),
        ("Grid size (dpi)", str(layout.size)),
        ("Columns × rows", "{} × {}".format(*(pixels // layout.size for pixels in layout.rect.size))),
    ]


@dataclass(frozen=True)
class Tabletop:
    """A program that shows maps, and the hex `sizes` in pixels that it takes."""

    name: str
    usual_size: int
    sizes: range
    settings: Callable[[Layout], Settings] = lambda layout: []
    odd_only: bool = False
    """True if it always shifts the second column or row, so that a map staggered otherwise needs a blank one first."""
    whole_cells: bool = False
    """True if it measures a picture in squares one hex wide."""

    def layout(self, grid: Grid, size: int | None = None) -> Layout:
        """How to lay a grid out for this program. Raises BadInputError for a hex `size` that cannot be used."""
        size = self.usual_size if size is None else size
        if size not in self.sizes:
            low = self.sizes[0]
            high = self.sizes[-1]
            allowed = f"{low} or {high}" if len(self.sizes) == 2 else f"{low} to {high}"
            raise BadInputError(
                Fault("", "The hex size", f"{size} does not suit {self.name}", f"Use {allowed} pixels.")
            )
        rect = pygame.Rect((0, 0), map_pixel_size(grid, size))
        if self.odd_only and starts_shifted(grid):
            blank = -round(ROW_PITCH * size)
            rect.union_ip(rect.move((blank, 0) if grid.flat_top else (0, blank)))
        if self.whole_cells:
            rect.size = math.ceil(rect.width / size) * size, math.ceil(rect.height / size) * size
        largest_size = math.floor(size * math.sqrt(255e6 / (rect.width * rect.height)))
        check_pixels(rect.width * rect.height, "The picture", f"Use hexes of {largest_size} pixels or fewer.")
        return Layout(grid, size, rect)


PLAIN_PICTURE = Tabletop("a picture", 64, range(2, 1001))
TABLETOPS = {
    "maptool": Tabletop("MapTool", 100, range(9, 351), _maptool_settings, odd_only=True),
    "roll20": Tabletop("Roll20", 70, range(70, 141, 70), _roll20_settings, odd_only=True, whole_cells=True),
    "foundry": Tabletop("Foundry", 100, range(100, 1001), _foundry_settings),
    "owlbear": Tabletop("Owlbear Rodeo", 150, range(10, 1001), _owlbear_settings, odd_only=True, whole_cells=True),
}


def default_hex_size(grid: Grid) -> int:
    """The hex size of a picture when none is asked for: the usual one, or less to keep a big map to 32 megapixels."""
    return min(PLAIN_PICTURE.usual_size, math.floor(math.sqrt(32e6 / math.prod(grid.extent))))
