"""Assignments that need one unit each: waking a friend, fetching a civilian, and picking things up."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from components.actions import Action
from components.capabilities import LeadsCivilians
from components.conditions import Condition
from components.vitals import Power
from game.ai.appraisal import PU_PER_TURN, Appraisal
from game.ai.assignment import OBJECTIVE_STEP_VALUE, Assignment
from game.ai.search import place_to_search_near
from game.ai.situation import Situation
from game.base.hexes import Hex, disc, distance
from game.base.ids import EntityId, UnitId
from game.model.actions import item_of
from game.model.unit import Item, Unit, gap
from game.rules.combat.weapons import weapons_of
from game.rules.handling import places_in_reach
from game.rules.movement.pathfinding import NO_ROUTE
from game.rules.power import RECHARGE, WAKES_ABOVE
from game.rules.strength import carry_limit
from systems.actions.pass_power import PassPower
from systems.actions.pick_up import PickUp
from systems.actions.use_battery import UseBattery

_RETRIEVAL_REWARD = 200.0
"""The points for picking up something that an objective needs."""

# Distances, in hexes.
_CIVILIAN_GROUP_DISTANCE = 6
"""Civilians this near each other are fetched by one unit."""
_LONGEST_WALK_FOR_OPTIONAL = 6
_LONGEST_WALK_FOR_BATTERY = 8
_LONGEST_WALK_FOR_URGENT_BATTERY = 45
_LONGEST_CARRY_TO_WAKE = 20
"""A pack is fetched for an inert friend if it lies this near them."""
_LONGEST_WALK_FOR_THROWABLE = 25
_THROWABLE_GUARDED_WITHIN = 2
"""Nobody fetches an object to throw at an enemy that stands this near it."""

# Power, in PU.
_WANTS_BATTERY_BELOW = 60
_CARRIER_WANTS_BATTERY_BELOW = 20
"""The same, for a unit that is carrying something to its zone."""
_BATTERY_URGENT_AT = 40
_SIMILAR_POWER = 20
"""A battery on the ground may go to any unit with no more than this above the emptiest."""

_THROW_ADVANTAGE_NEEDED = 3
"""A throw must be this many times better than a unit's other attacks for it to fetch an object."""
_THROW_STEP_DIVISOR = 30
"""A step toward an object to throw is worth the throw's value divided by this."""


class _Errand(NamedTuple):
    """An assignment for the nearest of `candidates`, if it is within `longest_walk` hexes of the goal."""

    assignment: Assignment
    candidates: list[Unit]
    longest_walk: float = inf


def assign_errands(appraisal: Appraisal, assignments: dict[UnitId, Assignment]) -> None:
    """Adds errands to `assignments` for units that have none yet: the most pressing kinds first, then the nearest."""
    if not appraisal.situation.squad:
        return
    for find_errands in (_waking_errands, _civilian_errands, _retrieval_errands, _supply_errands):
        claimed = {_thing_handled(assignment) for assignment in assignments.values()} - {None}
        errands = [each for each in find_errands(appraisal) if _thing_handled(each.assignment) not in claimed]
        pairings = sorted(
            (distance(unit.at, errand.assignment.goal[0]), unit.id, number)
            for number, errand in enumerate(errands)
            for unit in errand.candidates
            if not unit.type.is_vehicle
        )
        given_out = set()
        for walk, unit_id, number in pairings:
            if unit_id not in assignments and number not in given_out and walk <= errands[number].longest_walk:
                assignments[unit_id] = errands[number].assignment
                given_out.add(number)


def _thing_handled(assignment: Assignment) -> EntityId | None:
    return item_of(assignment.action) if assignment.action else None


def delivery_zone(situation: Situation, unit: Unit) -> tuple[Hex, ...]:
    """The zone to which an objective wants a unit's load brought; no hexes if it carries nothing of the kind."""
    for objective, _ in situation.objectives("retrieve", own=True):
        if any(thing.carrier == unit.id for thing in situation.subjects_of(objective)):
            return situation.view.hexes_of(objective.zone)
    return ()


def go_and_do(
    situation: Situation, at: Hex, action: Action, reward: float, step_value: float = OBJECTIVE_STEP_VALUE
) -> Assignment:
    """The assignment to come within reach of a hex and do an action there."""
    assignment = Assignment((at,), within=1, step_value=step_value, action=action, reward=reward)
    shortest = min(situation.squad, key=lambda unit: (unit.height, unit.radius))
    places = places_in_reach(situation.view.board, shortest, at)
    if len(places) < len(disc(at, 1 + shortest.radius)):  # Some hexes beside it are too far above or below.
        return replace(assignment, goal=tuple(places), within=0)
    return assignment


