"""Parts that are disabled before they are destroyed."""

from components.conditions import Condition
from game.catalogue import RULE_SETS, with_switch
from game.model.events import PartLost
from game.rules.body import part_states
from systems.actions.repair import Repair
from systems.optional.hit_locations import Wounds
from tests.support.skirmish import PASSES, Skirmish, fire, put


def test_part_condition_brings_hit_locations_and_goes_with_them():
    assert "hit_locations" in with_switch(RULE_SETS["basic"], "part_condition", True)
    assert "part_condition" not in with_switch(RULE_SETS["advanced"], "hit_locations", False)


def test_a_15_ip_part_hit_for_28_and_then_35():
    data = {"units": {"soldier": {"ip": 100}}}
    battle = Skirmish.of(put("cc", 2), put("soldier", 12, side="red"), switches=["part_condition"], data=data)
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(
        attack=[(4, 7), (5, 7)], location=[2, 2]
    ).through(1)
    assert (battle.only(PartLost).how, battle.unit(2).ip) == ("disabled", 75)
    battle.through(6)
    assert (battle.unit(2)[Wounds].taken["left_arm"], battle.unit(2).ip) == (28 + 17, 75 - 18)
    assert part_states(battle.scene, battle.unit(2))["left_arm"].state == "destroyed"


def test_a_repair_brings_a_disabled_part_back():
    battle = Skirmish.of(
        put("cc", 2), put("cc", 12, side="red"), put("cc", 13, side="red"), switches=["part_condition"]
    )
    battle.plan(1, fire("laser", 2)).plan(3, Repair(10, target=2))
    battle.script(attack=[(5, 8)], location=[1], repair=[PASSES]).through(9)
    assert Condition.BLIND in battle.unit(2).conditions
    battle.through(10)
    assert (part_states(battle.scene, battle.unit(2))["head"].state, battle.unit(2).conditions) == (
        "whole",
        frozenset(),
    )
