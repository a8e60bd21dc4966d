from dataclasses import replace

import pytest
from pypdf import PdfReader

from game.base.folders import user_folder
from game.files.commandos import enlist, load_commando, roster
from game.files.handbook import handbook
from game.model.appearance import Appearance
from game.model.character import Method
from game.model.service import ServiceEntry
from game.ui.barracks.builder import BuilderScreen
from game.ui.barracks.picker import CommandoPicker
from game.ui.barracks.roster import Barracks
from tests.support.commandos import OKORO_VERSION_1
from tests.support.driver import Driver

VEGA = replace(handbook().builds[0], name="Vega")


def saved():
    (only,) = roster()[0]
    return only.character


def put(driver, label, number):
    driver.fill(label, str(number))
    driver.press("enter")


@pytest.fixture
def builder():
    driver = Driver(Barracks())
    driver.press("n")
    return driver


def test_building_a_commando_with_every_figure_live(builder):
    assert builder.sees("25 points left") and builder.sees("230 IP")
    builder.fill("Name", "Vega")
    builder.click("Neural +", holding="shift")
    builder.click("Physical +")
    builder.click("Rifle")
    assert builder.sees("12 points left") and builder.sees("232 IP") and builder.sees("2 Actions")
    put(builder, "Unarmed Combat", 6)
    assert builder.sees("2 blows")
    builder.click("Save")
    made = saved()
    assert (made.name, made.skills, made.equipment) == ("Vega", {220: 6}, ("rifle",))
    assert made.stats == {"mental": 10, "neural": 20, "physical": 16}
    assert isinstance(builder.screen, Barracks) and builder.sees("7 unspent")


def test_a_look_is_chosen_with_mouse_and_keys_and_outlasts_a_change_of_build(builder):
    first = builder.screen.result.look
    builder.click("Face")
    assert builder.faults_at_every_size() == []
    builder.press("r")
    assert builder.screen.appearance != first
    builder.click("Hair: mohawk")
    builder.click("Colour: red")
    builder.press("right", "down")
    builder.click("Emblem: star")
    builder.press("left", "enter")
    chosen = builder.screen.result.look
    assert (chosen.hair, chosen.colour, chosen.emblem) == ("mohawk", "gold", "crown")
    builder.press("ctrl+z")
    assert builder.screen.result.look == first
    builder.press("ctrl+l", "right", "enter")
    chosen = builder.screen.result.look
    builder.press("ctrl+r")
    builder.click("Advanced")
    builder.click("Basic")
    builder.click("Save")
    assert saved().look == chosen != first


def test_renaming_and_rebuilding_keep_the_face_and_the_record():
    service = (ServiceEntry("Rooftops", "won", {"Skitter": 2}, 1, "a"),)
    before = enlist(replace(VEGA, name="Ada", appearance=Appearance(), service=service)).character
    driver = Driver(Barracks())
    assert driver.sees("1 battle · 1 won · 2 kills · down once") and driver.sees("Skitter 2")
    assert driver.sees("Rooftops") and driver.sees("Good at shooting")
    driver.press("e", "ctrl+r")
    driver.fill("Name", "Bo")
    driver.click("Save")
    assert (saved().name, saved().look, saved().service) == ("Bo", before.look, service)


def test_a_limit_stops_a_change_and_says_which_it_is(builder):
    put(builder, "Physical", 80)
    assert builder.screen.result.stats["physical"] == 30
    assert builder.sees("At most 50 points may go on stats.")
    for field in ("Personal Movement", "Unarmed Combat", "Personal Weapons"):
        builder.click(f"{field} +")
    assert builder.refusal("Matter +") == builder.refusal("Strategy & Tactics +") == "Mental 10 allows 3 Fields, not 4."


def test_the_whole_tree_can_be_searched_and_a_field_bought_at_its_discount(builder):
    builder.click("Advanced")
    builder.press("ctrl+f")
    builder.type("mass weap")
    assert builder.sees("75 points left") and builder.sees("No effect in a fight.")
    put(builder, "Mass Weapons", 10)
    assert builder.sees("46 points left")
    assert builder.screen.result.skills == dict.fromkeys((241, 242, 243, 244), 10)


def test_ready_made_random_convert_and_undo(builder):
    builder.choose("Ready-made", "Scout")
    scout = builder.screen.result
    assert scout.stats["neural"] == 20 and scout.name != "Scout"
    builder.click("Advanced")
    assert builder.screen.result.method is Method.ADVANCED
    builder.click("Random")
    assert builder.sees("0 points left")
    builder.press("ctrl+z", "ctrl+z")
    assert builder.screen.result == scout


