"""Short battles in real Chromium, by touch, on loopback."""

from dataclasses import replace

import pytest

from game.devices.invitations import Invitation
from game.model.scenario import Label, Side
from game.session.match import Match
from tests.support.boards import board_of
from tests.support.browsers import CHROMIUM, NO_BROWSER, Device, chromium
from tests.support.driver import Driver
from tests.support.gm_table import Gm
from tests.support.phones import Hosted
from tests.support.skirmish import at, put, scenario_of, walk

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason=NO_BROWSER)

MARKUP = "<img src=x onerror=alert(1)><b>Ada"
ON_ITS_SIDE = (844, 390)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def duel():
    units = [put("cc", 3, side="west", name=MARKUP), put("cc", 8, side="east", ip=20, name="Bo")]
    sides = {"west": Side(player="human", briefing=MARKUP), "east": Side(player="human")}
    scenario = scenario_of(*units, board=board_of({}, 24, 20), sides=sides, mode="hotseat")
    hosted = Hosted(Match.begin(replace(scenario, labels=(Label(MARKUP, at(5, 3)),)), 1))
    yield hosted
    hosted.stop()


def test_two_phones_fight_to_the_end_and_markup_stays_text(browser, duel):
    match = duel.match
    grid = match.battle.scenario.board.grid
    west = Device(browser, duel.links[0], grid)
    east = Device(browser, duel.links[1], grid, ON_ITS_SIDE)
    assert MARKUP in west.text("#dialog") and MARKUP in west.text("#cards")
    for phone in (west, east):
        phone.press("Close", "#dialog")

    west.tap(at(5))
    assert "Move 2 hexes" in west.text("#panel")
    west.tap(at(5))
    west.open(duel.links[0])
    assert "Move" in west.text("#cards") and match.battle.view("west").units[1].plan.steps == walk(3, 5)
    west.tap(at(8))
    assert "to hit" in west.text("#panel")
    west.press("Order")
    east.touch([east.pixel_of(at(3))])
    east.press(f"Keep 10 hexes from {MARKUP}", "#dialog")

    while not match.outcome:
        pause = west.page.evaluate("main.map.parts.pause")
        west.ready()
        assert "Waiting" in west.text("footer")
        east.ready()
        west.wait_until("main.map.phase")
        for phone in (west, east):
            is_over = "main.map.parts.dialog"
            phone.skip_to(f"({is_over} || (main.map.parts.pause != '{pause}' && main.map.parts.run.length))")
    assert "Victory" in west.text("#dialog") and "Defeat" in east.text("#dialog")
    west.press("Close", "#dialog")
    west.press("Log")
    assert MARKUP in west.text("#sheet")
    for phone in (west, east):
        assert phone.page.locator("img[src=x], b b, .label b, li b").count() == 0 and not phone.errors
        phone.page.close()


def test_a_phone_pans_and_pinches_comes_back_and_gives_up_on_a_cancelled_link(browser, duel):
    phone = Device(browser, duel.links[0], duel.match.battle.scenario.board.grid)
    phone.press("Close", "#dialog")
    camera = "[main.map.camera.scale, ...main.map.camera.focus]"
    scale, _, y = phone.page.evaluate(camera)
    phone.touch([(200, 400)], [(200, 370)], [(200, 300)])
    assert phone.page.evaluate(camera)[2] == pytest.approx(y + 100 / scale)
    phone.touch([(170, 300), (230, 300)], [(155, 300), (245, 300)], [(140, 300), (260, 300)])
    assert phone.page.evaluate(camera)[0] == pytest.approx(2 * scale) and not phone.page.is_visible("#offer")

    duel.do(lambda: duel.host.change_roster(duel.roster))
    phone.wait_until("main.map.parts.dialog && document.getElementById('link').hidden")
    duel.do(lambda: duel.host.cancel_links(duel.roster.invitations[0]))
    phone.wait_until("document.getElementById('link').innerText.includes('no longer works')")
    phone.page.close()


def test_a_mark_at_the_edge_offers_the_shot_without_ordering_it(browser, duel):
    phone = Device(browser, duel.links[0], duel.match.battle.scenario.board.grid)
    phone.press("Close", "#dialog")
    phone.touch([(170, 300), (230, 300)], [(140, 300), (260, 300)], [(80, 300), (320, 300)])
    phone.pixel_of(at(0))
    edge = "[...Array(main.map.camera.height).keys()].map((y) => [main.map.camera.width - 24, y])"
    x, y = phone.page.evaluate(f"{edge}.filter((pixel) => main.map.pointerAt(pixel))[15]")
    phone.page.touchscreen.tap(x, y + phone.page.locator("#map").bounding_box()["y"])
    phone.settle()
    assert "to hit" in phone.text("#panel") and not duel.match.battle.view("west").units[1].plan.actions
    phone.press("Order", "#offer")
    assert duel.match.battle.view("west").units[1].plan.actions[0].target == 2
    phone.page.close()


def test_two_players_beat_the_computer_at_a_gms_table(browser):
    units = put("cc", 3, name="Ada"), put("cc", 3, 7, name="Bo"), put("soldier", 7, 6, side="aliens", name="Grub", ip=5)
    gm = Gm(scenario_of(*units, board=board_of({}, 16, 12)))
    gm.session.set_side_player("aliens", "normal")
    gm.run()
    gm.press("ctrl+i")
    gm.click("Open")
    gm.click("Done")
    host = gm.table_screen.invites.hosting.host
    shares = {host.roster.of_side("commandos")[0]: (1,), Invitation("commandos"): (2,)}
    host.share_out("commandos", shares)
    try:
        phones = [Device(browser, host.link_to(each), gm.view.board.grid, pump=gm.step) for each in shares]
        ada, bo = phones
        assert "Bo" not in ada.text("#cards") and "Ada" not in bo.text("#cards")
        for phone in phones:
            phone.press("Close", "#dialog")
            phone.tap(at(7, 6))
            phone.tap(at(7, 6))
        assert [gm.named(name).plan.actions[0].target for name in ("Ada", "Bo")] == [3, 3]
        ada.press("Ping")
        ada.tap(at(5))
        assert not ada.page.is_visible("#offer")
        while gm.named("Grub").standing:
            pause = ada.page.evaluate("main.map.parts.pause")
            for phone in phones:
                phone.ready()
            for phone in phones:
                phone.skip_to(f"main.map.parts.pause != '{pause}' && main.map.parts.run.length")
        bo.press("Log")
        assert "Grub" in bo.text("#sheet") and not ada.errors + bo.errors
    finally:
        Driver.latest.destroy()


def test_no_name_of_a_phase_is_cut_short_at_any_width_of_a_laptop(browser, duel):
    laptop = Device(browser, duel.links[0], duel.match.battle.scenario.board.grid, size=(1000, 700), touch=False)
    laptop.wait_until("document.querySelector('#track .harm:not(:empty)')")
    cut_short = "(names) => names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"
    for width in (1000, 1100, 1280, 1500):
        laptop.page.set_viewport_size({"width": width, "height": 700})
        assert laptop.page.locator("#track .name").evaluate_all(cut_short) == [], width
        assert "Lobbed" in laptop.text("#track")
    laptop.page.close()
