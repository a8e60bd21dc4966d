from game.catalogue import SWITCHES
from game.model.edits import SetFigure, SetVitals
from game.model.orders import Refusal
from game.ui.gm.rule_state_dialog import modules_with_state
from systems.optional.psychogenics import Psychons
from tests.support.gm_table import Gm
from tests.support.skirmish import Skirmish, put, scenario_of


def gm_with(*switches):
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9), switches=switches))
    gm.press("ctrl+2")
    gm.click_on("cc")
    return gm


def test_a_gm_sets_a_modules_figure_and_condition_and_can_undo_them():
    gm = gm_with("psychogenics")
    before = gm.named("cc")
    gm.click("Optional rules…")
    gm.click("Psychons -", times=3)
    gm.click("Deflecting")
    assert gm.faults() == []
    assert gm.named("cc")[Psychons].left == before[Psychons].left - 3
    assert "deflecting" in gm.named("cc").conditions
    gm.click("Done")
    gm.press("ctrl+z", "ctrl+z")
    assert gm.named("cc") == before


def test_nothing_shows_with_the_switches_off():
    assert "Optional rules…" not in gm_with().labels()


def test_a_figure_that_is_missing_or_unfit_is_refused():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), switches=["psychogenics"])
    for unit, key, value in (
        (2, "psychons.left", 1),
        (1, "psychons.full", 1),
        (1, "psychons.left", -1),
        (1, "psychons.left", "many"),
        (1, "psychons.left", True),
    ):
        assert battle.edit(SetFigure(unit, key, value)) is Refusal.UNKNOWN


def test_the_dialog_is_as_tall_as_what_it_holds():
    gm = gm_with("mobs")
    gm.click("Optional rules…")
    gm.step()
    assert gm.screen.size[1] < 250
    assert gm.faults() == []


def test_with_many_rules_each_has_a_tab_that_fits_and_the_tab_is_remembered():
    gm = gm_with(*SWITCHES)
    gm.click("Optional rules…")
    gm.step()
    for module in modules_with_state(gm.view, gm.named("cc")):
        gm.click(module.name)
        assert gm.faults() == []
    gm.click("Strain")
    gm.click("Done")
    gm.click("Optional rules…")
    assert "On Jazz" in gm.labels()
    assert "Joins mobs" not in gm.labels()


def test_the_log_says_what_was_set_in_plain_words():
    gm = gm_with("mobs", "loads")
    gm.click("Optional rules…")
    gm.click("Joins mobs")
    gm.set_number("Hours awake", 30)
    gm.click("Done")
    assert gm.sees("The GM turned “Joins mobs” off for Commando 1")
    assert gm.sees("The GM set “Hours awake” to 30 for Commando 1")


def test_only_the_fallen_can_be_marked_dead():
    battle = Skirmish.of(put("soldier", 2), put("trooper", 12), switches=["wounds"])
    assert battle.edit(SetFigure(1, "life.ended", True)) is Refusal.UNKNOWN
    battle.edit(SetVitals(1, ip=0))
    assert battle.edit(SetFigure(1, "life.ended", True)) is None
    assert battle.unit(1).dead
