"""How a unit moves, given its type and its legs."""

from dataclasses import replace

import pytest

from components.vitals import Maimed
from game.model.definitions import Part
from game.model.gait import Gait
from game.rules.movement.gait import gait_of, gait_of_type
from game.rules.movement.terrain import step_cost
from game.rules.movement.terrain_table import CLIMB, step_table
from tests.support.boards import board_of
from tests.support.skirmish import Skirmish, at, put


@pytest.mark.parametrize(
    ("unit", "gait"),
    [
        ("cc", Gait(buys=True, leap_high=11, leap_long=23)),
        ("soldier", Gait(leaps_free=True)),
        ("skitter", Gait(base=20, climbs_anything=True, leaps_free=True)),
        ("mirrorback", Gait(base=15, radius=1, leaps_free=True)),
        ("stalker", Gait(base=30, step_cap=3, leap_high=8, leap_long=12, leaps_free=True)),
    ],
)
@pytest.mark.parametrize("metres", [1, 10])
def test_a_fresh_unit_has_its_types_gait_and_on_10_metre_hexes_fills_one(unit, gait, metres):
    battle = Skirmish.of(put(unit, 4), board=board_of(metres_per_hex=metres))
    expected = gait if metres == 1 else replace(gait, radius=0)
    assert gait_of(battle.scene, battle.unit(1)) == gait_of_type(battle.unit(1).type, battle.scene.board) == expected


@pytest.mark.parametrize(
    ("lost", "base", "leap_long"), [(("left_arm",), 10, 23), (("left_leg",), 5, 23), (("left_leg", "right_leg"), 0, 0)]
)
def test_lost_legs_slow_a_unit_and_with_none_it_cannot_leap(lost, base, leap_long):
    battle = Skirmish.of(put("cc", 4))
    gait = gait_of(battle.scene, battle.unit(1).having(Maimed(disabled=lost)))
    assert (gait.base, gait.leap_long) == (base, leap_long)


@pytest.mark.parametrize(("lost", "base"), [(2, 10), (3, 5), (5, 5), (6, 0)])
def test_a_unit_with_six_legs_slows_only_once_half_are_gone(lost, base):
    legs = {f"leg_{number}": Part("leg", (number,), 0.1) for number in range(1, 7)}
    scene = Skirmish.of(put("cc", 4)).scene
    scene = scene.changed(game_data=replace(scene.game_data, bodies={"humanoid": legs}))
    assert gait_of(scene, scene.units[1].having(Maimed(destroyed=tuple(legs)[:lost]))).base == base


@pytest.mark.parametrize(("speed", "base"), [(0.59, 5), (0.6, 6), (2.3, 23)])
def test_the_base_is_ten_times_speed_rounded_down(speed, base):
    battle = Skirmish.of(put("soldier", 4), data={"units": {"soldier": {"speed": speed}}})
    assert gait_of(battle.scene, battle.unit(1)).base == base


def test_a_legless_cc_has_its_free_step_but_cannot_climb():
    battle = Skirmish.of(put("cc", 2), cells={at(3): "wall"})
    board = battle.scene.board
    whole = gait_of(battle.scene, battle.unit(1))
    legless = gait_of(battle.scene, battle.unit(1).having(Maimed(destroyed=("left_leg", "right_leg"))))
    assert step_cost(board, whole, at(2), at(3)).climb
    assert step_cost(board, legless, at(2), at(3)) is None
    assert step_cost(board, legless, at(2), at(1)) is not None
    assert CLIMB in step_table(board, whole).into
    assert CLIMB not in step_table(board, legless).into
