import random
import re
import xml.etree.ElementTree as ET
from dataclasses import replace

import pygame
import pytest

from game.base.faults import BadInputError
from game.base.grid import Grid
from game.draw.tiled_art import native_picture
from game.files.game_data import data_with, shipped_data
from game.files.tmx.document import MapDocument
from game.files.tmx.loading import load_map
from game.files.tmx.writing import blank_board, write_map
from game.model.battle_map import MapObject
from game.model.board import Ground
from tests.support import tiled
from tests.support.tiled import chunked, layer, objects, properties, tile, tileset, write_sheet, write_tmx

TABLES = data_with({"terrain": {"lava": {"name": "Lava", "like": "mud"}}}, "test")
LAYOUTS = [Grid(9, 7, flat_top, odd) for flat_top in (False, True) for odd in (True, False)]


def random_ground(dice):
    terrain, look = dice.choice(
        [("flat", "grass"), ("flat", "road"), ("wall", "brick"), ("lava", ""), ("flat", "moon")]
    )
    current = dice.choice((0, 0, 2, 9))
    towards = dice.randrange(6) if current else 0
    return Ground(terrain, look, dice.choice((0, 20, -137, 99_999)), dice.choice((None, 0, 250, 333)), current, towards)


def repainted(board, dice, share=0.5):
    return board.changed({at: random_ground(dice) for at in board.grid if dice.random() < share})


def random_objects(grid, dice):
    hexes = list(grid)
    return (
        MapObject("zone", "scattered", tuple(at for at in hexes if dice.random() < 0.6), {"private": "true"}),
        MapObject("item", "", (dice.choice(hexes),), {"item": "crate"}, visible=False),
        MapObject("unit", 'Zoë "<&>"', (dice.choice(hexes),), {"unit": "cc", "side": "commandos"}),
        MapObject("label", "Inn", (dice.choice(hexes),), {"text": "Two\nlines"}),
    )


def grounds(board):
    return [board.ground(at) for at in board.grid]


@pytest.mark.parametrize("grid", LAYOUTS)
def test_any_ground_and_any_zone_come_back_as_written_and_as_edited(tmp_path, grid):
    dice, path = random.Random(str(grid)), tmp_path / "new.tmx"
    board, placed = repainted(blank_board(grid, TABLES, metres_per_hex=10), dice, 1), random_objects(grid, dice)
    write_map(path, board, placed)
    for _ in range(3):
        loaded = load_map(path, TABLES)
        assert (grounds(loaded.board), loaded.objects) == (grounds(board), placed)
        assert (loaded.board.grid, loaded.board.metres_per_hex, loaded.warnings, loaded.own_art) == (
            grid,
            10,
            (),
            False,
        )
        board = repainted(board, dice)
        placed = tuple(
            replace(new, source=old.source) for old, new in zip(loaded.objects, random_objects(grid, dice), strict=True)
        )
        MapDocument.open(path, TABLES).save(path, board, placed)
    root = ET.parse(path).getroot()
    assert (len(root.findall("layer")), len(root.findall("tileset")), len(root.findall(".//object"))) == (4, 2, 4)


@tiled.needs_tiled
@pytest.mark.parametrize("grid", LAYOUTS[1:3])
def test_tiled_draws_what_we_save_as_we_do(tmp_path, grid):
    path = tmp_path / "new.tmx"
    write_map(path, repainted(blank_board(grid, TABLES), random.Random(1)))
    assert tiled.share_that_differs(native_picture(path, TABLES), tiled.drawn_by_tiled(path)) < 0.001


