"""The row of buttons for the selected unit's usual orders: its moves and its weapons. The rest are under More."""

from functools import partial

from game.draw.palette import FAINT, MUTED
from game.model.clock import in_cycle
from game.model.definitions import Delivery, Weapon
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_edits import cleared_plan, upcoming_attacks, upcoming_phases_of, without_actions
from game.planning.attacks import declaring_refusal, propose_attack, ready_weapons
from game.planning.pointing import Tool, cycles_to_order
from game.planning.routes.offers import why_takes_no_route
from game.rules.combat.weapons import range_of
from game.rules.movement.gait import gait_of
from game.ui.battle import shortcuts
from game.ui.battle.feedback import follow_item_keys
from game.ui.battle.hacking import draw_hacker_bar
from game.ui.battle.more_menu import deed_items, plan_option_items, program_items
from game.ui.battle.order_state import OrderState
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
    on_left = [*_move_items(orders, unit), *(item for item in weapons if not item.disabled)]
    on_right = [_clear_item(ui, orders, unit)]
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

    under_more = [*_relative_move_items(orders, unit), *program_items(ui, orders, unit), *overflow]
    tip = "Follow or keep away, programs, and whatever else this unit could do on its way."
    if ui.button(more_box, "More", key=shortcuts.MORE, cap=True, tip=tip):
        ui.menu(more_box, [*deed_items(ui, orders, unit), *under_more, *plan_option_items(ui, orders, unit)])
    follow_item_keys(ui, under_more + too_late)


def _button_width(ui: Ui, label: str, key: Key) -> float:
    """The width of a button in the bar, which is a little narrower than elsewhere."""
    return ui.button_width(label, key) - 8


def _row_width(ui: Ui, items: list[Item]) -> float:
    return sum(_button_width(ui, item.label, item.key) + GAP for item in items)


def _draw_button(ui: Ui, box: Box, item: Item) -> None:
    if ui.button(box, item.label, tip=item.tip, key=item.key, disabled=item.disabled, selected=item.ticked, cap=True):
        item.act()


def _clear_item(ui: Ui, orders: OrderState, unit: Unit) -> Item:
    plan = cleared_plan(orders.view, unit)
    disabled = "There are no orders to clear." if plan == unit.plan else ""
    tip = "Cancel all of this unit's orders."
    return Item("Clear", partial(orders.give_plan, ui, plan), tip, shortcuts.CLEAR, disabled)


def _move_items(orders: OrderState, unit: Unit) -> list[Item]:
    """Move and, for a unit that can, Leap."""
    tip = "Click a hex to go there; Shift-click adds a waypoint. Blue is free, and amber costs PU."
    items = [_move_tool_item(orders, unit, "Move", Tool("move"), tip, shortcuts.MOVE)]
    gait = gait_of(orders.view, unit)
    if gait.leap_long:
        cost = "a phase" if gait.leaps_free else "a phase, and 1 PU a metre"
        tip = f"Leap up to {gait.leap_long} m long and {gait.leap_high} m high, from the end of the route. "
        tip += f"It takes {cost}."
        items.append(_move_tool_item(orders, unit, "Leap", Tool("leap"), tip, shortcuts.LEAP))
    return items


def _relative_move_items(orders: OrderState, unit: Unit) -> list[Item]:
    follow_tip = "Then click a unit to stay beside."
    keep_away_tip = "Then click a unit to back off from."
    return [
        _move_tool_item(orders, unit, "Follow…", Tool("follow"), follow_tip, shortcuts.FOLLOW),
        _move_tool_item(orders, unit, "Keep away…", Tool("keep_away"), keep_away_tip, shortcuts.KEEP_AWAY),
    ]


def _move_tool_item(orders: OrderState, unit: Unit, label: str, tool: Tool, tip: str, key: Key) -> Item:
    """An item that picks a tool for some kind of move, or puts it back if it is already picked."""

    def toggle_tool() -> None:
        orders.tool = Tool() if orders.tool == tool else tool

    disabled = f"{why_not}." if (why_not := why_takes_no_route(unit)) else ""
    return Item(label, toggle_tool, tip, key, disabled, ticked=orders.tool == tool)


def _weapon_items(ui: Ui, orders: OrderState, unit: Unit) -> list[Item]:
    """An item for each weapon that works. One that it is too late to declare is disabled."""
    view = orders.view
    weapons = view.game_data.weapons
    keys = shortcuts.weapon_keys((id, weapons[id].key) for id in unit.type.weapons)
    in_plan = {attack.weapon for attack in upcoming_attacks(view, unit.plan) if not attack.skip}
    items = []
    for id in ready_weapons(view, unit):
        refusal = declaring_refusal(view, unit, id)
        disabled = refusal.value if refusal else ""
        toggle = partial(_toggle_weapon, ui, orders, unit, id)
        ticked = id in in_plan or orders.tool.weapon == id
        items.append(Item(weapons[id].name, toggle, _weapon_tip(view, unit, id), keys[id], disabled, ticked))
    return items


def _weapon_tip(view: View, unit: Unit, weapon_id: str) -> str:
    weapon = view.game_data.weapons[weapon_id]
    metres = range_of(view, unit, weapon_id) * view.board.metres_per_hex
    phases = f"Phases {weapon.phase} and {in_cycle(weapon.phase, 2)}"
    facts = f"{phases} · {weapon.form.capitalize()} · {metres:,} m · {_power_cost_words(weapon)}"
    how = "Then click any hex." if weapon.delivery is Delivery.LOBBED else "Then click an enemy or a structure."
    return f"{facts}\n{how} With no target it is on overwatch. Use it again to take it back."


def _power_cost_words(weapon: Weapon) -> str:
    if weapon.pu_per_metre:
        return f"{weapon.pu_per_metre} PU a metre"
    return f"{weapon.pu} PU" if weapon.pu else "no power"


def _toggle_weapon(ui: Ui, orders: OrderState, unit: Unit, weapon_id: str) -> None:
    """Declares a weapon at the unit's present target, and picks it as the tool so that a click can change the target.

    If it is already the tool, its attacks are taken back.
    """
    view = orders.view
    cycles = cycles_to_order(orders.phase)
    if orders.tool.weapon == weapon_id:
        orders.tool = Tool()
        orders.give_plan(ui, without_actions(view, unit, upcoming_phases_of(view, unit.plan, weapon_id, cycles)))
        return
    attacks = upcoming_attacks(view, unit.plan, cycles)
    named_units = [view.unit(attack.target) for attack in attacks]
    target_unit = next((other for other in named_units if other and other.standing), None)
    target_hex = next((attack.at for attack in attacks if attack.weapon == weapon_id), None)
    orders.accept(ui, propose_attack(view, unit, weapon_id, target_unit or target_hex, cycles))
    orders.tool = Tool("weapon", weapon_id)
