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
    table = gm.table
    table.edit(*first)
    gm.run()
    gm.run()
    table.edit(NEAR, PaintFog((at(9),), False))
    table.edit(Conceal(3, True))
    fog = gm.view.revealed
    gm.run()
    gm.choose("Rewind", "Turn 1 · Command phase")
    gm.drag_from("cc", at(3, 4))
    while table.can_undo:
        assert (gm.view.revealed, set(gm.host.players.view.units)) == (fog, {1})
        gm.press("ctrl+z")
    while table.can_redo:
        assert gm.view.revealed == fog and Concealed in gm.named("skitter")
        gm.press("ctrl+y")
    assert table.battle.rerun().snapshot() == table.battle.snapshot()


def test_a_stroke_or_a_hiding_can_itself_be_undone():
    gm = fought()
    gm.table.edit(NEAR)
    gm.table.edit(Conceal(2, True))
    gm.press("ctrl+z", "ctrl+z")
    assert gm.view.revealed is None and Concealed not in gm.named("trooper")


def test_undo_takes_back_a_rewind():
    gm = fought()
    before = gm.table.battle.snapshot()
    gm.choose("Rewind", "Turn 1 · Command phase")
    gm.press("ctrl+z")
    assert gm.table.battle.snapshot() == before


@pytest.mark.parametrize("secret", [NEAR, Conceal(2, True)])
def test_a_new_secret_cuts_short_what_the_players_are_watching(secret):
    gm = fought()
    gm.press("ctrl+p", "ctrl+z", "ctrl+y")
    gm.step(0.1)
    playback = gm.host.players.queue.playback
    assert not playback.done and 2 in playback.view.units
    gm.table.edit(secret)
    gm.window.redraw()
    for _ in range(20):
        gm.step(0.05)
        assert playback.done or 2 not in playback.view.units


def test_keys_in_the_players_window_work_the_table():
    gm = fought()
    gm.press("ctrl+p")
    theirs = gm.host.players.window.native
    keys = {"key": pygame.K_b, "mod": pygame.KMOD_LCTRL, "unicode": "", "scancode": 0, "window": theirs}
    gm.window.step([pygame.Event(kind, keys) for kind in (pygame.KEYDOWN, pygame.KEYUP)])
    assert gm.host.players.curtain
