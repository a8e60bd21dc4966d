"""Where units fell in many simulated battles: each side's mark on a hex, larger for more falls."""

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
from game.session.simulation import Fall, Tally, Trial

_WIDEST = 2400
_LARGEST_HEX = 32
_LEGEND = 64
_LETTERS = 17
_MARGIN = 14
_DIMMED = (140, 140, 140)
_SMALLEST = 0.6
_LARGEST = 1.7
"""A mark's size in hexes, for the fewest falls and the most."""


def draw_casualties(surface: pygame.Surface, camera: Camera, settings: ScenarioSettings, falls: Sequence[Fall]) -> None:
    """Draws the marks, the smaller on top."""
    counts = Counter(falls).most_common()
    for (side, at), count in counts:
        hexes = _SMALLEST + (_LARGEST - _SMALLEST) * sqrt((count - 1) / max(4, counts[0][1] - 1))
        stamp(surface, _mark(settings, side, max(6, round(camera.scale * hexes))), camera.centre(at), 0.9)


def casualty_map_png(trial: Trial, tally: Tally) -> bytes:
    """A PNG file: the map, the marks and a legend."""
    view = trial.starting_view()
    settings = view.settings
    grid = view.board.grid
    scale = max(2, min(_LARGEST_HEX, _WIDEST // max(grid.columns, grid.rows)))
    art = art_at(Path(settings.map_path), view.game_data) if settings.map_path else None
    whole = pygame.Rect((0, 0), map_pixel_size(grid, scale))
    ground = run_to_completion(draw_in_steps(ExportSource.of(view, art), ExportOptions(units=False), scale, whole))
    ground.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    draw_casualties(ground, Camera.placed(grid, whole.size, scale), settings, tally.falls)

    picture = pygame.Surface((max(whole.width, 640), whole.height + _LEGEND))
    file = BytesIO()
    picture.fill(BACKDROP)
    picture.blit(ground, (0, 0))
    _draw_legend(picture, whole.bottom, settings, tally)
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def _draw_legend(surface: pygame.Surface, top: int, settings: ScenarioSettings, tally: Tally) -> None:
    battles = f"{tally.battles} battle{'s' * (tally.battles > 1)}"
    title = text.render(f"{settings.title}: where units fell in {battles}", _LETTERS, TEXT, bold=True)
    surface.blit(title, (_MARGIN, top + 6))
    left = _MARGIN
    counts = Counter(fall.side for fall in tally.falls)
    for side in (*settings.sides, *[""] * ("" in counts)):
        words = text.render(f"{settings.title_of(side) if side else 'Civilians'}: {counts[side]}", _LETTERS, MUTED)
        left = surface.blit(_mark(settings, side, _LETTERS + 3), (left, top + _LEGEND // 2 + 2)).right + 6
        left = surface.blit(words, (left, top + _LEGEND // 2 + 1)).right + 2 * _MARGIN


def _mark(settings: ScenarioSettings, side: str, size: int) -> pygame.Surface:
    return side_mark(list(settings.sides).index(side) if side else None, size)
