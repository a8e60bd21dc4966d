"""Draws a commando's face, emblem and helmet from the parts in assets/art/faces.

Each file there has a group for each option of one part. `var(--name)` in it stands for one of the face's colours.
"""

import re
from functools import cache

import pygame

from game.draw import art
from game.draw.own_tokens import square_picture
from game.draw.palette import INK, WHITE, Colour, mix
from game.draw.picture_cache import cached_pictures
from game.draw.strokes import stamp
from game.model.appearance import Appearance

SWATCHES: dict[str, dict[str, Colour]] = {
    "skin": {
        "pale": (250, 222, 204),
        "fair": (240, 196, 166),
        "golden": (234, 194, 142),
        "olive": (206, 166, 118),
        "tan": (204, 146, 102),
        "bronze": (174, 118, 76),
        "brown": (144, 94, 62),
        "dark": (112, 72, 52),
    },
    "hair_colour": {
        "black": (36, 32, 40),
        "brown": (92, 60, 40),
        "auburn": (128, 50, 36),
        "ginger": (208, 106, 44),
        "blond": (232, 198, 112),
        "grey": (146, 150, 158),
        "white": (232, 234, 238),
        "blue": (58, 112, 200),
    },
    "colour": {
        "red": (226, 54, 58),
        "gold": (250, 204, 48),
        "green": (52, 176, 84),
        "blue": (58, 98, 232),
        "violet": (134, 84, 222),
        "white": (238, 241, 245),
        "black": (52, 58, 70),
        "brown": (152, 102, 60),
        "teal": (18, 138, 134),
        "rose": (250, 170, 178),
    },
}
"""The colour of each option of the parts that are colours. A commando's own colour is never that of a side."""

_LIGHT_COLOURS = ("gold", "white", "rose")
"""The colours on which an emblem is dark."""
_SHADOW: Colour = (70, 24, 24)
_OUTLINE = 'stroke="#0b0d14" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"'
_FRAME = '<rect x="-48" y="-48" width="96" height="96" rx="15"'
_HELMET = "M0 -18Q13 -17 14.5 -3Q14.5 15 0 16Q-14.5 15 -14.5 -3Q-13 -17 0 -18Z"
_SMALLEST_WITH_EMBLEM = 26
"""Pixels. An emblem on a smaller face could not be made out."""


def own_colour(appearance: Appearance) -> Colour:
    """The colour that is the commando's own."""
    return _swatch(appearance, "colour")


@cached_pictures(1)
def face_picture(appearance: Appearance, size: int, rim: Colour | None, fallen: bool) -> pygame.Surface:
    """A face in a rounded square, `size` pixels wide, with a `rim` that can tell its side. It is grey if `fallen`."""
    large = 2 * size
    if appearance.picture:
        picture = square_picture(appearance.picture, large).copy()
    else:
        picture = art.rasterise(_face_shapes(appearance), large, 100)
    picture.blit(art.rasterise(f'{_FRAME} fill="#fff"/>', large, 100), special_flags=pygame.BLEND_RGBA_MIN)
    if fallen:
        picture = pygame.transform.grayscale(picture)
        picture.fill((170, 170, 170, 255), special_flags=pygame.BLEND_RGBA_MULT)
    edge = art.css(rim or mix(own_colour(appearance), WHITE, 0.15))
    picture.blit(art.rasterise(f'{_FRAME} fill="none" stroke="{edge}" stroke-width="3.5"/>', large, 100))
    if size >= _SMALLEST_WITH_EMBLEM and not appearance.picture:
        stamp(picture, emblem_picture(appearance, round(large * 0.34)), (large * 0.83, large * 0.83))
    return pygame.transform.smoothscale(picture, (size, size))


@cached_pictures(1)
def close_up(appearance: Appearance, size: int, with_all_hair: bool) -> pygame.Surface:
    """The head alone, on a clear ground, for comparing small differences. It is larger if the hair may be cut off."""
    head = _painted(_head_layers(appearance), appearance)
    if with_all_hair:
        return art.rasterise(f'<g transform="translate(0 7)">{head}</g>', size, 86)
    return art.rasterise(head, size, 64)


