from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.model.character import Method
from game.rules.characters.points import points_left
from game.rules.characters.random_builds import random_build
from tests.support.characters import BOOK, assert_legal


@given(st.sampled_from(Method), st.integers(0, 10**6))
def test_a_random_build_is_legal_spends_everything_and_can_fight(method, seed):
    character = random_build(BOOK, "Eve", method, Random(seed))
    assert_legal(character)
    assert points_left(BOOK, character) == 0
    assert any(BOOK.skills[number].fight for number in character.skills)
