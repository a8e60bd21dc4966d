"""Who may try which special, and the chances in a struggle."""

import pytest

from components.actions import Special
from game.base.hexes import ring
from game.model.orders import Refusal
from game.rules.combat.unarmed import contest_chances, escape_chance, shoved_to, specials_of
from tests.support.skirmish import Skirmish, at, fire, put
from tests.support.staging import shot, trained


def rivals(first, second):
    data = {"units": {"cc": {"physical": first}, "soldier": {"physical": second}}}
    return Skirmish.of(put("cc", 2), put("soldier", 3, side="red"), data=data).scene


@pytest.mark.parametrize(
    ("style", "rules", "target", "specials"),
    [
        ("occidental", "basic", "stalker", ["grapple", "pin"]),
        ("oriental", "basic", "soldier", ["disarm", "grapple", "pin"]),
        ("oriental", "advanced", "soldier", ["disarm", "kick", "flip", "throw"]),
        ("oriental", "advanced", "trooper", ["kick"]),
        ("occidental", "basic", "trooper", []),
    ],
)
def test_specials_go_by_style_rule_set_and_size(style, rules, target, specials):
    battle = Skirmish.of(put("cc", 2), put(target, 4), data=trained(40, style), rules=rules)
    assert specials_of(battle.scene, battle.unit(1), battle.unit(2)) == specials


@pytest.mark.parametrize(("stronger", "chances"), [(15, (10, 5)), (50, (35, 18)), (115, (90, 45))])
def test_a_contest_goes_by_the_difference_in_physical_from_10_to_90(stronger, chances):
    assert contest_chances(*rivals(stronger, 15).standing) == chances


@pytest.mark.parametrize(("held", "chance"), [(50, 35), (20, 10), (5, 10)])
def test_an_escape_goes_by_the_difference_in_physical_and_is_at_least_10_percent(held, chance):
    scene = rivals(held, 15)
    assert escape_chance(scene, *scene.standing) == chance


@pytest.mark.parametrize(("walls", "to"), [([], at(5)), (ring(at(2), 3), at(4)), (ring(at(2), 2), at(3))])
def test_a_shove_goes_up_to_2_metres_away_and_never_up_a_wall(walls, to):
    scene = Skirmish.of(put("cc", 2), put("stalker", 3), cells=dict.fromkeys(walls, "wall")).scene
    assert shoved_to(scene, *scene.standing) == to


def test_only_a_unit_that_carries_something_can_have_it_seized():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red"))
    assert shot(battle, fire("punch", special=Special.SEIZE)) is Refusal.NOT_CARRIED
