"""Pages of counters to cut out, and of stat cards, for the units of a view."""

from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas

from components.vitals import Integrity, Power
from game.draw.export.page import place, wrapped, write
from game.draw.export.source import ExportJob
from game.draw.export.tiling import INCH, MARGIN, MM, format_length
from game.draw.pdf import ACCENT, BOLD, INK, MUTED, RULE, TINT
from game.draw.token_style import item_art, side_number, token_of_identity
from game.draw.tokens import Token, item_picture, portrait, token_picture, token_pixel_radius
from game.model.definitions import Form
from game.model.scene import View
from game.model.unit import Unit
from game.rules.characters.strength import punch_damage
from game.text.commando_record import WEAPON_COLUMNS, weapon_row

GAP = 3 * MM
INSIDE = 0.91
"""Tokens overhang their hexes on screen; counters must not."""
HEADING = 30
UNITS_A_CARD = 6
CARD_ROWS = 3
DOTS_PER_POINT = 2.5


def _token(view: View, unit: Unit) -> Token:
    return token_of_identity(view, unit.identity)._replace(radius=unit.radius, side=side_number(view, unit.side))


def counters(canvas: Canvas, view: View, page: tuple[float, float], hex_size: float) -> ExportJob[float]:
    """A named counter for each unit and each item on the ground, the size of the printed hexes if the paper allows.

    Returns the height on its last page, which it leaves open, at which they end.
    """
    room = page[0] - 2 * MARGIN
    top = page[1] - MARGIN - HEADING
    pixels = round(min(hex_size, 1.5 * INCH) * DOTS_PER_POINT)
    pieces = [
        (
            unit.name,
            token_picture(_token(view, unit), pixels, view.board.grid.flat_top),
            2 * token_pixel_radius(unit.radius, pixels),
        )
        for unit in sorted(view.units.values(), key=lambda unit: -unit.radius)
    ]
    lying = [item for item in view.items.values() if item.place is not None]
    pieces += [(item.name, item_picture(item_art(item), round(pixels * 0.7)), pixels * 0.9) for item in lying]
    x = 0.0
    y = top
    line = 0.0
    for number, (name, picture, span) in enumerate(pieces):
        dot = min(INSIDE * hex_size / pixels, room / span)
        side = span * dot
        if x + side > room + 0.01:
            x = 0
            y = y - line - GAP
            line = 0
        if y - side < MARGIN:
            canvas.showPage()
            x = 0
            y = top
            line = 0
        if (x, y) == (0, top):
            write(canvas, f"Counters for hexes of {format_length(hex_size)}", MARGIN, top + 14, 14, bold=True)
        middle = MARGIN + x + side / 2, y - side / 2
        width = picture.width * dot
        height = picture.height * dot
        place(canvas, picture, middle[0] - width / 2, middle[1] - height / 2, width, height)
        _name_tag(canvas, name, middle[0], middle[1] - side * 0.36, min(9, hex_size / 11), min(side * 0.68, 110))
        x = x + side + GAP
        line = max(line, side)
        yield number / len(pieces)
    return y - line - GAP


def _name_tag(canvas: Canvas, name: str, x: float, y: float, size: float, room: float) -> None:
    size = max(size * 0.6, min(size, size * room / (canvas.stringWidth(name, BOLD, size) + 2)))
    width = min(room, canvas.stringWidth(name, BOLD, size)) + size * 0.7
    canvas.setFillColor(TINT)
    canvas.roundRect(x - width / 2, y - size * 0.3, width, size * 1.3, size / 3, stroke=0, fill=1)
    write(canvas, name, x, y, size, bold=True, anchor=0.5, room=room + 1)


