"""Classes, layers' properties, the shapes and sizes of current Tiled, and the limits of tilesets and zones."""

import json
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.base.faults import BadInputError
from game.draw.camera import Camera
from game.draw.tiled_art import art_for
from game.files.game_data import shipped_data
from game.files.tmx.document import MapDocument
from game.files.tmx.loading import load_map
from game.model.board import Ground
from tests.support.tiled import layer, objects, properties, tile, tileset, write_tmx

TABLES = shipped_data()
BUNKER = Ground("building", elevation=300)


def custom_class(name, **members):
    return {"name": name, "type": "class", "members": [{"name": key, "value": value} for key, value in members.items()]}


def write_project(folder, *types):
    (folder / "game.tiled-project").write_text(json.dumps({"folders": ["."], "propertyTypes": types}))


def layer_with(rows, **typed):
    return layer(rows).replace("<data", properties(**typed) + "<data")


def first_row(path):
    board = load_map(path, TABLES).board
    return [board.ground(board.grid.hex_at(column, 0)) for column in range(3)]


@pytest.fixture
def bunkers(tmp_path):
    """A map one folder below its project. Its tiles have a class, a class with one change, and a class property."""
    write_project(tmp_path, custom_class("Bunker", terrain="building", elevation=3, terrain_height=0))
    member = f'<property name="g" type="class" propertytype="Bunker">{properties(terrain="wall")}</property>'
    tiles = tile(0, 'type="Bunker"') + tile(1, 'class="Bunker"', elevation=1)
    tiles += f'<tile id="2"><properties>{member}</properties></tile>'
    return write_tmx(tmp_path / "maps", tileset(tiles), layer([[1, 2, 3]] * 2))


def test_tiles_take_the_defaults_of_classes(bunkers):
    assert first_row(bunkers) == [BUNKER, replace(BUNKER, elevation=100), replace(BUNKER, terrain="wall")]


def test_a_map_saved_outside_its_project_keeps_its_classes_to_itself(bunkers, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    document = MapDocument.open(bunkers, TABLES)
    document.save(elsewhere / "copy.tmx", document.map.board, ())
    assert first_row(elsewhere / "copy.tmx") == first_row(bunkers)
    neighbour = write_tmx(elsewhere, tileset(tile(0, 'type="Bunker"')), layer([[1] * 3] * 2))
    assert first_row(neighbour) == [Ground()] * 3


def test_an_enum_stored_as_a_number_is_read_by_its_name(tmp_path):
    write_project(tmp_path, {"name": "Land", "type": "enum", "storageType": "int", "values": ["flat", "mud"]})
    numbered = '<properties><property name="terrain" type="int" propertytype="Land" value="1"/></properties>'
    path = write_tmx(tmp_path, tileset(f'<tile id="0">{numbered}</tile>'), layer([[1] * 3] * 2))
    assert first_row(path)[0].terrain == "mud"


def test_a_damaged_project_gets_a_warning(bunkers, tmp_path):
    write_project(tmp_path, {"name": "Bunker", "members": [3]})
    assert "game.tiled-project: is damaged" in str(load_map(bunkers, TABLES).warnings[0])


def test_a_layer_gives_meaning_to_its_tiles_and_paint_overrides_it(tmp_path):
    walls = layer_with([[1, 2, 0]] * 2, terrain="building")
    path = write_tmx(tmp_path, tileset(tile(1, terrain="mud")), f"<group>{properties(elevation=3)}{walls}</group>")
    assert first_row(path) == [BUNKER, replace(BUNKER, terrain="mud"), Ground()]
    document = MapDocument.open(path, TABLES)
    document.save(path, replace(document.map.board, palette=(Ground(),), cells=np.zeros((2, 3), np.int32)), ())
    assert first_row(path) == [Ground()] * 3


def test_objects_inherit_from_layer_and_class_and_the_editor_can_undo_that(tmp_path):
    write_project(tmp_path, custom_class("unit", unit="cc", ip=0, hidden=True))
    path = write_tmx(tmp_path, objects(properties(side="red", name="x"), '<object type="unit" x="16" y="16"/>'))
    document = MapDocument.open(path, TABLES)
    [unit] = document.map.objects
    assert unit.properties == {"unit": "cc", "side": "red", "hidden": "true"}
    plain = replace(unit, properties={"unit": "cc"})
    edited = document.edited(document.map.board, [plain, replace(plain, source=())])
    assert [each.properties for each in edited.map.objects] == [{"unit": "cc"}] * 2


def test_terrain_on_a_shape_gets_a_warning(tmp_path):
    path = write_tmx(tmp_path, objects(f'<object width="9" height="9">{properties(terrain="mud")}</object>'))
    assert '"terrain" means nothing here' in str(load_map(path, TABLES).warnings[0])


@pytest.mark.parametrize(
    ("saved_by", "hex_name"), [({}, "2,58"), ({"tiledversion": "1.10.1"}, "2,58"), ({"tiledversion": "1.9.2"}, "1,59")]
)
def test_odd_sizes_are_rounded_as_by_the_tiled_that_saved_the_map(tmp_path, saved_by, hex_name):
    label = objects('<object name="here" type="label" x="140" y="2874.5"><point/></object>')
    path = write_tmx(tmp_path, label, width=4, height=60, tilewidth=56, tileheight=65, hexsidelength=33, **saved_by)
    loaded = load_map(path, TABLES)
    assert loaded.board.grid.name_of(loaded.objects[0].hexes[0]) == hex_name


def test_a_capsule_has_round_ends(tmp_path):
    zone = objects('<object name="z" type="zone" width="380" height="290"><capsule/></object>')
    assert len(load_map(write_tmx(tmp_path, zone, width=12, height=12), TABLES).objects[0].hexes) == 118


def test_a_tile_object_has_its_own_opacity(tmp_path):
    faint = objects('<object gid="1" y="56" width="112" height="56" opacity="0.5"/>')
    loaded = load_map(write_tmx(tmp_path, tileset(), faint), TABLES)
    surface = pygame.Surface((112, 64))
    art_for(loaded).draw(surface, Camera.placed(loaded.board.grid, surface.size, 32, (0, 0)))
    assert surface.get_at((60, 36))[:3] == pytest.approx((100, 20, 20), abs=3)


def test_too_many_tilesets_or_zone_hexes_are_refused(tmp_path):
    with pytest.raises(BadInputError, match="limit of 256 tilesets"):
        load_map(write_tmx(tmp_path, *[tileset()] * 257), TABLES)
    zones = objects(*['<object name="z" type="zone" width="99999" height="99999"/>'] * 30)
    with pytest.raises(BadInputError, match="limit of 1,048,576 hexes"):
        load_map(write_tmx(tmp_path, zones, width=512, height=512), TABLES)
