"""The Scenario dialog's page for adding, editing and removing sides."""

from game.draw.palette import SIDES
from game.draw.tokens import side_mark
from game.editor.naming import id_as_words, unused_numbered_id
from game.editor.scenario_draft import ScenarioDraft
from game.files.documents import as_id
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.menu.arrangement import PLAYERS
from game.ui.widgets import Box, Ui

FEWEST_SIDES = 2
MOST_SIDES = len(SIDES)
"""One for each of the sides' colours."""


def sides_page(ui: Ui, box: Box, state: EditorState) -> None:
    """Draws a card for each side and a button that adds one, and makes the user's edits."""
    for side_number, side_id in enumerate(state.draft.sides):
        _side_card(ui, box, state, side_number, side_id)
    sides = state.draft.sides
    refusal = f"The most is {MOST_SIDES}." if len(sides) >= MOST_SIDES else ""
    if ui.button(box.cut_top(32).cut_left(140), "Add a side", icon="plus", tip="Add a side.", disabled=refusal):
        side_id = unused_numbered_id("side", taken=sides, first_number=len(sides) + 1)
        state.session.change(state.draft.with_setting("sides", side_id, to={"player": "normal"}), "Add a side")


def _side_card(ui: Ui, box: Box, state: EditorState, side_number: int, side_id: str) -> None:
    draft = state.draft
    side = draft.sides.get(side_id, {})

    def dropdown(place: Box, key: str, options: dict[str, str], tip: str, default: str = "") -> None:
        old = as_id(side.get(key, default))
        new = forms.dropdown(ui, place, key.capitalize(), options, old, tip)
        state.change_setting("sides", side_id, key, old=old, new=new)

    def text_field(place: Box, key: str, hint: str) -> None:
        old = side.get(key, "")
        new = ui.field(place, f"Side {key}", old, hint=hint)
        state.change_setting("sides", side_id, key, old=old, new=new)

    top, bottom = forms.two_row_card(ui, box)
    ui.picture(top.cut_left(22, 8), side_mark(side_number, round(20 * ui.scale)))
    refusal = "A battle needs two sides." if len(draft.sides) <= FEWEST_SIDES else ""
    tip = "Remove it and its units."
    removed = ui.button(top.cut_right(32, 8), "Remove side", icon="trash", tip=tip, disabled=refusal)

    title_box, player_box, deploy_box, exit_box = top.columns(4, 8)
    deploy_options = _zone_options(draft, no_zone="Starts where placed", verb="Deploys in")
    exit_options = _zone_options(draft, no_zone="Has no exit", verb="Leaves by")
    dropdown(player_box, "player", PLAYERS, "Who plays it, unless set otherwise.", default="normal")
    dropdown(deploy_box, "deploy", deploy_options, "Where it may rearrange its units before turn 1.")
    dropdown(exit_box, "exit", exit_options, "Where its units may leave the map.")

    bottom.cut_left(30)
    text_field(title_box, "title", id_as_words(side_id))
    text_field(bottom.cut_left(title_box.w, 8), "team", "Team, if it has allies")
    text_field(bottom, "briefing", "What only this side is told")
    if removed:
        state.session.change(state.draft.without_side(side_id), "Remove a side")
        state.selected_index = None


def _zone_options(draft: ScenarioDraft, no_zone: str, verb: str) -> dict[str, str]:
    """A dropdown's options: `no_zone`, and then a phrase such as "Deploys in west gate" for each zone."""
    return {"": no_zone} | {zone: f"{verb} {title.lower()}" for zone, title in draft.zone_titles().items()}
