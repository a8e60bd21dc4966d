"""What is drawn over the map to explain a plan: paths, arcs, lines of fire, labels and marks.

Sizes follow the camera's scale. Callers clip the surface to the camera's viewport.
"""

import math
from collections.abc import Mapping, Sequence

import pygame

from game.base.grid import Point
from game.base.hexes import Hex
from game.draw import art, text
from game.draw.camera import Camera
from game.draw.palette import COMMANDO, DANGER, INK, MUTED, PANEL, POWER, TEXT, WHITE, Colour, mix
from game.draw.picture_cache import cached_pictures
from game.draw.strokes import bearing, between, disc, edged_stroke, polygon, puff, stamp, stroke, towards

PING_SECONDS = 1.6
NUMBERED = 27
"""Pixels per hex from which hex numbers can be read."""
LONGEST_PILL = 30
"""In ems."""


def line_width(camera: Camera) -> int:
    """The width of a path or a line of fire at this zoom."""
    return max(3, round(camera.scale / 13))


def label_size(camera: Camera) -> int:
    """The size of lettering on the map at this zoom."""
    return round(max(12 * camera.ui_scale, 2.1 * math.sqrt(camera.scale * camera.ui_scale)))


def draw_hex(surface: pygame.Surface, camera: Camera, at: Hex, colour: Colour = WHITE, fill: float = 0.12) -> None:
    """Highlights one hex; `fill` is an opacity."""
    stamp(surface, _highlight(camera.grid.corners, max(4, round(camera.scale)), colour, fill), camera.centre(at))


def draw_path(
    surface: pygame.Surface,
    camera: Camera,
    hexes: Sequence[Hex],
    colour: Colour = COMMANDO,
    pips: Mapping[int, str] | None = None,
    bought_from: int | None = None,
    dashed: bool = False,
) -> None:
    """A walk from `hexes[0]`. `pips` labels hexes by index; the steps into `hexes[bought_from:]` are amber dashes."""
    points = [camera.centre(at) for at in hexes]
    if len(points) < 2:
        return
    points[0] = between(points[0], points[1], 0.5)
    paid = len(points) if bought_from is None else max(1, bought_from)
    width = line_width(camera)
    dash = camera.scale / 6 + 2
    edged_stroke(surface, colour, points[:paid], width, dash if dashed else 0)
    edged_stroke(surface, POWER, points[paid - 1 :], width, dash)
    if len(points) - 1 not in (pips or {}):
        draw_arrowhead(surface, camera, points[-2], points[-1], colour if paid >= len(points) else POWER)
    for index, label in (pips or {}).items():
        draw_pip(surface, camera, camera.centre(hexes[index]), label, colour if index < paid else POWER)


def draw_pip(surface: pygame.Surface, camera: Camera, centre: Point, label: str, colour: Colour = COMMANDO) -> None:
    """A numbered disc at a pixel."""
    stamp(surface, _pip(label, label_size(camera), colour), centre)


def draw_arrowhead(surface: pygame.Surface, camera: Camera, start: Point, tip: Point, colour: Colour) -> None:
    """The head of an arrow that comes from the pixel `start`."""
    heading = bearing(start, tip)
    size = line_width(camera) * 2.4
    for ink, reach in ((INK, size + 2), (colour, size)):
        polygon(surface, ink, [towards(tip, heading + turn, reach) for turn in (0, 130, 230)])


def arc_point(start: Point, end: Point, share: float) -> Point:
    """Where something is, `share` of the way through a leap or a lob. It bows up, or aside if it goes up or down."""
    x, y = between(start, end, share)
    length = math.dist(start, end)
    lift = 4 * share * (1 - share) * length * 0.24
    steepness = abs(end[1] - start[1]) / length if length else 0
    return x - lift * 0.6 * steepness**4 * (1 if (end[0] - start[0]) * (end[1] - start[1]) <= 0 else -1), y - lift


