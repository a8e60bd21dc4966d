"""A commando's record on screen: a card for lists, and the full page."""

from pathlib import Path

from game.base.folders import user_folder
from game.draw.faces import face_picture
from game.draw.palette import ACCENT, CARD, FAINT, HEALTH, MUTED, PANEL, TEXT, Colour, mix
from game.files.documents import write_export
from game.files.file_names import unused_path
from game.files.handbook import handbook
from game.model.character import STAT_ASPECTS, STAT_GROUPS, Character, Method
from game.model.definitions import Form
from game.rules.characters.augmenting import character_body
from game.rules.characters.derived_stats import unit_type
from game.rules.characters.ranks import rank_of
from game.text import augments, commando_record
from game.text.labels import FORM_NAMES
from game.text.strengths import strengths_text
from game.ui.barracks.service_panel import draw_service
from game.ui.file_browser import FileBrowser
from game.ui.widgets import Box, Touch, Ui

CARD_HEIGHT = 64
LINE_HEIGHT = 22


def commando_card(
    ui: Ui, box: Box, character: Character, selected: bool, status: str = "", colour: Colour = MUTED, margin: float = 0
) -> Touch:
    """A card with a commando's portrait, name, rank and `status`. `margin` is kept clear on the right."""
    touch = ui.card(box, character.name, selected)
    inner = box.inset(10, 6)
    inner.cut_right(margin)
    draw_portrait(ui, inner.cut_left(48, 10), character)
    lines = inner.centred(inner.w, 54 if status else 38)
    ui.text(lines.cut_top(20), character.name, 15, bold=True)
    ui.text(lines.cut_top(17), commando_record.rank_and_method(handbook(), character), 12, MUTED)
    ui.text(lines, status, 12, colour)
    return touch


def draw_portrait(ui: Ui, box: Box, character: Character, down: bool = False) -> None:
    """Draws a commando's face, as wide as `box`."""
    ui.picture(box, face_picture(character.look, ui.px(box).w, None, down or character.ip == 0))


def draw_main_stats(ui: Ui, boxes: list[Box], character: Character, before: Character | None = None) -> None:
    """Draws the six main figures, one to a box. Any that differ from `before` stand out."""
    entries = commando_record.main_stats(handbook(), character)
    earlier = commando_record.main_stats(handbook(), before) if before else entries
    for box, entry, earlier_entry in zip(boxes, entries, earlier, strict=True):
        ui.plate(box, CARD, radius=8)
        ui.tip(box, entry.source)
        lines = box.centred(box.w, 46)
        colour = TEXT if entry.value == earlier_entry.value else HEALTH
        ui.text(lines.cut_top(30), entry.value, 24, colour, bold=True, align="centre")
        ui.text(lines, entry.label, 12, MUTED, align="centre")


