"""Cuts a map into overlapping pages for printing. Lengths are in points, 72 to the inch."""

import math
import re
from string import ascii_uppercase

from game.base.faults import BadInputError, Fault
from game.base.grid import Grid
from game.base.quick_dataclass import dataclass
from game.draw.export.source import check_pixels
from game.draw.ground.painter import map_pixel_size
from game.draw.pdf import PAPERS

INCH = 72.0
MM = INCH / 25.4
MARGIN = 12 * MM
FOOTER_HEIGHT = 11 * MM
OVERLAP = 10 * MM
DOTS_PER_INCH = 150
SMALLEST_HEX = 3 * MM
LARGEST_HEX = 4 * INCH


@dataclass(frozen=True)
class Tiling:
    """A grid printed with hexes `hex_size` from flat to flat, on pages of the size `page`."""

    grid: Grid
    page: tuple[float, float]
    hex_size: float

    @property
    def window(self) -> tuple[float, float]:
        """The width and height of the space for the map on one page."""
        return self.page[0] - 2 * MARGIN, self.page[1] - 2 * MARGIN - FOOTER_HEIGHT

    @property
    def extent(self) -> tuple[float, float]:
        """The width and height of the whole printed map."""
        return self.grid.extent[0] * self.hex_size, self.grid.extent[1] * self.hex_size

    @property
    def counts(self) -> tuple[int, int]:
        """The number of pages across, and the number down."""
        across, down = (
            max(1, math.ceil((whole - OVERLAP) / (room - OVERLAP) - 1e-9))
            for whole, room in zip(self.extent, self.window, strict=True)
        )
        return across, down

    @property
    def pages(self) -> list[tuple[int, int]]:
        """Each page's column and row, in the order printed."""
        return [(column, row) for row in range(self.counts[1]) for column in range(self.counts[0])]

    @property
    def scale(self) -> int:
        """The pixels per hex at which the ground is painted. A map on a single page gets twice the resolution."""
        return math.ceil(self.hex_size / INCH * DOTS_PER_INCH * (2 if self.counts == (1, 1) else 1))

    @property
    def summary(self) -> str:
        """A sentence that says how many pages the map takes, and how large its hexes are."""
        pages = "one page" if self.counts == (1, 1) else "{} pages ({} × {})".format(len(self.pages), *self.counts)
        return f"The map takes {pages}, with hexes of {format_length(self.hex_size)}."

    def part(self, column: int, row: int) -> tuple[float, float, float, float]:
        """The left, top, width and height of what a page shows, from the map's top left corner."""
        window_width, window_height = self.window
        width, height = self.extent
        left = column * (window_width - OVERLAP)
        top = row * (window_height - OVERLAP)
        return left, top, min(window_width, width - left), min(window_height, height - top)


def choose_tiling(grid: Grid, paper: str, hex_size: float | None) -> Tiling:
    """The tiling, portrait or landscape, that takes fewer pages. With no `hex_size`, the map fills one page."""
    width, height = PAPERS[paper]
    tilings = [Tiling(grid, page, hex_size or 1) for page in ((width, height), (height, width))]
    if hex_size is None:
        fitting_sizes = [
            min(tiling.window[0] / tiling.extent[0], tiling.window[1] / tiling.extent[1], INCH) for tiling in tilings
        ]
        return Tiling(grid, tilings[fitting_sizes.index(max(fitting_sizes))].page, max(fitting_sizes))
    best = min(tilings, key=lambda tiling: math.prod(tiling.counts))
    check_pixels(math.prod(map_pixel_size(grid, best.scale)), "The print", "Use smaller hexes, or fit it on one page.")
    return best


def page_name(column: int, row: int) -> str:
    """A page's label, like a spreadsheet's cell: A1, B1… Z1, AA1."""
    before, last = divmod(column, 26)
    return f"{ascii_uppercase[before - 1] if before else ''}{ascii_uppercase[last]}{row + 1}"


def parse_hex_size(typed: str) -> float | None:
    """Reads a printed hex's size, such as `1in`, `25mm` or `2.5 cm`. Returns None for `fit`."""
    words = typed.strip().casefold()
    if words == "fit":
        return None
    found = re.fullmatch(r'(\d{1,4}(?:\.\d*)?|\.\d+)\s*(in|inch|inches|"|mm|cm)', words)
    if not found:
        fix = "Give a unit, as in 1in or 25mm, or write fit for one page."
        raise BadInputError(Fault("", "The hex size", f'"{typed}" is not a length on paper', fix))
    length = float(found[1]) * {"mm": MM, "cm": 10 * MM}.get(found[2], INCH)
    if not SMALLEST_HEX - 1e-6 <= length <= LARGEST_HEX + 1e-6:
        raise BadInputError(Fault("", "The hex size", f"{typed} cannot be printed", "Use 3mm to 4in."))
    return length


def format_length(length: float) -> str:
    """A length written in both inches and millimetres."""
    return f"{round(length / INCH, 2):g} in ({round(length / MM, 1):g} mm)"
