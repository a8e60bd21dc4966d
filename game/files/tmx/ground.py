"""What a map's tiles say about the ground: for each property of a hex, the topmost tile that has it wins."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.base.faults import Fault, suggest
from game.files.documents import as_id
from game.files.tmx.cells import FLIP_ACROSS, FLIP_DOWN, TILE_BITS, turn_of
from game.files.tmx.structure import TiledMap, TileLayer
from game.files.tmx.tilesets import Tile
from game.model.board import Board, Ground
from game.model.definitions import GameData, Terrain, centimetres

HIGHEST = 1000
"""Metres, up or down."""
STRONGEST_CURRENT = 50
OWN_HEIGHT = "own"
"""The `terrain_height` that undoes one set by a lower layer."""
TILE_PROPERTIES = ("terrain", "look", "elevation", "terrain_height", "current", "current_towards")

_UNSAID: dict[str, Any] = {
    "terrain": ("flat", ""),
    "elevation": 0,
    "terrain_height": None,
    "current": 0,
    "current_towards": 0,
}
_METRES = r"m|met(?:re|er)s?"
_NUMBERS = {
    "elevation": (-HIGHEST, HIGHEST, _METRES, "metres, such as 1.5"),
    "terrain_height": (0, HIGHEST, _METRES, "metres, such as 1.5"),
    "current": (0, STRONGEST_CURRENT, "hex(?:es)?", "a whole number of hexes a turn, such as 2"),
    "current_towards": (-720, 720, "°|deg(?:rees)?", "degrees clockwise from up, such as 90"),
}


def typed_number(typed: str, unit: str) -> float | None:
    """A number as people type it, perhaps followed by a `unit` (a pattern); None if it is not one."""
    pattern = rf"([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(?:{unit})?"
    match = re.fullmatch(pattern, typed.strip().casefold().replace("−", "-"))
    return float(match[1]) if match else None


def meaning_of(tile: Tile, terrains: Mapping[str, Terrain], faults: list[Fault]) -> dict[str, Any]:
    """What a tile says, by property: terrain with its look, centimetres, hexes and degrees. Mistakes join `faults`."""
    said: dict[str, Any] = {}
    file = str(tile.tileset.source.path)
    ids = {as_id(key): key for key in terrains}
    typed = tile.properties.get("terrain")
    if (terrain := ids.get(as_id(typed) if typed else tile.kind)) is not None:
        said["terrain"] = terrain, as_id(tile.properties.get("look", ""))
    elif typed:
        faults.append(Fault(file, tile.place, f'terrain "{typed[:60]}" is unknown', _nearest(typed, terrains)))
    for key, (least, most, unit, wanted) in _NUMBERS.items():
        if (typed := tile.properties.get(key)) is None:
            continue
        value = typed_number(typed, unit)
        if key == "terrain_height" and as_id(typed) == OWN_HEIGHT:
            said[key] = None
        elif value is None or (key == "current" and value % 1):
            faults.append(Fault(file, tile.place, f'{key} is "{typed[:40]}"', f"It should be {wanted}."))
        elif not least <= value <= most:
            fix = f"The limit is from {least:,} to {most:,}{' m' if unit == _METRES else ''}."
            faults.append(Fault(file, tile.place, f"{key} is {typed[:40]}", fix))
        else:
            said[key] = centimetres(value) if unit == _METRES else round(value) if key == "current" else value
    return said


def _nearest(typed: str, terrains: Mapping[str, Terrain]) -> str:
    named = {as_id(terrain.name): key for key, terrain in terrains.items()}
    if as_id(typed) in ("grass", "road", "floor", "sand", "snow"):
        return f'Did you mean "flat"? Set look to "{as_id(typed)}" as well.'
    return suggest(named.get(as_id(typed), as_id(typed)), terrains)


def read_board(tiled: TiledMap, game_data: GameData) -> Board:
    """The ground of a map. A mistaken property is noted in the map's faults, and read as not there."""
    grid = tiled.layout.grid
    meanings = _meanings(tiled, game_data)
    values: dict[str, dict[Any, int]] = {key: {unsaid: 0} for key, unsaid in _UNSAID.items()}
    chosen = {key: np.zeros((grid.rows, grid.columns), np.int64) for key in _UNSAID}
    for layer in tiled.tile_layers:
        said = [_as_placed(meanings.get(gid & TILE_BITS, {}), gid) for gid in layer.used]
        keys = [key for key in _UNSAID if any(key in each for each in said)]
        places = layer.places if keys else None
        for key in keys:
            known = values[key]
            numbers = np.array([known.setdefault(each[key], len(known)) if key in each else -1 for each in said])
            np.copyto(chosen[key], numbers[places], where=(numbers >= 0)[places])
    firsts, cells = _combinations([chosen[key] for key in _UNSAID if len(values[key]) > 1], grid.rows * grid.columns)
    listed = {key: list(known) for key, known in values.items()}
    palette: dict[Ground, int] = {}
    merged = []
    for first in firsts.tolist():
        (terrain, look), elevation, height, current, degrees = (listed[key][chosen[key].item(first)] for key in _UNSAID)
        ground = Ground(terrain, look, elevation, height, current, grid.direction_towards(degrees) if current else 0)
        merged.append(palette.setdefault(ground, len(palette)))
    numbered = np.array(merged, np.int32)[cells].reshape(grid.rows, grid.columns)
    return Board(grid, tuple(palette), numbered, game_data.terrain, game_data.rulings, _metres_per_hex(tiled))


