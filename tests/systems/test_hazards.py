"""Drums, cables, mines and falling walls, under the positions switch."""

import pytest

from components.actions import Attack
from game.ai.player import decide
from game.model import events
from game.planning.pointing import Pointing, Tool, proposal_at
from game.planning.squad_forecast import SquadForecast
from systems.actions.pick_up import PickUp
from systems.optional.positions.hazards import LayMine
from tests.support.skirmish import FAILS, Skirmish, at, fire, put, walk

ON = {"switches": ["positions", "-strays"]}
GOOD_ROLLS = [(9, 8)] * 12


def shoot(terrain, *others, cells=None, **options):
    battle = Skirmish.of(put("cc", 2), *others, cells={at(12): terrain, **(cells or {})}, **options)
    return battle.script(attack=GOOD_ROLLS).plan(1, fire("laser", at=at(12)))


def damage_by_unit(battle):
    return {event.unit: event.amount for event in battle.seen(events.Damaged)}


def test_a_drum_burns_friend_and_foe_within_three_metres():
    battle = shoot("fuel_drum", put("stalker", 15), put("stalker", 16), put("cc", 12, 7), **ON)
    battle.through(1)
    assert damage_by_unit(battle) == {2: 50, 4: 50}


def test_without_the_switch_a_drum_is_only_a_structure():
    battle = shoot("fuel_drum", put("stalker", 13))
    battle.through(1)
    assert battle.seen(events.Collapsed)
    assert not damage_by_unit(battle)


def test_one_drum_sets_off_the_next_and_each_goes_off_once():
    battle = shoot("fuel_drum", put("stalker", 18), cells={at(15): "fuel_drum"}, **ON)
    battle.through(1)
    assert [event.at for event in battle.seen(events.WentOff)] == [at(12), at(15)]
    assert damage_by_unit(battle) == {2: 50}


def test_a_cable_stuns():
    battle = shoot("live_cable", put("stalker", 14), **ON).script(resist_stun=[FAILS])
    battle.through(1)
    assert "stunned" in battle.unit(2).conditions


def test_a_falling_wall_hurts_only_those_beside_it_and_no_other_wall():
    data = {"terrain": {"wall": {"ip": 20}}}
    battle = shoot("wall", put("stalker", 13), put("stalker", 14), cells={at(12, 6): "wall"}, data=data, **ON)
    battle.through(1)
    assert damage_by_unit(battle) == {2: 25}
    assert len(battle.seen(events.Collapsed)) == 1


def test_a_click_on_a_drum_shoots_it_and_the_preview_has_the_odds_that_the_burst_then_has():
    battle = Skirmish.of(put("cc", 2), put("trooper", 15), cells={at(12): "fuel_drum"}, **ON).script(attack=GOOD_ROLLS)
    view = battle.view("commandos")
    plan = proposal_at(view, view.units[1], Pointing(at(12), Tool())).plan
    preview = SquadForecast(view).action_previews(view.units[1].having(plan))[0]
    battle.plan(1, *plan.actions).through(1)
    assert [odds.hit for odds in preview.burst_odds] == [battle.only(events.Attacked, target=2).chance]
    assert {at(15), at(9)} <= preview.danger_zone
    assert at(16) not in preview.danger_zone


def mined():
    """A commando has laid a mine (2) at column 10, with a Stalker (3) to the east."""
    wall = {at(5, row): "building" for row in range(16) if row != 8}
    battle = Skirmish.of(put("cc", 10, items=("mine",)), put("stalker", 20), put("cc", 2, 2), cells=wall, **ON)
    battle.script(attack=GOOD_ROLLS).plan(1, LayMine(5, item=2)).through(10)
    return battle


def test_a_mine_is_known_only_to_the_side_that_laid_it():
    battle = mined()
    assert battle.view("commandos").items[2].place == at(10)
    assert 2 not in battle.view("aliens").items


def test_a_mine_attacks_the_first_enemy_to_pass_it_once_and_spares_its_layer():
    battle = mined().plan(3, steps=(*walk(20, 13), *walk(13, 8, row=6)))
    battle.through(10)
    assert [(event.unit, event.amount) for event in battle.seen(events.Damaged)] == [(3, 70)]
    assert battle.scene.items[2].place is None
    assert 2 not in battle.view("commandos").items
    assert battle.only(events.WentOff, "aliens").weapon == "mine_shrapnel"


def test_a_mine_does_not_give_away_who_laid_it():
    battle = mined().plan(1, steps=(*walk(10, 9, row=6), *walk(9, 8, row=7), *walk(8, 3, row=8), *walk(4, 3, row=7)))
    battle.through(10)
    assert 1 not in battle.view("aliens").units
    battle.plan(3, steps=walk(20, 11)).through(10)
    assert battle.only(events.Attacked, "aliens").unit is None
    assert battle.only(events.Damaged, "aliens").by is None


def test_a_mine_that_is_picked_up_again_is_safe():
    battle = mined().plan(1, PickUp(5, item=2))
    battle.through(10)
    battle.plan(3, steps=walk(20, 11)).through(10)
    assert not battle.seen(events.WentOff)


def computer_actions(battle):
    return [action for order in decide(battle.view("commandos"), "normal", 1) for action in order.plan.actions]


@pytest.mark.parametrize(("others", "shoots_drum"), [((), True), ((put("civilian", 21, 3),), False)])
def test_the_computer_shoots_a_drum_among_enemies_but_not_beside_a_civilian(others, shoots_drum):
    aliens = put("trooper", 23), put("trooper", 19, 8)
    battle = Skirmish.of(put("cc", 2), *aliens, *others, cells={at(20): "fuel_drum"}, **ON)
    assert any(isinstance(each, Attack) and each.at == at(20) for each in computer_actions(battle)) == shoots_drum


def test_the_computer_lays_a_mine_when_a_stalker_closes_in():
    battle = Skirmish.of(put("cc", 2, items=("mine",)), put("stalker", 20), **ON)
    assert any(isinstance(action, LayMine) for action in computer_actions(battle))
