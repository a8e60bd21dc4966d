"""The dialog in which a commando's face, colour and emblem are chosen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from game.draw.faces import SWATCHES, close_up, emblem_picture, face_picture
from game.draw.palette import ACCENT, CARD, MUTED, TEXT, Colour
from game.draw.tokens import Token, token_picture
from game.files.token_pictures import token_from
from game.model.appearance import OPTIONS, Appearance, random_appearance
from game.ui.barracks import shortcuts
from game.ui.dialogs import Dialog
from game.ui.token_choice import is_picture, picture_button
from game.ui.widgets import Box, Ui

_TILE = 46
_TILE_COLOUR: Colour = (74, 88, 108)
_GRASS: Colour = (84, 112, 66)


class AppearanceDialog(Dialog):
    """A row of options for each part, beside the face that they make. Done gives the result to `on_chosen`."""

    title = "Face, colour and emblem"
    size = (1020, 620)

    def __init__(self, name: str, appearance: Appearance, on_chosen: Callable[[Appearance], object]) -> None:
        self.name = name
        self.appearance = appearance
        self.on_chosen = on_chosen
        self.row = 0
        """The index of the part that the arrow keys change."""
        self.dice = Random()

    def body(self, ui: Ui, box: Box) -> None:
        foot = box.cut_bottom(36, 10)
        self._follow_arrows(ui)
        self._draw_preview(ui, box.cut_left(192, 20))
        for index, part in enumerate(OPTIONS):
            self._draw_part(ui, box.cut_top(_TILE + 6, 2), index, part)
        ui.text(foot.copy().cut_left(500), "Up and Down choose a row. Left and Right change it.", 13, MUTED)
        if self.footer(ui, foot, "Done", tip="Keep this look."):
            ui.window.close(self)
            self.on_chosen(self.appearance)

    def dropped(self, ui: Ui, path: Path) -> bool:
        if is_picture(path):
            self._choose_picture(ui, token_from(path))
        return is_picture(path)

    def _choose_picture(self, ui: Ui, token: str) -> None:
        self._choose(ui, self.appearance.having(picture=token))

    def _follow_arrows(self, ui: Ui) -> None:
        self.row = ui.index_after_arrows(self.row, len(OPTIONS))
        part = list(OPTIONS)[self.row]
        options = OPTIONS[part]
        for key, step in (("left", -1), ("right", 1)):
            if ui.pressed(key, repeats=True):
                index = options.index(getattr(self.appearance, part)) + step
                self._choose(ui, self.appearance.having(**{part: options[index % len(options)]}))

    def _choose(self, ui: Ui, appearance: Appearance) -> None:
        self.appearance = appearance
        ui.window.redraw()

    def _draw_preview(self, ui: Ui, column: Box) -> None:
        """Draws the face, the dice button, and the token as it will be on the map."""
        face = column.cut_top(column.w, 8)
        ui.picture(face, face_picture(self.appearance, ui.px(face).w, None, False))
        ui.text(column.cut_top(28, 8), self.name, 18, bold=True, align="centre")
        tip = "Roll up a whole new look."
        if ui.button(column.cut_top(36, 6), "Random", key=shortcuts.RANDOM_LOOK, cap=True, icon="dice", tip=tip):
            self._choose(ui, random_appearance(self.dice))
        picture_button(ui, column.cut_top(32, 8), bool(self.appearance.picture), partial(self._choose_picture, ui))
        ui.heading(column.cut_top(24, 2), "On the map")
        ground = column.cut_top(88, 8)
        ui.plate(ground, _GRASS, radius=8)
        for side, place in enumerate(ground.columns(2)):
            ui.picture(place, token_picture(Token("cc", side=side, appearance=self.appearance), round(60 * ui.scale)))
        ui.paragraph(column, "The plate and shoulders always show the side.", 12, MUTED)

    def _draw_part(self, ui: Ui, row: Box, index: int, part: str) -> None:
        """Draws one part's name and a tile for each of its options."""
        if index == self.row:
            ui.plate(row, CARD, radius=8)
        row = row.inset(8, 3)
        chosen = getattr(self.appearance, part)
        title = part.replace("_", " ").capitalize()
        label = row.cut_left(88).centred(88, 36)
        ui.text(label.cut_top(19), title, 14, TEXT, bold=True)
        ui.text(label, chosen.capitalize(), 12, ACCENT if index == self.row else MUTED)
        for option in OPTIONS[part]:
            tile = row.cut_left(_TILE, 4)
            touch = ui.area(tile, f"{title}: {option}", tip=option.capitalize())
            self._draw_option(ui, tile.inset(3), part, option)
            if option == chosen:
                ui.plate(tile, None, ACCENT, 10)
                ui.plate(tile.inset(1), None, ACCENT, 9)
            elif touch.hovered:
                ui.plate(tile, None, MUTED, 10)
            if touch.clicked:
                self.row = index
                self._choose(ui, self.appearance.having(**{part: option}))

    def _draw_option(self, ui: Ui, box: Box, part: str, option: str) -> None:
        """Draws an option as a patch of colour, as an emblem, or as the face would be with it."""
        appearance = self.appearance.having(**{part: option})
        if part in SWATCHES:
            ui.plate(box, SWATCHES[part][option], _TILE_COLOUR, 7)
        elif part == "emblem":
            ui.picture(box, emblem_picture(appearance, ui.px(box).w))
        else:
            ui.plate(box, _TILE_COLOUR, radius=7)
            ui.picture(box, close_up(appearance, ui.px(box).w, part == "hair"))
