"""The active scan."""

import pytest

from game.model.events import Acted
from game.model.orders import Refusal
from systems.actions.scan import Scan
from tests.support.boards import board_of
from tests.support.skirmish import Skirmish, at, put
from tests.support.staging import offered, refusal_of


def test_a_scan_reveals_through_anything_within_10_m_and_gives_the_scanner_away():
    walls = {at(q, r): "building" for q in (5, 6) for r in range(12)}
    battle = Skirmish.of(put("cc", 2), put("skitter", 12), put("skitter", 13), cells=walls).plan(1, Scan(5))
    battle.through(5)
    assert (list(battle.view("commandos").units), 1 in battle.view("aliens").units, battle.unit(1).pu) == (
        [1, 2],
        True,
        194,
    )
    battle.through(6)
    assert [ghost.at for ghost in battle.view("commandos").ghosts] == [at(12)]


@pytest.mark.parametrize(("metres", "hexes"), [(1, 10), (10, 1)])
def test_a_commando_alone_can_scan_and_onlookers_see_how_far(metres, hexes):
    battle = Skirmish.of(put("cc", 2), put("soldier", 9, side="red"), board=board_of(metres_per_hex=metres))
    assert (offered(battle, Scan, 10), refusal_of(battle, Scan(5), unit=2)) == ([Scan(10)], Refusal.UNSKILLED)
    battle.plan(1, Scan(5)).through(5)
    assert battle.only(Acted, "red") == Acted(1, "scan", at=at(2), amount=hexes)
