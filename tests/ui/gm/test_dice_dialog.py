from dataclasses import replace

from components.battlefield import Clock
from game.cli import main
from game.files.saves.storage import list_saves
from game.model.edits import AddUnit
from game.model.events import Attacked, Strayed
from game.model.scenario import Placement
from game.ui.gm.dice_dialog import DiceDialog
from systems.command import PERSONAL_MOVEMENT
from tests.support.gm_table import events_of, gm_in_battle
from tests.support.skirmish import at, put


def test_real_dice_decide_and_a_stray_brings_its_own_roll_and_victim():
    gm = gm_in_battle(put("cc", 3), put("trooper", 9), put("civilian", 9, 7, name="Ana"))
    gm.click_on("trooper")
    gm.click("all dice")
    gm.run(skip=False)
    assert isinstance(gm.screen, DiceDialog)
    gm.type("9 9")
    assert gm.sees("9 × 9 = 81")
    assert "Commando 1: stray" not in gm.labels()
    gm.fill("Commando 1: attack", "11 2")
    assert "from 1 to 10" in gm.refusal("Run the phase")
    gm.fill("Commando 1: attack", "4x5")
    assert "Commando 1: stray" in gm.labels()
    assert gm.faults_at_every_size() == []
    gm.choose("Commando 1's victim", "Ana")
    gm.click("Run the phase")
    gm.wait()
    assert (events_of(gm, Attacked)[0].faces, events_of(gm, Strayed)[0].victim) == ((4, 5), 3)
    (save,) = list_saves()
    assert main(["replay", str(save.path), "--verify"]) == 0


def test_enter_goes_from_roll_to_roll_and_then_runs_the_phase():
    gm = gm_in_battle(put("cc", 3), put("cc", 3, 7), put("cc", 2, 9), put("bulwark", 10))
    for card in "123":
        gm.press(card, "l")
    gm.click("all dice")
    gm.run(skip=False)
    for typed in ("9 9", "1 2", "0 7"):
        gm.step()
        gm.type(typed)
        gm.press("enter")
    gm.wait()
    assert [event.faces for event in events_of(gm, Attacked)] == [(9, 9), (1, 2), (10, 7)]


def test_cancelling_the_dice_runs_nothing():
    gm = gm_in_battle()
    gm.click_on("trooper")
    gm.click("all dice")
    gm.run(skip=False)
    gm.type("9 9")
    gm.click("Cancel")
    gm.wait()
    assert not events_of(gm, Attacked)
    assert gm.view.clock == Clock(1, 1)


def test_the_dice_say_what_they_are_for_and_skip_the_footwork_of_one_who_stands():
    gm = gm_in_battle()
    gm.session.battle.define("runner", replace(gm.named("cc").type, skills={PERSONAL_MOVEMENT[0]: 40}))
    gm.session.edit(AddUnit(Placement("runner", "commandos", at(2, 9))))
    assert [roll.occasion.purpose for roll in gm.session.battle.upcoming_rolls()] == ["personal movement"]
    gm.click_on("trooper")
    gm.click("all dice")
    gm.run(skip=False)
    assert gm.sees("Phase 1: your dice") and gm.sees("Laser at Trooper 1")
