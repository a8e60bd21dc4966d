import pygame
import pytest

from game.base.folders import user_folder
from game.files.game_data import shipped_data
from game.files.tmx.loading import load_map
from tests.support.editor import Editing
from tests.support.tiled import layer, tile, tileset, write_tmx


def test_a_foreign_tile_is_given_a_meaning_by_clicking_it(tmp_path):
    path = write_tmx(tmp_path, tileset(tile(2, terrain="lava")), layer([[1, 2, 1], [2, 3, 1]]))
    gm = Editing(path)
    assert gm.sees("1 problem")
    gm.move("Without a meaning: 3")
    viewport = gm.editor.workspace.state.camera.viewport
    before = gm.window.surface.subsurface(viewport).copy()
    gm.click("Without a meaning: 3")
    assert pygame.image.tobytes(gm.window.surface.subsurface(viewport), "RGB") != pygame.image.tobytes(before, "RGB")
    gm.click("Deep water")
    gm.tap(0, 0)
    assert gm.sees("Without a meaning: 2")
    gm.click("Mud")
    gm.tap(1, 1)
    gm.tap(0, 1)
    gm.tap(1, 0, button=3)
    gm.press("ctrl+s", "enter")
    board = load_map(path, shipped_data()).board
    assert [board.ground(at).terrain for at in board.grid] == [
        "submerged",
        "flat",
        "submerged",
        "flat",
        "mud",
        "submerged",
    ]
    assert not path.with_suffix(".toml").exists()


def test_a_dropped_picture_gets_a_grid_and_reaches_the_table_with_its_art(tmp_path):
    picture = pygame.Surface((400, 300))
    picture.fill((200, 30, 160))
    pygame.image.save(picture, tmp_path / "scan.png")
    gm = Editing()
    gm.drop(tmp_path / "scan.png")
    gm.fill("Hex size, px", "40")
    gm.press("enter")
    before = gm.screen.alignment.pivot
    gm.drag((800, 400), (820, 400))
    assert gm.screen.alignment.pivot != before
    gm.click("Use this grid")
    assert (gm.draft.board.grid.columns, gm.draft.board.grid.rows) in ((9, 9), (10, 9))
    gm.click("Wall")
    gm.tap(4, 4)
    gm.press("v")
    gm.move((0, 0))
    gm.settle()
    assert gm.screenshot().get_at([round(n) for n in gm.px(4, 4)])[:3] == (200, 30, 160)
    box = gm.draft.document.picture[1]
    gm.click("File")
    gm.click("Line the picture up again…")
    gm.click("Across, px +", holding="shift")
    gm.click("Use this grid")
    assert gm.draft.document.picture[1] == pytest.approx((box[0] - 0.25, *box[1:]), abs=0.01)
    gm.press("f5")
    on_table = load_map(user_folder("table") / "scan.tmx", shipped_data())
    assert (str(on_table.path), on_table.own_art, gm.cells("wall")) == (gm.battles[0].settings.map_path, True, {(4, 4)})
