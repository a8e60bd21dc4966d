"""The questions that anyone may ask of a deed."""

from components.actions import Deed
from game.model.orders import Refusal
from game.rules.deeds import deed_chance, takes_whole_turn
from systems.actions.repair import Repair
from systems.actions.scan import Scan
from systems.optional.psychogenics import Hold
from tests.support.skirmish import Skirmish, fire, lying, put
from tests.support.staging import afflicted, offered, refusal_of


def test_a_deed_is_refused_to_the_helpless_the_fleeing_and_the_flat_and_without_its_switch():
    battle = Skirmish.of(put("cc", 2, pu=5), put("cc", 4, pu=4), put("cc", 6), put("cc", 8))
    afflicted(afflicted(battle, 3, "stunned"), 4, "fleeing")
    refusals = [refusal_of(battle, Scan(5), unit) for unit in (1, 2, 3, 4)]
    assert refusals == [None, Refusal.NO_POWER, Refusal.OUT_OF_ACTION, Refusal.FLEEING]
    assert (refusal_of(battle, Scan(5, skip=True)), refusal_of(battle, Hold(5))) == (
        Refusal.HOLDING_FIRE,
        Refusal.SWITCH_OFF,
    )


def test_a_deeds_chance_is_that_of_its_check_if_it_has_one():
    battle = Skirmish.of(put("cc", 2), data={"units": {"cc": {"skills": {"562": 40}}}})
    assert [deed_chance(battle.scene, battle.unit(1), deed) for deed in (Repair(10), Scan(5), Hold(5))] == [0.72, 1, 1]


def test_only_a_repair_takes_the_whole_turn():
    scene = Skirmish.of(put("cc", 2)).scene
    assert [takes_whole_turn(scene, action) for action in (Repair(10), Scan(5), Hold(5), fire("laser"))] == [
        True,
        False,
        False,
        False,
    ]


def test_a_civilian_is_offered_no_deed():
    battle = Skirmish.of(put("cc", 2), put("civilian", 3), items=[lying("case", 4)])
    assert offered(battle, Deed, unit=2) == []