def draw_leap(
    surface: pygame.Surface, camera: Camera, start: Hex, end: Hex, colour: Colour = POWER, pip: str = ""
) -> Point:
    """A dashed arc over its shadow. Returns the pixel of its top, where a label can go."""
    a = camera.centre(start)
    b = camera.centre(end)
    length = math.dist(a, b)
    if not length:
        return a
    for step in range(1, count := max(2, round(length / max(8, camera.scale / 3)))):
        puff(surface, INK, between(a, b, step / count), line_width(camera) * 1.3, 0.5)
    first = min(0.3, camera.scale * 0.4 / length)
    points = [arc_point(a, b, first + (1 - first) * step / 24) for step in range(25)]
    edged_stroke(surface, colour, points, line_width(camera), camera.scale / 5 + 2)
    if pip:
        draw_pip(surface, camera, b, pip, colour)
    else:
        draw_arrowhead(surface, camera, points[-2], b, colour)
    return arc_point(a, b, 0.5)


def draw_sight_line(
    surface: pygame.Surface,
    camera: Camera,
    start: Hex,
    end: Hex,
    colour: Colour = DANGER,
    blocked_at: Hex | None = None,
    beyond: float = 0,
    dashed: bool = False,
) -> None:
    """A line of sight or fire. It is crossed out at `blocked_at`, or else dotted on for `beyond` hexes past its end."""
    a = camera.centre(start)
    b = camera.centre(end)
    if a == b:
        return
    heading = bearing(a, b)
    width = line_width(camera)
    dash = camera.scale / 8 + 2
    muzzle = towards(a, heading, camera.scale * 0.45)
    if blocked_at is not None:
        block = camera.centre(blocked_at)
        stop = towards(a, heading, math.dist(a, block))
        edged_stroke(surface, MUTED, [stop, b], width - 1, dash)
        edged_stroke(surface, TEXT, [muzzle, stop], width - 1)
        draw_hex(surface, camera, blocked_at, DANGER, 0.3)
        draw_cross(surface, camera, block)
        return
    if beyond:
        stroke(surface, colour, [b, towards(b, heading, beyond * camera.scale)], width - 1, dash)
    tip = towards(b, heading, -min(camera.scale * 0.5, math.dist(muzzle, b) / 2))
    edged_stroke(surface, colour, [muzzle, tip], width, dash * 2 if dashed else 0)
    if not dashed:
        stroke(surface, mix(colour, WHITE, 0.75), [muzzle, tip], width / 3)
    draw_arrowhead(surface, camera, a, tip, colour)


def draw_cross(surface: pygame.Surface, camera: Camera, centre: Point, colour: Colour = DANGER) -> None:
    """A cross at a pixel: blocked, or refused."""
    reach = max(5, camera.scale * 0.26)
    for ink, width in ((INK, line_width(camera) + 3), (colour, line_width(camera) + 1)):
        for turn in (45, 135):
            stroke(surface, ink, [towards(centre, turn, reach), towards(centre, turn, -reach)], width)


def draw_reticle(surface: pygame.Surface, camera: Camera, at: Hex, radius: int = 0, colour: Colour = DANGER) -> None:
    """Four brackets round a target of that radius."""
    centre = camera.centre(at)
    reach = camera.scale * (0.9 + 1.25 * radius if radius else 0.7)
    arm = camera.scale * (0.24 + 0.12 * radius)
    for turn in (45, 135, 225, 315):
        corner = towards(centre, turn, reach)
        bracket = [towards(corner, turn + 135, arm), corner, towards(corner, turn - 135, arm)]
        edged_stroke(surface, colour, bracket, line_width(camera))


def draw_pill(
    surface: pygame.Surface,
    label: str,
    at: Point,
    size: int,
    colour: Colour = TEXT,
    anchor: str = "center",
    within: pygame.Rect | None = None,
    avoid: list[pygame.Rect] | None = None,
) -> pygame.Rect:
    """A short label on a dark lozenge, kept `within` a box. It steps clear of the boxes in `avoid`, and joins them."""
    picture = pill(label, size, colour)
    box = picture.get_rect(**{anchor: (round(at[0]), round(at[1]))})
    places = [box.move(0, rows * (box.height + 1)) for rows in (0, -1, 1, -2, 2, -3, 3)]
    if within:
        places = [place.clamp(within) for place in places]
    box = next((place for place in places if place.collidelist(avoid or []) < 0), places[0])
    if avoid is not None:
        avoid.append(box)
    surface.blit(picture, box)
    return box


