"""Undo and redo, done by keeping the draft from before each edit."""

from dataclasses import replace

from game.base.quick_dataclass import dataclass
from game.editor.scenario_draft import ScenarioDraft

MOST_UNDO_STEPS = 300


@dataclass(frozen=True)
class Revision:
    """One draft in the history."""

    draft: ScenarioDraft
    edit_name: str
    """The edit that made this draft, such as "Paint terrain"."""
    serial: int
    """A number that no other revision in the history has had."""


class History:
    """The current draft, and those that undo and redo lead to."""

    def __init__(self, draft: ScenarioDraft) -> None:
        self.current = Revision(draft, "", 0)
        self.undo_stack: list[Revision] = []
        self.redo_stack: list[Revision] = []
        self._last_serial = 0
        self._open_group = ""

    @property
    def draft(self) -> ScenarioDraft:
        """The current draft."""
        return self.current.draft

    def change(self, draft: ScenarioDraft, edit_name: str, undo_group: str = "") -> None:
        """Makes `draft` current. Consecutive edits in one `undo_group`, such as a brush stroke, are undone together."""
        continues_group = bool(undo_group) and undo_group == self._open_group
        if not continues_group:
            self.undo_stack.append(_without_caches(self.current))
            self.undo_stack = self.undo_stack[-MOST_UNDO_STEPS:]
        self._last_serial += 1
        self.current = Revision(draft, edit_name, self._last_serial)
        self.redo_stack = []
        self._open_group = undo_group

    def end_undo_group(self) -> None:
        """Makes the next edit a separate undo step, whatever its group."""
        self._open_group = ""

    def undo(self) -> None:
        """Goes back one step, if there is one."""
        self._step(self.undo_stack, self.redo_stack)

    def redo(self) -> None:
        """Goes forward one step, if there is one."""
        self._step(self.redo_stack, self.undo_stack)

    def _step(self, source: list[Revision], target: list[Revision]) -> None:
        """Makes the top of `source` current, and puts the revision that was current on `target`."""
        if source:
            target.append(_without_caches(self.current))
            self.current = source.pop()
            self.end_undo_group()


def _without_caches(revision: Revision) -> Revision:
    """A copy of `revision` whose board lacks the megabytes of tables that rules and drawing cache on it."""
    fresh_board = replace(revision.draft.board)
    return replace(revision, draft=replace(revision.draft, board=fresh_board))
