"""Opens a Tiled map as the ground and objects of a battle."""

from difflib import get_close_matches
from pathlib import Path
from typing import get_args

from game.base.faults import BadInputError, suggest
from game.base.hexes import Hex
from game.files.tmx.adapter import Shape
from game.files.tmx.areas import hexes_along, hexes_inside
from game.files.tmx.ground import read_board
from game.files.tmx.source import read_xml
from game.files.tmx.structure import ImageLayer, ObjectLayer, TiledMap, structure_of
from game.model.battle_map import BattleMap, MapObject, ObjectKind
from game.model.definitions import GameData
from game.model.scenario import MOST_UNITS

KINDS: tuple[ObjectKind, ...] = get_args(ObjectKind)


def load_map(path: Path, game_data: GameData) -> BattleMap:
    """The map in a TMX file, or every fault in it."""
    return open_tiled(path, game_data)[1]


def open_tiled(path: Path, game_data: GameData) -> tuple[TiledMap, BattleMap]:
    """A map file as Tiled sees it and as the game does, or every fault in it."""
    tiled = structure_of(read_xml(path, "map"), path)
    battle_map = interpret(tiled, game_data)
    if tiled.source.faults:
        raise BadInputError(*dict.fromkeys(tiled.source.faults))
    return tiled, battle_map


def interpret(tiled: TiledMap, game_data: GameData) -> BattleMap:
    """As much of a map as makes sense. What does not is noted in its source's faults."""
    board = read_board(tiled, game_data)
    objects = read_objects(tiled)
    return BattleMap(board, objects, tuple(dict.fromkeys(tiled.source.warnings)), tiled.source.path, has_own_art(tiled))


def has_own_art(tiled: TiledMap) -> bool:
    """Whether a map shows any picture that is there and is not ours."""
    shown = [layer for layer in tiled.layers if layer.style.visible]
    if any(isinstance(layer, ImageLayer) and layer.picture and layer.picture.content for layer in shown):
        return True
    gids = {gid for layer in tiled.tile_layers if layer.style.visible for gid in layer.used}
    gids |= {shape.gid for layer in shown if isinstance(layer, ObjectLayer) for shape in scenery(layer)}
    return any((tile := tiled.tile(gid)) and tile.drawable and not tile.tileset.built_in for gid in gids)


def scenery(layer: ObjectLayer) -> list[Shape]:
    """The tile objects that are part of the picture. Units and the like are not: the game draws or hides those."""
    return [shape for shape in layer.shapes if shape.gid and shape.visible and shape.kind not in KINDS]


def read_objects(tiled: TiledMap) -> tuple[MapObject, ...]:
    """A map's units, zones, items and labels, in the file's order."""
    source = tiled.source
    grid = tiled.layout.grid
    objects = []
    units = sum(shape.kind == "unit" for layer in tiled.object_layers for shape in layer.shapes)
    if units > MOST_UNITS:
        source.fault("map", f"has {units} units, which is past the limit of {MOST_UNITS} units", "Remove some.")
    for layer_number, layer in enumerate(tiled.object_layers):
        for number, shape in enumerate(layer.shapes):
            if shape.kind not in KINDS:
                _warn_if_meant(tiled, shape)
                continue
            hexes = _hexes_of(tiled, layer, shape)
            if hexes[0] not in grid:
                note = source.warn if shape.kind == "label" else source.fault
                note(
                    shape.place, f"the {shape.kind} is off the map, at {grid.name_of(hexes[0])}", "Move it onto a hex."
                )
                continue
            name = shape.name or shape.properties.get("text", "")
            visible = shape.visible and layer.style.visible
            kind = shape.kind
            position = (layer_number, number)
            objects.append(MapObject(kind, name, hexes, shape.properties, shape.place, visible, position))
    return tuple(objects)


def _hexes_of(tiled: TiledMap, layer: ObjectLayer, shape: Shape) -> tuple[Hex, ...]:
    """The hexes that a zone covers, or else the one under an object's middle."""
    dx, dy = layer.style.offset
    covered: tuple[Hex, ...] = ()
    if shape.kind == "zone" and shape.form in ("area", "line"):
        cover = hexes_inside if shape.form == "area" else hexes_along
        covered = cover(tiled.layout, [(x + dx, y + dy) for x, y in shape.outline])
    return covered or (tiled.layout.hex_under(shape.middle[0] + dx, shape.middle[1] + dy),)


def _warn_if_meant(tiled: TiledMap, shape: Shape) -> None:
    if near := get_close_matches(shape.kind, KINDS, n=1, cutoff=0.75):
        tiled.source.warn(shape.place, f'its class "{shape.kind}" means nothing here', suggest(shape.kind, near))
    elif not shape.kind and "unit" in shape.properties:
        tiled.source.warn(shape.place, "it names a unit but has no class, so it is ignored", 'Set its class to "unit".')