def _waking_errands(appraisal: Appraisal) -> Iterator[_Errand]:
    """For each friend that has run out of power, an errand to wake it, or else to fetch a pack that would."""
    situation = appraisal.situation
    packs = [item for item in situation.view.items.values() if item.type.charge and item.place is not None]
    for inert in (friend for friend in situation.friends if Condition.INERT in friend.conditions):
        reward = appraisal.unit_value(inert) / 2
        for giver in sorted(situation.squad, key=lambda unit: gap(unit, inert)):
            if action := _waking_action(situation, giver, inert):
                yield _Errand(go_and_do(situation, inert.at, action, reward), [giver])
                break
        else:
            pack = min(packs, key=lambda item: gap(inert, item), default=None)
            if pack and gap(inert, pack) <= _LONGEST_CARRY_TO_WAKE:
                packs.remove(pack)
                fetch = go_and_do(situation, pack.at, PickUp(0, item=pack.id), reward)
                fighters = [unit for unit in situation.squad if not unit.type.civilian]
                yield _Errand(fetch, fighters, _LONGEST_WALK_FOR_URGENT_BATTERY)


def _waking_action(situation: Situation, giver: Unit, inert: Unit) -> Action | None:
    """The action by which one unit could wake another: with a pack, or else with one turn's recharge."""
    for item in situation.view.items_of(giver):
        if item.type.charge:
            return UseBattery(0, target=inert.id, item=item.id)
    if inert.pu + RECHARGE > WAKES_ABOVE and giver.pu > WAKES_ABOVE:
        return PassPower(0, target=inert.id)
    return None


def _civilian_errands(appraisal: Appraisal) -> Iterator[_Errand]:
    """An errand for a commando to each group of civilians who must be escorted, and have no escort yet."""
    situation = appraisal.situation
    commandos = [unit for unit in situation.squad if LeadsCivilians in unit]
    fetched = list[Unit]()
    for objective, _ in situation.objectives("escort", own=True):
        if objective.optional:
            continue
        unescorted = [
            thing
            for thing in situation.subjects_of(objective)
            if isinstance(thing, Unit) and thing.standing and thing.type.civilian and not thing.side
        ]
        unescorted.sort(key=lambda civilian: min((gap(unit, civilian) for unit in commandos), default=0))
        for civilian in unescorted:
            if all(gap(civilian, other) > _CIVILIAN_GROUP_DISTANCE for other in fetched):
                fetched.append(civilian)
                yield _Errand(_fetch_civilian(situation, civilian, commandos), commandos)


def _fetch_civilian(situation: Situation, civilian: Unit, commandos: list[Unit]) -> Assignment:
    """The assignment to come next to a civilian, or to search nearby if they are not where they were last seen."""
    has_moved_on = civilian.id in situation.remembered and any(gap(unit, civilian) <= 1 for unit in commandos)
    if has_moved_on:
        return Assignment(
            (place_to_search_near(situation, civilian.at),),
            within=1,
            step_value=OBJECTIVE_STEP_VALUE,
            purpose=f"look for {civilian.name}",
        )
    return Assignment(
        (civilian.at,),
        within=1,
        step_value=2 * OBJECTIVE_STEP_VALUE,
        is_race=True,
        target=civilian,
        purpose=f"fetch {civilian.name}",
    )


def _retrieval_errands(appraisal: Appraisal) -> Iterator[_Errand]:
    """An errand to pick up each thing that must be brought to a zone. Optional things wait until no enemy is about."""
    situation = appraisal.situation
    carriers = [unit for unit in situation.squad if not unit.type.civilian]
    for objective, _ in situation.objectives("retrieve", own=True):
        if objective.optional and situation.enemies:
            continue
        zone = situation.view.hexes_of(objective.zone)
        to_fetch = [
            thing
            for thing in situation.subjects_of(objective)
            if thing.place is not None and thing.place not in zone and not (isinstance(thing, Unit) and thing.standing)
        ]
        empty_handed = [unit for unit in carriers if not delivery_zone(situation, unit)]
        candidates = empty_handed if len(empty_handed) >= len(to_fetch) else carriers
        longest_walk = _LONGEST_WALK_FOR_OPTIONAL if objective.optional else inf
        for thing in to_fetch:
            assignment = go_and_do(situation, thing.at, PickUp(0, item=thing.id), _RETRIEVAL_REWARD)
            strong_enough = [unit for unit in candidates if carry_limit(unit.type.physical) >= thing.type.mass]
            yield _Errand(assignment, strong_enough, longest_walk)


