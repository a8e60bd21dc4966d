"""Reads and sets the properties of a piece (a unit, item, zone or label), which are stored as the text typed."""

import re
from dataclasses import replace

from game.files.documents import as_id
from game.model.battle_map import MapObject

MOST_DIGITS = 9


def flag_property(piece: MapObject, key: str) -> bool:
    """True if the piece has this yes-or-no property, and it says yes."""
    return as_id(piece.properties.get(key, "")) in ("true", "yes", "on", "1")


def number_property(piece: MapObject, key: str, default: int) -> int:
    """A whole-number property of the piece, or `default` if it is absent or cannot be read."""
    text = piece.properties.get(key, "").removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) <= MOST_DIGITS else default


def arrival_turn(unit: MapObject) -> int:
    """The turn on which a unit comes onto the map."""
    return number_property(unit, "turn", default=1)


def carried_items(unit: MapObject) -> list[str]:
    """The ids of the items that a unit starts with."""
    names = re.split(r"[,;\n]", unit.properties.get("items", ""))
    return [as_id(name) for name in names if name.strip()]


def label_text(label: MapObject) -> str:
    """The words that a label shows."""
    return label.properties.get("text", label.name)


def secrecy_key(piece: MapObject) -> str:
    """The name of the property that hides this kind of piece from the players."""
    return "hidden" if piece.kind in ("unit", "item") else "private"


def is_secret(piece: MapObject) -> bool:
    """True if the players do not see the piece: it is a hidden unit or item, or a private zone or label."""
    hidden_in_tiled = piece.kind == "label" and not piece.visible
    return hidden_in_tiled or flag_property(piece, secrecy_key(piece))


def with_properties(piece: MapObject, **changes: object) -> MapObject:
    """A copy of `piece` with some properties set. A value of None, False or "" removes the property."""
    properties = {}
    for key, value in (piece.properties | changes).items():
        if value is not None and value is not False and value != "":
            properties[key] = _as_text(value)
    return replace(piece, properties=properties)


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    if value is True:
        return "true"
    return str(value)
