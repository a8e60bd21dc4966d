"""A saved battle to look back through: whose views may be opened, where its turns begin, and playing on from it."""

from collections.abc import Mapping
from dataclasses import replace

from game.model.history import Record
from game.model.seating import Seating
from game.session.match import Match
from game.session.watchers import Watcher


class Replay:
    """Hands out a `Watcher` for a side, or with None for the GM's view of everything.

    Until the battle is over, only a lone player's own view is open. Any other must first be `allow`ed.
    """

    def __init__(self, record: Record) -> None:
        self._record = record
        self._match = Match.resume(record)
        self.settings = self._match.settings
        self.players = self._match.seating.players
        self.is_over = self._match.outcome is not None
        self.length = len(self._match.battle.reports)
        """How many reports it has."""
        self.turn_starts: dict[int, int] = {}
        """By turn, the number of its first report."""
        for number, report in enumerate(self._match.battle.reports):
            if report.clock.turn:
                self.turn_starts.setdefault(report.clock.turn, number)
        people = self._match.people
        self.first_side = people[0] if len(people) == 1 else None
        """The view to open on: a lone player's own, or else everything."""
        self._allowed: set[str | None] = set()
        if self.is_over or not people:
            self._allowed = {None, *self.settings.sides}
        elif self.first_side:
            self._allowed = {self.first_side}

    def is_allowed(self, side: str | None) -> bool:
        """True if a view can be opened with no warning that it may spoil the battle."""
        return side in self._allowed

    def allow(self, side: str | None) -> None:
        """Opens a view, once the user has been warned."""
        self._allowed.add(side)

    def watcher(self, side: str | None) -> Watcher:
        """The battle as a side saw it. That view must be allowed."""
        assert self.is_allowed(side), "the user has not been warned"
        return Watcher(self._match, side)

    def is_eventful(self, side: str | None, number: int) -> bool:
        """True if a side saw anything happen in one report."""
        report = self._match.battle.reports[number]
        return bool(report.events if side is None else report.witnessed[self.settings.team_of(side)])

    def play_on(self, number: int, players: Mapping[str, str]) -> Match:
        """A new match that stands just before report `number`. It belongs to no tour, tutorial or GM's table."""
        scenario = self._record.scenario
        if scenario.settings.mode == "tutorial":
            scenario = scenario.with_settings(mode="solo")
        seating = Seating(dict(players), self._record.seating.pause, rewound=True)
        match = Match.resume(replace(self._record, scenario=scenario, seating=seating))
        if match.hotseat:
            match.seating.pause = "turn"
        match.take_up(number)
        return match
