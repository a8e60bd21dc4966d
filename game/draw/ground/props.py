"""Paints props on their hexes: trees, barricades, stairs, and the arrows that mark currents."""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.base.quick_dataclass import dataclass
from game.draw.ground import fittings, plants, scenery
from game.draw.ground.fitting_places import fence_arms, gap_in_wall, ways_from
from game.draw.ground.looks import Look, palette_looks
from game.draw.ground.patch import PaintSteps, Patch
from game.draw.ground.pen import SHADE, Pen
from game.draw.ground.pixel_arrays import Array
from game.draw.ground.structures import shadow_length, structure_groups
from game.draw.palette import Colour
from game.draw.roofs import ROOF_LOOK
from game.model.board import OFF_MAP, Board, LinkLook

PRINTED_CURRENT: Colour = (40, 90, 140)
Angles = tuple[float, ...]


def _angle_of(board: Board, side: int) -> float:
    """The direction of a hex's side, as a Pen measures it: in radians clockwise from the right."""
    return math.radians(board.grid.heading(side) - 90)


def _look_numbers(board: Board) -> Array:
    """A flat array in which hexes of the same look have the same number."""
    numbers: dict[Look, int] = {}
    palette_numbers = np.array([numbers.setdefault(look, len(numbers)) for look in board.derived(palette_looks)])
    flat = np.full(board.width * board.height, -1, np.int16)
    flat[board.cell_indices] = palette_numbers[board.cells]
    return flat


def _matching_sides(board: Board, index: int) -> list[int]:
    """The sides on which a hex has a neighbour of the same look."""
    look_at = board.derived(_look_numbers).item
    return [side for side, step in enumerate(board.strides) if look_at(index + step) == look_at(index)]


def _fit_line(board: Board, index: int) -> Angles:
    """The angles to all the neighbours of the same look, so that a wall or a hedge joins up with them."""
    return tuple(_angle_of(board, side) for side in _matching_sides(board, index))


def _fit_pair(board: Board, index: int) -> Angles | None:
    """Lets two adjacent hexes of one look, with no others beside them, share one prop.

    The first gets the angle to the second, and the second gets None. A hex that is not one of a pair gets no angles.
    """
    sides = _matching_sides(board, index)
    if board.metres_per_hex > 1 or len(sides) != 1:
        return ()
    partner = index + board.strides[sides[0]]
    if len(_matching_sides(board, partner)) != 1:
        return ()
    return (_angle_of(board, sides[0]),) if sides[0] < 3 else None


def _fit_stairs(board: Board, index: int) -> Angles:
    """The way up a hex of stairs: along the flight if that continues, or else towards the steepest rise."""
    here = board.surface.item(index)
    flight_sides = _matching_sides(board, index)
    neighbour_heights = [board.surface.item(index + step) for step in board.strides]
    rises = [0 if height == OFF_MAP else height - here for height in neighbour_heights]

    def preference(side: int) -> tuple[bool, int, int]:
        opposite = (side + 3) % 6
        continues_up = side in flight_sides and rises[side] > 0
        continues_down = opposite in flight_sides and rises[opposite] < 0
        return continues_up or continues_down, rises[side] - rises[opposite], rises[side - 1] + rises[(side + 1) % 6]

    return (_angle_of(board, max(range(6), key=preference)),)


def _fit_sparsely(board: Board, index: int) -> Angles | None:
    """Puts the prop on one hex in seven, and never on the edge of its structure."""
    group_at = board.derived(structure_groups).item
    q, r = board.hex_of(index)
    inside = all(group_at(index + step) == group_at(index) for step in board.strides)
    return () if inside and (q * 3 + r * 5) % 7 == 0 else None


@dataclass(frozen=True, eq=False)
class Prop:
    """How to draw one kind of prop."""

    draw: Callable[..., None]
    """Takes a pen and a colour and, if the prop has a `fit`, the angles from that."""
    height: int = 0
    """In centimetres. It sets the length of the shadow, and the order of drawing."""
    copies: int = 1
    """How many small copies are drawn on a large hex."""
    fit: Callable[[Board, int], Angles | None] | None = None
    """Given a hex's flat index, returns the angles that suit the prop to its neighbours, or None to leave it out."""
    reach: float = 0.85
    """How far its picture extends from the hex's centre, in hex widths."""
    variants: int = 7
    """How many random versions of it there are."""
    opacity: int = 255


