"""Giving a hacker orders: the network's overlay, the hacker's buttons, its chips on the track, and its odds."""

from dataclasses import replace
from functools import partial

from components.networks import Operation, Verb
from game.base.ids import UnitId
from game.draw.palette import DANGER, MUTED, NETWORK, POWER, TEXT
from game.model.clock import PHASES, PHASES_A_TURN
from game.model.scene import View
from game.model.unit import Unit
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
from game.ui import destinations
from game.ui.battle import shortcuts
from game.ui.battle.order_state import OrderState
from game.ui.battle.track_chips import Chip
from game.ui.keys import Key
from game.ui.network.overlay import draw_overlay, network_on_show
from game.ui.widgets import Box, Item, Ui
from systems.optional.cyberspace.figures import STALL_PHASES, preparation_bonus
from systems.optional.cyberspace.hacker import can_hack, hacker_of

PREPARATIONS = (0, 1, 4, 9)
"""The phases of preparation on offer. Each is the least that gives its bonus."""
ROW_HEIGHT = 19
_ON_FAILURE = {
    Verb.JACK_IN: "Failure is noticed, and starts a trace.",
    Verb.MOVE: "Failure is noticed, and starts a trace.",
    Verb.ATTACK: "If it survives, a trace starts and the attack is made again.",
    Verb.SEARCH: "It finds any hidden node beside this one. Failure starts a trace.",
    Verb.MISDIRECT: f"Success holds the trace for {STALL_PHASES} phases, and failure speeds it.",
    Verb.MEND: "It mends the square of the margin.",
}
_USUAL_FAILURE = "Failure starts a trace, and it is tried again."


def draw_network(ui: Ui, map_box: Box, orders: OrderState) -> None:
    """If the selected unit has a deck, draws the network over the map, and acts on the pointer there."""
    view = orders.view
    unit = orders.unit
    pointed_before = orders.pointed_in_network
    orders.pointed_in_network = ""
    if unit is None or not (unit.takes_orders and can_hack(view, unit)) or orders.deploying:
        return
    offer = partial(_proposals, view, unit.id, prepare=orders.preparation)
    offered_plan = offer(pointed_before).plan if pointed_before else None
    forecast = _forecasts(view, unit.having(offered_plan) if offered_plan else unit)
    hint = "Click a node or an icon to go and jack in."
    pointed = draw_overlay(ui, map_box, view, network_on_show(ui, view, unit), forecast, hint=hint)
    if pointed is None:
        orders.just_hacked = ""
    elif pointed.touch.clicked:
        _accept(ui, orders, offer(pointed.id))
        orders.just_hacked = pointed.id
    elif pointed.id != orders.just_hacked:
        orders.just_hacked = ""
        orders.proposal = offer(pointed.id)
        orders.pointed_in_network = pointed.id
    if orders.pointed_in_network != pointed_before:
        ui.window.redraw()


def hack_on_show(orders: OrderState) -> HackForecast | None:
    """The selected unit's operations as a click would leave them. None if the side panel has other things to show."""
    unit = orders.unit
    if unit is None or not orders.view.networks:
        return None
    if orders.proposal and orders.proposal.acts:
        return None
    if orders.proposal and orders.proposal.plan:
        unit = unit.having(orders.proposal.plan)
    return _forecasts(orders.view, unit) if unit.plan.hack or unit.jacked_in or orders.pointed_in_network else None


def hack_chips(view: View, unit: Unit | None, proposal: Proposal | None = None) -> dict[int, Chip]:
    """A chip for each phase of this turn in which a unit will work in a network, under its own plan or a proposal's."""
    if unit and proposal and proposal.plan:
        unit = unit.having(proposal.plan) if proposal.plan.hack or unit.plan.hack else None
    if unit is None or not unit.plan.hack:
        return {}
    forecast = _forecasts(view, unit)
    planned = {phase: forecast.in_phase(phase) for phase in PHASES}
    return {phase: _chip(each, phase) for phase, each in planned.items() if each}


