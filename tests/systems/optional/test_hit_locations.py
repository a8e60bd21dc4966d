"""Parts with their own IP, called shots, and what losing a part does."""

import pytest

from game.base.scripted_dice import ScriptedDice
from game.catalogue import DEED_SPECS
from game.model.edits import SetVitals
from game.model.events import Attacked, Damaged, PartLost
from game.model.modifiers import Modifier, total
from game.model.orders import Refusal
from game.rules.body import part_states
from game.rules.combat.attack import line_up
from game.rules.combat.weapons import range_of, weapon_refusal
from game.rules.deeds import deed_refusal
from systems.actions.repair import Repair
from systems.maiming import lose_part
from systems.optional.hit_locations import Wounds
from tests.support.skirmish import PASSES, Skirmish, at, fire, put, walk
from tests.support.staging import lasered, shot, world_of


def without(unit, *parts):
    battle = Skirmish.of(put(unit, 4), put("cc", 12, side="red"), put("cc", 2, 9), switches=["hit_locations"])
    for part in parts:
        lose_part(battle._world, 1, part, "destroyed", 2)
    battle.through(0)
    return battle


def test_with_locations_a_stock_cc_has_345_ip_shared_out():
    battle = Skirmish.of(put("cc", 2), switches=["hit_locations"])
    full = {name: state.full for name, state in part_states(battle.scene, battle.unit(1)).items()}
    assert full == {"head": 34, "left_arm": 34, "right_arm": 34, "left_leg": 34, "right_leg": 34, "body": 175}


@pytest.mark.parametrize(
    ("target", "parts"),
    [
        ("cc", "head left_arm right_arm left_leg right_leg right_leg body body body body"),
        ("trooper", "right_legs head right_appendage right_appendage body body body body body body"),
        ("teleborg", "body body body body body body body body body right_tentacle"),
    ],
)
def test_the_location_tables(target, parts):
    struck = [
        lasered(target, "hit_locations", attack=[(7, 8)], location=[face]).only(Damaged).part for face in range(1, 11)
    ]
    assert struck == parts.split()


def test_a_part_is_destroyed_at_nothing_and_the_excess_and_later_hits_go_to_the_body():
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red"), switches=["hit_locations"])
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(
        attack=[(5, 8), (5, 6)], location=[2, 2]
    ).through(6)
    assert (battle.only(PartLost).how, battle.unit(2).ip) == ("destroyed", 175 - 6 - 30)


@pytest.mark.parametrize(("faces", "result", "lost"), [((4, 9), "miss", []), ((5, 8), "hit", ["severed"])])
def test_a_called_shot_is_minus_20_and_severs_with_half_the_parts_ip(faces, result, lost):
    battle = lasered("cc", "hit_locations", act=fire("laser", 2, called="left_arm"), attack=[faces])
    assert (battle.only(Attacked).result, [event.how for event in battle.seen(PartLost)]) == (result, lost)


def test_a_sonic_picks_its_part_freely_but_hidden_legs_cannot_be_called():
    battle = Skirmish.of(
        put("cc", 2), put("cc", 12, side="red"), switches=["hit_locations"], cells={at(12): "dense_woods"}
    )
    sonic = line_up(battle.scene, battle.unit(1), fire("sonic", called="head"), battle.unit(2))
    assert (sonic.part, sonic.to_hit, sonic.called) == ("head", (), False)
    assert (
        line_up(battle.scene, battle.unit(1), fire("laser", called="left_leg"), battle.unit(2)) is Refusal.NO_SUCH_PART
    )


def test_without_a_head_a_human_dies_and_a_cc_fires_blind_at_what_its_side_sees():
    assert without("soldier", "head").unit(1).dead
    battle = without("cc", "head")
    assert total(line_up(battle.scene, battle.unit(1), fire("laser"), battle.unit(2)).to_hit) == -20
    battle.edit(SetVitals(3, ip=0))
    assert line_up(battle.scene, battle.unit(1), fire("laser"), battle.unit(2)) is Refusal.NO_SIGHT


def test_a_cc_has_its_weapons_in_both_arms_but_needs_both_for_a_long_sonic():
    one, none = without("cc", "left_arm"), without("cc", "left_arm", "right_arm")
    assert (weapon_refusal(one.scene, one.unit(1), "laser"), range_of(one.scene, one.unit(1), "sonic")) == (None, 3)
    assert weapon_refusal(none.scene, none.unit(1), "laser") is Refusal.WEAPON_OUT


@pytest.mark.parametrize(("legs", "hexes"), [(["left_leg"], 5), (["left_leg", "right_leg"], 1)])
def test_lost_legs_halve_the_base_or_leave_one_step(legs, hexes):
    battle = without("soldier", *legs).plan(1, steps=walk(4, 11))
    battle.through(10)
    assert battle.unit(1).at.q - 4 == hexes


def test_each_part_shows_what_it_has_left():
    battle = lasered("cc", "hit_locations", attack=[(4, 5)], location=[2])
    states = part_states(battle.scene, battle.unit(2))
    assert [states[part] for part in ("head", "left_arm", "body")] == [
        (34, 34, "whole"),
        (14, 34, "whole"),
        (175, 175, "whole"),
    ]
    assert (battle.only(Damaged).part, battle.only(Damaged).face) == ("left_arm", 2)


@pytest.mark.parametrize(("ip", "severed"), [(267, True), (274, False)], ids=["an arm of 40 IP", "an arm of 41 IP"])
def test_a_called_shot_for_20_severs_a_part_of_up_to_40_ip(ip, severed):
    called = fire("laser", 2, called="left_arm")
    battle = lasered("cc", "hit_locations", data={"units": {"cc": {"ip": ip}}}, act=called, attack=[(5, 8)])
    assert (battle.only(Attacked).to_hit, battle.only(Attacked).called) == (
        (Modifier("Called shot", -20, "hit-locations"),),
        "left_arm",
    )
    assert battle.seen(PartLost) == ([PartLost(2, "left_arm", "severed")] if severed else [])
    assert part_states(battle.scene, battle.unit(2))["left_arm"] == (
        (0, 40, "destroyed") if severed else (21, 41, "whole")
    )
    assert (shot(battle, called) is Refusal.NO_SUCH_PART) is severed


@pytest.mark.parametrize(
    ("ip", "trunk", "taken"), [(230, 175, {"head": 1, "left_arm": 7}), (115, 88 + 2, {"head": 1, "left_arm": 9})]
)
def test_a_repair_goes_to_the_body_and_once_that_is_whole_to_the_worst_hurt_part(ip, trunk, taken):
    world = world_of(put("cc", 2), put("cc", 3, ip=ip), switches=["hit_locations"], dice=ScriptedDice(repair=[PASSES]))
    world.change(2, Wounds, taken={"head": 1, "left_arm": 9})
    assert deed_refusal(world.scene, world.unit(1), Repair(10, target=2)) is None
    DEED_SPECS["repair"].effect(world, world.unit(1), Repair(10, target=2))
    assert (world.unit(2).ip, world.unit(2)[Wounds].taken) == (trunk, taken)
