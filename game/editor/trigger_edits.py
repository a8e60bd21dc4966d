"""Reads and changes a draft's `[[triggers]]` tables, which need not be valid yet."""

from copy import deepcopy
from dataclasses import replace
from itertools import count
from typing import Any, get_args

from game.base.hexes import Hex
from game.base.tagged import kinds_of
from game.editor.piece_properties import flag_property, with_properties
from game.editor.scenario_draft import ScenarioDraft
from game.files.documents import as_id
from game.files.trigger_tables import default_trigger_name
from game.model.battle_map import MapObject
from game.model.triggers import Parameter, Sort, Then, When, parameters_of

Table = dict[str, Any]
"""A trigger, or one clause of it, as TOML holds it."""

_READY_FOR: dict[str, Table] = {
    "wake": {"duty": "wait", "hidden": True},
    "reveal": {"hidden": True},
    "bring_on": {"reserve": True},
}
"""The properties that a unit is given when it is picked for a kind of Then."""


def triggers_of(draft: ScenarioDraft) -> list[Table]:
    """A copy of each trigger's table, with a name, a table for `when` and a list of tables for `then`."""
    triggers = deepcopy(list(draft.data.get("triggers", ())))
    for number, trigger in enumerate(triggers, 1):
        effects = trigger["then"] if isinstance(trigger["then"], list) else [trigger["then"]]
        trigger["then"] = [each if isinstance(each, dict) else {} for each in effects]
        trigger["when"] = trigger["when"] if isinstance(trigger["when"], dict) else {}
        trigger.setdefault("name", default_trigger_name(number))
    return triggers


def clauses_of(trigger: Table) -> list[Table]:
    """A trigger's When, and then each of its Thens."""
    return [trigger["when"], *trigger["then"]]


def kind_of(clause: Table) -> type[When] | type[Then] | None:
    """The class of a clause, or None if it names none."""
    if When.KEY in clause:
        return kinds_of(When).get(as_id(str(clause[When.KEY])))
    return kinds_of(Then).get(as_id(str(clause.get(Then.KEY))))


def parameters_in(clause: Table, *sorts: Sort) -> list[Parameter]:
    """Those of a clause's fields that are of these sorts or, with none given, all of them."""
    kind: type | None = kind_of(clause)
    parameters = parameters_of(kind) if kind else ()
    return [each for each in parameters if not sorts or each.asks.sort in sorts]


def with_trigger(draft: ScenarioDraft, index: int, trigger: Table | None) -> ScenarioDraft:
    """A draft with the trigger at `index` replaced, or removed. An index past the last adds one."""
    triggers = list(draft.data.get("triggers", ()))
    triggers[index : index + 1] = [] if trigger is None else [trigger]
    return draft.with_setting("triggers", to=triggers)


def new_clause(draft: ScenarioDraft, kind: type[When] | type[Then], old: Table | None = None) -> Table:
    """A clause with a likely value in each field that needs one. It keeps the zone and the text of the `old` one."""
    clause: Table = {kind.KEY: kind.TAG}
    as_class: type = kind
    for parameter in parameters_of(as_class):
        is_kept = old and parameter.key in old and parameter.asks.sort in (Sort.ZONE, Sort.TEXT)
        if old and is_kept:
            clause[parameter.key] = old[parameter.key]
        elif parameter.default is None and (value := _likely_value(draft, parameter, issubclass(kind, When))):
            clause[parameter.key] = value
    return clause


def _likely_value(draft: ScenarioDraft, parameter: Parameter, is_cause: bool) -> object:
    sort = parameter.asks.sort
    if sort is Sort.SIDE or (sort is Sort.UNITS and is_cause):
        return next(iter(draft.sides), "")
    if sort is Sort.HANDOUT:
        return next((each["title"] for each in draft.data.get("handouts", ())), "")
    if sort is Sort.CHOICE:
        return get_args(parameter.shape)[0]
    return parameter.asks.least + 1 if sort is Sort.NUMBER else ""


def new_trigger(draft: ScenarioDraft, stem: str, when: str) -> Table:
    """A trigger with a name such as "Ambush 2" and a kind of When, which wakes everyone."""
    taken = {trigger["name"] for trigger in triggers_of(draft)}
    name = next(name for number in count(1) if (name := f"{stem} {number}") not in taken)
    return {"name": name, "when": new_clause(draft, kinds_of(When)[when]), "then": [{Then.KEY: "wake"}]}


