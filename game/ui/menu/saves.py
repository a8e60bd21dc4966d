"""The list of saved battles, and the dialog that saves one under a name."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from components.battlefield import Clock
from game.base.folders import user_folder
from game.base.ids import BATTLE
from game.draw.palette import ACCENT, DANGER, INK, MUTED, TEXT
from game.files.file_names import move_to_deleted
from game.files.saves.storage import SUFFIX, SaveInfo, list_saves, read_save, write_save
from game.files.shipped import kind_of
from game.model.history import Record
from game.ui import destinations
from game.ui.dialogs import Dialog, confirm
from game.ui.file_browser import FileBrowser
from game.ui.menu.save_labels import describe_save, progress_text, saved_when
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

LONGEST_NAME = 50
LONGEST_SUGGESTED_TITLE = 40
_NEEDS_ESCAPING = r'[\x00-\x1f<>:"/\\|?*]|%(?=[0-9a-fA-F]{2})|(?<=^autosave)-'
"""What some system forbids in a file name, a % that would be read as an escape, and the dash of "autosave-"."""
_RESERVED_ON_WINDOWS = r"(?i)con|prn|aux|nul|(com|lpt)\d"


class LoadScreen(Screen):
    """Lists the saves that can be played on or, for `watching`, every save with the finished battles first."""

    def __init__(self, watching: bool = False) -> None:
        self.watching = watching
        self.chosen_index = 0
        self.saves: list[SaveInfo] = []

    def dropped(self, ui: Ui, path: Path) -> bool:
        if kind_of(path) == "save":
            self._open(ui.window, path)
        else:
            ui.window.go_to(destinations.File(path))
        return True

    def frame(self, ui: Ui) -> None:
        if ui.resumed:
            self.saves = self._saves_to_list()
        body, bar, back = ui.page("Replays" if self.watching else "Load", "Every battle saves itself as it goes")
        if back:
            ui.window.close(self)
        tip = "A save from another folder."
        if ui.button(bar.cut_right(140), "Open a file…", key="ctrl+o", icon="folder", tip=tip):
            ui.window.push(FileBrowser("Open a save", user_folder("saves"), [SUFFIX], partial(self._open, ui.window)))
        box = body.centred(920, body.h - 48)
        if not self.saves:
            ui.text(box, "There are no battles here yet.", 18, MUTED, align="centre")
            return
        self.chosen_index = min(ui.index_after_arrows(self.chosen_index, len(self.saves)), len(self.saves) - 1)
        self._draw_buttons(ui, box.cut_bottom(44, 16), self.saves[self.chosen_index])
        for index, row in ui.rows(box, "saves", len(self.saves), 60, 6, show=self.chosen_index):
            save = self.saves[index]
            touch = ui.card(row, _save_name(save.path), index == self.chosen_index)
            _draw_save(ui, row.inset(16, 9), save)
            if touch.clicked:
                self.chosen_index = index
            if touch.double_clicked:
                self._open(ui.window, save.path)

    def _saves_to_list(self) -> list[SaveInfo]:
        saves = list_saves()
        if self.watching:
            return sorted(saves, key=lambda save: not save.finished)
        return [save for save in saves if not (save.finished and save.autosave)]

    def _draw_buttons(self, ui: Ui, row: Box, save: SaveInfo) -> None:
        window = ui.window
        verb = "Watch" if self.watching else "Load"
        if ui.button(row.cut_right(180, 10), verb, key="enter", style="primary", size=16, tip=f"{verb} this battle."):
            self._open(window, save.path)
        if not self.watching and ui.button(row.cut_right(170), "Watch the replay", key="w", tip="See it so far."):
            self._watch(window, save.path)
        if ui.button(row.cut_left(120), "Delete", key="delete", icon="trash", style="danger", tip="Delete this save."):
            text = f"{describe_save(save)}\nIt goes to the folder 'deleted', beside your saves."
            window.push(confirm("Delete this save?", text, "Delete", partial(move_to_deleted, save.path), danger=True))

    def _watch(self, window: Window, path: Path) -> None:
        window.go_to(destinations.Replay(read_save(path), partial(window.close, self)))

    def _open(self, window: Window, path: Path) -> None:
        if self.watching:
            self._watch(window, path)
        else:
            window.go_to(destinations.SavedBattle(path))
            window.close(self)


class SaveDialog(Dialog):
    """Saves a record under a name, asking before it replaces another. `on_saved` gets the path."""

    title = "Save the battle"
    size = (620, 440)

    def __init__(self, record: Record, on_saved: Callable[[Path], object] | None = None) -> None:
        self.record = record
        self.on_saved = on_saved
        self.saves = [save for save in list_saves() if not save.autosave]
        title = record.scenario.settings.title[:LONGEST_SUGGESTED_TITLE]
        turn = max(1, record.state.things[BATTLE][Clock].turn)
        self.name = f"{title}, turn {turn}"

    def body(self, ui: Ui, box: Box) -> None:
        foot = box.cut_bottom(36, 16)
        hint = "A name for this save"
        self.name = ui.field(box.cut_top(36, 12), "Name", self.name, hint=hint, focus=True, limit=LONGEST_NAME)
        ui.panel(box, INK)
        if not self.saves:
            ui.text(box, "Your named saves will be listed here.", colour=MUTED, align="centre")
        for index, row in ui.rows(box.inset(4), "saves", len(self.saves), 32):
            save = self.saves[index]
            if ui.card(row, _save_name(save.path), save.path == self._path_for_name(), quiet=True):
                self.name = _save_name(save.path)
            ui.text(row.cut_right(190, 8).inset(10, 0), saved_when(save), 13, MUTED, align="right")
            ui.text(row.inset(10, 0), _save_name(save.path))
        if ui.button(foot.copy().cut_left(120), "Elsewhere…", key="ctrl+o", tip="Save in a folder of your choice."):
            save_there = partial(self._write, ui.window)
            file_name = self._path_for_name().name
            ui.window.push(FileBrowser(self.title, user_folder("saves"), [SUFFIX], save_there, file_name))
        refusal = "" if self.name.strip() else "Type a name."
        if self.footer(ui, foot, "Save", tip="Save under this name.", disabled=refusal):
            path = self._path_for_name()
            write = partial(self._write, ui.window, path)
            if os.path.lexists(path):
                text = f'"{_save_name(path)}" is there already.'
                ui.window.push(confirm("Replace that save?", text, "Replace", write, danger=True))
            else:
                write()

    def _path_for_name(self) -> Path:
        """Where the typed name is saved: over a save of that name in any letter case, or else in a new file."""
        for save in self.saves:
            if _save_name(save.path).casefold() == self.name.strip().casefold():
                return save.path
        return user_folder("saves") / _file_name_for(self.name)

    def _write(self, window: Window, path: Path) -> None:
        write_save(path, self.record)
        window.close(self)
        window.toast(f'Saved as "{_save_name(path)}".')
        if self.on_saved:
            self.on_saved(path)


def _draw_save(ui: Ui, box: Box, save: SaveInfo) -> None:
    """Draws one line of the list of saves."""
    ui.icon(box.cut_left(28, 14), _icon_for(save), DANGER if save.fault else ACCENT, 22)
    when = box.cut_right(190, 10)
    ui.text(when.cut_top(22), "" if save.fault else progress_text(save), align="right")
    ui.text(when, saved_when(save), 13, MUTED, align="right")
    ui.text(box.cut_top(22), save.title if save.autosave else _save_name(save.path), 16, TEXT, bold=True)
    name = "Autosave" if save.autosave else save.title
    if save.autosave and save.seed is not None:
        name += f" · Seed {save.seed}"
    ui.text(box, save.fault or f"{_kind_of_battle(save)} · {name}", 13, DANGER if save.fault else MUTED)


def _icon_for(save: SaveInfo) -> str:
    if save.fault:
        return "warning"
    if save.finished:
        return "flag"
    return "people" if save.people > 1 else "person"


def _kind_of_battle(save: SaveInfo) -> str:
    if save.tour:
        return "Tour of duty"
    if save.table:
        return "GM table"
    if save.people > 1:
        return "Hotseat"
    return "Solo" if save.people == 1 else "Computer against computer"


def _save_name(path: Path) -> str:
    """A save's name, as it was typed."""
    return unquote(path.stem)


def _file_name_for(typed: str) -> str:
    """A file name for a typed name that is safe on every system, and cannot pass for an autosave's."""
    escaped = re.sub(_NEEDS_ESCAPING, lambda found: f"%{ord(found[0]):02X}", typed.strip())
    stem = escaped.strip(" .").removesuffix(SUFFIX)
    if not stem or re.fullmatch(_RESERVED_ON_WINDOWS, stem):
        stem = f"Save {stem}".strip()
    return stem + SUFFIX
