"""Opens a Tiled map as the ground and objects of a battle."""

from difflib import get_close_matches
from pathlib import Path
from typing import get_args

from game.base.faults import suggest
from game.base.hexes import Hex
from game.files.tmx.areas import hexes_along, hexes_inside
from game.files.tmx.formats import read_root
from game.files.tmx.ground import read_board
from game.files.tmx.layers import ImageLayer, ObjectLayer, TiledObject, TileLayer, middle_of
from game.files.tmx.layout import MOST_HEXES
from game.files.tmx.links import LINK_CLASS
from game.files.tmx.tiled_map import TiledMap
from game.model.battle_map import BattleMap, MapObject, ObjectKind
from game.model.definitions import GameData
from game.model.scenario import MOST_UNITS

_OBJECT_KINDS: tuple[ObjectKind, ...] = get_args(ObjectKind)
_MISSPELT_CLASS_LIKENESS = 0.75
_MOST_ZONE_HEXES = 4 * MOST_HEXES**2
"""The limit for all of a map's zones together."""


def load_map(path: Path, game_data: GameData) -> BattleMap:
    """The map in a TMX or JSON file. Raises every fault in it at once."""
    _, battle_map = load_tiled_and_map(path, game_data)
    return battle_map


def load_tiled_and_map(path: Path, game_data: GameData) -> tuple[TiledMap, BattleMap]:
    """A map file as Tiled sees it, and as the game does. Raises every fault in it at once."""
    tiled = TiledMap(read_root(path, "map"), path)
    battle_map = to_battle_map(tiled, game_data)
    tiled.source.raise_faults()
    return tiled, battle_map


def load_country_map(path: Path, game_data: GameData) -> BattleMap:
    """The ground of a map that no battle is fought on. Its objects and its own scale are not read."""
    tiled = TiledMap(read_root(path, "map"), path)
    tiled.properties = {}
    board = read_board(tiled, game_data)
    tiled.source.raise_faults()
    return BattleMap(board, path=tiled.source.path, own_art=_has_own_art(tiled))


def to_battle_map(tiled: TiledMap, game_data: GameData) -> BattleMap:
    """The ground and objects of a map. Whatever is mistaken is left out, and recorded in `tiled.source.faults`."""
    board = read_board(tiled, game_data)
    objects = read_objects(tiled)
    warnings = tuple(dict.fromkeys(tiled.source.warnings))
    return BattleMap(board, objects, warnings, tiled.source.path, _has_own_art(tiled))


def scenery_in(layer: ObjectLayer) -> list[TiledObject]:
    """The tile objects that are part of the picture. Units and the like are not: the game draws or hides those."""
    return [each for each in layer.objects if each.gid and each.visible and each.type not in _OBJECT_KINDS]


def read_objects(tiled: TiledMap) -> tuple[MapObject, ...]:
    """A map's units, zones, items and labels, in the file's order."""
    source = tiled.source
    grid = tiled.layout.grid
    units = [each for layer in tiled.object_layers for each in layer.objects if each.type == "unit"]
    if len(units) > MOST_UNITS:
        source.fault("map", f"has {len(units)} units, which is past the limit of {MOST_UNITS} units", "Remove some.")
    map_objects = []
    zone_hexes = 0
    for layer_index, layer in enumerate(tiled.object_layers):
        for index, tiled_object in enumerate(layer.objects):
            kind = tiled_object.type
            if kind == LINK_CLASS:
                continue
            if kind not in _OBJECT_KINDS:
                _warn_of_mistaken_class(tiled, tiled_object)
                continue
            hexes = _hexes_of(tiled, layer, tiled_object)
            if kind == "zone":
                zone_hexes += len(hexes)
            if zone_hexes > _MOST_ZONE_HEXES:
                problem = f"takes the zones past the limit of {_MOST_ZONE_HEXES:,} hexes in all"
                source.fault(tiled_object.place, problem, "Use fewer or smaller zones.")
                source.raise_faults()
            if hexes[0] not in grid:
                report = source.warn if kind == "label" else source.fault
                problem = f"the {kind} is off the map, at {grid.name_of(hexes[0])}"
                report(tiled_object.place, problem, "Move it onto a hex.")
                continue
            map_object = MapObject(
                kind=kind,
                name=tiled_object.name.strip() or tiled_object.properties.get("text", ""),
                hexes=hexes,
                properties=tiled_object.properties,
                place=tiled_object.place,
                visible=tiled_object.visible and layer.style.visible,
                source=(layer_index, index),
            )
            map_objects.append(map_object)
    return tuple(map_objects)


def _has_own_art(tiled: TiledMap) -> bool:
    """True if a map shows any picture that was found and does not stand for the built-in art."""
    gids: set[int] = set()
    for layer in tiled.layers:
        if not layer.style.visible:
            continue
        if isinstance(layer, TileLayer):
            gids.update(layer.used)
        elif isinstance(layer, ObjectLayer):
            gids.update(tiled_object.gid for tiled_object in scenery_in(layer))
        elif isinstance(layer, ImageLayer) and layer.picture and layer.picture.content:
            return True
    return any(tile and tile.drawable and not tile.tileset.built_in for tile in map(tiled.tile, gids))


def _hexes_of(tiled: TiledMap, layer: ObjectLayer, tiled_object: TiledObject) -> tuple[Hex, ...]:
    """The hexes that a zone covers. For any other object, or a zone that covers none, the one under its middle."""
    offset_x, offset_y = layer.style.offset
    if tiled_object.type == "zone" and not tiled_object.gid:
        outline = [(x + offset_x, y + offset_y) for x, y in tiled_object.outline]
        find_hexes = hexes_inside if tiled_object.closed else hexes_along
        if covered := find_hexes(tiled.layout, outline):
            return covered
    x, y = middle_of(tiled_object)
    return (tiled.layout.hex_under(x + offset_x, y + offset_y),)


def _warn_of_mistaken_class(tiled: TiledMap, ignored: TiledObject) -> None:
    """Warns if an object that the game ignores seems to be meant for the game."""
    if nearest := get_close_matches(ignored.type, _OBJECT_KINDS, n=1, cutoff=_MISSPELT_CLASS_LIKENESS):
        problem = f'its class "{ignored.type}" means nothing here'
        tiled.source.warn(ignored.place, problem, suggest(ignored.type, nearest))
    elif not ignored.type and "unit" in ignored.properties:
        problem = "it names a unit but has no class, so it is ignored"
        tiled.source.warn(ignored.place, problem, 'Set its class to "unit".')
    elif "unit" in ignored.properties:
        problem = f'it names a unit but its class is "{ignored.type}", so it is ignored'
        tiled.source.warn(ignored.place, problem, 'Set its class to "unit".')
