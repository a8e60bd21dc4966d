"""Driving: the driver's check, the defence that it gives, and the run-up that a ram needs."""

from dataclasses import replace

from components.riding import Driving, Rideable, Swerving
from game.model.clock import COMMAND, PHASES_A_CYCLE, tick, within_cycle
from game.model.definitions import Weapon
from game.model.modifiers import Modifier, Modifiers
from game.model.presentation import CheckWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import ADJUST_SHOT
from game.rules.combat.defence import DEFENCE
from game.rules.combat.shot import Shot
from game.rules.riding import driver_of, driving_rating
from game.rules.skills import UNTRAINED
from game.world import World
from systems.riding import settle_riders
from systems.rule_module import PhaseStep, RuleModule

CHECK = "driving"
_TOPIC = "vehicles-and-mounts"


def _drive(world: World) -> None:
    """Once everyone has walked, notes how each vehicle moved, and brings its riders along."""
    if world.clock.phase != COMMAND:
        for vehicle in world.standing_with(Rideable):
            _note_moves(world, vehicle)
    settle_riders(world)


def _note_moves(world: World, vehicle: Unit) -> None:
    """Notes a vehicle's heading and run-up. Its first move of a turn brings the driver's check."""
    clock = world.clock
    before = vehicle.get_or_default(Driving)
    driving = before
    moves = [move for mover, move in world.moves if mover == vehicle.id]
    if moves:
        offset = moves[-1].to.minus(moves[0].origin)
        world.set(vehicle.id, Rideable((offset.q, offset.r)))
        if driving.checked_in_turn != clock.turn:
            driving = replace(driving, checked_in_turn=clock.turn, passed=_passes_check(world, vehicle))
        if driving.passed:
            world.set(vehicle.id, Swerving(tick(clock) + 1))
    phases_left = PHASES_A_CYCLE - within_cycle(clock.phase)
    run_up = driving.run_up + len(moves) if phases_left else 0
    driving = replace(driving, run_up=run_up, has_reached_melee=phases_left == 1)
    if driving != before:
        world.set(vehicle.id, driving)


def _passes_check(world: World, vehicle: Unit) -> bool:
    driver = driver_of(world.scene, vehicle)
    if driver is None:
        return False
    score = driving_rating(driver, vehicle.type)
    return score > UNTRAINED and world.check(driver.id, CHECK, score).passed


def _defence(scene: Scene, unit: Unit, weapon: Weapon, attacker: Unit) -> Modifiers:
    """A vehicle that was driven well in the phase before is harder to hit, and so are its riders."""
    vehicle = unit if unit.vehicle is None else scene.units.get(unit.vehicle, unit)
    swerving = vehicle.get(Swerving)
    if swerving and swerving.at_tick == tick(scene.clock) and vehicle.type.driving_dv:
        return (Modifier("Well driven", vehicle.type.driving_dv, _TOPIC),)
    return ()


def _without_run_up(scene: Scene, shot: Shot) -> Shot:
    """Halves the damage of a ram that has had too short a run-up. One whose run-up is not known is not halved."""
    if not shot.weapon.run_up or not shot.fixed_damage:
        return shot
    driving = shot.attacker.get_or_default(Driving)
    if driving.has_reached_melee and driving.run_up < scene.board.hexes_in(shot.weapon.run_up):
        return shot._replace(bonus=(*shot.bonus, Modifier("No run-up", -(shot.fixed_damage // 2), _TOPIC)))
    return shot


_STEPS_THAT_UNSETTLE = (
    PhaseStep.ATTACKS,
    PhaseStep.CONDITIONS,
    PhaseStep.LEAVING,
    PhaseStep.BURSTS,
    PhaseStep.REINFORCEMENTS,
)
"""The steps, besides walking, that can fell, move or wake a vehicle or its riders."""

MODULE = RuleModule(
    id="driving",
    name="Vehicles and mounts",
    summary="Vehicles and mounts carry riders, and can ram.",
    hooks=(DEFENCE.add(_defence), ADJUST_SHOT.add(_without_run_up)),
    systems={PhaseStep.WALKING: _drive, **dict.fromkeys(_STEPS_THAT_UNSETTLE, settle_riders)},
    checks={CHECK: CheckWording("driving", _TOPIC, routine=True)},
)
