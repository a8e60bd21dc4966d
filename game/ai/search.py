"""Where to look for an enemy, or a civilian, that is not in sight."""

from functools import lru_cache

import numpy as np

from game.ai.situation import Situation
from game.base.hexes import DIRECTIONS, Hex, distance, lines
from game.model.board import Board
from game.model.gait import Gait
from game.model.unit import Item, Unit
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import distance_field, find_path
from game.rules.sight.ceilings import is_roofed
from game.rules.sight.line_of_sight import sees_many

_SEARCHED_WITHIN = 3
"""A place counts as searched once the unit is within this many hexes of it."""
_NEARBY_SEARCH_DISTANCE = 8

_SIGHTING_LASTS_TURNS = 3
"""For how long it is worth going to where an enemy was last seen."""
_HEXES_PER_EXTRA_TURN = 20
"""A sighting lasts one turn longer for every so many hexes that it is away."""

_ENEMY_HEXES_A_TURN = 7
"""How fast an unseen enemy is assumed to travel toward its goal."""
_TURNS_TO_REACH_CENTRE = 4
"""An enemy with no deployment zone is assumed to pass the centre of the map after this many turns."""
_TURNS_PER_PATROL_STOP = 3
_PATROL_STOPS_IN_QUARTERS = ((2, 2), (1, 1), (1, 3), (3, 3), (3, 1))
"""Each stop's row and column, in quarters of the map's height and width. The first is the centre."""

_MOST_POSTS_TRIED = 40
_FARTHEST_POST = 40
"""A lookout post must be fewer than this many steps' walk from the centre of the deployment zone."""
_ROUTE_SAMPLE_SPACING = 3
"""A post is judged by its view of one hex in so many of the enemy's route."""
_STOPS_WATCHING_WITHIN = 10
"""Lookouts give chase once an enemy is less than this many hexes farther from its exit than their zone is."""


def place_to_search(situation: Situation, unit: Unit) -> Hex:
    """Where a unit should look for enemies: at a recent sighting, or on their likely route, or else on patrol."""
    return likely_place(situation, unit) or _patrol_stop(situation, unit)


def likely_place(situation: Situation, unit: Unit) -> Hex | None:
    """A recent sighting, or else a place on the enemy's likely route, if there is either."""
    return _latest_sighting(situation, unit) or _place_on_enemy_route(situation, unit)


def place_to_search_near(situation: Situation, at: Hex) -> Hex:
    """A hex a short walk from `at`, in a new direction each turn."""
    direction = DIRECTIONS[situation.view.clock.turn % len(DIRECTIONS)]
    farthest_first = (at.plus(direction, away) for away in range(_NEARBY_SEARCH_DISTANCE, -1, -1))
    return next(place for place in farthest_first if place in situation.board)


def lookout_post(situation: Situation, unit: Unit) -> Hex | None:
    """The hex of its deployment zone from which a unit should watch the route by which enemies must escape.

    The side's first unit gets the post that sees most of the route, its second the next best, and so on.
    None if no enemy must escape, or if one has already been seen near the exit.
    """
    board = situation.board
    home = situation.deployment_zone(unit.side)
    exit_zones = situation.objective_zones("escape", own=False)
    if not home or not exit_zones:
        return None
    exit_hex = centre_of(exit_zones[0])
    home_centre = centre_of(home)
    too_near_exit = distance(home_centre, exit_hex) + _STOPS_WATCHING_WITHIN
    if any(distance(other.at, exit_hex) < too_near_exit for other in situation.remembered.values()):
        return None

    steps_from_centre = distance_field(board, gait_of_type(unit.type, board), [home_centre])
    spacing = 1 + len(home) // _MOST_POSTS_TRIED
    posts = [at for at in home[::spacing] if steps_from_centre[board.index(at)] < _FARTHEST_POST]
    if not posts:
        return None
    route = [board.index(at) for at in _likely_escape_route(board, exit_hex)[::_ROUTE_SAMPLE_SPACING]]
    eyes = [[board.index(at)] for at in posts]
    hexes_seen = sees_many(board, eyes, unit.height, route, unit.height).sum(axis=1)
    best_first = np.argsort(-hexes_seen, kind="stable")
    rank = [other.id for other in situation.view.squad if other.side == unit.side].index(unit.id)
    return posts[int(best_first[rank % len(posts)])]


