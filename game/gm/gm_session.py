"""A match that a GM runs: orders for any side, edits, and steps that can all be taken back."""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, Self

from components.battlefield import Clock
from components.gm import Delegated
from game.battle.battle import Battle
from game.gm.fog_and_hiding import secrets_like
from game.model.clock import DEPLOYMENT
from game.model.definitions import UnitType
from game.model.history import Record
from game.model.orders import (
    ChooseVictim,
    Conceal,
    Delegate,
    Edit,
    Overrule,
    PaintFog,
    Ping,
    Refusal,
    SetPlan,
    SupplyDice,
    UseRulesFog,
)
from game.model.record import Advanced, Entry, Ordered, SideReport
from game.model.scenario import HUMAN, Scenario
from game.model.scene import View
from game.model.seating import Asking, Pause, Seating, TableState
from game.model.unit import Unit
from game.session.match import Match, SideOrders
from game.session.pauses import next_pause, pauses_before
from game.session.watchers import Watcher

_VERDICTS = (SupplyDice, ChooseVictim)
_BESIDE_THE_BATTLE = (Ping, PaintFog, UseRulesFog, *_VERDICTS)
"""The edits that give the computer no reason to think again."""
_SECRECY = (PaintFog, UseRulesFog, Conceal)


class _Undone(NamedTuple):
    battle: Battle
    marks: list[int]
    by_rewind: bool


