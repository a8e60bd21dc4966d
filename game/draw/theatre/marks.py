"""Draws what lies on a country's map: places, the ground that hives have taken, routes, the party and flags."""

import math
from collections.abc import Iterable, Iterator, Sequence, Set
from random import Random
from typing import NamedTuple

import pygame

from game.base.grid import Grid, Point
from game.base.hexes import Hex, neighbours
from game.draw import art, strokes
from game.draw import text as lettering
from game.draw.camera import Camera
from game.draw.faces import face_picture
from game.draw.ground.pen import Pen, polar
from game.draw.palette import ALIEN, COMMANDO, DANGER, INK, TEXT, Colour, mix
from game.draw.picture_cache import cached_pictures
from game.draw.theatre.country import smoothed
from game.model.appearance import Appearance

LABEL_SIZE = 11
BLIGHT: Colour = (74, 22, 88)
_BLIGHT_SCALE = 96
"""The pixels per hex at which blight is drawn, before it is resized."""
_BLIGHT_SPAN = 2
"""The width of a picture of blight, in hexes. It overlaps its neighbours."""
_BLIGHT_VARIANTS = 7
_PLACE_WIDTHS = {"ship": 1.9, "hive": 1.35, "primary": 1.3, "secondary": 0.9}
"""In hexes. Any other place is one hex wide."""


class Place(NamedTuple):
    """Something with a name on the map. `art` names a picture in assets/art/places."""

    at: Hex
    art: str
    label: str
    colour: Colour = COMMANDO
    """The colour of its picture's trim."""
    label_colour: Colour = TEXT
    tip: str = ""


class Flag(NamedTuple):
    """A call for attention over a hex: a key or a number in a disc, and a few words beside it."""

    at: Hex
    key: str
    words: str
    colour: Colour
    chosen: bool = False


def place_picture(name: str, size: int, colour: Colour = COMMANDO) -> pygame.Surface:
    """The picture of a kind of place, `size` pixels square."""
    return art.picture("places", name, "pin", size, colour)


def draw_places(surface: pygame.Surface, camera: Camera, places: Sequence[Place]) -> None:
    """Draws places from north to south, and then their names, so that no picture hides a name."""
    for place in sorted(places, key=lambda place: camera.centre(place.at)[1]):
        size = round(max(camera.scale, 28 * camera.ui_scale) * _PLACE_WIDTHS.get(place.art, 1))
        x, y = camera.centre(place.at)
        strokes.stamp(surface, place_picture(place.art, size, place.colour), (x, y - size * 0.14))
    for place in places:
        if place.label:
            x, y = camera.centre(place.at)
            label = _label_picture(place.label, round(LABEL_SIZE * camera.ui_scale), place.label_colour)
            drop = max(camera.scale, 28 * camera.ui_scale) * _PLACE_WIDTHS.get(place.art, 1) * 0.22
            surface.blit(label, label.get_rect(midtop=(x, y + drop)))


def draw_blight(surface: pygame.Surface, camera: Camera, hexes: Iterable[Hex]) -> None:
    """Covers the ground that the hives have taken, and outlines it."""
    taken = set(hexes)
    size = round(camera.scale * _BLIGHT_SPAN)
    for at in sorted(taken):
        if camera.shows(at, 1):
            strokes.stamp(surface, _blight_picture((at.q * 3 + at.r * 5) % _BLIGHT_VARIANTS, size), camera.centre(at))
    for edge in _border_of(camera, taken):
        strokes.stroke(surface, mix(BLIGHT, ALIEN, 0.7), edge, 1.5 * camera.ui_scale)


def draw_threatened(surface: pygame.Surface, camera: Camera, hexes: Set[Hex]) -> None:
    """Tints the ground that the hives are about to take, and outlines it in dashes."""
    size = round(camera.scale * _BLIGHT_SPAN)
    for at in hexes:
        strokes.stamp(surface, _blight_picture(0, size), camera.centre(at), opacity=0.45)
    for edge in _border_of(camera, hexes):
        strokes.stroke(surface, DANGER, edge, 2 * camera.ui_scale, dash=5 * camera.ui_scale)


def _border_of(camera: Camera, hexes: Set[Hex]) -> Iterator[list[Point]]:
    """The two ends, in pixels, of each side that lies between one of some hexes and any other."""
    for at in hexes:
        corners = camera.corners(at)
        for side, beside in enumerate(neighbours(at)):
            if beside not in hexes:
                yield [corners[side], corners[(side + 1) % 6]]


def draw_route(surface: pygame.Surface, camera: Camera, points: Sequence[Point], colour: Colour) -> None:
    """Draws a dotted curve through points of the plane."""
    dot = 2.2 * camera.ui_scale
    curve = [pygame.Vector2(camera.to_screen(point)) for point in smoothed(list(points))]
    since_dot = 0.0
    here = curve.pop()  # Dots are spaced from the far end, so that they hold still while the party walks.
    while curve:
        step = min(dot, here.distance_to(curve[-1]))
        here = here.move_towards(curve[-1], step)
        since_dot += step
        if step < dot:
            curve.pop()
        if since_dot >= 4 * dot:
            since_dot = 0
            strokes.disc(surface, INK, (here.x, here.y), dot * 1.6)
            strokes.disc(surface, colour, (here.x, here.y), dot)


