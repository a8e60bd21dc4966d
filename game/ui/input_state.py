"""Follows the mouse and the keyboard, and turns pygame's events into the inputs that screens act on."""

import pygame

from game.base.quick_dataclass import dataclass
from game.ui import keys
from game.ui.layout import Point

OFF_SCREEN = (-1e4, -1e4)


@dataclass(frozen=True, slots=True)
class Input:
    """The one thing that the user did before a frame. `Input()` means nothing.

    `press` and `release` are mouse buttons. `chords` are the names of one key press, which is `repeated` if the key
    was already down. `wheel` is in notches away from the user, and `sideways` in notches to the right.
    """

    press: int = 0
    release: int = 0
    wheel: float = 0
    sideways: float = 0
    chords: tuple[str, ...] = ()
    repeated: bool = False
    typed: str = ""


class InputState:
    """Where the pointer is in one window, and which buttons and keys are down."""

    def __init__(self) -> None:
        self.pointer: Point = OFF_SCREEN
        """In surface pixels."""
        self.buttons: set[int] = set()
        self.held_keys: dict[int, tuple[str, ...]] = {}
        """The chords of each key that is down, by key code."""
        self.modifiers = 0
        self.key_was_shortcut = False
        """True if the last key press worked as a shortcut, so that the text it types must be ignored."""
        self.wheel = 0.0
        """The notches turned since a screen was last told of them."""
        self.sideways = 0.0
        """The same for a sideways scroll."""

    def read(self, event: pygame.Event, pixels_per_point: float) -> Input | None:
        """Updates the state from an event, and returns the input that a screen should act on at once, if any."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = event.pos[0] * pixels_per_point, event.pos[1] * pixels_per_point
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self.buttons.add(event.button)
                return Input(press=event.button)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                self.buttons.discard(event.button)
                return Input(release=event.button)
            case pygame.MOUSEWHEEL:
                # SDL adds a touchpad's fractions up into x and y. pygame drops the events in between, so the sum of
                # precise_y would lose most of a gentle scroll.
                self.wheel += event.y
                self.sideways += event.x
            case pygame.KEYDOWN:
                self.modifiers = event.mod
                self.key_was_shortcut = False
                repeated = event.key in self.held_keys
                if chords := keys.chords_of(event):
                    self.held_keys[event.key] = chords
                    return Input(chords=chords, repeated=repeated)
            case pygame.KEYUP:
                self.modifiers = event.mod
                self.key_was_shortcut = False
                self.held_keys.pop(event.key, None)
            case pygame.TEXTINPUT if not self.key_was_shortcut:
                return Input(typed=event.text)
            case pygame.WINDOWFOCUSLOST:
                self.held_keys = {}
                self.modifiers = 0
            case pygame.WINDOWLEAVE if not self.buttons:
                self.pointer = OFF_SCREEN
        return None

    def take_wheel(self) -> Input:
        """All of the wheel's turns since the last call, added up into one input."""
        turned = Input(wheel=self.wheel, sideways=self.sideways)
        self.sideways = 0
        self.wheel = 0
        return turned
