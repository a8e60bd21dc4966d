"""The score of any stat or skill of a unit, for a check that a GM calls for."""

from game.model.character import is_field
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.checks import modified_score
from game.rules.skills import skill_rating


def stat_scores(unit: Unit) -> dict[str, int]:
    """All nine stats. A group's name stands for its Capacity, which any aspect that the type lacks also takes."""
    unit_type = unit.type
    is_built_commando = unit_type.natural_physical is not None
    return {
        "mental": unit_type.mental,
        "mental_integrity": unit_type.mental_integrity or unit_type.mental,
        "mental_recovery": unit_type.mental_recovery or unit_type.mental,
        "neural": unit_type.neural,
        "neural_integrity": unit_type.neural_integrity or unit_type.neural,
        "neural_recovery": unit_type.neural_recovery or unit_type.neural,
        "physical": unit_type.physical,
        "physical_integrity": unit_type.ip // 2 if is_built_commando else unit_type.physical,
        "physical_recovery": unit_type.physical_recovery or unit_type.physical,
    }


def check_score(scene: Scene, unit: Unit, subject: str | int) -> int:
    """What a unit must roll at or under in a stat, given by its key, or a skill, given by its number."""
    if isinstance(subject, int):
        # An Advanced character has no rating in a Field, so it uses its best Area there.
        numbers = range(subject, subject + 10) if is_field(subject) else [subject]
        return modified_score(scene, unit, "skill", skill_rating(unit, *numbers))
    return modified_score(scene, unit, subject, stat_scores(unit)[subject])
