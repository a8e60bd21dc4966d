"""The top bar of the GM's table: buttons on the right, and the clock, objectives and warnings beside them."""

from dataclasses import replace
from functools import partial

from components.battlefield import Clock
from game.draw.palette import ACCENT, POWER
from game.gm.gm_session import GmSession
from game.model.clock import DEPLOYMENT
from game.model.scene import View
from game.ordering.landmarks import landmarks_of
from game.session.autosave import Autosave
from game.session.simulation import is_opposed
from game.ui.battle import shortcuts as battle_shortcuts
from game.ui.battle.choice_items import follow_item_keys
from game.ui.battle.save_warnings import draw_not_saved
from game.ui.battle.top_bar import draw_top_bar
from game.ui.gm import shortcuts
from game.ui.gm.checks_dialog import ChecksDialog
from game.ui.gm.editor_link import EditorLink
from game.ui.gm.fairness_dialog import FairnessDialog
from game.ui.gm.labels import clock_label
from game.ui.gm.tool_context import ToolContext
from game.ui.keys import Key
from game.ui.widgets import Box, Item, Ui


def draw_buttons(ui: Ui, bar: Box, context: ToolContext, editor_link: EditorLink, menu: list[Item], busy: str) -> None:
    """Cuts the buttons off the right of `bar`, and acts on them and on the keys of the `menu`'s lines.

    While phases play, `busy` is the reason why the battle cannot be changed. At a pause it is "".
    """
    session = context.session
    if box := _button(ui, bar, "Menu", "Saves, exports and the way out.", "escape"):
        ui.menu(box, menu)
    disabled = busy or editor_link.why_editor_cannot_open(ui.window)
    if _button(ui, bar, "Build", "Edit the map. The battle waits.", shortcuts.BUILD, disabled):
        editor_link.open_editor(ui.window)
    disabled = busy or _why_battle_cannot_be_simulated(session.view)
    if _button(ui, bar, "Is this fair?", "Have the computer fight it out from here.", shortcuts.FAIR, disabled):
        ui.window.push(FairnessDialog(session, context.map.art))
    dice_box = bar.cut_right(32, 2).inset(0, 9)
    tip = "Call for a stat or skill check, or roll any dice."
    if ui.button(dice_box, "Checks and dice", icon="dice", key=shortcuts.DICE, tip=tip, disabled=busy, style="quiet"):
        ui.window.push(ChecksDialog(session, context.roll_choices))
    _draw_rewind_button(ui, bar, session, busy)
    _draw_undo_button(ui, bar, session, busy)
    follow_item_keys(ui, menu)


def draw_status(ui: Ui, bar: Box, context: ToolContext, autosave: Autosave, view: View, clock: Clock) -> None:
    """Draws the clock and objectives, with a warning if the last save failed or else the players' window's state."""
    if autosave.fault:
        draw_not_saved(ui, bar, autosave)
    elif context.players_screen.window:
        _draw_players_window_state(ui, bar.cut_right(60, 8), context.players_screen.curtain_is_drawn)
    clicked_objective = draw_top_bar(ui, bar, _view_for_objectives(view), clock)
    if clicked_objective and (landmarks := landmarks_of(view, clicked_objective)):
        context.map.show(landmarks[0].at, centred=True)


def _button(ui: Ui, bar: Box, label: str, tip: str, key: Key, disabled: str = "") -> Box | None:
    """Cuts a button off the right of `bar`. Returns its box if it was used, and None if not."""
    box = bar.cut_right(ui.text_width(label) + 18, 2).inset(0, 9)
    was_used = ui.button(box, label, key=key, tip=tip, disabled=disabled, style="quiet")
    return box if was_used else None


def _why_battle_cannot_be_simulated(view: View) -> str:
    if view.outcome:
        return "The battle is over."
    if not is_opposed(view):
        return "Place units of two opposing sides first."
    return ""


def _draw_rewind_button(ui: Ui, bar: Box, session: GmSession, busy: str) -> None:
    too_early = "The battle has not begun." if session.view.clock == DEPLOYMENT else ""
    if not too_early and session.stops and not session.rewind_points():
        too_early = "No phase has run since the party arrived."
    if box := _button(ui, bar, "Rewind", "Go back to an earlier phase.", battle_shortcuts.REWIND, busy or too_early):
        tip = "Go back to just before this ran, with its orders as they were given. The fog stays as it is."
        points = session.rewind_points()
        ui.menu(box, [Item(clock_label(point.clock), partial(session.rewind, point), tip) for point in points])


def _draw_undo_button(ui: Ui, bar: Box, session: GmSession, busy: str) -> None:
    if session.just_rewound:
        tip = "Take back the rewind."
    else:
        tip = f"Take back the last order, edit or run. {ui.key_name(battle_shortcuts.REDO)} redoes it."
    nothing_to_undo = "" if session.can_undo else "Nothing has been done yet."
    if _button(ui, bar, "Undo", tip, battle_shortcuts.UNDO, busy or nothing_to_undo):
        session.undo()


def _draw_players_window_state(ui: Ui, box: Box, curtain_is_drawn: bool) -> None:
    if curtain_is_drawn:
        ui.text(box, "Curtain", 13, POWER, bold=True)
    else:
        ui.text(box, "On show", 13, ACCENT, bold=True)
    ui.tip(box, f"The players' window is open. {ui.key_name(shortcuts.CURTAIN)} draws or lifts its curtain.")


def _view_for_objectives(view: View) -> View:
    """If only one side has objectives, `view` as that side's, so that they are listed without its name on each."""
    sides = {objective.side for objective in view.settings.objectives}
    return replace(view, side=sides.pop()) if len(sides) == 1 else view
