"""The course of a war, with its battles decided and not fought."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import permutations

import pytest

from game.base.faults import BadInputError
from game.base.hexes import distance
from game.campaign.war.alerts import begin_burst, open_rescue, update_assaults
from game.campaign.war.checking import check_war
from game.campaign.war.clock import advance, income, wait
from game.campaign.war.commanders import COMMANDERS
from game.campaign.war.consequences import threat_text
from game.campaign.war.country import home_of, theatre_of
from game.campaign.war.enemy import with_enemy
from game.campaign.war.missions import scenario_for
from game.campaign.war.opening import new_war
from game.campaign.war.orders import discover, discovery_refusal
from game.campaign.war.simulation import play_war
from game.campaign.war.trips import plan_trip
from game.campaign.war.wording import enemy_text, epilogues, reward_text
from game.files.shipped import shipped_scenarios
from game.files.war_figures import war_figures
from game.model.war import LARGEST_ROSTER
from game.ui.war.member_status import status_of
from tests.support.wars import decide, plain_war, stand_in


def alert_of(war, kind):
    return next(alert for alert in war.alerts if alert.kind == kind)


def opened_to_assault(war, hive):
    hive.leads = 2
    update_assaults(war)
    return alert_of(war, "assault")


def with_primary_reached(war):
    hive = war.active_hives[0]
    hive.reach = distance(hive.at, home_of(war))
    war.alerts = []
    begin_burst(war)
    return next(alert for alert in war.alerts if alert.site == war.force.primary.id)


@pytest.mark.parametrize("seed", range(4))
def test_any_one_alert_of_a_burst_can_be_answered_but_not_all(seed):
    war = new_war([], seed)
    assert len(war.alerts) == 3 and len(war.force.staff) == 6
    assert not any(plan_trip(war, alert, [1, 2, 3, 4]).refusal for alert in war.alerts)
    for alert in war.alerts:
        assert alert.mission.scenario or alert.mission.biome == theatre_of(war).biome_at(alert.at)
    for order in permutations(war.alerts):
        tried = deepcopy(war)
        with pytest.raises((BadInputError, StopIteration)):
            for alert in order:
                decide(tried, tried.alert(alert.id), "won")


@pytest.mark.parametrize(
    ("threat", "words", "after"),
    [
        ("town", "is lost", lambda war, alert: war.town(alert.site).lost and income(war) < 15_000),
        ("spread", "spreads 2 hexes", lambda war, alert: war.hive(alert.hive).reach == 3),
        ("harden", "guard", lambda war, alert: war.hive(alert.hive).hardened == 1),
        ("supplies", "spare parts", lambda war, alert: war.force.parts == 12),
    ],
)
def test_an_alert_that_is_left_does_what_it_said(threat, words, after):
    war = plain_war()
    alert = replace(war.alerts[0], threat=threat, deadline=5)
    war.alerts = [alert]
    assert words in threat_text(war, alert)
    advance(war, 5)
    assert war.alerts and not after(war, alert)
    advance(war, 1)
    assert not war.alerts and after(war, alert)


def test_waiting_runs_through_the_lull_to_the_next_burst_and_the_squad_goes_home():
    war = plain_war()
    decide(war, war.alerts[0], "won")
    wait(war)
    assert war.bursts == 2 and war.alerts and 80 <= war.force.time <= 160
    assert {status_of(war.force, member)[0] for member in war.force.roster} == {"Ready"}


def test_a_stop_at_a_base_trades_time_for_power():
    war = plain_war()
    far = replace(war.alerts[0], at=war.hives[0].at)
    direct = plan_trip(war, far, [1, 2, 3])
    rested = plan_trip(war, far, [1, 2, 3], via_base=True)
    assert rested.stop.kind != "secondary" and rested.power > direct.power
    assert "too late" in plan_trip(war, replace(far, deadline=direct.arrival - 1), [1, 2, 3]).refusal
    assert [plan_trip(war, far, squad).refusal for squad in ([1, 2], [1, 2, 3, 4, 5])] == [
        "At least 3 must go.",
        "At most 4 can go.",
    ]


def test_leads_open_a_hive_a_failed_assault_costs_one_and_the_ship_comes_last():
    war = plain_war()
    hive = war.hive(war.alerts[0].hive)
    hive.leads = 1
    decide(war, war.alerts[0], "won")
    decide(war, alert_of(war, "assault"), "lost")
    assert hive.leads == 1 and all(alert.kind != "assault" for alert in war.alerts)
    for _ in range(3):
        assert not any(each.ship for each in war.active_hives)
        decide(war, opened_to_assault(war, war.active_hives[0]), "won")
    boarding = opened_to_assault(war, war.active_hives[0])
    assert scenario_for(war, boarding, [1, 2, 3]).board.has_ceilings and not war.ending
    decide(war, boarding, "won")
    assert war.ending == "won" and "was there at the end of" in epilogues(war)[1].text


def test_a_hive_that_reaches_the_primary_attacks_it_and_the_war_ends_with_the_last_base():
    war = plain_war()
    defence = with_primary_reached(war)
    scenario = scenario_for(war, defence, [1, 2, 3])
    assert scenario.board.has_ceilings and len([unit for unit in scenario.units if unit.side == "commandos"]) == 5
    decide(war, defence, "lost")
    assert war.force.primary.id.startswith("secondary") and not war.ending
    for _ in range(20):
        wait(war)
    assert war.ending == "no_base"


def test_the_missing_lose_their_gear_and_are_rescued_or_become_thralls_or_die():
    war = plain_war()
    decide(war, war.alerts[0], "lost", fallen=(1, 2, 4), squad=(1, 2, 3, 4))
    rescue = alert_of(war, "rescue")
    assert rescue.captives and {war.force.member(id).status for id in rescue.captives} == {"missing"}
    assert war.force.member(3).status == "serving"

    saved = deepcopy(war)
    for member in saved.force.serving:
        member.character = replace(member.character, ip=None)
    decide(saved, alert_of(saved, "rescue"), "won")
    assert len(saved.force.serving) == 5

    war = plain_war()
    for member in war.force.roster[1:]:
        member.status = "missing"
    open_rescue(war, war.force.roster[1:], war.towns[0].at, "Here")
    advance(war, 80)
    assert {member.status for member in war.force.roster[1:]} == {"thrall", "dead"}


@pytest.mark.parametrize(("rules", "status"), [([], "serving"), (["strain"], "dead")])
def test_a_thrall_fights_for_the_aliens_and_must_be_cut_free_if_that_can_be_done(rules, status):
    war = plain_war()
    war.rules = rules
    thrall = war.force.member(5)
    thrall.status = "thrall"
    war.alerts = []
    begin_burst(war)
    alert = next(alert for alert in war.alerts if alert.thralls)
    scenario = scenario_for(war, alert, [1, 2, 3])
    assert [unit.side for unit in scenario.units if unit.unit == "squad_5"] == ["aliens"]
    assert scenario.game_data.units["squad_5"].yoke and thrall.name in enemy_text(war, alert)
    decide(war, alert, "won")
    assert thrall.status == status


def test_the_aliens_bring_more_of_what_has_hurt_and_none_of_a_dead_hives_breed():
    war = plain_war()

    def sent():
        return sum((Counter(with_enemy(war, replace(war.alerts[0], seed=n), 1).enemy) for n in range(20)), Counter())

    before = sent()
    decide(war, war.alerts[1], "won", harm={"warden": 300})
    assert sent()["warden"] > 1.5 * before["warden"]
    war.hives[1].destroyed = True
    assert war.hives[1].breeds not in sent()


def test_the_chosen_rules_come_one_at_a_time():
    war = plain_war(rules=["wounds", "augments"])
    alert = war.alerts[0]
    seen = []
    for _ in range(4):
        seen.append([rule for rule in scenario_for(war, alert, [1]).settings.rules.switches if rule != "strays"])
        war.alerts = [alert]
        decide(war, alert, "drawn")
    assert [rules[1:] for rules in seen] == [[], ["augments"], ["augments"], ["augments", "wounds"]]


def test_only_a_xenospecialist_makes_discoveries():
    war = plain_war()
    war.samples = 6
    assert "Xenospecialist" in discovery_refusal(war, "chitin")
    war.force.staff = ["xenospecialist"]
    discover(war, "chitin")
    assert (war.samples, discovery_refusal(war, "sinew")) == (1, "It takes 5 samples.")


def test_every_set_piece_is_shipped():
    assert set(war_figures().set_pieces) <= set(shipped_scenarios())


@pytest.mark.parametrize(
    ("seed", "level", "commander"),
    [(1, "easy", "careful"), (2, "hard", "careful"), (3, "normal", "reckless"), (4, "hard", "reckless")],
)
def test_a_whole_war_ends_and_is_sound_at_every_step(seed, level, commander):
    turns = []

    def watched(war):
        turns.append(war.force.time)
        assert len(turns) < 200 and war.force.credits >= 0 and len(war.force.serving) <= LARGEST_ROSTER
        check_war(war, "war", "war")
        assert all(enemy_text(war, each) and reward_text(war, each) and threat_text(war, each) for each in war.alerts)
        return COMMANDERS[commander](war)

    war = play_war(new_war([], seed, level), watched, stand_in)
    assert war.ending and war.log and len(epilogues(war)) == len(war.force.roster)
