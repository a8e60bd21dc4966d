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
from game.files.file_names import set_aside
from game.files.saves.storage import SUFFIX, SaveInfo, list_saves, read_save, write_save
from game.model.record import Record
from game.ui import destinations
from game.ui.dialogs import Dialog, confirm
from game.ui.file_browser import FileBrowser
from game.ui.menu.save_labels import describe_save, progress_text, saved_when
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window


class LoadScreen(Screen):
    """The battles under way or, for `watching`, all of them with the finished ones first."""

    def __init__(self, watching: bool = False) -> None:
        self.watching = watching
        self.at = 0
        self.saves: list[SaveInfo] = []

    def dropped(self, ui: Ui, path: Path) -> bool:
        self._open(ui.window, path)
        return True

    def frame(self, ui: Ui) -> None:
        if ui.resumed:
            saves = sorted(list_saves(), key=lambda save: self.watching and not save.finished)
            self.saves = [save for save in saves if self.watching or not (save.finished and save.autosave)]
        body, bar, back = ui.page("Replays" if self.watching else "Load", "Every battle saves itself as it goes")
        if back:
            ui.window.close(self)
        if ui.button(
            bar.cut_right(140), "Open a file…", key="ctrl+o", icon="folder", tip="A save from another folder."
        ):
            ui.window.push(FileBrowser("Open a save", user_folder("saves"), [SUFFIX], partial(self._open, ui.window)))
        box = body.centred(920, body.h - 48)
        if not self.saves:
            ui.text(box, "There are no battles here yet.", 18, MUTED, align="centre")
            return
        self.at = min(ui.index_after_arrows(self.at, len(self.saves)), len(self.saves) - 1)
        self._buttons(ui, box.cut_bottom(44, 16), self.saves[self.at])
        for index, row in ui.rows(box, "saves", len(self.saves), 60, 6, show=self.at):
            save = self.saves[index]
            touch = ui.card(row, _name_of(save.path), index == self.at)
            _draw_save(ui, row.inset(16, 9), save)
            self.at = index if touch else self.at
            if touch.double_clicked:
                self._open(ui.window, save.path)

    def _buttons(self, ui: Ui, row: Box, save: SaveInfo) -> None:
        window = ui.window
        verb = "Watch" if self.watching else "Load"
        if ui.button(row.cut_right(180, 10), verb, key="enter", style="primary", size=16, tip=f"{verb} this battle."):
            self._open(window, save.path)
        if not self.watching and ui.button(row.cut_right(170), "Watch the replay", key="w", tip="See it so far."):
            self._watch(window, save.path)
        if ui.button(row.cut_left(120), "Delete", key="delete", icon="trash", style="danger", tip="Delete this save."):
            text = f"{describe_save(save)}\nIt goes to the folder 'deleted', beside your saves."
            window.push(confirm("Delete this save?", text, "Delete", partial(set_aside, save.path), danger=True))

    def _watch(self, window: Window, path: Path) -> None:
        window.go_to(destinations.Replay(read_save(path), partial(window.close, self)))

    def _open(self, window: Window, path: Path) -> None:
        if self.watching:
            self._watch(window, path)
        else:
            window.go_to(destinations.SavedBattle(path))
            window.close(self)


class SaveDialog(Dialog):
    """Saves a record under a name, asking before it replaces another. `done` gets the path."""

    title = "Save the battle"
    size = (620, 440)

    def __init__(self, record: Record, done: Callable[[Path], object] | None = None) -> None:
        self.record = record
        self.done = done
        self.saves = [save for save in list_saves() if not save.autosave]
        self.name = f"{record.scenario.settings.title[:40]}, turn {max(1, record.state.things[BATTLE][Clock].turn)}"

    def body(self, ui: Ui, box: Box) -> None:
        foot = box.cut_bottom(36, 16)
        self.name = ui.field(box.cut_top(36, 12), "Name", self.name, hint="A name for this save", focus=True, limit=50)
        ui.panel(box, INK)
        if not self.saves:
            ui.text(box, "Your named saves will be listed here.", colour=MUTED, align="centre")
        for index, row in ui.rows(box.inset(4), "saves", len(self.saves), 32):
            save = self.saves[index]
            if ui.card(row, _name_of(save.path), save.path == self._path(), quiet=True):
                self.name = _name_of(save.path)
            ui.text(row.cut_right(190, 8).inset(10, 0), saved_when(save), 13, MUTED, align="right")
            ui.text(row.inset(10, 0), _name_of(save.path))
        if ui.button(foot.inset(0).cut_left(120), "Elsewhere…", key="ctrl+o", tip="Save in a folder of your choice."):
            save_there = partial(self._write, ui.window)
            ui.window.push(FileBrowser(self.title, user_folder("saves"), [SUFFIX], save_there, self._path().name))
        if self.footer(
            ui, foot, "Save", tip="Save under this name.", disabled="" if self.name.strip() else "Type a name."
        ):
            path = self._path()
            write = partial(self._write, ui.window, path)
            if os.path.lexists(path):
                ui.window.push(
                    confirm("Replace that save?", f'"{_name_of(path)}" is there already.', "Replace", write, True)
                )
            else:
                write()

    def _path(self) -> Path:
        same = (save.path for save in self.saves if _name_of(save.path).casefold() == self.name.strip().casefold())
        return next(same, user_folder("saves") / _file_name(self.name))

    def _write(self, window: Window, path: Path) -> None:
        write_save(path, self.record)
        window.close(self)
        window.toast(f'Saved as "{_name_of(path)}".')
        if self.done:
            self.done(path)


def _draw_save(ui: Ui, box: Box, save: SaveInfo) -> None:
    icon = "warning" if save.fault else "flag" if save.finished else "people" if save.people > 1 else "person"
    ui.icon(box.cut_left(28, 14), icon, DANGER if save.fault else ACCENT, 22)
    when = box.cut_right(190, 10)
    ui.text(when.cut_top(22), "" if save.fault else progress_text(save), align="right")
    ui.text(when, saved_when(save), 13, MUTED, align="right")
    ui.text(box.cut_top(22), save.title if save.autosave else _name_of(save.path), 16, TEXT, bold=True)
    kinds = {"Tour of duty": "tour" in save.notes, "GM table": save.notes.get("screen") == "gm"}
    kinds |= {"Hotseat": save.people > 1, "Solo": save.people == 1, "Computer against computer": True}
    kind = next(name for name, fits in kinds.items() if fits)
    name = "Autosave" if save.autosave else save.title
    ui.text(box, save.fault or f"{kind} · {name}", 13, DANGER if save.fault else MUTED)


def _name_of(path: Path) -> str:
    """A save's name, as it was typed."""
    return unquote(path.stem)


def _file_name(typed: str) -> str:
    """A typed name as a file's. What some system forbids, or what would pass for an autosave's, is %-escaped."""
    forbidden = r'[\x00-\x1f<>:"/\\|?*]|%(?=[0-9a-fA-F]{2})|(?<=^autosave)-'
    stem = re.sub(forbidden, lambda found: f"%{ord(found[0]):02X}", typed.strip()).strip(" .").removesuffix(SUFFIX)
    return (
        f"Save {stem}".strip() if not stem or re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem) else stem
    ) + SUFFIX
