"""Gives each unit of a squad an assignment: to travel, run an errand, hold a zone, guard, hunt or wait in ambush."""

from game.ai.appraisal import Appraisal
from game.ai.assignment import OBJECTIVE_STEP_VALUE, Assignment
from game.ai.buildings import room_search
from game.ai.driving import fit_to_vehicles
from game.ai.errands import assign_errands, delivery_zone
from game.ai.hacking import guarding_assignment, hacking_assignments
from game.ai.rescue import assign_rescues, evacuation_zone
from game.ai.search import centre_of, likely_place, lookout_post, place_to_search
from game.ai.seizing import seizing_assignment
from game.ai.situation import Situation
from game.ai.strain import assign_remedies
from game.ai.support_roles import spotting_assignment, warding_assignment
from game.base.hexes import Hex, distance, ring
from game.base.ids import UnitId
from game.model.unit import Unit, gap, ride_together
from game.rules.movement.gait import ADJUST_GAIT, gait_of_type
from game.rules.movement.pathfinding import NO_ROUTE, steps_to_goal

# Travelling to a zone, and holding one.
_URGENT_STEP_VALUE = 60.0
"""The extra points for a step when there is no more than one turn to spare."""
_URGENCY_DIVISOR = 3.0
"""Each further spare turn divides those points by this."""
_RACE_BELOW_SPARE_TURNS = 2
_SHARE_OF_BASE_TRAVELLED = 0.85
"""The share of its base movement that a unit can count on making each turn."""
_ZONE_REWARD = 70.0
"""The points for ending a cycle in a zone that must be reached."""

# Guarding. Distances are in hexes.
_THREAT_DISTANCE = 22
"""Guards fight an enemy that is this near a protected unit, or half as near themselves."""
_GUARD_DISTANCE = 6
"""How near guards usually stay to the unit that they protect."""
_SIEGE_GUARD_DISTANCE = 8
"""The same, when the objective is only to survive."""
_CLOSE_DISTANCE = 2
"""How near a guard stays when it cannot head an enemy off, and how near a civilian stays to the centre of its zone."""
_ESCORT_STOPS_WITHIN = 3
"""How near an escort goes to the zone that its protected unit is bound for."""
_MUCH_FASTER = 1.5
"""An enemy with more than this many times a guard's base movement can run past it."""

# Hunting.
_LEAST_BASE_TO_HUNT = 3
"""A unit with less base movement than this chases nobody."""
_UNSEEN_TARGET_SHARE = 0.5
"""The share of its usual appeal that an enemy has while it is out of sight."""
_AMBUSH_ENDS_WITHIN = 16
"""A unit stops waiting in ambush once an enemy is within this many hexes."""
_ACTIVE_OBJECTIVES = ("destroy", "hold", "escort", "escape", "retrieve", "hack")
"""The kinds of objective that cannot be met by waiting."""
_NEAREST_WEIGHED = 6
"""A hunter weighs at least this many of the nearest enemies, since where one stands can change its defence."""


def assign_squad(appraisal: Appraisal, units: list[Unit] | None = None) -> dict[UnitId, Assignment]:
    """An assignment for every working unit of the squad, or at least for those of it in `units`."""
    situation = appraisal.situation
    assignments = hacking_assignments(situation)
    for unit in situation.squad:
        if assignment := _reach_safety(situation, unit):
            assignments[unit.id] = assignment
    assign_remedies(situation, assignments)
    assign_rescues(appraisal, assignments)
    assign_errands(appraisal, assignments)
    to_assign = situation.squad if units is None else units
    for unit in to_assign:
        if unit.id not in assignments:
            assignments[unit.id] = (
                _deliver_load(situation, unit)
                or seizing_assignment(appraisal, unit)
                or spotting_assignment(situation, unit)
                or warding_assignment(situation, unit)
                or guarding_assignment(situation, unit)
                or _hold_zone(situation, unit)
                or _guard(appraisal, unit)
                or _hunt(appraisal, unit)
            )
    fit_to_vehicles(appraisal, assignments)
    return assignments


def _travel(situation: Situation, unit: Unit, zone: tuple[Hex, ...], purpose: str, required: bool = True) -> Assignment:
    """The assignment to go to a zone. If that is `required`, steps are worth more as spare turns run out."""
    spare_turns: float = situation.turns_left
    if required:
        board = situation.board
        gait = gait_of_type(unit.type, board)
        steps = steps_to_goal(board, gait, unit.at, zone) % NO_ROUTE
        for adjust in situation.view.hooks[ADJUST_GAIT]:
            gait = adjust(situation.view, unit, gait)
        spare_turns -= steps / max(1, _SHARE_OF_BASE_TRAVELLED * gait.base)
    return Assignment(
        zone,
        step_value=OBJECTIVE_STEP_VALUE + _URGENT_STEP_VALUE * _URGENCY_DIVISOR ** min(0, 1 - spare_turns),
        is_race=spare_turns < _RACE_BELOW_SPARE_TURNS,
        reward=_ZONE_REWARD if required else 0,
        purpose=purpose,
    )


