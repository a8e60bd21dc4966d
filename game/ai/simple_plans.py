"""Plans that ignore the enemy's fire: follow a route or chase a unit, and attack whatever comes into range."""

from components.actions import Attack
from components.capabilities import HasBattery
from components.plan import Plan, Program, RelativeMove, Step
from game.ai.aiming import aim_attack, record_shot
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.ai.buildings import has_rooms_or_links
from game.ai.fighting_figures import UnitWeapon
from game.ai.plan_limits import fixed_part_of_plan, movement_budget
from game.ai.programs import wants_autopilot
from game.base.hexes import disc, distance
from game.base.quick_dataclass import replace
from game.model.actions import target_of
from game.model.clock import CYCLES, DEED_PHASES, cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.unit import Unit, footprint_at, gap
from game.planning.forecast import budget
from game.planning.routes.long_routes import route_toward
from game.planning.routes.walk_or_leap import WHEN_HURRYING, WHEN_SAVING_POWER
from game.rules.declaring import may_declare
from game.rules.movement.moves import may_move
from game.rules.movement.pathfinding import find_path

_LONGEST_DETOUR = 3
"""The most steps that a unit goes out of its way to avoid another. Past that it keeps its route, and may wait."""
_LONGEST_DRIVEN_DETOUR = 15
"""The same for a vehicle, which needs more room and loses less time."""
_EXTRA_CHASE_STEPS = 4
"""A chasing unit's route goes on for this many steps beyond its base movement."""
_ASSUMED_RANGE_IN_METRES = 50
"""With no enemy known, a weapon that pays by the metre is priced at this range."""
_OUT_OF_RANGE_DIVISOR = 10
"""A weapon whose target is out of range has its value divided by this, plus the hexes that it falls short."""


