"""A war's chronicle beside its outcome and its epilogues, and their export as a page to keep."""

from pathlib import Path

import pygame

from game.base.folders import user_folder
from game.campaign.force.calendar import day_of
from game.campaign.war.wording import epilogues
from game.draw.camera import Camera
from game.draw.export.chronicle_page import Epilogue, chronicle_page
from game.draw.faces import face_picture
from game.draw.ground.painter import map_pixel_size, paint_map
from game.draw.palette import DANGER, HEALTH, MUTED, PANEL, TEXT, Colour, mix
from game.draw.theatre import marks
from game.draw.theatre.country import CountryArt
from game.files.documents import write_export
from game.files.file_names import unused_path
from game.mapgen.theatre import Theatre
from game.model.war import Ending, War
from game.text.numbers import count
from game.ui.file_browser import FileBrowser
from game.ui.war import shortcuts
from game.ui.war.chronicle_list import draw_chronicle
from game.ui.war.force_page import page_room
from game.ui.war.war_map import blight_of, places_of
from game.ui.widgets import Box, Ui
from game.ui.window import Window

EXPORTED_HEX_PIXELS = 60
ENDINGS: dict[Ending, tuple[str, str, Colour]] = {
    "": ("The war so far", "Destroy the three hives, and then the ship.", TEXT),
    "won": ("Victory", "The hives and the ship are destroyed.", HEALTH),
    "no_base": ("Defeat", "No base is left to serve as Primary.", DANGER),
    "no_commandos": ("Defeat", "No commando is left.", DANGER),
}
"""A headline, a sentence and a colour for each way that a war can stand."""


def draw_chronicle_page(ui: Ui, body: Box, war: War, theatre: Theatre) -> None:
    """The epilogues show only once the war is over."""
    headline, sentence, colour = ENDINGS[war.ending]
    banner = body.cut_top(108)
    ui.fill(banner, mix(PANEL, colour, 0.1) if war.ending else PANEL)
    banner = page_room(banner)
    place = banner.cut_right(190, 16).centred(190, 38)
    tip = "Save the map, the chronicle and any epilogues as one web page."
    if ui.button(place, "Save as a page…", key=shortcuts.EXPORT, cap=True, tip=tip):
        _export(ui.window, war, theatre)
    for figure, label in reversed(_figures(war)):
        tile = banner.cut_right(104).centred(104, 54)
        ui.text(tile.cut_top(34), figure, 24, bold=True, align="centre")
        ui.text(tile, label, 12, MUTED, align="centre")
    ui.text(banner.cut_top(48), headline, 38 if war.ending else 26, colour, bold=True)
    ui.text(banner, sentence, 15, MUTED)
    box = page_room(body)
    if war.ending:
        _draw_epilogues(ui, box.cut_left(box.w * 0.5, 32), war)
    else:
        box = box.centred(820, box.h)
    draw_chronicle(ui, box, war.force.chronicle)


def _figures(war: War) -> list[tuple[str, str]]:
    """The war in a few numbers, each with its label."""
    won = [report for report in war.log if report.result == "won"]
    standing = [town for town in war.towns if not town.lost]
    destroyed = [hive for hive in war.hives if hive.destroyed and not hive.ship]
    return [
        (str(day_of(war.force.time)), "Day"),
        (f"{len(won)} of {len(war.log)}", "Battles won"),
        (str(len(destroyed)), "Hives destroyed"),
        (f"{len(standing)} of {len(war.towns)}", "Towns held"),
        (str(len(war.force.roster) - len(war.force.serving)), "Commandos lost"),
    ]


def _epilogues(war: War) -> list[Epilogue]:
    return [
        Epilogue(each.title, each.member.character.look, each.text, each.member.status != "serving")
        for each in epilogues(war)
    ]


def _draw_epilogues(ui: Ui, box: Box, war: War) -> None:
    with ui.scroll(box, "epilogues") as column:
        for each in _epilogues(war):
            row = column.cut_top(max(64, 24 + ui.paragraph_height(each.text, column.w - 78)), 14)
            face = row.cut_left(64, 14).cut_top(64)
            ui.picture(face, face_picture(each.look, ui.px(face).w, None, each.fallen))
            ui.text(row.cut_top(24), each.title, 16, bold=True)
            ui.paragraph(row, each.text, colour=MUTED)


def _export(window: Window, war: War, theatre: Theatre) -> None:
    """Asks where to put the page, and writes it."""

    def write(path: Path) -> None:
        headline, sentence, _ = ENDINGS[war.ending]
        summary = f"{headline}. {sentence}" if war.ending else f"{headline}: {count(len(war.log), 'battle')}."
        story = [entry for entry in war.force.chronicle if entry.kind != "note"]  # Notes teach the rules.
        entries = [(f"Day {day_of(entry.time)}", entry.text) for entry in story]
        last_words = _epilogues(war) if war.ending else []
        write_export(path, chronicle_page(war.name, summary, entries, last_words, _map_picture(war, theatre)))
        window.toast(f"The chronicle is saved: {path}")

    folder = user_folder("chronicles")
    name = unused_path(folder, war.name, ".html").name
    window.push(FileBrowser("Save the chronicle", folder, [".html"], write, name=name))


def _map_picture(war: War, theatre: Theatre) -> pygame.Surface:
    grid = theatre.board.grid
    picture = paint_map(theatre.board, EXPORTED_HEX_PIXELS, art=CountryArt(theatre))
    camera = Camera.placed(grid, map_pixel_size(grid, EXPORTED_HEX_PIXELS), EXPORTED_HEX_PIXELS)
    camera.ui_scale = 1.4
    marks.draw_blight(picture, camera, blight_of(war, theatre))
    marks.draw_places(picture, camera, places_of(war))
    return picture
