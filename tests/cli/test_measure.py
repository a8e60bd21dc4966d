import json

import pytest

from game.base.hexes import Hex
from game.cli import main
from game.files.tmx.writing import write_map
from tests.support.boards import board_of, strip

KEYS = ("distance", "sight", "cover", "walk_pu", "leap_pu")


@pytest.fixture
def measure(tmp_path, capsys):
    def run(board, *words):
        write_map(tmp_path / "field.tmx", board)
        return main(["measure", str(tmp_path / "field.tmx"), *words]), *capsys.readouterr()

    return run


def rows(output):
    return [tuple(row[key] for key in KEYS) for row in json.loads(output)]


def test_open_ground(measure):
    status, output, _ = measure(board_of(), "0,0", "0,0", "10,0", "14,0", "20,0", "21,0", "--json")
    assert status == 0
    assert rows(output) == [
        (0, True, False, 0, None),
        (10, True, False, 0, 10),
        (14, True, False, 4, 18),
        (20, True, False, 10, 30),
        (21, True, False, None, None),
    ]


def test_walls_barricades_and_cover(measure):
    board = strip(*["flat"] * 9, "barricade", "flat", "wall", "dense_woods")
    assert rows(measure(board, "0,0", "10,0", "12,0", "--json")[1]) == [
        (10, True, True, 3, 10),
        (12, False, False, None, 14),
    ]
    assert rows(measure(board, "10,0", "11,0", "12,0", "--json")[1]) == [
        (1, True, False, 0, 3),
        (2, False, False, 10, 3),
    ]


def test_the_table_says_why_not(measure):
    _, output, _ = measure(board_of({Hex(3, 0): "building"}), "0,0", "21,0", "29,0")
    first, second = (" ".join(line.split()) for line in output.splitlines()[-2:])
    assert first == "21,0 open ground 21 blocked at 3,0 out of reach too far"
    assert second.endswith("too long")


def test_hexes_as_people_type_them(measure):
    assert rows(measure(board_of(), " 0, 0 ", "(2,0)", "[ 3 , 0 ]", "--json")[1]) == [
        (2, True, False, 0, 2),
        (3, True, False, 0, 3),
    ]


def test_every_bad_hex_is_reported_with_its_fix(measure):
    status, output, error = measure(board_of(columns=8, rows=5), "here", "-1,2", "8,0", "--json")
    assert (status, output) == (2, "")
    assert [line.split("field.tmx: ")[1] for line in error.splitlines()] == [
        'FROM: "here" is not a hex. Write it as COL,ROW, such as 4,7.',
        "TO: -1,2 is off the map. Columns run from 0 to 7, and rows from 0 to 4.",
        "TO: 8,0 is off the map. Columns run from 0 to 7, and rows from 0 to 4.",
    ]


def test_a_shipped_map_is_found_by_name(capsys):
    assert main(["measure", "ferry-road", "5,5", "7,5", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["distance"] == 2
