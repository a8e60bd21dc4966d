"""Drives the GM's table as a GM would."""

from game.base.hexes import disc
from game.files.shipped import find
from game.gm.gm_session import GmSession
from game.model.edits import PaintFog
from game.ui.gm.open_table import open_table
from game.ui.gm.screen import TableScreen
from tests.support.driver import Driver
from tests.support.skirmish import at, put, scenario_of

REVEAL_NEAR_COMMANDO = PaintFog(tuple(disc(at(3), 2)), True)


class Gm(Driver):
    """Opens a scenario, or a file by its path or name, and points at hexes and units as a GM would."""

    def __init__(self, what, size=(1280, 720), scale=0, seed=1):
        super().__init__(size=size, scale=scale)
        if hasattr(what, "settings"):
            self.window.push(TableScreen(self.window, GmSession.begin(what, seed)))
        else:
            open_table(self.window, what and find(what))
        self.step()

    @property
    def table_screen(self):
        return next(screen for screen in reversed(self.window.screens) if isinstance(screen, TableScreen))

    @property
    def session(self):
        return self.table_screen.session

    @property
    def view(self):
        return self.session.view

    @property
    def players(self):
        """A driver for the players' window."""
        return Driver(window=self.table_screen.players_screen.window)

    def named(self, name):
        """The first unit whose name or type this is."""
        return next(unit for unit in self.view.units.values() if name in (unit.name, unit.identity.type))

    def hex(self, target):
        at = self.named(target).at if isinstance(target, str) else target
        return at if hasattr(at, "q") else self.view.board.grid.hex_at(*at)

    def pixel(self, target):
        """The pixel of a hex, a (column, row) or a named unit, once the camera has come to rest with it in view."""
        table_map = self.table_screen.context.map
        at = self.hex(target)
        if table_map.gliding:
            self.settle(until=lambda: not table_map.gliding)
        if not table_map.camera.shows(at, -2.5):
            table_map.camera.look_at(table_map.camera.grid.centre(at))
        return table_map.camera.centre(at)

    def point_at(self, target):
        self.move(self.pixel(target))

    def click_on(self, target, **how):
        self.click(self.pixel(target), **how)

    def drag_from(self, start, *through):
        first = self.pixel(start)
        self.drag(first, *(self.table_screen.context.map.camera.centre(self.hex(each)) for each in through))

    def set_number(self, label, number):
        self.fill(label, str(number))
        self.press("enter")

    def menu(self, line):
        self.choose("Menu", line)

    def run(self, skip=True):
        """Presses Space, and waits for the next pause or question."""
        self.window.now += 1
        self.press("space")
        if skip and self.table_screen.run_controller.queue and self.screen is self.table_screen:
            self.press("space")
        self.wait()

    def wait(self):
        """Waits until a dialog opens, or the run has been played back and the computer has planned."""

        def is_at_rest():
            return not self.table_screen.run_controller.queue and self.session.computer_has_planned

        self.settle(until=lambda: self.screen is not self.table_screen or is_at_rest())


def gm_in_battle(*units, **options):
    """A GM whose battle has left set-up. With no `units`, it has a commando and a trooper."""
    gm = Gm(scenario_of(*(units or (put("cc", 3), put("trooper", 9))), **options))
    gm.run()
    return gm


def gm_after_a_shot():
    """A GM whose commando has just fired at a trooper."""
    gm = gm_in_battle()
    gm.click_on("trooper")
    gm.run()
    return gm


def place_two_units(gm):
    """Adds a commando and a trooper with the Add tool."""
    gm.click_on(at(3))
    gm.click("Trooper")
    gm.click_on(at(9))


def gm_after_a_shot_on(path):
    """A GM who has put a commando and a trooper on a map file, and had the commando fire."""
    gm = Gm(path)
    place_two_units(gm)
    gm.run()
    gm.click_on("trooper")
    gm.run()
    return gm


def events_of(gm, kind):
    """Every event of one class in the battle so far."""
    return [event for report in gm.session.battle.reports for event in report.events if isinstance(event, kind)]
