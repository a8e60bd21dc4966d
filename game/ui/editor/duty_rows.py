"""The rows of a unit's card that set its duty, and the marks that duties and notes leave on the editor's map."""

from game.base.hexes import disc
from game.draw.draw_list import NOTICED
from game.draw.palette import POWER, WHITE
from game.draw.preparation_marks import draw_note_pin, draw_patrol_route
from game.draw.regions import draw_region
from game.editor.note_edits import pinned_notes
from game.editor.patrol_routes import duty_of, route_of, with_duty
from game.editor.piece_properties import number_property, with_properties
from game.model.battle_map import MapObject
from game.text.triggers import DUTY_NAMES
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Ui

DUTIES: dict[str, str] = {"": "Fights at once", **{str(duty): name for duty, name in DUTY_NAMES.items()}}
DUTY_TIP = (
    "What the computer has it do until it is woken. A guard or a patrol wakes when it sees an enemy; one that waits"
    " does not. An attack or a trigger wakes any."
)
_FARTHEST_NOTICE = 999
_FARTHEST_DRAWN = 40


def duty_rows(ui: Ui, box: Box, state: EditorState, unit: MapObject, label_width: float) -> None:
    """Draws the selected unit's duty and, if it has one, how far it notices. Choosing a patrol starts its route."""
    duty = duty_of(unit)
    row = forms.labelled_row(ui, box, "Duty", label_width)
    is_routing = state.routing_index == state.selected_index
    tip = "Click its points on the map. A right click takes the last one back."
    if duty == "patrol" and ui.button(row.cut_right(70, 4), "Route", selected=is_routing, tip=tip):
        state.routing_index = None if is_routing else state.selected_index
    chosen = forms.dropdown(ui, row, "Duty", DUTIES, duty, DUTY_TIP)
    if chosen != duty:
        state.replace_selected(with_duty(unit, chosen))
        state.routing_index = state.selected_index if chosen == "patrol" else None
    if duty:
        metres = number_property(unit, "notice", default=0)
        label = "Notices within, m" if metres else "Notices at any range"
        tip = "Until it is woken, it sees no farther than this, as at night. 0 is no limit."
        row = forms.labelled_row(ui, box, label, box.w - forms.STEPPER_WIDTH)
        new_metres = ui.stepper(row, "Notices within", metres, 0, _FARTHEST_NOTICE, tip=tip)
        if new_metres != metres:
            state.replace_selected(with_properties(unit, notice=new_metres or None), undo_group="notice")


def draw_routes(ui: Ui, state: EditorState) -> None:
    """Draws every patrol's route, and how far the selected unit notices."""
    board = state.draft.board
    for index, piece in enumerate(state.draft.pieces):
        if "patrol" in piece.properties:
            colour = WHITE if index == state.selected_index else POWER
            draw_patrol_route(ui.surface, state.camera, piece.hexes[0], route_of(piece, board.grid), colour)
    unit = state.selected_piece
    metres = number_property(unit, "notice", default=0) if unit else 0
    if unit and metres and board.hexes_in(metres) <= _FARTHEST_DRAWN:
        near = [at for at in disc(unit.hexes[0], board.hexes_in(metres)) if at in board]
        draw_region(ui.surface, state.camera, near, NOTICED)


def draw_note_pins(ui: Ui, state: EditorState) -> None:
    """Marks each hex and each unit that has a note."""
    for at in pinned_notes(state.draft):
        if at is not None:
            draw_note_pin(ui.surface, state.camera, at)
    for piece in state.draft.pieces:
        if "note" in piece.properties and piece.kind == "unit":
            draw_note_pin(ui.surface, state.camera, piece.hexes[0], beside_unit=True)
