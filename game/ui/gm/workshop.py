"""The way between the table and the editor, or Tiled: neither loses its work to the other."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.files.file_names import unused_path
from game.model.scenario import Scenario
from game.play.building.workbench import Workbench
from game.play.table.rebuilding import can_carry_on, carried_on
from game.play.table.table import Table
from game.ui.dialogs import Answer, Question
from game.ui.editor.screen import WATCH_SECONDS, Editor
from game.ui.menu.opening import fresh_seed
from game.ui.screen import Screen
from game.ui.widgets import Ui
from game.ui.window import Window

SOURCE = "source"
"""The note in a save that names the file which its battle was set up from."""


class Workshop:
    """A table and its editor are both on the window's stack, and each brings the other to the front."""

    def __init__(self, host: Screen, table: Table, take: Callable[[Table], object], editor: Editor | None) -> None:
        self.host, self.table, self.take, self.editor = host, table, take, editor
        self._bench: Workbench | None = None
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
        """Goes to the editor."""
        if self.editor not in window.screens:
            self.editor = Editor(self._bench.home.main if self._bench else None)
            window.push(self.editor)
        assert self.editor
        self.editor.run = self._run
        window.bring_to_front(self.editor)

    def leave(self, run: Callable[[Editor, Window, Scenario], object]) -> None:
        """The table has closed, so the editor must start another."""
        if self.editor:
            self.editor.run = partial(run, self.editor)

    def watch(self, ui: Ui) -> None:
        """Brings in the changes that another program makes to the map."""
        window, bench = ui.window, self._bench
        if bench is None:
            return
        ui.wake_in(WATCH_SECONDS)
        if ui.live and not window.buttons and window.now - self._watched_at >= WATCH_SECONDS:
            self._watched_at = window.now
            if bench.changed_outside():
                bench.reload()
                self._offer(window, bench.scenario_to_run(), f"{bench.name} has changed")

    def _run(self, window: Window, scenario: Scenario) -> None:
        assert self.editor
        self._offer(window, scenario, "A battle is on the table", self.editor.bench)

    def _offer(self, window: Window, scenario: Scenario, title: str, bench: Workbench | None = None) -> None:
        battle, afresh = self.table.battle, partial(self._go, window, scenario, bench, False)
        if not battle.journal:
            afresh()
            return
        text = "Start afresh sets the scenario up again. The battle so far stays among your saves."
        answers = [Answer("Not now", key="escape"), Answer("Start afresh", afresh, key="s")]
        if can_carry_on(battle, scenario):
            text = f"Carry on keeps everyone as they are, on the new ground, with any new units and items.\n\n{text}"
            answers.append(Answer("Carry on", partial(self._go, window, scenario, bench, True), "primary", "enter"))
        window.push(Question(title, text, answers))

    def _go(self, window: Window, scenario: Scenario, bench: Workbench | None, carrying_on: bool) -> None:
        old = self.table
        again = carried_on(old.battle, scenario) if carrying_on else None
        if again and again.journal[: len(old.battle.journal)] == old.battle.journal:
            old.carry_on(again)
        else:
            self.table = Table.begin(scenario, fresh_seed())
            self.table.notes |= old.notes
            if again:
                self.table.match.seating.players = dict(old.match.seating.players)
                self.table.match.seating.pause = old.match.seating.pause
                self.table.carry_on(again)
                window.toast("The changes would alter what has happened, so a new log begins. The old one is saved.")
        if bench:
            note_source(self.table, bench)
            self._watch_source()
        self.take(self.table)
        window.bring_to_front(self.host)

    def _watch_source(self) -> None:
        self._bench = None
        if source := self.table.notes.get(SOURCE):
            with suppress(BadInputError):
                self._bench = Workbench.open(Path(source))


def note_source(table: Table, bench: Workbench | None) -> None:
    """Remembers the file that a battle came from. Work that is in no file is given a copy, to edit another day."""
    if bench and (bench.unsaved or bench.home.main is None):
        copy = Workbench(bench.draft, saved=False)
        with suppress(BadInputError):
            copy.save(copy.home_at(unused_path(user_folder("table"), Path(bench.name).stem, ".tmx")))
            bench = copy
    table.notes[SOURCE] = str(bench.home.main or "") if bench else ""
