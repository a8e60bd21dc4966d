"""The Edit tool: selects, drags and changes any unit or item."""

from dataclasses import replace
from functools import partial

from components.battlefield import DoorState
from components.capabilities import HasBattery, RunsPrograms
from components.conditions import Condition
from components.identity import Awaited
from game.base.hexes import Hex
from game.draw import overlays
from game.draw.palette import ACCENT, MUTED, WHITE
from game.draw.token_style import picture_of
from game.model.edits import Drag, SetCondition, SetDoor
from game.model.unit import Item, Unit
from game.rules.doors import door_at
from game.text.labels import label_of_id
from game.ui.battle.floor_plan import FloorPlan
from game.ui.gm import shortcuts
from game.ui.gm.checks_dialog import CHECK, ChecksDialog
from game.ui.gm.durations import DurationsDialog, afflictions_to_time
from game.ui.gm.labels import PLAYER_LABELS
from game.ui.gm.piece_panel import draw_piece_panel
from game.ui.gm.tool_context import Piece, ToolContext
from game.ui.gm.tools.tool import draw_hint, second_row
from game.ui.gm.unit_pictures import give_picture
from game.ui.keys import Key
from game.ui.token_choice import picture_button
from game.ui.widgets import Box, Ui
from game.ui.widgets import Item as MenuItem

HINT = "Click a unit or an item to change it, and drag it to move it. Ctrl-click pings a hex for the players."
SET_UP_HINT = "Drag everyone into place, add whoever is missing, and begin. Until then, no side sees another."
_CONDITIONS_FOR_ANY_UNIT = (
    Condition.STUNNED,
    Condition.UNCONSCIOUS,
    Condition.BLIND,
    Condition.FLEEING,
    Condition.HELD,
    Condition.POWERLESS,
)
_DOOR_CHOICES: dict[DoorState | None, tuple[tuple[DoorState, str], ...]] = {
    "open": (("shut", "Shut the door"), ("locked", "Shut and lock the door")),
    "shut": (("open", "Open the door"), ("locked", "Lock the door"), ("broken", "Break the door down")),
    "locked": (("open", "Open the door"), ("shut", "Unlock the door"), ("broken", "Break the door down")),
}
"""What the GM can do to a door in each state: the state that it leaves, and the menu's line."""


class EditTool:
    """Shows the selected piece's controls. Each change goes in the journal as an edit, so it can be undone."""

    label = "Edit"
    icon = "sliders"
    tip = "Drag, hide or remove units and items, and set IP, PU, DVs and statuses."
    key: Key = shortcuts.EDIT

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        _handle_clicks(ui, floor.map, context)
        piece = _piece_to_edit(context)
        with context.drawing_map(ui, floor.map, context.selected_id):
            if isinstance(piece, Item) and piece.place is not None:
                overlays.draw_hex(ui.surface, context.map.camera, piece.at, WHITE, fill=0.3)
        context.draw_hover_info(ui, floor.map, with_unit_card=True)
        context.draw_cards_and_minimap(ui, floor)
        if piece and Awaited in piece:
            draw_hint(ui, floor, f"Click an empty hex to bring {piece.name} on now.", ACCENT)
        elif context.orders.deploying:
            draw_hint(ui, floor, SET_UP_HINT, ACCENT)
        else:
            draw_hint(ui, floor, HINT)
        if piece is None:
            ui.text(floor.bar, "Nothing is selected.", 15, MUTED)
            return
        _draw_hide_and_remove(ui, floor.bar, context, piece)
        if isinstance(piece, Unit):
            _draw_player_choice(ui, floor.bar, context, piece)
            _draw_check_and_picture_buttons(ui, floor.bar, context, piece)
            _draw_put_down_button(ui, floor.bar, context, piece)
            _draw_conditions(ui, second_row(floor), context, piece)
        draw_piece_panel(ui, floor.side, context, piece)


def _piece_to_edit(context: ToolContext) -> Piece | None:
    """The selected piece, if it is on the map, is carried, or has yet to arrive."""
    piece = context.view.thing(context.selected_id)
    if piece and (piece.place is not None or piece.carrier or Awaited in piece):
        return piece
    return None


