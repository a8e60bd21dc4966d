"""Draws over the map to explain a plan: paths, arcs, lines of fire, labels and marks.

A *pip* is a small numbered disc, and a *pill* is a short label in a box with round ends. Sizes follow the camera's
scale. Callers clip the surface to the camera's viewport.
"""

import math
from collections.abc import Sequence

import pygame

from game.base.grid import Point
from game.base.hexes import Hex
from game.draw import art, text
from game.draw.camera import Camera
from game.draw.palette import COMMANDO, DANGER, INK, MUTED, PANEL, POWER, TEXT, WHITE, Colour, mix
from game.draw.picture_cache import cached_pictures
from game.draw.strokes import bearing, between, disc, edged_stroke, polygon, puff, stamp, stroke, towards

PING_SECONDS = 1.6
HEX_NUMBER_WIDTH = 37.8
"""The pixels that a hex's number needs to itself."""
LONGEST_LABEL = 30
"""The greatest width of a label, as a multiple of its font size."""


def line_width(camera: Camera) -> int:
    """The width in pixels of a path or a line of fire at this zoom."""
    return max(3, round(camera.scale / 13))


def label_size(camera: Camera) -> int:
    """The font size of text on the map at this zoom."""
    return round(max(12 * camera.ui_scale, 2.1 * math.sqrt(camera.scale * camera.ui_scale)))


def draw_hex(surface: pygame.Surface, camera: Camera, at: Hex, colour: Colour = WHITE, fill: float = 0.12) -> None:
    """Highlights one hex; `fill` is an opacity."""
    picture = _highlight_picture(camera.grid.corners, max(4, round(camera.scale)), colour, fill)
    stamp(surface, picture, camera.centre(at))


def draw_path(
    surface: pygame.Surface,
    camera: Camera,
    hexes: Sequence[Hex],
    colour: Colour = COMMANDO,
    bought_from: int | None = None,
) -> None:
    """Draws a walk that starts at `hexes[0]`.

    The steps into `hexes[bought_from:]`, which cost power, are amber dashes.
    """
    points = [camera.centre(at) for at in hexes]
    if len(points) < 2:
        return
    points[0] = between(points[0], points[1], 0.5)
    first_bought = len(points) if bought_from is None else max(1, bought_from)
    width = line_width(camera)
    dash = camera.scale / 6 + 2
    edged_stroke(surface, colour, points[:first_bought], width, 0)
    edged_stroke(surface, POWER, points[first_bought - 1 :], width, dash)
    draw_arrowhead(surface, camera, points[-2], points[-1], colour if first_bought >= len(points) else POWER)


def draw_pip(
    surface: pygame.Surface, camera: Camera, centre: Point, label: str, colour: Colour = COMMANDO
) -> pygame.Rect:
    """Draws a numbered disc centred on a pixel, and returns the box that it covers."""
    picture = _pip_picture(label, label_size(camera), colour)
    stamp(surface, picture, centre)
    return picture.get_rect(center=centre)


def draw_arrowhead(surface: pygame.Surface, camera: Camera, start: Point, tip: Point, colour: Colour) -> None:
    """Draws the head of an arrow that runs from the pixel `start` to the pixel `tip`."""
    heading = bearing(start, tip)
    size = line_width(camera) * 2.4
    for ink, reach in ((INK, size + 2), (colour, size)):
        polygon(surface, ink, [towards(tip, heading + turn, reach) for turn in (0, 130, 230)])


def arc_point(start: Point, end: Point, fraction: float) -> Point:
    """The point `fraction` of the way along a leap or a lob. The arc bows upward, and also sideways if it is steep."""
    x, y = between(start, end, fraction)
    length = math.dist(start, end)
    lift = 4 * fraction * (1 - fraction) * length * 0.24
    steepness = abs(end[1] - start[1]) / length if length else 0
    sideways = lift * 0.6 * steepness**4
    falls_to_the_right = (end[0] - start[0]) * (end[1] - start[1]) > 0
    return x + sideways if falls_to_the_right else x - sideways, y - lift


