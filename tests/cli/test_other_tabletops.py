"""Walls and doors out to Foundry and Universal VTT, and Universal VTT in."""

import json
from base64 import b64decode, b64encode
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

from game.base.hexes import disc, ring
from game.cli import main
from game.draw.export.scene_files import make_map_file, write_map_file
from game.draw.export.source import ExportOptions, ExportSource
from game.draw.export.tabletops import TABLETOPS
from game.draw.export.walls import wall_plan
from game.draw.ground.painter import run_to_completion
from game.editor.wall_crossings import crossings
from game.files.scenarios import load_bare_map
from game.files.shipped import find
from game.files.tmx.writing import write_map
from game.rules.sight.line_of_sight import sees
from game.ui.editor.screen import EditorScreen
from tests.support.boards import board_of, random_board
from tests.support.driver import Driver
from tests.support.plans import board_from_plan
from tests.support.skirmish import Skirmish, at, put

MIDDLE = at(7, 6)


def points(*pairs):
    return [{"x": x + 3, "y": y + 2} for x, y in pairs]


def plan(**changes):
    """One room of 4 × 4 squares with a door, on a plan whose origin is not 0, 0."""
    picture = BytesIO()
    Image.new("RGB", (200, 160), "orange").save(picture, "png")
    return {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 3, "y": 2}, "map_size": {"x": 10, "y": 8}, "pixels_per_grid": 20},
        "line_of_sight": [points((4, 2), (2, 2), (2, 6), (6, 6), (6, 2), (5, 2))],
        "portals": [{"position": points((4.5, 2))[0], "bounds": points((4, 2), (5, 2)), "closed": True}],
        "image": b64encode(picture.getvalue()).decode(),
        **changes,
    }


def import_plan(folder, content, *options):
    source = folder / "inn.dd2vtt"
    source.write_text(content if isinstance(content, str) else json.dumps(content))
    return main(["import", str(source), "-o", str(folder / "out" / "inn.tmx"), *options])


@pytest.fixture
def hut(tmp_path):
    """The map of a round hut with a locked door and a window."""
    around = list(ring(MIDDLE, 3))
    cells = dict.fromkeys(around, "wall") | {around[1]: "locked_door", around[10]: "window"}
    write_map(tmp_path / "hut.tmx", board_of(cells, 16, 13))
    return tmp_path / "hut.tmx"


def test_an_imported_room_is_walled_roofed_and_has_its_door_and_picture(tmp_path):
    assert import_plan(tmp_path, plan()) == 0
    battle_map = load_bare_map(tmp_path / "out" / "inn.tmx")
    board = battle_map.board
    inside = board.grid.hex_under(6, 6)
    outside = board.grid.hex_under(13, 6)
    assert (board.grid.columns, board.grid.rows, battle_map.own_art, battle_map.warnings) == (15, 13, True, ())
    assert board.ground(inside).ceiling == 300
    assert board.ground(outside).ceiling == 0
    assert not sees(board, inside, 170, outside, 170)
    assert any(board.ground(each).terrain == "door" for each in disc(board.grid.hex_under(6.75, 3), 1))
    assert Image.open(tmp_path / "out" / "inn.png").size == (200, 160)


def test_a_square_can_be_another_size_and_the_picture_may_be_missing(tmp_path):
    assert import_plan(tmp_path, plan(image=""), "--square", "3") == 0
    assert load_bare_map(tmp_path / "out" / "inn.tmx").board.grid.columns == 30


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("{", "not valid JSON"),
        ([], "not a Universal VTT map"),
        (plan(image="bm8="), "image: is not a whole PNG"),
        (plan(image=plan()["image"][:200]), "image: is not a whole PNG"),
        (plan(resolution={"map_size": {"x": 9000, "y": 8}}), "past the limit of 512"),
        (plan(resolution={"map_size": {"x": 0, "y": 8}}), "map_size.x"),
        (plan(line_of_sight=[[{"x": float("nan"), "y": 1}]]), "line_of_sight[1][1].x"),
        (plan(line_of_sight=[points((0, 0), (90_000, 0)) * 2]), "past the limit of 200,000"),
        (plan(portals=[{"bounds": []}]), "portals[1].bounds"),
    ],
)
def test_a_bad_or_oversized_plan_is_refused_and_nothing_is_written(tmp_path, capsys, content, words):
    assert import_plan(tmp_path, content) == 2
    assert words in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_an_import_replaces_neither_a_map_nor_a_picture(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "inn.png").write_bytes(b"mine")
    assert [import_plan(tmp_path, plan()) for _ in range(2)] == [0, 2]
    assert (tmp_path / "out" / "inn.png").read_bytes() == b"mine"


