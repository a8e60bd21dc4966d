import json
import os
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from game.base.faults import BadInputError
from game.cli import main
from game.editor.edit_session import EditSession
from game.files.game_data import shipped_data
from game.files.shipped import find, kind_of
from game.files.tmx.document import MapDocument
from game.files.tmx.loading import load_map
from game.model.board import Ground
from game.ui.menu.main_menu import MainMenu
from tests.support.driver import Driver
from tests.support.tiled import chunked, layer, needs_tiled, tile, tileset, write_sheet, write_tmx

TABLES = shipped_data()
LAYER = {"opacity": 1, "visible": True, "x": 0, "y": 0}
OBJECT = {"name": "", "width": 0, "height": 0, "rotation": 0, "visible": True, "x": 16, "y": 16}


def typed(name, value, kind="string"):
    return {"name": name, "type": kind, "value": value}


def full_map():
    """A map that uses every part of Tiled's JSON, and some keys that are not Tiled's."""
    land = {"firstgid": 1, "name": "land", "image": "sheet.png", "imagewidth": 128, "imageheight": 32}
    land |= {"tilewidth": 32, "tileheight": 32, "transparentcolor": "#ff00ff", "tileoffset": {"x": 0, "y": 1}}
    land["transformations"] = {"hflip": True, "vflip": False}
    land["wangsets"] = [
        {"name": "w", "type": "edge", "tile": -1, "colors": [{"color": "#ff0000", "name": "1", "probability": 0.5}]}
        | {"wangtiles": [{"tileid": 0, "wangid": [1, 0, 1, 0, 1, 0, 1, 0]}]}
    ]
    land["tiles"] = [
        {"id": 1, "properties": [typed("terrain", "mud")], "animation": [{"tileid": 1, "duration": 5}]},
        {"id": 2, "objectgroup": LAYER | {"name": "", "type": "objectgroup", "objects": [OBJECT | {"id": 1}]}},
    ]
    things = [
        OBJECT | {"id": 1, "type": "unit", "point": True, "properties": [typed("unit", "cc"), typed("ip", 7, "int")]},
        OBJECT | {"id": 2, "type": "label", "text": {"text": "Two\nlines", "wrap": True}},
        OBJECT | {"id": 3, "name": "007", "type": "zone", "width": 70, "height": 9.5, "point": False, "y": 10},
        OBJECT | {"id": 4, "polyline": [{"x": 0, "y": 0}, {"x": 1.25, "y": -3}]},
        OBJECT | {"id": 5, "capsule": True, "opacity": 0.5},
        {"id": 6, "template": "guard.tj", "x": 80, "y": 16},
    ]
    ground = LAYER | {"id": 2, "type": "tilelayer", "name": "g", "width": 3, "height": 2, "data": [1, 2, 1, 1, 1, 3]}
    header = {"type": "map", "version": "1.10", "orientation": "hexagonal", "width": 3, "height": 2, "infinite": False}
    header |= {"tilewidth": 32, "tileheight": 32, "hexsidelength": 16, "staggeraxis": "y", "staggerindex": "odd"}
    return header | {
        "nextlayerid": 5,
        "nextobjectid": 7,
        "editorsettings": {"export": {"format": "lua", "target": "out.lua"}},
        "plug-in": {"numbers": [1, "2", None]},
        "properties": [
            typed("loot", {"gold": 3, "rare": False, "inner": {"word": "12"}}, "class") | {"propertytype": "Loot"},
            typed("list", [{"type": "float", "value": 1.5}, {"type": "bool", "value": True}], "list"),
        ],
        "layers": [
            LAYER | {"id": 1, "type": "group", "name": "all", "locked": True, "layers": [ground]},
            LAYER | {"id": 3, "type": "imagelayer", "name": "sky", "image": "", "repeatx": True},
            LAYER | {"id": 4, "type": "objectgroup", "name": "things", "objects": things},
        ],
        "tilesets": [land],
    }


def write_json_map(folder, table, name="map.tmj"):
    write_sheet(folder / "sheet.png")
    (folder / "guard.tj").write_text(json.dumps({"type": "template", "object": {"type": "unit", "name": "stalker"}}))
    (folder / name).write_text(json.dumps(table))
    return folder / name


def resave(path, new_path):
    document = MapDocument.open(path, TABLES)
    document.save(new_path, document.map.board, document.map.objects)
    return new_path


def meaning(path):
    loaded = load_map(path, TABLES)
    grounds = [loaded.board.ground(at) for at in loaded.board.grid]
    return loaded.board.grid, grounds, [(each.kind, each.name, each.hexes, each.properties) for each in loaded.objects]


