"""Plans that need no timetable: walking to a goal, charging, and the simple way to fight."""

from dataclasses import replace

from components.plan import Act, Plan, Shadow, Step
from game.ai.aiming import aimed, commit
from game.ai.appraisal import Appraisal, Arm
from game.ai.duty import Duty
from game.ai.programs import autopilot
from game.ai.routes import route
from game.base.hexes import disc, distance
from game.model.clock import COMMAND, DEED_PHASES, cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.unit import Unit, gap
from game.rules.declaring import acts_in, may_declare
from game.rules.forecast import forecast
from game.rules.moving import may_move
from game.rules.pathfinding import find_path

_DETOUR = 3
"""The steps that a unit goes out of its way for a friend. Past that it follows, and waits if it must."""
MOST_BOUGHT = 6
"""The PU a turn that a unit in a race spends on movement."""


def blank(appraisal: Appraisal, unit: Unit) -> Plan:
    """What a unit's plan must keep: its programs once they run, and the declarations that it may not change."""
    view = appraisal.view
    acts = [act for cycle in (1, 2) if not may_declare(view, unit, cycle) for act in acts_in(unit.plan, cycle)]
    return Plan(tuple(acts), programs=() if view.clock.phase == COMMAND else unit.plan.programs)


def purse(appraisal: Appraisal, unit: Unit, duty: Duty) -> int:
    """The PU that a unit will still spend on movement this turn."""
    if not (duty.race and unit.is_cc and appraisal.situation.judgement.hurries):
        return 0
    return max(0, min(MOST_BOUGHT, appraisal.spare_power(unit) // 8) - unit.progress.bought)


def way_to(appraisal: Appraisal, unit: Unit, duty: Duty) -> list[Step]:
    """The route that a duty calls for."""
    if not duty.goal or not may_move(unit):
        return []
    board, gait = appraisal.view.board, appraisal.gait(unit)
    if duty.quarry and not gait.leap_long:
        nearest = min(duty.goal, key=lambda at: distance(unit.at, at))
        return [Step(to) for to in find_path(board, gait, unit.at, nearest, duty.within)[: gait.base + 4]]
    return route(board, gait, unit.at, duty.goal, duty.within, appraisal.spare_power(unit), duty.pull is not None)


def march(appraisal: Appraisal, unit: Unit, duty: Duty, steps: list[Step], halts: bool = False) -> Plan:
    """Follows a route, does the duty's deed on arriving, and fires at what it meets; it `halts` once it has a shot."""
    view, plan = appraisal.view, blank(appraisal, unit)
    arms = _weapons_for(appraisal, unit, duty)
    closes = bool(arms) and arms[0].weapon.delivery is Delivery.MELEE
    plan = _armed(appraisal, unit, plan, arms)
    if halts and not closes and duty.pull is None and any(act.target for act in plan.acts):
        return plan
    quarry = duty.quarry if duty.quarry and duty.quarry.id in view.units else None
    if quarry and (closes or quarry.type.civilian) and len(steps) <= appraisal.gait(unit).base:
        simple = duty.goal == (quarry.at,) and not any(step.leap for step in steps)
        return replace(plan, steps=() if simple else tuple(steps), shadow=Shadow(quarry.id))
    steps = _round_friends(appraisal, unit, duty, steps)
    plan = replace(plan, programs=plan.programs or autopilot(appraisal, unit, steps))
    plan = _paid_for(appraisal, unit, duty, replace(plan, steps=tuple(steps)))
    return _with_deed(appraisal, unit, duty, plan) if duty.deed else plan


def _round_friends(appraisal: Appraisal, unit: Unit, duty: Duty, steps: list[Step]) -> list[Step]:
    """A walk that keeps out of the hexes where friends will stop, and ends in a free hex of its goal if it can."""
    taken = appraisal.situation.taken(unit)
    if any(step.leap for step in steps) or all(taken.isdisjoint(disc(step.to, unit.radius)) for step in steps):
        return steps
    end = steps[-1].to
    if end in duty.goal:
        end = min((at for at in duty.goal if at not in taken), key=lambda at: distance(at, steps[-1].to), default=end)
    way = find_path(appraisal.view.board, appraisal.gait(unit), unit.at, end, 0, taken)
    fair = way and len(way) <= len(steps) + _DETOUR and distance(way[-1], end) <= _DETOUR
    return [Step(to) for to in way] if fair else steps


def _weapons_for(appraisal: Appraisal, unit: Unit, duty: Duty) -> list[Arm]:
    """The weapons to declare, best first, no two in one phase."""
    view = appraisal.view
    foes = [foe.unit for foe in appraisal.situation.foes if view.hostile(unit, foe.unit)]
    target = duty.quarry if duty.quarry in foes else min(foes, key=lambda foe: gap(unit, foe), default=None)
    pace = appraisal.gait(unit).base

    def merit(arm: Arm) -> float:
        weapon = arm.weapon
        if target is None:
            return arm.range / (1 + weapon.pu + 50 * weapon.pu_per_metre) * (weapon.damage != "none" and not arm.scarce)
        away = gap(unit, target)
        pu = (weapon.pu + weapon.pu_per_metre * away * view.board.metres_per_hex) * unit.is_cc
        net = appraisal.blow(unit, arm.id, target) - appraisal.power(unit, float(pu)) - appraisal.round(unit, arm)
        walks = weapon.delivery is Delivery.MELEE and duty.pull is None and away <= pace / 2
        return net * (pu <= appraisal.spare_power(unit)) / (1 if away <= arm.range or walks else 10 + away - arm.range)

    chosen: dict[int, Arm] = {}
    for value, arm in sorted(((merit(arm), arm) for arm in appraisal.arms(unit)), key=lambda each: -each[0]):
        if value > 0:
            chosen.setdefault(arm.weapon.phase, arm)
    return list(chosen.values())[: unit.type.actions]


def _armed(appraisal: Appraisal, unit: Unit, plan: Plan, arms: list[Arm]) -> Plan:
    """The plan with `arms` declared wherever that is allowed, and with a target for each attack still to come."""
    view, now = appraisal.view, appraisal.situation.phase
    cycles = [cycle for cycle in (1, 2) if may_declare(view, unit, cycle)]
    acts = [*plan.acts, *(Act(in_cycle(arm.weapon.phase, cycle), weapon=arm.id) for cycle in cycles for arm in arms)]
    seen = [foe.unit for foe in appraisal.situation.foes if foe.seen and view.hostile(unit, foe.unit)]
    for number, act in enumerate(acts):
        if act.weapon and act.phase >= now:
            act = Act(act.phase, weapon=act.weapon)
            acts[number] = replace(act, hold=appraisal.thrifty(unit, appraisal.arm(unit, act.weapon)))
            if aim := aimed(appraisal, unit, unit.at, act, seen):
                acts[number] = aim.act if aim.value > 0 else replace(act, hold=True)
                if aim.value > 0 and cycle_of(act.phase) == cycle_of(now):
                    commit(appraisal, aim.shot)
    return replace(plan, acts=tuple(acts))


def _paid_for(appraisal: Appraisal, unit: Unit, duty: Duty, plan: Plan) -> Plan:
    """The plan, buying as much of its route as the unit's purse allows."""
    if not (budget := purse(appraisal, unit, duty)):
        return plan
    quiet = replace(plan, acts=tuple(act for act in plan.acts if act.target or act.phase in unit.activity.done))
    moves = forecast(appraisal.view, unit.having(replace(quiet, buy=True))).moves
    affordable = sum(move.progress.bought - unit.progress.bought <= budget for move in moves)
    if affordable and moves[affordable - 1].progress.bought > unit.progress.bought:
        return replace(plan, steps=plan.steps[:affordable], buy=True)
    return plan


def _with_deed(appraisal: Appraisal, unit: Unit, duty: Duty, plan: Plan) -> Plan:
    """The plan with the duty's deed in the first cycle that finds the unit beside its goal."""
    assert duty.deed is not None
    view = appraisal.view
    for phase in DEED_PHASES:
        cycle = cycle_of(phase)
        if may_declare(view, unit, cycle):
            others = tuple(act for act in plan.acts if cycle_of(act.phase) != cycle)
            tried = replace(plan, acts=(*others, replace(duty.deed, phase=phase)))
            if duty.beside(unit, forecast(view, unit.having(tried)).phases[phase].at):
                return tried
    return plan
