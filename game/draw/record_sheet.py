"""A commando's record sheet, as a PDF to print and write on."""

import math
import re
from collections.abc import Sequence

from reportlab.lib.colors import Color, white
from reportlab.lib.utils import simpleSplit

from game.draw.export.page import place_picture
from game.draw.faces import face_picture
from game.draw.pdf import (
    ACCENT,
    BOLD,
    INK,
    MUTED,
    PAPERS,
    REGULAR,
    RULE,
    TINT,
    draw_line,
    finish_pdf,
    line_width,
    start_pdf,
)
from game.model.character import STAT_ASPECTS, STAT_GROUPS, Character, Handbook, Method
from game.model.definitions import Form
from game.rules.characters.augmenting import character_body
from game.rules.characters.derived_stats import derived_stats, ip_by_body_part, unit_type
from game.rules.characters.ranks import rank_number, rank_of
from game.text import augments, commando_record, service_record

WIDTH = 540
HEIGHT = 744
"""The printed area in points, which fits both A4 and Letter. Positions count right and down from its corner."""
LINE_HEIGHT = 13.5
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0
"""Alignments: the fraction of a text that lies to the left of its position."""
MOST_TRACK_BOXES = 48
FACE_PIXELS = 240

_PART_BOXES = {
    "head": (58, 0, 40, 30),
    "right_arm": (4, 34, 40, 46),
    "body": (48, 34, 60, 52),
    "left_arm": (112, 34, 40, 46),
    "right_leg": (36, 90, 40, 42),
    "left_leg": (80, 90, 40, 42),
}
"""The left, top, width and height of each body part's box."""


def record_sheet(book: Handbook, character: Character, paper: str = "a4") -> bytes:
    """The sheet as a PDF file: one page, unless its skills or notes need more."""
    sheet = _Sheet(book, character, PAPERS[paper])
    sheet.draw_header()
    sheet.draw_main_stats(112)
    sheet.draw_stat_tables(168)
    sheet.draw_hit_locations(168)
    sheet.y = 328
    sheet.draw_tracks()
    sheet.draw_weapons()
    sheet.draw_augments()
    sheet.draw_skills()
    sheet.draw_service()
    sheet.draw_notes()
    return finish_pdf(sheet.canvas)


