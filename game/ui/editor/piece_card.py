"""The card, under a tool's panel, in which the selected piece is edited."""

from dataclasses import replace
from functools import partial

from game.draw.palette import CARD, FAINT, PANEL, mix
from game.editor.patrol_routes import duty_of
from game.editor.piece_properties import (
    arrival_turn,
    carried_items,
    flag_property,
    is_secret,
    label_text,
    number_property,
    secrecy_key,
    with_properties,
)
from game.editor.placement import nearby_duplicate
from game.editor.scenario_draft import ScenarioDraft
from game.editor.trigger_edits import with_reference_renamed
from game.files.documents import as_id
from game.model.battle_map import MapObject
from game.model.triggers import Sort
from game.ui.editor import forms, shortcuts
from game.ui.editor.duty_rows import duty_rows
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Item, Ui

LABEL_WIDTH = 60
_CARD_HEIGHTS = {"unit": 472, "item": 228, "zone": 156, "label": 156}


def piece_card(ui: Ui, panel: Box, state: EditorState) -> None:
    """If a piece is selected, draws its card, cut off the bottom of `panel`, and makes the user's edits."""
    piece = state.selected_piece
    if piece is None:
        return
    notice_row = forms.ROW_HEIGHT + 6 if duty_of(piece) else 0
    box = panel.cut_bottom(_CARD_HEIGHTS[piece.kind] + notice_row)
    ui.fill(box, mix(PANEL, CARD, 0.5))
    ui.rule(box, colour=FAINT)
    box = box.inset(12, 10)
    header = box.cut_top(26, 6)
    footer = box.cut_bottom(30)
    tip = "Put this card away."
    if ui.button(header.cut_right(26), "Deselect", icon="close", key="escape", style="quiet", tip=tip):
        state.selected_index = None
    ui.heading(header, f"{piece.kind} at {state.draft.board.grid.name_of(piece.hexes[0])}")

    fields_by_kind = {"unit": _unit_fields, "item": _item_fields, "zone": _zone_fields, "label": _label_fields}
    draw_fields = fields_by_kind[piece.kind]
    draw_fields(ui, box, state, piece)

    duplicate_button, delete_button = footer.columns(2, 6)
    if ui.button(duplicate_button, "Duplicate", key=shortcuts.DUPLICATE, tip="Put another like it close by."):
        duplicate_selected(ui, state)
    if ui.button(delete_button, "Delete", key=shortcuts.DELETE, style="danger", tip="Take it off the map."):
        state.delete_selected()


def side_options(draft: ScenarioDraft, type_id: str) -> dict[str, str]:
    """The title of each side that a type of unit may be on, by id. A civilian or a vehicle may be on none."""
    unit_type = draft.game_data.units.get(type_id)
    if unit_type and unit_type.civilian:
        return {"": "No side"} | draft.side_titles()
    if unit_type and unit_type.is_vehicle:
        return draft.side_titles() | {"none": "No side"}
    return draft.side_titles()


def duplicate_selected(ui: Ui, state: EditorState) -> None:
    """Adds a copy of the selected piece at the nearest place that has room, or says that there is none."""
    if state.selected_piece is None:
        return
    if copy := nearby_duplicate(state.draft, state.selected_piece):
        state.add_piece(copy)
    else:
        ui.window.toast("There is no room for another near by.")


def _unit_fields(ui: Ui, box: Box, state: EditorState, unit: MapObject) -> None:
    draft = state.draft
    type_id = draft.type_of(unit)
    side = draft.side_of(unit)
    type_names = {key: unit_type.name for key, unit_type in draft.game_data.units.items()}
    new_type_id = forms.dropdown_row(ui, box, "Type", type_names, type_id, "What it is.", LABEL_WIDTH)
    _change_property(state, "unit", type_id, new_type_id)
    new_side = forms.dropdown_row(ui, box, "Side", side_options(draft, type_id), side, "Whose it is.", LABEL_WIDTH)
    _change_property(state, "side", side, new_side)
    _name_and_tag_rows(ui, box, state, unit)

    turn = arrival_turn(unit)
    new_turn = forms.number_row(ui, box, "Arrives, turn", turn, 1, forms.LAST_TURN)
    _change_property(state, "turn", turn, new_turn, default=1)
    if unit_type := draft.game_data.units.get(type_id):
        _starting_amount_row(ui, box, state, unit, "ip", unit_type.ip)
        _starting_amount_row(ui, box, state, unit, "pu", unit_type.pu)
    _carried_items_row(ui, box, state, unit)
    duty_rows(ui, box, state, unit, LABEL_WIDTH)

    tip = "Other teams do not see it until it attacks, or the GM reveals it."
    _secrecy_toggle(ui, box, state, unit, "Hidden at first", tip)
    known = flag_property(unit, "known")
    known_box, reserve_box = box.cut_top(28).columns(2)
    new_known = ui.toggle(known_box, "Known to all", known, tip="Every side starts knowing where it is.")
    _change_property(state, "known", known, new_known)
    reserve = flag_property(unit, "reserve")
    new_reserve = ui.toggle(reserve_box, "Reserve", reserve, tip="It is off the map until a trigger brings it on.")
    _change_property(state, "reserve", reserve, new_reserve)


