"""Lets a user's own entry keep an id that the game has taken since release 1.

The functions here work on plain tables, as TOML or a save's JSON gives them.
"""

from collections.abc import Collection, Mapping
from typing import Any

from game.model.definitions import displaced_id

Tables = dict[str, Any]

PICTURE_KEYS = {"terrain": "look", "units": "art", "items": "art"}
"""The key that chooses an entry's picture, by table. An entry is drawn like the one that it is `like`."""
_RELEASE_1_IDS = {
    "terrain": "flat stairs thin_woods foliage dense_woods open_jungle jungle dense_jungle broken water shallow_mud "
    "mud deep_mud ice swamp submerged barricade wall building",
    "weapons": "laser microwave sonic electrostat punch throw rifle grenade smoke_grenade flamer mandibles spike_gun "
    "bite acid_spray claws spore_mortar spore_cloud stamp eye_beam tentacles ash_cloud",
    "items": "battery mirror_shield engine_block boulder generator beacon case",
    "units": "cc soldier civilian skitter trooper mirrorback stalker bulwark teleborg",
    "bodies": "humanoid xenoborg teleborg",
}
"""A user's entry under one of these ids always changes ours. Any later id may have been theirs first."""
_REFERENCES = {
    "terrain": {"bursts": "weapons", "collapses_into": "terrain"},
    "items": {"bursts": "weapons"},
    "units": {"weapons": "weapons", "items": "items", "crosses": "terrain", "body": "bodies", "lays": "units"},
    "augments": {"weapons": "weapons"},
}
"""For each table, the keys of its entries that hold ids, and the table in which those ids are."""


def later_ids(shipped: Tables, name: str) -> list[str]:
    """The ids in a shipped table that a user may have had first."""
    if name not in _RELEASE_1_IDS:
        return []
    return [id for id in shipped[name] if id not in _RELEASE_1_IDS[name].split()]


def giving_way(shipped: Tables, taken: Mapping[str, Collection[str]]) -> Tables:
    """The shipped tables without the entries whose ids a user has `taken`, by table.

    One that the game still needs stays under its `displaced_id`, so that a jeep keeps its own gun.
    """
    if not any(taken.values()):
        return dict(shipped)
    tables = dict(shipped)
    needed = {("items", id) for id, item in shipped["items"].items() if item.get("warns")}

    def repointed(name: str, value: Any) -> Any:
        if isinstance(value, list):
            return [repointed(name, each) for each in value]
        if value not in taken.get(name, ()):
            return value
        needed.add((name, value))
        return displaced_id(value)

    for name, references in _REFERENCES.items():
        tables[name] = {}
        for id, entry in shipped[name].items():
            changes = {key: repointed(table, entry[key]) for key, table in references.items() if key in entry}
            tables[name][id] = entry | changes
    for name, ids in taken.items():
        displaced = {displaced_id(id): _pictured(name, id, tables[name][id]) for id in ids if (name, id) in needed}
        tables[name] = {id: entry for id, entry in tables[name].items() if id not in ids} | displaced
    return tables


def without_our_picture(own_unit: Any, shipped_unit: Tables) -> Any:
    """A user's unit with a shipped one's id. If it is of another kind and has no art, it is drawn as its kind is."""
    if not isinstance(own_unit, dict) or own_unit.get("art") or own_unit.get("kind") in (None, shipped_unit["kind"]):
        return own_unit
    return own_unit | {"art": own_unit["kind"]}


def _pictured(name: str, id: str, entry: Tables) -> Tables:
    """An entry that names the picture that its id used to choose."""
    key = PICTURE_KEYS.get(name)
    return entry if key is None else entry | {key: entry.get(key) or id}