def _reach_safety(situation: Situation, unit: Unit) -> Assignment | None:
    """Sends a unit that must leave the map to its exit, and any other that must not be hit to its deployment zone."""
    for objective, _ in situation.objectives("escort", "escape", own=True):
        zone = situation.view.hexes_of(objective.zone)
        if zone and any(thing.id == unit.id for thing in situation.subjects_of(objective)):
            return _travel(situation, unit, zone, "reach the exit", required=not objective.optional)
    if not situation.must_not_be_hit(unit):
        return None
    home = situation.deployment_zone(unit.side)
    if not home:
        return Assignment(step_value=0, purpose="keep out of harm's way")
    return Assignment(
        (centre_of(home),), within=_CLOSE_DISTANCE, step_value=3 * OBJECTIVE_STEP_VALUE, purpose="shelter in the rear"
    )


def _deliver_load(situation: Situation, unit: Unit) -> Assignment | None:
    """Sends a unit that carries the wounded, or something to be retrieved, to the zone where they belong."""
    zone = evacuation_zone(situation, unit) or delivery_zone(situation, unit)
    return _travel(situation, unit, zone, "deliver the load") if zone else None


def _hold_zone(situation: Situation, unit: Unit) -> Assignment | None:
    """Sends a unit to the nearest zone that either team must hold.

    The friend that is nearest the zone wants it most, and everyone wants it more when the team is behind.
    """
    zones = situation.objective_zones("hold", own=True) + situation.objective_zones("hold", own=False)
    if not zones:
        return None
    zone = min(zones, key=lambda zone: distance(unit.at, zone[0]))
    centre = centre_of(zone)
    fighters = (other for other in situation.friends if other.working and not other.type.civilian)
    nearest = min(fighters, key=lambda other: (other.at not in zone, distance(other.at, centre), other.id))
    cycles_behind = max(0, _cycles_held(situation, own=False) - _cycles_held(situation, own=True))
    step_value = OBJECTIVE_STEP_VALUE * (1 + cycles_behind / 2)
    reward = situation.difficulty.holding_reward
    if nearest.id == unit.id or ride_together(nearest, unit):
        return Assignment(zone, step_value=step_value, is_race=True, reward=reward, purpose="hold the zone")
    return Assignment(zone, step_value=step_value / 3, is_race=True, reward=reward / 10, purpose="help hold the zone")


def _cycles_held(situation: Situation, own: bool) -> int:
    """The most cycles for which our `own` team, or else an enemy, has held a zone."""
    return max((progress.done for _, progress in situation.objectives("hold", own=own)), default=0)


def _guard(appraisal: Appraisal, unit: Unit) -> Assignment | None:
    """Has a unit fight whatever comes near the units that the team must protect, and otherwise stay with them."""
    situation = appraisal.situation
    must_attack = any(not objective.optional for objective, _ in situation.objectives("destroy", own=True))
    if must_attack or not situation.protected_units:
        return None
    protected = min(situation.protected_units, key=lambda other: gap(unit, other))
    guarding = f"guard {protected.name}"
    if any(situation.objectives("survive", own=True)):
        return Assignment(
            (protected.at,), within=_SIEGE_GUARD_DISTANCE, step_value=OBJECTIVE_STEP_VALUE, purpose=guarding
        )

    threats = [enemy for enemy in situation.enemies_of(unit) if _concerns_guard(situation, unit, enemy)]
    if protected.side and _could_be_outrun(appraisal, unit, protected, threats):
        return Assignment((protected.at,), within=_CLOSE_DISTANCE, step_value=OBJECTIVE_STEP_VALUE, purpose=guarding)
    if threats:
        return _chase_best_target(appraisal, unit, threats)

    journey = _reach_safety(situation, protected) if protected.side else None
    if journey and journey.goal:
        destination = journey.goal[0]
        too_far_ahead = distance(unit.at, destination) < distance(protected.at, destination) - _GUARD_DISTANCE
        if not too_far_ahead and gap(unit, protected) <= 2 * _GUARD_DISTANCE:
            return Assignment(
                journey.goal, within=_ESCORT_STOPS_WITHIN, step_value=OBJECTIVE_STEP_VALUE / 3, purpose=guarding
            )
    return Assignment((protected.at,), within=_GUARD_DISTANCE, step_value=OBJECTIVE_STEP_VALUE / 3, purpose=guarding)


def _concerns_guard(situation: Situation, guard: Unit, enemy: Unit) -> bool:
    """True if an enemy is near enough to a protected unit, or to the guard, for the guard to deal with it."""
    near_protected = any(gap(enemy, protected) <= _THREAT_DISTANCE for protected in situation.protected_units)
    return near_protected or gap(guard, enemy) <= _THREAT_DISTANCE / 2


def _could_be_outrun(appraisal: Appraisal, guard: Unit, protected: Unit, threats: list[Unit]) -> bool:
    """True if enemies much faster than a guard are about as near to the protected unit as to the guard, or nearer."""
    fast = [enemy for enemy in threats if appraisal.gait(enemy).base > _MUCH_FASTER * appraisal.gait(guard).base]
    if not fast:
        return False
    to_guard = min(gap(enemy, guard) for enemy in fast)
    to_protected = min(gap(enemy, protected) for enemy in fast)
    return to_guard >= to_protected - _CLOSE_DISTANCE