def draw_other_stats(ui: Ui, column: Box, character: Character) -> None:
    """Draws the other derived figures in two columns, cut off the top of `column`."""
    entries = commando_record.other_stats(handbook(), character)
    rows = (len(entries) + 1) // 2
    halves = column.cut_top(rows * LINE_HEIGHT).columns(2, 20)
    for index, entry in enumerate(entries):
        line = halves[index // rows].cut_top(LINE_HEIGHT)
        ui.pair(line, entry.label, entry.value, size=13)
        ui.tip(line, entry.source)


def draw_record(ui: Ui, box: Box, character: Character) -> None:
    """Draws everything about a commando, scrolling if need be."""
    book = handbook()
    stat_lines = 6 if character.method is Method.ADVANCED else 5
    with ui.scroll(box, "record") as column:
        head = column.cut_top(96, 14)
        draw_portrait(ui, head.cut_left(96, 18), character)
        ui.text(head.cut_top(44), character.name, 28, bold=True)
        ui.text(head.cut_top(24), commando_record.subtitle(book, character), colour=MUTED)
        ui.text(head.cut_top(24), strengths_text(unit_type(book, character)), colour=ACCENT)
        draw_main_stats(ui, column.cut_top(68, 14).columns(6, 8), character)
        draw_service(ui, column, character.service)
        stats, others = column.cut_top(24 + stat_lines * LINE_HEIGHT, 10).columns(2, 32)
        _draw_stats(ui, stats, character)
        ui.heading(others.cut_top(24), "Figures")
        draw_other_stats(ui, others, character)
        if character.augments:
            _draw_augments(ui, column, character)
        _draw_skills(ui, column, character)
        kit = [f"{book.equipment[key].name}. {book.equipment[key].fight}" for key in character.equipment]
        for title, text in (("Equipment", "\n".join(kit)), ("Notes", character.notes)):
            if text:
                ui.heading(column.cut_top(36).moved(0, 6), title)
                ui.paragraph(column, text)


def _draw_stats(ui: Ui, box: Box, character: Character) -> None:
    """Draws the table of stats, with the defence values under it."""
    aspects = STAT_ASPECTS[:1] if character.method is Method.BASIC else STAT_ASPECTS
    body_bonus = rank_of(handbook(), character).body
    rows = {group.title(): [character.stat(group, aspect) for aspect in aspects] for group in STAT_GROUPS}
    rows["Physical, in the body"] = [score + body_bonus for score in rows["Physical"]]
    head = box.cut_top(24)
    if character.method is Method.ADVANCED:
        for aspect in reversed(STAT_ASPECTS):
            ui.text(head.cut_right(62), aspect.title(), 12, MUTED, align="right")
    ui.heading(head, "Stats")
    for name, scores in rows.items():
        line = box.cut_top(LINE_HEIGHT)
        for score in reversed(scores):
            ui.text(line.cut_right(62), str(score), 13, align="right")
        ui.text(line, name, 13, MUTED)
    line = box.cut_top(LINE_HEIGHT)
    dv = unit_type(handbook(), character).dv
    ui.text(line, " · ".join(f"{FORM_NAMES[form]} {dv.against(form)}" for form in Form), 13)
    ui.tip(line, "Defence values: the total that each form of attack must reach to hit.")


def _draw_augments(ui: Ui, column: Box, character: Character) -> None:
    """Draws the names of the augments, and the figures that they change."""
    book = handbook()
    body = character_body(book, character)
    head = column.cut_top(24)
    ui.text(head.cut_right(320), augments.totals_text(body), 13, MUTED, align="right")
    ui.heading(head, "Augments")
    ui.paragraph(column, " · ".join(augments.fitting_name(body, each, book.skills) for each in body.fittings), 13)
    if figures := augments.augmented_figures_text(body, book.skills):
        ui.paragraph(column, f"With them: {figures}", 13, HEALTH)
    column.cut_top(10)


def _draw_skills(ui: Ui, column: Box, character: Character) -> None:
    ui.heading(column.cut_top(24), "Skills, with MadMac's")
    for index, skill in enumerate(commando_record.skill_entries(handbook(), character)):
        row = column.cut_top(max(26, 8 + ui.paragraph_height(skill.fight, column.w - 326, 13)))
        if index % 2 == 0:
            ui.plate(row, mix(PANEL, CARD, 0.4), radius=4)
        ui.tip(row, f"Own rating {skill.own}, {skill.total} in all. A check passes {skill.check} of the time.")
        row = row.inset(8, 4)
        line = row.cut_left(294, 16).cut_top(18)
        ui.text(line.cut_left(32), str(skill.number), 13, FAINT)
        ui.text(line.cut_right(42), skill.check, 12, MUTED, align="right")
        ui.text(line.cut_right(28), str(skill.total), 13, ACCENT if skill.own > 1 else TEXT, bold=True, align="right")
        ui.text(line, skill.name, 13)
        ui.paragraph(row, skill.fight, 13, MUTED)


def print_sheet(ui: Ui, character: Character) -> None:
    """Asks where to put a commando's record sheet, and writes it."""

    def write(path: Path) -> None:
        from game.draw.record_sheet import record_sheet  # The PDF library is slow to load.

        write_export(path, record_sheet(handbook(), character))
        ui.window.toast(f"The sheet is ready to print: {path}")

    folder = user_folder("sheets")
    name = unused_path(folder, character.name, ".pdf").name
    ui.window.push(FileBrowser("Save the record sheet", folder, [".pdf"], write, name=name))
