import pytest

from game.files.saves.storage import write_save
from game.files.shipped import find
from game.session.match import Match
from game.ui import destinations
from game.ui.destinations import Page
from game.ui.menu.main_menu import MainMenu
from tests.support.battle_screens import shipped
from tests.support.commandos import OKORO_VERSION_1
from tests.support.driver import Driver


def screen_names(driver):
    return [type(screen).__name__ for screen in driver.window.screens]


@pytest.mark.parametrize(
    ("destination", "screen_name", "words"),
    [
        (Page.TUTORIAL, "TutorialScreen", ""),
        (Page.QUICK_SKIRMISH, "QuickSkirmish", "Another map"),
        (Page.TOURS, "Tours", "New tour"),
        (Page.BARRACKS, "Barracks", "The Barracks is empty"),
        (Page.SAVES, "LoadScreen", "Load"),
        (Page.REPLAYS, "LoadScreen", "Replays"),
        (Page.SETTINGS, "SettingsScreen", "Volume"),
        (destinations.Setup(hotseat=True), "Setup", "Hotseat"),
        (destinations.Rulebook(), "Rulebook", "Search the rules"),
        (destinations.PickCommandos(print, most=2, note="Choose well."), "CommandoPicker", "at most 2. Choose well."),
    ],
)
def test_a_destination_opens_its_screen_on_top(destination, screen_name, words):
    driver = Driver(MainMenu())
    driver.window.go_to(destination)
    driver.step()
    assert screen_names(driver) == ["MainMenu", screen_name]
    assert driver.sees(words)


def test_a_file_dropped_on_the_menu_opens_the_screen_that_suits_it(tmp_path):
    save = tmp_path / "saved.json"
    write_save(save, Match.begin(shipped("ferry-road"), 1).record())
    for path, screen_name in (save, "BattleScreen"), (find("ferry-road"), "Setup"), (OKORO_VERSION_1, "Barracks"):
        driver = Driver(MainMenu())
        driver.drop(path)
        assert screen_names(driver) == ["MainMenu", screen_name]
    assert driver.sees("Okoro")
