"""The arithmetic of cyberspace. Numbers marked "ours" are this game's own, and the rest are the article's."""

from math import isqrt

FULL_SPEED = 100
"""A hacker's speed is a percentage, and so is the work that it does in a phase."""
FREE_PERCENT = 20
"""The share of its capacity that a mind can fill without slowing."""
SLOWING_STEP = 10
DEFENCE_DIVISOR = 5
"""On our dice, a fifth of Defence comes off an attack's margin."""
LAG_PENALTY = 2
WEAR_DIE = 6
STALL_PHASES = 10
FLATLINE = "flatline"
"""The type of the item that is a flatline."""
FLATLINE_SKILL = 10

TRACE_PHASES = 4
"""Ours: the phases that a trace takes to cross a node, and then between its strikes at the brain."""
AI_PHASES = 5
"""Ours: while the alarm sounds, an AI moves a node once in so many phases."""
BRUISE_A_NODE = 5
"""Ours: the IP that pulling out costs for each node between the hacker and the terminal's."""
SIZE_AN_ACTION = 10
"""Ours: how much data one action copies."""


def speed_at(filled: int, capacity: int) -> int:
    """A mind's speed, as a percentage, when so much of its capacity is filled. A full one is paralysed."""
    if filled >= capacity:
        return 0
    over = max(0, filled * 100 // capacity - FREE_PERCENT)
    return FULL_SPEED - over // SLOWING_STEP * SLOWING_STEP


def attack_damage(margin: int, defence: int) -> int:
    """The damage of an attack whose check passed by `margin`. A check that failed has a margin below 0."""
    return max(0, margin - defence // DEFENCE_DIVISOR) ** 2


def preparation_bonus(phases: int) -> int:
    """What some phases of preparing add to a check."""
    return isqrt(phases)


def lag_at(distance: int, movement: int) -> int:
    """The phases that an action takes at a distance, to the nearest whole one. An action takes one even if it is 0."""
    movement = max(1, movement)
    return (2 * distance + movement) // (2 * movement)
