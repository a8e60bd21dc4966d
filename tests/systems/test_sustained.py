"""Sonics: holding a target, sharing an attack and finding a resonance."""

import pytest

from components.plan import Step
from game.model.edits import SetVitals
from game.model.events import Attacked, Damaged, Focused, Resonated, Skipped
from systems.sustained import held_shot
from tests.support.skirmish import Skirmish, at, fire, put


def test_a_sonic_finds_an_aliens_resonance_for_the_whole_side_and_then_hurts():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 12), put("cc", 2, 8))
    battle.plan(1, fire("sonic", 2)).plan(3, fire("sonic", 2, cycle=2)).script(attack=[(6, 7)]).through(10)
    assert (battle.only(Resonated).unit, battle.only(Damaged).by, battle.unit(2).ip) == (1, 3, 170 - 42)
    assert battle.unit(1).pu == 189


def test_a_sonic_must_hold_its_target_from_phase_2():
    battle = Skirmish.of(
        put("cc", 2), put("soldier", 12, side="red"), cells={at(11, 6): "building", at(10, 6): "building"}
    )
    there_and_back = tuple(Step(at(*spot), not_before=phase) for spot, phase in (((12, 6), 2), ((12, 5), 3)))
    battle.plan(1, fire("sonic", 2)).plan(2, steps=there_and_back).through(5)
    assert (battle.only(Skipped).why, battle.unit(1).pu) == ("NOT_HELD", 199)


def test_two_ccs_share_one_sonic_attack_and_its_cost():
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red"), put("cc", 2, 8))
    battle.plan(1, fire("sonic", 2, partner=3)).plan(3, fire("sonic", 2, partner=1)).script(attack=[(6, 7)]).through(5)
    assert (battle.only(Attacked).partner, battle.unit(1).pu, battle.unit(3).pu, battle.unit(2).ip) == (
        3,
        194,
        194,
        188,
    )


def test_a_sonic_is_seen_to_take_hold_in_phase_2_and_to_find_its_resonance_in_phase_5():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 12)).plan(1, fire("sonic", 2))
    battle.through(1)
    assert battle.through(2) == [Focused(1, "sonic", 2, at(12))]
    assert battle.through(5)[-1] == Resonated(1, "sonic", 2, at(12))


def test_a_sonic_can_hold_a_structure():
    battle = Skirmish.of(put("cc", 2), cells={at(8): "wall"}).plan(1, fire("sonic", at=at(8)))
    battle.script(attack=[(6, 7)]).through(5)
    assert (battle.only(Focused), battle.scene.damaged) == (Focused(1, "sonic", None, at(8)), {at(8): 42})


def test_a_sonic_that_has_taken_hold_can_still_be_skipped():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 12)).plan(1, fire("sonic", 2))
    battle.through(4)
    battle.plan(1, fire("sonic", 2, skip=True)).through(5)
    assert (battle.only(Skipped).why, battle.unit(1).pu) == ("HOLDING_FIRE", 199)


def test_partners_on_different_targets_each_fire_alone_at_the_full_cost():
    battle = Skirmish.of(put("cc", 2), put("cc", 2, 8), put("cc", 12, side="red"), put("cc", 12, 8, side="red"))
    battle.plan(1, fire("sonic", 3, partner=2)).plan(2, fire("sonic", 4, partner=1)).through(5)
    assert [(event.target, event.partner) for event in battle.seen(Attacked)] == [(3, None), (4, None)]
    assert (battle.unit(1).pu, battle.unit(2).pu) == (189, 189)


@pytest.mark.parametrize(("ip", "target", "called"), [(25, 2, "head"), (0, 3, "")])
def test_a_sonic_that_takes_hold_of_another_target_drops_its_called_shot(ip, target, called):
    soldiers = put("soldier", 9, side="red"), put("soldier", 9, 8, "red")
    battle = Skirmish.of(put("cc", 2), *soldiers, switches=["hit_locations"], seed=1)
    attack = fire("sonic", 2, called="head")
    battle.plan(1, attack).edit(SetVitals(2, ip=ip))
    battle.through(4)
    shot = held_shot(battle.scene, battle.unit(1), attack)
    assert (shot.target.id, shot.attack.called) == (target, called)
