"""A battle's history as a save holds it: one line of JSON for each change, packed in chunks.

Each change is encoded and checked once, and each full chunk is packed once, so saving does not slow as a battle grows.
"""

import json
from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from game.base.faults import BadInputError, Fault
from game.base.quick_dataclass import dataclass
from game.files.json_form import from_json_text, to_json
from game.files.migrations import Document
from game.files.saves.changes import (
    SavedChange,
    SavedDifference,
    apply_difference,
    difference_between,
    report_from,
    saved_change,
)
from game.files.saves.checks import ReferenceChecker, crowding_faults, ground_faults, refuse_if_any
from game.files.saves.packing import DAMAGED, MOST_UNPACKED_BYTES, pack, unpack
from game.model.history import Change, History
from game.model.record import Report, Snapshot
from game.model.scenario import Scenario

CHUNK_BYTES = 128 * 1024
"""A chunk is closed once its lines come to this much."""


@dataclass(frozen=True)
class _ClosedChunks:
    """All the full chunks of a history, up to some change."""

    packed: tuple[bytes, ...] = ()
    unpacked_bytes: int = 0


_lines: WeakKeyDictionary[Change, bytes] = WeakKeyDictionary()
"""The line of each change that has been read or written."""
_closed_chunks: WeakKeyDictionary[Change, _ClosedChunks] = WeakKeyDictionary()
"""The chunks up to each change that closed one. A change always has the same changes before it."""


def json_bytes(value: object) -> bytes:
    """Plain JSON values as compact text on one line."""
    return json.dumps(value, separators=(",", ":")).encode()


class HistoryForm:
    """Reads and writes the history of a battle in one scenario. `file` is named in error messages."""

    def __init__(self, scenario: Scenario, file: str) -> None:
        self._scenario = scenario
        self._file = file
        self._checker = ReferenceChecker(scenario, file)
        self._empty_map = Snapshot({}, scenario.board)

    def packed_start(self, start: Snapshot) -> bytes:
        """The start of a battle as one packed line."""
        line = json_bytes(to_json(SavedDifference, difference_between(self._empty_map, start, start.things)))
        self._read_start(line)
        return pack([line])

    def packed_changes(self, history: History) -> list[bytes]:
        """All of a history's changes, in chunks. A change that could not be read back is refused."""
        changes = history.changes
        first_open = len(changes)
        while first_open > 0 and changes[first_open - 1] not in _closed_chunks:
            first_open -= 1
        closed = _closed_chunks[changes[first_open - 1]] if first_open else _ClosedChunks()
        self._encode_new_changes(history, first_open)
        lines: list[bytes] = []
        size = 0
        for change in changes[first_open:]:
            lines.append(_lines[change])
            size += len(lines[-1]) + 1
            if size >= CHUNK_BYTES:
                closed = _ClosedChunks((*closed.packed, pack(lines)), closed.unpacked_bytes + size)
                _closed_chunks[change] = closed
                lines = []
                size = 0
        if closed.unpacked_bytes + size > MOST_UNPACKED_BYTES:
            raise BadInputError(Fault(self._file, "history", "is past the limit of 1 GB"))
        return [*closed.packed, pack(lines)] if lines else list(closed.packed)

    def read(self, saved_start: str | Document, saved_changes: Sequence[str | Document]) -> History:
        """The history in a save, if all of it is sound. Its parts may be packed, or plain JSON as migrations give."""
        if isinstance(saved_start, str):
            start = self._read_start(b"".join(unpack(saved_start, MOST_UNPACKED_BYTES, self._file, "start")))
        else:
            start = self._read_start(json_bytes(saved_start))
        history = History(start, start)
        chunks = [each for each in saved_changes if isinstance(each, str)]
        if len(chunks) == len(saved_changes):
            return self._with_chunks(history, chunks)
        for data in saved_changes:
            history = self._with_change(history, json_bytes(data))
        return history

    def _with_chunks(self, history: History, chunks: list[str]) -> History:
        """The history with the changes in some chunks. Their text is kept for when the battle is saved again."""
        closed = _ClosedChunks()
        for number, chunk in enumerate(chunks, 1):
            room_left = MOST_UNPACKED_BYTES - closed.unpacked_bytes
            lines = unpack(chunk, room_left, self._file, f"history, chunk {number}")
            for line in lines:
                history = self._with_change(history, line)
                _lines[history.changes[-1]] = line
            size = sum(len(line) + 1 for line in lines)
            closed = _ClosedChunks((*closed.packed, chunk.encode()), closed.unpacked_bytes + size)
            if size >= CHUNK_BYTES:
                _closed_chunks[history.changes[-1]] = closed
        return history

    def _with_change(self, history: History, line: bytes) -> History:
        saved, report, after = self._read_change(line, history.latest, f"history[{len(history.changes) + 1}]")
        return history.extended(saved.entry, report, after, saved.rules_version, saved.exact, saved.difference.ids())

    def _encode_new_changes(self, history: History, first_open: int) -> None:
        """Makes the line of each change that has none, and reads it back to check it."""
        first_new = len(history.changes)
        while first_new > first_open and history.changes[first_new - 1] not in _lines:
            first_new -= 1
        for number, (before, change, after) in enumerate(history.steps(first_new), first_new + 1):
            line = json_bytes(to_json(SavedChange, saved_change(before, change, after)))
            self._read_change(line, before, f"history[{number}]")
            _lines[change] = line

    def _read_start(self, line: bytes) -> Snapshot:
        saved = from_json_text(SavedDifference, line, self._file, "start")
        start = self._apply(self._empty_map, saved, "start")
        if not start.things:
            raise BadInputError(Fault(self._file, "start", "is empty", DAMAGED))
        refuse_if_any(crowding_faults(start, self._file, "start"))
        return start

    def _read_change(self, line: bytes, before: Snapshot, place: str) -> tuple[SavedChange, Report | None, Snapshot]:
        """One line's change, its report, and the world that it leaves."""
        saved: SavedChange = from_json_text(SavedChange, line, self._file, place)
        after = self._apply(before, saved.difference, place)
        report = None
        if saved.report is not None:
            report = report_from(saved.report, self._file, place)
            values = (report.clock, *report.events, *saved.report.partly_seen)
            refuse_if_any(self._checker.faults(values, after.things, place))
        refuse_if_any(self._checker.report_faults(saved.entry, report, place))
        return saved, report, after

    def _apply(self, before: Snapshot, saved: SavedDifference, place: str) -> Snapshot:
        """The world after a difference, if all that the difference names is there."""
        refuse_if_any(ground_faults(saved.new_grounds, self._scenario.game_data, self._file, f"{place}.new_grounds"))
        after = apply_difference(before, saved, self._scenario, self._file, place)
        refuse_if_any(self._checker.faults(_components_in(saved), after.things, place))
        return after


def _components_in(saved: SavedDifference) -> Iterator[object]:
    for components in saved.set.values():
        yield from components
