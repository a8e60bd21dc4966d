"""Leaps. Each takes its whole phase, and they all land before anyone walks."""

from components.movement import Landed, Nimble, Position
from components.plan import Plan
from game.model.clock import tick
from game.model.events import Blocked, Leapt
from game.model.unit import Unit
from game.rules.movement.gait import gait_of
from game.rules.movement.leap import is_shut_off
from game.rules.movement.moves import fits, follows_route, try_move
from game.world import World
from systems.moving import bump_into, by_right_of_way, is_free_to_move, pay_for_move


def make_leaps(world: World) -> None:
    """Makes the leap of every unit whose route has come to one."""
    phase = world.clock.phase
    if leapers := [unit for unit in world.standing_with(Plan) if _leaps_in(unit, phase)]:
        for unit in by_right_of_way(world, leapers):
            _leap(world, unit)


def _leaps_in(unit: Unit, phase: int) -> bool:
    steps = unit.plan.steps
    if not (steps and steps[0].leap):
        return False
    return follows_route(unit) and steps[0].not_before <= phase and is_free_to_move(unit, phase)


def _leap(world: World, unit: Unit) -> None:
    """Makes one leap. A unit that finds its landing taken drops back along the line, and still pays for it all."""
    scene = world.scene
    step = unit.plan.steps[0]
    move = try_move(scene.board, gait_of(scene, unit), unit.at, unit.progress, step, unit.pu, unit.plan.buy)
    if move is None or move.leap is None:
        return
    with_room = (at for at in (step.to, *reversed(move.leap.line)) if fits(scene, unit, at))
    landing = next((at for at in with_room if not is_shut_off(scene.board, unit.at, at)), unit.at)
    short = landing != step.to
    world.emit(Leapt(unit.id, unit.at, landing, move.leap.height, move.leap.length, short))
    world.set(unit.id, Position(landing), move.progress, unit.plan.with_steps(unit.plan.steps[1:]))
    pay_for_move(world, unit.id, move._replace(to=landing))
    if Nimble in unit:
        world.set(unit.id, Landed(tick(world.clock) + 1))
    if short:
        bump_into(world, unit, step.to)
        world.emit(Blocked(unit.id, step.to))
