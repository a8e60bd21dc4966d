"""A whole record as the text of a save, and back. docs/saves.md describes the format."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from components.battlefield import Clock, Outcome
from game.base.faults import BadInputError, Fault
from game.base.ids import BATTLE
from game.base.quick_dataclass import dataclass
from game.battle.reconstruction import GuessedPlace, reconstruct
from game.files.documents import LARGEST_FILE
from game.files.json_form import from_json, to_json
from game.files.migrations import Document, FileFormat
from game.files.saves.checks import record_faults, refuse_if_any
from game.files.saves.format_1.migration import migrate_format_1
from game.files.saves.history_form import HistoryForm, json_bytes
from game.files.saves.linked_files import replace_links_with_paths, replace_paths_with_links
from game.files.saves.packing import DAMAGED
from game.files.saves.scenario_form import scenario_from_json, scenario_to_json
from game.model.history import Record
from game.model.record import Snapshot
from game.model.scenario import HUMAN, Scenario
from game.model.seating import Seating

FORMAT = FileFormat("scalezero_save", migrations=(migrate_format_1,))
_LONGEST_TITLE = 200
_WOULD_NOT_LOAD = "Such a save would not load, so it was not written. This is a fault in the game."


@dataclass(frozen=True)
class _SavedBattle:
    """The keys of a save that are not its scenario's."""

    seed: int
    seating: Seating
    start: str | Document
    history: list[str | Document]
    entries: int
    """How many changes `history` holds, so that the loss of a whole chunk is noticed."""
    to_reconstruct: tuple[GuessedPlace, ...] | None = None
    """Only a migration writes this. It says that the history was rebuilt from events, with these places guessed."""


class _FixedPart(NamedTuple):
    """The text of the keys that stay the same from one save of a battle to the next, and what it was made from."""

    scenario: Scenario
    start: Snapshot
    folder: Path
    text: bytes


_latest_fixed_part: _FixedPart | None = None


def record_to_bytes(record: Record, path: Path) -> bytes:
    """The content of a save that is to be written at `path`. One that could not be read back is refused."""
    try:
        content = _checked_content(record, path)
    except BadInputError as error:
        faults = [replace(each, fix=_WOULD_NOT_LOAD) if each.fix == DAMAGED else each for each in error.faults]
        raise BadInputError(*faults) from error
    if len(content) > LARGEST_FILE:
        raise BadInputError(Fault(str(path), "", "would be larger than the limit of 64 MB"))
    return content


def _checked_content(record: Record, path: Path) -> bytes:
    """Makes a save's content, and puts each new part of it through the checks that loading makes."""
    file = str(path)
    folder = path.absolute().parent
    head = {"seed": record.seed, "seating": to_json(Seating, record.seating)}
    replace_paths_with_links(head, folder)
    from_json(Seating, head["seating"], file, "seating")
    refuse_if_any(record_faults(record, file))
    history_form = HistoryForm(record.scenario, file)
    chunks = [b'"%s"' % chunk for chunk in history_form.packed_changes(record.history)]
    members = [
        _members({FORMAT.version_key: FORMAT.version, "about": _about(record), **head}),
        _fixed_part(record, history_form, file, folder),
        b'"entries":%d,"history":[%s]' % (len(record.history.changes), b",".join(chunks)),
    ]
    return b"{%s}" % b",".join(members)


def record_from_bytes(content: bytes, path: Path) -> Record:
    """The record in the content of the save at `path`, whatever its format, if all of it is sound."""
    file = str(path)
    document = _current_document(content, file)
    missing_files = replace_links_with_paths(document, path.absolute().parent)
    saved: _SavedBattle = from_json(_SavedBattle, document, file)
    scenario = scenario_from_json(document, file)
    history = HistoryForm(scenario, file).read(saved.start, saved.history)
    if len(history.changes) != saved.entries:
        raise BadInputError(Fault(file, "history", f"has {len(history.changes)} of {saved.entries} entries", DAMAGED))
    record = Record(scenario, saved.seed, history, saved.seating, missing_files)
    refuse_if_any(record_faults(record, file))
    players = {side: saved.seating.players[side] for side in scenario.settings.sides}
    record = replace(record, seating=replace(saved.seating, players=players))
    if saved.to_reconstruct is None:
        return record
    return replace(record, history=reconstruct(scenario, saved.seed, history, saved.to_reconstruct))


def _current_document(content: bytes, file: str) -> Document:
    """A save's JSON, brought up to the current format."""
    try:
        document: Any = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BadInputError(Fault(file, "", f"is not a whole save ({error})", "Load another save.")) from error
    version = document.get(FORMAT.version_key) if isinstance(document, dict) else None
    if not isinstance(version, int) or version < 1:
        raise BadInputError(Fault(file, "", "is not a Scale Zero save", "Choose a file that the game saved."))
    return FORMAT.upgrade(document, version, file)


def _about(record: Record) -> Document:
    """The summary that the list of saves shows."""
    battle = record.state.things[BATTLE]
    finished = Outcome in battle
    clock = record.reports[-1].clock if finished and record.reports else battle[Clock]
    return {
        "title": record.scenario.settings.title[:_LONGEST_TITLE],
        "turn": clock.turn if finished else max(1, clock.turn),
        "finished": finished,
        "people": list(record.seating.players.values()).count(HUMAN),
        "tour": bool(record.seating.tour_mission),
        "table": record.seating.table is not None,
        "seed": record.seed,
        "party_battle_id": record.seating.table.party_battle_id if record.seating.table else "",
    }


def _fixed_part(record: Record, history_form: HistoryForm, file: str, folder: Path) -> bytes:
    """The members that hold the scenario and the start. They are made and checked only when they have changed."""
    global _latest_fixed_part
    scenario = record.scenario
    start = record.history.start
    latest = _latest_fixed_part
    if latest and latest.scenario is scenario and latest.start is start and latest.folder == folder:
        return latest.text
    document = scenario_to_json(scenario)
    replace_paths_with_links(document, folder)
    scenario_from_json(document, file)
    text = _members({**document, "start": history_form.packed_start(start).decode()})
    _latest_fixed_part = _FixedPart(scenario, start, folder, text)
    return text


def _members(document: Document) -> bytes:
    """The text of a JSON object without its braces, ready to be joined with others."""
    return json_bytes(document)[1:-1]
