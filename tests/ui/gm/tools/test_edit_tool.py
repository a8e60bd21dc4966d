from game.model import edits
from tests.support.gm_table import gm_in_battle
from tests.support.skirmish import put


def test_stepping_a_number_is_one_edit():
    gm = gm_in_battle()
    gm.press("ctrl+2")
    gm.click("IP of 230 -", times=3)
    assert [entry for entry in gm.session.battle.journal if isinstance(entry, edits.SetVitals)] == [
        edits.SetVitals(1, 227)
    ]


def test_a_negative_number_is_damage():
    gm = gm_in_battle()
    gm.press("ctrl+2")
    for typed, left in ((-37, 193), (-3, 190), (8, 8), (-500, 0)):
        gm.set_number("IP of 230", typed)
        assert gm.named("cc").ip == left


def test_one_unit_can_be_taken_back_from_the_computers_side():
    gm = gm_in_battle(put("cc", 3), put("trooper", 9), put("skitter", 12))
    gm.session.set_side_player("aliens", "easy")
    gm.press("ctrl+2")
    gm.click_on("trooper")
    gm.choose("Played by", "You")
    assert [gm.session.player_of(gm.named(name)) for name in ("trooper", "skitter")] == ["human", "easy"]
