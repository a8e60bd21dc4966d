"""Finds where a unit should be in each phase, and when it should stop to act, by dynamic programming.

A state is a hex and the allowance that the unit will still use. Working back from the end of the turn, a table
[hex, allowance] holds the most points that the rest of the turn can bring from each state. In each phase the unit
either acts or takes some steps. The best walk is then read forward from the hex where the unit stands.

Hexes are given by their numbers in a `ReachableArea`.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.ai.appraisal import Floats
from game.ai.reachable_area import MOST_STEPS, ReachableArea
from game.model.clock import PHASES_A_TURN

END_OF_TURN = PHASES_A_TURN + 1
"""Stands for the end of the turn, wherever places are listed by the phase that they begin."""

_FORBIDDEN = np.float32(-1e6)
"""The value of a state or an action that is not allowed."""
_STEP_COST = 0.2
"""The points that each step costs, so that a unit does not move for nothing."""
_STEP_COST_PER_PHASE = 0.004
"""A step costs this much more in each later phase, so that a unit with no reason to wait goes at once."""
_NEXT_TURN_STEP_COST = 0.4


class Opportunity(NamedTuple):
    """An action that the unit may take in some phase, in place of moving."""

    gain: Floats
    """[hex]: the points for taking it there."""
    penalty: int
    """The allowance that it takes."""


class TimedWalk(NamedTuple):
    """A walk with the phase of every step, and the phases in which to stop and act."""

    steps: list[tuple[int, int]]
    """Each step's hex and phase."""
    places: dict[int, int]
    """The hex at the start of each phase, and at END_OF_TURN."""
    action_phases: set[int]


def best_walk(
    area: ReachableArea,
    steps_per_phase: int,
    first_phase: int,
    standing_values: Mapping[int, Floats],
    opportunities: Mapping[int, Opportunity],
    end_values: Floats,
) -> TimedWalk:
    """The walk that is worth most, from `first_phase` to the end of the turn.

    `standing_values[phase]` is what it is worth to start that phase in each hex.
    `end_values` is what it is worth to end the turn there.
    """
    penalties = sum(opportunity.penalty for opportunity in opportunities.values())
    opportunities = {phase: each for phase, each in opportunities.items() if np.count_nonzero(each.gain)}
    columns = min(max(area.allowance, penalties), MOST_STEPS + penalties) + 1
    over_allowance = np.arange(columns) + area.allowance_needed[:, None] > area.allowance
    forbidden = np.where(over_allowance, _FORBIDDEN, np.float32(0))
    forbidden[:, -1] = _FORBIDDEN  # A step into the last column would have to come from a column beyond it.

    table = np.repeat(end_values[:, None], columns, axis=1)
    tables_by_phase: dict[int, list[Floats]] = {}
    for phase in range(PHASES_A_TURN, first_phase - 1, -1):
        tables = [table]
        value_of_entering = forbidden - np.float32(_STEP_COST + _STEP_COST_PER_PHASE * phase)
        for _ in range(steps_per_phase):
            best_step = np.maximum.reduce((table + value_of_entering).take(area.neighbours, axis=0)).ravel()
            table = table.copy()
            # A step uses 1 of allowance, so its value belongs one column along. Shifting the flattened table does that
            # for all rows at once, and only the forbidden last column wraps into the next row.
            shifted = table.ravel()[1:]
            np.maximum(shifted, best_step[:-1], out=shifted)
            tables.append(table)
        tables_by_phase[phase] = tables
        if phase in opportunities:
            gain, penalty = opportunities[phase]
            table = table.copy()
            by_acting = tables[0][:, : columns - penalty] + np.where(gain > 0, gain, _FORBIDDEN)[:, None]
            np.maximum(table[:, penalty:], by_acting, out=table[:, penalty:])
        if phase in standing_values:
            table = table + standing_values[phase][:, None]
    best_allowance = int(table[area.start].argmax())
    return _read_walk(area, tables_by_phase, opportunities, forbidden, best_allowance)


def staying_put(area: ReachableArea, first_phase: int, opportunities: Mapping[int, Opportunity]) -> TimedWalk:
    """The walk of a unit that cannot move. It takes every action that gains anything where it stands."""
    places = dict.fromkeys(range(first_phase, END_OF_TURN + 1), area.start)
    gainful = {phase for phase, opportunity in opportunities.items() if opportunity.gain.item(area.start) > 0}
    return TimedWalk([], places, gainful)


def cycle_values(
    area: ReachableArea, steps_per_phase: int, standing_values: Mapping[int, Floats], gains: Mapping[int, Floats]
) -> Floats:
    """[hex]: the most that a cycle can bring a unit that starts it there. It is `best_walk` with allowance left out.

    `gains[phase]` is what acting in that phase gains in each hex. Phases count from 1.
    """
    values = np.zeros(area.size, np.float32)
    last_phase = max((0, *standing_values, *gains))
    for phase in range(last_phase, 0, -1):
        without_moving = values
        useful_steps = steps_per_phase if phase < last_phase else 0  # After the last phase, no hex is any better.
        for _ in range(useful_steps):
            values = np.maximum(values, np.maximum.reduce(values.take(area.neighbours)) - _NEXT_TURN_STEP_COST)
        if phase in gains:
            values = np.maximum(values, without_moving + gains[phase])
        if phase in standing_values:
            values = values + standing_values[phase]
    return values


def _read_walk(
    area: ReachableArea,
    tables_by_phase: dict[int, list[Floats]],
    opportunities: Mapping[int, Opportunity],
    forbidden: Floats,
    allowance: int,
) -> TimedWalk:
    """Follows the best choices forward from the unit's own hex.

    `tables_by_phase[phase][n]` is the table for a unit that may still take n steps in that phase.
    """
    at = area.start
    walk = TimedWalk([], {}, set())
    for phase in sorted(tables_by_phase):
        tables = tables_by_phase[phase]
        walk.places[phase] = at
        if phase in opportunities:
            gain, penalty = opportunities[phase]
            can_act = gain.item(at) > 0 and allowance >= penalty
            if can_act and tables[0].item(at, allowance - penalty) + gain.item(at) >= tables[-1].item(at, allowance):
                walk.action_phases.add(phase)
                allowance -= penalty
                continue
        for steps_left in range(len(tables) - 1, 0, -1):
            after_step = tables[steps_left - 1]
            if tables[steps_left].item(at, allowance) > after_step.item(at, allowance):
                allowance -= 1
                neighbours = area.neighbours[:, at].tolist()
                at = max(neighbours, key=lambda to: after_step.item(to, allowance) + forbidden.item(to, allowance))
                walk.steps.append((at, phase))
    walk.places[END_OF_TURN] = at
    return walk
