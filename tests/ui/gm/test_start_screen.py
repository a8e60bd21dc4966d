from game.base.folders import user_folder
from game.ui.menu.main_menu import MainMenu
from tests.support.driver import Driver
from tests.support.editor import write_field
from tests.support.gm_table import Gm
from tests.support.skirmish import at


def test_from_the_menu_through_a_generated_map_to_the_table_and_back():
    gm = Gm(None)
    assert gm.faults_at_every_size() == []
    gm.press("g")
    gm.click("Use this map")
    editor = gm.screen
    gm.press("f5")
    assert gm.screen is gm.table_screen and gm.table_screen.tool_bar.tool.label == "Add"
    gm.press("f5")
    assert gm.screen is editor
    gm.press("escape", "escape", "f5")
    assert gm.screen is not editor and gm.screen.session.draft.board.ground(at(9)) == gm.view.board.ground(at(9))
    editor = gm.screen
    gm.press("f5")
    gm.menu("Save and leave")
    assert gm.screen is editor
    menu = Driver(MainMenu())
    menu.press("g")
    assert menu.sees("Put it on the table")


def test_the_start_page_lists_my_maps_even_a_broken_one():
    write_field(user_folder("maps") / "ambush.tmx")
    (user_folder("maps") / "broken.toml").write_text("map = ")
    gm = Gm(None)
    gm.click("broken")
    assert gm.sees("TOML") and gm.faults_at_every_size() == []
    gm.click("ambush")
    gm.press("enter")
    assert gm.view.settings.title == "Ambush"
    assert "Place units" in gm.refusal("Is this fair?")
    gm.run()
    assert gm.view.clock.turn == 0
