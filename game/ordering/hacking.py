"""A hacker's choices, its chips on the track, and the explanation of its odds."""

from dataclasses import replace
from functools import partial

from components.networks import Operation, Verb
from game.base.ids import UnitId
from game.draw.palette import DANGER, MUTED, NETWORK, POWER
from game.model.clock import PHASES, PHASES_A_TURN
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.choice import Choice, Feedback
from game.ordering.order_state import OrderState
from game.ordering.sheet import Figure, Sheet
from game.ordering.track_chips import Chip
from game.planning.hacking import (
    HackForecast,
    PlannedOperation,
    hack_forecast,
    is_overtaken_by_trace,
    propose_going_home,
    propose_hack,
    propose_operations,
)
from game.planning.proposal import Proposal
from game.planning.view_cache import ViewCache
from game.rules.networks import SWITCH, room_left
from game.text.numbers import percent, signed
from systems.optional.cyberspace.figures import STALL_PHASES, preparation_bonus
from systems.optional.cyberspace.hacker import OBSOLETE, hacker_of

PREPARATIONS = (0, 1, 4, 9)
"""The phases of preparation on offer. Each is the least that gives its bonus."""
_ON_FAILURE = {
    Verb.JACK_IN: "Failure is noticed, and starts a trace.",
    Verb.MOVE: "Failure is noticed, and starts a trace.",
    Verb.ATTACK: "If it survives, a trace starts and the attack is made again.",
    Verb.SEARCH: "It finds any hidden node beside this one. Failure starts a trace.",
    Verb.MISDIRECT: f"Success holds the trace for {STALL_PHASES} phases, and failure speeds it.",
    Verb.MEND: "It mends the square of the margin.",
}
_ABOUT_OBSOLESCENCE = "Obsolete: each use of a skill costs it d6 against that kind of defence."
_USUAL_FAILURE = "Failure starts a trace, and it is tried again."
hack_forecasts = ViewCache(hack_forecast, size=4)


def hack_on_show(orders: OrderState) -> HackForecast | None:
    """The selected unit's operations as a click would leave them. None if the side panel has other things to show."""
    unit = orders.unit
    if unit is None or not orders.view.networks:
        return None
    if orders.proposal and orders.proposal.acts:
        return None
    if orders.proposal and orders.proposal.plan:
        unit = unit.having(orders.proposal.plan)
    return hack_forecasts(orders.view, unit) if unit.plan.hack or unit.jacked_in or orders.pointed_in_network else None


def hack_chips(view: View, unit: Unit | None, proposal: Proposal | None = None) -> dict[int, Chip]:
    """A chip for each phase of this turn in which a unit will work in a network, under its own plan or a proposal's."""
    if unit and proposal and proposal.plan:
        unit = unit.having(proposal.plan) if proposal.plan.hack or unit.plan.hack else None
    if unit is None or not unit.plan.hack:
        return {}
    forecast = hack_forecasts(view, unit)
    planned = {phase: forecast.in_phase(phase) for phase in PHASES}
    return {phase: _chip(each, phase) for phase, each in planned.items() if each}


@partial(ViewCache, size=2)
def hack_proposals(view: View, unit: UnitId, target: str, prepare: int) -> Proposal:
    """What a click on a node or an asset would order."""
    return propose_hack(view, view.units[unit], target, prepare)


def _operation_choices(feedback: Feedback, orders: OrderState, unit: Unit) -> list[Choice]:
    """The orders that are not given on the diagram. Stalling and pulling out go ahead of all others."""
    view = orders.view
    hacker = hacker_of(view, unit)
    if hacker is None:
        return []

    def choice(label: str, command: str, tip: str, proposal: Proposal) -> Choice:
        disabled = "" if proposal.plan else f"{proposal.label}."
        return Choice(label, partial(accept_hack, feedback, orders, proposal), tip, command, disabled)

    def offer(verb: Verb, target: str = "", *, first: bool = False) -> Proposal:
        return propose_operations(view, unit, [Operation(verb, target)], orders.preparation, first=first)

    stall_tip = f"Next, try to hold the trace for {STALL_PHASES} phases, for every hacker in this node."
    choices = [
        choice("Search", "search", "Look for hidden nodes beside the one it has reached.", offer(Verb.SEARCH)),
        choice("Stall trace", "stall", stall_tip, offer(Verb.MISDIRECT, first=True)),
        choice("Mend", "mend", "Mend the most damaged hacker in the node.", offer(Verb.MEND)),
    ]
    if hacker.data and hacker.mates:
        handing = offer(Verb.HAND_OVER, hacker.data[0].id, first=True)
        choices.append(choice("Hand over", "", "Next, give its data to the other hacker here.", handing))
    home_tip = "Go back to the terminal's node, bring out any data, and leave unhurt."
    choices.append(choice("Jack out", "jack_out", home_tip, propose_going_home(view, unit)))
    if hacker.bruise:
        at_once = Proposal("Pull out", replace(unit.plan, hack=(Operation(Verb.JACK_OUT),)))
        tip = f"Leave at once. It costs {hacker.bruise} IP, and any data that it carries."
        choices.append(choice("Pull out", "pull_out", tip, at_once))
    return choices


