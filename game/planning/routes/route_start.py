"""Where a new stretch of a unit's route begins, and what movement and power are left for it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, partial

from components.plan import Step
from game.base.hexes import Hex, disc
from game.base.quick_dataclass import dataclass
from game.model.gait import Gait
from game.model.scene import View
from game.model.unit import Unit
from game.planning.forecast import Forecast, budget
from game.planning.view_cache import ViewCache
from game.rules.movement.gait import gait_of
from game.rules.movement.leap_range import leap_range
from game.rules.movement.reach import Reach, reach


@dataclass(frozen=True)
class RouteStart:
    """The point from which steps are added to a unit's route."""

    view: View
    unit: Unit
    """The unit, with only the part of its route that is kept, and willing to buy movement."""
    gait: Gait
    so_far: Forecast
    """The forecast of that kept part."""
    blocked: frozenset[Hex]
    """The hexes that other units are expected to take up."""
    not_before: int = 0
    """The phase that the added steps wait for."""

    @property
    def at(self) -> Hex:
        """The end of the kept route, whether it is reached this turn or later."""
        return self.unit.plan.steps[-1].to if self.unit.plan.steps else self.unit.at

    @property
    def pu(self) -> int:
        """The power that the plan so far leaves unspent."""
        return max(0, self.unit.pu - self.so_far.pu)

    @cached_property
    def walkable(self) -> Reach:
        """Where the unit could walk in the rest of the turn."""
        so_far = self.so_far
        return reach(self.view.board, self.gait, so_far.end, so_far.progress, so_far.free_steps, self.pu, self.blocked)

    @cached_property
    def leapable(self) -> frozenset[Hex]:
        """Where one more leap could land this turn."""
        so_far = self.so_far
        if not so_far.free_phases:
            return frozenset()
        return frozenset(leap_range(self.view.board, self.gait, so_far.end, so_far.progress, self.pu, self.blocked))

    def route_with(self, steps: Iterable[Step]) -> tuple[Step, ...]:
        """The kept route and then `steps`."""
        added = list(steps)
        if added and self.not_before:
            added[0] = replace(added[0], not_before=self.not_before)
        return (*self.unit.plan.steps, *added)

    def has_room_at(self, at: Hex) -> bool:
        """True if the unit, centred on a hex, would cover none of the blocked hexes."""
        return self.blocked.isdisjoint(disc(at, self.unit.radius))


@partial(ViewCache, size=8)
def start_of(view: View, unit: Unit, onward: bool, not_before: int = 0) -> RouteStart:
    """The start of a new route from where the unit stands or, if `onward`, from the end of its present route."""
    kept_steps = unit.plan.steps if onward else ()
    planned = unit.having(replace(unit.plan, steps=kept_steps, relative_move=None, buy=True))
    blocked = _blocked_hexes(view, unit)
    return RouteStart(view, planned, gait_of(view, planned), budget(view, planned), blocked, not_before)


def leap_start(view: View, unit: Unit) -> RouteStart:
    """Where a leap takes off: the end of the unit's route, if that ends this turn, or else where it stands."""
    return start_of(view, unit, onward=not budget(view, unit).left)


def _blocked_hexes(view: View, unit: Unit) -> frozenset[Hex]:
    """The hexes where other units are known to stand or, for those of the same side with a route, where it ends."""
    blocked: set[Hex] = set()
    for other in view.standing:
        if other.id != unit.id and other.vehicle is None and view.knows_of(unit, other):
            has_known_route = other.side == unit.side and other.plan.steps
            blocked.update(disc(other.plan.steps[-1].to if has_known_route else other.at, other.radius))
    return frozenset(blocked.difference(unit.footprint))
