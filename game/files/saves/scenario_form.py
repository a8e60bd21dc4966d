"""A scenario as a save holds it: with its own board and data tables, so that the save needs no other file."""

import base64
import zlib
from collections.abc import Iterable
from dataclasses import MISSING, field, fields
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from components.networks import Network
from game.base.faults import BadInputError, Fault
from game.base.grid import Grid
from game.base.quick_dataclass import dataclass
from game.files.game_data import shipped_data, table_faults
from game.files.giving_way import giving_way, later_ids, without_our_picture
from game.files.json_form import from_json, to_json
from game.files.migrations import Document
from game.files.saves.checks import ReferenceChecker, grid_faults, ground_faults, refuse_if_any
from game.files.saves.packing import DAMAGED
from game.files.tmx.layout import MOST_HEXES
from game.model.board import Board, Ground, Link
from game.model.definitions import GameData
from game.model.scenario import ItemPlacement, Label, Placement, Preparation, Scenario, ScenarioSettings, Zone

_CELL_TYPE = np.dtype("<i4")
_TABLES_BY_ID = ("terrain", "weapons", "items", "units")


@dataclass(frozen=True)
class _SavedBoard:
    grid: Grid
    metres_per_hex: Literal[1, 10]
    palette: tuple[Ground, ...]
    cells: str
    """Little-endian 32-bit places in the palette, row by row, through zlib and base64."""
    links: tuple[Link, ...] = ()


@dataclass(frozen=True)
class _SavedScenario:
    settings: ScenarioSettings
    game_data: GameData
    board: _SavedBoard
    units: tuple[Placement, ...]
    items: tuple[ItemPlacement, ...]
    zones: tuple[Zone, ...]
    labels: tuple[Label, ...]
    preparation: Preparation = field(default_factory=Preparation)
    networks: tuple[Network, ...] = ()


@dataclass(frozen=True)
class _KeyOrder:
    """The order of the keys in those objects where it matters. A program that rewrites JSON may sort the keys."""

    sides: tuple[str, ...] = ()
    tables: dict[str, tuple[str, ...]] = field(default_factory=dict)
    bodies: dict[str, tuple[str, ...]] = field(default_factory=dict)


def scenario_to_json(scenario: Scenario) -> Document:
    """The keys of a save that hold its scenario."""
    game_data = scenario.game_data
    saved = _SavedScenario(
        settings=scenario.settings,
        game_data=game_data,
        board=scenario.board.derived(_saved_board),
        units=scenario.units,
        items=scenario.items,
        zones=scenario.zones,
        labels=scenario.labels,
        preparation=scenario.preparation,
        networks=scenario.networks,
    )
    key_order = _KeyOrder(
        sides=tuple(scenario.settings.sides),
        tables={name: tuple(getattr(game_data, name)) for name in _TABLES_BY_ID},
        bodies={name: tuple(body) for name, body in game_data.bodies.items()},
    )
    return {**to_json(_SavedScenario, saved), "key_order": to_json(_KeyOrder, key_order)}


def scenario_from_json(document: Document, file: str) -> Scenario:
    """The scenario in a save, if all of it is sound."""
    game_data = _with_shipped_defaults(document.get("game_data", {}))
    saved: _SavedScenario = from_json(_SavedScenario, {**document, "game_data": game_data}, file)
    key_order: _KeyOrder = from_json(_KeyOrder, document.get("key_order", {}), file, "key_order")
    _put_in_order(saved.settings.sides, key_order.sides)
    for name in _TABLES_BY_ID:
        _put_in_order(getattr(saved.game_data, name), key_order.tables.get(name, ()))
    for name, body in saved.game_data.bodies.items():
        _put_in_order(body, key_order.bodies.get(name, ()))
    refuse_if_any(table_faults(saved.game_data, file))
    board = _board_from(saved.board, saved.game_data, file)
    scenario = Scenario(
        saved.settings,
        board,
        saved.game_data,
        saved.units,
        saved.items,
        saved.zones,
        saved.labels,
        saved.preparation,
        saved.networks,
    )
    refuse_if_any(ReferenceChecker(scenario, file).scenario_faults())
    return scenario


