"""The chips on the track, each of which says what the selected unit does in one phase."""

from typing import NamedTuple

from components.actions import Attack
from game.draw.palette import COMMANDO, DANGER, FAINT, HEALTH, MUTED, PANEL, POWER, TEXT, Colour, mix
from game.model.scene import View
from game.planning.action_preview import ActionPreview
from game.planning.forecast import PhaseForecast
from game.planning.turn_preview import TurnPreview
from game.text.labels import action_name
from game.text.numbers import count, percent
from game.ui.widgets import Box, Ui


class Chip(NamedTuple):
    """What a unit does in one phase, in a word or two, with a smaller note under them."""

    words: str
    colour: Colour
    note: str = ""
    is_move: bool = False


def chips_of(view: View, preview: TurnPreview | None) -> dict[int, Chip]:
    """A chip for each phase with an action or a move. A move is shown in place of an action that will be skipped."""
    if preview is None:
        return {}
    unit = preview.unit
    chips = {}
    for action in unit.plan.actions:
        if action.phase < view.clock.phase:
            note = "done" if action.phase in unit.activity.done else "skipped"
            chips[action.phase] = Chip(action_name(view, action), MUTED, note)
    for action_preview in preview.action_previews:
        chips[action_preview.action.phase] = _action_chip(action_preview)
    for number, phase in preview.forecast.phases.items():
        if phase.moves:
            chips[number] = _move_chip(view, phase)
    return chips


def draw_chip(ui: Ui, box: Box, chip: Chip, filled: bool, past: bool) -> None:
    """Draws a chip: `filled` if it has been ordered, and as an outline if it is only on offer."""
    colour = FAINT if past else chip.colour
    if filled:
        ui.plate(box, mix(PANEL, colour, 0.22), colour, 5)
    else:
        ui.plate(box, PANEL, mix(PANEL, colour, 0.5), 5)
    inner = box.inset(2, 2)
    if chip.note:
        note_colour = TEXT if filled else MUTED
        ui.text(inner.cut_bottom(13), chip.note, 11, FAINT if past else note_colour, align="centre")
    size = 13 if ui.text_width(chip.words, 13, bold=True) <= inner.w else 11
    ui.text(inner, chip.words, size, colour, bold=True, align="centre")


def _action_chip(preview: ActionPreview) -> Chip:
    action = preview.action
    name = action_name(preview.scene, action)
    if action.skip:
        return Chip(name, MUTED, "skip")
    if not isinstance(action, Attack):
        return Chip(name, POWER, "cannot") if preview.hindrance else Chip(name, HEALTH)
    if preview.is_overwatch:
        return Chip(name, DANGER, "overwatch")
    if preview.hindrance:
        return Chip(name, POWER, "new target" if preview.shot else "no shot")
    return Chip(name, DANGER, percent(preview.odds.lands) if preview.odds else "blast")


def _move_chip(view: View, phase: PhaseForecast) -> Chip:
    moves = phase.moves
    if leap := moves[0].leap:
        words = f"Leap {leap.length} m"
    elif any(move.climb for move in moves):
        words = "Climb"
    else:
        words = count(len(moves), "hex")
    pu = sum(move.pu for move in moves)
    note = f"{pu} PU" if pu else ""
    if phase.action and not phase.action.skip:
        note = f"or {action_name(view, phase.action).lower()}"  # As things stand, the action will be skipped.
    return Chip(words, POWER if pu else COMMANDO, note, is_move=True)
