"""The arithmetic of one attack roll, with no units in it: what each throw gives, and so the exact odds."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.base.dice import D10X, Faces, check_chance, d10x, doubles
from game.model.events import Result

AIM_BONUS = 5
AIM_PU = 5
KICK_STEP = 5
CALLED_SHOT = -20


class AttackRoll(NamedTuple):
    """The numbers of an attack roll. `aim` counts toward hit and damage; `situation` toward the hit alone."""

    cr: int
    dv: int
    aim: int = 0
    situation: int = 0
    bonus: int = 0
    fixed: int | None = None
    """Damage in place of the raw roll."""
    times: int = 1
    """What the damage is multiplied by; 0 for an attack that does none."""
    strays: bool = True
    mirror: int = 0
    """How much of `dv` is a mirror's."""
    skill: int = 0
    skill_bonus: int = 0
    """Situation for passing a check of `skill`."""

    def total(self, faces: Faces, skilled: bool = False) -> int:
        """What is set against the DV."""
        return d10x(faces) + self.aim + self.situation + skilled * self.skill_bonus

    def result(self, faces: Faces, skilled: bool = False) -> Result:
        """How one throw comes out."""
        total = self.total(faces, skilled)
        if d10x(faces) <= self.cr:
            return Result.MISS
        if total >= self.dv:
            return Result.HIT
        if doubles(faces) and total >= self.dv - self.mirror:
            return Result.REFLECTED
        return Result.STRAY if self.strays else Result.MISS

    def damage(self, faces: Faces) -> int:
        """What one throw does to whatever it hits."""
        return max(1, (d10x(faces) if self.fixed is None else self.fixed) + self.aim + self.bonus) * self.times


@dataclass(frozen=True)
class RollDistribution:
    """Every way that an attack roll can fall. A reflected shot counts among the misses."""

    miss: float
    stray: float
    hit: float
    mean_damage: float
    """A shot, misses included."""
    histogram: tuple[tuple[int, Result, float], ...]
    """Each raw roll, what it gives and its chance."""
    damages: tuple[tuple[int, float], ...]
    """Each damage that a hit can do, and its chance."""
    stray_totals: tuple[tuple[int, float], ...]
    """Each total that strays, and its chance."""


@lru_cache(maxsize=4096)
def spread(stakes: AttackRoll) -> RollDistribution:
    """The exact odds, from all 100 throws."""
    passes = round(100 * check_chance(stakes.skill)) if stakes.skill_bonus else 0
    rolls: Counter[tuple[int, Result]] = Counter()
    damages: Counter[int] = Counter()
    strays: Counter[int] = Counter()
    for skilled, weight in ((False, 100 - passes), (True, passes)):
        for faces in D10X if weight else ():
            result = stakes.result(faces, skilled)
            rolls[d10x(faces), result] += weight
            if result is Result.HIT:
                damages[stakes.damage(faces)] += weight
            elif result is Result.STRAY:
                strays[stakes.total(faces, skilled)] += weight
    ways = rolls.total()
    return RollDistribution(
        miss=(ways - damages.total() - strays.total()) / ways,
        stray=strays.total() / ways,
        hit=damages.total() / ways,
        mean_damage=sum(damage * count for damage, count in damages.items()) / ways,
        histogram=tuple((raw, result, count / ways) for (raw, result), count in sorted(rolls.items())),
        damages=tuple((damage, count / ways) for damage, count in sorted(damages.items())),
        stray_totals=tuple((total, count / ways) for total, count in sorted(strays.items())),
    )
