import pytest

from game.base.hexes import neighbours
from game.files.game_data import shipped_data
from game.mapgen.generator import generate
from game.mapgen.skirmish import make_skirmish
from game.mapgen.symmetric import symmetric_map
from game.model.large_props import part_of, remaining_parts
from tests.mapgen.test_generator import terrains_of, walkable_from

GAME_DATA = shipped_data()


@pytest.mark.parametrize(("size", "seed"), [((48, 36), 7), ((30, 50), 2), ((70, 44), 3)])
def test_a_towns_houses_are_furnished_and_sealed_and_its_streets_are_the_same(size, seed):
    board = generate("town", *size, seed, GAME_DATA).board
    solid = generate("town", *size, seed, GAME_DATA, interiors=False).board
    assert terrains_of(board) >= {"door", "window"}
    props = {at: part for at in board.grid if (part := part_of(board.ground(at)))}
    assert all(all(remaining_parts(board, part, at).values()) for at, part in props.items())
    assert any(board.ground(at).ceiling for at in props)
    assert any(part.prop.id == "saloon" for part in props.values())
    for at in board.grid:
        ground = board.ground(at)
        if ground.ceiling:
            assert solid.ground(at).terrain == "building"
            if ground.terrain in ("flat", "barricade"):
                assert all(board.ground(near).ceiling for near in neighbours(at))
        elif at not in props and solid.ground(at).look != "car":
            assert ground == solid.ground(at)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_room_of_a_symmetric_town_can_be_walked_to(seats):
    indoors = 0
    for seed in range(3):
        board, _, centre = symmetric_map("town", seats, seed, GAME_DATA)
        floor = {at for at in board.grid if board.ground(at).ceiling and board.ground(at).terrain == "flat"}
        assert walkable_from(board, centre, 0) >= floor
        indoors += len(floor)
    assert indoors


@pytest.mark.parametrize("seed", range(4))
def test_nobody_hides_in_a_door_or_a_window(seed):
    scenario = make_skirmish(GAME_DATA, "town", "rescue", "normal", seed)
    assert not {scenario.board.ground(unit.at).terrain for unit in scenario.units} & {"door", "window"}