@pytest.mark.parametrize("name", ["map.tmj", "map.json", "MAP.TMJ"])
def test_a_json_map_opens_in_every_command_and_when_dropped(tmp_path, capsys, name):
    path = str(write_json_map(tmp_path, full_map(), name))
    (tmp_path / "raid.toml").write_text(f'map = "{name}"')
    assert main(["check", path, "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["terrain"], facts["units"]) == ({"flat": 5, "mud": 1}, {"cc": 1, "stalker": 1})
    assert main(["check", str(tmp_path / "raid.toml")]) == 0
    assert main(["measure", path, "0,0", "1,1"]) == 0
    assert main(["render", path, "--native", "-o", str(tmp_path / "out.png")]) == 0
    user = Driver(MainMenu())
    user.drop(tmp_path / name)
    assert type(user.screen).__name__ == "TableScreen"


def test_whole_numbers_may_have_a_point(tmp_path):
    with_points = json.loads(json.dumps(full_map()), parse_int=float)
    assert meaning(write_json_map(tmp_path, with_points, "points.tmj")) == meaning(write_json_map(tmp_path, full_map()))


def test_an_object_whose_point_is_false_is_a_rectangle(tmp_path):
    [zone] = [each for each in load_map(write_json_map(tmp_path, full_map()), TABLES).objects if each.kind == "zone"]
    assert len(zone.hexes) == 3


def test_saving_keeps_every_key_and_so_does_a_trip_through_tmx(tmp_path):
    path = write_json_map(tmp_path, full_map())
    assert json.loads(resave(path, path).read_text()) == full_map()
    as_xml = resave(path, tmp_path / "map.tmx")
    assert json.loads(resave(as_xml, tmp_path / "back.json").read_text()) == full_map()


def test_the_editor_saves_paint_into_the_json_file_itself(tmp_path):
    path = write_json_map(tmp_path, full_map())
    session = EditSession.open(path)
    painted = Ground("wall", elevation=137)
    board = replace(session.draft.board, palette=(painted,), cells=np.zeros((2, 3), np.int32))
    session.change(replace(session.draft, board=board), "Paint")
    session.save(session.paths_for_save())
    loaded = load_map(path, TABLES)
    assert ({loaded.board.ground(at) for at in loaded.board.grid}, loaded.warnings) == ({painted}, ())
    added_tiles = json.loads(path.read_text())["tilesets"][1]["tiles"]
    assert all((tmp_path / each["image"]).is_file() for each in added_tiles)
    assert not list(tmp_path.glob("*.tmx"))


@pytest.mark.parametrize("form", ["csv", "xml", "zlib", "chunks"])
def test_every_encoding_of_cells_survives_conversion(tmp_path, form):
    rows = [[1, 2, 0], [2, 1, 2**31 + 2]]
    cells = chunked((-16, 0, rows)) if form == "chunks" else layer(rows, form=form)
    path = write_tmx(tmp_path, tileset(tile(1, terrain="mud")), cells, infinite=int(form == "chunks"))
    assert meaning(resave(path, tmp_path / "map.tmj")) == meaning(path)


@needs_tiled
def test_tiled_reads_our_json_and_we_read_its(tmp_path):
    shipped = find("ferry-road", prefer="map")
    ours = resave(shipped, tmp_path / "ours.tmj")
    command = ["tiled", "--export-map", "json", ours, tmp_path / "theirs.json"]
    subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True, check=True)
    assert meaning(tmp_path / "theirs.json") == meaning(shipped)


def test_what_json_cannot_hold_is_refused_rather_than_dropped(tmp_path):
    path = write_tmx(tmp_path, tileset("<terraintypes/>"), layer([[1] * 3] * 2))
    with pytest.raises(BadInputError, match=r"<terraintypes>.*\.tmx"):
        resave(path, tmp_path / "map.tmj")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"layers": 3}, "layers: is not a list"),
        ({"layers": [{"type": "tiles"}]}, r"layers\[1\].type"),
        ({"width": None}, "has no width"),
        ({"game_data": {}}, "is a saved battle"),
        ({"type": "tileset"}, "is not a Tiled map"),
    ],
)
def test_a_mistake_in_a_json_map_is_named(tmp_path, change, said):
    with pytest.raises(BadInputError, match=said):
        load_map(write_json_map(tmp_path, full_map() | change), TABLES)


def test_a_json_file_is_a_map_only_by_its_own_keys(tmp_path):
    path = tmp_path / "some.json"
    for text, kind in ('{"units": {"tilewidth": 1}}', "save"), ('{"tilewidth": 3', "map"), ("", "save"):
        path.write_text(text)
        assert kind_of(path) == kind
