"""Which units see which, and which hexes are clear of fog."""

import random

import numpy as np
import pytest

from components.battlefield import Cloud, Knowledge, Vision
from game.base.hexes import disc
from game.model.edits import PaintFog
from game.rules.sight.unit_sight import can_see, seen_by_any, sees_hex, team_sight
from tests.support.boards import random_board
from tests.support.skirmish import Skirmish, at, put
from tests.support.staging import SCREEN, afflicted


def with_smoke(scene, hexes, radioactive=False):
    return scene.changed(clouds=(Cloud(tuple(hexes), radioactive, until=99),))


def clear_hexes(view):
    return set(map(view.board.hex_of, np.flatnonzero(team_sight(view)).tolist()))


@pytest.mark.parametrize("count", [3, 24], ids=["a few", "a crowd"])
@pytest.mark.parametrize("seed", range(4))
def test_a_group_sees_whoever_any_one_of_it_sees(seed, count):
    dice = random.Random(seed)
    board = random_board(seed, 30, 24, clutter=0.7)
    hexes = dice.sample(list(board.grid), 2 * count + 250)
    types = ["soldier"] * count + ["cc", "skitter", "soldier"] * (count // 3)
    units = [(unit, "commandos", place, {}) for unit, place in zip(types, hexes, strict=False)]
    scene = with_smoke(Skirmish.of(*units, board=board).scene, hexes[2 * count :])
    watchers, others = scene.standing[:count], scene.standing[count:]
    expected = {other.id for other in others if any(can_see(scene, watcher, other) for watcher in watchers)}
    assert seen_by_any(scene, watchers, others) == expected
    assert len(expected) < count


@pytest.mark.parametrize(
    ("watcher", "radioactive", "sight"),
    [("soldier", False, False), ("cc", False, True), ("stalker", False, True), ("cc", True, False)],
)
def test_plain_smoke_blinds_humans_and_radioactive_smoke_everyone(watcher, radioactive, sight):
    scene = with_smoke(Skirmish.of(put(watcher, 2), put("cc", 8)).scene, [at(5)], radioactive)
    assert can_see(scene, scene.units[1], scene.units[2]) is sight
    assert sees_hex(scene, scene.units[1], at(8)) is sight


def test_the_fog_clears_from_every_hex_that_a_working_unit_of_the_team_sees():
    units = put("soldier", 2), put("cc", 7, 12), put("cc", 20, pu=0), put("skitter", 6, 1)
    view = with_smoke(Skirmish.of(*units, cells=SCREEN | {at(5, 9): "wall"}).view("commandos"), [at(3), at(2, 6)])
    seen = {place for place in view.board.grid for id in (1, 2) if sees_hex(view, view.units[id], place)}
    assert at(20) not in seen
    assert clear_hexes(view) == seen | {at(20)}


def test_the_fog_clears_round_a_vision_as_far_as_the_maps_edge():
    view = Skirmish.of(put("cc", 2, pu=0)).view("commandos")
    view = view.changed(knowledge={"commandos": Knowledge(visions=(Vision(at(20, 0), 5, until=99),))})
    assert clear_hexes(view) == {at(2), *(place for place in disc(at(20, 0), 5) if place.r >= 0)}


def test_there_is_no_fog_for_the_gm_or_with_fog_off_unless_it_is_painted():
    assert team_sight(Skirmish.of(put("cc", 2)).view(None)) is None
    battle = Skirmish.of(put("cc", 2), fog=False)
    assert team_sight(battle.view("commandos")) is None
    battle.edit(PaintFog((at(7), at(30)), reveal=True))
    assert clear_hexes(battle.on_show("commandos")) == {at(7), at(30)}


@pytest.mark.parametrize("condition", ["blind", "stunned"])
def test_the_blind_and_the_helpless_see_nobody(condition):
    scene = afflicted(Skirmish.of(put("cc", 2), put("skitter", 4)), 1, condition).scene
    assert seen_by_any(scene, [scene.units[1]], [scene.units[2]]) == set()
