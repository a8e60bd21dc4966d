"""A commando's record sheet, as a PDF to print and write on."""

import math
import re
from collections.abc import Sequence

from reportlab.lib.colors import Color, white
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth

from game.draw.pdf import ACCENT, BOLD, INK, MUTED, PAPERS, REGULAR, RULE, TINT, finish_pdf, start_pdf
from game.model.character import STAT_ASPECTS, STAT_GROUPS, Character, Handbook, Method
from game.model.definitions import Form
from game.rules.characters.derived_stats import derived_stats, ip_by_body_part, unit_type
from game.rules.characters.ranks import rank_number, rank_of
from game.text import commando_record

WIDTH = 540
HEIGHT = 744
"""The printed area in points, which fits both A4 and Letter. Positions count right and down from its corner."""
LINE = 13.5

_PART_BOXES = {
    "head": (58, 0, 40, 30),
    "right_arm": (4, 34, 40, 46),
    "body": (48, 34, 60, 52),
    "left_arm": (112, 34, 40, 46),
    "right_leg": (36, 90, 40, 42),
    "left_leg": (80, 90, 40, 42),
}


def record_sheet(book: Handbook, character: Character, paper: str = "a4") -> bytes:
    """The sheet as a PDF file: one page, unless its skills or notes need more."""
    sheet = _Sheet(book, character, PAPERS[paper])
    sheet.masthead()
    sheet.badges(112)
    sheet.scores(168)
    sheet.body(168)
    sheet.y = 328
    sheet.tracks()
    sheet.weapons()
    sheet.skills()
    sheet.notes()
    return finish_pdf(sheet.canvas)


