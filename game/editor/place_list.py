"""Converts between pieces and the tables of a scenario's [[place]] list.

A unit or item is stored either as an object in the map or in that list. A piece from the list is called "listed".
"""

from pathlib import Path
from typing import Any

from game.base.grid import Grid
from game.editor.piece_properties import carried_items, flag_property, number_property, with_properties
from game.files.hex_names import hex_written
from game.model.battle_map import MapObject

LISTED = -1
"""The `source` of a listed piece is this, followed by the index of its table if it was read from one."""
_FLAG_KEYS = ("hidden", "known", "reserve")
_NUMBER_KEYS = ("ip", "pu", "turn", "notice")


def is_listed(piece: MapObject) -> bool:
    """True if the piece is saved in the [[place]] list, and not in the map."""
    return piece.source[:1] == (LISTED,)


def piece_from_table(table: dict[str, Any], index: int, grid: Grid, file: Path) -> MapObject:
    """The piece for the table at `index` in the [[place]] list. `file` is named in any error."""
    at = hex_written(grid, table["at"], file, f"place[{index + 1}].at")
    piece = MapObject("item" if table.get("item") else "unit", table.get("name", ""), (at,), source=(LISTED, index))
    properties = {key: value for key, value in table.items() if key not in ("at", "name")}
    if isinstance(table.get("patrol"), list):
        names = [each if isinstance(each, str) else "{},{}".format(*each) for each in table["patrol"]]
        properties["patrol"] = "; ".join(names)
    return with_properties(piece, **properties)


def table_from_piece(piece: MapObject, original_tables: list[dict[str, Any]], grid: Grid, file: Path) -> dict[str, Any]:
    """The [[place]] table for a listed piece. A piece that has not changed keeps its table exactly as written."""
    if len(piece.source) > 1:
        index = piece.source[1]
        if piece == piece_from_table(original_tables[index], index, grid, file):
            return original_tables[index]
    table: dict[str, Any] = dict(piece.properties)
    table["at"] = grid.name_of(piece.hexes[0])
    for key in piece.properties:
        if key in _FLAG_KEYS:
            table[key] = flag_property(piece, key)
        elif key in _NUMBER_KEYS:
            table[key] = number_property(piece, key, default=0)
        elif key == "items":
            table[key] = carried_items(piece)
    if piece.name:
        table["name"] = piece.name
    return table
