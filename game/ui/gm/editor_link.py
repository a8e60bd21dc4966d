"""Goes between the GM's table and the editor, and brings in changes to the map from the editor or from Tiled."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.base.faults import BadInputError
from game.editor.edit_session import EditSession
from game.gm.gm_session import GmSession
from game.gm.map_change import MapChange
from game.gm.notes import with_table_notes
from game.gm.set_up_additions import with_set_up_additions
from game.model.scenario import Scenario
from game.ui.dialogs import Answer, Question
from game.ui.editor.screen import WATCH_SECONDS, EditorScreen
from game.ui.screen import Screen
from game.ui.widgets import Ui
from game.ui.window import Window

START_AFRESH_TEXT = "Start afresh sets the scenario up again. The battle so far stays among your saves."
CARRY_ON_TEXT = "Carry on keeps everyone as they are, on the new ground, with any new units and items."
CANNOT_CARRY_ON_TEXT = "The battle cannot carry on here, because this map's hexes are not those that it was fought on."
NEW_LOG_WARNING = (
    " The changes would alter what has already happened, so a new log would begin here, and Undo and Rewind would go"
    " back no further. The old log stays among your saves."
)


class EditorLink:
    """Connects one table to its editor. Both stay on the window's stack, and each can bring the other to the front.

    When the GM accepts a changed map, `on_map_changed` is given the session that is on it.
    """

    def __init__(
        self,
        table_screen: Screen,
        session: GmSession,
        on_map_changed: Callable[[GmSession], object],
        editor: EditorScreen | None,
    ) -> None:
        self._table_screen = table_screen
        self._session = session
        self._on_map_changed = on_map_changed
        self._editor = editor
        self._edit_session = editor.session if editor else None
        """This battle's scenario as the editor has it. The editor may since have opened another."""
        self._shift_at_table = self._shift_in_editor
        """How far resizing had shifted the editor's map when it was put on the table."""
        self._watched_files: EditSession | None = None
        """The battle's source files, opened a second time in order to notice when they change on disk."""
        self._last_polled_at = 0.0
        self._watch_source_files()

    def why_editor_cannot_open(self, window: Window) -> str:
        """The reason why the Build button is disabled, or ""."""
        if self._watched_files or self._editor in window.screens:
            return ""
        return "The map's file is not where it was, or cannot be read."

    def open_editor(self, window: Window) -> None:
        """Brings up the editor on the battle's scenario, with whatever the GM added to it during set-up."""
        if self._editor not in window.screens:
            self._edit_session = EditSession.resume(self._session.source, self._session.source_copy)
            self._shift_at_table = self._shift_in_editor
            self._editor = EditorScreen(self._edit_session)
            window.push(self._editor)
        assert self._editor
        edit_session = self._edit_session
        if edit_session and edit_session is self._editor.session:
            draft = with_set_up_additions(edit_session.draft, self._session)
            draft = with_table_notes(draft, self._session)
            if draft is not edit_session.draft:
                edit_session.change(draft, "Add what was placed at the table")
        self._editor.run = self._return_from_editor
        window.bring_to_front(self._editor)

    def update_source(self) -> None:
        """If the editor has saved the scenario under a new name, makes that file the battle's source."""
        saved_path = self._edit_session.paths.main if self._edit_session else None
        if saved_path and saved_path != self._session.source:
            self._session.set_source(saved_path, self._session.source_copy)
            self._session.change_count += 1
            self._watch_source_files()

    def poll_source_files(self, ui: Ui) -> None:
        """Call in each frame, after `update_source`. Offers to bring in a map that another program has changed."""
        window = ui.window
        files = self._watched_files
        if files is None:
            return
        ui.wake_in(WATCH_SECONDS)
        is_due = window.now - self._last_polled_at >= WATCH_SECONDS
        if is_due and ui.live and not window.buttons:
            self._last_polled_at = window.now
            if files.poll_changed_files():
                files.reload()
                self._offer_change(window, files.scenario_to_run(), f"{files.name} has changed", None)

    def detach(self, open_new_table: Callable[[EditorScreen, Window, Scenario], object]) -> None:
        """Call when the table closes. From then on, the editor's Run button calls `open_new_table`."""
        if self._editor:
            self._editor.run = partial(open_new_table, self._editor)

    @property
    def _shift_in_editor(self) -> tuple[int, int]:
        return self._edit_session.draft.shift if self._edit_session else (0, 0)

    def _return_from_editor(self, window: Window, scenario: Scenario) -> None:
        assert self._editor
        self._offer_change(window, scenario, "A battle is on the table", self._editor.session)

    def _offer_change(self, window: Window, scenario: Scenario, title: str, from_editor: EditSession | None) -> None:
        """Asks whether to carry on or start afresh on an edited scenario. If nothing has been done, starts afresh.

        `from_editor` is the editor's session that made the change, or None if another program did.
        """
        is_shifted = self._shift_in_editor != self._shift_at_table
        change = MapChange(self._session, scenario, includes_set_up=from_editor is not None, is_shifted=is_shifted)
        new_session = partial(change.start_afresh, is_another_map=self._is_another_map(from_editor))
        start_afresh = partial(self._accept_change, window, from_editor, new_session)
        if not self._session.has_history:
            start_afresh()
            return
        text = f"{CANNOT_CARRY_ON_TEXT}\n\n{START_AFRESH_TEXT}"
        answers = [Answer("Not now", key="escape"), Answer("Start afresh", start_afresh, key="s")]
        if change.can_carry_on:
            warning = "" if change.keeps_log else NEW_LOG_WARNING
            text = f"{CARRY_ON_TEXT}{warning}\n\n{START_AFRESH_TEXT}"
            carry_on = partial(self._accept_change, window, from_editor, change.carry_on)
            answers.append(Answer("Carry on", carry_on, "primary", "enter"))
        window.push(Question(title, text, answers))

    def _is_another_map(self, from_editor: EditSession | None) -> bool:
        """True if the editor has gone on to some other map than the table's."""
        if from_editor is None or from_editor is self._edit_session:
            return False
        return from_editor.paths.main is None or from_editor.paths.main != self._session.source

    def _accept_change(
        self, window: Window, from_editor: EditSession | None, make_session: Callable[[], GmSession]
    ) -> None:
        """Gives the table the session that `make_session` returns, and brings the table to the front."""
        self._session = make_session()
        record_source(self._session, from_editor or self._watched_files)
        if from_editor:
            self._edit_session = from_editor
        self._shift_at_table = self._shift_in_editor
        self._watch_source_files()
        self._on_map_changed(self._session)
        window.bring_to_front(self._table_screen)

    def _watch_source_files(self) -> None:
        """Opens the session's source files to be polled. If it has none, or they cannot be read, nothing is polled."""
        self._watched_files = None
        source = self._session.source
        copy = self._session.source_copy
        if source or copy:
            with suppress(BadInputError):
                self._watched_files = EditSession.resume(source, copy)


def record_source(session: GmSession, edit_session: EditSession | None) -> None:
    """Records the file that a battle came from. Unsaved edits are written to a copy, for Build to open later."""
    if edit_session is None:
        session.set_source(None, None)
        return
    copy = None
    if edit_session.unsaved or edit_session.paths.main is None:
        with suppress(BadInputError):
            copy = edit_session.save_table_copy()
    session.set_source(edit_session.paths.main, copy)
