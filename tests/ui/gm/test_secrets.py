import pygame
import pytest

from components.identity import Concealed
from game.base.hexes import disc
from game.model.orders import Conceal, PaintFog
from tests.support.gm_table import Gm
from tests.support.skirmish import at, put, scenario_of

NEAR = PaintFog(tuple(disc(at(3), 2)), True)


def fought():
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9)))
    gm.run()
    gm.click_on("trooper")
    gm.run()
    return gm


@pytest.mark.parametrize("first", [(), (PaintFog(tuple(disc(at(6), 5)), True),)])
def test_going_back_leaves_the_fog_and_keeps_the_hidden_hidden(first):
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9), put("skitter", 4, 6)))
    session = gm.session
    session.edit(*first)
    gm.run()
    gm.run()
    session.edit(NEAR, PaintFog((at(9),), False))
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
    gm = fought()
    gm.session.edit(NEAR)
    gm.session.edit(Conceal(2, True))
    gm.press("ctrl+z", "ctrl+z")
    assert gm.view.revealed is None and Concealed not in gm.named("trooper")


def test_undo_takes_back_a_rewind():
    gm = fought()
    before = gm.session.battle.snapshot()
    gm.choose("Rewind", "Turn 1 · Command phase")
    gm.press("ctrl+z")
    assert gm.session.battle.snapshot() == before


@pytest.mark.parametrize("secret", [NEAR, Conceal(2, True)])
def test_a_new_secret_cuts_short_what_the_players_are_watching(secret):
    gm = fought()
    gm.press("ctrl+p", "ctrl+z", "ctrl+y")
    gm.step(0.1)
    playback = gm.table_screen.players_screen.queue.playback
    assert not playback.done and 2 in playback.view.units
    gm.session.edit(secret)
    gm.window.redraw()
    for _ in range(20):
        gm.step(0.05)
        assert playback.done or 2 not in playback.view.units


def test_keys_in_the_players_window_work_the_table():
    gm = fought()
    gm.press("ctrl+p")
    theirs = gm.table_screen.players_screen.window.native
    keys = {"key": pygame.K_b, "mod": pygame.KMOD_LCTRL, "unicode": "", "scancode": 0, "window": theirs}
    gm.window.step([pygame.Event(kind, keys) for kind in (pygame.KEYDOWN, pygame.KEYUP)])
    assert gm.table_screen.players_screen.curtain_is_drawn
