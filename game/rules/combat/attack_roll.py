"""The arithmetic of one attack roll, with no units in it: what each throw gives, and so the exact odds."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.base.dice import D10X, Faces, d10x, doubles
from game.base.quick_dataclass import dataclass
from game.model.events import Result


class AttackRoll(NamedTuple):
    """The numbers of an attack roll."""

    cr: int
    """The Combat Rating: a raw roll of this or less is a clean miss."""
    dv: int
    aim: int = 0
    """Added to the attack total and to damage."""
    situation: int = 0
    """Added to the attack total alone."""
    bonus: int = 0
    """Added to damage alone."""
    fixed_damage: int | None = None
    """Damage in place of the raw roll."""
    damage_multiplier: int = 1
    """0 for an attack that does no damage."""
    strays: bool = True
    """True if a shot that falls short of the DV flies on."""
    mirror: int = 0
    """How much of `dv` is a mirror's."""
    skill_chance: float = 0
    """The chance of passing the weapon skill's check."""
    skill_bonus: int = 0
    """Added to the attack total if that check is passed."""

    def total(self, faces: Faces, skilled: bool = False) -> int:
        """The attack total of a throw, which must reach the DV. `skilled` says that the skill check passed."""
        return d10x(faces) + self.aim + self.situation + (self.skill_bonus if skilled else 0)

    def result(self, faces: Faces, skilled: bool = False) -> Result:
        """Whether a throw misses, hits, is reflected or strays."""
        if d10x(faces) <= self.cr:
            return Result.MISS
        total = self.total(faces, skilled)
        if total >= self.dv:
            return Result.HIT
        if doubles(faces) and total >= self.dv - self.mirror:
            return Result.REFLECTED
        return Result.STRAY if self.strays else Result.MISS

    def damage(self, faces: Faces) -> int:
        """The damage that a throw does to whatever it hits."""
        base = d10x(faces) if self.fixed_damage is None else self.fixed_damage
        return max(1, base + self.aim + self.bonus) * self.damage_multiplier


@dataclass(frozen=True)
class RollDistribution:
    """Every way that an attack roll can fall, with chances from 0 to 1. A reflected shot counts as a miss."""

    miss: float
    stray: float
    hit: float
    mean_damage: float
    """For each shot, misses included."""
    histogram: tuple[tuple[int, Result, float], ...]
    """Each raw roll, what it gives and its chance."""
    damages: tuple[tuple[int, float], ...]
    """Each damage that a hit can do, and its chance."""
    stray_totals: tuple[tuple[int, float], ...]
    """Each attack total that strays, and its chance."""


@lru_cache(maxsize=4096)
def distribution_of(roll: AttackRoll) -> RollDistribution:
    """The exact odds of an attack roll, from all 100 throws of the dice and of any skill check."""
    skill_passes = round(len(D10X) * roll.skill_chance) if roll.skill_bonus else 0
    raw_rolls: Counter[tuple[int, Result]] = Counter()
    damages: Counter[int] = Counter()
    strays: Counter[int] = Counter()
    for skilled, weight in ((False, len(D10X) - skill_passes), (True, skill_passes)):
        if not weight:
            continue
        for faces in D10X:
            result = roll.result(faces, skilled)
            raw_rolls[d10x(faces), result] += weight
            if result is Result.HIT:
                damages[roll.damage(faces)] += weight
            elif result is Result.STRAY:
                strays[roll.total(faces, skilled)] += weight
    ways = raw_rolls.total()
    return RollDistribution(
        miss=(ways - damages.total() - strays.total()) / ways,
        stray=strays.total() / ways,
        hit=damages.total() / ways,
        mean_damage=sum(damage * count for damage, count in damages.items()) / ways,
        histogram=tuple((raw, result, count / ways) for (raw, result), count in sorted(raw_rolls.items())),
        damages=tuple((damage, count / ways) for damage, count in sorted(damages.items())),
        stray_totals=tuple((total, count / ways) for total, count in sorted(strays.items())),
    )
