"""Walking: everyone's first step together, then their second. Those who move relative to others go last."""

from collections import Counter

from components.movement import Position, Progress
from components.plan import Activity, Plan, Step
from game.base.hexes import Hex, distance
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass, replace
from game.model.events import Blocked, Stepped
from game.model.gait import Gait
from game.model.unit import Unit, footprint_at
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import Move, detour, follows_route, has_allowance_left, may_move, try_move
from game.rules.movement.relative_moves import may_move_relatively, new_waypoint, relative_steps
from game.rules.movement.terrain import doors_in_the_way
from game.world import World
from systems.doors import set_door
from systems.moving import bump_into, by_right_of_way, is_free_to_move, pay_for_move


@dataclass(eq=False)
class _Walker:
    """One unit's walk in this phase. Its place and progress are ahead of the world's until they are written."""

    id: UnitId
    gait: Gait
    at: Hex
    progress: Progress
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
        _Walker(unit.id, gait_of(scene, unit), unit.at, unit.progress, unit.plan.steps, own_route=True)
        for unit in movers
        if follows_route(unit)
    ]
    _Walk(world).finish(on_routes)
    relative = [world.unit(unit.id) for unit in movers if may_move_relatively(unit)]
    if not relative:
        return
    steps_taken = {walker.id: walker.steps_taken for walker in on_routes}
    walkers = [_relative_walker(world, unit, steps_taken.get(unit.id, 0)) for unit in relative]
    _Walk(world).finish(_with_relative_steps(world, [walker for walker in walkers if walker]))


def _relative_walker(world: World, unit: Unit, steps_taken: int) -> _Walker | None:
    """The walk of a unit's relative move, with no steps yet. None while it has its own route, or if it cannot step."""
    if follows_route(unit):
        return None
    gait = gait_of(world.scene, unit)
    if steps_taken >= gait.step_cap or not has_allowance_left(gait, unit):
        return None
    return _Walker(unit.id, gait, unit.at, unit.progress, (), False, steps_taken)


def _with_relative_steps(world: World, walkers: list[_Walker]) -> list[_Walker]:
    """Gives each walker the steps of its relative move, and returns those that have any."""
    scene = world.scene
    for walker in walkers:
        if waypoint := new_waypoint(scene, scene.units[walker.id]):
            world.set(walker.id, waypoint)
        walker.steps = relative_steps(scene, world.unit(walker.id))
    return [walker for walker in walkers if walker.steps]


