"""Fits a squad's assignments to its vehicles: who boards one, where each is driven, and who gets out."""

from components.actions import Attack
from components.conditions import Condition
from game.ai.appraisal import Appraisal
from game.ai.assignment import OBJECTIVE_STEP_VALUE, Assignment
from game.base.hexes import Hex, distance
from game.base.ids import UnitId
from game.model.definitions import Delivery
from game.model.unit import Unit, gap
from game.planning.routes.long_routes import end_of_way
from game.rules.combat.attack import path_refusal
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import NO_ROUTE, distance_field, find_path
from game.rules.riding import boarding_refusal, driver_of, free_seats, riders_of
from systems.actions.get_in import GetIn
from systems.actions.get_out import GetOut

Assignments = dict[UnitId, Assignment]

_STAY = Assignment(step_value=0)
_POINTS_FOR_BOARDING = 80.0
_TURNS_LOST_TO_A_RIDE = 1.25
"""What boarding and getting out take. A ride must save more than this."""
_LONGEST_WALK_TO_BOARD = 20
_WAITS_WITHIN = 5
"""A vehicle that has a driver takes on only those who are within this many hexes."""
_FIGHTS_WITHIN = 14
"""A fighter does not ride in a closed vehicle with an enemy this near, unless it has somewhere to be."""
_ARRIVED_WITHIN = 3
"""A rider with something to do at its goal gets out this many hexes from it."""
_BLOCKED_WITHIN = 2
_LEADS_BY = 12
"""The most hexes by which a vehicle of guards gets ahead of those that it guards."""
_RAM_WORTH_LEAVING_FOR = 20
"""The points that a ram must be worth, for a vehicle to charge and not stand while its riders shoot."""


def fit_to_vehicles(appraisal: Appraisal, assignments: Assignments) -> None:
    """Changes the `assignments` of vehicles, of their riders, and of those who would gain by boarding one."""
    situation = appraisal.situation
    vehicles = [unit for unit in situation.view.standing if unit.type.is_vehicle]
    if not vehicles:
        return
    for vehicle in vehicles:
        if vehicle.id in assignments:
            assignments[vehicle.id] = _task_of_vehicle(appraisal, vehicle, assignments)
    walkers = [unit for unit in situation.squad if unit.id in assignments and unit.vehicle is None]
    for vehicle in vehicles:
        for rider in riders_of(situation.view, vehicle):
            if rider.id in assignments:
                assignments[rider.id] = _task_of_rider(appraisal, rider, vehicle, assignments)
        boarders = _boarders(appraisal, vehicle, walkers, assignments)
        for unit in boarders:
            assignments[unit.id] = _boarding(vehicle)
            walkers.remove(unit)
        if boarders and vehicle.id in assignments:
            assignments[vehicle.id] = _STAY


def _task_of_vehicle(appraisal: Appraisal, vehicle: Unit, assignments: Assignments) -> Assignment:
    """Its own task if an objective needs it or it has a gun, unless a rider has somewhere more pressing to be."""
    own = assignments[vehicle.id]
    if _is_needed(appraisal, vehicle):
        return own
    riders = [rider for rider in riders_of(appraisal.view, vehicle) if rider.id in assignments]
    if escorting := _keeping_up(appraisal, vehicle, riders, assignments):
        return escorting
    tasks = [assignments[rider.id] for rider in riders if assignments[rider.id].goal]
    if journeys := [task for task in tasks if task.step_value]:
        journey = max(journeys, key=lambda task: task.step_value or 0)
        if journey.action or journey.target:
            return Assignment(
                journey.goal,
                journey.within + vehicle.radius + 1,
                journey.step_value,
                journey.is_race,
                purpose=journey.purpose,
            )
        return journey
    if _has_a_gun(appraisal, vehicle) or _has_a_good_ram(appraisal, vehicle, own.target):
        return own
    return _STAY if any(_has_a_target(appraisal, rider) for rider in riders) else own