def _item_fields(ui: Ui, box: Box, state: EditorState, item: MapObject) -> None:
    type_id = state.draft.type_of(item)
    type_names = {key: item_type.name for key, item_type in state.draft.game_data.items.items()}
    new_type_id = forms.dropdown_row(ui, box, "Type", type_names, type_id, "What it is.", LABEL_WIDTH)
    _change_property(state, "item", type_id, new_type_id)
    _name_and_tag_rows(ui, box, state, item)
    _secrecy_toggle(ui, box, state, item, "Hidden at first", "Players do not see it at first.")


def _zone_fields(ui: Ui, box: Box, state: EditorState, zone: MapObject) -> None:
    index = state.selected_index
    name = forms.text_field(ui, forms.labelled_row(ui, box, "Name", LABEL_WIDTH), "Name", zone.name, limit=40)
    if name != zone.name and index is not None:
        renamed = state.draft.with_zone_renamed(index, name)
        if as_id(zone.name) not in renamed.zone_titles():
            renamed = with_reference_renamed(renamed, Sort.ZONE, zone.name, as_id(name))
        state.session.change(renamed, "Rename zone", _undo_group(state, "name"))
    _secrecy_toggle(ui, box, state, zone, "Private", "Only the GM sees it.")


def _label_fields(ui: Ui, box: Box, state: EditorState, label: MapObject) -> None:
    if state.focus_label_text:
        state.focus_label_text = False
        ui.focus = "Words#1"
    old_text = label_text(label)
    text = forms.text_field(ui, box.cut_top(30, 6), "Words", old_text, hint="What it says", limit=300)
    if text != old_text:
        edited = with_properties(label, text=text) if "text" in label.properties else replace(label, name=text)
        state.replace_selected(edited, undo_group=_undo_group(state, "words"))
    _secrecy_toggle(ui, box, state, label, "Private", "Only the GM sees it.")


def _name_and_tag_rows(ui: Ui, box: Box, state: EditorState, piece: MapObject) -> None:
    row = forms.labelled_row(ui, box, "Name", LABEL_WIDTH)
    name = forms.text_field(ui, row, "Name", piece.name, hint="None", limit=60)
    if name != piece.name:
        # A piece's name may be all that gives its type, so the type is written down before the name changes.
        type_id = piece.properties.get(piece.kind) or state.draft.type_of(piece)
        renamed = replace(with_properties(piece, **{piece.kind: type_id}), name=name)
        state.replace_selected(renamed, "Rename", _undo_group(state, "name"))

    tag = piece.properties.get("tag", "")
    row = forms.labelled_row(ui, box, "Tag", LABEL_WIDTH)
    tip = "A word by which an objective or a trigger can name this, and others that have it."
    new_tag = forms.text_field(ui, row, "Tag", tag, hint="None", tip=tip, limit=40)
    _change_property(state, "tag", tag, new_tag)


def _starting_amount_row(ui: Ui, box: Box, state: EditorState, unit: MapObject, key: str, full: int) -> None:
    """Draws the row for a unit's starting "ip" or "pu", unless its type has none."""
    if full:
        amount = number_property(unit, key, default=full)
        tip = f"What it starts with, of {full}."
        new_amount = forms.number_row(ui, box, key.upper(), amount, 0, full, step=5, tip=tip)
        _change_property(state, key, amount, new_amount, default=full)


def _carried_items_row(ui: Ui, box: Box, state: EditorState, unit: MapObject) -> None:
    """Draws a button that sums up a unit's items, and opens a menu in which each can be ticked."""
    carried = carried_items(unit)
    names = {key: item_type.name for key, item_type in state.draft.game_data.items.items()}
    for key in carried:
        names.setdefault(key, key)
    if not carried:
        summary = "Nothing"
    elif len(carried) == 1:
        summary = names[carried[0]]
    else:
        summary = f"{len(carried)} items"

    row = forms.labelled_row(ui, box, "Carries", LABEL_WIDTH)
    if ui.button(row, summary, tip="Choose its items."):
        menu = []
        for key, name in names.items():
            others = [each for each in carried if each != key]
            toggled = others if key in carried else [*others, key]
            toggle = partial(_change_property, state, "items", carried, toggled, default=[])
            menu.append(Item(name, toggle, ticked=key in carried))
        ui.menu(row, menu)


def _secrecy_toggle(ui: Ui, box: Box, state: EditorState, piece: MapObject, label: str, tip: str) -> None:
    """Draws the switch that hides a piece from the players. It overrides the piece's being hidden in Tiled."""
    was_secret = is_secret(piece)
    secret = ui.toggle(box.cut_top(28, 2), label, was_secret, tip=tip)
    if secret != was_secret:
        edited = with_properties(piece, **{secrecy_key(piece): secret})
        state.replace_selected(replace(edited, visible=True))


def _change_property(state: EditorState, key: str, old: object, new: object, default: object = None) -> None:
    """Sets a property of the selected piece, if a control has changed it. A property at its `default` is removed."""
    if state.selected_piece and new != old:
        edited = with_properties(state.selected_piece, **{key: None if new == default else new})
        state.replace_selected(edited, undo_group=_undo_group(state, key))


def _undo_group(state: EditorState, field: str) -> str:
    """The undo group that joins consecutive edits to one field of the selected piece."""
    return f"{field} of {state.selected_index}"
