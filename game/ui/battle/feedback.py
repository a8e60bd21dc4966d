"""Sounds and toasts that tell the player whether something was done."""

from game.ui import sound
from game.ui.widgets import Ui


def play_sound(ui: Ui, name: str) -> None:
    """Plays a sound at the player's volume."""
    sound.play(name, ui.window.settings.volume / 100)


def show_refusal(ui: Ui, why: str) -> None:
    """Tells the player why something cannot be done, with a sound and a toast."""
    play_sound(ui, "refuse")
    ui.window.toast(why)
