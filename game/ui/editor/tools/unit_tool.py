"""The tool that places units."""

from collections import Counter
from dataclasses import replace

from game.base.hexes import Hex
from game.draw.tokens import portrait, side_mark
from game.editor.piece_properties import arrival_turn, with_properties
from game.editor.unit_types import with_bestiary_type
from game.model.battle_map import MapObject
from game.model.definitions import Kind
from game.ui.bestiary_types import BestiaryTypes
from game.ui.editor import forms, shortcuts
from game.ui.editor.duty_rows import DUTIES, DUTY_TIP
from game.ui.editor.editor_state import EditorState
from game.ui.editor.piece_card import side_options
from game.ui.editor.piece_drawing import token_for
from game.ui.editor.tools.select_tool import SelectTool
from game.ui.editor.unit_type_dialog import UnitTypeDialog
from game.ui.widgets import Box, Ui


class UnitTool(SelectTool):
    """Places units of the chosen type, side and turn of arrival."""

    name = "Units"
    key = shortcuts.UNITS
    tip = "Place units and waves of reinforcements."
    icon = "person"
    hint = "Click to place a unit, or to seat it in a vehicle · click one to change it · drag to move it"
    piece_kinds = ("unit",)

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self.type_id = "cc"
        self.turn = 1
        self.hidden = False
        self._bestiary = BestiaryTypes()
        self.duty = ""
        self._side_by_group: dict[str, str] = {}
        """The side last chosen for civilians, for aliens and for humans."""

    def panel(self, ui: Ui, box: Box) -> None:
        self._type_tiles(ui, box)
        self._bestiary_tiles(ui, box)
        edit_button, new_button = box.cut_top(30, 10).columns(2, 4)
        if ui.button(edit_button, "Edit this type", tip="Change its numbers or its picture."):
            ui.window.push(UnitTypeDialog(self.state, self.type_id))
        if ui.button(new_button, "New type", icon="plus", tip="Make a type of your own, starting from this one."):
            ui.window.push(UnitTypeDialog(self.state, self.type_id, on_added=self._choose_type))

        side = self._side_for(self.type_id)
        sides = side_options(self.state.draft, self.type_id)
        chosen = forms.dropdown_row(ui, box, "Side", sides, side, "Whose the next unit is.")
        if chosen != side:
            self._side_by_group[self._group_of(self.type_id)] = chosen
        tip = "Units with a later turn are a wave: they come on when it begins."
        self.turn = forms.number_row(ui, box, "Arrives on turn", self.turn, 1, forms.LAST_TURN, tip=tip)
        duties = {duty: name for duty, name in DUTIES.items() if duty != "patrol"}
        self.duty = forms.dropdown_row(ui, box, "At first it", duties, self.duty, DUTY_TIP)
        tip = "The other sides do not see it at first."
        self.hidden = ui.toggle(box.cut_top(28, 8), "Hidden", self.hidden, tip=tip)
        self._draw_unit_counts(ui, box)

    def new_piece(self, at: Hex) -> MapObject:
        return with_properties(
            MapObject("unit", "", (at,)),
            unit=self.type_id,
            side=self._side_for(self.type_id),
            turn=self.turn if self.turn > 1 else None,
            hidden=self.hidden,
            duty=self.duty,
        )

    def _choose_type(self, type_id: str) -> None:
        self.type_id = type_id

    def _type_tiles(self, ui: Ui, box: Box) -> None:
        """Draws a tile for each type of unit. A click chooses it."""
        draft = self.state.draft
        types = draft.game_data.units
        if self.type_id not in types:
            self.type_id = "cc"
        for type_id, cell in forms.grid_cells(box, list(types), columns=4, height=66):
            unit_type = types[type_id]
            picture = portrait(token_for(draft, type_id, self._side_for(type_id)), round(42 * ui.scale))
            tip = f"{unit_type.name}: {unit_type.ip} IP. {unit_type.note}"
            if forms.picture_tile(ui, cell, unit_type.name, picture, type_id == self.type_id, tip):
                self.type_id = type_id

    def _bestiary_tiles(self, ui: Ui, box: Box) -> None:
        """Draws a tile for each of the bestiary's types that the scenario lacks. A click copies it in."""
        draft = self.state.draft
        entries = list(self._bestiary.missing_from(ui, draft.game_data).values())
        if entries:
            ui.heading(box.cut_top(22), "Bestiary")
        for entry, cell in forms.grid_cells(box, entries, columns=4, height=66):
            name = entry.game_data.units[entry.type_id].name
            picture = portrait(
                token_for(replace(draft, game_data=entry.game_data), entry.type_id, ""), round(42 * ui.scale)
            )
            if forms.picture_tile(ui, cell, name, picture, False, f"{name}: copy it into this scenario."):
                self.state.session.change(with_bestiary_type(draft, entry), "Add a unit type")
                self.type_id = entry.type_id

    def _group_of(self, type_id: str) -> str:
        """Whether a type of unit is "civilian", "alien" or "human". The types in a group share a default side."""
        unit_type = self.state.draft.game_data.units[type_id]
        if unit_type.civilian:
            return "civilian"
        return "alien" if unit_type.kind is Kind.ALIEN else "human"

    def _side_for(self, type_id: str) -> str:
        """The side last chosen for the type's group. At first that is none for civilians, and the second for aliens."""
        sides = list(self.state.draft.sides)
        group = self._group_of(type_id)
        if self._side_by_group.get(group) in sides:
            return self._side_by_group[group]
        if group == "civilian" or not sides:
            return ""
        if group == "alien" and len(sides) > 1:
            return sides[1]
        return sides[0]

    def _draw_unit_counts(self, ui: Ui, box: Box) -> None:
        """Lists how many units each side has, by their turn of arrival."""
        draft = self.state.draft
        counts = Counter((arrival_turn(unit), draft.side_of(unit)) for unit in draft.pieces_of_kind("unit"))
        if counts:
            ui.heading(box.cut_top(22), "Forces")
        for (turn, side), count in sorted(counts.items()):
            row = box.cut_top(22)
            ui.picture(row.cut_left(14, 6), side_mark(draft.side_number(side), round(13 * ui.scale)))
            ui.pair(row, draft.side_title(side) or "No side", f"{count} on turn {turn}" if turn > 1 else str(count))
