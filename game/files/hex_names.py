"""Reads the name of a hex as people type it: COL,ROW."""

import re

from game.base.faults import BadInputError, Fault
from game.base.grid import Grid
from game.base.hexes import Hex

_HEX_NAME = re.compile(r"[(\[]?\s*([+-]?\d{1,9})\s*,\s*([+-]?\d{1,9})\s*[)\]]?")


def hex_written(grid: Grid, value: object, file: object, place: str) -> Hex:
    """The hex that a TOML value names, as the text "4,7" or as the list [4, 7]."""
    typed = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return hex_named(grid, typed, file, place)


def hexes_named(grid: Grid, typed: str, file: object, place: str) -> tuple[Hex, ...]:
    """The hexes in a list of names with semicolons or line breaks between them."""
    return tuple(hex_named(grid, name, file, place) for name in re.split(r"[;\n]", typed) if name.strip())


def hex_named(grid: Grid, typed: str, file: object, place: str) -> Hex:
    """The hex of the map that `typed` names. `file` and `place` say where it was typed, for a fault's message."""
    match = _HEX_NAME.fullmatch(typed.strip().replace("−", "-"))
    if not match:
        raise BadInputError(Fault(str(file), place, f'"{typed}" is not a hex', "Write it as COL,ROW, such as 4,7."))
    at = grid.hex_at(int(match[1]), int(match[2]))
    if at not in grid:
        columns = f"{grid.first_column} to {grid.first_column + grid.columns - 1}"
        rows = f"{grid.first_row} to {grid.first_row + grid.rows - 1}"
        fix = f"Columns run from {columns}, and rows from {rows}."
        raise BadInputError(Fault(str(file), place, f"{grid.name_of(at)} is off the map", fix))
    return at
