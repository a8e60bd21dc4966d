"""Named actions with keys that the user can change. A chord is written as in "ctrl+shift+s", "space" or "f5"."""

from collections.abc import Mapping
from dataclasses import dataclass

import pygame

_MODIFIERS = (("ctrl+", pygame.KMOD_CTRL | pygame.KMOD_GUI), ("alt+", pygame.KMOD_LALT), ("shift+", pygame.KMOD_SHIFT))
_SHOWN = {"Escape": "Esc", "Delete": "Del", "Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


@dataclass(frozen=True)
class Action:
    """Something a key does. Its name is "screen.deed"; two actions of one screen never share a key."""

    name: str
    label: str
    default: str

    @property
    def screen(self) -> str:
        """The screen that the action belongs to."""
        return self.name.partition(".")[0]


Key = Action | str
ACTIONS: dict[str, Action] = {}
SHARED = {"window", "map"}  # Their actions work on other screens.


def action(name: str, label: str, default: str) -> Action:
    """Registers an action, so that the settings screen lists it."""
    ACTIONS[name] = Action(name, label, default)
    return ACTIONS[name]


def chord_for(key: Key, bindings: Mapping[str, str]) -> str:
    """The chord of an action under the user's `bindings`; a plain chord stands for itself."""
    return key if isinstance(key, str) else bindings.get(key.name, key.default).casefold()


def rival_for(action: Action, chord: str, bindings: Mapping[str, str]) -> Action | None:
    """The other action that has `chord` on a screen where `action` works too."""
    others = (each for each in ACTIONS.values() if each != action and chord_for(each, bindings) == chord)
    return next(
        (each for each in others if each.screen == action.screen or SHARED & {each.screen, action.screen}), None
    )


def chords_of(event: pygame.Event) -> tuple[str, ...]:
    """What a key press can be called: its chord, and the sign that it types, such as "?". None for a lone modifier."""
    if pygame.K_LCTRL <= event.key <= pygame.K_RGUI:
        return ()
    name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).casefold()
    name = "enter" if name == "return" else name[1] if len(name) == 3 and name[0] == "[" else name
    chord = "".join(prefix for prefix, mask in _MODIFIERS if event.mod & mask) + name
    sign = getattr(event, "unicode", "").strip()
    plain = not chord.startswith(("ctrl+", "alt+"))
    return (chord, sign) if plain and sign and sign.isprintable() and not sign.isalpha() else (chord,)


def shown(chord: str) -> str:
    """A chord as it is printed on a key cap."""
    return "+".join(_SHOWN.get(part, part) for part in chord.title().split("+"))
