"""The controls for one clause of a trigger. Which there are follows from the marks on its class's fields."""

from typing import Any, get_args

from game.base.tagged import kinds_of
from game.editor import network_edits
from game.editor.naming import id_as_words
from game.editor.scenario_draft import ScenarioDraft
from game.editor.trigger_edits import Table, kind_of, new_clause, parameters_in
from game.files.documents import as_id
from game.model.triggers import LARGEST_NUMBER, Parameter, Sort, Then, When
from game.ui.editor import forms
from game.ui.widgets import Box, Ui

LABEL_WIDTH = 88
TEXT_HEIGHT = 76
PICKED_ON_THE_MAP = (Sort.UNITS, Sort.THINGS, Sort.ZONE, Sort.DOOR, Sort.HEX)
_PICKING_TIPS = {Sort.ZONE: "Drag a box on the map.", Sort.DOOR: "Click a door.", Sort.HEX: "Click a hex."}


def kind_dropdown(ui: Ui, box: Box, draft: ScenarioDraft, family: type[When] | type[Then], clause: Table) -> Table:
    """Draws the choice of a clause's kind. Returns the clause, or a new one if another kind was chosen."""
    kinds: dict[str, type[When] | type[Then]] = {**kinds_of(When)} if family is When else {**kinds_of(Then)}
    kind = kind_of(clause)
    tag = kind.TAG if kind else str(clause.get(family.KEY, ""))
    labels = {key: each.LABEL for key, each in kinds.items()}
    tip = "What sets it off." if family is When else "What it does."
    chosen = forms.dropdown(ui, box, family.__name__, labels, tag, tip)
    return clause if chosen == tag else new_clause(draft, kinds[chosen], clause)


def field_rows(ui: Ui, box: Box, draft: ScenarioDraft, clause: Table, picking: str) -> str:
    """Draws a row for each of a clause's fields, and changes `clause` as the user does.

    `picking` is the key of the field that clicks on the map fill in. Returns the key of one whose button was used.
    """
    clicked = ""
    for parameter in parameters_in(clause):
        asks = parameter.asks
        height = TEXT_HEIGHT if asks.sort is Sort.TEXT else forms.ROW_HEIGHT
        row = forms.labelled_row(ui, box, "" if asks.sort is Sort.FLAG else asks.label, LABEL_WIDTH, height)
        if asks.sort in PICKED_ON_THE_MAP:
            tip = _PICKING_TIPS.get(asks.sort, "Click them on the map.")
            is_picking = picking == parameter.key
            if ui.button(row.cut_right(30, 4), f"Pick {asks.label}", icon="target", selected=is_picking, tip=tip):
                clicked = parameter.key
        old = _shown_value(parameter, clause.get(parameter.key, parameter.default))
        new = _control(ui, row, draft, parameter, old)
        if new != old:
            clause[parameter.key] = new
            if new in ("", parameter.default):
                del clause[parameter.key]
    return clicked


def _shown_value(parameter: Parameter, written: Any) -> Any:
    """A value from the file as its control needs it, whatever was written there."""
    if parameter.asks.sort is Sort.NUMBER:
        return written if isinstance(written, int) else parameter.asks.least
    if parameter.asks.sort is Sort.FLAG:
        return bool(written)
    if isinstance(written, list):
        return ",".join(map(str, written))
    return "" if written is None else str(written)


def _control(ui: Ui, row: Box, draft: ScenarioDraft, parameter: Parameter, value: Any) -> Any:
    asks = parameter.asks
    match asks.sort:
        case Sort.NUMBER:
            return ui.stepper(row, asks.label, value, asks.least, LARGEST_NUMBER)
        case Sort.FLAG:
            return ui.toggle(row, asks.label, value)
        case Sort.TEXT:
            return ui.field(row, asks.label, value, hint="What the players read", multiline=True)
        case Sort.DOOR | Sort.HEX:
            return forms.text_field(ui, row, asks.label, value, hint="Click it on the map")
    options = _options(draft, parameter)
    spelt_as_listed = next((key for key in options if as_id(key) == as_id(value)), value)
    chosen = forms.dropdown(ui, row, asks.label, options, spelt_as_listed, "")
    return value if chosen == spelt_as_listed else chosen


def _options(draft: ScenarioDraft, parameter: Parameter) -> dict[str, str]:
    """The label of each value that a field may take."""
    options = {"": parameter.asks.blank.capitalize()} if parameter.asks.blank else {}
    match parameter.asks.sort:
        case Sort.ZONE:
            return options | draft.zone_titles()
        case Sort.SIDE:
            return options | draft.side_titles()
        case Sort.HANDOUT:
            return {each["title"]: each["title"] for each in draft.data.get("handouts", ())} or {"": "Add one in Notes"}
        case Sort.NETWORK:
            return options | network_edits.network_names(draft)
        case Sort.NODE:
            return network_edits.node_names(draft) or {"": "Add a network first"}
        case Sort.ASSET:
            return network_edits.asset_names(draft) or {"": "Add a network first"}
        case Sort.CHOICE:
            return {value: id_as_words(value) for value in get_args(parameter.shape)}
    kinds = ("unit", "item") if parameter.asks.sort is Sort.THINGS else ("unit",)
    pieces = [piece for piece in draft.pieces if piece.kind in kinds]
    options |= draft.side_titles()
    options |= {as_id(tag): f"Tagged {tag}" for piece in pieces if (tag := piece.properties.get("tag"))}
    options |= {piece.name: piece.name for piece in pieces if piece.name and piece.kind in piece.properties}
    return options | {draft.type_of(piece): f"Every {draft.type_name_of(piece)}" for piece in pieces}
