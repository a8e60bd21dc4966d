"""Reads and changes a draft's notes and handouts."""

from contextlib import suppress
from itertools import count
from typing import Any

from game.base.faults import BadInputError
from game.base.hexes import Hex
from game.editor.piece_properties import with_properties
from game.editor.scenario_draft import ScenarioDraft
from game.editor.trigger_edits import with_reference_renamed
from game.files.hex_names import hex_written
from game.model.scenario import Note, joined_notes
from game.model.triggers import Sort


def pinned_notes(draft: ScenarioDraft) -> dict[Hex | None, str]:
    """The note on each hex that has one and, under None, any note on the scenario."""
    return joined_notes(Note(table["text"], _hex_of(draft, table)) for table in draft.data.get("notes", ()))


def _hex_of(draft: ScenarioDraft, table: dict[str, Any]) -> Hex | None:
    """Where a note is pinned. One that is off the map counts as the scenario's, so that it can still be read."""
    with suppress(BadInputError):
        return hex_written(draft.board.grid, table.get("at", ""), "", "")
    return None


def with_note(draft: ScenarioDraft, at: Hex | None, text: str) -> ScenarioDraft:
    """A draft with the note on a hex, or on the scenario, replaced. With no text, it is removed."""
    tables = list(draft.data.get("notes", ()))
    position = next((index for index, table in enumerate(tables) if _hex_of(draft, table) == at), len(tables))
    tables = [table for table in tables if _hex_of(draft, table) != at]
    if text:
        tables.insert(position, {"text": text} if at is None else {"at": draft.board.grid.name_of(at), "text": text})
    return draft.with_setting("notes", to=tables)


def with_unit_note(draft: ScenarioDraft, index: int, text: str) -> ScenarioDraft:
    """A draft with the note on the unit at `index` of its pieces replaced."""
    return draft.with_piece_replaced(index, with_properties(draft.pieces[index], note=text))


def with_handout(draft: ScenarioDraft, index: int, handout: dict[str, str] | None) -> ScenarioDraft:
    """A draft with the handout at `index` replaced, or removed. An index past the last adds one."""
    tables = list(draft.data.get("handouts", ()))
    if handout and index < len(tables):
        draft = with_reference_renamed(draft, Sort.HANDOUT, tables[index]["title"], handout["title"])
    tables[index : index + 1] = [{key: value for key, value in handout.items() if value}] if handout else []
    return draft.with_setting("handouts", to=tables)


def unused_handout_title(draft: ScenarioDraft) -> str:
    """A title such as "Handout 2" that no handout has."""
    taken = {table["title"] for table in draft.data.get("handouts", ())}
    return next(title for number in count(1) if (title := f"Handout {number}") not in taken)
