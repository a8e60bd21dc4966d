from components.gm import Overruled
from tests.support.gm_table import gm_in_battle


def test_the_grid_offers_an_action_that_the_rules_refuse():
    gm = gm_in_battle()
    gm.press("ctrl+d")
    gm.run()
    gm.choose("Commando 1, phase 5", "Declare Punch")
    assert gm.sees("Cycle 1 cannot be redeclared")
    gm.click("Overrule")
    assert gm.named("cc").action_in(5).weapon == "punch"
    assert Overruled in gm.named("cc")


def test_escape_closes_the_declarations_before_it_opens_the_menu():
    gm = gm_in_battle()
    gm.press("ctrl+d", "escape")
    assert (gm.screen, gm.table_screen.tool_bar.shows_declarations) == (gm.table_screen, False)
