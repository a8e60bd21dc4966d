"""A player at the battle screen."""

from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.session.match import Match
from game.ui.app.navigator import battle_screen
from tests.support.driver import Driver
from tests.support.skirmish import scenario_of

MOST_RUNS_A_TURN = 100
"""Enough for four seats that pause at every phase, with a hand-over each time."""


def shipped(name):
    return load_scenario(find(name))


class Player(Driver):
    """Opens a match, and points at hexes and units as a player would."""

    def __init__(self, match, size=(1280, 720), scale=0, **options):
        super().__init__(size=size, scale=scale)
        self.match = match
        self.battle_screen = self.open(battle_screen(self.window, match, **options))

    @classmethod
    def of(cls, scenario, seed=1, players=None, pause=None, **options):
        return cls(Match.begin(scenario, seed, players, pause), **options)

    @property
    def orders(self):
        return self.battle_screen.orders

    @property
    def camera(self):
        return self.battle_screen.order_map.map.camera

    @property
    def plan(self):
        return self.orders.unit.plan

    def named(self, name):
        """The first standing unit in view whose name or type this is."""
        view = self.orders.view
        return next(unit for unit in view.standing if name in (unit.name, unit.identity.type))

    def pixel(self, target):
        """The pixel of a hex, a (column, row) or a named unit, once the camera has come to rest with it in view."""
        at = self.named(target).at if isinstance(target, str) else target
        at = at if hasattr(at, "q") else self.camera.grid.hex_at(*at)
        self.settle(until=lambda: not self.battle_screen.order_map.map.gliding)
        if not self.camera.shows(at, -1.5):
            self.camera.look_at(self.camera.grid.centre(at))
        return self.camera.centre(at)

    def point_at(self, target):
        self.move(self.pixel(target))
        self.step()

    def click_on(self, target, **how):
        self.click(self.pixel(target), **how)

    def run(self):
        """Presses Space and skips to whatever comes next: a pause, a hand-over or the result."""
        self.press("space")
        if self.sees("Run anyway"):
            self.press("enter")
        self.skip()

    def finish_turn(self):
        """Runs until the next turn begins. It fails if the battle ends first, or if Space stops running it."""
        turn = self.match.battle.clock.turn
        for _ in range(MOST_RUNS_A_TURN):
            assert not self.match.outcome, f"The battle is over, so turn {turn} cannot be finished"
            self.run()
            if self.match.battle.clock.turn != turn:
                return
        raise AssertionError(f"Turn {turn} does not end; the screen shows {self.texts()}")

    def skip(self):
        screen = self.battle_screen
        if screen.queue and not screen.session.covered:
            self.press("space")
            self.inputs -= 1
            self.settle(until=lambda: not screen.queue or screen.session.covered)

    def still(self):
        """The pixels, once the ground is painted and nothing moves."""
        self.settle()
        return self.pixels()


def drill(*units, pause=None, size=(1280, 720), save_slot=None, **options):
    """A player of the commandos, on a small field where the aliens do nothing."""
    scenario = scenario_of(*units, **options)
    player = Player.of(scenario, 1, {"commandos": "human"}, pause, size=size, save_slot=save_slot)
    player.match.thinking = lambda: list
    return player


def match_of(screen):
    """The match behind a battle screen, which the screen itself may not read."""
    return screen.session._match


def happened(match, kind):
    """Every event so far of one kind."""
    return [event for report in match.battle.reports for event in report.events if isinstance(event, kind)]