@cached_pictures(0.5)
def emblem_picture(appearance: Appearance, size: int) -> pygame.Surface:
    """A commando's emblem on a disc of its colour, `size` pixels wide."""
    ink = INK if appearance.colour in _LIGHT_COLOURS else WHITE
    disc = f'<circle r="46" fill="{art.css(own_colour(appearance))}" stroke="{art.css(INK)}" stroke-width="7"/>'
    return art.rasterise(f'{disc}<g fill="{art.css(ink)}">{_part("emblem", appearance.emblem)}</g>', size, 100)


def with_helmet(figure: pygame.Surface, appearance: Appearance) -> pygame.Surface:
    """A copy of the upright figure of a commando, with its helmet in its own colour."""
    helmet = f'<path d="{_HELMET}" fill="{art.css(own_colour(appearance))}" {_OUTLINE}/>'
    visor = '<path d="M-12 -8Q0 -24 12 -8L0 -10Z" fill="#232c3b"/>'
    gleam = '<path d="M-8 -2Q-9 6 -5 10" fill="none" stroke="#fff" stroke-opacity=".6" stroke-width="2.5"/>'
    painted = figure.copy()
    painted.blit(art.rasterise(helmet + visor + gleam, figure.width, 100))
    return painted


def _face_shapes(appearance: Appearance) -> str:
    """The SVG elements of a face and its background, from back to front."""
    hair_behind, *head = _head_layers(appearance)
    layers = [
        '<rect x="-50" y="-50" width="100" height="100" fill="var(--backdrop)" stroke="none"/>',
        '<circle cy="-4" r="43" fill="var(--halo)" stroke="none"/>',
        hair_behind,
        _part("head", "body"),
        *head,
    ]
    return _painted(layers, appearance)


def _head_layers(appearance: Appearance) -> list[str]:
    """The parts of the head, from back to front. The first is the hair that hangs behind the shoulders."""
    return [
        _part("hair", f"{appearance.hair}-behind"),
        _part("head", "ears"),
        _part("head", appearance.head),
        _part("feature", appearance.feature),
        _part("expression", appearance.expression),
        _part("feature", f"{appearance.feature}-over"),
        _part("hair", appearance.hair),
        _part("gear", appearance.gear),
    ]


def _painted(layers: list[str], appearance: Appearance) -> str:
    """Parts as one outlined SVG group, in the commando's colours."""
    colours = _face_colours(appearance)
    return re.sub(r"var\(--(\w+)\)", lambda found: art.css(colours[found[1]]), f"<g {_OUTLINE}>{''.join(layers)}</g>")


def _face_colours(appearance: Appearance) -> dict[str, Colour]:
    """Each colour that the parts name."""
    skin = _swatch(appearance, "skin")
    hair = _swatch(appearance, "hair_colour")
    colour = own_colour(appearance)
    slate = mix(INK, WHITE, 0.22)
    return {
        "skin": skin,
        "shade": mix(skin, _SHADOW, 0.2),
        "line": mix(skin, _SHADOW, 0.62),
        "lips": mix(mix(skin, _SHADOW, 0.8), INK, 0.35),
        "hair": hair,
        "shine": mix(hair, WHITE, 0.28),
        "brow": mix(hair, INK, 0.4),
        "colour": colour,
        "backdrop": mix(INK, colour, 0.35),
        "halo": mix(slate, colour, 0.5),
    }


def _swatch(appearance: Appearance, part: str) -> Colour:
    return SWATCHES[part][getattr(appearance, part)]


def _part(file: str, group: str | None) -> str:
    """The SVG text of one of a file's outermost groups, or "" if it has none with that id."""
    return _groups_in(file).get(group, "")


@cache
def _groups_in(file: str) -> dict[str | None, str]:
    drawing = (art.ART / "faces" / f"{file}.svg").read_text("utf-8")
    groups = re.finditer(r'<g id="([^"]+)">(?:[^\n]+?</g>\n|.*?\n  </g>)', drawing, re.DOTALL)
    return {group[1]: group[0] for group in groups}
