from components.cybernetics import Augmented, Fitting
from game.files.commandos import enlist, load_commando
from game.files.handbook import handbook
from game.rules.characters.building import untrained_character
from game.ui.barracks.roster import Barracks
from systems.optional.augments.flaws import CommandYoke
from tests.support.battle_screens import drill
from tests.support.driver import Driver
from tests.support.skirmish import at, put
from tests.ui.gm.test_rule_state_dialog import gm_with


def fitting_room():
    path = enlist(untrained_character(handbook(), "Ada")).path
    driver = Driver(Barracks())
    driver.press("u")
    return driver, path


def test_an_augment_is_previewed_fitted_changed_removed_and_brought_back():
    driver, path = fitting_room()
    driver.click("Raise Neural")
    driver.click("Level +", times=9)
    assert all(map(driver.sees, ("75,000", "2  (was 1)", "2 of 3.3")))
    assert load_commando(path).augments == ()
    driver.click("Fit")
    assert load_commando(path).augments == (Fitting("raise_neural", 10),)
    driver.click("Level +", times=6)
    assert "Borg Index of 4 needs 24" in driver.refusal("Change")
    driver.click("Remove")
    assert load_commando(path).augments == ()
    driver.press("ctrl+z", "escape")
    assert load_commando(path).augments == (Fitting("raise_neural", 10),)
    assert driver.sees("With them: Neural 10 + 10 · Speed 2 · Actions 2")
    assert driver.faults() == []


def test_every_augment_can_be_reached_by_keys_and_nothing_is_clipped():
    driver, path = fitting_room()
    for _ in handbook().game_data.augments:
        driver.press("f")
        assert driver.faults() == []
        driver.press("down")
    assert len(load_commando(path).augments) > 5


def test_a_gm_fits_an_augment_at_the_table():
    gm = gm_with("augments")
    gm.click("Optional rules…")
    gm.click("Fit augments…")
    gm.click("Armour")
    gm.click("Fit")
    assert (gm.named("cc")[Augmented].fittings, gm.named("cc").type.dv.laser) == ((Fitting("armour"),), 21)


def test_an_enemys_menu_offers_to_use_its_flaw_and_the_turn_plays():
    data = {
        "units": {"foe": {"like": "cc", "name": "Foe", "augments": [{"id": "control_yoke"}, {"id": "self_repair"}]}}
    }
    player = drill(put("cc", 4), put("foe", 9, side="aliens", ip=100), data=data, switches=["augments"])
    player.click_on(at(9), button=3)
    player.click("Command Foe to halt")
    assert player.plan.actions == (CommandYoke(5, target=2),)
    assert player.sees("73%")
    player.finish_turn()
    assert player.sees("Foe repairs itself")
