"""The arithmetic of one attack roll, with no units in it: what each throw gives, and so the exact odds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.base.dice import D10X, Faces, d10x, doubles
from game.base.quick_dataclass import dataclass
from game.model.events import Result

_THROWS = Counter(tuple(sorted(faces)) for faces in D10X)
"""Each throw with its lower die first, and in how many ways it can fall."""
_ALL_WAYS = len(D10X) ** 2
"""The ways in which an attack's dice and its skill check's can fall together."""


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
    damages: tuple[tuple[int, float], ...]
    """Each damage that a hit can do, and its chance."""
    stray_totals: tuple[tuple[int, float], ...]
    """Each attack total that strays, and its chance."""


@lru_cache(maxsize=4096)
def distribution_of(roll: AttackRoll) -> RollDistribution:
    """The exact odds of an attack roll, from all 100 throws of the dice and of any skill check."""
    damages: dict[int, int] = defaultdict(int)
    strays: dict[int, int] = defaultdict(int)
    for faces, skilled, ways in _falls_of(roll):
        result = roll.result(faces, skilled)
        if result is Result.HIT:
            damages[roll.damage(faces)] += ways
        elif result is Result.STRAY:
            strays[roll.total(faces, skilled)] += ways
    ways_to_hit = sum(damages.values())
    ways_to_stray = sum(strays.values())
    return RollDistribution(
        miss=(_ALL_WAYS - ways_to_hit - ways_to_stray) / _ALL_WAYS,
        stray=ways_to_stray / _ALL_WAYS,
        hit=ways_to_hit / _ALL_WAYS,
        mean_damage=sum(damage * ways for damage, ways in damages.items()) / _ALL_WAYS,
        damages=tuple([(damage, ways / _ALL_WAYS) for damage, ways in sorted(damages.items())]),
        stray_totals=tuple([(total, ways / _ALL_WAYS) for total, ways in sorted(strays.items())]),
    )


def histogram_of(roll: AttackRoll) -> tuple[tuple[int, Result, float], ...]:
    """Each raw roll, what it gives and its chance."""
    raw_rolls: dict[tuple[int, Result], int] = defaultdict(int)
    for faces, skilled, ways in _falls_of(roll):
        raw_rolls[d10x(faces), roll.result(faces, skilled)] += ways
    return tuple((raw, result, ways / _ALL_WAYS) for (raw, result), ways in sorted(raw_rolls.items()))


def _falls_of(roll: AttackRoll) -> Iterator[tuple[Faces, bool, int]]:
    """Each throw, whether the skill check passed with it, and in how many of all the ways that comes about."""
    skill_passes = round(len(D10X) * roll.skill_chance) if roll.skill_bonus else 0
    for skilled, ways_of_check in ((False, len(D10X) - skill_passes), (True, skill_passes)):
        if ways_of_check:
            for faces, ways_of_throw in _THROWS.items():
                yield faces, skilled, ways_of_throw * ways_of_check
