"""Our own few widgets, in immediate mode: a screen calls them in each frame, and they return what the user did.

`Ui` has them all as methods. It is built up in layers, each a subclass of the one before: `Canvas` (drawing),
`Inputs` (the mouse and keys), `Controls` (buttons and choices), `Scrolling` (lists) and `Fields` (typing).
"""

from game.draw.palette import BACKDROP, MUTED
from game.ui import sound
from game.ui.layout import Box
from game.ui.menu_item import Item
from game.ui.widgets.fields import Fields
from game.ui.widgets.inputs import LEFT, MIDDLE, RIGHT, Touch

__all__ = ["LEFT", "MIDDLE", "RIGHT", "Box", "Item", "Touch", "Ui"]

TITLE_BAR_HEIGHT = 56
WIDEST_TITLE = 520


class Ui(Fields):
    """What a screen draws with and reads input from. Each screen has its own, which keeps its focus and scrolling."""

    def play_sound(self, name: str) -> None:
        """Plays a sound at the player's volume."""
        sound.play(name, self.window.settings.volume / 100)

    def show_refusal(self, why: str) -> None:
        """Tells the player why something cannot be done, with a sound and a toast."""
        self.play_sound("refuse")
        self.window.toast(why)

    def page(self, title: str, subtitle: str = "") -> tuple[Box, Box, bool]:
        """Starts a full page with a title bar. Returns its body, the bar's free part, and True if Back was used."""
        body = self.box
        self.fill(body, BACKDROP)
        bar = body.cut_top(TITLE_BAR_HEIGHT)
        self.fill(bar)
        self.rule(bar, "bottom")
        bar = bar.inset(16, 11)
        went_back = self.button(bar.cut_left(84, 16), "Back", key="escape", icon="back", tip="Go back.")
        title_width = min(WIDEST_TITLE, self.text_width(title, 20, bold=True))
        self.text(bar.cut_left(title_width, 16), title, 20, bold=True)
        subtitle_width = min(WIDEST_TITLE, self.text_width(subtitle))
        self.text(bar.cut_left(subtitle_width, 16), subtitle, colour=MUTED)
        return body, bar, went_back
