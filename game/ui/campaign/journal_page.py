"""A campaign's journal: reading it, writing in it, and saving it as a page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.base.folders import user_folder
from game.campaign.force.calendar import day_of
from game.campaign.gm.journal import begin_evening, evening_title, rewrite
from game.campaign.gm.session import CampaignSession
from game.draw.export.chronicle_page import Epilogue, chronicle_page
from game.draw.palette import ACCENT, FAINT, MUTED, RAISED
from game.files.documents import write_export
from game.files.file_names import unused_path
from game.files.handbook import handbook
from game.model.campaign import LONGEST_NOTE, Campaign, Evening
from game.model.force import Member
from game.text.numbers import count
from game.text.service_record import totals_text
from game.ui.campaign import shortcuts
from game.ui.dialogs import Dialog
from game.ui.file_browser import FileBrowser
from game.ui.war.chronicle_list import draw_entry
from game.ui.war.force_page import page_room
from game.ui.widgets import Box, Ui
from game.ui.window import Window

WIDTH = 860
_FATES = {"serving": "", "missing": "Missing. ", "thrall": "A Thrall. ", "dead": "Dead. "}


class EntryDialog(Dialog):
    """Gives `save` the words of an entry. An entry that has words already can be removed, by saving none."""

    size = (680, 380)

    def __init__(self, text: str, save: Callable[[str], object]) -> None:
        self.title = "Change this entry" if text else "Write in the journal"
        self._is_new = not text
        self._text = text
        self._save = save

    def body(self, ui: Ui, box: Box) -> None:
        corner = Box(box.x, box.bottom - 36, 110, 36)
        blank = "" if self._text.strip() else "Write something first."
        confirmed = self.footer(ui, box, "Save", tip="Keep this.", key="ctrl+enter", disabled=blank)
        hint = "What happened? Ctrl+Enter saves."
        self._text = ui.field(box, "Entry", self._text, hint=hint, multiline=True, focus=True, limit=LONGEST_NOTE)
        removed = not self._is_new and ui.button(corner, "Remove", style="danger", tip="Undo brings it back.")
        if confirmed or removed:
            self._save("" if removed else self._text.strip())
            ui.window.close(self)


def ask_for_note(window: Window, session: CampaignSession) -> None:
    """Asks for a new entry."""

    def save(text: str) -> None:
        session.change("the entry", lambda campaign: campaign.force.note("note", text))

    window.push(EntryDialog("", save))


def draw_journal(ui: Ui, body: Box, session: CampaignSession, export: Callable[[], object]) -> None:
    """Draws every evening, scrolled to the latest. A click on an entry changes it."""
    evenings = session.campaign.evenings
    box = page_room(body)
    box = box.centred(WIDTH, box.h)
    row = box.cut_bottom(36, 12)
    if ui.button(row.cut_left(130, 8), "Write…", key=shortcuts.NOTE, cap=True, tip="Add an entry.", style="primary"):
        ask_for_note(ui.window, session)
    unused = "" if evenings and evenings[-1].entries else "Nothing has happened this evening yet."
    if ui.button(row.cut_left(130), "New evening", tip="One also begins by itself on a new date.", disabled=unused):
        session.change("the new evening", begin_evening)
    tip = "Save the map and the journal as one web page, for the players."
    if ui.button(row.cut_right(210), "Save as a page…", key=shortcuts.EXPORT, cap=True, tip=tip):
        export()
    with ui.scroll(box, "journal", follow=True) as column:
        if not evenings:
            ui.paragraph(column, "Battles, journeys and awards are written here as they happen.", 15, MUTED)
        for number, evening in enumerate(evenings, 1):
            _draw_evening(ui, column, session, number, evening)


def _draw_evening(ui: Ui, column: Box, session: CampaignSession, number: int, evening: Evening) -> None:
    def save(index: int, text: str) -> None:
        entry = evening.entries[index]
        session.change("changing the entry", partial(rewrite, number=number, index=index, entry=entry, text=text))

    ui.text(column.cut_top(36), evening_title(number, evening), 18, ACCENT, bold=True)
    last_day = 0
    for index, entry in enumerate(evening.entries):
        row = column.cut_top(ui.paragraph_height(entry.text, column.w - 110, 15) + 8)
        is_new_day = day_of(entry.time) != last_day
        last_day = day_of(entry.time)
        if not ui.shows(row):
            continue
        touch = ui.area(row, f"Entry {number}.{index + 1}", tip="Click to change or remove this.", kind="button")
        if touch.hovered:
            ui.plate(row, RAISED)
        row = row.inset(6, 4)
        ui.text(row.cut_left(72).cut_top(21), f"Day {last_day}" if is_new_day else "", 13, FAINT, bold=True)
        draw_entry(ui, row, entry, 15)
        if touch:
            ui.window.push(EntryDialog(entry.text, partial(save, index)))
    column.cut_top(14)


def journal_page(campaign: Campaign, map_picture: pygame.Surface | None) -> bytes:
    """The journal as a web page. It has none of the notes on places."""
    lines: list[tuple[str, str] | str] = []
    for number, evening in enumerate(campaign.evenings, 1):
        lines.append(evening_title(number, evening))
        lines += [(f"Day {day_of(entry.time)}", entry.text) for entry in evening.entries]
    summary = f"{count(len(campaign.evenings), 'evening')}, up to Day {day_of(campaign.force.time)}."
    return chronicle_page(campaign.name, summary, lines, list(map(_record_of, campaign.force.roster)), map_picture)


def ask_to_export(window: Window, campaign: Campaign, map_picture: Callable[[], pygame.Surface | None]) -> None:
    """Asks where to put the page, and writes it."""

    def write(path: Path) -> None:
        write_export(path, journal_page(campaign, map_picture()))
        window.toast(f"The journal is saved: {path}")

    folder = user_folder("chronicles")
    name = unused_path(folder, campaign.name, ".html").name
    window.push(FileBrowser("Save the journal", folder, [".html"], write, name=name))


def _record_of(member: Member) -> Epilogue:
    text = f"{handbook().ranks[member.rank].name}. {_FATES[member.status]}{totals_text(member.character.service)}"
    return Epilogue(member.name, member.character.look, text, member.status != "serving")
