"""The ten phases of the selected unit's turn, and the sums of its movement and power."""

from typing import NamedTuple

from components.actions import Attack
from game.draw.palette import (
    ACCENT,
    CARD,
    COMMANDO,
    DANGER,
    FAINT,
    HEALTH,
    LINE,
    MUTED,
    PANEL,
    POWER,
    TEXT,
    Colour,
    mix,
)
from game.model.clock import PHASE_NAMES, PHASES, PHASES_A_CYCLE, within_cycle
from game.model.modifiers import Modifiers, total
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_preview import ActionPreview
from game.planning.routes.plan_edits import buy_to_keep_arriving, with_move_delayed
from game.planning.turn_preview import TurnPreview
from game.text.labels import action_name
from game.text.numbers import count, percent
from game.ui import destinations
from game.ui.battle import shortcuts
from game.ui.battle.feedback import show_refusal
from game.ui.battle.order_state import OrderState
from game.ui.widgets import LEFT, Box, Ui

WHAT_ACTS = ("beams", "guns", "thrown objects", "grenades and sprays", "melee, sonics and all other actions")


class Chip(NamedTuple):
    """What a unit does in one phase."""

    words: str
    colour: Colour
    note: str = ""
    moves: bool = False


def draw_track(ui: Ui, box: Box, desk: OrderState) -> None:
    """Draws the phases. A click rehearses one, and a move can be dragged to another."""
    preview = desk.preview
    ordered = desk.ordered
    now = desk.view.clock.phase
    cells = cells_of(box)
    chips = _chips(desk.view, preview)
    given = _chips(desk.view, ordered)
    dragged = None
    for phase, cell in cells.items():
        chip = chips.get(phase)
        tip = f"{phase_words(phase)}. Click to rehearse it."
        tip += " Drag the move to another phase to wait." if chip and chip.moves else ""
        over = "This phase is over." if phase < now else "Place your units first." if desk.deploying else ""
        touch = ui.area(cell, f"Phase {phase}", tip=tip, key=f"alt+{phase % 10}", disabled=over, kind="button")
        _draw_cell(ui, cell, phase, lit=phase == desk.phase, hovered=touch.hovered, past=phase < now)
        if chip:
            _draw_chip(ui, _chip_box(cell), chip, filled=chip == given.get(phase), past=phase < now)
        if touch.dragged and chip and chip.moves and LEFT in (touch.held, touch.released):
            dragged = phase, chip, bool(touch.released)
        elif touch.clicked:
            desk.phase = None if desk.phase == phase else phase
    if dragged:
        _drag(ui, desk, cells, *dragged)
    _follow_keys(ui, desk, given)


def draw_running_track(ui: Ui, box: Box, view: View, unit: Unit | None, phase: int) -> None:
    """Draws the phases while they run, with the present one lit."""
    for number, cell in cells_of(box).items():
        _draw_cell(ui, cell, number, lit=number == phase, hovered=False, past=number < phase)
        if unit and (act := unit.action_in(number)):
            chip = Chip(action_name(view, act), DANGER if isinstance(act, Attack) else HEALTH)
            _draw_chip(ui, _chip_box(cell), chip, filled=True, past=number < phase)


def phase_words(phase: int) -> str:
    """What acts in a phase."""
    return f"Phase {phase}: {WHAT_ACTS[within_cycle(phase) - 1]}"


def draw_sums(ui: Ui, box: Box, preview: TurnPreview) -> None:
    """The turn's allowance and its cost in power, each part a link to its rule."""
    ahead = preview.budget
    unit = preview.unit
    allowance = total(ahead.allowance)
    used = f"{ahead.progress.used} used" + (f", {ahead.progress.bought} bought" if ahead.progress.bought else "")
    outcome = f"= {allowance}" if len(ahead.allowance) > 1 else ""
    _draw_sum(ui, box, "Movement", ahead.allowance, f"{outcome} · {used}".strip(), TEXT)
    if ahead.power:
        left = ahead.final.pu
        outcome = f"= {ahead.pu} PU" + (f", leaving {left}" if left > 0 else f", of {unit.pu}: it will run dry")
        box.cut_left(24)
        _draw_sum(ui, box, "Power", ahead.power, outcome, POWER if left > 0 else DANGER)


def cells_of(box: Box) -> dict[int, Box]:
    """Each phase's place, with a wider gap between the cycles."""
    cells = [cell for half in box.columns(2, 16) for cell in half.columns(PHASES_A_CYCLE, 5)]
    return dict(zip(PHASES, cells, strict=True))


def _draw_sum(ui: Ui, box: Box, title: str, parts: Modifiers, outcome: str, colour: Colour) -> None:
    """Cuts what it uses off the left of `box`. With too little room, the parts go in a tooltip."""
    settings = [
        f"{'− ' if part.value < 0 else '+ ' if place else ''}{abs(part.value)} "
        f"{'hexes for ' * (part.value < -1)}{'hex for ' * (part.value == -1)}{part.label.lower()}"
        for place, part in enumerate(parts)
    ]
    ui.text(box.cut_left(ui.text_width(title, 12, bold=True), 6), title, 12, MUTED, bold=True)
    if sum(ui.text_width(words, 13) + 4 for words in (*settings, outcome)) > box.w:
        ui.tip(box, " ".join(settings))
        settings = []
        outcome = outcome.removeprefix("= ")
    for words, part in zip(settings, parts, strict=False):
        link = box.cut_left(ui.text_width(words, 13), 4)
        touch = ui.area(link, words, tip="Read this rule.")
        ui.text(link, words, 13, ACCENT if touch.hovered else MUTED)
        if touch:
            ui.window.go_to(destinations.Rulebook(part.rule))
    ui.text(box.cut_left(min(box.w, ui.text_width(outcome, 13))), outcome, 13, colour)


