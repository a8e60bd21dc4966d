"""Paints things that people have built, each on a rectangular plot."""

import numpy as np

from game.mapgen.canvas import Canvas
from game.mapgen.plot import Plot

GATE_WIDTH = 2
RUBBLE_CHANCE = 0.75
"""For each cell around a ruin's fallen corner."""
LOW_ROOF_HEIGHT = 3
"""The height in metres of a building whose roof one step of stairs can reach."""
_CLUTTER_WIDTHS = {"car": 2, "sandbags": 3, "low_wall": 3}


def paint_enclosure(canvas: Canvas, plot: Plot, fence: str, floor: str, gates: int = 2) -> None:
    """Paints a fence or wall round a floor, with a gap in each of the first `gates` edges."""
    canvas.paint(plot, fence)
    canvas.paint(plot.shrunk(1), floor)
    for edge in plot.edges()[:gates]:
        gate = edge.random_spot(canvas.dice, GATE_WIDTH if edge.width > GATE_WIDTH else 1)
        if edge.bottom - gate.top >= GATE_WIDTH:
            gate = Plot.at(gate.top, gate.left, gate.width, height=GATE_WIDTH)
        canvas.paint(gate, floor)


def paint_ruin(canvas: Canvas, plot: Plot, wall_look: str, floor: str, rubble_look: str) -> None:
    """Paints a roofless building with doorways, and rubble where one corner has fallen."""
    dice = canvas.dice
    paint_enclosure(canvas, plot, f"wall:{wall_look}", floor, gates=dice.choice((2, 3)))
    corner_row = dice.choice((plot.top, plot.bottom - 1))
    corner_column = dice.choice((plot.left, plot.right - 1))
    fallen = Plot.at(corner_row, corner_column).grown(1)
    for row, column in np.ndindex(3, 3):
        if dice.random() < RUBBLE_CHANCE:
            canvas.paint(Plot.at(fallen.top + row, fallen.left + column), f"broken:{rubble_look}")


def paint_house(canvas: Canvas, plot: Plot, roof_look: str, height: float, yard: str = "") -> None:
    """Paints a solid building `height` metres high. If `yard` is given, a strip of that paint surrounds it."""
    if yard:
        canvas.paint(plot.grown(1), yard)
    canvas.paint(plot, f"building:{roof_look}", height)


def paint_roof_stairs(canvas: Canvas, building: Plot, look: str) -> None:
    """Paints a step halfway up the left or right wall of a low building, so that units can walk onto its roof."""
    _, _, left_edge, right_edge = building.grown(1).edges()
    edge = canvas.dice.choice((left_edge, right_edge))
    step = Plot.at(building.top + 1, edge.left)
    if not canvas.kept_open[step].any():
        canvas.paint(step, f"stairs:{look}")
        ground_level = round(float(canvas.elevation[building].mean()) * 2) / 2  # To the nearest half metre.
        canvas.elevation[step] = ground_level + LOW_ROOF_HEIGHT / 2


def paint_clutter(canvas: Canvas, plot: Plot, count: int, looks: tuple[str, ...]) -> None:
    """Paints `count` short barricades, such as crates or barrels, at random places in a plot."""
    for _ in range(count):
        look = canvas.dice.choice(looks)
        width = _CLUTTER_WIDTHS.get(look) or canvas.dice.choice((1, 2))
        canvas.paint(plot.random_spot(canvas.dice, width), f"barricade:{look}")
