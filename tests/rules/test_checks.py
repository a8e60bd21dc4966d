"""The chance that is shown for a check counts the modifiers for that unit and that purpose."""

import pytest

from components.actions import Special
from game.catalogue import DEED_SPECS
from game.model.hooks import Hooks
from game.model.modifiers import Modifier
from game.rules.checks import CHECK_MODIFIERS
from game.rules.combat.attack import line_up
from game.rules.combat.odds import odds_of
from game.rules.deeds import DEEDS, deed_chance
from systems.actions.repair import Repair
from systems.optional import MODULES
from tests.support.skirmish import Skirmish, fire, put


def sure_to_pass(scene, id, purpose):
    """The scene with a rule that makes one unit pass one kind of check."""

    def modifiers(scene, unit, checked):
        return (Modifier("Sure", 100),) if (unit.id, checked) == (id, purpose) else ()

    hooks = [CHECK_MODIFIERS.add(modifiers), *(entry for module in MODULES for entry in module.hooks)]
    return scene.changed(hooks=Hooks([*hooks, *map(DEEDS.add, DEED_SPECS.values())]))


def odds(scene, attack):
    return odds_of(scene, line_up(scene, scene.units[1], attack, scene.units[2]))


@pytest.mark.parametrize(
    ("id", "purpose", "chance", "certain"),
    [
        (1, "repair", lambda scene: deed_chance(scene, scene.units[1], Repair(10)), 1),
        (1, "weapon skill", lambda scene: odds(scene, fire("laser")).shot.skill_chance, 1),
        (1, "pin", lambda scene: odds(scene, fire("punch", special=Special.PIN)).special, 0.32),
        (2, "resist stun", lambda scene: odds(scene, fire("electrostat")).stun, 0),
        (2, "final blow", lambda scene: odds(scene, fire("laser")).destroy, 0),
    ],
)
def test_a_modifier_changes_the_chance_of_its_own_check(id, purpose, chance, certain):
    data = {"units": {"cc": {"skills": {"235": 15}}}}
    scene = Skirmish.of(put("cc", 2), put("cc", 3, side="red", ip=1), rules="advanced", data=data).scene
    assert chance(sure_to_pass(scene, id, purpose)) == pytest.approx(certain)
    assert chance(sure_to_pass(scene, 3 - id, purpose)) == chance(scene) != pytest.approx(certain)
