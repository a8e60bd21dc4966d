"""Draws a unit's damage by location, as a figure whose parts can be clicked."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.base.grid import Point
from game.draw import art
from game.draw.overlays import outlined_text
from game.draw.palette import DANGER, HEALTH, INK, MUTED, PANEL, POWER, TEXT, WHITE, Colour, mix
from game.draw.picture_cache import cached_pictures
from game.draw.strokes import stamp

SPAN = 104
"""Shapes are laid out in a square of 100 units about the origin, and drawn with a little margin."""


class PartLook(NamedTuple):
    """How to draw one part of a body."""

    name: str
    role: str
    """One of head, arm, leg and trunk."""
    health: float = 1
    """The fraction of its IP that is left."""
    state: Literal["whole", "disabled", "destroyed"] = "whole"
    label: str = ""
    """A few characters to write on it, such as its IP."""


class _Shape(NamedTuple):
    """A part's SVG path data, and the point for its label. If `mirrored`, the path is flipped from left to right."""

    path: str
    middle: Point
    mirrored: bool = False


def _limb_pair(name: str, path: str, middle: Point, facing_us: bool = False) -> dict[str, _Shape]:
    """The left and right shapes of a limb, made from the one on the right of the picture."""
    right = _Shape(path, middle)
    left = _Shape(path, (-middle[0], middle[1]), mirrored=True)
    return {f"left_{name}": right if facing_us else left, f"right_{name}": left if facing_us else right}


_SHIPPED_FIGURES = (
    {
        "head": _Shape("M0 -50Q11 -50 11 -40L9 -32L4 -28H-4L-9 -32L-11 -40Q-11 -50 0 -50Z", (0, -39)),
        "body": _Shape("M-8 -26H8L17 -23L16 -8L12 1L14 9L0 14L-14 9L-12 1L-16 -8L-17 -23Z", (0, -9)),
        **_limb_pair(
            "arm", "M19 -25Q31 -28 34 -17L35 -7L40 4L39 16L30 17L26 7L22 -4L18 -10Z", (28, -10), facing_us=True
        ),
        **_limb_pair("leg", "M1.5 16L15 11L19 28L18 42L23 47V50H6L5 42L4 30Z", (11, 29), facing_us=True),
    },
    {
        "head": _Shape("M0 -23Q14 -24 13 -35Q13 -46 4 -50L6 -41H-6L-4 -50Q-13 -46 -13 -35Q-14 -24 0 -23Z", (0, -32)),
        "body": _Shape(
            "M0 -21L12 -20L14 -6L8 5Q18 14 15 28Q11 43 0 50Q-11 43 -15 28Q-18 14 -8 5L-14 -6L-12 -20Z", (0, 21)
        ),
        **_limb_pair("appendage", "M14 -20L26 -23Q28 -36 22 -49Q43 -41 41 -19L33 -12L15.5 -11Z", (33, -24)),
        **_limb_pair(
            "legs", "M16 -7L38 -8L50 6L36 0L28 2L42 11L49 31L36 17L28 15L35 28L33 48L27 30L18 15L12 5Z", (25, 6)
        ),
    },
    {
        "body": _Shape("M0 -34Q22 -34 24 -12Q29 8 20 24Q0 42 -20 24Q-29 8 -24 -12Q-22 -34 0 -34Z", (0, 0)),
        **_limb_pair(
            "tentacle",
            "M26 -13Q39 -19 35 -32Q32 -43 42 -49Q38 -41 44 -31Q51 -13 39 -1Q52 12 45 29Q40 39 46 48"
            "Q31 43 35 28Q38 16 27 12Z",
            (35, -2),
        ),
    },
)
"""The shipped bodies. A humanoid faces us, so its left arm is on our right; aliens are seen from above."""


def draw_body(surface: pygame.Surface, box: pygame.Rect, parts: Sequence[PartLook], picked: str | None = None) -> None:
    """Draws the figure as large as fits in `box`, with a white edge round the part named `picked`."""
    if parts and min(box.size) > 0:
        stamp(surface, _diagram_picture(tuple(parts), min(box.size), picked), box.center)


def part_at(box: pygame.Rect, parts: Sequence[PartLook], pixel: Point) -> str | None:
    """The name of the part that `draw_body` draws at a pixel, or else within a few pixels of it."""
    if not parts or not box.collidepoint(pixel):
        return None
    x, y = (round((pixel[axis] - box.center[axis]) * SPAN / min(box.size) + SPAN / 2) for axis in (0, 1))
    shapes = _shapes_of(parts)
    for slack in (0, 3):
        pointer = pygame.Mask((2 * slack + 1, 2 * slack + 1), fill=True)
        for name, shape in shapes.items():
            if _mask(shape).overlap(pointer, (x - slack, y - slack)):
                return name
    return None


def part_centre(box: pygame.Rect, parts: Sequence[PartLook], name: str) -> Point:
    """The pixel in the middle of a part."""
    x, y = _shapes_of(parts)[name].middle
    return box.centerx + x * min(box.size) / SPAN, box.centery + y * min(box.size) / SPAN


