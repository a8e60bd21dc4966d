"""Loads the data tables: those shipped, with whatever a scenario adds or overrides."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import ASSETS
from game.files.documents import as_id, find_matching
from game.files.giving_way import PICTURE_KEYS, giving_way, later_ids, without_our_picture
from game.files.shipped_tables import shipped_table
from game.files.validation import keep_valid_keys, validate
from game.model.definitions import GameData, ItemType, Terrain, UnitType, Weapon
from game.rules.augments.body import Body
from game.rules.augments.limits import misfits

TABLE_NAMES = ("terrain", "weapons", "items", "units", "bodies", "rulings", "augments")
_ENTRY_TYPES: dict[str, type] = {"terrain": Terrain, "weapons": Weapon, "items": ItemType, "units": UnitType}
_D10_FACES = set(range(1, 11))


@cache
def _shipped_toml() -> dict[str, Any]:
    """The shipped tables as they are written, by name."""
    return {name: shipped_table(name) for name in TABLE_NAMES}


@cache
def shipped_data() -> GameData:
    """The tables as shipped."""
    return data_with({}, ASSETS / "data")


def data_with(overrides: Mapping[str, Any], file: object) -> GameData:
    """The shipped tables, overridden by those of a user's `file`. Raises every fault in them.

    An entry with a known id changes only the keys that it gives; a new one may start from another with `like`.
    """
    game_data, faults = data_and_faults(overrides, file)
    if faults:
        raise BadInputError(*faults)
    return game_data


def data_and_faults(overrides: Mapping[str, Any], file: object) -> tuple[GameData, list[Fault]]:
    """Like `data_with`, but returns the faults. Faulty values get stand-ins, so that the caller can check the rest."""
    faults: list[Fault] = []
    tables = {name: overrides.get(name, {}) for name in TABLE_NAMES}
    entry_tables = [name for name in _ENTRY_TYPES if isinstance(tables[name], dict)]
    for name in entry_tables:
        tables[name] = _with_shipped_spellings(name, tables[name])
    taken = {name: _ids_taken(name, table) for name, table in tables.items() if isinstance(table, dict)}
    shipped = giving_way(_shipped_toml(), taken)
    for name in entry_tables:
        likenesses = _shipped_toml()[name] | shipped[name]
        tables[name] = _resolve_likes(name, tables[name], likenesses, taken[name], str(file), faults)
    for id in taken.get("units", ()):
        tables["units"][id] = without_our_picture(tables["units"][id], _shipped_toml()["units"][id])
    merged = {name: _merge(shipped[name], tables[name]) for name in TABLE_NAMES}
    try:
        game_data = validate(GameData, merged, file)
    except BadInputError as error:
        faults += error.faults
        game_data = _with_stand_ins(merged)
    if overrides:
        game_data = _with_references_respelt(game_data)
    faults += table_faults(game_data, str(file))
    return game_data, faults


def _with_shipped_spellings(name: str, table: dict[str, Any]) -> dict[str, Any]:
    """`table`, with each entry that changes a shipped one under that one's id, however it was spelt."""
    respelt: dict[str, Any] = {}
    for typed, entry in table.items():
        key = find_matching(typed, _shipped_toml()[name]) or typed
        if key != typed and _stands_alone(name, entry):
            key = typed
        respelt[key] = _merge(respelt.get(key), entry)
    return respelt


def _ids_taken(name: str, table: dict[str, Any]) -> list[str]:
    """The ids that release 1 did not ship and under which a user's table has a whole entry, so that ours gives way."""
    ids = [id for id in later_ids(_shipped_toml(), name) if isinstance(table.get(id), dict)]
    if name == "bodies":
        return [id for id in ids if _is_whole_body(table[id])]
    return [id for id in ids if _stands_alone(name, table[id]) and table[id].get("like") != id]


def _is_whole_body(body: dict[str, Any]) -> bool:
    """True if a body has a trunk and gives each part its role, rather than changing some parts."""
    roles = [part.get("role") if isinstance(part, dict) else None for part in body.values()]
    return all(roles) and "trunk" in roles


def _stands_alone(name: str, entry: Any) -> bool:
    """True if an entry describes a whole new thing, rather than changes to one."""
    with suppress(BadInputError):
        if isinstance(entry, dict) and "like" not in entry:
            validate(_ENTRY_TYPES[name], entry, "")
        return True
    return False


def _with_references_respelt(game_data: GameData) -> GameData:
    """The tables, with each id by which one refers to another spelt as that other spells it."""

    def respelt(typed: str, table: Mapping[str, object]) -> str:
        return typed if typed in table else find_matching(typed, table) or typed

    def art_of(entry: UnitType | ItemType) -> str:
        return entry.art.replace("\\", "/") if "." in entry.art else as_id(entry.art)

    units = {
        key: replace(
            unit,
            weapons=tuple(respelt(weapon, game_data.weapons) for weapon in unit.weapons),
            items=tuple(respelt(item, game_data.items) for item in unit.items),
            crosses=tuple(respelt(terrain, game_data.terrain) for terrain in unit.crosses),
            body=respelt(unit.body, game_data.bodies),
            art=art_of(unit),
            lays=unit.lays and respelt(unit.lays, game_data.units),
        )
        for key, unit in game_data.units.items()
    }
    items = {key: replace(item, art=art_of(item)) for key, item in game_data.items.items()}
    rulings = replace(game_data.rulings, collapses_into=respelt(game_data.rulings.collapses_into, game_data.terrain))
    return replace(game_data, units=units, items=items, rulings=rulings)


