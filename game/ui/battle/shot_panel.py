"""The panel at the top right. It explains the selected unit's next action, or else gives that unit's details."""

from components.actions import Attack, Deed
from game.draw.palette import ACCENT
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.action_explanation import explain_attack, explain_deed
from game.ordering.hacking import hack_on_show
from game.ordering.order_state import OrderState
from game.planning.action_preview import ActionPreview
from game.rules.riding import is_driving
from game.ui.battle import shortcuts
from game.ui.battle.action_controls import ROW_HEIGHT, control_rows
from game.ui.battle.hacking import draw_hack_panel
from game.ui.battle.panel_sheet import PanelSheet
from game.ui.battle.unit_details import draw_details
from game.ui.widgets import Box, Ui

LEAST_HEIGHT = 284
"""Enough for a plain shot, so that what is beneath the panel seldom moves."""
CONTROLS_GAP = 4
ROOM_FOR_HINT = 46
FIGHTER_HINT = "Click an enemy to attack it, and a hex to go there. Right-click anything for every choice."
RIDER_HINT = "Click an enemy to attack it, beside the vehicle to get out, or the vehicle to select it."
DRIVER_HINT = "Click an enemy to attack it, a far hex to go there, or a near one to get out."
CIVILIAN_HINT = "Click a hex to go there, or Shift-click a commando to follow."


def draw_shot_panel(ui: Ui, box: Box, orders: OrderState) -> float:
    """Draws the featured action with its controls, or the selected unit's details. Returns the height that it took."""
    unit = orders.unit
    if unit is None:
        return 0
    if hack := hack_on_show(orders):
        return draw_hack_panel(ui, box, orders, hack)
    head = box.cut_top(22, 4)
    featured = orders.preview.featured_action if orders.preview else None
    if featured:
        _draw_details_button(ui, head, orders)
    is_offering_an_action = orders.proposal and orders.proposal.acts
    if orders.shows_details and not is_offering_an_action:
        featured = None
    ui.heading(head, _heading(featured))

    controls = control_rows(ui, orders, featured) if featured else []
    body = box.copy().cut_top(box.h - (ROW_HEIGHT + CONTROLS_GAP) * len(controls))
    scroll_name = "shot" if featured else "unit"
    with ui.scroll(body, scroll_name) as column:
        if featured is None:
            _draw_details_and_hint(ui, column, body.bottom, orders, unit)
        elif isinstance(featured.action, Attack):
            explain_attack(PanelSheet(ui, column), featured, featured.action)
        elif isinstance(featured.action, Deed):
            explain_deed(PanelSheet(ui, column), featured, featured.action)
    box.cut_top(min(body.h, ui.scroll_of(scroll_name).height))
    for draw_row in controls:
        box.cut_top(CONTROLS_GAP)
        draw_row(box.cut_top(ROW_HEIGHT))
    height_used = box.y - head.y
    return min(box.bottom - head.y, max(LEAST_HEIGHT, height_used))


def _heading(featured: ActionPreview | None) -> str:
    if featured is None:
        return "Unit"
    kind = "Shot" if isinstance(featured.action, Attack) else "Action"
    return f"{kind} · phase {featured.action.phase}"


def _draw_details_button(ui: Ui, head: Box, orders: OrderState) -> None:
    """Cuts the button that changes between the action and the unit's details off the right of `head`."""
    label = "Action" if orders.shows_details else "Unit"
    tip = "Show the next action." if orders.shows_details else "Show the unit's details."
    box = head.cut_right(ui.button_width(label, shortcuts.DETAILS, size=12) - 6)
    if ui.button(box, label, key=shortcuts.DETAILS, cap=True, tip=tip, style="quiet", size=12):
        orders.shows_details = not orders.shows_details


def _draw_details_and_hint(ui: Ui, column: Box, bottom: float, orders: OrderState, unit: Unit) -> None:
    """Draws a unit's details and, if it has no orders and there is room above `bottom`, how to give it some."""
    draw_details(ui, column, orders.view, unit)
    if orders.status(unit).tone == "idle" and bottom - column.y > ROOM_FOR_HINT:
        column.cut_top(10)
        ui.paragraph(column, _hint_for(orders.view, unit), 13, ACCENT)


def _hint_for(view: View, unit: Unit) -> str:
    if unit.type.civilian:
        return CIVILIAN_HINT
    if unit.vehicle is None:
        return FIGHTER_HINT
    return DRIVER_HINT if is_driving(view, unit) else RIDER_HINT
