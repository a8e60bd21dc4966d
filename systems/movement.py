"""Phased movement: everyone's first step together, then their second; and then those who move relative to others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from components.movement import Position
from components.plan import Activity, Step
from game.base.hexes import Hex, disc, distance
from game.model.clock import COMMAND
from game.model.events import Blocked, Leapt, Stepped
from game.model.gait import Gait
from game.model.unit import Unit
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import Move, detour, follows_route, may_move, relative_steps, try_move
from game.world import World
from systems.power import spend


@dataclass(eq=False)
class _Walker:
    """A unit's walk in this phase. Only a route of its `own` is kept in its plan."""

    id: int
    gait: Gait
    steps: tuple[Step, ...]
    own: bool
    taken: int = 0


def run(world: World) -> None:
    """Walks every unit that did not act or leap in this phase."""
    leapt = {event.unit for event in world.events if isinstance(event, Leapt)}
    movers = [unit for unit in free_to_move(world) if unit.id not in leapt]
    scene = world.scene
    routed = [
        _Walker(unit.id, gait_of(scene, unit), unit.plan.steps, own=True) for unit in movers if follows_route(unit)
    ]
    _walk(world, routed)
    scene = world.scene
    taken = {walker.id: walker.taken for walker in routed}
    relative = (scene.units[unit.id] for unit in movers if not follows_route(scene.units[unit.id]))
    walkers = [
        _Walker(unit.id, gait_of(scene, unit), steps, own=False, taken=taken.get(unit.id, 0))
        for unit in relative
        if (steps := relative_steps(scene, unit))
    ]
    _walk(world, walkers)


def free_to_move(world: World) -> list[Unit]:
    """The units that can move in this phase."""
    phase = world.clock.phase
    return [
        unit for unit in world.scene.standing if phase != COMMAND and may_move(unit) and phase not in unit.activity.done
    ]


def in_priority(world: World, units: Sequence[Unit]) -> list[Unit]:
    """Who gets a hex that several want: the higher Neural, then a die."""
    ordered: list[Unit] = []
    for _, group in groupby(sorted(units, key=lambda unit: -unit.type.neural), lambda unit: unit.type.neural):
        equals = list(group)
        ordered += sorted(equals, key=lambda unit: -world.die(unit.id, "right of way", 100)) if equals[1:] else equals
    return ordered


def make_move(world: World, unit: Unit, move: Move, route: tuple[Step, ...]) -> None:
    """Puts a unit at the end of a move, with `route` still to go, and pays for it."""
    plan = unit.plan if route is unit.plan.steps else replace(unit.plan, steps=route)
    world.set(unit.id, Position(move.to), move.progress, plan)
    if move.pu:
        spend(world, unit.id, move.pu, "leap" if move.leap else "movement")


def bump(world: World, unit: Unit, at: Hex) -> frozenset[Hex]:
    """A unit that tries for a taken hex learns who is there. Returns the hexes that they cover."""
    scene = world.scene
    others = {scene.occupants[part] for part in disc(at, unit.radius) if part in scene.occupants} - {
        scene.units[unit.id]
    }
    world.exposed |= {(scene.team_of(unit), other.id) for other in others}
    return frozenset(part for other in others for part in other.footprint)


def _walk(world: World, walkers: list[_Walker]) -> None:
    taken = {at: unit.id for at, unit in world.scene.occupants.items()} if walkers else {}
    while moves := {walker.id: move for walker in walkers if (move := _next_move(world, walker))}:
        walkers = [walker for walker in walkers if walker.id in moves]
        stuck = _step_together(world, walkers, moves, taken)
        just_entered = {at for w in walkers if w not in stuck for at in disc(moves[w.id].to, w.gait.radius)}
        for walker in stuck:
            wanted = disc(moves[walker.id].to, walker.gait.radius)
            if not just_entered.isdisjoint(at for at in wanted if taken.get(at) != walker.id):
                walker.taken += 1
            elif not _go_round(world, walker, taken):
                _report_block(world, walker, moves[walker.id].to)
                walker.taken = walker.gait.step_cap


def _report_block(world: World, walker: _Walker, at: Hex) -> None:
    """Its side is told once a turn, and only of a route that it gave."""
    if walker.own and not world.unit(walker.id).activity.blocked:
        world.change(walker.id, Activity, blocked=True)
        world.emit(Blocked(walker.id, at))


def _next_move(world: World, walker: _Walker) -> Move | None:
    unit = world.unit(walker.id)
    steps = walker.steps
    if not steps or walker.taken >= walker.gait.step_cap or not may_move(unit):
        return None
    if steps[0].leap or steps[0].not_before > world.clock.phase:
        return None
    if distance(unit.at, steps[0].to) != 1:
        walker.steps = steps = detour(world.scene, unit, steps, world.scene.obstacles_to(unit)) or ()
        if not steps:
            world.set(unit.id, replace(unit.plan, steps=()))
            return None
    return try_move(world.board, walker.gait, unit.at, unit.progress, steps[0], unit.pu, unit.plan.buy)


def _step_together(
    world: World, walkers: list[_Walker], moves: dict[int, Move], taken: dict[Hex, int]
) -> list[_Walker]:
    """Makes every step whose hexes are free or are being left, so that two never swap. Returns who could not."""
    wants = {walker.id: disc(moves[walker.id].to, walker.gait.radius) for walker in walkers}
    entering = Counter(at for id, hexes in wants.items() for at in hexes if taken.get(at) != id)
    rivals = [world.unit(id) for id, hexes in wants.items() if any(entering[at] > 1 for at in hexes)]
    rank = {unit.id: place for place, unit in enumerate(in_priority(world, rivals))}
    waiting = sorted(walkers, key=lambda walker: rank.get(walker.id, -1))
    while mover := next((w for w in waiting if all(taken.get(at, w.id) == w.id for at in wants[w.id])), None):
        waiting.remove(mover)
        _step(world, mover, moves[mover.id], taken)
    return waiting


def _go_round(world: World, walker: _Walker, taken: dict[Hex, int]) -> bool:
    """A blocked unit steps onto a way round what it now knows of, if there is one that costs no more PU."""
    unit = world.unit(walker.id)
    blocked = world.scene.obstacles_to(unit) | bump(world, unit, walker.steps[0].to)
    around = detour(world.scene, unit, walker.steps, blocked)
    move = around and _next_move(world, replace(walker, steps=around))
    if not (around and move) or any(taken.get(at, unit.id) != unit.id for at in disc(move.to, unit.radius)):
        return False
    walker.steps = around
    _step(world, walker, move, taken)
    return True


def _step(world: World, walker: _Walker, move: Move, taken: dict[Hex, int]) -> None:
    unit = world.unit(walker.id)
    for at in unit.footprint:
        del taken[at]
    taken.update(dict.fromkeys(disc(move.to, unit.radius), unit.id))
    walker.steps = walker.steps[1:]
    walker.taken = walker.taken + 1
    world.emit(Stepped(unit.id, move.origin, move.to, move.climb))
    make_move(world, unit, move, walker.steps if walker.own else unit.plan.steps)
