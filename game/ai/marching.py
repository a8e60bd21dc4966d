"""Plans that need no timetable: walking to a goal, charging, and the simple way to fight."""

from dataclasses import replace

from components.plan import Act, Plan, RelativeMove, Step
from game.ai.aiming import aimed, commit
from game.ai.appraisal import Appraisal, Arm
from game.ai.assignment import Assignment
from game.ai.programs import autopilot
from game.ai.routes import route
from game.base.hexes import disc, distance
from game.model.clock import COMMAND, DEED_PHASES, cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.unit import Unit, gap
from game.planning.forecast import forecast
from game.rules.declaring import actions_in, may_declare
from game.rules.movement.moves import may_move
from game.rules.movement.pathfinding import find_path

_DETOUR = 3
"""The steps that a unit goes out of its way for a friend. Past that it follows, and waits if it must."""
MOST_BOUGHT = 6
"""The PU a turn that a unit in a race spends on movement."""


def blank(appraisal: Appraisal, unit: Unit) -> Plan:
    """What a unit's plan must keep: its programs once they run, and the declarations that it may not change."""
    view = appraisal.view
    actions = [act for cycle in (1, 2) if not may_declare(view, unit, cycle) for act in actions_in(unit.plan, cycle)]
    return Plan(tuple(actions), programs=() if view.clock.phase == COMMAND else unit.plan.programs)


