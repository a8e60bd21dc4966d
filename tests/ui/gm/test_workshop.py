from dataclasses import replace

import pytest

from game.base.folders import user_folder
from game.files.commandos import enlist, load_commando
from game.files.handbook import handbook
from game.files.saves.storage import list_saves
from game.files.scenarios import load_scenario
from game.model.board import Ground
from game.model.orders import PaintFog
from tests.support.gm_table import Gm
from tests.support.skirmish import at


def blank():
    """At the editor, on a new map."""
    gm = Gm(None)
    gm.press("b", "enter")
    return gm


def save_as(gm, name):
    gm.press("ctrl+s")
    gm.fill("File name", name)
    gm.press("enter")


def paint(gm, terrain, *hexes):
    session = gm.screen.session
    session.change(
        replace(session.draft, board=session.draft.board.changed(dict.fromkeys(hexes, Ground(terrain)))), "Paint"
    )


def place(gm):
    gm.click_on(at(3))
    gm.click("Trooper")
    gm.click_on(at(9))


@pytest.mark.parametrize(("named", "answer"), [(True, "Save"), (True, "Discard"), (False, "Save")])
def test_build_on_another_day_edits_the_gms_own_file(named, answer):
    gm = blank()
    if named:
        save_as(gm, "ambush")
    gm.press("f5")
    place(gm)
    gm.run()
    gm.press("f5")
    paint(gm, "mud", at(1, 1))
    gm.press("f5", "enter")
    gm.quit()
    gm.click(answer)
    if not named:
        gm.fill("File name", "ambush")
        gm.press("enter")
    gm = Gm(list_saves()[0].path)
    gm.press("f5")
    paint(gm, "ice", at(2, 1))
    gm.press("ctrl+s")
    saved = load_scenario(user_folder("maps") / "ambush.toml")
    assert [saved.board.ground(at(column, 1)).terrain for column in (1, 2)] == ["mud", "ice"]
    assert (saved.settings.title, len(saved.units)) == ("Ambush", 2)


def test_the_battle_takes_the_name_that_it_was_saved_under():
    gm = blank()
    save_as(gm, "ambush")
    gm.press("f5")
    assert (gm.view.settings.title, gm.view.settings.name) == ("Ambush", "ambush")


@pytest.mark.parametrize("answer", ["Carry on", "Start afresh"])
def test_what_is_placed_at_the_table_reaches_the_scenario_once(answer):
    name = load_commando(enlist(handbook().builds[0]).path).name
    gm = blank()
    gm.press("f5")
    place(gm)
    gm.drag_from("trooper", at(10))
    gm.press("b")
    gm.click(name)
    gm.press("enter")
    gm.click_on(at(4, 8))
    gm.click("Items")
    gm.click_on(at(7, 7))
    gm.session.edit(PaintFog((at(3),), True))
    brandt = gm.named(name).type
    for _ in range(2):
        gm.press("f5", "f5")
        gm.click(answer)
        assert [unit.at for unit in gm.view.units.values()] == [at(3), at(10), at(4, 8)]
        assert (gm.view.revealed, gm.named(name).type) == ({at(3)}, brandt)
    gm.press("f5")
    save_as(gm, "ambush")
    saved = load_scenario(user_folder("maps") / "ambush.toml")
    assert [each.at for each in (*saved.units, *saved.items)] == [at(3), at(10), at(4, 8), at(7, 7)]


def test_the_question_says_when_the_log_would_begin_again():
    gm = blank()
    gm.press("f5")
    place(gm)
    gm.run()
    gm.press("f5", "f5")
    assert gm.sees("Carry on keeps") and not gm.sees("new log")
    gm.press("escape")
    paint(gm, "wall", *(at(6, row) for row in range(12)))
    gm.press("f5")
    assert gm.sees("new log")
