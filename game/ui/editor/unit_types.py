"""The dialog that changes a type of unit, or makes a new one, for one scenario."""

from collections.abc import Callable
from dataclasses import asdict
from itertools import count
from typing import Any

from game.draw import art
from game.draw.tokens import Token, portrait
from game.files.documents import as_id
from game.files.game_data import shipped_data
from game.model.definitions import Form
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Ui

MOST = 1_000_000
NUMBERS: dict[str, tuple[str, float, float, float]] = {
    "ip": ("IP", 1, MOST, 5),
    "pu": ("PU", 0, MOST, 10),
    "speed": ("Speed", 0, 10, 0.5),
    "cr": ("CR", 0, 100, 1),
    "actions": ("Actions", 0, 20, 1),
    "height": ("Height, m", 0.1, 100, 0.1),
    "mental": ("Mental", 0, MOST, 5),
    "neural": ("Neural", 0, MOST, 5),
    "physical": ("Physical", 0, MOST, 5),
}


class UnitTypeDialog(Dialog):
    """Edits the type `key`. Given `made`, it adds a type that starts from that one, and passes on its id."""

    size = (1060, 600)

    def __init__(self, desk: EditorState, key: str, made: Callable[[str], object] | None = None) -> None:
        self.desk = desk
        self.key = key
        self.made = made
        self.before: dict[str, Any] = asdict(desk.draft.game_data.units[key])
        self.values: dict[str, Any] = asdict(desk.draft.game_data.units[key])
        self.title = f"A new type, from the {self.before['name']}" if made else f"The {self.before['name']}"
        if made:
            self.values["name"] = f"New {self.before['name'].lower()}"

    def body(self, ui: Ui, box: Box) -> None:
        if not self.made:
            self._reset_button(ui, Box(box.x, box.bottom - 36, 200, 36))
        nameless = "" if self.values["name"].strip() else "Give it a name first."
        if self.footer(ui, box, "Add" if self.made else "Apply", tip="Use these numbers.", disabled=nameless):
            self._apply()
            ui.window.close(self)
        for part, column in zip(
            (self._what, self._scores, self._defences, self._weapons), box.columns(4, 22), strict=True
        ):
            part(ui, column)

    def _what(self, ui: Ui, box: Box) -> None:
        values = self.values
        drawn = self.values["art"] or self.key
        ui.picture(box.cut_top(110, 8), portrait(Token(drawn, values["kind"], side=1), round(104 * ui.scale)))
        values["name"] = ui.field(
            forms.row(ui, box, "Name", 64), "Name", values["name"], limit=40, focus=bool(self.made)
        )
        kinds = {"cc": "Commando", "human": "Human", "alien": "Alien"}
        values["kind"] = forms.option(ui, box, "Kind", kinds, str(values["kind"]), "What it is made of.", 64)
        pictures = {name: forms.spoken(name) for name in sorted(art.shipped("units"))} | {"cc": "Commando"}
        if (chosen := forms.option(ui, box, "Picture", pictures, drawn, "How it is drawn.", 64)) != drawn:
            values["art"] = chosen
        sizes = {0: "1 hex", 1: "7 hexes", 2: "19 hexes"}
        values["radius"] = ui.dropdown(
            forms.row(ui, box, "Covers", 64), "Covers", sizes, values["radius"], tip="Its size."
        )
        tip = "It hides until a commando comes alongside, and then takes that side's orders."
        values["civilian"] = ui.toggle(box.cut_top(28, 2), "Civilian", values["civilian"], tip=tip)
        tip = "No wall is too high for it, and a climb costs it no more than a step."
        values["climbs_anything"] = ui.toggle(box.cut_top(28, 6), "Climbs anything", values["climbs_anything"], tip=tip)
        values["note"] = ui.field(
            box.cut_top(96), "Note", values["note"], hint="A note on it", multiline=True, limit=300
        )

    def _scores(self, ui: Ui, box: Box) -> None:
        ui.heading(box.cut_top(24), "Scores")
        for key, (label, low, high, step) in NUMBERS.items():
            self.values[key] = forms.number(ui, box, label, self.values[key], low, high, step)

    def _defences(self, ui: Ui, box: Box) -> None:
        ui.heading(box.cut_top(24), "Defence values")
        for form in Form:
            self.values["dv"][form.value] = forms.number(
                ui, box, form.capitalize(), self.values["dv"][form], 0, MOST, 5
            )
        if self.values["kind"] != "cc":
            ui.heading(box.cut_top(30), "Leaps")
            for key, label in (("leap_high", "High, m"), ("leap_long", "Long, m")):
                metres = self.values[key] or 0
                if (wanted := forms.number(ui, box, label, metres, 0, 1000, tip="0 if it cannot leap.")) != metres:
                    self.values[key] = wanted

    def _weapons(self, ui: Ui, box: Box) -> None:
        ui.heading(box.cut_top(24), "Weapons")
        with ui.scroll(box, "weapons") as column:
            for key, weapon in self.desk.draft.game_data.weapons.items():
                has = key in self.values["weapons"]
                tip = f"Phase {weapon.phase}, {weapon.form}, {weapon.range:g} m, damage {weapon.damage}."
                if ui.toggle(column.cut_top(28), weapon.name, has, tip=tip) != has:
                    others = tuple(each for each in self.values["weapons"] if each != key)
                    self.values["weapons"] = others if has else (*others, key)

    def _reset_button(self, ui: Ui, box: Box) -> None:
        draft = self.desk.draft
        if self.key not in draft.data.get("units", {}):
            return
        shipped = self.key in shipped_data().units
        label = "Use the shipped numbers" if shipped else "Delete this type"
        used = not shipped and any(draft.type_of(piece) == self.key for piece in draft.pieces)
        if ui.button(box, label, tip=f"{label}.", style="danger", disabled="It is on the map." * used):
            self.desk.bench.change(draft.with_setting("units", self.key, to=None), label)
            ui.window.close(self)

    def _apply(self) -> None:
        draft = self.desk.draft
        key = self.key
        changes = {name: value for name, value in self.values.items() if value != self.before[name]}
        entry = {"like": key} if self.made else dict(draft.data.get("units", {}).get(key, {}))
        entry |= {name: list(value) if isinstance(value, tuple) else value for name, value in changes.items()}
        if self.made:
            stem = as_id("".join(sign if sign.isalnum() else " " for sign in self.values["name"])) or "unit"
            names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
            key = next(name for name in names if name not in draft.game_data.units)
        if changes or self.made:
            self.desk.bench.change(draft.with_setting("units", key, to=entry), "Edit a unit type")
        if self.made:
            self.made(key)
