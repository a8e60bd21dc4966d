"""Each thing that a rule module can add reaches the battle and its previews alike."""

from dataclasses import replace

import pytest

from components.component import Component
from game import catalogue
from game.base.quick_dataclass import dataclass
from game.model.events import Attacked, Checked, Damaged
from game.model.modifiers import Modifier
from game.planning.forecast import forecast
from game.rules.checks import CHECK_MODIFIERS
from game.rules.combat.attack import TO_HIT, shot_at
from game.rules.combat.defence import DEFENCE
from game.rules.combat.odds import odds_of
from game.rules.movement.gait import ADJUST_GAIT
from systems.blow import DamageStep
from systems.power import spend
from systems.rule_module import PhaseStep, RuleModule
from tests.support.skirmish import Skirmish, at, fire, put, walk


@dataclass(frozen=True)
class Leaky(Component):
    """A component for these tests alone, so it has no tag."""


@pytest.fixture
def battle_with(monkeypatch):
    """Makes a battle between a commando and a Trooper, under a module with the given parts."""

    def make(trooper_row=6, **parts):
        monkeypatch.setitem(catalogue.SWITCHES, "trial", RuleModule(id="trial", name="Trial", summary="", **parts))
        return Skirmish.of(put("cc", 2), put("trooper", 2, row=trooper_row), switches=["trial"])

    return make


def preview(battle, attack):
    view = battle.view("commandos")
    return odds_of(view, shot_at(view, view.units[1], attack, view.units[2]))


def test_modifiers_to_hit_and_to_defence_are_in_the_preview_and_the_roll(battle_with):
    to_hit = Modifier("Uphill", -7)
    defence = Modifier("Thick hide", 3)
    battle = battle_with(hooks=(TO_HIT.add(lambda *_: (to_hit,)), DEFENCE.add(lambda *_: (defence,))))
    odds = preview(battle, fire("laser", 2))
    battle.plan(1, fire("laser", 2)).through(1)
    rolled = battle.only(Attacked)
    assert (rolled.to_hit, rolled.defence[1:], rolled.chance) == ((to_hit,), (defence,), odds.hit)


def test_a_modifier_to_checks_is_in_the_odds_and_the_check(battle_with):
    battle = battle_with(hooks=(CHECK_MODIFIERS.add(lambda *_: (Modifier("Steady", 100),)),))
    assert preview(battle, fire("electrostat", 2)).stun == 0
    battle.script(attack=[(10, 9)]).plan(1, fire("electrostat", 2)).through(5)
    assert battle.only(Checked, purpose="resist stun").score == battle.unit(2).type.neural + 100


def test_a_change_of_gait_and_a_system_are_in_the_forecast_and_the_battle(battle_with):
    def leak(world):
        for unit in world.standing_with(Leaky):
            spend(world, unit.id, 2, "leak")

    battle = battle_with(
        trooper_row=12,
        set_up=lambda scene, unit, placement: [Leaky()],
        hooks=(ADJUST_GAIT.add(lambda scene, unit, gait: replace(gait, base=4)),),
        systems={PhaseStep.POWER: leak},
    )
    start = battle.plan(1, steps=walk(2, 12)).unit(1).pu
    ahead = forecast(battle.view("commandos"), battle.unit(1))
    battle.through(10)
    assert (ahead.end, ahead.final.pu) == (battle.unit(1).at, battle.unit(1).pu) == (at(6), start - 1 - 2 * 11)
    assert Leaky in battle.unit(1)
    assert Leaky not in battle.view("aliens").units[1]


def test_a_damage_stage_runs_at_its_step(battle_with):
    battle = battle_with(damage_stages={DamageStep.AMOUNT: lambda world, blow: replace(blow, damage=3)})
    battle.script(attack=[(10, 9)]).plan(1, fire("laser", 2)).through(1)
    assert battle.only(Damaged).amount == 3


def test_a_module_that_is_off_does_nothing(battle_with):
    battle_with(hooks=(TO_HIT.add(lambda *_: (Modifier("Uphill", -7),)),))
    assert preview(Skirmish.of(put("cc", 2), put("trooper", 6)), fire("laser", 2)).shot.to_hit == ()
