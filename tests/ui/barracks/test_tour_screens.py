from dataclasses import replace

import pytest

from game.campaign import tour_missions
from game.campaign.tour_session import TourSession
from game.files.commandos import enlist, roster
from game.files.handbook import handbook
from game.files.saves.storage import autosave_path, write_save
from game.files.tours import load_tour, tour_paths
from game.ui import destinations
from game.ui.barracks.tour_base import TourBase
from game.ui.barracks.tours import Tours
from game.ui.battle.screen import BattleScreen
from game.ui.menu.debrief import DebriefScreen
from tests.support.battle_screens import match_of
from tests.support.driver import Driver
from tests.support.tours import down, rout

ADA = replace(handbook().builds[0], name="Ada")


@pytest.fixture
def two_turn_missions(monkeypatch):
    full_length = tour_missions.scenario_for
    monkeypatch.setattr(
        "game.campaign.tour_session.scenario_for", lambda *given: full_length(*given).with_settings(turn_limit=2)
    )


def saved_tour():
    (path,) = tour_paths()
    return load_tour(path)


def run_on(driver):
    """Hands in the orders, and skips to the next pause or the end."""
    battle = driver.screen
    driver.step(1)
    driver.press("space")
    if battle.queue:
        driver.press("space")
    driver.settle(until=lambda: driver.screen is not battle or battle.orders)


def test_a_mission_is_played_left_resumed_and_its_award_spent_at_base(two_turn_missions):
    enlist(ADA)
    driver = Driver(Tours())
    driver.press("n")
    driver.click("Ada")
    driver.click("Done")
    assert driver.sees("Ada’s squad") and driver.sees("Ferry Road")
    driver.click("Start the mission")
    run_on(driver)
    clock = match_of(driver.screen).battle.clock
    driver.choose("Menu", "Save and leave")
    assert driver.refusal("Record") == "The squad is out on a mission."

    driver = Driver(Tours())
    driver.click("Continue")
    driver.click("Resume the mission")
    assert match_of(driver.screen).battle.clock == clock
    while isinstance(driver.screen, BattleScreen):
        run_on(driver)
    assert isinstance(driver.screen, DebriefScreen) and len(saved_tour().log) == 1
    driver.click("Continue")
    assert driver.sees("Ferry Road: lost, for 2 points") and driver.sees("Market Day")

    driver.press("1")
    driver.click("Rifle")
    assert driver.refusal("Physical -") and driver.refusal("Physical +")
    driver.click("Save")
    (entry,) = service = saved_tour().squad[0].character.service
    assert (entry.mission, entry.result) == ("Ferry Road", "lost")
    assert saved_tour().squad[0].character == replace(ADA, earned=2, equipment=("rifle",), service=service)
    driver.press("b")
    driver.click("Keep both")
    assert sorted(each.character.earned for each in roster()[0]) == [0, 2, 2, 2]


def test_the_base_offers_a_rescue_and_fits_every_window():
    session = TourSession.create([replace(ADA, name=name) for name in ("Ada", "Bo", "Cy", "Konstantin Oyelaran")], 3)
    match = session.launch(session.tour.next_mission)
    down(match, "Bo")
    match.concede("commandos")
    session.record_result(match)
    driver = Driver(Tours())
    assert driver.faults() == []
    driver.press("enter")
    assert driver.sees("Missing in action") and driver.sees("Bring Bo back")
    assert driver.faults_at_every_size() == []
    driver.click("Carry on without")
    driver.click("Hard")
    driver.press("s")
    assert (saved_tour().underway.title, match_of(driver.screen).seating.players["aliens"]) == ("Market Day", "hard")


def test_a_named_save_counts_once_and_then_plays_by_itself(tmp_path):
    session = TourSession.create([ADA], 3)
    match = session.launch(session.tour.next_mission)
    rout(match)
    match.mark_watched("commandos")
    write_save(tmp_path / "won.json", match.record())
    for _ in range(2):
        driver = Driver(Tours())
        driver.window.go_to(destinations.File(tmp_path / "won.json"))
        driver.settle(until=lambda driver=driver: isinstance(driver.screen, DebriefScreen))
        assert saved_tour().squad[0].character.earned == 6
    assert driver.sees("earns nothing")


def test_a_damaged_battle_save_costs_only_that_battle():
    session = TourSession.create([ADA], 3)
    write_save(autosave_path(session.slot), session.launch(session.tour.next_mission).record())
    autosave_path(session.slot).write_text("{")
    driver = Driver(TourBase(session))
    driver.press("s")
    driver.click("Start it again")
    assert session.is_underway(match_of(driver.screen))


def test_a_finished_tour_signs_on_again_and_can_be_deleted():
    session = TourSession.create([], 3)
    session.change(itinerary=())
    driver = Driver(Tours(), TourBase(session))
    assert driver.sees("The tour is over") and driver.faults() == []
    driver.click("Sign on again")
    assert saved_tour().next_mission.title == "Ferry Road"
    driver.press("escape")
    driver.click("Delete")
    driver.press("y")
    assert tour_paths() == []
