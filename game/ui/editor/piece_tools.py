"""The tools that place, move and remove units, items, zones and labels."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import count

from game.base.hexes import Hex
from game.draw.overlays import draw_cross, draw_hex
from game.draw.palette import MUTED, POWER
from game.draw.tokens import draw_item, draw_token, item_picture, portrait, side_mark
from game.editor.brush_shapes import hexes_of, mask_of
from game.editor.piece_properties import number_property, with_properties
from game.files.documents import as_id
from game.model.battle_map import MapObject
from game.model.definitions import Kind
from game.model.scenario import MOST_UNITS
from game.ui.editor import forms, pieces, shortcuts
from game.ui.editor.brush import Brush
from game.ui.editor.editor_state import EditorState, Tool
from game.ui.editor.inspector import duplicate, side_options
from game.ui.editor.unit_types import UnitTypeDialog
from game.ui.widgets import LEFT, Box, Item, Touch, Ui


class SelectTool(Tool):
    """Selects and drags. The tools that place pieces do too, when the click is on one of their own `kinds`."""

    name = "Select"
    key = shortcuts.SELECT
    tip = "Select, move and change what is on the map."
    icon = "M6 3l13 9-6 1.5L10 20z"
    hint = "Click a piece to change it · drag to move it · right-click to copy or delete it"
    kinds: tuple[str, ...] = ("item", "unit", "label", "zone")
    _held: Hex | None = None
    _placing = False

    def panel(self, ui: Ui, box: Box) -> None:
        draft = self.desk.draft
        if not draft.pieces:
            forms.note(ui, box, "Nothing is on the map yet. Place units, items, zones and labels with the tools below.")
        for kind in ("unit", "item", "zone", "label"):
            if numbers := [number for number, piece in enumerate(draft.pieces) if piece.kind == kind]:
                ui.heading(box.cut_top(26), f"{kind}s")
                list_pieces(ui, box, self.desk, numbers)

    def new_piece(self, at: Hex) -> MapObject | None:
        """What a click on an empty hex places."""
        return None

    def use(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        desk = self.desk
        if touch.pressed == LEFT:
            desk.bench.end_undo_group()
            desk.selected = None if at is None else pieces.piece_at(desk.draft, at, self.kinds)
            self._placing = desk.selected is None
            if at is not None and self._placing:
                self._place(ui, at)
            self._held = at
        elif touch.held == LEFT and at is not None and self._held not in (None, at):
            self._drag(at)
        elif touch.released == LEFT and self._placing and "label" not in self.kinds:
            desk.selected = None
        elif touch.right_clicked and at is not None and (number := pieces.piece_at(desk.draft, at)) is not None:
            desk.selected = number
            copy = Item("Duplicate", partial(duplicate, ui, desk), key=shortcuts.DUPLICATE)
            ui.menu(None, [copy, Item("Delete", desk.remove, key=shortcuts.DELETE)])

    def draw(self, ui: Ui, at: Hex | None) -> None:
        draft = self.desk.draft
        camera = self.desk.control.camera
        if at is None:
            return
        piece = self.new_piece(at) if pieces.piece_at(draft, at, self.kinds) is None else None
        if piece and piece.kind == "unit":
            token = pieces.token_for(draft, draft.type_of(piece), piece.properties.get("side", ""))
            draw_token(ui.surface, camera, camera.centre(at), token, 0.6)
        elif piece and piece.kind == "item":
            draw_item(ui.surface, camera, camera.centre(at), pieces.item_art_for(draft, draft.type_of(piece)), 0.6)
        elif pieces.piece_at(draft, at, ("label",)) is None:
            draw_hex(ui.surface, camera, at)
        if piece and pieces.standing_refusal(draft, piece):
            draw_cross(ui.surface, camera, camera.centre(at))

    def _place(self, ui: Ui, at: Hex) -> None:
        if piece := self.new_piece(at):
            full = piece.kind == "unit" and sum(each.kind == "unit" for each in self.desk.draft.pieces) >= MOST_UNITS
            if refusal := f"The limit is {MOST_UNITS} units." * full or pieces.standing_refusal(self.desk.draft, piece):
                ui.window.toast(refusal)
            else:
                self.desk.add(piece, "drag")

    def _drag(self, at: Hex) -> None:
        if (piece := self.desk.piece) and self._held:
            moved = replace(piece, hexes=tuple(each.plus(at.minus(self._held)) for each in piece.hexes))
            if not pieces.standing_refusal(self.desk.draft, moved, self.desk.selected):
                self.desk.alter(moved, "Move", "drag")
                self._held = at


class UnitTool(SelectTool):
    name = "Units"
    key = shortcuts.UNITS
    tip = "Place units and waves of reinforcements."
    icon = "person"
    hint = "Click to place a unit · click one to change it · drag to move it"
    kinds = ("unit",)
    unit = "cc"
    turn = 1
    hidden = False

    def __init__(self, desk: EditorState) -> None:
        super().__init__(desk)
        self._sides: dict[str, str] = {}

    def panel(self, ui: Ui, box: Box) -> None:
        draft = self.desk.draft
        types = self.desk.draft.game_data.units
        self.unit = self.unit if self.unit in types else "cc"
        for key, cell in forms.cells(box, list(types), 4, 66):
            picture = portrait(pieces.token_for(draft, key, self._side_for(key)), round(42 * ui.scale))
            tip = f"{types[key].name}: {types[key].ip} IP. {types[key].note}"
            if forms.tile(ui, cell, types[key].name, picture, key == self.unit, tip):
                self.unit = key
        edit, new = box.cut_top(30, 10).columns(2, 4)
        if ui.button(edit, "Edit this type", tip="Change its numbers, for this scenario only."):
            ui.window.push(UnitTypeDialog(self.desk, self.unit))
        if ui.button(new, "New type", icon="plus", tip="Make a type of your own, starting from this one."):
            ui.window.push(UnitTypeDialog(self.desk, self.unit, made=partial(setattr, self, "unit")))
        side = self._side_for(self.unit)
        chosen = forms.option(ui, box, "Side", side_options(draft, self.unit), side, "Whose the next unit is.")
        if chosen != side:
            self._sides[self._family(self.unit)] = chosen
        tip = "Units with a later turn are a wave: they come on when it begins."
        self.turn = forms.number(ui, box, "Arrives on turn", self.turn, 1, 999, tip=tip)
        self.hidden = ui.toggle(
            box.cut_top(28, 8), "Hidden", self.hidden, tip="The other sides do not see it at first."
        )
        self._forces(ui, box)

    def new_piece(self, at: Hex) -> MapObject:
        turn = self.turn if self.turn > 1 else None
        unit = MapObject("unit", "", (at,))
        return with_properties(unit, unit=self.unit, side=self._side_for(self.unit), turn=turn, hidden=self.hidden)

    def _family(self, unit: str) -> str:
        kind = self.desk.draft.game_data.units[unit]
        return "civilian" if kind.civilian else "alien" if kind.kind is Kind.ALIEN else "human"

    def _side_for(self, unit: str) -> str:
        """The side last chosen for such a unit. At first aliens go to the second side, and civilians to none."""
        sides = list(self.desk.draft.sides)
        family = self._family(unit)
        if self._sides.get(family) in sides:
            return self._sides[family]
        return "" if family == "civilian" or not sides else sides[min(family == "alien", len(sides) - 1)]

    def _forces(self, ui: Ui, box: Box) -> None:
        draft = self.desk.draft
        units = (piece for piece in draft.pieces if piece.kind == "unit")
        waves = Counter((number_property(unit, "turn", 1), draft.side_of(unit)) for unit in units)
        if waves:
            ui.heading(box.cut_top(22), "Forces")
        for (turn, side), number in sorted(waves.items()):
            line = box.cut_top(22)
            sides = list(draft.sides)
            ui.picture(
                line.cut_left(14, 6), side_mark(sides.index(side) if side in sides else None, round(13 * ui.scale))
            )
            ui.pair(line, draft.side_title(side) or "No side", f"{number} on turn {turn}" if turn > 1 else str(number))


class ItemTool(SelectTool):
    name = "Items"
    key = shortcuts.ITEMS
    tip = "Place batteries, things to throw and things to fetch."
    icon = "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9"
    hint = "Click to place an item · click one to change it · drag to move it"
    kinds = ("item",)
    item = ""

    def panel(self, ui: Ui, box: Box) -> None:
        draft = self.desk.draft
        types = self.desk.draft.game_data.items
        self.item = self.item if self.item in types else next(iter(types))
        for key, cell in forms.cells(box, list(types), 3, 66):
            picture = item_picture(pieces.item_art_for(draft, key), round(38 * ui.scale))
            if forms.tile(ui, cell, types[key].name, picture, key == self.item, f"{types[key].mass:g} kg."):
                self.item = key
        box.cut_top(6)
        forms.note(ui, box, "To have a unit start with an item, select the unit and choose what it carries.")

    def new_piece(self, at: Hex) -> MapObject:
        return MapObject("item", "", (at,), {"item": self.item})


class LabelTool(SelectTool):
    name = "Labels"
    key = shortcuts.LABELS
    tip = "Name places, and leave notes for yourself."
    icon = "M5 7V4h14v3M12 4v16M9 20h6"
    hint = "Click to place a label, then type · drag one to move it · right-click to delete it"
    kinds = ("label",)
    private = False

    def panel(self, ui: Ui, box: Box) -> None:
        tips = {False: "Everyone sees it.", True: "Only the GM sees it."}
        self.private = ui.choice(box.cut_top(32, 10), {False: "Label", True: "Private note"}, self.private, tip=tips)
        forms.note(ui, box, "Click the map, then type. Players never see a private note.")
        list_pieces(ui, box, self.desk, [n for n, each in enumerate(self.desk.draft.pieces) if each.kind == "label"])

    def new_piece(self, at: Hex) -> MapObject:
        return with_properties(MapObject("label", "Note" if self.private else "Label", (at,)), private=self.private)

    def use(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        super().use(ui, touch, at)
        if touch.released == LEFT and not touch.dragged and self.desk.piece:
            self.desk.wants_typing = True


class ZoneTool(Tool):
    """Paints the selected zone, or else a new one."""

    name = "Zones"
    key = shortcuts.ZONES
    tip = "Mark where sides deploy, leave and fight over."
    icon = "flag"
    hint = "Drag to paint the selected zone, or a new one · right-click a zone to select it"
    erasing = False

    def __init__(self, desk: EditorState, brush: Brush) -> None:
        super().__init__(desk)
        self.brush = brush

    def panel(self, ui: Ui, box: Box) -> None:
        self.brush.panel(ui, box)
        tips = {False: "Add hexes to the zone.", True: "Take hexes out of the zone. Holding Ctrl does so too."}
        self.erasing = ui.choice(box.cut_top(32, 10), {False: "Add", True: "Erase"}, self.erasing, tip=tips)
        fresh = self._zone is None
        if ui.button(box.cut_top(30, 6), "New zone", icon="plus", selected=fresh, tip="The next stroke starts a zone."):
            self.desk.selected = None
            self.erasing = False
        list_pieces(ui, box, self.desk, [n for n, each in enumerate(self.desk.draft.pieces) if each.kind == "zone"])
        box.cut_top(8)
        forms.note(ui, box, "Under Scenario, a side can deploy in a zone or leave by it, and an objective can name it.")

    def use(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        desk = self.desk
        zone = self._zone
        grid = desk.draft.board.grid
        erasing = self.erasing or ui.ctrl
        if touch.right_clicked and at is not None:
            desk.selected = pieces.piece_at(desk.draft, at, ("zone",))
        elif (cells := self.brush.cells(ui, touch, at, lambda ground: (ground.terrain, ground.look))) is None:
            return
        elif zone:
            had = mask_of(grid, zone.hexes)
            if hexes := hexes_of(grid, had & ~cells if erasing else had | cells):
                desk.alter(replace(zone, hexes=hexes), "Paint", "stroke")
            else:
                desk.remove("stroke")
        elif cells.any() and not erasing:
            taken = {as_id(each.name) for each in desk.draft.pieces if each.kind == "zone"}
            name = next(name for number in count(1) if (name := f"zone_{number}") not in taken)
            desk.add(MapObject("zone", name, hexes_of(grid, cells)), "stroke")

    def draw(self, ui: Ui, at: Hex | None) -> None:
        self.brush.draw(ui, at)

    @property
    def _zone(self) -> MapObject | None:
        piece = self.desk.piece
        return piece if piece and piece.kind == "zone" else None


def list_pieces(ui: Ui, box: Box, desk: EditorState, numbers: list[int]) -> None:
    """A line for each of some pieces, which selects it and brings it into view."""
    draft = desk.draft
    camera = desk.control.camera
    for number in numbers:
        line = box.cut_top(26, 2)
        piece = draft.pieces[number]
        if not ui.shows(line.inset(0, -200)):
            continue
        title = pieces.title_of(draft, piece)
        if ui.card(line, title, number == desk.selected, quiet=True):
            desk.selected = number
            if not camera.shows(piece.hexes[0], -1):
                camera.centre_on(piece.hexes[0])
        inner = line.inset(8, 0)
        size = len(piece.hexes)
        aside = f"{size} hex{'es' * (size > 1)}" if piece.kind == "zone" else draft.board.grid.name_of(piece.hexes[0])
        ui.text(inner.cut_right(76), aside, 12, MUTED, align="right")
        if pieces.is_secret(piece):
            ui.text(inner.cut_right(48, 4), pieces.secrecy_of(piece).capitalize(), 12, POWER, align="right")
        ui.text(inner, title)
