"""The track: a box for each of the turn's ten phases, with what the selected unit does in it."""

from components.actions import Attack
from game.draw.palette import ACCENT, CARD, DANGER, FAINT, HEALTH, LINE, MUTED, PANEL, TEXT, mix
from game.model.clock import COMMAND, PHASE_NAMES, PHASES, PHASES_A_CYCLE, within_cycle
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.hacking import hack_chips
from game.ordering.order_state import OrderState
from game.ordering.threat_lines import harm_figure, phase_threat_tip
from game.ordering.threat_watch import NO_THREAT
from game.ordering.track_chips import Chip, chips_of, reschedule_move, skipped_action_tip
from game.text.labels import action_name
from game.ui.battle import shortcuts
from game.ui.widgets import LEFT, Box, Ui

WHAT_ACTS = ("beams", "guns", "thrown objects", "grenades and sprays", "melee, sonics and all other actions")
"""What acts in each phase of a cycle."""


def draw_track(ui: Ui, box: Box, orders: OrderState) -> None:
    """Draws the track while orders are given. A click rehearses a phase, and a move can be dragged to another."""
    cells = cells_of(box)
    chips = chips_of(orders.view, orders.preview) | hack_chips(orders.view, orders.unit, orders.proposal)
    ordered_chips = chips_of(orders.view, orders.ordered) | hack_chips(orders.view, orders.unit)
    outlook = orders.outlook(orders.preview.unit) if orders.preview else NO_THREAT
    if orders.unit and orders.unit.jacked_in:
        outlook = orders.outlook(orders.unit)
    dragged_phase = None
    is_dropped = False
    for phase, cell in cells.items():
        chip = chips.get(phase)
        is_past = phase < orders.view.clock.phase
        disabled = ""
        if is_past:
            disabled = "This phase is over."
        elif orders.deploying:
            disabled = "Place your units first."
        tip = _phase_tip(phase, chip)
        if ui.over(cell) and orders.preview and (why_skipped := skipped_action_tip(orders.preview, phase)):
            tip = f"{why_skipped}\n{tip}"
        threats = outlook.in_phase(phase)
        if ui.over(cell):
            tip = phase_threat_tip(threats) + tip
        touch = ui.area(cell, f"Phase {phase}", tip=tip, key=f"alt+{phase % 10}", disabled=disabled, kind="button")
        harm = harm_figure(threats)
        _draw_cell(ui, cell, phase, lit=phase == orders.phase, hovered=touch.hovered, past=is_past, harm=harm)
        if chip:
            draw_chip(ui, _chip_box(cell), chip, filled=chip == ordered_chips.get(phase), past=is_past)
        if touch.dragged and chip and chip.is_move and LEFT in (touch.held, touch.released):
            dragged_phase = phase
            is_dropped = bool(touch.released)
        elif touch.clicked:
            orders.phase = None if orders.phase == phase else phase

    if dragged_phase is not None:
        nearest = min(orders.phases_to_come, key=lambda phase: abs(cells[phase].centre[0] - ui.pointer[0]))
        if is_dropped:
            reschedule_move(ui, orders, dragged_phase, nearest)
        else:
            draw_chip(ui, _chip_box(cells[nearest]).moved(0, -8), chips[dragged_phase], filled=True, past=False)
    if not orders.deploying:
        _follow_keys(ui, orders, ordered_chips)


def draw_running_track(ui: Ui, box: Box, view: View, unit: Unit | None, phase: int) -> None:
    """Draws the track while the phases run, with the present one lit."""
    in_network = hack_chips(view, unit) if unit and unit.jacked_in else {}
    for number, cell in cells_of(box).items():
        _draw_cell(ui, cell, number, lit=number == phase, hovered=False, past=number < phase)
        if unit and (action := unit.action_in(number)):
            chip = Chip(action_name(view, action), DANGER if isinstance(action, Attack) else HEALTH)
            draw_chip(ui, _chip_box(cell), chip, filled=True, past=number < phase)
        elif number in in_network:
            draw_chip(ui, _chip_box(cell), in_network[number], filled=True, past=False)


