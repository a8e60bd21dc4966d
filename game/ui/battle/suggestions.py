"""The buttons that have the computer draft orders for the selected unit or for its whole side, and its reasons."""

from collections.abc import Callable, Sequence
from functools import partial

from game.base.ids import UnitId
from game.draw.palette import LINE, MUTED, PANEL, POWER, TEXT
from game.ordering.order_state import OrderState
from game.ordering.suggestion_notes import Suggestion
from game.planning.threat.jobs import Job
from game.ui.battle import shortcuts
from game.ui.dialogs import Progress, in_thread
from game.ui.widgets import Box, Ui

MOST_UNITS_WITHOUT_PROGRESS_BAR = 8
MOST_REASONS_LISTED = 6
TEXT_SIZE = 13
MARGIN = 10
ROOM_FOR_HEX_LABEL = 32


def draw_suggest_buttons(ui: Ui, box: Box, orders: OrderState) -> None:
    """Draws "Suggest" and "For all", and acts on them."""
    side = orders.unit.side if orders.unit else orders.view.side
    working = [unit.id for unit in orders.squad if unit.takes_orders and unit.side == side]
    button = partial(ui.button, cap=True, size=12, disabled="" if working else "Nobody can take orders.")
    tip = "Let the computer draft {} orders. You can change them, or undo."
    if button(box.cut_left(box.w * 0.44, 4), "Suggest", key=shortcuts.SUGGEST, tip=tip.format("this unit's")):
        _suggest(ui, orders, [] if orders.selected is None else [orders.selected])
    if button(box, "For all", key=shortcuts.SUGGEST_ALL, tip=tip.format("the whole squad's")):
        _suggest(ui, orders, working)


def draw_reasons(ui: Ui, map_box: Box, orders: OrderState) -> None:
    """Draws Suggest's reasons along the foot of the map, above the track. They give way to the pointer."""
    notes = orders.suggestion_notes
    reasons = notes.reasons_on_show(orders.draft.view, orders.selected)
    lines = [(f"{unit.name}: {reason}", TEXT if unit.id == orders.selected else MUTED) for unit, reason in reasons]
    if len(lines) > MOST_REASONS_LISTED:
        lines[MOST_REASONS_LISTED - 1 :] = [("Select any other unit for its reason.", MUTED)]
    if warning := notes.warning(orders.draft.view):
        lines.append((warning, POWER))
    if not lines:
        return
    room = map_box.inset(MARGIN)
    room.cut_bottom(ROOM_FOR_HEX_LABEL)
    width = min(room.w - 2 * MARGIN, max(ui.text_width(words, TEXT_SIZE) for words, _ in lines) + 4)
    height = sum(ui.paragraph_height(words, width, TEXT_SIZE) for words, _ in lines)
    plate = room.cut_bottom(height + MARGIN).cut_left(width + 2 * MARGIN)
    if plate.holds(ui.pointer):
        return
    ui.plate(plate, PANEL, LINE)
    inside = plate.inset(MARGIN, MARGIN / 2)
    for words, colour in lines:
        ui.paragraph(inside, words, TEXT_SIZE, colour)


def _suggest(ui: Ui, orders: OrderState, units: Sequence[UnitId]) -> None:
    """Has the computer draft orders for some units, knowing only what their side knows. Long work gets a dialog."""
    from game.ordering.suggesting.drafting import STEPS_AT_ONCE, suggest_orders  # One of the LATE_MODULES.

    job = Job(suggest_orders(orders.own_view, units))

    def adopt(suggestion: Suggestion) -> None:
        if not orders.adopt(ui, suggestion):
            ui.window.toast("The computer would change nothing.")

    def finish(report: Callable[[float], None]) -> Suggestion:
        for number, _ in enumerate(job.wait()):
            report(number / (number + STEPS_AT_ONCE))  # The end is not known, so the bar slows.
        return job.result

    if len(units) <= MOST_UNITS_WITHOUT_PROGRESS_BAR:
        job.take_steps(STEPS_AT_ONCE)
    if job.is_done:
        adopt(job.result)
    else:
        ui.window.push(Progress("Working out orders", in_thread(finish), adopt))
