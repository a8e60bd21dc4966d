"""The Scenario dialog's page for the turn limit and the objectives."""

from typing import Any, NamedTuple

from game.draw.palette import MUTED
from game.editor.network_edits import asset_names
from game.editor.scenario_draft import ScenarioDraft
from game.files.documents import as_id
from game.files.scenarios import ScenarioFile
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Ui

HIGHEST_COUNT = 999

ObjectiveTable = dict[str, Any]
"""One objective, as the scenario's TOML holds it."""


class _Kind(NamedTuple):
    """How the page presents one kind of objective."""

    label: str
    tip: str
    has_zone: bool = False
    default_who: str = "Its own units"
    """Says who counts when the objective names nobody."""
    default_count: int | None = None


_KINDS = {
    "destroy": _Kind("Destroy", "Destroy the enemy, or only some of them.", default_who="Every enemy"),
    "hold": _Kind(
        "Hold a zone",
        "Score a point for each cycle that ends with only this side in the zone.",
        has_zone=True,
        default_count=6,
    ),
    "escort": _Kind(
        "Escort to a zone",
        "Bring others to the zone, where they leave the map.",
        has_zone=True,
        default_who="The civilians",
    ),
    "escape": _Kind("Escape by a zone", "Leave the map by the zone.", has_zone=True),
    "retrieve": _Kind(
        "Retrieve to a zone", "Carry items, or the fallen, into the zone.", has_zone=True, default_who="Choose what"
    ),
    "survive": _Kind("Survive", "Still be standing when the last turn ends."),
    "casualties": _Kind("Limit casualties", "Lose as soon as so many have fallen.", default_count=1),
    "hack": _Kind("Hack", "Bring out data, take over a device or crash a program.", default_who="Choose what"),
}


def objectives_page(ui: Ui, box: Box, state: EditorState) -> None:
    """Draws the turn limit, a card for each objective and a button that adds one, and makes the user's edits."""
    _turn_limit_row(ui, box.cut_top(36, 6), state)
    draft = state.draft
    objectives: list[ObjectiveTable] = draft.data.get("objectives", [])
    edited = []
    for objective in objectives:
        if kept := _objective_card(ui, box, draft, objective):
            edited.append(kept)
    row = box.cut_top(32)
    if ui.button(row.cut_left(170, 16), "Add an objective", icon="plus", tip="Give a side something to do."):
        first_side = next(iter(draft.sides))
        edited.append({"side": first_side, "kind": "destroy"})
    ui.text(row, "A side wins by meeting all its objectives, or by being the last one fighting.", colour=MUTED)
    if len(edited) != len(objectives):
        state.session.end_undo_group()
    state.change_setting("objectives", old=objectives, new=edited)


def _turn_limit_row(ui: Ui, row: Box, state: EditorState) -> None:
    """Draws the turn limit, and the choice of who wins when it is reached."""
    draft = state.draft
    limit = draft.data.get("turn_limit", ScenarioFile.turn_limit)
    new_limit = forms.number_row(ui, row.cut_left(210, 40), "Turn limit", limit, 1, forms.LAST_TURN)
    state.change_setting("turn_limit", old=limit, new=new_limit)

    winner = draft.data.get("on_time", "")
    options = {"": "A draw"} | {side: f"A win for {title}" for side, title in draft.side_titles().items()}
    tip = "What happens if nobody has won by the turn limit."
    new_winner = forms.dropdown_row(ui, row.cut_left(400), "Running out of time is", options, winner, tip, 160)
    state.change_setting("on_time", old=winner, new=new_winner)


def _objective_card(ui: Ui, box: Box, draft: ScenarioDraft, old: ObjectiveTable) -> ObjectiveTable | None:
    """Draws one objective. Returns it as the user has changed it, or None if they have removed it."""
    top, bottom = forms.two_row_card(ui, box)
    if ui.button(top.cut_right(32, 8), "Remove objective", icon="trash", tip="Remove this objective."):
        return None
    kind = old["kind"]
    new = dict(old)
    count_box = top.cut_right(170)
    side_box, kind_box, who_box, zone_box = top.columns(4, 8)
    new["side"] = forms.dropdown(ui, side_box, "Whose", draft.side_titles(), old["side"], "Whose objective it is.")
    kind_labels = {key: each.label for key, each in _KINDS.items()}
    new["kind"] = forms.dropdown(ui, kind_box, "Kind", kind_labels, kind, _KINDS[kind].tip)
    if kind == "hold":
        zone_box = who_box
    else:
        tip = "Which units or items count: a side, a type, or those given a tag."
        new["who"] = forms.dropdown(ui, who_box, "Who", _who_options(draft, kind), old.get("who", ""), tip)
    if _KINDS[kind].has_zone:
        zones = draft.zone_titles() or {"": "Paint a zone first"}
        new["zone"] = forms.dropdown(ui, zone_box, "Zone", zones, old.get("zone", ""), "Where.")
    if kind not in ("survive", "hack"):
        ui.text(count_box.cut_left(62, 8), _count_label(old), colour=MUTED, align="right")
        tip = "How many; 0 is all of them."
        new["count"] = ui.stepper(count_box, "Count", old.get("count", 0), 0, HIGHEST_COUNT, tip=tip)
    optional_box = bottom.cut_right(132, 12)
    new["optional"] = ui.toggle(optional_box, "Optional", old.get("optional", False), tip="Not needed to win.")
    new["text"] = ui.field(bottom, "Wording", old.get("text", ""), hint="Your own wording, if you like", limit=200)

    if new["kind"] != kind:
        new_kind = _KINDS[new["kind"]]
        zone = old.get("zone") or _default_zone(draft)
        new |= {"who": "", "zone": zone if new_kind.has_zone else "", "count": new_kind.default_count}
    return _without_new_blanks(new, old)


def _count_label(objective: ObjectiveTable) -> str:
    if objective["kind"] == "hold":
        return "Points"
    return "Count" if objective.get("count") else "0 is all"


def _default_zone(draft: ScenarioDraft) -> str:
    """The id of the zone that a new objective starts with: "centre" if there is one, or else the first."""
    zones = draft.zone_titles()
    return "centre" if "centre" in zones else next(iter(zones), "")


def _without_new_blanks(new: ObjectiveTable, old: ObjectiveTable) -> ObjectiveTable:
    """`new` without its empty, zero and false values, except those that `old` already had."""
    return {key: value for key, value in new.items() if value or (key, value) in old.items()}


def _who_options(draft: ScenarioDraft, kind: str) -> dict[str, str]:
    """Who or what an objective of this kind can name: a side, a type that is on the map, or a tag."""
    options = {"": _KINDS[kind].default_who}
    if kind == "hack":
        return options | asset_names(draft)
    if kind != "retrieve":
        options |= draft.side_titles()
    for piece in draft.pieces:
        if piece.kind == "unit" or (piece.kind == "item" and kind == "retrieve"):
            options.setdefault(draft.type_of(piece), draft.type_name_of(piece))
            if tag := piece.properties.get("tag"):
                options.setdefault(as_id(tag), f"Tagged {tag}")
    return options
