"""What a stray shot strikes."""

import pytest

from game.model.events import Attacked, Damaged, EffectRolled, Fell, Result, Strayed, StructureDamaged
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


@pytest.mark.parametrize(("face", "victim"), [(1, 3), (2, None)])
def test_a_stray_logs_its_picks_and_its_victim_has_no_cover_and_suffers_no_effect(face, victim):
    units = put("cc", 2), put("mirrorback", 12), put("soldier", 15)
    battle = Skirmish.of(*units, cells={at(15): "dense_woods"}, switches=["special_effects"])
    battle.plan(1, fire("laser", 2)).script(attack=[(6, 6)], stray=[face], location=[5]).through(1)
    assert battle.only(Strayed) == Strayed(
        1, "laser", at(12), at(15 if victim else 41), victim, picks=((face, victim),)
    )
    assert (battle.seen(Fell), battle.seen(EffectRolled)) == ([Fell(3, by=1, stray=True)] if victim else [], [])