def test_a_gm_types_in_a_character_beyond_the_limits(builder):
    builder.click("Type it in, without limits")
    put(builder, "Neural", 64)
    put(builder, "Points earned in play", 140)
    assert builder.sees("Sergeant")
    put(builder, "Points earned in play", 20)
    assert builder.refusal("Type it in, without limits") == "At most 70 points may go on stats."
    builder.fill("Physical", "45")
    builder.press("ctrl+s")
    assert (saved().stats, saved().typed_in) == ({"mental": 10, "neural": 64, "physical": 45}, True)


def test_leaving_or_quitting_asks_before_losing_an_edit(builder):
    builder.click("Neural +")
    builder.press("escape")
    builder.click("Keep editing")
    assert isinstance(builder.screen, BuilderScreen)
    builder.quit()
    builder.click("Save")
    assert saved().stats["neural"] == 11 and not builder.window.is_open


def test_a_failed_save_keeps_the_builder_open(builder):
    user_folder("commandos").parent.mkdir(parents=True)
    user_folder("commandos").write_text("a file where the folder should be")
    builder.click("Neural +")
    builder.click("Save")
    assert builder.sees("cannot be written")
    builder.press("enter")
    assert builder.screen.result.stats["neural"] == 11


def test_awarded_points_are_kept_and_spent_by_the_rules_of_the_field():
    enlist(VEGA)
    driver = Driver(Barracks())
    driver.press("a")
    put(driver, "Points", 20)
    assert driver.sees("promotion to Private First Class")
    driver.click("At a base, for equipment and schooling")
    driver.click("Award and spend")
    assert saved().earned == 20
    assert "Only at a base" in driver.refusal("Unarmed Combat +")
    put(driver, "Personal Weapons", 30)
    driver.click("Save")
    assert saved().skills[230] == 20


def test_carried_ip_and_pu_never_outgrow_the_commando():
    enlist(VEGA)
    driver = Driver(Barracks())
    driver.press("c")
    put(driver, "IP", 229)
    put(driver, "PU", 80)
    driver.click("Save")
    assert driver.sees("229 of 230 IP, 80 of 200 PU")
    driver.press("e")
    driver.click("Physical -")
    driver.click("Save")
    assert (saved().ip, saved().pu) == (None, 80)


def test_import_print_and_delete():
    driver = Driver(Barracks())
    driver.drop(OKORO_VERSION_1)
    driver.drop(OKORO_VERSION_1)
    assert saved() == load_commando(OKORO_VERSION_1)
    driver.press("p", "enter")
    (sheet,) = user_folder("sheets").iterdir()
    assert "Inès Okoro" in PdfReader(sheet).pages[0].extract_text()
    driver.press("delete", "escape")
    assert roster()[0]
    driver.press("delete", "y")
    assert driver.sees("The Barracks is empty")


def test_a_broken_file_shows_its_mistakes_until_it_is_mended():
    path = enlist(VEGA).path
    good = path.read_text()
    path.write_text(good.replace("neural", "nerual").replace("230 =", "239 ="))
    driver = Driver(Barracks())
    assert driver.sees('Did you mean "neural"?') and driver.sees("skills.239: is not a skill")
    path.write_text(good)
    driver.move((700, 300))
    assert driver.sees("230 IP")


def test_the_picker_keeps_the_order_and_the_limit():
    ana, bo, cy, di = (enlist(replace(VEGA, name=name)) for name in ("Ana", "Bo", "Cy", "Di"))
    picked = []
    driver = Driver(Barracks(), CommandoPicker(picked.extend, [bo], most=2, taken=[di]))
    assert "Di" not in driver.labels()
    for name in ("Cy", "Ana", "Bo", "Ana", "Done"):
        driver.click(name)
    assert picked == [cy, ana]


def test_nothing_is_clipped_or_overlaps():
    enlist(replace(handbook().builds[-1], name="Konstantin Oyelaran", earned=4000, ip=100, pu=100))
    driver = Driver(Barracks())
    assert driver.faults_at_every_size() == []
    for key in ("e", "a", "c"):
        driver.press(key)
        assert driver.faults() == []
        driver.press("escape")
    driver.press("n")
    assert driver.faults_at_every_size() == []
    driver.open(CommandoPicker(print))
    assert driver.faults() == []