def with_zone_drawn(draft: ScenarioDraft, index: int, position: int, hexes: tuple[Hex, ...]) -> ScenarioDraft:
    """A draft in which the zone of the clause at `position` is these hexes. A zone that others use is left alone."""
    trigger = triggers_of(draft)[index]
    clause = clauses_of(trigger)[position]
    key = parameters_in(clause, Sort.ZONE)[0].key
    old_id = as_id(str(clause.get(key, "")))
    zones = [
        number for number, piece in enumerate(draft.pieces) if piece.kind == "zone" and as_id(piece.name) == old_id
    ]
    if len(zones) == 1 and old_id.startswith(as_id(trigger["name"])):
        return draft.with_piece_replaced(zones[0], replace(draft.pieces[zones[0]], hexes=hexes))
    clause[key] = _unused_word(as_id(trigger["name"]) or "trigger", set(draft.zone_titles()))
    zone = with_properties(MapObject("zone", clause[key], hexes), private=True)
    return with_trigger(draft.with_piece_added(zone), index, trigger)


def pieces_called(draft: ScenarioDraft, who: str) -> list[MapObject]:
    """The units and items that have a word as their tag, name, type or side."""
    pieces = [piece for piece in draft.pieces if piece.kind in ("unit", "item")]
    return [piece for piece in pieces if who and as_id(who) in _words_for(draft, piece)]


def _words_for(draft: ScenarioDraft, piece: MapObject) -> set[str]:
    return {_tag_of(piece), as_id(piece.name), draft.type_of(piece), draft.side_of(piece)}


def _tag_of(piece: MapObject) -> str:
    return as_id(piece.properties.get("tag", ""))


def with_piece_picked(draft: ScenarioDraft, index: int, position: int, key: str, picked: int) -> ScenarioDraft | None:
    """A draft with a piece put into the group that a clause's field names, or taken out if it is there.

    The group is a tag. None if the piece has another tag already, which something else may rely on.
    """
    trigger = triggers_of(draft)[index]
    clause = clauses_of(trigger)[position]
    piece = draft.pieces[picked]
    tags = [_tag_of(each) for each in draft.pieces if _tag_of(each)]
    group = as_id(str(clause.get(key, "")))
    if group not in tags:
        group = _tag_of(piece) or _unused_word(as_id(trigger["name"]) or "group", {*tags, *draft.sides})
    elif _tag_of(piece) not in ("", group):
        return None
    changes: Table = dict(_READY_FOR.get(clause.get(Then.KEY, ""), {}))
    if piece.kind == "item":
        changes = {"hidden": True} if "hidden" in changes else {}
    if _is_in_group(piece, clause, key):
        was_readied = "duty" not in changes or piece.properties.get("duty") == "wait"
        piece = with_properties(piece, tag=None, **dict.fromkeys(changes if was_readied else ()))
        if tags.count(group) == 1:
            del clause[key]
    else:
        has_own_duty = "duty" in changes and bool(piece.properties.get("duty") or piece.properties.get("patrol"))
        piece = with_properties(piece, tag=piece.properties.get("tag") or group, **({} if has_own_duty else changes))
        clause[key] = group
    return with_trigger(draft.with_piece_replaced(picked, piece), index, trigger)


def _is_in_group(piece: MapObject, clause: Table, key: str) -> bool:
    return bool(_tag_of(piece)) and _tag_of(piece) == as_id(str(clause.get(key, "")))


def _unused_word(stem: str, taken: set[str]) -> str:
    return stem if stem not in taken else next(word for n in count(2) if (word := f"{stem}_{n}") not in taken)


def with_reference_renamed(draft: ScenarioDraft, sort: Sort, old: str, new: str) -> ScenarioDraft:
    """A draft whose triggers call a zone or a handout by its new name."""
    for index, trigger in enumerate(triggers_of(draft)):
        fields = [(clause, each.key) for clause in clauses_of(trigger) for each in parameters_in(clause, sort)]
        stale = [(clause, key) for clause, key in fields if key in clause and as_id(str(clause[key])) == as_id(old)]
        for clause, key in stale:
            clause[key] = new
        if stale:
            draft = with_trigger(draft, index, trigger)
    return draft


def is_reserve(unit: MapObject) -> bool:
    """True if a unit is not in the battle until a trigger brings it on."""
    return flag_property(unit, "reserve")
