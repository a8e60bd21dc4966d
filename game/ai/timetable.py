"""Where to be in each phase: the best of all walks through an arena, by working back from the end of the turn."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.ai.appraisal import Floats
from game.ai.arena import MOST_STEPS, Arena
from game.model.clock import PHASES_A_CYCLE, PHASES_A_TURN

NEVER = np.float32(-1e6)
_STEP = 0.2
"""The points that a step must earn, so that nobody shuffles."""
_DELAY = 0.004
"""What each phase of waiting adds to that, so that a unit with no reason to wait goes at once."""


class Chance(NamedTuple):
    """An action: what it gains from each hex, and the allowance that it takes."""

    gain: Floats
    penalty: int


class Walk(NamedTuple):
    """Each step's hex and phase, the hex at the start of each phase, and the phases in which to act."""

    steps: list[tuple[int, int]]
    places: dict[int, int]
    acts: set[int]


def best_walk(
    arena: Arena, cap: int, first: int, being: Mapping[int, Floats], chances: Mapping[int, Chance], ending: Floats
) -> Walk:
    """The walk worth most from phase `first` on, at `cap` steps a phase.

    `being[phase]` is what it is worth to start that phase in each hex, and `ending` to end the turn there.
    """
    penalties = sum(chance.penalty for chance in chances.values())
    columns = min(max(arena.allowance, penalties), MOST_STEPS + penalties) + 1
    too_far = np.where(np.arange(columns - 1) + arena.effort[:, None] > arena.allowance, NEVER, np.float32(0))

    # Each table is [hex, allowance still to be used]: the most that the rest of the turn can bring.
    table = np.repeat(ending[:, None], columns, axis=1)
    tables: dict[int, list[Floats]] = {}
    for phase in range(PHASES_A_TURN, first - 1, -1):
        layers = tables[phase] = [table]
        for _ in range(cap):
            stepped = (table[:, :-1] + too_far).take(arena.links, axis=0).max(axis=0)
            table = table.copy()
            np.maximum(table[:, 1:], stepped - _step_cost(phase), out=table[:, 1:])
            layers.append(table)
        table = table.copy()
        if phase in chances:
            gain, penalty = chances[phase]
            acted = layers[0][:, : columns - penalty] + np.where(gain > 0, gain, NEVER)[:, None]
            np.maximum(table[:, penalty:], acted, out=table[:, penalty:])
        if phase in being:
            table += being[phase][:, None]
    return _trace(arena, tables, chances, too_far, table)


def outlook(arena: Arena, cap: int, being: Mapping[int, Floats], chances: Mapping[int, Chance]) -> Floats:
    """What a whole cycle can bring to a unit that starts it in each hex, allowance aside."""
    value = np.zeros(arena.size, np.float32)
    for place in range(max((0, *being, *chances)), 0, -1):
        after = value
        for _ in range(min(cap, PHASES_A_CYCLE)):
            value = np.maximum(value, value.take(arena.links).max(axis=0) - _FUTURE_STEP)
        if place in chances:
            value = np.maximum(value, after + chances[place].gain)
        if place in being:
            value = value + being[place]
    return value


_FUTURE_STEP = np.float32(0.4)


def _step_cost(phase: int) -> np.float32:
    return np.float32(_STEP + _DELAY * phase)


def _trace(
    arena: Arena, tables: dict[int, list[Floats]], chances: Mapping[int, Chance], too_far: Floats, start: Floats
) -> Walk:
    """Follows the tables forward from the unit's own hex."""
    at = arena.start
    left = int(start[at].argmax())
    walk = Walk([], {}, set())
    for phase in sorted(tables):
        layers, walk.places[phase] = tables[phase], at
        if phase in chances:
            gain, penalty = chances[phase]
            affordable = gain.item(at) > 0 and left >= penalty
            if affordable and layers[0].item(at, left - penalty) + gain.item(at) >= layers[-1].item(at, left):
                walk.acts.add(phase)
                left -= penalty
                continue
        for layer in range(len(layers) - 1, 0, -1):
            after = layers[layer - 1]
            if layers[layer].item(at, left) > after.item(at, left):
                left -= 1
                at = max(arena.links[:, at].tolist(), key=lambda to: after.item(to, left) + too_far.item(to, left))
                walk.steps.append((at, phase))
    walk.places[PHASES_A_TURN + 1] = at
    return walk