def draw_leap(surface: pygame.Surface, camera: Camera, start: Hex, end: Hex, colour: Colour = POWER) -> Point:
    """Draws a dashed arc over its shadow. Returns the pixel at its top, where a label can go."""
    start_pixel = camera.centre(start)
    end_pixel = camera.centre(end)
    length = math.dist(start_pixel, end_pixel)
    if not length:
        return start_pixel
    count = max(2, round(length / max(8, camera.scale / 3)))
    for step in range(1, count):
        puff(surface, INK, between(start_pixel, end_pixel, step / count), line_width(camera) * 1.3, 0.5)
    first = min(0.3, camera.scale * 0.4 / length)
    points = [arc_point(start_pixel, end_pixel, first + (1 - first) * step / 24) for step in range(25)]
    edged_stroke(surface, colour, points, line_width(camera), camera.scale / 5 + 2)
    draw_arrowhead(surface, camera, points[-2], end_pixel, colour)
    return arc_point(start_pixel, end_pixel, 0.5)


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
    """Draws a line of sight or fire. It is crossed out at `blocked_at`, or else runs on dotted for `beyond` hexes."""
    start_pixel = camera.centre(start)
    end_pixel = camera.centre(end)
    if start_pixel == end_pixel:
        return
    heading = bearing(start_pixel, end_pixel)
    width = line_width(camera)
    dash = camera.scale / 8 + 2
    muzzle = towards(start_pixel, heading, camera.scale * 0.45)
    if blocked_at is not None:
        block = camera.centre(blocked_at)
        stop = towards(start_pixel, heading, math.dist(start_pixel, block))
        edged_stroke(surface, MUTED, [stop, end_pixel], width - 1, dash)
        edged_stroke(surface, TEXT, [muzzle, stop], width - 1)
        draw_hex(surface, camera, blocked_at, DANGER, 0.3)
        draw_cross(surface, camera, block)
        return
    if beyond:
        stroke(surface, colour, [end_pixel, towards(end_pixel, heading, beyond * camera.scale)], width - 1, dash)
    tip = towards(end_pixel, heading, -min(camera.scale * 0.5, math.dist(muzzle, end_pixel) / 2))
    edged_stroke(surface, colour, [muzzle, tip], width, dash * 2 if dashed else 0)
    if not dashed:
        stroke(surface, mix(colour, WHITE, 0.75), [muzzle, tip], width / 3)
    draw_arrowhead(surface, camera, start_pixel, tip, colour)


def draw_cross(surface: pygame.Surface, camera: Camera, centre: Point, colour: Colour = DANGER) -> None:
    """Draws a cross at a pixel, to show that something is blocked or refused."""
    reach = max(5, camera.scale * 0.26)
    for ink, width in ((INK, line_width(camera) + 3), (colour, line_width(camera) + 1)):
        for turn in (45, 135):
            stroke(surface, ink, [towards(centre, turn, reach), towards(centre, turn, -reach)], width)


def draw_reticle(surface: pygame.Surface, camera: Camera, at: Hex, radius: int = 0, colour: Colour = DANGER) -> None:
    """Draws four corner brackets round a target of that `radius` in hexes."""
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
    target: pygame.Rect | None = None,
    is_optional: bool = False,
) -> pygame.Rect:
    """Draws a pill with its `anchor` at a pixel, kept `within` a box, and returns the box that it covers.

    It moves to clear the boxes in `avoid`, and its own box is added to that list. However crowded the map is, it
    never covers `target`, the thing that it labels. One that `is_optional` is left out unless it fits next to that.
    """
    picture = pill(label, size, colour)
    box = picture.get_rect(**{anchor: (round(at[0]), round(at[1]))})
    shifts = (0,) if is_optional else (0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5)
    places = [box.move(0, rows * (box.height + 1)) for rows in shifts]
    if target:
        places += [box.move_to(top=target.bottom), box.move_to(bottom=target.top)]
    if within:
        places = [place.clamp(within) for place in places]
    if target:
        places = [place for place in places if not place.colliderect(target)] or places
    free = next((place for place in places if place.collidelist(avoid or []) < 0), None)
    if free is None and is_optional:
        return pygame.Rect(box.center, (0, 0))
    box = free or places[0]
    if avoid is not None:
        avoid.append(box)
    surface.blit(picture, box)
    return box


