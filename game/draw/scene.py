"""Everything that stands on the map in a side's view: zones, labels, items, smoke, units and last sightings."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame

from components.identity import Concealed
from game.base.grid import Grid, Point
from game.base.hexes import Hex, disc, distance, ring
from game.draw import art, strokes
from game.draw.camera import Camera
from game.draw.overlays import draw_pill, label_size, lettering, pill
from game.draw.palette import CIVILIAN, HEALTH, INK, MUTED, POWER, TEXT, WHITE, Colour, mix
from game.draw.regions import Style, draw_region
from game.draw.smoke import draw_smoke
from game.draw.strokes import clipped, stamp, towards
from game.draw.token_style import bare_token, item_art, resting_facings, side_number, token_of
from game.draw.tokens import DETAILED, Token, draw_item, draw_tokens, health_bar, side_colour, token_reach
from game.model.clock import DEPLOYMENT
from game.model.definitions import Smoke
from game.model.scenario import Zone
from game.model.scene import View

PSYCHIC: Colour = (178, 150, 255)
LABELLED = 10
"""Pixels per hex from which the names of zones and places are written."""

SIGN_LIFT = 2
"""Hex widths by which a name rises to clear the units on it."""
SAME_PLACE = 5
"""Hexes from a zone within which a label of the same name is about that zone."""


class Figure(NamedTuple):
    """A token at a point on the plane."""

    point: Point
    token: Token
    opacity: float = 1
    aloft: bool = False


class Haze(NamedTuple):
    """Smoke of one kind."""

    hexes: frozenset[Hex]
    kind: Smoke
    opacity: float = 1


@dataclass(frozen=True)
class Stage:
    """A view, ready to draw. A playback moves its figures and fades its smoke."""

    areas: list[tuple[frozenset[Hex], Style]]
    signs: list[tuple[Point, str, Colour]]
    cracks: dict[Hex, float]
    """The share of each damaged structure's IP that is left."""
    items: list[tuple[Point, str, float]]
    smoke: list[Haze]
    ghosts: Mapping[int, Figure]
    figures: Mapping[int, Figure]


_recent: deque[tuple[View, Stage]] = deque(maxlen=6)


def draw_scene(
    surface: pygame.Surface, camera: Camera, view: View, selected: int | None = None, hurried: bool = False
) -> None:
    """Draws the view over the ground and fog. It is quickest given the same View object in each frame.

    A `hurried` frame, of which more must follow, may leave tokens rough just after a zoom.
    """
    with clipped(surface, camera.viewport):
        draw_ground_marks(surface, camera, stage_of(view))
        draw_pieces(surface, camera, stage_of(view), selected, hurried)


def draw_ground_marks(surface: pygame.Surface, camera: Camera, stage: Stage) -> None:
    """Draws what lies flat: zones, cracks and names."""
    for hexes, style in stage.areas:
        draw_region(surface, camera, hexes, style)
    _draw_cracks(surface, camera, stage.cracks)
    pin = pygame.Rect(0, 0, 44 * camera.ui_scale, 2 * token_reach(0, camera.scale) + 40 * camera.ui_scale)
    sought = (figure for figure in stage.ghosts.values() if figure.token.civilian)
    written = [pin.move_to(center=camera.to_screen(figure.point)) for figure in sought]
    for point, words, colour in stage.signs if camera.scale >= LABELLED else ():
        sign = lettering(words, label_size(camera), colour)
        box = sign.get_rect(center=camera.to_screen(point))
        while (under := box.collidelist(written)) >= 0:  # A name that would cover another goes below it.
            box.top = written[under].bottom
        written.append(box)
        surface.blit(sign, box)


def draw_pieces(
    surface: pygame.Surface, camera: Camera, stage: Stage, selected: int | None = None, hurried: bool = False
) -> None:
    """Draws the fallen, items, smoke, last sightings and standing units, in that order."""
    fallen = {unit: figure for unit, figure in stage.figures.items() if figure.token.dead or figure.token.down}
    _draw_figures(surface, camera, fallen, selected, hurried)
    for point, name, opacity in stage.items:
        draw_item(surface, camera, camera.to_screen(point), name, opacity)
    for haze in stage.smoke:
        draw_smoke(surface, camera, *haze)
    sought = [figure for figure in stage.ghosts.values() if figure.token.civilian]
    ghosts = {unit: _unnamed(figure) if figure.token.civilian else figure for unit, figure in stage.ghosts.items()}
    _draw_figures(surface, camera, ghosts, None, hurried)
    _draw_sought(surface, camera, sought)
    upright = {unit: figure for unit, figure in stage.figures.items() if unit not in fallen}
    _draw_figures(surface, camera, upright, selected, hurried)


