"""New seeds for battles and maps."""

from random import SystemRandom

SEEDS = 1_000_000
"""How many different seeds `fresh_seed` gives."""


def fresh_seed() -> int:
    """A random seed that is short enough to pass on to a friend."""
    return SystemRandom().randrange(SEEDS)
