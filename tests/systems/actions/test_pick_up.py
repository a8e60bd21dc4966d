"""Picking up items and the fallen."""

from components.plan import Step
from game.model.events import Skipped
from systems.actions.drop import Drop
from systems.actions.pick_up import PickUp
from tests.support.skirmish import Skirmish, at, put


def test_the_fallen_are_carried_within_carry():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, ip=0), put("soldier", 4))
    battle.plan(3, PickUp(5, item=2))
    battle.plan(1, PickUp(5, item=2), Drop(10, item=2), steps=(Step(at(1), not_before=6),))
    battle.through(10)
    assert battle.unit(2).at == at(1)
    heavy = Skirmish.of(put("soldier", 2), put("cc", 3, ip=0)).plan(1, PickUp(5, item=2))
    heavy.through(5)
    assert heavy.only(Skipped).why == "TOO_HEAVY"
