from dataclasses import replace

import pygame
import pytest

from components.actions import Attack
from components.plan import Plan, Step
from game.base.hexes import disc
from game.model.board import Ground
from game.model.edits import Conceal, Drag, Overrule, PaintFog
from game.model.orders import SetPlan
from game.model.scenario import Label, Zone
from tests.support.gm_table import REVEAL_NEAR_COMMANDO, Gm, gm_after_a_shot
from tests.support.skirmish import at, lying, put, scenario_of

WALL = {at(14, row): "wall" for row in range(14)}


SEEN = (put("cc", 3), put("trooper", 9))


def players_pixels(gm):
    """The players' pixels, with the ground fully painted."""
    shown = gm.table_screen.players_screen.map
    gm.window.redraw()
    gm.step(0)
    shown.layer.finish(shown.camera)
    gm.window.redraw()
    gm.step(0)
    return gm.players.pixels()


def pictures_of_a_turn(scenario, prepare=lambda gm: None, afterwards=lambda gm: gm.press("ctrl+2")):
    """The players' window before, during and after a turn in which the commando fires."""
    gm = Gm(scenario)
    prepare(gm)
    if not gm.view.clock.turn:
        gm.run()
    gm.click_on("trooper")
    for unit in gm.view.squad:
        if unit.identity.type == "skitter":
            gm.session.order(SetPlan(unit.id, Plan(steps=(Step(unit.at.plus(at(1, 0))),))))
    gm.press("ctrl+p")
    gm.players.resize((800, 450))
    pictures = [players_pixels(gm)]
    gm.click("turn")
    gm.window.now += 1
    gm.press("space")
    gm.step(0.1)
    for _ in range(6):
        gm.step(0.1)
        pictures.append(players_pixels(gm))
    gm.wait()
    gm.settle(until=lambda: not gm.players.window.animating)
    pictures.append(players_pixels(gm))
    afterwards(gm)
    gm.settle(until=lambda: not gm.players.window.animating)
    return [*pictures, players_pixels(gm)]


def indices_that_differ(first, second):
    """The indices at which two lists of pictures differ."""
    assert len(set(first)) > 3, "the window did not animate"
    return [number for number, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]


def with_secrets(*units, cells):
    """The scenario of SEEN, with a hidden unit, a hidden item, a private zone and a private label."""
    scenario = scenario_of(
        *SEEN,
        put("stalker", 6, 8, hidden=True),
        *units,
        cells=cells,
        items=[lying("battery", 4, 6, hidden=True)],
        zones=[Zone("trap", (at(5), at(6)), private=True)],
    )
    return replace(scenario, labels=(Label("The key is here", at(4, 3), private=True),))


def edit_hidden_unit(gm):
    """Moves and changes the hidden unit, and undoes the last change."""
    gm.press("ctrl+2")
    gm.drag_from("stalker", at(5, 9))
    gm.click(f"IP of {gm.named('stalker').ip} -", times=2)
    gm.click("Stunned")
    gm.press("ctrl+z")


def test_under_the_rules_fog_no_secret_changes_a_pixel():
    plain = pictures_of_a_turn(scenario_of(*SEEN, cells=WALL))
    secret = pictures_of_a_turn(with_secrets(put("skitter", 17), cells=WALL), afterwards=edit_hidden_unit)
    assert indices_that_differ(plain, secret) == []


def test_under_painted_fog_nor_does_covered_ground_or_anyone_on_it():
    def paint(gm):
        gm.session.edit(PaintFog(tuple(disc(at(6), 6)), True))

    def edit_and_move_hidden_units(gm):
        edit_hidden_unit(gm)
        gm.session.edit(Drag(gm.named("bulwark").id, at(6, 14)))

    def paint_and_aim(gm):
        paint(gm)
        gm.run()
        cloud = Plan((Attack(4, weapon="spore_cloud", at=at(20, 2)),))
        gm.session.edit(Overrule(gm.named("bulwark").id, cloud))

    hill = WALL | {at(13, 4): Ground(elevation=300), at(15, 9): "barricade"}
    plain = pictures_of_a_turn(scenario_of(*SEEN), paint)
    secret = pictures_of_a_turn(
        with_secrets(put("skitter", 1, 13), put("bulwark", 22, 8), cells=hill),
        paint_and_aim,
        edit_and_move_hidden_units,
    )
    assert indices_that_differ(plain, secret) == []


def test_revealing_a_unit_shows_it():
    gm = Gm(with_secrets(cells=None))
    gm.run()
    gm.press("ctrl+p", "ctrl+2")
    gm.click_on("stalker")
    before = players_pixels(gm)
    gm.click("Reveal")
    assert players_pixels(gm) != before
    assert gm.named("stalker").id in gm.table_screen.players_screen.view.units


def test_the_curtain_shows_nothing_of_the_battle():
    pictures = []
    for scenario in (scenario_of(*SEEN), scenario_of(put("soldier", 8, 8), cells=WALL, title="Other")):
        gm = Gm(scenario)
        gm.press("ctrl+b", "ctrl+p")
        pictures.append(players_pixels(gm))
    gm.press("ctrl+b")
    assert pictures[0] == pictures[1] != players_pixels(gm)


def test_a_ping_shows_and_fades():
    gm = Gm(scenario_of(*SEEN))
    gm.press("ctrl+p")
    before = players_pixels(gm)
    gm.click_on(at(6, 7), holding="ctrl")
    gm.step(0.1)
    assert players_pixels(gm) != before
    gm.settle(until=lambda: not gm.players.window.animating)
    assert players_pixels(gm) == before


@pytest.mark.parametrize("secret", [REVEAL_NEAR_COMMANDO, Conceal(2, True)])
def test_a_new_secret_cuts_short_what_the_players_are_watching(secret):
    gm = gm_after_a_shot()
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
    gm = gm_after_a_shot()
    gm.press("ctrl+p")
    theirs = gm.table_screen.players_screen.window.native
    keys = {"key": pygame.K_b, "mod": pygame.KMOD_LCTRL, "unicode": "", "scancode": 0, "window": theirs}
    gm.window.step([pygame.Event(kind, keys) for kind in (pygame.KEYDOWN, pygame.KEYUP)])
    assert gm.table_screen.players_screen.curtain_is_drawn


def test_closing_either_window_leaves_the_other_sound():
    gm = Gm(None)
    gm.press("enter", "ctrl+p")
    gm.players.post(pygame.WINDOWCLOSE)
    gm.step()
    assert gm.table_screen.players_screen.window is None
    gm.press("ctrl+p")
    window = gm.table_screen.players_screen.window
    gm.menu("Save and leave")
    assert not window.is_open
    assert gm.sees("GM table")


def test_the_players_window_follows_a_click_one_frame_later_however_fast_the_clicks_come():
    gm = Gm(scenario_of(*SEEN))
    gm.press("ctrl+p")
    gm.settle()
    window = gm.players.window
    was_drawn = []
    for _ in range(4):
        frames = window.frames
        gm.click((-9, -9))
        was_drawn.append(window.frames > frames)
    assert was_drawn == [False, True, False, True]
