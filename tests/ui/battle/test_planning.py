"""What a click offers, with no window."""

import random

import pytest

from components.plan import Plan, Program, RelativeMove
from game.base.hexes import disc
from game.catalogue import DEED_SPECS
from game.model.events import Acted, Attacked
from game.model.orders import Deploy, Refusal, SetPlan
from game.planning.action_edits import cleared_plan
from game.planning.attacks import propose_attack
from game.planning.draft import Draft
from game.planning.errands import deeds_on_the_way
from game.planning.forecast import forecast
from game.planning.lines_of_fire import lines_of_fire_at
from game.planning.pointing import Pointing, Tool, proposal_at, proposals_at
from game.planning.routes.plan_edits import with_move_delayed
from game.planning.routes.route_start import start_of
from game.planning.squad_forecast import SquadForecast
from game.rules.movement.moves import fits
from game.text.numbers import percent
from tests.support.boards import random_board
from tests.support.skirmish import Skirmish, at, fire, lying, put, walk

AUTO = Tool()
WALL = {at(8, row): "wall" for row in range(16)}


def offer(battle, to, tool=AUTO, unit=1, **how):
    view = battle.view("commandos")
    return proposal_at(view, view.units[unit], Pointing(to, tool, **how))


def click(battle, to, tool=AUTO, unit=1, **how):
    proposal = offer(battle, to, tool, unit, **how)
    assert battle.order("commandos", SetPlan(unit, proposal.plan)) is None
    return proposal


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
    rng, board = random.Random(seed), random_board(seed)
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


def test_the_order_of_the_two_clicks_does_not_matter():
    plans = []
    for clicks in ((at(15, 4), at(30)), (at(30), at(15, 4))):
        battle = Skirmish.of(put("cc", 5), put("trooper", 30))
        for to in clicks:
            click(battle, to)
        plans.append(battle.unit(1).plan)
        assert forecast(battle.scene, battle.unit(1)).end == at(15, 4)
    assert plans[0] == plans[1]


def test_a_waypoint_adds_to_the_route_and_a_plain_click_replaces_it():
    battle = Skirmish.of(put("cc", 5))
    click(battle, at(8))
    click(battle, at(8, 7), onward=True)
    assert [step.to for step in battle.unit(1).plan.steps] == [at(6), at(7), at(8), at(8, 6), at(8, 7)]
    click(battle, at(4))
    assert battle.unit(1).plan.steps == walk(5, 4)


@pytest.mark.parametrize(
    ("enemy", "column", "weapon", "pursues"),
    [("trooper", 30, "laser", False), ("mirrorback", 20, "microwave", False), ("skitter", 9, "punch", True)],
)
def test_a_click_on_an_enemy_uses_the_best_weapon_in_both_cycles(enemy, column, weapon, pursues):
    battle = Skirmish.of(put("cc", 5), put(enemy, column))
    plan = click(battle, at(column)).plan
    assert plan.actions == (fire(weapon, 2), fire(weapon, 2, cycle=2))
    assert plan.relative_move == (RelativeMove(2) if pursues else None)


def test_a_ranged_attack_calls_off_a_pursuit():
    battle = Skirmish.of(put("cc", 5), put("skitter", 9), put("trooper", 30, 8))
    click(battle, at(9))
    assert click(battle, at(30, 8)).plan.relative_move is None


def test_between_the_cycles_a_click_changes_the_target_and_not_the_weapon():
    battle = Skirmish.of(put("cc", 5), put("trooper", 30), put("mirrorback", 20, 10))
    click(battle, at(30))
    battle.through(5)
    assert click(battle, at(20, 10)).plan.actions == (fire("laser", 2), fire("laser", 3, cycle=2))
    view = battle.view("commandos")
    assert propose_attack(view, view.units[1], "microwave", None).label == Refusal.CANNOT_REDECLARE.value
    assert [act.skip for act in cleared_plan(view, view.units[1]).actions] == [False, True]


def test_a_rehearsed_phase_keeps_an_attack_to_its_cycle():
    battle = Skirmish.of(put("cc", 5), put("trooper", 30), put("mirrorback", 20, 10))
    click(battle, at(30))
    assert click(battle, at(20, 10), phase=7).plan.actions == (fire("laser", 2), fire("microwave", 3, cycle=2))


def test_a_click_on_an_item_fetches_it_and_an_attack_leaves_that_deed_alone():
    battle = Skirmish.of(put("cc", 5), put("trooper", 30), items=[lying("engine_block", 10)])
    click(battle, at(10))
    click(battle, at(30), Tool("weapon", "throw"))
    battle.through(10)
    assert battle.only(Acted).deed == "pick_up"
    assert battle.only(Attacked).weapon == "throw"


