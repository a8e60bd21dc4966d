import json
import struct
import subprocess
import sys
import zlib

import pytest

from game.base.faults import BadInputError
from game.base.grid import Grid
from game.files.game_data import shipped_data
from game.files.tmx.cells import FLIP_ACROSS, TURN_60
from game.files.tmx.loading import load_map
from game.model.board import Ground
from tests.support.tiled import chunked, layer, objects, properties, tile, tileset, write_sheet, write_tmx

TABLES = shipped_data()
LAND = tileset(tile(0, terrain="water") + tile(1, terrain="wall", look="Brick") + tile(2, elevation="1.5"))
PLAIN = layer([[1, 1, 1], [1, 1, 1]])


def load(folder, *parts, **header):
    return load_map(write_tmx(folder, *parts, **header), TABLES)


def refusal(folder, *parts, **header):
    with pytest.raises(BadInputError) as caught:
        load(folder, *parts, **header)
    return str(caught.value)


def ground(loaded, column, row):
    return loaded.board.ground(loaded.board.grid.hex_at(column, row))


def cells(loaded, number=0):
    return [loaded.board.grid.cell_of(at) for at in loaded.objects[number].hexes]


@pytest.mark.parametrize("form", ["csv", "xml", "base64", "zlib", "gzip", "zstd"])
def test_every_encoding_gives_the_same_ground(tmp_path, form):
    loaded = load(tmp_path, LAND, layer([[1, 2 | FLIP_ACROSS | TURN_60, 3], [4, 0, 1]], form=form))
    assert [loaded.board.ground(at) for at in loaded.board.grid] == [
        *(Ground("water"), Ground("wall", "brick"), Ground(elevation=150)),
        *(Ground(), Ground(), Ground("water")),
    ]
    assert (loaded.warnings, loaded.own_art) == ((), True)


def test_the_topmost_tile_wins_each_property_even_if_hidden_or_in_a_group(tmp_path):
    tiles = tile(0, terrain="wall", look="brick", elevation=1, terrain_height=2) + tile(1, terrain="mud")
    above = f'<group name="g" visible="0">{layer([[2, 3, 4], [0, 0, 0]])}</group>'
    loaded = load(tmp_path, tileset(tiles + tile(2, elevation=0) + tile(3, look="x", height=9)), PLAIN, above)
    assert [ground(loaded, column, 0) for column in range(3)] == [
        Ground("mud", "", 100, 200),
        Ground("wall", "brick", 0, 200),
        Ground("wall", "brick", 100, 200),
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (tile(0, Terrain=" Dense Woods "), Ground("dense_woods")),
        (tile(0, terrain="dense-woods"), Ground("dense_woods")),
        (tile(0, 'class="Swamp"'), Ground("swamp")),
        (tile(0, 'type="swamp"', terrain="ice"), Ground("ice")),
        (tile(0, 'type="Chest" terrain="0,0,1,1"', terrain=""), Ground()),
        (tile(0, **{"Elevation": "−2.5 m", "Terrain Height": "4"}), Ground(elevation=-250, height=400)),
        (tile(0, current="2.0", current_towards="270°"), Ground(current=2, towards=3)),
        (tile(0, current=1, current_towards=120), Ground(current=1, towards=1)),
        ('<tile id="0"><properties><property name="terrain">mud</property></properties></tile>', Ground("mud")),
    ],
)
def test_properties_are_read_as_people_type_them(tmp_path, typed, expected):
    assert ground(load(tmp_path, tileset(typed), PLAIN), 0, 0) == expected


def test_a_current_turns_with_its_tile(tmp_path):
    flowing = tileset(tile(0, current=1, current_towards=90))
    loaded = load(tmp_path, flowing, layer([[1, 1 | FLIP_ACROSS, 1 | TURN_60], [0, 0, 0]]))
    assert [loaded.board.grid.heading(ground(loaded, column, 0).towards) for column in range(3)] == [90, 270, 150]


