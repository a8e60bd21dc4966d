"""Doors, ceilings, floors and links in map files."""

import shutil
import subprocess
from dataclasses import replace

import pytest

from game.base.faults import BadInputError
from game.files.game_data import data_with, shipped_data
from game.files.tmx.document import MapDocument
from game.files.tmx.loading import load_map
from game.files.tmx.writing import write_map
from game.model.board import Link
from tests.support.plans import board_from_plan, random_building


def contents(board):
    hexes = map(board.hex_of, board.cell_indices.ravel().tolist())
    return [replace(board.ground(at), look="") for at in hexes], board.links


@pytest.mark.parametrize(("name", "seed"), [("map.tmx", 1), ("map.tmj", 2)])
def test_a_building_is_read_as_it_was_written(tmp_path, name, seed):
    board = random_building(seed)
    write_map(tmp_path / name, board)
    loaded = load_map(tmp_path / name, shipped_data())
    assert contents(loaded.board) == contents(board)
    assert not loaded.warnings


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("name", ["again.tmx", "again.tmj"])
def test_tiled_opens_a_building_and_loses_nothing(tmp_path, monkeypatch, name):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    board = random_building(4)
    write_map(tmp_path / "map.tmx", board)
    kind = "json" if name.endswith("j") else "tmx"
    subprocess.run(["tiled", "--export-map", kind, "map.tmx", name], cwd=tmp_path, check=True, capture_output=True)
    assert contents(load_map(tmp_path / name, shipped_data()).board) == contents(board)


def test_editing_links_keeps_the_elements_of_the_others(tmp_path):
    path = tmp_path / "map.tmx"
    board = board_from_plan("..... .....", links=[((0, 0), (4, 0)), ((0, 1), (4, 1))])
    write_map(path, board)
    path.write_text(path.read_text().replace('type="link"', 'type="link" name="Back stairs"', 1))
    document = MapDocument.open(path, shipped_data())
    links = (board.links[0], Link(board.grid.hex_at(1, 1), board.grid.hex_at(3, 0), "ladder"))
    document.save(path, replace(document.map.board, links=links), ())
    assert load_map(path, shipped_data()).board.links == links
    assert "Back stairs" in path.read_text()


@pytest.mark.parametrize(("points", "problem"), [("0,0 1,1", "both ends at 0,0"), ("0,0 9000,0", "off the map")])
def test_a_link_must_join_two_hexes_of_the_map(tmp_path, points, problem):
    path = tmp_path / "map.tmx"
    write_map(path, board_from_plan(".....", links=[((0, 0), (4, 0))]))
    path.write_text(path.read_text().replace("0,0 224,0", points))
    with pytest.raises(BadInputError, match=problem):
        load_map(path, shipped_data())


def test_a_users_own_door_keeps_its_meaning():
    own = data_with({"terrain": {"door": {"name": "Doorway", "modifier": -1}}}, "mine.toml").terrain["door"]
    assert (own.door, own.height, own.ip) == (None, 0, 0)


def terrains_of_tiles_of_class(path, classes, game_data):
    tiles = "".join(f'<tile id="{number}" type="{each}"/>' for number, each in enumerate(classes))
    cells = ",".join(str(number + 1) for number in range(len(classes)))
    size = f'width="{len(classes)}" height="1"'
    path.write_text(
        f'<map orientation="hexagonal" {size} tilewidth="56" tileheight="64" hexsidelength="32" staggeraxis="y"'
        f' staggerindex="odd"><tileset firstgid="1" name="own" tilewidth="56" tileheight="64">{tiles}</tileset>'
        f'<layer name="Ground" {size}><data encoding="csv">{cells}</data></layer></map>'
    )
    board = load_map(path, game_data).board
    return [board.ground(at).terrain for at in board.grid]


def test_a_tiles_class_means_what_it_did_in_release_1(tmp_path):
    path = tmp_path / "map.tmx"
    classes = ["wall", "Door", "locked_door", "open_door", "window", "broken_window", "fence"]
    assert terrains_of_tiles_of_class(path, classes, shipped_data()) == ["wall", *["flat"] * 6]
    own = data_with({"terrain": {"fence": {"name": "Fence", "modifier": -3}}}, "mine.toml")
    assert terrains_of_tiles_of_class(path, ["fence", "door"], own) == ["fence", "flat"]
