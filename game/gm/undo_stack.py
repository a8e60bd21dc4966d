"""Undo, redo and rewind at the GM's table. They work by cutting entries off the end of the battle's journal."""

from typing import NamedTuple

from components.battlefield import Clock
from game.battle.battle import Battle
from game.gm.fog_and_hiding import edits_to_keep_secrets
from game.model.edits import (
    ChooseVictim,
    Conceal,
    Edit,
    PaintFog,
    PartyArrives,
    Ping,
    SetFollowingFog,
    SupplyDice,
    UseRulesFog,
)
from game.model.record import Advanced, Entry, Ordered
from game.model.seating import Pause
from game.session.match import Match
from game.session.pauses import pauses_before

_FOG_AND_HIDING_EDITS = (PaintFog, SetFollowingFog, UseRulesFog, Conceal)


class RewindPoint(NamedTuple):
    """A phase that a rewind can go back to, and the index of the journal entry that ran it."""

    clock: Clock
    journal_index: int


class _RedoEntry(NamedTuple):
    """How things stood before an undo or a rewind."""

    battle: Battle
    step_starts: list[int]
    was_rewind: bool


class UndoStack:
    """Divides the journal of a match's battle into steps, and replaces that battle with an earlier or later one.

    Going back must not show the players anything, so it keeps the painted fog and keeps hidden things hidden.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        journal = list(enumerate(match.battle.journal))
        self._earliest = max((index + 1 for index, entry in journal if isinstance(entry, PartyArrives)), default=0)
        """There is no going back to before the party last arrived: that would lose what it did elsewhere."""
        self._step_starts = [index for index, entry in journal[self._earliest :] if _starts_a_step(entry)]
        """The journal index of the first entry of each step that can be undone."""
        self._redo_entries: list[_RedoEntry] = []
        self._automatic_edits: list[Edit] = []
        """The edits that were made to keep secrets after going back. The GM did not make them."""

    @property
    def can_undo(self) -> bool:
        """True if there is a step or a rewind to take back."""
        return bool(self._step_starts) or self.just_rewound

    @property
    def can_redo(self) -> bool:
        """True if the last thing done was an undo or a rewind."""
        return bool(self._redo_entries)

    @property
    def just_rewound(self) -> bool:
        """True if the last thing done was a rewind."""
        return self.can_redo and self._redo_entries[-1].was_rewind

    def add_step(self, start: int) -> None:
        """Records a new step, which begins at journal index `start`. Nothing can be redone after it."""
        self._step_starts.append(start)
        self._redo_entries = []

    def drop_empty_step(self) -> None:
        """Forgets the last step if it added nothing to the journal."""
        if self._step_starts and self._step_starts[-1] == len(self._match.battle.journal):
            self._step_starts.pop()

    def discard_last_step(self) -> None:
        """Takes back the last step so that another can replace it. It cannot be redone."""
        self._match.battle = self._match.battle.truncated(self._step_starts.pop())

    def undo(self) -> None:
        """Takes back the last step or rewind. The fog and what is hidden stay, unless that step changed them."""
        if self.just_rewound:
            self.redo()
            return
        start = self._step_starts[-1]
        step = self._match.battle.journal[start:]
        changed_secrets = bool(step) and isinstance(step[0], _FOG_AND_HIDING_EDITS)
        has_automatic_edits = any(entry is edit for entry in step for edit in self._automatic_edits)
        self._go_back_to(start, keep_secrets=has_automatic_edits or not changed_secrets, is_rewind=False)

    def redo(self) -> None:
        """Returns to how things stood before the last undo or rewind."""
        entry = self._redo_entries.pop()
        self._match.battle = entry.battle
        self._step_starts = entry.step_starts

    def rewind_points(self) -> list[RewindPoint]:
        """Where a rewind can go, the latest first: each phase of the last two turns, and the start of the others."""
        battle = self._match.battle
        previous_turn = battle.clock.turn - 1
        points = []
        for index, entry in enumerate(battle.journal):
            if isinstance(entry, Advanced) and index >= self._earliest:
                spacing: Pause = "phase" if entry.clock.turn >= previous_turn else "turn"
                if pauses_before(entry.clock, spacing):
                    points.append(RewindPoint(entry.clock, index))
        return points[::-1]

    def rewind(self, point: RewindPoint) -> None:
        """Goes back to just before a phase ran, and before the GM supplied any dice or victims for it."""
        journal = self._match.battle.journal
        length = point.journal_index
        while length and isinstance(journal[length - 1], SupplyDice | ChooseVictim):
            length -= 1
        self._go_back_to(length, keep_secrets=True, is_rewind=True)

    def replace_battle(self, battle: Battle) -> None:
        """Gives the match another battle, and keeps the steps that start within its journal."""
        self._forget_steps_from(len(battle.journal))
        self._earliest = min(self._earliest, len(battle.journal))
        self._match.battle = battle
        self._redo_entries = []

    def _go_back_to(self, journal_length: int, *, keep_secrets: bool, is_rewind: bool) -> None:
        """Replaces the battle with one that has only the first `journal_length` entries. This can be redone."""
        present = self._match.battle
        earlier = present.truncated(journal_length)
        self._redo_entries.append(_RedoEntry(present, self._step_starts, is_rewind))
        self._match.battle = earlier
        if keep_secrets:
            for edit in edits_to_keep_secrets(present.view(None), earlier.view(None)):
                earlier.edit(edit)
                self._automatic_edits.append(edit)
        self._forget_steps_from(journal_length)

    def _forget_steps_from(self, journal_index: int) -> None:
        self._step_starts = [start for start in self._step_starts if start < journal_index]


def _starts_a_step(entry: Entry) -> bool:
    """Guesses whether an entry of a loaded journal began a step. A save does not record which went together."""
    if isinstance(entry, Advanced):
        return pauses_before(entry.clock, "phase")
    return not isinstance(entry, Ordered | Ping | SupplyDice | ChooseVictim)