def _hunt(appraisal: Appraisal, unit: Unit) -> Assignment:
    """Has a unit with no other task chase an enemy, search for one, keep watch or wait in ambush."""
    situation = appraisal.situation
    if appraisal.gait(unit).base < _LEAST_BASE_TO_HUNT:
        return Assignment(step_value=0)
    if not any(enemy.in_sight for enemy in situation.enemies):
        post = lookout_post(situation, unit)
        if post:
            return Assignment((post,), step_value=OBJECTIVE_STEP_VALUE / 4, purpose="keep watch")

    enemies = situation.enemies_of(unit)
    # An enemy that is remembered in the next hex, and is not seen there, has gone.
    targets = [enemy for enemy in enemies if enemy.id not in situation.remembered or gap(unit, enemy) > 1]
    assignment = _chase_best_target(appraisal, unit, targets) if targets else _search(appraisal, unit)
    if _should_ambush(appraisal, unit, enemies):
        return Assignment(step_value=0, if_exposed=assignment, purpose="wait for the enemy")
    return assignment


def _search(appraisal: Appraisal, unit: Unit) -> Assignment:
    """Has a unit look where an enemy is likely to be, or else clear the rooms, or else patrol."""
    situation = appraisal.situation
    in_rooms = room_search(situation, unit, appraisal.gait(unit))
    if in_rooms and not likely_place(situation, unit):
        return in_rooms
    return Assignment((place_to_search(situation, unit),), within=1 + unit.radius)


def _should_ambush(appraisal: Appraisal, unit: Unit, enemies: list[Unit]) -> bool:
    """True if the team need only keep the enemy from a zone, the unit is in their way, and they are still far off."""
    situation = appraisal.situation
    if not situation.difficulty.uses_tactics or any(situation.objectives(*_ACTIVE_OBJECTIVES, own=True)):
        return False
    enemy_goals = situation.objective_zones("escort", "escape", own=False)
    if not enemy_goals or not enemies:
        return False
    goal = centre_of(enemy_goals[0])
    striking_distance = appraisal.longest_range(unit) + appraisal.gait(unit).base // 2
    all_far_off = all(gap(unit, enemy) > max(striking_distance, _AMBUSH_ENDS_WITHIN) for enemy in enemies)
    return all_far_off and all(gap(enemy, goal) > gap(unit, goal) + _GUARD_DISTANCE for enemy in enemies)


def _chase_best_target(appraisal: Appraisal, unit: Unit, enemies: list[Unit]) -> Assignment:
    """The assignment to close with the enemy that is worth most for the length of the walk."""
    hexes_a_turn = max(1, appraisal.gait(unit).base)
    weapons = appraisal.usable_weapons(unit)

    def appeal(enemy: Unit) -> float:
        value = max((appraisal.attack_value(unit, weapon.id, enemy) for weapon in weapons), default=0)
        if enemy.id in appraisal.situation.remembered:
            value *= _UNSEEN_TARGET_SHARE
        hexes_away: float = gap(unit, enemy)
        board = appraisal.view.board
        if not board.same_floor(unit.at, enemy.at):
            hexes_away = steps_to_goal(board, appraisal.gait(unit), unit.at, [enemy.at])
        cycles_away = 2 * hexes_away / hexes_a_turn
        return value / (1 + cycles_away)

    target = enemies[0] if len(enemies) == 1 else max(_worth_weighing(appraisal, unit, enemies), key=appeal)
    adjacent_distance = 1 + unit.radius + target.radius
    if unit.type.climbs_anything:
        # Where some hexes beside the target are too far above or below it to strike from, go to one of the others.
        board = appraisal.view.board
        adjacent = [at for at in ring(target.at, adjacent_distance) if at in board]
        level = [at for at in adjacent if abs(board.surface_at(at) - board.surface_at(target.at)) <= unit.height]
        if 0 < len(level) < len(adjacent):
            return Assignment(tuple(level), target=target)
    return Assignment((target.at,), within=adjacent_distance, target=target)


def _worth_weighing(appraisal: Appraisal, unit: Unit, enemies: list[Unit]) -> list[Unit]:
    """The nearest few enemies, and any beyond them that is unlike every nearer one.

    Of two that are alike, the nearer is the better to chase. Weighing every pair in a large battle would be slow.
    """
    if len(enemies) <= _NEAREST_WEIGHED:
        return enemies
    by_distance = sorted(enemies, key=lambda enemy: gap(unit, enemy))
    nearest_of_sort: dict[object, Unit] = {}
    for enemy in by_distance:
        is_remembered = enemy.id in appraisal.situation.remembered
        sort = (enemy.identity.type, enemy.ip, enemy.working, is_remembered, appraisal.unit_value(enemy))
        nearest_of_sort.setdefault(sort, enemy)
    chosen = {enemy.id for enemy in (*by_distance[:_NEAREST_WEIGHED], *nearest_of_sort.values())}
    return [enemy for enemy in enemies if enemy.id in chosen]
