"""Where to be in each phase: the best of all walks through an arena, by working back from the end of the turn."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.ai.appraisal import Floats
from game.ai.reachable import MOST_STEPS, ReachableArea
from game.model.clock import PHASES_A_TURN

NEVER = np.float32(-1e6)
_STEP = 0.2
"""The points that a step must earn, so that nobody shuffles."""
_DELAY = 0.004
"""What each phase of waiting adds to that, so that a unit with no reason to wait goes at once."""
_FUTURE_STEP = 0.4


class Chance(NamedTuple):
    """An action: what it gains from each hex, and the allowance that it takes."""

    gain: Floats
    penalty: int


class Walk(NamedTuple):
    """Each step's hex and phase, the hex at the start of each phase, and the phases in which to act."""

    steps: list[tuple[int, int]]
    places: dict[int, int]
    actions: set[int]


def best_walk(
    reachable: ReachableArea,
    cap: int,
    first: int,
    being: Mapping[int, Floats],
    chances: Mapping[int, Chance],
    ending: Floats,
) -> Walk:
    """The walk worth most from phase `first` on, at `cap` steps a phase.

    `being[phase]` is what it is worth to start that phase in each hex, and `ending` to end the turn there.
    """
    penalties = sum(chance.penalty for chance in chances.values())
    columns = min(max(reachable.allowance, penalties), MOST_STEPS + penalties) + 1
    too_far = np.where(np.arange(columns) + reachable.effort[:, None] > reachable.allowance, NEVER, np.float32(0))
    too_far[:, -1] = NEVER

    # Each table is [hex, allowance still to be used]: the most that the rest of the turn can bring.
    table = np.repeat(ending[:, None], columns, axis=1)
    tables: dict[int, list[Floats]] = {}
    for phase in range(PHASES_A_TURN, first - 1, -1):
        layers = [table]
        entering = too_far - np.float32(_STEP + _DELAY * phase)
        for _ in range(cap):
            stepped = np.maximum.reduce((table + entering).take(reachable.links, axis=0)).ravel()
            table = table.copy()
            shifted = table.ravel()[1:]  # One place along is one more of allowance, and the last column is barred.
            np.maximum(shifted, stepped[:-1], out=shifted)
            layers.append(table)
        tables[phase] = layers
        if phase in chances:
            (gain, penalty) = chances[phase]
            table = table.copy()
            acted = layers[0][:, : columns - penalty] + np.where(gain > 0, gain, NEVER)[:, None]
            np.maximum(table[:, penalty:], acted, out=table[:, penalty:])
        if phase in being:
            table = table + being[phase][:, None]
    return _trace(reachable, tables, chances, too_far, table)


def outlook(reachable: ReachableArea, cap: int, being: Mapping[int, Floats], chances: Mapping[int, Chance]) -> Floats:
    """What a whole cycle can bring to a unit that starts it in each hex, allowance aside."""
    value = np.zeros(reachable.size, np.float32)
    for place in range(max((0, *being, *chances)), 0, -1):
        after = value
        for _ in range(cap):
            value = np.maximum(value, np.maximum.reduce(value.take(reachable.links)) - _FUTURE_STEP)
        if place in chances:
            value = np.maximum(value, after + chances[place].gain)
        if place in being:
            value = value + being[place]
    return value


def _trace(
    reachable: ReachableArea,
    tables: dict[int, list[Floats]],
    chances: Mapping[int, Chance],
    too_far: Floats,
    start: Floats,
) -> Walk:
    """Follows the tables forward from the unit's own hex."""
    at = reachable.start
    left = int(start[at].argmax())
    walk = Walk([], {}, set())
    for phase in sorted(tables):
        layers = tables[phase]
        walk.places[phase] = at
        if phase in chances:
            gain, penalty = chances[phase]
            affordable = gain.item(at) > 0 and left >= penalty
            if affordable and layers[0].item(at, left - penalty) + gain.item(at) >= layers[-1].item(at, left):
                walk.actions.add(phase)
                left -= penalty
                continue
        for layer in range(len(layers) - 1, 0, -1):
            after = layers[layer - 1]
            if layers[layer].item(at, left) > after.item(at, left):
                left -= 1
                at = max(reachable.links[:, at].tolist(), key=lambda to: after.item(to, left) + too_far.item(to, left))
                walk.steps.append((at, phase))
    walk.places[PHASES_A_TURN + 1] = at
    return walk
