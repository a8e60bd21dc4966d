"""The biomes of open country. Each paints a whole sketch, from the ground up."""

import numpy as np

from game.mapgen.landmarks import clutter, enclose, house, ruin
from game.mapgen.sketch import LANE, Field, Mask, Sketch, grown


def forest(sketch: Sketch) -> None:
    """Woods and glades about a cart track, with a brook and a woodcutters' camp."""
    off = sketch.lay_route()
    sketch.elevation = 1.4 * sketch.noise(24, 1)
    sketch.paint(sketch.noise(7) > 0.6, "flat:meadow")
    growth = sketch.noise(7.5, 3) * _clearings(sketch, off)
    _woods(sketch, growth, 0.42, sketch.dice.choice(("trees", "trees", "autumn")))
    _woods(sketch, growth * (sketch.noise(16) > 0.68), 0.42, "pines")
    _undergrowth(sketch, (growth > 0.24) & (growth < 0.42), 0.4)
    sketch.paint(sketch.holds("flat") & sketch.chance(0.025) & (off > 2), "thin_woods:trees")
    _crags(sketch, sketch.noise(5), 0.975)
    _brook(sketch, sketch.length * sketch.dice.choice((0.3, 0.7)))
    _track(sketch, off < 1.15, "flat:dirt", "flat:planks")
    _wayside(sketch, off, "foliage:bushes", "dense_woods:trees", "barricade:crates")
    dry = ~sketch.holds("water")
    if plot := sketch.site(5, 4, dry, near=9):
        house(sketch, plot, "thatch", 4, "flat:dirt")
        clutter(sketch, (slice(plot[0].stop, plot[0].stop + 1), plot[1]), 1, "crates", "barrels")
    for _ in sketch.times(1):
        if plot := sketch.site(7, 6, dry):
            ruin(sketch, plot, "stone", "flat:cobbles", "rubble")


def swamp(sketch: Sketch) -> None:
    """Pools, mire and jungle hummocks, crossed by a causeway."""
    off = sketch.lay_route()
    land = np.maximum(sketch.noise(8, 2) ** 1.35, 0.68 * (1 - _clearings(sketch, off + 9, 2)))
    bands = (0, "submerged"), (0.07, "water"), (0.2, "swamp"), (0.44, "mud"), (0.52, "shallow_mud"), (0.6, "flat:grass")
    for level, paint in bands:
        sketch.paint(land >= level, paint)
    sketch.paint((land > 0.36) & (land < 0.48) & (sketch.noise(5) > 0.75), "deep_mud")
    sketch.paint((land > 0.17) & (land < 0.46) & (sketch.noise(3) > 0.76), "foliage:reeds")
    growth = land * _clearings(sketch, off) + 0.1 * sketch.noise(3)
    for level, paint in ((0.78, "open_jungle"), (0.88, "jungle"), (0.99, "dense_jungle")):
        sketch.paint(growth > level, paint)
    sketch.elevation = np.clip(land - 0.55, 0, 1)
    _track(sketch, off < 1.15, "flat:dirt", "flat:planks")
    _wayside(sketch, off, "foliage:reeds", "jungle")
    for _ in sketch.times(3):
        if plot := sketch.site(4, 3, (land > 0.1) & (off < 12)):
            house(sketch, plot, "thatch", 3, "flat:planks")
    for _ in sketch.times(1):
        if plot := sketch.site(7, 6, land > 0.3):
            ruin(sketch, plot, "stone", "flat:cobbles", "rubble")


def hills(sketch: Sketch) -> None:
    """High pasture with crags, pines and sheepfolds, and a ruined tower near the pass."""
    off = sketch.lay_route()
    rise = sketch.noise(15, 1)
    summit = np.exp(-((sketch.away(sketch.length / 2, sketch.breadth / 2) / 11) ** 2))
    sketch.elevation = _eased(6 * rise * np.clip(off / 9, 0.3, 1) + 3 * summit)
    sketch.paint(sketch.noise(8) > 0.5, "flat:meadow")
    clear = _clearings(sketch, off)
    _woods(sketch, sketch.noise(7, 3) * clear * (1.15 - 0.45 * rise), 0.66, "pines")
    _undergrowth(sketch, sketch.holds("flat") & (clear > 0.8), 0.1)
    _crags(sketch, (0.7 * sketch.noise(4.5) + 0.3 * rise) * clear, 0.84)
    _track(sketch, off < 1.15, "flat:gravel")
    _wayside(sketch, off, "barricade:low_wall", "foliage:bushes", "dense_woods:pines")
    if plot := sketch.site(7, 6, sketch.everywhere, near=9):
        ruin(sketch, plot, "stone", "flat:cobbles", "rubble")
    for _ in sketch.times(2):
        if plot := sketch.site(8, 6, sketch.holds("flat", "foliage", "thin_woods")):
            enclose(sketch, plot, "barricade:low_wall", "flat:grass")
    for _ in sketch.times(1):
        if plot := sketch.site(5, 4, sketch.holds("flat", "foliage", "thin_woods")):
            house(sketch, plot, "slate_roof", 4, "flat:dirt")
    sketch.elevation = _eased(sketch.elevation, sketch.built)


