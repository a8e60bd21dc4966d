"""A dialog for choosing a file to open, or a name to save under."""

import ctypes
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from game.draw.palette import ACCENT, INK, MUTED, POWER
from game.ui.dialogs import Dialog, confirm
from game.ui.widgets import Box, Ui


class Entry(NamedTuple):
    """A file or a folder in the list."""

    is_file: bool
    name: str


class FileBrowser(Dialog):
    """Lists the files that end in one of `suffixes`. Given a `name` it saves, and asks before replacing a file.

    `places` are more folders to offer, by label. If `on_chosen` raises BadInputError, the browser stays open.
    """

    size = (860, 580)

    def __init__(
        self,
        title: str,
        folder: Path,
        suffixes: Sequence[str],
        on_chosen: Callable[[Path], object],
        name: str | None = None,
        places: Mapping[str, Path] | None = None,
    ) -> None:
        self.title = title
        self.suffixes = tuple(suffixes)
        self.on_chosen = on_chosen
        self.saving = name is not None
        self.name = name or ""
        self.places = {folder.absolute(): folder.name.capitalize() or str(folder), Path.cwd(): "Current folder"}
        for label, place in (places or {}).items():
            self.places[place] = label
        self.places[Path.home()] = "Home"
        for drive in _drives():
            self.places.setdefault(drive, f"Drive {drive.drive}")
        self._enter(folder)

    def dropped(self, ui: Ui, path: Path) -> bool:
        self._choose(ui, path)
        return True

    def body(self, ui: Ui, box: Box) -> None:
        verb = "Save" if self.saving else "Open"
        foot = box.cut_bottom(36, 16)
        self.name = ui.field(box.cut_bottom(36, 12), "File name", self.name, hint="A name, or a whole path", focus=True)
        side = box.cut_left(160, 16)
        for place, label in self.places.items():
            if side.h < 32:
                break
            if ui.button(side.cut_top(32, 4), label, tip=str(place), style="quiet", selected=place == self.folder):
                self._enter(place)
        top = box.cut_top(32, 8)
        if ui.button(top.cut_left(36, 10), "Up a folder", key="alt+up", icon="up", tip="Go up a folder."):
            self._enter(self.folder.parent)
        ui.text(top, self._folder_label(ui, top.w), colour=MUTED)
        self._draw_entries(ui, box)
        refusal = "" if self.name.strip() else "Choose a file or type a name first."
        if self.footer(ui, foot, verb, tip=f"{verb} this file.", disabled=refusal):
            typed = self.name.strip().strip('"')
            self._choose(ui, self.folder / os.path.expanduser(typed))  # noqa: PTH111

    def _folder_label(self, ui: Ui, width: float) -> str:
        """As much of the end of the folder's path as fits in `width`."""
        parts = self.folder.parts
        labels = [str(self.folder), *(str(Path("…", *parts[start:])) for start in range(2, len(parts)))]
        return next((label for label in labels if ui.text_width(label) <= width), labels[-1])

    def _draw_entries(self, ui: Ui, box: Box) -> None:
        """Lists the folder. A click enters a folder or selects a file, and a double click chooses the file."""
        ui.panel(box, INK)
        entries = self.entries
        if not entries:
            message = self.folder_error or f"No files of this kind here ({', '.join(self.suffixes)})."
            ui.text(box.inset(16), message, colour=MUTED, align="centre")
        names = [entry.name for entry in entries]
        selected = names.index(self.name) if self.name in names else -1
        wanted = ui.index_after_arrows(selected, len(names))
        if wanted != selected and names:
            self.name = names[wanted]
            selected = wanted
        row_to_show = selected if selected >= 0 else None
        for index, row in ui.rows(box.inset(4), str(self.folder), len(entries), 30, show=row_to_show):
            is_file, name = entries[index]
            touch = ui.card(row, name, index == selected, quiet=True)
            ui.icon(row.cut_left(34), "file" if is_file else "folder", ACCENT if is_file else POWER)
            ui.text(row, name)
            if not touch.clicked:
                continue
            if not is_file or (touch.double_clicked and index == selected):
                self._choose(ui, self.folder / name)
            else:
                self.name = name

    def _enter(self, folder: Path) -> None:
        """Goes to a folder and reads its entries, folders first. One that does not exist yet is just empty."""
        self.folder = Path(os.path.normpath(folder.absolute()))
        self.folder_error = ""
        found = []
        try:
            with os.scandir(self.folder) as listing:
                found = [Entry(not each.is_dir(), each.name) for each in listing if not each.name.startswith(".")]
        except FileNotFoundError:
            pass
        except OSError as error:
            self.folder_error = f"This folder cannot be read ({error.strerror})."
        wanted = [entry for entry in found if not entry.is_file or entry.name.lower().endswith(self.suffixes)]
        self.entries = sorted(wanted, key=lambda entry: (entry.is_file, entry.name.casefold()))

    def _choose(self, ui: Ui, path: Path) -> None:
        """Enters `path` if it is a folder. Otherwise gives it to `on_chosen`, after asking if it would be replaced."""

        def finish() -> None:
            self.on_chosen(path)
            ui.window.close(self)

        if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, these tests take any typed name without raising.
            if not self.saving or self.folder / self.name == path:
                self.name = ""
            self._enter(path)
            return
        if self.saving and not path.name.lower().endswith(self.suffixes):
            path = path.with_name(path.name + self.suffixes[0])
        if self.saving and os.path.lexists(path):
            text = f"{path.name} is there already."
            ui.window.push(confirm("Replace the file?", text, "Replace", finish, danger=True))
        else:
            finish()


def _drives() -> list[Path]:
    """The top folder of each of Windows' drives, since going up never leads from one to another."""
    if sys.platform == "win32":
        in_use = ctypes.windll.kernel32.GetLogicalDrives()  # A bit for each letter.
        return [Path(f"{letter}:/") for bit, letter in enumerate(ascii_uppercase) if in_use >> bit & 1]
    return []
