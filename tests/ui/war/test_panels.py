"""The calendar, the commandos' cards and the running clock, which know nothing of a war."""

from game.base.grid import Grid
from game.base.hexes import Hex
from game.draw.palette import POWER
from game.ui.screen import Screen
from game.ui.war.calendar_panel import Due, draw_calendar
from game.ui.war.time_lapse import TimeLapse
from game.ui.widgets import Box
from tests.support.driver import Driver


def test_the_calendar_gives_the_hour_and_keeps_deadlines_of_one_moment_apart():
    class Calendar(Screen):
        def frame(self, ui):
            coming = [Due(4.0, "First", POWER, "A"), Due(4.0, "Second", POWER, "B"), Due(30, "Mended", POWER)]
            draw_calendar(ui, Box(20, 20, 320, 76), 2.3, coming)

    user = Driver(Calendar())
    assert user.sees("Day 3") and user.sees("07:12")
    assert (user.hover("A"), user.hover("B")) == ("First", "Second")
    assert user.faults() == []


def test_a_time_lapse_walks_the_party_from_its_hex_to_the_last():
    grid = Grid(5, 5)
    path = [Hex(0, 0), Hex(1, 0), Hex(2, 0)]
    lapse = TimeLapse(10, 30, path)
    for share, day, at, left in ((0, 1, 0, 2), (0.5, 2, 1, 1), (1, 3, 2, 0)):
        lapse.share_done = share
        assert (lapse.day, lapse.party_point(grid), len(lapse.route_left)) == (day, grid.centre(path[at]), left)