def test_every_choice_in_the_menu_is_one_that_the_battle_takes():
    units = put("cc", 5, pu=90), put("cc", 6, ip=50, pu=5), put("skitter", 9), put("cc", 4, 7, ip=0), put("soldier", 3)
    battle = Skirmish.of(*units, items=[lying("battery", 5, 7)], cells={at(7, 3): "wall"}, rules="advanced")
    view, labels = battle.view("commandos"), set()
    for unit in (1, 5):
        for to in disc(at(6), 3):
            for proposal in proposals_at(view, view.units[unit], Pointing(to, AUTO)):
                assert Draft(view).give(SetPlan(unit, proposal.plan)) is None, proposal.label
                labels.add(proposal.label.split()[0])
    assert labels >= {"Move", "Leap", "Laser", "Grenade", "Follow", "Keep", "Use", "Pick", "Carry", "Pass", "Repair"}


def test_every_deed_is_on_offer_somewhere_and_is_then_done():
    adept = {"units": {"adept": {"like": "cc", "skills": {"310": 99, "330": 99, "460": 99}, "neural": 19}}}
    units = (
        put("adept", 5, pu=90, items=("case",)),
        put("cc", 6, ip=50, pu=30),
        put("skitter", 20),
        put("civilian", 5, 9),
    )
    options = {"items": [lying("battery", 4)], "data": adept, "rules": "advanced"}

    def smoky():
        battle = Skirmish.of(*units, put("soldier", 5, 14, side="commandos"), **options)
        battle.script(attack=[(9, 9)]).plan(battle.scene.standing[-1].id, fire("smoke_grenade", at=at(5, 2))).through(
            10
        )
        return battle

    view, done = smoky().view("commandos"), set()
    offers = {each.plan.actions[0].TAG: each.plan for each in deeds_on_the_way(view, view.units[1])}
    for plan in offers.values():
        battle = smoky()
        assert battle.order("commandos", SetPlan(1, plan)) is None
        done |= {event.deed for event in battle.through(10) if isinstance(event, Acted)}
    assert done == set(DEED_SPECS) - {"attack"}


def test_a_delayed_move_can_be_brought_back():
    battle = Skirmish.of(put("cc", 5)).plan(1, steps=walk(5, 11))
    view, unit = battle.scene, battle.unit(1)

    def moving(unit):
        return [phase for phase, each in forecast(view, unit).phases.items() if each.moves]

    later = unit.having(with_move_delayed(view, unit, 2, 7))
    assert moving(later) == [1, 7, 8]
    assert moving(later.having(with_move_delayed(view, later, 7, 2))) == [1, 2, 3]


def test_the_odds_on_show_are_those_that_are_rolled_against():
    cells = {at(19, row): "barricade" for row in range(16)}
    battle = Skirmish.of(put("cc", 5), put("stalker", 20), cells=cells, rules="advanced")
    battle.plan(1, fire("laser", 2, aim=True), fire("laser", 2, cycle=2), steps=walk(5, 12))
    view = battle.view("commandos")
    action_previews = SquadForecast(view).action_previews(view.units[1])
    battle.through(10)
    shown = [(each.unit.at, each.odds.hit) for each in action_previews]
    assert shown == [(each.origin, each.chance) for each in battle.seen(Attacked)]


def test_exposure_tells_who_can_shoot_and_what_blocks():
    battle = Skirmish.of(put("cc", 5, 10), put("trooper", 20), put("skitter", 12, 10), cells={at(8): "wall"})
    view = battle.view("commandos")
    skitter, trooper = lines_of_fire_at(view, view.units[1], at(7))
    assert (skitter.can_shoot, skitter.can_be_shot) == (True, False)
    assert (trooper.can_shoot, trooper.can_be_shot, trooper.blocked_at) == (False, False, at(8))
    assert [each.can_be_shot for each in lines_of_fire_at(view, view.units[1], at(9))] == [False, True]


def test_a_draft_undoes_and_redoes_and_hands_in_only_what_changed():
    view = Skirmish.of(put("cc", 5), put("cc", 5, 8)).view("commandos")
    draft, walking, guarded = Draft(view), Plan(steps=walk(5, 7)), Plan(programs=(Program.DAMPING,))
    draft.give(SetPlan(1, walking))
    draft.give(SetPlan(2, guarded))
    assert draft.give(SetPlan(1, guarded), Deploy(2, at(1))) is Refusal.NOT_DEPLOYING
    assert draft.undo() == 2
    assert draft.orders == [SetPlan(1, walking)]
    draft.redo()
    draft.give(SetPlan(1, Plan()))
    assert draft.orders == [SetPlan(2, guarded)]


def test_a_hidden_unit_changes_no_route():
    seen, hidden = (Skirmish.of(put("cc", 5), put("skitter", *place, hidden=True)) for place in ((30, 12), (8, 5)))
    assert not fits(hidden.scene, hidden.unit(1), at(8))
    assert [offer(seen, to) for to in disc(at(9), 2)] == [offer(hidden, to) for to in disc(at(9), 2)]


def test_a_small_chance_is_never_shown_as_none_nor_a_large_one_as_certain():
    assert [percent(p) for p in (0, 0.0001, 0.025, 0.48, 0.996, 1)] == ["0%", "<0.1%", "2.5%", "48%", "99.6%", "100%"]
