"""Things that people have built, each on a rectangular plot."""

import numpy as np

from game.mapgen.sketch import Plot, Sketch, grown


def spot(sketch: Sketch, plot: Plot, places: int = 1) -> Plot:
    """A random run of cells within a plot."""
    lines, along = plot
    line = sketch.dice.randrange(lines.start, max(lines.start + 1, lines.stop))
    place = sketch.dice.randrange(along.start, max(along.start + 1, along.stop - places + 1))
    return slice(line, line + 1), slice(place, place + places)


def sides(plot: Plot) -> list[Plot]:
    """A plot's four edges, without its corners: the two long ones first."""
    (lines, places) = plot
    (inner_lines, inner_places) = grown(plot, -1)
    return [
        (slice(lines.start, lines.start + 1), inner_places),
        (slice(lines.stop - 1, lines.stop), inner_places),
        (inner_lines, slice(places.start, places.start + 1)),
        (inner_lines, slice(places.stop - 1, places.stop)),
    ]


def enclose(sketch: Sketch, plot: Plot, fence: str, floor: str, gates: int = 2, height: float | None = None) -> None:
    """A fence or wall round a floor, with gaps two cells wide in its sides."""
    sketch.paint(plot, fence, height)
    sketch.paint(grown(plot, -1), floor)
    for lines, places in sides(plot)[:gates]:
        line, place = spot(sketch, (lines, places), 2 if places.stop - places.start > 2 else 1)
        if lines.stop - line.start > 1:
            line = slice(line.start, line.start + 2)
        sketch.paint((line, place), floor)


def ruin(sketch: Sketch, plot: Plot, wall: str, floor: str, rubble: str) -> None:
    """A roofless building with doors, and a breach where one corner fell."""
    enclose(sketch, plot, f"wall:{wall}", floor, gates=sketch.dice.choice((2, 3)))
    line, place = (sketch.dice.choice((span.start, span.stop - 1)) for span in plot)
    fallen = grown((slice(line, line + 1), slice(place, place + 1)), 1)
    for cell in np.ndindex(3, 3):
        if sketch.dice.random() < 0.75:
            at = fallen[0].start + cell[0], fallen[1].start + cell[1]
            sketch.paint((slice(at[0], at[0] + 1), slice(at[1], at[1] + 1)), f"broken:{rubble}")


def house(sketch: Sketch, plot: Plot, roof: str, height: float, yard: str = "") -> None:
    """A solid building, standing in a strip of `yard` if that is given."""
    if yard:
        sketch.paint(grown(plot, 1), yard)
    sketch.paint(plot, f"building:{roof}", height)


def stairs_beside(sketch: Sketch, plot: Plot, look: str) -> None:
    """Steps against one end of a building 3 m high, halfway up, so that its roof can be walked onto."""
    _, place = sketch.dice.choice(sides(grown(plot, 1))[2:])
    steps = slice(plot[0].start + 1, plot[0].start + 2), place
    if not sketch.reserved[steps].any():
        sketch.paint(steps, f"stairs:{look}")
        sketch.elevation[steps] = round(float(sketch.elevation[plot].mean()) * 2) / 2 + 1.5


def clutter(sketch: Sketch, plot: Plot, count: int, *looks: str) -> None:
    """A few stacks of crates, barrels or the like."""
    for _ in range(count):
        look = sketch.dice.choice(looks)
        places = {"car": 2, "sandbags": 3, "low_wall": 3}.get(look) or sketch.dice.choice((1, 2))
        sketch.paint(spot(sketch, plot, places), f"barricade:{look}")