@cached_pictures(1)
def pill(label: str, size: int, colour: Colour) -> pygame.Surface:
    """The picture that `draw_pill` draws."""
    line = text.render(text.shorten(label, size, LONGEST_PILL * size, True), size, colour, True)
    height = round(size * 1.65)
    large = pygame.Surface((3 * (line.width + height * 4 // 5), 3 * height), pygame.SRCALPHA)
    pygame.draw.rect(large, (*PANEL, 235), large.get_rect(), border_radius=large.height)
    pygame.draw.rect(large, mix(PANEL, colour, 0.8), large.get_rect(), max(3, size // 4), border_radius=large.height)
    picture = pygame.transform.smoothscale(large, (large.width // 3, height))
    picture.blit(line, line.get_rect(center=picture.get_rect().center))
    return picture


@cached_pictures(1.5)
def outlined_text(label: str, size: int, colour: Colour) -> pygame.Surface:
    """Bold text with a dark edge, which reads on any ground."""
    label = text.shorten(label, size, LONGEST_PILL * size, True)
    edge = max(1, round(size / 11))
    line = text.render(label, size, colour, True)
    picture = pygame.Surface((line.width + 2 * edge, line.height + 2 * edge), pygame.SRCALPHA)
    dark = text.render(label, size, INK, True)
    for turn in range(0, 360, 30):
        x, y = towards((edge, edge), turn, edge)
        picture.blit(dark, (round(x), round(y)))
    picture.blit(line, (edge, edge))
    return picture


def draw_ping(surface: pygame.Surface, camera: Camera, at: Hex, age: float, colour: Colour = POWER) -> None:
    """Rings that spread from a hex for PING_SECONDS; `age` is in seconds."""
    if not 0 <= age < PING_SECONDS:
        return
    draw_hex(surface, camera, at, colour, 0.3)
    for delay in (0, 0.2, 0.4):
        if 0 < (share := (age / PING_SECONDS - delay) / 0.6) < 1:
            radius = max(30, camera.scale) * (0.5 + 1.9 * math.sqrt(share))
            disc(surface, colour, camera.centre(at), radius, 2 * line_width(camera) * (1 - share))


def draw_hex_numbers(surface: pygame.Surface, camera: Camera, colour: Colour = TEXT) -> None:
    """Writes COL,ROW in each hex, or in every second, fifth or tenth where they would not fit."""
    every = next((step for step in (1, 2, 5, 10, 20, 50) if step * camera.scale >= NUMBERED * 1.4), 100)
    size = max(10, round(camera.scale / 5))
    columns, rows = (cells[-cells.start % every :: every] for cells in camera.visible_cells())
    left, top = camera.origin
    scale = camera.scale
    grid = camera.grid
    lift = camera.scale * 0.3 if every == 1 else 0
    heads = [_number(f"{column},", size, colour) for column in columns]
    stamps = []
    for row in rows:
        tail = _number(str(row), size, colour)
        for column, head in zip(columns, heads, strict=True):
            x, y = grid.centre(grid.hex_at(column, row))
            x = left + x * scale + (head.width - tail.width) // 2
            y = top + y * scale - lift - tail.height // 2
            stamps += [(head, (x - head.width + 1, y)), (tail, (x - 1, y))]
    surface.fblits(stamps)


@cached_pictures(0.5)
def _number(label: str, size: int, colour: Colour) -> pygame.Surface:
    picture = outlined_text(label, size, colour).copy()
    picture.fill((255, 255, 255, 190), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached_pictures(0.2)
def _pip(label: str, size: int, colour: Colour) -> pygame.Surface:
    shape = f'<circle r="45" fill="{art.css(colour)}" stroke="{art.css(INK)}" stroke-width="9"/>'
    picture = art.rasterise(shape, round(size * 1.6), 100)
    text.draw(picture, label, picture.get_rect().center, size - (len(label) > 1), INK, True, "center")
    return picture


@cached_pictures(1)
def _highlight(corners: tuple[Point, ...], scale: int, colour: Colour, fill: float) -> pygame.Surface:
    points = " ".join(f"{x * scale * 0.97:.2f},{y * scale * 0.97:.2f}" for x, y in corners)
    paint = f'fill="{art.css(colour)}" fill-opacity="{fill}" stroke="{art.css(colour)}"'
    size = 2 * math.ceil(scale * 0.62) + 2
    shape = f'<polygon points="{points}" {paint} stroke-width="{max(1.5, scale / 22)}" stroke-linejoin="round"/>'
    return art.rasterise(shape, size, size)
