"""Says in a word or two what a commando is good at, from its scores."""

from game.model.definitions import Kind, UnitType
from game.text.lists import joined_with_and

_SKILLS_BY_STRENGTH = {
    "shooting": (235,),
    "close combat": (221, 222),
    "repairs": (562,),
    "mind over matter": (311, 312, 314, 321, 322, 323, 332, 333, 334, 461),
    "tactics": (211,),
    "stealth": (621,),
    "rough ground": (111,),
}
_ROLES = {
    "shooting": "Crack shot",
    "close combat": "Close fighter",
    "repairs": "Field mechanic",
    "mind over matter": "Psychic",
    "tactics": "Tactician",
    "stealth": "Infiltrator",
    "rough ground": "Trailblazer",
    "speed": "Fast mover",
}
"""What a commando is called for its greatest strength."""
_GOOD_RATING = 10
"""A skill is a strength once this many points have been trained in it."""
_SHOOTING_WEIGHT = 1.5
"""Shooting is used in every fight, so it ranks above a somewhat higher rating in anything else."""
_FAST_SPEED = 2
_SPEED_WEIGHT = 10
"""The rating that each point of Speed ranks as."""


def _strengths(unit_type: UnitType) -> list[str]:
    """What a commando is good at, the best first. Other kinds of unit have none."""
    if unit_type.kind is not Kind.CC:
        return []
    scores: dict[str, float] = {}
    for strength, skills in _SKILLS_BY_STRENGTH.items():
        trained = max(_trained(unit_type, skill) for skill in skills)
        if trained >= _GOOD_RATING:
            scores[strength] = trained * _SHOOTING_WEIGHT if strength == "shooting" else trained
    if unit_type.speed >= _FAST_SPEED:
        scores["speed"] = unit_type.speed * _SPEED_WEIGHT
    return sorted(scores, key=lambda strength: -scores[strength])


def role_of(unit_type: UnitType) -> str:
    """A title such as "Crack shot" for what a commando is best at, or else the unit's rank or type."""
    best = _strengths(unit_type)
    return _ROLES[best[0]] if best else unit_type.rank or unit_type.name


def strengths_text(unit_type: UnitType, most: int = 4) -> str:
    """A phrase such as "Good at shooting, stealth and tactics", or "" if there is nothing to say."""
    listed = joined_with_and(_strengths(unit_type)[:most])
    return f"Good at {listed}" if listed else ""


def _trained(unit_type: UnitType, skill: int) -> int:
    """The type's own rating in an Area or its Field, without MadMac's."""
    return max(unit_type.skills.get(skill, 0), unit_type.skills.get(skill // 10 * 10, 0))
