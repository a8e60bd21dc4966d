"""Opens the GM's table on a file, or on its start page."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.seeds import fresh_seed
from game.editor.edit_session import EditSession
from game.editor.scenario_draft import ScenarioDraft
from game.files.saves.slots import slot_of
from game.files.saves.storage import read_save
from game.files.shipped import kind_of
from game.gm.gm_session import GmSession
from game.model.battle_map import BattleMap
from game.model.history import Record
from game.session.match import Match
from game.text.numbers import count
from game.ui.editor.file_dialogs import PICTURE_SUFFIXES
from game.ui.editor.screen import EditorScreen
from game.ui.gm.editor_link import note_source
from game.ui.gm.screen import TableScreen, run_from_editor
from game.ui.gm.start_screen import StartScreen
from game.ui.missing_files import ask_about_missing_files
from game.ui.window import Window


def open_table(window: Window, path: Path | None = None) -> None:
    """Puts a map, a scenario or a save on the table, or a picture in the editor. With no file, offers the choice."""
    prepare_to_open(path)(window)


def prepare_to_open(path: Path | None) -> Callable[[Window], object]:
    """Reads a file now, so that a bad one opens nothing, and returns what shows it."""
    if path is None:
        return lambda window: window.push(StartScreen(partial(open_table, window), partial(build, window)))
    if path.suffix.lower() in PICTURE_SUFFIXES:
        return lambda window: build(window, path)
    if kind_of(path) == "save":
        record = read_save(path)
        return lambda window: open_saved_table(window, path, record)
    (table, remarks) = _read(path)
    slot = slot_of(path)

    def show(window: Window) -> None:
        window.push(TableScreen(window, table, slot))
        for remark in remarks:
            window.toast(remark)

    return show


def build(window: Window, work: Path | ScenarioDraft | None) -> None:
    """Opens the editor on a file or on a new map, with the table one button away."""
    editor = EditorScreen(work if isinstance(work, Path) else None)
    editor.run = partial(run_from_editor, editor)
    if isinstance(work, ScenarioDraft):
        editor.begin_new(work)
    window.push(editor)


def open_saved_table(window: Window, path: Path, record: Record) -> None:
    """Puts on the table the record that was read from the save at `path`."""

    def show(whole: Record) -> None:
        window.push(TableScreen(window, GmSession(Match.resume(whole)), slot_of(path)))

    ask_about_missing_files(window, record, show, for_table=True)


def _read(path: Path) -> tuple[GmSession, list[str]]:
    """A map's or a scenario's battle, and what the GM should know about its map."""
    match kind := kind_of(path):
        case "map" | "scenario":
            bench = EditSession.open(path)
            table = GmSession.begin(bench.scenario_to_run(), fresh_seed())
            note_source(table, bench)
            return table, list(_remarks(bench.draft.document.map))
        case _:
            fix = "Give a map, a scenario or a save." + " On the table, Add brings commandos in." * (kind == "commando")
            raise BadInputError(Fault(str(path), "", f"is a {kind}, which cannot be put on the table", fix))


def _remarks(battle_map: BattleMap) -> Iterator[str]:
    if warnings := battle_map.warnings:
        yield f"The map has {count(len(warnings), 'warning')}, which Build lists: {warnings[0].problem}"
    if battle_map.own_art and all(ground.terrain == "flat" for ground in battle_map.board.palette):
        yield "To the rules, this map is all open ground. Build lets you say what its tiles mean."
