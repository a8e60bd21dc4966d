"""Paints a town: two high streets that meet in a market square, side streets, and blocks cut into lots."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from game.mapgen.canvas import Canvas
from game.mapgen.layout import mark_zones
from game.mapgen.plot import Plot
from game.mapgen.structures import (
    LOW_ROOF_HEIGHT,
    paint_clutter,
    paint_enclosure,
    paint_house,
    paint_roof_stairs,
    paint_ruin,
)

# Sizes, in cells.
HIGH_STREET_HALF_WIDTH = 3  # On either side of the middle row, pavements included.
SIDE_STREET_WIDTH = 3
LONGEST_BLOCK = 24
SHORTEST_LOT = 6
LONGEST_LOT = 11
SMALLEST_BUILDING = 3
SMALLEST_ENCLOSURE = 5
SMALLEST_MARKET = 11

# A roll from 0 to 1 picks what stands on a lot: the first of these that it is below, or else a house.
RUIN_BELOW = 0.18
GARDEN_BELOW = 0.32
STORAGE_YARD_BELOW = 0.4
LOW_ROOF_BELOW = 0.54

LAWN_CHANCE = 0.45


def paint_town(canvas: Canvas) -> None:
    """Paints a whole canvas. The high streets are out of line, so that neither end of the map sees the other."""
    middle_row = canvas.rows // 2
    middle_column = canvas.columns // 2
    street_offset = canvas.dice.choice((-1, 1)) * max(0, min(4, middle_row - 9))
    left_row = middle_row - street_offset
    right_row = middle_row + street_offset
    square_half_width = min(6, canvas.columns // 6)
    square = Plot.between(
        top=min(left_row, right_row) - HIGH_STREET_HALF_WIDTH - 1,
        bottom=max(left_row, right_row) + HIGH_STREET_HALF_WIDTH + 2,
        left=middle_column - square_half_width,
        right=middle_column + square_half_width + 1,
    )
    mark_zones(canvas, *(float(canvas.y[row].mean()) for row in (left_row, middle_row, right_row)))
    canvas.kept_open[:] = False  # In a town, only the high streets are kept open.
    canvas.paint(canvas.everywhere, "flat:pavement")
    _paint_end_of_town(canvas, left_row, left=0, right=square.left)
    _paint_end_of_town(canvas, right_row, left=square.right, right=canvas.columns)
    _paint_district(canvas, Plot.between(0, square.top, square.left, square.right))
    _paint_district(canvas, Plot.between(square.bottom, canvas.rows, square.left, square.right))
    _paint_market(canvas, square)


def _paint_end_of_town(canvas: Canvas, street_row: int, left: int, right: int) -> None:
    """Paints a high street with a district above and below it, and trims the start zone there to the street."""
    street = Plot.between(street_row - HIGH_STREET_HALF_WIDTH, street_row + HIGH_STREET_HALF_WIDTH + 1, left, right)
    canvas.kept_open[street] = True
    above = Plot.between(0, street.top, left, right)
    below = Plot.between(street.bottom, canvas.rows, left, right)
    for district in (above, below):
        canvas.zones["commandos"][district] = False
        canvas.zones["aliens"][district] = False
        _paint_district(canvas, district)
    _paint_high_street(canvas, street)


def _paint_high_street(canvas: Canvas, street: Plot) -> None:
    """Paints the road, with cars at its kerbs and sandbags in its middle."""
    dice = canvas.dice
    canvas.paint(Plot.between(street.top + 1, street.bottom - 1, street.left, street.right), "flat:road")
    start_zones = canvas.zones["commandos"] | canvas.zones["aliens"]
    for column in range(street.left + 1, street.right - 3, 4):
        look = dice.choice(("car", "car", "car", "sandbags"))
        if look == "car":
            obstacle = Plot.at(street.top + dice.choice((1, 5)), column, width=2)
        else:
            obstacle = Plot.at(street.top + dice.choice((2, 3, 4)), column, width=3)
        if not start_zones[obstacle].any():
            canvas.paint(obstacle, f"barricade:{look}")


def _paint_market(canvas: Canvas, square: Plot) -> None:
    """Paints the cobbled square and, if it is large enough, four stalls, some goods and a fountain."""
    canvas.paint(square, "flat:cobbles")
    if square.shorter_side < SMALLEST_MARKET or square.bottom > canvas.rows:
        return
    for row in (square.top, square.bottom - 2):
        for column in (square.left + 2, square.right - 5):
            awning = canvas.dice.choice(("awning", "blue_awning"))
            canvas.paint(Plot.at(row, column, width=3, height=2), f"building:{awning}", height=2.5)
    between_stalls = Plot.between(square.top + 3, square.bottom - 3, square.left + 1, square.right - 1)
    paint_clutter(canvas, between_stalls, count=5, looks=("crates", "barrels"))
    fountain = (square.top + square.bottom) // 2, (square.left + square.right) // 2
    from_fountain = canvas.distance_from(canvas.x[fountain], canvas.y[fountain])
    canvas.paint(from_fountain < 2.1, "flat:pavement")
    canvas.paint(from_fountain < 1.1, "water")


def _paint_district(canvas: Canvas, district: Plot) -> None:
    """Cuts a plot into blocks with side streets between them, and builds on every lot of each block."""
    if district.shorter_side <= 0:
        return
    block_rows = list(_split_into_blocks(canvas.dice, district.rows))
    block_columns = list(_split_into_blocks(canvas.dice, district.columns))
    for before, after in pairwise(block_rows):
        canvas.paint(Plot(slice(before.stop, after.start), district.columns), "flat:road")
    for before, after in pairwise(block_columns):
        canvas.paint(Plot(district.rows, slice(before.stop, after.start)), "flat:road")
    for rows in block_rows:
        for columns in block_columns:
            for lot in _split_into_lots(canvas.dice, Plot(rows, columns)):
                _paint_lot(canvas, lot)


def _split_into_blocks(dice: Random, span: slice) -> Iterator[slice]:
    """Splits a span of rows or columns into blocks, leaving room for a side street between each and the next."""
    start = span.start
    while span.stop - start > LONGEST_BLOCK:
        stop = start + dice.randint(11, min(19, span.stop - start - 12))
        yield slice(start, stop)
        start = stop + SIDE_STREET_WIDTH
    yield slice(start, span.stop)


def _split_into_lots(dice: Random, plot: Plot) -> Iterator[Plot]:
    """Cuts a plot across its longer side, again and again, until no piece is longer than `LONGEST_LOT`."""
    longer_side = max(plot.width, plot.height)
    if longer_side <= LONGEST_LOT:
        yield plot
        return
    cut = dice.randint(SHORTEST_LOT, longer_side - SHORTEST_LOT)
    if plot.width > plot.height:
        first = Plot.between(plot.top, plot.bottom, plot.left, plot.left + cut)
        second = Plot.between(plot.top, plot.bottom, plot.left + cut, plot.right)
    else:
        first = Plot.between(plot.top, plot.top + cut, plot.left, plot.right)
        second = Plot.between(plot.top + cut, plot.bottom, plot.left, plot.right)
    yield from _split_into_lots(dice, first)
    yield from _split_into_lots(dice, second)


def _paint_lot(canvas: Canvas, lot: Plot) -> None:
    """Paints a tree, a ruin, a garden, a storage yard or a house on a lot, leaving a path round it."""
    dice = canvas.dice
    inner = lot.shrunk(1)
    roll = dice.random()
    if inner.shorter_side < SMALLEST_BUILDING:
        canvas.paint(inner, "flat:grass")
        if inner.shorter_side > 0:
            canvas.paint(inner.random_spot(dice), "thin_woods:trees")
    elif roll < RUIN_BELOW and inner.shorter_side >= SMALLEST_ENCLOSURE:
        wall_look = dice.choice(("brick", "concrete"))
        floor = dice.choice(("flat:floor", "flat:tiles"))
        paint_ruin(canvas, inner, wall_look, floor, "bricks")
        paint_clutter(canvas, inner.shrunk(2), count=1, looks=("crates",))
    elif roll < GARDEN_BELOW:
        _paint_garden(canvas, inner)
    elif roll < STORAGE_YARD_BELOW:
        canvas.paint(inner, "flat:concrete")
        paint_clutter(canvas, inner, count=inner.shorter_side, looks=("crates", "barrels", "car"))
    elif roll < LOW_ROOF_BELOW:
        paint_house(canvas, inner, "flat_roof", LOW_ROOF_HEIGHT)
        paint_roof_stairs(canvas, inner, "metal")
    else:
        if dice.random() < LAWN_CHANCE:
            canvas.paint(lot, "flat:grass")
        roof = dice.choice(("tile_roof", "tile_roof", "slate_roof", "metal_roof"))
        paint_house(canvas, inner, roof, height=dice.choice((4, 6, 6, 8)))


def _paint_garden(canvas: Canvas, plot: Plot) -> None:
    """Paints a lawn with a few plants, and a hedge or low wall round it if there is room."""
    canvas.paint(plot, "flat:grass")
    if plot.shorter_side >= SMALLEST_ENCLOSURE:
        fence_look = canvas.dice.choice(("hedge", "low_wall"))
        paint_enclosure(canvas, plot, f"barricade:{fence_look}", "flat:grass")
        plot = plot.shrunk(1)
    for paint in ("foliage:flowers", "foliage:bushes", "thin_woods:orchard", "thin_woods:trees", "dense_woods:trees"):
        canvas.paint(plot.random_spot(canvas.dice), paint)
