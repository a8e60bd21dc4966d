"""Repairing a commando in the field."""

import pytest

from components.plan import Step
from components.vitals import Armament, Maimed
from game.base.scripted_dice import ScriptedDice
from game.catalogue import DEED_SPECS
from game.model.events import Acted, Rose, Skipped
from game.model.orders import Refusal
from game.rules.deeds import deed_refusal
from systems.actions.drop import Drop
from systems.actions.pick_up import PickUp
from systems.actions.repair import Repair
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, put, walk
from tests.support.staging import offered, refusal_of, world_of


@pytest.mark.parametrize(("check", "switches", "ip"), [(PASSES, [], 1), (PASSES, ["hit_locations"], 2), (FAILS, [], 0)])
def test_a_field_repair_raises_a_downed_cc(check, switches, ip):
    battle = Skirmish.of(put("cc", 2), put("cc", 3, ip=0), switches=switches)
    battle.plan(1, Repair(10, target=2)).script(repair=[check]).through(10)
    assert (battle.unit(2).ip, len(battle.seen(Rose))) == (ip, bool(ip))


def test_a_repair_needs_the_whole_turn():
    battle = Skirmish.of(put("cc", 1), put("cc", 3, ip=0)).plan(1, steps=walk(1, 2))
    battle.through(5)
    battle.plan(1, Repair(10, target=2)).script(repair=[PASSES]).through(10)
    assert battle.only(Skipped).why == "WHOLE_TURN"


def test_only_a_damaged_commando_of_the_team_alongside_can_be_repaired():
    others = (
        put("cc", 3, ip=229),
        put("cc", 1),
        put("soldier", 2, 6, ip=1),
        put("cc", 4, ip=1),
        put("cc", 2, 4, side="red", ip=1),
    )
    battle = Skirmish.of(put("cc", 2), *others)
    assert (offered(battle, Repair, 10), offered(battle, Repair, 5)) == ([Repair(10, target=2)], [])
    assert [refusal_of(battle, Repair(10, target=id)) for id in (3, 4, 5, 6)] == [
        *[Refusal.NO_NEED] * 2,
        *[Refusal.NOT_ADJACENT] * 2,
    ]


@pytest.mark.parametrize(("check", "ip"), [((5, 8), 1), ((6, 7), 0)])
def test_a_repair_is_a_mechanics_check_that_onlookers_see(check, ip):
    battle = Skirmish.of(
        put("cc", 2), put("cc", 3, ip=100), put("skitter", 9), data={"units": {"cc": {"skills": {"562": 40}}}}
    )
    battle.plan(1, Repair(10, target=2)).script(repair=[check]).through(10)
    assert battle.only(Acted, "aliens") == Acted(1, "repair", target=2, at=at(3), amount=ip, success=bool(ip))
    assert battle.unit(2).ip == 100 + ip


@pytest.mark.parametrize(
    ("ip", "disabled", "mended", "still_out"),
    [
        (230, ("left_arm", "left_leg"), "left_arm", ("left_leg", "laser", "sonic")),
        (230, (), "laser", ("sonic",)),
        (0, ("left_arm",), "", ("left_arm", "laser", "sonic")),
    ],
)
def test_a_repair_raises_the_fallen_or_else_mends_one_part_or_else_one_weapon(ip, disabled, mended, still_out):
    world = world_of(put("cc", 2), put("cc", 3, ip=ip), dice=ScriptedDice(repair=[PASSES]))
    world.set(2, Maimed(disabled))
    world.change(2, Armament, failed=("laser", "sonic"))
    assert deed_refusal(world.scene, world.unit(1), Repair(10, target=2)) is None
    DEED_SPECS["repair"].effect(world, world.unit(1), Repair(10, target=2))
    patient = world.unit(2)
    assert (patient.standing, patient[Maimed].disabled + patient[Armament].failed) == (True, still_out)
    assert [event.detail for event in world.events if isinstance(event, Acted)] == [mended]


def test_a_patient_who_walks_up_in_phase_9_is_not_repaired():
    battle = Skirmish.of(put("cc", 2), put("cc", 4, ip=50))
    battle.plan(1, Repair(10, target=2)).plan(2, steps=(Step(at(3), not_before=9),))
    battle.script(repair=[PASSES]).through(10)
    assert (battle.unit(2).at, battle.unit(2).ip, len(battle.seen(Skipped))) == (at(3), 50, 1)


def test_a_patient_who_is_set_down_during_the_turn_is_not_repaired():
    battle = Skirmish.of(put("cc", 2), put("cc", 3), put("cc", 4, ip=0))
    battle.plan(2, PickUp(5, item=3)).through(10)
    battle.plan(1, Repair(10, target=3)).plan(2, Drop(5, item=3)).script(repair=[PASSES]).through(10)
    assert (battle.unit(3).at, battle.unit(3).ip) == (at(3), 0)


def test_a_downed_cc_that_is_repaired_crawls_and_cannot_leap_or_climb():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, ip=0), cells={at(3, 6): "wall"})
    battle.plan(1, Repair(10, target=2)).script(repair=[PASSES]).through(10)
    assert battle.try_plan(2, steps=(Step(at(6), leap=True),)) is Refusal.BAD_ROUTE
    assert battle.try_plan(2, steps=(Step(at(3, 6)),)) is Refusal.BAD_ROUTE
    battle.plan(2, steps=walk(3, 13)).through(10)
    assert battle.unit(2).at == at(5)
