"""Picking up items and the fallen."""

import pytest

from components.plan import Step
from game.model.events import Acted, Skipped
from game.model.orders import Refusal
from systems.actions.drop import Drop
from systems.actions.pick_up import PickUp
from tests.support.skirmish import Skirmish, at, lying, put
from tests.support.staging import offered, refusal_of


def test_the_fallen_are_carried_within_carry():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, ip=0), put("soldier", 4))
    battle.plan(3, PickUp(5, item=2))
    battle.plan(1, PickUp(5, item=2), Drop(10, item=2), steps=(Step(at(1), not_before=6),))
    battle.through(10)
    assert battle.unit(2).at == at(1)
    heavy = Skirmish.of(put("soldier", 2), put("cc", 3, ip=0)).plan(1, PickUp(5, item=2))
    heavy.through(5)
    assert heavy.only(Skipped).why == "TOO_HEAVY"


def test_a_unit_picks_up_from_the_next_hex_for_all_to_see():
    battle = Skirmish.of(put("cc", 2), put("skitter", 9), items=[lying("case", 3)])
    assert offered(battle, PickUp, 10) == [PickUp(10, item=3)]
    battle.plan(1, PickUp(5, item=3)).through(5)
    assert (battle.scene.items[3].place, battle.only(Acted, "aliens")) == (None, Acted(1, "pick_up", item=3, at=at(2)))


def test_what_cannot_be_picked_up():
    battle = Skirmish.of(
        put("cc", 2),
        put("soldier", 3, side="red", items=("case",)),
        items=[lying("case", 4), lying("case", 2, hidden=True)],
    )
    assert [refusal_of(battle, PickUp(5, item=id)) for id in (2, 3, 4, 5, None)] == [
        Refusal.NO_TARGET,
        Refusal.IN_OTHER_HANDS,
        Refusal.NOT_ADJACENT,
        Refusal.NO_TARGET,
        Refusal.NO_TARGET,
    ]


@pytest.mark.parametrize(("mass", "refusal"), [(130, None), (131, Refusal.TOO_HEAVY)])
def test_a_unit_carries_ten_times_its_physical_in_all(mass, refusal):
    battle = Skirmish.of(
        put("soldier", 2, items=("case",)), items=[lying("beacon", 3)], data={"items": {"beacon": {"mass": mass}}}
    )
    assert refusal_of(battle, PickUp(5, item=3)) is refusal
