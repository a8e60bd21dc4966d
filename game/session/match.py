"""A battle with its players: who plays each side, and when the battle stops for them."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy, deepcopy
from hashlib import blake2b
from typing import NamedTuple, Self

from components.battlefield import Outcome
from components.duty import Duty
from components.gm import Delegated
from game.battle.battle import Battle
from game.model.clock import COMMAND, DEPLOYMENT
from game.model.events import Conceded
from game.model.history import Record
from game.model.orders import Concede, Order, Refusal
from game.model.record import Advanced, Report
from game.model.scenario import HUMAN, Scenario, ScenarioSettings
from game.model.scene import View
from game.model.seating import Pause, Seating
from game.session.openings import Openings
from game.session.pauses import can_give_orders, is_due_to_plan, most_frequent, must_ask
from game.session.players import USUAL_LEVEL, ComputerPlayer, Player

SideOrders = list[tuple[str, Order]]
"""Orders, each with the side that gives it."""


class RefusedOrder(NamedTuple):
    """An order that was not taken, and why."""

    side: str
    order: Order
    reason: Refusal


class Match:
    """People give orders through their seats while they are `waiting`. When nobody is, `step` runs a phase.

    Screens pass a match from one to another, but never read its `battle`, which holds every side's secrets.
    """

    def __init__(self, battle: Battle, seating: Seating, openings: Openings | None = None) -> None:
        self.battle = battle
        self.seating = seating
        self._openings = openings
        """Shared by the matches of a simulation."""
        battle.is_watched = HUMAN in seating.players.values()
        self.custom_players: dict[str, Player] = {}
        """By side, the programs that play in place of the computer. A save does not hold them."""
        self.refused: list[RefusedOrder] = []
        """The programs' orders that the latest `step` refused."""
        self.ready_seats: set[object] = set()
        """The seats that have finished at this pause while others of their side have not."""
        self.pause_is_unchosen = False
        """True for a new match that was given no pause, and so may take the one that the user last chose."""

    @classmethod
    def begin(
        cls, scenario: Scenario, seed: int, players: Mapping[str, str] | None = None, pause: Pause | None = None
    ) -> Self:
        """A new match, at its first pause. Sides that `players` leaves out are played as the scenario says."""
        chosen = players or {}
        everyone = {name: chosen.get(name, side.player) for name, side in scenario.settings.sides.items()}
        match = cls(Battle(scenario, seed), Seating(everyone))
        match.seating.pause = pause or ("turn" if match.hotseat else "cycle")
        match.pause_is_unchosen = pause is None
        match._wait_for(match._sides_to_ask())
        if not match.waiting:
            match.step()
        return match

    @classmethod
    def resume(cls, record: Record) -> Self:
        """A saved match, as it stood."""
        return cls(Battle.resume(record), deepcopy(record.seating))

    def record(self) -> Record:
        """All that a save needs. Later play does not change it."""
        battle = self.battle
        return Record(battle.scenario, battle.seed, battle.history, deepcopy(self.seating))

    @property
    def settings(self) -> ScenarioSettings:
        """The scenario's name, mode, sides and objectives."""
        return self.battle.scenario.settings

    @property
    def outcome(self) -> Outcome | None:
        """How the battle ended, or None if it has not."""
        return self.battle.outcome

    @property
    def players_seed(self) -> int:
        """The seed for the programs' own random choices, which tells nothing of the dice."""
        return int.from_bytes(blake2b(f"computer|{self.battle.seed}".encode(), digest_size=6).digest())

    @property
    def people(self) -> list[str]:
        """The sides that people play."""
        return [side for side, player in self.seating.players.items() if player == HUMAN]

    @property
    def playing(self) -> list[str]:
        """The people's sides that have not conceded."""
        return [side for side in self.people if side not in self.battle.conceded]

    @property
    def hotseat(self) -> bool:
        """True if people play more than one side."""
        return len(self.people) > 1

    @property
    def waiting(self) -> list[str]:
        """The people's sides that have yet to give their orders at this pause."""
        return self.seating.waiting

    @property
    def running(self) -> bool:
        """True if the match needs nobody's orders and is not over."""
        return not self.waiting and self.outcome is None

    @property
    def pause_choices(self) -> dict[str, Pause]:
        """How often each person's side wants to stop. Once the pause has been set some other way, all follow that."""
        seating = self.seating
        choices = {side: seating.pause_choices.get(side, seating.pause) for side in self.people}
        still_hold = not choices or most_frequent(choices.values()) == seating.pause
        return choices if still_hold else dict.fromkeys(self.people, seating.pause)

    def choose_pause(self, side: str, pause: Pause) -> None:
        """Notes how often one side wants to stop. The battle stops as often as any side wants."""
        self.seating.pause_choices = self.pause_choices | {side: pause}
        self.seating.pause = most_frequent(self.seating.pause_choices.values())
        self.pause_is_unchosen = False

    def excuse_helpless_sides(self) -> None:
        """Stops waiting for any side of a hotseat match that has nobody to give orders to."""
        if self.hotseat and self.settings.mode != "table" and self.battle.clock != DEPLOYMENT:
            self.seating.waiting = [side for side in self.waiting if can_give_orders(self.battle, side)]

    def pass_over_concessions(self) -> None:
        """Leaves a side nothing to watch if all that it has missed is a concession, in which no phase ran."""
        for side in self.people:
            missed = (self.battle.reports[number] for number in self.unwatched(side))
            if all(any(isinstance(event, Conceded) for event in report.events) for report in missed):
                self.mark_watched(side)

    def ready(self, side: str) -> None:
        """Stops waiting for a side, which has given its orders."""
        self.seating.waiting = [each for each in self.waiting if each != side]

    def wait_for_everyone(self) -> None:
        """Pauses here for every person who is still playing, unless the battle is over."""
        self._wait_for([] if self.outcome else self.playing)

    def concede(self, side: str) -> None:
        """Gives up the battle for a side."""
        self.battle.order(side, Concede())
        self.ready(side)
        if self.outcome:
            self._wait_for([])

    def thinking(self) -> Callable[[], SideOrders]:
        """A function that gets the programs' orders for the next phase. It holds only views, so a thread may run it."""
        asked = [
            (side, player, self.battle.view(side))
            for side in self.seating.players
            for player in self._programs_to_ask(side)
        ]
        return lambda: [(side, order) for side, player, view in asked for order in self._orders_of(player, view)]

    def step(self, orders: SideOrders | None = None) -> Report:
        """Gives the programs' `orders`, asking for them if need be, runs one phase, and waits for whoever is due."""
        if orders is None:
            orders = self.thinking()()
        self.refused = []
        for side, order in orders:
            if reason := self.battle.order(side, order):
                self.refused.append(RefusedOrder(side, order, reason))
        if self.outcome is None:  # One of the orders may have been to concede.
            self.battle.advance()
        self._wait_for(self._sides_to_ask())
        return self.battle.reports[-1]

    def stepping_ahead(self) -> Callable[[], "Match"]:
        """A function that steps a copy of this match, and returns that copy.

        A thread may run it while this match is read or saved, since this one stays as it is.
        """
        ahead = copy(self)
        ahead.seating = deepcopy(self.seating)
        self.battle = ahead.battle.twin()  # The copy takes the original, which knows what a phase can pass over.

        def step() -> Match:
            ahead.step()
            return ahead

        return step

    def catch_up_with(self, ahead: "Match") -> None:
        """Takes the step that was made by the function from `stepping_ahead`."""
        self.battle = ahead.battle
        self.refused = ahead.refused
        self._wait_for(ahead.waiting)

    def run(self) -> None:
        """Steps until a person is needed or the battle ends."""
        while self.running:
            self.step()

    @property
    def can_rewind(self) -> bool:
        """True if there is a turn to take back. In hotseat there never is: people would learn each other's secrets."""
        return not self.hotseat and self._last_command_report() is not None

    def rewind(self) -> None:
        """Goes back to the last Command phase that has run, with its orders as they were given."""
        number = self._last_command_report()
        if number is not None:
            self.take_up(number)

    def take_up(self, number: int) -> None:
        """Goes back to just before report `number`, to play on from there."""
        goes_back = number < len(self.battle.reports)
        self.battle = self.battle.rewound_to(number)
        if goes_back:
            self.seating.rewound = True
        self.seating.watched = dict.fromkeys(self.people, len(self.battle.reports))
        self.wait_for_everyone()

    def make_hotseat(self) -> None:
        """Gives every side to a person from here on."""
        self.seating.players = dict.fromkeys(self.seating.players, HUMAN)
        self.seating.pause = "turn"
        self.take_up(len(self.battle.reports))

    def unwatched(self, side: str) -> range:
        """The numbers of the reports that a side has yet to be shown."""
        return range(self.seating.watched.get(side, 0), len(self.battle.reports))

    def mark_watched(self, side: str) -> None:
        """Notes that a side has been shown everything so far."""
        self.seating.watched[side] = len(self.battle.reports)

    def _wait_for(self, sides: list[str]) -> None:
        self.seating.waiting = sides
        self.ready_seats = set()

    def _sides_to_ask(self) -> list[str]:
        """The people's sides that must give orders before the next phase."""
        if HUMAN not in self.seating.players.values() or self.outcome:
            return []
        return [side for side in self.playing if must_ask(self.battle, side, self.seating.pause, hotseat=self.hotseat)]

    def _programs_to_ask(self, side: str) -> list[Player]:
        """The programs that give orders for a side, or for some of its units, before the next phase."""
        battle = self.battle
        if side in battle.conceded:
            return []
        if battle.clock.turn == DEPLOYMENT.turn and not self.settings.sides[side].deploy:
            return []
        if side in self.custom_players:
            return [self.custom_players[side]] if is_due_to_plan(battle, side, USUAL_LEVEL) else []
        levels = self._units_by_level(side).items()
        due = [(level, units) for level, units in levels if is_due_to_plan(battle, side, level)]
        return [ComputerPlayer(level, self.players_seed, units) for level, units in due]

    def _orders_of(self, player: Player, view: View) -> Sequence[Order]:
        if self._openings and isinstance(player, ComputerPlayer):
            return self._openings.orders(player, view)
        return player.orders(view)

    def _units_by_level(self, side: str) -> Mapping[str, list[int] | None]:
        """The level that plays a side, with None or, for a person's side, each level with the units handed to it."""
        player = self.seating.players[side]
        if player != HUMAN:
            return {player: None}
        units_by_level: dict[str, list[int]] = {}
        for unit in self.battle.view(side).squad:
            if Delegated in unit:
                units_by_level.setdefault(unit[Delegated].level, []).append(unit.id)
            elif Duty in unit and self.seating.table:  # A GM need not walk every patrol by hand.
                units_by_level.setdefault(USUAL_LEVEL, []).append(unit.id)
        return dict(sorted(units_by_level.items()))

    def _last_command_report(self) -> int | None:
        """The number of the report of the latest Command phase that has run."""
        history = self.battle.history
        for number in reversed(range(len(history.reports))):
            entry = history.journal[history.report_moments[number]]
            if isinstance(entry, Advanced) and entry.clock.phase == COMMAND and entry.clock != DEPLOYMENT:
                return number
        return None