def _combinations(arrays: list[NDArray[np.int64]], size: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """One cell for each different combination of the arrays' values, and the combination of every cell."""
    cells = np.zeros(size, np.intp)
    for array in arrays:
        cells = np.unique(cells * (int(array.max()) + 1) + array.ravel(), return_inverse=True)[1]
    examples = np.zeros(int(cells.max()) + 1, np.intp)
    examples[cells] = np.arange(size)
    return examples, cells


def _as_placed(said: dict[str, Any], gid: int) -> dict[str, Any]:
    """A current flows the way its tile points, once the cell has flipped and turned it."""
    if "current_towards" not in said or gid == gid & TILE_BITS:
        return said
    degrees = -said["current_towards"] if gid & FLIP_ACROSS else said["current_towards"]
    return said | {"current_towards": (180 - degrees if gid & FLIP_DOWN else degrees) + turn_of(gid)}


def _meanings(tiled: TiledMap, game_data: GameData) -> dict[int, dict[str, Any]]:
    """What each tile in use says. Mistakes in the others are only warnings."""
    source = tiled.source
    meanings = {}
    for layer in tiled.tile_layers:
        tiles = {number: tiled.tile(number) for gid in layer.used if (number := gid & TILE_BITS)}
        for number, tile in tiles.items():
            if tile and number not in meanings:
                meanings[number] = meaning_of(tile, game_data.terrain, source.faults)
        if unknown := [number for number, tile in tiles.items() if tile is None]:
            _warn_of_unknown(tiled, layer, unknown)
    for tileset in tiled.tilesets:
        for tile in tileset.listed.values():
            if tileset.first_gid + tile.id not in meanings and not tileset.built_in:
                meaning_of(tile, game_data.terrain, source.warnings)
            for key in tile.properties.keys() - TILE_PROPERTIES:
                if near := get_close_matches(key, TILE_PROPERTIES, n=1, cutoff=0.82):
                    tileset.source.warn(tile.place, f'the property "{key}" means nothing here', suggest(key, near))
    return meanings


def _warn_of_unknown(tiled: TiledMap, layer: TileLayer, numbers: list[int]) -> None:
    grid = tiled.layout.grid
    row, column = np.argwhere(layer.gids & TILE_BITS == numbers[0])[0]
    others = f" (nor are {len(numbers) - 1} more)" if numbers[1:] else ""
    tiled.source.warn(
        f"{layer.place}, hex {column + grid.first_column},{row + grid.first_row}",
        f"tile id {numbers[0]} is in no tileset{others}, so the built-in art is drawn",
        "Paint over it in Tiled.",
    )


def _metres_per_hex(tiled: TiledMap) -> int:
    source = tiled.source
    properties = source.properties(source.root, "map")
    spellings = ("metres_per_hex", "meters_per_hex")
    for key in properties.keys() - spellings:
        if get_close_matches(key, spellings, cutoff=0.8):
            source.warn("map", f'the property "{key}" means nothing here', suggest(key, spellings[:1]))
    typed = next((properties[key] for key in spellings if key in properties), "1")
    metres = typed_number(typed, _METRES)
    if metres not in (1, 10):
        source.fault("map", f'metres_per_hex is "{typed[:40]}"', "It should be 1 or 10.")
    return 10 if metres == 10 else 1
