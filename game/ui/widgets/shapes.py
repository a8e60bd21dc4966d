"""Draws smooth rounded rectangles (plates) and line icons, in surface pixels."""

import io
from functools import lru_cache

import pygame

from game.draw.palette import Colour
from game.draw.picture_cache import cached_pictures

ICONS = {
    "back": "M19 12H5M11 6l-6 6 6 6",
    "book": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "check": "M5 12.5l4.5 4.5L19 7.5",
    "chevrons": "M5 11l7-6 7 6M5 19l7-6 7 6",
    "close": "M6 6l12 12M18 6L6 18",
    "dice": "M3 3h18v18H3zM7.5 7.5h1v1h-1zM15.5 7.5h1v1h-1zM11.5 11.5h1v1h-1zM7.5 15.5h1v1h-1zM15.5 15.5h1v1h-1z",
    "down": "M6 9l6 6 6-6",
    "eye": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
    "file": "M6 3h8l5 5v13H6zM14 3v5h5",
    "first": "M6 5v14M18 5l-8 7 8 7z",
    "flag": "M5 21V4h14l-3 4.5 3 4.5H5",
    "folder": "M3 5h6l2 3h10v11H3z",
    "hex": "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 10a2 2 0 1 0 .01 0",
    "last": "M18 5v14M6 5l8 7-8 7z",
    "left": "M15 6l-6 6 6 6",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "minus": "M6 12h12",
    "pause": "M8 5v14M16 5v14",
    "people": "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 4.5c4 1 4 5.5 0 6.5M19 15c2 1 3 3 3 5",
    "person": "M12 3a4 4 0 1 0 .01 0M4 21c0-9 16-9 16 0z",
    "play": "M7 4l13 8-13 8z",
    "plus": "M6 12h12M12 6v12",
    "redo": "M15 4l5 5-5 5M20 9H10a5 5 0 0 0 0 11h4",
    "right": "M9 6l6 6-6 6",
    "search": "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "target": "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
    "undo": "M9 4L4 9l5 5M4 9h10a5 5 0 0 1 0 11h-4",
    "up": "M6 15l6-6 6 6",
    "warning": "M12 3l10 18H2zM12 10v5M12 18v.1",
}
_LARGEST_CACHED_PLATE = 100_000
"""The area of the largest opaque plate whose picture is kept."""
_OVERSAMPLING = 4


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    """The picture of one of `ICONS`. Any other `name` is read as an SVG path in a square of 24."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><path d="{ICONS.get(name, name)}" fill="none" '
        f'stroke="rgb{colour}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size))


def draw_plate(
    surface: pygame.Surface,
    rect: pygame.Rect,
    radius: int,
    fill: Colour | None,
    border: Colour | None,
    thickness: int,
    alpha: int,
) -> None:
    """Draws a rounded rectangle. SDL fills short rows slowly, so all but a large opaque one come from a cache."""
    if alpha == 255 and rect.w * rect.h > _LARGEST_CACHED_PLATE:
        _paint_plate(surface, rect, radius, fill, border, thickness)
    elif surface.get_clip().colliderect(rect):
        surface.blit(_plate_picture(rect.size, radius, fill, border, thickness, alpha), rect)


def _paint_plate(
    surface: pygame.Surface, rect: pygame.Rect, radius: int, fill: Colour | None, border: Colour | None, thickness: int
) -> None:
    """Paints a rounded rectangle as four cached corners and a few flat fills."""
    x, y, w, h = rect
    radius = min(max(radius, thickness), w // 2, h // 2)
    clip = surface.get_clip()
    if radius < 0 or not clip.colliderect(rect):
        return
    straight_width = w - 2 * radius
    straight_height = h - 2 * radius
    if fill:
        middle_band = (x, y + radius, w, straight_height)
        top_band = (x + radius, y, straight_width, radius)
        bottom_band = (x + radius, y + h - radius, straight_width, radius)
        for band in middle_band, top_band, bottom_band:
            surface.fill(fill, clip.clip(band))
    if border:
        for edge in (0, h - thickness):
            surface.fill(border, clip.clip(x + radius, y + edge, straight_width, thickness))
        for edge in (0, w - thickness):
            surface.fill(border, clip.clip(x + edge, y + radius, thickness, straight_height))
    disc = _corner_disc(radius, fill, border, thickness)
    for column, row in (0, 0), (1, 0), (0, 1), (1, 1):
        corner = (x + column * (w - radius), y + row * (h - radius))
        surface.blit(disc, corner, (column * radius, row * radius, radius, radius))


@cached_pictures(1.5)
def _plate_picture(
    size: tuple[int, int], radius: int, fill: Colour | None, border: Colour | None, thickness: int, alpha: int
) -> pygame.Surface:
    plate = pygame.Surface(size, pygame.SRCALPHA)
    _paint_plate(plate, plate.get_rect(), radius, fill, border, thickness)
    if alpha < 255:
        plate.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return plate


@lru_cache(maxsize=512)
def _corner_disc(radius: int, fill: Colour | None, border: Colour | None, thickness: int) -> pygame.Surface:
    """A smooth disc, whose four quarters are the corners of a plate."""
    large_radius = radius * _OVERSAMPLING
    rim = border or fill or (0, 0, 0)
    disc = pygame.Surface((2 * large_radius, 2 * large_radius), pygame.SRCALPHA)
    disc.fill((*rim, 0))
    pygame.draw.circle(disc, rim, (large_radius, large_radius), large_radius)
    if border:
        pygame.draw.circle(
            disc, fill or (*rim, 0), (large_radius, large_radius), large_radius - thickness * _OVERSAMPLING
        )
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))