def _chips(view: View, preview: TurnPreview | None) -> dict[int, Chip]:
    if preview is None:
        return {}
    unit = preview.unit
    chips = {}
    for act in unit.plan.actions:
        if act.phase < view.clock.phase:
            chips[act.phase] = Chip(
                action_name(view, act), MUTED, "done" if act.phase in unit.activity.done else "skipped"
            )
    chips |= {prospect.action.phase: _act_chip(prospect) for prospect in preview.action_previews}
    for number, phase in preview.forecast.phases.items():
        if moves := phase.moves:
            pu = sum(move.pu for move in moves)
            leap = moves[0].leap
            words = (
                f"Leap {leap.length} m"
                if leap
                else "Climb"
                if any(m.climb for m in moves)
                else count(len(moves), "hex")
            )
            note = f"{pu} PU" if pu else ""
            if phase.action and not phase.action.skip:
                note = f"or {action_name(view, phase.action).lower()}"  # As things stand, the action will be skipped.
            chips[number] = Chip(words, POWER if pu else COMMANDO, note, moves=True)
    return chips


def _act_chip(prospect: ActionPreview) -> Chip:
    act = prospect.action
    name = action_name(prospect.scene, prospect.action)
    if act.skip:
        return Chip(name, MUTED, "skip")
    if not isinstance(act, Attack):
        return Chip(name, POWER if prospect.hindrance else HEALTH, "cannot" if prospect.hindrance else "")
    if act.target is None and act.at is None:
        return Chip(name, DANGER, "overwatch")
    if prospect.hindrance:
        return Chip(name, POWER, "new target" if prospect.shot else "no shot")
    return Chip(name, DANGER, percent(prospect.odds.lands) if prospect.odds else "blast")


def _chip_box(cell: Box) -> Box:
    return Box(cell.x + 5, cell.y + 24, cell.w - 10, cell.h - 29)


def _draw_cell(ui: Ui, cell: Box, phase: int, lit: bool, hovered: bool, past: bool) -> None:
    fill = PANEL if past else mix(CARD, ACCENT, 0.14) if lit else mix(CARD, TEXT, 0.06) if hovered else CARD
    ui.plate(cell, fill, ACCENT if lit else LINE)
    head = Box(cell.x + 8, cell.y + 3, cell.w - 12, 19)
    ui.text(head.cut_left(ui.text_width(str(phase), 13, True), 6), str(phase), 13, FAINT if past else TEXT, bold=True)
    ui.text(head, PHASE_NAMES[within_cycle(phase) - 1], 12, FAINT if past else MUTED)


def _draw_chip(ui: Ui, box: Box, chip: Chip, filled: bool, past: bool) -> None:
    """A chip that is only being tried is an outline."""
    colour = FAINT if past else chip.colour
    ui.plate(box, mix(PANEL, colour, 0.22) if filled else PANEL, colour if filled else mix(PANEL, colour, 0.5), 5)
    inner = box.inset(2, 2)
    if chip.note:
        ui.text(inner.cut_bottom(13), chip.note, 11, FAINT if past else TEXT if filled else MUTED, align="centre")
    size = 13 if ui.text_width(chip.words, 13, bold=True) <= inner.w else 11
    ui.text(inner, chip.words, size, colour, bold=True, align="centre")


def _drag(ui: Ui, desk: OrderState, cells: dict[int, Box], phase: int, chip: Chip, dropped: bool) -> None:
    open_cells = (number for number in cells if number >= desk.view.clock.phase)
    until = min(open_cells, key=lambda number: abs(cells[number].centre[0] - ui.pointer[0]))
    if dropped:
        _delay(ui, desk, phase, until)
    else:
        _draw_chip(ui, _chip_box(cells[until]).moved(0, -8), chip, filled=True, past=False)


def _delay(ui: Ui, desk: OrderState, phase: int, until: int) -> None:
    if desk.unit and until != phase:
        desk.replan(
            ui, buy_to_keep_arriving(desk.view, desk.unit, with_move_delayed(desk.view, desk.unit, phase, until))
        )


def _follow_keys(ui: Ui, desk: OrderState, chips: dict[int, Chip]) -> None:
    if desk.deploying:
        return
    stops = [None, *PHASES[max(0, desk.view.clock.phase - 1) :]]
    if step := ui.pressed(shortcuts.LATER, repeats=True) - ui.pressed(shortcuts.EARLIER, repeats=True):
        desk.phase = stops[(stops.index(desk.phase) + step) % len(stops)]
    if ui.pressed(shortcuts.WAIT):
        moving = [phase for phase, chip in sorted(chips.items()) if chip.moves and phase >= (desk.phase or 0)]
        if moving and moving[0] < PHASES[-1]:
            _delay(ui, desk, moving[0], moving[0] + 1)
        else:
            show_refusal(ui, "There is no move to put off")