@lru_cache(maxsize=64)
def centre_of(zone: tuple[Hex, ...]) -> Hex:
    """The hex of a zone that is nearest the mean of all its hexes."""
    q, r = (sum(axis) / len(zone) for axis in zip(*zone, strict=True))
    return min(zone, key=lambda at: abs(at.q - q) + abs(at.r - r) + abs(at.q + at.r - q - r))


def _likely_escape_route(board: Board, exit_hex: Hex) -> list[Hex]:
    """The path that a large walker would take to an exit from the opposite side of the map."""
    centre = _patrol_stops(board)[0]
    through_centre = lines(exit_hex, centre, steps=2 * distance(exit_hex, centre))[0]
    opposite = next((at for at in reversed(through_centre) if at in board), centre)
    return find_path(board, Gait(radius=1), opposite, exit_hex)


def _latest_sighting(situation: Situation, unit: Unit) -> Hex | None:
    """Where an enemy was last seen, if that is recent and not yet searched: the latest, and then the nearest."""
    view = situation.view
    sightings = []
    for other in situation.remembered.values():
        away = distance(unit.at, other.at)
        turns_ago = view.clock.turn - situation.turn_last_seen[other.id]
        recent = turns_ago <= _SIGHTING_LASTS_TURNS + away // _HEXES_PER_EXTRA_TURN
        is_searched = away <= _SEARCHED_WITHIN and not _is_behind_walls(situation, unit, other.at)
        if recent and not is_searched and view.hostile(unit, other):
            sightings.append((turns_ago, away, other.at))
    if not sightings:
        return None
    _, _, place = min(sightings)
    return place


def _is_behind_walls(situation: Situation, unit: Unit, at: Hex) -> bool:
    """True if a hex is indoors or on another floor, and out of the team's sight."""
    board = situation.board
    return (is_roofed(board, at) or not board.same_floor(unit.at, at)) and not situation.team_sees(at)


def _place_on_enemy_route(situation: Situation, unit: Unit) -> Hex | None:
    """Where an enemy that must get somewhere is likely to be next turn: at what it must fetch, or on its way."""
    view = situation.view
    for objective, _ in situation.objectives("escort", "escape", "retrieve", "hold", own=False):
        zone = view.hexes_of(objective.zone)
        if not zone:
            continue
        if objective.kind == "retrieve":
            items = (thing for thing in situation.subjects_of(objective) if isinstance(thing, Item))
            to_fetch = [item.at for item in items if item.place and item.at not in zone]
            if to_fetch:
                return min(to_fetch, key=lambda at: distance(unit.at, at))

        turns_travelled = view.clock.turn + 1
        if enemy_home := situation.deployment_zone(objective.side):
            start = centre_of(enemy_home)
        else:
            start = _patrol_stops(view.board)[0]
            turns_travelled -= _TURNS_TO_REACH_CENTRE
        end = centre_of(zone)
        route = find_path(view.board, Gait(), start, end)
        hexes_travelled = max(0, _ENEMY_HEXES_A_TURN * turns_travelled)
        return route[hexes_travelled] if hexes_travelled < len(route) else end
    return None


def _patrol_stop(situation: Situation, unit: Unit) -> Hex:
    """This turn's stop on a patrol of the enemy's deployment zones, then the map's centre and its four quarters."""
    view = situation.view
    settings = view.settings
    zones = [situation.deployment_zone(side) for side in settings.sides if settings.team_of(side) != situation.team]
    enemy_homes = [centre_of(zone) for zone in zones if zone]
    if enemy_homes and any(situation.objectives("survive", own=False)):
        return enemy_homes[0]
    stops = [*enemy_homes, *enemy_homes, *_patrol_stops(view.board)]
    current = (view.clock.turn - 1) // _TURNS_PER_PATROL_STOP
    for number in range(current, current + len(stops)):
        stop = stops[number % len(stops)]
        if distance(unit.at, stop) > _SEARCHED_WITHIN:
            return stop
    return stops[0]


def _patrol_stops(board: Board) -> list[Hex]:
    """The centre of the map, and then the centre of each of its quarters."""
    rows, columns = board.cells.shape
    return [
        board.hex_of(board.cell_indices.item(down * rows // 4, across * columns // 4))
        for down, across in _PATROL_STOPS_IN_QUARTERS
    ]
