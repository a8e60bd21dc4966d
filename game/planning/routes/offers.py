"""The moves that a player is offered: to a hex on foot, on autopilot or by a leap, and after another unit."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from components.movement import Position, Progress
from components.plan import Plan, Program, RelativeMove, Step
from game.base.hexes import Hex, distance
from game.model.clock import COMMAND
from game.model.scene import View
from game.model.unit import Unit
from game.planning.forecast import Forecast, budget, forecast_alone
from game.planning.proposal import Proposal
from game.planning.routes.plan_edits import without_move
from game.planning.routes.route_start import RouteStart, leap_start, start_of
from game.planning.routes.run_and_leap import run_and_leap_routes, where_to_walk_for
from game.planning.routes.walk_or_leap import WHEN_OFFERING, leap_could_cost_less, prefers_leap, steps_to_walk
from game.rules.doors import doors_beside
from game.rules.handling import places_in_reach
from game.rules.movement.allowance import after_leap
from game.rules.movement.leap import LeapRefusal, leap, leap_needed, leap_refusal
from game.rules.movement.moves import may_move
from game.rules.movement.pathfinding import find_path
from game.rules.movement.terrain import can_stand
from game.rules.programs import program_cost, program_refusal
from game.text.labels import why_takes_no_orders
from game.text.numbers import count

_NO_WAY = "No way there"
_USUAL_GAP = 10
"""The hexes that a unit keeps from another, unless told otherwise."""


class _Arrival(NamedTuple):
    """A plan whose route arrives this turn, even if every attack is fired."""

    start: RouteStart
    plan: Plan
    budget: Forecast
    pu: int
    """What its movement costs."""


def why_takes_no_route(unit: Unit) -> str:
    """Why a unit cannot be sent anywhere, or "" if it can."""
    if unit.vehicle is not None:
        return f"{unit.name} is aboard a vehicle"
    if not may_move(unit):
        return f"{unit.name} cannot move"
    return why_takes_no_orders(unit)


def ways_to(view: View, unit: Unit, to: Hex, onward: bool = False, not_before: int = 0) -> Iterator[Proposal]:
    """Each way to a hex, the best first: the cheapest that arrives this turn, or else a walk of several turns.

    With `onward`, the way is added to the unit's present route. It waits for the phase `not_before`.
    """
    start = start_of(view, unit, onward)
    if not_before:
        start = start_of(view, unit, onward, not_before)
    if why_not := why_takes_no_route(unit):
        yield Proposal(why_not)
    elif to != start.at:
        if walk := _walk_this_turn(start, to):
            yield from map(_offer, _walk_and_any_cheap_leap(start, to, walk))
        else:
            yield from _long_walk_and_any_leap(start, to)


def leap_to(view: View, unit: Unit, to: Hex) -> Proposal:
    """One leap to a hex, from `leap_start`."""
    start = leap_start(view, unit)
    if why_not := why_takes_no_route(unit):
        return Proposal(why_not)
    if refusal := leap_refusal(view.board, start.gait, start.at, to):
        if refusal is LeapRefusal.SHUT_OFF or not view.board.same_floor(start.at, to):
            return Proposal(LeapRefusal.SHUT_OFF.capitalize())
        needed = leap_needed(view.board, start.gait, start.at, to)
        return Proposal(f"{refusal.capitalize()}: {needed.length} m long, {needed.height} m high")
    if not start.has_room_at(to):
        return Proposal("Someone is there")
    if arrival := _try_steps(start, [Step(to, leap=True)]):
        return _offer(arrival)
    if start.so_far.free_phases:
        return Proposal("Too far for this turn's movement and power")
    return Proposal("No phase is left to leap in")


def way_beside(view: View, unit: Unit, at: Hex, radius: int = 0, keep_out: bool = False) -> Proposal:
    """The way to come within reach of something of `radius` at a hex; the plan as it is, if that already ends so.

    With `keep_out`, the unit does not end in that hex.
    """
    places = places_in_reach(view.board, unit, at, radius)
    if keep_out:
        places = [place for place in places if distance(place, at) > unit.radius]
    if budget(view, unit).end in places and not unit.plan.relative_move:
        return Proposal("Stay", unit.plan)
    if unit.at in places:
        return Proposal("Stay", without_move(unit.plan))
    start = start_of(view, unit, onward=False)
    walkable = start.walkable
    if in_reach := [place for place in places if place in walkable]:
        cheapest = min(in_reach, key=lambda place: (walkable.pu_to(place), len(walkable.path_to(place))))
        return next(ways_to(view, unit, cheapest))
    if free := [place for place in places if place not in start.blocked and can_stand(view.board, start.gait, place)]:
        nearest = min(free, key=lambda place: distance(unit.at, place))
        if keep_out:  # Its two sides may be a long walk apart.
            nearest = (find_path(view.board, start.gait, unit.at, at, 1 + unit.radius) or [nearest])[-1]
        return next(ways_to(view, unit, nearest))
    return Proposal("There is no room beside it")


def follow_offer(unit: Unit, other: Unit, name: str) -> Proposal:
    """The offer to stay next to another unit, called `name`, wherever it goes."""
    plan = replace(without_move(unit.plan), relative_move=RelativeMove(other.id, "follow"))
    return Proposal(f"Follow {name}", plan, moves=True)


def keep_away_offer(unit: Unit, other: Unit) -> Proposal:
    """The offer to back off whenever another unit comes near."""
    plan = replace(without_move(unit.plan), relative_move=RelativeMove(other.id, "keep_away", _USUAL_GAP))
    return Proposal(f"Keep {_USUAL_GAP} hexes from {other.name}", plan, moves=True)


def _walk_this_turn(start: RouteStart, to: Hex) -> _Arrival | None:
    """The walk that gets to a hex this turn for the least PU, with or without autopilot. None if there is none."""
    starts = [each for each in _with_and_without_autopilot(start) if to in each.walkable]
    if not starts:
        return None
    cheapest = min(starts, key=lambda each: (each.walkable.pu_to(to) or 0) + each.so_far.pu)
    steps = [Step(at) for at in cheapest.walkable.path_to(to)]
    if not cheapest.walkable.pu_to(to) and cheapest.so_far.progress.bought == cheapest.unit.progress.bought:
        # Trying the very plan that will be offered lets its preview use the same forecast.
        return _try_steps(cheapest, steps, buy=False) or _try_steps(cheapest, steps)
    return _try_steps(cheapest, steps)


def _with_and_without_autopilot(start: RouteStart) -> Iterator[RouteStart]:
    """A start as it is, and then with autopilot switched the other way, if that is allowed now."""
    yield start
    view = start.view
    plan = start.unit.plan
    is_on = Program.AUTOPILOT in plan.programs
    if view.clock.phase == COMMAND and (is_on or not program_refusal(view, start.unit, Program.AUTOPILOT)):
        others = tuple(program for program in plan.programs if program is not Program.AUTOPILOT)
        programs = others if is_on else (*others, Program.AUTOPILOT)
        yield start_of(
            view, start.unit.having(replace(plan, programs=programs)), onward=True, not_before=start.not_before
        )


def _walk_and_any_cheap_leap(start: RouteStart, to: Hex, walk: _Arrival) -> list[_Arrival]:
    """A walk that arrives this turn and, if one could be cheaper, a way with a leap; the cheaper first."""
    ways = [walk]
    if leap_could_cost_less(start.gait, start.so_far.progress, start.at, to, walk.pu):
        ways += _leap_this_turn(start, to)
    return sorted(ways, key=lambda way: way.pu)


def _long_walk_and_any_leap(start: RouteStart, to: Hex) -> Iterator[Proposal]:
    """A walk of several turns, and any leap that arrives this turn. The leap comes first only if the walk is poor."""
    board = start.view.board
    path = find_path(board, start.gait, start.at, where_to_walk_for(start, to), blocked=start.blocked)
    walk_steps = steps_to_walk(board, start.gait, start.at, path, to)
    if prefers_leap(board, start.gait, walk_steps, distance(start.at, to), WHEN_OFFERING):
        yield from map(_offer, _leap_this_turn(start, to))
        yield _offer_for_later_turns(start, path, to)
    else:
        yield _offer_for_later_turns(start, path, to)
        yield from map(_offer, _leap_this_turn(start, to))


def _leap_this_turn(start: RouteStart, to: Hex) -> Iterator[_Arrival]:
    """The first of `run_and_leap_routes` that arrives this turn, if any does."""
    for steps in run_and_leap_routes(start, to):
        if arrival := _try_steps(start, steps):
            yield arrival
            return


def _try_steps(start: RouteStart, steps: Iterable[Step], buy: bool = True) -> _Arrival | None:
    """The kept route and then `steps`, buying movement if it may and must. None unless all of it fits in this turn."""
    unit = start.unit
    plan = replace(unit.plan, steps=start.route_with(steps), buy=buy)
    expected = budget(start.view, unit.having(plan))
    if expected.left:
        return None
    pu = sum(move.pu for move in expected.moves)
    if _starts_autopilot(start):
        pu += program_cost(start.view, Program.AUTOPILOT)
    return _Arrival(start, replace(plan, buy=expected.progress.bought > unit.progress.bought), expected, pu)


def _starts_autopilot(start: RouteStart) -> bool:
    return start.view.clock.phase == COMMAND and Program.AUTOPILOT in start.unit.plan.programs


def _offer(arrival: _Arrival) -> Proposal:
    """An arrival with its label, such as "Move 6 hexes · phase 3"."""
    start, plan, expected, pu = arrival
    # A skipped attack frees its phase, so the unit may arrive sooner than its budget allows for.
    sooner = forecast_alone(start.view, start.unit.having(plan))
    last_phase = _last_phase_moved(expected if sooner.left else sooner)
    label = f"{_describe_moves(expected, len(start.unit.plan.steps), _starts_autopilot(start))} · phase {last_phase}"
    if pu:
        label += f" · {pu} PU"
    return Proposal(label, plan, moves=True, pu=pu)


def _last_phase_moved(expected: Forecast) -> int:
    return max((number for number, phase in expected.phases.items() if phase.moves), default=min(expected.phases))


def _describe_moves(expected: Forecast, kept_steps: int, starts_autopilot: bool) -> str:
    """A few words for a route, such as "Run and leap 6 m", by the kind of the moves added after the kept steps."""
    moves = expected.moves
    added = moves[kept_steps:]
    if jump := next((move.leap for move in added if move.leap), None):
        verb = "Leap" if added[0].leap else "Run and leap"
        height = f", {jump.height} m up" if jump.height > jump.length else ""
        return f"{verb} {jump.length} m{height}"
    if any(move.climb for move in added):
        verb = "Climb"
    elif starts_autopilot:
        verb = "Autopilot"
    else:
        verb = "Move"
    return f"{verb} {count(len(moves), 'hex')}"


def _offer_for_later_turns(start: RouteStart, path: list[Hex], to: Hex) -> Proposal:
    """The offer of a path that goes on in later turns. If it stops short, a leap may finish it, or begin it.

    It buys movement only if the part of the route that is kept needs that.
    """
    steps = [Step(at) for at in path]
    end = path[-1] if path else start.at
    why_not = _why_out_of_reach(start, to)
    if why_not == _NO_WAY and doors_beside(start.view.board, start.unit.having(Position(end)), "locked"):
        why_not = "A locked door is in the way"
    if end == to:
        label = f"Head there · {count(len(path), 'hex')}, beyond this turn"
    elif start.has_room_at(to) and _can_leap_without_buying(start, end, to):
        steps.append(Step(to, leap=True))
        label = f"Head there and leap · {count(len(path) + distance(end, to), 'hex')}, beyond this turn"
    elif down_and_on := _leap_down_and_walk(start, to):
        return down_and_on
    else:
        label = f"{why_not} · get as near as it can"
    if not steps:
        return Proposal(why_not)
    plan = start.unit.plan
    buy = start.so_far.progress.bought > start.unit.progress.bought
    return Proposal(label, replace(plan, steps=start.route_with(steps), buy=buy), moves=True)


def _leap_down_and_walk(start: RouteStart, to: Hex) -> Proposal | None:
    """For a unit on a roof, the offer of a short leap to the ground and a walk from there. None if that fails."""
    board = start.view.board
    if not board.terrain(start.at).solid or board.terrain(to).solid:
        return None
    on_ground = [at for at in sorted(start.leapable) if not board.terrain(at).solid]
    landing = min(on_ground, key=lambda at: 2 * distance(start.at, at) + distance(at, to), default=None)
    arrival = _try_steps(start, [Step(landing, leap=True)]) if landing else None
    if landing is None or arrival is None:
        return None
    path = find_path(board, start.gait, landing, to, blocked=start.blocked)
    if path[-1:] != [to]:
        return None
    plan = arrival.plan.with_steps((*arrival.plan.steps, *map(Step, path)))
    label = f"Leap down and head there · {count(distance(start.at, landing) + len(path), 'hex')}, beyond this turn"
    return Proposal(label, plan, moves=True, pu=arrival.pu)


def _can_leap_without_buying(start: RouteStart, take_off: Hex, to: Hex) -> bool:
    """True if a leap fits in a fresh turn's allowance. A route that carries over buys no movement."""
    jump = leap(start.view.board, start.gait, take_off, to)
    after = after_leap(start.gait, Progress(), jump) if jump else None
    return after is not None and not after.bought


def _why_out_of_reach(start: RouteStart, to: Hex) -> str:
    """Why a route stops short of a hex. It names any friend whose own route ends there."""
    unit = start.unit
    for other in start.view.standing:
        has_known_route = other.id != unit.id and other.side == unit.side and other.plan.steps
        if has_known_route and distance(other.plan.steps[-1].to, to) <= other.radius + unit.radius:
            return f"{other.name} is going there"
    return _NO_WAY
