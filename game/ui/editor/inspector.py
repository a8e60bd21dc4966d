"""The card that changes the selected piece."""

from dataclasses import replace
from functools import partial

from game.base.hexes import disc
from game.draw.palette import CARD, FAINT, PANEL, mix
from game.editor.piece_properties import carried_items, flag_property, number_property, with_properties
from game.editor.scenario_draft import ScenarioDraft
from game.model.battle_map import MapObject
from game.ui.editor import forms, pieces, shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Item, Ui

LABELS = 60
_HEIGHTS = {"unit": 436, "item": 228, "zone": 156, "label": 156}


def inspect(ui: Ui, panel: Box, desk: EditorState) -> None:
    """Cuts the card off the bottom of `panel`, if a piece is selected."""
    piece = desk.piece
    if piece is None:
        return
    box = panel.cut_bottom(_HEIGHTS[piece.kind])
    ui.fill(box, mix(PANEL, CARD, 0.5))
    ui.rule(box, colour=FAINT)
    box = box.inset(12, 10)
    head = box.cut_top(26, 6)
    foot = box.cut_bottom(30)
    if ui.button(head.cut_right(26), "Deselect", icon="close", key="escape", style="quiet", tip="Put this card away."):
        desk.selected = None
    ui.heading(head, f"{piece.kind} at {desk.draft.board.grid.name_of(piece.hexes[0])}")
    {"unit": _unit, "item": _item, "zone": _zone, "label": _label}[piece.kind](ui, box, desk, piece)
    copy, delete = foot.columns(2, 6)
    if ui.button(copy, "Duplicate", key=shortcuts.DUPLICATE, tip="Put another like it close by."):
        duplicate(ui, desk)
    if ui.button(delete, "Delete", key=shortcuts.DELETE, style="danger", tip="Take it off the map."):
        desk.remove()


def side_options(draft: ScenarioDraft, unit: str) -> dict[str, str]:
    """The sides that a type of unit may be on."""
    kind = draft.game_data.units.get(unit)
    return ({"": "No side"} if kind and kind.civilian else {}) | {side: draft.side_title(side) for side in draft.sides}


def duplicate(ui: Ui, desk: EditorState) -> None:
    """Adds a copy of the selected piece at the nearest place that has room."""
    if piece := desk.piece:
        name = "" if piece.kind == "unit" and "unit" in piece.properties else piece.name
        for at in disc(piece.hexes[0], 8)[1:]:
            copy = replace(piece, name=name, hexes=tuple(each.plus(at.minus(piece.hexes[0])) for each in piece.hexes))
            if not pieces.standing_refusal(desk.draft, copy):
                return desk.add(copy)
        ui.window.toast("There is no room for another near by.")
    return None


def _set(desk: EditorState, key: str, value: object, was: object, usual: object = None) -> None:
    """Sets a property that a control has changed. One at its `usual` value is left out."""
    if desk.piece and value != was:
        changed = with_properties(desk.piece, **{key: None if value == usual else value})
        desk.alter(changed, run=f"{key} of {desk.selected}")


def _name_and_tag(ui: Ui, box: Box, desk: EditorState, piece: MapObject) -> None:
    name = forms.line(ui, forms.row(ui, box, "Name", LABELS), "Name", piece.name, hint="None", limit=60)
    if name != piece.name:
        typed = with_properties(piece, **{piece.kind: piece.properties.get(piece.kind) or desk.draft.type_of(piece)})
        desk.alter(replace(typed, name=name), "Rename", f"name of {desk.selected}")
    tag = piece.properties.get("tag", "")
    tip = "A word by which an objective can name this, and others that have it."
    _set(
        desk, "tag", forms.line(ui, forms.row(ui, box, "Tag", LABELS), "Tag", tag, hint="None", tip=tip, limit=40), tag
    )


