"""The button and menu for the manner of an attack: a called shot, an unarmed special, or a partner to share it with."""

from functools import partial

from components.actions import Attack
from game.model.scene import View
from game.ordering.action_choices import SetParameters, manner_choices, manner_words, unit_aimed_at
from game.ordering.order_state import OrderState
from game.planning.action_preview import ActionPreview
from game.rules.body import callable_parts
from game.rules.combat.weapons import is_unarmed
from game.ui.battle import shortcuts
from game.ui.battle.called_shot_dialog import CalledShotDialog
from game.ui.battle.choice_items import items_of
from game.ui.widgets import Box, Item, Ui

CALL_THE_SHOT = "Call the shot…"


def manner_items(
    ui: Ui, orders: OrderState, preview: ActionPreview, attack: Attack, set_parameters: SetParameters
) -> list[Item]:
    """A menu line for each manner that an attack allows. There are none unless it is aimed straight at a unit."""
    items = items_of(manner_choices(ui, orders, preview, attack, set_parameters))
    target = unit_aimed_at(preview, attack)
    if target and callable_parts(preview.scene, target, cover=False):
        dialog = CalledShotDialog(preview.scene, preview.unit, attack, target, lambda part: set_parameters(called=part))
        items.insert(0, Item(CALL_THE_SHOT, partial(ui.window.push, dialog)))
    return items


def draw_manner_button(ui: Ui, row: Box, scene: View, attack: Attack, items: list[Item]) -> None:
    """Draws a button that names the manner chosen and opens a menu of `items`. A lone called shot needs no menu."""
    only_called_shot = [item.label for item in items] == [CALL_THE_SHOT]
    chosen = manner_words(scene, attack)
    if chosen:
        label = chosen
    elif only_called_shot:
        label = CALL_THE_SHOT
    elif is_unarmed(scene.game_data.weapons[attack.weapon]):
        label = "Specials…"
    else:
        label = "Share or call it…"
    tip = "Choose how the attack is made."
    if ui.button(row, label, key=shortcuts.MANNER, cap=True, tip=tip, selected=bool(chosen), size=13):
        if only_called_shot:
            items[0].act()
        else:
            ui.menu(row, items)
