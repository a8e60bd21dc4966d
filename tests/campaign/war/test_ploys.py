"""Each ploy does what it says, once for an alert, and only for its price."""

from copy import deepcopy

import pytest

from game.base.faults import BadInputError
from game.campaign.force.roster import damage_of, set_vitals
from game.campaign.war.alerts import update_assaults
from game.campaign.war.commanders import careful
from game.campaign.war.ploys import ploy_refusal, use_ploy
from tests.support.wars import plain_war

SQUAD = [1, 2, 3]


@pytest.fixture
def war():
    war = plain_war()
    war.force.discoveries = ["resin", "scent", "signals"]
    war.samples = 4
    war.active_hives[0].leads = 2
    update_assaults(war)
    return war


def test_a_patch_mends_only_those_who_go(war):
    assert ploy_refusal(war, "patch", war.alerts[0], SQUAD) == "Nobody who is going is damaged."
    for id in (1, 4):
        set_vitals(war.force.member(id), 10, None)
    use_ploy(war, "patch", war.alerts[0].id, SQUAD)
    assert [war.force.member(id).character.ip for id in (1, 4)] == [40, 10]
    assert (damage_of(war.force.member(2)), war.samples) == (0, 3)


@pytest.mark.parametrize("index", [0, -1], ids=["raid", "assault"])
def test_a_lure_takes_a_fifth_off_the_enemy_for_good(war, index):
    before = deepcopy(war.alerts[index])
    use_ploy(war, "lure", before.id, SQUAD)
    update_assaults(war)
    after = war.alert(before.id)
    assert after.strength == pytest.approx(0.8 * before.strength, abs=1)
    assert after.enemy != before.enemy


def test_a_refused_ploy_changes_nothing(war):
    raid = war.alerts[1]
    use_ploy(war, "decoy", raid.id, SQUAD)
    war.samples = 1
    war.force.discoveries.remove("resin")
    before = deepcopy(war)
    for name, alert, why in [
        ("decoy", raid, "has been used"),
        ("decoy", war.alerts[-1], "no deadline"),
        ("lure", war.alerts[0], "takes 2 samples"),
        ("patch", raid, "Hive resin"),
    ]:
        with pytest.raises(BadInputError, match=why):
            use_ploy(war, name, alert.id, SQUAD)
    assert war == before


def test_the_careful_commander_lures_the_guard_from_a_hive(war):
    war.alerts = war.alerts[-1:]
    war.active_hives[0].hardened = 3
    update_assaults(war)
    choice = careful(war)
    assert choice.alert.ploys == ["lure"] and choice.alert is war.alerts[0]