PROPS = {
    "tree": Prop(plants.tree, height=300, copies=7),
    "pine": Prop(plants.pine, height=300, copies=7),
    "snowy_pine": Prop(plants.snowy_pine, height=300, copies=7),
    "palm_grove": Prop(plants.palm_grove, height=300, copies=7),
    "canopy": Prop(plants.canopy, height=300, copies=7),
    "sapling": Prop(plants.sapling, height=180, copies=4),
    "fruit_tree": Prop(plants.fruit_tree, height=180, copies=4),
    "palm": Prop(plants.palm, height=180, copies=4),
    "young_pine": Prop(plants.young_pine, height=180, copies=4),
    "young_snowy_pine": Prop(plants.young_snowy_pine, height=180, copies=4),
    "bushes": Prop(plants.bushes, height=50, copies=5),
    "flowering_bushes": Prop(plants.flowering_bushes, height=50, copies=5),
    "maize": Prop(plants.maize, height=50, copies=5),
    "reeds": Prop(plants.reeds, height=20, copies=5),
    "marsh": Prop(plants.marsh, copies=3),
    "pillar": Prop(scenery.pillar, height=180, copies=4),
    "boulders": Prop(scenery.boulders, height=60, copies=7),
    "rubble": Prop(scenery.rubble, height=20, copies=5),
    "stones": Prop(scenery.stones, height=20, copies=5),
    "eggs": Prop(scenery.eggs, height=20, copies=5),
    "scrap": Prop(scenery.scrap, height=20, copies=5),
    "splashes": Prop(scenery.splashes, copies=3),
    "puddle": Prop(scenery.puddle, copies=3),
    "mire": Prop(scenery.mire, copies=3),
    "crates": Prop(scenery.crates, height=90, copies=4),
    "barrels": Prop(scenery.barrels, height=90, copies=4),
    "fuel_drum": Prop(scenery.fuel_drum, height=90, copies=3, variants=1),
    "live_cable": Prop(scenery.live_cable, height=60),
    "sandbags": Prop(scenery.sandbags, height=90, fit=_fit_line, variants=2),
    "low_wall": Prop(scenery.low_wall, height=90, fit=_fit_line, variants=2),
    "hedge": Prop(scenery.hedge, height=90, fit=_fit_line, variants=2),
    "car": Prop(scenery.car, height=90, copies=3, fit=_fit_pair, reach=1.6),
    "steps": Prop(scenery.steps, height=40, fit=_fit_stairs, variants=1),
    "vents": Prop(scenery.vents, height=50, copies=2, fit=_fit_sparsely, variants=8),
    "shut_door": Prop(fittings.shut_door, fit=gap_in_wall, reach=1.1, variants=1),
    "locked_door": Prop(fittings.locked_door, fit=gap_in_wall, reach=1.1, variants=1),
    "open_door": Prop(fittings.open_door, fit=gap_in_wall, reach=1.1, variants=1),
    "broken_door": Prop(fittings.broken_door, fit=gap_in_wall, reach=1.1, variants=2),
    "window": Prop(fittings.window, fit=gap_in_wall, reach=1.1, variants=1),
    "broken_window": Prop(fittings.broken_window, fit=gap_in_wall, reach=1.1, variants=2),
    "wire_fence": Prop(fittings.wire_fence, height=120, fit=fence_arms, variants=1),
    "wooden_fence": Prop(fittings.wooden_fence, height=120, fit=fence_arms, variants=2),
    "bars": Prop(fittings.bars, height=120, fit=fence_arms, variants=1),
}
"""The props, by the names that assets/data/looks.toml uses."""
CURRENT_ARROW = Prop(scenery.chevrons, fit=lambda board, index: (), variants=1, opacity=135)
LINK_PROPS = {
    "stairs": (Prop(fittings.staircase, fit=lambda board, index: (), variants=1), (189, 183, 168)),
    "ladder": (Prop(fittings.ladder, fit=lambda board, index: (), variants=1), (214, 176, 96)),
    "lift": (Prop(fittings.lift, fit=lambda board, index: (), variants=1), (160, 174, 186)),
}
"""The prop and the colour for each look of a link."""


class Sprite(NamedTuple):
    """A picture, and the offset of its top left corner from the centre of its hex."""

    picture: pygame.Surface
    left: int
    top: int


@lru_cache(maxsize=768)
def _sprite_and_shadow(
    prop: Prop,
    colour: Colour,
    variant: int,
    angles: Angles,
    scale: float,
    large_hexes: bool = False,
    shadow_pixels: int = 0,
    ink: bool = False,
) -> tuple[Sprite, Sprite | None]:
    """A prop's sprite, and that of its shadow if it casts one. With `ink`, it is pale and has no shadow."""
    half_size = math.ceil(prop.reach * scale)
    oversampling = 2 if scale >= 36 else 4
    centre = half_size * oversampling
    large = pygame.Surface((2 * centre, 2 * centre), pygame.SRCALPHA)
    pen = Pen(large, (centre, centre), scale * oversampling, Random(variant * 7919 + sum(colour)))
    pens = [pen]
    if large_hexes and prop.copies > 1:
        pens = [pen.at(point, size=0.46) for point in pen.scatter_in_disc(prop.copies, 0.39)]
    for copy_pen in pens:
        if prop.fit:
            prop.draw(copy_pen, colour, angles)
        else:
            prop.draw(copy_pen, colour)
    picture = pygame.transform.smoothscale(large, (2 * half_size, 2 * half_size))
    if ink:
        pale_for_print(picture)
    if prop.opacity < 255:
        picture.fill((255, 255, 255, prop.opacity), special_flags=pygame.BLEND_RGBA_MULT)
    sprite = cropped_sprite(picture)
    if ink or not prop.height or not sprite.picture.get_rect():
        return sprite, None
    return sprite, shadow_of(sprite, shadow_pixels, blur=max(1, round(scale * 0.03)))