class _Walk:
    """Some walkers' steps in one phase. A run of steps is written to the world as one, before anything reads it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._occupied: dict[Hex, UnitId] = {}
        self._unwritten: dict[UnitId, _Walker] = {}

    def finish(self, walkers: list[_Walker]) -> None:
        """Has the walkers take one step each, again and again, until none can take another."""
        while moves := {walker.id: move for walker in walkers if (move := self._next_move(walker))}:
            if not self._occupied:
                self._occupied = {at: unit.id for at, unit in self._world.scene.occupants.items()}
            walkers = [walker for walker in walkers if walker.id in moves]
            if stuck := self._step_together(walkers, moves):
                moved = [walker for walker in walkers if walker not in stuck]
                just_entered = {at for walker in moved for at in footprint_at(walker.at, walker.gait.radius)}
                for walker in stuck:
                    self._wait_or_go_round(walker, moves[walker.id].to, just_entered)
        self._write_steps()

    def _next_move(self, walker: _Walker) -> Move | None:
        """A walker's next step, if it can take one now. One that has been pushed off its route finds a way back."""
        if not walker.steps or walker.steps_taken >= walker.gait.step_cap:
            return None
        world = self._world
        board = world.board
        unit = world.unit(walker.id)
        step = walker.steps[0]
        if not may_move(unit) or step.leap or step.not_before > world.clock.phase:
            return None
        if distance(walker.at, step.to) != 1 and step.to not in board.linked_to(walker.at):
            self._write_steps()
            unit = world.unit(walker.id)
            walker.steps = detour(world.scene, unit, walker.steps, world.scene.obstacles_to(unit)) or ()
            if not walker.steps:
                world.change(unit.id, Plan, steps=())
                return None
        return try_move(board, walker.gait, walker.at, walker.progress, walker.steps[0], unit.pu, unit.plan.buy)

    def _step_together(self, walkers: list[_Walker], moves: dict[UnitId, Move]) -> list[_Walker]:
        """Makes every step whose hexes are free or being left, so that two never swap. Returns who could not step."""
        wanted = {walker.id: footprint_at(moves[walker.id].to, walker.gait.radius) for walker in walkers}
        waiting = self._in_stepping_order(walkers, wanted)
        place = 0
        while place < len(waiting):
            walker = waiting[place]
            if self._is_taken_by_others(walker, wanted[walker.id]):
                place += 1
            else:
                self._step(waiting.pop(place), moves[walker.id])
                place = 0  # That may have freed the way for an earlier walker.
        return waiting

    def _in_stepping_order(self, walkers: list[_Walker], wanted: dict[UnitId, tuple[Hex, ...]]) -> list[_Walker]:
        """The walkers who have no rival for their hexes, and then the rivals by right of way."""
        entered = [at for id, hexes in wanted.items() for at in hexes if self._occupied.get(at) != id]
        if len(set(entered)) == len(entered):
            return list(walkers)
        entering = Counter(entered)
        rivals = [self._world.unit(id) for id, hexes in wanted.items() if any(entering[at] > 1 for at in hexes)]
        rank = {unit.id: place for place, unit in enumerate(by_right_of_way(self._world, rivals))}
        return sorted(walkers, key=lambda walker: rank.get(walker.id, -1))

    def _is_taken_by_others(self, walker: _Walker, hexes: tuple[Hex, ...]) -> bool:
        for at in hexes:  # noqa: SIM110 - This runs for every step, and a loop is quicker than `any`.
            if self._occupied.get(at, walker.id) != walker.id:
                return True
        return False

    def _wait_or_go_round(self, walker: _Walker, to: Hex, just_entered: set[Hex]) -> None:
        """A blocked walker waits a step for someone who is passing, goes round anyone else, or else stops."""
        world = self._world
        own_hexes = footprint_at(walker.at, walker.gait.radius)
        if any(at in just_entered and at not in own_hexes for at in footprint_at(to, walker.gait.radius)):
            walker.steps_taken += 1
        elif not self._go_round(walker):
            walker.steps_taken = walker.gait.step_cap
            if walker.own_route and not world.unit(walker.id).activity.blocked:
                world.change(walker.id, Activity, blocked=True)
                world.emit(Blocked(walker.id, to))

    def _go_round(self, walker: _Walker) -> bool:
        """Steps onto a way round what the walker now knows of, and returns True, if there is one for no more PU."""
        self._write_steps()
        world = self._world
        unit = world.unit(walker.id)
        blocked = world.scene.obstacles_to(unit) | bump_into(world, unit, walker.steps[0].to)
        around = detour(world.scene, unit, walker.steps, blocked)
        if not around:
            return False
        move = self._next_move(replace(walker, steps=around))
        if move is None or self._is_taken_by_others(walker, footprint_at(move.to, unit.radius)):
            return False
        walker.steps = around
        self._step(walker, move)
        return True

    def _step(self, walker: _Walker, move: Move) -> None:
        world = self._world
        radius = walker.gait.radius
        for at in footprint_at(move.origin, radius):
            self._occupied.pop(at, None)
        for at in footprint_at(move.to, radius):
            self._occupied[at] = walker.id
        walker.at = move.to
        walker.progress = move.progress
        walker.steps = walker.steps[1:]
        walker.steps_taken += 1
        self._unwritten[walker.id] = walker
        for door in doors_in_the_way(world.board, radius, move.origin, move.to):
            set_door(world, door, "broken" if radius else "open", walker.id)
        world.emit(Stepped(walker.id, move.origin, move.to, move.climb))
        pay_for_move(world, walker.id, move)

    def _write_steps(self) -> None:
        """Brings the world up to date with every step so far."""
        for walker in self._unwritten.values():
            plan = self._world.unit(walker.id).plan
            if walker.own_route:
                plan = plan.with_steps(walker.steps)
            self._world.set(walker.id, Position(walker.at), walker.progress, plan)
        self._unwritten.clear()
