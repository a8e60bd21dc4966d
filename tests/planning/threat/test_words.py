import pytest

from game.planning.threat.words import fall_words
from tests.support.skirmish import Skirmish, put


@pytest.mark.parametrize(
    ("unit", "switches", "words"),
    [
        ("soldier", [], "can be killed"),
        ("soldier", ["wounds"], "can be left dying"),
        ("horse", [], "can be killed"),
        ("jeep", ["wounds"], "can be wrecked"),
    ],
)
def test_a_fall_is_worded_to_suit_the_unit(unit, switches, words):
    assert fall_words(Skirmish.of(put(unit, 5), switches=switches).unit(1)) == words