class _Sheet:
    def __init__(self, book: Handbook, character: Character, paper: tuple[float, float]) -> None:
        self.book = book
        self.character = character
        self.paper = paper
        self.canvas = start_pdf(f"{character.name}: record sheet", paper)
        self.y = 0.0
        self._begin_page()

    def masthead(self) -> None:
        self.canvas.setFillColor(INK)
        self.canvas.roundRect(0, -66, WIDTH, 66, 7, stroke=0, fill=1)
        self._hexagon(38, 33, 25, ACCENT, white)
        self._text(38, 27, "RANK", 5.5, white, BOLD, 0.5)
        self._text(38, 44, str(rank_number(self.book, self.character)), 18, white, BOLD, 0.5)
        self._text(76, 31, self.character.name, 24, white, BOLD, within=330)
        self._text(76, 51, commando_record.rank_and_method(self.book, self.character), 10.5, RULE)
        self._text(WIDTH - 14, 25, "SCALE ZERO", 10, white, BOLD, 1)
        self._text(WIDTH - 14, 35, "COMMANDO RECORD", 6.5, RULE, BOLD, 1)
        self._text(
            WIDTH - 14,
            51,
            commando_record.points_and_promotion(self.book, self.character),
            8,
            RULE,
            align=1,
            within=255,
        )

    def badges(self, y: float) -> None:
        for index, entry in enumerate(commando_record.main_stats(self.book, self.character)):
            x = WIDTH * (index + 0.5) / 6
            self._hexagon(x, y, 35, TINT, ACCENT)
            self._text(x, y + 4, entry.value, 21, INK, BOLD, 0.5)
            self._text(x, y + 17, entry.label.upper(), 7, MUTED, BOLD, 0.5)

    def scores(self, y: float) -> None:
        character = self.character
        bonus = rank_of(self.book, self.character).body
        aspects = STAT_ASPECTS[:1] if character.method is Method.BASIC else STAT_ASPECTS
        rows = [(group.title(), *(str(character.stat(group, each)) for each in aspects)) for group in STAT_GROUPS]
        rows.append(("In the body", *(str(character.stat("physical", each) + bonus) for each in aspects)))
        titles = ["Score"] if character.method is Method.BASIC else [each.title() for each in STAT_ASPECTS]
        self._heading(0, y, 186, "Stats")
        self._grid(0, y + 14, 186, ["", *titles], rows, first=60)
        dv = unit_type(self.book, character).dv
        self._heading(0, y + 102, 186, "Defence values")
        for index, form in enumerate(Form):
            x = 186 * (index + 0.5) / 5
            self._text(x, y + 126, str(dv.against(form)), 14, INK, BOLD, 0.5)
            self._text(x, y + 137, form.title().replace("magnetic", "mag."), 6.5, MUTED, align=0.5)
        self._heading(202, y, 166, "Figures")
        for index, entry in enumerate(commando_record.other_stats(self.book, character)):
            top = y + 4 + index * 12.4
            self._stripe(202, top, 166, index, 12.4)
            self._text(206, top + 9.2, entry.label, 8.5, MUTED)
            self._text(364, top + 9.2, entry.value, 8.5, INK, BOLD, 1)

    def body(self, y: float) -> None:
        self._heading(384, y, 156, "IP by hit location")
        parts = self.book.game_data.bodies[unit_type(self.book, self.character).body]
        for part, ip in ip_by_body_part(self.book, self.character).items():
            left, down, width, height = _PART_BOXES[part]
            x = 384 + left + width / 2
            top = down + y + 8
            faces = parts[part].faces
            self.canvas.setFillColor(white)
            self.canvas.setStrokeColor(INK)
            self.canvas.roundRect(384 + left, -top - height, width, height, 7, fill=1)
            roll = f"{faces[0]}-{faces[-1]}" if len(faces) > 2 else ", ".join(map(str, faces))
            name = part.replace("left_", "L ").replace("right_", "R ").upper()
            self._text(x, top + 9, f"{name} {roll}", 5.8, MUTED, BOLD, 0.5)
            self._text(x, top + 20, str(ip), 10, INK, BOLD, 0.5)

    def tracks(self) -> None:
        """Rows of boxes to cross off, shaded where damage or spent power is carried over."""
        full = derived_stats(self.book, self.character)
        step = 5 * math.ceil(full.ip / 5 / 48)
        for name, most, left, each in (("IP", full.ip, self.character.ip, step), ("PU", full.pu, self.character.pu, 5)):
            now = "" if left is None else f" · carries {left} into the next fight"
            self._heading(0, self.y, WIDTH, f"{name} track", f"{each} a box{now}")
            boxes = math.ceil(most / each)
            for box in range(boxes):
                x = WIDTH * box / boxes
                size = WIDTH / boxes
                value = min(most, (box + 1) * each)
                self.canvas.setStrokeColor(MUTED)
                self.canvas.setFillColor(RULE if left is not None and box * each >= left else white)
                self.canvas.rect(x, -self.y - 20, size - 1.5, 13, fill=1)
                if box % 4 == 3 or value == most:
                    self._text(x + size / 2 - 0.7, self.y + 15.5, str(value), 5, MUTED, align=0.5)
            self.y += 37

    def weapons(self) -> None:
        rows = commando_record.weapon_rows(self.book, self.character)
        self._heading(0, self.y, WIDTH, "Weapons", "d10x is the product of two d10")
        self._grid(0, self.y + 14, WIDTH, commando_record.WEAPON_COLUMNS, rows, first=110)
        self.y += 35 + len(rows) * LINE

    def skills(self) -> None:
        self._heading(0, self.y, WIDTH, "Skills", "the total counts MadMac's; every other skill is 1")
        for x, title, align in ((164, "Own", 0.5), (190, "Total", 0.5), (220, "Check", 0.5), (242, "In a fight", 0)):
            self._text(x, self.y + 14, title, 7, MUTED, BOLD, align)
        self.y += 18
        for index, skill in enumerate(commando_record.skill_entries(self.book, self.character)):
            self._make_room(LINE)
            self._stripe(0, self.y, WIDTH, index)
            self._text(4, self.y + 10, str(skill.number), 8.5, MUTED)
            self._text(26, self.y + 10, skill.name, 8.5, INK, BOLD, within=126)
            self._text(164, self.y + 10, str(skill.own), 8.5, INK, align=0.5)
            self._text(190, self.y + 10, str(skill.total), 8.5, INK, BOLD, 0.5)
            self._text(220, self.y + 10, skill.check, 8.5, INK, align=0.5)
            self._text(242, self.y + 10, skill.fight, 8, MUTED, within=WIDTH - 246)
            self.y += LINE
        self.y += 17

    def notes(self) -> None:
        kit = [self.book.equipment[key] for key in self.character.equipment]
        notes = re.sub(r"\S{90}", r"\g<0> ", self.character.notes)  # Lets a very long word break.
        written = [*(f"{each.name}. {each.fight}" for each in kit), *notes.splitlines()]
        lines = [line for each in written for line in simpleSplit(each, REGULAR, 9, WIDTH - 8) or [""]]
        if not lines and self.y + 4 + LINE > HEIGHT:
            return
        self._make_room(4 + LINE)
        self._heading(0, self.y, WIDTH, "Equipment and notes")
        self.y += 4
        while lines or self.y + LINE <= HEIGHT:
            self._make_room(LINE)
            self._text(4, self.y + 10.5, lines.pop(0) if lines else "", 9, INK, within=WIDTH - 8)
            self.y += LINE
            self.canvas.setStrokeColor(RULE)
            self.canvas.line(0, -self.y, WIDTH, -self.y)

    def _begin_page(self) -> None:
        self.canvas.translate((self.paper[0] - WIDTH) / 2, (self.paper[1] + HEIGHT) / 2)
        self.canvas.setLineWidth(0.5)

    def _make_room(self, height: float) -> None:
        if self.y + height > HEIGHT:
            self.canvas.showPage()
            self._begin_page()
            self._text(0, 14, f"{self.character.name}, continued", 14, INK, BOLD, within=WIDTH)
            self.y = 36

    def _text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: Color,
        font: str = REGULAR,
        align: float = 0,
        within: float = WIDTH,
    ) -> None:
        """Writes on the baseline `y`, with the share `align` of it left of `x`, shrunk to be `within` a width."""
        size = min(size, size * within / (stringWidth(text, font, size) or 1))
        self.canvas.setFont(font, size)
        self.canvas.setFillColor(colour)
        self.canvas.drawString(x - align * stringWidth(text, font, size), -y, text)

    def _heading(self, x: float, y: float, width: float, title: str, aside: str = "") -> None:
        self._text(x, y, title.upper(), 8, ACCENT, BOLD)
        self._text(x + width, y, aside, 7, MUTED, align=1)
        self.canvas.setStrokeColor(ACCENT)
        self.canvas.line(x, -y - 3.5, x + width, -y - 3.5)

    def _stripe(self, x: float, top: float, width: float, index: int, height: float = LINE) -> None:
        if index % 2 == 0:
            self.canvas.setFillColor(TINT)
            self.canvas.rect(x, -top - height, width, height, stroke=0, fill=1)

    def _grid(
        self, x: float, y: float, width: float, titles: Sequence[str], rows: Sequence[Sequence[str]], first: float
    ) -> None:
        """A striped table under a line of `titles`: names in a column `first` wide, and the other columns centred."""
        others = len(titles) - 1
        columns = [(x + 4, 0.0)] + [
            (x + first + (width - first) * (each + 0.5) / others, 0.5) for each in range(others)
        ]
        for (at, align), title in zip(columns, titles, strict=True):
            self._text(at, y, title, 7, MUTED, BOLD, align)
        for index, row in enumerate(rows):
            top = y + 4 + index * LINE
            self._stripe(x, top, width, index)
            for (at, align), cell in zip(columns, row, strict=True):
                self._text(at, top + 10, cell, 8.5, INK, REGULAR if align else BOLD, align)

    def _hexagon(self, x: float, y: float, radius: float, fill: Color, edge: Color) -> None:
        path = self.canvas.beginPath()
        for corner in range(6):
            angle = math.tau * corner / 6
            (path.lineTo if corner else path.moveTo)(x + radius * math.cos(angle), -y + radius * math.sin(angle))
        path.close()
        self.canvas.setLineWidth(1.4)
        self.canvas.setFillColor(fill)
        self.canvas.setStrokeColor(edge)
        self.canvas.drawPath(path, fill=1)
        self.canvas.setLineWidth(0.5)
