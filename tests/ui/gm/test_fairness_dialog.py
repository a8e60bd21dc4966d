from tests.support.gm_table import gm_in_battle
from tests.support.skirmish import put


def test_is_this_fair_fights_it_out_and_leaves_the_table_alone():
    gm = gm_in_battle(put("cc", 3), put("skitter", 6), turn_limit=3)
    before = gm.session.battle.snapshot()
    gm.click("Is this fair?")
    gm.click("20 battles")
    gm.settle(until=lambda: gm.sees("20 battles fought"), frames=20_000)
    assert gm.sees("Heavily in favour of Commandos")
    assert gm.faults_at_every_size() == []
    gm.press("escape")
    assert gm.session.battle.snapshot() == before
