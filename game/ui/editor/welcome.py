"""What the editor shows before anything is open: the ways to start, and any work to recover."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.draw.palette import ACCENT, CARD, MUTED, POWER
from game.editor.recovery import RecoveryCopy
from game.ui.dialogs import confirm
from game.ui.widgets import Box, Ui


@dataclass(frozen=True)
class Start:
    """One way to begin."""

    label: str
    says: str
    icon: str
    key: str
    act: Callable[[], object]


def welcome(
    ui: Ui, box: Box, starts: Sequence[Start], left: list[RecoveryCopy], recover: Callable[[RecoveryCopy], object]
) -> None:
    """Draws a card for each start, and a line for each of the newest leftovers. One that is discarded leaves `left`."""
    box = box.centred(1000, 300 + 56 * len(left[:4]))
    ui.text(box.cut_top(40, 16), "Where will they fight?", 26, bold=True, align="centre")
    for start, card in zip(starts, box.cut_top(190, 16).columns(len(starts), 16), strict=True):
        touch = ui.area(card, start.label, key=start.key, focusable=True, kind="button")
        inner = card.inset(16)
        ui.paint_button(card, touch)
        ui.key_cap(Box(inner.right - 20, inner.y, 20, 20), ui.key_name(start.key))
        ui.icon(inner.cut_top(56, 4), start.icon, ACCENT, 40)
        ui.text(inner.cut_top(28, 4), start.label, 17, bold=True, align="centre")
        ui.paragraph(inner, start.says, 14, MUTED, align="centre")
        if touch:
            start.act()
    ui.text(box.cut_top(24, 14), "Or drop a map, a scenario or a picture on this window.", colour=MUTED, align="centre")
    for leftover in left[:4]:
        line = box.cut_top(48, 8)
        ui.panel(line, CARD, POWER)
        line = line.inset(12, 8)
        if ui.button(line.cut_right(100, 8), "Recover", style="primary", tip="Carry on where you left off."):
            recover(leftover)
        if ui.button(line.cut_right(100, 8), "Discard", tip="Delete this unsaved work."):
            forget = partial(_discard, leftover, left)
            ui.window.push(
                confirm("Discard it?", f"The unsaved work on {leftover.name} will be gone.", "Discard", forget, True)
            )
        ui.icon(line.cut_left(20, 8), "warning", POWER)
        ui.text(line, said_of(leftover))


def said_of(leftover: RecoveryCopy) -> str:
    """A leftover, in a sentence."""
    return (
        f"{leftover.name} has unsaved work from {time.strftime('%d %B, %H:%M', time.localtime(leftover.written_at))}."
    )


def _discard(leftover: RecoveryCopy, left: list[RecoveryCopy]) -> None:
    leftover.delete()
    left.remove(leftover)
