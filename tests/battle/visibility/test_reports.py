"""The names that go with a side's report."""

from components.battlefield import Clock
from components.identity import Identity
from components.plan import Step
from game.battle.visibility.reports import report_for
from systems.actions.pick_up import PickUp
from tests.support.skirmish import Skirmish, at, lying, put


def test_a_report_names_its_units_and_items_but_numbers_only_the_teams_own():
    battle = Skirmish.of(put("cc", 2), put("skitter", 6), items=[lying("case", 3, name="Samples")])
    battle.plan(1, PickUp(5, item=3)).plan(2, steps=(Step(at(7), not_before=5),)).through(5)
    own, gms = (report_for(battle.scene, battle.reports[-1], side) for side in ("commandos", None))
    assert (own.clock, own.props, own.whole, gms.whole) == (Clock(1, 5), {3: "Samples"}, False, True)
    assert own.cast == {1: Identity("cc", "commandos", number=1), 2: Identity("skitter", "aliens")}
    assert gms.cast[2].number == 1