def _keeping_up(appraisal: Appraisal, vehicle: Unit, riders: list[Unit], assignments: Assignments) -> Assignment | None:
    """The task of a vehicle of guards whose charges are being driven somewhere: to go there too, close by them."""
    situation = appraisal.situation
    if any(situation.must_not_be_hit(rider) or assignments[rider.id].action for rider in riders):
        return None
    charges = [unit for unit in situation.protected_units if unit.vehicle is not None and unit.id in assignments]
    charge = min(charges, key=lambda unit: gap(unit, vehicle), default=None)
    if charge is None or not assignments[charge.id].goal:
        return None
    goal = assignments[charge.id].goal
    if distance(vehicle.at, goal[0]) < distance(charge.at, goal[0]) - _LEADS_BY:
        return Assignment((charge.at,), within=_LEADS_BY, step_value=OBJECTIVE_STEP_VALUE)
    return Assignment(goal, step_value=OBJECTIVE_STEP_VALUE, purpose="keep up with the convoy")


def _task_of_rider(appraisal: Appraisal, rider: Unit, vehicle: Unit, assignments: Assignments) -> Assignment:
    """To get out, to do a deed that it can do from its seat, or else to ride on."""
    task = assignments[rider.id]
    if _should_get_out(appraisal, rider, vehicle, assignments):
        toward = task.goal[0] if task.goal else rider.at
        return Assignment((rider.at,), NO_ROUTE, step_value=0, action=GetOut(0, at=toward))
    return task if task.action and task.can_act_from(rider, rider.at) else _STAY


def _should_get_out(appraisal: Appraisal, rider: Unit, vehicle: Unit, assignments: Assignments) -> bool:
    task = assignments[rider.id]
    drives = driver_of(appraisal.view, vehicle) == rider
    if drives and _is_needed(appraisal, vehicle):
        return False
    if rider.enclosed and _has_a_fight(appraisal, rider, task):
        return not (drives and _has_a_good_ram(appraisal, vehicle, assignments.get(vehicle.id, _STAY).target))
    if not task.goal or (task.step_value is None and _can_shoot_from(appraisal, rider, vehicle)):
        return False
    away = min(distance(rider.at, at) for at in task.goal)
    if task.step_value and (task.action or task.target):
        if not rider.enclosed and task.action and task.can_act_from(rider, rider.at):
            return False
        if away - vehicle.radius <= _ARRIVED_WITHIN + task.within:
            return True
    if away <= task.within:
        return False
    if not appraisal.gait(vehicle).base or _is_parked_in(appraisal, vehicle, task):
        return True
    return _end_of_drive(appraisal, vehicle, task) == vehicle.at


def _is_parked_in(appraisal: Appraisal, vehicle: Unit, task: Assignment) -> bool:
    """True if a vehicle has come up against others that have no driver, and has no way round them to a goal."""
    view = appraisal.view
    parked = [other for other in view.standing if Condition.DRIVERLESS in other.conditions]
    if not any(gap(vehicle, other) <= _BLOCKED_WITHIN for other in parked):
        return False
    blocked = frozenset(at for other in parked for at in other.footprint)
    goal = max(task.goal, key=lambda at: min(gap(other, at) for other in parked))
    path = find_path(view.board, appraisal.gait(vehicle), vehicle.at, goal, task.within, blocked)
    return not any(at in task.goal for at in path) and (not path or distance(path[-1], goal) > task.within)


def _boarders(appraisal: Appraisal, vehicle: Unit, walkers: list[Unit], assignments: Assignments) -> list[Unit]:
    """The nearest of those who would gain by boarding a vehicle, as many as it has seats for."""
    view = appraisal.view
    needs_driver = Condition.DRIVERLESS in vehicle.conditions
    farthest = _LONGEST_WALK_TO_BOARD if needs_driver else _WAITS_WITHIN
    is_needed = _is_needed(appraisal, vehicle)
    able = [unit for unit in walkers if not boarding_refusal(view, unit, vehicle)]
    able.sort(key=lambda unit: gap(unit, vehicle))
    if needs_driver and is_needed:
        return able[:1]
    boarders: list[Unit] = []
    bound_for = None if needs_driver else assignments.get(vehicle.id, _STAY).goal
    for unit in able:
        task = assignments[unit.id]
        if gap(unit, vehicle) > farthest or bound_for not in (None, task.goal):
            continue
        is_gunner = needs_driver and not boarders and _is_better_armed(appraisal, vehicle, unit, task)
        if is_gunner or _saves_time(appraisal, unit, vehicle, task):
            boarders.append(unit)
            bound_for = task.goal
    return boarders[: len(free_seats(view, vehicle))]


def _boarding(vehicle: Unit) -> Assignment:
    return Assignment(
        (vehicle.at,),
        within=vehicle.radius + 1,
        step_value=2 * OBJECTIVE_STEP_VALUE,
        action=GetIn(0, target=vehicle.id),
        reward=_POINTS_FOR_BOARDING,
    )


