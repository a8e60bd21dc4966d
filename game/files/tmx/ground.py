"""Reads a map's ground from its tiles. A hex takes each property from the topmost tile that has it."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.faults import Fault, suggest
from game.files.documents import as_id
from game.files.game_data import shipped_data
from game.files.tmx.cells import FLIP_ACROSS, FLIP_DOWN, TILE_BITS, degrees_turned
from game.files.tmx.layers import ImageLayer, TileLayer
from game.files.tmx.links import read_links
from game.files.tmx.normalising import custom_properties
from game.files.tmx.tiled_map import TiledMap
from game.files.tmx.tilesets import Tile
from game.model.board import Board, Ground
from game.model.definitions import GameData, Terrain, centimetres

HIGHEST = 1000
"""The limit of an elevation or a height, in metres up or down."""
STRONGEST_CURRENT = 50
HIGHEST_FLOOR = 200
"""The limit of a floor's number, up or down."""
OWN_HEIGHT = "own"
"""The `terrain_height` that undoes one set by a lower layer."""

Meaning = dict[str, Any]
"""What a tile says about the ground, under the keys of `_DEFAULT_MEANING`. Lengths are in centimetres."""

_DEFAULT_MEANING: Meaning = {
    "terrain": ("flat", ""),  # The terrain and its look, which always come from the same tile.
    "elevation": 0,
    "terrain_height": None,
    "current": 0,
    "current_towards": 0,
    "ceiling": 0,
    "floor": 0,
}
_TILE_PROPERTIES = ("look", *_DEFAULT_MEANING)
_LOOKS_MISTAKEN_FOR_TERRAIN = ("grass", "road", "floor", "sand", "snow")
_SCALE_SPELLINGS = ("metres_per_hex", "meters_per_hex")
_MISSPELT_TILE_PROPERTY_LIKENESS = 0.82
_MISSPELT_SCALE_LIKENESS = 0.8
_METRES = r"m|met(?:re|er)s?"


class _NumericProperty(NamedTuple):
    """A property's limits, the pattern of the unit that may follow it, and its description in a fault's message."""

    least: int
    most: int
    unit: str
    description: str


_NUMERIC_PROPERTIES = {
    "elevation": _NumericProperty(-HIGHEST, HIGHEST, _METRES, "metres, such as 1.5"),
    "terrain_height": _NumericProperty(0, HIGHEST, _METRES, "metres, such as 1.5"),
    "current": _NumericProperty(0, STRONGEST_CURRENT, "hex(?:es)?", "a whole number of hexes a turn, such as 2"),
    "current_towards": _NumericProperty(-720, 720, "°|deg(?:rees)?", "degrees clockwise from up, such as 90"),
    "ceiling": _NumericProperty(0, HIGHEST, _METRES, "metres above the ground, such as 3, or 0 for none"),
    "floor": _NumericProperty(-HIGHEST_FLOOR, HIGHEST_FLOOR, "", "a whole number, such as 1, or -1 for a cellar"),
}
_WHOLE_NUMBERS = ("current", "floor")
_OFTEN_MEANT_FOR_OTHER_PROGRAMS = ("ceiling", "floor")
"""A mistake in one of these only gets a warning, since people's tilesets use such names for other things."""
_PARTS_OF_BUILDINGS = ("door", "locked_door", "open_door", "window", "broken_window", "fence")
"""A tile's class does not choose these terrains, since maps from release 1 have such classes on mere pictures."""


