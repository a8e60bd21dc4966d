"""A rectangle of cells on a canvas."""

from random import Random
from typing import NamedTuple


class Plot(NamedTuple):
    """A rectangle of cells. It is a pair of slices, so it can index a canvas's arrays directly."""

    rows: slice
    columns: slice

    @classmethod
    def between(cls, top: int, bottom: int, left: int, right: int) -> "Plot":
        """The plot with these bounds, cut off at row 0 and column 0. `bottom` and `right` are not included."""
        return cls(slice(max(0, top), max(0, bottom)), slice(max(0, left), max(0, right)))

    @classmethod
    def at(cls, row: int, column: int, width: int = 1, height: int = 1) -> "Plot":
        """The plot of this size whose top left cell is at `row` and `column`."""
        return cls.between(row, row + height, column, column + width)

    @property
    def top(self) -> int:
        """The first row."""
        return int(self.rows.start)

    @property
    def bottom(self) -> int:
        """The row after the last."""
        return int(self.rows.stop)

    @property
    def left(self) -> int:
        """The first column."""
        return int(self.columns.start)

    @property
    def right(self) -> int:
        """The column after the last."""
        return int(self.columns.stop)

    @property
    def width(self) -> int:
        """The number of columns. Zero or negative for an empty plot."""
        return self.right - self.left

    @property
    def height(self) -> int:
        """The number of rows. Zero or negative for an empty plot."""
        return self.bottom - self.top

    @property
    def shorter_side(self) -> int:
        """The lesser of the width and the height."""
        return min(self.width, self.height)

    def grown(self, cells: int) -> "Plot":
        """This plot with `cells` more on every side."""
        return Plot.between(self.top - cells, self.bottom + cells, self.left - cells, self.right + cells)

    def shrunk(self, cells: int) -> "Plot":
        """This plot with `cells` fewer on every side."""
        return self.grown(-cells)

    def edges(self) -> list["Plot"]:
        """The top, bottom, left and right edges, in that order, without the corners."""
        inner = self.shrunk(1)
        return [
            Plot.between(self.top, self.top + 1, inner.left, inner.right),
            Plot.between(self.bottom - 1, self.bottom, inner.left, inner.right),
            Plot.between(inner.top, inner.bottom, self.left, self.left + 1),
            Plot.between(inner.top, inner.bottom, self.right - 1, self.right),
        ]

    def random_spot(self, dice: Random, width: int = 1) -> "Plot":
        """A random run of `width` cells in one row of this plot. It overhangs if the plot is too small for it."""
        row = dice.randrange(self.top, max(self.top + 1, self.bottom))
        column = dice.randrange(self.left, max(self.left + 1, self.right - width + 1))
        return Plot.at(row, column, width)
