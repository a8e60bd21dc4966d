"""Stands trees, barricades, stairs and the marks of currents on their hexes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.draw.ground import plants, things
from game.draw.ground.built import kinds, shadow_length
from game.draw.ground.looks import Look, palette_looks
from game.draw.ground.patch import Array, Patch, Steps
from game.draw.ground.pen import SHADE, Pen
from game.draw.palette import Colour
from game.model.board import OFF_MAP, Board

VARIANTS = 7
Angles = tuple[float, ...]


def _angle(board: Board, side: int) -> float:
    return math.radians(board.grid.heading(side) - 90)


def _same_look(board: Board) -> Array:
    numbers: dict[Look, int] = {}
    looks = np.array([numbers.setdefault(look, len(numbers)) for look in board.derived(palette_looks)])
    flat = np.full(board.width * board.height, -1, np.int16)
    flat[board.cell_indices] = looks[board.cells]
    return flat


def _alike(board: Board, index: int) -> list[int]:
    """The sides on which a hex has a neighbour of the same look."""
    look = board.derived(_same_look).item
    return [side for side, step in enumerate(board.strides) if look(index + step) == look(index)]


def _joined(board: Board, index: int) -> Angles:
    return tuple(_angle(board, side) for side in _alike(board, index))


def _paired(board: Board, index: int) -> Angles | None:
    """Two hexes alone together share one prop, which the first of them draws."""
    sides = _alike(board, index)
    if board.metres_per_hex > 1 or len(sides) != 1 or len(_alike(board, index + board.strides[sides[0]])) != 1:
        return ()
    return (_angle(board, sides[0]),) if sides[0] < 3 else None


def _rising(board: Board, index: int) -> Angles:
    """The way up a flight of stairs: along the flight if it goes on, else toward the steepest rise."""
    here = board.surface.item(index)
    flight = _alike(board, index)
    rises = [0 if (there := board.surface.item(index + step)) == OFF_MAP else there - here for step in board.strides]

    def merit(side: int) -> tuple[bool, int, int]:
        back = (side + 3) % 6
        goes_on = (side in flight and rises[side] > 0) or (back in flight and rises[back] < 0)
        return goes_on, rises[side] - rises[back], rises[side - 1] + rises[(side + 1) % 6]

    return (_angle(board, max(range(6), key=merit)),)


def _here_and_there(board: Board, index: int) -> Angles | None:
    """A few hexes well inside a shape."""
    kind = board.derived(kinds).item
    q, r = board.hex_of(index)
    inside = all(kind(index + step) == kind(index) for step in board.strides)
    return () if inside and (q * 3 + r * 5) % 7 == 0 else None


@dataclass(frozen=True, eq=False)
class Prop:
    """How to draw one thing. On large hexes it is drawn `copies` times, small.

    `height` (cm) sets its shadow. `fit` gives the angles that suit it to its neighbours, or None to leave it out.
    """

    draw: Callable[..., None]
    height: int = 0
    copies: int = 1
    fit: Callable[[Board, int], Angles | None] | None = None
    reach: float = 0.85
    variants: int = VARIANTS
    opacity: int = 255


PROPS = {
    **{each.__name__: Prop(each, 300, 7) for each in (plants.tree, plants.pine, plants.snowy_pine)},
    **{each.__name__: Prop(each, 300, 7) for each in (plants.palm_grove, plants.canopy)},
    **{each.__name__: Prop(each, 180, 4) for each in (plants.sapling, plants.fruit_tree, plants.palm)},
    **{each.__name__: Prop(each, 180, 4) for each in (plants.young_pine, plants.young_snowy_pine, things.pillar)},
    **{each.__name__: Prop(each, 50, 5) for each in (plants.bushes, plants.flowering_bushes, plants.maize)},
    **{each.__name__: Prop(each, 20, 5) for each in (plants.reeds, things.rubble, things.stones, things.scrap)},
    **{each.__name__: Prop(each, 0, 3) for each in (plants.marsh, things.splashes, things.puddle, things.mire)},
    **{each.__name__: Prop(each, 90, 4) for each in (things.crates, things.barrels)},
    **{
        each.__name__: Prop(each, 90, fit=_joined, variants=2)
        for each in (things.sandbags, things.low_wall, things.hedge)
    },
    "boulders": Prop(things.boulders, 60, 7),
    "car": Prop(things.car, 90, 3, fit=_paired, reach=1.6),
    "steps": Prop(things.steps, 40, fit=_rising, variants=1),
    "vents": Prop(things.vents, 50, 2, fit=_here_and_there, variants=8),
}
CURRENT = Prop(things.chevrons, fit=lambda board, index: (), variants=1, opacity=135)


class Sprite(NamedTuple):
    """A picture, and the offset of its top left corner from the middle of its hex."""

    picture: pygame.Surface
    left: int
    top: int


@lru_cache(maxsize=768)
def _sprites(
    prop: Prop, colour: Colour, variant: int, angles: Angles, scale: float, far: bool, fall: int, ink: bool
) -> tuple[Sprite, Sprite | None]:
    """A prop and its shadow, which lies `fall` pixels from it."""
    half = math.ceil(prop.reach * scale)
    fine = 2 if scale >= 36 else 4
    large = pygame.Surface((2 * half * fine,) * 2, pygame.SRCALPHA)
    pen = Pen(large, (half * fine, half * fine), scale * fine, Random(variant * 7919 + sum(colour)))
    pens = [pen.at(place, 0.46) for place in pen.spiral(prop.copies, 0.39)] if far and prop.copies > 1 else [pen]
    for each in pens:
        prop.draw(each, colour, *([angles] if prop.fit else []))
    picture = pygame.transform.smoothscale(large, (2 * half, 2 * half))
    if ink and prop is not CURRENT:
        picture.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
        picture.fill((105, 105, 105), special_flags=pygame.BLEND_RGB_ADD)
    if prop.opacity < 255:
        picture.fill((255, 255, 255, prop.opacity), special_flags=pygame.BLEND_RGBA_MULT)
    box = picture.get_bounding_rect()
    sprite = Sprite(picture.subsurface(box).copy(), box.left - half, box.top - half)
    if ink or not prop.height or not box:
        return sprite, None
    blur = max(1, round(scale * 0.03))
    shadow = pygame.Surface(box.inflate(2 * blur + fall, 2 * blur + fall).size, pygame.SRCALPHA)
    shadow.fblits([(sprite.picture, (blur + step, blur + step)) for step in (fall // 3, fall * 2 // 3, fall)])
    shadow.fill((0, 0, 0, 96), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill(SHADE, special_flags=pygame.BLEND_RGB_ADD)
    return sprite, Sprite(pygame.transform.box_blur(shadow, blur), sprite.left - blur, sprite.top - blur)


def paint_props(patch: Patch, on_solids: bool) -> Steps:
    """Draws the props that stand on the ground, or those on walls and roofs: shadows first, then low to tall."""
    board = patch.board
    looks = patch.board.derived(palette_looks)
    wanted = [number for number in np.unique(patch.cells).tolist() if looks[number].prop]
    wanted = [number for number in wanted if bool(looks[number].solid) == on_solids]
    if not wanted:
        return
    chosen = patch.on_map & patch.near(1.9) & np.isin(patch.cells, wanted)
    luck = (patch.axial.q[chosen] * 73856093 ^ patch.axial.r[chosen] * 19349663) % 1009
    places = zip(patch.cells[chosen].tolist(), patch.indices(chosen).tolist(), luck.tolist(), strict=True)
    shadows = []
    standing = []
    made = {}
    for (number, index, chance), (x, y) in zip(places, patch.pixels(patch.centres(chosen)), strict=True):
        look = looks[number]
        prop = PROPS[look.prop]
        angles = prop.fit(board, index) if prop.fit else ()
        if angles is None:
            continue
        key = look, chance % prop.variants, angles
        if key not in made:
            fall = round(shadow_length(patch, prop.height) * patch.scale)
            made[key] = _sprites(prop, look.colour, key[1], angles, patch.scale, patch.far, fall, patch.style.ink)
            yield
        sprite, shadow = made[key]
        standing.append((prop.height, sprite.picture, (x + sprite.left, y + sprite.top)))
        if shadow:
            shadows.append((shadow.picture, (x + shadow.left, y + shadow.top)))
    patch.surface.fblits(shadows)
    yield
    patch.surface.fblits([(picture, at) for _, picture, at in sorted(standing, key=lambda each: each[0])])
    yield


def paint_currents(patch: Patch) -> None:
    """Chevrons that point downstream: one for a current of 1 or 2, two for 3 or 4, three for more."""
    colour = (40, 90, 140) if patch.style.ink else things.FOAM
    for number in np.unique(patch.cells).tolist():
        ground = patch.board.palette[number]
        if ground.current:
            flow = _angle(patch.board, ground.towards), min(3, (abs(ground.current) + 1) // 2)
            sprite, _ = _sprites(CURRENT, colour, 0, flow, patch.scale, False, 0, False)
            places = patch.pixels(patch.centres(patch.on_map & patch.near(0.5) & (patch.cells == number)))
            patch.surface.fblits([(sprite.picture, (x + sprite.left, y + sprite.top)) for x, y in places])
