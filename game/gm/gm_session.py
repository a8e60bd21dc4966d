"""A match that a GM runs: orders for any side, edits, running phases, and going back."""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import Self

from components.battlefield import Clock
from components.duty import Duty
from components.gm import Delegated, FollowingFog
from components.networks import Avatar
from game.base.hex_set import HexSet
from game.base.ids import BATTLE
from game.battle.battle import Battle
from game.files.commando_references import ip_and_pu_in_files
from game.gm.undo_stack import RewindPoint, UndoStack
from game.model.clock import DEPLOYMENT
from game.model.definitions import GameData, UnitType
from game.model.edits import (
    CallCheck,
    ChooseVictim,
    Delegate,
    Edit,
    Overrule,
    PaintFog,
    Ping,
    RollDice,
    SetAvatar,
    SetFollowingFog,
    SetPicture,
    SupplyDice,
    UseRulesFog,
)
from game.model.history import Record
from game.model.orders import Refusal, SetPlan
from game.model.record import SideReport, Snapshot
from game.model.scenario import HUMAN, Scenario
from game.model.scene import View
from game.model.seating import Asking, Pause, Seating, Stop, TableState
from game.model.trigger_state import TriggerStates
from game.model.unit import Unit
from game.session.match import Match, SideOrders
from game.session.pauses import next_pause
from game.session.watchers import Watcher

SuppliedResult = SupplyDice | ChooseVictim
"""A result that the GM decides for the next phase: the faces of real dice, or the victim of a stray."""

_EDITS_THAT_NEED_NO_REPLAN = (
    CallCheck,
    RollDice,
    SetPicture,
    Ping,
    PaintFog,
    SetFollowingFog,
    UseRulesFog,
    SupplyDice,
    ChooseVictim,
)
"""The edits that change nothing that the computer's plans depend on."""


