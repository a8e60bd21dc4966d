"""Paints the five biomes of open country. Each paints a whole canvas in layers, and later layers cover earlier ones.

The numbers are tuned by eye: patch sizes and distances in hexes, elevations in metres, and thresholds on noise.
Changing one, or the order of the steps, changes the map that a seed gives.
"""

import numpy as np

from game.mapgen.canvas import Canvas, Mask, Values
from game.mapgen.country_features import (
    paint_crags,
    paint_roadside_cover,
    paint_track,
    paint_undergrowth,
    paint_woods,
    smoothed,
    wildness,
)
from game.mapgen.layout import ROUTE_HALF_WIDTH, claim_plot, lay_route
from game.mapgen.plot import Plot
from game.mapgen.structures import paint_clutter, paint_enclosure, paint_house, paint_ruin

NARROWEST_MAP_WITH_BROOK = 30
FEWEST_ROWS_FOR_BRIDGE_WALLS = 10

_SWAMP_GROUND_FROM_DRYNESS = {
    "submerged": 0,
    "water": 0.07,
    "swamp": 0.2,
    "mud": 0.44,
    "shallow_mud": 0.52,
    "flat:grass": 0.6,
}
_JUNGLE_ABOVE_GROWTH = {"open_jungle": 0.78, "jungle": 0.88, "dense_jungle": 0.99}
_LAKE_BELOW_LAND = {"ice": 0.26, "water": 0.05, "submerged": 0.025}
_STATION_ROOFS_AND_YARDS = (
    ("metal_roof", "flat:concrete"),
    ("snowy_roof", "flat:snow"),
    ("snowy_roof", "flat:snow"),
    ("metal_roof", "flat:concrete"),
    ("snowy_roof", "flat:snow"),
)


def paint_forest(canvas: Canvas) -> None:
    """Paints woods and glades about a cart track, with a brook and a woodcutters' camp."""
    from_route = lay_route(canvas)
    canvas.elevation = 1.4 * canvas.noise(24, octaves=1)
    canvas.paint(canvas.noise(7) > 0.6, "flat:meadow")

    growth = canvas.noise(7.5, octaves=3) * wildness(canvas, from_route)
    woods_threshold = 0.42
    paint_woods(canvas, growth, woods_threshold, canvas.dice.choice(("trees", "trees", "autumn")))
    pine_country = canvas.noise(16) > 0.68
    paint_woods(canvas, growth * pine_country, woods_threshold, "pines")
    paint_undergrowth(canvas, (growth > 0.24) & (growth < woods_threshold), share=0.4)
    lone_trees = canvas.cells_of("flat") & canvas.random_cells(0.025) & (from_route > 2)
    canvas.paint(lone_trees, "thin_woods:trees")

    paint_crags(canvas, canvas.noise(5), threshold=0.975)
    _paint_brook(canvas, x=canvas.width * canvas.dice.choice((0.3, 0.7)))
    paint_track(canvas, from_route, "flat:dirt", over_wet_ground="flat:planks")
    paint_roadside_cover(canvas, from_route, "foliage:bushes", "dense_woods:trees", "barricade:crates")

    dry = ~canvas.cells_of("water")
    if hut := claim_plot(canvas, width=5, height=4, allowed=dry, near_centre=9):
        paint_house(canvas, hut, "thatch", height=4, yard="flat:dirt")
        below_hut = Plot.at(hut.bottom, hut.left, hut.width)
        paint_clutter(canvas, below_hut, count=1, looks=("crates", "barrels"))
    for _ in range(canvas.scaled_count(1)):
        _paint_stone_ruin(canvas, allowed=dry)


def paint_swamp(canvas: Canvas) -> None:
    """Paints pools, mire and hummocks of jungle, crossed by a causeway."""
    from_route = lay_route(canvas)
    near_zones = 1 - wildness(canvas, from_route + 9, zone_radius=2)  # Adding 9 leaves the route out.
    dryness = np.maximum(canvas.noise(8) ** 1.35, 0.68 * near_zones)
    for paint, threshold in _SWAMP_GROUND_FROM_DRYNESS.items():
        canvas.paint(dryness >= threshold, paint)
    canvas.paint((dryness > 0.36) & (dryness < 0.48) & (canvas.noise(5) > 0.75), "deep_mud")
    canvas.paint((dryness > 0.17) & (dryness < 0.46) & (canvas.noise(3) > 0.76), "foliage:reeds")

    growth = dryness * wildness(canvas, from_route) + 0.1 * canvas.noise(3)
    for paint, threshold in _JUNGLE_ABOVE_GROWTH.items():
        canvas.paint(growth > threshold, paint)
    canvas.elevation = np.clip(dryness - 0.55, 0, 1)
    paint_track(canvas, from_route, "flat:dirt", over_wet_ground="flat:planks")
    paint_roadside_cover(canvas, from_route, "foliage:reeds", "jungle")

    for _ in range(canvas.scaled_count(3)):
        if hut := claim_plot(canvas, width=4, height=3, allowed=(dryness > 0.1) & (from_route < 12)):
            paint_house(canvas, hut, "thatch", height=3, yard="flat:planks")
    for _ in range(canvas.scaled_count(1)):
        _paint_stone_ruin(canvas, allowed=dryness > 0.3)


