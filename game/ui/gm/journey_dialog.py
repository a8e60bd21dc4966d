"""The dialog in which the GM chooses who leaves this map, and for where."""

from collections.abc import Callable
from pathlib import Path

from game.base.ids import UnitId
from game.draw.palette import ACCENT, MUTED
from game.editor.edit_session import EditSession
from game.files.shipped import MAP_SUFFIXES
from game.gm.journey import OpenTable, go_back, go_to_new_map
from game.gm.party import possible_travellers
from game.model.seating import Stop
from game.ui.dialogs import Dialog
from game.ui.editor.file_dialogs import ask_for_file
from game.ui.gm.listed_files import ListedFile, shipped_files, users_files
from game.ui.widgets import Box, Ui

NOTE = "They go as they stand, with all that they carry. This map waits as it is, with anyone who stays."


class JourneyDialog(Dialog):
    """`on_arrival` is given the battle that the party has reached, once that is saved."""

    title = "Take the party to another map"
    size = (820, 540)

    def __init__(self, here: OpenTable, on_arrival: Callable[[OpenTable], object]) -> None:
        self._here = here
        self._on_arrival = on_arrival
        self._units = possible_travellers(here.session)
        self._going: set[UnitId] = {unit.id for unit in self._units if not unit.dead}
        self._places: list[Stop | ListedFile] = [*here.session.stops, *users_files(), *shipped_files()]
        self._chosen = 0

    def body(self, ui: Ui, box: Box) -> None:
        nobody = "" if self._going else "Choose who goes."
        browse_box = Box(box.x, box.bottom - 36, 170, 36)
        place = self._places[self._chosen]
        if self.footer(ui, box, "Take them", tip=f"Go to {place.title}.", disabled=nobody):
            self._go(ui, place if isinstance(place, Stop) else place.path)
        if ui.button(browse_box, "Another file…", tip="Any map or scenario.", disabled=nobody):
            ask_for_file(
                ui.window, "Take the party to", (".toml", *MAP_SUFFIXES), lambda path: self._go(ui, path), None
            )
        ui.text(box.cut_bottom(22, 6), NOTE, 13, MUTED)
        self._draw_travellers(ui, box.cut_left(300, 24))
        self._draw_places(ui, box)

    def _draw_travellers(self, ui: Ui, box: Box) -> None:
        ui.heading(box.cut_top(22, 6), "Who goes")
        with ui.scroll(box, "travellers") as column:
            if not self._units:
                ui.paragraph(column, "The players' side has nobody here. The Players tool says which it is.", 14, MUTED)
            for unit in self._units:
                row = column.cut_top(30, 2)
                ui.text(row.cut_right(64, 6), "Dead" if unit.dead else f"{unit.ip} IP", 13, MUTED, align="right")
                if ui.toggle(row, unit.name, unit.id in self._going):
                    self._going.add(unit.id)
                else:
                    self._going.discard(unit.id)

    def _draw_places(self, ui: Ui, box: Box) -> None:
        ui.heading(box.cut_top(22, 6), "Where to")
        self._chosen = ui.index_after_arrows(self._chosen, len(self._places))
        for index, row in ui.rows(box, "places", len(self._places), 34, 4, show=self._chosen):
            place = self._places[index]
            label = f"Back to {place.title}" if isinstance(place, Stop) else place.title
            if ui.card(row, label, index == self._chosen, quiet=True):
                self._chosen = index
            inner = row.inset(12, 0)
            if isinstance(place, Stop):
                ui.text(inner.cut_right(90, 4), "As it was left", 12, ACCENT, align="right")
            elif not place.is_shipped:
                ui.text(inner.cut_right(36, 4), "Yours", 12, MUTED, align="right")
            ui.text(inner, label, 15)

    def _go(self, ui: Ui, place: Stop | Path) -> None:
        ids = sorted(self._going)
        if isinstance(place, Stop):
            there = go_back(self._here, ids, place)
        else:
            opened = EditSession.open(place)
            there = go_to_new_map(self._here, ids, opened.scenario_to_run(), opened.paths.main)
        ui.window.close(self)
        self._on_arrival(there)
