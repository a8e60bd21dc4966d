"""The controls that run the GM's battle, and what takes the tools' place while its phases are played back."""

from functools import partial

from components.plan import Plan
from game.draw.palette import MUTED
from game.model.clock import COMMAND
from game.model.scene import View
from game.model.seating import Asking
from game.model.unit import Unit
from game.planning.unit_status import Status
from game.text.numbers import count
from game.text.objectives import outcome_text
from game.ui.battle import shortcuts as battle_shortcuts
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.playback_queue import SPEEDS, PlaybackQueue
from game.ui.battle.run_panel import PAUSES, run_label
from game.ui.battle.screen import running_status
from game.ui.battle.squad_panel import draw_squad
from game.ui.battle.track import draw_running_track, phase_words
from game.ui.gm import shortcuts
from game.ui.gm.gm_order_state import arrival_status, listed_units
from game.ui.gm.tool_context import ToolContext
from game.ui.widgets import Box, Ui

_ASKING_LABELS: dict[Asking, str] = {"nothing": "nothing", "strays": "strays", "dice": "all dice"}
_LABEL_WIDTH = 74


def draw_run_controls(ui: Ui, box: Box, context: ToolContext, computer_is_planning: bool, devices: str) -> bool:
    """Draws the choices of how far to run and what to ask for, and the run button. True when the button is used.

    `devices` says how far the players on other devices have got, if there are any.
    """
    session = context.session
    row = box.cut_top(28, 4)
    ui.text(row.cut_left(_LABEL_WIDTH), "Pause each", 13, MUTED)
    session.pause = ui.choice(row, PAUSES, session.pause, tip="How far one press runs.", key=battle_shortcuts.PAUSE)

    row = box.cut_top(28, 6)
    ui.text(row.cut_left(_LABEL_WIDTH), "Ask me for", 13, MUTED)
    tip = "Stop before a phase to choose a stray's victim, or to type in real dice."
    asking = ui.choice(row, _ASKING_LABELS, session.asks_for, tip=tip, key=shortcuts.ASK)
    if asking != session.asks_for:
        session.asks_for = asking

    return ui.button(
        box,
        run_label(context.view.clock, session.pause),
        key=battle_shortcuts.RUN,
        style="primary",
        tip="Run the battle to the next pause. Undo takes it back.",
        note=_run_button_note(ui, context, computer_is_planning, devices),
        size=19,
        disabled=_why_battle_cannot_run(context),
    )


def draw_playback(ui: Ui, floor: FloorPlan, context: ToolContext, queue: PlaybackQueue) -> None:
    """Draws the map, the units' cards and the track at the moment that is being played back."""
    view = queue.view
    queue.draw(ui, floor.map, context.map)
    context.map.minimap(ui, floor.minimap, view)
    status_of = partial(_status_in_playback, view)
    if unit := draw_squad(ui, floor.squad, view, listed_units(view), context.orders.selected, status_of):
        context.select(unit)
    draw_running_track(ui, floor.track, view, view.unit(context.orders.selected), queue.clock.phase)
    if queue.clock.phase != COMMAND:
        ui.text(floor.bar, phase_words(queue.clock.phase), 15, MUTED)


def draw_playback_controls(ui: Ui, box: Box, queue: PlaybackQueue, speed: int) -> int:
    """Draws the choice of speed and the Skip button. Returns `speed` as the GM has changed it."""
    row = box.cut_top(28, 38)
    ui.text(row.cut_left(_LABEL_WIDTH), "Speed", 13, MUTED)
    speed = ui.choice(row, SPEEDS, speed, tip="How fast the phases play.", key=battle_shortcuts.SPEED)
    tip = "Go straight to the next pause, in both windows."
    if ui.button(box, "Skip", key=battle_shortcuts.RUN, tip=tip, note=ui.key_name(battle_shortcuts.RUN), size=19):
        queue.skipping = True
    return speed


def _run_button_note(ui: Ui, context: ToolContext, computer_is_planning: bool, devices: str) -> str:
    """The small print on the run button: its key, and any reason to wait before pressing it."""
    key = ui.key_name(battle_shortcuts.RUN)
    if computer_is_planning:
        return f"{key} · the computer is planning"
    if devices:
        return f"{key} · {devices}"
    clock = context.view.clock
    if clock.turn and clock.phase == COMMAND:
        fighters = [unit for unit in context.orders.squad if unit.working and not unit.type.civilian]
        if idle := [unit for unit in fighters if unit.plan == Plan()]:
            return f"{key} · {count(len(idle), 'unit')} without orders"
    return key


def _why_battle_cannot_run(context: ToolContext) -> str:
    """The reason why the run button is disabled, or ""."""
    view = context.view
    if context.orders.deploying and not context.orders.squad:
        return "Nobody is on the map yet. Place units with Add."
    if view.outcome:
        result = ". ".join(outcome_text(view.outcome, view.settings))
        return f"{result} Rewind to play on."
    return ""


def _status_in_playback(view: View, unit: Unit) -> Status:
    return arrival_status(unit) or running_status(view, unit)
