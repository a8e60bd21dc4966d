"""The ways for a unit to get somewhere: on foot, on autopilot, by a leap, or after another unit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise

import numpy as np

from components.plan import Plan, Program, RelativeMove, Step
from game.base.hexes import Hex, disc, distance, lines
from game.model.clock import COMMAND
from game.model.gait import Gait
from game.model.orders import SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.planning.forecast import Forecast, forecast
from game.planning.labels import count
from game.planning.memo import Memo
from game.planning.proposal import Proposal
from game.rules.movement.allowance import allowance, most_used
from game.rules.movement.gait import gait_of
from game.rules.movement.leap import leap, leap_needed, leap_refusal
from game.rules.movement.leap_range import leap_range
from game.rules.movement.moves import may_move
from game.rules.movement.pathfinding import find_path
from game.rules.movement.reach import Reach, reach
from game.rules.movement.terrain import can_stand, is_climb, step_cost
from game.rules.programs import program_cost, program_refusal

DETOUR = 4
"""A walk this many steps longer than the straight line is worth a leap to avoid."""
WARY_GAP = 10
GATHERS_WITHIN = 6
_TAKE_OFFS = 16


@dataclass(frozen=True)
class Start:
    """Where a new stretch of route begins: the unit with the part of its plan that is kept, and what that leaves."""

    view: View
    unit: Unit
    gait: Gait
    so_far: Forecast
    blocked: frozenset[Hex]

    @property
    def at(self) -> Hex:
        """The end of the kept route, this turn or later."""
        return self.unit.plan.steps[-1].to if self.unit.plan.steps else self.unit.at

    @property
    def pu(self) -> int:
        """The power that is not yet spoken for."""
        return max(0, self.unit.pu - self.so_far.pu)

    @cached_property
    def walkable(self) -> Reach:
        """Where the rest of the turn could be walked to."""
        ahead = self.so_far
        return reach(self.view.board, self.gait, ahead.end, ahead.progress, ahead.free_steps, self.pu, self.blocked)

    @cached_property
    def leapable(self) -> frozenset[Hex]:
        """Where one more leap could land this turn."""
        ahead = self.so_far
        if not ahead.free_phases:
            return frozenset()
        return frozenset(leap_range(self.view.board, self.gait, ahead.end, ahead.progress, self.pu, self.blocked))


@partial(Memo, kept=8)
def start_of(view: View, unit: Unit, onward: bool) -> Start:
    """The start of a fresh route, or of one that goes `onward` from the unit's present one."""
    kept = unit.having(replace(unit.plan, steps=unit.plan.steps if onward else (), relative_move=None, buy=True))
    return Start(view, kept, gait_of(view, kept), forecast(view, kept), _in_the_way(view, unit))


def leap_start(view: View, unit: Unit) -> Start:
    """Where a leap takes off: the end of the unit's route, if that ends this turn, or else where it stands."""
    return start_of(view, unit, onward=not forecast(view, unit).left)


def ways_to(view: View, unit: Unit, to: Hex, onward: bool = False) -> Iterator[Proposal]:
    """Each way to a hex, the best first: the cheapest that arrives this turn, or else a walk of several turns."""
    start = start_of(view, unit, onward)
    if not may_move(unit):
        yield Proposal(f"{unit.name} cannot move")
    elif to != start.at:
        starts = [each for each in _with_and_without_autopilot(view, start) if to in each.walkable]
        cheapest = min(starts, key=lambda each: (each.walkable.pu_to(to) or 0) + each.so_far.pu, default=None)
        walk = cheapest and _arriving(view, cheapest, map(Step, cheapest.walkable.path_to(to)))
        yield from _walk_or_leap(view, start, to, walk) if walk else _trek_or_leap(view, start, to)


def gathering(view: View, units: Iterable[Unit], at: Hex) -> list[SetPlan]:
    """Routes that bring several units together round a hex, each to a place of its own."""
    orders = []
    for unit in sorted(units, key=lambda unit: distance(unit.at, at)):
        start = start_of(view, unit, onward=False)
        around = (to for to in disc(at, GATHERS_WITHIN) if can_stand(view.board, start.gait, to))
        alike = (to for to in around if view.board.terrain(to).solid == view.board.terrain(at).solid)
        to = next((to for to in alike if start.blocked.isdisjoint(disc(to, unit.radius))), unit.at)
        if (way := next(ways_to(view, unit, to), None)) and way.plan:
            orders.append(SetPlan(unit.id, way.plan))
            view = view.supposing([unit.having(way.plan)])
    return orders


def leap_to(view: View, unit: Unit, to: Hex) -> Proposal:
    """One leap, from `leap_start`."""
    start = leap_start(view, unit)
    if not may_move(unit):
        return Proposal(f"{unit.name} cannot move")
    if refusal := leap_refusal(view.board, start.gait, start.at, to):
        needed = leap_needed(view.board, start.gait, start.at, to)
        return Proposal(f"{refusal.capitalize()}: {needed.length} m long, {needed.height} m high")
    if not start.blocked.isdisjoint(disc(to, unit.radius)):
        return Proposal("Someone is there")
    no_room = (
        "Too far for this turn's movement and power" if start.so_far.free_phases else "No phase is left to leap in"
    )
    return _arriving(view, start, [Step(to, leap=True)]) or Proposal(no_room)


