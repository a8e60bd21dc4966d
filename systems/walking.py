"""Walking: everyone's first step together, then their second. Those who move relative to others go last."""

from collections import Counter
from dataclasses import replace

from components.plan import Activity, Plan, Step
from game.base.hexes import Hex, distance
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.events import Blocked, Stepped
from game.model.gait import Gait
from game.model.unit import Unit, footprint_at
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import Move, detour, follows_route, has_allowance_left, may_move, try_move
from game.rules.movement.relative_moves import may_move_relatively, relative_steps
from game.rules.movement.terrain import doors_in_the_way
from game.world import World
from systems.doors import set_door
from systems.moving import bump_into, by_right_of_way, is_free_to_move, make_move


@dataclass(eq=False)
class _Walker:
    """One unit's walk in this phase."""

    id: UnitId
    gait: Gait
    steps: tuple[Step, ...]
    own_route: bool
    """True if the steps are those of its plan, and not of a relative move."""
    steps_taken: int = 0


def walk(world: World) -> None:
    """Walks every unit that did not act or leap in this phase."""
    phase = world.clock.phase
    movers = [unit for unit in world.standing_with() if unit.plan.steps or may_move_relatively(unit)]
    if not movers:
        return
    leapt = {id for id, _ in world.moves}
    movers = [unit for unit in movers if is_free_to_move(unit, phase) and unit.id not in leapt]
    scene = world.scene
    on_routes = [
        _Walker(unit.id, gait_of(scene, unit), unit.plan.steps, True) for unit in movers if follows_route(unit)
    ]
    _walk_together(world, on_routes)
    relative = [world.unit(unit.id) for unit in movers if may_move_relatively(unit)]
    if not relative:
        return
    steps_taken = {walker.id: walker.steps_taken for walker in on_routes}
    walkers = [_relative_walker(world, unit, steps_taken.get(unit.id, 0)) for unit in relative]
    _walk_together(world, [walker for walker in walkers if walker])


def _relative_walker(world: World, unit: Unit, steps_taken: int) -> _Walker | None:
    """The walk of a unit's relative move, once its own route is done. None if it has nothing left to walk with."""
    scene = world.scene
    gait = gait_of(scene, unit)
    if follows_route(unit) or steps_taken >= gait.step_cap or not has_allowance_left(gait, unit):
        return None
    return _Walker(unit.id, gait, relative_steps(scene, unit), own_route=False, steps_taken=steps_taken)


def _walk_together(world: World, walkers: list[_Walker]) -> None:
    """Has the walkers take one step each, again and again, until none can take another."""
    occupied: dict[Hex, Unit] = {}
    while moves := {walker.id: move for walker in walkers if (move := _next_move(world, walker))}:
        occupied = occupied or dict(world.scene.occupants)
        walkers = [walker for walker in walkers if walker.id in moves]
        if stuck := _step_together(world, walkers, moves, occupied):
            moved = [walker for walker in walkers if walker not in stuck]
            just_entered = {at for walker in moved for at in footprint_at(moves[walker.id].to, walker.gait.radius)}
            for walker in stuck:
                _wait_or_go_round(world, walker, moves[walker.id].to, just_entered, occupied)


def _next_move(world: World, walker: _Walker) -> Move | None:
    """A walker's next step, if it can take one now. One that has been pushed off its route finds a way back."""
    if not walker.steps or walker.steps_taken >= walker.gait.step_cap:
        return None
    unit = world.unit(walker.id)
    step = walker.steps[0]
    if not may_move(unit) or step.leap or step.not_before > world.clock.phase:
        return None
    if distance(unit.at, step.to) != 1 and step.to not in world.board.linked_to(unit.at):
        walker.steps = detour(world.scene, unit, walker.steps, world.scene.obstacles_to(unit)) or ()
        if not walker.steps:
            world.change(unit.id, Plan, steps=())
            return None
    return try_move(world.board, walker.gait, unit.at, unit.progress, walker.steps[0], unit.pu, unit.plan.buy)


