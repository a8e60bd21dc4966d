"""Everywhere that a unit could get to after each number of phases, by any mix of steps and leaps.

The search keeps the least allowance that it takes to get to each hex, in layers. Layer 0 is for a unit that has only
leapt. Each other layer is for one terrain modifier, and allows only the steps that are no worse. Other units are
ignored, since they may move or fall. Arrays are rectangles of the board, indexed [r, q].
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import DIRECTIONS, ORIGIN, Hex, disc, distance, lines
from game.model.board import Board
from game.model.gait import Gait
from game.planning.threat.jobs import Work
from game.rules.movement.airspace import is_enclosed, level_to_clear
from game.rules.movement.allowance import allowance_on, most_used
from game.rules.movement.leap import CM_PER_METRE
from game.rules.movement.reach_window import Window
from game.rules.movement.terrain import CLIMB_USES, DOOR_USES
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE, LinkStep, footing, step_table

Allowances = NDArray[np.int16]
Indices = NDArray[np.intp]
_Part = tuple[Any, ...]

_ENDLESS = np.int16(10_000)
"""More allowance than any unit has. Twice as much still fits in the arrays."""


class TurnReach(NamedTuple):
    """The result of the search."""

    window: Window
    spare: list[Allowances]
    """[phases of movement][place]: the most allowance that the unit could have left there, if it declares no attack."""

    def after(self, phases: int, penalty: int = 0) -> Indices:
        """The flat indices of the hexes that it could be in after moving for some phases, despite a `penalty`."""
        return self.window.indices(self.spare[phases] >= penalty)


class _Shift(NamedTuple):
    """One step or leap, made from every hex at once."""

    starts: _Part
    ends: _Part
    uses: Allowances


def turn_reach(board: Board, gait: Gait, start: Hex, most_phases: int) -> Work[TurnReach]:
    """Searches from `start`, for a unit with a fresh turn and all the power that it needs."""
    table = step_table(board, gait)
    yield
    farthest = most_used(gait) if gait.buys else min(most_used(gait), allowance_on(gait, table.best_modifier))
    a_phase = max(gait.step_cap, gait.leap_long // board.metres_per_hex)
    window = Window.round_walks(board, start, max(1, min(farthest, most_phases * a_phase)))
    into = window.crop(table.into).reshape(len(DIRECTIONS), window.height, window.width)
    modifiers = np.where(into == CLIMB, 0, into)
    links = window.links_among(table.links)
    met = [*np.unique(modifiers[modifiers != IMPOSSIBLE]).tolist(), *(link.modifier for link in links)]
    worst_modifiers = sorted(set(met)) or [0]
    if gait.buys:  # It pays for any shortfall, so the terrain does not limit it.
        worst_modifiers = worst_modifiers[:1]
        allowances = [_ENDLESS, _ENDLESS]
    else:
        allowances = [np.int16(allowance_on(gait, modifier)) for modifier in (0, *worst_modifiers)]
    limits = np.array(allowances, np.int16)[:, None, None]
    yield
    uses = np.where(into == CLIMB, np.int16(CLIMB_USES), np.int16(1))
    if table.opens_door is not None:
        uses[window.crop(table.opens_door).reshape(into.shape)] += DOOR_USES
    steps = _steps(window, uses, modifiers, worst_modifiers)
    steps += [_link_shift(window, link, worst_modifiers) for link in links]
    leaps = yield from _leaps(window, gait)

    used = np.full((len(limits), window.height, window.width), _ENDLESS)
    used[0].flat[window.centre] = 0
    always_in_reach = [window.centre]
    spare = [_spare(used, limits, gait, always_in_reach)]
    for direction, (dq, dr) in enumerate(DIRECTIONS):  # A turn's first step is always allowed.
        place = window.centre + dr * window.width + dq
        if into[direction].flat[place] != IMPOSSIBLE:
            always_in_reach.append(place)
    always_in_reach += [link.end for link in links if link.start == window.centre]
    for _ in range(most_phases):
        used = yield from _after_a_phase(used, gait.step_cap, steps, leaps)
        used[0][used[0] > limits[0]] = _ENDLESS
        spare.append(_spare(used, limits, gait, always_in_reach))
    return TurnReach(window, spare)


def _after_a_phase(before: Allowances, step_cap: int, steps: list[_Shift], leaps: list[_Shift]) -> Work[Allowances]:
    """The least allowance to each hex after one more phase, which holds either some steps or one leap."""
    used = before.copy()
    for _ in range(step_cap):
        walking = np.minimum(used[1:], used[0])
        for step in steps:
            _make_shift(step, walking, used[1:])
        yield
    for leap in leaps:
        _make_shift(leap, before, used)
        yield
    return used


def _make_shift(shift: _Shift, before: Allowances, after: Allowances) -> None:
    ends = after[shift.ends]
    np.minimum(ends, before[shift.starts] + shift.uses, out=ends)


def _spare(used: Allowances, limits: Allowances, gait: Gait, always_in_reach: list[int]) -> Allowances:
    spare: Allowances = np.where(used <= most_used(gait), limits - used, -_ENDLESS).max(axis=0).ravel()
    spare[always_in_reach] = _ENDLESS
    return spare


def _steps(window: Window, uses: Allowances, modifiers: Allowances, worst_modifiers: list[int]) -> list[_Shift]:
    """A shift for each direction, with what the step uses in each layer but the first."""
    worst = np.array(worst_modifiers, np.int16)[:, None, None]
    shifts = []
    for direction, offset in enumerate(DIRECTIONS):
        by_layer = np.where(modifiers[direction] >= worst, uses[direction], _ENDLESS)
        ends = _part(window, offset, offset)
        shifts.append(_Shift(_part(window, offset, ORIGIN), ends, by_layer[ends]))
    return shifts


def _link_shift(window: Window, link: LinkStep, worst_modifiers: list[int]) -> _Shift:
    """The shift for one step along a link."""

    def part_at(place: int) -> _Part:
        row, column = divmod(place, window.width)
        return ..., slice(row, row + 1), slice(column, column + 1)

    uses = [link.uses if link.modifier >= worst else _ENDLESS for worst in worst_modifiers]
    return _Shift(part_at(link.start), part_at(link.end), np.array(uses, np.int16)[:, None, None])


def _leaps(window: Window, gait: Gait) -> Work[list[_Shift]]:
    """A shift for each length and direction of leap, by the rules of `leap`."""
    board = window.board
    shape = (window.height, window.width)
    surface = window.crop(board.surface).reshape(shape)
    top = window.crop(board.top).reshape(shape)
    can_land = window.crop(footing(board, gait.radius)).reshape(shape)
    indices = window.indices(np.ones(window.size, bool)).reshape(shape)
    highest_leap = CM_PER_METRE * gait.leap_high
    shifts = []
    for offset in disc(ORIGIN, min(gait.leap_long // board.metres_per_hex, max(shape)))[1:]:
        if abs(offset.q) >= window.width or abs(offset.r) >= window.height:
            continue
        starts = _part(window, offset, ORIGIN)
        ends = _part(window, offset, offset)
        to_clear = []
        for line in lines(ORIGIN, offset):
            if board.derived(is_enclosed):
                passed = np.stack([indices[_part(window, offset, over)] for over in (*line, offset)])
                to_clear.append(level_to_clear(board, indices[starts], passed))
                continue
            highest = surface[ends].copy()
            for over in line:
                np.maximum(highest, top[_part(window, offset, over)], out=highest)
            to_clear.append(highest)
        rise = np.minimum(to_clear[0], to_clear[-1]) - surface[starts]
        is_possible = can_land[ends] & (rise <= highest_leap) & (surface[starts] - surface[ends] <= highest_leap)
        hexes_high = -(-rise // (CM_PER_METRE * board.metres_per_hex))  # Rounded up.
        uses = np.where(is_possible, np.maximum(hexes_high, distance(ORIGIN, offset)), _ENDLESS)
        shifts.append(_Shift(starts, ends, uses.astype(np.int16)))
        yield
    return shifts


def _part(window: Window, offset: Hex, moved_by: Hex) -> _Part:
    """The rectangle of hexes from which a move by `offset` stays in the window, itself `moved_by` some way."""
    rows = slice(max(0, -offset.r) + moved_by.r, window.height - max(0, offset.r) + moved_by.r)
    columns = slice(max(0, -offset.q) + moved_by.q, window.width - max(0, offset.q) + moved_by.q)
    return ..., rows, columns
