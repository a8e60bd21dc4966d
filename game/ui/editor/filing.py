"""The questions that go with opening, saving and closing work, so that none is lost or overwritten unasked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.folders import MAPS, user_folder
from game.editor.edit_session import EditSession, SavePaths
from game.files.file_names import unused_path
from game.ui.dialogs import Answer, Question, confirm
from game.ui.file_browser import FileBrowser
from game.ui.window import Window

Then = Callable[[], object]


def browse(
    window: Window, title: str, suffixes: tuple[str, ...], done: Callable[[Path], object], near: Path | None
) -> None:
    """Asks for a file to open, starting beside `near`."""
    mine = user_folder("maps")
    folder = near.parent if near else mine if mine.is_dir() else MAPS if ".tmx" in suffixes else Path.home()
    window.push(FileBrowser(title, folder, suffixes, done, places={"My maps": mine, "Shipped": MAPS}))


def save(window: Window, bench: EditSession, then: Then = lambda: None) -> None:
    """Saves where the work came from, or asks for a name. `then` runs only once it is saved."""
    if home := bench.paths_for_save():
        _write(window, bench, home, then)
    else:
        save_as(window, bench, then)


def save_as(window: Window, bench: EditSession, then: Then = lambda: None) -> None:
    """Asks for a name. The map and its scenario are saved side by side under it."""
    mine = user_folder("maps")
    usual = bench.paths_for_save()
    folder = usual.main.parent if usual and usual.main else mine
    name = unused_path(folder, bench.paths.main.stem if bench.paths.main else bench.name, ".tmx").name

    def named(path: Path) -> None:
        if path.resolve().is_relative_to(MAPS):
            raise BadInputError(Fault(str(path), "", "is among the game's own files", "Save it in another folder."))
        _write(window, bench, bench.paths_for_save_as(path), then, agreed=path)

    window.push(FileBrowser("Save as", folder, (".tmx", ".toml"), named, name=name, places={"My maps": mine}))


def before_closing(window: Window, bench: EditSession | None, then: Then) -> None:
    """Runs `then` once the work is saved, or the user has chosen to let it go."""
    if bench is None or not bench.unsaved:
        then()
        return
    answers = [
        Answer("Discard", then, "danger", "d"),
        Answer("Cancel", key="escape"),
        Answer("Save", partial(save, window, bench, then), "primary", "enter"),
    ]
    window.push(Question("Save your changes?", f"{bench.name} has changes that are not saved.", answers))


def _write(window: Window, bench: EditSession, home: SavePaths, then: Then, agreed: Path | None = None) -> None:
    def write() -> None:
        bench.save(home)
        assert home.main
        window.toast(f"Saved {home.main.name} in {home.main.parent}")
        then()

    if replaced := [path for path in bench.files_to_confirm(home) if path != agreed]:
        names = "\n".join(map(str, replaced))
        window.push(confirm("Replace what is there?", f"Saving replaces:\n{names}", "Replace", write))
    else:
        write()
