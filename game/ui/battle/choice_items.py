"""Turns choices into the window's menu lines, and takes their keys."""

from collections.abc import Iterable

from game.ordering.choice import Choice
from game.ui.battle import shortcuts
from game.ui.widgets import Item, Ui


def follow_item_keys(ui: Ui, items: list[Item]) -> None:
    """Takes the keys of menu lines that are not on show. The key of one that is disabled tells the player why."""
    for item in items:
        if item.key and ui.pressed(item.key):
            if item.disabled:
                ui.show_refusal(item.disabled)
            else:
                item.act()


def item_of(choice: Choice) -> Item:
    """A choice as a menu line, with its key."""
    key = shortcuts.key_of(choice.command) if choice.command else ""
    return Item(choice.label, choice.act, choice.tip, key, choice.disabled, choice.ticked, choice.note)


def items_of(choices: Iterable[Choice]) -> list[Item]:
    """A menu line for each choice."""
    return [item_of(choice) for choice in choices]
