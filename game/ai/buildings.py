"""The computer indoors: clearing rooms, getting through locked doors, and fighting through a link."""

from dataclasses import replace

import numpy as np

from components.actions import Attack
from components.identity import ItemIdentity
from components.plan import Plan
from game.ai.appraisal import Appraisal
from game.ai.assignment import OBJECTIVE_STEP_VALUE, Assignment
from game.ai.errands import go_and_do
from game.ai.plan_limits import fixed_part_of_plan
from game.ai.situation import Situation
from game.base.hexes import Hex, neighbours
from game.model.board import Board
from game.model.clock import CYCLES, in_cycle
from game.model.definitions import Delivery
from game.model.gait import Gait
from game.model.unit import Unit
from game.planning.routes.long_routes import end_of_way, route_toward
from game.rules.combat.attack import line_up
from game.rules.combat.odds import odds_of
from game.rules.combat.shot import Shot
from game.rules.declaring import may_declare
from game.rules.deeds import deed_chance
from game.rules.doors import all_doors, door_at, has_doors
from game.rules.handling import are_at_ends_of_a_link
from game.rules.movement.pathfinding import NO_ROUTE, distance_field, steps_to_goal
from game.rules.rooms import NO_ROOM, in_other_rooms, room_numbers
from game.rules.strength import carry_limit
from systems.actions.open_door import OpenDoor
from systems.actions.pick_up import PickUp

_OPENING_REWARD = 30.0
"""The points for opening a locked door that is in the way."""
_SHOOTS_LOCK_BELOW = 0.25
"""A unit with less chance than this of opening a locked door shoots it instead."""
_FETCHES_KEY_BELOW = 0.5
"""A unit with less chance than this of opening a locked door fetches its key, if it knows where that lies."""
_LONGEST_WALK_FOR_KEY = 25
"""In steps from the door. There is no limit if the door cannot be shot away."""
_MOST_IP_TO_SHOOT_AWAY = 200
_TURNS_PER_ROOM = 3
"""Once every room has been entered, the squad goes round them again, and has this long for each."""
_TURNS_SEEKING_ENEMY_ZONES = 6
"""For this long, an enemy that has a deployment zone out of doors is sought there first."""


def has_rooms_or_links(board: Board) -> bool:
    """True if the straight line is a poor guide to the way across a board."""
    return board.has_ceilings or bool(board.links) or board.derived(has_doors)


