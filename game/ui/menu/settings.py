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
from game.ui.display import FULL_SCREEN
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

AUTOMATIC = 0
SCALES = (100, 125, 150, 175, 200, 250, 300)
SPEEDS = {50: "Slow", 100: "Normal", 200: "Fast", 400: "Very fast"}
SCREEN_TITLES = {"battle": "Battle", "map": "Any map", "window": "Anywhere", "menu": "Main menu", "gm": "GM table"}
"""The headings of the list of keys, in order. Any other screen's bindings follow, under its own name."""


class SettingsScreen(Screen):
    """Display and sound on the left, every key binding on the right."""

    def __init__(self) -> None:
        _register_all_bindings()
        self._last_saved: Settings | None = None

    def frame(self, ui: Ui) -> None:
        settings = ui.window.settings
        self._last_saved = self._last_saved or deepcopy(settings)
        body, _, back = ui.page("Settings", "Changes apply at once")
        if back:
            ui.window.close(self)
        left, right = body.centred(1080, body.h - 48).columns(2, 24)
        self._draw_general_settings(ui, left.cut_top(380), settings)
        self._draw_key_list(ui, right, settings)
        if settings != self._last_saved and not ui.window.buttons:
            if settings.volume != self._last_saved.volume:
                sound.play("confirm", settings.volume / 100)
            self._last_saved = deepcopy(settings)
            save_settings(settings)

    def _draw_general_settings(self, ui: Ui, box: Box, settings: Settings) -> None:
        ui.panel(box, PANEL)
        box = box.inset(24, 18)
        ui.heading(box.cut_top(28, 6), "Display")
        percents = sorted({*SCALES, settings.ui_scale} - {AUTOMATIC})
        scales = {AUTOMATIC: "Automatic"} | {percent: f"{percent}%" for percent in percents}
        tip = "How large text and buttons are."
        row = _setting_row(ui, box, "UI scale")
        settings.ui_scale = ui.dropdown(row, "UI scale", scales, settings.ui_scale, tip=tip)
        percent_now = round(ui.scale * 100)
        is_limited = settings.ui_scale > percent_now
        if is_limited:
            note = f"This window has room for {percent_now}%. A larger one will use more."
        else:
            note = f"Now {percent_now}%."
        ui.text(box.cut_top(18, 12), note, 13, POWER if is_limited else MUTED, align="right")
        was_full_screen = ui.window.is_full_screen
        tip = f"{ui.key_name(FULL_SCREEN)} does this on any screen."
        full_screen = ui.toggle(box.cut_top(32, 28), "Full screen", was_full_screen, tip=tip)
        if full_screen != was_full_screen:
            ui.window.set_full_screen(full_screen)
        ui.heading(box.cut_top(28, 6), "Sound")
        line = _setting_row(ui, box, "Volume")
        volume_label = line.cut_right(48, 4)
        settings.volume = ui.slider(line, "Volume", settings.volume, 0, 100, 5, tip="How loud the sound effects are.")
        ui.text(volume_label, f"{settings.volume}%" if settings.volume else "Off", align="right")
        box.cut_top(22)
        ui.heading(box.cut_top(28, 6), "Animation")
        tip = "How fast the phases are shown."
        settings.animation_speed = ui.choice(_setting_row(ui, box, "Speed"), SPEEDS, settings.animation_speed, tip=tip)

    def _draw_key_list(self, ui: Ui, box: Box, settings: Settings) -> None:
        ui.panel(box, PANEL)
        box = box.inset(24, 18)
        head = box.cut_top(30, 8)
        refusal = "" if settings.keys else "No key has been changed."
        if ui.button(head.cut_right(130), "Reset the keys", tip="Put every key back as it was.", disabled=refusal):
            text = "Every key goes back to its default."
            ui.window.push(confirm("Reset the keys?", text, "Reset", settings.keys.clear))
        ui.heading(head, "Keys")
        order = [*SCREEN_TITLES, *sorted({binding.screen for binding in keys.BINDINGS.values()})]
        bindings = sorted(keys.BINDINGS.values(), key=lambda binding: order.index(binding.screen))
        with ui.scroll(box, "keys") as column:
            for screen, group in groupby(bindings, lambda binding: binding.screen):
                ui.text(column.cut_top(36), SCREEN_TITLES.get(screen, screen.capitalize()), 16, bold=True)
                for binding in group:
                    row = column.cut_top(28, 4)
                    cap = row.cut_right(130, 8)
                    is_changed = ui.chord(binding) != binding.default
                    ui.text(row, binding.label, colour=MUTED)
                    touch = ui.card(cap, binding.name, is_changed, tip="Click, then press the new key.")
                    ui.text(cap, ui.key_name(binding) or "None", 13, bold=True, align="centre")
                    if touch:
                        ui.window.push(NewKeyDialog(binding))


class NewKeyDialog(Dialog):
    """Waits for the new key of one binding. If another binding of its screen has that key, the two swap."""

    size = (520, 170)

    def __init__(self, binding: keys.KeyBinding) -> None:
        self.binding = binding
        self.title = binding.label
        self.refusal = ""

    def body(self, ui: Ui, box: Box) -> None:
        ui.paragraph(box, f"Press the new key. Esc keeps {ui.key_name(self.binding) or 'it as it is'}.", 15)
        ui.paragraph(box.inset(0, 6), self.refusal, colour=POWER)
        chord = ui.input.chords[0] if ui.input.chords else ""
        if chord in ("", "escape") or not ui.pressed(chord):
            return
        user_chords = ui.window.settings.keys
        clash = keys.clashing_binding(self.binding, chord, user_chords)
        if clash and clash.screen != self.binding.screen:
            key_name = keys.chord_label(chord)
            self.refusal = f'{key_name} is the key for "{clash.label}". Change that first, or press another.'
            return
        if clash:
            user_chords[clash.name] = ui.chord(self.binding)
            ui.window.toast(f'"{clash.label}" had that key, and is now {ui.key_name(clash)}.')
        user_chords[self.binding.name] = chord
        ui.window.close(self)


def _setting_row(ui: Ui, box: Box, label: str) -> Box:
    """Cuts a labelled line off `box`, and returns the place for its control."""
    line = box.cut_top(36, 6)
    ui.text(line.cut_left(130), label, 15)
    return line


def _register_all_bindings() -> None:
    """Imports each module in which a screen defines its key bindings."""
    import_module("game.ui.map_control")
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        if module.name.endswith(".shortcuts"):
            import_module(module.name)
