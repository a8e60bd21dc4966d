"""Says in one line what happened while the clock ran, and opens the whole of it."""

from collections.abc import Sequence
from functools import partial

from game.draw import text as lettering
from game.draw.palette import DANGER, MUTED, PANEL, TEXT, mix
from game.model.force import Entry
from game.model.war import War
from game.ui.dialogs import Dialog
from game.ui.war import shortcuts
from game.ui.war.chronicle_list import draw_chronicle
from game.ui.widgets import Box, Ui


def draw_news(ui: Ui, line: Box, war: War, news: Sequence[Entry]) -> None:
    """Draws the gravest of the news at the left of `line`, if there is any."""
    if not news:
        return
    gravest = max(reversed(news), key=partial(_gravity, war))
    label = f"Meanwhile, 1 of {len(news)}:" if len(news) > 1 else "Meanwhile:"
    text = lettering.shorten(gravest.text, 13, int(line.w) - 200)
    box = line.cut_left(ui.text_width(label, 13) + ui.text_width(text, 13) + 56)
    touch = ui.area(box, "Meanwhile", tip="Read all that happened.", key=shortcuts.NEWS, focusable=True, kind="button")
    colour = DANGER if gravest.kind in ("loss", "base") else MUTED
    ui.plate(box, mix(PANEL, colour, 0.2 if touch.hovered else 0.12), radius=8)
    ui.focus_ring(box, touch, 8)
    inner = box.inset(6, 0)
    ui.key_cap(inner.cut_left(20, 8), ui.key_name(shortcuts.NEWS))
    inner.cut_left(ui.text(inner, label, 13, MUTED), 6)
    ui.text(inner, text, 13, TEXT)
    if touch.clicked:
        ui.window.push(_AllNews(news))


def _gravity(war: War, entry: Entry) -> tuple[bool, bool, bool, bool]:
    """Sorts last a base's fall, then a commando's loss, then a town's."""
    is_loss = entry.kind == "loss"
    is_of_a_town = any(town.lost and town.at == entry.at for town in war.towns)
    return entry.kind == "base", is_loss and bool(entry.members), is_loss and is_of_a_town, is_loss


class _AllNews(Dialog):
    title = "Meanwhile"

    def __init__(self, news: Sequence[Entry]) -> None:
        self.news = news
        self.size = 700, 120 + 30 * len(news)

    def body(self, ui: Ui, box: Box) -> None:
        draw_chronicle(ui, box, self.news)
        if ui.pressed("enter"):
            ui.window.close(self)
