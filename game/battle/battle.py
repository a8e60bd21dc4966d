"""One battle: orders in, events out, and a history in which any earlier moment can be read."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from itertools import count
from typing import Self

from components.battlefield import Clock, Outcome, Scoreboard
from components.movement import Position
from game.base.dice import Dice, Roll
from game.base.faults import BadInputError, Fault
from game.base.ids import BATTLE
from game.battle.from_view import scenario_in, state_guessed_from
from game.battle.play_through import played_through
from game.battle.scenes import scene_of
from game.battle.set_up import empty_field, set_up
from game.battle.visibility.reports import report_for
from game.battle.visibility.table_fog import through_paint
from game.battle.visibility.views import view_of, view_of_scene
from game.battle.visibility.witnessing import WitnessedByTeam, witnessed
from game.catalogue import modules_in
from game.model.clock import DEPLOYMENT
from game.model.definitions import GameData, UnitType
from game.model.edits import Edit
from game.model.events import Conceded
from game.model.history import History, Record
from game.model.orders import Concede, Deploy, Order, Refusal
from game.model.record import Advanced, Entry, Frame, Ordered, Report, SideReport, Snapshot, is_reported
from game.model.scenario import Scenario
from game.model.scene import Scene, View
from game.rules.declaring import deploy_refusal, plan_refusal
from game.world import World
from systems import knowledge, objectives
from systems.riding import settle_riders
from systems.schedule import battle_systems

_CANNOT_GO_BACK = (
    "The battle cannot go back to that moment. It was saved by an earlier release, which did not record the moment"
    " whole, and today's rules do not lead to it",
    "You can watch it in the replay, and play on from where the battle was saved or from its start.",
)


class Battle:
    """A battle that takes orders and runs phases. The same rules, scenario, seed and journal give the same battle.

    It begins as the scenario sets it up, or else from the world `start`. Tests give their own `dice`.
    """

    def __init__(self, scenario: Scenario, seed: int, dice: Dice | None = None, start: Snapshot | None = None) -> None:
        self.scenario = scenario
        self.seed = seed
        self.is_watched = True
        """False if few of its reports will be read, so that each team's copy of one is best left until it is."""
        self._dice = dice or Dice(seed)
        state = start or empty_field(scenario)
        systems = battle_systems(modules_in(scenario.settings.rules))
        self._world = World(scene_of(scenario, state), state.things[BATTLE], self._dice, systems)
        if start is None:
            set_up(self._world, scenario)
            self._world.take_events()
        first_moment = self._world.snapshot()
        self._history = History(first_moment, first_moment)
        self._views: dict[str | None, View] = {}

    @classmethod
    def resume(cls, record: Record) -> Self:
        """A saved battle, exactly as it stood. Its journal is not run again."""
        battle = cls(record.scenario, record.seed, start=record.state)
        battle._history = record.history
        return battle

    @classmethod
    def from_view(cls, view: View, seed: int) -> Self:
        """A battle that agrees with all that one side knows, for looking ahead. The rest is guessed."""
        battle = cls(scenario_in(view), seed, start=state_guessed_from(view))
        battle.is_watched = False
        return battle

    @property
    def history(self) -> History:
        """Everything that has happened so far. Later play makes a new history, and leaves this one as it is."""
        return self._history

    @property
    def start(self) -> Snapshot:
        """The whole world before the first journal entry."""
        return self._history.start

    @property
    def journal(self) -> Sequence[Entry]:
        """Every order, edit and phase so far."""
        return self._history.journal

    @property
    def reports(self) -> Sequence[Report]:
        """What each phase, edit and concession so far made happen."""
        return self._history.reports

    @property
    def clock(self) -> Clock:
        """The phase that runs next."""
        return self._world.clock

    @property
    def outcome(self) -> Outcome | None:
        """How the battle ended, if it has."""
        return self._world.battle.get(Outcome)

    @property
    def conceded(self) -> tuple[str, ...]:
        """The sides that have given up."""
        return self._world.battle[Scoreboard].conceded

    def snapshot(self) -> Snapshot:
        """The whole world as it is."""
        return self._world.snapshot()

    def view(self, side: str | None) -> View:
        """What a side knows now; with None, the GM's view."""
        if side not in self._views:
            self._views[side] = view_of_scene(self.scenario, self._world.scene, self._world.battle, side)
        return self._views[side]

    def view_at(self, moment: int, side: str | None) -> View:
        """What a side knew after the first `moment` entries of the journal; with None, the GM's view."""
        return view_of(self.scenario, self._history.snapshot_at(moment), side)

    def order(self, side: str, order: Order) -> Refusal | None:
        """Takes a side's order, or says why not."""
        if self.outcome:
            return Refusal.BATTLE_OVER
        if side not in self.scenario.settings.sides or side in self.conceded:
            return Refusal.NOT_YOURS
        if isinstance(order, Concede):
            self._concede(side)
            return None
        scene = self._world.scene
        unit = scene.unit(order.unit)
        if unit is None or unit.side != side:
            return Refusal.NOT_YOURS
        if isinstance(order, Deploy):
            refusal = deploy_refusal(scene, unit, order.to)
        else:
            refusal = plan_refusal(scene, unit, order.plan)
        if refusal is None:
            self._world.set(unit.id, Position(order.to) if isinstance(order, Deploy) else order.plan)
            if isinstance(order, Deploy):
                settle_riders(self._world)
            self._record(Ordered(side, order))
        return refusal

    def _concede(self, side: str) -> None:
        world = self._world
        before = world.scene
        world.change(BATTLE, Scoreboard, conceded=(*self.conceded, side))
        world.emit(Conceded(side))
        objectives.judge(world)
        if self.clock != DEPLOYMENT:
            knowledge.look(world)
        self._record(Ordered(side, Concede()), before)

    def edit(self, edit: Edit) -> Refusal | None:
        """Makes one of the GM's edits, or says why not."""
        from game.battle.edits import apply_edit  # Only a GM needs it, so no other launch waits for it.

        before = self._world.scene
        refusal = apply_edit(self._world, edit)
        if refusal is None:
            self._record(edit, before)
        return refusal

    def define(self, key: str, unit_type: UnitType) -> None:
        """Adds a unit type that the GM may then bring in. One already defined stays, since the journal may use it."""
        self.define_all(replace(self.scenario.game_data, units={key: unit_type}))

    def define_all(self, more: GameData) -> None:
        """Adds the units, weapons, items and bodies of other tables, where the battle has none of the same id."""
        self.scenario = replace(self.scenario, game_data=self.scenario.game_data.with_more(more))
        self._views = {}
        self._restore(self.snapshot())

    def advance(self) -> Report:
        """Runs the next phase."""
        before = self._world.scene
        self._world.run_phase()
        self._record(Advanced(before.clock), before)
        return self.reports[-1]

    def upcoming_rolls(self) -> list[Roll]:
        """The rolls that the next phase would make as things stand, so that the GM can supply real dice."""
        before = self.snapshot()
        self._world.run_phase()
        rolls = self._world.rolls
        self._world.take_events()
        self._restore(before)
        return rolls

    def side_reports(self, side: str | None, since: int = 0) -> list[SideReport]:
        """The reports from number `since` on, as a side may read them."""
        return [report_for(self._world.scene, report, side) for report in self.reports[since:]]

    def frame(self, side: str | None, number: int) -> Frame:
        """One report as a side may watch it."""
        before, after = (view_of(self.scenario, moment, side) for moment in self._history.around_report(number))
        return Frame(before, report_for(self._world.scene, self.reports[number], side), after)

    def on_show(self, side: str) -> View:
        """What the GM shows the players of `side`: their own view, or whatever the GM's fog reveals."""
        return view_of(self.scenario, self.snapshot(), side, on_show=True)

    def frame_on_show(self, side: str, number: int) -> Frame:
        """One report as the GM shows it to the players of `side`."""
        moments = self._history.around_report(number)
        report = self.reports[number]
        team = self.scenario.settings.team_of(side)
        first, last = (through_paint(view_of(self.scenario, moment, None), team) for moment in moments)
        if last.revealed is not None:
            report = Report(report.clock, (), {team: witnessed(report.events, first, last, team)})
        before, after = (view_of(self.scenario, moment, side, on_show=True) for moment in moments)
        return Frame(before, report_for(self._world.scene, report, side), after)

    def twin(self) -> Self:
        """A new battle that stands just where this one does. Play in either leaves the other as it is."""
        twin = copy(self)
        systems = battle_systems(modules_in(self.scenario.settings.rules))
        twin._world = World(self._world.scene, self._world.battle, self._dice, systems)
        twin._views = dict(self._views)
        return twin

    def rewound_to(self, number: int) -> Self:
        """A new battle that stands where this one did just before report `number`, its orders given."""
        return self.truncated(self._history.moment_before_report(number))

    def truncated(self, entries: int) -> Self:
        """A new battle with only the first `entries` of this one's journal. The two share that much of a history."""
        history = self._history_up_to(entries)
        earlier = type(self)(self.scenario, self.seed, self._dice, history.latest)
        earlier._history = history
        return earlier

    def undo(self) -> None:
        """Takes back the last journal entry."""
        self._history = self._history_up_to(max(0, len(self.journal) - 1))
        self._restore(self._history.latest)
        self._views = {}

    def rerun(self) -> Self:
        """A new battle made by running this one's journal from its start, under today's rules."""
        again = type(self)(self.scenario, self.seed, self._dice, self.start)
        again.replay(self.journal)
        return again

    def replay(self, entries: Iterable[Entry]) -> None:
        """Runs entries from a journal. One that is refused still takes its place, and changes nothing."""
        for entry in entries:
            refusal = None
            if isinstance(entry, Advanced):
                self.advance()
            elif isinstance(entry, Ordered):
                refusal = self.order(entry.side, entry.order)
            else:
                refusal = self.edit(entry)
            if refusal is not None:
                self._record(entry, self._world.scene if is_reported(entry) else None)

    def _restore(self, state: Snapshot) -> None:
        self._world.restore(scene_of(self.scenario, state), state.things[BATTLE])

    def _history_up_to(self, moment: int) -> History:
        """The history as it was at a moment, to play on from. It is refused if it cannot be known exactly."""
        history = self._history
        if history.is_exact_at(moment):
            return history.up_to(moment)
        saved_at = next(each for each in count(moment) if history.is_exact_at(each))
        exact = played_through(Battle(self.scenario, self.seed, start=history.start), history.up_to(saved_at))
        if exact is None:
            raise BadInputError(Fault("", "", *_CANNOT_GO_BACK))
        return exact.up_to(moment)

    def _record(self, entry: Entry, before: Scene | None = None) -> None:
        """Adds an entry to the history. Given the scene `before` it, this also reports its events."""
        report = None
        if before is not None:
            events = self._world.take_events()
            by_team = WitnessedByTeam(events, before, self._world.scene)
            report = Report(before.clock, events, dict(by_team) if self.is_watched else by_team)
        self._history = self._history.extended(entry, report, self.snapshot())
        self._views = {}
