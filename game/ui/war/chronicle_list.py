"""Draws the entries of a chronicle."""

from collections.abc import Sequence

from game.campaign.force.calendar import day_of
from game.draw.palette import ACCENT, ALIEN, DANGER, FAINT, HEALTH, MUTED, POWER, TEXT, Colour
from game.model.force import Entry, EntryKind
from game.ui.widgets import Box, Ui

_MARKS: dict[EntryKind, tuple[str, Colour]] = {
    "war": ("flag", ALIEN),
    "alert": ("warning", POWER),
    "battle": ("target", ACCENT),
    "loss": ("minus", DANGER),
    "gain": ("plus", HEALTH),
    "promotion": ("chevrons", POWER),
    "base": ("hex", DANGER),
    "note": ("book", MUTED),
}


def draw_entry(ui: Ui, column: Box, entry: Entry, size: float = 14) -> None:
    """Draws an entry beside the icon of its kind, cut off the top of `column`."""
    row = column.cut_top(ui.paragraph_height(entry.text, column.w - 26, size), 6)
    ui.icon(row.cut_left(16, 10).cut_top(size * 1.4), *_MARKS[entry.kind], size)
    ui.paragraph(row, entry.text, size, MUTED if entry.kind == "alert" else TEXT)


def draw_chronicle(ui: Ui, box: Box, entries: Sequence[Entry]) -> None:
    """Draws entries under their days, scrolled to the latest."""
    with ui.scroll(box, "chronicle", follow=True) as column:
        days = column.cut_left(72)
        last_day = 0
        for entry in entries:
            if day_of(entry.time) != last_day:
                last_day = day_of(entry.time)
                column.cut_top(10)
                ui.text(Box(days.x, column.y, days.w, 20), f"Day {last_day}", 13, FAINT, bold=True)
            draw_entry(ui, column, entry)
