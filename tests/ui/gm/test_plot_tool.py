"""Triggers, notes and handouts at the GM's table."""

from components.duty import Duty
from game.files.saves.storage import read_save, write_save
from game.gm.gm_session import GmSession
from game.gm.notes import notes_at_table
from game.session.match import Match
from tests.support.gm_table import Gm
from tests.support.scenario_files import write_yard
from tests.support.skirmish import at
from tests.support.triggers import prepared_with_a_message


def gm_with_a_trigger():
    gm = Gm(prepared_with_a_message(turn=2))
    gm.run()
    gm.press("ctrl+7")
    return gm


def players_see(gm, words):
    gm.settle(until=lambda: not gm.table_screen.players_screen.queue.playing)
    gm.window.redraw()
    gm.step()
    return gm.players.sees(words)


def write(gm, target, text):
    gm.click_on(target)
    gm.type(text)
    gm.click("Done")


def test_the_gm_holds_a_trigger_past_its_moment_and_then_fires_it_for_the_players():
    gm = gm_with_a_trigger()
    gm.press("ctrl+p")
    assert gm.sees("Armed")
    assert gm.faults() == []
    gm.click("Hold")
    gm.session.pause = "turn"
    gm.run()
    assert gm.sees("Held, and due")
    assert not players_see(gm, "A radio crackles.")
    gm.click("Fire now")
    assert gm.sees("Fired")
    assert players_see(gm, "Remember it.")
    gm.press("ctrl+z")
    assert not players_see(gm, "Remember it.")


def test_one_click_shows_a_handout_and_another_puts_it_away():
    gm = gm_with_a_trigger()
    gm.click("The face")
    assert players_see(gm, "Remember it.")
    gm.click("The face")
    assert not players_see(gm, "Remember it.")


def test_the_gm_wakes_a_unit():
    gm = gm_with_a_trigger()
    gm.click_on("stalker", button=3)
    gm.click("Wake Stalker 1")
    assert Duty not in gm.named("stalker")


def test_notes_outlast_an_undo_and_travel_with_the_save(tmp_path):
    gm = gm_with_a_trigger()
    write(gm, "stalker", " Badly.")
    write(gm, at(8), "A trapdoor")
    gm.press("ctrl+z")
    write_save(tmp_path / "save.json", gm.session.record())
    again = GmSession(Match.resume(read_save(tmp_path / "save.json")))
    assert notes_at_table(again) == {2: "It limps. Badly.", at(8): "A trapdoor"}


def test_notes_go_to_the_editor_and_its_changes_come_back(tmp_path):
    gm = Gm(str(write_yard(tmp_path)))
    gm.run()
    gm.press("ctrl+7")
    write(gm, "trooper", "Old")
    write(gm, (3, 7), "Hex")
    gm.press("f5", "j")
    for title in ("Trooper", "Hex 3,7"):
        gm.click(title)
        gm.type(" and new")
        gm.click("Done")
    gm.press("f5")
    gm.click("Carry on")
    assert notes_at_table(gm.session) == {2: "Old and new", gm.hex((3, 7)): "Hex and new"}
