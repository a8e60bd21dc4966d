"""The saved form of one change to a battle: its journal entry, its report, and the components that it altered."""

from collections.abc import Iterable
from dataclasses import field, replace
from typing import Annotated

import numpy as np

from components.battlefield import Clock
from components.component import Component
from game.base.faults import BadInputError, Fault
from game.base.ids import EntityId
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.base.tagged import BY_TAG
from game.files.saves.checks import entity_problem
from game.files.saves.packing import DAMAGED
from game.model.board import Board, Ground
from game.model.event_kinds import Event
from game.model.history import Change
from game.model.record import Entry, Report, Snapshot
from game.model.scenario import Scenario
from game.model.unit import assemble

Index = Annotated[int, Interval(ge=0)]


@dataclass(frozen=True)
class SavedDifference:
    """How the world differs from a moment earlier. The start of a battle is its difference from an empty map."""

    set: dict[EntityId, tuple[Component, ...]] = field(default_factory=dict)
    """The components that each entity gained, or that changed. The next unused id makes a new entity."""
    dropped: dict[EntityId, tuple[str, ...]] = field(default_factory=dict)
    """The tags of the components that each entity lost."""
    new_grounds: tuple[Ground, ...] = ()
    """What was added to the end of the board's palette."""
    cells: tuple[tuple[Index, Index, Index], ...] = ()
    """The row, the column and the new place in the palette of each cell that changed."""

    def ids(self) -> list[EntityId]:
        """The entities that differ, in order."""
        return sorted(self.set.keys() | self.dropped.keys())


@dataclass(frozen=True)
class SavedReport:
    """A report, in which an event that a team saw whole is written only once."""

    clock: Clock
    events: tuple[Event, ...]
    partly_seen: tuple[Event, ...]
    """The teams' copies of the events of which they learnt only a part."""
    witnessed: dict[str, tuple[Index, ...]]
    """What each team learnt, as places in `events` followed by `partly_seen`."""


@dataclass(frozen=True)
class SavedChange:
    """One line of a save's history."""

    entry: Annotated[Entry, BY_TAG]
    rules_version: Annotated[int, Interval(ge=1)]
    report: SavedReport | None
    difference: SavedDifference
    exact: bool = True


def saved_change(before: Snapshot, change: Change, after: Snapshot) -> SavedChange:
    """The saved form of a change that took the world from `before` to `after`."""
    report = None if change.report is None else _saved_report(change.report)
    difference = difference_between(before, after, change.things)
    return SavedChange(change.entry, change.rules_version, report, difference, change.exact)


def difference_between(before: Snapshot, after: Snapshot, changed_ids: Iterable[EntityId]) -> SavedDifference:
    """How `after` differs from `before`, given the ids of all the entities that may differ."""
    set_components = {}
    dropped_tags = {}
    for id in changed_ids:
        old = before.things[id].components if id in before.things else {}
        new = after.things[id].components
        changed = [each for kind, each in new.items() if each is not old.get(kind) and each != old.get(kind)]
        if changed:
            set_components[id] = tuple(changed)
        lost = [each.TAG for kind, each in old.items() if kind not in new]
        if lost:
            dropped_tags[id] = tuple(lost)
    if after.board is before.board:
        return SavedDifference(set_components, dropped_tags)
    new_grounds = after.board.palette[len(before.board.palette) :]
    changed_cells = np.argwhere(after.board.cells != before.board.cells).tolist()
    cells = tuple((row, column, after.board.cells.item(row, column)) for row, column in changed_cells)
    return SavedDifference(set_components, dropped_tags, new_grounds, cells)


def apply_difference(before: Snapshot, saved: SavedDifference, scenario: Scenario, file: str, place: str) -> Snapshot:
    """The world once a difference is applied to it. An entity that would not be whole is refused."""
    things = dict(before.things)
    for id in saved.ids():
        if not 0 <= id <= len(things):
            raise BadInputError(Fault(file, place, f"entity {id} is not in this battle", DAMAGED))
        components = dict(things[id].components) if id in things else {}
        for component in saved.set.get(id, ()):
            components[type(component)] = component
        if id in saved.dropped:
            components = {kind: each for kind, each in components.items() if each.TAG not in saved.dropped[id]}
        problem = entity_problem(id, components, things.get(id), scenario)
        if problem:
            raise BadInputError(Fault(file, place, f"entity {id} {problem}", DAMAGED))
        things[id] = assemble(id, components.values(), scenario.game_data, scenario.board.metres_per_hex)
    return Snapshot(things, _changed_board(before.board, saved, file, place))


def report_from(saved: SavedReport, file: str, place: str) -> Report:
    """The report that a saved one describes."""
    copies = saved.events + saved.partly_seen
    witnessed = {}
    for team, numbers in saved.witnessed.items():
        if max(numbers, default=-1) >= len(copies):
            raise BadInputError(Fault(file, place, f"has no event {max(numbers)}", DAMAGED))
        witnessed[team] = tuple(copies[number] for number in numbers)
    return Report(saved.clock, saved.events, witnessed)


def _saved_report(report: Report) -> SavedReport:
    numbers = {id(event): number for number, event in enumerate(report.events)}
    partly_seen: list[Event] = []
    witnessed = {}
    for team, events in report.witnessed.items():
        for event in events:
            if id(event) not in numbers:
                numbers[id(event)] = len(report.events) + len(partly_seen)
                partly_seen.append(event)
        witnessed[team] = tuple(numbers[id(event)] for event in events)
    return SavedReport(report.clock, report.events, tuple(partly_seen), witnessed)


def _changed_board(board: Board, saved: SavedDifference, file: str, place: str) -> Board:
    if not saved.cells and not saved.new_grounds:
        return board
    palette = board.palette + saved.new_grounds
    cells = board.cells.copy()
    for row, column, ground in saved.cells:
        if row >= board.grid.rows or column >= board.grid.columns or ground >= len(palette):
            raise BadInputError(Fault(file, place, "changes ground that is not on the map", DAMAGED))
        cells[row, column] = ground
    return replace(board, palette=palette, cells=cells)
