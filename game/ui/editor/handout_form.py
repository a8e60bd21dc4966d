"""The dialog in which a handout is written, and given its picture."""

from pathlib import Path

from game.base.faults import BadInputError
from game.draw.palette import INK, LINE, MUTED
from game.editor.note_edits import with_handout
from game.files.documents import as_id
from game.files.preparation import PICTURE_SUFFIXES, encoded_picture
from game.files.tmx.linked_files import path_from
from game.ui.dialogs import Dialog
from game.ui.editor.editor_state import EditorState
from game.ui.editor.file_dialogs import ask_for_file
from game.ui.handouts import draw_picture
from game.ui.widgets import Box, Ui


class HandoutForm(Dialog):
    """Each change is made at once, and can be undone in the editor."""

    title = "Handout"
    size = (900, 560)

    def __init__(self, state: EditorState, index: int) -> None:
        self._state = state
        self._index = index
        self._typed_title = self._handout["title"]
        """What is in the title's box. The handout takes it only while it is not empty, and is no other's."""
        state.session.end_undo_group()

    @property
    def _handout(self) -> dict[str, str]:
        return dict(self._state.draft.data["handouts"][self._index])

    def body(self, ui: Ui, box: Box) -> None:
        row = box.cut_bottom(36, 14)
        picture_box = box.cut_right(340, 16)
        title = ui.field(box.cut_top(32, 8), "Title", self._typed_title, hint="Its title", focus=True, limit=60)
        self._typed_title = title
        handouts = self._state.draft.data["handouts"]
        taken = {as_id(each["title"]) for index, each in enumerate(handouts) if index != self._index}
        is_usable = bool(title.strip()) and as_id(title) not in taken
        if is_usable:
            self._set("title", title.strip())
        text = self._handout.get("text", "")
        self._set("text", ui.field(box, "Text", text, hint="What the players read", multiline=True))
        self._picture_controls(ui, picture_box)
        if ui.button(row.cut_right(96), "Done", key="ctrl+enter", style="primary", tip="Keep the handout."):
            ui.window.close(self)
        if ui.button(row.cut_left(96, 16), "Delete", style="danger", tip="Remove this handout."):
            ui.window.close(self)
            self._state.session.change(with_handout(self._state.draft, self._index, None), "Delete handout")
        ui.text(row, "" if is_usable else "It needs a title of its own.", 13, MUTED)

    def dropped(self, ui: Ui, path: Path) -> bool:
        is_picture = path.suffix.lower() in PICTURE_SUFFIXES
        if is_picture:
            self._use_picture(path)
        return is_picture

    def _picture_controls(self, ui: Ui, box: Box) -> None:
        picture = self._handout.get("picture", "")
        choose_button, remove_button = box.cut_top(32, 8).columns(2, 6)
        if ui.button(choose_button, "Choose a picture", tip="Or drop one on the window."):
            near = self._state.session.paths.main
            ask_for_file(ui.window, "Choose a picture", PICTURE_SUFFIXES, self._use_picture, near)
        if ui.button(remove_button, "No picture", tip="Take it off.", disabled="" if picture else "It has none."):
            self._set("picture", "")
        ui.plate(box, INK, LINE)
        if not picture:
            ui.text(box, "Drop a picture here", colour=MUTED, align="centre")
            return
        try:
            draw_picture(ui, box.inset(6), encoded_picture(self._state.draft.file.parent / picture, "", ""))
        except BadInputError as error:
            ui.paragraph(box.inset(12), str(error), colour=MUTED)

    def _use_picture(self, path: Path) -> None:
        encoded_picture(path, "", "")  # This raises the fault, if it cannot be used.
        self._set("picture", path_from(self._state.draft.file.parent, path))

    def _set(self, key: str, value: str) -> None:
        handout = self._handout
        if value != handout.get(key, ""):
            edited = with_handout(self._state.draft, self._index, handout | {key: value})
            self._state.session.change(edited, "Change handout", undo_group="handout")