def stage_of(view: View) -> Stage:
    """The view at rest."""
    for known, stage in tuple(_recent):  # An export may be drawing on another thread.
        if known is view:
            return stage
    stage = _staged(_uncovered(view))
    _recent.appendleft((view, stage))
    return stage


def _uncovered(view: View) -> View:
    """Fog that the GM has painted hides the map itself from the players, and so its names, zones and smoke."""
    if view.side is None or (shown := view.revealed) is None:
        return view
    return replace(
        view,
        zones={name: replace(zone, hexes=tuple(sorted(shown & set(zone.hexes)))) for name, zone in view.zones.items()},
        clouds=tuple(replace(cloud, hexes=tuple(shown & set(cloud.hexes))) for cloud in view.clouds),
        labels=tuple(label for label in view.labels if label.at in shown),
    )


def _staged(view: View) -> Stage:
    grid = view.board.grid
    facings = resting_facings(view)
    figures = {
        unit.id: Figure(grid.centre(unit.at), token_of(view, unit)._replace(facing=facings[unit.id]))
        for unit in view.units.values()
        if unit.place is not None
    }
    zones = [(zone, style) for zone in view.zones.values() if zone.hexes and (style := _zone_style(view, zone))]
    visions = (vision for known in view.knowledge.values() for vision in known.visions)
    return Stage(
        areas=[(frozenset(zone.hexes), style) for zone, style in zones]
        + [(frozenset(disc(vision.at, vision.radius)), Style(PSYCHIC, 0.06, dashed=True)) for vision in visions],
        signs=list(_signs(view, zones)),
        cracks={at: 1 - lost / max(1, view.board.terrain(at).ip) for at, lost in view.damaged.items() if lost},
        items=list(_items(view)),
        smoke=[Haze(view.smoke - view.radioactive_smoke, Smoke.PLAIN), Haze(view.radioactive_smoke, Smoke.RADIOACTIVE)],
        ghosts={unit: figure for unit, figure in _ghosts(view) if unit not in figures},
        figures=figures | {unit: _unnamed(figures[unit]) for unit in _crowded(view, figures)},
    )


def _zone_style(view: View, zone: Zone) -> Style | None:
    """Goals are green. A place to deploy has its side's colour, and goes once the battle begins."""
    sides = view.settings.sides
    if zone.private:
        return Style(POWER, 0.05, dashed=True)
    if zone.name in {side.exit for side in sides.values()} | {goal.zone for goal in view.settings.objectives}:
        return Style(HEALTH, 0.1, hatch=0.4)
    for name, side in sides.items():
        if side.deploy == zone.name:
            return Style(side_colour(side_number(view, name)), 0.1, dashed=True) if view.clock == DEPLOYMENT else None
    return Style(MUTED, 0.05, dashed=True)


def _signs(view: View, zones: list[tuple[Zone, Style]]) -> Iterator[tuple[Point, str, Colour]]:
    """A zone's name keeps clear of the units in it, and stands for any label beside it that says the same."""
    grid = view.board.grid
    labels = list(view.labels)
    for zone, style in zones:
        words = zone.name.replace("_", " ").upper()
        for label in view.labels:
            same = f" {label.text.upper()}".endswith(f" {words}") and label.private == zone.private
            if same and label in labels and any(distance(label.at, at) <= SAME_PLACE for at in zone.hexes):
                words = label.text.upper()
                labels.remove(label)
        taken = view.occupants.keys() & zone.hexes
        crowded = {near for at in taken for near in disc(at, 2)}
        free = tuple(at for at in zone.hexes if at not in crowded)
        x, y = sign_place(grid, free or zone.hexes)
        y = y if free else min(grid.centre(at)[1] for at in taken) - SIGN_LIFT
        yield (x, y), words, mix(style.colour, WHITE, 0.4)
    for label in labels:
        x, y = grid.centre(label.at)
        lift = SIGN_LIFT * any(at in view.occupants for at in disc(label.at, 1))
        yield (x, y - lift), label.text, POWER if label.private else TEXT