def test_a_plan_dropped_on_the_editor_opens_after_one_question(tmp_path):
    source = tmp_path / "inn.uvtt"
    source.write_text(json.dumps(plan()))
    editor = EditorScreen()
    driver = Driver(editor)
    driver.drop(source)
    assert driver.sees("15 × 13 hexes")
    assert driver.faults() == []
    driver.click("Import")
    assert "door" in {ground.terrain for ground in editor.session.draft.board.palette}


def test_a_foundry_scene_has_the_grid_the_walls_a_locked_door_and_a_window(hut):
    assert main(["render", str(hut), "-o", str(hut.with_suffix(".png")), "--preset", "foundry"]) == 0
    scene = json.loads(hut.with_suffix(".json").read_text())
    assert (scene["width"], scene["height"]) == Image.open(hut.with_suffix(".png")).size
    assert scene["grid"] == {"type": 3, "size": 100, "distance": 1, "units": "m"}
    assert all(isinstance(number, int) for wall in scene["walls"] for number in wall["c"])
    assert [wall["ds"] for wall in scene["walls"] if wall.get("door")] == [2]
    assert [wall["move"] for wall in scene["walls"] if wall["sight"] == 0] == [20]


def test_a_foundry_scene_replaces_only_an_earlier_one(hut):
    hut.with_suffix(".json").write_text("a save")
    for _ in range(2):
        assert main(["render", str(hut), "-o", str(hut.with_suffix(".png")), "--preset", "foundry"]) == 0
    assert hut.with_suffix(".json").read_text() == "a save"
    assert sorted(path.name for path in hut.parent.glob("*.json")) == ["hut-2.json", "hut.json"]


def test_universal_vtt_is_in_whole_squares_and_comes_back_with_its_door_and_window(hut, tmp_path):
    assert main(["render", str(hut), "-o", str(tmp_path / "hut.uvtt"), "--hex-size", "20"]) == 0
    content = json.loads((tmp_path / "hut.uvtt").read_text())
    size = content["resolution"]["map_size"]
    assert Image.open(BytesIO(b64decode(content["image"]))).size == (20 * size["x"], 20 * size["y"])
    assert import_plan(tmp_path, content) == 0
    board = load_bare_map(tmp_path / "out" / "inn.tmx").board
    assert {"locked_door", "window", "wall"} <= {board.ground(each).terrain for each in board.grid}
    assert board.ground(MIDDLE).ceiling


def test_a_building_with_thick_walls_comes_back_with_every_door_in_its_place(tmp_path):
    def doors(path):
        board = load_bare_map(path).board
        return {board.grid.cell_of(each) for each in board.grid if board.terrain(each).door}

    assert main(["render", "station", "-o", str(tmp_path / "station.uvtt"), "--hex-size", "8"]) == 0
    assert import_plan(tmp_path, (tmp_path / "station.uvtt").read_text()) == 0
    assert doors(tmp_path / "out" / "inn.tmx") == doors(find("station", prefer="map"))


@pytest.mark.parametrize("seed", range(6))
def test_exported_lines_lie_only_on_walls_doors_windows_and_fences(seed):
    board = random_board(seed, hills=False, more_terrains=("door", "window", "fence"))
    outlines, openings = wall_plan(board)
    lines = [line for outline in outlines for line in pairwise(outline)]
    for step in (step for line in lines for step in crossings(board.grid, *line)):
        assert any(board.terrain(each).height > 1.7 for each in step)
    for _, start, end in openings:
        terrain = board.terrain(board.grid.hex_under(0.5 * (start[0] + end[0]), 0.5 * (start[1] + end[1])))
        assert terrain.door or terrain.barrier


def test_a_sides_export_has_no_wall_or_door_that_lies_under_an_unseen_roof(tmp_path):
    def exported(middle, side):
        rows = ["........", "..#####.", "..#.#.#.", f"..#.{middle}.#.", "..#.#.#.", "..#####.", "........"]
        board = board_from_plan(" ".join(rows), ceilings=range(2, 7))
        source = ExportSource.of(Skirmish.of(put("cc", 0, 0), board=board).view(side))
        foundry = TABLETOPS["foundry"]
        layout = foundry.layout(board.grid, None)
        content = run_to_completion(make_map_file(source, ExportOptions(), layout, ".uvtt"))
        scene = write_map_file(tmp_path / "map.png", b"", source, ExportOptions(), layout, foundry)
        return json.loads(content)["portals"], json.loads(scene.read_text())["walls"]

    assert exported("D", "commandos") == exported("#", "commandos")
    assert exported("D", None) != exported("#", None)
