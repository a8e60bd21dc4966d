"""A unit that does not hunt civilians."""

import pytest

from components.plan import Plan
from game.ai.sparing import sparing_civilians
from game.model.events import Attacked
from tests.support.skirmish import Skirmish, fire, put


@pytest.mark.parametrize(("hunts", "targets"), [(0, []), (0.5, [2])])
def test_with_its_target_out_of_range_it_turns_on_a_civilian_only_if_it_hunts_them(hunts, targets):
    data = {"units": {"mirrorback": {"temperament": {"hunts_civilians": hunts}}}, "rulings": {"civilian_fright": 0}}
    battle = Skirmish.of(put("cc", 2), put("civilian", 26), put("mirrorback", 30), data=data, seed=1)
    view = battle.view("aliens")
    plan = sparing_civilians(view, view.units[3], Plan((fire("acid_spray", 1),)))
    battle.plan(3, *plan.actions).through(4)
    assert [event.target for event in battle.seen(Attacked)] == targets