def _secrecy(ui: Ui, box: Box, desk: EditorState, piece: MapObject, label: str, tip: str) -> None:
    secret = pieces.is_secret(piece)
    if ui.toggle(box.cut_top(28, 2), label, secret, tip=tip) != secret:
        desk.alter(replace(with_properties(piece, **{pieces.secrecy_of(piece): not secret}), visible=True))


def _unit(ui: Ui, box: Box, desk: EditorState, piece: MapObject) -> None:
    draft = desk.draft
    unit = desk.draft.type_of(piece)
    side = desk.draft.side_of(piece)
    types = {key: kind.name for key, kind in draft.game_data.units.items()}
    _set(desk, "unit", forms.option(ui, box, "Type", types, unit, "What it is.", LABELS), unit)
    _set(desk, "side", forms.option(ui, box, "Side", side_options(draft, unit), side, "Whose it is.", LABELS), side)
    _name_and_tag(ui, box, desk, piece)
    turn = number_property(piece, "turn", 1)
    _set(desk, "turn", forms.number(ui, box, "Arrives, turn", turn, 1, 999), turn, 1)
    if kind := draft.game_data.units.get(unit):
        for key, full in (("ip", kind.ip), ("pu", kind.pu)):
            if full:
                left = number_property(piece, key, full)
                tip = f"What it starts with, of {full}."
                _set(desk, key, forms.number(ui, box, key.upper(), left, 0, full, 5, tip), left, full)
    _carried(ui, box, desk, piece)
    _secrecy(
        ui, box, desk, piece, "Hidden at first", "Other teams do not see it until it attacks, or the GM reveals it."
    )
    known = flag_property(piece, "known")
    tip = "Every side starts knowing where it is."
    _set(desk, "known", ui.toggle(box.cut_top(28), "Known to all", known, tip=tip), known)


def _carried(ui: Ui, box: Box, desk: EditorState, piece: MapObject) -> None:
    items = carried_items(piece)
    types = desk.draft.game_data.items
    names = [types[key].name if key in types else key for key in items]
    place = forms.row(ui, box, "Carries", LABELS)
    if ui.button(place, f"{len(names)} items" if names[1:] else "".join(names) or "Nothing", tip="Choose its items."):
        lines = []
        for key in dict.fromkeys([*types, *items]):
            after = [each for each in items if each != key] if key in items else [*items, key]
            label = types[key].name if key in types else key
            lines.append(Item(label, partial(_set, desk, "items", after, items, []), ticked=key in items))
        ui.menu(place, lines)


def _item(ui: Ui, box: Box, desk: EditorState, piece: MapObject) -> None:
    item = desk.draft.type_of(piece)
    types = {key: kind.name for key, kind in desk.draft.game_data.items.items()}
    _set(desk, "item", forms.option(ui, box, "Type", types, item, "What it is.", LABELS), item)
    _name_and_tag(ui, box, desk, piece)
    _secrecy(ui, box, desk, piece, "Hidden at first", "Players do not see it at first.")


def _zone(ui: Ui, box: Box, desk: EditorState, piece: MapObject) -> None:
    name = forms.line(ui, forms.row(ui, box, "Name", LABELS), "Name", piece.name, limit=40)
    if name != piece.name and desk.selected is not None:
        desk.bench.change(desk.draft.with_zone_renamed(desk.selected, name), "Rename zone", f"name of {desk.selected}")
    _secrecy(ui, box, desk, piece, "Private", "Only the GM sees it.")


def _label(ui: Ui, box: Box, desk: EditorState, piece: MapObject) -> None:
    if desk.wants_typing:
        desk.wants_typing = False
        ui.focus = "Words#1"
    before = pieces.words_of(piece)
    words = forms.line(ui, box.cut_top(30, 6), "Words", before, hint="What it says", limit=300)
    if words != before:
        worded = with_properties(piece, text=words) if "text" in piece.properties else replace(piece, name=words)
        desk.alter(worded, run=f"words of {desk.selected}")
    _secrecy(ui, box, desk, piece, "Private", "Only the GM sees it.")