def draw_hacker_bar(ui: Ui, box: Box, orders: OrderState, unit: Unit) -> None:
    """Draws the buttons of a unit that is jacked in, in place of its moves and weapons."""
    clear = partial(orders.give_plan, ui, replace(unit.plan, hack=()))
    nothing = "" if unit.plan.hack else "There are no orders to clear."
    items = [*_operation_items(ui, orders, unit), _prepare_item(orders)]
    items.append(Item("Clear", clear, "Cancel all of this hacker's operations.", shortcuts.CLEAR, nothing))
    for item in items:
        cut = box.cut_right if item is items[-1] else box.cut_left
        place = cut(ui.button_width(item.label, item.key) - 8, 6)
        used = ui.button(
            place, item.label, tip=item.tip, key=item.key, disabled=item.disabled, selected=item.ticked, cap=True
        )
        if used:
            item.act()


def draw_hack_panel(ui: Ui, box: Box, orders: OrderState, forecast: HackForecast) -> float:
    """Lists a hacker's operations with their phases and odds, and explains one. Returns the height that it took."""
    top = box.y
    ui.heading(box.cut_top(22, 4), "In the network")
    proposal = orders.proposal if orders.pointed_in_network else None
    with ui.scroll(box, "hack") as column:
        if proposal and proposal.plan is None:
            ui.paragraph(column, f"{proposal.label}.", 13, POWER)
            column.cut_top(6)
        if not forecast.operations:
            ui.paragraph(column, _advice(forecast), 13, NETWORK)
        if is_overtaken_by_trace(forecast):
            ui.paragraph(column, "The trace will strike before these orders end. Stall it.", 13, DANGER)
            column.cut_top(6)
        if featured := _featured(orders, forecast):
            _explain(ui, column, featured)
        for planned in forecast.operations:
            _draw_row(ui, column.cut_top(ROW_HEIGHT), planned, orders.view.clock.turn, is_featured=planned is featured)
    return min(box.h, max(200, ui.scroll_of("hack").height)) + box.y - top


_forecasts = ViewCache(hack_forecast, size=4)


@partial(ViewCache, size=2)
def _proposals(view: View, unit: UnitId, target: str, prepare: int) -> Proposal:
    return propose_hack(view, view.units[unit], target, prepare)


def _accept(ui: Ui, orders: OrderState, proposal: Proposal) -> None:
    """Gives the order, and puts away any preparation that it has used."""
    orders.accept(ui, proposal)
    if proposal.plan:
        orders.preparation = 0
    ui.window.redraw()


def _operation_items(ui: Ui, orders: OrderState, unit: Unit) -> list[Item]:
    """The orders that are not given on the diagram. Stalling and pulling out go ahead of all others."""
    view = orders.view
    hacker = hacker_of(view, unit)
    if hacker is None:
        return []

    def item(label: str, key: Key, tip: str, proposal: Proposal) -> Item:
        disabled = "" if proposal.plan else f"{proposal.label}."
        return Item(label, partial(_accept, ui, orders, proposal), tip, key, disabled)

    def offer(verb: Verb, target: str = "", *, first: bool = False) -> Proposal:
        return propose_operations(view, unit, [Operation(verb, target)], orders.preparation, first=first)

    stall_tip = f"Next, try to hold the trace for {STALL_PHASES} phases, for every hacker in this node."
    items = [
        item("Search", shortcuts.SEARCH, "Look for hidden nodes beside the one it has reached.", offer(Verb.SEARCH)),
        item("Stall trace", shortcuts.STALL, stall_tip, offer(Verb.MISDIRECT, first=True)),
        item("Mend", shortcuts.MEND, "Mend the most damaged hacker in the node.", offer(Verb.MEND)),
    ]
    if hacker.data and hacker.mates:
        handing = offer(Verb.HAND_OVER, hacker.data[0].id, first=True)
        items.append(item("Hand over", "", "Next, give its data to the other hacker here.", handing))
    home_tip = "Go back to the terminal's node, bring out any data, and leave unhurt."
    items.append(item("Jack out", shortcuts.JACK_OUT, home_tip, propose_going_home(view, unit)))
    if hacker.bruise:
        at_once = Proposal("Pull out", replace(unit.plan, hack=(Operation(Verb.JACK_OUT),)))
        tip = f"Leave at once. It costs {hacker.bruise} IP, and any data that it carries."
        items.append(item("Pull out", shortcuts.PULL_OUT, tip, at_once))
    return items


