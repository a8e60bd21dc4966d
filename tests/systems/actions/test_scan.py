"""The active scan."""

from systems.actions.scan import Scan
from tests.support.skirmish import Skirmish, at, put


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
