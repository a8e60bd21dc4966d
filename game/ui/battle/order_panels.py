"""Draws the map and all the panels with which a player gives orders."""

from collections.abc import Callable
from typing import TypeVar

from game.draw import spare_time
from game.ordering.order_state import OrderState
from game.ordering.threat_watch import ThreatWatch, work_until
from game.planning.pointing import Tool
from game.ui.battle import shortcuts
from game.ui.battle.action_bar import draw_action_bar
from game.ui.battle.danger_controls import draw_danger_button
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.hacking import draw_network
from game.ui.battle.log_panel import USEFUL_HEIGHT, is_enlarged
from game.ui.battle.order_map import OrderMap
from game.ui.battle.panel_cache import draw_cached, has_redrawn_a_panel
from game.ui.battle.shot_panel import draw_shot_panel
from game.ui.battle.squad_panel import draw_squad
from game.ui.battle.suggestions import draw_reasons, draw_suggest_buttons
from game.ui.battle.track import draw_track
from game.ui.battle.turn_sums import draw_sums
from game.ui.widgets import Box, Ui

T = TypeVar("T")

GAP_ABOVE_LOG = 6


def draw_orders(ui: Ui, floor: FloorPlan, order_map: OrderMap, orders: OrderState) -> None:
    """Draws the map, the squad, the action bar, the track and the shot panel, and takes their clicks and keys.

    The shot panel is cut off `floor.side`, and the caller draws the log in what is left.
    """
    _follow_keys(ui, order_map, orders)
    order_map.frame(ui, floor.map, orders)
    draw_network(ui, floor.map, order_map.map.camera, orders)
    draw_reasons(ui, floor.map, orders)
    order_map.map.minimap(ui, floor.minimap, orders.view)
    state = (orders, orders.view, orders.selected, orders.tool, orders.phase, orders.shows_details, orders.preparation)
    has_same_state = ui.memory.get("state of the orders") == state
    ui.memory["state of the orders"] = state
    preview = orders.preview
    if not orders.deploying:
        suggest_row = floor.squad.cut_bottom(26, 5)
        draw_cached(ui, "suggest", suggest_row, state, lambda box: draw_suggest_buttons(ui, box, orders))

    def draw_when_free(name: str, box: Box, depends: object, draw: Callable[[Box], T]) -> T:
        """While only the pointer moves, a frame draws at most one of these panels afresh."""
        is_busy = order_map.is_on_new_hex or has_redrawn_a_panel(ui)
        return draw_cached(ui, name, box, depends, draw, can_wait=has_same_state and is_busy)

    draw_when_free("squad", floor.squad, (state, orders.watch.revision), lambda box: _draw_cards(ui, box, orders))
    draw_cached(ui, "bar", floor.bar, state, lambda box: draw_action_bar(ui, box, orders))
    hack_state = orders.proposal if orders.view.networks else None
    hackers_outlook = orders.outlook(orders.unit) if orders.unit and orders.unit.jacked_in else None
    track_state = (state, hack_state, hackers_outlook, preview, preview and orders.outlook(preview.unit))
    draw_when_free("track", floor.track, track_state, lambda box: draw_track(ui, box, orders))
    if not is_enlarged(ui):
        shot_state = (
            state,
            hack_state,
            preview and preview.featured_action,
            bool(orders.proposal and orders.proposal.acts),
        )
        room = floor.side.copy().cut_top(floor.side.h - USEFUL_HEIGHT - GAP_ABOVE_LOG)
        height = draw_when_free("shot", room, shot_state, lambda box: draw_shot_panel(ui, box, orders))
        floor.side.cut_top(height, GAP_ABOVE_LOG)
    if not orders.deploying:
        draw_danger_button(ui, floor.sums, order_map.threat_layer)
    if preview:
        draw_when_free("sums", floor.sums, preview, lambda box: draw_sums(ui, box, preview))
    if not orders.deploying and not orders.watch.guesses:
        orders.watch.is_ready("mission", orders.watch.mission_risk(orders.squad_forecast))
    if jobs := orders.watch.take_unfinished():
        spare_time.schedule(ThreatWatch, lambda deadline: work_until(jobs, deadline))
        ui.animate()


def _draw_cards(ui: Ui, box: Box, orders: OrderState) -> None:
    if clicked := draw_squad(ui, box, orders.view, orders.squad, orders.selected, orders.card_status):
        orders.select(clicked)


def _follow_keys(ui: Ui, order_map: OrderMap, orders: OrderState) -> None:
    """Takes the keys that have no button. Escape puts back the tool, or else ends a rehearsal, or else any guesses."""
    if ui.pressed(shortcuts.NEXT_UNIT, repeats=True):
        orders.select_next(1)
    if ui.pressed(shortcuts.PREVIOUS_UNIT, repeats=True):
        orders.select_next(-1)
    if ui.pressed(shortcuts.CENTRE) and orders.unit and orders.unit.place is not None:
        order_map.map.show(orders.unit.at, centred=True)
    if orders.draft.can_redo and ui.pressed(shortcuts.REDO):
        orders.redo()
    if orders.tool != Tool() and ui.pressed("escape"):
        orders.tool = Tool()
    if orders.phase is not None and ui.pressed("escape"):
        orders.phase = None
    if orders.watch.guesses and ui.pressed("escape"):
        orders.guess([])
