"""Respells format 1's components, orders and events as format 2 spells them."""

import re
from functools import cache
from typing import Any

from game.files.migrations import Document

Entity = dict[str, Document]
"""An entity's components, by tag."""

_RENAMED_TAGS = {"Article": "item_identity", "Standings": "scoreboard"}
"""Format 1's tags were class names. All but these keep their words, in lower case with underscores."""
_ORDER_TAGS = ("set_plan", "deploy", "concede")
_COMMANDO_CAPABILITIES = ("has_battery", "runs_programs", "has_tools", "repairable", "leads_civilians")


def respell_entity(components: list[Document], unit_types: Document) -> Entity:
    """One entity's components. A unit gains the capabilities that format 1 took from its type."""
    entity = {}
    for component in map(_retag, components):
        entity[component["is"]] = _respell_plan(component) if component["is"] == "plan" else component
    if "identity" in entity:
        entity |= _capabilities(unit_types[entity["identity"]["type"]])
    return entity


def respell_entry(saved: Document) -> Document:
    """One journal entry. An order goes inside an entry that names its side."""
    entry = _retag(saved)
    if "plan" in entry:
        entry["plan"] = _respell_plan(entry["plan"])
    if entry["is"] not in _ORDER_TAGS:
        return entry
    side = entry.pop("side")
    return {"is": "ordered", "side": side, "order": entry}


def respell_report(saved: Document) -> Document:
    """One report. Format 1 put a team's partial copy of an event in line with the numbers of the whole ones."""
    events = [_respell_event(each) for each in saved["events"]]
    partly_seen: list[Document] = []
    witnessed: dict[str, list[int]] = {}
    for team, copies in saved["witnessed"].items():
        witnessed[team] = []
        for copy in copies:
            if isinstance(copy, dict):
                witnessed[team].append(len(events) + len(partly_seen))
                partly_seen.append(_respell_event(copy))
            elif copy < len(events):
                witnessed[team].append(copy)
            else:
                raise ValueError(f"there is no event {copy}")
    return {"clock": saved["clock"], "events": events, "partly_seen": partly_seen, "witnessed": witnessed}


def _respell_event(saved: Document) -> Document:
    event = _retag(saved)
    if event["is"] == "skipped":
        event["action"] = _respell_action(event.pop("act"))
    return event


def _respell_action(saved: Document) -> Document:
    """Format 1 gave every action the parameters of all. Those that its kind lacks are ignored when it is read."""
    action = dict(saved)
    action["is"] = action.pop("deed", "attack")
    return action


def _capabilities(unit_type: Document) -> Entity:
    commando = unit_type["kind"] == "cc"
    capabilities: Entity = {tag: {"is": tag} for tag in _COMMANDO_CAPABILITIES if commando}
    physical = unit_type["physical"] if commando else 0
    high = physical // 10 if unit_type["leap_high"] is None else unit_type["leap_high"]
    long = physical // 5 if unit_type["leap_long"] is None else unit_type["leap_long"]
    if high or long:
        capabilities["can_leap"] = {"is": "can_leap", "high": high, "long": long}
    return capabilities


def _respell_plan(saved: Document) -> Document:
    plan = dict(saved)
    plan["actions"] = [_respell_action(each) for each in plan.pop("acts", [])]
    plan["relative_move"] = plan.pop("shadow", None)
    return plan


def _retag(saved: Document) -> dict[str, Any]:
    return {**saved, "is": _new_tag(saved["is"])}


@cache
def _new_tag(class_name: str) -> str:
    return _RENAMED_TAGS.get(class_name) or re.sub(r"(?<=[a-z])(?=[A-Z])", "_", class_name).lower()
