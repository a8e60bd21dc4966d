import math
from dataclasses import replace

import pygame
import pytest

from components.actions import Attack
from components.plan import Plan, Step
from game.base.hexes import disc
from game.files.settings import load_settings
from game.model.board import Ground
from game.model.orders import Drag, Overrule, PaintFog, SetPlan
from game.model.scenario import Label, Zone
from tests.support.boards import board_of
from tests.support.gm_table import Gm
from tests.support.skirmish import at, lying, put, scenario_of

WALL = {at(14, row): "wall" for row in range(14)}
SEEN = (put("cc", 3), put("trooper", 9))


def picture(gm):
    """The players' pixels, with the ground fully painted."""
    shown = gm.table_screen.players_screen.map
    gm.window.redraw()
    gm.step(0)
    shown.layer.finish(shown.camera)
    gm.window.redraw()
    gm.step(0)
    return gm.players.pixels()


def film(scenario, prepare=lambda gm: None, meddle=lambda gm: None):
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
    pictures = [picture(gm)]
    gm.click("turn")
    gm.window.now += 1
    gm.press("space")
    gm.step(0.1)
    for _ in range(6):
        gm.step(0.1)
        pictures.append(picture(gm))
    gm.wait()
    gm.settle(until=lambda: not gm.players.window.animating)
    pictures.append(picture(gm))
    meddle(gm)
    gm.settle(until=lambda: not gm.players.window.animating)
    return [*pictures, picture(gm)]


def differing(first, second):
    assert len(set(first)) > 3, "the window did not animate"
    return [number for number, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]


def with_secrets(*units, cells):
    scenario = scenario_of(
        *SEEN,
        put("stalker", 6, 8, hidden=True),
        *units,
        cells=cells,
        items=[lying("battery", 4, 6, hidden=True)],
        zones=[Zone("trap", (at(5), at(6)), private=True)],
    )
    return replace(scenario, labels=(Label("The key is here", at(4, 3), private=True),))


def meddle(gm):
    gm.press("ctrl+2")
    gm.drag_from("stalker", at(5, 9))
    gm.click(f"IP of {gm.named('stalker').ip} -", times=2)
    gm.click("Stunned")
    gm.press("ctrl+z")


def test_under_the_rules_fog_no_secret_changes_a_pixel():
    plain = film(scenario_of(*SEEN, cells=WALL))
    secret = film(with_secrets(put("skitter", 17), cells=WALL), meddle=meddle)
    assert differing(plain, secret) == []


def test_under_painted_fog_nor_does_covered_ground_or_anyone_on_it():
    def paint(gm):
        gm.session.edit(PaintFog(tuple(disc(at(6), 6)), True))

    def meddle_and_come_out(gm):
        meddle(gm)
        gm.session.edit(Drag(gm.named("bulwark").id, at(6, 14)))

    def paint_and_aim(gm):
        paint(gm)
        gm.run()
        cloud = Plan((Attack(4, weapon="spore_cloud", at=at(20, 2)),))
        gm.session.edit(Overrule(gm.named("bulwark").id, cloud))

    hill = WALL | {at(13, 4): Ground(elevation=300), at(15, 9): "barricade"}
    plain = film(scenario_of(*SEEN), paint)
    secret = film(
        with_secrets(put("skitter", 1, 13), put("bulwark", 22, 8), cells=hill), paint_and_aim, meddle_and_come_out
    )
    assert differing(plain, secret) == []


def test_revealing_a_unit_shows_it():
    gm = Gm(with_secrets(cells=None))
    gm.run()
    gm.press("ctrl+p", "ctrl+2")
    gm.click_on("stalker")
    before = picture(gm)
    gm.click("Reveal")
    assert picture(gm) != before
    assert gm.named("stalker").id in gm.table_screen.players_screen.view.units


def test_the_curtain_shows_nothing_of_the_battle():
    pictures = []
    for scenario in (scenario_of(*SEEN), scenario_of(put("soldier", 8, 8), cells=WALL, title="Other")):
        gm = Gm(scenario)
        gm.press("ctrl+b", "ctrl+p")
        pictures.append(picture(gm))
    gm.press("ctrl+b")
    assert pictures[0] == pictures[1] != picture(gm)


def test_a_ping_shows_and_fades():
    gm = Gm(scenario_of(*SEEN))
    gm.press("ctrl+p")
    before = picture(gm)
    gm.click_on(at(6, 7), holding="ctrl")
    gm.step(0.1)
    assert picture(gm) != before
    gm.settle(until=lambda: not gm.players.window.animating)
    assert picture(gm) == before


@pytest.mark.parametrize(("field", "typed"), [("Diagonal in inches", 32), ("Pixels to the inch", 51.4)])
def test_true_size_makes_a_hex_an_inch_and_is_remembered(field, typed):
    gm = Gm(scenario_of(*SEEN, board=board_of(None, 60, 40)))
    gm.press("ctrl+6", "ctrl+p", "t")
    assert gm.players.sees("6 inches")
    gm.set_number(field, typed)
    assert gm.faults_at_every_size() == []
    gm.click("Use true size")
    inch = math.hypot(*pygame.display.get_desktop_sizes()[0]) / typed if "Diagonal" in field else typed
    gm.players.wheel(3, (400, 300))
    gm.players.resize((1920, 1080))
    camera = gm.table_screen.players_screen.map.camera
    assert math.dist(camera.centre(at(3)), camera.centre(at(13))) == pytest.approx(10 * inch, abs=0.6)
    assert load_settings().table_pixels_per_inch == pytest.approx(inch, abs=0.06)


def test_the_gm_steers_their_view_or_has_it_follow():
    gm = Gm(scenario_of(*SEEN, board=board_of(None, 90, 70)))
    gm.press("ctrl+6", "ctrl+p")
    gm.step()
    gm.click_on((40, 30))
    theirs = gm.table_screen.players_screen.map.camera
    assert theirs.hex_under(theirs.viewport.center) == gm.hex((40, 30))
    gm.click("Follows my view")
    gm.press("ctrl+2")
    gm.drag((600, 300), (500, 250), (400, 200))
    assert theirs.focus == pytest.approx(gm.table_screen.context.map.camera.focus)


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
