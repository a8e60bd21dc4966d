"""What every deed shares: it takes an Action and its phase, or is skipped at no cost."""

import pytest

from components.plan import Program, Step
from game.model.events import PowerChanged, Skipped
from systems.actions.scan import Scan
from tests.support.skirmish import Skirmish, at, fire, put


def test_a_deed_that_counted_on_ultraspeed_is_skipped_once_that_cuts_out():
    battle = Skirmish.of(put("cc", 2, pu=35), put("trooper", 12))
    battle.plan(1, fire("laser", 2), Scan(5), programs=(Program.ULTRASPEED,)).through(5)
    assert battle.only(Skipped) == Skipped(1, Scan(5), "TOO_MANY_ACTIONS")
    assert battle.unit(1).pu == 9


@pytest.mark.parametrize(("skip", "column", "pu"), [(False, 2, 194), (True, 3, 199)])
def test_a_deed_takes_its_phase_and_its_power_unless_it_is_skipped(skip, column, pu):
    battle = Skirmish.of(put("cc", 2)).plan(1, Scan(5, skip=skip), steps=(Step(at(3), not_before=5),))
    battle.through(5)
    assert (battle.unit(1).at, battle.unit(1).pu) == (at(column), pu)
    assert battle.seen(PowerChanged, why="scan") == ([] if skip else [PowerChanged(1, -5, "scan")])
