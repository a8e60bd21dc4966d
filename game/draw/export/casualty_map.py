"""Draws where units fell in many simulated battles: a side's mark on each hex, larger for more falls."""

from collections import Counter
from collections.abc import Sequence
from io import BytesIO
from math import sqrt
from pathlib import Path

import pygame

from game.draw import text
from game.draw.camera import Camera
from game.draw.export.source import ExportOptions, ExportSource, draw_in_steps
from game.draw.ground.painter import map_pixel_size, run_to_completion
from game.draw.palette import BACKDROP, MUTED, TEXT
from game.draw.strokes import stamp
from game.draw.tiled_art import art_at
from game.draw.tokens import side_mark
from game.model.scenario import ScenarioSettings
from game.session.simulation import Trial
from game.session.tally import Fall, Tally

_LARGEST_PICTURE = 2400
_LARGEST_HEX = 32
_LEGEND_HEIGHT = 64
_FONT_SIZE = 17
_MARGIN = 14
_DIMMED = (140, 140, 140)
_SMALLEST_MARK = 0.6
_LARGEST_MARK = 1.7
"""A mark's size in hexes, for the fewest falls and the most."""


def draw_casualties(surface: pygame.Surface, camera: Camera, settings: ScenarioSettings, falls: Sequence[Fall]) -> None:
    """Draws a mark for each side and hex among `falls`, with smaller marks on top of larger ones."""
    counts = Counter(falls).most_common()
    for (side, at), count in counts:
        largest_count = counts[0][1]
        hexes = _SMALLEST_MARK + (_LARGEST_MARK - _SMALLEST_MARK) * sqrt((count - 1) / max(4, largest_count - 1))
        stamp(surface, _side_mark(settings, side, max(6, round(camera.scale * hexes))), camera.centre(at), 0.9)


def casualty_map_png(trial: Trial, tally: Tally) -> bytes:
    """The content of a PNG file of the dimmed map, with the marks on it and a legend below."""
    view = trial.starting_view()
    settings = view.settings
    grid = view.board.grid
    scale = max(2, min(_LARGEST_HEX, _LARGEST_PICTURE // max(grid.columns, grid.rows)))
    art = art_at(Path(settings.map_path), view.game_data) if settings.map_path else None
    whole = pygame.Rect((0, 0), map_pixel_size(grid, scale))
    ground = run_to_completion(draw_in_steps(ExportSource.of(view, art), ExportOptions(units=False), scale, whole))
    ground.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    draw_casualties(ground, Camera.placed(grid, whole.size, scale), settings, tally.falls)

    picture = pygame.Surface((max(whole.width, 640), whole.height + _LEGEND_HEIGHT))
    file = BytesIO()
    picture.fill(BACKDROP)
    picture.blit(ground, (0, 0))
    _draw_legend(picture, whole.bottom, settings, tally)
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def _draw_legend(surface: pygame.Surface, top: int, settings: ScenarioSettings, tally: Tally) -> None:
    """Writes a title and each side's number of falls, in the strip below `top`."""
    battles = f"{tally.battles} battles" if tally.battles > 1 else f"{tally.battles} battle"
    title = text.render(f"{settings.title}: where units fell in {battles}", _FONT_SIZE, TEXT, bold=True)
    surface.blit(title, (_MARGIN, top + 6))
    left = _MARGIN
    counts = Counter(fall.side for fall in tally.falls)
    titles = {side: settings.title_of(side) for side in settings.sides}
    if "" in counts:
        titles[""] = "Civilians"
    for side, side_title in titles.items():
        words = text.render(f"{side_title}: {counts[side]}", _FONT_SIZE, MUTED)
        left = surface.blit(_side_mark(settings, side, _FONT_SIZE + 3), (left, top + _LEGEND_HEIGHT // 2 + 2)).right + 6
        left = surface.blit(words, (left, top + _LEGEND_HEIGHT // 2 + 1)).right + 2 * _MARGIN


def _side_mark(settings: ScenarioSettings, side: str, size: int) -> pygame.Surface:
    """The mark of the side of that name, or of civilians if the name is empty."""
    return side_mark(list(settings.sides).index(side) if side else None, size)
