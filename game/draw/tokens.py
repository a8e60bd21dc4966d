"""Draws units and items as counters.

A unit's token is a *plate*, whose shape and colour tell its side, with a figure on it, a health bar and badges.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

from game.base.grid import Grid, Point
from game.base.hexes import ORIGIN, disc
from game.draw import art, faces, text
from game.draw.camera import Camera
from game.draw.overlays import label_size, outlined_text
from game.draw.own_tokens import round_picture
from game.draw.palette import CIVILIAN, DANGER, HEALTH, INK, MUTED, POWER, SIDES, TEXT, WHITE, Colour, mix
from game.draw.picture_cache import cached_pictures
from game.draw.regions import outlines
from game.draw.seats import RIDER_WIDTH, vehicle_length
from game.draw.strokes import stamp, towards
from game.model.appearance import Appearance
from game.model.definitions import Kind

FACING_STEP = 10
"""Degrees between the angles at which a figure is drawn."""
MIN_TOKEN_SCALE = 12
"""Pixels per hex below which a token stops shrinking, so that it can still be found."""
MIN_FIGURE_SCALE = 16
"""Pixels per hex below which a figure could not be made out, and a fighter is drawn as its side's mark."""
MIN_BADGE_SCALE = 18
"""Pixels per hex from which bars and badges are drawn."""
MIN_CAPTION_SCALE = 27
"""Pixels per hex from which captions are written."""
HURRIED_PIXELS = 15_000
"""Roughly how many pixels of tokens a hurried frame paints afresh."""
MOST_SCALE_RECORDS = 4000
"""The most entries that `_last_scales` keeps for a camera."""
PICTURE_WIDTH = 0.8
"""Hex widths across a user's picture on a unit of one hex, which leaves the rim of its plate in view."""
MOST_BADGES = 4
_FALLBACK_ART: dict[str, str] = {Kind.VEHICLE: "jeep"}
"""The picture to fall back on, for each kind that has none of its own name."""
_TURNED_VEHICLE_SPAN = 1.1
"""How many times its length a vehicle's picture may span once it is turned."""
NUMBER_BEARING = 235
"""Where on a token's rim its number or its emblem goes, clear of the bar and the badges."""
HARMFUL_BADGES = frozenset(
    {
        "stunned",
        "unconscious",
        "inert",
        "down",
        "dead",
        "blind",
        "fleeing",
        "held",
        "madmac_down",
        "powerless",
        "maimed",
        "bleeding",
        "shock",
    }
)
POWER_BADGES = frozenset({"ultraspeed", "emmer_net", "damping", "autopilot", "recharging"})


def _regular_polygon(reach: float, corners: int) -> str:
    """SVG path data for a regular polygon with a corner at the top."""
    return _svg_path(towards((0, 0), 360 * corner / corners, reach) for corner in range(corners))


def _svg_path(points: Iterable[Point]) -> str:
    """SVG path data for the polygon with these corners."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


SIDE_SHAPES = (
    _regular_polygon(45, 48),
    _regular_polygon(53, 6),
    "M-41 -41H41V41H-41Z",
    "M-46 -38H46Q46 24 0 54Q-46 24 -46 -38Z",
)
"""Each side's plate, in hundredths of a hex: a disc, a hexagon, a square and a shield."""
CIVILIAN_SHAPE = _regular_polygon(50, 4)
SIDE_MARKS = (
    SIDE_SHAPES[0],
    _regular_polygon(58, 6) + _regular_polygon(26, 6),
    SIDE_SHAPES[2] + "M-41 -7H41V7H-41Z",
    "M-54 -44H54L0 56Z",
)
"""Each side's mark, which needs no colour at a few pixels: a disc, a hollow hexagon, a barred square and a wedge."""


