"""The parts of the editor's title bar that act on open work: the File menu, Save, Undo and Redo."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError
from game.draw.export.source import ExportSource
from game.editor.edit_session import EditSession
from game.editor.grid_alignment import GridAlignment
from game.files.tmx.document import Box as PictureBox
from game.session.watchers import starting_views
from game.ui.editor import file_dialogs, shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.editor.grid_alignment_screen import GridAlignmentScreen
from game.ui.editor.resize_dialog import ResizeDialog
from game.ui.editor.start_page import StartOption
from game.ui.editor.workspace import Workspace
from game.ui.export import ExportDialog
from game.ui.keys import KeyBinding
from game.ui.widgets import Box, Item, Ui
from game.ui.window import Window


def file_buttons(ui: Ui, bar: Box, workspace: Workspace, start_options: list[StartOption]) -> None:
    """Draws File and Save, cut off the left of `bar`. The menu's shortcuts work while it is closed, too."""
    button = bar.cut_left(76, 8)
    menu = _file_menu(ui.window, workspace, start_options)
    if ui.button(button, "File", icon="menu", key=shortcuts.FILE, tip="New, open, save as and export."):
        ui.menu(button, menu)
    for item in menu:
        if item.key and ui.pressed(item.key):
            item.act()
    if ui.button(bar.cut_left(68, 16), "Save", key=shortcuts.SAVE, tip="Save the map and its scenario."):
        file_dialogs.save(ui.window, workspace.state.session)


def undo_buttons(ui: Ui, bar: Box, state: EditorState) -> None:
    """Draws Undo and Redo, cut off the left of `bar`."""
    session = state.session
    edit_to_undo = session.current.edit_name if session.undo_stack else None
    if _history_button(ui, bar, "Undo", shortcuts.UNDO, edit_to_undo):
        _step_history(ui, state, session.undo)
    edit_to_redo = session.redo_stack[-1].edit_name if session.redo_stack else None
    if _history_button(ui, bar, "Redo", shortcuts.REDO, edit_to_redo) or ui.pressed("ctrl+shift+z"):
        _step_history(ui, state, session.redo)


def _history_button(ui: Ui, bar: Box, label: str, key: KeyBinding, edit_name: str | None) -> bool:
    """Draws Undo or Redo, which is disabled if there is no edit for it. Returns True if it was clicked."""
    if edit_name is None:
        tip = f"{label}."
        refusal = f"There is nothing to {label.lower()}."
    else:
        tip = f"{label}: {edit_name.lower()}."
        refusal = ""
    return bool(ui.button(bar.cut_left(36, 4), label, icon=label.lower(), key=key, tip=tip, disabled=refusal))


def _step_history(ui: Ui, state: EditorState, step: Callable[[], None]) -> None:
    """Undoes or redoes. If that adds or removes pieces, the selected index may be wrong, so it is cleared."""
    piece_count = len(state.draft.pieces)
    step()
    if len(state.draft.pieces) != piece_count:
        state.selected_index = None
    ui.window.redraw()


def _file_menu(window: Window, workspace: Workspace, start_options: list[StartOption]) -> list[Item]:
    session = workspace.state.session
    generate, blank, open_file, use_picture = start_options
    save_as = partial(file_dialogs.save_as, window, session)
    export = partial(_open_export_dialog, window, workspace)
    items = [
        Item("Generate a map…", generate.action, generate.description, shortcuts.NEW),
        Item("Blank map…", blank.action, blank.description),
        Item("Open…", open_file.action, open_file.description, shortcuts.OPEN),
        Item("Use a picture…", use_picture.action, use_picture.description),
        Item("Save as…", save_as, "Save under another name.", shortcuts.SAVE_AS),
        Item("Export or print…", export, "As a picture or a PDF.", shortcuts.EXPORT),
        Item(
            "Resize the map…",
            partial(_open_resize_dialog, window, workspace),
            "Add hexes at its edges, or cut some off.",
        ),
        Item("Hex numbers", workspace.toggle_hex_numbers, key=shortcuts.NUMBERS, ticked=workspace.shows_hex_numbers),
    ]
    if picture := session.draft.document.picture:
        items.append(Item("Line the picture up again…", partial(_realign_picture, window, session, *picture)))
    return items


def _open_resize_dialog(window: Window, workspace: Workspace) -> None:
    window.push(ResizeDialog(workspace.state, workspace.layer.art))


def _open_export_dialog(window: Window, workspace: Workspace) -> None:
    """Offers the map as the GM and each side would first see it. If the scenario has faults, offers only the ground."""
    session = workspace.state.session
    draft = session.draft
    art = workspace.layer.art
    sources = {"GM": ExportSource(session.name, draft.board, art)}
    with suppress(BadInputError):
        view_of = starting_views(draft.scenario())
        sources = {"GM": ExportSource.of(view_of(None), art)}
        sources |= {title: ExportSource.of(view_of(side), art) for side, title in draft.side_titles().items()}
    window.push(ExportDialog(sources))


def _realign_picture(window: Window, session: EditSession, picture: Path, picture_box: PictureBox) -> None:
    """Opens the screen on which the map's picture is moved and scaled under its grid."""

    def apply(alignment: GridAlignment) -> None:
        document = session.draft.edited_document().with_picture_at(alignment.picture_box)
        session.change(session.draft.with_document(document), "Line the picture up")

    window.push(GridAlignmentScreen(picture, apply, existing=(session.draft.board.grid, picture_box)))
