"""Draws a line of sight from the side: each hex on it as a column, and the line from eye to eye."""

from game.base.quick_dataclass import dataclass
from game.draw.palette import DANGER, FAINT, HEALTH, INK, LINE, MUTED, POWER, TEXT, Colour, mix
from game.draw.strokes import disc, stroke
from game.gm.measurements import SightLine
from game.model.board import OFF_MAP, Board
from game.rules.movement.leap import CM_PER_METRE
from game.rules.sight.line_of_sight import Sample
from game.ui.widgets import Box, Ui

WIDEST_COLUMN = 46
NARROWEST_COLUMN_WITH_A_GAP = 6
_EARTH: Colour = (92, 84, 70)
_SOLID: Colour = (140, 148, 160)
_LEAVES: Colour = (58, 128, 74)


@dataclass(frozen=True)
class _Plot:
    """Where the columns go, and the range of heights that they show, in centimetres."""

    box: Box
    column_width: float
    lowest: int
    highest: float

    def y_of(self, height: float) -> float:
        """The y at which a height is drawn. One above `highest` is drawn at the top."""
        above_lowest = min(height, self.highest) - self.lowest
        return self.box.bottom - 6 - (self.box.h - 10) * above_lowest / max(1, self.highest - self.lowest)

    def column(self, index: int) -> Box:
        """The box of the hex that is `index` steps along the line."""
        gap = 1 if self.column_width > NARROWEST_COLUMN_WITH_A_GAP else 0
        return Box(self.box.x + index * self.column_width, self.box.y, self.column_width - gap, self.box.h)


def draw_sight_line_diagram(ui: Ui, box: Box, board: Board, line: SightLine) -> None:
    """Fills `box` with the diagram. The hex that blocks the line is red, and each hex has a tooltip."""
    ui.plate(box, INK, LINE)
    samples = line.samples
    on_map = [sample for sample in samples if sample.surface != OFF_MAP]
    inner = box.inset(10, 8)
    axis = inner.cut_left(44, 4)
    plot = _Plot(
        inner,
        column_width=min(WIDEST_COLUMN, inner.w / len(samples)),
        lowest=min(board.ground(sample.at).elevation for sample in on_map),
        highest=max(max(sample.line, sample.top) for sample in on_map),
    )
    for height in (plot.lowest, plot.highest):
        y = plot.y_of(height)
        ui.rule(Box(inner.x, y, plot.column_width * len(samples), 1))
        label = f"{height / CM_PER_METRE:g} m".replace("-", "−")
        ui.text(Box(axis.x, y - 8, axis.w, 16), label, 11, MUTED, align="right")
    for index, sample in enumerate(samples):
        column = plot.column(index)
        _draw_hex(ui, column, plot, board, sample, is_blocking=sample.at == line.blocking_hex)
        ui.tip(column, _tooltip(board, sample))
    _draw_line(ui, plot, line)


def _draw_hex(ui: Ui, column: Box, plot: _Plot, board: Board, sample: Sample, *, is_blocking: bool) -> None:
    """Draws one hex's smoke, its ground, and what stands on it. A hex that is off the map is a grey wall."""

    def fill(top: float, bottom: float, colour: Colour) -> None:
        ui.surface.fill(colour, ui.px(Box(column.x, top, column.w, bottom - top)))

    def tinted(colour: Colour) -> Colour:
        return mix(colour, DANGER, 0.7) if is_blocking else colour

    if sample.surface == OFF_MAP:
        fill(plot.y_of(plot.highest), plot.y_of(plot.lowest), LINE)
        return
    terrain = board.terrain(sample.at)
    elevation = board.ground(sample.at).elevation
    ground_y = plot.y_of(elevation)
    fill(plot.y_of(sample.smoke_top or elevation), ground_y, tinted(mix(INK, MUTED, 0.4)))
    fill(ground_y, plot.box.bottom, tinted(_EARTH))
    fill(plot.y_of(sample.top), ground_y, tinted(_SOLID if terrain.solid or terrain.ip else _LEAVES))


def _draw_line(ui: Ui, plot: _Plot, line: SightLine) -> None:
    """Draws a post for each of the two units, and the line between their eyes. Past a blocking hex it is dashed."""
    samples = line.samples

    def pixel(index: int, height: float) -> tuple[float, float]:
        return (plot.box.x + (index + 0.5) * plot.column_width) * ui.scale, plot.y_of(height) * ui.scale

    last = len(samples) - 1
    stop_index = next((index for index, sample in enumerate(samples) if sample.at == line.blocking_hex), last)
    start = pixel(0, samples[0].line)
    stop = pixel(stop_index, samples[stop_index].line)
    end = pixel(last, samples[last].line)
    stroke(ui.surface, TEXT, [start, pixel(0, samples[0].surface)], 3)
    stroke(ui.surface, TEXT, [end, pixel(last, samples[last].surface)], 3)
    if stop != end:
        stroke(ui.surface, FAINT, [stop, end], 2 * ui.scale, dash=6 * ui.scale)
    if stop != start:
        stroke(ui.surface, _line_colour(line), [start, stop], 2 * ui.scale)
    disc(ui.surface, TEXT, start, 4 * ui.scale)
    disc(ui.surface, TEXT, end, 4 * ui.scale)


def _line_colour(line: SightLine) -> Colour:
    if not line.target_is_seen:
        return DANGER
    return POWER if line.target_has_cover else HEALTH


def _tooltip(board: Board, sample: Sample) -> str:
    if sample.surface == OFF_MAP:
        return "Off the map"
    place = f"{board.grid.name_of(sample.at)} {board.terrain(sample.at).name}"
    words = f"{place}: top at {sample.top / CM_PER_METRE:g} m, line at {sample.line / CM_PER_METRE:.1f} m."
    if sample.opacity:
        words += f" Opacity so far: {sample.opacity} of {board.rulings.sight_opacity}."
    return words