def _crowded(view: View, figures: Mapping[int, Figure]) -> Iterator[int]:
    """The units whose names would lie on a neighbour, or on the name of the one to their left."""
    for unit, ((x, y), token, _, _) in figures.items():
        for at in ring(view.units[unit].at, 1) if token.caption else ():
            if other := view.occupants.get(at):
                other_x, other_y = view.board.grid.centre(at)
                if other_y > y + 0.1 or (other_y > y - 0.1 and other_x < x and figures[other.id].token.caption):
                    yield unit


def _unnamed(figure: Figure) -> Figure:
    return figure._replace(token=figure.token._replace(caption=""))


def _draw_sought(surface: pygame.Surface, camera: Camera, figures: list[Figure]) -> None:
    """Rings and names the places where civilians were reported or last seen, at any zoom."""
    reach = token_reach(0, camera.scale) + 2
    size = round(11 * camera.ui_scale)
    taken = list[pygame.Rect]()
    places = [(camera.to_screen(figure.point), figure) for figure in figures if figure.opacity > 0.5]
    places = [(place, figure) for place, figure in places if camera.viewport.collidepoint(place)]
    for place, _ in places:
        strokes.disc(surface, INK, place, reach + 1.5, 5)
        strokes.disc(surface, CIVILIAN, place, reach, 2)
        taken.append(pygame.Rect(0, 0, reach, reach).move_to(center=place))
    for (x, y), figure in sorted(places, key=lambda each: each[0][1]):
        above = pill(figure.token.caption, size, CIVILIAN).get_rect(midbottom=(x, y - reach))
        anchor, place = ("midbottom", (x, y - reach)) if above.collidelist(taken) < 0 else ("midtop", (x, y + reach))
        draw_pill(surface, figure.token.caption, place, size, CIVILIAN, anchor, camera.viewport, taken)


def sign_place(grid: Grid, hexes: tuple[Hex, ...]) -> Point:
    """The zone's hex nearest its middle, so that a bent or scattered zone holds its own name."""
    points = [grid.centre(at) for at in hexes]
    x, y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    return min(points, key=lambda point: (point[0] - x) ** 2 + (point[1] - y) ** 2)


def _items(view: View) -> Iterator[tuple[Point, str, float]]:
    """Items that share a hex with a unit or with each other are set round its rim, so that each shows."""
    lying = [item for item in view.items.values() if item.place is not None]
    piles = Counter(item.at for item in lying)
    placed = Counter[Hex]()
    for item in lying:
        spread = 0.52 if item.at in view.occupants else 0.24 if piles[item.at] > 1 else 0
        point = towards(view.board.grid.centre(item.at), 235 + 360 * placed[item.at] / piles[item.at], spread)
        placed[item.at] += 1
        yield point, item_art(item), 0.5 if Concealed in item else 1


def _ghosts(view: View) -> Iterator[tuple[int, Figure]]:
    for ghost in view.ghosts:
        caption = f"seen T{ghost.turn}" if ghost.turn else ghost.identity.name or "reported"
        if (kind := view.game_data.units[ghost.identity.type]).civilian:
            caption = f"{ghost.identity.name or kind.name}?"
        token = bare_token(view, ghost.identity)._replace(radius=ghost.radius, ghost=True, caption=caption)
        yield ghost.unit, Figure(view.board.grid.centre(ghost.at), token)


def _draw_cracks(surface: pygame.Surface, camera: Camera, cracks: Mapping[Hex, float]) -> None:
    for at, left in cracks.items():
        if camera.scale >= DETAILED and camera.shows(at, 1):
            x, y = camera.centre(at)
            stamp(surface, art.icon("cracked", round(camera.scale * (0.55 if left > 0.5 else 0.85)), INK), (x, y), 0.7)
            stamp(surface, health_bar(round(camera.scale * 0.6), camera.scale, left), (x, y - camera.scale * 0.38))


def _draw_figures(
    surface: pygame.Surface, camera: Camera, figures: Mapping[int, Figure], selected: int | None, hurried: bool
) -> None:
    """Small units go over big ones, and the selected one and any in the air over all."""
    order = sorted(figures.items(), key=lambda each: (each[1].aloft, each[0] == selected, -each[1].token.radius))
    placed = (
        (camera.to_screen(point), token._replace(selected=True) if unit == selected else token, opacity)
        for unit, (point, token, opacity, _) in order
    )
    draw_tokens(surface, camera, placed, hurried)
