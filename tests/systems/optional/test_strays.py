"""What a stray shot strikes."""

from game.model.events import Attacked, Damaged, Result, Strayed, StructureDamaged
from tests.support.skirmish import Skirmish, at, fire, put


def test_a_stray_hurts_only_what_is_softer_and_otherwise_flies_on_into_a_structure():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("cc", 14), cells={at(20): "wall"})
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(attack=[(3, 6), (4, 6)], stray=[1, 1]).through(6)
    assert [(event.victim, event.at) for event in battle.seen(Strayed)] == [(None, at(20)), (3, at(14))]
    assert (battle.only(StructureDamaged).amount, battle.only(Damaged).amount) == (18, 24)


def test_nothing_strays_with_the_switch_off():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("cc", 14), switches=["-strays"])
    battle.plan(1, fire("laser", 2)).script(attack=[(4, 6)], stray=[1]).through(1)
    assert (battle.only(Attacked).result, battle.seen(Damaged)) == (Result.MISS, [])
