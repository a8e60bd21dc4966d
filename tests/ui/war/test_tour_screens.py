"""A tour is set up, fought, left, resumed and ended in the window."""

from dataclasses import replace

import pygame
import pytest

from game.base.folders import user_folder
from game.campaign.force.calendar import day_of
from game.campaign.war.alerts import open_rescue
from game.campaign.war.opening import new_war
from game.campaign.war.optional_rules import OPTIONAL_RULES
from game.campaign.war.orders import suggested_squad
from game.campaign.war.session import WarSession
from game.campaign.war.storage import load_war_file, tour_paths
from game.campaign.war.wording import enemy_text
from game.draw.palette import DANGER
from game.files.commandos import enlist
from game.files.handbook import handbook
from game.files.saves.storage import autosave_path, write_save
from game.model.war import Reward
from game.rules.characters.points import points_left
from game.ui import destinations
from game.ui.battle.screen import BattleScreen
from game.ui.menu.briefing import Briefing
from game.ui.menu.debrief import DebriefScreen
from game.ui.war.tours import Tours
from game.ui.war.war_screen import WarScreen
from tests.support.battle_screens import match_of
from tests.support.driver import Driver
from tests.support.tours import rout

ADA = replace(handbook().builds[0], name="Ada")
MOST_INPUTS_BETWEEN_BATTLES = 10


def saved_war():
    (path,) = tour_paths()
    return load_war_file(path).war


def press_enter_until_a_battle(user):
    """Takes whatever the screens offer first, and skips the running clock. Returns the number of inputs."""
    before = user.inputs
    while not isinstance(user.screen, BattleScreen):
        assert user.inputs - before < 30
        user.press("enter")
        if user.sees("Any key skips"):
            user.press("enter")
    return user.inputs - before


def finish_battle(user, end=rout):
    """Forces the result of the battle on show, and runs it on to its debrief."""
    battle = user.screen
    user.window.close(battle)
    end(match_of(battle))
    battle.on_end()
    user.step()


def new_session(seed=21, **options):
    return WarSession.create(new_war([ADA], seed, **options))


def under_way(session):
    alert = session.war.alerts[0]
    return session.send(alert.id, suggested_squad(session.war, alert))


def test_a_tour_is_set_up_left_resumed_and_its_award_spent(monkeypatch):
    monkeypatch.setattr("game.ui.war.new_tour.fresh_seed", lambda: 21)
    enlist(ADA)
    user = Driver(Tours())
    user.press("n", "d", "o", "1", "c")
    user.click("Ada")
    user.click("Done")
    assert user.faults_at_every_size() == []
    user.click("Begin the tour")
    war = saved_war()
    assert (war.name, war.level, war.single_save) == ("Ada’s squad", "hard", True)
    assert war.rules_to_come == list(OPTIONAL_RULES[1:])
    press_enter_until_a_battle(user)
    user.choose("Menu", "Save and leave")
    assert "Take back" not in user.labels()
    user.press("o")
    assert user.refusal("Stats and skills") == "The squad is in a battle."

    user = Driver(Tours())
    assert user.sees("Underway") and user.faults() == []
    user.click("Continue")
    user.click("Resume the battle")
    finish_battle(user)
    assert isinstance(user.screen, DebriefScreen) and len(saved_war().log) == 1
    user.click("Continue")
    assert user.sees("Won, for") and user.faults() == []
    user.click("Continue")
    veteran = saved_war().force.squad[0]
    before = saved_war().force.member(veteran).character
    user.press("o", str(veteran), "p", "ctrl+r", "ctrl+s")
    assert points_left(handbook(), saved_war().force.member(veteran).character) < points_left(handbook(), before)


def test_the_next_battle_is_at_most_ten_inputs_from_a_debrief():
    user = Driver(WarScreen(new_session()))
    press_enter_until_a_battle(user)
    counts = []
    for _ in range(3):
        finish_battle(user)
        assert isinstance(user.screen, DebriefScreen)
        counts.append(press_enter_until_a_battle(user))
    assert len(saved_war().log) == 3 and saved_war().bursts > 1
    assert max(counts) <= MOST_INPUTS_BETWEEN_BATTLES


def test_ten_inputs_cover_a_discovery_a_lull_two_rounds_of_spending_and_a_choice_of_alert_and_squad():
    war = new_war([ADA], 21)
    war.rules = ["augments"]
    war.force.pay("Pay", 200_000)
    war.force.staff = ["xenospecialist"]
    war.samples = 1
    war.alerts[0].reward = Reward()
    war.alerts[1].deadline = war.force.time + 60
    session = WarSession.create(war)
    user = Driver(WarScreen(session))
    user.press("1")
    press_enter_until_a_battle(user)
    finish_battle(user)
    before = user.inputs
    user.press("enter", "shift+f", "5", "w")
    assert user.sees("Leave these unanswered?")
    user.press("enter")
    user.settle()
    credits = session.war.force.credits
    user.press("shift+f")
    choice = user.screen.theatre_page.choice
    number, other = next(
        (number, alert)
        for number, alert in enumerate(choice.alerts, 1)
        if alert != choice.alert and not choice.trips[alert.id].refusal
    )
    left_behind, *going = choice.squads[other.id]
    user.press(str(number), f"shift+{left_behind}", "s")
    user.settle()
    user.press("enter")
    assert isinstance(user.screen, BattleScreen) and user.inputs - before <= MOST_INPUTS_BETWEEN_BATTLES
    war = saved_war()
    assert (war.underway.id, war.force.squad, war.force.discoveries) == (other.id, going, ["resin"])
    assert war.force.credits < credits
    assert not any(points_left(handbook(), member.character) > 0 for member in war.force.serving)