def room_search(situation: Situation, unit: Unit, gait: Gait) -> Assignment | None:
    """Sends a unit into the nearest room that its team has yet to enter. None if it should search elsewhere."""
    board = situation.board
    if not board.has_ceilings or unit.radius or _expects_enemy_outdoors(situation):
        return None
    entered = situation.view.knowledge[situation.team].rooms_entered
    unentered = tuple(map(board.hex_of, np.flatnonzero(in_other_rooms(board, entered)).tolist()))
    if unentered and steps_to_goal(board, gait, unit.at, unentered) < NO_ROUTE:
        return Assignment(unentered)
    stop = situation.view.clock.turn // _TURNS_PER_ROOM
    if not entered or stop % 2:  # Every other stop is left to the patrol of the whole map.
        return None
    return Assignment((entered[(stop // 2 + unit.id) % len(entered)],))


def _expects_enemy_outdoors(situation: Situation) -> bool:
    settings = situation.view.settings
    if situation.view.clock.turn > _TURNS_SEEKING_ENEMY_ZONES:
        return False
    zones = [situation.deployment_zone(side) for side in settings.sides if settings.team_of(side) != situation.team]
    numbers = situation.board.derived(room_numbers)
    return any(zone and numbers[situation.board.index(zone[len(zone) // 2])] == NO_ROOM for zone in zones)


def by_way_of_locked_door(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> Assignment:
    """The assignment to fetch the key of a locked door on the way to a goal, or to open it once it is a turn away.

    With neither to do, it is the same assignment.
    """
    board = appraisal.view.board
    if not assignment.goal or unit.type.civilian or "locked" not in board.derived(all_doors).values():
        return assignment
    if fetching := _key_errand(appraisal, unit, assignment):
        return fetching
    gait = appraisal.gait(unit)
    steps = route_toward(board, gait, unit.at, assignment.goal, assignment.within, leap_pu=0)
    end = steps[-1].to if steps else unit.at
    door = _locked_door_ahead(board, gait, end, assignment)
    if door is None:
        return assignment
    step_value = assignment.step_value or OBJECTIVE_STEP_VALUE
    action = OpenDoor(0, at=door)
    return Assignment((end,), step_value=step_value, is_race=assignment.is_race, action=action, reward=_OPENING_REWARD)


def _locked_door_ahead(board: Board, gait: Gait, at: Hex, assignment: Assignment) -> Hex | None:
    """The locked door beside a hex through which the way to a goal goes on, if there is one."""
    field = distance_field(board, gait, assignment.goal, needed=board.index(at))
    steps_left = field.item(board.index(at))
    if steps_left <= assignment.within:
        return None
    doors = (near for near in neighbours(at) if door_at(board, near) == "locked" and board.same_floor(at, near))
    return next((door for door in doors if field[board.index(door)] < steps_left), None)


def _key_errand(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> Assignment | None:
    """The assignment to pick up the key to a door that bars a unit's way, and that it is unlikely to force."""
    view = appraisal.view
    board = view.board
    key_types = {terrain.key for terrain in board.terrains.values() if terrain.door}
    keys = [item for item in view.items.values() if item.place is not None and item[ItemIdentity].type in key_types]
    if not keys or unit.type.is_vehicle or unit.radius:
        return None
    gait = appraisal.gait(unit)
    end = end_of_way(board, gait, unit.at, assignment.goal, assignment.within)
    door = _locked_door_ahead(board, gait, end, assignment)
    if door is None or deed_chance(view, unit, OpenDoor(0, at=door)) >= _FETCHES_KEY_BELOW:
        return None
    terrain = board.terrain(door)
    longest_walk = _LONGEST_WALK_FOR_KEY if 0 < terrain.ip <= _MOST_IP_TO_SHOOT_AWAY else NO_ROUTE
    for key in keys:
        fits = key[ItemIdentity].type == terrain.key and key.type.mass <= carry_limit(unit.type.physical)
        is_near = fits and steps_to_goal(board, gait, end, [key.at]) < longest_walk
        if is_near and end_of_way(board, gait, unit.at, [key.at], 0) == key.at:
            return go_and_do(appraisal.situation, key.at, PickUp(0, item=key.id), _OPENING_REWARD)
    return None


def plan_at_door_or_link(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> Plan | None:
    """A plan to strike an enemy at the far end of a link, or to shoot a lock that is too strong. None otherwise."""
    view = appraisal.view
    if view.board.linked_to(unit.at):
        for enemy in appraisal.situation.visible_enemies_of(unit):
            if are_at_ends_of_a_link(view.board, unit, enemy):
                return _plan_to_batter(appraisal, unit, enemy)
    deed = assignment.action
    if not (isinstance(deed, OpenDoor) and deed.at and unit.at in assignment.goal):
        return None
    return _plan_to_batter(appraisal, unit, deed.at) if deed_chance(view, unit, deed) < _SHOOTS_LOCK_BELOW else None


def _plan_to_batter(appraisal: Appraisal, unit: Unit, target: Unit | Hex) -> Plan | None:
    """A plan to stay put and attack with the weapon that does most damage. None if no weapon does any."""
    view = appraisal.view
    best = None
    most_damage = 0.0
    for weapon in appraisal.usable_weapons(unit):
        if weapon.stats.delivery in (Delivery.LOBBED, Delivery.SUSTAINED):
            continue
        attack = Attack(weapon.stats.phase, weapon.id)
        attack = replace(attack, target=target.id) if isinstance(target, Unit) else replace(attack, at=target)
        shot = line_up(view, unit, attack, target)
        if isinstance(shot, Shot) and (damage := odds_of(view, shot).mean_damage) > most_damage:
            best = attack
            most_damage = damage
    if best is None:
        return None
    plan = fixed_part_of_plan(view, unit)
    attacks = [replace(best, phase=in_cycle(best.phase, cycle)) for cycle in CYCLES if may_declare(view, unit, cycle)]
    return replace(plan, actions=(*plan.actions, *attacks))