def _shapes_of(parts: Sequence[PartLook]) -> dict[str, _Shape]:
    return _layout(tuple((part.name, part.role) for part in parts))


@lru_cache(maxsize=64)
def _layout(parts: tuple[tuple[str, str], ...]) -> dict[str, _Shape]:
    """The shape of each (name, role) part.

    A shipped figure is used if it has just these parts. Any other body is a trunk with heads above it, arms beside
    it and legs below it.
    """
    for figure in _SHIPPED_FIGURES:
        if figure.keys() == {name for name, _ in parts}:
            return figure
    heads = [name for name, role in parts if role == "head"]
    arms = [name for name, role in parts if role == "arm"]
    legs = [name for name, role in parts if role == "leg"]
    trunks = [name for name, role in parts if role == "trunk"]
    return {
        **_divide_into_boxes(trunks, pygame.FRect(-21, -26, 42, 46), across=False),
        **_divide_into_boxes(
            heads, pygame.FRect(-min(50, 13 * len(heads)), -50, min(100, 26 * len(heads)), 24), across=True
        ),
        **_divide_into_boxes(arms[::2], pygame.FRect(-45, -26, 24, 46), across=False),
        **_divide_into_boxes(arms[1::2], pygame.FRect(21, -26, 24, 46), across=False),
        **_divide_into_boxes(
            legs, pygame.FRect(-min(50, 10.5 * len(legs)), 20, min(100, 21 * len(legs)), 30), across=True
        ),
    }


def _divide_into_boxes(names: list[str], room: pygame.FRect, across: bool) -> dict[str, _Shape]:
    """A box with cut corners for each name. They share `room` evenly, side by side if `across`, or else stacked."""
    shapes = {}
    for number, name in enumerate(names):
        if across:
            step = room.w / len(names)
            box = pygame.FRect(room.x + number * step, room.y, step, room.h)
        else:
            step = room.h / len(names)
            box = pygame.FRect(room.x, room.y + number * step, room.w, step)
        box = box.inflate(-2, -2)
        cut = min(box.size) / 4
        w = box.w - 2 * cut
        h = box.h - 2 * cut
        path = f"M{box.x + cut} {box.y}h{w}l{cut} {cut}v{h}l{-cut} {cut}h{-w}l{-cut} {-cut}v{-h}Z"
        shapes[name] = _Shape(path, box.center)
    return shapes


def _svg_element(shape: _Shape, paint: str) -> str:
    flip = 'transform="scale(-1 1)"' if shape.mirrored else ""
    return f'<path d="{shape.path}" {flip} stroke-linejoin="round" {paint}/>'


@lru_cache(maxsize=256)
def _mask(shape: _Shape) -> pygame.Mask:
    """The pixels that a shape covers, at one pixel to a unit."""
    return pygame.mask.from_surface(art.rasterise(_svg_element(shape, 'fill="#fff"'), SPAN, SPAN), 60)


def _part_colour(part: PartLook) -> Colour:
    """Green, amber or red by the IP that a part has left; red if it is disabled, and grey if it is destroyed."""
    if part.state != "whole":
        return DANGER if part.state == "disabled" else MUTED
    if part.health > 2 / 3:
        return HEALTH
    return POWER if part.health > 1 / 3 else DANGER


@cached_pictures(1)
def _diagram_picture(parts: tuple[PartLook, ...], size: int, picked: str | None) -> pygame.Surface:
    """The figure, with each part filled as high as its IP. Disabled and destroyed parts carry an icon."""
    shapes = _shapes_of(parts)
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    for part in parts:
        shape = shapes[part.name]
        colour = _part_colour(part)
        if part.name == picked:
            edge = f'stroke="{art.css(WHITE)}" stroke-width="2.6"'
        else:
            edge = f'stroke="{art.css(colour)}" stroke-width="1.1"'
        ground = art.css(mix(PANEL, colour, 0.18))
        if part.state == "destroyed":
            edge += ' stroke-dasharray="2.5 2"'
            ground = art.css(INK)
        picture.blit(art.rasterise(_svg_element(shape, f'fill="{ground}" {edge}'), size, SPAN), (0, 0))
        if part.state == "whole" and part.health > 0:
            full = art.rasterise(_svg_element(shape, f'fill="{art.css(mix(PANEL, colour, 0.72))}" {edge}'), size, SPAN)
            level = full.get_bounding_rect()
            level.top += round(level.height * (1 - min(1, part.health)))
            picture.blit(full, level, level)
    for part in parts:
        middle = part_centre(picture.get_rect(), parts, part.name)
        if part.state != "whole":
            mark = "dead" if part.state == "destroyed" else "disabled"
            stamp(picture, art.icon(mark, max(8, size // 8), TEXT), middle)
        elif part.label:
            stamp(picture, outlined_text(part.label, max(10, round(size / 12)), TEXT), middle)
    return picture
