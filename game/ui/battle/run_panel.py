"""The corner of the battle screen that runs the battle: the run button at a pause, and the pace while phases play."""

from components.battlefield import Clock
from game.draw.palette import MUTED
from game.files.settings import Settings, save_settings
from game.model.actions import target_of
from game.model.clock import COMMAND, DEPLOYMENT, cycle_of, within_cycle
from game.model.seating import Pause
from game.model.unit import Unit
from game.ordering.order_state import OrderState
from game.planning.action_preview import ActionPreview
from game.session.local_session import LocalSession
from game.text.labels import deed_words
from game.text.numbers import count
from game.ui.battle import shortcuts
from game.ui.battle.playback_queue import SPEEDS
from game.ui.widgets import Box, Ui

PAUSES: dict[Pause, str] = {"turn": "turn", "cycle": "cycle", "phase": "phase"}
LATE_SKIP = 0.35
"""Seconds after an animation ends in which the run key is taken for a skip that came too late."""


def draw_run_controls(ui: Ui, box: Box, session: LocalSession, orders: OrderState, disabled: str) -> bool:
    """Draws the choice of pause and the run button. True when the button is used."""
    row = box.cut_top(32, 8)
    ui.text(row.cut_left(82), "Pause each", 13, MUTED)
    tip = "How often the battle stops for orders."
    if session.hotseat:
        tip += " The most frequent choice of any player holds."
    pause = ui.choice(row, PAUSES, session.chosen_pause, tip=tip, key=shortcuts.PAUSE)
    if pause != session.chosen_pause:
        session.chosen_pause = pause
        _remember_pause(ui.window.settings, session)
    note = ui.key_name(shortcuts.RUN)
    if stranded := stranded_deeds(orders):
        note += f" · {count(len(stranded), 'action')} cannot be done"
    elif idle := _idle_fighters(orders):
        note += f" · {count(len(idle), 'unit')} without orders"
    label = "Done: next player" if session.others_are_due else run_label(orders.view.clock, session.pause)
    tip = "Hand in these orders. What still makes sense carries over."
    return ui.button(box, label, key=shortcuts.RUN, tip=tip, style="primary", note=note, size=21, disabled=disabled)


def draw_pace_controls(ui: Ui, box: Box, label: str, tip: str) -> bool:
    """Draws the choice of speed, and a button in the run button's place. True when the button is used."""
    row = box.cut_top(32, 8)
    ui.text(row.cut_left(82), "Speed", 13, MUTED)
    settings = ui.window.settings
    speed = ui.choice(row, SPEEDS, settings.battle_speed, tip="How fast the phases play.", key=shortcuts.SPEED)
    if speed != settings.battle_speed:
        settings.battle_speed = speed
        save_settings(settings)
    return ui.button(box, label, key=shortcuts.RUN, tip=tip, note=ui.key_name(shortcuts.RUN), size=21)


def run_label(clock: Clock, pause: Pause) -> str:
    """What the run button will do."""
    if clock == DEPLOYMENT:
        return "Begin the battle"
    phase = max(1, clock.phase)
    if pause == "phase":
        return f"Run phase {phase}"
    if pause == "cycle":
        verb = "Run" if within_cycle(phase) == 1 else "Finish"
        return f"{verb} cycle {cycle_of(phase)}"
    verb = "Run" if clock.phase == COMMAND else "Finish"
    return f"{verb} turn {clock.turn}"


def nobody_has_orders(orders: OrderState) -> bool:
    """True if the battle has begun, and the squad has fighters but none of them has orders."""
    fighters = _fighters(orders)
    return not orders.deploying and bool(fighters) and len(_idle_fighters(orders)) == len(fighters)


def stranded_deeds(orders: OrderState) -> list[ActionPreview]:
    """The squad's deeds that cannot be done when their phases come."""
    return [preview for unit in orders.squad for preview in orders.squad_forecast.stranded_deeds(unit)]


def stranded_deeds_warning(orders: OrderState) -> str:
    """A line for each deed that cannot be done, if its unit or its target has new orders at this pause."""
    changed = {order.unit for order in orders.draft.orders}
    lines = []
    for preview in stranded_deeds(orders):
        if changed & {preview.unit.id, target_of(preview.action)} and preview.hindrance:
            deed = deed_words(preview.scene, preview.unit, preview.action)
            lines.append(f"{preview.unit.name}, phase {preview.action.phase}: {deed}. {preview.hindrance.value}.")
    return "\n".join(lines)


def _remember_pause(settings: Settings, session: LocalSession) -> None:
    """Keeps the choice of pause for the next battle of the same kind."""
    if session.hotseat:
        settings.hotseat_pause = session.pause
    else:
        settings.solo_pause = session.pause
    save_settings(settings)


def _fighters(orders: OrderState) -> list[Unit]:
    return [unit for unit in orders.squad if unit.takes_orders and not unit.type.civilian]


def _idle_fighters(orders: OrderState) -> list[Unit]:
    return [unit for unit in _fighters(orders) if orders.status(unit).tone == "idle"]