@pytest.fixture
def foreign(tmp_path):
    folder = tmp_path / "theirs"
    write_sheet(folder / "art" / "land.png")
    tiles = (
        tile(0, terrain="wall", terrain_height=2, elevation=1, sound="thud")
        + '<wangsets><wangset name="w"/></wangsets>'
    )
    (folder / "art" / "land.tsx").write_text(tileset(tiles, first="", image="land.png"))
    (folder / "door.tx").write_text(
        f'<template><object type="item">{properties(item="crate", tag="a")}</object></template>'
    )
    return write_tmx(
        folder,
        '<!-- Mine --><editorsettings><chunksize width="8"/></editorsettings>',
        '<properties><property name="music" type="file" value="art/land.png"/>'
        '<property name="loot" type="class" propertytype="L"><properties><property name="n" value="1"/></properties>'
        "</property></properties>",
        '<tileset firstgid="1" source="art/land.tsx"/>',
        f'<group id="9" name="All" opacity="0.9">{layer([[1, 1, 2], [3, 4, 1]], form="zlib")}</group>',
        '<imagelayer id="4" name="Sky" parallaxx="0.5" visible="0"><image source="sheet.png"/></imagelayer>',
        objects(
            '<object id="1" name="Sound" type="emitter" x="3.25" y="4" width="9" height="9"><ellipse/></object>',
            '<object id="2" class="unit" x="6" y="6" width="20" height="20">'
            '<properties><property name="Unit" value="cc"/>'
            '<property name="Hit Points" type="int" value="3"/></properties></object>',
            '<object id="3" template="door.tx" x="48" y="16"/>',
            '<object id="4" type="label" x="80" y="16"/>',
        ),
        "<unheard-of>text</unheard-of>",
        backgroundcolor="#123456",
    )


def elements(path):
    """Each element with its attributes and text, but for the counters that any addition moves."""
    root = ET.parse(path, ET.XMLParser(target=ET.TreeBuilder(insert_comments=True))).getroot()
    return [
        (node.tag, {k: v for k, v in node.attrib.items() if not k.startswith("next")}, (node.text or "").strip())
        for node in root.iter()
    ]


def test_a_foreign_map_that_is_edited_loses_nothing(foreign):
    before, document = elements(foreign), MapDocument.open(foreign, TABLES)
    document.save(foreign, document.map.board, document.map.objects)
    assert elements(foreign) == before
    grid = document.map.board.grid
    board = document.map.board.changed(
        {grid.hex_at(0, 0): Ground("flat", "road"), grid.hex_at(2, 0): Ground("ice", "ice")}
    )
    placed = (*document.map.objects, MapObject("zone", "exit", (grid.hex_at(1, 1),)))
    document.save(foreign, board, placed)
    after = iter(elements(foreign))
    assert all(element in after for element in before)
    loaded = load_map(foreign, TABLES)
    assert (grounds(loaded.board), loaded.objects) == (grounds(board), placed)
    ids = [node.get("id") for node in ET.parse(foreign).iter("object")]
    assert len(set(ids)) == len(ids)


def test_an_object_that_is_moved_or_changed_keeps_the_rest_of_itself(foreign):
    document = MapDocument.open(foreign, TABLES)
    (unit, item, _), grid = document.map.objects, document.map.board.grid
    placed = (
        replace(unit, hexes=(grid.hex_at(1, 1),), properties=unit.properties | {"unit": "soldier"}),
        replace(item, properties={"item": "crate"}),
    )
    document.save(foreign, document.map.board, placed)
    assert load_map(foreign, TABLES).objects == placed
    text = foreign.read_text()
    for kept in ('x="54" y="30" width="20"', 'name="Unit" value="soldier"', '"Hit Points" type="int"', "door.tx"):
        assert kept in text


def test_a_copy_in_another_folder_finds_everything(foreign, tmp_path):
    document, copy = MapDocument.open(foreign, TABLES), tmp_path / "mine" / "deep" / "copy.tmx"
    document.save(copy, document.map.board, document.map.objects)
    loaded = load_map(copy, TABLES)
    assert (loaded.board, loaded.objects, loaded.warnings) == (document.map.board, document.map.objects, ())
    assert 'value="../../theirs/art/land.png"' in copy.read_text()


def test_a_tile_is_given_a_meaning_without_touching_its_tileset_file(foreign):
    theirs = foreign.parent / "art" / "land.tsx"
    before = theirs.read_bytes()
    document = MapDocument.open(foreign, TABLES).with_tile_meaning(2, {"terrain": "swamp"})
    document.save(foreign, document.map.board, document.map.objects)
    loaded = load_map(foreign, TABLES)
    assert [each.terrain for each in grounds(loaded.board)] == ["wall", "wall", "swamp", "flat", "flat", "wall"]
    assert (theirs.read_bytes(), loaded.warnings) == (before, ())
    assert all(word in foreign.read_text() for word in ("thud", "wangset"))


