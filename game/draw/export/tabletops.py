"""Fits a map's picture to the hex grid of a virtual tabletop, and lists the settings to enter there."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.base.faults import BadInputError, Fault
from game.base.grid import ROW_PITCH, Grid
from game.base.quick_dataclass import dataclass
from game.draw.export.source import check_pixels
from game.draw.ground.painter import map_pixel_size

Settings = list[tuple[str, str]]
"""The name and value of each setting to enter in a tabletop."""

_ROLL20_UNIT = 70
"""The pixels in the squares by which Roll20 measures a page."""
_ROLL20_SMALL_HEX = 70
_ROLL20_LARGE_HEX = 81
"""Roll20's own guide gives this size. The scripts that its users share give the smaller one."""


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
    sharpness = _roll20_sharpness(layout.size)
    width, height = (pixels // sharpness for pixels in layout.rect.size)
    cell = layout.size // sharpness
    other_cell = _ROLL20_SMALL_HEX + _ROLL20_LARGE_HEX - cell
    return [
        ("Grid type", "Hex (H)" if layout.grid.flat_top else "Hex (V)"),
        ("Page size", f"{width // _ROLL20_UNIT} × {height // _ROLL20_UNIT} cells of 70 px"),
        ("Image size", f"{width} × {height} px, at the top left"),
        ("Hexes", f"{cell} px flat to flat; if your page's are {other_cell}, export at {other_cell * sharpness}"),
    ]


def _roll20_sharpness(size: int) -> int:
    """How many of a picture's pixels lie along one of Roll20's."""
    return 1 if size <= _ROLL20_LARGE_HEX else 2


def _foundry_settings(layout: Layout) -> Settings:
    """Foundry's Even leaves the first column or row unshifted, which is what Tiled calls odd."""
    lines = "Columns" if layout.grid.flat_top else "Rows"
    return [
        ("Grid type", f"Hexagonal {lines}, {'Odd' if starts_shifted(layout.grid) else 'Even'}"),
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
    sizes: Sequence[int]
    grid_settings: Callable[[Layout], Settings] | None = None
    odd_only: bool = False
    """True if it always shifts the second column or row, so that a map staggered otherwise needs a blank one first."""
    square_side: Callable[[int], int] = lambda size: 1
    """The pixels in the squares by which it measures a picture, given the size of a hex."""
    free_megabytes: int | None = None
    """The largest file that its free plan takes, if that is known."""

    def settings(self, layout: Layout, metres_per_hex: int) -> Settings:
        """What to enter in this program. There is nothing for a plain picture."""
        if self.grid_settings is None:
            return []
        return [*self.grid_settings(layout), ("Distance a cell", f"{metres_per_hex} m")]

    def size_warning(self, content: bytes, suffix: str) -> str:
        """What to tell the user if a file is too large to upload. Empty if it is not."""
        megabytes = len(content) / 1e6
        if self.free_megabytes is None or megabytes <= self.free_megabytes:
            return ""
        fix = "Export it as .jpg or .webp" if suffix == ".png" else "Use smaller hexes"
        return f"The file is {megabytes:.1f} MB, and {self.name}'s free plan takes {self.free_megabytes} MB. {fix}."

    def layout(self, grid: Grid, size: int | None = None) -> Layout:
        """How to lay a grid out for this program. Raises BadInputError for a hex `size` that cannot be used."""
        size = self.usual_size if size is None else size
        if size not in self.sizes:
            if isinstance(self.sizes, range):
                allowed = f"{self.sizes[0]} to {self.sizes[-1]}"
            else:
                allowed = f"{', '.join(map(str, self.sizes[:-1]))} or {self.sizes[-1]}"
            raise BadInputError(
                Fault("", "The hex size", f"{size} does not suit {self.name}", f"Use {allowed} pixels.")
            )
        rect = pygame.Rect((0, 0), map_pixel_size(grid, size))
        if self.odd_only and starts_shifted(grid):
            blank = -round(ROW_PITCH * size)
            rect.union_ip(rect.move((blank, 0) if grid.flat_top else (0, blank)))
        side = self.square_side(size)
        rect.size = math.ceil(rect.width / side) * side, math.ceil(rect.height / side) * side
        largest_size = math.floor(size * math.sqrt(255e6 / (rect.width * rect.height)))
        check_pixels(rect.width * rect.height, "The picture", f"Use hexes of {largest_size} pixels or fewer.")
        return Layout(grid, size, rect)


PLAIN_PICTURE = Tabletop("a picture", 64, range(2, 1001))
TABLETOPS = {
    "maptool": Tabletop("MapTool", 100, range(9, 351), _maptool_settings, odd_only=True),
    "roll20": Tabletop(
        "Roll20",
        _ROLL20_SMALL_HEX,
        (_ROLL20_SMALL_HEX, _ROLL20_LARGE_HEX, 2 * _ROLL20_SMALL_HEX, 2 * _ROLL20_LARGE_HEX),
        _roll20_settings,
        odd_only=True,
        square_side=lambda size: _ROLL20_UNIT * _roll20_sharpness(size),
        free_megabytes=10,
    ),
    "foundry": Tabletop("Foundry", 100, range(100, 1001), _foundry_settings),
    "owlbear": Tabletop(
        "Owlbear Rodeo", 150, range(10, 1001), _owlbear_settings, odd_only=True, square_side=lambda size: size
    ),
}


def default_hex_size(grid: Grid) -> int:
    """The hex size of a picture when none is asked for: the usual one, or less to keep a big map to 32 megapixels."""
    return min(PLAIN_PICTURE.usual_size, math.floor(math.sqrt(32e6 / math.prod(grid.extent))))
