"""Plans a squad's turn one unit at a time, so that each unit knows what those before it are going to do."""

from collections.abc import Iterator

from components.actions import Attack
from components.plan import Plan, Program, Step
from game.ai.aiming import aim_attack, record_shot
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.ai.buildings import by_way_of_locked_door, plan_at_door_or_link
from game.ai.deeds import with_worthwhile_deeds
from game.ai.engagement import Engagement, enemies_to_weigh
from game.ai.hacking import with_jacking_in
from game.ai.hazard_shots import with_hazard_shot
from game.ai.programs import ultraspeed_route, with_defences_that_pay
from game.ai.reachable_area import MOST_STEPS
from game.ai.seizing import seizing_plan
from game.ai.simple_plans import route_for, simple_plan
from game.ai.strain import remedy_plan
from game.ai.tactics import TacticalPlanner
from game.base.hexes import Hex, distance
from game.base.ids import UnitId
from game.base.quick_dataclass import replace
from game.model.clock import COMMAND, PHASES_A_TURN, cycle_of
from game.model.definitions import Delivery
from game.model.unit import Unit, gap
from game.rules.deeds import takes_whole_turn
from game.rules.movement.terrain import is_climb

_RECKLESS_CAUTION = 0.5
"""A unit with no more caution than this ignores enemies that it cannot soon attack."""
_REPLANS_WITHIN = 5
"""In mid-turn, a unit gets a whole new plan if an enemy is within this many hexes."""
_GOOD_SHOT = 8
"""It also gets one unless its next attack is worth at least this many points."""
_STEPS_CHECKED = 6
"""How much of a route is checked for moves that the tactical planner cannot make."""


def plan_units(
    appraisal: Appraisal, units: list[Unit], assignments: dict[UnitId, Assignment], from_scratch: bool = True
) -> Iterator[tuple[Unit, Plan]]:
    """A plan for each of `units`. Unless `from_scratch`, one that still has a good shot only chooses a new target."""
    being_planned = {unit.id for unit in units}
    for friend in appraisal.situation.friends:
        if friend.working and friend.id not in being_planned:
            _record_end_of_route(appraisal, friend, friend.plan)
    for unit in units:
        if appraisal.view.clock.phase != COMMAND and takes_whole_turn(appraisal.view, unit.action_in(PHASES_A_TURN)):
            continue
        assignment = by_way_of_locked_door(appraisal, unit, assignments[unit.id])
        plan = plan_at_door_or_link(appraisal, unit, assignment)
        if plan is None and not from_scratch:
            plan = _old_plan_with_new_target(appraisal, unit, assignment)
        if plan is None:
            plan = with_defences_that_pay(appraisal, unit, _new_plan(appraisal, unit, assignment))
            plan = with_worthwhile_deeds(appraisal, unit, plan)
        if appraisal.situation.difficulty.uses_tactics:
            plan = with_hazard_shot(appraisal, unit, plan)
        plan = with_jacking_in(appraisal.view, unit, plan)
        _record_end_of_route(appraisal, unit, plan)
        yield unit, plan