def read_board(tiled: TiledMap, game_data: GameData) -> Board:
    """The ground of a map. A mistaken property is recorded in the map's faults, and read as not there."""
    grid = tiled.layout.grid
    meanings = _meanings_of_used_tiles(tiled, game_data)
    _warn_of_mistakes_in_tilesets(tiled, game_data, meanings)
    _warn_of_misplaced_properties(tiled)
    values, indices = _topmost_values(tiled, meanings, game_data.terrain)
    varying = [indices[key] for key in indices if len(values[key]) > 1]
    example_cells, combination_of_cell = _distinct_combinations(varying, grid.rows * grid.columns)
    palette: dict[Ground, int] = {}
    palette_index_of_combination = []
    for cell in example_cells.tolist():
        meaning = {key: values[key][indices[key].item(cell)] for key in values}
        terrain, look = meaning["terrain"]
        towards = grid.direction_towards(meaning["current_towards"]) if meaning["current"] else 0
        ground = Ground(
            terrain,
            look,
            elevation=meaning["elevation"],
            height=meaning["terrain_height"],
            current=meaning["current"],
            towards=towards,
            ceiling=meaning["ceiling"],
            floor=meaning["floor"],
        )
        palette_index_of_combination.append(palette.setdefault(ground, len(palette)))
    cells = np.array(palette_index_of_combination, np.int32)[combination_of_cell].reshape(grid.rows, grid.columns)
    links = read_links(tiled)
    return Board(grid, tuple(palette), cells, game_data.terrain, game_data.rulings, _metres_per_hex(tiled), links)


def meaning_of(tile: Tile, terrains: Mapping[str, Terrain], faults: list[Fault]) -> Meaning:
    """What a tile says about the ground. A mistaken property is left out, and added to `faults`.

    One from a custom class only gets a warning, since the class may be meant for another program.
    """

    def add_fault(key: str, problem: str, fix: str) -> None:
        source = tile.tileset.source
        is_minor = key in tile.from_classes or key in _OFTEN_MEANT_FOR_OTHER_PROGRAMS
        mistakes = source.warnings if is_minor else faults
        mistakes.append(Fault(str(source.path), tile.place, problem, fix))

    kind = "" if _is_shipped_part_of_building(tile.kind, terrains) else tile.kind
    return _read_meaning(tile.properties, kind, terrains, add_fault)


def _is_shipped_part_of_building(terrain_id: str, terrains: Mapping[str, Terrain]) -> bool:
    """True for one of `_PARTS_OF_BUILDINGS`, unless the user has a terrain of their own with its id."""
    terrain = terrains.get(terrain_id)
    if terrain is None or terrain_id not in _PARTS_OF_BUILDINGS:
        return False
    return bool(terrain.door or terrain.barrier) or terrain == shipped_data().terrain[terrain_id]


def meaning_of_layer(tiled: TiledMap, layer: TileLayer, terrains: Mapping[str, Terrain]) -> Meaning:
    """What a layer says about the ground under each of its tiles. A mistaken property is left out, with a warning."""

    def warn(_key: str, problem: str, fix: str) -> None:
        tiled.source.warn(layer.parsed.place, problem, fix)

    return _read_meaning(layer.properties, "", terrains, warn)


def _read_meaning(
    properties: Mapping[str, str],
    kind: str,
    terrains: Mapping[str, Terrain],
    add_fault: Callable[[str, str, str], None],
) -> Meaning:
    """What some properties and a class say about the ground. `add_fault` is given a key, its mistake and the fix."""
    meaning: Meaning = {}
    typed = properties.get("terrain")
    if wanted := as_id(typed) if typed else kind:
        terrain = {as_id(key): key for key in terrains}.get(wanted)
        if terrain is not None:
            meaning["terrain"] = terrain, as_id(properties.get("look", ""))
        elif typed:
            add_fault("terrain", f'terrain "{typed[:60]}" is unknown', _suggest_terrain(wanted, terrains))
    for key, rule in _NUMERIC_PROPERTIES.items():
        typed = properties.get(key)
        if typed is None:
            continue
        value = _parse_quantity(typed, rule.unit)
        if key == "terrain_height" and as_id(typed) == OWN_HEIGHT:
            meaning[key] = None
        elif value is None or (key in _WHOLE_NUMBERS and value % 1):
            add_fault(key, f'{key} is "{typed[:40]}"', f"It should be {rule.description}.")
        elif not rule.least <= value <= rule.most:
            unit = " m" if rule.unit == _METRES else ""
            add_fault(key, f"{key} is {typed[:40]}", f"The limit is from {rule.least:,} to {rule.most:,}{unit}.")
        elif rule.unit == _METRES:
            meaning[key] = centimetres(value)
        else:
            meaning[key] = round(value) if key in _WHOLE_NUMBERS else value
    return meaning


