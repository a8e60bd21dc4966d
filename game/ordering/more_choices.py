"""A unit's less usual orders: deeds, programs and the options of a plan."""

from dataclasses import replace
from functools import partial

from components.actions import OnHex
from components.capabilities import HasBattery, RunsPrograms
from components.plan import Plan, Program
from game.model.clock import COMMAND, cycle_of
from game.model.orders import Refusal
from game.model.unit import Unit
from game.ordering.choice import Choice, Feedback
from game.ordering.hex_choices import proposal_choice
from game.ordering.order_state import OrderState
from game.planning.action_edits import within_action_limit
from game.planning.errands import deeds_on_the_way
from game.planning.pointing import Tool
from game.planning.routes.plan_edits import buy_to_keep_arriving
from game.rules.movement.terrain import AUTOPILOT_RELIEF
from game.rules.programs import ULTRASPEED_CUTS_OUT_UNDER, ULTRASPEED_TIMES, program_cost, program_refusal
from game.text.labels import PROGRAM_NAMES

KEEP_AWAY_GAPS = (5, 10, 20)


def deed_choices(feedback: Feedback, orders: OrderState, unit: Unit) -> list[Choice]:
    """A line for each deed that a unit could do along its route. One that needs a hex becomes the tool."""

    def pick_tool(deed: OnHex) -> None:
        orders.tool = Tool("deed", deed=deed)

    cycle = None if orders.phase is None else cycle_of(orders.phase)
    choices: list[Choice] = []
    for proposal in deeds_on_the_way(orders.view, unit, cycle):
        choice = proposal_choice(feedback, orders, proposal)
        deed = proposal.action
        if isinstance(deed, OnHex):
            choice = replace(choice, label=f"{choice.label}…", act=partial(pick_tool, deed), tip="Then pick a hex.")
        if not any(earlier.label == choice.label for earlier in choices):
            choices.append(choice)
    return choices


def program_choices(feedback: Feedback, orders: OrderState, unit: Unit) -> list[Choice]:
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
    choices = []
    for program in Program:
        is_on = program in unit.plan.programs
        can_turn_off = is_on and view.clock.phase == COMMAND
        refusal = program_refusal(view, unit, program)
        choice = Choice(
            PROGRAM_NAMES[program],
            partial(_toggle_program, feedback, orders, unit, program),
            tips[program],
            program.value,
            disabled=refusal.value if refusal and not can_turn_off else "",
            ticked=is_on,
            note=f"{program_cost(view, program)} PU a turn",
        )
        choices.append(choice)
        if refusal is Refusal.LOW_POWER and not is_on:
            override = partial(
                _toggle_program, feedback, orders, unit.having(replace(unit.plan, reckless=True)), program
            )
            tip = f"Run it though it leaves under {ULTRASPEED_CUTS_OUT_UNDER} PU. At 0 the commando is inert."
            choices.append(Choice("Ultraspeed: override the warning", override, tip))
    return choices


def plan_option_choices(feedback: Feedback, orders: OrderState, unit: Unit) -> list[Choice]:
    """A line for each option that bears on a unit's plan as it stands."""
    plan = unit.plan
    relative_move = plan.relative_move
    choices = []

    def add(label: str, new_plan: Plan, tip: str, ticked: bool) -> None:
        choices.append(Choice(label, partial(orders.give_plan, feedback, new_plan), tip, ticked=ticked))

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
    return choices


def _toggle_program(feedback: Feedback, orders: OrderState, unit: Unit, program: Program) -> None:
    """Turns a program on or off, and fits the unit's actions and bought movement to its new speed."""
    chosen = set(unit.plan.programs) ^ {program}
    plan = replace(unit.plan, programs=tuple(each for each in Program if each in chosen))
    if Program.ULTRASPEED not in chosen:
        plan = replace(plan, reckless=False)
    plan = within_action_limit(orders.view, unit, plan)
    orders.give_plan(feedback, buy_to_keep_arriving(orders.view, unit, plan))