class _Sheet:
    """A record sheet that is being drawn. `y` is how far down the page the next section begins."""

    def __init__(self, book: Handbook, character: Character, paper: tuple[float, float]) -> None:
        self.book = book
        self.character = character
        self.paper = paper
        self.canvas = start_pdf(f"{character.name}: record sheet", paper)
        self.y = 0.0
        self._begin_page()

    def draw_header(self) -> None:
        """Draws the dark band with the commando's face, name, rank and points."""
        self.canvas.setFillColor(INK)
        self.canvas.roundRect(0, -66, WIDTH, 66, 7, stroke=0, fill=1)
        place_picture(self.canvas, face_picture(self.character.look, FACE_PIXELS, None, False), 5, -61, 56, 56)
        self._text(76, 31, self.character.name, 24, white, BOLD, max_width=330)
        rank = f"Rank {rank_number(self.book, self.character)}: "
        self._text(76, 51, rank + commando_record.rank_and_method(self.book, self.character), 10.5, RULE, max_width=190)
        self._text(WIDTH - 14, 25, "SCALE ZERO", 10, white, BOLD, RIGHT)
        self._text(WIDTH - 14, 35, "COMMANDO RECORD", 6.5, RULE, BOLD, RIGHT)
        points = commando_record.points_and_promotion(self.book, self.character)
        self._text(WIDTH - 14, 51, points, 8, RULE, align=RIGHT, max_width=255)

    def draw_main_stats(self, y: float) -> None:
        """Draws a row of six hexagons, centred on `y`."""
        for index, entry in enumerate(commando_record.main_stats(self.book, self.character)):
            x = WIDTH * (index + 0.5) / 6
            self._hexagon(x, y, 35, TINT, ACCENT)
            self._text(x, y + 4, entry.value, 21, INK, BOLD, CENTRE)
            self._text(x, y + 17, entry.label.upper(), 7, MUTED, BOLD, CENTRE)

    def draw_stat_tables(self, y: float) -> None:
        """Draws the tables of stats, defence values and derived figures."""
        character = self.character
        bonus = rank_of(self.book, self.character).body
        aspects = STAT_ASPECTS[:1] if character.method is Method.BASIC else STAT_ASPECTS
        rows = [(group.title(), *(str(character.stat(group, aspect)) for aspect in aspects)) for group in STAT_GROUPS]
        rows.append(("In the body", *(str(character.stat("physical", aspect) + bonus) for aspect in aspects)))
        titles = ["Score"] if character.method is Method.BASIC else [aspect.title() for aspect in STAT_ASPECTS]
        self._heading(0, y, 186, "Stats")
        self._table(0, y + 14, 186, ["", *titles], rows, first_width=60)
        dv = unit_type(self.book, character).dv
        self._heading(0, y + 102, 186, "Defence values")
        for index, form in enumerate(Form):
            x = 186 * (index + 0.5) / 5
            self._text(x, y + 126, str(dv.against(form)), 14, INK, BOLD, CENTRE)
            self._text(x, y + 137, form.title().replace("magnetic", "mag."), 6.5, MUTED, align=CENTRE)
        self._heading(202, y, 166, "Figures")
        for index, entry in enumerate(commando_record.other_stats(self.book, character)):
            top = y + 4 + index * 12.4
            self._stripe(202, top, 166, index, 12.4)
            self._text(206, top + 9.2, entry.label, 8.5, MUTED)
            self._text(364, top + 9.2, entry.value, 8.5, INK, BOLD, RIGHT)

    def draw_hit_locations(self, y: float) -> None:
        """Draws a box for each body part, with its IP and the rolls that hit it."""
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
            self._text(x, top + 9, f"{name} {roll}", 5.8, MUTED, BOLD, CENTRE)
            self._text(x, top + 20, str(ip), 10, INK, BOLD, CENTRE)

    def draw_tracks(self) -> None:
        """Draws rows of IP and PU boxes to cross off."""
        full = derived_stats(self.book, self.character)
        ip_per_box = 5 * math.ceil(full.ip / 5 / MOST_TRACK_BOXES)
        self._track("IP", full.ip, self.character.ip, ip_per_box)
        self._track("PU", full.pu, self.character.pu, per_box=5)

    def draw_weapons(self) -> None:
        """Draws the table of weapons."""
        rows = commando_record.weapon_rows(self.book, self.character)
        self._heading(0, self.y, WIDTH, "Weapons", "d10x is the product of two d10")
        self._table(0, self.y + 14, WIDTH, commando_record.WEAPON_COLUMNS, rows, first_width=110)
        self.y += 35 + len(rows) * LINE_HEIGHT

    def draw_augments(self) -> None:
        """Lists the augments, if there are any, and then the figures that they change."""
        if not self.character.augments:
            return
        body = character_body(self.book, self.character)
        skills = self.book.skills
        self._heading(0, self.y, WIDTH, "Augments", augments.totals_text(body))
        self.y += 4
        for index, fitting in enumerate(body.fittings):
            effect = augments.effect_text(body.augment_of(fitting), fitting, skills)
            lines = simpleSplit(effect, REGULAR, 8, WIDTH - 190)
            self._make_room(len(lines) * LINE_HEIGHT)
            self._stripe(0, self.y, WIDTH, index, len(lines) * LINE_HEIGHT)
            self._text(4, self.y + 10, augments.fitting_name(body, fitting, skills), 8.5, INK, BOLD, max_width=136)
            self._text(WIDTH - 4, self.y + 10, augments.price_text(body, fitting), 8, INK, align=RIGHT)
            for line in lines:
                self._text(144, self.y + 10, line, 8, MUTED)
                self.y += LINE_HEIGHT
        self._labelled_lines("With them", augments.augmented_figures_text(body, skills), indent=56)
        self.y += 17

    def draw_skills(self) -> None:
        """Draws the table of skills, on more pages if need be."""
        self._make_room(18 + LINE_HEIGHT)
        self._heading(0, self.y, WIDTH, "Skills", "the total counts MadMac's; every other skill is 1")
        for x, title, align in (
            (164, "Own", CENTRE),
            (190, "Total", CENTRE),
            (220, "Check", CENTRE),
            (242, "In a fight", LEFT),
        ):
            self._text(x, self.y + 14, title, 7, MUTED, BOLD, align)
        self.y += 18
        for index, skill in enumerate(commando_record.skill_entries(self.book, self.character)):
            self._make_room(LINE_HEIGHT)
            self._stripe(0, self.y, WIDTH, index)
            self._text(4, self.y + 10, str(skill.number), 8.5, MUTED)
            self._text(26, self.y + 10, skill.name, 8.5, INK, BOLD, max_width=126)
            self._text(164, self.y + 10, str(skill.own), 8.5, INK, align=CENTRE)
            self._text(190, self.y + 10, str(skill.total), 8.5, INK, BOLD, CENTRE)
            self._text(220, self.y + 10, skill.check, 8.5, INK, align=CENTRE)
            self._text(242, self.y + 10, skill.fight, 8, MUTED, max_width=WIDTH - 246)
            self.y += LINE_HEIGHT
        self.y += 17

    def draw_service(self) -> None:
        """Writes the service record, if there is one: the totals, the kills and the last few missions."""
        service = self.character.service
        if not service:
            return
        rows = {"Kills": service_record.kills_text(service), "Latest": service_record.recent_text(service)}
        self._make_room(4 + 2 * LINE_HEIGHT)
        self._heading(0, self.y, WIDTH, "Service record", service_record.totals_text(service))
        self.y += 4
        for title, text in rows.items():
            self._labelled_lines(title, text, indent=40)
        self.y += 17

    def draw_notes(self) -> None:
        """Writes the equipment and notes, and rules the rest of the last page."""
        equipment = [self.book.equipment[key] for key in self.character.equipment]
        notes = re.sub(r"\S{90}", r"\g<0> ", self.character.notes)  # Lets a very long word break.
        paragraphs = [f"{item.name}. {item.fight}" for item in equipment] + notes.splitlines()
        lines: list[str] = []
        for paragraph in paragraphs:
            lines += simpleSplit(paragraph, REGULAR, 9, WIDTH - 8) or [""]
        if not lines and self.y + 4 + LINE_HEIGHT > HEIGHT:
            return
        self._make_room(4 + LINE_HEIGHT)
        self._heading(0, self.y, WIDTH, "Equipment and notes")
        self.y += 4
        while lines or self.y + LINE_HEIGHT <= HEIGHT:
            self._make_room(LINE_HEIGHT)
            self._text(4, self.y + 10.5, lines.pop(0) if lines else "", 9, INK, max_width=WIDTH - 8)
            self.y += LINE_HEIGHT
            self.canvas.setStrokeColor(RULE)
            self.canvas.line(0, -self.y, WIDTH, -self.y)

    def _labelled_lines(self, title: str, text: str, indent: float) -> None:
        """Writes a title, and beside it a text on as many lines as it needs. With no text, it writes nothing."""
        width = WIDTH - indent - 4
        for index, line in enumerate(simpleSplit(text, REGULAR, 8.5, width)):
            self._make_room(LINE_HEIGHT)
            self._text(4, self.y + 10, "" if index else title, 8.5, INK, BOLD)
            self._text(indent, self.y + 10, line, 8.5, INK, max_width=width)
            self.y += LINE_HEIGHT

    def _track(self, name: str, full: int, remaining: int | None, per_box: int) -> None:
        """Draws one row of boxes. Those above `remaining`, what is carried over from the last fight, are shaded."""
        aside = f"{per_box} a box"
        if remaining is not None:
            aside += f" · carries {remaining} into the next fight"
        self._heading(0, self.y, WIDTH, f"{name} track", aside)
        boxes = math.ceil(full / per_box)
        box_width = WIDTH / boxes
        for box in range(boxes):
            x = WIDTH * box / boxes
            value = min(full, (box + 1) * per_box)
            is_spent = remaining is not None and box * per_box >= remaining
            self.canvas.setStrokeColor(MUTED)
            self.canvas.setFillColor(RULE if is_spent else white)
            self.canvas.rect(x, -self.y - 20, box_width - 1.5, 13, fill=1)
            if box % 4 == 3 or value == full:
                self._text(x + box_width / 2 - 0.7, self.y + 15.5, str(value), 5, MUTED, align=CENTRE)
        self.y += 37

    def _begin_page(self) -> None:
        """Moves the origin to the top left corner of the printed area."""
        self.canvas.translate((self.paper[0] - WIDTH) / 2, (self.paper[1] + HEIGHT) / 2)
        self.canvas.setLineWidth(0.5)

    def _make_room(self, height: float) -> None:
        """Starts a new page if this one has less than `height` left."""
        if self.y + height > HEIGHT:
            self.canvas.showPage()
            self._begin_page()
            self._text(0, 14, f"{self.character.name}, continued", 14, INK, BOLD, max_width=WIDTH)
            self.y = 36

    def _text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: Color,
        font: str = REGULAR,
        align: float = LEFT,
        max_width: float = WIDTH,
    ) -> None:
        """Writes on the baseline `y`, aligned to `x`, and shrunk if need be to fit `max_width`."""
        size = min(size, size * max_width / (line_width(text, font, size) or 1))
        draw_line(self.canvas, text, x - align * line_width(text, font, size), -y, font, size, colour)

    def _heading(self, x: float, y: float, width: float, title: str, aside: str = "") -> None:
        """Writes an underlined title, with any `aside` at its right."""
        self._text(x, y, title.upper(), 8, ACCENT, BOLD)
        self._text(x + width, y, aside, 7, MUTED, align=RIGHT)
        self.canvas.setStrokeColor(ACCENT)
        self.canvas.line(x, -y - 3.5, x + width, -y - 3.5)

    def _stripe(self, x: float, top: float, width: float, index: int, height: float = LINE_HEIGHT) -> None:
        """Shades a table's row if its `index` is even."""
        if index % 2 == 0:
            self.canvas.setFillColor(TINT)
            self.canvas.rect(x, -top - height, width, height, stroke=0, fill=1)

    def _table(
        self, x: float, y: float, width: float, titles: Sequence[str], rows: Sequence[Sequence[str]], first_width: float
    ) -> None:
        """Draws a striped table under a line of `titles`. The first column is left-aligned, and the rest centred."""
        others = len(titles) - 1
        columns = [(x + 4, LEFT)]
        for column in range(others):
            columns.append((x + first_width + (width - first_width) * (column + 0.5) / others, CENTRE))
        for (at, align), title in zip(columns, titles, strict=True):
            self._text(at, y, title, 7, MUTED, BOLD, align)
        for index, row in enumerate(rows):
            top = y + 4 + index * LINE_HEIGHT
            self._stripe(x, top, width, index)
            for (at, align), cell in zip(columns, row, strict=True):
                self._text(at, top + 10, cell, 8.5, INK, BOLD if align == LEFT else REGULAR, align)

    def _hexagon(self, x: float, y: float, radius: float, fill: Color, edge: Color) -> None:
        path = self.canvas.beginPath()
        path.moveTo(x + radius, -y)
        for corner in range(1, 6):
            angle = math.tau * corner / 6
            path.lineTo(x + radius * math.cos(angle), -y + radius * math.sin(angle))
        path.close()
        self.canvas.setLineWidth(1.4)
        self.canvas.setFillColor(fill)
        self.canvas.setStrokeColor(edge)
        self.canvas.drawPath(path, fill=1)
        self.canvas.setLineWidth(0.5)
