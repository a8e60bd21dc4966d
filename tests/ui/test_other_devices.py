"""Touchpads, keyboards with no Latin letters, Macs and small desktops."""

import pygame
import pytest

from game.ui import display, keys
from tests.support.battle_screens import drill
from tests.support.skirmish import at, put


def chords(key, scancode, mod=0):
    return keys.chords_of(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode=""))


@pytest.fixture
def player():
    player = drill(put("cc", 20), put("skitter", 26))
    player.point_at(at(22))
    return player


def test_a_gentle_scroll_counts_the_whole_notch_that_sdl_has_added_up(player):
    before = player.camera.scale
    player.post(pygame.MOUSEWHEEL, x=0, y=1, precise_x=0, precise_y=0.1)
    player.step()
    assert player.camera.scale > before


def test_a_sideways_scroll_pans_and_does_not_zoom(player):
    x, y = player.camera.focus
    scale = player.camera.scale
    player.post(pygame.MOUSEWHEEL, x=1, y=0, precise_x=1, precise_y=0.1)
    player.step()
    assert player.camera.focus[0] > x
    assert (player.camera.focus[1], player.camera.scale) == (pytest.approx(y), scale)


@pytest.mark.usefixtures("player")
def test_a_key_with_no_latin_letter_answers_to_its_place_and_to_its_own_name():
    assert chords(ord("ы"), pygame.KSCAN_S, pygame.KMOD_LCTRL) == ("ctrl+s", "ctrl+ы")
    assert chords(ord("ζ"), pygame.KSCAN_Z)[0] == "z"
    assert chords(ord("х"), pygame.KSCAN_LEFTBRACKET)[0] == "["
    assert chords(ord("ю"), pygame.KSCAN_PERIOD)[0] == "."
    assert chords(ord(";"), pygame.KSCAN_Q)[0] == "q"


@pytest.mark.usefixtures("player")
def test_a_latin_layout_keeps_its_own_letters():
    assert chords(pygame.K_a, pygame.KSCAN_Q) == ("a",)
    assert chords(ord("ö"), pygame.KSCAN_SEMICOLON) == ("ö",)


@pytest.mark.usefixtures("player")
@pytest.mark.parametrize(("platform", "names"), [("darwin", ("backspace", "delete")), ("linux", ("backspace",))])
def test_backspace_is_also_delete_on_a_mac(platform, names, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        assert chords(pygame.K_BACKSPACE, pygame.KSCAN_BACKSPACE) == names


def test_the_window_fits_a_small_laptop_and_nothing_on_it_is_clipped(player, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768)])
    native = display.open_native_window("Small", None, player.window.native.minimum_size)
    size = native.size
    native.destroy()
    assert size[0] <= 1366 and 640 <= size[1] <= 768 - 80
    player.resize(size)
    assert player.window.surface.size == size
    assert not player.faults()
