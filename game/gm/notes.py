"""The GM's notes at the table: the scenario's, with those written at the table in their place.

The table's own are not in the journal, so that no undo or rewind loses them.
"""

from game.base.hexes import Hex
from game.base.ids import BATTLE, UnitId
from game.battle.battle import Battle
from game.editor.note_edits import pinned_notes, with_note, with_unit_note
from game.editor.scenario_draft import ScenarioDraft
from game.gm.gm_session import GmSession
from game.model.scenario import Scenario, joined_notes
from game.model.seating import TableNote, TableState
from game.model.trigger_state import UnitNotes

Pin = Hex | UnitId | None
"""What a note is on: a hex, a unit or, with None, the scenario."""


def notes_at_table(session: GmSession) -> dict[Pin, str]:
    """Every note that has any text."""
    notes = _prepared_notes(session.battle) | {note.pin: note.text for note in _state_of(session).notes}
    return {pin: text for pin, text in notes.items() if text}


def write_note(session: GmSession, pin: Pin, text: str) -> None:
    """Replaces a note. With no text, it is removed."""
    state = _state_of(session)
    note = TableNote(text, at=pin) if isinstance(pin, Hex) else TableNote(text, unit=pin)
    state.notes = [*(each for each in state.notes if each.pin != pin), note]
    session.change_count += 1


def with_table_notes(draft: ScenarioDraft, session: GmSession) -> ScenarioDraft:
    """`draft` with the notes written at the table, but for any that it has changed since the battle was set up."""
    battle = session.battle
    if draft.board.grid != battle.scenario.board.grid:
        return draft
    prepared = _prepared_notes(battle)
    for note in _state_of(session).notes:
        as_set_up = prepared.get(note.pin, "")
        if note.text == as_set_up:
            continue
        if note.unit is None:
            if pinned_notes(draft).get(note.at, "") == as_set_up:
                draft = with_note(draft, note.at, note.text)
            continue
        for index, piece in enumerate(draft.pieces):
            is_its_piece = _starts(battle).get((draft.type_of(piece), piece.hexes[0])) == note.unit
            if is_its_piece and piece.properties.get("note", "") in ("", as_set_up):
                draft = with_unit_note(draft, index, note.text)
    return draft


def notes_after_editing(session: GmSession, edited: Scenario, *, same_units: bool) -> list[TableNote]:
    """The table's own notes, once the editor has taken them into `edited`.

    A battle that goes on with the `same_units` does not read their notes from the scenario again, so those are kept.
    """
    if not same_units:
        return []
    notes = {note.unit: note.text for note in _state_of(session).notes if note.unit is not None}
    starts = _starts(session.battle)
    notes |= {starts[place.unit, place.at]: place.note for place in edited.units if (place.unit, place.at) in starts}
    prepared = _prepared_notes(session.battle)
    return [TableNote(text, unit=unit) for unit, text in notes.items() if text != prepared.get(unit, "")]


def _starts(battle: Battle) -> dict[tuple[str, Hex | None], UnitId]:
    """Each unit that the battle began with, by its type and its hex then."""
    return {(unit.identity.type, unit.place): unit.id for unit in battle.view_at(0, None).units.values()}


def _prepared_notes(battle: Battle) -> dict[Pin, str]:
    on_units = battle.snapshot().things[BATTLE].get_or_default(UnitNotes).notes
    return dict([*joined_notes(battle.scenario.preparation.notes).items(), *on_units.items()])


def _state_of(session: GmSession) -> TableState:
    assert session.match.seating.table
    return session.match.seating.table
