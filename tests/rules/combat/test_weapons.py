"""Which of its weapons a unit can use, and who shares an attack."""

import pytest

from game.model.orders import Refusal
from game.rules.combat.weapons import partner_of, parts_holding, range_of, rounds_left, weapon_refusal
from tests.support.skirmish import Skirmish, fire, put
from tests.support.staging import afflicted


@pytest.mark.parametrize(
    ("unit", "weapon", "parts"),
    [
        ("soldier", "rifle", ["right_arm"]),
        ("soldier", "grenade", ["left_arm"]),
        ("soldier", "smoke_grenade", ["right_arm"]),
        ("cc", "laser", ["left_arm", "right_arm"]),
        ("stalker", "claws", ["left_appendage", "right_appendage"]),
        ("trooper", "spike_gun", ["right_appendage"]),
        ("trooper", "bite", ["head"]),
    ],
)
def test_the_parts_that_hold_a_weapon(unit, weapon, parts):
    battle = Skirmish.of(put(unit, 4))
    assert parts_holding(battle.scene, battle.unit(1), weapon) == parts


@pytest.mark.parametrize(("physical", "throws"), [(90, True), (89, False)])
def test_a_unit_throws_what_weighs_no_more_than_its_physical_that_many_metres(physical, throws):
    battle = Skirmish.of(put("cc", 2, items=("case", "boulder")), data={"units": {"cc": {"physical": physical}}})
    assert weapon_refusal(battle.scene, battle.unit(1), "throw") is (None if throws else Refusal.NOTHING_TO_THROW)
    assert range_of(battle.scene, battle.unit(1), "throw") == physical


@pytest.mark.parametrize(
    ("theirs", "side", "conditions", "shared"),
    [
        (fire("sonic", partner=1), "commandos", [], True),
        (fire("sonic", partner=1), "red", [], False),
        (fire("sonic", partner=1), "commandos", ["stunned"], False),
        (fire("sonic", partner=1), "commandos", ["pinned"], False),
        (fire("sonic", partner=1, skip=True), "commandos", [], False),
        (fire("sonic", cycle=2, partner=1), "commandos", [], False),
        (fire("sonic"), "commandos", [], False),
        (fire("punch", partner=1), "commandos", [], False),
    ],
)
def test_a_sonic_is_shared_only_with_an_able_ally_who_has_agreed(theirs, side, conditions, shared):
    battle = afflicted(Skirmish.of(put("cc", 2), put("cc", 4, side=side)).plan(2, theirs), 2, *conditions)
    assert partner_of(battle.scene, battle.unit(1), fire("sonic", partner=2)) == (battle.unit(2) if shared else None)


def test_only_a_weapon_with_ammunition_counts_its_rounds():
    battle = Skirmish.of(put("soldier", 2))
    assert [rounds_left(battle.scene, battle.unit(1), weapon) for weapon in ("rifle", "grenade")] == [None, 2]
