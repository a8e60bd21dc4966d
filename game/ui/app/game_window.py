"""The window that runs the screens. It hands them input, and redraws only after input or while something moves."""

import gc
import math
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import pygame

from game.base.faults import BadInputError, fault_of
from game.draw import spare_time
from game.draw.palette import BACKDROP
from game.files.settings import Settings, load_settings
from game.ui import keys
from game.ui.app.crash_report import describe_crash, rescue_work
from game.ui.app.navigator import open_destination
from game.ui.app.overlay import Overlay
from game.ui.destinations import Destination
from game.ui.dialogs import Question, confirm
from game.ui.display import FULL_SCREEN, SMALLEST_MAIN_WINDOW, SMALLEST_SECOND_WINDOW, SMALLEST_SIZE, open_native_window
from game.ui.input_state import Input
from game.ui.popup import Popup
from game.ui.screen import Screen
from game.ui.widgets import Box, Item, Ui
from game.ui.window import AnyScreen, Window

FRAME_SECONDS = 1 / 60
LEAST_SPARE_SECONDS = 0.006
"""Given to background drawing in each frame, so that a map still sharpens where showing it takes the whole frame."""
LONGEST_ANIMATION_STEP = 0.1
MOST_PASSES = 4
"""How many times in a row the screens are run when each run asks for another."""
DIMMING = (4, 6, 10, 170)
_ACTING_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT)
_CLICK_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)


class OpenScreen(NamedTuple):
    """A screen on the stack, with the widgets' state for it."""

    screen: Screen
    ui: Ui


