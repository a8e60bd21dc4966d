"""Key bindings that the user can change. A chord is a key with its modifiers, as in "ctrl+shift+s", "space" or "f5"."""

import sys
from collections.abc import Mapping

import pygame

from game.base.quick_dataclass import dataclass

_MODIFIERS = (("ctrl+", pygame.KMOD_CTRL | pygame.KMOD_GUI), ("alt+", pygame.KMOD_LALT), ("shift+", pygame.KMOD_SHIFT))
_SHORT_LABELS = {"Escape": "Esc", "Delete": "Del", "Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_US_KEYS = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
_US_KEYS |= dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS))
"""What each place on the keyboard, by its scancode, types on a US layout."""
_NOT_LATIN = range(0x370, 0x110000)
"""The key codes of Greek, Cyrillic and every later script."""


@dataclass(frozen=True)
class KeyBinding:
    """A command and its default chord. Two bindings of one screen never share a chord.

    `name` is "screen.command". The user's settings file stores a changed chord under it, so it must never change.
    """

    name: str
    label: str
    default: str

    @property
    def screen(self) -> str:
        """The name of the screen that the binding belongs to."""
        return self.name.partition(".")[0]


Key = KeyBinding | str
"""A binding, or a fixed chord that the user cannot change."""
BINDINGS: dict[str, KeyBinding] = {}
"""Every binding made by `bind`, by name."""
SHARED_SCREENS = {"window", "map"}
"""Bindings with these screen names also work on other screens."""


def bind(name: str, label: str, default: str) -> KeyBinding:
    """Makes a binding and registers it, so that the settings screen lists it."""
    BINDINGS[name] = KeyBinding(name, label, default)
    return BINDINGS[name]


def chord_for(key: Key, user_chords: Mapping[str, str]) -> str:
    """The chord that triggers `key`. `user_chords` has the chords that the user has changed, by binding name."""
    if isinstance(key, str):
        return key
    return user_chords.get(key.name, key.default).casefold()


def clashing_binding(binding: KeyBinding, chord: str, user_chords: Mapping[str, str]) -> KeyBinding | None:
    """Another binding that uses `chord` on a screen where `binding` also works, if there is one."""
    for other in BINDINGS.values():
        if other == binding or chord_for(other, user_chords) != chord:
            continue
        if other.screen == binding.screen or SHARED_SCREENS & {other.screen, binding.screen}:
            return other
    return None


def chords_of(event: pygame.Event) -> tuple[str, ...]:
    """The names of a key press: its chords, then any sign that it types, such as "?". A lone modifier has none."""
    if pygame.K_LCTRL <= event.key <= pygame.K_RGUI:
        return ()
    modifiers = "".join(prefix for prefix, mask in _MODIFIERS if event.mod & mask)
    chords = tuple(modifiers + name for name in _key_names(event))
    typed = getattr(event, "unicode", "").strip()
    types_a_sign = typed and typed.isprintable() and not typed.isalpha()
    if types_a_sign and not modifiers.startswith(("ctrl+", "alt+")):
        return *chords, typed
    return chords


def chord_label(chord: str) -> str:
    """A chord as it is printed on a key cap, such as "Ctrl+Del"."""
    return "+".join(_SHORT_LABELS.get(part, part) for part in chord.title().split("+"))


def _key_names(event: pygame.Event) -> tuple[str, ...]:
    """The names that a key answers to. On a layout with no Latin letters, the first is that of its place."""
    name = _key_name(event.key)
    place = _US_KEYS.get(getattr(event, "scancode", 0))
    is_greek_q = (place, name) == ("q", ";")
    if place and (event.key in _NOT_LATIN or is_greek_q):
        return place, name
    if name == "backspace" and sys.platform == "darwin":  # That key says "delete", and most Macs have no other.
        return name, "delete"
    return (name,)


def _key_name(key_code: int) -> str:
    """A key's name in a chord. A keypad key, which pygame names like "[7]", counts as the ordinary key."""
    name = pygame.key.name(key_code) or pygame.key.name(key_code, use_compat=False).casefold()
    if name == "return":
        return "enter"
    if len(name) == 3 and name.startswith("["):
        return name[1]
    return name
