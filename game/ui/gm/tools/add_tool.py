"""The Add tool: puts new units, items and the user's own commandos on the map."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame

from components.identity import Identity, ItemIdentity
from game.base.hexes import Hex
from game.draw.palette import ACCENT, MUTED
from game.draw.token_style import token_of_identity
from game.draw.tokens import item_picture, portrait
from game.files.bestiary import BestiaryEntry, ids_needed
from game.files.commando_references import commandos_in_battle, names_a_commando
from game.files.commandos import SavedCommando
from game.files.game_data import shipped_data
from game.files.placements import default_side
from game.gm.commandos import bring_in, stock_commandos
from game.gm.measurements import STAND_IN_ID, stand_in
from game.model.definitions import GameData
from game.model.edits import AddItem, AddUnit
from game.model.orders import Refusal
from game.model.scenario import ItemPlacement, Placement
from game.model.scene import View
from game.model.unit import Item, Unit
from game.planning.view_cache import ViewCache
from game.rules.riding import can_be_put, vehicle_for
from game.ui import destinations
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.unit_details import draw_details
from game.ui.bestiary_types import BestiaryTypes
from game.ui.editor import forms
from game.ui.gm import shortcuts
from game.ui.gm.tool_context import Piece, ToolContext
from game.ui.keys import Key
from game.ui.widgets import Box, Ui

UNITS = "Units"
ITEMS = "Items"
NARROWEST_TILE = 66
WIDEST_TILE = 110
_ANY_HEX = Hex(0, 0)
"""The place of something that has yet to be given one."""


class _Tile(NamedTuple):
    """One unit type or item type in the palette."""

    type_id: str
    name: str
    picture: pygame.Surface


class AddTool:
    """Each click on the map places a unit or item of the type that is chosen in the palette."""

    label = "Add"
    icon = "plus"
    tip = "Put new units, items or your own commandos on the map."
    key: Key = shortcuts.ADD

    def __init__(self) -> None:
        self._category = UNITS
        self._unit_type_id = ""
        self._item_type_id = ""
        self._side = ""
        self._name = ""
        self._is_hidden = False
        self._bestiary = BestiaryTypes()
        self._entries: dict[str, BestiaryEntry] = {}
        """The bestiary's types that the battle lacks. It is given one when that is first placed."""
        self._views_with = ViewCache(_with_types_of)
        self._waiting_commandos: list[Placement] = []
        """The commandos that were picked from the Barracks. The next clicks place them, before any other unit."""

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        self._keep_choices_valid(self._view_with_bestiary(ui, context))
        touch = context.handle_pointer(ui, floor.map)
        at = context.map.hovered
        if touch.clicked and at is not None:
            self._place(ui, context, at)
        if self._waiting_commandos and ui.pressed("escape"):
            self._waiting_commandos = []
        view = self._view_with_bestiary(ui, context)
        with context.drawing_map(ui, floor.map):
            if at is not None and not context.dragged and (self._category == ITEMS or at not in view.occupants):
                context.draw_ghost(ui, self._next_piece(view, at), at, view)
        context.draw_hover_info(ui, floor.map)
        context.draw_cards_and_minimap(ui, floor)
        self._draw_options(ui, floor.bar, context)
        piece = self._next_piece(view, _ANY_HEX)
        if self._waiting_commandos:
            ui.text(floor.sums, f"Click the map to place {piece.name}. Esc leaves the rest out.", 13, ACCENT)
        else:
            ui.text(floor.sums, _instruction(view, piece, at), 13, MUTED)
        self._draw_palette(ui, floor.track, view)
        if isinstance(piece, Unit):
            draw_details(ui, floor.side, view, piece)
            floor.side.cut_top(10)

    def _view_with_bestiary(self, ui: Ui, context: ToolContext) -> View:
        self._entries = self._bestiary.missing_from(ui, context.view.game_data)
        return self._views_with(context.view, list(self._entries.values()))

    def _keep_choices_valid(self, view: View) -> None:
        """Replaces any choice that this battle does not have, as at first or after the scenario was edited."""
        game_data = view.game_data
        if self._unit_type_id not in game_data.units or self._side not in ("", *view.settings.sides):
            self._choose_unit_type(view, next(iter(game_data.units)))
        if self._item_type_id not in game_data.items:
            self._item_type_id = next(iter(game_data.items))
        self._waiting_commandos = [each for each in self._waiting_commandos if each.unit in game_data.units]

    def _choose_unit_type(self, view: View, type_id: str) -> None:
        self._unit_type_id = type_id
        self._side = _likely_side(view, type_id)
        self._waiting_commandos = []

    def _next_piece(self, view: View, at: Hex) -> Piece:
        """A stand-in for the unit or item that a click on `at` would add."""
        if self._category == ITEMS:
            identity = ItemIdentity(self._item_type_id, self._name.strip())
            return Item(STAND_IN_ID, [identity], view.game_data.items[self._item_type_id])
        placement = self._next_unit_placement(at)
        return stand_in(view, at, placement.unit).having(Identity(placement.unit, placement.side, placement.name))

    def _next_unit_placement(self, at: Hex) -> Placement:
        if self._waiting_commandos:
            placement = self._waiting_commandos[0]
        else:
            placement = Placement(self._unit_type_id, "", at, self._name.strip())
        return replace(placement, side=self._side, at=at, hidden=self._is_hidden)

    def _place(self, ui: Ui, context: ToolContext, at: Hex) -> None:
        """Adds the next unit or item in a hex, or tells the GM why not."""
        if self._category == UNITS and self._unit_type_id in self._entries:
            context.session.define_all(_data_of(self._entries[self._unit_type_id]))
        piece = self._next_piece(self._view_with_bestiary(ui, context), at)
        edit: AddItem | AddUnit
        if isinstance(piece, Item):
            edit = AddItem(ItemPlacement(self._item_type_id, at, self._name.strip(), "", self._is_hidden))
        elif can_be_put(context.view, piece, at):
            edit = AddUnit(self._next_unit_placement(at))
        else:
            ui.show_refusal(Refusal.NO_ROOM.value)
            return
        if context.edit(ui, edit):
            ui.play_sound("click")
            self._name = ""
            if isinstance(edit, AddUnit):
                self._waiting_commandos = self._waiting_commandos[1:]

    def _draw_options(self, ui: Ui, row: Box, context: ToolContext) -> None:
        settings = context.view.settings
        self._category = ui.choice(row.cut_left(140, 16), (UNITS, ITEMS), self._category, tip="What to add.", key="i")
        tip = "Pick commandos from the Barracks. Before the battle begins, they replace the stock ones."
        if ui.button(row.cut_right(190, 16), "Your commandos…", icon="people", key="b", tip=tip):
            taken = [commando for commando, _ in commandos_in_battle(context.view)]
            note = "Pick any, then click where each one stands."
            if stock_commandos(context.session, self._side_for_commandos(context)):
                note = "They take the places of the stock commandos. Click to place any more."
            on_picked = partial(self._bring_in_commandos, ui, context)
            ui.window.go_to(destinations.PickCommandos(on_picked, taken=taken, note=note))
        if self._category == UNITS:
            ui.text(row.cut_left(36), "Side", colour=MUTED)
            sides = {side: settings.title_of(side) for side in settings.sides} | {"": "Nobody's"}
            self._side = ui.dropdown(row.cut_left(170, 16), "Side", sides, self._side, tip="Whose it is.", key="s")
        name_box = row.cut_left(170, 16)
        self._name = forms.text_field(ui, name_box, "Name", self._name, hint="A name, if any", key="n", limit=40)
        tip = "Other teams will not see it until you reveal it."
        self._is_hidden = ui.toggle(row.cut_left(110), "Hidden", self._is_hidden, tip=tip, key=shortcuts.HIDE)

    def _bring_in_commandos(self, ui: Ui, context: ToolContext, commandos: list[SavedCommando]) -> None:
        """Puts commandos in the places of the stock ones, and has the next clicks place the rest."""
        if not commandos:
            return
        self._category = UNITS
        self._side = self._side_for_commandos(context)
        self._waiting_commandos = bring_in(context.session, commandos, self._side)
        context.orders.refresh()
        if placed := commandos[: len(commandos) - len(self._waiting_commandos)]:
            ui.window.toast(f"In place of the stock commandos: {', '.join(each.character.name for each in placed)}.")

    def _side_for_commandos(self, context: ToolContext) -> str:
        """The side that is chosen, if it has stock commandos to replace, or else the commandos' usual side."""
        return self._side if stock_commandos(context.session, self._side) else _likely_side(context.view, "cc")

    def _draw_palette(self, ui: Ui, box: Box, view: View) -> None:
        picture_size = round(40 * ui.scale)
        tiles = _item_tiles(view, picture_size) if self._category == ITEMS else self._unit_tiles(view, picture_size)
        columns = min(len(tiles), int(box.w // NARROWEST_TILE))
        box.w = min(box.w, columns * WIDEST_TILE)
        with ui.scroll(box, f"palette {self._category}") as column:
            for tile, cell in forms.grid_cells(column, tiles, columns, box.h - 4):
                if not forms.picture_tile(ui, cell, tile.name, tile.picture, self._is_chosen(tile)):
                    continue
                if self._category == ITEMS:
                    self._item_type_id = tile.type_id
                else:
                    self._choose_unit_type(view, tile.type_id)

    def _is_chosen(self, tile: _Tile) -> bool:
        if self._category == ITEMS:
            return tile.type_id == self._item_type_id
        return tile.type_id == self._unit_type_id and not self._waiting_commandos

    def _unit_tiles(self, view: View, picture_size: int) -> list[_Tile]:
        """A tile for each unit type, the user's own first. Their commandos are left out, as there is one of each."""
        tiles = []
        for type_id, unit_type in view.game_data.units.items():
            if not names_a_commando(type_id):
                side = self._side if type_id == self._unit_type_id else default_side(unit_type)
                token = token_of_identity(view, Identity(type_id, side))
                tiles.append(_Tile(type_id, unit_type.name, portrait(token, picture_size)))
        return sorted(tiles, key=lambda tile: (1, "") if tile.type_id in shipped_data().units else (0, tile.name))


def _data_of(entry: BestiaryEntry) -> GameData:
    """The tables of a bestiary's entry, with no unit type that it does not need."""
    needed = ids_needed(entry.game_data, [entry.type_id])["units"]
    return replace(entry.game_data, units={id: entry.game_data.units[id] for id in needed})


def _with_types_of(view: View, entries: list[BestiaryEntry]) -> View:
    game_data = view.game_data
    for entry in entries:
        game_data = game_data.with_more(_data_of(entry))
    return view.changed(game_data=game_data)


def _instruction(view: View, piece: Piece, at: Hex | None) -> str:
    """What a click will do with the next piece, with the pointer on `at`."""
    if isinstance(piece, Unit) and at is not None and (vehicle := vehicle_for(view, piece.type, at)):
        return f"Click to put {piece.name} aboard {vehicle.name}."
    return f"Click the map to place {piece.name}."


def _item_tiles(view: View, picture_size: int) -> list[_Tile]:
    return [
        _Tile(type_id, item_type.name, item_picture(item_type.art or type_id, picture_size))
        for type_id, item_type in view.game_data.items.items()
    ]


def _likely_side(view: View, type_id: str) -> str:
    """The side to suggest for a new unit: its type's usual side or, if there is none such, that of a unit like it."""
    usual_side = default_side(view.game_data.units[type_id])
    sides = list(view.settings.sides)
    if usual_side in ("", *sides):
        return usual_side
    for unit in view.units.values():
        if default_side(unit.type) == usual_side:
            return unit.identity.side
    return sides[-1] if usual_side == "aliens" else sides[0]
