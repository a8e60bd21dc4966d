"""Leaps. Each takes its whole phase, and they land before anyone walks."""

from components.movement import Landed, Nimble
from game.model.clock import tick
from game.model.events import Blocked, Leapt
from game.model.unit import Unit
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import fits, follows_route, try_move
from game.world import World
from systems.movement import bump, free_to_move, in_priority, make_move


def run(world: World) -> None:
    """Makes the leap of every unit whose route has come to one."""
    phase = world.clock.phase
    leapers = [
        unit
        for unit in free_to_move(world)
        if follows_route(unit) and unit.plan.steps[0].leap and unit.plan.steps[0].not_before <= phase
    ]
    for unit in in_priority(world, leapers):
        _leap(world, unit)


def _leap(world: World, unit: Unit) -> None:
    """A leaper who finds the landing taken drops back along the line, and still pays for the whole leap."""
    scene = world.scene
    step = unit.plan.steps[0]
    move = try_move(scene.board, gait_of(scene, unit), unit.at, unit.progress, step, unit.pu, unit.plan.buy)
    if move is None or move.leap is None:
        return
    landing = next((at for at in (step.to, *reversed(move.leap.line)) if fits(scene, unit, at)), unit.at)
    world.emit(Leapt(unit.id, unit.at, landing, move.leap.height, move.leap.length, short=landing != step.to))
    make_move(world, unit, move._replace(to=landing), unit.plan.steps[1:])
    if Nimble in unit:
        world.set(unit.id, Landed(tick(world.clock) + 1))
    if landing != step.to:
        bump(world, unit, step.to)
        world.emit(Blocked(unit.id, step.to))
