"""Characters for tests, and an independent check of the limits."""

from dataclasses import replace

from game.files.handbook import handbook
from game.model.character import Character, Method
from game.rules.characters.building import (
    untrained_character,
)
from game.rules.characters.points import skill_cost

BOOK = handbook()
STOCK = untrained_character(BOOK, "Commando")


def advanced(skills=None, **stats):
    start = untrained_character(BOOK, "Ada", Method.ADVANCED)
    return replace(start, stats=start.stats | stats, skills=skills or {})


def basic(mental, neural, physical, skills=None, **more):
    return Character("Bo", {"mental": mental, "neural": neural, "physical": physical}, skills=skills or {}, **more)


def assert_legal(character):
    """Asserts every limit, without using the rules' own check."""
    scale = character.method.scale
    conversion_points = character.converted or 0
    on_stats = sum(character.stats.values())
    assert 20 * scale <= on_stats <= 50 * scale + character.earned + conversion_points
    assert all(score <= 99 for score in (*character.stats.values(), *character.skills.values()))
    assert all(score >= (1 if character.converted is not None else 5) for score in character.stats.values())
    assert all(score >= 2 for score in character.skills.values())
    assert set(character.skills) <= set(BOOK.buyable_skills(character.method))
    mental = character.stat("mental")
    assert len(character.skills) <= (round(mental / 3) if scale == 1 else mental)
    equipment_cost = sum(BOOK.equipment[key].price * scale for key in character.equipment)
    assert on_stats + skill_cost(BOOK, character) + equipment_cost <= 60 * scale + character.earned + conversion_points