def river_crossing(sketch: Sketch) -> None:
    """Farms on both banks of a swift river, with a bridge and a ford."""
    half = min(3.6, sketch.length / 11)
    off = sketch.lay_route(straight=half + 3)
    bend = (
        min(4, sketch.length / 12)
        * sketch.wave(sketch.y, 13)
        * np.clip(np.abs(sketch.y - sketch.breadth / 2) / 9, 0, 1)
    )
    bank = np.abs(sketch.x - sketch.length / 2 - bend) - half + 0.9 * (sketch.noise(6, 1) - 0.5)
    sketch.elevation = np.clip(bank / 6, 0, 1) * (0.4 + 0.8 * sketch.noise(20, 1))
    sketch.paint(sketch.noise(8) > 0.55, "flat:meadow")
    growth = sketch.noise(6.5, 3) * _clearings(sketch, off)
    _woods(sketch, growth, 0.74, "trees")
    _undergrowth(sketch, (growth > 0.55) & (growth < 0.74), 0.3)
    shore = sketch.noise(5)
    sketch.paint((bank < 1.6) & (shore > 0.5), "flat:sand")
    sketch.paint((bank < 1.3) & (shore < 0.4), "foliage:reeds")
    sketch.paint((bank < 1.1) & (shore < 0.12), "mud")
    ford = np.abs(sketch.y - sketch.breadth * sketch.dice.choice((0.14, 0.86))) < 2.2
    sketch.paint(ford & (bank < 2.6), "flat:gravel")
    deep = (bank < -1.3) & ~ford
    sketch.paint(bank < 0, "water")
    sketch.paint(deep, "submerged")
    sketch.paint(ford & (bank < 0) & sketch.chance(0.14), "broken:rocks")
    sideways = np.gradient(bend, axis=0) / np.gradient(sketch.y, axis=0)
    way = sketch.dice.choice((-1, 1))
    for strength, where in ((1, sketch.holds("water")), (2, sketch.holds("submerged"))):
        sketch.flow(where, strength, way * sideways, np.full(bend.shape, way))
    _wayside(sketch, off + 9 * (bank < 4), "barricade:hedge", "dense_woods:trees", "barricade:crates")
    sketch.paint(off < 1.6, "flat:dirt")
    _bridge(sketch, off, half + 1.6)
    _farms(sketch, (bank > 2) & (off > 2))


def arctic(sketch: Sketch) -> None:
    """Snowfields, frozen lakes and crags round a research station."""
    off = sketch.lay_route()
    clear = _clearings(sketch, off)
    land = sketch.noise(14, 2)
    land = np.maximum(land, 0.4 * (1 - clear))
    sketch.elevation = _eased(3 * np.clip(land - 0.3, 0, 1))
    sketch.paint(sketch.everywhere, "flat:snow")
    growth = sketch.noise(6, 3) * clear * (land > 0.34)
    sketch.paint(growth + 0.25 * sketch.chance(0.2) > 0.76, "thin_woods:snowy_pines")
    sketch.paint(growth > 0.86, "dense_woods:snowy_pines")
    _crags(sketch, (0.6 * sketch.noise(4.5) + 0.4 * land) * clear, 0.84)
    for level, paint in ((0.26, "ice"), (0.05, "water"), (0.025, "submerged")):
        sketch.paint(land < level, paint)
    _track(sketch, off < 1.15, "flat:gravel")
    _wayside(sketch, off, "barricade:crates", "barricade:barrels", "barricade:sandbags")
    for number, roof in enumerate(("metal_roof", "snowy_roof", "snowy_roof", "metal_roof", "snowy_roof")):
        if plot := sketch.site(sketch.dice.randint(5, 7), sketch.dice.randint(3, 4), land > 0.2, near=8 + number):
            house(sketch, plot, roof, sketch.dice.choice((3, 4)), "flat:concrete" if number % 3 == 0 else "flat:snow")


