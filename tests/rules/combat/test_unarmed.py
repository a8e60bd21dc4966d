"""Who may try which special, and the chances in a struggle."""

import pytest

from game.rules.combat.unarmed import specials_of
from tests.support.skirmish import Skirmish, put
from tests.support.staging import trained


@pytest.mark.parametrize(
    ("style", "rules", "target", "specials"),
    [
        ("occidental", "basic", "stalker", ["disarm", "grapple", "pin"]),
        ("oriental", "basic", "stalker", ["disarm", "grapple", "pin"]),
        ("oriental", "advanced", "stalker", ["disarm", "kick", "flip", "throw"]),
        ("oriental", "advanced", "trooper", ["kick"]),
        ("occidental", "basic", "trooper", []),
    ],
)
def test_specials_go_by_style_rule_set_and_size(style, rules, target, specials):
    battle = Skirmish.of(put("cc", 2), put(target, 4), data=trained(40, style), rules=rules)
    assert specials_of(battle.scene, battle.unit(1), battle.unit(2)) == specials
