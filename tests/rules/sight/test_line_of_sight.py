import pytest

from game.base.hexes import Hex
from game.model.board import Ground
from game.rules.sight.line_of_sight import blocker, covering_hex, has_cover, profile, sees, sees_body
from tests.support.boards import board_of, strip

CC = 220
START = Hex(0, 0)


def over(*between, height=CC, smoke=()):
    end = Hex(len(between) + 1, 0)
    return sees(strip("flat", *between, "flat"), START, height, end, height, frozenset(Hex(q, 0) for q in smoke))


@pytest.mark.parametrize(
    ("terrain", "count", "sight"),
    [
        ("dense_woods", 2, True),
        ("dense_woods", 3, False),
        ("thin_woods", 9, True),
        ("thin_woods", 10, False),
        ("barricade", 1, True),
        ("wall", 1, False),
    ],
)
def test_two_ccs_on_level_ground(terrain, count, sight):
    assert over(*[terrain] * count) is sight


@pytest.mark.parametrize(("away", "cover"), [(10, True), (3, False)])
def test_a_cc_just_behind_a_barricade(away, cover):
    look = strip(*["flat"] * (away - 1), "barricade", "flat"), START, CC, Hex(away, 0), 0, CC
    assert sees_body(*look)
    assert has_cover(*look) is cover
    assert covering_hex(*look) == (Hex(away - 1, 0) if cover else None)


def test_woods_and_ridges_give_cover_but_take_no_damage():
    for last_two in ("flat", "dense_woods"), (Ground(elevation=150), "flat"):
        look = strip(*["flat"] * 9, *last_two), START, CC, Hex(10, 0), 0, CC
        assert has_cover(*look)
        assert covering_hex(*look) is None


def test_above_is_strict():
    assert over(Ground(elevation=220))
    assert not over(Ground(elevation=221))
    assert over("barricade", height=130)
    assert not over("barricade", height=129)


def test_either_line_will_do():
    ends = Hex(5, 5), CC, Hex(6, 6), CC
    assert sees(board_of({Hex(6, 5): "wall"}), *ends)
    assert sees(board_of({Hex(5, 6): "wall"}), *ends)
    assert blocker(board_of({Hex(6, 5): "wall", Hex(5, 6): "wall"}), *ends) in (Hex(6, 5), Hex(5, 6))


def test_a_line_that_leaves_the_map_is_stopped_and_the_hex_on_the_map_gets_the_blame():
    ends = START, CC, Hex(-1, 2), CC
    assert sees(board_of(), *ends)
    assert blocker(board_of({Hex(0, 1): "wall"}), *ends) == Hex(0, 1)


def test_smoke_is_3_metres_high_and_counts_in_the_end_hexes():
    assert [over("flat", smoke=[q]) for q in (0, 1, 2)] == [False, False, False]
    assert over("flat", height=300, smoke=[0, 1, 2])
    assert over("flat")


def test_a_big_unit_is_seen_by_any_hex_and_covered_only_in_all():
    board, eye, body = board_of({Hex(9, 10): "wall"}), Hex(2, 10), Hex(12, 10)
    assert not sees_body(board, eye, CC, body, 0, 250)
    assert sees_body(board, eye, CC, body, 1, 250)
    assert not has_cover(board, eye, CC, body, 1, 250)


def test_the_profile_runs_from_eye_to_eye_and_marks_the_hex_that_stops_it():
    look = strip("flat", *["dense_woods"] * 3, Ground("wall", elevation=100)), START, 200, Hex(4, 0), 200
    assert [(s.surface, s.top, s.line, s.opacity, s.stops) for s in profile(*look)] == [
        (0, 0, 200, 0, False),
        (0, 600, 300, 4, False),
        (0, 600, 400, 8, False),
        (0, 600, 500, 12, True),
        (400, 400, 600, 12, False),
    ]
    assert blocker(*look) == Hex(3, 0)


def test_an_end_that_is_off_the_map_is_itself_the_blocker():
    outside = Hex(-50, 0)
    assert blocker(board_of(), outside, CC, START, CC) == blocker(board_of(), START, CC, outside, CC) == outside


def test_an_eye_in_smoke_is_stopped_in_its_own_hex():
    assert blocker(strip(*["flat"] * 4), START, CC, Hex(3, 0), CC, frozenset({START})) == START


def test_the_profile_shows_the_top_of_any_smoke():
    samples = profile(strip("flat", Ground(elevation=50), "flat"), START, CC, Hex(2, 0), CC, frozenset({Hex(1, 0)}))
    assert [sample.smoke_top for sample in samples] == [None, 350, None]