def number_cells(boards: tuple[Board, Board], key: Callable[[Ground], Any]) -> tuple[list[Any], list[NDArray[Any]]]:
    """The different values of `key` on two boards, and for each board an array of each cell's index among those."""
    index_of_value: dict[Any, int] = {}
    arrays = []
    for board in boards:
        indices = [index_of_value.setdefault(key(ground), len(index_of_value)) for ground in board.palette]
        arrays.append(np.array(indices)[board.cells])
    return list(index_of_value), arrays


def _parse_quantity(typed: str, unit: str) -> float | None:
    """A number as people type it, perhaps followed by the pattern `unit`. None if it is not one."""
    pattern = rf"([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(?:{unit})?"
    match = re.fullmatch(pattern, typed.strip().casefold().replace("−", "-"))
    return float(match[1]) if match else None


def _suggest_terrain(unknown_id: str, terrains: Mapping[str, Terrain]) -> str:
    """The fix for an unknown terrain, which may be a look, a terrain's name or a misspelt id."""
    if unknown_id in _LOOKS_MISTAKEN_FOR_TERRAIN:
        return f'Did you mean "flat"? Set look to "{unknown_id}" as well.'
    ids_by_name = {as_id(terrain.name): key for key, terrain in terrains.items()}
    return suggest(ids_by_name.get(unknown_id, unknown_id), terrains)


def _topmost_values(
    tiled: TiledMap, meanings: dict[int, Meaning], terrains: Mapping[str, Terrain]
) -> tuple[dict[str, list[Any]], dict[str, NDArray[np.int64]]]:
    """For each property: a list of the values that it takes, and an array of each cell's index into that list."""
    grid = tiled.layout.grid
    index_of_value = {key: {default: 0} for key, default in _DEFAULT_MEANING.items()}
    indices = {key: np.zeros((grid.rows, grid.columns), np.int64) for key in _DEFAULT_MEANING}
    for layer in tiled.tile_layers:
        defaults = meaning_of_layer(tiled, layer, terrains)
        layer_meanings = [
            defaults | _turn_current(meanings.get(gid & TILE_BITS, {}), gid) if gid else {} for gid in layer.used
        ]
        keys = {key for meaning in layer_meanings for key in meaning}
        if not keys:
            continue
        tile_of_cell = layer.indices_in_used()
        for key in keys:
            known = index_of_value[key]
            index_of_tile = np.full(len(layer_meanings), -1)
            for tile, meaning in enumerate(layer_meanings):
                if key in meaning:
                    index_of_tile[tile] = known.setdefault(meaning[key], len(known))
            np.copyto(indices[key], index_of_tile[tile_of_cell], where=(index_of_tile >= 0)[tile_of_cell])
    return {key: list(known) for key, known in index_of_value.items()}, indices