def cards(canvas: Canvas, view: View, page: tuple[float, float], below: float) -> ExportJob[None]:
    """A card for each type of unit on each side, with a line for each unit's IP and PU, starting `below` a height."""
    groups: dict[tuple[str, str], list[Unit]] = {}
    for unit in view.units.values():
        groups.setdefault((unit.identity.side, unit.identity.type), []).append(unit)
    hands = [group[n : n + UNITS_A_CARD] for group in groups.values() for n in range(0, len(group), UNITS_A_CARD)]
    width = (page[0] - 2 * MARGIN - GAP) / 2
    height = (page[1] - 2 * MARGIN - GAP * (CARD_ROWS - 1)) / CARD_ROWS
    for number, units in enumerate(hands):
        if below - height < MARGIN - 0.01:
            canvas.showPage()
            below = page[1] - MARGIN
        canvas.saveState()
        canvas.translate(MARGIN + number % 2 * (width + GAP), below)
        below -= number % 2 * (height + GAP)
        _card(canvas, view, units, width, height)
        canvas.restoreState()
        yield number / len(hands)
    canvas.showPage()


def _card(canvas: Canvas, view: View, units: Sequence[Unit], width: float, height: float) -> None:
    """Drawn downward from (0, 0)."""
    kind = units[0].type
    inner = width - 16
    canvas.setStrokeColor(RULE)
    canvas.setLineWidth(0.7)
    canvas.roundRect(0, -height, width, height, 6)
    place(canvas, portrait(_token(view, units[0]), 112), 6, -42, 36, 36)
    write(canvas, kind.name, 48, -19, 13, bold=True, room=width - 56)
    build = f"{kind.height:g} m tall · Speed {kind.speed:g} · Actions {kind.actions} · CR {kind.cr}"
    write(canvas, build, 48, -29, 7.5, colour=MUTED, room=width - 56)
    write(canvas, f"Mental {kind.mental} · Neural {kind.neural} · Physical {kind.physical}", 48, -38, 7.5, colour=MUTED)
    canvas.setFillColor(TINT)
    canvas.roundRect(8, -71, inner, 25, 3, stroke=0, fill=1)
    for number, form in enumerate(Form):
        x = 8 + inner * (number + 0.5) / len(Form)
        write(
            canvas,
            "EM DV" if form is Form.ELECTROMAGNETIC else f"{form.title()} DV",
            x,
            -55,
            6.5,
            colour=MUTED,
            anchor=0.5,
        )
        write(canvas, str(kind.dv.against(form)), x, -67, 11, bold=True, anchor=0.5)
    y = -83.0
    floor = -height + 14 * len(units) + 20
    stops = [8 + inner * share for share in (0, 0.23, 0.34, 0.56, 0.68, 0.83, 0.935)]
    rows: list[tuple[str, ...]] = [WEAPON_COLUMNS]
    rows += [weapon_row(view.game_data.weapons[weapon], kind, punch_damage(kind.physical)) for weapon in kind.weapons]
    pitch = min(9.5, (y - floor) / len(rows))
    for number, row in enumerate(rows if kind.weapons else [("Unarmed",)]):
        for words, x, end in zip(row, stops, [*stops[1:], width - 4], strict=False):
            write(
                canvas,
                words,
                x,
                y,
                pitch * (0.72 if number else 0.6),
                colour=INK if number else ACCENT,
                room=end - x - 1,
            )
        y -= pitch
    for line in wrapped(kind.note, 7.5, inner)[: max(0, int((y - floor) // 9))]:
        y -= 9
        write(canvas, line, 8, y + 5, 7.5, colour=MUTED)
    for number, unit in enumerate(reversed(units)):
        _track(canvas, unit, -height + 10 + 14 * number, inner)


def _track(canvas: Canvas, unit: Unit, y: float, room: float) -> None:
    """A unit's name, and its IP and PU with space to write what is left."""
    write(canvas, unit.name, 8, y, 8, bold=True, room=room * 0.3 - 4)
    integrity = unit.get(Integrity)
    power = unit.get(Power)
    if integrity:
        write(canvas, f"IP {integrity.ip}", 8 + room * 0.3, y, 8)
    if power:
        write(canvas, f"PU {power.pu}", 8 + room * 0.65, y, 8)
    canvas.line(8, y - 3, 8 + room, y - 3)
