"""Decides where things go on a canvas: the three zones, the route through them, and plots to build on."""

import numpy as np

from game.mapgen.canvas import Canvas, Mask, Values, smoothstep
from game.mapgen.plot import Plot

ROUTE_HALF_WIDTH = 3.2
"""Half the width of the route that is kept open from end to end: room for a unit of radius 2."""
PLOT_ATTEMPTS = 60


def mark_zones(canvas: Canvas, left_y: float, centre_y: float, right_y: float) -> None:
    """Marks the zones `commandos` (left), `centre` and `aliens` (right), each at its own `y`, and keeps them open."""
    half_width = min(3.6, canvas.width / 8)
    half_height = min(6.5, canvas.height / 2)

    def rounded_box(x: float, y: float) -> Mask:
        return ((canvas.x - x) / half_width) ** 4 + ((canvas.y - y) / half_height) ** 4 <= 1.1

    commandos = rounded_box(half_width, left_y)
    aliens = rounded_box(canvas.width - half_width + 0.5, right_y)
    centre_radius = max(1, min(2.8, canvas.width / 8))
    centre = canvas.distance_from(canvas.width / 2, centre_y) <= centre_radius
    canvas.zones = {"commandos": commandos, "aliens": aliens, "centre": centre & ~commandos & ~aliens}
    for zone in canvas.zones.values():
        canvas.kept_open |= zone


def lay_route(canvas: Canvas, straight: float = 0) -> Values:
    """Keeps a winding route open from left to right, and marks the zones on it.

    The route runs straight for `straight` hexes on either side of the centre.
    Returns each cell's distance from the middle of the route.
    """
    route_x = np.linspace(0, canvas.width, 4 * canvas.columns)
    amplitude = min(4.5, max(0, canvas.height / 2 - 7))
    bends = amplitude * canvas.wave(route_x, size=21)
    if straight:
        past_straight = np.abs(route_x - canvas.width / 2) - straight
        bends *= smoothstep(np.clip(past_straight / 10, 0, 1))
    route_y = canvas.height / 2 + 0.25 + bends
    slope = np.interp(canvas.x, route_x, np.gradient(route_y, route_x))
    from_route: Values = np.abs(canvas.y - np.interp(canvas.x, route_x, route_y)) / np.hypot(1, slope)
    canvas.kept_open |= from_route < ROUTE_HALF_WIDTH
    zone_x = [3, canvas.width / 2, canvas.width - 3]
    mark_zones(canvas, *np.interp(zone_x, route_x, route_y))
    return from_route


def claim_plot(canvas: Canvas, width: int, height: int, allowed: Mask, near_centre: float = 0) -> Plot | None:
    """Finds a free plot on `allowed` cells, marks it and its yard as built on, and levels them.

    If `near_centre` is given, the plot is within that many hexes of the map's centre. Returns None if none is found.
    """
    column_range = near_centre or canvas.columns / 2
    row_range = near_centre or canvas.rows / 2
    for _ in range(PLOT_ATTEMPTS):
        column = round((canvas.columns - width) / 2 + canvas.dice.uniform(-1, 1) * column_range)
        row = round((canvas.rows - height) / 2 + canvas.dice.uniform(-1, 1) * row_range)
        yard_fits = column >= 1 and row >= 1 and column + width < canvas.columns and row + height < canvas.rows
        if not yard_fits:
            continue
        plot = Plot.at(row, column, width, height)
        yard = plot.grown(1)
        if allowed[yard].all() and not canvas.kept_open[plot].any() and not canvas.built_on[yard].any():
            canvas.built_on[yard] = True
            canvas.elevation[yard] = canvas.elevation[plot].mean()
            return plot
    return None