def _with_stand_ins(merged: dict[str, Any]) -> GameData:
    """Valid tables that have every id of faulty ones. Each invalid value is taken from the first shipped entry."""
    shipped = shipped_data()
    tables: dict[str, Any] = {}
    for name, entry_type in _ENTRY_TYPES.items():
        shipped_entries = _shipped_toml()[name]
        stand_in = next(iter(shipped_entries.values()))
        entries = merged[name] if isinstance(merged[name], dict) else shipped_entries
        tables[name] = {key: keep_valid_keys(entry_type, entry, stand_in) for key, entry in entries.items()}
    body_ids = merged["bodies"] if isinstance(merged["bodies"], dict) else {}
    stand_in_body = next(iter(shipped.bodies.values()))
    return replace(shipped, **tables, bodies=dict.fromkeys(body_ids, stand_in_body) | shipped.bodies)


def _merge(base: Any, override: Any) -> Any:
    """`override` laid over `base`. Tables are merged key by key, at any depth; any other value is replaced."""
    if isinstance(base, dict) and isinstance(override, dict):
        return base | {key: _merge(base.get(key), value) for key, value in override.items()}
    return override


def _resolve_likes(
    name: str, table: dict[str, Any], shipped: dict[str, Any], taken: list[str], file: str, faults: list[Fault]
) -> dict[str, Any]:
    """`table`, with each entry that says `like` filled in from the entry that it names.

    An entry whose id is in `taken` replaces the `shipped` one. Any other changes it.
    """
    known = dict(shipped)
    resolved = {}
    for key, entry in table.items():
        if isinstance(entry, dict) and "like" in entry:
            like = find_matching(str(entry["like"]), known) or str(entry["like"])
            if like not in known:
                faults.append(Fault(file, f"{name}.{key}.like", f'"{like}" is unknown', suggest(like, known)))
                like = next(iter(known))
            picture = {PICTURE_KEYS[name]: like} if name in PICTURE_KEYS else {}
            own_values = {own_key: value for own_key, value in entry.items() if own_key != "like"}
            entry = _merge(_merge(picture, known[like]), own_values)
        resolved[key] = entry
        known[key] = entry if key in taken else _merge(known.get(key), entry)
    return resolved


def table_faults(game_data: GameData, file: str) -> Iterator[Fault]:
    """A fault for each unknown id that the tables refer to, and each body that a d10 cannot be rolled on."""
    references: list[tuple[str, str, Mapping[str, object]]] = [
        ("rulings.collapses_into", game_data.rulings.collapses_into, game_data.terrain),
        ("terrain", "flat", game_data.terrain),
    ]
    for key, unit in game_data.units.items():
        references += [(f"units.{key}.weapons", weapon, game_data.weapons) for weapon in unit.weapons]
        references += [(f"units.{key}.items", item, game_data.items) for item in unit.items]
        references += [(f"units.{key}.crosses", terrain, game_data.terrain) for terrain in unit.crosses]
        references.append((f"units.{key}.body", unit.body, game_data.bodies))
        if unit.lays:
            references.append((f"units.{key}.lays", unit.lays, game_data.units))
    for name, entries in (("terrain", game_data.terrain), ("items", game_data.items)):
        bursting = {key: entry.bursts for key, entry in entries.items() if entry.bursts}
        references += [(f"{name}.{key}.bursts", weapon, game_data.weapons) for key, weapon in bursting.items()]
    remains = {key: terrain.collapses_into for key, terrain in game_data.terrain.items() if terrain.collapses_into}
    references += [(f"terrain.{key}.collapses_into", left, game_data.terrain) for key, left in remains.items()]
    for key, augment in game_data.augments.items():
        references += [(f"augments.{key}.weapons", weapon, game_data.weapons) for weapon in augment.weapons]
        if augment.needs:
            references.append((f"augments.{key}.needs", augment.needs, game_data.augments))
    for key, unit in game_data.units.items():
        for misfit in misfits(Body.of(game_data, unit, limited=False)):
            yield Fault(file, f"units.{key}.{misfit.place}", misfit.problem, misfit.rule)
    for place, wanted_id, table in references:
        if wanted_id not in table:
            yield Fault(file, place, f'"{wanted_id}" is unknown', suggest(wanted_id, table))
    for key, body in game_data.bodies.items():
        parts = body.values()
        if {face for part in parts for face in part.faces} != _D10_FACES:
            yield Fault(file, f"bodies.{key}", "leaves out a face of the d10", "Give each of 1-10 to a part.")
        trunks = [part for part in parts if part.role == "trunk"]
        if len(trunks) != 1 or sum(part.share for part in parts) >= 1:
            yield Fault(file, f"bodies.{key}", "needs one trunk, and shares that add up to less than 1")
