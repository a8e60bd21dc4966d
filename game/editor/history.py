"""Undo and redo, by keeping each draft."""

from dataclasses import dataclass, replace

from game.editor.draft import Draft

MOST_STEPS = 300


@dataclass(frozen=True)
class Step:
    """A draft, the name of the edit that made it, and a number that no other draft has had."""

    draft: Draft
    deed: str
    serial: int


class History:
    """The drafts before and after the present one."""

    def __init__(self, draft: Draft) -> None:
        self.now = Step(draft, "", 0)
        self.past: list[Step] = []
        self.future: list[Step] = []
        self._serials = 0
        self._run = ""

    @property
    def draft(self) -> Draft:
        """The present one."""
        return self.now.draft

    def change(self, draft: Draft, deed: str, run: str = "") -> None:
        """Makes an edit. Edits of one `run`, such as a brush stroke or some typing, are undone together."""
        if not run or run != self._run:
            self.past = [*self.past[1 - MOST_STEPS :], _light(self.now)]
        self._serials += 1
        self.now = Step(draft, deed, self._serials)
        self.future = []
        self._run = run

    def end_run(self) -> None:
        """Makes the next edit a step of its own."""
        self._run = ""

    def undo(self) -> None:
        """Goes back a step, if there is one."""
        self._shift(self.past, self.future)

    def redo(self) -> None:
        """Goes forward a step, if there is one."""
        self._shift(self.future, self.past)

    def _shift(self, source: list[Step], target: list[Step]) -> None:
        if source:
            target.append(_light(self.now))
            self.now = source.pop()
            self._run = ""


def _light(step: Step) -> Step:
    """A step without the megabytes that rules and painters cache on its board."""
    return replace(step, draft=replace(step.draft, board=replace(step.draft.board)))