def route_for(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> list[Step]:
    """A turn or more of the route to an assignment's goal, ignoring other units."""
    if not assignment.goal or not may_move(unit):
        return []
    board = appraisal.view.board
    gait = appraisal.gait(unit)
    if assignment.target and not gait.leap_long and not has_rooms_or_links(board):
        # A goal that moves every turn is cheaper to reach by one search than by a distance field.
        nearest = min(assignment.goal, key=lambda at: distance(unit.at, at))
        path = find_path(board, gait, unit.at, nearest, assignment.within)
        return [Step(to) for to in path[: gait.base + _EXTRA_CHASE_STEPS]]
    return route_toward(
        board,
        gait,
        unit.at,
        assignment.goal,
        assignment.within,
        leap_pu=appraisal.spare_power(unit),
        limit=WHEN_SAVING_POWER if assignment.step_value is None else WHEN_HURRYING,
    )


def simple_plan(
    appraisal: Appraisal, unit: Unit, assignment: Assignment, steps: list[Step], stops_for_a_shot: bool = True
) -> Plan:
    """A plan to follow `steps`, attack what the unit meets, and do the assignment's action on arriving.

    With `stops_for_a_shot`, a unit that is only looking for a fight stays where it is if it has a target at range.
    """
    view = appraisal.view
    weapons = _weapons_to_declare(appraisal, unit, assignment)
    prefers_melee = bool(weapons) and weapons[0].stats.delivery is Delivery.MELEE
    plan = _with_attacks(appraisal, unit, fixed_part_of_plan(view, unit), weapons)
    has_target = any(target_of(action) for action in plan.actions)
    if stops_for_a_shot and has_target and not prefers_melee and assignment.step_value is None:
        return plan

    target = assignment.target
    must_touch_target = target and target.id in view.units and (prefers_melee or target.type.civilian)
    if target and must_touch_target and len(steps) <= appraisal.gait(unit).base:
        pursuit_finds_the_way = assignment.goal == (target.at,) and not any(step.leap for step in steps)
        first_steps = () if pursuit_finds_the_way else tuple(steps)
        return replace(plan, steps=first_steps, relative_move=RelativeMove(target.id))

    steps = _route_avoiding_others(appraisal, unit, assignment, steps)
    plan = replace(plan, steps=tuple(steps))
    if not plan.programs and wants_autopilot(appraisal, unit, steps):
        plan = replace(plan, programs=(Program.AUTOPILOT,))
    plan = _with_bought_movement(appraisal, unit, assignment, plan)
    return _with_assigned_action(appraisal, unit, assignment, plan)


def _route_avoiding_others(appraisal: Appraisal, unit: Unit, assignment: Assignment, steps: list[Step]) -> list[Step]:
    """`steps`, or a short detour if other units will be in the way. It ends in a free hex of the goal if it can."""
    taken = appraisal.situation.hexes_to_avoid(unit)
    if any(step.leap for step in steps) or all(taken.isdisjoint(footprint_at(step.to, unit.radius)) for step in steps):
        return steps
    end = steps[-1].to
    if end in assignment.goal:
        margin = unit.radius if unit.type.is_vehicle else 0
        free = (at for at in assignment.goal if taken.isdisjoint(disc(at, margin)))
        end = min(free, key=lambda at: distance(at, steps[-1].to), default=end)
    detour = find_path(appraisal.view.board, appraisal.gait(unit), unit.at, end, blocked=taken)
    longest = len(steps) + (_LONGEST_DRIVEN_DETOUR if unit.type.is_vehicle else _LONGEST_DETOUR)
    if detour and len(detour) <= longest and distance(detour[-1], end) <= _LONGEST_DETOUR:
        return [Step(to) for to in detour]
    return steps


def _weapons_to_declare(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> list[UnitWeapon]:
    """The best weapons against the unit's likely target, best first: one for each action, and no two in one phase."""
    enemies = appraisal.situation.enemies_of(unit)
    target = assignment.target
    if target not in enemies:
        target = min(enemies, key=lambda enemy: gap(unit, enemy), default=None)

    scores = []
    for weapon in appraisal.usable_weapons(unit):
        if target is None:
            scores.append((_score_without_target(weapon), weapon))
        else:
            scores.append((_score_against(appraisal, unit, assignment, weapon, target), weapon))
    by_phase: dict[int, UnitWeapon] = {}
    for score, weapon in sorted(scores, key=lambda pair: -pair[0]):
        if score > 0:
            by_phase.setdefault(weapon.stats.phase, weapon)
    return list(by_phase.values())[: unit.type.actions]


def _score_without_target(weapon: UnitWeapon) -> float:
    """How good a weapon is to have ready when no enemy is known: its range for its power."""
    stats = weapon.stats
    if stats.damage == "none" or weapon.has_limited_ammo:
        return 0
    return weapon.range / (1 + stats.pu + _ASSUMED_RANGE_IN_METRES * stats.pu_per_metre)


def _score_against(appraisal: Appraisal, unit: Unit, assignment: Assignment, weapon: UnitWeapon, target: Unit) -> float:
    """The value of attacking a target with a weapon, less the costs. It is much lower if the target is out of range."""
    stats = weapon.stats
    away = gap(unit, target)
    pu = stats.pu + stats.pu_per_metre * away * appraisal.view.board.metres_per_hex if HasBattery in unit else 0
    value = appraisal.attack_value(unit, weapon.id, target)
    net_value = value - appraisal.power_cost(unit, float(pu)) - appraisal.ammo_cost(unit, weapon)
    if pu > appraisal.power_for_a_shot(unit):
        return 0
    is_free_to_charge = stats.delivery is Delivery.MELEE and assignment.step_value is None
    if away <= weapon.range or (is_free_to_charge and away <= appraisal.gait(unit).base / 2):
        return net_value
    return net_value / (_OUT_OF_RANGE_DIVISOR + away - weapon.range)


def _with_attacks(appraisal: Appraisal, unit: Unit, plan: Plan, weapons: list[UnitWeapon]) -> Plan:
    """The plan with `weapons` declared in each cycle that is still open, and every attack still to come aimed."""
    situation = appraisal.situation
    actions = list(plan.actions)
    for cycle in CYCLES:
        if may_declare(appraisal.view, unit, cycle):
            actions += [Attack(in_cycle(weapon.stats.phase, cycle), weapon=weapon.id) for weapon in weapons]
    targets = situation.visible_enemies_of(unit)
    for number, action in enumerate(actions):
        if isinstance(action, Attack) and action.phase >= situation.next_phase:
            actions[number] = _aim_from_here(appraisal, unit, Attack(action.phase, weapon=action.weapon), targets)
    return replace(plan, actions=tuple(actions))


def _aim_from_here(appraisal: Appraisal, unit: Unit, action: Attack, targets: list[Unit]) -> Attack:
    """An attack aimed from where the unit stands. It holds its fire if the best shot would do more harm than good."""
    attack = aim_attack(appraisal, unit, unit.at, action, targets)
    if attack is None:
        return replace(action, hold=appraisal.is_costly(unit, appraisal.weapon(unit, action.weapon)))
    if attack.net_value <= 0:
        return replace(action, hold=True)
    if cycle_of(action.phase) == cycle_of(appraisal.situation.next_phase):
        record_shot(appraisal.situation, attack.shot)
    return attack.action


def _with_bought_movement(appraisal: Appraisal, unit: Unit, assignment: Assignment, plan: Plan) -> Plan:
    """The plan set to buy movement, with its route cut to what the budget pays for; unchanged if it buys nothing."""
    most_pu = movement_budget(appraisal, unit, assignment)
    if not most_pu:
        return plan
    # An attack with no target will probably be skipped, which leaves its phase free for moving.
    likely_actions = tuple(action for action in plan.actions if target_of(action) or action.phase in unit.activity.done)
    moves = budget(appraisal.view, unit.having(replace(plan, actions=likely_actions, buy=True))).moves
    affordable = [move for move in moves if move.progress.bought - unit.progress.bought <= most_pu]
    if affordable and affordable[-1].progress.bought > unit.progress.bought:
        return replace(plan, steps=plan.steps[: len(affordable)], buy=True)
    return plan


def _with_assigned_action(appraisal: Appraisal, unit: Unit, assignment: Assignment, plan: Plan) -> Plan:
    """The plan with the assignment's action, if it has one, in the first cycle that finds the unit near enough."""
    if assignment.action is None:
        return plan
    view = appraisal.view
    for phase in DEED_PHASES:
        cycle = cycle_of(phase)
        if may_declare(view, unit, cycle):
            other_cycle = (action for action in plan.actions if cycle_of(action.phase) != cycle)
            candidate = replace(plan, actions=(*other_cycle, replace(assignment.action, phase=phase)))
            if assignment.can_act_from(unit, budget(view, unit.having(candidate)).phases[phase].at):
                return candidate
    return plan
