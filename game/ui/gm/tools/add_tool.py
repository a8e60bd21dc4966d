"""Bringing units, items and the Barracks' commandos into a running battle."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from components.identity import Identity, ItemIdentity
from game.base.hexes import Hex
from game.campaign.own_commandos import commando_type_id, commandos_in_battle
from game.draw.palette import ACCENT, MUTED
from game.draw.token_style import token_of_identity
from game.draw.tokens import item_picture, portrait
from game.files.commandos import SavedCommando
from game.files.handbook import handbook
from game.files.placements import default_side
from game.gm.measurements import NOBODY, supposed
from game.model.orders import AddItem, AddUnit, Refusal
from game.model.scenario import ItemPlacement, Placement
from game.model.scene import View
from game.model.unit import Item, Unit
from game.rules.characters.carry_over import recruit_of
from game.rules.movement.moves import fits
from game.ui import destinations
from game.ui.battle.feedback import play_sound, show_refusal
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.unit_details import draw_details
from game.ui.editor import forms
from game.ui.gm import shortcuts
from game.ui.gm.tool_context import Piece, ToolContext
from game.ui.keys import Key
from game.ui.widgets import Box, Ui

TILE = 66


class AddTool:
    """Each click on the map places what is chosen."""

    label = "Add"
    icon = "plus"
    tip = "Put new units, items or your own commandos on the map."
    key: Key = shortcuts.ADD

    def __init__(self) -> None:
        self.adding = "Units"
        self.unit = self.item = self.side = self.name = ""
        self.hidden = False
        self.recruits: list[Placement] = []
        """The commandos that are waiting to be placed."""

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        view = context.view
        if self.unit not in view.game_data.units or self.side not in ("", *view.settings.sides):
            self._choose(view, next(iter(view.game_data.units)))
        self.item = self.item if self.item in view.game_data.items else next(iter(view.game_data.items))
        self.recruits = [each for each in self.recruits if each.unit in view.game_data.units]
        touch = context.point(ui, floor.map)
        at = context.map.hovered
        if touch.clicked and at is not None:
            self._place(ui, context, at)
        if self.recruits and ui.pressed("escape"):
            self.recruits = []
        view = context.view
        with context.on_the_ground(ui, floor.map):
            if at is not None and not context.carried and (self.adding == "Items" or at not in view.occupants):
                context.draw_ghost(ui, self._sample(view, at), at)
        context.describe_hex(ui, floor.map)
        context.draw_roster(ui, floor)
        self._draw_options(ui, floor.bar, context)
        sample = self._sample(view, Hex(0, 0))
        words = f"Click the map to place {sample.name}." + " Esc leaves the rest out." * bool(self.recruits)
        ui.text(floor.sums, words, 13, ACCENT if self.recruits else MUTED)
        self._draw_palette(ui, floor.track, view)
        if isinstance(sample, Unit):
            draw_details(ui, floor.side, view, sample)
            floor.side.cut_top(10)

    def _choose(self, view: View, unit: str) -> None:
        natural = default_side(view.game_data.units[unit])
        sides = list(view.settings.sides)
        alike = (each.identity.side for each in view.units.values() if default_side(each.type) == natural)
        self.unit = unit
        self.recruits = []
        self.side = natural if natural in ("", *sides) else next(alike, sides[-(natural == "aliens")])

    def _sample(self, view: View, at: Hex) -> Piece:
        if self.adding == "Items":
            return Item(NOBODY, [ItemIdentity(self.item, self.name.strip())], view.game_data.items[self.item])
        place = self._placement(at)
        return supposed(view, at, place.unit).having(Identity(place.unit, place.side, place.name))

    def _placement(self, at: Hex) -> Placement:
        place = self.recruits[0] if self.recruits else Placement(self.unit, "", at, self.name.strip())
        return replace(place, side=self.side, at=at, hidden=self.hidden)

    def _place(self, ui: Ui, context: ToolContext, at: Hex) -> None:
        sample = self._sample(context.view, at)
        item = ItemPlacement(self.item, at, self.name.strip(), "", self.hidden)
        if isinstance(sample, Unit) and not fits(context.view, sample, at):
            show_refusal(ui, Refusal.NO_ROOM.value)
        elif context.edit(ui, AddUnit(self._placement(at)) if isinstance(sample, Unit) else AddItem(item)):
            play_sound(ui, "click")
            self.name = ""
            self.recruits = self.recruits[isinstance(sample, Unit) :]

    def _draw_options(self, ui: Ui, row: Box, context: ToolContext) -> None:
        settings = context.view.settings
        self.adding = ui.choice(row.cut_left(140, 16), ("Units", "Items"), self.adding, tip="What to add.", key="i")
        tip = "Pick commandos from the Barracks, then click where each one stands."
        if ui.button(row.cut_right(190, 16), "Your commandos…", icon="people", key="b", tip=tip):
            taken = [enlisted for enlisted, _ in commandos_in_battle(context.view)]
            note = "Pick any, then click where each one stands."
            ui.window.go_to(
                destinations.PickCommandos(lambda picked: self._recruit(context, picked), taken=taken, note=note)
            )
        if self.adding == "Units":
            ui.text(row.cut_left(36), "Side", colour=MUTED)
            sides = {side: settings.title_of(side) for side in settings.sides} | {"": "Nobody's"}
            self.side = ui.dropdown(row.cut_left(170, 16), "Side", sides, self.side, tip="Whose it is.", key="s")
        self.name = forms.text_field(
            ui, row.cut_left(170, 16), "Name", self.name, hint="A name, if any", key="n", limit=40
        )
        tip = "Other teams will not see it until you reveal it."
        self.hidden = ui.toggle(row.cut_left(110), "Hidden", self.hidden, tip=tip, key=shortcuts.HIDE)

    def _recruit(self, context: ToolContext, picked: list[SavedCommando]) -> None:
        book = replace(handbook(), game_data=context.view.game_data)
        places = []
        for enlisted in picked:
            key = commando_type_id(enlisted)
            recruit = recruit_of(book, enlisted.character)
            context.table.define(key, recruit.type)
            places.append(Placement(key, "", Hex(0, 0), recruit.type.name, ip=recruit.ip, pu=recruit.pu))
        if places:
            usual = self.unit
            self._choose(context.view, places[0].unit)
            self.adding = "Units"
            self.unit = usual
            self.recruits = places

    def _draw_palette(self, ui: Ui, box: Box, view: View) -> None:
        offers = list(self._offers(view, round(40 * ui.scale)))
        columns = min(len(offers), int(box.w // TILE))
        box.w = min(box.w, columns * 110)
        with ui.scroll(box, f"palette {self.adding}") as column:
            for (key, name, picture), cell in forms.grid_cells(column, offers, columns, box.h - 4):
                chosen = key == self.item if self.adding == "Items" else key == self.unit and not self.recruits
                if forms.picture_tile(ui, cell, name, picture, chosen):
                    if self.adding == "Items":
                        self.item = key
                    else:
                        self._choose(view, key)

    def _offers(self, view: View, size: int) -> Iterator[tuple[str, str, pygame.Surface]]:
        """The Barracks' commandos are not among them, since there is only one of each."""
        if self.adding == "Items":
            yield from ((key, it.name, item_picture(it.art or key, size)) for key, it in view.game_data.items.items())
            return
        for key, kind in view.game_data.units.items():
            if not key.startswith("commando_"):
                side = default_side(kind) if key != self.unit else self.side
                yield key, kind.name, portrait(token_of_identity(view, Identity(key, side)), size)
