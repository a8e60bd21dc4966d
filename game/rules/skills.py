"""Skill ratings, with MadMac's help, and the unarmed ladder."""

from dataclasses import dataclass
from functools import cache

from components.conditions import Condition
from game.model.definitions import Kind, UnitType
from game.model.unit import Unit

UNTRAINED = 1
MADMAC_FIELDS = (210, 220, 450, 550, 610)
MADMAC_BONUS = 9
PERSONAL_MOVEMENT = (111, 112)
PERSONAL_TACTICS = 211
STYLES = {"occidental": 221, "oriental": 222}
MECHANICS = 562


def rating(unit_type: UnitType, number: int, madmac: bool = True) -> int:
    """The SR in a skill: the best of its Area, Field and Category, and for a CC what MadMac adds."""
    skills = unit_type.skills
    field = number // 10 * 10
    own = max(skills.get(each, UNTRAINED) for each in (number, field, number // 100 * 100)) if skills else UNTRAINED
    return own + MADMAC_BONUS * (madmac and unit_type.kind is Kind.CC and field in MADMAC_FIELDS)


def skill(unit: Unit, *numbers: int) -> int:
    """A unit's best SR among some skills, as things stand."""
    madmac = Condition.MADMAC_DOWN not in unit.conditions
    return max(rating(unit.type, number, madmac) for number in numbers)


@dataclass(frozen=True)
class Unarmed:
    """What an unarmed SR gives. `stuns_on` is the total at which a blow stuns."""

    rating: int
    attack: int
    damage: int
    dodge: int
    attacks: int
    stuns_on: int | None
    specials: bool
    disarms: bool
    doubles_damage: bool


@cache
def ladder(sr: int) -> Unarmed:
    """The unarmed ladder at one SR."""

    def reached(*steps: int) -> int:
        return sum(sr >= step for step in steps)

    return Unarmed(
        rating=sr,
        attack=5 * reached(25, 70),
        damage=5 * reached(10, 70),
        dodge=10 * reached(5, 30, 80),
        attacks=1 + reached(15, 50, 90),
        stuns_on=(None, 70, 50)[reached(20, 60)],
        specials=sr >= 5,
        disarms=sr >= 40,
        doubles_damage=sr >= 99,
    )


def style_of(unit: Unit, advanced: bool) -> str:
    """The style that a unit fights in. Basic has only the Occidental."""
    return unit.type.style if advanced else "occidental"


def unarmed(unit: Unit) -> Unarmed:
    """A unit's place on the ladder, by the skill of its own style."""
    return ladder(skill(unit, STYLES[unit.type.style]))
