"""Repairing a commando in the field."""

import pytest

from game.model.events import Rose, Skipped
from systems.actions.repair import Repair
from tests.support.skirmish import FAILS, PASSES, Skirmish, put, walk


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
