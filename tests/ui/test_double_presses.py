"""The second half of a double click or a double tap does not act on what the first half brought up."""

import gzip
from pathlib import Path

import pytest

from game.files.saves.storage import read_save
from game.session.match import Match
from game.ui.dialogs import Question, confirm
from tests.support.battle_screens import Player
from tests.support.driver import Driver
from tests.support.gm_table import Gm
from tests.support.skirmish import put, scenario_of

FIELD = (put("cc", 2), put("trooper", 9))


def hotseat():
    """A hotseat battle under its first cover."""
    player = Player.of(scenario_of(*FIELD, fog=True, mode="hotseat"), players={"commandos": "human", "aliens": "human"})
    assert player.battle_screen.session.covered
    return player


def hand_in(player):
    """Takes the seat if the screen is covered, or else hands in no orders."""
    if player.battle_screen.session.covered:
        player.press("enter")
        return
    player.press("space")
    if isinstance(player.screen, Question):
        player.press("enter")


def test_a_double_tap_on_handing_in_does_not_uncover_the_next_players_view():
    player = hotseat()
    player.press("enter", "space")
    assert isinstance(player.screen, Question)
    player.press("enter")
    player.press("enter", in_haste=True)
    assert player.battle_screen.session.covered
    player.step(0.5)
    player.press("enter", in_haste=True)
    assert not player.battle_screen.session.covered


def test_a_double_click_on_taking_the_seat_does_not_click_the_map():
    player = hotseat()
    player.click("I am ready", times=2)
    assert not player.battle_screen.session.covered and not player.orders.draft.orders


@pytest.mark.parametrize("with_mouse", [True, False])
def test_a_double_skip_does_not_hand_in_the_next_orders(with_mouse):
    player = hotseat()
    screen = player.battle_screen
    for _ in range(12):
        if not screen.queue or screen.session.covered:
            hand_in(player)
    spot = player.find("Skip").center
    if with_mouse:
        player.click(spot)
    else:
        player.press("space")
    for _ in range(40):
        if screen.queue:
            player.step(0.01)
    orders = screen.orders
    if with_mouse:
        player.window.now -= 0.5  # The driver waits this long before a click.
        player.click(spot)
    else:
        player.press("space", in_haste=True)
    assert orders and screen.orders is orders and player.screen is screen


def test_a_double_skip_at_the_table_does_not_run_another_phase():
    gm = Gm(scenario_of(*FIELD))
    gm.run()
    gm.press("space", "space")
    for _ in range(40):
        if gm.table_screen.run_controller.queue:
            gm.step(0.01)
    gm.press("space", in_haste=True)
    assert not gm.table_screen.run_controller.queue


def test_a_double_press_does_not_answer_a_second_question():
    answered = []
    driver = Driver(*(confirm("Sure?", "Text", "Yes", lambda n=n: answered.append(n)) for n in range(4)))
    driver.click("Yes", times=2)
    driver.press("enter")
    driver.press("enter", in_haste=True)
    assert answered == [3, 2]


@pytest.mark.parametrize("seconds_apart", [0.1, 1])
def test_a_double_click_on_skip_keeps_the_orders_of_a_seat_that_has_been_catching_up(tmp_path, seconds_apart):
    path = tmp_path / "mirror.json"
    path.write_bytes(gzip.decompress(Path(__file__).with_name("mirror-turn5.json.gz").read_bytes()))
    player = Player(Match.resume(read_save(path)))
    player.click("I am ready")
    spot = player.find("Skip").center
    player.click(spot)
    for _ in range(40):
        if player.battle_screen.queue:
            player.step(0.01)
    player.window.now += seconds_apart - 0.5  # The driver waits half a second before a click.
    player.click(spot)
    assert (player.match.waiting, player.match.battle.clock.turn) == (["east"], 5)
    assert player.screen is player.battle_screen and not player.battle_screen.queue