def pale_for_print(picture: pygame.Surface) -> None:
    """Lightens a picture, to save ink."""
    picture.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill((105, 105, 105), special_flags=pygame.BLEND_RGB_ADD)


def cropped_sprite(picture: pygame.Surface) -> Sprite:
    """The sprite of a picture that is centred on its hex, without the clear margin."""
    box = picture.get_bounding_rect()
    return Sprite(picture.subsurface(box).copy(), box.left - picture.width // 2, box.top - picture.height // 2)


def link_picture(look: LinkLook, scale: int) -> pygame.Surface:
    """A picture of stairs, a ladder or a lift that leads up."""
    sprite, _ = _sprite_and_shadow(*LINK_PROPS[look], 0, (1,), scale)
    return sprite.picture


def shadow_of(sprite: Sprite, length: int, blur: int) -> Sprite:
    """A sprite's shadow: its outline smeared `length` pixels down and to the right, and blurred."""
    margin = 2 * blur + length
    shadow = pygame.Surface(sprite.picture.get_rect().inflate(margin, margin).size, pygame.SRCALPHA)
    shadow.fblits([(sprite.picture, (blur + step, blur + step)) for step in (length // 3, length * 2 // 3, length)])
    shadow.fill((0, 0, 0, 96), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill(SHADE, special_flags=pygame.BLEND_RGB_ADD)
    return Sprite(pygame.transform.box_blur(shadow, blur), sprite.left - blur, sprite.top - blur)


def paint_props(patch: Patch, on_solids: bool) -> PaintSteps:
    """Paints the props that stand on walls and roofs, or else those on the ground: shadows first, then low to tall."""
    board = patch.board
    looks = board.derived(palette_looks)
    wanted = [
        cell
        for cell in np.unique(patch.cells).tolist()
        if looks[cell].prop and bool(looks[cell].solid or looks[cell].is_opening) == on_solids
    ]
    if not wanted:
        return
    chosen = patch.on_map & patch.hexes_within(1.9) & np.isin(patch.cells, wanted)
    hashes = (patch.axial.q[chosen] * 73856093 ^ patch.axial.r[chosen] * 19349663) % 1009
    hexes = zip(patch.cells[chosen].tolist(), patch.board_indices(chosen).tolist(), hashes.tolist(), strict=True)
    shadows = []
    pictures = []
    sprites = {}
    for (cell, index, hex_hash), (x, y) in zip(hexes, patch.to_pixels(patch.centres(chosen)), strict=True):
        look = looks[cell]
        prop = PROPS[look.prop]
        angles = prop.fit(board, index) if prop.fit else ()
        if angles is None:
            continue
        variant = hex_hash % prop.variants
        key = look, variant, angles
        if key not in sprites:
            shadow_pixels = round(shadow_length(patch, prop.height) * patch.scale)
            sprites[key] = _sprite_and_shadow(
                prop, look.colour, variant, angles, patch.scale, patch.large_hexes, shadow_pixels, patch.style.ink
            )
            yield
        sprite, shadow = sprites[key]
        pictures.append((prop.height, sprite.picture, (x + sprite.left, y + sprite.top)))
        if shadow:
            shadows.append((shadow.picture, (x + shadow.left, y + shadow.top)))
    patch.surface.fblits(shadows)
    yield
    pictures.sort(key=lambda entry: entry[0])
    patch.surface.fblits([(picture, corner) for _, picture, corner in pictures])
    yield


def paint_links(patch: Patch) -> None:
    """Paints stairs, a ladder or a lift at each end of each link."""
    board = patch.board
    picture = patch.surface.get_rect().inflate(2 * patch.scale, 2 * patch.scale)
    for link in board.links:
        prop, colour = LINK_PROPS[link.look]
        for end in (link.a, link.b):
            [(x, y)] = patch.to_pixels(np.array([board.grid.centre(end)]))
            if picture.collidepoint(x, y) and board.ground(end).look != ROOF_LOOK:
                sprite, _ = _sprite_and_shadow(prop, colour, 0, ways_from(board, end), patch.scale, ink=patch.style.ink)
                patch.surface.blit(sprite.picture, (x + sprite.left, y + sprite.top))


def paint_current_arrows(patch: Patch) -> None:
    """Paints arrows that point downstream: with one chevron for a current of 1 or 2, two for 3 or 4, three for more."""
    colour = PRINTED_CURRENT if patch.style.ink else scenery.FOAM
    for cell in np.unique(patch.cells).tolist():
        ground = patch.board.palette[cell]
        if ground.current:
            angle = _angle_of(patch.board, ground.towards)
            chevrons = min(3, (abs(ground.current) + 1) // 2)
            sprite, _ = _sprite_and_shadow(CURRENT_ARROW, colour, 0, (angle, chevrons), patch.scale)
            centres = patch.to_pixels(patch.centres(patch.on_map & patch.hexes_within(0.5) & (patch.cells == cell)))
            patch.surface.fblits([(sprite.picture, (x + sprite.left, y + sprite.top)) for x, y in centres])