def _clearings(sketch: Sketch, off: Field, radius: float = 3.5) -> Field:
    """0 on the route and in the zones, rising to 1 away from them."""
    clear = np.clip((off - 0.8) / 2.2, 0, 1)
    for zone in sketch.zones.values():
        x = sketch.x[zone].mean()
        y = sketch.y[zone].mean()
        clear = np.minimum(clear, np.clip((np.hypot(sketch.x - x, (sketch.y - y) * 0.8) - radius) / 3, 0, 1))
    return clear


def _woods(sketch: Sketch, growth: Field, edge: float, look: str) -> None:
    sketch.paint(growth > edge, f"thin_woods:{'pines' if look == 'pines' else 'trees'}")
    sketch.paint(growth > edge + 0.4 * (1 - edge), f"dense_woods:{look}")


def _undergrowth(sketch: Sketch, where: Mask, share: float) -> None:
    patches = sketch.noise(2.5)
    sketch.paint(where & (patches < share), "foliage:bushes")
    sketch.paint(where & (patches < share / 5), "foliage:flowers")


def _crags(sketch: Sketch, stone: Field, level: float) -> None:
    sketch.paint((stone > level - 0.3 * (1 - level)) & ~sketch.reserved, "broken:rocks")
    sketch.paint(stone > level, "wall:rock", 2.5)
    sketch.paint(stone > level + 0.45 * (1 - level), "wall:rock", 4)


def _track(sketch: Sketch, where: Mask, paint: str, over_water: str = "") -> None:
    wet = sketch.holds("water", "submerged", "swamp", "deep_mud", "mud", "foliage")
    sketch.paint(where, paint)
    sketch.paint(where & wet, over_water or paint)


def _wayside(sketch: Sketch, off: Field, *paints: str) -> None:
    """Cover beside the route, where most of the fighting is. It hinders walkers but stops none."""
    verge = (off > 1.5) & (off < 4) & sketch.holds("flat") & ~sketch.zones["commandos"] & ~sketch.zones["aliens"]
    for start in range(1, sketch.places - 3, 3):
        if cells := np.argwhere(verge[:, start : start + 2]).tolist():
            line, place = sketch.dice.choice(cells)
            run = slice(line, line + 1), slice(start + place, start + place + sketch.dice.randint(2, 3))
            if verge[run].all():
                sketch.paint(run, sketch.dice.choice(paints))


def _brook(sketch: Sketch, x: float) -> None:
    if sketch.length < 30:
        return
    bend = 2.5 * sketch.wave(sketch.y, 9)
    bank = np.abs(sketch.x - x - bend) - 1
    sketch.elevation *= np.clip(bank / 6, 0, 1)
    sketch.paint((bank < 0.9) & (sketch.noise(3) > 0.7), "foliage:reeds")
    sketch.paint(bank < 0, "water")
    sketch.flow(bank < 0, 1, np.gradient(bend, axis=0) / np.gradient(sketch.y, axis=0), np.ones(bend.shape))


def _bridge(sketch: Sketch, off: Field, reach: float) -> None:
    """A level deck wide enough for any unit, between low walls, with a guard post at each end."""
    along = np.abs(sketch.x - sketch.length / 2)
    deck = (along < reach) & (off < LANE - 0.2)
    sketch.paint(deck, "flat:cobbles")
    if sketch.lines > 9:
        lines = np.flatnonzero(deck.any(axis=1))
        for line in lines[[0, -1]]:
            sketch.paint(deck & (np.indices(deck.shape)[0] == line), "barricade:low_wall")
    sketch.elevation[deck] = 0.2
    sketch.paint((np.abs(along - reach - 2.6) < 0.55) & (off > 1.8) & (off < 4.6), "barricade:sandbags")


def _farms(sketch: Sketch, dry: Mask) -> None:
    dice = sketch.dice
    for _ in sketch.times(3):
        if plot := sketch.site(dice.randint(5, 6), 4, dry):
            house(sketch, plot, dice.choice(("tile_roof", "thatch", "slate_roof")), dice.choice((4, 6)), "flat:dirt")
    for _ in sketch.times(3):
        if plot := sketch.site(dice.randint(7, 10), dice.randint(6, 8), dry):
            enclose(sketch, plot, "barricade:hedge", "flat:crops")
            sketch.paint(grown(plot, -2), dice.choice(("foliage:maize", "flat:crops", "thin_woods:orchard")))


def _eased(elevation: Field, held: Mask | None = None) -> Field:
    """Heights smoothed until slopes are walks and not climbs, but for those that are `held`."""
    for _ in range(5):
        padded = np.pad(elevation, 1, "edge")
        mean = (elevation + padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]) / 5
        elevation = mean if held is None else np.where(held, elevation, mean)
    return elevation
