import math

import pygame
import pytest

from game.files.settings import load_settings
from tests.support.boards import board_of
from tests.support.gm_table import Gm
from tests.support.skirmish import at, put, scenario_of


@pytest.mark.parametrize(("field", "typed"), [("Diagonal in inches", 32), ("Pixels to the inch", 51.4)])
def test_true_size_makes_a_hex_an_inch_and_is_remembered(field, typed):
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9), board=board_of(None, 60, 40)))
    gm.press("ctrl+6", "ctrl+p", "t")
    assert gm.players.sees("6 inches")
    gm.set_number(field, typed)
    assert gm.faults_at_every_size() == []
    gm.click("Use true size")
    inch = math.hypot(*pygame.display.get_desktop_sizes()[0]) / typed if "Diagonal" in field else typed
    gm.players.wheel(3, (400, 300))
    gm.players.resize((1920, 1080))
    camera = gm.table_screen.players_screen.map.camera
    assert math.dist(camera.centre(at(3)), camera.centre(at(13))) == pytest.approx(10 * inch, abs=0.6)
    assert load_settings().table_pixels_per_inch == pytest.approx(inch, abs=0.06)


def test_the_gm_steers_their_view_or_has_it_follow():
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9), board=board_of(None, 90, 70)))
    gm.press("ctrl+6", "ctrl+p")
    gm.step()
    gm.click_on((40, 30))
    theirs = gm.table_screen.players_screen.map.camera
    assert theirs.hex_under(theirs.viewport.center) == gm.hex((40, 30))
    gm.click("Follows my view")
    gm.press("ctrl+2")
    gm.drag((600, 300), (500, 250), (400, 200))
    assert theirs.focus == pytest.approx(gm.table_screen.context.map.camera.focus)
