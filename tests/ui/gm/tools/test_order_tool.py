from game.cli import main
from game.files.saves.storage import list_saves
from game.model.events import Attacked
from tests.support.gm_table import events_of, gm_in_battle
from tests.support.skirmish import at, put


def test_alt_click_turns_to_an_enemy_instead_of_attacking_it():
    gm = gm_in_battle()
    gm.click_on("trooper", holding="alt")
    gm.click_on("cc")
    assert gm.named("trooper").plan.actions and not gm.named("cc").plan.actions


def test_a_shot_without_sight_can_be_overruled():
    gm = gm_in_battle(put("cc", 3), put("trooper", 9), cells={at(6, row): "wall" for row in range(12)})
    gm.press("l")
    gm.click_on("trooper")
    assert gm.sees("no line of sight")
    assert gm.faults_at_every_size() == []
    gm.click("Overrule")
    gm.run()
    assert [event.target for event in events_of(gm, Attacked)] == [2]
    assert main(["replay", str(list_saves()[0].path), "--verify"]) == 0
