"""Draws the open alerts. Each says whether it can be reached, what must be done there, and what is at stake."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.campaign.force.calendar import MINUTES_A_TURN, TURNS_A_DAY
from game.draw.palette import ALIEN, CARD, DANGER, HEALTH, INK, LINE, MUTED, POWER, TEXT, WHITE, Colour, mix
from game.model.war import Alert, AlertKind
from game.ui.widgets import Box, Touch, Ui

ALERT_COLOURS: dict[AlertKind, Colour] = {"raid": POWER, "rescue": HEALTH, "defence": DANGER, "assault": ALIEN}
TEXT_SIZE = 13
LABEL_WIDTH = 50
PADDING = 10
GAP = 4
_FIRST_TO_GO = ("If left", "Mission", "If won", "Enemy", "Travel")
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


def facts_that_fit(
    ui: Ui, room: Box, cards: Sequence[tuple[Alert, list[Fact]]], chosen: Alert | None
) -> dict[int, list[Fact]]:
    """The lines that each card has room for, by its alert's id.

    Assaults, which can wait, give up theirs unless they are chosen. An alert with a deadline gives up only its
    mission, and only to make room for a chosen assault. Past that, the cards scroll.
    """
    shown = {alert.id: facts for alert, facts in cards}
    others = [alert for alert, _ in reversed(cards) if alert != chosen]
    cuts = list(product(_FIRST_TO_GO, [alert for alert in others if alert.deadline is None]))
    if chosen and chosen.deadline is None:
        cuts += [("If left", chosen), *product(["Mission"], others)]
    for label, alert in cuts:
        if sum(_card_height(ui, room.w, facts) + GAP for facts in shown.values()) <= room.h:
            break
        shown[alert.id] = [fact for fact in shown[alert.id] if fact.label != label]
    return shown


def _fact_height(ui: Ui, card_width: float, fact: Fact) -> float:
    return ui.paragraph_height(fact.text, card_width - 2 * PADDING - LABEL_WIDTH, TEXT_SIZE)


def _card_height(ui: Ui, width: float, facts: list[Fact]) -> float:
    return 32 + sum(_fact_height(ui, width, fact) for fact in facts)


def draw_alert(
    ui: Ui, column: Box, alert: Alert, key: str, now: int, facts: list[Fact], chosen: bool, tip: str
) -> Touch:
    """Cuts an alert's card off the top of `column`.

    A card scrolls into view when it becomes the `chosen` one.
    """
    box = column.cut_top(_card_height(ui, column.w, facts), GAP)
    touch = ui.area(box, f"Alert {key}", tip=tip, key=key, focusable=True, kind="button")
    if chosen and ui.live and ui.memory.get(_REVEALED) != alert.id:
        ui.memory[_REVEALED] = alert.id
        ui.reveal(box)
    colour = ALERT_COLOURS[alert.kind]
    fill = mix(CARD, WHITE, 0.05) if touch.hovered else CARD
    ui.plate(box, mix(fill, colour, 0.08) if chosen else fill, colour if chosen else LINE, 8)
    ui.focus_ring(box, touch, 8)
    inner = box.inset(PADDING, 4)
    head = inner.cut_top(22, 2)
    disc = head.cut_left(20, 8).centred(20, 20)
    ui.plate(disc, colour, radius=10)
    ui.text(disc, key, 12, INK, bold=True, align="centre")
    if alert.deadline is not None:
        left = f"{time_left_text(alert, now)} left"
        ui.text(head.cut_right(ui.text_width(left, 13, bold=True), 8), left, 13, colour, bold=True)
    ui.text(head, alert.mission.title, 15, bold=True)
    for fact in facts:
        row = inner.cut_top(_fact_height(ui, box.w, fact))
        ui.text(row.cut_left(LABEL_WIDTH).cut_top(18), fact.label, 12, MUTED)
        ui.paragraph(row, fact.text, TEXT_SIZE, fact.colour)
    return touch
