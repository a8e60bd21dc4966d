"""Draws everything that lies or stands on the map: zones, labels, items, smoke, units and last sightings."""

from collections.abc import Iterator, Mapping

import pygame

from game.base.grid import Point
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.draw import art
from game.draw.camera import Camera
from game.draw.draw_list import DrawList, PlacedToken, draw_list_of
from game.draw.overlays import draw_pill, label_size, outlined_text, pill
from game.draw.palette import CIVILIAN, HEALTH, INK
from game.draw.regions import draw_region
from game.draw.smoke import draw_smoke
from game.draw.strokes import clipped, disc, stamp
from game.draw.tokens import (
    MIN_BADGE_SCALE,
    MIN_CAPTION_SCALE,
    Token,
    badge,
    draw_item,
    draw_tokens,
    health_bar,
    token_pixel_radius,
)
from game.model.scene import View

MOST_NAMED_FROM_AFAR = 8
"""With more missing civilians than this, their names would hide the map."""
GOAL_ITEM_SIZE = 20
"""The width, in logical pixels, of the disc that marks an objective's item from far out."""
MIN_LABEL_SCALE = 10
"""Pixels per hex from which the names of zones and places are written."""


def draw_scene(
    surface: pygame.Surface,
    camera: Camera,
    view: View,
    selected: int | None = None,
    hurried: bool = False,
    min_label_scale: float = MIN_LABEL_SCALE,
) -> None:
    """Draws a view over the ground and fog. It is quickest if given the same View object in each frame.

    With `hurried`, tokens may be left blurred just after a zoom, so the caller must draw more frames.
    """
    draw_list = draw_list_of(view)
    with clipped(surface, camera.viewport):
        draw_ground_marks(surface, camera, draw_list, min_label_scale)
        draw_pieces(surface, camera, draw_list, selected, hurried)


def draw_ground_marks(
    surface: pygame.Surface, camera: Camera, draw_list: DrawList, min_label_scale: float = MIN_LABEL_SCALE
) -> None:
    """Draws what lies flat on the ground: zones, cracks and labels."""
    for hexes, style in draw_list.areas:
        draw_region(surface, camera, hexes, style)
    if camera.scale >= MIN_BADGE_SCALE:
        _draw_cracks(surface, camera, draw_list.cracks)
    if camera.scale >= min_label_scale:
        surface.blits(list(placed_labels(camera, draw_list)))


def draw_pieces(
    surface: pygame.Surface, camera: Camera, draw_list: DrawList, selected: int | None = None, hurried: bool = False
) -> None:
    """Draws fallen units, items, smoke, last sightings and standing units, in that order."""
    fallen = {unit: placed for unit, placed in draw_list.units.items() if _lies_on_the_ground(placed.token)}
    _draw_units(surface, camera, fallen, selected, hurried)
    for point, name, opacity in draw_list.items:
        draw_item(surface, camera, camera.to_screen(point), name, opacity)
    if camera.scale < MIN_CAPTION_SCALE * camera.ui_scale:
        for point, name in draw_list.goal_items:
            _draw_goal_item(surface, camera, camera.to_screen(point), name)
    for patch in draw_list.smoke:
        draw_smoke(surface, camera, patch.hexes, patch.kind, patch.opacity)
    ghosts = {
        unit: ghost.without_caption() if ghost.token.civilian else ghost for unit, ghost in draw_list.ghosts.items()
    }
    _draw_units(surface, camera, ghosts, None, hurried)
    _draw_civilian_markers(surface, camera, _missing_civilians(draw_list))
    standing = {unit: placed for unit, placed in draw_list.units.items() if unit not in fallen}
    _draw_units(surface, camera, standing, selected, hurried)


def _lies_on_the_ground(token: Token) -> bool:
    return (token.dead or token.down) and not token.riding


def _draw_goal_item(surface: pygame.Surface, camera: Camera, centre: Point, name: str) -> None:
    """Draws an objective's item on a ringed disc that does not shrink with the map, so it shows from far out."""
    size = round(GOAL_ITEM_SIZE * camera.ui_scale)
    disc(surface, HEALTH, centre, size * 0.62)
    stamp(surface, badge(name, size), centre)


def _missing_civilians(draw_list: DrawList) -> list[PlacedToken]:
    """The civilians who are out of view, where they were reported or last seen."""
    return [ghost for ghost in draw_list.ghosts.values() if ghost.token.civilian]


