"""Sensible spending leaves no points, keeps a reserve, and gives nobody the others' credits."""

import pytest

from game.campaign.force.upkeep import upkeep_a_day
from game.campaign.war import spending
from game.campaign.war.spending import BUILDS, Habits, has_anything_to_spend, spend_for
from game.files.handbook import handbook
from game.rules.characters.conversion import convert_to_advanced
from game.rules.characters.points import points_left
from tests.support.wars import war_with_spoils


@pytest.mark.parametrize("build", BUILDS)
def test_every_point_is_spent_and_credits_are_kept_for_parts(build, monkeypatch):
    monkeypatch.setattr(spending, "habits_in", lambda war: Habits(build, "armour", "any"))
    war = war_with_spoils([convert_to_advanced(handbook(), handbook().builds[0])])
    force = war.force
    force.parts = 0
    spend_for(war, force.serving)
    assert all(each.character.augments and not points_left(handbook(), each.character) for each in force.serving)
    assert 20_000 <= force.credits < 60_000 and sum(map(upkeep_a_day, force.serving)) > 0
    assert not has_anything_to_spend(war, force.serving)


def test_one_commando_gets_only_a_share_of_the_credits():
    war = war_with_spoils()
    spend_for(war, war.force.serving[:1])
    assert 160_000 <= war.force.credits < 200_000


def test_the_reserves_are_bought_nothing_while_the_squad_is_away():
    war = war_with_spoils()
    war.force.squad = [1, 2, 3]
    war.force.squad_at = war.alerts[0].at
    spend_for(war, war.force.serving)
    assert war.force.credits == 200_000 and not has_anything_to_spend(war, war.force.serving)