def test_class_and_list_properties_and_fractional_offsets_do_no_harm(tmp_path):
    odd = (
        '<properties><property name="a" type="class" propertytype="Loot"><properties>'
        '<property name="terrain" value="lava"/></properties></property>'
        '<property name="b" type="list"><item value="1"/></property>'
        '<property name="Meters per hex" type="int" value="10"/></properties>'
    )
    loaded = load(tmp_path, odd, tileset(f'<tile id="0">{odd}</tile>'), layer([[1] * 3] * 2, 'offsetx="0.25"'))
    assert (loaded.board.metres_per_hex, ground(loaded, 0, 0)) == (10, Ground())


def test_every_fault_is_reported_at_once_with_its_place_and_fix(tmp_path):
    tiles = tile(0, terrain="dense wods") + tile(1, elevation="1,5") + tile(2, elevation=1001) + tile(3, current=1.5)
    stray = objects('<object id="7" name="Ash" type="unit" x="900" y="10"><point/></object>')
    said = refusal(tmp_path, properties(metres_per_hex=5), tileset(tiles), layer([[1, 2, 3], [4, 0, 0]]), stray)
    assert len(said.splitlines()) == said.count("map.tmx") == 6
    for part in ('"land", tile 0', 'Did you mean "dense_woods"', "such as 1.5", "1,000 m", "1 or 10", 'object 7 "Ash"'):
        assert part in said


def test_slips_that_do_not_change_the_ground_are_warnings(tmp_path):
    slip = objects('<object id="1" type="unti" x="9" y="9"/>')
    loaded = load(tmp_path, tileset(tile(0, elevaton=2) + tile(3, terrain="lava")), PLAIN, slip)
    assert [each.fix for each in loaded.warnings][::2] == ['Did you mean "elevation"?', 'Did you mean "unit"?']
    assert "lava" in loaded.warnings[1].problem


def test_an_infinite_map_is_the_box_round_its_tiles(tmp_path):
    loaded = load(tmp_path, LAND, chunked((-16, -16, [[0, 0], [0, 1]]), (0, 0, [[0, 2], [0, 0]])), infinite=1)
    assert loaded.board.grid == Grid(17, 16, first_column=-15, first_row=-15)
    assert (ground(loaded, -15, -15).terrain, ground(loaded, 1, 0).terrain) == ("water", "wall")


def test_a_missing_image_and_an_unknown_tile_are_warnings(tmp_path):
    loaded = load(tmp_path, tileset(tile(0, terrain="mud"), image="gone.png"), PLAIN)
    assert (ground(loaded, 0, 0).terrain, loaded.own_art) == ("mud", False)
    assert "gone.png" in str(*loaded.warnings)
    assert "hex 2,1: tile id 99" in str(*load(tmp_path, LAND, layer([[1, 1, 1], [1, 1, 99]])).warnings)


def test_a_tileset_is_found_from_the_map_and_its_image_from_the_tileset(tmp_path):
    write_sheet(tmp_path / "art" / "other.png")
    (tmp_path / "art" / "land.tsx").write_text(tileset(tile(0, terrain="ice"), first="", image="other.png"))
    table = {"type": "tileset", "name": "j", "tilewidth": 32, "tileheight": 32, "image": "other.png"}
    table["tiles"] = [{"id": 0, "properties": [{"name": "elevation", "type": "float", "value": 2}]}]
    (tmp_path / "art" / "land.tsj").write_text(json.dumps(table))
    named = r'<tileset firstgid="1" source="art\land.tsx"/><tileset firstgid="9" source="art/land.tsj"/>'
    loaded = load(tmp_path, named, layer([[1, 9, 0], [0, 0, 0]]))
    assert (ground(loaded, 0, 0).terrain, ground(loaded, 1, 0).elevation, loaded.warnings) == ("ice", 200, ())


BOMB = layer([[0] * 3000] * 2, form="zlib").replace('width="3000"', 'width="3"')


