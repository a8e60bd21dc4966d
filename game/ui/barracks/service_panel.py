"""A commando's service record, on its page in the Barracks."""

from game.draw.palette import DANGER, HEALTH, MUTED, POWER, Colour
from game.model.service import Service
from game.text import service_record
from game.ui.widgets import Box, Ui

_RESULT_COLOURS: dict[str, Colour] = {"won": HEALTH, "drawn": POWER, "lost": DANGER, "unfinished": MUTED}
_LINE_HEIGHT = 22


def draw_service(ui: Ui, column: Box, service: Service) -> None:
    """Draws the totals and the kills beside the last few missions, cut off the top of `column`."""
    if not service:
        ui.heading(column.cut_top(24), "Service record")
        ui.text(column.cut_top(_LINE_HEIGHT, 10), service_record.NO_BATTLES, 13, MUTED)
        return
    left, right = column.copy().columns(2, 32)
    ui.heading(left.cut_top(24), "Service record")
    ui.paragraph(left, service_record.totals_text(service), 15, bold=True)
    left.cut_top(4)
    ui.paragraph(left, service_record.kills_text(service), 13, MUTED)
    ui.heading(right.cut_top(24), "Latest missions")
    for entry in service_record.recent(service):
        line = right.cut_top(_LINE_HEIGHT)
        ui.text(line.cut_right(72), entry.result.capitalize(), 13, _RESULT_COLOURS[entry.result], align="right")
        ui.text(line.cut_right(140, 8), service_record.deeds_text(entry), 13, MUTED, align="right")
        ui.text(line, entry.mission, 13)
    column.cut_top(max(left.y, right.y) - column.y, 10)
