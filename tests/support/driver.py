"""Drives the real window through posted mouse and key events, on a clock of its own."""

import time
from itertools import combinations
from unittest.mock import patch

import pygame

from game.draw import spare_time
from game.session.autosave import wait_for_autosaves
from game.ui.app.game_window import FRAME_SECONDS, GameWindow

SIZES = [((1280, 720), 100), ((3840, 2160), 200)]
_MODIFIERS = {"ctrl": (pygame.K_LCTRL, pygame.KMOD_LCTRL), "alt": (pygame.K_LALT, pygame.KMOD_LALT)}
_MODIFIERS["shift"] = (pygame.K_LSHIFT, pygame.KMOD_LSHIFT)
_CONTROLS = ("button", "field", "slider")


class Driver:
    """A user at the window. Points are surface pixels. Unexpected errors are raised, not shown."""

    latest = None

    def __init__(self, *screens, size=(1280, 720), scale=0, window=None):
        if not window:
            if Driver.latest:
                Driver.latest.destroy()
            Driver.latest = GameWindow(size)
            Driver.latest.catches_errors = False
            Driver.latest.settings.ui_scale = scale
            pygame.event.clear()
        self.window = window or Driver.latest
        self.inputs = 0
        for screen in screens:
            self.window.push(screen)
        if self.window.stack:
            self.step()

    @property
    def screen(self):
        return self.window.stack[-1][0]

    @property
    def ui(self):
        return self.window.stack[-1][1]

    def open(self, screen):
        self.window.push(screen)
        self.step()
        return screen

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, window=self.window.native, **details))

    def step(self, seconds=FRAME_SECONDS):
        (self.window.parent or self.window).step(pygame.event.get(), seconds)
        wait_for_autosaves()

    def settle(self, until=None, frames=3000):
        """Runs tenth-of-a-second frames until nothing moves, or until `until()` holds."""
        for _ in range(frames):
            spare_time.run_until(time.perf_counter() + 0.05)
            self.step(0.1)
            if until() if until else not self.window.animating:
                return
        raise AssertionError(f"Still waiting after {frames} frames; the screen shows {self.texts()}")

    def find(self, label, nth=0):
        """The visible part of the widget (or else the text) with this label. It is scrolled into view if need be."""
        for _ in range(60):
            found = [mark for mark in self.ui.marks if mark.label == label]
            found = [mark for mark in found if mark.kind != "text"] or found
            assert found, f"No {label!r} among {self.labels()}"
            mark = found[nth]
            if mark.clip.collidepoint(mark.rect.center):
                return mark.rect.clip(mark.clip)
            self.wheel(2 if mark.rect.centery < mark.clip.top else -2, (mark.clip.left + 1, mark.clip.centery))
        raise AssertionError(f"{label!r} cannot be scrolled into view")

    def move(self, target, nth=0):
        """Puts the pointer on a label or a point, and returns the point."""
        point = self.find(target, nth).center if isinstance(target, str) else (round(target[0]), round(target[1]))
        self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))
        self.step()
        return point

    def hover(self, target):
        """Rests the pointer until a tooltip shows, and returns its text."""
        self.move((-9, -9))
        self.move(target)
        self.step(1)
        return " ".join(mark.label for mark in self.window.overlay.marks if mark.kind == "text")

    def click(self, target, button=1, holding="", nth=0, times=1):
        """Clicks a label or a point, `holding` such keys as "shift"."""
        point = self.find(target, nth).center if isinstance(target, str) else (round(target[0]), round(target[1]))
        self.window.now += 0.5
        self._hold(holding, pygame.KEYDOWN)
        self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))
        for _ in range(times):
            self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
            self.post(pygame.MOUSEBUTTONUP, pos=point, button=button)
        self._hold(holding, pygame.KEYUP)
        self.inputs += 1
        self.step()

    def drag(self, start, *through, button=1):
        point = self.move(start)
        self.window.double_presses.forget()
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        for target in through:
            point = self.move(target)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=button)
        self.inputs += 1
        self.step()

    def wheel(self, notches, at=None):
        if at is not None:
            self.move(at)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_y=notches)
        self.step()

    def press(self, *chords, seconds=0, in_haste=False):
        """Presses each chord, such as "space" or "ctrl+z", and holds it for `seconds`.

        Each press is a deliberate one, unless it is made `in_haste`, like the second half of a double tap.
        """
        for chord in chords:
            if not in_haste:
                self.window.double_presses.forget()
            holding, _, name = chord[:-1].rpartition("+")
            name += chord[-1]
            key = pygame.key.key_code("return" if name == "enter" else name)
            typed = "" if "ctrl" in holding or "alt" in holding else {"space": " "}.get(name, name * (len(name) == 1))
            mod = self._hold(holding, pygame.KEYDOWN)
            self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=typed)
            if typed:
                self.post(pygame.TEXTINPUT, text=typed)
            for _ in range(round(seconds * 10)):
                self.step(0.1)
            self.post(pygame.KEYUP, key=key, mod=mod)
            self._hold(holding, pygame.KEYUP)
            self.inputs += 1
            self.step()

    def type(self, text):
        self.post(pygame.KEYDOWN, key=pygame.K_UNKNOWN, mod=0, unicode="")
        self.post(pygame.TEXTINPUT, text=text)
        self.post(pygame.KEYUP, key=pygame.K_UNKNOWN, mod=0)
        self.step()

    def fill(self, label, text):
        """Replaces what a field holds."""
        self.click(label)
        self.press("ctrl+a", "backspace")
        self.type(text)

    def choose(self, dropdown, option, nth=0):
        self.click(dropdown, nth=nth)
        self.click(option)

    def drop(self, path, at=(-1, -1)):
        """Drops a file on a pixel. As on a real desktop, no motion tells the window where that is."""
        left, top = self.window.native.position
        self.post(pygame.DROPFILE, file=str(path))
        with patch("pygame.mouse.get_pos", return_value=(left + at[0], top + at[1])):
            self.step()

    def quit(self):
        self.post(pygame.QUIT)
        self.step()

    def resize(self, size, scale=0):
        self.window.settings.ui_scale = scale
        self.window.native.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.step()

    def screenshot(self, path=None, grey=False):
        picture = pygame.transform.grayscale(self.window.surface) if grey else self.window.surface.copy()
        if path:
            pygame.image.save(picture, path)
        return picture

    def pixels(self):
        return pygame.image.tobytes(self.window.surface, "RGB")

    def texts(self):
        """Each line of text on the top screen, then the toasts and the tooltip."""
        return [mark.label for mark in self.ui.marks + self.window.overlay.marks if mark.kind == "text"]

    def sees(self, words):
        return words in " ".join(self.texts())

    def labels(self):
        return [mark.label for mark in self.ui.marks if mark.name]

    def refusal(self, label):
        """Why a widget is disabled, or ""."""
        return next(mark.disabled for mark in self.ui.marks if mark.name and mark.label == label)

    def faults(self, may_shorten=()):
        """What is shortened, cut off or overlapping on the top screen."""
        whole, marks = self.window.surface.get_rect(), self.ui.marks
        faults, showing = [], []
        for index, mark in enumerate(marks):
            if mark.kind not in ("text", *_CONTROLS):
                continue
            rect, clip = mark.rect, mark.clip
            if mark.shortened and not any(words in mark.label for words in may_shorten):
                faults.append(f"shortened: {mark.label!r}")
            if clip == whole and not whole.contains(rect):
                faults.append(f"off the window: {mark.label!r}")
            elif mark.kind != "text" and (rect.left < clip.left - 1 or rect.right > clip.right + 1) and clip.h:
                faults.append(f"clipped: {mark.label!r}")
            part = rect.clip(clip).inflate(-2, -2)
            covers = (later.rect.clip(later.clip) for later in marks[index + 1 :] if later.kind == "panel")
            if part.w > 0 and part.h > 0 and not any(cover.colliderect(part) for cover in covers):
                showing.append((mark, part))
        for (first, a), (second, b) in combinations(showing, 2):
            nested = any(
                m.kind != "text" and outer.inflate(4, 4).contains(inner)
                for m, outer, inner in ((first, a, b), (second, b, a))
            )
            if a.colliderect(b) and not nested:
                faults.append(f"overlap: {first.label!r} and {second.label!r}")
        return faults

    def faults_at_every_size(self, may_shorten=()):
        """`faults` at 1280 × 720 and at 4K with 200%."""
        before = self.window.native.size, self.window.settings.ui_scale
        faults = []
        for size, scale in SIZES:
            self.resize(size, scale)
            faults += [f"{size}: {fault}" for fault in self.faults(may_shorten)]
        self.resize(*before)
        return faults

    def _hold(self, holding, kind):
        mod = 0
        for name in filter(None, holding.split("+")):
            key, bit = _MODIFIERS[name]
            mod |= bit
            self.post(kind, key=key, mod=mod if kind == pygame.KEYDOWN else 0, unicode="")
        return mod
