import shutil
from copy import deepcopy
from dataclasses import replace

import pytest
from PIL import Image

from game.base.folders import MAPS
from game.base.grid import Grid
from game.base.hexes import distance
from game.editor.edit_session import EditSession
from game.editor.resizing import resize_refusal, resized
from game.editor.scenario_draft import ScenarioDraft
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.files.tmx.cells import write_cells
from game.files.tmx.document import MapDocument
from game.files.tmx.resizing import Margins
from game.files.tmx.tiled_map import TiledMap
from game.files.tmx.writing import blank_board, write_map
from game.model.battle_map import MapObject
from game.model.board import Ground, Link

SCENARIO = """
map = "yard.tmx"
# A comment to keep.
[[place]]
unit = "cc"
at = [2, 3]

[[place]]
unit = "skitter"
at = "8,2"
patrol = ["8,5", [6, 5]]

[[notes]]
at = "9,7"
text = "It says 4,4 on the wall."

[[triggers]]
when = { event = "door_opens", at = "4,4" }
then = { do = "lock", at = [4, 4] }
"""


def yard(folder, grid):
    cell = grid.hex_at
    board = blank_board(grid, shipped_data(), Ground("flat", "sand"))
    board = board.changed(
        {cell(4, 4): Ground("door", "wood", ceiling=300), cell(7, 7): Ground("flat", "sand", floor=1)}
    )
    objects = [
        MapObject("zone", "gate", (cell(0, 0), cell(1, 0), cell(2, 0), cell(2, 1))),
        MapObject("unit", "", (cell(5, 1),), {"unit": "stalker", "patrol": "5,2; 7,1"}),
    ]
    write_map(folder / "yard.tmx", replace(board, links=(Link(cell(3, 6), cell(7, 7)),)), objects)
    (folder / "yard.toml").write_text(SCENARIO)
    return EditSession.open(folder / "yard.toml")


def named_hexes(scenario):
    (trigger,) = scenario.preparation.triggers
    (link,) = scenario.board.links
    hexes = [trigger.when.at, trigger.then[0].at, scenario.preparation.notes[0].at, link.a, link.b]
    return hexes + [at for unit in scenario.units for at in (unit.at, *unit.patrol)] + sorted(scenario.zones[0].hexes)


@pytest.mark.parametrize("grid", [Grid(12, 9), Grid(12, 9, flat_top=True, stagger_odd=False)])
@pytest.mark.parametrize("margins", [Margins(3, 1, 0, 2), Margins(2, 4, -2, -1)])
def test_everything_keeps_its_ground_and_its_distance_from_everything_else(tmp_path, grid, margins):
    session = yard(tmp_path, grid)
    before = load_scenario(tmp_path / "yard.toml")
    assert resize_refusal(session.draft, margins) == ""
    session.change(resized(session.draft, margins), "Resize")
    session.save(session.paths_for_save())
    after = load_scenario(tmp_path / "yard.toml")
    old = named_hexes(before)
    new = named_hexes(after)
    assert after.board.grid.cell_of(new[0]) == (4 + margins.left, 4 + margins.top)
    assert [distance(a, b) for a in new for b in new] == [distance(a, b) for a in old for b in old]
    assert [after.board.ground(at) for at in new] == [before.board.ground(at) for at in old]
    assert after.board.ground(after.board.grid.hex_at(0, 0)) == Ground("flat", "sand")
    text = (tmp_path / "yard.toml").read_text()
    assert "# A comment to keep." in text
    assert "It says 4,4" in text


@pytest.mark.parametrize(
    ("margins", "says"),
    [
        (Margins(top=-2), 'zone "Gate"'),
        (Margins(right=-3), "one of the notes, at 9,7"),
        (Margins(bottom=-2), "the stairs"),
        (Margins(left=-12, right=20), "every column"),
        (Margins(right=501), "512"),
    ],
)
def test_a_cut_that_would_lose_something_is_refused(tmp_path, margins, says):
    assert says in resize_refusal(yard(tmp_path, Grid(12, 9)).draft, margins)


def test_a_cut_trims_a_zone(tmp_path):
    draft = resized(yard(tmp_path, Grid(12, 9)).draft, Margins(left=-1, top=-1))
    (zone,) = draft.scenario().zones
    assert [draft.board.grid.cell_of(at) for at in zone.hexes] == [(1, 0)]


def test_a_picture_stays_under_its_hexes(tmp_path):
    Image.new("RGB", (240, 160), "tan").save(tmp_path / "inn.png")
    grid = Grid(12, 9)
    draft = ScenarioDraft.from_map(MapDocument.on_picture(tmp_path / "inn.png", grid, (1, 1, 9, 6), shipped_data()))
    larger = resized(draft, Margins(3, 1))
    _, (left, top, width, height) = larger.document.picture
    x, y = grid.centre(grid.hex_at(4, 4))
    new_x, new_y = larger.board.grid.centre(larger.board.grid.hex_at(7, 5))
    assert (new_x - left, new_y - top, width, height) == pytest.approx((x - 1, y - 1, 9, 6), abs=0.01)


def test_a_network_keeps_its_doors_and_terminals(tmp_path):
    shutil.copytree(MAPS / "tileset", tmp_path / "tileset")
    for name in ("switchboard.tmx", "switchboard.toml"):
        shutil.copy(MAPS / name, tmp_path)
    draft = resized(EditSession.open(tmp_path / "switchboard.toml").draft, Margins(5, 3))
    assert draft.scenario().board.grid == draft.board.grid


def test_an_infinite_map_becomes_finite_with_its_objects_on_their_ground(tmp_path):
    root = deepcopy(yard(tmp_path, Grid(12, 9)).draft.document.tiled.source.root)
    for layer in TiledMap(root, tmp_path / "yard.tmx").tile_layers:
        write_cells(layer.node, layer.gids, Grid(12, 9, first_column=-1, first_row=-1), infinite=True)
    root.set("infinite", "1")
    draft = ScenarioDraft.from_map(MapDocument(root, tmp_path / "yard.tmx", shipped_data()))
    saved = resized(draft, Margins(2, 2)).edited_document().map

    def distances_from_door(battle_map):
        board = battle_map.board
        door = next(at for at in board.grid if board.terrain(at).door)
        return sorted(distance(door, at) for each in battle_map.objects for at in (*each.hexes, board.links[0].a))

    assert saved.board.grid == Grid(14, 11, stagger_odd=False)
    assert distances_from_door(saved) == distances_from_door(draft.document.map)
