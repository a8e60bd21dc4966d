"""Saving the dying with the mouse."""

from game.model.edits import SetFigure
from game.model.scenario import Objective, Zone
from game.text.narration import log_text
from game.ui.battle.plan_overlay.painter import Painter
from systems.actions.pick_up import PickUp
from systems.optional.wounds.first_aid import FirstAid
from tests.support.battle_screens import drill
from tests.support.skirmish import at, put


def test_one_click_treats_a_second_lifts_and_a_third_carries_out():
    units = (put("soldier", 3), put("soldier", 6, ip=0, tag="hurt"), put("soldier", 3, 9, ip=0), put("skitter", 40))
    goal = Objective("commandos", "escort", who="hurt", zone="safety")
    zones = [Zone("safety", (at(1),))]
    player = drill(*units, pause="turn", switches=["wounds", "loads"], objectives=(goal,), zones=zones)
    battle = player.match.battle
    player.step()
    assert player.sees("Dying: 22 turns left")
    player.click_on(at(6))
    player.step(1)
    player.click_on(at(6))
    assert player.plan.actions == (FirstAid(5, target=2), PickUp(10, item=2))
    battle.edit(SetFigure(3, "constitution.left", 1))
    player.finish_turn()
    player.point_at(at(3, 3))
    assert player.sees("− 5 hexes for load")
    player.click_on(at(1))
    player.finish_turn()
    scenario = battle.scenario
    log = log_text(battle.side_reports("commandos"), scenario.settings, scenario.game_data, scenario.board)
    lines = ("Soldier 1 works at 50%", "Soldier 3 dies", "Soldier 1 brings Soldier 2 to safety")
    assert [line for line in lines if line not in log] == []


def test_a_move_that_is_ordered_after_a_lift_waits_for_it_even_into_the_next_turn():
    units = (put("soldier", 9), put("soldier", 10, ip=0), put("skitter", 40))
    player = drill(*units, pause="turn", switches=["wounds"])
    for column in (10, 10, 4, 6):
        player.step(1)
        player.click_on(at(column))
    assert player.plan.actions == (FirstAid(5, target=2), PickUp(10, item=2))
    assert [step.to for step in player.plan.steps] == [at(8), at(7), at(6)]
    player.finish_turn()
    player.finish_turn()
    units = player.orders.view.units
    assert (units[1].at, units[2].carrier) == (at(6), 1)


def test_a_deed_under_the_pointer_is_labelled_once(monkeypatch):
    player = drill(put("soldier", 3), put("soldier", 4, ip=0, name="Haas"), put("skitter", 40), switches=["wounds"])
    player.step(1)
    player.point_at(at(4))
    labels = []
    monkeypatch.setattr(Painter, "draw_labels", lambda painter, view, clear_of: labels.append(painter._labels))
    player.step()
    assert len([label for label in labels[-1] if "Haas" in label.words]) == 1
