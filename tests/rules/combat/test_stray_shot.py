"""Who is in danger from a stray shot."""

import math

import pytest

from components.movement import Position
from game.base.hexes import disc, ring
from game.rules.combat.stray_shot import stray_end, stray_groups, stray_zone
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


def test_a_big_unit_whose_faces_do_not_all_fit_on_the_die_starts_the_next_group():
    crowd = [put("civilian", *spot) for spot in disc(at(12), 2)[1:] if spot.q <= 12][:9]
    battle = Skirmish.of(put("cc", 2), put("stalker", 12), *crowd, put("trooper", 15), data=CALM)
    groups = stray_groups(battle.scene, shot(battle, fire("laser")))
    assert [[list(member.faces) for member in group] for group in groups] == [
        [[face] for face in range(1, 10)],
        [[1, 2]],
    ]


@pytest.mark.parametrize(("target", "place"), [("stalker", (12, 5)), ("trooper", (9, 9)), ("stalker", (7, 1))])
def test_the_danger_zone_is_every_hex_in_which_a_bystander_would_be_in_danger(target, place):
    battle = Skirmish.of(put("cc", 2), put(target, *place), put("cc", 0), data={"weapons": {"laser": {"range": 13}}})
    lined_up = shot(battle, fire("laser"))
    free = [
        spot
        for spot in disc(at(2), 15)
        if spot in battle.scene.board and spot not in (at(2), *battle.unit(2).footprint)
    ]
    in_danger = {
        spot
        for spot in free
        if stray_groups(battle.scene.with_units([battle.unit(3).having(Position(spot))]), lined_up)
    }
    assert stray_zone(battle.scene, lined_up) == in_danger > set(ring(at(*place), 2)) & set(free)


def test_a_blow_has_no_danger_zone():
    battle = Skirmish.of(put("cc", 2), put("stalker", 3))
    assert stray_zone(battle.scene, shot(battle, fire("punch"))) == set()


@pytest.mark.parametrize(
    ("walls", "end"),
    [([], (at(22), False)), ([23], (at(22), False)), ([22], (at(22), True)), ([18, 13], (at(13), True))],
)
def test_a_stray_ends_in_the_nearest_structure_past_the_target_range_allowing(walls, end):
    cells = {at(column): "wall" for column in walls} | {at(5): "barricade"}
    battle = Skirmish.of(put("cc", 2), put("stalker", 12), cells=cells, data={"weapons": {"laser": {"range": 20}}})
    assert stray_end(battle.scene, shot(battle, fire("laser"))) == end
