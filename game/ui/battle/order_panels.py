"""Everything that a player gives orders with, put together."""

from collections.abc import Sequence
from functools import partial

from game.ai.player import decide
from game.model.orders import Concede, Order
from game.planning.pointing import Tool
from game.ui.battle import shortcuts
from game.ui.battle.action_bar import draw_action_bar
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.log_panel import USEFUL_HEIGHT, is_enlarged
from game.ui.battle.order_map import OrderMap
from game.ui.battle.order_state import OrderState
from game.ui.battle.panel_cache import draw_cached
from game.ui.battle.shot_panel import draw_shot_panel
from game.ui.battle.squad_panel import draw_squad
from game.ui.battle.track import draw_sums, draw_track
from game.ui.dialogs import Progress, in_thread
from game.ui.widgets import Box, Ui

ADVISER = "normal"
QUICK_SQUAD = 8
"""A larger squad's suggestions are worked out behind a progress bar."""


def draw_orders(ui: Ui, floor: FloorPlan, field: OrderMap, desk: OrderState) -> None:
    """The map, the squad, the action bar, the track and the shot panel, with their keys. The log is the caller's."""
    _follow_keys(ui, field, desk)
    field.frame(ui, floor.map, desk)
    field.map.minimap(ui, floor.minimap, desk.view)
    later = partial(draw_cached, ui, can_wait=field.moved_on)
    state = (desk, desk.view, desk.selected, desk.tool, desk.phase, desk.shows_unit)
    preview = desk.preview
    if not desk.deploying:
        draw_cached(ui, "suggest", floor.squad.cut_bottom(26, 5), state, partial(_draw_suggest, ui, desk))
    draw_cached(ui, "squad", floor.squad, state, partial(_draw_cards, ui, desk))
    draw_cached(ui, "bar", floor.bar, state, lambda box: draw_action_bar(ui, box, desk))
    if preview:
        later("sums", floor.sums, preview, lambda box: draw_sums(ui, box, preview))
    later("track", floor.track, (state, preview), lambda box: draw_track(ui, box, desk))
    shot = (state, preview and preview.featured_action, bool(desk.proposal and desk.proposal.acts))
    if not is_enlarged(ui):
        room = floor.side.inset(0).cut_top(floor.side.h - USEFUL_HEIGHT - 6)
        floor.side.cut_top(later("shot", room, shot, lambda box: draw_shot_panel(ui, box, desk)), 6)


def _draw_cards(ui: Ui, desk: OrderState, box: Box) -> None:
    if unit := draw_squad(ui, box, desk.view, desk.squad, desk.selected, desk.status):
        desk.select(unit)


def suggest(ui: Ui, desk: OrderState, units: Sequence[int]) -> None:
    """Has the computer draft orders for some units, from the same view and as one step to undo."""
    before = desk.view
    view = desk.own_view

    def adopt(orders: list[Order]) -> None:
        desk.give(ui, *(order for order in orders if not isinstance(order, Concede)))
        if desk.view is before:
            ui.window.toast("The computer would change nothing.")

    if len(units) <= QUICK_SQUAD:
        adopt(decide(view, ADVISER, 0, units))
    else:
        ui.window.push(Progress("Working out orders", in_thread(lambda _: decide(view, ADVISER, 0, units)), adopt))


def _draw_suggest(ui: Ui, desk: OrderState, box: Box) -> None:
    button = partial(ui.button, cap=True, size=12, disabled="" if _workers(desk) else "Nobody can take orders.")
    tip = "Let the computer draft {} orders. You can change them, or undo."
    if button(box.cut_left(box.w * 0.44, 4), "Suggest", key=shortcuts.SUGGEST, tip=tip.format("this unit's")):
        suggest(ui, desk, [desk.selected or 0])
    if button(box, "For all", key=shortcuts.SUGGEST_ALL, tip=tip.format("the whole squad's")):
        suggest(ui, desk, _workers(desk))


def _workers(desk: OrderState) -> list[int]:
    side = desk.unit.side if desk.unit else desk.view.side
    return [unit.id for unit in desk.squad if unit.working and unit.side == side]


def _follow_keys(ui: Ui, field: OrderMap, desk: OrderState) -> None:
    if step := ui.pressed(shortcuts.NEXT_UNIT, repeats=True) - ui.pressed(shortcuts.PREVIOUS_UNIT, repeats=True):
        desk.select_next(step)
    if ui.pressed(shortcuts.CENTRE) and desk.unit and desk.unit.place is not None:
        field.map.show(desk.unit.at, centred=True)
    if desk.draft.can_redo and ui.pressed(shortcuts.REDO):
        desk.redo()
    if desk.tool != Tool() and ui.pressed("escape"):
        desk.tool = Tool()
    if desk.phase is not None and ui.pressed("escape"):
        desk.phase = None
