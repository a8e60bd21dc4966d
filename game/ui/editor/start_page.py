"""What the editor shows before anything is open: the ways to start, and any unsaved work to recover."""

import time
from collections.abc import Callable, Sequence

from game.base.quick_dataclass import dataclass
from game.draw.palette import ACCENT, CARD, MUTED, POWER
from game.editor.recovery import RecoveryCopy
from game.ui.dialogs import confirm
from game.ui.widgets import Box, Ui

PICTURE_ICON = "M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 6M15.5 9h.1"
MOST_COPIES_LISTED = 4


@dataclass(frozen=True)
class StartOption:
    """One way to begin, shown as a card."""

    label: str
    description: str
    icon: str
    key: str
    action: Callable[[], object]


def start_page(
    ui: Ui,
    box: Box,
    options: Sequence[StartOption],
    copies: list[RecoveryCopy],
    recover: Callable[[RecoveryCopy], object],
) -> None:
    """Draws a card for each option, and a row for the first few `copies`. One that is discarded leaves that list."""
    listed = copies[:MOST_COPIES_LISTED]
    box = box.centred(1000, 300 + 56 * len(listed))
    ui.text(box.cut_top(40, 16), "Where will they fight?", 26, bold=True, align="centre")
    for option, card in zip(options, box.cut_top(190, 16).columns(len(options), 16), strict=True):
        _option_card(ui, card, option)
    ui.text(box.cut_top(24, 14), "Or drop a map, a scenario or a picture on this window.", colour=MUTED, align="centre")
    for copy in listed:
        _recovery_row(ui, box.cut_top(48, 8), copy, copies, recover)


def describe_copy(copy: RecoveryCopy) -> str:
    """A sentence that says what work a recovery copy holds, and when it was written."""
    return f"{copy.name} has unsaved work from {time.strftime('%d %B, %H:%M', time.localtime(copy.written_at))}."


def _option_card(ui: Ui, card: Box, option: StartOption) -> None:
    touch = ui.area(card, option.label, key=option.key, focusable=True, kind="button")
    inner = card.inset(16)
    ui.paint_button(card, touch)
    ui.key_cap(Box(inner.right - 20, inner.y, 20, 20), ui.key_name(option.key))
    ui.icon(inner.cut_top(56, 4), option.icon, ACCENT, 40)
    ui.text(inner.cut_top(28, 4), option.label, 17, bold=True, align="centre")
    ui.paragraph(inner, option.description, 14, MUTED, align="centre")
    if touch:
        option.action()


def _recovery_row(
    ui: Ui, row: Box, copy: RecoveryCopy, copies: list[RecoveryCopy], recover: Callable[[RecoveryCopy], object]
) -> None:
    def discard() -> None:
        copy.delete()
        copies.remove(copy)

    ui.panel(row, CARD, POWER)
    row = row.inset(12, 8)
    if ui.button(row.cut_right(100, 8), "Recover", style="primary", tip="Carry on where you left off."):
        recover(copy)
    if ui.button(row.cut_right(100, 8), "Discard", tip="Delete this unsaved work."):
        warning = f"The unsaved work on {copy.name} will be gone."
        ui.window.push(confirm("Discard it?", warning, "Discard", discard, danger=True))
    ui.icon(row.cut_left(20, 8), "warning", POWER)
    ui.text(row, describe_copy(copy))