def test_a_ploy_is_offered_once_it_is_discovered_and_is_used_with_a_key():
    war = new_war([], 21)
    war.samples = 4
    war.force.staff = ["xenospecialist"]
    user = Driver(WarScreen(WarSession.create(war)))
    assert "Decoy" not in user.labels()
    user.press("x")
    assert user.faults_at_every_size() == []
    user.press("7", "t", "2", "d")
    assert [alert.deadline - 10 * len(alert.ploys) for alert in saved_war().alerts] == [a.deadline for a in war.alerts]
    assert (saved_war().alerts[1].ploys, saved_war().samples) == (["decoy"], 1)
    assert user.refusal("Decoy") == "It has been used for this alert." and user.faults() == []


def test_the_player_chooses_the_alert_and_who_goes_and_can_take_it_back():
    session = new_session()
    alert = session.war.alerts[0]
    user = Driver(WarScreen(session))
    user.press("1")
    assert user.sees(enemy_text(session.war, alert)) and user.faults_at_every_size() == []
    theatre = user.screenshot().subsurface(0, 90, 900, 540).copy()
    user.move("Alert 1")
    assert pygame.mask.from_threshold(user.screenshot().subsurface(0, 90, 900, 540), DANGER, (2, 2, 2)).count() > 100
    assert pygame.mask.from_threshold(theatre, DANGER, (2, 2, 2)).count() < 100
    going = suggested_squad(session.war, alert)
    (reserve,) = {member.id for member in session.war.force.roster} - set(going)
    user.press(f"shift+{reserve}")
    assert user.refusal("Set out") == "At most 4 can go."
    user.click(session.war.force.member(going[0]).name)
    user.press("s")
    assert (saved_war().underway.id, set(saved_war().force.squad)) == (alert.id, {reserve, *going[1:]})
    user.press("x")
    assert isinstance(user.screen, Briefing)
    user.press("escape", "ctrl+r", "y")
    assert saved_war().underway is None and user.sees("Day 1")


def test_waiting_asks_before_it_gives_up_a_raid_and_then_says_what_happened():
    user = Driver(WarScreen(new_session()))
    user.press("w")
    assert user.sees("Leave these unanswered?") and saved_war().force.time == 0
    user.press("enter")
    assert user.sees("Day 1")
    user.settle()
    assert saved_war().bursts == 2 and user.sees(f"Day {day_of(saved_war().force.time)}")
    user.press("m")
    losses = [entry.text for entry in saved_war().force.chronicle if entry.kind == "loss"]
    assert losses and all(map(user.sees, losses)) and user.faults() == []


def test_a_commando_left_behind_is_missing_and_its_rescue_is_on_offer():
    war = new_war([ADA], 21)
    war.force.roster[0].status = "missing"
    open_rescue(war, war.force.roster[:1], war.towns[0].at, war.towns[0].name)
    user = Driver(WarScreen(WarSession.create(war)))
    user.press("1")
    user.press("r")
    assert user.sees("Missing") and user.sees("Carry the fallen back")
    for key in "oaxct":
        user.press(key)
        assert user.faults() == []
    user.press("w")
    assert user.sees(war.alerts[0].mission.title) and not user.sees("Ada will die")


def test_a_discovery_is_made_with_a_key():
    war = new_war([], 21)
    war.samples = 5
    war.force.staff = ["xenospecialist"]
    user = Driver(WarScreen(WarSession.create(war)))
    user.press("x", "1", "2")
    assert (saved_war().force.discoveries, saved_war().samples) == (["chitin"], 0)


def test_a_named_save_counts_once_and_then_plays_by_itself(tmp_path):
    match = under_way(new_session())
    rout(match)
    match.mark_watched("commandos")
    write_save(tmp_path / "won.json", match.record())
    for _ in range(2):
        user = Driver(Tours())
        user.window.go_to(destinations.File(tmp_path / "won.json"))
        user.settle(until=lambda user=user: isinstance(user.screen, DebriefScreen))
        assert len(saved_war().log) == 1
    assert user.sees("earns nothing")


def test_a_damaged_battle_save_costs_only_that_battle():
    session = new_session()
    match = under_way(session)
    write_save(autosave_path(session.slot), match.record())
    autosave_path(session.slot).write_text("{")
    user = Driver(WarScreen(session))
    user.press("s")
    user.click("Start it again")
    assert session.is_underway(match_of(user.screen))


@pytest.mark.parametrize(("ending", "headline"), [("won", "Victory"), ("no_base", "Defeat")])
def test_an_ended_war_opens_on_its_epilogues_is_exported_and_can_be_deleted(ending, headline):
    war = new_war([replace(ADA, name="<b>Ada")], 21)
    war.ending = ending
    war.alerts = []
    user = Driver(Tours(), WarScreen(WarSession.create(war)))
    assert user.sees(headline) and user.sees("<b>Ada never left the base") and user.faults() == []
    user.press("e", "enter")
    (page,) = user_folder("chronicles").glob("*.html")
    assert "Private &lt;b&gt;Ada" in page.read_text() and "<b>" not in page.read_text()
    user.press("escape")
    user.click("Delete")
    user.press("y")
    assert tour_paths() == []
