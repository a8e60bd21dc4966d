"""The dialogs for opening, saving and closing work, which see that nothing is lost or replaced without asking."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.folders import MAPS, user_folder
from game.editor.edit_session import EditSession, SavePaths
from game.files.file_names import unused_path
from game.files.preparation import PICTURE_SUFFIXES
from game.files.shipped import MAP_SUFFIXES, PLAN_SUFFIXES
from game.ui.dialogs import Answer, Question, confirm
from game.ui.file_browser import FileBrowser
from game.ui.window import Window

OPENABLE_SUFFIXES = (*MAP_SUFFIXES, ".toml", *PLAN_SUFFIXES, *PICTURE_SUFFIXES)

Callback = Callable[[], object]


def ask_for_file(
    window: Window, title: str, suffixes: tuple[str, ...], done: Callable[[Path], object], near: Path | None
) -> None:
    """Asks for a file to open and passes it to `done`. The browser starts in the folder of `near`, if that is given."""
    my_maps = user_folder("maps")
    if near:
        folder = near.parent
    elif my_maps.is_dir():
        folder = my_maps
    elif ".tmx" in suffixes:
        folder = MAPS
    else:
        folder = Path.home()
    window.push(FileBrowser(title, folder, suffixes, done, places={"My maps": my_maps, "Shipped": MAPS}))


def save(window: Window, session: EditSession, on_saved: Callback = lambda: None) -> None:
    """Saves the work to its own files, or asks for a name if it needs one. `on_saved` runs only if it is saved."""
    if paths := session.paths_for_save():
        _confirm_and_save(window, session, paths, on_saved)
    else:
        save_as(window, session, on_saved)


def save_as(window: Window, session: EditSession, on_saved: Callback = lambda: None) -> None:
    """Asks for a name, and saves the map and its scenario side by side under it."""
    my_maps = user_folder("maps")
    own_paths = session.paths_for_save()
    folder = own_paths.main.parent if own_paths and own_paths.main else my_maps
    stem = session.paths.main.stem if session.paths.main else session.name
    suggested_name = unused_path(folder, stem, session.map_suffix).name

    def save_to(path: Path) -> None:
        if path.resolve().is_relative_to(MAPS):
            raise BadInputError(Fault(str(path), "", "is among the game's own files", "Save it in another folder."))
        _confirm_and_save(window, session, session.paths_for_save_as(path), on_saved, already_confirmed=path)

    places = {"My maps": my_maps}
    suffixes = tuple(dict.fromkeys((session.map_suffix, *MAP_SUFFIXES, ".toml")))
    window.push(FileBrowser("Save as", folder, suffixes, save_to, name=suggested_name, places=places))


def confirm_close(window: Window, session: EditSession | None, close: Callback) -> None:
    """Calls `close` once any unsaved work has been saved, or the user has chosen to discard it."""
    if session is None or not session.unsaved:
        close()
        return
    answers = [
        Answer("Discard", close, "danger", "d"),
        Answer("Cancel", key="escape"),
        Answer("Save", partial(save, window, session, close), "primary", "enter"),
    ]
    window.push(Question("Save your changes?", f"{session.name} has changes that are not saved.", answers))


def _confirm_and_save(
    window: Window, session: EditSession, paths: SavePaths, on_saved: Callback, already_confirmed: Path | None = None
) -> None:
    """Saves to `paths`, first asking about any file that would be replaced, other than `already_confirmed`."""

    def write() -> None:
        session.save(paths)
        assert paths.main
        window.toast(f"Saved {paths.main.name} in {paths.main.parent}")
        on_saved()

    replaced = [path for path in session.files_to_confirm(paths) if path != already_confirmed]
    if replaced:
        names = "\n".join(map(str, replaced))
        window.push(confirm("Replace what is there?", f"Saving replaces:\n{names}", "Replace", write))
    else:
        write()
