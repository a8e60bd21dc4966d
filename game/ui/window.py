"""The window: a stack of screens, redrawn only after input or while something moves."""

import gc
import math
import os
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.draw import spare_time
from game.draw.art import logo
from game.draw.palette import BACKDROP
from game.files.documents import write_whole
from game.files.settings import Settings, load_settings, save_settings
from game.ui import keys
from game.ui.destinations import Destination
from game.ui.dialogs import Question, confirm
from game.ui.layout import Point
from game.ui.screen import Screen
from game.ui.widgets import Ui
from game.ui.widgets.canvas import Tip
from game.ui.widgets.inputs import Input

SMALLEST = (1280, 720)
ROOMY = (1600, 900)
FRAME_SECONDS = 1 / 60
LEAST_SPARE_SECONDS = 0.006  # So that a map still sharpens where showing a frame takes all of its time.
TIP_DELAY = 0.45
FULL_SCREEN = keys.action("window.full_screen", "Full screen", "f11")
_INPUTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT)
_KEYS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
_NOWHERE = (-1e4, -1e4)


def scale_for(size: tuple[int, int], percent: int) -> float:
    """The UI scale for a surface: as asked (0 is automatic), but leaving at least 1280 × 720 logical pixels."""
    automatic = max(1, math.floor(min(size[0] / ROOMY[0], size[1] / ROOMY[1]) * 20 + 1e-9) / 20)
    return max(0.25, min(percent / 100 or automatic, size[0] / SMALLEST[0], size[1] / SMALLEST[1]))


