"""How simulated battles went, one by one and added up."""

from collections import Counter
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from components.battlefield import Clock
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.session.usage import Usage

Z_95 = 1.96
"""The standard deviations that hold 95% of a normal distribution."""


class Fall(NamedTuple):
    """Where a unit fell. A civilian's `side` is empty."""

    side: str
    at: Hex


class RefusalNote(NamedTuple):
    """An order from a user's own player that was refused. `unit` is a name, or "" if it was for none in view."""

    side: str
    reason: str
    unit: str
    clock: Clock


class Result(NamedTuple):
    """How one battle went."""

    winners: tuple[str, ...]
    turns: int
    falls: tuple[Fall, ...]
    civilians_hit_by_strays: int
    usage: Usage
    refusals: tuple[RefusalNote, ...] = ()


class Rate(NamedTuple):
    """A share from 0 to 1, and the ends of its 95% confidence interval."""

    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Tally:
    """What some battles, at least one, add up to. Every side of a winning team wins."""

    sides: tuple[str, ...]
    results: tuple[Result, ...]

    @property
    def battles(self) -> int:
        """How many battles were played."""
        return len(self.results)

    def wins(self, side: str) -> int:
        """How many battles a side won."""
        return len([result for result in self.results if side in result.winners])

    @property
    def draws(self) -> int:
        """How many battles nobody won."""
        return len([result for result in self.results if not result.winners])

    def win_rate(self, side: str) -> Rate:
        """A side's share of the battles, with Wilson's interval."""
        share = self.wins(side) / self.battles
        slack = Z_95**2 / self.battles
        centre = share + slack / 2
        spread = sqrt(slack * share * (1 - share) + slack**2 / 4)
        low = (centre - spread) / (1 + slack)
        high = (centre + spread) / (1 + slack)
        return Rate(share, max(0, low), min(1, high))

    @property
    def mean_turns(self) -> float:
        """The mean of the turns in which the battles ended."""
        return fmean(result.turns for result in self.results)

    def mean_losses(self, side: str) -> float:
        """How many of a side's units fell in a battle, on average. With "" for the side, how many civilians."""
        return len([fall for fall in self.falls if fall.side == side]) / self.battles

    @property
    def mean_civilians_hit_by_strays(self) -> float:
        """How many civilians were hit by stray shots in a battle, on average."""
        return fmean(result.civilians_hit_by_strays for result in self.results)

    @property
    def mean_quiet_turns(self) -> float:
        """How many turns of a battle had no attack by anyone, on average."""
        return fmean(result.usage.quiet_turns for result in self.results)

    def actions(self, side: str) -> dict[str, int]:
        """How often a side did each action in all the battles, in order of id."""
        done = sum((result.usage.actions for result in self.results), Counter())
        return {action: times for (doer, action), times in sorted(done.items()) if doer == side}

    def times_used(self, switch: str) -> int:
        """How often a switch changed a roll, a move or a state in all the battles."""
        return sum(result.usage.switches[switch] for result in self.results)

    @property
    def falls(self) -> list[Fall]:
        """Every fall of every battle."""
        return [fall for result in self.results for fall in result.falls]

    def refusals(self, side: str) -> dict[str, list[RefusalNote]]:
        """By reason, the orders of a side that were refused, in the order in which they were given."""
        by_reason: dict[str, list[RefusalNote]] = {}
        for result in self.results:
            for note in result.refusals:
                if note.side == side:
                    by_reason.setdefault(note.reason, []).append(note)
        return by_reason