def _prepare_choice(orders: OrderState) -> Choice:
    def step() -> None:
        orders.preparation = PREPARATIONS[(PREPARATIONS.index(orders.preparation) + 1) % len(PREPARATIONS)]

    label = f"Prepare {signed(preparation_bonus(orders.preparation))}" if orders.preparation else "Prepare"
    tip = "Spend 1, 4 or 9 phases preparing the next order's last check, for +1, +2 or +3."
    return Choice(label, step, tip, "prepare", ticked=orders.preparation > 0)


def odds_words(planned: PlannedOperation) -> str:
    """An operation's chance, or "" if it needs no check."""
    if planned.refusal:
        return "cannot"
    if planned.check is None:
        return ""
    return f"~{percent(planned.chance)}" if planned.is_estimate else percent(planned.chance)


def _chip(planned: PlannedOperation, phase: int) -> Chip:
    if planned.refusal:
        return Chip(planned.word, POWER, "cannot")
    if phase - planned.phases.start < planned.operation.prepare:
        return Chip("Prepare", NETWORK)
    return Chip(planned.word, NETWORK, odds_words(planned) if phase == planned.phases[-1] else "")


def _advice(forecast: HackForecast) -> str:
    """What a hacker with no orders could do next."""
    hacker = forecast.final
    if hacker and not hacker.speed:
        return "Paralysed. Pull out, or have another hacker in this node mend it."
    if hacker and hacker.data:
        return "Data counts once it is back in the terminal's node. Click that node, or choose Jack out."
    return "Click a node to go there, and an icon to work on it. Each click adds to the orders."


def featured_operation(orders: OrderState, forecast: HackForecast) -> PlannedOperation | None:
    """The operation to explain: that of the rehearsed phase, or else the last with a check, or else the last."""
    if orders.phase and (rehearsed := forecast.in_phase(orders.phase)):
        return rehearsed
    ordered = len(orders.unit.plan.hack) if orders.unit and orders.pointed_in_network else 0
    newest = forecast.operations[ordered:] or forecast.operations
    checked = [each for each in newest if each.check]
    return next(reversed(checked or newest), None)


def hacker_choices(feedback: Feedback, orders: OrderState, unit: Unit) -> list[Choice]:
    """The buttons of a unit that is jacked in. The last is Clear."""
    clear = partial(orders.give_plan, feedback, replace(unit.plan, hack=()))
    nothing = "" if unit.plan.hack else "There are no orders to clear."
    clear_choice = Choice("Clear", clear, "Cancel all of this hacker's operations.", "clear", nothing)
    return [*_operation_choices(feedback, orders, unit), _prepare_choice(orders), clear_choice]


def accept_hack(feedback: Feedback, orders: OrderState, proposal: Proposal) -> None:
    """Gives the order, and puts away any preparation that it has used."""
    orders.accept(feedback, proposal)
    if proposal.plan:
        orders.preparation = 0


def explain_hack(sheet: Sheet, orders: OrderState, forecast: HackForecast) -> None:
    """Gives any advice or warning about a hacker's operations, and the odds of the featured one."""
    if not forecast.operations:
        sheet.note(_advice(forecast), NETWORK)
    if is_overtaken_by_trace(forecast):
        sheet.note("The trace will strike before these orders end. Stall it.", DANGER)
    planned = featured_operation(orders, forecast)
    if planned is None:
        return
    sheet.title(planned.words, wraps=True)
    check = planned.check
    if planned.refusal:
        sheet.note(f"{planned.refusal.value}.", POWER)
    elif check:
        if planned.operation.verb is Verb.ATTACK and planned.asset:
            sheet.figures(
                [Figure(odds_words(planned), "to crash it"), Figure(str(room_left(planned.asset)), "damage needed")]
            )
        else:
            sheet.figures([Figure(odds_words(planned), "to succeed")])
        for number, part in enumerate(check.modifiers):
            sheet.fact(part.label, signed(part.value) if number else str(part.value), SWITCH)
        for die in check.dice:
            sheet.fact("Off the roll" if die.helps else "Added to the roll", f"d{die.sides}", SWITCH)
        if any(part.label == OBSOLETE for part in check.modifiers):
            sheet.note(_ABOUT_OBSOLESCENCE, MUTED)
        sheet.note(_ON_FAILURE.get(planned.operation.verb, _USUAL_FAILURE), MUTED)


def when_words(planned: PlannedOperation, turn: int) -> str:
    """The phase in which an operation ends, with its turn if that is after this `turn`."""
    turns_later, phase = divmod(planned.phases[-1] - 1, PHASES_A_TURN)
    return f"{turn + turns_later}.{phase + 1}" if turns_later else str(phase + 1)