def purse(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> int:
    """The PU that a unit will still spend on movement this turn."""
    if not (assignment.race and unit.is_cc and appraisal.situation.difficulty.hurries):
        return 0
    return max(0, min(MOST_BOUGHT, appraisal.spare_power(unit) // 8) - unit.progress.bought)


def way_to(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> list[Step]:
    """The route that a duty calls for."""
    if not assignment.goal or not may_move(unit):
        return []
    board = appraisal.view.board
    gait = appraisal.gait(unit)
    if assignment.quarry and not gait.leap_long:
        nearest = min(assignment.goal, key=lambda at: distance(unit.at, at))
        return [Step(to) for to in find_path(board, gait, unit.at, nearest, assignment.within)[: gait.base + 4]]
    return route(
        board,
        gait,
        unit.at,
        assignment.goal,
        assignment.within,
        appraisal.spare_power(unit),
        assignment.pull is not None,
    )


def march(appraisal: Appraisal, unit: Unit, assignment: Assignment, steps: list[Step], halts: bool = False) -> Plan:
    """Follows a route, does the duty's deed on arriving, and fires at what it meets; it `halts` once it has a shot."""
    view = appraisal.view
    plan = blank(appraisal, unit)
    arms = _weapons_for(appraisal, unit, assignment)
    closes = bool(arms) and arms[0].weapon.delivery is Delivery.MELEE
    plan = _armed(appraisal, unit, plan, arms)
    if halts and not closes and assignment.pull is None and any(act.target for act in plan.actions):
        return plan
    quarry = assignment.quarry if assignment.quarry and assignment.quarry.id in view.units else None
    if quarry and (closes or quarry.type.civilian) and len(steps) <= appraisal.gait(unit).base:
        simple = assignment.goal == (quarry.at,) and not any(step.leap for step in steps)
        return replace(plan, steps=() if simple else tuple(steps), relative_move=RelativeMove(quarry.id))
    steps = _round_friends(appraisal, unit, assignment, steps)
    plan = replace(plan, programs=plan.programs or autopilot(appraisal, unit, steps))
    plan = _paid_for(appraisal, unit, assignment, replace(plan, steps=tuple(steps)))
    return _with_deed(appraisal, unit, assignment, plan) if assignment.deed else plan


def _round_friends(appraisal: Appraisal, unit: Unit, assignment: Assignment, steps: list[Step]) -> list[Step]:
    """A walk that keeps out of the hexes where friends will stop, and ends in a free hex of its goal if it can."""
    taken = appraisal.situation.taken(unit)
    if any(step.leap for step in steps) or all(taken.isdisjoint(disc(step.to, unit.radius)) for step in steps):
        return steps
    end = steps[-1].to
    if end in assignment.goal:
        end = min(
            (at for at in assignment.goal if at not in taken), key=lambda at: distance(at, steps[-1].to), default=end
        )
    way = find_path(appraisal.view.board, appraisal.gait(unit), unit.at, end, 0, taken)
    fair = way and len(way) <= len(steps) + _DETOUR and distance(way[-1], end) <= _DETOUR
    return [Step(to) for to in way] if fair else steps


def _weapons_for(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> list[Arm]:
    """The weapons to declare, best first, no two in one phase."""
    view = appraisal.view
    foes = [foe.unit for foe in appraisal.situation.foes if view.hostile(unit, foe.unit)]
    target = assignment.quarry if assignment.quarry in foes else min(foes, key=lambda foe: gap(unit, foe), default=None)
    pace = appraisal.gait(unit).base

    def merit(arm: Arm) -> float:
        weapon = arm.weapon
        if target is None:
            return arm.range / (1 + weapon.pu + 50 * weapon.pu_per_metre) * (weapon.damage != "none" and not arm.scarce)
        away = gap(unit, target)
        pu = (weapon.pu + weapon.pu_per_metre * away * view.board.metres_per_hex) * unit.is_cc
        net = appraisal.blow(unit, arm.id, target) - appraisal.power(unit, float(pu)) - appraisal.round(unit, arm)
        walks = weapon.delivery is Delivery.MELEE and assignment.pull is None and away <= pace / 2
        return net * (pu <= appraisal.spare_power(unit)) / (1 if away <= arm.range or walks else 10 + away - arm.range)

    chosen: dict[int, Arm] = {}
    for value, arm in sorted(((merit(arm), arm) for arm in appraisal.arms(unit)), key=lambda each: -each[0]):
        if value > 0:
            chosen.setdefault(arm.weapon.phase, arm)
    return list(chosen.values())[: unit.type.actions]


def _armed(appraisal: Appraisal, unit: Unit, plan: Plan, arms: list[Arm]) -> Plan:
    """The plan with `arms` declared wherever that is allowed, and with a target for each attack still to come."""
    view = appraisal.view
    now = appraisal.situation.phase
    cycles = [cycle for cycle in (1, 2) if may_declare(view, unit, cycle)]
    actions = [
        *plan.actions,
        *(Act(in_cycle(arm.weapon.phase, cycle), weapon=arm.id) for cycle in cycles for arm in arms),
    ]
    seen = [foe.unit for foe in appraisal.situation.foes if foe.seen and view.hostile(unit, foe.unit)]
    for number, act in enumerate(actions):
        if act.weapon and act.phase >= now:
            act = Act(act.phase, weapon=act.weapon)
            actions[number] = replace(act, hold=appraisal.thrifty(unit, appraisal.arm(unit, act.weapon)))
            if aim := aimed(appraisal, unit, unit.at, act, seen):
                actions[number] = aim.act if aim.value > 0 else replace(act, hold=True)
                if aim.value > 0 and cycle_of(act.phase) == cycle_of(now):
                    commit(appraisal, aim.shot)
    return replace(plan, actions=tuple(actions))


def _paid_for(appraisal: Appraisal, unit: Unit, assignment: Assignment, plan: Plan) -> Plan:
    """The plan, buying as much of its route as the unit's purse allows."""
    if not (budget := purse(appraisal, unit, assignment)):
        return plan
    quiet = replace(plan, actions=tuple(act for act in plan.actions if act.target or act.phase in unit.activity.done))
    moves = forecast(appraisal.view, unit.having(replace(quiet, buy=True))).moves
    affordable = sum(move.progress.bought - unit.progress.bought <= budget for move in moves)
    if affordable and moves[affordable - 1].progress.bought > unit.progress.bought:
        return replace(plan, steps=plan.steps[:affordable], buy=True)
    return plan


def _with_deed(appraisal: Appraisal, unit: Unit, assignment: Assignment, plan: Plan) -> Plan:
    """The plan with the duty's deed in the first cycle that finds the unit beside its goal."""
    assert assignment.deed is not None
    view = appraisal.view
    for phase in DEED_PHASES:
        cycle = cycle_of(phase)
        if may_declare(view, unit, cycle):
            others = tuple(act for act in plan.actions if cycle_of(act.phase) != cycle)
            tried = replace(plan, actions=(*others, replace(assignment.deed, phase=phase)))
            if assignment.beside(unit, forecast(view, unit.having(tried)).phases[phase].at):
                return tried
    return plan
