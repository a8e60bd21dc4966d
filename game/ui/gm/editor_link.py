"""The way between the table and the editor, or Tiled: neither loses its work to the other."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.base.faults import BadInputError
from game.editor.edit_session import EditSession
from game.gm.gm_session import GmSession
from game.gm.map_change import MapChange
from game.gm.set_up_additions import with_set_up
from game.model.scenario import Scenario
from game.ui.dialogs import Answer, Question
from game.ui.editor.screen import WATCH_SECONDS, EditorScreen
from game.ui.screen import Screen
from game.ui.widgets import Ui
from game.ui.window import Window

CARRY_ON = "Carry on keeps everyone as they are, on the new ground, with any new units and items."
NEW_LOG = (
    " The changes would alter what has already happened, so a new log would begin here, and Undo and Rewind would go"
    " back no further. The old log stays among your saves."
)


class EditorLink:
    """A table and its editor are both on the window's stack, and each brings the other to the front."""

    def __init__(
        self, host: Screen, table: GmSession, take: Callable[[GmSession], object], editor: EditorScreen | None
    ) -> None:
        self.host = host
        self.table = table
        self.take = take
        self.editor = editor
        self._bench: EditSession | None = None
        self._work = editor.session if editor else None
        """What the editor had open when it gave the table this battle."""
        self._watched_at = 0.0
        self._watch_source()

    def refusal(self, window: Window) -> str:
        """Why there is nothing to edit."""
        return (
            ""
            if self._bench or (self.editor and self.editor in window.screens)
            else "The map's file is not where it was, or cannot be read."
        )

    def build(self, window: Window) -> None:
        """Goes to the editor, and takes along whatever was added to the set-up at the table."""
        if self.editor not in window.screens:
            self._work = EditSession.resume(self.table.source, self.table.source_copy)
            self.editor = EditorScreen(self._work)
            window.push(self.editor)
        assert self.editor
        work = self._work
        if work and work is self.editor.session and (draft := with_set_up(work.draft, self.table)) is not work.draft:
            work.change(draft, "Add what was placed at the table")
        self.editor.run = self._run
        window.bring_to_front(self.editor)

    def follow_save(self) -> None:
        """Work that the editor has since saved under a name is that file's from now on."""
        if self._work and (main := self._work.paths.main) and main != self.table.source:
            self.table.set_source(main, self.table.source_copy)
            self.table.changes += 1
            self._watch_source()

    def leave(self, run: Callable[[EditorScreen, Window, Scenario], object]) -> None:
        """The table has closed, so the editor must start another."""
        if self.editor:
            self.editor.run = partial(run, self.editor)

    def watch(self, ui: Ui) -> None:
        """Brings in the changes that another program makes to the map."""
        self.follow_save()
        window = ui.window
        bench = self._bench
        if bench is None:
            return
        ui.wake_in(WATCH_SECONDS)
        if ui.live and not window.buttons and window.now - self._watched_at >= WATCH_SECONDS:
            self._watched_at = window.now
            if bench.poll_changed_files():
                bench.reload()
                self._offer(window, bench.scenario_to_run(), f"{bench.name} has changed")

    def _run(self, window: Window, scenario: Scenario) -> None:
        assert self.editor
        self._offer(window, scenario, "A battle is on the table", self.editor.session)

    def _offer(self, window: Window, scenario: Scenario, title: str, bench: EditSession | None = None) -> None:
        change = MapChange(self.table, scenario, has_set_up=bench is not None)
        start_afresh = partial(self._switch_table, window, bench, change.start_afresh)
        if not self.table.has_history:
            start_afresh()
            return
        text = "Start afresh sets the scenario up again. The battle so far stays among your saves."
        answers = [Answer("Not now", key="escape"), Answer("Start afresh", start_afresh, key="s")]
        if change.can_carry_on:
            warning = "" if change.keeps_log else NEW_LOG
            text = f"{CARRY_ON}{warning}\n\n{text}"
            carry_on = partial(self._switch_table, window, bench, change.carry_on)
            answers.append(Answer("Carry on", carry_on, "primary", "enter"))
        window.push(Question(title, text, answers))

    def _switch_table(self, window: Window, bench: EditSession | None, make_table: Callable[[], GmSession]) -> None:
        """Puts the battle on the changed map, and brings the table to the front."""
        self.table = make_table()
        note_source(self.table, bench or self._bench)
        self._work = bench or self._work
        self._watch_source()
        self.take(self.table)
        window.bring_to_front(self.host)

    def _watch_source(self) -> None:
        self._bench = None
        source = self.table.source
        copy = self.table.source_copy
        if source or copy:
            with suppress(BadInputError):
                self._bench = EditSession.resume(source, copy)


def note_source(table: GmSession, bench: EditSession | None) -> None:
    """Remembers the file that a battle came from. Work that is in no file is given a copy, to edit another day."""
    copy = None
    if bench and (bench.unsaved or bench.paths.main is None):
        with suppress(BadInputError):
            copy = bench.save_table_copy()
    table.set_source(bench.paths.main if bench else None, copy)