def _put_in_order(table: dict[str, Any], keys: Iterable[str]) -> None:
    """Reorders a dictionary in place: first `keys`, and then any others."""
    for key in dict.fromkeys([*keys, *table]):
        if key in table:
            table[key] = table.pop(key)


def _with_shipped_defaults(saved: Any) -> Any:
    """A save's data tables, with whatever has been added to the game since: rulings, tables, entries and keys."""
    if not isinstance(saved, dict):
        return saved
    filled = dict(saved)
    shipped = to_json(GameData, shipped_data())
    taken = _ids_taken(saved, shipped)
    for name, shipped_table in giving_way(shipped, taken).items():
        table = saved.get(name, {})
        if isinstance(table, dict):
            lacking = {key: value for key, value in shipped_table.items() if key not in table}
            filled[name] = table | lacking
            if name in _TABLES_BY_ID:
                _add_required_keys(filled[name], shipped[name], getattr(shipped_data(), name))
    for id in taken.get("units", ()):
        filled["units"][id] = without_our_picture(filled["units"][id], shipped["units"][id])
    return filled


def _ids_taken(saved: Document, shipped: Document) -> dict[str, list[str]]:
    """By table, the ids that we ship and that were the user's own in a save from release 1, which had no augments."""
    if "augments" in saved:
        return {}
    tables = {name: saved[name] for name in shipped if isinstance(saved.get(name), dict)}
    return {name: [id for id in later_ids(shipped, name) if id in table] for name, table in tables.items()}


def _add_required_keys(table: Document, shipped_json: Document, shipped_entries: dict[str, Any]) -> None:
    """Gives a table's entries the shipped value of each key that they lack and that has no default.

    A key that has a default takes that instead, since the entry may be a user's own under an id that we now ship.
    """
    for id, shipped_entry in shipped_entries.items():
        if isinstance(table[id], dict):
            required = [
                each.name
                for each in fields(shipped_entry)
                if each.default is MISSING and each.default_factory is MISSING
            ]
            table[id] = {key: shipped_json[id][key] for key in required} | table[id]


def board_cells(grid: Grid, packed: str) -> NDArray[np.int32]:
    """The cells of a saved board. It raises ValueError if they are damaged, or do not fill the grid."""
    most_bytes = _CELL_TYPE.itemsize * min(grid.rows * grid.columns, MOST_HEXES**2)
    try:
        unpacked = zlib.decompressobj().decompress(base64.b64decode(packed), most_bytes + 1)
    except zlib.error as error:
        raise ValueError("the board's cells are damaged") from error
    return np.frombuffer(unpacked, _CELL_TYPE).reshape(grid.rows, grid.columns).astype(np.int32)


def _saved_board(board: Board) -> _SavedBoard:
    cells = base64.b64encode(zlib.compress(board.cells.astype(_CELL_TYPE).tobytes())).decode()
    return _SavedBoard(board.grid, 10 if board.metres_per_hex == 10 else 1, board.palette, cells, board.links)


def _board_from(saved: _SavedBoard, game_data: GameData, file: str) -> Board:
    grid = saved.grid
    refuse_if_any([*grid_faults(grid, file), *ground_faults(saved.palette, game_data, file, "board.palette")])
    damaged = BadInputError(Fault(file, "board.cells", "is damaged", DAMAGED))
    try:
        cells = board_cells(grid, saved.cells)
    except ValueError as error:
        raise damaged from error
    if cells.min() < 0 or cells.max() >= len(saved.palette):
        raise damaged
    if not all(link.a in grid and link.b in grid and link.a != link.b for link in saved.links):
        raise BadInputError(Fault(file, "board.links", "has a link that does not join two hexes of the map", DAMAGED))
    return Board(grid, saved.palette, cells, game_data.terrain, game_data.rulings, saved.metres_per_hex, saved.links)
