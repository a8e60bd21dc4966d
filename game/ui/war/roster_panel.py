"""A row of commandos' cards, each with how they are and whether they go. It knows nothing of a war."""

from collections.abc import Sequence
from typing import NamedTuple

from game.draw.palette import ACCENT, FAINT, HEALTH, INK, MUTED, POWER, TEXT, Colour
from game.model.character import Character
from game.ui.barracks.record import draw_portrait
from game.ui.keys import Key
from game.ui.widgets import Box, Ui

ROSTER_HEIGHT = 72
WIDEST_CARD = 220
WIDTH_BESIDE_A_FACE = 110


class RosterCard(NamedTuple):
    """What one commando's card shows. `health` and `power` are shares of the full amounts, from 0 to 1."""

    character: Character
    status: str
    colour: Colour = MUTED
    health: float = 1
    power: float = 1
    chosen: bool = False
    absent: bool = False
    """True to draw the face in grey."""
    badge: str = ""
    """A few letters on the corner of the face, such as the points that wait to be spent."""
    tip: str = ""
    key: Key = ""


def draw_roster(ui: Ui, box: Box, cards: Sequence[RosterCard]) -> int | None:
    """Draws the cards side by side, and returns the index of any that was clicked or whose key was pressed."""
    clicked = None
    row = box.copy().cut_left(min(box.w, WIDEST_CARD * len(cards)))
    for index, place in enumerate(row.columns(len(cards), 6)):
        if draw_roster_card(ui, place, cards[index]):
            clicked = index
    return clicked


def draw_roster_card(ui: Ui, box: Box, card: RosterCard, highlighted: bool = False) -> bool:
    """Draws one card, and returns True if it was used. One that is `highlighted` stands out without a tick."""
    name = card.character.name
    touch = ui.area(box, name, tip=card.tip, key=card.key, focusable=True, kind="button")
    ui.paint_button(box, touch, selected=card.chosen or highlighted)
    inner = box.inset(6, 8)
    side = min(44, max(28, box.w - WIDTH_BESIDE_A_FACE))
    face = inner.cut_left(side, 6).centred(side, side)
    draw_portrait(ui, face, card.character, down=card.absent)
    if card.badge:
        badge = Box(face.x - 4, face.y - 8, ui.text_width(card.badge, 11, bold=True) + 10, 16)
        ui.plate(badge, POWER, INK, 8)
        ui.text(badge, card.badge, 11, INK, bold=True, align="centre")
    if card.chosen:
        tick = Box(face.right - 12, face.bottom - 11, 17, 17)
        ui.plate(tick, ACCENT, INK, 8)
        ui.icon(tick, "check", INK, 11)
    if ui.text_width(name, bold=True) > inner.w:
        name = name.split()[0]
    ui.text(inner.cut_top(20), name, colour=FAINT if card.absent else TEXT, bold=True)
    ui.text(inner.cut_top(18, 4), card.status, 12, card.colour)
    if not card.absent:
        ui.bar(inner.cut_top(4, 3), card.health, HEALTH)
        ui.bar(inner.cut_top(4), card.power, POWER)
    return touch.clicked