class GmSession:
    """The GM's access to a match. The table's screens read and change the battle only through this.

    A step is what one press of Undo takes back: one call of `order` or `edit`, or one run of phases.
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self.watcher = Watcher(match, None)
        self._state = match.seating.table or TableState()
        match.seating.table = self._state
        match.seating.tour_mission = ""  # A battle that has been on the GM's table does not count toward a tour.
        self.change_count = 0
        """Goes up whenever there is something new to save."""
        self.position_number = 0
        """Goes up whenever the battle has changed so that the computer should plan again."""
        self._planned_position_number = -1
        self._undo_stack = UndoStack(match)
        self._last_merge_key: Hashable = None
        """The `merge_key` of the last call of `edit`, until anything else is done."""

    @classmethod
    def begin(cls, scenario: Scenario, seed: int, state: TableState | None = None) -> Self:
        """Starts a new battle at its set-up, with the GM playing every side and fog that follows the party."""
        sides = list(scenario.settings.sides)
        seating = Seating(dict.fromkeys(sides, HUMAN), "phase", waiting=sides, table=state)
        session = cls(Match(Battle(scenario.with_settings(mode="table"), seed), seating))
        session.match.battle = _with_following_fog(session.battle, session.shown_team)
        session._state.commando_files = ip_and_pu_in_files(place.unit for place in scenario.units)
        return session

    @property
    def battle(self) -> Battle:
        """The battle, for use within `game.gm`. Do not store it: an undo or a rewind replaces it with another."""
        return self.match.battle

    @property
    def view(self) -> View:
        """The GM's view, which has everything."""
        return self.watcher.view

    @property
    def trigger_states(self) -> TriggerStates:
        """Which triggers have fired, and which are held."""
        return self.battle.snapshot().things[BATTLE].get_or_default(TriggerStates)

    @property
    def has_history(self) -> bool:
        """True if anything has been done since the table was set up."""
        return bool(self.battle.journal)

    @property
    def players(self) -> Mapping[str, str]:
        """Who plays each side: "human" or a computer level."""
        return self.match.seating.players

    @property
    def pause(self) -> Pause:
        """How far one run goes: a phase, a cycle or a turn."""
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
        self.change_count += 1

    @property
    def shown_side(self) -> str:
        """The side that the players' window shows: the GM's choice, or else the scenario's first human side."""
        sides = self.match.settings.sides
        if self._state.shown_side in sides:
            return self._state.shown_side
        human_sides = [name for name, side in sides.items() if side.player == HUMAN]
        return human_sides[0] if human_sides else next(iter(sides))

    @shown_side.setter
    def shown_side(self, side: str) -> None:
        self._state.shown_side = side
        self.change_count += 1
        fog = self.view.following_fog
        if fog and self.shown_team not in fog.teams:
            self.edit(SetFollowingFog(fog.watching(self.shown_team)))

    @property
    def shown_team(self) -> str:
        """The team of the side that the players' window shows."""
        return self.match.settings.team_of(self.shown_side)

    @property
    def source(self) -> Path | None:
        """The map or scenario file that the battle was set up from, if it has one."""
        return Path(self._state.source) if self._state.source else None

    @property
    def source_copy(self) -> Path | None:
        """The table's own copy of `source`. There is one if the editor had changes that were not saved."""
        return Path(self._state.copy) if self._state.copy else None

    @property
    def commando_files(self) -> dict[str, tuple[int | None, int | None]]:
        """What this table last knew of its commandos' files. See `TableState`."""
        return self._state.commando_files

    @property
    def party_battle_id(self) -> str:
        """What a campaign knows this battle by, or "" if no campaign's party is in it."""
        return self._state.party_battle_id

    @party_battle_id.setter
    def party_battle_id(self, battle_id: str) -> None:
        self._state.party_battle_id = battle_id

    @property
    def stops(self) -> tuple[Stop, ...]:
        """The other maps that the party has been to, the latest first."""
        return self._state.stops

    @stops.setter
    def stops(self, stops: tuple[Stop, ...]) -> None:
        self._state.stops = stops

    @property
    def painting(self) -> HexSet | None:
        """The painted fog that was put aside by `put_painting_aside`, if any."""
        return self._state.painting

    def put_painting_aside(self) -> None:
        """Keeps the painted fog for later, before a change to another kind of fog."""
        self._state.painting = self.view.revealed

    def set_source(self, source: Path | None, copy: Path | None) -> None:
        """Records the files that the Build button opens in the editor. This alone does not cause an autosave."""
        self._state.source = str(source or "")
        self._state.copy = str(copy or "")

    def view_of(self, side: str | None) -> View:
        """What a side knows by the rules, whatever fog is painted. With None, the GM's view."""
        return self.battle.view(side)

    def view_shown_to(self, side: str) -> View:
        """What a side's players are shown: what they know by the rules or what the GM's fog reveals."""
        return self.battle.on_show(side)

    def log_shown_to(self, side: str) -> list[SideReport]:
        """Every report as a side's players were shown it at the time."""
        return [self.battle.frame_on_show(side, number).report for number in range(self.watcher.report_count)]

    def record(self) -> Record:
        """The match as it is written to a save."""
        return self.match.record()

    def define_unit_type(self, type_id: str, unit_type: UnitType) -> None:
        """Adds a unit type to the battle's data, so that the GM can add units of it."""
        self.battle.define(type_id, unit_type)

    def define_all(self, more: GameData) -> None:
        """Adds to the battle's data the units, weapons, items and bodies that it lacks."""
        self.battle.define_all(more)

    # Who plays what

    def player_of(self, unit: Unit) -> str:
        """Who gives a unit its orders: "human" or a computer level."""
        side_player = self.players.get(unit.side, HUMAN)
        if side_player == HUMAN and Delegated in unit:
            return unit[Delegated].level
        return side_player

    def set_side_player(self, side: str, player: str) -> None:
        """Gives a whole side to `player`, which is "human" or a computer level."""
        self.match.seating.players[side] = player
        self._state.ordered_by_hand -= {unit.id for unit in self.view.squad if unit.side == side}
        self._note_change()

    def set_unit_player(self, unit: Unit, player: str) -> None:
        """Gives one unit to `player`. If the computer had the whole side, it keeps each of the side's other units."""
        side_player = self.players[unit.side]
        unit_players = {}
        if side_player != HUMAN:
            unit_players = {other.id: side_player for other in self.view.squad if other.side == unit.side}
            self.set_side_player(unit.side, HUMAN)
        unit_players[unit.id] = player
        edits = [Delegate(id, None if each == HUMAN else each) for id, each in unit_players.items()]
        self.edit(*edits)

    @property
    def computer_has_planned(self) -> bool:
        """True if the computer has given its orders for the present position, or has none to give."""
        if self.battle.clock == DEPLOYMENT or self.battle.outcome is not None:
            return True
        if self._planned_position_number == self.position_number:
            return True
        return all(self.player_of(unit) == HUMAN and Duty not in unit for unit in self.view.squad)

    def take_computer_orders(self, position_number: int, orders: SideOrders) -> None:
        """Gives the plans that the computer made at `position_number`, unless the battle has changed since then.

        A unit that the GM has ordered at this pause keeps the GM's plan.
        """
        if position_number != self.position_number:
            return
        self._planned_position_number = position_number
        units = self.view.units
        for side, order in orders:
            if not isinstance(order, SetPlan) or order.unit in self._state.ordered_by_hand:
                continue
            if order.plan != units[order.unit].plan:
                self.battle.order(side, order)
                self.change_count += 1

    # Orders and edits

    def order(self, *orders: SetPlan) -> Refusal | None:
        """Gives plans to units of any side, as one step. Stops at the first that is refused, and returns why."""
        step_start = len(self.battle.journal)
        refusal = None
        for order in orders:
            unit = self.view.units[order.unit]
            if order.plan != unit.plan:
                refusal = self.battle.order(unit.side, order)
                if refusal:
                    break
            self._state.ordered_by_hand.add(unit.id)
        self._finish_step(step_start, needs_replan=False)
        return refusal

    def edit(self, *edits: Edit, merge_key: Hashable = None) -> Refusal | None:
        """Makes edits as one step. Stops at the first that is refused, and returns why.

        If the last step had the same `merge_key`, this one replaces it. Ten clicks on one number are then one step.
        """
        if merge_key is not None and merge_key == self._last_merge_key:
            self._undo_stack.discard_last_step()
        step_start = len(self.battle.journal)
        ordered = {edit.unit for edit in edits if isinstance(edit, Overrule | SetAvatar) and self._gives_orders(edit)}
        refusal = None
        for edit in edits:
            refusal = self.battle.edit(edit)
            if refusal:
                break
        self._state.ordered_by_hand |= ordered
        self._state.ordered_by_hand -= {edit.unit for edit in edits if isinstance(edit, Delegate)}
        needs_replan = not all(isinstance(edit, _EDITS_THAT_NEED_NO_REPLAN) for edit in edits)
        if self._finish_step(step_start, needs_replan=needs_replan):
            self._last_merge_key = merge_key
        return refusal

    def _gives_orders(self, edit: Overrule | SetAvatar) -> bool:
        """True if an edit says what a unit is to do, which the computer must then leave alone."""
        if isinstance(edit, Overrule):
            return True
        unit = self.view.units.get(edit.unit)
        return unit is not None and edit.avatar.doing != unit.get_or_default(Avatar).doing

    def edit_for_good(self, *edits: Edit) -> Refusal | None:
        """Makes edits that end in a party's arrival, before which nothing can be undone."""
        refusal = self.edit(*edits)
        self._undo_stack = UndoStack(self.match)
        return refusal

    def ping(self, ping: Ping) -> None:
        """Adds a ping to the journal. It is not a step of its own."""
        self.battle.edit(ping)
        self._last_merge_key = None
        self.change_count += 1

    # Running phases

    def begin_run(self) -> Clock:
        """Starts a run of phases, which is one step. Returns the clock at which the run is to pause."""
        self._undo_stack.add_step(len(self.battle.journal))
        self._last_merge_key = None
        return next_pause(self.battle.clock, self.pause)

    def run_phase(self, supplied: Iterable[SuppliedResult] = ()) -> None:
        """Runs one phase, with any dice and stray victims that the GM has supplied."""
        for result in supplied:
            self.battle.edit(result)
        self.match.step([])
        self._state.ordered_by_hand.clear()
        self._note_change()

    def end_run(self) -> None:
        """Ends a run. If it was stopped before its first phase, it leaves no step to undo."""
        self._undo_stack.drop_empty_step()

    # Going back

    @property
    def can_undo(self) -> bool:
        """True if there is a step or a rewind to take back."""
        return self._undo_stack.can_undo

    @property
    def can_redo(self) -> bool:
        """True if the last thing done was an undo or a rewind."""
        return self._undo_stack.can_redo

    @property
    def just_rewound(self) -> bool:
        """True if the last thing done was a rewind."""
        return self._undo_stack.just_rewound

    def undo(self) -> None:
        """Takes back the last step or rewind. The fog and what is hidden stay, unless that step changed them."""
        self._undo_stack.undo()
        self._note_change()

    def redo(self) -> None:
        """Returns to how things stood before the last undo or rewind."""
        self._undo_stack.redo()
        self._note_change()

    def rewind_points(self) -> list[RewindPoint]:
        """Where a rewind can go, the latest first: each phase of the last two turns, and the start of the others."""
        return self._undo_stack.rewind_points()

    def rewind(self, point: RewindPoint) -> None:
        """Goes back to just before a phase ran, with its orders given and its dice not yet thrown."""
        self._undo_stack.rewind(point)
        self._note_change()
        self._planned_position_number = self.position_number

    def replace_battle(self, battle: Battle) -> None:
        """Continues with `battle`, which is the present battle moved to an edited map."""
        self._undo_stack.replace_battle(battle)
        self._note_change()

    def _finish_step(self, step_start: int, *, needs_replan: bool) -> bool:
        """Makes one step of the journal's entries from index `step_start` on. False if there are none."""
        self._last_merge_key = None
        if len(self.battle.journal) <= step_start:
            return False
        self._undo_stack.add_step(step_start)
        self._note_change(needs_replan=needs_replan)
        return True

    def _note_change(self, *, needs_replan: bool = True) -> None:
        """Records that there is something to save and, with `needs_replan`, that the computer should plan again."""
        self.match.wait_for_everyone()  # Sides do not take turns at the table, but a save must say whose turn it is.
        self.match.seating.watched = {}
        self.change_count += 1
        if needs_replan:
            self.position_number += 1
        self._last_merge_key = None


def _with_following_fog(battle: Battle, team: str) -> Battle:
    """A battle that has not begun, under fog that follows a team. That is part of its start, so it cannot be undone."""
    things = battle.start.things
    start = Snapshot({**things, BATTLE: things[BATTLE].having(FollowingFog((team,)))}, battle.start.board)
    return Battle(battle.scenario, battle.seed, start=start)
