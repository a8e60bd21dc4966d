from game.files.game_data import shipped_data
from game.mapgen.skirmish import make_skirmish
from game.ui.menu.main_menu import MainMenu
from tests.support.battle_screens import match_of
from tests.support.driver import Driver

TABLES = shipped_data()


def test_the_screen_starts_the_battle_that_its_choices_make():
    user = Driver(MainMenu())
    user.click("Quick Skirmish")
    user.click("Fog of war")
    user.choose("Country", "Arctic")
    user.choose("Mission", "Rescue")
    user.click("Hard")
    user.fill("Seed", "12")
    user.click("Start")
    user.click("Begin")
    assert match_of(user.screen).battle.scenario == make_skirmish(TABLES, "arctic", "rescue", "hard", 12).with_settings(
        fog=False
    )
