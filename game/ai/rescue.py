"""Assignments under the `wounds` switch: giving first aid to the dying, and carrying them out."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.ai.appraisal import Appraisal
from game.ai.assignment import OBJECTIVE_STEP_VALUE, Assignment
from game.ai.errands import go_and_do
from game.ai.situation import Situation
from game.base.hexes import Hex, distance
from game.base.ids import UnitId
from game.model.unit import Unit, gap
from game.rules.deeds import deed_chance
from game.rules.handling import carrying_refusal
from game.rules.loads import efficiency_of
from game.rules.movement.pathfinding import NO_ROUTE
from game.rules.wounds import turns_to_live
from systems.actions.drop import Drop
from systems.actions.pick_up import PickUp
from systems.optional.wounds.evacuation import safe_hexes
from systems.optional.wounds.first_aid import FirstAid, knows_first_aid

_RESCUE_REWARD = 200.0
"""The points for treating or lifting someone whom an objective needs."""
_MERCY_REWARD = 50.0
"""The same, for anyone else."""
_LONGEST_WALK_FOR_MERCY = 8
"""In hexes, while there are enemies about."""
_LONGEST_DETOUR = 4
"""The most hexes that a bearer goes to lift a second patient."""
_BESET_WITHIN = 2
_URGENT_TURNS = 2
"""A patient with no more turns than this is seen to even by a unit that is under attack."""
_LEAST_EFFICIENCY_FOR_MORE = 0.6
"""A bearer lifts nobody else who would leave it with less."""
_HURRIED_STEP_VALUE = 3 * OBJECTIVE_STEP_VALUE
_SHARE_OF_BASE_TRAVELLED = 0.8
"""The share of its base movement that a unit can count on making toward a goal each turn."""
_TURNS_A_DEED = 0.5
_TURNS_IN_HAND = 1
"""A patient is carried out untreated only if they would arrive with this many turns to spare."""


class _Rescue(NamedTuple):
    """One way for one unit to help one patient, and the turns until that help is complete."""

    turns: float
    helper: Unit
    assignment: Assignment


def assign_rescues(appraisal: Appraisal, assignments: dict[UnitId, Assignment]) -> None:
    """Adds rescues to `assignments` for units that have none yet. Whoever has least time is seen to first."""
    situation = appraisal.situation
    view = situation.view
    if "wounds" not in view.settings.rules:
        return
    helpers = [unit for unit in situation.squad if knows_first_aid(unit) and unit.id not in assignments]
    for helper in helpers:
        if drop := _drop_the_dead(situation, helper):
            assignments[helper.id] = drop
    patients = [unit for unit in view.units.values() if unit.dying and unit.place is not None]
    patients.sort(key=lambda patient: turns_to_live(view, patient) or inf)
    for patient in patients:
        free = [each for each in helpers if each.id not in assignments and not view.hostile(each, patient)]
        if (turns_to_live(view, patient) or inf) > _URGENT_TURNS:
            free = [each for each in free if not _is_beset(situation, each)]
        rescues = _carries(appraisal, free, patient) or _treatments(appraisal, free, patient)
        if rescues:
            best = min(rescues, key=lambda rescue: (rescue.turns, rescue.helper.id))
            assignments[best.helper.id] = best.assignment


def evacuation_zone(situation: Situation, unit: Unit) -> tuple[Hex, ...]:
    """The zone to which a unit should bring the wounded that it carries; no hexes if there is none."""
    view = situation.view
    if "wounds" not in view.settings.rules:
        return ()
    zones = (safe_hexes(view, situation.team, load) for load in view.load_of(unit) if isinstance(load, Unit))
    return next(filter(None, zones), ())


def _drop_the_dead(situation: Situation, bearer: Unit) -> Assignment | None:
    """The assignment to put down someone who has died on the way, unless an objective wants the body."""
    retrievals = situation.objectives("retrieve", own=True)
    wanted = {thing.id for objective, _ in retrievals for thing in situation.subjects_of(objective)}
    for load in situation.view.load_of(bearer):
        if isinstance(load, Unit) and load.dead and load.id not in wanted:
            drop = Drop(0, item=load.id)
            return Assignment((bearer.at,), within=NO_ROUTE, step_value=0, action=drop, reward=_MERCY_REWARD)
    return None


def _is_beset(situation: Situation, unit: Unit) -> bool:
    """True if an enemy is so near that a unit had better fight first."""
    return any(enemy.working and gap(unit, enemy) <= _BESET_WITHIN for enemy in situation.visible_enemies_of(unit))


def _efficiency(situation: Situation, unit: Unit, added_mass: float = 0) -> float:
    """A unit's efficiency with some more to carry. It is 1 without the `loads` switch."""
    view = situation.view
    return efficiency_of(view, unit, added_mass) if "loads" in view.settings.rules else 1