@pytest.mark.parametrize(
    ("parts", "header", "says"),
    [
        ((), {"orientation": "orthogonal"}, "Only hexagonal maps"),
        ((), {"width": 513}, "512 × 512"),
        ((), {"tilewidth": "big"}, 'tilewidth is "big"'),
        ((LAND, chunked((0, 0, [[1]]), (9_000_000, 0, [[1]]))), {"infinite": 1}, "512 × 512"),
        (('<tileset firstgid="1" source="gone.tsx"/>',), {}, "gone.tsx.*missing"),
        ((PLAIN.replace("1,1,1,\n", ""),), {}, "3 tiles, where its size needs 6"),
        ((PLAIN.replace("1,1,1,\n", "1,x,1,"),), {}, '"x" as tile 2'),
        ((BOMB,), {}, "unpacks to more"),
        ((objects(*['<object type="unit" x="9" y="9"/>'] * 501),), {}, "limit of 500 units"),
        (("<group>" * 200 + "</group>" * 200,), {}, "nests deeper"),
        (("<layer",), {}, "line 4.*not valid XML"),
    ],
)
def test_what_cannot_be_opened_is_refused_by_name(tmp_path, parts, header, says):
    with pytest.raises(BadInputError, match=says):
        load(tmp_path, *parts, **header)


