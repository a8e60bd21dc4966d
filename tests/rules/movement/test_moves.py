"""One move at a time: where a unit fits, and whether it can take another step."""

import pytest

from components.movement import Progress
from components.plan import Plan, Step
from game.base.hexes import Hex, ring
from game.model.gait import Gait
from game.rules.movement.moves import Move, detour, has_allowance_left, nearest_fit, try_move
from tests.support.boards import strip
from tests.support.skirmish import Skirmish, at, put, walk


@pytest.mark.parametrize(
    ("progress", "buy", "left"),
    [
        (Progress(), False, True),
        (Progress(9, 0), False, True),
        (Progress(10, 0), False, False),
        (Progress(7, -3), False, False),
        (Progress(10, 0), True, True),
        (Progress(20, 0, 10), True, False),
    ],
)
def test_allowance_is_left_while_a_step_is_free_or_will_be_bought(progress, buy, left):
    unit = Skirmish.of(put("cc", 2)).unit(1).having(progress, Plan(buy=buy))
    assert has_allowance_left(Gait(buys=True), unit) is left


@pytest.mark.parametrize(("pu", "buy", "made"), [(1, True, True), (0, True, False), (1, False, False)])
def test_a_move_beyond_the_allowance_needs_leave_to_buy_and_the_power(pu, buy, made):
    move = try_move(strip("flat", "wall"), Gait(buys=True), Hex(0, 0), Progress(1, 0), Step(Hex(1, 0)), pu, buy)
    assert move == (Move(Hex(0, 0), Hex(1, 0), Progress(11, 0, 1), 1, climb=True) if made else None)


def test_the_nearest_fit_keeps_to_the_same_kind_of_ground_if_it_can():
    cells = dict.fromkeys([*ring(at(8), 1), *ring(at(8), 2)], "building") | {at(10): "flat"}
    battle = Skirmish.of(put("cc", 2), put("cc", 8), cells=cells)
    places = [nearest_fit(battle.scene, battle.unit(1), at(8), within) for within in (0, 1, 2)]
    assert (places[0], places[1] in ring(at(8), 1), places[2]) == (None, True, at(10))


def test_a_detour_rejoins_the_route_at_its_first_free_hex_and_never_passes_a_leap():
    battle = Skirmish.of(put("cc", 2))
    blocked = frozenset({at(3)})
    route = (Step(at(3), not_before=4), Step(at(4)), Step(at(5), not_before=7))
    around = detour(battle.scene, battle.unit(1), route, blocked)
    assert ([step.not_before for step in around], around[-2:]) == ([4, 4, 4, 7], (Step(at(4), not_before=4), route[2]))
    assert detour(battle.scene, battle.unit(1), (Step(at(3)), Step(at(6), leap=True)), blocked) is None
    assert detour(battle.scene, battle.unit(1), route, frozenset(ring(at(2), 1))) is None


@pytest.mark.parametrize(("pu", "goes_round"), [(2, True), (3, False)])
def test_a_longer_detour_costs_no_more_to_a_unit_whose_power_runs_out_either_way(pu, goes_round):
    battle = Skirmish.of(put("cc", 2, pu=pu)).plan(1, buy=True)
    assert (detour(battle.scene, battle.unit(1), walk(2, 14), frozenset({at(3)})) is not None) is goes_round
