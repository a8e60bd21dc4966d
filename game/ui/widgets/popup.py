"""The list that a dropdown or a right click opens."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.draw.palette import ACCENT, CARD, FAINT, INK, MUTED, RAISED, TEXT
from game.ui.keys import Key
from game.ui.layout import Box
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.widgets import Ui

ROW = 30


@dataclass(frozen=True)
class Item:
    """One line of a menu. `note` is shown on its right; `key` works while the menu is open."""

    label: str
    act: Callable[[], object]
    tip: str = ""
    key: Key = ""
    disabled: str = ""
    ticked: bool = False
    note: str = ""


class Popup(Screen):
    """A menu beside a box. Any click outside closes it."""

    floats = True
    dims = False

    def __init__(self, beside: Box, items: list[Item]) -> None:
        self.beside = beside
        self.items = items
        self._fresh = True

    def frame(self, ui: "Ui") -> None:
        if ui.area(ui.box, "outside the menu").pressed or ui.pressed("escape"):
            ui.window.close(self)
        box = self._place(ui)
        ui.plate(box.inset(-3).moved(0, 3), INK, radius=11, alpha=110)
        ui.panel(box, CARD, FAINT)
        with ui.scroll(box.inset(5), "menu") as column:
            for item in self.items:
                self._line(ui, column.cut_top(ROW), item)
        self._fresh = False

    def _place(self, ui: "Ui") -> Box:
        room = ui.box.inset(6)
        beside = self.beside
        widths = (ui.text_width(item.label) + ui.text_width(self._aside(ui, item), 12) + 68 for item in self.items)
        below = room.bottom - beside.bottom - 4
        above = beside.y - room.y - 4
        height = min(len(self.items) * ROW + 10, max(below, above))
        top = beside.bottom + 4 if height <= below else beside.y - 4 - height
        return Box(beside.x, top, max(beside.w, min(560, max(widths, default=0))), height).within(room)

    def _line(self, ui: "Ui", box: Box, item: Item) -> None:
        touch = ui.area(
            box, item.label, tip=item.tip, key=item.key, disabled=item.disabled, focusable=True, kind="button"
        )
        if touch.hovered or touch.focused:
            ui.plate(box, RAISED, radius=5)
        if item.ticked and self._fresh:
            ui.reveal(box)
            ui.focus = touch.name
        inner = box.inset(6, 0)
        aside = self._aside(ui, item)
        margin = inner.cut_left(20 if any(each.ticked for each in self.items) else 2, 2)
        if item.ticked:
            ui.icon(margin, "check", ACCENT, 14)
        ui.text(inner.cut_right(ui.text_width(aside, 12), 6), aside, 12, MUTED)
        ui.text(inner, item.label, colour=FAINT if item.disabled else TEXT)
        if touch:
            ui.window.close(self)
            item.act()

    @staticmethod
    def _aside(ui: "Ui", item: Item) -> str:
        return "   ".join(filter(None, (item.note, ui.key_name(item.key))))
