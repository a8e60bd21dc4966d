"""Each check earns a point in the category of the skill that it tests."""

import pytest

from components.wounds import Practice
from game.rules.aftermath.learning import points_earned
from systems.abilities import driving
from systems.optional.strain.remedies import TalkDown
from systems.optional.strain.thralls import CutLink
from tests.support.networks import HACKER, Raid, do
from tests.support.skirmish import Skirmish, put

MOVEMENT = 100
SCIENCES = 500


def test_checks_in_a_network_teach_the_sciences():
    raid = Raid.on(switches=["cyberspace", "wounds"]).hack(do("search"), do("search"))
    assert points_earned(raid.unit(HACKER)) == {SCIENCES: 2}


@pytest.mark.parametrize(
    ("purpose", "category"), [(driving.CHECK, MOVEMENT), (TalkDown.TAG, SCIENCES), (CutLink.TAG, SCIENCES)]
)
def test_a_skill_check_is_not_counted_as_one_of_a_stat(purpose, category):
    unit = Skirmish.of(put("cc", 2), put("trooper", 12)).unit(1)
    assert points_earned(unit.having(Practice({purpose: 3}))) == {category: 3}
