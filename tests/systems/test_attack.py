"""Who fires in a phase, in what order, and what each pays."""

import pytest

from components.actions import Attack
from components.plan import Program
from game.model.events import Attacked, Checked, Damaged, Fell, PowerChanged, Skipped, Stepped, VolleyBegan
from game.model.orders import Refusal
from game.rules.deeds import deed_refusal
from game.rules.movement.allowance import allowance
from game.rules.movement.gait import gait_of
from systems.actions.pick_up import PickUp
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, lying, put, walk
from tests.support.staging import shot

QUICK = {"units": {"cc": {"neural": 21, "actions": 2, "weapons": ["laser", "grenade", "punch"]}}}


def duel(**script):
    battle = Skirmish.of(put("cc", 2, ip=10), put("cc", 12, side="red", ip=10))
    battle.plan(1, fire("laser", 2)).plan(2, fire("laser", 1)).script(attack=[(8, 9), (8, 9)], **script).through(1)
    return [event.unit for event in battle.seen(Fell)]


def test_a_thrown_object_must_be_picked_up_first_and_lands_by_its_target():
    battle = Skirmish.of(put("cc", 2), put("teleborg", 20), items=[lying("engine_block", 3), lying("boulder", 2)])
    assert shot(battle, fire("throw")) is Refusal.NOTHING_TO_THROW
    battle.plan(1, PickUp(5, item=3), fire("throw", 2, cycle=2)).script(attack=[(4, 5)]).through(5)
    assert deed_refusal(battle.scene, battle.unit(1), PickUp(10, item=4)) is Refusal.HANDS_FULL
    battle.through(8)
    assert (battle.only(Damaged).amount, battle.scene.items[3].at, battle.unit(1).pu) == (115, at(20), 199)


def test_two_actions_still_fire_a_laser_only_in_phases_1_and_6():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), data=QUICK)
    assert battle.try_plan(1, fire("laser", 2), fire("laser", 2)) is Refusal.PHASE_TAKEN
    assert battle.try_plan(1, fire("laser", 2), Attack(2, weapon="laser")) is Refusal.WRONG_PHASE
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).through(10)
    assert [each.clock.phase for each in battle.reports if any(isinstance(e, Attacked) for e in each.events)] == [1, 6]


@pytest.mark.parametrize(("skipped", "hexes"), [(False, 4), (True, 6)])
def test_attacks_take_allowance_and_their_phases_and_a_skip_gives_both_back(skipped, hexes):
    data = {**QUICK, "weapons": {"grenade": {"range": 40}}}
    battle = Skirmish.of(put("cc", 2), put("trooper", 30, 9), data=data)
    actions = fire("laser", 2), fire("grenade", 2, skip=skipped), fire("laser", 2, cycle=2), fire("grenade", 2, cycle=2)
    battle.plan(1, *actions, steps=walk(2, 20)).through(10)
    assert battle.unit(1).at == at(2 + hexes)
    moved = {each.clock.phase for each in battle.reports if any(isinstance(e, Stepped) for e in each.events)}
    assert moved == ({2, 3, 4} if skipped else {2, 3})


def test_a_skip_costs_no_power():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), cells={at(q, r): "wall" for q in (6, 7) for r in range(12)})
    battle.plan(1, fire("laser", 2)).through(1)
    assert battle.only(Skipped).why == "NO_SIGHT"
    assert battle.unit(1).pu == 199
    assert allowance(gait_of(battle.scene, battle.unit(1)), battle.unit(1).progress) == 10


def test_attacks_are_simultaneous_so_a_destroyed_unit_still_fires():
    assert duel(initiative=[FAILS, FAILS]) == [2, 1]


@pytest.mark.parametrize(
    ("rolls", "fell"),
    [([PASSES, FAILS], [2]), ([FAILS, (2, 5)], [1]), ([(2, 4), (2, 3)], [1]), ([(2, 3), (1, 6)], [2, 1])],
)
def test_initiative_goes_to_the_lowest_pass_and_equal_rolls_go_together(rolls, fell):
    assert duel(initiative=rolls) == fell


def test_a_unit_that_loses_ultraspeed_has_only_its_own_actions_in_each_cycle():
    battle = Skirmish.of(put("cc", 2, pu=35), put("trooper", 4))
    both_cycles = [fire(weapon, 2, cycle) for cycle in (1, 2) for weapon in ("laser", "punch")]
    battle.plan(1, *both_cycles, programs=(Program.ULTRASPEED,)).through(10)
    assert [event.weapon for event in battle.seen(Attacked)] == ["laser", "laser"]
    skipped = [(event.action.phase, event.why) for event in battle.seen(Skipped)]
    assert skipped == [(5, "TOO_MANY_ACTIONS"), (10, "TOO_MANY_ACTIONS")]


def test_a_shot_is_paid_for_and_ends_its_firers_concealment():
    battle = Skirmish.of(put("cc", 2, hidden=True), put("trooper", 12)).plan(1, fire("laser", 2))
    battle.through(0)
    assert battle.through(1)[:2] == [VolleyBegan(), PowerChanged(1, -5, "attack")]
    battle.through(2)
    assert 1 in battle.view("aliens").units


def test_nobody_checks_initiative_unless_opposing_sides_attack_and_then_only_the_trained():
    for side, checked in (("commandos", []), ("red", [1])):
        battle = Skirmish.of(
            put("cc", 2), put("soldier", 9, side=side), put("skitter", 3), data={"weapons": {"rifle": {"phase": 1}}}
        )
        battle.plan(1, fire("laser", 3)).plan(2, Attack(1, weapon="rifle", target=3)).through(1)
        assert [event.unit for event in battle.seen(Checked, purpose="initiative")] == checked


def test_two_who_share_a_sonic_fire_with_the_slower_and_leave_others_their_shots():
    units = put("cc", 2), put("cc", 2, 8), put("cc", 12, side="red"), put("cc", 13)
    battle = Skirmish.of(*units).plan(1, fire("sonic", 3, partner=2)).plan(2, fire("sonic", 3, partner=1))
    battle.plan(3, fire("punch", 4)).plan(4, fire("punch", 3))
    battle.script(initiative=[PASSES, FAILS, (2, 3), FAILS]).through(5)
    assert ([event.unit for event in battle.seen(Attacked)], len(battle.seen(VolleyBegan))) == ([3, 1, 4], 2)
