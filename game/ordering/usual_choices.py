"""A unit's usual orders: its moves, its weapons, and clearing its plan."""

from functools import partial

from game.model.clock import in_cycle
from game.model.definitions import Delivery, Weapon
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.choice import Choice, Feedback
from game.ordering.order_state import OrderState
from game.planning.action_edits import cleared_plan, upcoming_attacks, upcoming_phases_of, without_actions
from game.planning.attacks import declaring_refusal, propose_attack, ready_weapons
from game.planning.pointing import Tool, cycles_to_order
from game.planning.routes.offers import why_takes_no_route
from game.rules.combat.weapons import range_of
from game.rules.movement.gait import gait_of


def clear_choice(feedback: Feedback, orders: OrderState, unit: Unit) -> Choice:
    """Cancels all of a unit's orders."""
    plan = cleared_plan(orders.view, unit)
    disabled = "There are no orders to clear." if plan == unit.plan else ""
    tip = "Cancel all of this unit's orders."
    return Choice("Clear", partial(orders.give_plan, feedback, plan), tip, "clear", disabled)


def move_choices(orders: OrderState, unit: Unit) -> list[Choice]:
    """Move and, for a unit that can, Leap."""
    tip = "Click a hex to go there; Shift-click adds a waypoint. Blue is free, and amber costs PU."
    choices = [_move_tool_choice(orders, unit, "Move", Tool("move"), tip, "move")]
    gait = gait_of(orders.view, unit)
    if gait.leap_long:
        cost = "a phase" if gait.leaps_free else "a phase, and 1 PU a metre"
        tip = f"Leap up to {gait.leap_long} m long and {gait.leap_high} m high, from the end of the route. "
        tip += f"It takes {cost}."
        choices.append(_move_tool_choice(orders, unit, "Leap", Tool("leap"), tip, "leap"))
    return choices


def relative_move_choices(orders: OrderState, unit: Unit) -> list[Choice]:
    """Follow and Keep away."""
    follow_tip = "Then pick a unit to stay beside."
    keep_away_tip = "Then pick a unit to back off from."
    return [
        _move_tool_choice(orders, unit, "Follow…", Tool("follow"), follow_tip, "follow"),
        _move_tool_choice(orders, unit, "Keep away…", Tool("keep_away"), keep_away_tip, "keep_away"),
    ]


def _move_tool_choice(orders: OrderState, unit: Unit, label: str, tool: Tool, tip: str, command: str) -> Choice:
    """A choice that picks a tool for some kind of move, or puts it back if it is already picked."""

    def toggle_tool() -> None:
        orders.tool = Tool() if orders.tool == tool else tool

    disabled = f"{why_not}." if (why_not := why_takes_no_route(unit)) else ""
    return Choice(label, toggle_tool, tip, command, disabled, ticked=orders.tool == tool)


def weapon_choices(feedback: Feedback, orders: OrderState, unit: Unit) -> dict[str, Choice]:
    """A choice for each weapon that works, by its id. One that it is too late to declare is disabled."""
    view = orders.view
    weapons = view.game_data.weapons
    in_plan = {attack.weapon for attack in upcoming_attacks(view, unit.plan) if not attack.skip}
    choices = {}
    for id in ready_weapons(view, unit):
        refusal = declaring_refusal(view, unit, id)
        disabled = refusal.value if refusal else ""
        toggle = partial(_toggle_weapon, feedback, orders, unit, id)
        ticked = id in in_plan or orders.tool.weapon == id
        choices[id] = Choice(weapons[id].name, toggle, _weapon_tip(view, unit, id), "", disabled, ticked)
    return choices


def _weapon_tip(view: View, unit: Unit, weapon_id: str) -> str:
    weapon = view.game_data.weapons[weapon_id]
    metres = range_of(view, unit, weapon_id) * view.board.metres_per_hex
    phases = f"Phases {weapon.phase} and {in_cycle(weapon.phase, 2)}"
    facts = f"{phases} · {weapon.form.capitalize()} · {metres:,} m · {_power_cost_words(weapon)}"
    how = "Then pick any hex." if weapon.delivery is Delivery.LOBBED else "Then pick an enemy or a structure."
    return f"{facts}\n{how} With no target it is on overwatch. Use it again to take it back."


def _power_cost_words(weapon: Weapon) -> str:
    if weapon.pu_per_metre:
        return f"{weapon.pu_per_metre} PU a metre"
    return f"{weapon.pu} PU" if weapon.pu else "no power"


def _toggle_weapon(feedback: Feedback, orders: OrderState, unit: Unit, weapon_id: str) -> None:
    """Declares a weapon at the unit's present target, and picks it as the tool so that a click can change the target.

    If it is already the tool, its attacks are taken back.
    """
    view = orders.view
    cycles = cycles_to_order(orders.phase)
    if orders.tool.weapon == weapon_id:
        orders.tool = Tool()
        orders.give_plan(feedback, without_actions(view, unit, upcoming_phases_of(view, unit.plan, weapon_id, cycles)))
        return
    attacks = upcoming_attacks(view, unit.plan, cycles)
    named_units = [view.unit(attack.target) for attack in attacks]
    target_unit = next((other for other in named_units if other and other.standing), None)
    target_hex = next((attack.at for attack in attacks if attack.weapon == weapon_id), None)
    orders.accept(feedback, propose_attack(view, unit, weapon_id, target_unit or target_hex, cycles))
    orders.tool = Tool("weapon", weapon_id)
