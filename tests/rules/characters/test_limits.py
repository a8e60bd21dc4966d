import pytest

from game.rules.characters.limits import broken_limits
from game.rules.characters.points import points_left
from tests.support.characters import BOOK, advanced, basic


@pytest.mark.parametrize(
    ("character", "rule"),
    [
        (basic(4, 10, 10), "Mental must be at least 5."),
        (basic(5, 5, 9), "At least 20 points must go on stats."),
        (basic(10, 20, 21), "At most 50 points may go on stats."),
        (basic(7, 10, 10, {110: 2, 120: 2, 130: 2}), "Mental 7 allows 2 Fields, not 3."),
        (basic(10, 10, 15, {110: 28}), "There are only 60 points to spend."),
        (basic(10, 10, 15, {110: 100}, earned=200), "No score may pass 99."),
        (advanced(dict.fromkeys(range(111, 117), 2), mental_capacity=5), "Mental Capacity 5 allows 5 Areas, not 6."),
        (advanced(neural_capacity=56), "At most 150 points may go on stats."),
    ],
)
def test_a_broken_limit_says_which_it_is(character, rule):
    assert [broken.rule for broken in broken_limits(BOOK, character)] == [rule]


def test_a_typed_in_character_has_no_point_limits():
    assert not broken_limits(BOOK, basic(2, 90, 90, dict.fromkeys((110, 120, 130), 99), typed_in=True))


@pytest.mark.parametrize("build", BOOK.builds, ids=lambda build: build.name)
def test_ready_made_builds_are_legal_and_spend_everything(build):
    assert (broken_limits(BOOK, build), points_left(BOOK, build)) == ([], 0)
