"""Floors and doors in the window."""

from game.files.saves.storage import write_save
from game.rules.doors import door_at
from tests.support.battle_screens import Player
from tests.support.gm_table import Gm
from tests.support.plans import station
from tests.support.saves import record_of
from tests.support.skirmish import Skirmish, put, scenario_of

BOARD = station()
UNITS = (put("cc", *BOARD.grid.hex_at(0, 9)), put("skitter", *BOARD.grid.hex_at(39, 10)))


def test_one_key_steps_the_view_through_the_floors():
    player = Player.of(scenario_of(*UNITS, board=BOARD, mode="solo"), 1)
    floors = []
    for _ in range(3):
        player.press("page up")
        camera = player.camera
        floors.append(BOARD.floor_at(BOARD.grid.hex_under(*camera.focus)))
    assert floors == [1, 0, 1]


def test_the_gm_locks_a_door_and_can_undo_it(tmp_path):
    door = BOARD.grid.hex_at(3, 9)
    write_save(tmp_path / "table.json", record_of(Skirmish.of(*UNITS, board=BOARD, seed=1)))
    gm = Gm(str(tmp_path / "table.json"))
    gm.press("ctrl+2", "home")
    gm.click_on(door, button=3)
    gm.click("Lock the door")
    assert door_at(gm.view.board, door) == "locked"
    gm.press("ctrl+z")
    assert door_at(gm.view.board, door) == "shut"
