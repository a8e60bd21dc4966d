"""Draws the open alerts. Each says what is at stake and whether it can be reached, and the chosen one says the rest."""

from typing import NamedTuple

from game.campaign.force.calendar import MINUTES_A_TURN, TURNS_A_DAY
from game.draw.palette import ALIEN, CARD, DANGER, HEALTH, INK, LINE, MUTED, POWER, TEXT, WHITE, Colour, mix
from game.model.war import Alert, AlertKind
from game.ui.widgets import Box, Touch, Ui

ALERT_COLOURS: dict[AlertKind, Colour] = {"raid": POWER, "rescue": HEALTH, "defence": DANGER, "assault": ALIEN}
TEXT_SIZE = 13
LABEL_WIDTH = 58
PADDING = 10
_REVEALED = "the alert that was last scrolled into view"


class Fact(NamedTuple):
    """One labelled line of an alert's card."""

    label: str
    text: str
    colour: Colour = TEXT


def time_left_text(alert: Alert, now: int) -> str:
    """The time until an alert's deadline in few letters, such as "1d 5h"."""
    if alert.deadline is None:
        return "Assault"
    days, turns = divmod(max(0, alert.deadline - now), TURNS_A_DAY)
    hours = round(turns * MINUTES_A_TURN / 60)
    if not days:
        return f"{hours}h"
    return f"{days}d {hours}h" if hours else f"{days}d"


def draw_alert(ui: Ui, column: Box, alert: Alert, key: str, now: int, facts: list[Fact], chosen: bool) -> Touch:
    """Cuts an alert's card off the top of `column`.

    A card scrolls into view when it becomes the `chosen` one.
    """
    width = column.w - 2 * PADDING - LABEL_WIDTH
    heights = [ui.paragraph_height(fact.text, width, TEXT_SIZE) for fact in facts]
    box = column.cut_top(42 + sum(heights) + 2 * len(heights), 6)
    touch = ui.area(box, f"Alert {key}", key=key, focusable=True, kind="button")
    if chosen and ui.live and ui.memory.get(_REVEALED) != alert.id:
        ui.memory[_REVEALED] = alert.id
        ui.reveal(box)
    colour = ALERT_COLOURS[alert.kind]
    fill = mix(CARD, WHITE, 0.05) if touch.hovered else CARD
    ui.plate(box, mix(fill, colour, 0.08) if chosen else fill, colour if chosen else LINE, 8)
    ui.focus_ring(box, touch, 8)
    inner = box.inset(PADDING, 8)
    head = inner.cut_top(22, 4)
    disc = head.cut_left(20, 8).centred(20, 20)
    ui.plate(disc, colour, radius=10)
    ui.text(disc, key, 12, INK, bold=True, align="centre")
    if alert.deadline is not None:
        left = f"{time_left_text(alert, now)} left"
        ui.text(head.cut_right(ui.text_width(left, 13, bold=True), 8), left, 13, colour, bold=True)
    ui.text(head, alert.mission.title, 15, bold=True)
    for fact, height in zip(facts, heights, strict=True):
        row = inner.cut_top(height, 2)
        ui.text(row.cut_left(LABEL_WIDTH).cut_top(18), fact.label, 12, MUTED)
        ui.paragraph(row, fact.text, TEXT_SIZE, fact.colour)
    return touch