def _supply_errands(appraisal: Appraisal) -> Iterator[_Errand]:
    """Errands to use batteries, and to pick up objects to throw."""
    situation = appraisal.situation
    low_on_power = [unit for unit in situation.squad if _wants_battery(situation, unit)]
    for item in situation.view.items.values():
        if item.type.charge and low_on_power:
            yield from _battery_errands(situation, item, low_on_power)
        elif item.type.throwable and item.place is not None:
            yield from _throwable_errands(appraisal, item)


def _wants_battery(situation: Situation, unit: Unit) -> bool:
    """True if a unit is low on power, and has less than the rest of the battle is likely to take."""
    if Power not in unit:
        return False
    low = _CARRIER_WANTS_BATTERY_BELOW if delivery_zone(situation, unit) else _WANTS_BATTERY_BELOW
    return unit.pu < min(low, PU_PER_TURN * situation.turns_left)


def _battery_errands(situation: Situation, battery: Item, low_on_power: list[Unit]) -> Iterator[_Errand]:
    """A carried battery is used by its carrier, wherever that is. One on the ground goes to one of the emptiest."""
    action = UseBattery(0, item=battery.id)
    reward = float(battery.type.charge)
    for unit in low_on_power:
        if battery.carrier == unit.id:
            anywhere = Assignment((unit.at,), within=NO_ROUTE, step_value=0, action=action, reward=reward)
            yield _Errand(anywhere, [unit])
    if battery.place is not None:
        least_pu = min(unit.pu for unit in low_on_power)
        emptiest = [unit for unit in low_on_power if unit.pu <= least_pu + _SIMILAR_POWER]
        is_needed_in_zone = situation.difficulty.commits_to_zone and any(situation.objectives("hold", own=False))
        is_urgent = least_pu <= _BATTERY_URGENT_AT and not is_needed_in_zone
        longest_walk = _LONGEST_WALK_FOR_URGENT_BATTERY if is_urgent else _LONGEST_WALK_FOR_BATTERY
        assignment = go_and_do(situation, battery.at, action, reward, OBJECTIVE_STEP_VALUE / 2)
        yield _Errand(assignment, emptiest, longest_walk)


def _throwable_errands(appraisal: Appraisal, item: Item) -> Iterator[_Errand]:
    """An errand to pick up an object, if any unit would gain enough by throwing it."""
    throw_values = {}
    for unit in appraisal.situation.squad:
        if item.type.mass <= unit.type.physical:
            value = _throw_value(appraisal, unit, item)
            if value:
                throw_values[unit] = value
    if throw_values:
        best = max(throw_values.values())
        pick_up = PickUp(0, item=item.id)
        assignment = go_and_do(
            appraisal.situation, item.at, pick_up, reward=best / 2, step_value=best / _THROW_STEP_DIVISOR
        )
        yield _Errand(assignment, list(throw_values), _LONGEST_WALK_FOR_THROWABLE)


def _throw_value(appraisal: Appraisal, unit: Unit, item: Item) -> float:
    """The value of a unit's best throw of an object, or 0 if no throw is much better than its other attacks.

    A target must have the IP to take all of the damage, and must not be standing over the object.
    """
    throws = [id for id in weapons_of(unit) if appraisal.view.game_data.weapons[id].damage == "throw"]
    if not throws:
        return 0
    other_weapons = [weapon for weapon in appraisal.usable_weapons(unit) if not weapon.has_limited_ammo]
    best = 0.0
    for enemy in appraisal.situation.enemies:
        target = enemy.unit
        if target.ip > unit.type.physical and gap(target, item) > _THROWABLE_GUARDED_WITHIN:
            best_other = max((appraisal.attack_value(unit, weapon.id, target) for weapon in other_weapons), default=0)
            thrown = appraisal.attack_value(unit, throws[0], target)
            if thrown > _THROW_ADVANTAGE_NEEDED * best_other:
                best = max(best, thrown)
    return best
