"""The pop-up menu that a dropdown or a right click opens."""

from game.draw.palette import ACCENT, CARD, FAINT, INK, MUTED, RAISED, TEXT
from game.ui.screen import Screen
from game.ui.widgets import Box, Item, Ui

ROW_HEIGHT = 30
PADDING = 5
GAP = 4
"""Between the menu and the box that it opens from."""
WIDEST = 560
NOTE_SIZE = 12


class Popup(Screen):
    """A menu under the box `beside`, or over it if there is more room there. Any click outside closes it."""

    floats = True
    dims = False

    def __init__(self, beside: Box, items: list[Item]) -> None:
        self.beside = beside
        self.items = items
        self._is_first_frame = True

    def frame(self, ui: Ui) -> None:
        if ui.area(ui.box, "outside the menu").pressed or ui.pressed("escape"):
            ui.window.close(self)
        box = self._menu_box(ui)
        shadow = box.inset(-3).moved(0, 3)
        ui.plate(shadow, INK, radius=11, alpha=110)
        ui.panel(box, CARD, FAINT)
        with ui.scroll(box.inset(PADDING), "menu") as column:
            for item in self.items:
                self._draw_item(ui, column.cut_top(ROW_HEIGHT), item)
        self._is_first_frame = False

    def _menu_box(self, ui: Ui) -> Box:
        """Where the menu goes: wide enough for its longest line, and inside the window."""
        room = ui.box.inset(6)
        beside = self.beside
        longest_line = max((_line_width(ui, item) for item in self.items), default=0)
        width = max(beside.w, min(WIDEST, longest_line))
        room_below = room.bottom - beside.bottom - GAP
        room_above = beside.y - room.y - GAP
        height = min(len(self.items) * ROW_HEIGHT + 2 * PADDING, max(room_below, room_above))
        top = beside.bottom + GAP if height <= room_below else beside.y - GAP - height
        return Box(beside.x, top, width, height).within(room)

    def _draw_item(self, ui: Ui, box: Box, item: Item) -> None:
        """Draws one line. If it is clicked, closes the menu and does what the line says."""
        touch = ui.area(
            box, item.label, tip=item.tip, key=item.key, disabled=item.disabled, focusable=True, kind="button"
        )
        if touch.hovered or touch.focused:
            ui.plate(box, RAISED, radius=5)
        if item.ticked and self._is_first_frame:
            ui.reveal(box)
            ui.focus = touch.name
        inner = box.inset(6, 0)
        menu_has_ticks = any(each.ticked for each in self.items)
        margin = inner.cut_left(20 if menu_has_ticks else 2, 2)
        if item.ticked:
            ui.icon(margin, "check", ACCENT, 14)
        note = _note_and_key(ui, item)
        ui.text(inner.cut_right(ui.text_width(note, NOTE_SIZE), 6), note, NOTE_SIZE, MUTED)
        ui.text(inner, item.label, colour=FAINT if item.disabled else TEXT)
        if touch.clicked:
            ui.window.close(self)
            item.act()


def _line_width(ui: Ui, item: Item) -> float:
    """The width that an item needs, with its margins and the room for a tick."""
    return ui.text_width(item.label) + ui.text_width(_note_and_key(ui, item), NOTE_SIZE) + 68


def _note_and_key(ui: Ui, item: Item) -> str:
    """The small text on the right of an item."""
    return "   ".join(part for part in (item.note, ui.key_name(item.key)) if part)
