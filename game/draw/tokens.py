"""Units and items as counters: a plate whose shape and colour tell the side, a figure, a health bar and badges."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.base.grid import Grid, Point
from game.base.hexes import ORIGIN, disc
from game.draw import art, text
from game.draw.camera import Camera
from game.draw.overlays import label_size, outlined_text
from game.draw.palette import CIVILIAN, DANGER, HEALTH, INK, MUTED, POWER, SIDES, TEXT, WHITE, Colour, mix
from game.draw.picture_cache import cached_pictures
from game.draw.regions import outlines
from game.draw.strokes import stamp, towards

FACING_STEP = 10
"""Degrees between the angles at which a figure is drawn."""
SMALLEST = 12
"""Pixels per hex below which a token stops shrinking, so that it can still be found."""
DETAILED = 18
"""Pixels per hex from which bars and badges are drawn."""
CAPTIONED = 27
"""Pixels per hex from which captions are written."""
HURRIED_PIXELS = 15_000
"""About how much a hurried frame paints afresh."""
MOST_LOOKS = 4000
MOST_BADGES = 4
HARMFUL = frozenset(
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
    }
)
POWERED = frozenset({"ultraspeed", "emmer_net", "damping", "autopilot", "recharging"})


def _shape(reach: float, corners: int) -> str:
    """SVG path data for a regular polygon with a corner at the top."""
    return _path(towards((0, 0), 360 * corner / corners, reach) for corner in range(corners))


def _path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


SIDE_SHAPES = (
    _shape(45, 48),
    _shape(53, 6),
    "M-41 -41H41V41H-41Z",
    "M-46 -38H46Q46 24 0 54Q-46 24 -46 -38Z",
)
"""Each side's plate, in hundredths of a hex: a disc, a hexagon, a square and a shield."""
CIVILIAN_SHAPE = _shape(50, 4)


class Token(NamedTuple):
    """All that decides how a unit looks."""

    art: str
    """A built-in picture's name, or the path of a picture that faces up."""
    kind: str = "cc"
    """The picture to fall back on: cc, human or alien."""
    radius: int = 0
    side: int | None = 0
    """The side's place in the scenario's list; None for nobody's."""
    civilian: bool = False
    facing: float = 0
    """Degrees clockwise from up."""
    health: float | None = None
    """The share of its IP that is left; None for no bar."""
    badges: tuple[str, ...] = ()
    """Names of status icons or of items carried, the most important first."""
    selected: bool = False
    ghost: bool = False
    """It is not really there: a last sighting, or a place in a plan."""
    down: bool = False
    dead: bool = False
    caption: str = ""
    """A few words to write under it."""


_last_scales: dict[Token, tuple[int, int]] = {}
"""The scales at which each look was last painted, and last shown."""


def side_colour(side: int | None) -> Colour:
    """The colour of the side at that place in the scenario's list."""
    return CIVILIAN if side is None else SIDES[side % len(SIDES)]


def token_pixel_radius(radius: int, scale: float) -> float:
    """Pixels from a token's middle to its rim."""
    return max(scale, SMALLEST) * (0.55 + radius * 0.93)


def draw_token(surface: pygame.Surface, camera: Camera, centre: Point, token: Token, opacity: float = 1) -> None:
    """Draws one whole token about a pixel."""
    draw_tokens(surface, camera, [(centre, token, opacity)])


def draw_tokens(
    surface: pygame.Surface, camera: Camera, placed: Iterable[tuple[Point, Token, float]], hurried: bool = False
) -> None:
    """Draws (pixel, token, opacity) in order, and then their bars and badges, so that no neighbour hides those.

    When `hurried`, only a few are painted afresh for a new zoom, and the rest are stretched from the zoom before.
    None is painted in the zoom's first frame, which has the ground and fog to stretch.
    """
    scale = max(SMALLEST, round(camera.scale))
    flat_top = camera.grid.flat_top
    near = camera.viewport.inflate(7 * scale, 7 * scale)
    shown = [entry for entry in placed if near.collidepoint(entry[0])]
    allowance = HURRIED_PIXELS if hurried else math.inf
    if len(_last_scales) > MOST_LOOKS:
        _last_scales.clear()
    for centre, token, opacity in shown:
        look = _look(token)
        last, last_shown = _last_scales.get(look, (scale, scale))
        if last != scale and hurried and (allowance <= 0 or last_shown != scale):
            _last_scales[look] = last, scale
            picture = pygame.transform.scale_by(_picture(look, last, flat_top), scale / last)
        else:
            picture = _picture(look, scale, flat_top)
            _last_scales[look] = (scale, scale)
            allowance -= (picture.width + 50) ** 2 * (last != scale)
        stamp(surface, picture, centre, opacity)
    if scale >= DETAILED:
        em = label_size(camera)
        for centre, token, opacity in shown:
            _draw_marks(surface, centre, token, scale, em, opacity)