def _step_together(
    world: World, walkers: list[_Walker], moves: dict[UnitId, Move], occupied: dict[Hex, Unit]
) -> list[_Walker]:
    """Makes every step whose hexes are free or are being left, so that two never swap. Returns who could not step."""
    wanted = {walker.id: footprint_at(moves[walker.id].to, walker.gait.radius) for walker in walkers}
    all_wanted = [at for hexes in wanted.values() for at in hexes]
    may_have_rivals = len(set(all_wanted)) < len(all_wanted)
    waiting = _in_stepping_order(world, walkers, wanted, occupied) if may_have_rivals else list(walkers)
    place = 0
    while place < len(waiting):
        walker = waiting[place]
        if _taken_by_others(walker, wanted[walker.id], occupied):
            place += 1
        else:
            _step(world, waiting.pop(place), moves[walker.id], occupied)
            place = 0  # That may have freed the way for an earlier walker.
    return waiting


def _in_stepping_order(
    world: World, walkers: list[_Walker], wanted: dict[UnitId, tuple[Hex, ...]], occupied: dict[Hex, Unit]
) -> list[_Walker]:
    """The walkers who have no rival for their hexes, and then the rivals by right of way."""
    entering = Counter(
        at for id, hexes in wanted.items() for at in hexes if at not in occupied or occupied[at].id != id
    )
    rivals = [world.unit(id) for id, hexes in wanted.items() if any(entering[at] > 1 for at in hexes)]
    rank = {unit.id: place for place, unit in enumerate(by_right_of_way(world, rivals))}
    return sorted(walkers, key=lambda walker: rank.get(walker.id, -1))


def _taken_by_others(walker: _Walker, hexes: tuple[Hex, ...], occupied: dict[Hex, Unit]) -> bool:
    for at in hexes:  # noqa: SIM110 - This runs for every step, and a loop is quicker than `any`.
        if at in occupied and occupied[at].id != walker.id:
            return True
    return False


def _wait_or_go_round(
    world: World, walker: _Walker, to: Hex, just_entered: set[Hex], occupied: dict[Hex, Unit]
) -> None:
    """A blocked walker waits a step for someone who is passing, goes round anyone else, or else stops."""
    own_hexes = world.unit(walker.id).footprint
    if any(at in just_entered and at not in own_hexes for at in footprint_at(to, walker.gait.radius)):
        walker.steps_taken += 1
    elif not _go_round(world, walker, occupied):
        walker.steps_taken = walker.gait.step_cap
        if walker.own_route and not world.unit(walker.id).activity.blocked:
            world.change(walker.id, Activity, blocked=True)
            world.emit(Blocked(walker.id, to))


def _go_round(world: World, walker: _Walker, occupied: dict[Hex, Unit]) -> bool:
    """Steps onto a way round what the walker now knows of, and returns True, if there is one for no more PU."""
    unit = world.unit(walker.id)
    blocked = world.scene.obstacles_to(unit) | bump_into(world, unit, walker.steps[0].to)
    around = detour(world.scene, unit, walker.steps, blocked)
    if not around:
        return False
    move = _next_move(world, replace(walker, steps=around))
    if move is None or _taken_by_others(walker, footprint_at(move.to, unit.radius), occupied):
        return False
    walker.steps = around
    _step(world, walker, move, occupied)
    return True


def _step(world: World, walker: _Walker, move: Move, occupied: dict[Hex, Unit]) -> None:
    unit = world.unit(walker.id)
    for at in unit.footprint:
        occupied.pop(at, None)
    occupied.update(dict.fromkeys(footprint_at(move.to, unit.radius), unit))
    walker.steps = walker.steps[1:]
    walker.steps_taken += 1
    for door in doors_in_the_way(world.board, unit.radius, move.origin, move.to):
        set_door(world, door, "broken" if unit.radius else "open", unit.id)
    world.emit(Stepped(unit.id, move.origin, move.to, move.climb))
    make_move(world, unit, move, walker.steps if walker.own_route else unit.plan.steps)
