"""Gives the editor's units the pictures that are dropped on them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.editor.placement import piece_at
from game.editor.unit_types import with_own_picture, with_type_picture
from game.files.bestiary import follow_change
from game.files.commando_references import names_a_commando
from game.files.token_pictures import token_from
from game.ui.editor.editor_state import EditorState
from game.ui.token_choice import ask_one_or_all, ask_token_or_map, hex_dropped_on
from game.ui.window import Window

_EDIT_NAME = "Give a picture"


def take_dropped_picture(window: Window, state: EditorState, path: Path, open_as_map: Callable[[], object]) -> None:
    """Makes a picture the token of the unit that it was dropped on. Anywhere else, it may be meant as a map."""
    at = hex_dropped_on(window, state.camera)
    index = None if at is None else piece_at(state.draft, at, ("unit",))
    selected = state.selected_piece
    if index is not None:
        _give_picture(window, state, index, path)
    elif selected and selected.kind == "unit" and state.selected_index is not None:
        as_token = partial(_give_picture, window, state, state.selected_index, path)
        ask_token_or_map(window, state.draft.title_of(selected), as_token, open_as_map)
    else:
        open_as_map()


def _give_picture(window: Window, state: EditorState, index: int, path: Path) -> None:
    token = token_from(path)
    draft = state.draft
    type_id = draft.type_of(draft.pieces[index])
    if type_id not in draft.game_data.units:
        window.toast("Choose a type for this unit first.")
        return

    def for_one() -> None:
        state.session.change(with_own_picture(draft, index, token), _EDIT_NAME)

    def for_all() -> None:
        state.session.change(with_type_picture(draft, type_id, token), _EDIT_NAME)
        follow_change(type_id, draft.game_data, state.draft.game_data)
        if names_a_commando(type_id):
            window.toast("The picture is saved with the commando, in the Barracks.")

    alike = [unit for unit in draft.pieces_of_kind("unit") if draft.type_of(unit) == type_id]
    if len(alike) > 1 and not names_a_commando(type_id):
        ask_one_or_all(window, draft.game_data.units[type_id].name, for_one, for_all)
    else:
        for_all()
