"""A horse is an animal to the rules for wounds and loads, and a jeep is not."""

from components.loads import Fatigue
from game.model.edits import SetVitals
from game.rules.wounds import is_bleeding
from tests.support.skirmish import Skirmish, put


def test_a_horse_bleeds_and_tires_and_a_jeep_does_neither():
    mounts = (put("horse", 3, side="commandos", ip=20), put("jeep", 12, side="commandos", ip=20))
    battle = Skirmish.of(*mounts, put("soldier", 20), put("skitter", 40), switches=["wounds", "loads"])
    states = [(is_bleeding(battle.scene, battle.unit(id)), Fatigue in battle.unit(id)) for id in (1, 2)]
    assert states == [(True, True), (False, False)]


def test_a_horse_that_falls_is_dying_and_throws_its_rider():
    units = (put("horse", 3, side="commandos"), put("soldier", 3), put("skitter", 40))
    battle = Skirmish.of(*units, switches=["wounds"])
    assert battle.unit(2).vehicle == 1
    battle.edit(SetVitals(1, ip=0))
    battle.through(10)
    assert battle.unit(1).dying
    assert battle.unit(2).vehicle is None
