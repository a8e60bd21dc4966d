"""A line of sight seen from the side."""

from game.draw.palette import DANGER, FAINT, HEALTH, INK, LINE, MUTED, POWER, TEXT, Colour, mix
from game.draw.strokes import disc, stroke
from game.gm.measurements import Sighting
from game.model.board import OFF_MAP, Board
from game.rules.sight.line_of_sight import Sample
from game.ui.widgets import Box, Ui

WIDEST_HEX = 46
_EARTH: Colour = (92, 84, 70)
_SOLID: Colour = (140, 148, 160)
_LEAVES: Colour = (58, 128, 74)


def draw_profile(ui: Ui, box: Box, board: Board, sighting: Sighting) -> None:
    """Each hex on the line as a column, with what stands on it, and the line from eye to eye."""
    ui.plate(box, INK, LINE)
    samples = sighting.samples
    plot = box.inset(10, 8)
    known = [each for each in samples if each.surface != OFF_MAP]
    low = min(board.ground(each.at).elevation for each in known)
    high = max(max(each.line, each.top) for each in known)
    axis = plot.cut_left(44, 4)
    width = min(WIDEST_HEX, plot.w / len(samples))

    def level(height: float) -> float:
        return plot.bottom - 6 - (plot.h - 10) * (min(height, high) - low) / max(1, high - low)

    for height in (low, high):
        ui.rule(Box(plot.x, level(height), width * len(samples), 1))
        label = f"{height / 100:g} m".replace("-", "−")
        ui.text(Box(axis.x, level(height) - 8, axis.w, 16), label, 11, MUTED, align="right")
    for number, sample in enumerate(samples):
        column = Box(plot.x + number * width, plot.y, width - (width > 6), plot.h)
        for top, bottom, colour in _layers(board, sample, low, sample.at == sighting.blocker):
            foot = plot.bottom if bottom is None else level(bottom)
            ui.surface.fill(colour, ui.px(Box(column.x, level(top), column.w, foot - level(top))))
        ui.tip(column, _words(board, sample))
    points = [((plot.x + (n + 0.5) * width) * ui.scale, level(it.line) * ui.scale) for n, it in enumerate(samples)]
    stop = next((number for number, each in enumerate(samples) if each.at == sighting.blocker), -1)
    colour = DANGER if not sighting.seen else POWER if sighting.cover else HEALTH
    for place in (0, -1):
        stroke(ui.surface, TEXT, [points[place], (points[place][0], level(samples[place].surface) * ui.scale)], 3)
    if points[stop] != points[-1]:
        stroke(ui.surface, FAINT, [points[stop], points[-1]], 2 * ui.scale, 6 * ui.scale)
    if points[stop] != points[0]:
        stroke(ui.surface, colour, [points[0], points[stop]], 2 * ui.scale)
    for place in (0, -1):
        disc(ui.surface, TEXT, points[place], 4 * ui.scale)


def _layers(board: Board, sample: Sample, low: int, stops: bool) -> list[tuple[int, int | None, Colour]]:
    """The top, bottom and colour of the smoke, the ground and what stands on it."""
    if sample.surface == OFF_MAP:
        return [(OFF_MAP, low, LINE)]
    terrain = board.terrain(sample.at)
    elevation = board.ground(sample.at).elevation
    layers: list[tuple[int, int | None, Colour]] = [(sample.smoke_top or elevation, elevation, mix(INK, MUTED, 0.4))]
    layers += [(elevation, None, _EARTH), (sample.top, elevation, _SOLID if terrain.solid or terrain.ip else _LEAVES)]
    return [(top, bottom, mix(colour, DANGER, 0.7) if stops else colour) for top, bottom, colour in layers]


def _words(board: Board, sample: Sample) -> str:
    if sample.surface == OFF_MAP:
        return "Off the map"
    place = f"{board.grid.name_of(sample.at)} {board.terrain(sample.at).name}"
    opacity = f" Opacity so far: {sample.opacity} of {board.rulings.sight_opacity}." * bool(sample.opacity)
    return f"{place}: top at {sample.top / 100:g} m, line at {sample.line / 100:.1f} m.{opacity}"
