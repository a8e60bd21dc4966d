import os
import shutil
import subprocess
from zlib import crc32

import pygame
import pytest

from game.base.grid import Grid
from game.draw.ground.large_props import large_prop_sprite
from game.draw.ground.painter import paint_map
from game.files.game_data import shipped_data
from game.files.tmx.document import MapDocument
from game.files.tmx.writing import blank_board, write_map
from game.model.board import Ground
from game.model.large_props import LARGE_PROPS, TURNS, footprint, hexes_under, prop_grounds

CAR = LARGE_PROPS["saloon"]
SCALE = 24


def car_park(flat_top=False):
    return blank_board(Grid(12, 12, flat_top), shipped_data(), Ground("flat", "concrete"))


def test_a_car_is_four_metres_long():
    assert large_prop_sprite(CAR, 0, False, 50).picture.width == pytest.approx(200, abs=6)


@pytest.mark.parametrize("flat_top", [False, True])
def test_a_prop_is_drawn_over_each_of_its_hexes(flat_top):
    grid = Grid(15, 15, flat_top)
    middle = grid.hex_at(7, 7)
    for prop in LARGE_PROPS.values():
        for turn in range(TURNS):
            picture, left, top = large_prop_sprite(prop, turn, flat_top, SCALE)
            solid = pygame.mask.from_surface(picture)
            for at in hexes_under(prop, turn, middle):
                x, y = (pygame.Vector2(grid.centre(at)) - grid.centre(middle)) * SCALE - (left, top)
                core = pygame.Mask((SCALE // 2, SCALE // 2), fill=True)
                assert solid.overlap(core, (x - SCALE // 4, y - SCALE // 4)), (prop.id, turn)


def test_the_parts_that_maps_store_do_not_change():
    names = ("saloon", "patrol", "van", "lorry", "desk", "table", "counter", "shelves", "lockers", "bed", "sofa")
    offsets = [list(map(tuple, footprint(LARGE_PROPS[name], turn).offsets)) for name in names for turn in range(TURNS)]
    assert crc32(repr(offsets).encode()) == 3817782837


def test_a_destroyed_part_goes_and_the_rest_stays():
    empty = car_park()
    hexes = hexes_under(CAR, 0, empty.grid.hex_at(5, 5))
    whole = empty.changed(prop_grounds(empty, CAR, 0, empty.grid.hex_at(5, 5)))
    damaged = whole.changed({hexes[1]: empty.ground(hexes[1])})
    pictures = [paint_map(board, SCALE) for board in (whole, damaged)]
    lost, kept = (
        [each.get_at(pygame.Vector2(empty.grid.centre(at)) * SCALE) for each in pictures] for at in (hexes[1], hexes[6])
    )
    assert lost[0] != lost[1]
    assert kept[0] == kept[1]


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("flat_top", [False, True])
def test_props_survive_being_saved_by_tiled(tmp_path, flat_top):
    board = car_park(flat_top)
    board = board.changed(prop_grounds(board, LARGE_PROPS["lorry"], 1, board.grid.hex_at(6, 4)))
    board = board.changed(prop_grounds(board, LARGE_PROPS["desk"], 6, board.grid.hex_at(3, 10)))
    write_map(tmp_path / "ours.tmx", board)
    command = ["tiled", "--export-map", "tmx", tmp_path / "ours.tmx", tmp_path / "theirs.tmx"]
    subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True, check=True)
    theirs = MapDocument.open(tmp_path / "theirs.tmx", shipped_data()).map
    assert [theirs.board.ground(at) for at in board.grid] == [board.ground(at) for at in board.grid]
    assert (theirs.warnings, theirs.own_art) == ((), False)