def draw_track_to_watch(ui: Ui, box: Box, orders: OrderState) -> None:
    """Draws the track of the selected unit for onlookers, who can do nothing to it."""
    chips = chips_of(orders.view, orders.preview)
    ordered_chips = chips_of(orders.view, orders.ordered)
    for phase, cell in cells_of(box).items():
        is_past = phase < orders.view.clock.phase
        _draw_cell(ui, cell, phase, lit=phase == orders.phase, hovered=False, past=is_past)
        if chip := chips.get(phase):
            draw_chip(ui, _chip_box(cell), chip, filled=chip == ordered_chips.get(phase), past=is_past)


def phase_words(phase: int) -> str:
    """A phase's number, and what acts in it."""
    return f"Phase {phase}: {WHAT_ACTS[within_cycle(phase) - 1]}"


def cells_of(box: Box) -> dict[int, Box]:
    """The box of each phase in the track. There is a wider gap between the cycles."""
    cells = [cell for half in box.columns(2, 16) for cell in half.columns(PHASES_A_CYCLE, 5)]
    return dict(zip(PHASES, cells, strict=True))


def _phase_tip(phase: int, chip: Chip | None) -> str:
    tip = f"{phase_words(phase)}. Click to rehearse it."
    if chip and chip.is_move:
        tip += " Drag the move to another phase to wait."
    return tip


def _chip_box(cell: Box) -> Box:
    return Box(cell.x + 5, cell.y + 24, cell.w - 10, cell.h - 29)


def _draw_cell(ui: Ui, cell: Box, phase: int, lit: bool, hovered: bool, past: bool, harm: str = "") -> None:
    """Draws a phase's box, with its number and name. The name gives way to a figure of `harm` that needs its room."""
    if past:
        fill = PANEL
    elif lit:
        fill = mix(CARD, ACCENT, 0.14)
    elif hovered:
        fill = mix(CARD, TEXT, 0.06)
    else:
        fill = CARD
    ui.plate(cell, fill, ACCENT if lit else LINE)
    head = Box(cell.x + 8, cell.y + 3, cell.w - 12, 19)
    number_box = head.cut_left(ui.text_width(str(phase), 13, bold=True), 6)
    ui.text(number_box, str(phase), 13, FAINT if past else TEXT, bold=True)
    name = PHASE_NAMES[within_cycle(phase) - 1]
    if harm:
        ui.fill(Box(cell.x + 6, cell.y, cell.w - 12, 2), DANGER)
        ui.text(head.cut_right(ui.text_width(harm, 12, bold=True) + 2, 3), harm, 12, DANGER, bold=True)
    if not harm or ui.text_width(name, 12) <= head.w:
        ui.text(head, name, 12, FAINT if past else MUTED)


def _follow_keys(ui: Ui, orders: OrderState, chips: dict[int, Chip]) -> None:
    """Takes the keys that step through the phases to rehearse, and the one that puts off the next move by a phase."""
    choices = [None, *orders.phases_to_come]
    for key, step in ((shortcuts.LATER, 1), (shortcuts.EARLIER, -1)):
        if ui.pressed(key, repeats=True):
            orders.phase = choices[(choices.index(orders.phase) + step) % len(choices)]
    if ui.pressed(shortcuts.WAIT):
        earliest = orders.phase or COMMAND
        next_move = min((phase for phase, chip in chips.items() if chip.is_move and phase >= earliest), default=None)
        if next_move is None or next_move == PHASES[-1]:
            ui.show_refusal("There is no move to put off")
        else:
            reschedule_move(ui, orders, next_move, next_move + 1)


def draw_chip(ui: Ui, box: Box, chip: Chip, filled: bool, past: bool) -> None:
    """Draws a chip: `filled` if it has been ordered, and as an outline if it is only on offer."""
    colour = FAINT if past else chip.colour
    if filled:
        ui.plate(box, mix(PANEL, colour, 0.22), colour, 5)
    else:
        ui.plate(box, PANEL, mix(PANEL, colour, 0.5), 5)
    inner = box.inset(2, 2)
    if chip.note:
        note = chip.short_note if chip.short_note and ui.text_width(chip.note, 11) > inner.w else chip.note
        note_colour = chip.note_colour if filled else MUTED
        ui.text(inner.cut_bottom(13), note, 11, FAINT if past else note_colour, align="centre")
    size = 13 if ui.text_width(chip.words, 13, bold=True) <= inner.w else 11
    ui.text(inner, chip.words, size, colour, bold=True, align="centre")
