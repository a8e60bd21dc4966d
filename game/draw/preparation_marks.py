"""Draws what only a GM sees on the map: patrol routes, pinned notes, and what a trigger is about."""

from collections.abc import Sequence

import pygame

from game.base.hexes import Hex
from game.draw import art
from game.draw.camera import Camera
from game.draw.overlays import draw_arrowhead, draw_pip, line_width
from game.draw.palette import INK, POWER, Colour
from game.draw.picture_cache import cached_pictures
from game.draw.regions import RegionStyle
from game.draw.strokes import between, edged_stroke, stamp

TRIGGER_ZONE = RegionStyle(POWER, fill=0.22)
_SMALLEST_PIN = 16
"""Logical pixels."""


def draw_patrol_route(
    surface: pygame.Surface, camera: Camera, start: Hex, points: Sequence[Hex], colour: Colour = POWER
) -> None:
    """Draws a dashed loop from `start` through some numbered points and back."""
    if not points:
        return
    pixels = [camera.centre(at) for at in (start, *points)]
    loop = [*pixels, pixels[0]] if len(points) > 1 else pixels
    edged_stroke(surface, colour, loop, line_width(camera) - 1, camera.scale / 6 + 3)
    draw_arrowhead(surface, camera, pixels[0], between(pixels[0], pixels[1], 0.6), colour)
    for number, pixel in enumerate(pixels[1:], 1):
        draw_pip(surface, camera, pixel, str(number), colour)


def draw_note_pin(surface: pygame.Surface, camera: Camera, at: Hex, beside_unit: bool = False) -> None:
    """Draws a small sheet of paper in a hex, or at the upper left of the unit that stands there."""
    x, y = camera.centre(at)
    shift = camera.scale * 0.55 if beside_unit else 0
    size = round(max(_SMALLEST_PIN * camera.ui_scale, camera.scale * 0.6))
    stamp(surface, _pin_picture(size), (x - shift, y - shift))


@cached_pictures(megapixels=0.2)
def _pin_picture(size: int) -> pygame.Surface:
    ink = art.css(INK)
    sheet = f'<path d="M-36-42H36V16L10 42H-36Z" fill="{art.css(POWER)}" stroke="{ink}" stroke-width="8"/>'
    lines = f'<path d="M-20-20H20M-20 0H20M-20 20H0" stroke="{ink}" stroke-width="8"/>'
    return art.rasterise(sheet + lines, size, 100)
