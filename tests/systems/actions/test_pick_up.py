"""Picking up items and the fallen."""

import pytest

from components.plan import Step
from game.model.edits import SetCondition
from game.model.events import Acted, Skipped
from game.model.orders import Refusal, SetPlan
from game.model.unit import gap
from game.planning.errands import errands_to
from systems.actions.drop import Drop
from systems.actions.pick_up import PickUp
from systems.actions.use_battery import UseBattery
from systems.carrying import take_up
from systems.command import move_clock
from systems.conditions import afflict, update_conditions
from tests.support.skirmish import Skirmish, at, lying, put
from tests.support.staging import CALM, afflicted, offered, refusal_of, world_of


def test_the_fallen_are_carried_within_carry():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, ip=0), put("soldier", 4))
    battle.plan(3, PickUp(5, item=2))
    battle.plan(1, PickUp(5, item=2), Drop(10, item=2), steps=(Step(at(1), not_before=6),))
    battle.through(10)
    assert battle.unit(2).at == at(1)
    heavy = Skirmish.of(put("soldier", 2), put("cc", 3, ip=0)).plan(1, PickUp(5, item=2))
    heavy.through(5)
    assert heavy.only(Skipped).why == "TOO_HEAVY"


def test_a_unit_picks_up_from_the_next_hex_for_all_to_see():
    battle = Skirmish.of(put("cc", 2), put("skitter", 9), items=[lying("case", 3)])
    assert offered(battle, PickUp, 10) == [PickUp(10, item=3)]
    battle.plan(1, PickUp(5, item=3)).through(5)
    assert (battle.scene.items[3].place, battle.only(Acted, "aliens")) == (None, Acted(1, "pick_up", item=3, at=at(2)))


def test_what_cannot_be_picked_up():
    battle = Skirmish.of(
        put("cc", 2),
        put("soldier", 3, side="red", items=("case",)),
        items=[lying("case", 4), lying("case", 2, hidden=True)],
    )
    assert [refusal_of(battle, PickUp(5, item=id)) for id in (2, 3, 4, 5, None)] == [
        Refusal.NO_TARGET,
        Refusal.IN_OTHER_HANDS,
        Refusal.NOT_ADJACENT,
        Refusal.NO_TARGET,
        Refusal.NO_TARGET,
    ]


@pytest.mark.parametrize(("mass", "refusal"), [(130, None), (131, Refusal.TOO_HEAVY)])
def test_a_unit_carries_ten_times_its_physical_in_all(mass, refusal):
    battle = Skirmish.of(
        put("soldier", 2, items=("case",)), items=[lying("beacon", 3)], data={"items": {"beacon": {"mass": mass}}}
    )
    assert refusal_of(battle, PickUp(5, item=3)) is refusal


@pytest.mark.parametrize(("unit", "condition"), [("cc", "inert"), ("civilian", "unconscious"), ("skitter", "stunned")])
def test_a_helpless_unit_is_carried_and_gets_down_when_it_recovers(unit, condition):
    battle = afflicted(Skirmish.of(put("cc", 2), put(unit, 3), data=CALM), 2, condition)
    battle.plan(1, PickUp(5, item=2), steps=(Step(at(1), not_before=6),)).through(6)
    assert (battle.unit(2).carrier, battle.unit(2).place) == (1, None)
    battle.edit(SetCondition(2, condition, on=False))
    battle.through(7)
    assert (battle.unit(2).carrier, battle.unit(2).working, gap(battle.unit(1), battle.unit(2))) == (None, True, 1)


def test_a_helpless_unit_is_put_down_beside_its_carrier():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, pu=0))
    battle.plan(1, PickUp(5, item=2), Drop(10, item=2)).through(10)
    assert gap(battle.unit(1), battle.unit(2)) == 1


def test_a_stun_wears_off_while_its_victim_is_carried():
    world = world_of(put("cc", 2), put("cc", 3), systems=[update_conditions, move_clock])
    afflict(world, 2, "stunned", 1)
    take_up(world, 2, 1)
    world.run_phase()
    assert world.unit(2).carrier == 1
    world.run_phase()
    assert world.unit(2).working


@pytest.mark.parametrize(("ground", "refusal"), [("building", Refusal.OUT_OF_REACH), ("barricade", None)])
def test_an_item_on_a_roof_is_out_of_reach_from_the_ground(ground, refusal):
    battle = Skirmish.of(put("cc", 2), items=[lying("battery", 3)], cells={at(3): ground})
    assert refusal_of(battle, PickUp(5, item=2)) is refusal
    assert refusal_of(battle, UseBattery(5, item=2)) is refusal


def test_the_offer_to_fetch_an_item_from_a_roof_goes_up_there():
    roof = {at(q, r): "building" for q in (3, 4, 5) for r in (4, 5, 6)}
    battle = Skirmish.of(put("cc", 2), items=[lying("case", 3)], cells=roof)
    view = battle.view("commandos")
    battle.order("commandos", SetPlan(1, errands_to(view, view.units[1], view.items[2])[0].plan))
    battle.through(10)
    assert battle.scene.items[2].carrier == 1


@pytest.mark.parametrize(("physical", "refusal"), [(17, None), (16, Refusal.TOO_HEAVY)])
def test_a_cc_weighs_170_kg(physical, refusal):
    battle = Skirmish.of(put("soldier", 2), put("cc", 3, ip=0), data={"units": {"soldier": {"physical": physical}}})
    assert refusal_of(battle, PickUp(5, item=2)) is refusal