def token_picture(token: Token, scale: int, flat_top: bool = False) -> pygame.Surface:
    """The plate and figure at `scale` pixels per hex, centred in a shared surface."""
    return _picture(_look(token), scale, flat_top)


@cached_pictures(1)
def portrait(token: Token, size: int) -> pygame.Surface:
    """The unit on its side's plate, `size` pixels square whatever its radius: for cards and lists."""
    face = token._replace(radius=0, facing=0, selected=False)
    return pygame.transform.smoothscale(_composed(face, math.ceil(size * 1.5), False, span=1.14), (size, size))


@cached_pictures(0.2)
def side_mark(side: int | None, size: int) -> pygame.Surface:
    """A side's shape in its colour, `size` pixels square: for legends, logs and the minimap."""
    return art.rasterise(_emblem(side, side is None), size, 120)


def item_picture(name: str, size: int) -> pygame.Surface:
    """An item by its built-in picture's name or a picture's path, `size` pixels square."""
    return art.picture("items", name, "item", size, TEXT)


def draw_item(surface: pygame.Surface, camera: Camera, centre: Point, name: str, opacity: float = 1) -> None:
    """Draws an item lying at a pixel."""
    stamp(surface, _lying(name, max(8, round(camera.scale * 0.74))), centre, opacity)


@cached_pictures(0.5)
def badge(name: str, size: int) -> pygame.Surface:
    """A status icon on a disc: dark on red for harm, or else light on dark."""
    colour = POWER if name in POWERED else TEXT
    ground, ink, rim = (mix(DANGER, WHITE, 0.25), INK, INK) if name in HARMFUL else (INK, colour, colour)
    picture = art.rasterise(
        f'<circle r="46" fill="{art.css(ground)}" stroke="{art.css(rim)}" stroke-width="6"/>', size, 100
    )
    glyph = size - 2 * round(size * 0.16)
    mark = item_picture(name, glyph + 2) if name in art.shipped("items") else art.icon(name, glyph, ink)
    stamp(picture, mark, picture.get_rect().center)
    return picture


def health_bar(length: int, scale: float, left: float) -> pygame.Surface:
    """A bar `length` pixels long, filled to the share `left`. Anything above 0 shows."""
    return _bar(length, max(3, round(scale / 11)), min(length, math.ceil(length * left)))


def _draw_marks(surface: pygame.Surface, centre: Point, token: Token, scale: int, em: int, opacity: float) -> None:
    x, y = centre
    reach = token_pixel_radius(token.radius, scale)
    if token.health is not None and not (token.dead or token.down):
        length = round(scale * (0.6 + 0.3 * token.radius))
        bar = health_bar(length, scale, token.health)
        stamp(surface, bar, (x, y - _bar_top(token.radius) * scale + bar.height / 2), opacity)
    if token.caption and scale >= CAPTIONED:
        size = max(11, round(em * 0.85))
        caption = outlined_text(
            text.shorten(token.caption, size, 7 * size, True), size, mix(MUTED, TEXT, 0.5) if token.ghost else TEXT
        )
        stamp(surface, caption, (x, y + reach + size * 0.45), opacity)
    if token.badges:
        size = max(12, round(em * 1.15))
        pitch = math.degrees(size * 0.92 / reach)
        for place, name in enumerate(token.badges[:MOST_BADGES]):
            stamp(surface, badge(name, size), towards(centre, 58 + place * pitch, reach), opacity)


def _bar_top(radius: int) -> float:
    """Hex widths above a token's middle. The bar lies on its own plate, clear of any neighbour's."""
    return 0.42 + radius * 0.7


