"""The controls under the shot panel, which set the parameters of the action that it shows."""

from collections.abc import Callable
from functools import partial

from components.actions import Attack, WithAmount
from game.catalogue import DEED_SPECS
from game.draw.palette import MUTED
from game.model.unit import Unit
from game.ordering.action_choices import (
    SetParameters,
    aim_choice,
    change_action,
    kick_choices,
    most_amount,
    skip_choice,
    standing_choices,
    stray_limit_of,
)
from game.ordering.choice import Choice
from game.ordering.order_state import OrderState
from game.planning.action_preview import ActionPreview
from game.rules.deeds import AmountLimit
from game.ui.battle import shortcuts
from game.ui.battle.attack_manner import draw_manner_button, manner_items
from game.ui.battle.choice_items import item_of, items_of
from game.ui.widgets import Box, Ui

ROW_HEIGHT = 26


def control_rows(ui: Ui, orders: OrderState, preview: ActionPreview) -> list[Callable[[Box], None]]:
    """A function that draws each row of an action's controls."""
    action = preview.action
    scene = preview.scene
    set_parameters = partial(change_action, ui, orders, action)
    rows: list[Callable[[Box], None]] = []
    if isinstance(action, WithAmount) and (limit := DEED_SPECS[action.TAG].amount):
        rows.append(lambda row: _draw_amount(ui, row, preview.unit, action, limit, set_parameters))
    if isinstance(action, Attack):
        if aim := aim_choice(preview, action, set_parameters):
            rows.append(lambda row: _draw_boosts(ui, row, aim, kick_choices(preview, action, set_parameters), action))
        if items := manner_items(ui, orders, preview, action, set_parameters):
            rows.append(lambda row: draw_manner_button(ui, row, scene, action, items))
    rows.append(lambda row: _draw_last_row(ui, row, orders, preview, set_parameters))
    return rows


def _draw_amount(
    ui: Ui, row: Box, unit: Unit, deed: WithAmount, limit: AmountLimit, set_parameters: SetParameters
) -> None:
    most = most_amount(unit, deed, limit)
    amount = ui.stepper(row.cut_right(130), limit.label, deed.amount, 1, most)
    ui.text(row, limit.label, 13, MUTED)
    if amount != deed.amount:
        set_parameters(amount=amount)


def _draw_toggle(ui: Ui, box: Box, choice: Choice) -> None:
    item = item_of(choice)
    if ui.button(
        box, item.label, key=item.key, cap=True, tip=item.tip, selected=item.ticked, disabled=item.disabled, size=13
    ):
        item.act()


def _draw_boosts(ui: Ui, row: Box, aim: Choice, kicks: list[Choice], attack: Attack) -> None:
    """Draws the Aim button and, for a weapon that takes one, the kick between a minus and a plus."""
    aim_box, kick_box = row.columns(2, 5)
    _draw_toggle(ui, aim_box, aim)
    if not kicks:
        return
    boxes = (kick_box.cut_left(ROW_HEIGHT), kick_box.cut_right(ROW_HEIGHT))
    for box, icon, item in zip(boxes, ("minus", "plus"), items_of(kicks), strict=True):
        if ui.button(box, item.label, key=item.key, icon=icon, tip=item.tip, disabled=item.disabled):
            item.act()
    ui.text(kick_box, f"Kick {attack.kick}", 13, bold=attack.kick > 0, align="centre")


def _draw_last_row(ui: Ui, row: Box, orders: OrderState, preview: ActionPreview, set_parameters: SetParameters) -> None:
    """Draws the Skip button and, for an attack, its standing instructions."""
    action = preview.action
    _draw_toggle(ui, row.cut_right(76, 5), skip_choice(ui, orders, action))
    if isinstance(action, Attack):
        _draw_standing_instructions(ui, row, preview, action, set_parameters)


def _draw_standing_instructions(
    ui: Ui, box: Box, preview: ActionPreview, attack: Attack, set_parameters: SetParameters
) -> None:
    """Draws a button that says what an attack does with no shot at its chosen target, and opens a menu to change it."""
    limit = stray_limit_of(preview.scene, attack)
    tip = "Standing instructions: what to do with no shot at the chosen target."
    if attack.hold:
        label = "If no shot: hold fire"
    else:
        label = f"Stray risk up to {limit}%" if preview.is_overwatch else "If no shot: best target"
        tip += f" It holds fire if the risk to friends and civilians is over {limit}%."
    if ui.button(box, label, key=shortcuts.STANDING_INSTRUCTIONS, cap=True, tip=tip, size=13):
        ui.menu(box, items_of(standing_choices(preview.scene, attack, set_parameters)))
