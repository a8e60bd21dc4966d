"""Areas and lists that scroll."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from game.draw.palette import FAINT, MUTED, TEXT
from game.ui.layout import Box
from game.ui.widgets.controls import Controls, with_labels
from game.ui.widgets.inputs import Touch

T = TypeVar("T")

ENDLESS = 1e7
NOTCH = 64
BAR = 12


@dataclass
class Scroll:
    """How far an area is scrolled, and how tall its content was."""

    offset: float = 0
    height: float = 0
    grabbed_at: float = 0


class Scrolling(Controls):
    """Each area keeps its place under its `name`."""

    def scroll_of(self, name: str) -> Scroll:
        """An area's position, to read or to set."""
        state: Scroll = self.memory.setdefault(f"scroll {name}", Scroll())
        return state

    @contextmanager
    def scroll(self, box: Box, name: str, *, follow: bool = False) -> Iterator[Box]:
        """Gives an endless column to `cut_top` from; what is cut is the content. `follow` keeps its end in view."""
        state = self.scroll_of(name)
        box = box.inset(0)
        before = state.offset
        barred = state.height > box.h + 0.5
        at_end = before >= state.height - box.h - 1
        self.area(box, f"scroll {name}", kind="scroll")
        column = Box(box.x, box.y - before, box.w - BAR * barred, ENDLESS)
        outer_wanted = self._wanted
        self._wanted = None
        with self.clipped(box):
            yield column
        state.height = column.y - (box.y - before)
        if follow and at_end:
            state.offset = state.height
        if wanted := self._wanted:
            state.offset = before + min(wanted.y - box.y, max(0, wanted.bottom - box.bottom))
        self._wanted = outer_wanted
        if barred:
            self._steer(box, name, state)
        state.offset = max(0, min(state.offset, state.height - box.h))
        if abs(state.offset - before) > 0.01 or barred != (state.height > box.h + 0.5):
            self.window.redraw()

    def rows(
        self, box: Box, name: str, count: int, height: float, gap: float = 0, *, show: int | None = None
    ) -> Iterator[tuple[int, Box]]:
        """The rows of a long list that are in view, with their indices. It scrolls to row `show` when that changes."""
        step = height + gap
        with self.scroll(box, name) as column:
            if show is not None and self.memory.get(f"shown {name}") != show:
                self.reveal(Box(column.x, column.y + show * step, column.w, height))
            self.memory[f"shown {name}"] = show
            first = max(0, int((box.y - column.y) // step))
            for index in range(first, min(count, first + int(box.h // step) + 2)):
                yield index, Box(column.x, column.y + index * step, column.w, height)
            column.cut_top(count * step - gap)

    def card(self, box: Box, label: str, selected: bool = False, *, tip: str = "", quiet: bool = False) -> Touch:
        """A plate that can be clicked, for the caller to draw on. A `quiet` one shows only when hovered or selected."""
        touch = self.area(box, label, tip=tip, focusable=True, kind="button")
        self.paint_button(box, touch, "quiet" if quiet else "plain", selected)
        return touch

    def pick(self, box: Box, name: str, options: Mapping[T, str] | Iterable[T], value: T, height: float = 30) -> T:
        """A scrolling list of which one line is chosen."""
        lines = list(with_labels(options).items())
        at = next((index for index, (option, _) in enumerate(lines) if option == value), None)
        for index, row in self.rows(box, name, len(lines), height, 2, show=at):
            option, label = lines[index]
            if self.card(row, label, index == at, quiet=True):
                value = option
            self.text(row.inset(10, 0), label, colour=TEXT, bold=index == at)
        return value

    def index_after_arrows(self, index: int, count: int) -> int:
        """A list's chosen `index`, moved by the up and down keys."""
        step = self.pressed("down", repeats=True) - self.pressed("up", repeats=True)
        return max(0, min(count - 1, index + step)) if step else index

    def _steer(self, box: Box, name: str, state: Scroll) -> None:
        """Applies the wheel, the page keys and the bar."""
        if self.over(box):
            state.offset -= self.take_wheel() * NOTCH
        if self.over(box) or not any(mark.kind == "scroll" and mark.name == self._hot for mark in self.marks):
            state.offset += (self.pressed("page down", True) - self.pressed("page up", True)) * box.h * 0.9
        track = Box(box.right - BAR + 2, box.y, BAR - 2, box.h)
        hidden = max(1, state.height - box.h)
        length = min(box.h - 1, max(28, box.h * box.h / max(1, state.height)))
        thumb = Box(track.x + 3, box.y + (box.h - length) * min(1, max(0, state.offset / hidden)), 5, length)
        touch = self.area(track, f"bar {name}", kind="scroll")
        if touch.pressed:
            on_thumb = thumb.y <= self.pointer[1] <= thumb.bottom
            state.grabbed_at = self.pointer[1] - thumb.y if on_thumb else length / 2
        if touch.held:
            state.offset = (self.pointer[1] - state.grabbed_at - box.y) / (box.h - length) * hidden
        self.plate(thumb, MUTED if touch.hovered or touch.held else FAINT, radius=2.5)