@cached_pictures(0.5)
def _bar(length: int, height: int, full: int) -> pygame.Surface:
    bar = pygame.Surface((length + 2, height + 2), pygame.SRCALPHA)
    pygame.draw.rect(bar, INK, bar.get_rect(), border_radius=height // 2)
    colour = HEALTH if full > length / 2 else POWER if full > length / 4 else DANGER
    if full > 0:
        pygame.draw.rect(bar, colour, (1, 1, full, height), border_radius=height // 3)
    return bar


def _look(token: Token) -> Token:
    """The token without what is drawn apart from its picture."""
    facing = round(token.facing / FACING_STEP) * FACING_STEP % 360
    return Token(*token[:5], facing, None, (), token.selected, token.ghost, token.down, token.dead)


@cached_pictures(8)
def _picture(look: Token, scale: int, flat_top: bool) -> pygame.Surface:
    return _composed(look, scale, flat_top, span=2 * look.radius + (1.5 if look.selected else 1.3))


def _composed(token: Token, scale: int, flat_top: bool, span: float) -> pygame.Surface:
    size = 2 * math.ceil(span * scale / 2)
    middle = (size / 2, size / 2)
    figure = _figure(token, scale)
    if token.dead:
        picture = pygame.Surface((size, size), pygame.SRCALPHA)
        figure = pygame.transform.grayscale(figure)
        figure.fill((205, 190, 190, 200), special_flags=pygame.BLEND_RGBA_MULT)
        stamp(picture, figure, middle)
        stamp(picture, art.icon("dead", round(scale * (0.4 + 0.15 * token.radius)), MUTED), middle)
        return picture
    faded = token.ghost or token.down
    picture = _plate(token.side, token.civilian, token.radius, faded, token.selected, scale, flat_top, size).copy()
    stamp(picture, pygame.transform.grayscale(figure) if token.down else figure, middle, 0.65 if faded else 1)
    if token.radius:
        corner = towards(middle, 300 if flat_top else 330, scale * (token.radius + 0.12))
        stamp(picture, side_mark(token.side, round(scale * 0.42)), corner, 0.65 if faded else 1)
    return picture


def _figure(token: Token, scale: int) -> pygame.Surface:
    across = 2 * token.radius + (0.92 if token.civilian else 1.1)
    across *= (0.93 if token.radius else 1) * (0.85 if token.dead else 1)
    fine = 2 if across * scale < 200 else 1  # Turning a picture of twice the size keeps a small one sharp.
    upright = art.picture("units", token.art, token.kind, round(across * scale * fine), side_colour(token.side))
    return pygame.transform.rotozoom(upright, -token.facing, 1 / fine)


def _outline(side: int | None, civilian: bool) -> str:
    return CIVILIAN_SHAPE if civilian or side is None else SIDE_SHAPES[side % len(SIDE_SHAPES)]


def _emblem(side: int | None, civilian: bool) -> str:
    paint = f'fill="{art.css(side_colour(side))}" stroke="{art.css(INK)}" stroke-width="12" stroke-linejoin="round"'
    return f'<path d="{_outline(side, civilian)}" {paint}/>'


def _footprint(radius: int, flat_top: bool) -> str:
    grid = Grid(1, 1, flat_top)
    border = outlines(grid, frozenset(disc(ORIGIN, radius)))[0] - grid.centre(ORIGIN)
    return _path((border[:-1] * (100 - 4 / radius)).tolist())


@cached_pictures(4)
def _plate(
    side: int | None, civilian: bool, radius: int, faded: bool, selected: bool, scale: int, flat_top: bool, size: int
) -> pygame.Surface:
    colour = side_colour(side)
    outline = _footprint(radius, flat_top) if radius else _outline(side, civilian)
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
    ground = f'fill="{art.css(mix(INK, colour, 0.2))}" fill-opacity="{0.5 if radius else 0.7 if faded else 0.92}"'
    dashes = 'stroke-dasharray="13 9"' if faded else ""
    layers.append(f'{shape} {ground} stroke="{art.css(colour)}" stroke-width="{line}" {dashes}/>')
    return art.rasterise("".join(layers), size, 100 * size / scale)


@cached_pictures(1)
def _lying(name: str, size: int) -> pygame.Surface:
    item = item_picture(name, size)
    drop = max(1, size // 16)
    picture = pygame.Surface((size + 2 * drop, size + 2 * drop), pygame.SRCALPHA)
    picture.blit(item, (2 * drop, 2 * drop))
    picture.fill((0, 0, 0, 110), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(item, (drop, drop))
    return picture