def _old_plan_with_new_target(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> Plan | None:
    """A unit's plan with its next attack aimed afresh. None if that is a poor shot, or an enemy has come close."""
    situation = appraisal.situation
    plan = unit.plan
    to_come = [action for action in plan.actions if action.phase >= situation.next_phase and not action.skip]
    if not to_come or assignment.action or plan.relative_move:
        return None
    next_action = min(to_come, key=lambda action: action.phase)
    if not isinstance(next_action, Attack) or next_action.at is not None:
        return None
    targets = situation.visible_enemies_of(unit)
    if not targets or min(gap(unit, target) for target in targets) <= _REPLANS_WITHIN:
        return None

    at = _place_in_phase(appraisal, unit, next_action.phase)
    attack = aim_attack(appraisal, unit, at, Attack(next_action.phase, weapon=next_action.weapon), targets)
    if attack is None or attack.net_value < _GOOD_SHOT:
        return None
    if cycle_of(next_action.phase) == cycle_of(situation.next_phase):
        record_shot(situation, attack.shot)
    return replace(plan, actions=tuple(attack.action if action is next_action else action for action in plan.actions))


def _place_in_phase(appraisal: Appraisal, unit: Unit, phase: int) -> Hex:
    """A quick estimate of where a unit's present route will have taken it when a phase begins."""
    most_steps = appraisal.gait(unit).step_cap * (phase - appraisal.situation.next_phase)
    at = unit.at
    for step in unit.plan.steps[:most_steps]:
        if step.not_before >= phase:
            break
        at = step.to
    return at


def _record_end_of_route(appraisal: Appraisal, unit: Unit, plan: Plan) -> None:
    """Notes roughly where a plan will leave a unit at the end of this turn, so that others keep clear of it."""
    steps = plan.steps
    if steps:
        if not plan.buy and Program.ULTRASPEED not in plan.programs:
            steps = steps[: max(1, appraisal.gait(unit).base)]
        appraisal.situation.planned_ends[unit.id] = steps[-1].to


def _new_plan(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> Plan:
    """A whole new plan: a tactical one if there are enemies to take into account, and otherwise a simple one."""
    if plan := seizing_plan(appraisal, unit, assignment) or remedy_plan(appraisal, unit, assignment):
        return plan
    if not appraisal.situation.difficulty.uses_tactics or unit.vehicle is not None:
        return simple_plan(appraisal, unit, assignment, route_for(appraisal, unit, assignment))
    if steps := ultraspeed_route(appraisal, unit, assignment):
        standing_still = simple_plan(appraisal, unit, Assignment(), [], stops_for_a_shot=False)
        return replace(standing_still, steps=tuple(steps), programs=(Program.ULTRASPEED,))

    is_cautious = unit.type.temperament.caution > _RECKLESS_CAUTION or assignment.if_exposed is not None
    enemies = [] if _only_charges(appraisal, unit, assignment) else enemies_to_weigh(appraisal, unit, is_cautious)
    if not enemies:
        return simple_plan(appraisal, unit, assignment, route_for(appraisal, unit, assignment))

    planner = TacticalPlanner(Engagement(appraisal, unit, assignment, enemies))
    if assignment.if_exposed and not planner.can_hide():
        return _new_plan(appraisal, unit, assignment.if_exposed)
    if planner.has_fair_shot and assignment.step_value is None:
        return planner.plan()
    steps = route_for(appraisal, unit, assignment)
    if _needs_simple_plan(appraisal, unit, assignment, steps):
        return simple_plan(appraisal, unit, assignment, steps)
    return planner.plan()


def _only_charges(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> bool:
    """True if a unit has only melee weapons, and no reward or ambush to keep it from running at the enemy.

    A vehicle with a zone to get to, or a long way to go, does not stop for the enemy either.
    """
    if unit.type.is_vehicle and assignment.goal and assignment.step_value:
        away = min(distance(unit.at, at) for at in assignment.goal) - assignment.within
        if away > (0 if assignment.rewards_staying else MOST_STEPS // 2):
            return True
    weapons = appraisal.usable_weapons(unit)
    if not weapons or assignment.reward or assignment.if_exposed:
        return False
    return all(weapon.stats.delivery is Delivery.MELEE for weapon in weapons)


def _needs_simple_plan(appraisal: Appraisal, unit: Unit, assignment: Assignment, steps: list[Step]) -> bool:
    """True if a route soon leaps, climbs, takes a link or reaches a civilian to fetch. Tactical plans only walk."""
    fetches_civilian = assignment.target and assignment.target.type.civilian and assignment.step_value
    if fetches_civilian and len(steps) <= _STEPS_CHECKED:
        return True
    at = unit.at
    for step in steps[:_STEPS_CHECKED]:
        if step.to in appraisal.view.board.linked_to(at):
            return True
        if step.leap or (not unit.type.climbs_anything and is_climb(appraisal.view.board, at, step.to)):
            return True
        at = step.to
    return False
