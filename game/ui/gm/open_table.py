"""The ways into the GM's table: from a map, a scenario, a save or a picture, or through the start screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.seeds import fresh_seed
from game.editor.edit_session import EditSession
from game.editor.scenario_draft import ScenarioDraft
from game.files.campaigns import load_campaign
from game.files.preparation import PICTURE_SUFFIXES
from game.files.saves.slots import slot_of
from game.files.saves.storage import read_save
from game.files.shipped import PLAN_SUFFIXES, kind_of
from game.gm.gm_session import GmSession
from game.model.battle_map import BattleMap
from game.model.history import Record
from game.session.match import Match
from game.text.numbers import count
from game.ui import destinations
from game.ui.editor.screen import EditorScreen
from game.ui.gm.editor_link import record_source
from game.ui.gm.screen import TableScreen, open_table_from_editor
from game.ui.gm.start_screen import StartScreen
from game.ui.missing_files import ask_about_missing_files
from game.ui.window import Window


def open_table(window: Window, path: Path | None = None) -> None:
    """Puts a map, a scenario or a save on the table, or a picture in the editor. With None, shows the start screen."""
    show = prepare_to_open(path)
    show(window)


def prepare_to_open(path: Path | None) -> Callable[[Window], object]:
    """Reads a file, and returns a function that opens it in a window. A bad file raises here, and opens nothing."""
    if path is None:
        return _open_start_screen
    if path.suffix.lower() in (*PICTURE_SUFFIXES, *PLAN_SUFFIXES):
        return lambda window: _open_editor(window, path)
    kind = kind_of(path)
    if kind == "save":
        record = read_save(path)
        return lambda window: open_saved_table(window, path, record)
    if kind in ("map", "scenario"):
        return _prepare_new_battle(path)
    if kind == "campaign":
        load_campaign(path)
        return lambda window: window.go_to(destinations.Campaign(path))
    fix = "Give a map, a scenario or a save."
    if kind == "commando":
        fix += " On the table, Add brings commandos in."
    raise BadInputError(Fault(str(path), "", f"is a {kind}, which cannot be put on the table", fix))


def open_saved_table(window: Window, path: Path, record: Record) -> None:
    """Puts on the table the record that was read from the save at `path`, after asking about any missing files."""

    def show(completed_record: Record) -> None:
        session = GmSession(Match.resume(completed_record))
        if session.party_battle_id:
            window.go_to(destinations.CampaignOfBattle(session.party_battle_id))
        window.push(TableScreen(window, session, slot_of(path)))

    ask_about_missing_files(window, record, show, for_table=True)


def _open_start_screen(window: Window) -> None:
    window.push(StartScreen(partial(open_table, window), partial(_open_editor, window)))


def _open_editor(window: Window, source: Path | ScenarioDraft | None) -> None:
    """Opens the editor on a file, on a new map, or with None on its own start page. Its Run button opens a table."""
    editor = EditorScreen(source if isinstance(source, Path) else None)
    editor.run = partial(open_table_from_editor, editor)
    if isinstance(source, ScenarioDraft):
        editor.begin_new(source)
    window.push(editor)


def _prepare_new_battle(path: Path) -> Callable[[Window], None]:
    """Sets up the battle of a map or scenario file, and returns a function that puts it on a table."""
    edit_session = EditSession.open(path)
    session = GmSession.begin(edit_session.scenario_to_run(), fresh_seed())
    record_source(session, edit_session)
    notices = _notices_about(edit_session.draft.document.map)
    slot = slot_of(path)

    def show(window: Window) -> None:
        window.push(TableScreen(window, session, slot))
        for notice in notices:
            window.toast(notice)

    return show


def _notices_about(battle_map: BattleMap) -> list[str]:
    """What the GM should be told about a map as it opens."""
    notices = []
    if warnings := battle_map.warnings:
        notices.append(f"The map has {count(len(warnings), 'warning')}, which Build lists: {warnings[0].problem}")
    if battle_map.own_art and all(ground.terrain == "flat" for ground in battle_map.board.palette):
        notices.append("To the rules, this map is all open ground. Build lets you say what its tiles mean.")
    return notices
