"""A dialog for choosing a file to open, or a name to save under."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from game.draw.palette import ACCENT, INK, MUTED, POWER
from game.ui.dialogs import Dialog, confirm
from game.ui.widgets import Box, Ui


class FileBrowser(Dialog):
    """Lists the files that end in one of `suffixes`. Given a `name` it saves, and asks before replacing a file.

    If `done` raises BadInputError, the browser stays open under the message.
    """

    size = (860, 580)

    def __init__(
        self,
        title: str,
        folder: Path,
        suffixes: Sequence[str],
        done: Callable[[Path], object],
        name: str | None = None,
        places: Mapping[str, Path] | None = None,
    ) -> None:
        self.title = title
        self.suffixes = tuple(suffixes)
        self.done = done
        self.saving = name is not None
        self.name = name or ""
        self.places = {folder.absolute(): folder.name.capitalize() or str(folder), Path.cwd(): "Current folder"}
        self.places |= {place: label for label, place in (places or {}).items()} | {Path.home(): "Home"}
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
            if ui.button(side.cut_top(32, 4), label, tip=str(place), style="quiet", selected=place == self.folder):
                self._enter(place)
        top = box.cut_top(32, 8)
        if ui.button(top.cut_left(36, 10), "Up a folder", key="alt+up", icon="up", tip="Go up a folder."):
            self._enter(self.folder.parent)
        ui.text(top, self._tail(ui, top.w), colour=MUTED)
        self._list(ui, box)
        nameless = "" if self.name.strip() else "Choose a file or type a name first."
        if self.footer(ui, foot, verb, tip=f"{verb} this file.", disabled=nameless):
            self._choose(ui, self.folder / os.path.expanduser(self.name.strip().strip('"')))  # noqa: PTH111

    def _tail(self, ui: Ui, width: float) -> str:
        """As much of the end of the folder's path as fits."""
        parts = self.folder.parts
        tails = [str(self.folder), *(str(Path("…", *parts[start:])) for start in range(2, len(parts)))]
        return next((tail for tail in tails if ui.text_width(tail) <= width), tails[-1])

    def _list(self, ui: Ui, box: Box) -> None:
        ui.panel(box, INK)
        if not self.entries:
            ui.text(
                box.inset(16),
                self.trouble or f"No {' or '.join(self.suffixes)} files here.",
                colour=MUTED,
                align="centre",
            )
        names = [name for _, name in self.entries]
        at = names.index(self.name) if self.name in names else -1
        if (moved := ui.index_after_arrows(at, len(names))) != at and names:
            self.name = names[moved]
            at = moved
        entries = self.entries
        for index, row in ui.rows(box.inset(4), str(self.folder), len(entries), 30, show=at if at >= 0 else None):
            is_file, name = entries[index]
            touch = ui.card(row, name, index == at, quiet=True)
            ui.icon(row.cut_left(34), "file" if is_file else "folder", ACCENT if is_file else POWER)
            ui.text(row, name)
            if touch and is_file and not (touch.double_clicked and index == at):
                self.name = name
            elif touch:
                self._choose(ui, self.folder / name)

    def _enter(self, folder: Path) -> None:
        self.folder = Path(os.path.normpath(folder.absolute()))
        self.trouble = ""
        try:
            with os.scandir(self.folder) as listing:
                found = [(not entry.is_dir(), entry.name) for entry in listing if not entry.name.startswith(".")]
        except OSError as error:
            found = []
            self.trouble = (
                "" if isinstance(error, FileNotFoundError) else f"This folder cannot be read ({error.strerror})."
            )
        wanted = [(is_file, name) for is_file, name in found if not is_file or name.lower().endswith(self.suffixes)]
        self.entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].casefold()))

    def _choose(self, ui: Ui, path: Path) -> None:
        def finish() -> None:
            self.done(path)
            ui.window.close(self)

        if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, these tests take any typed name without raising.
            self.name = "" if self.name and (self.folder / self.name == path or not self.saving) else self.name
            return self._enter(path)
        if self.saving and not path.name.lower().endswith(self.suffixes):
            path = path.with_name(path.name + self.suffixes[0])
        if self.saving and os.path.lexists(path):
            return ui.window.push(
                confirm("Replace the file?", f"{path.name} is there already.", "Replace", finish, True)
            )
        return finish()
