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


def respell_entity(components: list[Document]) -> Entity:
    """One entity's components."""
    entity = {}
    for component in map(_retag, components):
        entity[component["is"]] = _respell_plan(component) if component["is"] == "plan" else component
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
    return _retag(saved)


def _respell_plan(saved: Document) -> Document:
    plan = dict(saved)
    plan["actions"] = plan.pop("acts", [])
    plan["relative_move"] = plan.pop("shadow", None)
    return plan


def _retag(saved: Document) -> dict[str, Any]:
    return {**saved, "is": _new_tag(saved["is"])}


@cache
def _new_tag(class_name: str) -> str:
    return _RENAMED_TAGS.get(class_name) or re.sub(r"(?<=[a-z])(?=[A-Z])", "_", class_name).lower()