def test_entity_definitions_are_refused(tmp_path):
    path = write_tmx(tmp_path)
    path.write_text(path.read_text().replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map'))
    with pytest.raises(BadInputError, match="entity"):
        load_map(path, TABLES)


def test_an_image_is_measured_and_not_taken_at_its_word(tmp_path):
    write_sheet(tmp_path / "sheet.png")
    png = (tmp_path / "sheet.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + png[24:29]
    (tmp_path / "sheet.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    assert "256 megapixels" in refusal(tmp_path, LAND, PLAIN)


@pytest.mark.parametrize(
    ("axis", "index", "x", "y"),
    [("y", "odd", 64, 40), ("y", "even", 48, 40), ("x", "odd", 40, 64), ("x", "even", 40, 48)],
)
def test_a_point_lands_on_the_hex_that_tiled_shows(tmp_path, axis, index, x, y):
    points = [f'<object type="Unit" x="{x + dx}" y="{y + dy}"><point/></object>' for dx, dy in ((-9, -9), (9, 9))]
    loaded = load(tmp_path, objects(*points), staggeraxis=axis, staggerindex=index)
    assert cells(loaded, 0) == cells(loaded, 1) == [(1, 1)]


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ('x="0" y="0" width="70" height="50">', [(0, 0), (1, 0), (0, 1), (1, 1)]),
        ('x="10" y="10" width="76" height="36"><ellipse/>', [(1, 0), (0, 1), (1, 1)]),
        ('x="100" y="0" width="50" height="42" rotation="90">', [(2, 0), (1, 1), (2, 1)]),
        ('x="0" y="0"><polygon points="0,0 110,0 0,30"/>', [(0, 0), (1, 0)]),
        ('x="16" y="16"><polyline points="0,0 64,0"/>', [(0, 0), (1, 0), (2, 0)]),
        ('x="52" y="18" width="2" height="2">', [(1, 0)]),
    ],
)
def test_a_zone_has_the_hexes_whose_centres_it_covers(tmp_path, shape, expected):
    assert cells(load(tmp_path, objects(f'<object class="zone" {shape}</object>'))) == expected


def test_objects_take_from_their_template_tile_and_groups(tmp_path):
    template = f'<object name="Guard" type="unit">{properties(unit="trooper", side="aliens")}<point/></object>'
    (tmp_path / "guard.tx").write_text(f"<template>{template}</template>")
    things = objects(
        f'<object id="1" template="guard.tx" x="16" y="16">{properties(Side="rebels")}</object>',
        '<object id="2" gid="1" x="16" y="32" width="32" height="32"/>',
        '<object id="3" type="label" x="0" y="30" width="60" height="20"><text>Inn &amp; &lt;b&gt;</text></object>',
    )
    crate = tileset(tile(0, 'type="item"', item="crate"), attributes='objectalignment="bottom"')
    loaded = load(tmp_path, crate, f'<group offsetx="32" visible="0">{things}</group>')
    assert [(each.kind, each.name, each.properties, each.visible) for each in loaded.objects] == [
        ("unit", "Guard", {"unit": "trooper", "side": "rebels"}, False),
        ("item", "", {"item": "crate"}, False),
        ("label", "Inn & <b>", {"text": "Inn & <b>"}, False),
    ]
    assert [cells(loaded, number) for number in range(3)] == [[(1, 0)], [(1, 0)], [(1, 1)]]


def test_importing_the_loader_imports_neither_pytmx_nor_pygame():
    check = "import sys, game.files.tmx.writing; sys.exit(bool({'pytmx', 'pygame'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_loading_a_map_does_not_import_pygame_or_keep_it_from_being_imported(tmp_path):
    path = write_tmx(tmp_path, LAND, PLAIN, objects('<object type="label" x="9" y="9"/>'))
    script = """
import sys
from pathlib import Path
from game.files.tmx.tiled_map import read_tiled
read_tiled(Path(sys.argv[1]))
assert "pygame" not in sys.modules
import pygame
"""
    run = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (0, "")


def test_a_property_may_have_a_name_that_pytmx_uses_itself(tmp_path):
    clashing = dict.fromkeys(("id", "type", "width", "source", "frames", "points", "layers"), "mine")
    things = objects(
        f'<object type="label" x="16" y="16">{properties(**clashing)}</object>',
        '<object gid="1" x="32" y="32"/>',
    )
    loaded = load(tmp_path, properties(**clashing), tileset(tile(0, 'type="item"', **clashing)), PLAIN, things)
    assert [(each.kind, each.properties) for each in loaded.objects] == [("label", clashing), ("item", clashing)]
    assert [cells(loaded, number) for number in range(2)] == [[(0, 0)], [(1, 0)]]


def test_a_tile_listed_past_the_end_of_its_tileset_does_not_speak_for_the_next_tileset(tmp_path):
    first = tileset(tile(4, terrain="wall"))
    second = tileset(tile(1, terrain="ice"), 'firstgid="5"')
    loaded = load(tmp_path, second, first, layer([[5, 6, 0], [0, 0, 0]]))
    assert [ground(loaded, column, 0).terrain for column in range(2)] == ["flat", "ice"]


def test_attributes_that_the_game_does_not_use_may_hold_anything(tmp_path):
    collider = '<objectgroup><object type="unit" x="9" y="9"/></objectgroup>'
    land = tileset(f'<tile id="0" type="mud" probability="often">{collider}</tile>', attributes='tilecount="many"')
    things = objects('<object id="first" type="label" x="9" y="9" visible="perhaps"/>', attributes='id="top"')
    loaded = load(tmp_path, land, PLAIN, "<imagelayer/>", things, nextobjectid="next")
    assert (ground(loaded, 0, 0).terrain, [each.kind for each in loaded.objects]) == ("mud", ["label"])


def test_a_templates_tile_is_found_whatever_gid_the_map_gives_it(tmp_path):
    (tmp_path / "things.tsx").write_text(tileset(tile(1, 'type="item"', item="crate", tag="old"), first=""))
    template = f'<tileset firstgid="1" source="things.tsx"/><object gid="{2 | FLIP_ACROSS}"/>'
    (tmp_path / "crate.tx").write_text(f"<template>{template}</template>")
    crate = objects(f'<object template="crate.tx" x="0" y="32">{properties(tag="")}</object>')
    loaded = load(tmp_path, LAND, '<tileset firstgid="20" source="things.tsx"/>', crate)
    assert [(each.kind, each.properties) for each in loaded.objects] == [("item", {"item": "crate"})]