class GameWindow(Window):
    """One window of the program. The main window, which has no `parent`, runs the event loop for any others."""

    def __init__(
        self, size: tuple[int, int] | None = None, title: str = "Scale Zero", parent: "GameWindow | None" = None
    ) -> None:
        native = open_native_window(title, size, SMALLEST_SECOND_WINDOW if parent else SMALLEST_MAIN_WINDOW)
        super().__init__(native, parent.settings if parent else Settings(), is_main=parent is None)
        self.parent = parent
        self.others: list[GameWindow] = []
        self.stack: list[OpenScreen] = []
        self.overlay = Overlay(self)
        self.catches_errors = True
        """If False, an unexpected error is raised instead of being shown."""
        self._last_fault = ""
        self._dimming = pygame.Surface((0, 0))
        self._settings_fault = "" if parent else self._load_settings()

    @property
    def screens(self) -> list[Screen]:
        return [entry.screen for entry in self.stack]

    def go_to(self, destination: Destination) -> None:
        open_destination(self, destination)

    def push(self, screen: AnyScreen) -> None:
        assert isinstance(screen, Screen)
        self.stack.append(OpenScreen(screen, Ui(self)))
        self.double_presses.note_new_page()
        self.redraw()

    def close(self, screen: AnyScreen) -> None:
        closing = next((each for each in self.screens if each is screen), None)
        if closing is not None:
            self.stack = [entry for entry in self.stack if entry.screen is not closing]
            self.double_presses.note_new_page()
            self.redraw()
            closing.closed()

    def bring_to_front(self, screen: AnyScreen) -> None:
        self.stack.sort(key=lambda entry: entry.screen is screen)
        self.double_presses.note_new_page()
        self.redraw()

    def tell(self, title: str, text: str) -> None:
        self.push(Question(title, text))

    def open_menu(self, beside: Box, items: list[Item]) -> None:
        self.push(Popup(beside, items))

    def drop_file(self, path: Path) -> None:
        screen, ui = self.stack[-1]
        if not screen.dropped(ui, path):
            self.toast("A file cannot be opened from here.")

    def open_another(self, screen: AnyScreen, title: str) -> "GameWindow":
        other = GameWindow(SMALLEST_SIZE, title, self)
        other.catches_errors = self.catches_errors
        other.now = self.now
        other.push(screen)
        self.others.append(other)
        return other

    def quit(self) -> None:
        try:
            if all(screen.may_quit(ui) for screen, ui in reversed(self.stack.copy())):
                self._close_all()
        except BadInputError as error:
            self.push(confirm("Your work is not saved", str(error), "Quit anyway", self._close_all, danger=True))

    def destroy(self) -> None:
        if self.is_open:
            self.is_open = False
            self._close_all()
            for other in self.others:
                other.destroy()
            self.native.destroy()

    def run(self) -> None:
        """Runs the event loop until the window closes."""
        if self._settings_fault:
            advice = "The default settings are in use, and that file will be left alone until it is mended or deleted."
            self.tell("The settings cannot be read", f"{self._settings_fault}\n\n{advice}")
        self.step([])
        gc.freeze()  # What has been loaded by now stays, so no frame need wait while it is searched for garbage.
        gc.enable()
        frame_start = time.perf_counter()
        try:
            while self.is_open:
                frame_end = frame_start + FRAME_SECONDS
                with self._showing_errors(show_repeats=False):
                    spare_time.run_until(max(frame_end - 0.001, time.perf_counter() + LEAST_SPARE_SECONDS))
                time.sleep(max(0, frame_end - time.perf_counter()))
                previous_start = frame_start
                frame_start = time.perf_counter()
                seconds = frame_start - previous_start
                self.double_presses.allow_for_delay(max(0, seconds - LONGEST_ANIMATION_STEP))
                self.step(pygame.event.get(), seconds)
        except KeyboardInterrupt:
            print(*rescue_work(self.screens), sep="\n")
            raise

    @spare_time.putting_off_garbage()
    def step(self, events: list[pygame.Event], seconds: float = FRAME_SECONDS) -> None:
        """Lets `seconds` pass, gives each event to its window, in order, and shows whatever changed."""
        windows = [self, *self.others]
        for window in windows:
            window.now += seconds
        is_click = any(event.type in _CLICK_EVENTS and event.dict.get("window") is self.native for event in events)
        self.has_just_clicked = is_click and not self.has_just_clicked
        for event in events:
            target = next((other for other in self.others if other._takes_event(event)), self)
            with target._showing_errors(show_repeats=True):
                target._handle_event(event)
        for screen in self.screens:
            with self._showing_errors(show_repeats=False):
                if screen in self.screens:
                    screen.tick()
        is_due = any(each._needs_redraw or each.animating or each._wake_at <= each.now for each in windows)
        for window in windows:
            if self.has_just_clicked and window is not self:
                window.redraw()  # A click's frame has enough to do, so the other windows follow in the next.
            elif is_due and window.stack:
                window._show_picture(min(seconds, LONGEST_ANIMATION_STEP) if window.animating else 0)
            if not window.stack:
                window.destroy()
        self.others = [other for other in self.others if other.is_open]

    def _find_pointer(self) -> None:
        """Asks the desktop where the pointer is, since no motion is reported while a file is being dragged."""
        x, y = pygame.mouse.get_pos(desktop=True)
        left, top = self.native.position
        pixels_per_point = self.surface.width / self.native.size[0]
        self.input_state.pointer = (x - left) * pixels_per_point, (y - top) * pixels_per_point

    def _close_all(self) -> None:
        for screen in reversed(self.screens):
            self.close(screen)

    def _load_settings(self) -> str:
        """Loads and applies the user's settings. Returns what is wrong with their file, or ""."""
        try:
            self.settings = load_settings()
        except BadInputError as error:
            self.settings.last_saved = asdict(self.settings)  # Once the file is mended, the defaults must not fill it.
            return str(error)
        if self.settings.full_screen:
            self.set_full_screen(True)
        return ""

    def _takes_event(self, event: pygame.Event) -> bool:
        """True if an event is for this second window. One that passes keys on keeps only its full-screen keys."""
        if self.native is not getattr(event, "window", None):
            return False
        if event.type not in _KEY_EVENTS or not any(screen.passes_keys for screen in self.screens):
            return True
        if event.type == pygame.KEYUP:
            return event.key in self.input_state.held_keys
        own_chords = {self.overlay.chord(FULL_SCREEN)}
        if self.is_full_screen:
            own_chords.add("escape")
        return event.type == pygame.KEYDOWN and not own_chords.isdisjoint(keys.chords_of(event))

    def _handle_event(self, event: pygame.Event) -> None:
        """Acts on one event. For an input, that means running the top screen once, on a layout that is up to date."""
        if not self.stack:
            return
        if event.type in _ACTING_EVENTS or (event.type == pygame.MOUSEMOTION and self.input_state.wheel):
            self._update_layout()
        user_input = self.input_state.read(event, self.surface.width / self.native.size[0])
        if user_input and self.double_presses.is_stray(user_input, self.input_state.pointer, self.now):
            self.input_state.key_was_shortcut = True
        elif user_input and self.stack:
            if user_input.press or user_input.chords:
                self.overlay.hide_tooltip_until_pointer_moves()
            ui = self._run_screen(len(self.stack) - 1, user_input)
            if ui.pressed(FULL_SCREEN):
                self.set_full_screen(not self.is_full_screen)
        elif event.type == pygame.DROPFILE:
            self._find_pointer()
            self.drop_file(Path(event.file))
        elif self._asks_to_quit(event):
            self.quit()
        self.redraw()

    def _asks_to_quit(self, event: pygame.Event) -> bool:
        """True if the user has asked to close this window. A lone window gets both events, and heeds only QUIT."""
        is_one_of_several = bool(self.parent or self.others)
        return event.type == pygame.QUIT or (event.type == pygame.WINDOWCLOSE and is_one_of_several)

    def _run_screen(self, index: int, user_input: Input, dt: float = 0) -> Ui:
        """Runs one frame of the screen at `index` in the stack, and returns its `Ui`."""
        screen, ui = self.stack[index]
        self.frames += 1
        ui.begin(user_input, dt, live=index == len(self.stack) - 1)
        screen.frame(ui)
        ui.end()
        return ui

    def _update_layout(self) -> None:
        """Runs the top screen until it stops changing, so that an input finds what the one before it left."""
        for _ in range(MOST_PASSES):
            if self._needs_redraw and self.stack:
                self._needs_redraw = False
                with self._showing_errors(show_repeats=False):
                    self._run_screen(len(self.stack) - 1, self.input_state.take_wheel())

    def _show_picture(self, dt: float) -> None:
        """Draws the screens until they stop changing, moving animations on by `dt` once, and shows the result."""
        for attempt in range(MOST_PASSES):
            self._needs_redraw = False
            self.animating = False
            self._wake_at = math.inf
            self._draw_screens(dt if attempt == 0 else 0)
            if not self._needs_redraw or not self.stack:
                break
        if self.stack:
            screen, ui = self.stack[-1]
            self.overlay.draw(ui, screen.toast_top)
            self.native.flip()

    def _draw_screens(self, dt: float) -> None:
        """Draws the highest full page and whatever floats over it. Stops if drawing one changes the stack."""
        screens = self.screens
        page_index = max((index for index, screen in enumerate(screens) if not screen.floats), default=0)
        if screens[page_index].floats:
            self.surface.fill(BACKDROP)
        for index in range(page_index, len(screens)):
            if self.screens[: index + 1] != screens[: index + 1]:
                return
            if screens[index].floats and screens[index].dims:
                self._dim()
            with self._showing_errors(show_repeats=False):
                if index == len(screens) - 1:
                    self._run_screen(index, self.input_state.take_wheel(), dt)
                else:
                    self._run_screen(index, Input())

    def _dim(self) -> None:
        """Darkens all that has been drawn so far."""
        if self._dimming.size != self.surface.size:
            self._dimming = pygame.Surface(self.surface.size, pygame.SRCALPHA)
            self._dimming.fill(DIMMING)
        self.surface.set_clip(None)
        self.surface.blit(self._dimming)

    @contextmanager
    def _showing_errors(self, show_repeats: bool) -> Iterator[None]:
        """Shows any error as a message. Without `show_repeats`, the same fault twice running is shown only once."""
        try:
            yield
        except (BadInputError, OSError) as error:
            message = str(fault_of(error) if isinstance(error, OSError) else error)
            if show_repeats or message != self._last_fault:
                self._last_fault = message
                self.tell("That did not work", message)
        except Exception as error:
            if not self.catches_errors:
                raise
            (self.parent or self)._recover_from(error)

    def _recover_from(self, error: Exception) -> None:
        """Saves all work, closes every screen (but the first, if there are other pages), and says what happened."""
        traceback.print_exception(error)
        message = describe_crash(error, rescue_work(self.screens))
        pages = [screen for screen in self.screens if not screen.floats]
        to_close = self.screens[1:] if len(pages) > 1 else self.screens
        for screen in reversed(to_close):
            with suppress(Exception):
                self.close(screen)
        for other in self.others:
            other.stack.clear()
        self.tell("Something went wrong", message)
