"""The text, caret and selection of a field that is being typed in."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

import pygame

_MOVES = ("left", "right", "home", "end", "ctrl+left", "ctrl+right")
EDITING_KEYS = (
    *_MOVES,
    *(re.sub(r"(\w+)$", r"shift+\1", move) for move in _MOVES),
    *("backspace", "shift+backspace", "ctrl+backspace", "delete", "ctrl+a", "ctrl+c", "ctrl+x", "ctrl+v", "ctrl+z"),
)


@dataclass
class Editing:
    """The selection lies between `anchor` and `caret`."""

    text: str
    limit: int
    multiline: bool
    caret: int = 0
    anchor: int = 0
    shift: float = 0  # How far the view has scrolled to keep the caret in sight, in surface pixels.
    earlier: list[str] = field(default_factory=list)

    @property
    def selection(self) -> tuple[int, int]:
        """The selection's start and end."""
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def move(self, to: int, selecting: bool = False) -> None:
        """Puts the caret somewhere."""
        self.caret = max(0, min(len(self.text), to))
        self.anchor = min(len(self.text), self.anchor) if selecting else self.caret

    def select_all(self) -> None:
        """Selects the whole text."""
        self.anchor = 0
        self.caret = len(self.text)

    def insert(self, typed: str) -> None:
        """Replaces the selection."""
        start, end = self.selection
        typed = ("\n" if self.multiline else " ").join(re.split(r"\r\n?|\n", typed))
        typed = typed[: max(0, self.limit - len(self.text) + end - start)]
        self.earlier.append(self.text)
        self.text = self.text[:start] + typed + self.text[end:]
        self.move(start + len(typed))

    def press(self, chord: str) -> None:
        """Does what one of `EDITING_KEYS` does."""
        start, end = self.selection
        plain = chord.replace("shift+", "")
        if plain in _MOVES:
            collapses = start < end and chord in ("left", "right")
            self.move((start if chord == "left" else end) if collapses else self._reached(plain), plain != chord)
        elif plain.endswith(("backspace", "delete")):
            if start == end:
                self.move(self._reached(plain.replace("backspace", "left").replace("delete", "right")), True)
            self.insert("")
        elif chord == "ctrl+a":
            self.select_all()
        elif chord == "ctrl+z":
            self.text = self.earlier.pop() if self.earlier else self.text
            self.move(len(self.text))
        else:
            self._use_clipboard(chord)

    def _use_clipboard(self, chord: str) -> None:
        start, end = self.selection
        with suppress(pygame.error, ValueError):
            if chord == "ctrl+v":
                self.insert(pygame.scrap.get_text())
            elif start < end:
                pygame.scrap.put_text(self.text[start:end])
                if chord == "ctrl+x":
                    self.insert("")

    def _reached(self, move: str) -> int:
        before = self.text[: self.caret]
        after = self.text[self.caret :]
        word = re.compile(r"\s*\S*|$")
        distances = {
            "left": -1,
            "right": 1,
            "home": -len(before.rpartition("\n")[2]),
            "end": len(after.partition("\n")[0]),
            "ctrl+left": -len(word.findall(before[::-1])[0]),
            "ctrl+right": len(word.findall(after)[0]),
        }
        return self.caret + distances[move]
