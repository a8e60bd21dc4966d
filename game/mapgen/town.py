"""The town: two high streets that meet in a market square, side streets, and blocks cut into lots."""

from collections.abc import Iterator
from itertools import pairwise

from game.mapgen.landmarks import clutter, enclose, house, ruin, spot, stairs_beside
from game.mapgen.sketch import Plot, Sketch, grown

HIGH_STREET = 3
"""Lines either side of a high street's middle, pavements included."""
SIDE_STREET = 3
LONGEST_LOT = 11


def town(sketch: Sketch) -> None:
    """Paints a whole sketch. The high streets are out of line, so that neither end of the map sees the other."""
    dice = sketch.dice
    middle = sketch.places // 2
    jog = dice.choice((-1, 1)) * max(0, min(4, sketch.lines // 2 - 9))
    west = sketch.lines // 2 - jog
    east = sketch.lines // 2 + jog
    half = min(6, sketch.places // 6)
    square = _plot(
        min(west, east) - HIGH_STREET - 1, max(west, east) + HIGH_STREET + 2, middle - half, middle + half + 1
    )
    sketch.mark_zones(*(float(sketch.y[line].mean()) for line in (west, sketch.lines // 2, east)))
    sketch.reserved[:] = False
    sketch.paint(sketch.everywhere, "flat:pavement")
    for line, start, stop in ((west, 0, square[1].start), (east, square[1].stop, sketch.places)):
        street = _plot(line - HIGH_STREET, line + HIGH_STREET + 1, start, stop)
        sketch.reserved[street] = True
        for zone in ("commandos", "aliens"):
            sketch.zones[zone][: street[0].start, start:stop] = sketch.zones[zone][street[0].stop :, start:stop] = False
        _quarter(sketch, _plot(0, street[0].start, start, stop))
        _quarter(sketch, _plot(street[0].stop, sketch.lines, start, stop))
        _high_street(sketch, street)
    for lines in (slice(0, square[0].start), slice(square[0].stop, sketch.lines)):
        _quarter(sketch, (lines, square[1]))
    _market(sketch, square)


def _plot(top: int, bottom: int, start: int, stop: int) -> Plot:
    return slice(max(0, top), max(0, bottom)), slice(max(0, start), max(0, stop))


def _lengths(plot: Plot) -> tuple[int, int]:
    return plot[0].stop - plot[0].start, plot[1].stop - plot[1].start


def _high_street(sketch: Sketch, street: Plot) -> None:
    lines, places = street
    sketch.paint((slice(lines.start + 1, lines.stop - 1), places), "flat:road")
    in_zone = sketch.zones["commandos"] | sketch.zones["aliens"]
    for place in range(places.start + 1, places.stop - 3, 4):
        look = sketch.dice.choice(("car", "car", "car", "sandbags"))
        line = lines.start + sketch.dice.choice((1, 5) if look == "car" else (2, 3, 4))
        run = _plot(line, line + 1, place, place + 2 + (look != "car"))
        if not in_zone[run].any():
            sketch.paint(run, f"barricade:{look}")


def _market(sketch: Sketch, square: Plot) -> None:
    sketch.paint(square, "flat:cobbles")
    lines, places = square
    if min(_lengths(square)) < 11 or lines.stop > sketch.lines:
        return
    for line in (lines.start, lines.stop - 2):
        for place in (places.start + 2, places.stop - 5):
            stall = _plot(line, line + 2, place, place + 3)
            sketch.paint(stall, f"building:{sketch.dice.choice(('awning', 'blue_awning'))}", 2.5)
    line = (lines.start + lines.stop) // 2
    place = (places.start + places.stop) // 2
    clutter(sketch, _plot(lines.start + 3, lines.stop - 3, places.start + 1, places.stop - 1), 5, "crates", "barrels")
    away = sketch.away(sketch.x[line, place], sketch.y[line, place])
    sketch.paint(away < 2.1, "flat:pavement")
    sketch.paint(away < 1.1, "water")


def _quarter(sketch: Sketch, plot: Plot) -> None:
    """Cuts ground into blocks with streets between them."""
    if min(_lengths(plot)) <= 0:
        return
    spans = [list(_blocks(sketch, span)) for span in plot]
    for first, second in pairwise(spans[0]):
        sketch.paint((slice(first.stop, second.start), plot[1]), "flat:road")
    for first, second in pairwise(spans[1]):
        sketch.paint((plot[0], slice(first.stop, second.start)), "flat:road")
    for lines in spans[0]:
        for places in spans[1]:
            for lot in _lots(sketch, (lines, places)):
                _build(sketch, lot)


def _blocks(sketch: Sketch, span: slice) -> Iterator[slice]:
    start = span.start
    while span.stop - start > 24:
        stop = start + sketch.dice.randint(11, min(19, span.stop - start - 12))
        yield slice(start, stop)
        start = stop + SIDE_STREET
    yield slice(start, span.stop)


def _lots(sketch: Sketch, plot: Plot) -> Iterator[Plot]:
    lengths = _lengths(plot)
    axis = int(lengths[1] > lengths[0])
    if lengths[axis] <= LONGEST_LOT:
        yield plot
        return
    span = plot[axis]
    cut = span.start + sketch.dice.randint(6, lengths[axis] - 6)
    for part in (slice(span.start, cut), slice(cut, span.stop)):
        yield from _lots(sketch, (plot[0], part) if axis else (part, plot[1]))


def _build(sketch: Sketch, lot: Plot) -> None:
    """Puts something on a lot, with a path left round it."""
    dice = sketch.dice
    inner = grown(lot, -1)
    least = min(_lengths(inner))
    roll = dice.random()
    if least < 3:
        sketch.paint(inner, "flat:grass")
        if least > 0:
            sketch.paint(spot(sketch, inner), "thin_woods:trees")
    elif roll < 0.18 and least >= 5:
        ruin(sketch, inner, dice.choice(("brick", "concrete")), dice.choice(("flat:floor", "flat:tiles")), "bricks")
        clutter(sketch, grown(inner, -2), 1, "crates")
    elif roll < 0.32:
        _garden(sketch, inner)
    elif roll < 0.4:
        sketch.paint(inner, "flat:concrete")
        clutter(sketch, inner, least, "crates", "barrels", "car")
    elif roll < 0.54:
        house(sketch, inner, "flat_roof", 3)
        stairs_beside(sketch, inner, "metal")
    else:
        if dice.random() < 0.45:
            sketch.paint(lot, "flat:grass")
        house(
            sketch,
            inner,
            dice.choice(("tile_roof", "tile_roof", "slate_roof", "metal_roof")),
            dice.choice((4, 6, 6, 8)),
        )


def _garden(sketch: Sketch, plot: Plot) -> None:
    sketch.paint(plot, "flat:grass")
    if min(_lengths(plot)) >= 5:
        enclose(sketch, plot, f"barricade:{sketch.dice.choice(('hedge', 'low_wall'))}", "flat:grass")
        plot = grown(plot, -1)
    for paint in ("foliage:flowers", "foliage:bushes", "thin_woods:orchard", "thin_woods:trees", "dense_woods:trees"):
        sketch.paint(spot(sketch, plot), paint)