def beside(view: View, unit: Unit, at: Hex, radius: int = 0) -> Proposal:
    """The way to come alongside something; the plan as it is, if that already ends there."""
    apart = 1 + radius + unit.radius
    if distance(forecast(view, unit).end, at) <= apart and not unit.plan.relative_move:
        return Proposal("Stay", unit.plan)
    if distance(unit.at, at) <= apart:
        return Proposal("Stay", halted(unit.plan))
    start = start_of(view, unit, onward=False)
    near = start.walkable
    places = [each for each in disc(at, apart) if each in near]
    if places:
        return next(ways_to(view, unit, min(places, key=lambda each: (near.pu_to(each), len(near.path_to(each))))))
    free = (each for each in disc(at, apart) if each not in start.blocked and can_stand(view.board, start.gait, each))
    to = min(free, key=lambda each: distance(unit.at, each), default=None)
    return Proposal("There is no room beside it") if to is None else next(ways_to(view, unit, to))


def following(unit: Unit, other: Unit, name: str) -> Proposal:
    """Stay beside another unit, wherever it goes."""
    return Proposal(
        f"Follow {name}", replace(halted(unit.plan), relative_move=RelativeMove(other.id, "follow")), moves=True
    )


def keeping_away(unit: Unit, other: Unit, name: str, gap: int = WARY_GAP) -> Proposal:
    """Back off whenever another unit is within `gap` hexes."""
    plan = replace(halted(unit.plan), relative_move=RelativeMove(other.id, "keep_away", gap))
    return Proposal(f"Keep {gap} hexes from {name}", plan, moves=True)


def halted(plan: Plan) -> Plan:
    """A plan with no move."""
    return replace(plan, steps=(), relative_move=None, buy=False)


def still_arriving(view: View, unit: Unit, plan: Plan) -> Plan:
    """`plan`, buying movement if the unit's route ended this turn before and would otherwise now fall short."""
    if plan.buy or not plan.steps or plan.steps != unit.plan.steps or forecast(view, unit).left:
        return plan
    return bought_if_it_arrives(view, unit, plan)


def bought_if_it_arrives(view: View, unit: Unit, plan: Plan) -> Plan:
    """`plan`, buying movement only if that is what ends its route this turn."""
    paid = forecast(view, unit.having(replace(plan, buy=True)))
    return replace(plan, buy=not paid.left and paid.progress.bought > unit.progress.bought)


def delayed(view: View, unit: Unit, phase: int, until: int) -> Plan:
    """The plan with the move of `phase`, and so all after it, starting no sooner than `until`."""
    ahead = forecast(view, unit)
    first = sum(len(each.moves) for number, each in ahead.phases.items() if number < phase)
    steps = (*unit.plan.steps, *(Step(move.to) for move in ahead.moves[len(unit.plan.steps) : first + 1]))
    later = (replace(step, not_before=until if number == 0 else 0) for number, step in enumerate(steps[first:]))
    return replace(unit.plan, steps=(*steps[:first], *later))


def _in_the_way(view: View, unit: Unit) -> frozenset[Hex]:
    """Where the others stand; or for those of its own side that have a route, where they will."""
    others = (other for other in view.standing if other.id != unit.id and view.knows_of(unit, other))
    places = ((o.plan.steps[-1].to if o.side == unit.side and o.plan.steps else o.at, o.radius) for o in others)
    return frozenset(at for centre, radius in places for at in disc(centre, radius)) - set(unit.footprint)


def _with_and_without_autopilot(view: View, start: Start) -> Iterable[Start]:
    plan = start.unit.plan
    running = Program.AUTOPILOT in plan.programs
    yield start
    if view.clock.phase == COMMAND and (running or not program_refusal(view, start.unit, Program.AUTOPILOT)):
        others = tuple(program for program in plan.programs if program is not Program.AUTOPILOT)
        programs = others if running else (*others, Program.AUTOPILOT)
        yield start_of(view, start.unit.having(replace(plan, programs=programs)), onward=True)


def _walk_or_leap(view: View, start: Start, to: Hex, walk: Proposal) -> list[Proposal]:
    """No leap beats a walk that buys no more than the straight line needs."""
    ahead = start.so_far
    least = distance(start.at, to) + ahead.progress.used - allowance(start.gait, ahead.progress)
    flight = _run_and_leap(view, start, to) if walk.pu > max(0, least) + (not start.gait.leaps_free) else None
    return sorted(filter(None, (walk, flight)), key=lambda way: way.pu)


def _trek_or_leap(view: View, start: Start, to: Hex) -> Iterator[Proposal]:
    """Where a plain walk leads straight there, a costly leap is only the second choice."""
    path = find_path(view.board, start.gait, start.at, _foot_of(view, start, to), 0, start.blocked)
    climbs = not start.gait.climbs_anything and any(is_climb(view.board, *step) for step in pairwise([start.at, *path]))
    direct = path[-1:] == [to] and len(path) <= distance(start.at, to) + DETOUR and not climbs
    if direct:
        yield _trek(view, start, path, to)
    if flight := _run_and_leap(view, start, to):
        yield flight
    if not direct:
        yield _trek(view, start, path, to)


