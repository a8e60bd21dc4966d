"""Sounds and toasts that tell the player whether something was done."""

from game.ui import sound
from game.ui.widgets import Item, Ui


def play_sound(ui: Ui, name: str) -> None:
    """Plays a sound at the player's volume."""
    sound.play(name, ui.window.settings.volume / 100)


def show_refusal(ui: Ui, why: str) -> None:
    """Tells the player why something cannot be done, with a sound and a toast."""
    play_sound(ui, "refuse")
    ui.window.toast(why)


def follow_item_keys(ui: Ui, items: list[Item]) -> None:
    """Takes the keys of menu lines that are not on show. The key of one that is disabled tells the player why."""
    for item in items:
        if item.key and ui.pressed(item.key):
            if item.disabled:
                show_refusal(ui, item.disabled)
            else:
                item.act()
