"""Sounds and toasts that answer the player."""

from game.ui import sound
from game.ui.widgets import Ui


def play_sound(ui: Ui, name: str) -> None:
    """Plays a sound at the player's volume."""
    sound.play(name, ui.window.settings.volume / 100)


def show_refusal(ui: Ui, why: str) -> None:
    """Says why something cannot be done."""
    play_sound(ui, "refuse")
    ui.window.toast(why)