@cached_pictures(1)
def pill(label: str, size: int, colour: Colour) -> pygame.Surface:
    """The picture that `draw_pill` draws."""
    line = text.render(text.shorten(label, size, LONGEST_LABEL * size, bold=True), size, colour, bold=True)
    height = round(size * 1.65)
    large = pygame.Surface((3 * (line.width + height * 4 // 5), 3 * height), pygame.SRCALPHA)
    pygame.draw.rect(large, (*PANEL, 235), large.get_rect(), border_radius=large.height)
    pygame.draw.rect(large, mix(PANEL, colour, 0.8), large.get_rect(), max(3, size // 4), border_radius=large.height)
    picture = pygame.transform.smoothscale(large, (large.width // 3, height))
    picture.blit(line, line.get_rect(center=picture.get_rect().center))
    return picture


@cached_pictures(1.5)
def outlined_text(label: str, size: int, colour: Colour) -> pygame.Surface:
    """A picture of bold text with a dark edge, which can be read on any ground."""
    label = text.shorten(label, size, LONGEST_LABEL * size, bold=True)
    edge = max(1, round(size / 11))
    line = text.render(label, size, colour, bold=True)
    picture = pygame.Surface((line.width + 2 * edge, line.height + 2 * edge), pygame.SRCALPHA)
    dark = text.render(label, size, INK, bold=True)
    for turn in range(0, 360, 30):
        x, y = towards((edge, edge), turn, edge)
        picture.blit(dark, (round(x), round(y)))
    picture.blit(line, (edge, edge))
    return picture


def draw_ping(surface: pygame.Surface, camera: Camera, at: Hex, age: float, colour: Colour = POWER) -> None:
    """Draws the rings that spread from a hex, as they are `age` seconds after a ping. They last PING_SECONDS."""
    if not 0 <= age < PING_SECONDS:
        return
    draw_hex(surface, camera, at, colour, 0.3)
    for delay in (0, 0.2, 0.4):
        progress = (age / PING_SECONDS - delay) / 0.6
        if 0 < progress < 1:
            radius = max(30, camera.scale) * (0.5 + 1.9 * math.sqrt(progress))
            disc(surface, colour, camera.centre(at), radius, 2 * line_width(camera) * (1 - progress))


def draw_hex_numbers(surface: pygame.Surface, camera: Camera, colour: Colour = TEXT) -> None:
    """Writes COL,ROW in each hex, or in every second, fifth or tenth where they would not fit."""
    every = next((step for step in (1, 2, 5, 10, 20, 50) if step * camera.scale >= HEX_NUMBER_WIDTH), 100)
    size = max(10, round(camera.scale / 5))
    columns, rows = (cells[-cells.start % every :: every] for cells in camera.visible_cells())
    left, top = camera.origin
    scale = camera.scale
    grid = camera.grid
    lift = camera.scale * 0.3 if every == 1 else 0
    column_pictures = [_hex_number_picture(f"{column},", size, colour) for column in columns]
    stamps = []
    for row in rows:
        row_picture = _hex_number_picture(str(row), size, colour)
        for column, column_picture in zip(columns, column_pictures, strict=True):
            x, y = grid.centre(grid.hex_at(column, row))
            x = left + x * scale + (column_picture.width - row_picture.width) // 2
            y = top + y * scale - lift - row_picture.height // 2
            stamps += [(column_picture, (x - column_picture.width + 1, y)), (row_picture, (x - 1, y))]
    surface.fblits(stamps)


@cached_pictures(0.5)
def _hex_number_picture(label: str, size: int, colour: Colour) -> pygame.Surface:
    """Half of a hex's COL,ROW number, as slightly translucent text."""
    picture = outlined_text(label, size, colour).copy()
    picture.fill((255, 255, 255, 190), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached_pictures(0.2)
def _pip_picture(label: str, size: int, colour: Colour) -> pygame.Surface:
    shape = f'<circle r="45" fill="{art.css(colour)}" stroke="{art.css(INK)}" stroke-width="9"/>'
    picture = art.rasterise(shape, round(size * 1.6), 100)
    font_size = size - 1 if len(label) > 1 else size
    text.draw(picture, label, picture.get_rect().center, font_size, INK, bold=True, anchor="center")
    return picture


@cached_pictures(1)
def _highlight_picture(corners: tuple[Point, ...], scale: int, colour: Colour, fill: float) -> pygame.Surface:
    """A hexagon with a solid outline, filled to the opacity `fill`."""
    points = " ".join(f"{x * scale * 0.97:.2f},{y * scale * 0.97:.2f}" for x, y in corners)
    paint = f'fill="{art.css(colour)}" fill-opacity="{fill}" stroke="{art.css(colour)}"'
    size = 2 * math.ceil(scale * 0.62) + 2
    shape = f'<polygon points="{points}" {paint} stroke-width="{max(1.5, scale / 22)}" stroke-linejoin="round"/>'
    return art.rasterise(shape, size, size)
