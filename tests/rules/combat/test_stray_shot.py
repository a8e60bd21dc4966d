"""Who is in danger from a stray shot."""

import math

import pytest

from game.base.hexes import ring
from game.rules.combat.stray_shot import stray_groups, stray_zone
from tests.support.skirmish import Skirmish, at, fire, put
from tests.support.staging import CALM, shot


def test_the_manuals_stray_example_picks_someone_51_times_in_100():
    near = put("cc", 13), put("civilian", 12, 6), put("civilian", 12, 4)
    battle = Skirmish.of(put("cc", 2), put("stalker", 12), *near, put("cc", 24, 6), put("trooper", 26), data=CALM)
    groups = stray_groups(battle.scene, shot(battle, fire("laser")))
    assert [[(member.unit.id, list(member.faces)) for member in group] for group in groups] == [
        [(3, [1]), (4, [2]), (5, [3])],
        [(6, [1]), (7, [2, 3])],
    ]
    nobody = math.prod(1 - sum(len(member.faces) for member in group) / 10 for group in groups)
    assert 1 - nobody == pytest.approx(0.51)


def test_members_that_do_not_fit_on_the_die_form_the_next_group():
    crowd = [put("civilian", *spot) for spot in ring(at(12), 2)]
    battle = Skirmish.of(put("cc", 2), put("stalker", 12), *crowd, data=CALM)
    assert [len(group) for group in stray_groups(battle.scene, shot(battle, fire("laser")))] == [10, 2]


def test_candidates_are_by_the_target_or_the_line_and_in_sight_but_not_beside_the_shooter():
    others = put("soldier", 3), put("soldier", 6, 6), put("soldier", 6, 7), put("soldier", 30), put("soldier", 20)
    battle = Skirmish.of(put("cc", 2), put("stalker", 12), *others, cells={at(25): "building"})
    lined_up = shot(battle, fire("laser"))
    candidates = {member.unit.id for group in stray_groups(battle.scene, lined_up) for member in group}
    assert (
        candidates
        == {4, 7}
        == {unit for unit in range(3, 8) if battle.unit(unit).at in stray_zone(battle.scene, lined_up)}
    )
