"""The text, caret and selection of a field that is being typed in."""

import re
from contextlib import suppress
from dataclasses import field

import pygame

from game.base.quick_dataclass import dataclass

_MOVES = ("left", "right", "home", "end", "ctrl+left", "ctrl+right", "ctrl+home", "ctrl+end")
_SELECTING_MOVES = ("shift+left", "shift+right", "shift+home", "shift+end", "ctrl+shift+left", "ctrl+shift+right")
_DELETIONS = {"backspace": "left", "shift+backspace": "left", "ctrl+backspace": "ctrl+left", "delete": "right"}
"""With nothing selected, each of these keys deletes the text that a move would pass over."""
EDITING_KEYS = (*_MOVES, *_SELECTING_MOVES, *_DELETIONS, "ctrl+a", "ctrl+c", "ctrl+x", "ctrl+v", "ctrl+z")
_NEXT_WORD = re.compile(r"\s*\S*")


@dataclass
class TextBuffer:
    """Text of up to `limit` characters that is being edited. The selection lies between `anchor` and `caret`."""

    text: str
    limit: int
    multiline: bool
    caret: int = 0
    anchor: int = 0
    scroll: float = 0
    """How far the view has scrolled to keep the caret in sight, in surface pixels."""
    caret_shown: int = -1
    """Where the caret was when the view last followed it."""
    undo_stack: list[str] = field(default_factory=list)

    @property
    def selection(self) -> tuple[int, int]:
        """The selection's start and end."""
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def move_caret(self, to: int, selecting: bool = False) -> None:
        """Moves the caret, and extends the selection if `selecting` or else clears it."""
        self.caret = max(0, min(len(self.text), to))
        self.anchor = min(len(self.text), self.anchor) if selecting else self.caret

    def select_all(self) -> None:
        """Selects the whole text."""
        self.anchor = 0
        self.caret = len(self.text)

    def insert(self, typed: str) -> None:
        """Replaces the selection with as much of `typed` as fits. In a one-line field, line breaks become spaces."""
        start, end = self.selection
        typed = re.sub(r"\r\n?|\n", "\n" if self.multiline else " ", typed)
        room = max(0, self.limit - len(self.text) + end - start)
        typed = typed[:room]
        self.undo_stack.append(self.text)
        self.text = self.text[:start] + typed + self.text[end:]
        self.move_caret(start + len(typed))

    def select_word(self) -> None:
        """Selects the word that the caret is in."""
        before = re.split(r"\s", self.text[: self.caret])[-1]
        after = re.split(r"\s", self.text[self.caret :], maxsplit=1)[0]
        self.anchor = self.caret - len(before)
        self.caret += len(after)

    def press(self, chord: str) -> None:
        """Does what one of `EDITING_KEYS` does."""
        start, end = self.selection
        if start < end and chord in ("left", "right"):
            self.move_caret(start if chord == "left" else end)
        elif chord in _MOVES:
            self.move_caret(self._index_after(chord))
        elif chord in _SELECTING_MOVES:
            self.move_caret(self._index_after(chord.replace("shift+", "")), selecting=True)
        elif chord in _DELETIONS:
            if start == end:
                self.move_caret(self._index_after(_DELETIONS[chord]), selecting=True)
            self.insert("")
        elif chord == "ctrl+a":
            self.select_all()
        elif chord == "ctrl+z":
            if self.undo_stack:
                self.text = self.undo_stack.pop()
            self.move_caret(len(self.text))
        else:
            self._use_clipboard(chord)

    def _use_clipboard(self, chord: str) -> None:
        """Cuts, copies or pastes."""
        start, end = self.selection
        with suppress(pygame.error, ValueError):
            if chord == "ctrl+v":
                self.insert(pygame.scrap.get_text())
            elif start < end:
                pygame.scrap.put_text(self.text[start:end])
                if chord == "ctrl+x":
                    self.insert("")

    def _index_after(self, move: str) -> int:
        """Where one of `_MOVES` would take the caret."""
        before = self.text[: self.caret]
        after = self.text[self.caret :]
        distances = {
            "left": -1,
            "right": 1,
            "home": -len(before.rpartition("\n")[2]),
            "end": len(after.partition("\n")[0]),
            "ctrl+home": -len(before),
            "ctrl+end": len(after),
            "ctrl+left": -len(_NEXT_WORD.findall(before[::-1])[0]),
            "ctrl+right": len(_NEXT_WORD.findall(after)[0]),
        }
        return self.caret + distances[move]
