"""The controls under the shot panel, which set the parameters of the action that it shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from components.actions import Action, Attack, WithAmount
from game.catalogue import DEED_SPECS
from game.draw.palette import MUTED
from game.model.orders import Refusal
from game.model.unit import Unit
from game.planning.action_edits import upcoming_phases_of, with_actions_changed
from game.planning.action_preview import ActionPreview
from game.rules.combat.attack_options import options_refusal
from game.rules.deeds import AmountLimit
from game.rules.programs import has_madmac
from game.ui.battle import shortcuts
from game.ui.battle.attack_manner import SetParameters, draw_manner_button, manner_items
from game.ui.battle.order_state import OrderState
from game.ui.widgets import Box, Item, Ui
from systems.optional.boosts import AIM_BONUS, AIM_PU, KICK_STEP

ROW_HEIGHT = 26
STRAY_LIMITS = (0, 5, 10, 25, 100)
"""The limits on the risk to friends and civilians that a player can choose from, in percent."""


def control_rows(ui: Ui, orders: OrderState, preview: ActionPreview) -> list[Callable[[Box], None]]:
    """A function that draws each row of an action's controls."""
    action = preview.action
    scene = preview.scene
    set_parameters = partial(_set_parameters, ui, orders, action)
    rows: list[Callable[[Box], None]] = []
    if isinstance(action, WithAmount) and (limit := DEED_SPECS[action.TAG].amount):
        rows.append(lambda row: _draw_amount(ui, row, preview.unit, action, limit, set_parameters))
    if isinstance(action, Attack):
        if options_refusal(scene, preview.unit, replace(action, aim=True)) in (None, Refusal.NEEDS_MADMAC):
            rows.append(lambda row: _draw_boosts(ui, row, preview, action, set_parameters))
        if items := manner_items(ui, orders, preview, action, set_parameters):
            rows.append(lambda row: draw_manner_button(ui, row, scene, action, items))
    rows.append(lambda row: _draw_last_row(ui, row, orders, preview, set_parameters))
    return rows


def _set_parameters(ui: Ui, orders: OrderState, action: Action, **parameters: Any) -> None:
    """Changes one of the selected unit's actions. Unless a phase is rehearsed, every use of the same weapon changes."""
    phases = [action.phase]
    if orders.unit and isinstance(action, Attack) and orders.phase is None:
        phases = upcoming_phases_of(orders.view, orders.unit.plan, action.weapon)
    _set_parameters_in(ui, orders, phases, **parameters)


def _set_parameters_in(ui: Ui, orders: OrderState, phases: list[int], **parameters: Any) -> None:
    """Changes the selected unit's actions in some phases."""
    if unit := orders.unit:
        orders.give_plan(ui, with_actions_changed(unit.plan, phases, lambda action: replace(action, **parameters)))


def _draw_amount(
    ui: Ui, row: Box, unit: Unit, deed: WithAmount, limit: AmountLimit, set_parameters: SetParameters
) -> None:
    most = max(1, limit.most(unit), deed.amount)
    amount = ui.stepper(row.cut_right(130), limit.label, deed.amount, 1, most)
    ui.text(row, limit.label, 13, MUTED)
    if amount != deed.amount:
        set_parameters(amount=amount)


def _draw_boosts(ui: Ui, row: Box, preview: ActionPreview, attack: Attack, set_parameters: SetParameters) -> None:
    """Draws the Aim button and, for a weapon that takes one, the kick between a minus and a plus."""
    aim_box, kick_box = row.columns(2, 5)
    tip = f"The aiming program: +{AIM_BONUS} to hit and to damage, for {AIM_PU} PU a shot."
    disabled = "" if attack.aim or has_madmac(preview.unit) else Refusal.NEEDS_MADMAC.value
    label = f"Aim +{AIM_BONUS}"
    if ui.button(aim_box, label, key=shortcuts.AIM, cap=True, tip=tip, selected=attack.aim, disabled=disabled, size=13):
        set_parameters(aim=not attack.aim)
    does_damage = preview.scene.game_data.weapons[attack.weapon].damage != "none"
    if not does_damage or options_refusal(preview.scene, preview.unit, replace(attack, aim=False, kick=KICK_STEP)):
        return
    most_kick = preview.scene.game_data.rulings.most_kick
    for box, label, key, icon, new_kick, limit in (
        (kick_box.cut_left(ROW_HEIGHT), "Less kick", shortcuts.LESS_KICK, "minus", attack.kick - KICK_STEP, 0),
        (kick_box.cut_right(ROW_HEIGHT), "More kick", shortcuts.MORE_KICK, "plus", attack.kick + KICK_STEP, most_kick),
    ):
        tip = f"{label}: each PU adds 1 to the damage."
        disabled = "" if 0 <= new_kick <= most_kick else f"The limit is {limit}."
        if ui.button(box, label, key=key, icon=icon, tip=tip, disabled=disabled):
            set_parameters(kick=new_kick)
    ui.text(kick_box, f"Kick {attack.kick}", 13, bold=attack.kick > 0, align="centre")


def _draw_last_row(ui: Ui, row: Box, orders: OrderState, preview: ActionPreview, set_parameters: SetParameters) -> None:
    """Draws the Skip button and, for an attack, its standing instructions."""
    action = preview.action
    tip = "Let this one phase go by. It costs no power, and the unit may move in it."
    if ui.button(row.cut_right(76, 5), "Skip", key=shortcuts.SKIP, cap=True, tip=tip, selected=action.skip, size=13):
        _set_parameters_in(ui, orders, [action.phase], skip=not action.skip)
    if isinstance(action, Attack):
        _draw_standing_instructions(ui, row, preview, action, set_parameters)


def _draw_standing_instructions(
    ui: Ui, box: Box, preview: ActionPreview, attack: Attack, set_parameters: SetParameters
) -> None:
    """Draws a button that says what an attack does with no shot at its chosen target, and opens a menu to change it."""
    default_limit = preview.scene.game_data.rulings.stray_limit_percent
    limit = default_limit if attack.stray_limit is None else attack.stray_limit
    tip = "Standing instructions: what to do with no shot at the chosen target."
    if attack.hold:
        label = "If no shot: hold fire"
    else:
        label = f"Stray risk up to {limit}%" if preview.is_overwatch else "If no shot: best target"
        tip += f" It holds fire if the risk to friends and civilians is over {limit}%."
    if not ui.button(box, label, key=shortcuts.STANDING_INSTRUCTIONS, cap=True, tip=tip, size=13):
        return
    hold_fire = partial(set_parameters, hold=True)
    items = [Item("Hold fire", hold_fire, "Shoot the chosen target or nothing.", ticked=attack.hold)]
    for choice in sorted({*STRAY_LIMITS, default_limit}):
        label = f"Take the best target, {_risk_words(choice)}"
        choose = partial(set_parameters, hold=False, stray_limit=choice)
        tip = "The risk is the chance of hitting a friend or a civilian."
        items.append(Item(label, choose, tip, ticked=not attack.hold and choice == limit))
    ui.menu(box, items)


def _risk_words(limit_percent: int) -> str:
    if limit_percent == 100:
        return "whatever the risk"
    return f"up to {limit_percent}% risk" if limit_percent else "if there is no risk"