class Window:
    """One window of the program. The first runs the event loop for any others that it opens."""

    def __init__(
        self,
        navigator: Callable[["Window", Destination], None],
        size: tuple[int, int] | None = None,
        title: str = "Scale Zero",
        parent: "Window | None" = None,
    ):
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        _open_display()
        pygame.key.set_repeat(400, 35)
        self.native = pygame.Window(title, size or _opening_size(), resizable=True, allow_high_dpi=True)
        self.native.minimum_size = (640, 360) if parent else SMALLEST
        self.native.set_icon(logo(64))
        self.navigator = navigator
        self.parent = parent
        self.others = list[Window]()
        self.stack: list[tuple[Screen, Ui]] = []
        self.is_open = True
        self.is_full_screen = False
        self.catches_errors = True
        self.pointer: Point = _NOWHERE
        self.buttons: set[int] = set()
        self.held: dict[int, str] = {}
        self.modifiers = self.frames = 0
        self.now = self._wheel = 0.0
        self.animating = self.took_key = False
        self.toasts: dict[str, float] = {}
        self.chrome = Ui(self)
        self._stale = True
        self._wake_at = math.inf
        self._last_fault = ""
        self._tip: tuple[Tip | None, float] = (None, 0)
        self._hushed_at: Point | None = None  # After a click or a key, no tooltip until the pointer moves.
        self._shade = pygame.Surface((0, 0))
        self.settings: Settings = parent.settings if parent else Settings()
        self._settings_fault = "" if parent else self._load_settings()

    @property
    def surface(self) -> pygame.Surface:
        """The window's pixels, which on a high-DPI screen outnumber its points."""
        return self.native.get_surface()

    @property
    def scale(self) -> float:
        """Surface pixels to a logical pixel."""
        return scale_for(self.surface.size, self.settings.ui_scale)

    @property
    def screens(self) -> list[Screen]:
        """The stack, from the bottom up."""
        return [screen for screen, _ in self.stack]

    def go_to(self, destination: Destination) -> None:
        """Opens the screen for a destination on top."""
        self.navigator(self, destination)

    def drop_file(self, path: Path) -> None:
        """Offers a file to the top screen, as if it had been dragged on to the window."""
        screen, ui = self.stack[-1]
        if not screen.dropped(ui, path):
            self.toast("A file cannot be opened from here.")

    def push(self, screen: Screen) -> None:
        """Opens a screen or a dialog on top."""
        self.stack.append((screen, Ui(self)))
        self.redraw()

    def close(self, screen: Screen) -> None:
        """Takes a screen off the stack, wherever it is. The window closes with its last screen."""
        if any(each is screen for each in self.screens):
            self.stack = [entry for entry in self.stack if entry[0] is not screen]
            self.redraw()
            screen.closed()

    def replace(self, old: Screen, new: Screen) -> None:
        """Closes one screen and opens another."""
        self.close(old)
        self.push(new)

    def bring_to_front(self, screen: Screen) -> None:
        """Moves an open screen to the top of the stack."""
        self.stack.sort(key=lambda entry: entry[0] is screen)
        self.redraw()

    def tell(self, title: str, text: str) -> None:
        """Shows a message until it is dismissed."""
        self.push(Question(title, text))

    def toast(self, message: str) -> None:
        """Shows a message for a few seconds."""
        self.toasts = {**dict(list(self.toasts.items())[-2:]), message: self.now + min(8, 2 + len(message) / 25)}
        self.redraw()

    def redraw(self) -> None:
        """Has the screens drawn again before the picture is shown."""
        self._stale = True

    def park_pointer(self) -> None:
        """Moves the pointer to the bottom of the window, so that it does not show where it was last clicked."""
        self.pointer = _NOWHERE
        if pygame.mouse.get_focused():
            pygame.mouse.set_pos(self.native.size[0] // 2, self.native.size[1] - 8)

    def wake_in(self, seconds: float) -> None:
        """Has the screens drawn again after a while."""
        self._wake_at = min(self._wake_at, self.now + seconds)

    def open_another(self, screen: Screen, title: str, size: tuple[int, int] = SMALLEST) -> "Window":
        """Opens a second window, which is redrawn whenever this one is."""
        other = Window(self.navigator, size, title, self)
        other.catches_errors = self.catches_errors
        other.now = self.now
        other.push(screen)
        self.others.append(other)
        return other

    def set_full_screen(self, full: bool) -> None:
        """Fills the display that the window is on, or goes back to a window."""
        self.is_full_screen = full
        if full:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
        if not self.parent and self.settings.full_screen != full:
            self.settings.full_screen = full
            save_settings(self.settings)

    def quit(self) -> None:
        """Closes the window, if every screen agrees."""
        try:
            if all(screen.may_quit(ui) for screen, ui in reversed(self.stack.copy())):
                self._close_all()
        except BadInputError as error:
            self.push(confirm("Your work is not saved", str(error), "Quit anyway", self._close_all, danger=True))

    def destroy(self) -> None:
        """Closes the window at once, asking nobody."""
        if self.is_open:
            self.is_open = False
            self._close_all()
            for other in self.others:
                other.destroy()
            self.native.destroy()

    def run(self, *screens: Screen) -> None:
        """Opens `screens`, the last on top, and runs until the window closes."""
        for screen in screens:
            self.push(screen)
        if self._settings_fault:
            advice = "The default settings are in use, and that file will be left alone until it is mended or deleted."
            self.tell("The settings cannot be read", f"{self._settings_fault}\n\n{advice}")
        self.step([])
        gc.freeze()  # What has been loaded by now stays, so no frame need wait while it is searched for garbage.
        gc.enable()
        last = time.perf_counter()
        try:
            while self.is_open:
                spare_time.use(max(last + FRAME_SECONDS - 0.001, time.perf_counter() + LEAST_SPARE_SECONDS))
                time.sleep(max(0, last + FRAME_SECONDS - time.perf_counter()))
                before = last
                last = time.perf_counter()
                self.step(pygame.event.get(), last - before)
        except KeyboardInterrupt:
            print(*self._rescue(), sep="\n")
            raise

    def step(self, events: list[pygame.Event], seconds: float = FRAME_SECONDS) -> None:
        """Gives each event to its window, in order, lets `seconds` pass, and shows whatever changed."""
        windows = [self, *self.others]
        for window in windows:
            window.now += seconds
        for event in events:
            target = next((each for each in self.others if each._takes(event)), self)
            with target._guarded(True):
                target._handle(event)
        due = any(each._stale or each.animating or each._wake_at <= each.now for each in windows)
        for window in windows:
            if due and window.stack:
                window._present(min(seconds, 0.1) if window.animating else 0)
            if not window.stack:
                window.destroy()
        self.others = [other for other in self.others if other.is_open]

    def _takes(self, event: pygame.Event) -> bool:
        """Whether an event is for this second window. One that passes keys on keeps only those for full screen."""
        if self.native is not getattr(event, "window", None):
            return False
        if event.type not in _KEYS or not any(screen.passes_keys for screen in self.screens):
            return True
        own = {self.chrome.chord(FULL_SCREEN), *["escape"] * self.is_full_screen}
        if event.type == pygame.KEYUP:
            return event.key in self.held
        return event.type == pygame.KEYDOWN and not own.isdisjoint(keys.chords_of(event))

    def _close_all(self) -> None:
        for screen in reversed(self.screens):
            self.close(screen)

    def _load_settings(self) -> str:
        try:
            self.settings = load_settings()
        except BadInputError as error:
            return str(error)
        if self.settings.full_screen:
            self.set_full_screen(True)
        return ""

    def _handle(self, event: pygame.Event) -> None:
        """Runs the top screen once for an input, on a layout that is up to date."""
        if not self.stack:
            return
        if event.type in _INPUTS or (event.type == pygame.MOUSEMOTION and self._wheel):
            self._settle()
        happened = self._read(event)
        if happened and self.stack:
            if happened.press or happened.chords:
                self._hushed_at = self.pointer
            ui = self._run_screen(len(self.stack) - 1, happened)
            if ui.pressed(FULL_SCREEN):
                self.set_full_screen(not self.is_full_screen)
        self.redraw()

    def _read(self, event: pygame.Event) -> Input | None:
        """Notes the state of the mouse and keys, and returns what a screen should hear of."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            density = self.surface.width / self.native.size[0]
            self.pointer = event.pos[0] * density, event.pos[1] * density
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self.buttons.add(event.button)
                return Input(press=event.button)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                self.buttons.discard(event.button)
                return Input(release=event.button)
            case pygame.MOUSEWHEEL:
                self._wheel += getattr(event, "precise_y", event.y)
            case pygame.KEYDOWN:
                self.modifiers = event.mod
                self.took_key = False
                repeated = event.key in self.held
                if chords := keys.chords_of(event):
                    self.held[event.key] = chords[0]
                    return Input(chords=chords, repeated=repeated)
            case pygame.KEYUP:
                self.modifiers = event.mod
                self.took_key = False
                self.held.pop(event.key, None)
            case pygame.TEXTINPUT if not self.took_key:
                return Input(typed=event.text)
            case pygame.WINDOWFOCUSLOST:
                self.held = {}
                self.modifiers = 0
            case pygame.WINDOWLEAVE if not self.buttons:
                self.pointer = _NOWHERE
            case pygame.DROPFILE:
                self.drop_file(Path(event.file))
            case pygame.QUIT | pygame.WINDOWCLOSE if event.type == pygame.QUIT or self.parent or self.others:
                self.quit()
        return None

    def _run_screen(self, index: int, happened: Input, dt: float = 0) -> Ui:
        screen, ui = self.stack[index]
        self.frames += 1
        ui.begin(happened, dt, live=index == len(self.stack) - 1)
        screen.frame(ui)
        ui.end()
        return ui

    def _settle(self) -> None:
        """Lays the top screen out afresh, so that an input meets what the one before it left."""
        for _ in range(4):
            if self._stale and self.stack:
                self._stale = False
                with self._guarded(False):
                    self._run_screen(len(self.stack) - 1, self._turned())

    def _present(self, dt: float) -> None:
        for attempt in range(4):
            self._stale = False
            self.animating = False
            self._wake_at = math.inf
            self._paint(0 if attempt else dt)
            if not self._stale or not self.stack:
                break
        if self.stack:
            self._paint_chrome()
            self.native.flip()

    def _paint(self, dt: float) -> None:
        screens = self.screens
        first = max((index for index, screen in enumerate(screens) if not screen.floats), default=0)
        if screens[first].floats:
            self.surface.fill(BACKDROP)
        for index in range(first, len(screens)):
            if self.screens[: index + 1] != screens[: index + 1]:
                return
            if screens[index].floats and screens[index].dims:
                self._dim()
            with self._guarded(False):
                if index == len(screens) - 1:
                    self._run_screen(index, self._turned(), dt)
                else:
                    self._run_screen(index, Input())

    def _turned(self) -> Input:
        """The wheel's turns since the last frame. Like the pointer's moves, they are added up."""
        wheel = self._wheel
        self._wheel = 0
        return Input(wheel=wheel)

    def _dim(self) -> None:
        if self._shade.size != self.surface.size:
            self._shade = pygame.Surface(self.surface.size, pygame.SRCALPHA)
            self._shade.fill((4, 6, 10, 170))
        self.surface.set_clip(None)
        self.surface.blit(self._shade)

    def _paint_chrome(self) -> None:
        """Draws the toasts and the tooltip."""
        self.chrome.begin(Input(), 0, live=True)
        self.toasts = {message: until for message, until in self.toasts.items() if until > self.now}
        self.chrome.show_toasts(list(self.toasts), self.screens[-1].toast_top)
        self._wake_at = min([self._wake_at, *self.toasts.values()])
        ui = self.stack[-1][1]
        if self._hushed_at and math.dist(self._hushed_at, self.pointer) > 4:
            self._hushed_at = None
        tip = ui.tooltip if not self._hushed_at or (ui.focus and ui.tooltip and not ui.over(ui.tooltip.box)) else None
        if not tip or not self._tip[0] or tip.box != self._tip[0].box:
            self._tip = (tip, self.now + TIP_DELAY)
        if tip and not self.buttons:
            if self.now >= self._tip[1]:
                self.chrome.show_tip(tip)
            else:
                self._wake_at = min(self._wake_at, self._tip[1])

    @contextmanager
    def _guarded(self, asked: bool) -> Iterator[None]:
        """Shows what goes wrong. A fault that the user has not `asked` for again is shown only once."""
        try:
            yield
        except BadInputError as error:
            if asked or str(error) != self._last_fault:
                self._last_fault = str(error)
                self.tell("That did not work", str(error))
        except Exception as error:
            if not self.catches_errors:
                raise
            (self.parent or self)._recover(error)

    def _rescue(self) -> Iterator[str]:
        """Has every screen save its work, and says how that went."""
        for screen in reversed(self.screens):
            try:
                if path := screen.rescue():
                    yield f"Your work was saved as {path}"
            except Exception as failure:
                yield f"Your work could not be saved: {failure}"

    def _recover(self, error: Exception) -> None:
        """Saves all work, falls back to the first screen if that is not the only one, and says what happened."""
        traceback.print_exception(error)
        lines = [f"{type(error).__name__}: {error}"[:400], "", *self._rescue()]
        report = user_folder("reports") / time.strftime("error-%Y%m%d-%H%M%S.txt")
        with suppress(BadInputError):
            write_whole(report, "".join(traceback.format_exception(error)).encode(errors="replace"))
            lines.append(f"The details are in {report}")
        pages = [screen for screen in self.screens if not screen.floats]
        for screen in reversed(self.screens[len(pages) > 1 :]):
            with suppress(Exception):
                self.close(screen)
        for other in self.others:
            other.stack.clear()
        self.tell("Something went wrong", "\n".join(lines))


def _open_display() -> None:
    """With no screen, SDL would run unseen for ever; that is allowed only if its driver was asked for."""
    pygame.display.init()
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        fix = "Run it on a desktop, or use a command that needs no window (scalezero --help)."
        raise BadInputError(Fault("scalezero", "", "there is no display to open a window on", fix))


def _opening_size() -> tuple[int, int]:
    """Most of the desktop, in the shape of a wide screen."""
    width, height = pygame.display.get_desktop_sizes()[0]
    share = max(1, 0.86 * min(width / SMALLEST[0], height / SMALLEST[1]))
    return round(SMALLEST[0] * share), round(SMALLEST[1] * share)
