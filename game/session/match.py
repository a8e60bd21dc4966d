"""A battle with its players: who controls each side, and when it stops for them."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from hashlib import blake2b
from typing import Self

from components.gm import Delegated
from game.ai.player import decide, wants_to_plan
from game.battle.battle import Battle
from game.model.clock import COMMAND, DEPLOYMENT, PHASES_A_CYCLE
from game.model.events import Sighted
from game.model.orders import Concede, Order
from game.model.record import Advanced, Record, Report, is_reported
from game.model.scenario import HUMAN, Scenario
from game.model.seating import Pause, Seating

Orders = list[tuple[str, Order]]

_STOPS_BEFORE: dict[Pause, tuple[int, ...]] = {
    "turn": (COMMAND,),
    "cycle": (COMMAND, PHASES_A_CYCLE + 1),
    "phase": (COMMAND, *range(2, 11)),
}


class Match:
    """People give orders to `battle` while they are `waiting`; when none is, `step` runs it."""

    def __init__(self, battle: Battle, seating: Seating) -> None:
        self.battle = battle
        self.seating = seating

    @classmethod
    def begin(
        cls, scenario: Scenario, seed: int, players: Mapping[str, str] | None = None, pause: Pause | None = None
    ) -> Self:
        """A new match, at its first pause. Sides that `players` leaves out are played as the scenario says."""
        seats = {name: (players or {}).get(name, side.player) for name, side in scenario.settings.sides.items()}
        match = cls(Battle(scenario, seed), Seating(seats))
        match.seating.pause = pause or ("turn" if match.hotseat else "cycle")
        match.seating.waiting = match._due(None)
        if not match.waiting:
            match.step()
        return match

    @classmethod
    def resume(cls, record: Record) -> Self:
        """A saved match."""
        return cls(Battle.resume(record), deepcopy(record.seating))

    def record(self) -> Record:
        """All that a save needs."""
        battle = self.battle
        past = tuple(battle.journal), tuple(battle.reports)
        return Record(battle.scenario, battle.seed, battle.start, *past, battle.snapshot(), deepcopy(self.seating))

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
        """Whether people share the window."""
        return len(self.people) > 1

    @property
    def waiting(self) -> list[str]:
        """The people's sides that have yet to give their orders at this pause."""
        return self.seating.waiting

    def ready(self, side: str) -> None:
        """A side has given its orders."""
        self.seating.waiting = [each for each in self.waiting if each != side]

    def concede(self, side: str) -> None:
        """A side gives up."""
        self.battle.order(side, Concede())
        self.seating.waiting = [] if self.battle.outcome else [each for each in self.waiting if each != side]

    def thinking(self) -> Callable[[], Orders]:
        """The computer's work for the coming phase. It holds only views, so it may run in another thread."""
        battle = self.battle
        jobs = []
        seed = int.from_bytes(blake2b(f"computer|{battle.seed}".encode(), digest_size=6).digest())
        for side, player in self.seating.players.items():
            seen = battle.reports[-1].witnessed[battle.scenario.settings.team_of(side)] if battle.reports else ()
            for level, units in self._delegated(side).items() if player == HUMAN else [(player, None)]:
                if side not in battle.conceded and wants_to_plan(battle.clock.phase, level, seen):
                    jobs.append((side, battle.view(side), level, units))
        return lambda: [
            (side, order) for side, view, level, units in jobs for order in decide(view, level, seed, units)
        ]

    def step(self, orders: Orders | None = None) -> Report:
        """Gives the computer's orders, runs one phase, and then waits for whoever is due."""
        for side, order in self.thinking()() if orders is None else orders:
            self.battle.order(side, order)
        report = self.battle.advance()
        self.seating.waiting = self._due(report)
        return report

    def run(self) -> None:
        """Steps until a person is needed or the battle ends."""
        while not self.waiting and not self.battle.outcome:
            self.step()

    @property
    def can_rewind(self) -> bool:
        """Whether there is a turn to take back. People who share a window would learn each other's secrets."""
        return not self.hotseat and self._last_command() is not None

    def rewind(self) -> None:
        """Goes back to the last Command phase that has run, with its orders as they were given."""
        if (number := self._last_command()) is not None:
            self.take_up(number)

    def take_up(self, number: int) -> None:
        """Goes back to just before report `number`, to play on from there."""
        self.seating.rewound |= number < len(self.battle.reports)
        self.battle = self.battle.rewound_to(number)
        self.seating.watched = dict.fromkeys(self.people, len(self.battle.reports))
        self.seating.waiting = [] if self.battle.outcome else self.playing

    def unwatched(self, side: str) -> range:
        """The numbers of the reports that a side has yet to be shown."""
        return range(self.seating.watched.get(side, 0), len(self.battle.reports))

    def mark_watched(self, side: str) -> None:
        """A side has been shown everything so far."""
        self.seating.watched[side] = len(self.battle.reports)

    def _due(self, report: Report | None) -> list[str]:
        """Who must be asked before the next phase. In hotseat, nothing that is secret brings on a pause."""
        battle = self.battle
        playing = [] if battle.outcome else self.playing
        if battle.clock == DEPLOYMENT:
            return [side for side in playing if battle.scenario.settings.sides[side].deploy]
        scheduled = battle.clock.phase in _STOPS_BEFORE[self.seating.pause]
        if self.hotseat or battle.scenario.settings.mode == "table":
            return [side for side in playing if scheduled and self._in_play(side)]
        return [
            side
            for side in playing
            if (scheduled or self._surprised(side, report)) and any(unit.working for unit in battle.view(side).squad)
        ]

    def _in_play(self, side: str) -> bool:
        return self.battle.scenario.settings.mode == "table" or any(
            unit.standing for unit in self.battle.view(side).squad
        )

    def _surprised(self, side: str, report: Report | None) -> bool:
        seen = report.witnessed[self.battle.scenario.settings.team_of(side)] if report else ()
        return any(isinstance(event, Sighted) and event.first for event in seen)

    def _delegated(self, side: str) -> dict[str, list[int] | None]:
        """The units of a person's side that the computer plays, by level."""
        squad = [unit for unit in self.battle.view(side).squad if Delegated in unit]
        levels = sorted({unit[Delegated].level for unit in squad})
        return {level: [unit.id for unit in squad if unit[Delegated].level == level] for level in levels}

    def _last_command(self) -> int | None:
        reported = filter(is_reported, self.battle.journal)
        commands = [
            number
            for number, entry in enumerate(reported)
            if isinstance(entry, Advanced) and entry.clock.phase == COMMAND and entry.clock != DEPLOYMENT
        ]
        return commands[-1] if commands else None
