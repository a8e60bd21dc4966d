"""Everything that a player gives orders with, put together."""

from collections.abc import Sequence
from functools import partial

from game.ai.player import decide
from game.model.orders import Concede, Order
from game.play.planning.pointing import Tool
from game.ui.battle import shortcuts
from game.ui.battle.action_bar import draw_action_bar
from game.ui.battle.desk import Desk
from game.ui.battle.field import Field
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.shot_panel import draw_shot_panel
from game.ui.battle.squad_panel import draw_squad
from game.ui.battle.stills import kept
from game.ui.battle.track import draw_sums, draw_track
from game.ui.dialogs import Progress, in_thread
from game.ui.widgets import Box, Item, Ui

ADVISER = "normal"
QUICK_SQUAD = 8
"""A larger squad's suggestions are worked out behind a progress bar."""


def draw_orders(ui: Ui, floor: FloorPlan, field: Field, desk: Desk) -> None:
    """The map, the squad, the action bar, the track and the shot panel, with their keys. The log is the caller's."""
    _follow_keys(ui, field, desk)
    field.frame(ui, floor.map, desk)
    field.map.minimap(ui, floor.minimap, desk.view)
    later = partial(kept, ui, can_wait=field.moved_on)
    state, preview = (desk, desk.view, desk.selected, desk.tool, desk.phase, desk.shows_unit), desk.preview
    kept(ui, "squad", floor.squad, state, partial(_draw_cards, ui, desk))
    kept(ui, "bar", floor.bar, state, lambda box: draw_action_bar(ui, box, desk, [_suggestion(ui, desk)]))
    if preview:
        later("sums", floor.sums, preview, lambda box: draw_sums(ui, box, preview))
    later("track", floor.track, (state, preview), lambda box: draw_track(ui, box, desk))
    shot = (state, preview and preview.prospect, bool(desk.proposal and desk.proposal.acts))
    floor.side.cut_top(later("shot", floor.side, shot, lambda box: draw_shot_panel(ui, box, desk)), 10)


def _draw_cards(ui: Ui, desk: Desk, box: Box) -> None:
    if unit := draw_squad(ui, box, desk.view, desk.squad, desk.selected, desk.status):
        desk.select(unit)


def suggest(ui: Ui, desk: Desk, units: Sequence[int]) -> None:
    """Has the computer draft orders for some units, from the same view and as one step to undo."""
    before, view = desk.view, desk.own_view

    def adopt(orders: list[Order]) -> None:
        desk.give(ui, *(order for order in orders if not isinstance(order, Concede)))
        if desk.view is before:
            ui.window.toast("The computer would change nothing.")

    if len(units) <= QUICK_SQUAD:
        adopt(decide(view, ADVISER, 0, units))
    else:
        ui.window.push(Progress("Working out orders", in_thread(lambda _: decide(view, ADVISER, 0, units)), adopt))


def _suggestion(ui: Ui, desk: Desk) -> Item:
    def ask() -> None:
        suggest(ui, desk, _workers(desk) if ui.shift else [desk.selected or 0])

    tip = f"Let the computer draft this unit's orders. {ui.key_name(shortcuts.SUGGEST_ALL)}: the whole squad's."
    return Item("Suggest", ask, tip, shortcuts.SUGGEST)


def _workers(desk: Desk) -> list[int]:
    side = desk.unit.side if desk.unit else desk.view.side
    return [unit.id for unit in desk.squad if unit.working and unit.side == side]


def _follow_keys(ui: Ui, field: Field, desk: Desk) -> None:
    if step := ui.pressed(shortcuts.NEXT_UNIT, repeats=True) - ui.pressed(shortcuts.PREVIOUS_UNIT, repeats=True):
        desk.select_next(step)
    if ui.pressed(shortcuts.CENTRE) and desk.unit and desk.unit.place is not None:
        field.map.show(desk.unit.at, centred=True)
    if ui.pressed(shortcuts.SUGGEST_ALL):
        suggest(ui, desk, _workers(desk))
    if desk.draft.can_redo and ui.pressed(shortcuts.REDO):
        desk.redo()
    if desk.tool != Tool() and ui.pressed("escape"):
        desk.tool = Tool()
    if desk.phase is not None and ui.pressed("escape"):
        desk.phase = None
