"""Areas and lists that scroll."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from game.base.quick_dataclass import dataclass
from game.draw.palette import FAINT, MUTED, TEXT
from game.ui.layout import Box
from game.ui.widgets.controls import Controls, with_labels
from game.ui.widgets.inputs import Touch

T = TypeVar("T")

ENDLESS = 1e7
NOTCH_DISTANCE = 64
PAGE_SHARE = 0.9
"""How much of an area's height Page Up and Page Down scroll."""
BAR_WIDTH = 12
SHORTEST_THUMB = 28


@dataclass
class Scroll:
    """How far an area is scrolled, and how tall its content was in the last frame."""

    offset: float = 0
    height: float = 0
    grabbed_at: float = 0
    """How far down the scroll bar's thumb the pointer is holding it."""

    def overflows(self, box: Box) -> bool:
        """True if the content is taller than `box`, so that it needs a scroll bar."""
        return self.height > box.h + 0.5


class Scrolling(Controls):
    """Scrolling areas and lists. Each remembers its position under its `name`."""

    def scroll_of(self, name: str) -> Scroll:
        """An area's position, to read or to set."""
        state: Scroll = self.memory.setdefault(f"scroll {name}", Scroll())
        return state

    @contextmanager
    def scroll(self, box: Box, name: str, *, follow: bool = False) -> Iterator[Box]:
        """Yields an endless column to `cut_top` from; what is cut is the content. `follow` keeps its end in view."""
        state = self.scroll_of(name)
        box = box.copy()
        old_offset = state.offset
        has_bar = state.overflows(box)
        was_at_end = old_offset >= state.height - box.h - 1
        self.area(box, f"scroll {name}", kind="scroll")
        content_top = box.y - old_offset
        column = Box(box.x, content_top, box.w - BAR_WIDTH if has_bar else box.w, ENDLESS)
        outer_box_to_reveal = self._box_to_reveal
        self._box_to_reveal = None
        with self.clipped(box):
            yield column
        state.height = column.y - content_top
        if follow and was_at_end:
            state.offset = state.height
        if wanted := self._box_to_reveal:
            hidden_below = max(0, wanted.bottom - box.bottom)
            state.offset = old_offset + min(wanted.y - box.y, hidden_below)
        self._box_to_reveal = outer_box_to_reveal
        if has_bar:
            self._apply_wheel_and_page_keys(box, state)
            self._scroll_bar(box, name, state)
        state.offset = max(0, min(state.offset, state.height - box.h))
        if abs(state.offset - old_offset) > 0.01 or has_bar != state.overflows(box):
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
            most_in_view = int(box.h // step) + 2
            for index in range(first, min(count, first + most_in_view)):
                yield index, Box(column.x, column.y + index * step, column.w, height)
            column.cut_top(count * step - gap)

    def card(self, box: Box, label: str, selected: bool = False, *, tip: str = "", quiet: bool = False) -> Touch:
        """A plate that can be clicked, for the caller to draw on. A `quiet` one shows only when hovered or selected."""
        touch = self.area(box, label, tip=tip, focusable=True, kind="button")
        self.paint_button(box, touch, "quiet" if quiet else "plain", selected)
        return touch

    def pick(self, box: Box, name: str, options: Mapping[T, str] | Iterable[T], value: T, height: float = 30) -> T:
        """A scrolling list with one line chosen. Returns the chosen option."""
        lines = list(with_labels(options).items())
        chosen_index = next((index for index, (option, _) in enumerate(lines) if option == value), None)
        for index, row in self.rows(box, name, len(lines), height, 2, show=chosen_index):
            option, label = lines[index]
            if self.card(row, label, index == chosen_index, quiet=True):
                value = option
            self.text(row.inset(10, 0), label, colour=TEXT, bold=index == chosen_index)
        return value

    def index_after_arrows(self, index: int, count: int) -> int:
        """The chosen `index` in a list of `count` lines, after any press of the up or down arrow."""
        step = self.arrow_step()
        return max(0, min(count - 1, index + step)) if step else index

    def _apply_wheel_and_page_keys(self, box: Box, state: Scroll) -> None:
        """Scrolls an area. The page keys go to the area under the pointer or, with none there, to the first."""
        if self.over(box):
            state.offset -= self.take_wheel() * NOTCH_DISTANCE
        elif any(mark.kind == "scroll" and mark.name == self._under_pointer for mark in self.marks):
            return
        if self.pressed("page down", repeats=True):
            state.offset += box.h * PAGE_SHARE
        elif self.pressed("page up", repeats=True):
            state.offset -= box.h * PAGE_SHARE

    def _scroll_bar(self, box: Box, name: str, state: Scroll) -> None:
        """Draws the bar at the right of `box`, and scrolls the area while the bar is dragged."""
        track = Box(box.right - BAR_WIDTH + 2, box.y, BAR_WIDTH - 2, box.h)
        hidden_height = max(1, state.height - box.h)
        thumb_length = min(box.h - 1, max(SHORTEST_THUMB, box.h * box.h / max(1, state.height)))
        thumb_travel = box.h - thumb_length
        share_scrolled = min(1, max(0, state.offset / hidden_height))
        thumb = Box(track.x + 3, box.y + thumb_travel * share_scrolled, 5, thumb_length)
        touch = self.area(track, f"bar {name}", kind="scroll")
        pointer_y = self.pointer[1]
        if touch.pressed:
            on_thumb = thumb.y <= pointer_y <= thumb.bottom
            state.grabbed_at = pointer_y - thumb.y if on_thumb else thumb_length / 2
        if touch.held:
            state.offset = (pointer_y - state.grabbed_at - box.y) / thumb_travel * hidden_height
        self.plate(thumb, MUTED if touch.hovered or touch.held else FAINT, radius=2.5)
