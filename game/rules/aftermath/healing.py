"""The state in which a battle leaves a living body, and how it mends."""

from enum import StrEnum
from math import ceil

from components.vitals import Integrity
from components.wounds import Constitution
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.definitions import Rulings, UnitType
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.body import lost_parts, parts_with_role
from game.rules.wounds import can_bleed, damage_taken, is_evacuated

_REVIVAL_PERCENT = 80
_REVIVAL_LOST_AN_HOUR = 20
_STAT_PERCENT_IN_HARDSHIP = 1
_STAT_PERCENT_AT_REST = 10


class Care(StrEnum):
    """The five levels of care, the worst first."""

    UNTREATED = "untreated"
    FIRST_AID = "first_aid"
    MINOR_SURGERY = "minor_surgery"
    MAJOR_SURGERY = "major_surgery"
    GENETIC_SURGERY = "genetic_surgery"


@dataclass(frozen=True)
class Casualty:
    """How a human or an animal came out of a battle. Without the `wounds` switch, it is only damaged or dead."""

    damage: int
    """What there is to mend, which is at most all its IP."""
    dead: bool = False
    dying: bool = False
    """It is alive at 0 IP, treated or not."""
    evacuated: bool = False
    constitution_lost: int = 0
    infection_chance: float = 0
    """For one roll, as its healing begins."""
    can_be_revived: bool = False
    """False for one that has lost its head."""


def casualties_in(end: Scene) -> dict[UnitId, Casualty]:
    """Every human and animal whom a battle left hurt or dead, by id. `end` is the GM's view."""
    casualties = {unit.id: _casualty(end, unit) for unit in end.units.values() if can_bleed(unit.type)}
    return {id: casualty for id, casualty in casualties.items() if casualty.damage or casualty.dead}


def _casualty(end: Scene, unit: Unit) -> Casualty:
    if Constitution not in unit:
        return Casualty(unit[Integrity].full - unit.ip, unit.dead)
    constitution = unit[Constitution]
    return Casualty(
        damage=min(damage_taken(unit), unit[Integrity].full),
        dead=unit.dead,
        dying=unit.dying,
        evacuated=is_evacuated(end, unit),
        constitution_lost=constitution.full if unit.dead else max(0, constitution.full - constitution.left),
        infection_chance=infection_chance(constitution),
        can_be_revived=set(parts_with_role(end, unit, "head")).isdisjoint(lost_parts(unit)),
    )


def infection_chance(constitution: Constitution) -> float:
    """The chance that a d100 is over Constitution less the infection rating. With no rating, there is no roll."""
    if not constitution.infection:
        return 0
    return 1 - min(100, max(0, constitution.left - constitution.infection)) / 100


def revival_chance(hours_dead: float) -> float:
    """The chance of bringing back someone who has been dead so long. Only whole hours count."""
    return max(0, _REVIVAL_PERCENT - _REVIVAL_LOST_AN_HOUR * int(hours_dead)) / 100


def healed_a_day(rulings: Rulings, unit_type: UnitType, care: Care, infected: bool = False) -> float:
    """The damage that mends in a day: the Heal figure, which is a tenth of Physical, scaled by care and infection."""
    heal = max(1, (unit_type.physical + 5) // 10)
    percent: float = rulings.healing_percent[list(Care).index(care)]
    if infected:
        percent *= rulings.infected_healing_percent / 100
    return heal * percent / 100


def days_to_heal(rulings: Rulings, unit_type: UnitType, damage: float, care: Care, infected: bool = False) -> int:
    """The whole days until all of some damage has mended."""
    return ceil(round(damage / healed_a_day(rulings, unit_type, care, infected), 6))


def damage_after(
    rulings: Rulings, unit_type: UnitType, damage: float, days: int, care: Care, infected: bool = False
) -> float:
    """What is left of some damage after some days of one level of care."""
    return max(0, round(damage - days * healed_a_day(rulings, unit_type, care, infected), 6))


def stat_after(score: float, full: int, days: int, comfort: float) -> float:
    """A lowered stat, or Constitution, after some days. `comfort` runs from 0 for hardship to 1 for complete rest."""
    return min(full, round(score + days * _regained_a_day(full, comfort), 6))


def days_to_recover(score: float, full: int, comfort: float) -> int:
    """The whole days until a lowered stat, or Constitution, is full again."""
    return ceil(round((full - score) / _regained_a_day(full, comfort), 6))


def _regained_a_day(full: int, comfort: float) -> float:
    span = _STAT_PERCENT_AT_REST - _STAT_PERCENT_IN_HARDSHIP
    return full * (_STAT_PERCENT_IN_HARDSHIP + span * min(1, max(0, comfort))) / 100