def paint_hills(canvas: Canvas) -> None:
    """Paints high pasture with crags, pines and sheepfolds, and a ruined tower near the pass."""
    from_route = lay_route(canvas)
    hills = canvas.noise(15, octaves=1)
    valley = np.clip(from_route / 9, 0.3, 1)
    central_hill = np.exp(-((canvas.distance_from(canvas.width / 2, canvas.height / 2) / 11) ** 2))
    canvas.elevation = smoothed(6 * hills * valley + 3 * central_hill)
    canvas.paint(canvas.noise(8) > 0.5, "flat:meadow")

    wild = wildness(canvas, from_route)
    growth = canvas.noise(7, octaves=3) * wild * (1.15 - 0.45 * hills)
    paint_woods(canvas, growth, threshold=0.66, look="pines")
    paint_undergrowth(canvas, canvas.cells_of("flat") & (wild > 0.8), share=0.1)
    paint_crags(canvas, (0.7 * canvas.noise(4.5) + 0.3 * hills) * wild, threshold=0.84)
    paint_track(canvas, from_route, "flat:gravel")
    paint_roadside_cover(canvas, from_route, "barricade:low_wall", "foliage:bushes", "dense_woods:pines")

    _paint_stone_ruin(canvas, allowed=canvas.everywhere, near_centre=9)
    pasture = ("flat", "foliage", "thin_woods")
    for _ in range(canvas.scaled_count(2)):
        if sheepfold := claim_plot(canvas, width=8, height=6, allowed=canvas.cells_of(*pasture)):
            paint_enclosure(canvas, sheepfold, "barricade:low_wall", "flat:grass")
    for _ in range(canvas.scaled_count(1)):
        if cottage := claim_plot(canvas, width=5, height=4, allowed=canvas.cells_of(*pasture)):
            paint_house(canvas, cottage, "slate_roof", height=4, yard="flat:dirt")
    canvas.elevation = smoothed(canvas.elevation, fixed=canvas.built_on)


def paint_river_crossing(canvas: Canvas) -> None:
    """Paints farms on both banks of a swift river, with a bridge and a ford."""
    river_half_width = min(3.6, canvas.width / 11)
    from_route = lay_route(canvas, straight=river_half_width + 3)
    away_from_bridge = np.clip(np.abs(canvas.y - canvas.height / 2) / 9, 0, 1)
    bends = min(4, canvas.width / 12) * canvas.wave(canvas.y, size=13) * away_from_bridge
    ragged_edge = 0.9 * (canvas.noise(6, octaves=1) - 0.5)
    from_bank = np.abs(canvas.x - canvas.width / 2 - bends) - river_half_width + ragged_edge
    canvas.elevation = np.clip(from_bank / 6, 0, 1) * (0.4 + 0.8 * canvas.noise(20, octaves=1))
    canvas.paint(canvas.noise(8) > 0.55, "flat:meadow")

    growth = canvas.noise(6.5, octaves=3) * wildness(canvas, from_route)
    woods_threshold = 0.74
    paint_woods(canvas, growth, woods_threshold, "trees")
    paint_undergrowth(canvas, (growth > 0.55) & (growth < woods_threshold), share=0.3)
    _paint_river(canvas, from_bank, bends)

    from_inland_route = np.where(from_bank < 4, np.inf, from_route)
    paint_roadside_cover(canvas, from_inland_route, "barricade:hedge", "dense_woods:trees", "barricade:crates")
    canvas.paint(from_route < 1.6, "flat:dirt")
    _paint_bridge(canvas, from_route, half_length=river_half_width + 1.6)
    _paint_farms(canvas, allowed=(from_bank > 2) & (from_route > 2))


def paint_arctic(canvas: Canvas) -> None:
    """Paints snowfields, frozen lakes and crags round a research station."""
    dice = canvas.dice
    from_route = lay_route(canvas)
    wild = wildness(canvas, from_route)
    land = np.maximum(canvas.noise(14), 0.4 * (1 - wild))
    canvas.elevation = smoothed(3 * np.clip(land - 0.3, 0, 1))
    canvas.paint(canvas.everywhere, "flat:snow")

    growth = canvas.noise(6, octaves=3) * wild * (land > 0.34)
    canvas.paint(growth + 0.25 * canvas.random_cells(0.2) > 0.76, "thin_woods:snowy_pines")
    canvas.paint(growth > 0.86, "dense_woods:snowy_pines")
    paint_crags(canvas, (0.6 * canvas.noise(4.5) + 0.4 * land) * wild, threshold=0.84)
    for paint, threshold in _LAKE_BELOW_LAND.items():
        canvas.paint(land < threshold, paint)
    paint_track(canvas, from_route, "flat:gravel")
    paint_roadside_cover(canvas, from_route, "barricade:crates", "barricade:barrels", "barricade:sandbags")

    for index, (roof, yard) in enumerate(_STATION_ROOFS_AND_YARDS):
        width = dice.randint(5, 7)
        height = dice.randint(3, 4)
        if hut := claim_plot(canvas, width, height, allowed=land > 0.2, near_centre=8 + index):
            paint_house(canvas, hut, roof, height=dice.choice((3, 4)), yard=yard)


