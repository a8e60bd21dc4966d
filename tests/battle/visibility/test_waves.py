"""What a team is told of the reinforcements that are coming against it."""

import pytest

from game.base.grid import Grid
from game.battle.visibility.waves import edge_nearest, waves_against
from game.model.scene import Waves
from systems.abilities.burrowing import Underground
from tests.support.skirmish import Skirmish, put
from tests.support.staging import FAR, fight


def test_a_wave_is_announced_with_its_edge_only_in_the_turn_before_it_arrives():
    battle = fight(put("cc", 9), FAR, put("skitter", 0, 8, turn=3))
    told = []
    for _ in range(3):
        told.append(battle.view("commandos").waves)
        battle.through(10)
    assert told == [Waves(more_coming=True), Waves(True, ("west",)), Waves()]


def test_a_team_is_not_warned_of_its_own_wave():
    assert fight(put("cc", 9), FAR, put("skitter", 0, 8, turn=2)).view("aliens").waves == Waves()


def test_hidden_waves_leave_no_trace_in_the_view():
    wave = put("skitter", 0, 8, turn=2)
    battles = [
        fight(put("cc", 9), FAR, wave, announce_waves=False),
        fight(put("cc", 9), FAR, put("skitter", 0, 8, turn=2, hidden=True)),
        Skirmish.of(put("cc", 9), FAR, wave, mode="table"),
    ]
    assert [battle.view("commandos").waves for battle in battles] == [Waves()] * 3


def test_a_burrower_underground_is_no_wave():
    battle = fight(put("cc", 9), FAR, put("burrower", 0, 8, turn=2))
    scene = battle.scene.with_units([battle.unit(3).having(Underground(9, 9))])
    assert waves_against(battle.scene, "commandos").more_coming
    assert waves_against(scene, "commandos") == Waves()


@pytest.mark.parametrize(
    ("cell", "edge"),
    [((1, 9), "west"), ((38, 9), "east"), ((20, 0), "north"), ((9, 19), "south"), ((20, 10), "middle")],
)
def test_the_edge_nearest_to_a_hex(cell, edge):
    grid = Grid(40, 20)
    assert edge_nearest(grid, grid.hex_at(*cell)) == edge
