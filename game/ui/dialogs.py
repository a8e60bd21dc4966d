"""Modal dialogs: a message, a question, and long work with a progress bar."""

import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from threading import Event
from typing import Generic, TypeVar

from game.base.quick_dataclass import dataclass
from game.draw.palette import ACCENT, FAINT, MUTED, PANEL
from game.ui.keys import Key
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.widgets.controls import Style

T = TypeVar("T")
Steps = Generator[float, None, T]
"""Long work in short steps. It yields the share that is done (0-1), and returns its result."""
LONGEST_MESSAGE = 20_000
WORK_SECONDS_A_FRAME = 0.03


class Dialog(Screen):
    """A titled panel over the dimmed screen. Set `title` and `size`, and write `body`."""

    floats = True
    title = ""
    size: tuple[float, float] = (520, 240)

    def frame(self, ui: Ui) -> None:
        room = ui.box.inset(16)
        box = room.centred(min(self.size[0], room.w), min(self.size[1], room.h))
        ui.panel(box, PANEL, FAINT, 12)
        inner = box.inset(24, 20)
        head = inner.cut_top(30, 12)
        corner = head.cut_right(30, 8)
        ui.text(head, self.title, 20, bold=True)
        self.body(ui, inner)
        if ui.button(corner, "Close", key="escape", icon="close", style="quiet", tip="Close this."):
            self.cancel(ui)

    def body(self, ui: Ui, box: Box) -> None:
        """Draws what is under the title."""
        raise NotImplementedError

    def cancel(self, ui: Ui) -> None:
        """Called when Esc or the corner button is used."""
        ui.window.close(self)

    def footer(self, ui: Ui, box: Box, label: str, *, tip: str, disabled: str = "", key: Key = "enter") -> bool:
        """Draws Cancel and a main button, cut off the bottom of `box`. Returns True when the main one is used."""
        row = box.cut_bottom(36, 16)
        main = row.cut_right(max(104, ui.button_width(label)), 8)
        if ui.button(row.cut_right(96), "Cancel", key="escape", tip="Close this and change nothing."):
            self.cancel(ui)
        return ui.button(main, label, key=key, tip=tip, disabled=disabled, style="primary")


@dataclass(frozen=True)
class Answer:
    """One button of a `Question`. It closes the dialog and calls `act`."""

    label: str
    act: Callable[[], object] = lambda: None
    style: Style = "plain"
    key: Key = ""


class Question(Dialog):
    """A dialog with text, and a button for each answer from left to right. With no answers, it is a message with OK."""

    def __init__(self, title: str, text: str, answers: Sequence[Answer] = ()) -> None:
        self.title = title
        self.text = text[:LONGEST_MESSAGE]
        self._is_message = not answers
        self.answers = answers or [Answer("OK", style="primary", key="enter")]

    def frame(self, ui: Ui) -> None:
        text_width = 520 if len(self.text) < 240 else 720
        buttons_width = sum(ui.button_width(answer.label) + 24 for answer in self.answers) + 48
        width = max(text_width, buttons_width)
        self.size = width, ui.paragraph_height(self.text, width - 48, 15) + 144
        super().frame(ui)

    def body(self, ui: Ui, box: Box) -> None:
        row = box.cut_bottom(36, 16)
        with ui.scroll(box, "text") as column:
            ui.paragraph(column, self.text, 15)
        places = [row.cut_right(max(96, ui.button_width(answer.label)), 8) for answer in reversed(self.answers)]
        for answer, place in zip(self.answers, reversed(places), strict=True):
            if ui.button(place, answer.label, key=answer.key, style=answer.style, tip=f"{answer.label}."):
                ui.window.close(self)
                answer.act()
        if self._is_message and ui.pressed("space"):
            ui.window.close(self)


def confirm(title: str, text: str, label: str, act: Callable[[], object], danger: bool = False) -> Question:
    """A dialog that asks before calling `act`. Enter agrees or, if there is `danger` in it, Y does."""
    agree = Answer(label, act, "danger", "y") if danger else Answer(label, act, "primary", "enter")
    return Question(title, text, [Answer("Cancel", key="escape"), agree])


class Progress(Dialog, Generic[T]):
    """A dialog with a progress bar, which runs `steps` between frames and gives their result to `on_done`."""

    size = (480, 176)

    def __init__(self, title: str, steps: Steps[T], on_done: Callable[[T], object]) -> None:
        self.title = title
        self.steps = steps
        self.on_done = on_done
        self.share_done = 0.0

    def body(self, ui: Ui, box: Box) -> None:
        row = box.cut_bottom(36)
        ui.bar(box.cut_top(30).centred(box.w, 10), self.share_done, ACCENT)
        if ui.button(row.cut_right(96), "Cancel", key="escape", tip="Stop this work."):
            self.cancel(ui)
            return
        ui.text(row, f"{self.share_done:.0%}", colour=MUTED)
        ui.animate()
        if ui.dt:
            self._do_some_work(ui)

    def closed(self) -> None:
        self.steps.close()

    def _do_some_work(self, ui: Ui) -> None:
        """Runs steps for a moment. The dialog closes when they finish or fail."""
        deadline = time.perf_counter() + WORK_SECONDS_A_FRAME
        try:
            while time.perf_counter() < deadline:
                self.share_done = next(self.steps)
        except StopIteration as finished:
            ui.window.close(self)
            self.on_done(finished.value)
        except Exception:
            ui.window.close(self)
            raise


def in_thread(work: Callable[[Callable[[float], None]], T]) -> Steps[T]:
    """Steps that run `work(report)` in a thread. Once cancelled, its next call of `report` raises and ends it."""
    cancelled = Event()
    last_reported = 0.0

    def report(share_done: float) -> None:
        nonlocal last_reported
        if cancelled.is_set():
            raise CancelledError
        last_reported = share_done

    pool = ThreadPoolExecutor(1)
    try:
        future = pool.submit(work, report)
        while not wait([future], timeout=0.01).done:
            yield last_reported
        return future.result()
    finally:
        cancelled.set()
        pool.shutdown(wait=False)