def _paint_stone_ruin(canvas: Canvas, allowed: Mask, near_centre: float = 0) -> None:
    """Paints one ruin, if there is room for it."""
    if plot := claim_plot(canvas, width=7, height=6, allowed=allowed, near_centre=near_centre):
        paint_ruin(canvas, plot, "stone", "flat:cobbles", "rubble")


def _paint_brook(canvas: Canvas, x: float) -> None:
    """Paints a brook that winds from top to bottom about `x`, unless the map is too narrow for one."""
    if canvas.width < NARROWEST_MAP_WITH_BROOK:
        return
    bends = 2.5 * canvas.wave(canvas.y, size=9)
    from_bank = np.abs(canvas.x - x - bends) - 1
    canvas.elevation *= np.clip(from_bank / 6, 0, 1)
    canvas.paint((from_bank < 0.9) & (canvas.noise(3) > 0.7), "foliage:reeds")
    canvas.paint(from_bank < 0, "water")
    canvas.add_current(from_bank < 0, strength=1, flow_x=_sideways_drift(canvas, bends), flow_y=np.ones(bends.shape))


def _paint_river(canvas: Canvas, from_bank: Values, bends: Values) -> None:
    """Paints the shores, the water, a ford near one end, and the current. `from_bank` is negative in the water."""
    shore_kind = canvas.noise(5)
    canvas.paint((from_bank < 1.6) & (shore_kind > 0.5), "flat:sand")
    canvas.paint((from_bank < 1.3) & (shore_kind < 0.4), "foliage:reeds")
    canvas.paint((from_bank < 1.1) & (shore_kind < 0.12), "mud")

    ford_y = canvas.height * canvas.dice.choice((0.14, 0.86))
    ford = np.abs(canvas.y - ford_y) < 2.2
    water = from_bank < 0
    canvas.paint(ford & (from_bank < 2.6), "flat:gravel")
    canvas.paint(water, "water")
    canvas.paint((from_bank < -1.3) & ~ford, "submerged")
    canvas.paint(ford & water & canvas.random_cells(0.14), "broken:rocks")

    direction = canvas.dice.choice((-1, 1))
    flow_x = direction * _sideways_drift(canvas, bends)
    flow_y = np.full(bends.shape, direction)
    canvas.add_current(canvas.cells_of("water"), 1, flow_x, flow_y)
    canvas.add_current(canvas.cells_of("submerged"), 2, flow_x, flow_y)


def _sideways_drift(canvas: Canvas, bends: Values) -> Values:
    """How far a stream with these bends moves in `x` for each step down in `y`."""
    return np.asarray(np.gradient(bends, axis=0) / np.gradient(canvas.y, axis=0))


def _paint_bridge(canvas: Canvas, from_route: Values, half_length: float) -> None:
    """Paints a level deck wide enough for any unit, between low walls, with sandbags beyond each end."""
    from_middle = np.abs(canvas.x - canvas.width / 2)
    deck = (from_middle < half_length) & (from_route < ROUTE_HALF_WIDTH - 0.2)
    canvas.paint(deck, "flat:cobbles")
    if canvas.rows >= FEWEST_ROWS_FOR_BRIDGE_WALLS:
        deck_rows = np.flatnonzero(deck.any(axis=1))
        row_of_cell = np.indices(deck.shape)[0]
        for row in (deck_rows[0], deck_rows[-1]):
            canvas.paint(deck & (row_of_cell == row), "barricade:low_wall")
    canvas.elevation[deck] = 0.2
    beyond_ends = np.abs(from_middle - half_length - 2.6) < 0.55
    canvas.paint(beyond_ends & (from_route > 1.8) & (from_route < 4.6), "barricade:sandbags")


def _paint_farms(canvas: Canvas, allowed: Mask) -> None:
    """Paints farmhouses, and fields with hedges round them."""
    dice = canvas.dice
    for _ in range(canvas.scaled_count(3)):
        if house := claim_plot(canvas, width=dice.randint(5, 6), height=4, allowed=allowed):
            roof = dice.choice(("tile_roof", "thatch", "slate_roof"))
            paint_house(canvas, house, roof, height=dice.choice((4, 6)), yard="flat:dirt")
    for _ in range(canvas.scaled_count(3)):
        if field := claim_plot(canvas, width=dice.randint(7, 10), height=dice.randint(6, 8), allowed=allowed):
            paint_enclosure(canvas, field, "barricade:hedge", "flat:crops")
            canvas.paint(field.shrunk(2), dice.choice(("foliage:maize", "flat:crops", "thin_woods:orchard")))
