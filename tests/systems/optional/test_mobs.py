"""The `mobs` switch."""

import pytest

from components.cybernetics import Fitting
from components.plan import Plan
from game.ai.player import decide
from game.base.dice import D10X
from game.model.edits import Overrule, SetAugments, SetFigure
from game.model.events import Attacked, Covered, Damaged, Result
from game.model.modifiers import total
from game.planning.mobbing import mob_words, mobbing_orders, mobs_on_offer
from game.planning.squad_forecast import squad_forecast_of
from tests.support.saves import logs_of, record_of
from tests.support.skirmish import PASSES, Skirmish, at, fire, put


def firing_line(size, target="bulwark", switches=("mobs",), **options):
    """Unit 1 is the target, and the soldiers follow it."""
    soldiers = [put("soldier", 3, 2 + number) for number in range(size)]
    return Skirmish.of(put(target, 14), *soldiers, switches=switches, **options)


def all_fire(battle, target=1):
    for unit in battle.view("commandos").squad:
        battle.plan(unit.id, fire("rifle", target))
    return battle


@pytest.mark.parametrize(("size", "bonus"), [(1, 0), (2, 5), (3, 10), (5, 20), (7, 20)])
def test_one_roll_a_step_better_for_each_after_the_first_and_each_does_its_damage(size, bonus):
    battle = all_fire(firing_line(size, "teleborg")).script(attack=[(5, 6)])
    battle.through(2)
    assert total(battle.only(Attacked).to_hit) == bonus
    damaged = battle.only(Damaged)
    assert damaged.amount == total(damaged.parts) == 30 * size
    assert all(unit.activity.done == (2,) for unit in battle.view("commandos").squad)


def test_with_the_switch_off_each_rolls_and_no_mob_is_on_offer():
    battle = all_fire(firing_line(3, switches=()))
    assert mobs_on_offer(battle.view("commandos"), battle.unit(2), battle.unit(1)) == []
    battle.through(2)
    assert len(battle.seen(Attacked)) == 3


@pytest.mark.parametrize("target", [1, None])
def test_the_preview_gives_the_share_of_throws_that_hit(target):
    view = all_fire(firing_line(3), target).view("commandos")
    (preview,) = squad_forecast_of(view).action_previews(view.units[4])
    hits = 0
    for faces in D10X:
        battle = all_fire(firing_line(3), target).script(attack=[faces])
        battle.through(2)
        hits += battle.only(Attacked).result is Result.HIT
    assert hits == round(100 * preview.odds.lands) == 17


def test_only_one_shot_of_a_mob_strays():
    units = [put("bulwark", 14), put("soldier", 3, 5), put("soldier", 2, 5), put("breeder", 18)]
    battle = Skirmish.of(*units, switches=["mobs"]).script(attack=[(5, 6)], stray=[1] * 5)
    all_fire(battle).through(2)
    assert battle.only(Damaged, stray=True).amount == 30


def test_the_target_defends_once():
    units = [put("trooper", 3), put("trooper", 3, 8), put("cc", 20)]
    battle = Skirmish.of(*units, switches=["mobs"], cells={at(19): "barricade", at(19, 6): "barricade"})
    battle.script(attack=[(9, 9)], location=[10])
    battle.plan(1, fire("spike_gun", 3)).plan(2, fire("spike_gun", 3)).through(2)
    assert len(battle.seen(Covered) + battle.seen(Damaged)) == 1


def test_unlike_units_and_one_that_the_gm_sets_apart_roll_for_themselves():
    units = [put("soldier", 3, row) for row in (2, 3, 4)]
    battle = Skirmish.of(put("bulwark", 14), *units, put("partial_conversion", 3, 6), switches=["mobs"])
    assert battle.edit(SetFigure(4, "mobbing.joins", False)) is None
    all_fire(battle).through(2)
    assert [(event.unit, event.followers) for event in battle.seen(Attacked)] == [(2, (3,)), (4, ()), (5, ())]
    assert "Soldier 1's mob of 2 misses" in logs_of(record_of(battle))[""]


def test_initiative_does_not_split_a_mob():
    battle = Skirmish.of(put("cc", 3), put("cc", 3, 7), put("thrall", 14), switches=["mobs"])
    battle.script(initiative=[PASSES]).plan(1, fire("laser", 3)).plan(2, fire("laser", 3)).plan(3, fire("laser", 1))
    battle.through(1)
    assert battle.only(Attacked, target=3).followers == (2,)


def test_thirty_swarmlings_take_one_order_and_strike_with_one_roll():
    swarm = [put("swarmling", 8 + number // 6, 3 + number % 6) for number in range(30)]
    battle = Skirmish.of(put("cc", 3), *swarm, switches=["mobs"])
    view = battle.view("aliens")
    five, thirty = mobs_on_offer(view, view.units[2], view.units[1])
    assert (len(five), len(thirty)) == (5, 30)
    assert [battle.order("aliens", order) for order in mobbing_orders(view, thirty, view.units[1])] == [None] * 30
    battle.through(5)
    assert len(battle.only(Attacked).followers) >= 4


@pytest.mark.parametrize(("switches", "attackers"), [(["mobs"], 5), ([], 0)])
def test_the_computer_mobs_what_no_lone_shot_could_hit(switches, attackers):
    dv = {"laser": 101, "impact": 101, "thermal": 101, "electromagnetic": 101, "sonic": 101}
    data = {"units": {"breeder": {"dv": dv}, "soldier": {"weapons": ["rifle"]}}}
    orders = decide(firing_line(5, "breeder", switches, data=data).view("commandos"), "normal", 0)
    assert len([order for order in orders if fire("rifle", 1) in order.plan.actions]) == attackers


def test_an_onlooker_is_not_told_of_a_follower_that_it_cannot_see():
    units = [put("bulwark", 14), put("soldier", 3, 4), put("soldier", 30, 5), put("cc", 2, 2, side="red")]
    wall = {(column, row): "building" for column in (21, 22) for row in range(16)}
    battle = Skirmish.of(*units, switches=["mobs"], cells=wall)
    battle.edit(Overrule(3, Plan((fire("rifle", 1),))))
    battle.plan(2, fire("rifle", 1)).through(2)
    assert battle.only(Attacked, "aliens").followers == (3,)
    assert battle.only(Attacked, "red").followers == ()


def test_the_menu_gives_a_mobs_odds_and_damage_or_its_bonus_while_it_is_out_of_reach():
    view = firing_line(3).view("commandos")
    assert mob_words(view, list(view.squad), view.units[1]) == "17% for 217"
    view = Skirmish.of(put("cc", 3), put("swarmling", 12), put("swarmling", 13), switches=["mobs"]).view("aliens")
    assert mob_words(view, list(view.squad), view.units[1]) == "up to +5 to hit"


def test_a_stronger_fist_rolls_apart_so_that_each_does_its_own_damage():
    fists = [put("cc", 4), put("cc", 6), put("cc", 5, 4)]
    battle = Skirmish.of(put("cc", 5, side="aliens"), *fists, switches=["mobs", "augments"])
    assert battle.edit(SetAugments(2, (Fitting("raise_physical", 20),))) is None
    for id in (2, 3, 4):
        battle.plan(id, fire("punch", 1))
    battle.through(5)
    assert [(event.unit, event.followers) for event in battle.seen(Attacked)] == [(2, ()), (3, (4,))]
