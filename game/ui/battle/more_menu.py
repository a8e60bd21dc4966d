"""The lines of the action bar's More menu: deeds, programs and the options of a plan."""

from dataclasses import replace
from functools import partial

from components.actions import OnHex
from components.capabilities import HasBattery, RunsPrograms
from components.plan import Plan, Program
from game.model.clock import COMMAND, cycle_of
from game.model.orders import Refusal
from game.model.unit import Unit
from game.planning.action_edits import within_action_limit
from game.planning.errands import deeds_on_the_way
from game.planning.pointing import Tool
from game.planning.routes.plan_edits import buy_to_keep_arriving
from game.rules.movement.terrain import AUTOPILOT_RELIEF
from game.rules.programs import ULTRASPEED_CUTS_OUT_UNDER, ULTRASPEED_TIMES, program_cost, program_refusal
from game.text.labels import PROGRAM_NAMES
from game.ui.battle import shortcuts
from game.ui.battle.hex_menu import proposal_item
from game.ui.battle.order_state import OrderState
from game.ui.widgets import Item, Ui

KEEP_AWAY_GAPS = (5, 10, 20)


def deed_items(ui: Ui, orders: OrderState, unit: Unit) -> list[Item]:
    """A line for each deed that a unit could do along its route. One that needs a hex becomes the tool."""

    def pick_tool(deed: OnHex) -> None:
        orders.tool = Tool("deed", deed=deed)

    cycle = None if orders.phase is None else cycle_of(orders.phase)
    items: list[Item] = []
    for proposal in deeds_on_the_way(orders.view, unit, cycle):
        item = proposal_item(ui, orders, proposal)
        deed = proposal.action
        if isinstance(deed, OnHex):
            item = replace(item, label=f"{item.label}…", act=partial(pick_tool, deed), tip="Then click a hex.")
        if not any(earlier.label == item.label for earlier in items):
            items.append(item)
    return items


def program_items(ui: Ui, orders: OrderState, unit: Unit) -> list[Item]:
    """A line that turns each program on or off, for a unit that runs programs."""
    if RunsPrograms not in unit:
        return []
    view = orders.view
    rulings = view.game_data.rulings
    tips = {
        Program.AUTOPILOT: f"Shrinks each step's penalty for terrain and slope by up to {AUTOPILOT_RELIEF}.",
        Program.ULTRASPEED: f"{ULTRASPEED_TIMES} × movement and Actions. A spare Action shoots down a projectile.",
        Program.EMMER_NET: f"+{rulings.emmer_dv} Electromagnetic defence. MadMac raises it unasked, unless it is down.",
        Program.DAMPING: f"+{rulings.damping_dv} Sonic defence.",
    }
    items = []
    for program in Program:
        is_on = program in unit.plan.programs
        can_turn_off = is_on and view.clock.phase == COMMAND
        refusal = program_refusal(view, unit, program)
        item = Item(
            PROGRAM_NAMES[program],
            partial(_toggle_program, ui, orders, unit, program),
            tips[program],
            shortcuts.PROGRAMS[program],
            disabled=refusal.value if refusal and not can_turn_off else "",
            ticked=is_on,
            note=f"{program_cost(view, program)} PU a turn",
        )
        items.append(item)
        if refusal is Refusal.LOW_POWER and not is_on:
            override = partial(_toggle_program, ui, orders, unit.having(replace(unit.plan, reckless=True)), program)
            tip = f"Run it though it leaves under {ULTRASPEED_CUTS_OUT_UNDER} PU. At 0 the commando is inert."
            items.append(Item("Ultraspeed: override the warning", override, tip))
    return items


def plan_option_items(ui: Ui, orders: OrderState, unit: Unit) -> list[Item]:
    """A line for each option that bears on a unit's plan as it stands."""
    plan = unit.plan
    relative_move = plan.relative_move
    items = []

    def add(label: str, new_plan: Plan, tip: str, ticked: bool) -> None:
        items.append(Item(label, partial(orders.give_plan, ui, new_plan), tip, ticked=ticked))

    if Program.ULTRASPEED in plan.programs:
        tip = f"Start ultraspeed, and keep it running, under {ULTRASPEED_CUTS_OUT_UNDER} PU."
        add("Override the cut-out", replace(plan, reckless=not plan.reckless), tip, plan.reckless)
    if HasBattery in unit and (plan.steps or relative_move):
        tip = "Pay 1 PU a hex to go beyond the turn's allowance."
        add("Buy movement", replace(plan, buy=not plan.buy), tip, plan.buy)
    if relative_move and relative_move.mode == "keep_away":
        for gap in KEEP_AWAY_GAPS:
            with_gap = replace(plan, relative_move=replace(relative_move, gap=gap))
            add(f"Keep {gap} hexes away", with_gap, "", relative_move.gap == gap)
    if orders.view.settings.sides[unit.side].exit:
        tip = "Leave the field on reaching the exit."
        add("Leave by the exit", replace(plan, leave=not plan.leave), tip, plan.leave)
    return items


def _toggle_program(ui: Ui, orders: OrderState, unit: Unit, program: Program) -> None:
    """Turns a program on or off, and fits the unit's actions and bought movement to its new speed."""
    chosen = set(unit.plan.programs) ^ {program}
    plan = replace(unit.plan, programs=tuple(each for each in Program if each in chosen))
    if Program.ULTRASPEED not in chosen:
        plan = replace(plan, reckless=False)
    plan = within_action_limit(orders.view, unit, plan)
    orders.give_plan(ui, buy_to_keep_arriving(orders.view, unit, plan))
