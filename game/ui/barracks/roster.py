"""The Barracks: the user's commandos, and all that can be done with one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.draw.palette import DANGER, FAINT, MUTED, POWER
from game.files.commandos import SavedCommando, enlist, import_commando, update_commando
from game.files.file_names import move_to_deleted
from game.files.handbook import handbook
from game.files.token_pictures import token_from
from game.model.character import Character
from game.rules.characters.augmenting import character_body
from game.rules.characters.building import CharacterBuilder
from game.rules.characters.derived_stats import unit_type
from game.text import commando_record
from game.text.strengths import strengths_text
from game.ui.barracks import shortcuts
from game.ui.barracks.augment_screen import AugmentScreen
from game.ui.barracks.builder import BuilderScreen, builder_for_new_commando
from game.ui.barracks.commando_folder import CommandoFolder
from game.ui.barracks.record import CARD_HEIGHT, commando_card, draw_portrait, draw_record, print_sheet
from game.ui.barracks.record_dialogs import AwardDialog, ConditionDialog
from game.ui.dialogs import confirm
from game.ui.file_browser import FileBrowser
from game.ui.keys import KeyBinding
from game.ui.screen import Screen
from game.ui.token_choice import is_picture, picture_button
from game.ui.widgets import Box, Ui

_WELCOME = (
    "Build a commando of your own, or type in one from your table. "
    "Any scenario, hotseat game, tour of duty or GM table can then field them."
)


class Barracks(Screen):
    """A list of commandos beside the record of the one chosen."""

    def __init__(self) -> None:
        self.folder = CommandoFolder()
        self.book = handbook()
        self.chosen: Path | None = None
        self._cards: dict[Path, pygame.Rect] = {}
        """The pixels of each card in the list, for a picture that is dropped on one."""

    def frame(self, ui: Ui) -> None:
        self.folder.refresh()
        body, bar, back = ui.page("Barracks", "Your own commandos")
        if back:
            ui.window.close(self)
        tip = "Build a commando by the Basic or the Advanced method, or type one in."
        if ui.button(bar.cut_right(170, 8), "New commando", key=shortcuts.NEW, cap=True, tip=tip, style="primary"):
            self._build_new(ui)
        tip = "Copy a commando's file into the Barracks. Dropping it on the window does the same."
        if ui.button(bar.cut_right(110), "Import…", key=shortcuts.IMPORT, cap=True, tip=tip):
            ui.window.push(FileBrowser("Import a commando", Path.home(), [".toml"], self._import))
        if not (self.folder.enlisted or self.folder.broken):
            self._draw_welcome(ui, body.centred(460, 280))
            return
        side = body.cut_left(300)
        ui.fill(side)
        self._draw_list(ui, side.inset(12))
        body = body.inset(max(24, (body.w - 1100) / 2), 16)
        enlisted = next((each for each in self.folder.enlisted if each.path == self.chosen), None)
        if enlisted:
            self._draw_buttons(ui, body.cut_bottom(36, 12), enlisted)
            draw_record(ui, body, enlisted.character)
            bar.cut_right(8)
            has_picture = bool(enlisted.character.look.picture)
            picture_button(ui, bar.cut_right(96), has_picture, partial(self._give_picture, ui, enlisted))
        elif self.chosen:
            self._draw_faults(ui, body, self.chosen)

    def dropped(self, ui: Ui, path: Path) -> bool:
        if not is_picture(path):
            self._import(path)
            return True
        pointer = ui.window.input_state.pointer
        target = next((each for each, card in self._cards.items() if card.collidepoint(pointer)), self.chosen)
        enlisted = next((each for each in self.folder.enlisted if each.path == target), None)
        if enlisted:
            self._give_picture(ui, enlisted, token_from(path))
        return enlisted is not None

    def _give_picture(self, ui: Ui, enlisted: SavedCommando, token: str) -> None:
        character = enlisted.character
        self._saver(ui, enlisted)(replace(character, appearance=character.appearance.having(picture=token)))

    def _import(self, path: Path) -> None:
        self.chosen = import_commando(path).path

    def _build_new(self, ui: Ui) -> None:
        def save_and_choose(character: Character) -> None:
            self.chosen = enlist(character).path

        ui.window.push(builder_for_new_commando(save_and_choose, self.folder.characters))

    def _draw_welcome(self, ui: Ui, box: Box) -> None:
        draw_portrait(ui, box.cut_top(96, 12).centred(96, 96), self.book.builds[0])
        ui.text(box.cut_top(34, 6), "The Barracks is empty", 22, bold=True, align="centre")
        ui.paragraph(box, _WELCOME, 15, MUTED, align="centre")
        place = box.cut_bottom(40).centred(220, 40)
        tip = "Open the builder."
        if ui.button(place, "Build the first one", key="enter", tip=tip, style="primary"):
            self._build_new(ui)

    def _draw_list(self, ui: Ui, box: Box) -> None:
        """Lists the commandos, and after them the files that cannot be read."""
        enlisted = self.folder.enlisted
        paths = [*(each.path for each in enlisted), *self.folder.broken]
        chosen_index = paths.index(self.chosen) if self.chosen in paths else 0
        chosen_index = ui.index_after_arrows(chosen_index, len(paths))
        self.chosen = paths[chosen_index]
        self._cards = {}
        for index, row in ui.rows(box, "commandos", len(paths), CARD_HEIGHT, 6, show=chosen_index):
            self._cards[paths[index]] = ui.px(row).clip(ui.px(box))
            if index < len(enlisted):
                character = enlisted[index].character
                wounds = commando_record.carried_over_text(self.book, character)
                status = wounds or strengths_text(unit_type(self.book, character), most=2)
                touch = commando_card(ui, row, character, index == chosen_index, status, POWER if wounds else MUTED)
                if touch.double_clicked:
                    self._edit(ui, enlisted[index])
            else:
                touch = ui.card(row, paths[index].name, index == chosen_index)
                ui.icon(row.cut_left(62), "warning", DANGER, 24)
                lines = row.centred(row.w, 38)
                ui.text(lines.cut_top(20), paths[index].name, 15, bold=True)
                ui.text(lines, "This file has mistakes", 12, DANGER)
            if touch:
                self.chosen = paths[index]

    def _draw_buttons(self, ui: Ui, row: Box, enlisted: SavedCommando) -> None:
        character = enlisted.character
        save = self._saver(ui, enlisted)
        self._delete_button(ui, row.cut_right(110, 8), enlisted.path, character.name)

        def button(label: str, key: KeyBinding, tip: str) -> bool:
            return ui.button(row.cut_left(ui.button_width(label, key), 8), label, key=key, cap=True, tip=tip)

        if button("Edit", shortcuts.EDIT, "Change anything, or convert to Advanced."):
            self._edit(ui, enlisted)
        if button("Award points", shortcuts.AWARD, "Add the points earned in play, and spend them."):
            ui.window.push(AwardDialog(character, save))
        if button("Augments", shortcuts.AUGMENT, "Fit armour, implants, weapons and more, for credits."):
            body = character_body(self.book, character)
            ui.window.push(AugmentScreen(character.name, body, lambda new: save(replace(character, augments=new))))
        if button(
            "IP and PU", shortcuts.CONDITION, "Set what it carries into its next fight, or repair and recharge it."
        ):
            ui.window.push(ConditionDialog(character, save))
        if button("Print sheet", shortcuts.PRINT, "Save its record sheet as a PDF."):
            print_sheet(ui, character)
        ui.text(row.inset(8, 0), enlisted.path.name, 12, FAINT, align="right")
        ui.tip(row, f"Kept in {enlisted.path}")

    def _edit(self, ui: Ui, enlisted: SavedCommando) -> None:
        builder = CharacterBuilder(self.book, enlisted.character)
        save = self._saver(ui, enlisted)
        ui.window.push(BuilderScreen("Edit a commando", builder, save))

    def _saver(self, ui: Ui, enlisted: SavedCommando) -> Callable[[Character], None]:
        """What saves each change that a dialog makes to a commando."""

        def save(character: Character) -> None:
            nonlocal enlisted
            self.chosen = update_commando(enlisted, character)
            if self.chosen != enlisted.path:
                ui.window.toast(f"{enlisted.path.name} was changed elsewhere, so yours is saved as {self.chosen.name}.")
            enlisted = SavedCommando(self.chosen, character)

        return save

    def _draw_faults(self, ui: Ui, box: Box, path: Path) -> None:
        self._delete_button(ui, box.cut_bottom(36, 12).cut_right(110), path, path.name)
        with ui.scroll(box, "faults") as column:
            ui.text(column.cut_top(44), f"{path.name} cannot be read", 22, bold=True)
            ui.paragraph(column, f"Mend these in a text editor, and it will appear here. The file is {path}", 14, MUTED)
            for fault in self.folder.broken[path].faults:
                column.cut_top(10)
                ui.paragraph(column, str(replace(fault, file="")), 15)

    def _delete_button(self, ui: Ui, box: Box, path: Path, name: str) -> None:
        tip = "Remove this commando from the Barracks."
        if ui.button(box, "Delete", key=shortcuts.DELETE, icon="trash", tip=tip, style="danger"):
            text = f"{name} will leave the Barracks. The file moves to {path.parent / 'deleted'}"
            ui.window.push(
                confirm("Delete this commando?", text, "Delete", partial(move_to_deleted, path), danger=True)
            )
