"""Asks the user about the maps and pictures that a save names, but that the game has not found."""

from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from game.base.folders import user_folder
from game.files.documents import is_file
from game.files.saves.linked_files import remember
from game.files.saves.storage import with_files_found
from game.model.history import MissingFile, Record
from game.ui.dialogs import Answer, Question
from game.ui.file_browser import FileBrowser
from game.ui.window import Window

MOST_LISTED = 8


def ask_about_missing_files(
    window: Window, record: Record, on_ready: Callable[[Record], object], *, for_table: bool = False
) -> None:
    """Calls `on_ready` with the record: at once if it lacks nothing, or else when the user has answered.

    Only the GM's table has any use for the file that a battle was set up from, so only it asks about that.
    """
    missing = [each for each in record.missing_files if each.is_art or for_table]
    if missing:
        _MissingFilesQuestion(window, record, missing, on_ready, for_table).ask()
    else:
        on_ready(record)


class _MissingFilesQuestion:
    """The question, and what each of its answers does. All but "Not now" are remembered."""

    def __init__(
        self,
        window: Window,
        record: Record,
        missing: list[MissingFile],
        on_ready: Callable[[Record], object],
        for_table: bool,
    ) -> None:
        self._for_table = for_table
        self._window = window
        self._record = record
        self._missing = missing
        self._on_ready = on_ready

    def ask(self) -> None:
        """Shows the question."""
        places = [each.old_path or each.name for each in self._missing]
        listed = "\n".join(places[:MOST_LISTED])
        if len(places) > MOST_LISTED:
            listed += f"\nand {len(places) - MOST_LISTED} more"
        answers = [
            Answer("Not now", lambda: self._on_ready(self._record), key="escape"),
            Answer("Stop asking", self._stop_asking, key="s"),
        ]
        if any(each.old_path for each in self._missing):
            title = "Use files from another folder?"
            lead = "This save names files outside the game's folders. Use them if the save is yours, or you trust it."
            answers += [Answer("Find…", self._browse, key="f"), Answer("Use them", self._follow, "primary", "enter")]
        else:
            title = "Where are this battle's files?"
            lead = "These files are not beside the save, nor among your maps."
            answers.append(Answer("Find…", self._browse, "primary", "enter"))
        text = f"{lead}\n\n{listed}\n\nWithout them the battle is still whole, with the built-in art."
        self._window.push(Question(title, text, answers))

    def _stop_asking(self) -> None:
        for each in self._missing:
            remember(each.key, None)
        self._on_ready(self._record)

    def _follow(self) -> None:
        for each in self._missing:
            if each.old_path:
                remember(each.key, Path(each.old_path))
        self._look_again()

    def _browse(self) -> None:
        """Asks where the first file is. The question stays beneath, in case the user cancels."""
        self.ask()
        question = self._window.screens[-1]
        name = PureWindowsPath(self._missing[0].name)

        def take(path: Path) -> None:
            self._remember_folder_of(path)
            self._window.close(question)
            self._look_again()

        self._window.push(FileBrowser(f"Find {name.name}", user_folder("maps"), [name.suffix.lower()], take))

    def _remember_folder_of(self, chosen: Path) -> None:
        """Remembers the file chosen for the first one missing, and any of the others that are beside it."""
        first, *others = self._missing
        remember(first.key, chosen)
        for each in others:
            beside = chosen.parent / PureWindowsPath(each.name).name
            if is_file(beside):
                remember(each.key, beside)

    def _look_again(self) -> None:
        ask_about_missing_files(self._window, with_files_found(self._record), self._on_ready, for_table=self._for_table)