def draw_hex_outline(surface: pygame.Surface, camera: Camera, at: Hex, colour: Colour, width: float = 2) -> None:
    """Outlines a hex with a line `width` logical pixels wide."""
    corners = camera.corners(at)
    strokes.stroke(surface, colour, [*corners, corners[0]], width * camera.ui_scale)


def draw_party(
    surface: pygame.Surface, camera: Camera, point: Point, faces: Sequence[Appearance], above_flag: bool = False
) -> None:
    """Draws a row of faces on a marker that points at a point of the plane, from above any flag that is there."""
    x, y = camera.to_screen(point)
    unit = camera.ui_scale
    y -= (
        _ring_radius(camera) + 15 * unit if above_flag else camera.scale * 0.3
    )  # It stands clear of a place in its hex.
    size = round(22 * unit)
    plate = pygame.Rect(0, 0, size * max(1, len(faces)) + 4 * unit, size + 4 * unit)
    plate.midbottom = round(x), round(y - 10 * unit)
    strokes.polygon(surface, INK, [(x - 8 * unit, plate.bottom), (x + 8 * unit, plate.bottom), (x, y)])
    pygame.draw.rect(surface, INK, plate.inflate(3 * unit, 3 * unit), border_radius=round(7 * unit))
    tip = [(x - 6 * unit, plate.bottom - 1), (x + 6 * unit, plate.bottom - 1), (x, y - 3 * unit)]
    strokes.polygon(surface, COMMANDO, tip)
    pygame.draw.rect(surface, COMMANDO, plate, border_radius=round(6 * unit))
    for index, face in enumerate(faces):
        surface.blit(face_picture(face, size, None, False), (plate.x + 2 * unit + index * size, plate.y + 2 * unit))


def draw_flag_ring(surface: pygame.Surface, camera: Camera, flag: Flag) -> None:
    """Rings a flag's hex."""
    unit = camera.ui_scale
    centre = camera.centre(flag.at)
    radius = _ring_radius(camera)
    strokes.disc(surface, INK, centre, radius + unit, (5.5 if flag.chosen else 4) * unit)
    strokes.disc(surface, flag.colour, centre, radius, (3.5 if flag.chosen else 2) * unit)


def draw_flag(surface: pygame.Surface, camera: Camera, flag: Flag) -> None:
    """Writes a flag's key and words at the top of its ring."""
    unit = camera.ui_scale
    x, y = camera.centre(flag.at)
    radius = _ring_radius(camera)
    size = round(12 * unit)
    key_width = 18 * unit if flag.key else 0
    plate = pygame.Rect(0, 0, key_width + lettering.width(flag.words, size, True) + 16 * unit, 21 * unit)
    plate.midbottom = round(x), round(y - radius + 4 * unit)
    plate.clamp_ip(camera.viewport)
    fill = flag.colour if flag.chosen else INK
    ink = INK if flag.chosen else flag.colour
    pygame.draw.rect(surface, fill, plate, border_radius=plate.h // 2)
    pygame.draw.rect(surface, ink, plate, max(1, round(unit)), plate.h // 2)
    lettering.draw(surface, flag.words, (plate.right - 8 * unit, plate.centery), size, ink, True, "midright")
    if flag.key:
        key_centre = plate.x + plate.h / 2, plate.centery
        strokes.disc(surface, ink, key_centre, 8 * unit)
        lettering.draw(surface, flag.key, key_centre, size, fill, True, "center")


def _ring_radius(camera: Camera) -> float:
    return max(camera.scale * 0.68, 18 * camera.ui_scale)


@cached_pictures(1)
def _label_picture(text: str, size: int, colour: Colour) -> pygame.Surface:
    """A name on a dark plate."""
    text = lettering.shorten(text, size, size * 14, True)
    picture = pygame.Surface((lettering.width(text, size, True) + size * 0.8, size * 1.4), pygame.SRCALPHA)
    pygame.draw.rect(picture, (*INK, 185), picture.get_rect(), border_radius=size // 3)
    lettering.draw(picture, text, picture.get_rect().center, size, colour, True, "center")
    return picture


@cached_pictures(2)
def _blight_picture(variant: int, size: int) -> pygame.Surface:
    """One hex of ground under a hive's growth: a stain, with veins and pods."""
    side = _BLIGHT_SCALE * _BLIGHT_SPAN
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    picture.fill((*BLIGHT, 0))
    pen = Pen(picture, (side / 2, side / 2), _BLIGHT_SCALE, Random(variant))
    outline = [pen.pixel(corner) for corner in Grid(1, 1).corners]
    pygame.draw.polygon(picture, (*BLIGHT, 150), outline)
    picture = pygame.transform.box_blur(picture, 12)
    pen = Pen(picture, pen.origin, pen.scale, pen.random)
    root = polar(pen.random_angle(), 0.15)
    for vein in range(5):
        angle = vein * math.tau / 5 + variant
        here = root
        for width in (0.04, 0.032, 0.024, 0.014):
            angle += pen.uniform(-0.7, 0.7)
            there = polar(angle, 0.12, here)
            pen.line([here, there], width, mix(BLIGHT, ALIEN, 0.42))
            here = there
    for point in pen.scatter_in_disc(3, 0.36):
        pen.ball(point, pen.uniform(0.03, 0.06), mix(BLIGHT, ALIEN, 0.55))
    return pygame.transform.smoothscale(picture, (size, size))
