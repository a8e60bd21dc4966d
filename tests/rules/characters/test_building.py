from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.character import Method
from game.rules.characters.building import (
    CharacterBuilder,
    needs_base,
    untrained_character,
    with_equipment,
    with_points_awarded,
    with_skill,
    with_stat,
)
from game.rules.characters.conversion import convert_to_advanced
from game.rules.characters.points import points_left
from tests.support.characters import BOOK, assert_legal, basic


@pytest.mark.parametrize(
    ("was", "raised", "needed"), [(1, 2, True), (10, 11, True), (11, 20, False), (20, 21, True), (15, 25, True)]
)
def test_which_skill_gains_need_a_base(was, raised, needed):
    assert needs_base(was, raised) == needed
    start = basic(10, 10, 15, {230: was} if was > 1 else {}, earned=20)
    wanted = with_skill(BOOK, start, 230, raised)
    assert bool(CharacterBuilder(BOOK, start, before_training=start, at_base=False).refusal(wanted)) == needed
    assert not CharacterBuilder(BOOK, start, before_training=start).refusal(wanted)


def test_training_takes_no_points_back():
    start = basic(10, 10, 15, {230: 5}, equipment=("rifle",))
    builder = CharacterBuilder(BOOK, start, before_training=start)
    assert "already 15" in builder.change_to(with_stat(start, "physical", 14))
    assert "already 5" in builder.change_to(with_skill(BOOK, start, 230, 1))
    assert builder.change_to(with_equipment(start, "rifle", False))
    assert not builder.change_to(with_stat(start, "physical", 16))
    assert not builder.change_to(start)


def test_a_typed_in_character_trains_from_its_reserve():
    start = with_points_awarded(basic(40, 40, 40, typed_in=True, reserve=1), 2)
    builder = CharacterBuilder(BOOK, start, before_training=start)
    assert not builder.change_to(with_stat(builder.character, "neural", 42))
    assert points_left(BOOK, builder.character) == 1
    assert builder.change_to(with_stat(builder.character, "neural", 44))


@given(st.sampled_from(Method), st.integers(0, 10**6))
def test_the_builder_cannot_make_an_illegal_character(method, seed):
    dice = Random(seed)
    builder = CharacterBuilder(
        BOOK, with_points_awarded(untrained_character(BOOK, "Di", method), dice.choice((0, 0, 30, 300)))
    )
    for _ in range(40):
        current = builder.character
        score = dice.choice((dice.randint(-1, 8), dice.randint(1, 110)))
        skills = list(BOOK.skills) if current.method is Method.ADVANCED else BOOK.buyable_skills(current.method)
        change = dice.choices(("stat", "skill", "equipment", "undo", "convert"), (8, 8, 2, 1, 0.4))[0]
        if change == "stat":
            builder.change_to(with_stat(current, dice.choice(current.method.stats), score))
        elif change == "skill":
            builder.change_to(with_skill(BOOK, current, dice.choice(skills), score))
        elif change == "equipment":
            builder.change_to(with_equipment(current, dice.choice(list(BOOK.equipment)), dice.random() < 0.7))
        elif change == "undo":
            builder.undo()
        elif current.method is Method.BASIC:
            assert not builder.change_to(convert_to_advanced(BOOK, current))
        assert_legal(builder.character)