def _foot_of(view: View, start: Start, to: Hex) -> Hex:
    """For a leaper bound for a roof, the open ground to leap from. No search need then learn that it has no stairs."""
    board = view.board
    gait = start.gait
    if not gait.leap_long or not board.terrain(to).solid or board.terrain(start.at).solid:
        return to
    back = (at for at in lines(to, start.at)[0] if at in board and not board.terrain(at).solid)
    foot = next(back, start.at)
    return foot if can_stand(board, gait, foot) and leap(board, gait, foot, to) else to


def _run_and_leap(view: View, start: Start, to: Hex) -> Proposal | None:
    """The cheapest of a few likely ways to walk to a take-off, leap, and walk on from the landing."""
    board = view.board
    gait = start.gait
    ahead = start.so_far
    too_far = distance(start.at, to) > most_used(gait) - ahead.progress.used
    if too_far or not (gait.leap_long and ahead.free_phases and start.blocked.isdisjoint(disc(to, gait.radius))):
        return None
    near = start.walkable
    indices, pu, steps = near.destinations
    q, r = board.hex_of(indices)  # type: ignore[arg-type]
    away = (abs(q - to.q) + abs(r - to.r) + abs(q + r - to.q - to.r)) // 2
    spare = allowance(gait, ahead.progress) - ahead.progress.used
    guess = pu + away * board.metres_per_hex + np.maximum(0, steps + away - spare) + steps / 100
    priced = []
    for place in (*np.argsort(guess, kind="stable")[:_TAKE_OFFS], *np.flatnonzero(steps == 0)):
        take_off = board.hex_of(int(indices[place]))
        if jump := leap(board, gait, take_off, to):
            priced.append((guess[place] + 2 * max(0, jump.height - jump.length), take_off, jump.line))
    for _, take_off, line in sorted(priced)[:3]:
        run_up = [Step(at) for at in near.path_to(take_off)]
        onward = _last_stretch(view, start, take_off, [*line, to])
        for hexes in dict.fromkeys((onward, (to,))):
            if way := _arriving(view, start, [*run_up, Step(hexes[0], leap=True), *map(Step, hexes[1:])]):
                return way
    return None


def _last_stretch(view: View, start: Start, take_off: Hex, line: list[Hex]) -> tuple[Hex, ...]:
    """The end of a leap's line that is easy ground, and so better walked: the leap can land on its first hex."""
    board = view.board
    gait = start.gait
    first = len(line) - 1
    while first > 0 and start.blocked.isdisjoint(disc(line[first - 1], gait.radius)):
        cost = step_cost(board, gait, line[first - 1], line[first])
        if not cost or cost.climb or cost.modifier < 0 or not leap(board, gait, take_off, line[first - 1]):
            break
        first -= 1
    return tuple(line[first:])


def _arriving(view: View, start: Start, steps: Iterable[Step]) -> Proposal | None:
    """The kept route and then `steps`, if all of it fits in this turn."""
    unit = start.unit
    plan = replace(unit.plan, steps=(*unit.plan.steps, *steps))
    ahead = forecast(view, unit.having(plan))
    if ahead.left:
        return None
    added = ahead.moves[len(unit.plan.steps) :]
    autopilot = view.clock.phase == COMMAND and Program.AUTOPILOT in plan.programs
    pu = sum(move.pu for move in ahead.moves) + autopilot * program_cost(view, Program.AUTOPILOT)
    if jump := next((move.leap for move in added if move.leap), None):
        way = f"{'Run and leap' if not added[0].leap else 'Leap'} {jump.length} m"
        way += f", {jump.height} m up" if jump.height > jump.length else ""
    else:
        verb = "Climb" if any(move.climb for move in added) else "Autopilot" if autopilot else "Move"
        way = f"{verb} {count(len(ahead.moves), 'hex')}"
    last = max(number for number, phase in ahead.phases.items() if phase.moves)
    label = f"{way} · phase {last}" + (f" · {pu} PU" if pu else "")
    return Proposal(label, replace(plan, buy=ahead.progress.bought > unit.progress.bought), moves=True, pu=pu)


def _trek(view: View, start: Start, path: list[Hex], to: Hex) -> Proposal:
    """A route that buys nothing and goes on in later turns, ending with a leap if no walk gets there."""
    steps = [Step(at) for at in path]
    end = path[-1] if path else start.at
    label = f"Head there · {count(len(path), 'hex')}, beyond this turn"
    if end != to and start.blocked.isdisjoint(disc(to, start.gait.radius)) and leap(view.board, start.gait, end, to):
        steps.append(Step(to, leap=True))
        label = f"Head there and leap · {count(len(path) + distance(end, to), 'hex')}, beyond this turn"
    elif end != to:
        label = "No way there · get as near as it can"
    if not steps:
        return Proposal("No way there")
    plan = start.unit.plan
    return Proposal(label, replace(plan, steps=(*plan.steps, *steps), buy=False), moves=True)