class Token(NamedTuple):
    """Everything that decides how a unit looks."""

    art: str
    """A built-in picture's name, or the path of a picture that faces up."""
    kind: str = "cc"
    """The picture to fall back on: cc, human, alien or vehicle."""
    radius: int = 0
    side: int | None = 0
    """The side's index in the scenario's list; None if the unit has no side."""
    civilian: bool = False
    facing: float = 0
    """Degrees clockwise from up."""
    health: float | None = None
    """The fraction of its IP that is left; None for no bar."""
    badges: tuple[str, ...] = ()
    """Names of status icons or of items carried, the most important first."""
    selected: bool = False
    ghost: bool = False
    """True to draw it faded: for a last sighting, a hidden unit, or a place in a plan."""
    down: bool = False
    dead: bool = False
    caption: str = ""
    """A few words to write under it."""
    number: int = 0
    """What tells it from others of its type; 0 for nothing."""
    appearance: Appearance | None = None
    """A commando's face, colour and emblem."""
    riding: bool = False
    """True to draw only its figure, and that a little smaller, as it sits on a vehicle."""


_last_scales: WeakKeyDictionary[Camera, dict[Token, tuple[int, int]]] = WeakKeyDictionary()
"""For each picture key, the scale at which it was last painted, and that at which it was last shown.

Each camera has its own, so that one side's or window's zoom leaves no trace in another's picture.
"""


def side_colour(side: int | None) -> Colour:
    """The colour of the side with that index in the scenario's list; with None, that of civilians."""
    return CIVILIAN if side is None else SIDES[side % len(SIDES)]


def token_pixel_radius(radius: int, scale: float) -> float:
    """The distance in pixels from a token's centre to its rim, for a unit of that `radius` in hexes."""
    return max(scale, MIN_TOKEN_SCALE) * (0.55 + radius * 0.93)


def draw_token(surface: pygame.Surface, camera: Camera, centre: Point, token: Token, opacity: float = 1) -> None:
    """Draws one token, with its bar and badges, centred on a pixel."""
    draw_tokens(surface, camera, [(centre, token, opacity)])


def draw_tokens(
    surface: pygame.Surface, camera: Camera, placed: Iterable[tuple[Point, Token, float]], hurried: bool = False
) -> None:
    """Draws (pixel, token, opacity) in order, and then their bars and badges, so that no neighbour hides those.

    When `hurried`, only a few tokens are painted afresh for a new zoom, and the rest are stretched from the zoom
    before. None is painted in the zoom's first frame, which is busy stretching the ground and fog.
    """
    scale = max(MIN_TOKEN_SCALE, round(camera.scale))
    flat_top = camera.grid.flat_top
    near = camera.viewport.inflate(7 * scale, 7 * scale)
    shown = [entry for entry in placed if near.collidepoint(entry[0])]
    allowance = HURRIED_PIXELS if hurried else math.inf
    last_scales = _last_scales.setdefault(camera, {})
    if len(last_scales) > MOST_SCALE_RECORDS:
        last_scales.clear()
    for centre, token, opacity in shown:
        key = _picture_key(token)
        painted_scale, shown_scale = last_scales.get(key, (scale, scale))
        if hurried and painted_scale != scale and (allowance <= 0 or shown_scale != scale):
            picture = pygame.transform.scale_by(_cached_picture(key, painted_scale, flat_top), scale / painted_scale)
            last_scales[key] = (painted_scale, scale)
        else:
            picture = _cached_picture(key, scale, flat_top)
            last_scales[key] = (scale, scale)
            if painted_scale != scale:
                allowance -= (picture.width + 50) ** 2
        stamp(surface, picture, centre, opacity)
    if scale >= MIN_BADGE_SCALE:
        font_size = label_size(camera)
        for centre, token, opacity in shown:
            x, y = centre
            for picture, (dx, dy) in _bar_caption_and_badges(token, scale, font_size):
                stamp(surface, picture, (x + dx, y + dy), opacity)


def token_picture(token: Token, scale: int, flat_top: bool = False) -> pygame.Surface:
    """A token's plate and figure at `scale` pixels per hex, centred in a surface that is shared."""
    return _cached_picture(_picture_key(token), scale, flat_top)


@cached_pictures(1)
def portrait(token: Token, size: int) -> pygame.Surface:
    """A picture `size` pixels square, for cards and lists: a commando's face, or any other unit on its side's plate."""
    if token.appearance:
        return faces.face_picture(token.appearance, size, side_colour(token.side), token.down or token.dead)
    face = token._replace(radius=0, facing=0, selected=False, riding=False)
    if token.kind == Kind.VEHICLE:
        turned = _figure_picture(face._replace(facing=45), size)
        return pygame.transform.smoothscale(turned.subsurface(turned.get_rect().scale_by(0.64)), (size, size))
    return pygame.transform.smoothscale(_compose(face, math.ceil(size * 1.5), False, span=1.14), (size, size))


