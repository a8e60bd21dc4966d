"""The tool for the GM's notes, and for handouts."""

from collections.abc import Callable

from game.base.hexes import Hex
from game.draw.overlays import draw_hex
from game.draw.palette import MUTED
from game.editor.note_edits import pinned_notes, unused_handout_title, with_handout, with_note, with_unit_note
from game.editor.placement import piece_at
from game.editor.scenario_draft import ScenarioDraft
from game.text.triggers import first_words
from game.ui.editor import forms, shortcuts
from game.ui.editor.handout_form import HandoutForm
from game.ui.editor.tools.tool import Tool
from game.ui.handouts import NoteDialog
from game.ui.widgets import Box, Touch, Ui


class NoteTool(Tool):
    """A click opens the note on a unit or a hex. The panel lists the notes and the handouts."""

    name = "Notes"
    key = shortcuts.NOTES
    tip = "Write notes for yourself, and handouts for the players."
    icon = "M5 3h14v12l-6 6H5zM9 8h6M9 12h6M13 21v-6h6"
    hint = "Click a hex or a unit to write a note on it"

    def panel(self, ui: Ui, box: Box) -> None:
        draft = self.state.draft
        ui.heading(box.cut_top(24), "Notes")
        forms.note(ui, box, "Only the GM sees them. Click the map to pin one to a hex or a unit.")
        notes = {None: ""} | pinned_notes(draft)
        for at, text in notes.items():
            if _listed(ui, box, "The scenario" if at is None else f"Hex {draft.board.grid.name_of(at)}", text):
                self._open_hex_note(ui, at)
        for index, piece in enumerate(draft.pieces):
            text = piece.properties.get("note", "")
            if text and piece.kind == "unit" and _listed(ui, box, draft.title_of(piece), text):
                self._open_unit_note(ui, index)
        box.cut_top(12)
        ui.heading(box.cut_top(24), "Handouts")
        forms.note(ui, box, "Text or a picture, which you or a trigger can show to the players.")
        handouts = draft.data.get("handouts", ())
        for index, handout in enumerate(handouts):
            if _listed(ui, box, handout["title"], handout.get("text") or handout.get("picture", "")):
                ui.window.push(HandoutForm(self.state, index))
        if ui.button(box.cut_top(30), "New handout", icon="plus", tip="Write one, or choose a picture."):
            added = with_handout(draft, len(handouts), {"title": unused_handout_title(draft)})
            self.state.session.change(added, "Add handout")
            ui.window.push(HandoutForm(self.state, len(handouts)))

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if not touch.clicked or at is None:
            return
        index = piece_at(self.state.draft, at, ("unit",))
        if index is None:
            self._open_hex_note(ui, at)
        else:
            self._open_unit_note(ui, index)

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        if at is not None:
            draw_hex(ui.surface, self.state.camera, at)

    def _open_hex_note(self, ui: Ui, at: Hex | None) -> None:
        draft = self.state.draft
        subject = "the scenario" if at is None else f"hex {draft.board.grid.name_of(at)}"
        self._open(ui, subject, pinned_notes(draft).get(at, ""), lambda text: with_note(draft, at, text))

    def _open_unit_note(self, ui: Ui, index: int) -> None:
        draft = self.state.draft
        unit = draft.pieces[index]
        note = unit.properties.get("note", "")
        self._open(ui, draft.title_of(unit), note, lambda text: with_unit_note(draft, index, text))

    def _open(self, ui: Ui, subject: str, text: str, with_text: Callable[[str], ScenarioDraft]) -> None:
        """Opens a note. All that is typed in it is one step to undo."""
        session = self.state.session
        session.end_undo_group()

        def write(text: str) -> None:
            session.change(with_text(text), "Write note", undo_group="note")

        ui.window.push(NoteDialog(f"Note on {subject}", text, write))


def _listed(ui: Ui, box: Box, title: str, text: str) -> bool:
    """Cuts a card with a title and the start of a text off the top of `box`. True if it is clicked."""
    row = box.cut_top(46, 4)
    touch = ui.card(row, title)
    inner = row.inset(8, 4)
    ui.text(inner.cut_top(20), title)
    ui.text(inner, first_words(text, 38) or "Empty", 12, MUTED)
    return touch.clicked