def _saves_time(appraisal: Appraisal, unit: Unit, vehicle: Unit, task: Assignment) -> bool:
    """True if a unit would get to its goal sooner by walking to a vehicle, riding as far as it goes, and walking on."""
    if not task.goal or _has_a_fight(appraisal, unit, task) or (not task.step_value and _has_a_target(appraisal, unit)):
        return False
    board = appraisal.view.board
    walking = appraisal.gait(unit)
    driving = gait_of_type(vehicle.type, board)
    if driving.base <= walking.base or not walking.base:
        return False
    end = _end_of_drive(appraisal, vehicle, task)
    walks = distance_field(board, walking, task.goal)
    drives = distance_field(board, driving, task.goal)
    drive = drives.item(board.index(vehicle.at)) - drives.item(board.index(end))
    walk_with_ride = gap(unit, vehicle) + max(task.within, walks.item(board.index(end)))
    turns_saved = (walks.item(board.index(unit.at)) - walk_with_ride) / walking.base - drive / driving.base
    return bool(turns_saved > _TURNS_LOST_TO_A_RIDE)


def _end_of_drive(appraisal: Appraisal, vehicle: Unit, task: Assignment) -> Hex:
    """The nearest that a vehicle can get to a task's goal."""
    board = appraisal.view.board
    return end_of_way(board, gait_of_type(vehicle.type, board), vehicle.at, task.goal, task.within)


def _is_needed(appraisal: Appraisal, vehicle: Unit) -> bool:
    """True if one of the team's objectives is to get this very vehicle somewhere."""
    situation = appraisal.situation
    objectives = situation.objectives("escort", "escape", own=True)
    return any(vehicle in situation.subjects_of(objective) for objective, _ in objectives)


def _has_a_gun(appraisal: Appraisal, vehicle: Unit) -> bool:
    weapons = appraisal.view.game_data.weapons
    return any(weapons[id].delivery is not Delivery.MELEE for id in vehicle.type.weapons)


def _is_better_armed(appraisal: Appraisal, vehicle: Unit, unit: Unit, task: Assignment) -> bool:
    """True if a unit with no errand would add a gun to the fight by driving a vehicle that is near and goes its way."""
    is_free = not (task.action or unit.type.civilian)
    if not (is_free and gap(unit, vehicle) <= appraisal.gait(unit).base and _has_a_gun(appraisal, vehicle)):
        return False
    if vehicle.type.closed and _has_a_fight(appraisal, unit, task):
        return False
    return not task.goal or _end_of_drive(appraisal, vehicle, task) != vehicle.at


def _has_a_good_ram(appraisal: Appraisal, vehicle: Unit, target: Unit | None) -> bool:
    """True if a vehicle could reach a target within a turn, and hurt it badly."""
    if target is None or gap(vehicle, target) > appraisal.gait(vehicle).base:
        return False
    end = _end_of_drive(appraisal, vehicle, Assignment((target.at,)))
    if gap(target, end) > vehicle.radius + 1:
        return False
    values = [appraisal.attack_value(vehicle, weapon.id, target) for weapon in appraisal.usable_weapons(vehicle)]
    return max(values, default=0) >= _RAM_WORTH_LEAVING_FOR


def _has_a_target(appraisal: Appraisal, unit: Unit) -> bool:
    """True if a unit could attack some enemy from where it is."""
    view = appraisal.view
    attacks = [Attack(0, weapon=weapon.id) for weapon in appraisal.usable_weapons(unit)]
    enemies = appraisal.situation.visible_enemies_of(unit)
    return any(not path_refusal(view, unit, attack, enemy) for enemy in enemies for attack in attacks)


def _can_shoot_from(appraisal: Appraisal, rider: Unit, vehicle: Unit) -> bool:
    return _has_a_target(appraisal, rider) or _has_a_target(appraisal, vehicle)


def _has_a_fight(appraisal: Appraisal, unit: Unit, task: Assignment) -> bool:
    """True for a fighter that has an enemy near it, and no zone to hurry to."""
    is_hurrying = task.rewards_staying and unit.at not in task.goal
    if is_hurrying or not unit.type.weapons or unit.type.civilian:
        return False
    return any(gap(unit, enemy) <= _FIGHTS_WITHIN for enemy in appraisal.situation.visible_enemies_of(unit))
