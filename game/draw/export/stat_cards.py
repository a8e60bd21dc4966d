"""Draws pages of stat cards for the units of a view, in a PDF."""

from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas

from components.vitals import Integrity, Power
from game.draw.export.counters import GAP, plain_token
from game.draw.export.page import place_picture, wrap_lines, write_line
from game.draw.export.source import ExportJob
from game.draw.export.tiling import MARGIN
from game.draw.pdf import ACCENT, INK, MUTED, RULE, TINT
from game.draw.tokens import portrait
from game.model.definitions import Form, UnitType
from game.model.scene import View
from game.model.unit import Unit
from game.rules.strength import punch_damage
from game.text.commando_record import WEAPON_COLUMNS, weapon_row

UNITS_PER_CARD = 6
CARD_ROWS = 3
PADDING = 8
UNIT_LINE_HEIGHT = 14
WEAPON_COLUMN_STARTS = (0, 0.2, 0.305, 0.535, 0.68, 0.825, 0.935)
"""Where each column of the weapons table starts, as a fraction of its width."""


def draw_cards(canvas: Canvas, view: View, page: tuple[float, float], top: float) -> ExportJob[None]:
    """Draws a card for each type of unit on each side, two to a row, starting at the height `top` on the open page."""
    groups: dict[tuple[str, str], list[Unit]] = {}
    for unit in view.units.values():
        groups.setdefault((unit.identity.side, unit.identity.type), []).append(unit)
    cards = []
    for group in groups.values():
        cards += [group[first : first + UNITS_PER_CARD] for first in range(0, len(group), UNITS_PER_CARD)]
    width = (page[0] - 2 * MARGIN - GAP) / 2
    height = (page[1] - 2 * MARGIN - GAP * (CARD_ROWS - 1)) / CARD_ROWS
    for number, units in enumerate(cards):
        if top - height < MARGIN - 0.01:
            canvas.showPage()
            top = page[1] - MARGIN
        column = number % 2
        canvas.saveState()
        canvas.translate(MARGIN + column * (width + GAP), top)
        _draw_card(canvas, view, units, width, height)
        canvas.restoreState()
        if column == 1:
            top -= height + GAP
        yield number / len(cards)
    canvas.showPage()


def _draw_card(canvas: Canvas, view: View, units: Sequence[Unit], width: float, height: float) -> None:
    """Draws the card for some units of one type, with its top left corner at (0, 0)."""
    unit_type = units[0].type
    inner_width = width - 2 * PADDING
    canvas.setStrokeColor(RULE)
    canvas.setLineWidth(0.7)
    canvas.roundRect(0, -height, width, height, 6)
    place_picture(canvas, portrait(plain_token(view, units[0]), 112), 6, -42, 36, 36)
    write_line(canvas, unit_type.name, 48, -19, 13, bold=True, room=width - 56)
    build = f"{unit_type.height:g} m tall · Speed {unit_type.speed:g} · Actions {unit_type.actions} · CR {unit_type.cr}"
    write_line(canvas, build, 48, -29, 7.5, colour=MUTED, room=width - 56)
    stats = f"Mental {unit_type.mental} · Neural {unit_type.neural} · Physical {unit_type.physical}"
    write_line(canvas, stats, 48, -38, 7.5, colour=MUTED)
    _draw_defence_values(canvas, unit_type, inner_width)
    unit_lines_top = -height + UNIT_LINE_HEIGHT * len(units) + 20
    y = _draw_weapons(canvas, view, unit_type, width, unit_lines_top)
    note_lines_that_fit = max(0, int((y - unit_lines_top) // 9))
    for line in wrap_lines(unit_type.note, 7.5, inner_width)[:note_lines_that_fit]:
        y -= 9
        write_line(canvas, line, PADDING, y + 5, 7.5, colour=MUTED)
    for number, unit in enumerate(reversed(units)):
        _draw_unit_line(canvas, unit, -height + 10 + UNIT_LINE_HEIGHT * number, inner_width)


def _draw_defence_values(canvas: Canvas, unit_type: UnitType, width: float) -> None:
    """Draws a shaded band with the DV against each form of attack."""
    canvas.setFillColor(TINT)
    canvas.roundRect(PADDING, -71, width, 25, 3, stroke=0, fill=1)
    for number, form in enumerate(Form):
        x = PADDING + width * (number + 0.5) / len(Form)
        title = "EM DV" if form is Form.ELECTROMAGNETIC else f"{form.title()} DV"
        write_line(canvas, title, x, -55, 6.5, colour=MUTED, anchor=0.5)
        write_line(canvas, str(unit_type.dv.against(form)), x, -67, 11, bold=True, anchor=0.5)


def _draw_weapons(canvas: Canvas, view: View, unit_type: UnitType, card_width: float, bottom: float) -> float:
    """Draws the table of weapons, shrunk if need be to end above `bottom`. Returns the height at which it ends."""
    y = -83.0
    starts = [PADDING + (card_width - 2 * PADDING) * fraction for fraction in WEAPON_COLUMN_STARTS]
    ends = [*starts[1:], card_width - 4]
    rows: list[tuple[str, ...]] = [WEAPON_COLUMNS if unit_type.weapons else ("Unarmed",)]
    for weapon in unit_type.weapons:
        rows.append(weapon_row(view.game_data.weapons[weapon], unit_type, punch_damage(unit_type.physical)))
    row_height = min(9.5, (y - bottom) / len(rows))
    for number, row in enumerate(rows):
        is_heading = number == 0
        size = row_height * (0.6 if is_heading else 0.72)
        for cell, start, end in zip(row, starts, ends, strict=False):
            write_line(canvas, cell, start, y, size, colour=ACCENT if is_heading else INK, room=end - start - 1)
        y -= row_height
    return y


def _draw_unit_line(canvas: Canvas, unit: Unit, y: float, room: float) -> None:
    """Writes a unit's name, and its IP and PU with space to write what is left."""
    write_line(canvas, unit.name, PADDING, y, 8, bold=True, room=room * 0.3 - 4)
    integrity = unit.get(Integrity)
    power = unit.get(Power)
    if integrity:
        write_line(canvas, f"IP {integrity.ip}", PADDING + room * 0.3, y, 8)
    if power:
        write_line(canvas, f"PU {power.pu}", PADDING + room * 0.65, y, 8)
    canvas.line(PADDING, y - 3, PADDING + room, y - 3)
