"""The row of buttons for the selected unit's usual orders: its moves and its weapons. The rest are under More."""

from dataclasses import replace

from game.draw.palette import FAINT, MUTED
from game.model.unit import Unit
from game.ordering.more_choices import deed_choices, plan_option_choices, program_choices
from game.ordering.order_state import OrderState
from game.ordering.usual_choices import clear_choice, move_choices, relative_move_choices, weapon_choices
from game.ui.battle import shortcuts
from game.ui.battle.choice_items import follow_item_keys, item_of, items_of
from game.ui.battle.hacking import draw_hacker_bar
from game.ui.keys import Key
from game.ui.widgets import Box, Item, Ui

GAP = 6
TOO_LATE_NOTE = "Other weapons can be declared next turn."


def draw_action_bar(ui: Ui, box: Box, orders: OrderState) -> None:
    """Draws the buttons, and takes their clicks and keys. Those that do not fit go under More."""
    unit = orders.unit
    if orders.deploying:
        ui.text(box, "Click a hex in your zone to place the selected unit, or begin as you stand.", 15)
        return
    if unit and unit.jacked_in:
        draw_hacker_bar(ui, box, orders, unit)
        return
    if unit is None or not unit.working:
        ui.text(box, f"{unit.name} cannot take orders." if unit else "Nobody can take orders.", 15, MUTED)
        return

    weapons = _weapon_items(ui, orders, unit)
    too_late = [item for item in weapons if item.disabled]
    on_left = [*items_of(move_choices(orders, unit)), *(item for item in weapons if not item.disabled)]
    on_right = [item_of(clear_choice(ui, orders, unit))]
    overflow: list[Item] = []
    more_width = _button_width(ui, "More", shortcuts.MORE)
    while on_left and _row_width(ui, on_left + on_right) + more_width > box.w:
        overflow.insert(0, on_right.pop() if on_right else on_left.pop())

    for item in on_left:
        _draw_button(ui, box.cut_left(_button_width(ui, item.label, item.key), GAP), item)
    more_box = box.cut_left(more_width, GAP)
    for item in on_right:
        _draw_button(ui, box.cut_right(_button_width(ui, item.label, item.key), GAP), item)
    if too_late and ui.text_width(TOO_LATE_NOTE, 13) < box.w - 16:
        ui.text(box.inset(8, 0), TOO_LATE_NOTE, 13, FAINT)
        ui.tip(box, f"{too_late[0].disabled}.")

    under_more = items_of([*relative_move_choices(orders, unit), *program_choices(ui, orders, unit)]) + overflow
    tip = "Follow or keep away, programs, and whatever else this unit could do on its way."
    if ui.button(more_box, "More", key=shortcuts.MORE, cap=True, tip=tip):
        deeds = items_of(deed_choices(ui, orders, unit))
        ui.menu(more_box, [*deeds, *under_more, *items_of(plan_option_choices(ui, orders, unit))])
    follow_item_keys(ui, under_more + too_late)


def _button_width(ui: Ui, label: str, key: Key) -> float:
    """The width of a button in the bar, which is a little narrower than elsewhere."""
    return ui.button_width(label, key) - 8


def _row_width(ui: Ui, items: list[Item]) -> float:
    return sum(_button_width(ui, item.label, item.key) + GAP for item in items)


def _draw_button(ui: Ui, box: Box, item: Item) -> None:
    if ui.button(box, item.label, tip=item.tip, key=item.key, disabled=item.disabled, selected=item.ticked, cap=True):
        item.act()


def _weapon_items(ui: Ui, orders: OrderState, unit: Unit) -> list[Item]:
    weapons = orders.view.game_data.weapons
    keys = shortcuts.weapon_keys((id, weapons[id].key) for id in unit.type.weapons)
    return [replace(item_of(choice), key=keys[id]) for id, choice in weapon_choices(ui, orders, unit).items()]
