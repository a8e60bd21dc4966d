"""The tool that makes triggers. A drag on the map starts an ambush, and clicks pick its units."""

from contextlib import suppress
from copy import deepcopy
from functools import partial

from game.base.faults import BadInputError
from game.base.hexes import Hex
from game.base.tagged import kinds_of
from game.draw.overlays import draw_hex, draw_reticle
from game.draw.palette import ACCENT, POWER
from game.draw.preparation_marks import TRIGGER_ZONE
from game.draw.regions import draw_region
from game.editor import trigger_edits as edits
from game.editor.brush_shapes import hexes_of
from game.editor.placement import piece_at, unit_radius
from game.editor.scenario_draft import ScenarioDraft
from game.editor.trigger_edits import Table
from game.files.documents import as_id
from game.files.hex_names import hex_written
from game.model.triggers import MOST_EFFECTS, MOST_TRIGGERS, Sort, Then, When
from game.rules.doors import door_at
from game.ui.editor import forms, shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.editor.tools.brush import Brush, Shape
from game.ui.editor.tools.ground_tool import terrain_and_look
from game.ui.editor.tools.tool import Tool
from game.ui.editor.trigger_form import field_rows, kind_dropdown
from game.ui.widgets import Box, Item, Touch, Ui

_ADVICE = (
    "For an ambush, drag a box where it is sprung, then click the units that lie in wait. Or click a door, to have"
    " something happen when it opens."
)