@tiled.needs_tiled
def test_tiled_draws_an_edited_foreign_map_as_we_do(foreign):
    document = MapDocument.open(foreign, TABLES)
    document.save(foreign, repainted(document.map.board, random.Random(2)), ())
    theirs = tiled.drawn_by_tiled(foreign, "Things")
    ours = native_picture(foreign, TABLES)
    assert tiled.share_that_differs(ours, theirs.subsurface(ours.get_rect())) < 0.001


def test_an_infinite_map_stays_infinite_and_keeps_its_hex_numbers(tmp_path):
    path = write_tmx(tmp_path, tileset(), chunked((-16, -16, [[0, 0], [0, 1]]), (0, 0, [[0, 2]])), infinite=1)
    document = MapDocument.open(path, TABLES)
    board = repainted(document.map.board, random.Random(3), 0.2)
    document.save(path, board, ())
    loaded = load_map(path, TABLES)
    assert (loaded.board.grid, grounds(loaded.board)) == (board.grid, grounds(board))


def test_new_tiles_never_take_an_id_that_is_in_use(tmp_path):
    path = write_tmx(tmp_path, tileset(), layer([[1, 5, 6], [2**28 - 1, 1, 1]]))
    document = MapDocument.open(path, TABLES)
    board = document.map.board.changed({document.map.board.grid.hex_at(0, 0): Ground("ice", "ice", 30)})
    assert grounds(document.edited(board, ()).map.board) == grounds(board)


def test_a_users_own_tileset_is_never_replaced_by_ours(tmp_path):
    (tmp_path / "tileset").mkdir()
    (tmp_path / "tileset" / "pointy.tsx").write_text("mine")
    write_map(tmp_path / "a.tmx", blank_board(Grid(3, 3), TABLES))
    assert (tmp_path / "tileset" / "pointy.tsx").read_text() == "mine"
    assert load_map(tmp_path / "a.tmx", TABLES).warnings == ()


def test_a_picture_under_a_grid_stays_in_view_when_ground_is_painted(tmp_path):
    write_sheet(tmp_path / "scan.png")
    document = MapDocument.on_picture(tmp_path / "scan.png", Grid(8, 3), (0, 0, 8.5, 2.8), TABLES)
    board = repainted(document.map.board, random.Random(4))
    document.save(tmp_path / "maps" / "scan.tmx", board, ())
    loaded = load_map(tmp_path / "maps" / "scan.tmx", TABLES)
    assert (grounds(loaded.board), loaded.own_art, loaded.warnings) == (grounds(board), True, ())
    assert not pygame.surfarray.array_alpha(native_picture(loaded.path, TABLES)).any()


def mutated(text, dice):
    """A file with one slip of the kind that an editor, a merge or a cut-off download makes."""
    values = list(re.finditer(r'(?<==")[^"]*|(?<=,)\d+(?=,)', text))
    spot, at = dice.choice(values), dice.randrange(len(text))
    lines = text.splitlines()
    del lines[dice.randrange(len(lines))]
    odd = dice.choice(["", "-1", "0", "1", "1e99", "nan", "4294967296", "99999999", "½", "x" * 300, "0.5", "1 2", "."])
    changed = text[: spot.start()] + odd + text[spot.end() :]
    renamed = text[: spot.start() - 3] + "z" + text[spot.start() - 2 :]
    return dice.choice([changed] * 8 + [renamed, renamed, text[:at], text[:at] + text[at + 1 :], "\n".join(lines)])


@pytest.mark.parametrize("whose", ["ours", "theirs"])
def test_a_damaged_map_opens_and_saves_or_gives_a_clear_error(tmp_path, foreign, whose):
    dice, path, refused = random.Random(whose), foreign, 0
    if whose == "ours":
        path = tmp_path / "ours.tmx"
        board = blank_board(Grid(4, 3), TABLES).changed({Grid(4, 3).hex_at(1, 1): Ground("mud", "mud", 37)})
        write_map(path, board, random_objects(board.grid, dice))
    text = path.read_text()
    for _ in range(120):
        path.write_text(mutated(text, dice))
        try:
            native_picture(path, shipped_data())
            document = MapDocument.open(path, TABLES)
        except BadInputError as error:
            refused += 1
            assert all(fault.file and fault.problem and fault.fix for fault in error.faults)
        else:
            board = document.map.board.changed({next(iter(document.map.board.grid)): Ground("ice", "ice")})
            assert grounds(document.edited(board, document.map.objects).map.board) == grounds(board)
    assert 20 < refused < 110
