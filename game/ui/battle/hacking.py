"""Draws what a hacker is given orders with: the network's overlay, the hacker's buttons, and its odds."""

from functools import partial

from game.draw.camera import Camera
from game.draw.palette import DANGER, MUTED, POWER, TEXT
from game.model.unit import Unit
from game.ordering.hacking import (
    accept_hack,
    explain_hack,
    featured_operation,
    hack_forecasts,
    hack_proposals,
    hacker_choices,
    odds_words,
    when_words,
)
from game.ordering.order_state import OrderState
from game.planning.hacking import (
    HackForecast,
    PlannedOperation,
)
from game.ui.battle.choice_items import items_of
from game.ui.battle.panel_sheet import PanelSheet
from game.ui.network.overlay import draw_overlay, network_on_show
from game.ui.widgets import Box, Ui
from systems.optional.cyberspace.hacker import can_hack

ROW_HEIGHT = 19


def draw_network(ui: Ui, map_box: Box, camera: Camera, orders: OrderState) -> None:
    """If the selected unit has a deck, draws the network over the map, and acts on the pointer there."""
    view = orders.view
    unit = orders.unit
    pointed_before = orders.pointed_in_network
    orders.pointed_in_network = ""
    if unit is None or not (unit.takes_orders and can_hack(view, unit)) or orders.deploying:
        return
    offer = partial(hack_proposals, view, unit.id, prepare=orders.preparation)
    offered_plan = offer(pointed_before).plan if pointed_before else None
    forecast = hack_forecasts(view, unit.having(offered_plan) if offered_plan else unit)
    hint = "Click a node or an icon to go and jack in."
    pointed = draw_overlay(ui, map_box, camera, view, network_on_show(ui, view, unit), forecast, hint=hint)
    if pointed is None:
        orders.just_hacked = ""
    elif pointed.touch.clicked:
        accept_hack(ui, orders, offer(pointed.id))
        orders.just_hacked = pointed.id
        ui.window.redraw()
    elif pointed.id != orders.just_hacked:
        orders.just_hacked = ""
        orders.proposal = offer(pointed.id)
        orders.pointed_in_network = pointed.id
    if orders.pointed_in_network != pointed_before:
        ui.window.redraw()


def draw_hacker_bar(ui: Ui, box: Box, orders: OrderState, unit: Unit) -> None:
    """Draws the buttons of a unit that is jacked in, in place of its moves and weapons."""
    items = items_of(hacker_choices(ui, orders, unit))
    for item in items:
        cut = box.cut_right if item is items[-1] else box.cut_left
        place = cut(ui.button_width(item.label, item.key) - 8, 6)
        used = ui.button(
            place, item.label, tip=item.tip, key=item.key, disabled=item.disabled, selected=item.ticked, cap=True
        )
        if used:
            item.act()
            ui.window.redraw()


def draw_hack_panel(ui: Ui, box: Box, orders: OrderState, forecast: HackForecast) -> float:
    """Lists a hacker's operations with their phases and odds, and explains one. Returns the height that it took."""
    top = box.y
    ui.heading(box.cut_top(22, 4), "In the network")
    proposal = orders.proposal if orders.pointed_in_network else None
    with ui.scroll(box, "hack") as column:
        if proposal and proposal.plan is None:
            ui.paragraph(column, f"{proposal.label}.", 13, POWER)
            column.cut_top(6)
        explain_hack(PanelSheet(ui, column), orders, forecast)
        if featured := featured_operation(orders, forecast):
            column.cut_top(5)
            ui.rule(column)
            column.cut_top(5)
        for planned in forecast.operations:
            _draw_row(ui, column.cut_top(ROW_HEIGHT), planned, orders.view.clock.turn, is_featured=planned is featured)
    return min(box.h, max(200, ui.scroll_of("hack").height)) + box.y - top


def _draw_row(ui: Ui, row: Box, planned: PlannedOperation, turn: int, *, is_featured: bool) -> None:
    """Draws one operation: the phase in which it ends, with its turn if that is after this `turn`, and its odds."""
    when = row.cut_left(34)
    ui.text(when, when_words(planned, turn), 12, MUTED)
    ui.tip(when, "The phase in which it is done. 3.8 is turn 3, phase 8.")
    ui.text(row.cut_right(48), odds_words(planned), 13, DANGER if planned.refusal else TEXT, align="right")
    ui.text(row, planned.words, 13, TEXT if is_featured else MUTED)
