"""Where a grenade comes down, and whom it reaches."""

import pytest

from game.model.board import Ground
from game.rules.combat.blast import blast_hexes, blast_shots, landings, scattered_to
from tests.support.boards import board_of
from tests.support.skirmish import Skirmish, at, fire, put
from tests.support.staging import shot


def lob(battle, place):
    return shot(battle, fire("grenade"), place)


def test_a_lob_that_misses_cleanly_lands_3_hexes_off_in_any_direction_but_stays_on_the_map():
    battle = Skirmish.of(put("soldier", 2))
    aimed, *scattered = landings(battle.scene, lob(battle, at(12, 1)))
    assert aimed == (at(12, 1), pytest.approx(0.65))
    assert {place for place, _ in scattered} == {at(15, 1), at(9, 1), at(12, 4), at(9, 4), at(12, 0), at(13, 0)}
    assert [chance for _, chance in scattered] == pytest.approx([0.35 / 6] * 6)
    assert {scattered_to(battle.scene, at(12, 0), way) for way in range(6)} >= {at(12, 0)}


def test_a_blasts_rolls_come_from_its_centre_with_no_clean_miss_and_count_cover_from_there():
    units = put("soldier", 2), put("cc", 14, side="red"), put("cc", 10, side="red"), put("cc", 15, side="red")
    battle = Skirmish.of(*units, cells={at(14): "dense_woods", at(9): "barricade"})
    assert shot(battle, fire("rifle"), 3).cover
    caught = blast_shots(battle.scene, lob(battle, at(12)))
    assert [(each.target.id, each.origin, each.cr, each.cover, each.blast) for each in caught] == [
        (2, at(12), 0, True, True),
        (3, at(12), 0, False, True),
    ]


@pytest.mark.parametrize(("ridge", "caught"), [(100, True), (101, False)])
def test_a_blast_goes_off_a_metre_above_the_ground(ridge, caught):
    battle = Skirmish.of(put("soldier", 2), cells={at(13): Ground(elevation=ridge)})
    assert (at(14) in blast_hexes(battle.scene, lob(battle, at(12)).weapon, at(12))) is caught


def test_on_10_metre_hexes_a_blast_fills_one_hex():
    battle = Skirmish.of(put("soldier", 2), board=board_of(metres_per_hex=10))
    assert blast_hexes(battle.scene, lob(battle, at(4)).weapon, at(4)) == [at(4)]


def test_smoke_hurts_nobody():
    battle = Skirmish.of(put("soldier", 2), put("skitter", 12))
    assert blast_shots(battle.scene, shot(battle, fire("smoke_grenade"), at(12))) == []
