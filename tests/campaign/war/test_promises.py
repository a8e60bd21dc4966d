"""What an alert's card promises is what happens, and the chronicle says so."""

from dataclasses import replace

import pytest

from game.base.hexes import distance
from game.campaign.war.alerts import begin_burst
from game.campaign.war.consequences import carry_out_threat, threat_text
from game.campaign.war.enemy import with_enemy
from game.campaign.war.missions import begin_match, scenario_for, starting_power
from game.campaign.war.opening import new_war
from game.campaign.war.orders import send_squad, suggested_squad
from game.campaign.war.trips import plan_trip
from game.campaign.war.wording import epilogues, reward_text
from game.files.handbook import handbook
from game.mapgen.skirmish import make_skirmish
from game.model.war import Mission, Reward
from tests.support.wars import decide, plain_war


@pytest.mark.parametrize(
    ("set_piece", "discoveries", "expected"), [("", [], 200), ("", ["cells"], 250), ("convoy", [], 120)]
)
def test_a_battle_begins_with_the_power_that_was_promised(set_piece, discoveries, expected):
    war = plain_war()
    war.force.discoveries = discoveries
    alert = war.alerts[0]
    alert.at = war.force.primary.at
    if set_piece:
        alert.mission = Mission("Test", set_piece)
    promised = starting_power(war, alert, plan_trip(war, alert, [1, 2, 3]).power)
    send_squad(war, alert, [1, 2, 3])
    scenario = begin_match(war).record().scenario
    squad = [place for place in scenario.units if place.unit.startswith("squad_")]
    assert {place.pu or scenario.game_data.units[place.unit].pu for place in squad} == {promised} == {expected}


def test_soldiers_go_by_their_own_names():
    war = plain_war()
    scenario = scenario_for(war, replace(war.alerts[0], kind="assault"), [1, 2, 3])
    names = {place.name for place in scenario.units if place.unit.startswith("soldier_")}
    assert names and names <= {soldier.name for soldier in war.force.soldiers}


def test_a_threat_names_the_raided_town_if_the_spread_would_take_it():
    war = new_war((), 7)
    alert = war.alerts[0]
    town = war.town(alert.site)
    alert.threat = "harden"
    hive = war.hive(alert.hive)
    hive.reach = distance(hive.at, town.at) - 1
    assert town.name in threat_text(war, alert).partition("taking")[2]
    carry_out_threat(war, alert)
    assert town.lost


@pytest.mark.parametrize(("parts", "lines"), [(0, []), (1, ["A convoy was lost, with 1 spare part."])])
def test_only_parts_that_there_are_can_be_lost(parts, lines):
    war = new_war((), 7)
    war.force.parts = parts
    alert = replace(war.alerts[0], threat="supplies")
    assert ("spare parts" in threat_text(war, alert)) == bool(parts)
    carry_out_threat(war, alert)
    assert [entry.text for entry in war.force.chronicle if "spare part" in entry.text] == lines


def test_the_report_of_a_win_gives_all_that_the_card_promised():
    war = plain_war()
    alert = war.alerts[0]
    alert.reward = Reward(credits=25_000, samples=3)
    lead = f"lead 1 of 2 on {war.hive(alert.hive).name}"
    assert reward_text(war, alert) == f"25,000 credits, 4 samples and {lead}."
    decide(war, alert, "won")
    assert war.samples == 4
    assert {"The win brought 25,000 credits and 4 samples.", f"The battle gave {lead}."} <= set(war.log[-1].news)


@pytest.mark.parametrize("ending", ["won", "no_base"])
def test_no_two_survivors_have_the_same_last_sentence(ending):
    war = new_war((), 7)
    war.ending = ending
    for member in war.force.roster:
        war.force.note("gain", f"{member.name} was brought back.", member)
    texts = {each.text.replace(each.member.name, "") for each in epilogues(war)}
    assert len(texts) == len(war.force.roster) and not any("{" in text for text in texts)


@pytest.mark.parametrize(("goal", "alien", "number"), [("nest", "breeder", 1), ("intercept", "mirrorback", 2)])
def test_there_are_no_more_of_a_missions_target_than_its_objective_says(goal, alien, number):
    war = plain_war(goal=goal)
    war.harm = {alien: 100}
    assert {with_enemy(war, replace(war.alerts[0], seed=seed), 2).enemy[alien] for seed in range(10)} == {number}
    for seed in range(4):
        units = make_skirmish(handbook().game_data, "forest", goal, "hard", seed).units
        assert [place.unit for place in units].count(alien) == number


def test_no_new_alert_has_a_destroyed_hives_breed():
    war = new_war((), 7)
    hive = war.active_hives[0]
    hive.breeds = "mirrorback"
    hive.destroyed = True
    for burst in range(15):
        war.alerts = []
        war.bursts = burst
        begin_burst(war)
        assert not any("mirrorback" in alert.enemy for alert in war.alerts)


def test_the_badly_hurt_are_suggested_only_to_make_up_three_or_to_save_the_primary():
    war = plain_war()
    alert = war.alerts[0]
    for member in war.force.roster[:2]:
        member.character = replace(member.character, ip=45)
    assert suggested_squad(war, alert) == [3, 4, 5]
    assert len(suggested_squad(war, replace(alert, kind="defence", site=war.force.primary.id))) == 4
    war.force.member(5).status = "dead"
    assert len(suggested_squad(war, alert)) == 3


def test_a_war_with_no_defeat_takes_twelve_battles():
    war = new_war((), 7)
    while not war.ending:
        if not war.alerts:
            begin_burst(war)
        hive = war.active_hives[0]
        alert = next((each for each in war.alerts if each.kind == "assault"), war.alerts[0])
        war.alerts = [replace(alert, hive=hive.id, deadline=None)]
        war.next_burst += 1000
        decide(war, war.alerts[0], "won")
        war.alerts = [each for each in war.alerts if each.kind == "assault"]
    assert (war.ending, len(war.log)) == ("won", 12)
