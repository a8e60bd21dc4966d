"""A wait stops only where the player has something to choose."""

import pytest

from game.campaign.war.enemy import with_enemy
from game.campaign.war.waiting import wait_for_a_choice
from game.ui.war.mission_choice import MissionChoice
from tests.support.wars import plain_war


def war_with_a_defence(share, base="tertiary"):
    war = plain_war()
    alert = war.alerts[0]
    site = next(each for each in war.force.bases if each.kind == base)
    alert.kind, alert.threat, alert.site, alert.at, alert.deadline = "defence", "base", site.id, site.at, 50
    war.alerts = [with_enemy(war, alert, share)]
    return war


@pytest.mark.parametrize(
    ("share", "base", "stops"), [(1, "tertiary", True), (5, "tertiary", False), (5, "primary", True)]
)
def test_it_stops_at_the_last_call_only_if_there_is_hope_or_the_primary_is_at_stake(share, base, stops):
    war = war_with_a_defence(share, base)
    wait_for_a_choice(war)
    assert war.bursts == (1 if stops else 2)


@pytest.mark.parametrize(("share", "captives", "asks"), [(1, [], True), (5, [], False), (5, [5], True)])
def test_it_asks_before_giving_up_an_alert_that_has_hope_or_a_captive(share, captives, asks):
    war = plain_war()
    war.alerts = [with_enemy(war, war.alerts[0], share)]
    war.alerts[0].deadline = 50
    war.alerts[0].captives = captives
    assert bool(MissionChoice(war).lost_by_waiting()) == asks