class GmSession:
    """The GM's seat at a match, and all that the table's screens hold.

    `battle` is for the rest of this package. It is replaced by another whenever its journal is cut, so do not keep it.
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self.watcher = Watcher(match, None)
        self._state = match.seating.table or TableState()
        match.seating.table = self._state
        match.seating.tour_mission = ""  # A battle that a GM has had a hand in earns a tour nothing.
        self.changes = 0
        """Goes up whenever there is something new to save."""
        self.position = 0
        """Goes up whenever the computer should plan again."""
        self._planned_for = -1
        self._marks = [place for place, entry in enumerate(match.battle.journal) if _begins_a_step(entry)]
        """The journal's length before each step that can be undone."""
        self._undone: list[_Undone] = []
        self._kept_secret: list[Edit] = []
        """The edits that carried secrets back through an undo or a rewind. They are no step of the GM's."""
        self._adjusting: Hashable = None

    @classmethod
    def begin(cls, scenario: Scenario, seed: int, state: TableState | None = None) -> Self:
        """A battle at its set-up, with the GM playing every side until they choose to stop."""
        sides = list(scenario.settings.sides)
        seating = Seating(dict.fromkeys(sides, HUMAN), "phase", waiting=sides, table=state)
        return cls(Match(Battle(scenario.with_settings(mode="table"), seed), seating))

    @property
    def battle(self) -> Battle:
        """The battle as it stands."""
        return self.match.battle

    @property
    def view(self) -> View:
        """The GM's view of it."""
        return self.watcher.view

    @property
    def has_history(self) -> bool:
        """True if anything has been done since the table was set up."""
        return bool(self.battle.journal)

    @property
    def players(self) -> Mapping[str, str]:
        """By side: "human" or a computer level."""
        return self.match.seating.players

    @property
    def pause(self) -> Pause:
        """How far one run goes."""
        return self.match.seating.pause

    @pause.setter
    def pause(self, pause: Pause) -> None:
        self.match.seating.pause = pause

    @property
    def asks_for(self) -> Asking:
        """What a run stops to ask the GM for."""
        return self._state.asks_for

    @asks_for.setter
    def asks_for(self, asking: Asking) -> None:
        self._state.asks_for = asking
        self.changes += 1

    @property
    def shown_side(self) -> str:
        """Whose view the players' window has: the GM's choice, or else the scenario's first side for a person."""
        sides = self.match.settings.sides
        chosen = self._state.shown_side
        if chosen in sides:
            return chosen
        people = [name for name, side in sides.items() if side.player == HUMAN]
        return people[0] if people else next(iter(sides))

    @shown_side.setter
    def shown_side(self, side: str) -> None:
        self._state.shown_side = side
        self.changes += 1

    @property
    def source(self) -> Path | None:
        """The map or scenario that the battle was set up from, if it has a file."""
        return Path(self._state.source) if self._state.source else None

    @property
    def source_copy(self) -> Path | None:
        """The table's own copy of the source, if the GM had edits that were not saved."""
        return Path(self._state.copy) if self._state.copy else None

    def set_source(self, source: Path | None, copy: Path | None) -> None:
        """Remembers the files that Build is to open. By itself, that is not worth a save."""
        self._state.source = str(source or "")
        self._state.copy = str(copy or "")

    def view_of(self, side: str | None) -> View:
        """What a side knows by the rules."""
        return self.battle.view(side)

    def shown_to(self, side: str) -> View:
        """What a side's players are shown: what they know by the rules or, if fog is painted, what that reveals."""
        return self.battle.on_show(side)

    def log_shown_to(self, side: str) -> list[SideReport]:
        """Every report as a side's players were shown it at the time."""
        return [self.battle.frame_on_show(side, number).report for number in range(self.watcher.report_count)]

    def record(self) -> Record:
        """All that a save needs."""
        return self.match.record()

    def define(self, key: str, unit_type: UnitType) -> None:
        """Adds a unit type that the GM may then bring in."""
        self.battle.define(key, unit_type)

    @property
    def can_undo(self) -> bool:
        """Whether anything has been done."""
        return bool(self._marks) or self.just_rewound

    @property
    def just_rewound(self) -> bool:
        """Whether the last thing done was to rewind."""
        return bool(self._undone) and self._undone[-1].by_rewind

    @property
    def can_redo(self) -> bool:
        """Whether the last thing done was to undo or rewind."""
        return bool(self._undone)

    @property
    def planned(self) -> bool:
        """Whether the computer has given all the orders that it has to give here."""
        idle = self.battle.clock == DEPLOYMENT or self.battle.outcome is not None
        return idle or self._planned_for == self.position or all(self.player_of(u) == HUMAN for u in self.view.squad)

    def player_of(self, unit: Unit) -> str:
        """Who gives a unit its orders: "human" or a computer level."""
        player = self.match.seating.players.get(unit.side, HUMAN)
        return unit[Delegated].level if player == HUMAN and Delegated in unit else player

    def hand_over(self, side: str, player: str) -> None:
        """Gives a whole side to the computer at a level, or to "human"."""
        self.match.seating.players[side] = player
        self._state.ordered_by_hand -= {unit.id for unit in self.view.squad if unit.side == side}
        self._changed()

    def delegate(self, unit: Unit, player: str) -> None:
        """Gives one unit to a player. If the computer had its whole side, it keeps the others, one by one."""
        had = self.match.seating.players[unit.side]
        players = {unit.id: player}
        if had != HUMAN:
            players = {other.id: had for other in self.view.squad if other.side == unit.side} | players
            self.hand_over(unit.side, HUMAN)
        self.edit(*(Delegate(id, None if each == HUMAN else each) for id, each in players.items()))

    def order(self, *orders: SetPlan) -> Refusal | None:
        """Gives plans to units of any side, as one step. It stops at the first that is refused."""
        start = len(self.battle.journal)
        refusal = None
        for order in orders:
            unit = self.view.units[order.unit]
            if order.plan != unit.plan and (refusal := self.battle.order(unit.side, order)):
                break
            self._state.ordered_by_hand.add(unit.id)
        self._stepped_from(start, rethink=False)
        return refusal

    def edit(self, *edits: Edit, adjusting: Hashable = None) -> Refusal | None:
        """Makes edits as one step, up to the first refused. A run of steps `adjusting` one thing keeps the last."""
        if adjusting is not None and adjusting == self._adjusting:
            self.match.battle = self.battle.truncated(self._marks.pop())
        start = len(self.battle.journal)
        refusal = next(filter(None, map(self.battle.edit, edits)), None)
        self._state.ordered_by_hand |= {edit.unit for edit in edits if isinstance(edit, Overrule)}
        self._state.ordered_by_hand -= {edit.unit for edit in edits if isinstance(edit, Delegate)}
        if self._stepped_from(start, rethink=not all(isinstance(edit, _BESIDE_THE_BATTLE) for edit in edits)):
            self._adjusting = adjusting
        return refusal

    def ping(self, ping: Ping) -> None:
        """Journals a ping, which is no step to undo."""
        self.battle.edit(ping)
        self._adjusting = None
        self.changes += 1

    def adopt(self, position: int, orders: SideOrders) -> None:
        """Takes the orders that the computer worked out for `position`, but for units that the GM has just ordered."""
        if position == self.position:
            self._planned_for = position
            units = self.view.units
            for side, order in orders:
                if (
                    isinstance(order, SetPlan)
                    and order.unit not in self._state.ordered_by_hand
                    and order.plan != units[order.unit].plan
                ):
                    self.battle.order(side, order)
                    self.changes += 1

    def begin_run(self) -> Clock:
        """Starts a step that runs phases, and returns the clock at which it is to pause."""
        self._mark(len(self.battle.journal))
        return next_pause(self.battle.clock, self.pause)

    def advance(self, verdicts: Iterable[SupplyDice | ChooseVictim] = ()) -> None:
        """Runs one phase, with the GM's dice and choices of victim."""
        for verdict in verdicts:
            self.battle.edit(verdict)
        self.match.step([])
        self._state.ordered_by_hand.clear()
        self._changed()

    def end_run(self) -> None:
        """A run that was stopped before any phase leaves nothing to undo."""
        if self._marks[-1:] == [len(self.battle.journal)]:
            self._marks.pop()

    def undo(self) -> None:
        """Takes back the last step or rewind. Secrets stay, unless the step was itself to paint fog or to hide."""
        if self.just_rewound:
            self.redo()
            return
        step = self.battle.journal[self._marks[-1] :]
        carried = any(entry is kept for entry in step for kept in self._kept_secret)
        self._cut(self._marks[-1], keep_secrets=carried or not isinstance(next(iter(step), None), _SECRECY))

    def redo(self) -> None:
        """Goes back to how things stood before the last undo or rewind."""
        self.match.battle, self._marks, _ = self._undone.pop()
        self._changed()

    def moments(self) -> list[tuple[Clock, int]]:
        """Where a rewind can go, the latest first: each phase of the last two turns, and the start of the others."""
        recent = self.battle.clock.turn - 1
        return [
            (entry.clock, place)
            for place, entry in reversed(list(enumerate(self.battle.journal)))
            if isinstance(entry, Advanced)
            and pauses_before(entry.clock, "phase" if entry.clock.turn >= recent else "turn")
        ]

    def rewind(self, place: int) -> None:
        """Goes back to one of `moments`, with its orders given and its dice not yet thrown."""
        while place and isinstance(self.battle.journal[place - 1], _VERDICTS):
            place -= 1
        self._cut(place, by_rewind=True)
        self._planned_for = self.position

    def carry_on(self, battle: Battle) -> None:
        """Takes up the same battle on a changed map."""
        self._marks = [mark for mark in self._marks if mark < len(battle.journal)]
        self.match.battle = battle
        self._undone = []
        self._changed()

    def _cut(self, entries: int, *, keep_secrets: bool = True, by_rewind: bool = False) -> None:
        now = self.view
        earlier = self.battle.truncated(entries)
        self._undone.append(_Undone(self.battle, self._marks, by_rewind))
        self.match.battle = earlier
        for edit in secrets_like(now, self.view) if keep_secrets else ():
            self.battle.edit(edit)
            self._kept_secret.append(edit)
        self._marks = [mark for mark in self._marks if mark < entries]
        self._changed()

    def _mark(self, entries: int) -> None:
        self._marks.append(entries)
        self._undone = []
        self._adjusting = None

    def _stepped_from(self, entries: int, rethink: bool) -> bool:
        stepped = len(self.battle.journal) > entries
        self._adjusting = None
        if stepped:
            self._mark(entries)
            self._changed(rethink)
        return stepped

    def _changed(self, rethink: bool = True) -> None:
        """Nobody takes turns at the table, but a save must say who would."""
        self.match.wait_for_everyone()
        self.match.seating.watched = {}
        self.changes += 1
        if rethink:
            self.position += 1
        self._adjusting = None


class ReportTracker:
    """Tells a reader of a table's reports which of them an undo or a rewind has taken back."""

    def __init__(self, table: GmSession) -> None:
        self._table = table
        self._known = list(table.battle.reports)

    def count_unchanged(self) -> int:
        """How many reports, from the first on, are the same as at the last call."""
        reports = self._table.battle.reports
        unchanged = min(len(self._known), len(reports))
        while unchanged and self._known[unchanged - 1] is not reports[unchanged - 1]:
            unchanged -= 1
        self._known[unchanged:] = reports[unchanged:]
        return unchanged


def _begins_a_step(entry: Entry) -> bool:
    """For a journal that was read from a save, which does not say what was done together."""
    if isinstance(entry, Advanced):
        return pauses_before(entry.clock, "phase")
    return not isinstance(entry, (Ordered, Ping, *_VERDICTS))
