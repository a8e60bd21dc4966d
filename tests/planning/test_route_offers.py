"""The moves that a click offers, and delaying them."""

import random

import pytest

from components.plan import Step
from game.base.hexes import disc
from game.model.orders import SetPlan
from game.planning.forecast import forecast
from game.planning.routes.offers import ways_to
from game.planning.routes.plan_edits import with_move_delayed
from game.planning.routes.route_start import start_of
from game.rules.movement.moves import fits
from tests.support.boards import random_board
from tests.support.clicks import click, offer
from tests.support.skirmish import Skirmish, at, put, walk

WALL = {at(8, row): "wall" for row in range(16)}


def spent_moving(battle):
    """Runs the turn, and returns where the first unit ends and the PU that it paid beyond upkeep."""
    before = battle.unit(1).pu
    battle.through(10)
    return battle.unit(1).at, before - battle.unit(1).pu - 1


@pytest.mark.parametrize(
    ("cells", "column", "label", "pu"),
    [
        ({}, 11, "Move 6 hexes · phase 3", 0),
        ({}, 18, "Move 13 hexes · phase 7 · 3 PU", 3),
        ({at(8, row): "swamp" for row in range(16)}, 14, "Autopilot 9 hexes · phase 5 · 1 PU", 1),
        (WALL, 12, "Run and leap 2 m, 3 m up · phase 4 · 3 PU", 3),
        ({at(8): "building"}, 8, "Leap 3 m, 6 m up · phase 1 · 6 PU", 6),
    ],
)
def test_a_click_takes_the_cheapest_way_and_costs_what_it_says(cells, column, label, pu):
    battle = Skirmish.of(put("cc", 5), cells=cells)
    assert click(battle, at(column)).label == label
    assert spent_moving(battle) == (at(column), pu)


@pytest.mark.parametrize("seed", range(8))
def test_every_way_on_offer_arrives_for_its_price_on_rough_ground(seed):
    rng = random.Random(seed)
    board = random_board(seed)
    start = rng.choice(list(board.grid))
    for to in rng.sample([each for each in disc(start, 9) if each in board and each != start], 6):
        battle = Skirmish.of(put("cc", *start), board=board)
        proposal = click(battle, to) if offer(battle, to).plan else None
        if proposal and "phase" in proposal.label:
            end, pu = spent_moving(battle)
            assert end == to
            assert pu <= proposal.pu  # A passed Personal Movement check can make it cheaper.


def test_blue_reach_is_free_and_amber_is_not():
    battle = Skirmish.of(put("cc", 9), cells={at(11, row): "mud" for row in range(16)})
    view = battle.view("commandos")
    near = start_of(view, view.units[1], onward=False).walkable
    assert all(offer(battle, to).pu == 0 for to in sorted(near.free - {at(9)})[::7])
    assert all(offer(battle, to).pu > 0 for to in sorted(near.bought)[::7])


def test_a_far_hex_is_walked_to_over_several_turns_for_nothing():
    battle = Skirmish.of(put("cc", 5))
    click(battle, at(28))
    assert spent_moving(battle) == (at(15), 0)
    assert spent_moving(battle) == (at(25), 0)


def test_a_far_roof_is_walked_up_to_and_then_leapt_onto():
    battle = Skirmish.of(put("cc", 2), cells={at(column): "building" for column in (27, 28, 29)})
    click(battle, at(28))
    assert [spent_moving(battle) for _ in range(3)] == [(at(12), 0), (at(22), 0), (at(28), 6)]


def test_a_waypoint_adds_to_the_route_and_a_plain_click_replaces_it():
    battle = Skirmish.of(put("cc", 5))
    click(battle, at(8))
    click(battle, at(8, 7), onward=True)
    assert [step.to for step in battle.unit(1).plan.steps] == [at(6), at(7), at(8), at(8, 6), at(8, 7)]
    click(battle, at(4))
    assert battle.unit(1).plan.steps == walk(5, 4)


def test_a_delayed_move_can_be_brought_back():
    battle = Skirmish.of(put("cc", 5)).plan(1, steps=walk(5, 11))
    view = battle.scene
    unit = battle.unit(1)

    def moving(unit):
        return [phase for phase, each in forecast(view, unit).phases.items() if each.moves]

    later = unit.having(with_move_delayed(view, unit, 2, 7))
    assert moving(later) == [1, 7, 8]
    assert moving(later.having(with_move_delayed(view, later, 7, 2))) == [1, 2, 3]


def test_a_hidden_unit_changes_no_route():
    seen, hidden = (Skirmish.of(put("cc", 5), put("skitter", *place, hidden=True)) for place in ((30, 12), (8, 5)))
    assert not fits(hidden.scene, hidden.unit(1), at(8))
    assert [offer(seen, to) for to in disc(at(9), 2)] == [offer(hidden, to) for to in disc(at(9), 2)]


@pytest.mark.parametrize(("column", "is_offered"), [(23, True), (34, False)])
def test_a_far_leap_is_offered_only_if_a_turn_pays_for_it_without_buying(column, is_offered):
    cells = {at(q - r // 2, r): "building" for q in range(24, 43) for r in range(16)}
    battle = Skirmish.of(put("cc", 2), cells=cells)
    assert offer(battle, at(column)).label.startswith("Head there and leap") == is_offered


def test_from_a_roof_a_far_hex_is_offered_by_leaping_down_and_the_unit_gets_there():
    battle = Skirmish.of(put("cc", 4), cells=dict.fromkeys(disc(at(4), 3), "building"))
    view = battle.view("commandos")
    offer = next(ways_to(view, view.units[1], at(36)))
    assert offer.label.startswith("Leap down and head there")
    assert battle.order("commandos", SetPlan(1, offer.plan)) is None
    for _ in range(4):
        battle.through(10)
    assert battle.unit(1).at == at(36)


def test_a_far_waypoint_does_not_cancel_a_leap_that_needs_bought_movement():
    battle = Skirmish.of(put("cc", 2)).plan(1, steps=(Step(at(17), leap=True),), buy=True)
    view = battle.view("commandos")
    offer = next(ways_to(view, view.units[1], at(38), onward=True))
    assert battle.order("commandos", SetPlan(1, offer.plan)) is None
    battle.through(1)
    assert battle.unit(1).at == at(17)