def _handle_clicks(ui: Ui, box: Box, context: ToolContext) -> None:
    """A click selects each piece in a hex in turn, or brings a reinforcement on. A right-click opens a menu."""
    touch = context.handle_pointer(ui, box)
    at = context.map.hovered
    if at is None:
        return
    pieces = context.pieces_at(at)
    selected = context.view.thing(context.selected_id)
    if touch.clicked and pieces:
        next_index = pieces.index(selected) + 1 if selected in pieces else 0
        context.select(pieces[next_index % len(pieces)])
    elif touch.clicked and selected and Awaited in selected:
        context.edit(ui, Drag(selected.id, at))
    elif touch.clicked:
        context.selected_id = None
    elif touch.right_clicked:
        ui.menu(None, _hex_menu_items(ui, context, at, selected))


def _hex_menu_items(ui: Ui, context: ToolContext, at: Hex, selected: Piece | None) -> list[MenuItem]:
    """The right-click menu of a hex."""
    pieces = context.pieces_at(at)
    items = [MenuItem("Ping this hex", partial(context.ping, ui, at), note="Ctrl-click")]
    for state, label in _DOOR_CHOICES.get(door_at(context.view.board, at), ()):
        items.append(MenuItem(label, partial(context.edit, ui, SetDoor(at, state))))
    if selected and selected not in pieces:
        items.append(MenuItem(f"Put {selected.name} here", partial(context.edit, ui, Drag(selected.id, at))))
    for piece in pieces:
        for item in context.hide_and_remove_items(ui, piece):
            items.append(replace(item, label=f"{item.label} {piece.name}", key=""))
    return items


def _draw_hide_and_remove(ui: Ui, row: Box, context: ToolContext, piece: Piece) -> None:
    for item in context.hide_and_remove_items(ui, piece):
        if ui.button(row.cut_left(130, 6), item.label, key=item.key, cap=True, tip=item.tip):
            item.act()


def _draw_player_choice(ui: Ui, row: Box, context: ToolContext, unit: Unit) -> None:
    """Draws the choice of who gives a unit its orders. A unit that is on no side takes none."""
    if not unit.side:
        return
    row.cut_left(18)
    ui.text(row.cut_left(72), "Played by", colour=MUTED)
    player = context.session.player_of(unit)
    tip = "Who gives this unit its orders."
    chosen = ui.dropdown(row.cut_left(180, 24), "Played by", PLAYER_LABELS, player, tip=tip)
    if chosen != player:
        context.session.set_unit_player(unit, chosen)
        ui.window.redraw()


def _draw_check_and_picture_buttons(ui: Ui, row: Box, context: ToolContext, unit: Unit) -> None:
    if ui.button(row.cut_left(90, 6), "Check…", tip="Call for a stat or skill check from this unit."):
        context.roll_choices.page = CHECK
        ui.window.push(ChecksDialog(context.session, context.roll_choices, unit.id))
    picture_button(ui, row.cut_left(90, 6), bool(picture_of(unit)), partial(give_picture, ui, context, unit))


def _draw_put_down_button(ui: Ui, row: Box, context: ToolContext, unit: Unit) -> None:
    """If a unit carries anything, draws a button that offers to put each thing down in the unit's hex."""
    load = context.view.load_of(unit)
    if not load:
        return
    box = row.cut_left(130)
    was_used = ui.button(box, "Put down…", tip="Put something that it carries on the ground.")
    if was_used and unit.place is not None:
        ui.menu(box, [MenuItem(thing.name, partial(context.edit, ui, Drag(thing.id, unit.at))) for thing in load])


def _draw_conditions(ui: Ui, row: Box, context: ToolContext, unit: Unit) -> None:
    """Draws a button to give or lift each condition that suits the unit, and each other that it already has."""
    conditions: list[str] = list(_CONDITIONS_FOR_ANY_UNIT)
    if RunsPrograms in unit:
        conditions.append(Condition.MADMAC_DOWN)
    if HasBattery in unit:
        conditions.append(Condition.INERT)
    conditions += [condition for condition in sorted(unit.conditions) if condition not in conditions]
    for condition in conditions:
        label = label_of_id(condition)
        has_it = condition in unit.conditions
        tip = "Lift this status." if has_it else "Give it this status, until you lift it."
        box = row.cut_left(ui.button_width(label, size=13) - 6, 5)
        if ui.button(box, label, selected=has_it, size=13, tip=tip):
            context.edit(ui, SetCondition(unit.id, condition, not has_it))
    if afflictions_to_time(unit):
        box = row.cut_left(ui.button_width("How long…", size=13) - 6)
        if ui.button(box, "How long…", size=13, style="quiet", tip="Set the phases that each status has left."):
            ui.window.push(DurationsDialog(context, unit))
