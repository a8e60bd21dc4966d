"""The weapon that a click on an enemy picks."""

import pytest

from game.planning.weapon_choice import best_weapon
from tests.support.skirmish import Skirmish, put


@pytest.mark.parametrize(
    ("target", "column", "pu", "weapon"),
    [
        ("trooper", 30, 140, "laser"),
        ("mirrorback", 14, 140, "microwave"),
        ("mirrorback", 38, 140, "laser"),
        ("skitter", 5, 140, "punch"),
        ("skitter", 30, 140, "laser"),
        ("bulwark", 20, 140, "sonic"),
        ("trooper", 5, 3, "punch"),
    ],
)
def test_the_best_weapon_goes_by_defence_distance_and_the_power_left(target, column, pu, weapon):
    battle = Skirmish.of(put("cc", 2, pu=pu), put(target, column))
    assert best_weapon(battle.scene, battle.unit(1), battle.unit(2)) == weapon
