import pytest

from components.battlefield import Clock
from components.identity import Concealed
from game.base.hexes import disc
from game.model.edits import Conceal, PaintFog
from tests.support.gm_table import REVEAL_NEAR_COMMANDO, Gm, gm_after_a_shot, gm_in_battle
from tests.support.skirmish import at, put, scenario_of


def test_undo_and_redo_go_through_orders_edits_and_runs():
    gm = gm_in_battle()
    states = [gm.session.battle.snapshot()]
    for deed in (lambda: gm.click_on("trooper"), gm.run, lambda: gm.drag_from("cc", at(4, 7))):
        deed()
        states.append(gm.session.battle.snapshot())
    for state in reversed(states[:-1]):
        gm.press("ctrl+z")
        assert gm.session.battle.snapshot() == state
    assert not gm.sees("The GM moved")
    gm.press("ctrl+y", "ctrl+y", "ctrl+y")
    assert gm.session.battle.snapshot() == states[-1]
    assert gm.sees("The GM moved")


def test_it_pauses_each_phase_cycle_or_turn_and_rewinds():
    gm = gm_in_battle()
    clocks = []
    gm.click_on("trooper")
    ordered = gm.session.battle.snapshot()
    for pause in ("phase", "phase", "cycle", "turn"):
        gm.click(pause)
        gm.run()
        clocks.append(gm.view.clock)
    assert clocks == [Clock(1, 2), Clock(1, 3), Clock(1, 6), Clock(2, 0)]
    gm.choose("Rewind", "Turn 1 · Command phase")
    assert gm.session.battle.snapshot() == ordered


def test_undo_takes_back_a_rewind():
    gm = gm_after_a_shot()
    before = gm.session.battle.snapshot()
    gm.choose("Rewind", "Turn 1 · Command phase")
    gm.press("ctrl+z")
    assert gm.session.battle.snapshot() == before


@pytest.mark.parametrize("first", [(), (PaintFog(tuple(disc(at(6), 5)), True),)])
def test_going_back_leaves_the_fog_and_keeps_the_hidden_hidden(first):
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9), put("skitter", 4, 6)))
    session = gm.session
    session.edit(*first)
    gm.run()
    gm.run()
    session.edit(REVEAL_NEAR_COMMANDO, PaintFog((at(9),), False))
    session.edit(Conceal(3, True))
    fog = gm.view.revealed
    gm.run()
    gm.choose("Rewind", "Turn 1 · Command phase")
    gm.drag_from("cc", at(3, 4))
    while session.can_undo:
        assert (gm.view.revealed, set(gm.table_screen.players_screen.view.units)) == (fog, {1})
        gm.press("ctrl+z")
    while session.can_redo:
        assert gm.view.revealed == fog and Concealed in gm.named("skitter")
        gm.press("ctrl+y")
    assert session.battle.rerun().snapshot() == session.battle.snapshot()


def test_a_stroke_or_a_hiding_can_itself_be_undone():
    gm = gm_after_a_shot()
    gm.session.edit(REVEAL_NEAR_COMMANDO)
    gm.session.edit(Conceal(2, True))
    gm.press("ctrl+z", "ctrl+z")
    assert gm.view.revealed is None and Concealed not in gm.named("trooper")