class TriggerTool(Tool):
    """Lists the triggers or, with one open, shows its form. The map fills in the open one's zone, units and doors."""

    name = "Triggers"
    key = shortcuts.TRIGGERS
    tip = "Say what happens when: ambushes, alarms and messages."
    icon = "M13 2L5 14h6l-1 8 9-13h-6z"
    hint = "Drag a box for its zone · click units or a door for it · Enter when done"

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self._open_index: int | None = None
        self._picking: tuple[int, str] | None = None
        """The position of the clause, and the key of its field, that the user has chosen to fill in from the map."""
        self._brush = Brush(state)
        self._brush.shape = Shape.BOX

    @property
    def _trigger(self) -> Table | None:
        """A copy of the open trigger's table, if one is open."""
        triggers = edits.triggers_of(self.state.draft)
        if self._open_index is None or self._open_index >= len(triggers):
            return None
        return triggers[self._open_index]

    def panel(self, ui: Ui, box: Box) -> None:
        if trigger := self._trigger:
            self._form(ui, box, trigger)
            return
        if ui.button(box.cut_top(30, 8), "New trigger", icon="plus", tip="Start from a form."):
            self._add(ui, "Trigger", "turn")
        forms.note(ui, box, _ADVICE)
        for index, each in enumerate(edits.triggers_of(self.state.draft)):
            row = box.cut_top(28, 2)
            if ui.card(row, each["name"], quiet=True):
                self._open(index)
            ui.text(row.inset(8, 0), f"{index + 1}.  {each['name']}")

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        mask = self._brush.handle_mouse(ui, touch, at, terrain_and_look)
        if mask is not None and touch.dragged:
            self._draw_zone(ui, hexes_of(self.state.draft.board.grid, mask))
        elif touch.clicked and at is not None:
            self._pick(ui, at)

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        if trigger := self._trigger:
            for position, clause in enumerate(edits.clauses_of(trigger)):
                self._mark_clause(ui, clause, is_cause=position == 0)
        self._brush.draw_preview(ui, at)

    def _mark_clause(self, ui: Ui, clause: Table, is_cause: bool) -> None:
        """Marks the zone, the hex and the pieces that a clause names. A whole side is not marked."""
        draft = self.state.draft
        camera = self.state.camera
        for parameter in edits.parameters_in(clause):
            value = clause.get(parameter.key, "")
            sort = parameter.asks.sort
            if sort is Sort.ZONE:
                for zone in draft.pieces_of_kind("zone"):
                    if as_id(zone.name) == as_id(str(value)):
                        draw_region(ui.surface, camera, zone.hexes, TRIGGER_ZONE)
            elif sort in (Sort.DOOR, Sort.HEX):
                with suppress(BadInputError):
                    draw_hex(ui.surface, camera, hex_written(camera.grid, value, "", ""), POWER, fill=0.4)
            elif sort in (Sort.UNITS, Sort.THINGS) and as_id(str(value)) not in draft.sides:
                for piece in edits.pieces_called(draft, str(value)):
                    radius = unit_radius(draft, draft.type_of(piece))
                    draw_reticle(ui.surface, camera, piece.hexes[0], radius, POWER if is_cause else ACCENT)

    def _open(self, index: int | None) -> None:
        self._open_index = index
        self._picking = None
        self.state.session.end_undo_group()

    def _add(self, ui: Ui, stem: str, when: str) -> bool:
        """Adds a trigger and opens it. False if there are too many already."""
        draft = self.state.draft
        index = len(draft.data.get("triggers", ()))
        if index >= MOST_TRIGGERS:
            ui.window.toast(f"The limit is {MOST_TRIGGERS} triggers.")
            return False
        self._open(index)
        self._change(edits.with_trigger(draft, index, edits.new_trigger(draft, stem, when)))
        return True

    def _change(self, draft: ScenarioDraft) -> None:
        self.state.session.change(draft, "Change trigger", undo_group=f"trigger {self._open_index}")

    def _field_for(self, *sorts: Sort) -> tuple[int, str] | None:
        """The open trigger's field that the map fills in with one of these sorts of thing.

        That is the chosen field if it suits, or else an empty one that is needed, or else the first of the Thens'.
        """
        trigger = self._trigger
        clauses = edits.clauses_of(trigger) if trigger else []
        fields = [(place, each) for place, clause in enumerate(clauses) for each in edits.parameters_in(clause, *sorts)]
        needed = [(place, each) for place, each in fields if each.default is None and each.key not in clauses[place]]
        if Sort.UNITS in sorts:
            fields.sort(key=lambda field: field[0] == 0)
        keys = [(place, each.key) for place, each in needed + fields]
        return self._picking if self._picking in keys else next(iter(keys), None)

    def _draw_zone(self, ui: Ui, hexes: tuple[Hex, ...]) -> None:
        if self._trigger is None and not self._add(ui, "Ambush", "enters"):
            return
        field = self._field_for(Sort.ZONE)
        if field is None or self._open_index is None:
            ui.window.toast("This trigger has no zone. Press Enter first, to start another.")
        elif hexes:
            self._change(edits.with_zone_drawn(self.state.draft, self._open_index, field[0], hexes))

    def _pick(self, ui: Ui, at: Hex) -> None:
        """Gives the open trigger the piece or the hex that was clicked. With none open, a door starts one."""
        draft = self.state.draft
        is_door = door_at(draft.board, at) is not None
        if self._trigger is None and not (is_door and self._add(ui, "Door", "door_opens")):
            return
        trigger = self._trigger
        assert trigger and self._open_index is not None
        picked = piece_at(draft, at, ("item", "unit"))
        is_unit = picked is not None and draft.pieces[picked].kind == "unit"
        piece_field = self._field_for(Sort.UNITS, Sort.THINGS) if is_unit else self._field_for(Sort.THINGS)
        hex_field = self._field_for(Sort.DOOR, Sort.HEX) if is_door else self._field_for(Sort.HEX)
        if picked is not None and piece_field and not (hex_field and hex_field == self._picking):
            self._picking = piece_field
            if edited := edits.with_piece_picked(draft, self._open_index, *piece_field, picked):
                self._change(edited)
            else:
                ui.window.toast("It has another tag. Change that with the Select tool first.")
        elif hex_field:
            position, key = hex_field
            edits.clauses_of(trigger)[position][key] = draft.board.grid.name_of(at)
            self._change(edits.with_trigger(self.state.draft, self._open_index, trigger))

    def _form(self, ui: Ui, box: Box, trigger: Table) -> None:
        """Draws the open trigger's form, and makes the user's edits."""
        index = self._open_index
        assert index is not None
        draft = self.state.draft
        before = deepcopy(trigger)
        head = box.cut_top(30, 8)
        delete_button = head.cut_right(30, 4)
        done_button = head.cut_right(64, 4)
        trigger["name"] = forms.text_field(ui, head, "Trigger's name", trigger["name"], limit=60)
        ui.heading(box.cut_top(22), "When")
        trigger["when"] = kind_dropdown(ui, box.cut_top(30, 6), draft, When, trigger["when"])
        self._fields(ui, box, 0, trigger["when"])
        ui.heading(box.cut_top(26), "Then")
        kept = []
        for position, effect in enumerate(trigger["then"], 1):
            row = box.cut_top(30, 6)
            is_removed = len(trigger["then"]) > 1 and _remove_button(ui, row)
            chosen = kind_dropdown(ui, row, draft, Then, effect)
            self._fields(ui, box, position, chosen)
            box.cut_top(8)
            if not is_removed:
                kept.append(chosen)
        trigger["then"] = kept
        if trigger != before:
            self._change(edits.with_trigger(draft, index, trigger))
        self._more_button(ui, box.cut_top(30), trigger)
        if ui.button(delete_button, "Delete trigger", icon="trash", style="danger", tip="Delete this trigger."):
            self.state.session.change(edits.with_trigger(draft, index, None), "Delete trigger")
            self._open(None)
        elif ui.button(done_button, "Done", key="enter", tip="Back to the list of triggers."):
            self._open(None)

    def _fields(self, ui: Ui, box: Box, position: int, clause: Table) -> None:
        in_use = self._picking or self._field_for(Sort.UNITS, Sort.THINGS)
        picking = in_use[1] if in_use and in_use[0] == position else ""
        if clicked := field_rows(ui, box, self.state.draft, clause, picking):
            self._picking = position, clicked

    def _more_button(self, ui: Ui, box: Box, trigger: Table) -> None:
        disabled = f"The limit is {MOST_EFFECTS}." if len(trigger["then"]) >= MOST_EFFECTS else ""
        if ui.button(box, "And also…", icon="plus", tip="Have it do one more thing.", disabled=disabled):
            ui.menu(box, [Item(kind.LABEL, partial(self._add_effect, kind)) for kind in kinds_of(Then).values()])

    def _add_effect(self, kind: type[Then]) -> None:
        trigger = self._trigger
        if trigger and self._open_index is not None:
            trigger["then"].append(edits.new_clause(self.state.draft, kind))
            self._picking = None
            self._change(edits.with_trigger(self.state.draft, self._open_index, trigger))


def _remove_button(ui: Ui, row: Box) -> bool:
    return ui.button(row.cut_right(30, 4), "Remove", icon="close", style="quiet", tip="Do not do this.")
