"""The data tables: those shipped, with whatever a scenario adds or overrides."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import ASSETS
from game.files.documents import read_toml, salvage, validate
from game.model.definitions import GameData, ItemType, Terrain, UnitType, Weapon

TABLE_NAMES = ("terrain", "weapons", "items", "units", "bodies", "rulings")
_ENTRIES: dict[str, type] = {"terrain": Terrain, "weapons": Weapon, "items": ItemType, "units": UnitType}


@cache
def _shipped_toml() -> dict[str, Any]:
    return {name: read_toml(ASSETS / "data" / f"{name}.toml")[name] for name in TABLE_NAMES}


@cache
def shipped_data() -> GameData:
    """The tables as shipped."""
    return data_with({}, ASSETS / "data")


def data_with(overrides: Mapping[str, Any], file: object) -> GameData:
    """The shipped tables under the tables of a user's `file`.

    An entry with a known id changes only the keys that it gives; a new one may start from another with `like`.
    """
    game_data, faults = tables_and_faults(overrides, file)
    if faults:
        raise BadInputError(*faults)
    return game_data


def tables_and_faults(overrides: Mapping[str, Any], file: object) -> tuple[GameData, list[Fault]]:
    """`data_with`, but with a stand-in for whatever is faulty, so that the rest of the file can be checked."""
    faults: list[Fault] = []
    merged = dict(_shipped_toml())
    for name in TABLE_NAMES:
        table = overrides.get(name, {})
        if isinstance(table, dict) and name in _ENTRIES:
            table = _inherit(name, table, str(file), faults)
        merged[name] = _overlay(merged[name], table)
    try:
        game_data = validate(GameData, merged, file)
    except BadInputError as error:
        faults += error.faults
        game_data = _salvaged(merged)
    return game_data, faults + list(table_faults(game_data, str(file)))


def _salvaged(merged: dict[str, Any]) -> GameData:
    stock = shipped_data()
    mended = dict[str, Any]()
    for name, shape in _ENTRIES.items():
        spare = next(iter(_shipped_toml()[name].values()))
        entries = merged[name] if isinstance(merged[name], dict) else _shipped_toml()[name]
        mended[name] = {key: salvage(shape, entry, spare) for key, entry in entries.items()}
    named = merged["bodies"] if isinstance(merged["bodies"], dict) else {}
    return replace(stock, **mended, bodies=dict.fromkeys(named, next(iter(stock.bodies.values()))) | stock.bodies)


def _overlay(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _overlay(under.get(key), value) for key, value in over.items()}
    return over


def _inherit(name: str, table: dict[str, Any], file: str, faults: list[Fault]) -> dict[str, Any]:
    """`table`, with each entry that says `like` filled in from the entry that it names."""
    known = dict(_shipped_toml()[name])
    filled = {}
    picture = {"terrain": "look", "units": "art", "items": "art"}.get(name)
    for key, entry in table.items():
        if isinstance(entry, dict) and "like" in entry:
            like = str(entry["like"])
            if like not in known:
                faults.append(Fault(file, f"{name}.{key}.like", f'"{like}" is unknown', suggest(like, known)))
                like = next(iter(known))
            base = _overlay({picture: like} if picture else {}, known[like])
            entry = _overlay(base, {own: value for own, value in entry.items() if own != "like"})
        filled[key] = entry
        known[key] = _overlay(known.get(key), entry)
    return filled


def table_faults(game_data: GameData, file: str) -> Iterator[Fault]:
    """Every id in the tables that leads nowhere, and every body that a d10 cannot be rolled on."""
    uses: list[tuple[str, str, Mapping[str, object]]] = [
        ("rulings.collapses_into", game_data.rulings.collapses_into, game_data.terrain),
        ("terrain", "flat", game_data.terrain),
    ]
    for key, unit in game_data.units.items():
        uses += [(f"units.{key}.weapons", weapon, game_data.weapons) for weapon in unit.weapons]
        uses += [(f"units.{key}.items", item, game_data.items) for item in unit.items]
        uses.append((f"units.{key}.body", unit.body, game_data.bodies))
    for place, used, table in uses:
        if used not in table:
            yield Fault(file, place, f'"{used}" is unknown', suggest(used, table))
    for key, body in game_data.bodies.items():
        parts = body.values()
        if {face for part in parts for face in part.faces} != set(range(1, 11)):
            yield Fault(file, f"bodies.{key}", "leaves out a face of the d10", "Give each of 1-10 to a part.")
        if sum(part.role == "trunk" for part in parts) != 1 or sum(part.share for part in parts) >= 1:
            yield Fault(file, f"bodies.{key}", "needs one trunk, and shares that add up to less than 1")