def _distinct_combinations(arrays: list[NDArray[np.int64]], size: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Numbers the combinations of values in arrays of `size` cells: a cell that has each, and each cell's number."""
    combination_of_cell = np.zeros(size, np.intp)
    for array in arrays:
        combined = combination_of_cell * (int(array.max()) + 1) + array.ravel()
        _, combination_of_cell = np.unique(combined, return_inverse=True)
    example_cells = np.zeros(int(combination_of_cell.max()) + 1, np.intp)
    example_cells[combination_of_cell] = np.arange(size)
    return example_cells, combination_of_cell


def _turn_current(meaning: Meaning, gid: int) -> Meaning:
    """A tile's meaning, with the direction of its current flipped and turned as `gid` flips and turns the tile."""
    if "current_towards" not in meaning:
        return meaning
    degrees = meaning["current_towards"]
    if gid & FLIP_ACROSS:
        degrees = -degrees
    if gid & FLIP_DOWN:
        degrees = 180 - degrees
    return meaning | {"current_towards": degrees + degrees_turned(gid)}


def _meanings_of_used_tiles(tiled: TiledMap, game_data: GameData) -> dict[int, Meaning]:
    """The meaning of each tile in the tile layers, by its gid without flips and turns. Mistakes are faults."""
    meanings = {}
    for layer in tiled.tile_layers:
        unknown_gids = []
        for gid in dict.fromkeys(flipped & TILE_BITS for flipped in layer.used):
            if gid == 0 or gid in meanings:
                continue
            if tile := tiled.tile(gid):
                meanings[gid] = meaning_of(tile, game_data.terrain, tiled.source.faults)
            else:
                unknown_gids.append(gid)
        if unknown_gids:
            _warn_of_unknown_tiles(tiled, layer, unknown_gids)
    return meanings


def _warn_of_mistakes_in_tilesets(tiled: TiledMap, game_data: GameData, used: Mapping[int, Meaning]) -> None:
    """Warns of mistakes in tiles that the map does not use, and of misspelt property names in any tile."""
    for tileset in tiled.tilesets:
        for tile in tileset.listed.values():
            if tileset.first_gid + tile.id not in used and not tileset.built_in:
                meaning_of(tile, game_data.terrain, tiled.source.warnings)
            for key in tile.properties:
                if key in _TILE_PROPERTIES:
                    continue
                if nearest := get_close_matches(key, _TILE_PROPERTIES, n=1, cutoff=_MISSPELT_TILE_PROPERTY_LIKENESS):
                    tileset.source.warn(tile.place, f'the property "{key}" means nothing here', suggest(key, nearest))


def _warn_of_misplaced_properties(tiled: TiledMap) -> None:
    """Warns of a property of the ground on anything but a tile or a tile layer."""
    holders = [("map", tiled.properties)]
    holders += [(f'tileset "{each.parsed.name}"', custom_properties(each.parsed.properties)) for each in tiled.tilesets]
    holders += [(layer.parsed.place, layer.properties) for layer in tiled.layers if isinstance(layer, ImageLayer)]
    for layer in tiled.object_layers:
        holders += [(each.place, each.properties) for each in layer.objects if not each.gid]
    for place, properties in holders:
        for key in _DEFAULT_MEANING:
            if key in properties:
                tiled.source.warn(
                    place, f'the property "{key}" means nothing here', "Set it on a tile or a tile layer."
                )


def _warn_of_unknown_tiles(tiled: TiledMap, layer: TileLayer, gids: list[int]) -> None:
    grid = tiled.layout.grid
    row, column = np.argwhere(layer.gids & TILE_BITS == gids[0])[0]
    others = f" (nor are {len(gids) - 1} more)" if len(gids) > 1 else ""
    tiled.source.warn(
        f"{layer.parsed.place}, hex {column + grid.first_column},{row + grid.first_row}",
        f"tile id {gids[0]} is in no tileset{others}, so the built-in art is drawn",
        "Paint over it in Tiled.",
    )


def _metres_per_hex(tiled: TiledMap) -> int:
    """The map's scale, from its custom properties."""
    properties = tiled.properties
    for key in properties:
        if key not in _SCALE_SPELLINGS and get_close_matches(key, _SCALE_SPELLINGS, cutoff=_MISSPELT_SCALE_LIKENESS):
            tiled.source.warn("map", f'the property "{key}" means nothing here', suggest(key, ["metres_per_hex"]))
    typed = next((properties[key] for key in _SCALE_SPELLINGS if key in properties), "1")
    metres = _parse_quantity(typed, _METRES)
    if metres not in (1, 10):
        tiled.source.fault("map", f'metres_per_hex is "{typed[:40]}"', "It should be 1 or 10.")
    return 10 if metres == 10 else 1