def _are_too_many_to_name(camera: Camera, civilians: list[PlacedToken]) -> bool:
    return len(civilians) > MOST_NAMED_FROM_AFAR and camera.scale < MIN_CAPTION_SCALE * camera.ui_scale


def placed_labels(camera: Camera, draw_list: DrawList) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
    """Each label's picture and box, within the map. One that would cover another, or a name, goes below it."""
    marker = pygame.Rect(0, 0, 44 * camera.ui_scale, 2 * token_pixel_radius(0, camera.scale) + 40 * camera.ui_scale)
    civilians = _missing_civilians(draw_list)
    named = [] if _are_too_many_to_name(camera, civilians) else civilians
    taken = [marker.move_to(center=camera.to_screen(civilian.point)) for civilian in named]
    map_left, map_top = camera.to_screen((0, 0))
    map_right, map_bottom = camera.to_screen(camera.grid.extent)
    for point, text, colour in draw_list.labels:
        picture = outlined_text(text, label_size(camera), colour)
        box = picture.get_rect(center=camera.to_screen(point))
        box.right = min(box.right, round(map_right))
        box.left = max(box.left, round(map_left))
        box.bottom = min(box.bottom, round(map_bottom))
        box.top = max(box.top, round(map_top))
        while (covered := box.collidelist(taken)) >= 0:
            box.top = taken[covered].bottom
        taken.append(box)
        yield picture, box


def _draw_civilian_markers(surface: pygame.Surface, camera: Camera, civilians: list[PlacedToken]) -> None:
    """Draws a ring and a name for each missing civilian, at any zoom. From far out, a crowd has no names.

    A name goes above its ring if there is room.
    """
    radius = token_pixel_radius(0, camera.scale) + 2
    font_size = round(11 * camera.ui_scale)
    markers = []
    taken: list[pygame.Rect] = []
    for civilian in civilians:
        centre = camera.to_screen(civilian.point)
        if civilian.opacity > 0.5 and camera.viewport.collidepoint(centre):
            disc(surface, INK, centre, radius + 1.5, width=5)
            disc(surface, CIVILIAN, centre, radius, width=2)
            markers.append((centre, civilian.token.caption))
            taken.append(pygame.Rect(0, 0, radius, radius).move_to(center=centre))
    if _are_too_many_to_name(camera, civilians):
        return
    markers.sort(key=lambda marker: marker[0][1])  # From the top of the screen down.
    for (x, y), name in markers:
        box_above = pill(name, font_size, CIVILIAN).get_rect(midbottom=(x, y - radius))
        if box_above.collidelist(taken) < 0:
            draw_pill(surface, name, (x, y - radius), font_size, CIVILIAN, "midbottom", camera.viewport, taken)
        else:
            draw_pill(surface, name, (x, y + radius), font_size, CIVILIAN, "midtop", camera.viewport, taken)


def _draw_cracks(surface: pygame.Surface, camera: Camera, cracks: Mapping[Hex, float]) -> None:
    """Draws a crack and a health bar on each damaged structure. The crack is larger once half of the IP are gone."""
    for at, health in cracks.items():
        if camera.shows(at, 1):
            x, y = camera.centre(at)
            size = 0.55 if health > 0.5 else 0.85
            stamp(surface, art.icon("cracked", round(camera.scale * size), INK), (x, y), opacity=0.7)
            stamp(surface, health_bar(round(camera.scale * 0.6), camera.scale, health), (x, y - camera.scale * 0.38))


def _draw_units(
    surface: pygame.Surface, camera: Camera, units: Mapping[UnitId, PlacedToken], selected: int | None, hurried: bool
) -> None:
    """Draws tokens with small units over big ones, then the selected unit, then riders, and airborne units last."""

    def drawing_order(entry: tuple[UnitId, PlacedToken]) -> tuple[bool, bool, bool, int]:
        unit, placed = entry
        return placed.airborne, placed.token.riding, unit == selected, -placed.token.radius

    tokens = []
    for unit, placed in sorted(units.items(), key=drawing_order):
        token = placed.token._replace(selected=True) if unit == selected else placed.token
        tokens.append((camera.to_screen(placed.point), token, placed.opacity))
    draw_tokens(surface, camera, tokens, hurried)
