"""The track of phases: delaying and rehearsing, and what it says of an action that will be skipped."""

import pytest

from game.model.events import Attacked
from tests.support.battle_screens import drill, happened
from tests.support.skirmish import at, put

VEGA = put("cc", 5, name="Vega")
SOLDIER = put("soldier", 5, side="commandos")
WALL = {at(12, row): "wall" for row in range(16)}
OUTCOME = "it is skipped, and the unit moves instead."


def test_the_track_delays_a_move_and_rehearses_a_phase():
    player = drill(VEGA, put("trooper", 24, 8), cells={at(12, row): "wall" for row in range(6)})
    player.click_on("trooper")
    player.click_on(at(11, 4))
    player.drag("Phase 2", "Phase 3")
    assert player.plan.steps[0].not_before == 3
    player.click("Phase 6")
    assert player.sees("SHOT · PHASE 6") and player.sees("No line of sight")
    player.drag("Phase 3", "Phase 7")
    assert not player.sees("No line of sight")
    player.finish_turn()
    assert [each.origin for each in happened(player.match, Attacked)] == [at(5), at(5)]


@pytest.mark.parametrize(
    ("key", "weapon", "cells", "phase", "lack"),
    [
        ("l", "Laser", WALL, 1, "in sight"),
        ("e", "Electrostat", None, 1, "in range"),
        ("p", "Punch", None, 5, "in reach"),
    ],
)
def test_a_move_in_place_of_overwatch_names_the_weapon_and_says_why(key, weapon, cells, phase, lack):
    player = drill(VEGA, put("trooper", 30), cells=cells)
    player.press(key)
    player.click_on(at(11, 11))
    assert f"or {weapon.lower()}" in player.texts()
    assert player.faults_at_every_size() == []
    assert f"{weapon} is on overwatch. With no target {lack} {OUTCOME}" in player.hover(f"Phase {phase}")
    assert "skipped" not in player.hover("Phase 2")


@pytest.mark.parametrize(
    ("key", "weapon", "cells", "lost"), [("l", "Laser", WALL, "sight"), ("e", "Electrostat", None, "range")]
)
def test_a_move_in_place_of_an_aimed_attack_names_the_target_that_will_be_lost(key, weapon, cells, lost):
    player = drill(VEGA, put("trooper", 20), cells=cells, fog=False)
    player.press(key)
    player.click_on("trooper")
    player.click_on(at(9))
    why = f"{weapon} is aimed at Trooper, which will be out of {lost}. With no shot to take {OUTCOME}"
    assert why in player.hover("Phase 1")


def test_an_attack_that_the_player_skips_needs_no_explaining():
    player = drill(VEGA)
    player.press("l", "h")
    player.click_on(at(9))
    player.click("Phase 1")
    assert player.plan.actions[0].skip
    assert "or laser" not in player.texts()
    assert "skipped" not in player.hover("Phase 1")


def test_a_weapon_whose_name_does_not_fit_on_a_move_is_named_in_the_tooltip():
    player = drill(SOLDIER, put("skitter", 9, 2))
    player.click("Smoke grenade")
    player.press("escape")
    player.click_on(at(13))
    assert "or attack" in player.texts()
    assert player.faults() == []
    assert "Smoke grenade is on overwatch. With no target that it could harm" in player.hover("Phase 4")
