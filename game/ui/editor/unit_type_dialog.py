"""The dialog that changes a type of unit, or makes a new one, for one scenario and for the bestiary."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from game.draw import art
from game.draw.tokens import Token, portrait
from game.editor.naming import id_as_words, unused_numbered_id
from game.files.bestiary import bestiary, is_in_bestiary, keep_in_bestiary, remove_from_bestiary
from game.files.commando_references import names_a_commando
from game.files.documents import as_id
from game.files.game_data import shipped_data
from game.files.token_pictures import token_from
from game.model.appearance import Appearance
from game.model.definitions import MOST_SEATS, Form
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.token_choice import is_picture, picture_button
from game.ui.widgets import Box, Ui

LARGEST_NUMBER = 1_000_000
LONGEST_LEAP = 1000
LABEL_WIDTH = 64


class _NumberField(NamedTuple):
    label: str
    low: float
    high: float
    step: float


_SCORES = {
    "ip": _NumberField("IP", 1, LARGEST_NUMBER, 5),
    "pu": _NumberField("PU", 0, LARGEST_NUMBER, 10),
    "speed": _NumberField("Speed", 0, 10, 0.5),
    "cr": _NumberField("CR", 0, 100, 1),
    "actions": _NumberField("Actions", 0, 20, 1),
    "height": _NumberField("Height, m", 0.1, 100, 0.1),
    "mental": _NumberField("Mental", 0, LARGEST_NUMBER, 5),
    "neural": _NumberField("Neural", 0, LARGEST_NUMBER, 5),
    "physical": _NumberField("Physical", 0, LARGEST_NUMBER, 5),
}
_KIND_NAMES = {"cc": "Commando", "human": "Human", "alien": "Alien", "vehicle": "Vehicle"}
_SIZE_BY_RADIUS = {0: "1 hex", 1: "7 hexes", 2: "19 hexes"}


class UnitTypeDialog(Dialog):
    """Edits the unit type `type_id`. If `on_added` is given, it adds a type based on that one, and reports its id."""

    size = (1060, 600)

    def __init__(self, state: EditorState, type_id: str, on_added: Callable[[str], object] | None = None) -> None:
        self.state = state
        self.type_id = type_id
        self.on_added = on_added
        self.is_new = on_added is not None
        unit_type = state.draft.game_data.units[type_id]
        self.original_values: dict[str, Any] = asdict(unit_type)
        self.values: dict[str, Any] = asdict(unit_type)
        self.was_in_bestiary = not self.is_new and is_in_bestiary(type_id, state.draft.game_data)
        self.keeps_in_bestiary = self.is_new or self.was_in_bestiary
        if self.is_new:
            self.title = f"A new type, from the {unit_type.name}"
            self.values["name"] = f"New {unit_type.name.lower()}"
        else:
            self.title = f"The {unit_type.name}"

    def body(self, ui: Ui, box: Box) -> None:
        if not self.is_new:
            self._reset_button(ui, Box(box.x, box.bottom - 36, 200, 36))
        if self.is_new or not (self.type_id in shipped_data().units or names_a_commando(self.type_id)):
            tip = "Every map can use the types in your bestiary, in the editor and at the table."
            toggle_box = Box(box.x + 220, box.bottom - 36, 220, 36)
            self.keeps_in_bestiary = ui.toggle(toggle_box, "Keep in the bestiary", self.keeps_in_bestiary, tip=tip)
        refusal = "" if self.values["name"].strip() else "Give it a name first."
        if self.footer(ui, box, "Add" if self.is_new else "Apply", tip="Use these numbers.", disabled=refusal):
            if self.on_added:
                self.type_id = self._add_type()
                self.on_added(self.type_id)
            else:
                self._change_type()
            ui.window.close(self)
            self._update_bestiary()
        identity, scores, defences, weapons = box.columns(4, 22)
        self._identity_column(ui, identity)
        self._scores_column(ui, scores)
        self._defences_column(ui, defences)
        self._weapons_column(ui, weapons)

    def dropped(self, ui: Ui, path: Path) -> bool:
        if is_picture(path):
            self._choose_picture(token_from(path))
        return is_picture(path)

    def _choose_picture(self, token: str) -> None:
        self.values["appearance"] = self.values["appearance"] | {"picture": token}

    def _update_bestiary(self) -> None:
        game_data = self.state.draft.game_data
        if self.keeps_in_bestiary and not is_in_bestiary(self.type_id, game_data):
            keep_in_bestiary(self.type_id, game_data)
        elif self.was_in_bestiary and not self.keeps_in_bestiary:
            remove_from_bestiary(self.type_id)

    def _identity_column(self, ui: Ui, box: Box) -> None:
        """Draws the fields for the type's name, kind, picture, size, traits and note."""
        values = self.values
        art_name = values["art"] or self.type_id
        picture = values["appearance"]["picture"]
        token = Token(art_name, values["kind"], side=1, appearance=Appearance(picture=picture) if picture else None)
        head = box.cut_top(110, 8)
        picture_button(ui, head.cut_right(96, 8).centred(96, 30), bool(picture), self._choose_picture)
        ui.picture(head, portrait(token, round(104 * ui.scale)))
        row = forms.labelled_row(ui, box, "Name", LABEL_WIDTH)
        values["name"] = ui.field(row, "Name", values["name"], limit=40, focus=self.is_new)
        tip = "What it is made of."
        values["kind"] = forms.dropdown_row(ui, box, "Kind", _KIND_NAMES, str(values["kind"]), tip, LABEL_WIDTH)
        pictures = {name: id_as_words(name) for name in sorted(art.shipped("units"))} | {"cc": "Commando"}
        new_art_name = forms.dropdown_row(ui, box, "Picture", pictures, art_name, "How it is drawn.", LABEL_WIDTH)
        if new_art_name != art_name:
            values["art"] = new_art_name
        row = forms.labelled_row(ui, box, "Covers", LABEL_WIDTH)
        values["radius"] = ui.dropdown(row, "Covers", _SIZE_BY_RADIUS, values["radius"], tip="Its size.")
        tip = "It hides until a commando comes alongside, and then takes that side's orders."
        values["civilian"] = ui.toggle(box.cut_top(28, 2), "Civilian", values["civilian"], tip=tip)
        tip = "No wall is too high for it, and a climb costs it no more than a step."
        values["climbs_anything"] = ui.toggle(box.cut_top(28, 6), "Climbs anything", values["climbs_anything"], tip=tip)
        note_box = box.cut_top(96)
        values["note"] = ui.field(note_box, "Note", values["note"], hint="A note on it", multiline=True, limit=300)

    def _scores_column(self, ui: Ui, box: Box) -> None:
        ui.heading(box.cut_top(24), "Scores")
        for key, field in _SCORES.items():
            value = self.values[key]
            self.values[key] = forms.number_row(ui, box, field.label, value, field.low, field.high, field.step)

    def _defences_column(self, ui: Ui, box: Box) -> None:
        """Draws the defence values, and a vehicle's seats or the leaps. A CC's leaps follow from its Physical."""
        ui.heading(box.cut_top(24), "Defence values")
        defences = self.values["dv"]
        for form in Form:
            value = defences[form.value]
            defences[form.value] = forms.number_row(ui, box, form.capitalize(), value, 0, LARGEST_NUMBER, step=5)
        if self.values["kind"] == "vehicle":
            ui.heading(box.cut_top(30), "Riders")
            self.values["seats"] = forms.number_row(ui, box, "Seats", self.values["seats"], 1, MOST_SEATS)
            tip = "Its riders cannot be seen or attacked, and cannot attack."
            self.values["closed"] = ui.toggle(box.cut_top(28), "Closed", self.values["closed"], tip=tip)
        elif self.values["kind"] != "cc":
            ui.heading(box.cut_top(30), "Leaps")
            for key, label in (("leap_high", "High, m"), ("leap_long", "Long, m")):
                metres = self.values[key] or 0
                new_metres = forms.number_row(ui, box, label, metres, 0, LONGEST_LEAP, tip="0 if it cannot leap.")
                if new_metres != metres:
                    self.values[key] = new_metres

    def _weapons_column(self, ui: Ui, box: Box) -> None:
        ui.heading(box.cut_top(24), "Weapons")
        with ui.scroll(box, "weapons") as column:
            for key, weapon in self.state.draft.game_data.weapons.items():
                had_it = key in self.values["weapons"]
                tip = f"Phase {weapon.phase}, {weapon.form}, {weapon.range:g} m, damage {weapon.damage}."
                has_it = ui.toggle(column.cut_top(28), weapon.name, had_it, tip=tip)
                if has_it != had_it:
                    others = tuple(each for each in self.values["weapons"] if each != key)
                    self.values["weapons"] = (*others, key) if has_it else others

    def _reset_button(self, ui: Ui, box: Box) -> None:
        """If the scenario has a table for this type, draws a button that removes it."""
        draft = self.state.draft
        if self.type_id not in draft.data.get("units", {}):
            return
        if self.type_id in shipped_data().units:
            label = "Use the shipped numbers"
            refusal = ""
        else:
            label = "Delete this type"
            is_on_map = any(draft.type_of(piece) == self.type_id for piece in draft.pieces)
            refusal = "It is on the map." if is_on_map else ""
        if ui.button(box, label, tip=f"{label}.", style="danger", disabled=refusal):
            self.state.session.change(draft.with_setting("units", self.type_id, to=None), label)
            ui.window.close(self)

    def _changed_values(self) -> dict[str, Any]:
        """The values that the user has changed, in a form that TOML can hold."""
        changed: dict[str, Any] = {}
        for key, value in self.values.items():
            if value != self.original_values[key]:
                changed[key] = list(value) if isinstance(value, tuple) else value
        if "appearance" in changed:
            changed["appearance"] = {
                part: option for part, option in changed["appearance"].items() if option is not None
            }
        return changed

    def _change_type(self) -> None:
        """Adds the changed values to the scenario's table for this type."""
        if changed := self._changed_values():
            table = self.state.draft.data.get("units", {}).get(self.type_id, {})
            self._write_table(self.type_id, table | changed)

    def _add_type(self) -> str:
        """Adds the new type to the scenario, and returns its id, which is made from its name."""
        plain_name = "".join(character if character.isalnum() else " " for character in self.values["name"])
        new_id = as_id(plain_name) or "unit"
        taken = {*self.state.draft.game_data.units, *bestiary()[0]}
        if new_id in taken:
            new_id = unused_numbered_id(new_id, taken, first_number=2)
        self._write_table(new_id, {"like": self.type_id} | self._changed_values())
        return new_id

    def _write_table(self, type_id: str, table: dict[str, Any]) -> None:
        self.state.session.change(self.state.draft.with_setting("units", type_id, to=table), "Edit a unit type")
