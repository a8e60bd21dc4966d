"""What a GM has done at the table is kept: the players' characters, real dice and painted fog."""

from dataclasses import replace

import pytest

from game.base.faults import BadInputError
from game.editor.edit_session import EditSession
from game.files.commandos import enlist, load_commando, save_commando
from game.files.handbook import handbook
from game.files.saves.storage import list_saves, read_save, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.gm.commandos import bring_in, carry_back, stock_commandos
from game.gm.gm_session import GmSession
from game.gm.set_up_additions import with_set_up_additions
from game.model.edits import AddUnit, SetVitals
from game.model.scenario import Objective
from game.model.service import ServiceEntry
from game.rules.objectives import subjects
from game.session.match import Match
from game.ui.gm.dice_dialog import DiceDialog
from tests.support.gm_table import Gm
from tests.support.skirmish import put, scenario_of

ADA = replace(handbook().builds[0], name="Ada")
FROZEN_BY_RELEASE_1 = """
map = "mirror"
mode = "table"
place = [{ unit = "commando_ada", name = "Ada", at = "3,3", pu = 190 }]

[units.commando_ada]
name = "Ada"
kind = "cc"
ip = 200
pu = 200
dv = { laser = 20, impact = 30, thermal = 35, electromagnetic = 25, sonic = 15 }
"""


def ada_in(table):
    return next(unit for unit in table.view.standing if unit.name == "Ada")


def test_your_commandos_take_the_places_of_the_stock_ones():
    enlist(ADA)
    gm = Gm("ferry-road")
    before = stock_commandos(gm.session, "commandos")
    gm.press("ctrl+3", "b")
    gm.click("Ada")
    gm.press("enter")
    ada = ada_in(gm.session)
    assert (ada.at, ada.pu, ada.identity.tag) == (before[0].at, before[0].pu, before[0].identity.tag)
    assert stock_commandos(gm.session, "commandos") == before[1:]
    gm.press("ctrl+z")
    assert stock_commandos(gm.session, "commandos") == before


@pytest.mark.parametrize("replacing", [True, False])
def test_a_scenario_saved_at_the_table_fields_the_commando_as_it_is_next_time(replacing, tmp_path):
    ada = enlist(replace(ADA, ip=200))
    bench = EditSession.open(find("ferry-road"))
    table = GmSession.begin(bench.scenario_to_run(), 1)
    count = len(bench.scenario_to_run().units)
    for place in bring_in(table, [ada], "commandos" if replacing else "aliens"):
        table.edit(AddUnit(replace(place, at=next(at for at in table.view.board.grid if at.r == 3))))
    bench.change(with_set_up_additions(bench.draft, table), "Add")
    assert with_set_up_additions(bench.draft, table) is bench.draft
    bench.save(bench.paths_for_save_as(path := tmp_path / "mine.toml"))
    assert "commando_ada]" not in path.read_text()
    save_commando(replace(ADA, name="Ada Lee", ip=50, pu=33), ada.path)
    scenario = load_scenario(path)
    (start,) = (place for place in scenario.units if place.unit == "commando_ada")
    assert (start.name, start.ip, start.pu) == ("Ada Lee", 50, 33)
    assert len(scenario.units) == count + (not replacing)
    assert EditSession.open(path).draft.game_data.units["commando_ada"].name == "Ada Lee"
    ada.path.unlink()
    with pytest.raises(BadInputError, match="Barracks"):
        load_scenario(path)


def test_a_copy_frozen_by_release_1_gives_way_to_the_real_commando(tmp_path):
    (path := tmp_path / "old.toml").write_text(FROZEN_BY_RELEASE_1)
    assert load_scenario(path).units[-1].pu == 190
    ada = enlist(replace(ADA, ip=50))
    table = GmSession.begin(load_scenario(path), 1)
    assert (ada_in(table).ip, ada_in(table).pu) == (50, 200)
    carry_back(table)
    entry = ServiceEntry("Old", "unfinished", battle="old-1")
    assert load_commando(ada.path) == replace(ada.character, service=(entry,))


@pytest.mark.parametrize("from_release_1", [True, False])
def test_carrying_back_never_writes_over_a_later_fight(from_release_1):
    ada = enlist(ADA)
    table = GmSession.begin(scenario_of(put("cc", 3), put("trooper", 9)), 1)
    bring_in(table, [ada], "commandos")
    if from_release_1:
        table.commando_files.clear()
    old_battle = table.record()
    for pu in (90, 80):
        table.edit(SetVitals(ada_in(table).id, pu=pu))
        assert carry_back(table) and load_commando(ada.path).pu == pu
    reopened = GmSession(Match.resume(old_battle))
    assert carry_back(reopened) == [] and load_commando(ada.path).pu == 80


def test_the_phases_of_a_running_turn_are_saved_before_the_next_dice_are_asked_for():
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9)))
    gm.run()
    gm.session.pause = "turn"
    gm.session.asks_for = "dice"
    gm.table_screen.run_controller.runner.must_ask_gm = lambda: gm.view.clock.phase == 6
    gm.run()
    gm.step()
    assert isinstance(gm.screen, DiceDialog)
    saved = Match.resume(read_save(list_saves()[0].path))
    assert saved.battle.clock == gm.view.clock and saved.battle.journal == gm.session.battle.journal


def test_the_painting_is_kept_while_the_fog_is_by_the_rules_and_in_the_save():
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9)))
    gm.click("Fog")
    gm.click("Painted")
    gm.click("Cover all")
    gm.click_on("trooper")
    painting = gm.view.revealed
    gm.click("By the rules")
    assert painting and gm.view.revealed is None
    gm.step(2)
    gm.step(2)
    gm = Gm(list_saves()[0].path)
    gm.click("Fog")
    gm.click("Painted")
    assert gm.view.revealed == painting


def test_a_stock_commando_that_was_replaced_counts_for_no_objective(tmp_path):
    session = GmSession.begin(scenario_of(put("cc", 3), put("trooper", 9)), 1)
    bring_in(session, [enlist(ADA)], "commandos")
    write_save(path := tmp_path / "save.json", session.record())
    view = GmSession(Match.resume(read_save(path))).view
    assert [unit.name for unit in subjects(view, Objective(side="aliens", kind="destroy"))] == ["Ada"]
