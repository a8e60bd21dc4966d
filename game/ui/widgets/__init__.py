"""Our own few widgets, in immediate mode: a screen calls them in each frame, and they return what the user did."""

from game.draw.palette import BACKDROP, FAINT, INK, MUTED, POWER, RAISED, TEXT
from game.ui import keys
from game.ui.layout import Box
from game.ui.widgets.canvas import Tip
from game.ui.widgets.fields import Fields
from game.ui.widgets.inputs import LEFT, MIDDLE, RIGHT, Touch
from game.ui.widgets.popup import Item

__all__ = ["LEFT", "MIDDLE", "RIGHT", "Box", "Item", "Touch", "Ui"]

TIP_WIDTH = 340


class Ui(Fields):
    """All that a screen draws and listens with. Each screen has its own, which keeps its focus and scrolling."""

    def page(self, title: str, subtitle: str = "") -> tuple[Box, Box, bool]:
        """Starts a full page under a title bar: its body, the bar's free part, and whether Back was used."""
        body = self.box
        self.fill(body, BACKDROP)
        bar = body.cut_top(56)
        self.fill(bar)
        self.rule(bar, "bottom")
        bar = bar.inset(16, 11)
        back = self.button(bar.cut_left(84, 16), "Back", key="escape", icon="back", tip="Go back.")
        self.text(bar.cut_left(min(520, self.text_width(title, 20, bold=True)), 16), title, 20, bold=True)
        self.text(bar.cut_left(min(520, self.text_width(subtitle)), 16), subtitle, colour=MUTED)
        return body, bar, back

    def show_tip(self, tip: Tip) -> None:
        """Draws a tooltip beside what it explains."""
        parts = [(text[:1200], colour) for text, colour in ((tip.text, TEXT), (tip.disabled, POWER)) if text]
        cap = keys.shown(tip.chord)
        margin = self.cap_width(cap) + 10 if cap else 0
        lines = [line for text, _ in parts for line in self.wrapped(text, TIP_WIDTH, 13)]
        width = max(self.text_width(line, 13) for line in lines) + 2
        beside = tip.box if tip.box.h < 120 and tip.box.w < 500 else Box(*self.pointer, 0, 20)
        box = Box(0, beside.bottom + 6, width + margin + 20, len(lines) * 18 + 16)
        box.x = beside.centre[0] - box.w / 2
        if box.bottom > self.box.h - 4:
            box.y = beside.y - 6 - box.h
        box = box.within(self.box.inset(4))
        self.plate(box, INK, FAINT)
        inner = box.inset(10, 8)
        if cap:
            self.key_cap(inner.cut_right(margin - 10, 10).cut_top(18), cap, TEXT, RAISED)
        for text, colour in parts:
            self.paragraph(inner, text, 13, colour)

    def show_toasts(self, messages: list[str], top: float) -> None:
        """Draws passing messages from `top` down."""
        for message in messages:
            width = min(640, self.text_width(message) + 2)
            box = Box(
                (self.box.w - width) / 2 - 16, top, width + 32, min(100, self.paragraph_height(message, width)) + 18
            )
            self.plate(box, RAISED, FAINT, 10)
            self.paragraph(box.inset(16, 9), message, align="centre")
            top = box.bottom + 6
