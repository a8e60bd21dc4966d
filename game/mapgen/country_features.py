"""Paints the features that the country biomes share: woods, crags, the track and the cover beside it.

`from_route` is always each cell's distance from the middle of the route, as `lay_route` returns it.
"""

import numpy as np

from game.mapgen.canvas import Canvas, Mask, Values
from game.mapgen.plot import Plot

TRACK_HALF_WIDTH = 1.15
SMOOTHING_PASSES = 5


def wildness(canvas: Canvas, from_route: Values, zone_radius: float = 3.5) -> Values:
    """0 on the route and in the zones, rising to 1 away from them. Multiplying by it keeps those places clear."""
    wild = np.clip((from_route - 0.8) / 2.2, 0, 1)
    for zone in canvas.zones.values():
        x = canvas.x[zone].mean()
        y = canvas.y[zone].mean()
        from_zone = np.hypot(canvas.x - x, (canvas.y - y) * 0.8) - zone_radius
        wild = np.minimum(wild, np.clip(from_zone / 3, 0, 1))
    return wild


def paint_woods(canvas: Canvas, growth: Values, threshold: float, look: str) -> None:
    """Paints thin woods where `growth` is above `threshold`, and dense woods where it is well above."""
    thin_look = "pines" if look == "pines" else "trees"
    canvas.paint(growth > threshold, f"thin_woods:{thin_look}")
    canvas.paint(growth > threshold + 0.4 * (1 - threshold), f"dense_woods:{look}")


def paint_undergrowth(canvas: Canvas, where: Mask, share: float) -> None:
    """Covers about `share` of some cells with patches of bushes and flowers."""
    patches = canvas.noise(2.5)
    canvas.paint(where & (patches < share), "foliage:bushes")
    canvas.paint(where & (patches < share / 5), "foliage:flowers")


def paint_crags(canvas: Canvas, stoniness: Values, threshold: float) -> None:
    """Paints solid rock where `stoniness` is above `threshold`, higher in the middle and with loose rocks around."""
    canvas.paint((stoniness > threshold - 0.3 * (1 - threshold)) & ~canvas.kept_open, "broken:rocks")
    canvas.paint(stoniness > threshold, "wall:rock", height=2.5)
    canvas.paint(stoniness > threshold + 0.45 * (1 - threshold), "wall:rock", height=4)


def paint_track(canvas: Canvas, from_route: Values, paint: str, over_wet_ground: str = "") -> None:
    """Paints a track along the middle of the route, with another paint `over_wet_ground` if that is given."""
    track = from_route < TRACK_HALF_WIDTH
    wet = canvas.cells_of("water", "submerged", "swamp", "deep_mud", "mud", "foliage")
    canvas.paint(track, paint)
    canvas.paint(track & wet, over_wet_ground or paint)


def paint_roadside_cover(canvas: Canvas, from_route: Values, *paints: str) -> None:
    """Paints short runs of cover beside the track, where most of the fighting is. None of `paints` may be solid."""
    dice = canvas.dice
    start_zones = canvas.zones["commandos"] | canvas.zones["aliens"]
    verge = (from_route > 1.5) & (from_route < 4) & canvas.cells_of("flat") & ~start_zones
    for first_column in range(1, canvas.columns - 3, 3):
        candidates = np.argwhere(verge[:, first_column : first_column + 2]).tolist()
        if not candidates:
            continue
        row, column_offset = dice.choice(candidates)
        cover = Plot.at(row, first_column + column_offset, width=dice.randint(2, 3))
        if verge[cover].all():
            canvas.paint(cover, dice.choice(paints))


def smoothed(elevation: Values, fixed: Mask | None = None) -> Values:
    """The elevations averaged with their neighbours' to make slopes gentle. Cells that are `fixed` keep theirs."""
    for _ in range(SMOOTHING_PASSES):
        padded = np.pad(elevation, 1, "edge")
        mean = (elevation + padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]) / 5
        elevation = mean if fixed is None else np.where(fixed, elevation, mean)
    return elevation