def _turns_to_walk(appraisal: Appraisal, unit: Unit, hexes: int, share: float = 1) -> float:
    return hexes / max(1, _SHARE_OF_BASE_TRAVELLED * appraisal.gait(unit).base * share)


def _treatments(appraisal: Appraisal, helpers: list[Unit], patient: Unit) -> list[_Rescue]:
    """First aid by each helper who could get to a bleeding patient in time, and would not go too far for it."""
    situation = appraisal.situation
    view = situation.view
    time_left = turns_to_live(view, patient)
    if time_left is None:
        return []
    is_needed = patient.id in situation.protected_ids
    longest_walk = _LONGEST_WALK_FOR_MERCY if situation.enemies and not is_needed else inf
    deed = FirstAid(0, target=patient.id)
    rescues = []
    for helper in helpers:
        walk = _turns_to_walk(appraisal, helper, max(0, gap(helper, patient) - 1))
        is_bearer = bool(evacuation_zone(situation, helper))
        if walk < time_left and gap(helper, patient) <= (1 if is_bearer else longest_walk):
            turns = walk + _TURNS_A_DEED / max(0.01, deed_chance(view, helper, deed))
            assignment = go_and_do(situation, patient.at, deed, _RESCUE_REWARD if is_needed else _MERCY_REWARD)
            if is_needed:
                assignment = replace(assignment, step_value=_HURRIED_STEP_VALUE, is_race=turns + 1 > time_left)
            rescues.append(_Rescue(turns, helper, assignment))
    return rescues


def _carries(appraisal: Appraisal, helpers: list[Unit], patient: Unit) -> list[_Rescue]:
    """A lift by each helper who could bring a patient to their zone alive. It is slower for one that the load slows."""
    situation = appraisal.situation
    view = situation.view
    zone = safe_hexes(view, situation.team, patient)
    if not zone:
        return []
    to_zone = min(distance(patient.at, at) for at in zone)
    time_left = turns_to_live(view, patient)
    lift = go_and_do(situation, patient.at, PickUp(0, item=patient.id), _RESCUE_REWARD, _HURRIED_STEP_VALUE)
    rescues = []
    for helper in helpers:
        if carrying_refusal(view, helper, patient):
            continue
        efficiency = _efficiency(situation, helper, patient.type.mass)
        is_out_of_its_way = gap(helper, patient) > _LONGEST_DETOUR
        if evacuation_zone(situation, helper) and (is_out_of_its_way or efficiency < _LEAST_EFFICIENCY_FOR_MORE):
            continue
        walk = _turns_to_walk(appraisal, helper, max(0, gap(helper, patient) - 1))
        carry = _turns_to_walk(appraisal, helper, to_zone, efficiency / _efficiency(situation, helper))
        turns = walk + _TURNS_A_DEED + carry
        if time_left is None or turns + _TURNS_IN_HAND <= time_left:
            rescues.append(_Rescue(turns, helper, lift))
    return rescues
