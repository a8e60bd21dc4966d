"""Standing instructions: whom an attack picks when its phase comes."""

import pytest

from game.model.events import Attacked, Skipped
from tests.support.skirmish import Skirmish, fire, put


def test_standing_instructions_pick_the_highest_expected_damage_or_hold():
    units = put("cc", 2), put("mirrorback", 8, 9), put("trooper", 20), put("skitter", 4, 1, ip=0)
    battle = Skirmish.of(*units).plan(1, fire("laser", 4), fire("laser", 4, cycle=2, hold=True))
    battle.through(6)
    assert battle.only(Attacked).target == 3
    assert battle.only(Skipped).action.phase == 6


@pytest.mark.parametrize(
    ("act", "fires"), [(fire("laser"), False), (fire("laser", stray_limit=7), True), (fire("laser", 2), True)]
)
def test_a_unit_picking_its_own_target_minds_the_stray_limit(act, fires):
    battle = Skirmish.of(
        put("cc", 2), put("mirrorback", 12), put("civilian", 14), data={"rulings": {"civilian_fright": 0}}
    )
    battle.plan(1, act).through(1)
    assert bool(battle.seen(Attacked)) is fires
    assert fires or battle.only(Skipped).why == "STRAY_RISK"
