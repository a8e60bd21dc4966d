"""Skill ratings (SR), with MadMac's help, and what a rating in unarmed combat gives."""

from enum import IntEnum
from functools import cache

from components.capabilities import RunsPrograms
from components.conditions import Condition
from game.base.quick_dataclass import dataclass
from game.model.definitions import UnitType
from game.model.unit import Unit
from game.rules.capabilities import capabilities_of


class SkillId(IntEnum):
    """The manual's numbers for the skills that the core rules use."""

    LAND_MOVEMENT_NORMAL = 111
    LAND_MOVEMENT_SPECIAL = 112
    STRATEGY_AND_TACTICS = 210
    PERSONAL_TACTICS = 211
    UNARMED_COMBAT = 220
    OCCIDENTAL_STYLE = 221
    ORIENTAL_STYLE = 222
    COMMUNICATIONS = 450
    ENERGY_SCIENCES = 550
    MECHANICS = 562
    ENFORCEMENT = 610
    HIDING_AND_STEALTH = 621


UNTRAINED = 1
"""The rating that everyone has in every skill."""
MADMAC_BONUS = 9
MADMAC_FIELDS = (
    SkillId.STRATEGY_AND_TACTICS,
    SkillId.UNARMED_COMBAT,
    SkillId.COMMUNICATIONS,
    SkillId.ENERGY_SCIENCES,
    SkillId.ENFORCEMENT,
)
PERSONAL_MOVEMENT = (SkillId.LAND_MOVEMENT_NORMAL, SkillId.LAND_MOVEMENT_SPECIAL)
STYLES = {"occidental": SkillId.OCCIDENTAL_STYLE, "oriental": SkillId.ORIENTAL_STYLE}


def type_rating(unit_type: UnitType, skill: int) -> int:
    """The rating in a skill of an unhurt unit of this type."""
    return _rating(unit_type, skill, has_madmac=RunsPrograms() in capabilities_of(unit_type))


def skill_rating(unit: Unit, *skills: int) -> int:
    """A unit's best rating among some skills, as things stand."""
    has_madmac = RunsPrograms in unit and Condition.MADMAC_DOWN not in unit.conditions
    best = 0
    for skill in skills:
        best = max(best, _rating(unit.type, skill, has_madmac))
    return best


def _rating(unit_type: UnitType, skill: int, has_madmac: bool) -> int:
    """The best rating of a skill's Area, Field and Category, plus what MadMac adds."""
    field = skill // 10 * 10
    category = skill // 100 * 100
    rating = UNTRAINED
    if skills := unit_type.skills:
        rating = max(skills.get(skill, UNTRAINED), skills.get(field, UNTRAINED), skills.get(category, UNTRAINED))
    return rating + MADMAC_BONUS if has_madmac and field in MADMAC_FIELDS else rating


@dataclass(frozen=True)
class UnarmedSkill:
    """What a rating in unarmed combat gives."""

    rating: int
    attack: int
    """Added to the attack total and to damage."""
    damage: int
    dodge: int
    attacks: int
    """Blows in one action."""
    stuns_on: int | None
    """The attack total at which a plain blow stuns."""
    specials: bool
    disarms: bool
    doubles_damage: bool


@cache
def unarmed_skill_at(rating: int) -> UnarmedSkill:
    """What the manual's unarmed ladder gives at one rating."""

    def rungs_reached(*rungs: int) -> int:
        return len([rung for rung in rungs if rating >= rung])

    return UnarmedSkill(
        rating=rating,
        attack=5 * rungs_reached(25, 70),
        damage=5 * rungs_reached(10, 70),
        dodge=10 * rungs_reached(5, 30, 80),
        attacks=1 + rungs_reached(15, 50, 90),
        stuns_on=(None, 70, 50)[rungs_reached(20, 60)],
        specials=rating >= 5,
        disarms=rating >= 40,
        doubles_damage=rating >= 99,
    )


def unarmed_skill(unit: Unit) -> UnarmedSkill:
    """What a unit's rating in its own style of unarmed combat gives."""
    return unarmed_skill_at(skill_rating(unit, STYLES[unit.type.style]))