@cached_pictures(0.2)
def side_mark(side: int | None, size: int) -> pygame.Surface:
    """A picture of a side's mark in its colour, `size` pixels square, for legends, logs and the minimap."""
    shape = f'<path d="{CIVILIAN_SHAPE if side is None else SIDE_MARKS[side % len(SIDE_MARKS)]}"'
    backing = f'{shape} fill="{art.css(INK)}" stroke="{art.css(INK)}" stroke-width="16" stroke-linejoin="round"/>'
    return art.rasterise(f'{backing}{shape} fill="{art.css(side_colour(side))}" fill-rule="evenodd"/>', size, 130)


def item_picture(name: str, size: int) -> pygame.Surface:
    """An item's picture, `size` pixels square. `name` is that of a built-in picture, or a file's path."""
    return art.picture("items", name, "item", size, TEXT)


def draw_item(surface: pygame.Surface, camera: Camera, centre: Point, name: str, opacity: float = 1) -> None:
    """Draws an item that lies on the ground, centred on a pixel."""
    stamp(surface, _item_with_shadow(name, max(8, round(camera.scale * 0.74))), centre, opacity)


@cached_pictures(0.5)
def badge(name: str, size: int) -> pygame.Surface:
    """A picture of a status icon or an item on a disc: dark on red for harm, or else light on dark."""
    colour = POWER if name in POWER_BADGES else TEXT
    background = INK
    if name in HARMFUL_BADGES:
        colour = INK
        background = mix(DANGER, WHITE, 0.25)
    picture = art.rasterise(
        f'<circle r="46" fill="{art.css(background)}" stroke="{art.css(colour)}" stroke-width="6"/>', size, 100
    )
    icon_size = size - 2 * round(size * 0.16)
    mark = item_picture(name, icon_size + 2) if name in art.shipped("items") else art.icon(name, icon_size, colour)
    stamp(picture, mark, picture.get_rect().center)
    return picture


def health_bar(length: int, scale: float, health: float) -> pygame.Surface:
    """A picture of a bar `length` pixels long, filled to the fraction `health`. Anything above 0 shows."""
    return _bar_picture(length, max(3, round(scale / 11)), min(length, math.ceil(length * health)))


@lru_cache(maxsize=512)
def _bar_caption_and_badges(token: Token, scale: int, font_size: int) -> list[tuple[pygame.Surface, Point]]:
    """Each picture that goes over a token, with its offset from the token's centre."""
    pictures: list[tuple[pygame.Surface, Point]] = []
    radius = token_pixel_radius(token.radius, scale)
    if token.health is not None and not (token.dead or token.down):
        length = round(scale * (0.6 + 0.3 * token.radius))
        bar = health_bar(length, scale, token.health)
        pictures.append((bar, (0, bar.height / 2 - _bar_top(token.radius) * scale)))
    is_dying = token.down and token.kind != "cc"  # Its caption says how long it has, which matters from afar too.
    if token.caption and (scale >= MIN_CAPTION_SCALE or is_dying):
        size = max(11, round(font_size * 0.85))
        colour = mix(MUTED, TEXT, 0.5) if token.ghost else TEXT
        caption = outlined_text(text.shorten(token.caption, size, 7 * size, bold=True), size, colour)
        pictures.append((caption, (0, radius + size * 0.45)))
    if token.number and not token.dead:
        digits = outlined_text(str(token.number), font_size, WHITE)
        pictures.append((digits, towards((0, 0), NUMBER_BEARING, radius * 0.9)))
    if token.badges:
        size = max(12, round(font_size * 1.15))
        degrees_apart = math.degrees(size * 0.92 / radius)
        for number, name in enumerate(token.badges[:MOST_BADGES]):
            pictures.append((badge(name, size), towards((0, 0), 58 + number * degrees_apart, radius)))
    return pictures


def _bar_top(radius: int) -> float:
    """How many hex widths above a token's centre its bar is. It lies on the token's plate, clear of any neighbour."""
    return 0.42 + radius * 0.7


