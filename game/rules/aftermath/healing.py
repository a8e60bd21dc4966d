"""The state in which a battle leaves a living body, and how it mends."""

from enum import StrEnum
from math import ceil

from components.wounds import Constitution
from game.base.quick_dataclass import dataclass
from game.model.definitions import Rulings, UnitType
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.wounds import damage_taken, is_evacuated, turns_to_live, untreated_damage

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
    """How a human or an animal came out of a battle."""

    damage: int
    care: Care
    """First aid if every wound has had it."""
    constitution: int
    full_constitution: int
    infection_chance: float
    """For one roll, as its healing begins."""
    dead: bool
    dying: bool
    """It is alive at 0 IP, treated or not."""
    evacuated: bool
    turns_to_live: int | None
    """None unless it is still bleeding."""


def casualties_in(end: Scene) -> dict[int, Casualty]:
    """Everyone whom a battle left hurt, by id. `end` is the GM's view, or a team's for that team's own."""
    hurt = [unit for unit in end.units.values() if Constitution in unit and damage_taken(unit)]
    return {unit.id: _casualty(end, unit) for unit in hurt}


def _casualty(end: Scene, unit: Unit) -> Casualty:
    constitution = unit[Constitution]
    return Casualty(
        damage=damage_taken(unit),
        care=Care.UNTREATED if untreated_damage(unit) else Care.FIRST_AID,
        constitution=constitution.left,
        full_constitution=constitution.full,
        infection_chance=infection_chance(constitution),
        dead=unit.dead,
        dying=unit.dying,
        evacuated=is_evacuated(end, unit),
        turns_to_live=turns_to_live(end, unit),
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


def days_to_heal(rulings: Rulings, unit_type: UnitType, damage: int, care: Care, infected: bool = False) -> int:
    """The whole days until all of some damage has mended."""
    return ceil(round(damage / healed_a_day(rulings, unit_type, care, infected), 6))


def damage_after(
    rulings: Rulings, unit_type: UnitType, damage: int, days: int, care: Care, infected: bool = False
) -> int:
    """What is left of some damage after some days of one level of care."""
    return max(0, damage - int(round(days * healed_a_day(rulings, unit_type, care, infected), 6)))


def stat_after(score: int, full: int, days: int, comfort: float) -> int:
    """A lowered stat, or Constitution, after some days. `comfort` runs from 0 for hardship to 1 for complete rest."""
    span = _STAT_PERCENT_AT_REST - _STAT_PERCENT_IN_HARDSHIP
    percent = _STAT_PERCENT_IN_HARDSHIP + span * min(1, max(0, comfort))
    return min(full, score + int(round(full * percent * days / 100, 6)))
