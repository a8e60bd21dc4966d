"""A moving pointer's offer is worked out between frames, and a click still orders what is shown."""

import pygame

from game.draw import spare_time
from game.planning import forecast
from tests.support.battle_screens import drill
from tests.support.skirmish import at, put


def pointing_at_a_hex():
    player = drill(put("cc", 5), put("trooper", 20))
    player.point_at(at(7))
    return player


def offered(player):
    return player.orders.proposal.plan.steps[-1].to


def test_the_offer_is_one_frame_behind_a_moving_pointer_and_never_missing():
    player = pointing_at_a_hex()
    for column in (8, 9, 10):
        player.move(player.camera.centre(at(column)))
        assert offered(player) == at(column - 1)
        assert player.window.animating
    player.step()
    assert offered(player) == at(10)


def test_a_frame_plays_no_forecast_if_there_was_time_before_it(monkeypatch):
    player = pointing_at_a_hex()
    player.move(player.camera.centre(at(8)))
    spare_time.run_until(0)
    monkeypatch.delattr(forecast, "_play")
    player.step()
    assert offered(player) == at(8)


def test_a_click_straight_after_a_move_shows_and_orders_the_hex_under_the_pointer():
    player = pointing_at_a_hex()
    unit = player.orders.selected
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.camera.centre(at(9)), button=1)
    player.step()
    shown = player.orders.proposal.plan
    assert offered(player) == at(9)
    player.post(pygame.MOUSEBUTTONUP, pos=player.camera.centre(at(9)), button=1)
    player.step()
    assert player.orders.view.units[unit].plan == shown