@cached_pictures(0.5)
def _bar_picture(length: int, height: int, filled: int) -> pygame.Surface:
    """A bar with `filled` of its pixels coloured: green above half, amber above a quarter, or else red."""
    bar = pygame.Surface((length + 2, height + 2), pygame.SRCALPHA)
    pygame.draw.rect(bar, INK, bar.get_rect(), border_radius=height // 2)
    if filled > length / 2:
        colour = HEALTH
    elif filled > length / 4:
        colour = POWER
    else:
        colour = DANGER
    if filled > 0:
        pygame.draw.rect(bar, colour, (1, 1, filled, height), border_radius=height // 3)
    return bar


def _picture_key(token: Token) -> Token:
    """A token with its facing rounded, and without its bar, badges and caption, which are not part of its picture."""
    facing = round(token.facing / FACING_STEP) * FACING_STEP % 360
    # Unpacking is quicker than _replace.
    art_name, kind, radius, side, civilian, _, _, _, selected, ghost, down, dead, _, _, look, riding = token
    return Token(
        art_name, kind, radius, side, civilian, facing, None, (), selected, ghost, down, dead, "", 0, look, riding
    )


@cached_pictures(8)
def _cached_picture(key: Token, scale: int, flat_top: bool) -> pygame.Surface:
    span = 2 * key.radius + (1.5 if key.selected else 1.3)
    if key.kind == Kind.VEHICLE:
        return _compose(key, scale, flat_top, max(span, vehicle_length(key.radius) * _TURNED_VEHICLE_SPAN))
    if key.riding and not key.selected:
        return _figure_picture(key, scale)
    if scale < MIN_FIGURE_SCALE and not (key.civilian or key.dead):
        return _compose_mark(key, scale, flat_top, span)
    return _compose(key, scale, flat_top, span)


def _compose_mark(token: Token, scale: int, flat_top: bool, span: float) -> pygame.Surface:
    """A token seen from afar: its side's mark, on a plate if it is big, selected or faded."""
    size = 2 * math.ceil(span * scale / 2)
    faded = token.ghost or token.down
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    if token.radius or token.selected or faded:
        picture.blit(_plate_picture(token.side, False, token.radius, faded, token.selected, scale, flat_top, size))
    mark_size = 2 * round(scale * (0.65 + 0.3 * token.radius))
    stamp(picture, side_mark(token.side, mark_size), (size / 2, size / 2), 0.45 if faded else 1)
    return picture


def _compose(token: Token, scale: int, flat_top: bool, span: float) -> pygame.Surface:
    """A token's plate and figure, centred in a square `span` hex widths across. A dead unit has no plate."""
    size = 2 * math.ceil(span * scale / 2)
    middle = (size / 2, size / 2)
    figure = _figure_picture(token, scale)
    if token.dead:
        picture = pygame.Surface((size, size), pygame.SRCALPHA)
        figure = pygame.transform.grayscale(figure)
        figure.fill((205, 190, 190, 200), special_flags=pygame.BLEND_RGBA_MULT)
        if token.kind == Kind.VEHICLE:
            figure.fill((150, 135, 125, 255), special_flags=pygame.BLEND_RGBA_MULT)
        stamp(picture, figure, middle)
        stamp(picture, art.icon("dead", round(scale * (0.4 + 0.15 * token.radius)), MUTED), middle)
        return picture
    faded = token.ghost or token.down
    opacity = 0.65 if faded else 1
    plate = _plate_picture(token.side, token.civilian, token.radius, faded, token.selected, scale, flat_top, size)
    picture = plate.copy()
    stamp(picture, pygame.transform.grayscale(figure) if token.down else figure, middle, opacity)
    if token.radius:
        corner = towards(middle, 300 if flat_top else 330, scale * (token.radius + 0.12))
        stamp(picture, side_mark(token.side, round(scale * 0.42)), corner, opacity)
    elif token.side and not token.civilian and scale < MIN_CAPTION_SCALE:
        # So small a plate could be taken for the first side's disc.
        stamp(picture, side_mark(token.side, round(scale * 0.46)), towards(middle, 300, scale * 0.46), opacity)
    if token.appearance and not token.appearance.picture and scale >= MIN_BADGE_SCALE:
        emblem = faces.emblem_picture(token.appearance, round(scale * 0.52))
        stamp(picture, emblem, towards(middle, NUMBER_BEARING, scale * 0.44), opacity)
    return picture


def _figure_picture(token: Token, scale: int) -> pygame.Surface:
    """The unit's own picture, in its side's colour and turned to its facing. A user's picture stays upright."""
    if token.appearance and token.appearance.picture:
        return round_picture(token.appearance.picture, round((PICTURE_WIDTH + 1.55 * token.radius) * scale))
    width = 2 * token.radius + (0.92 if token.civilian else 1.1)
    shrink = 0.93 if token.radius else 1
    if token.dead:
        shrink *= 0.85
    width *= shrink
    if token.kind == Kind.VEHICLE:
        width = vehicle_length(token.radius)
    elif token.riding:
        width = RIDER_WIDTH
    oversampling = 2 if width * scale < 200 else 1  # Turning a picture of twice the size keeps a small one sharp.
    upright = art.picture(
        "units",
        token.art,
        _FALLBACK_ART.get(token.kind, token.kind),
        round(width * scale * oversampling),
        side_colour(token.side),
    )
    if token.appearance:
        upright = faces.with_helmet(upright, token.appearance)
    return pygame.transform.rotozoom(upright, -token.facing, 1 / oversampling)


def _side_outline(side: int | None, civilian: bool) -> str:
    """SVG path data for the plate of a unit that takes up one hex."""
    return CIVILIAN_SHAPE if civilian or side is None else SIDE_SHAPES[side % len(SIDE_SHAPES)]


def _footprint_outline(radius: int, flat_top: bool) -> str:
    """SVG path data for the plate of a big unit, just inside the outline of its hexes."""
    grid = Grid(1, 1, flat_top)
    border = outlines(grid, frozenset(disc(ORIGIN, radius)))[0] - grid.centre(ORIGIN)
    return _svg_path((border[:-1] * (100 - 4 / radius)).tolist())


@cached_pictures(1.5)
def _plate_picture(
    side: int | None, civilian: bool, radius: int, faded: bool, selected: bool, scale: int, flat_top: bool, size: int
) -> pygame.Surface:
    """A plate in a square `size` pixels wide. It is dashed if `faded`, and has a white halo if `selected`."""
    colour = side_colour(side)
    outline = _footprint_outline(radius, flat_top) if radius else _side_outline(side, civilian)
    line = max(5.5, 130 / scale)
    shape = f'<path d="{outline}" stroke-linejoin="round"'
    layers = []
    if selected:
        halo = f'{shape} fill="none" transform="scale({1 + 0.25 / (1 + 1.9 * radius)})"'
        layers += [
            f'{halo} stroke="{art.css(INK)}" stroke-opacity=".7" stroke-width="{line + 4}"/>',
            f'{halo} stroke="{art.css(WHITE)}" stroke-width="{line - 0.5}"/>',
        ]
    if not (faded and radius):
        layers.append(f'{shape} fill="none" stroke="{art.css(INK)}" stroke-opacity=".75" stroke-width="{line + 6}"/>')
    if radius:
        fill_opacity = 0.5
    elif faded:
        fill_opacity = 0.7
    else:
        fill_opacity = 0.92
    fill = f'fill="{art.css(mix(INK, colour, 0.2))}" fill-opacity="{fill_opacity}"'
    dashes = 'stroke-dasharray="13 9"' if faded else ""
    layers.append(f'{shape} {fill} stroke="{art.css(colour)}" stroke-width="{line}" {dashes}/>')
    return art.rasterise("".join(layers), size, 100 * size / scale)


@cached_pictures(1)
def _item_with_shadow(name: str, size: int) -> pygame.Surface:
    """An item's picture over a drop shadow."""
    item = item_picture(name, size)
    drop = max(1, size // 16)
    picture = pygame.Surface((size + 2 * drop, size + 2 * drop), pygame.SRCALPHA)
    picture.blit(item, (2 * drop, 2 * drop))
    picture.fill((0, 0, 0, 110), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(item, (drop, drop))
    return picture