def _prepare_item(orders: OrderState) -> Item:
    def step() -> None:
        orders.preparation = PREPARATIONS[(PREPARATIONS.index(orders.preparation) + 1) % len(PREPARATIONS)]

    label = f"Prepare {signed(preparation_bonus(orders.preparation))}" if orders.preparation else "Prepare"
    tip = "Spend 1, 4 or 9 phases preparing the next order's last check, for +1, +2 or +3."
    return Item(label, step, tip, shortcuts.PREPARE, ticked=orders.preparation > 0)


def _odds_words(planned: PlannedOperation) -> str:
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
    return Chip(planned.word, NETWORK, _odds_words(planned) if phase == planned.phases[-1] else "")


def _advice(forecast: HackForecast) -> str:
    """What a hacker with no orders could do next."""
    hacker = forecast.final
    if hacker and not hacker.speed:
        return "Paralysed. Pull out, or have another hacker in this node mend it."
    if hacker and hacker.data:
        return "Data counts once it is back in the terminal's node. Click that node, or choose Jack out."
    return "Click a node to go there, and an icon to work on it. Each click adds to the orders."


def _featured(orders: OrderState, forecast: HackForecast) -> PlannedOperation | None:
    """The operation to explain: that of the rehearsed phase, or else the last with a check, or else the last."""
    if orders.phase and (rehearsed := forecast.in_phase(orders.phase)):
        return rehearsed
    ordered = len(orders.unit.plan.hack) if orders.unit and orders.pointed_in_network else 0
    newest = forecast.operations[ordered:] or forecast.operations
    checked = [each for each in newest if each.check]
    return next(reversed(checked or newest), None)


def _explain(ui: Ui, column: Box, planned: PlannedOperation) -> None:
    """Draws an operation's chance, the parts of its score and what comes of it."""
    ui.paragraph(column, planned.words, 16, bold=True)
    check = planned.check
    if planned.refusal:
        ui.paragraph(column, f"{planned.refusal.value}.", 13, POWER)
    elif check:
        row = column.cut_top(32)
        row.cut_left(ui.text(row, _odds_words(planned), 26, bold=True), 8)
        is_attack = planned.operation.verb is Verb.ATTACK and planned.asset
        caption = f"to do {room_left(planned.asset)} and crash it" if is_attack and planned.asset else "to succeed"
        ui.text(row.moved(0, 4), caption, 12, MUTED)
        for number, part in enumerate(check.modifiers):
            _draw_fact(ui, column, part.label, signed(part.value) if number else str(part.value))
        for die in check.dice:
            _draw_fact(ui, column, "Off the roll" if die.helps else "Added to the roll", f"d{die.sides}")
        ui.paragraph(column, _ON_FAILURE.get(planned.operation.verb, _USUAL_FAILURE), 12, MUTED)
    column.cut_top(5)
    ui.rule(column)
    column.cut_top(5)


def _draw_fact(ui: Ui, column: Box, label: str, value: str) -> None:
    row = column.cut_top(ROW_HEIGHT)
    if ui.area(row, label, tip="Read this rule."):
        ui.window.go_to(destinations.Rulebook(SWITCH))
    ui.pair(row, label, value, TEXT, 13)


def _draw_row(ui: Ui, row: Box, planned: PlannedOperation, turn: int, *, is_featured: bool) -> None:
    """Draws one operation: the phase in which it ends, with its turn if that is after this `turn`, and its odds."""
    turns_later, phase = divmod(planned.phases[-1] - 1, PHASES_A_TURN)
    when = row.cut_left(34)
    ui.text(when, f"{turn + turns_later}.{phase + 1}" if turns_later else str(phase + 1), 12, MUTED)
    ui.tip(when, "The phase in which it is done. 3.8 is turn 3, phase 8.")
    ui.text(row.cut_right(48), _odds_words(planned), 13, DANGER if planned.refusal else TEXT, align="right")
    ui.text(row, planned.words, 13, TEXT if is_featured else MUTED)
