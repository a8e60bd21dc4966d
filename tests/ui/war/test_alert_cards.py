"""The alerts' cards tell the truth and fit their panel, and the roster offers only what can be had."""

from copy import deepcopy
from dataclasses import replace

from game.campaign.war.alerts import update_assaults
from game.campaign.war.opening import new_war
from game.campaign.war.session import WarSession
from game.ui.menu.main_menu import MainMenu
from game.ui.war.mission_choice import MissionChoice
from game.ui.war.tours import Tours
from game.ui.war.war_screen import WarScreen
from tests.support.driver import Driver
from tests.support.wars import decide, plain_war


def test_there_is_time_for_just_those_alerts_that_the_card_said():
    promises = []
    for seed in range(5):
        war = new_war((), seed)
        choice = MissionChoice(war)
        for alert in choice.alerts:
            choice.alert = alert
            choice.set_stop(False)
            then = choice.facts_of(alert)[-1].text
            promised = {each.id for number, each in enumerate(choice.alerts, 1) if str(number) in then}
            later = deepcopy(war)
            decide(later, later.alert(alert.id), "won", squad=choice.squad)
            assert promised == {id for id, trip in MissionChoice(later).trips.items() if not trip.refusal}
            promises.append(bool(promised))
    assert any(promises) and not all(promises)


def test_four_alerts_fit_the_panel_whichever_is_chosen():
    war = new_war((), 7)
    war.alerts = [replace(war.alerts[0], id=100 + number) for number in range(3)]
    war.hives[1].leads = 2
    update_assaults(war)
    user = Driver(WarScreen(WarSession.create(war)))
    for key in "1234":
        user.press(key)
        assert user.sees("Enemy") and user.faults() == []
        cards = [mark for mark in user.ui.marks if mark.label.startswith("Alert ")]
        assert [card.clip.contains(card.rect) for card in cards] == [True] * 4


def test_a_crowded_panel_shows_all_of_each_deadline_and_the_rest_of_an_assault_when_pointed_at():
    war = new_war((), 7)
    for hive in war.active_hives:
        hive.leads = 2
    update_assaults(war)
    choice = MissionChoice(war)
    user = Driver(WarScreen(WarSession.create(war)))
    assert len(choice.alerts) == 6 and user.faults() == []
    for alert in choice.alerts[:3]:
        facts = choice.facts_of(alert)
        assert [fact.label for fact in facts[:5]] == ["Travel", "Mission", "Enemy", "If won", "If left"]
        assert [fact.text for fact in facts if not user.sees(fact.text)] == []
    assert not user.sees("It can wait")
    assert "It can wait" in user.hover("Alert 4")


def test_the_roster_opens_on_someone_with_points_who_is_offered_no_equipment_in_the_field():
    war = plain_war()
    decide(war, war.alerts[0], "won", squad=[2, 3, 5])
    user = Driver(WarScreen(WarSession.create(war)))
    user.press("o", "p")
    assert user.screen.name == war.force.member(2).name
    assert user.refusal("Grenades") == "Equipment is issued only at the Primary."


def test_the_menus_continue_leads_to_a_tour_that_is_between_battles():
    WarSession.create(plain_war())
    user = Driver(MainMenu())
    user.press("c")
    assert isinstance(user.screen, Tours)
