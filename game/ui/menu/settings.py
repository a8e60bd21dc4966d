"""The settings screen: display, sound, animation and keys. Each change applies at once and is saved."""

import pkgutil
from copy import deepcopy
from importlib import import_module
from itertools import groupby

import game.ui
from game.draw.palette import MUTED, PANEL, POWER
from game.files.settings import Settings, save_settings
from game.ui import keys, sound
from game.ui.dialogs import Dialog, confirm
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

SCALES = (100, 125, 150, 175, 200, 250, 300)
SPEEDS = {50: "Slow", 100: "Normal", 200: "Fast", 400: "Very fast"}
GROUPS = {"battle": "Battle", "map": "Any map", "window": "Anywhere", "menu": "Main menu", "gm": "GM table"}


class SettingsScreen(Screen):
    """Display and sound on the left, every action's key on the right."""

    def __init__(self) -> None:
        _register_all_actions()
        self._saved: Settings | None = None

    def frame(self, ui: Ui) -> None:
        settings = ui.window.settings
        self._saved = self._saved or deepcopy(settings)
        body, _, back = ui.page("Settings", "Changes apply at once")
        if back:
            ui.window.close(self)
        left, right = body.centred(1080, body.h - 48).columns(2, 24)
        self._general(ui, left.cut_top(380), settings)
        self._keys(ui, right, settings)
        if settings != self._saved and not ui.window.buttons:
            if settings.volume != self._saved.volume:
                sound.play("confirm", settings.volume / 100)
            self._saved = deepcopy(settings)
            save_settings(settings)

    def _general(self, ui: Ui, box: Box, settings: Settings) -> None:
        ui.panel(box, PANEL)
        box = box.inset(24, 18)
        ui.heading(box.cut_top(28, 6), "Display")
        scales = {0: "Automatic"} | {scale: f"{scale}%" for scale in sorted({*SCALES, settings.ui_scale} - {0})}
        tip = "How large text and buttons are."
        settings.ui_scale = ui.dropdown(_line(ui, box, "UI scale"), "UI scale", scales, settings.ui_scale, tip=tip)
        now = round(ui.scale * 100)
        limited = settings.ui_scale > now
        note = f"This window has room for {now}%. A larger one will use more." if limited else f"Now {now}%."
        ui.text(box.cut_top(18, 12).inset(0), note, 13, POWER if limited else MUTED, align="right")
        was = ui.window.is_full_screen
        if ui.toggle(box.cut_top(32, 28), "Full screen", was, tip="F11 does this on any screen.") != was:
            ui.window.set_full_screen(not was)
        ui.heading(box.cut_top(28, 6), "Sound")
        line = _line(ui, box, "Volume")
        figure = line.cut_right(48, 4)
        settings.volume = ui.slider(line, "Volume", settings.volume, 0, 100, 5, tip="How loud the sound effects are.")
        ui.text(figure, f"{settings.volume}%" if settings.volume else "Off", align="right")
        box.cut_top(22)
        ui.heading(box.cut_top(28, 6), "Animation")
        tip = "How fast the phases are shown."
        settings.animation_speed = ui.choice(_line(ui, box, "Speed"), SPEEDS, settings.animation_speed, tip=tip)

    def _keys(self, ui: Ui, box: Box, settings: Settings) -> None:
        ui.panel(box, PANEL)
        box = box.inset(24, 18)
        head = box.cut_top(30, 8)
        unchanged = "" if settings.keys else "No key has been changed."
        if ui.button(head.cut_right(130), "Reset the keys", tip="Put every key back as it was.", disabled=unchanged):
            ui.window.push(
                confirm("Reset the keys?", "Every key goes back to its default.", "Reset", settings.keys.clear)
            )
        ui.heading(head, "Keys")
        order = [*GROUPS, *sorted({action.screen for action in keys.BINDINGS.values()})]
        actions = sorted(keys.BINDINGS.values(), key=lambda action: order.index(action.screen))
        with ui.scroll(box, "keys") as column:
            for screen, group in groupby(actions, lambda action: action.screen):
                ui.text(column.cut_top(36), GROUPS.get(screen, screen.capitalize()), 16, bold=True)
                for action in group:
                    row = column.cut_top(28, 4)
                    cap = row.cut_right(130, 8)
                    changed = ui.chord(action) != action.default
                    ui.text(row, action.label, colour=MUTED)
                    touch = ui.card(cap, action.name, changed, tip="Click, then press the new key.")
                    ui.text(cap, ui.key_name(action) or "None", 13, bold=True, align="centre")
                    if touch:
                        ui.window.push(KeyCatcher(action))


class KeyCatcher(Dialog):
    """Waits for the new key of one action."""

    size = (520, 170)

    def __init__(self, action: keys.KeyBinding) -> None:
        self.action = action
        self.title = action.label
        self.refusal = ""

    def body(self, ui: Ui, box: Box) -> None:
        ui.paragraph(box, f"Press the new key. Esc keeps {ui.key_name(self.action) or 'it as it is'}.", 15)
        ui.paragraph(box.inset(0, 6), self.refusal, colour=POWER)
        chord = ui.input.chords[0] if ui.input.chords else ""
        if chord in ("", "escape") or not ui.pressed(chord):
            return
        bindings = ui.window.settings.keys
        rival = keys.clashing_binding(self.action, chord, bindings)
        if rival and rival.screen != self.action.screen:
            self.refusal = (
                f'{keys.chord_label(chord)} is the key for "{rival.label}". Change that first, or press another.'
            )
            return
        if rival:
            bindings[rival.name] = ui.chord(self.action)
            ui.window.toast(f'"{rival.label}" had that key, and is now {ui.key_name(rival)}.')
        bindings[self.action.name] = chord
        ui.window.close(self)


def _line(ui: Ui, box: Box, label: str) -> Box:
    """Cuts a labelled line off `box`, and returns the place for its control."""
    line = box.cut_top(36, 6)
    ui.text(line.cut_left(130), label, 15)
    return line


def _register_all_actions() -> None:
    """Imports each module in which a screen names its actions."""
    import_module("game.ui.map_control")
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        if module.name.endswith(".shortcuts"):
            import_module(module.name)
