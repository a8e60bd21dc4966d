"""The Barracks: the user's commandos, and all that can be done with one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.draw.palette import DANGER, FAINT, MUTED, POWER
from game.files.commandos import SavedCommando, enlist, import_commando, save_commando
from game.files.file_names import move_to_deleted
from game.files.handbook import handbook
from game.model.character import Character
from game.rules.characters.building import CharacterBuilder, with_points_awarded
from game.rules.characters.carry_over import capped_at_full
from game.rules.characters.derived_stats import derived_stats
from game.rules.characters.ranks import rank_of
from game.text import commando_record
from game.ui.barracks import shortcuts
from game.ui.barracks.builder import BuilderScreen, new_commando
from game.ui.barracks.record import CARD_HEIGHT, commando_card, draw_portrait, draw_record, print_sheet
from game.ui.barracks.shelf import Shelf
from game.ui.dialogs import Dialog, confirm
from game.ui.file_browser import FileBrowser
from game.ui.keys import KeyBinding
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

_WELCOME = (
    "Build a commando of your own, or type in one from your table. "
    "Any scenario, hotseat game, tour of duty or GM table can then field them."
)


class Barracks(Screen):
    """A list of commandos beside the record of the one chosen."""

    def __init__(self) -> None:
        self.shelf = Shelf()
        self.book = handbook()
        self.chosen: Path | None = None

    def frame(self, ui: Ui) -> None:
        self.shelf.refresh()
        body, bar, back = ui.page("Barracks", "Your own commandos")
        if back:
            ui.window.close(self)
        tip = "Build a commando by the Basic or the Advanced method, or type one in."
        if ui.button(bar.cut_right(170, 8), "New commando", key=shortcuts.NEW, cap=True, tip=tip, style="primary"):
            self._build(ui)
        tip = "Copy a commando's file into the Barracks. Dropping it on the window does the same."
        if ui.button(bar.cut_right(110), "Import…", key=shortcuts.IMPORT, cap=True, tip=tip):
            ui.window.push(FileBrowser("Import a commando", Path.home(), [".toml"], self._import))
        if not (self.shelf.enlisted or self.shelf.broken):
            return self._welcome(ui, body.centred(460, 280))
        side = body.cut_left(300)
        ui.fill(side)
        self._list(ui, side.inset(12))
        body = body.inset(max(24, (body.w - 1100) / 2), 16)
        if enlisted := next((each for each in self.shelf.enlisted if each.path == self.chosen), None):
            self._actions(ui, body.cut_bottom(36, 12), enlisted)
            draw_record(ui, body, enlisted.character)
        elif self.chosen:
            self._faults(ui, body, self.chosen)
        return None

    def dropped(self, ui: Ui, path: Path) -> bool:
        self._import(path)
        return True

    def _import(self, path: Path) -> None:
        self.chosen = import_commando(path).path

    def _build(self, ui: Ui) -> None:
        def keep(character: Character) -> None:
            self.chosen = enlist(character).path

        ui.window.push(new_commando(keep, self.shelf.characters))

    def _welcome(self, ui: Ui, box: Box) -> None:
        draw_portrait(ui, box.cut_top(96, 12).centred(96, 96), self.book.builds[0])
        ui.text(box.cut_top(34, 6), "The Barracks is empty", 22, bold=True, align="centre")
        ui.paragraph(box, _WELCOME, 15, MUTED, align="centre")
        place = box.cut_bottom(40).centred(220, 40)
        tip = "Open the builder."
        if ui.button(place, "Build the first one", key="enter", tip=tip, style="primary"):
            self._build(ui)

    def _list(self, ui: Ui, box: Box) -> None:
        enlisted = self.shelf.enlisted
        paths = [*(each.path for each in enlisted), *self.shelf.broken]
        at = ui.index_after_arrows(paths.index(self.chosen) if self.chosen in paths else 0, len(paths))
        self.chosen = paths[at]
        for index, row in ui.rows(box, "commandos", len(paths), CARD_HEIGHT, 6, show=at):
            if index < len(enlisted):
                character = enlisted[index].character
                touch = commando_card(
                    ui, row, character, index == at, commando_record.carried_over_text(self.book, character), POWER
                )
                if touch.double_clicked:
                    self._edit(ui, enlisted[index])
            else:
                touch = ui.card(row, paths[index].name, index == at)
                ui.icon(row.cut_left(62), "warning", DANGER, 24)
                lines = row.centred(row.w, 38)
                ui.text(lines.cut_top(20), paths[index].name, 15, bold=True)
                ui.text(lines, "This file has mistakes", 12, DANGER)
            if touch:
                self.chosen = paths[index]

    def _actions(self, ui: Ui, row: Box, enlisted: SavedCommando) -> None:
        character = enlisted.character
        save = partial(save_commando, path=enlisted.path)
        self._delete_button(ui, row.cut_right(110, 8), enlisted.path, character.name)
        actions: list[tuple[str, KeyBinding, str, Callable[[], object]]] = [
            ("Edit", shortcuts.EDIT, "Change anything, or convert to Advanced.", partial(self._edit, ui, enlisted)),
            (
                "Award points",
                shortcuts.AWARD,
                "Add the points earned in play, and spend them.",
                lambda: ui.window.push(AwardDialog(character, save)),
            ),
            (
                "IP and PU",
                shortcuts.CONDITION,
                "Set what it carries into its next fight, or repair and recharge it.",
                lambda: ui.window.push(ConditionDialog(character, save)),
            ),
            ("Print sheet", shortcuts.PRINT, "Save its record sheet as a PDF.", partial(print_sheet, ui, character)),
        ]
        for label, key, tip, act in actions:
            if ui.button(row.cut_left(ui.button_width(label, key), 8), label, key=key, cap=True, tip=tip):
                act()
        ui.text(row.inset(8, 0), enlisted.path.name, 12, FAINT, align="right")
        ui.tip(row, f"Kept in {enlisted.path}")

    def _edit(self, ui: Ui, enlisted: SavedCommando) -> None:
        builder = CharacterBuilder(self.book, enlisted.character)
        save = partial(save_commando, path=enlisted.path)
        ui.window.push(BuilderScreen("Edit a commando", builder, save))

    def _faults(self, ui: Ui, box: Box, path: Path) -> None:
        self._delete_button(ui, box.cut_bottom(36, 12).cut_right(110), path, path.name)
        with ui.scroll(box, "faults") as column:
            ui.text(column.cut_top(44), f"{path.name} cannot be read", 22, bold=True)
            ui.paragraph(column, f"Mend these in a text editor, and it will appear here. The file is {path}", 14, MUTED)
            for fault in self.shelf.broken[path].faults:
                column.cut_top(10)
                ui.paragraph(column, str(replace(fault, file="")), 15)

    def _delete_button(self, ui: Ui, box: Box, path: Path, name: str) -> None:
        tip = "Remove this commando from the Barracks."
        if ui.button(box, "Delete", key=shortcuts.DELETE, icon="trash", tip=tip, style="danger"):
            text = f"{name} will leave the Barracks. The file moves to {path.parent / 'deleted'}"
            ui.window.push(
                confirm("Delete this commando?", text, "Delete", partial(move_to_deleted, path), danger=True)
            )


class AwardDialog(Dialog):
    """Saves an award at once, then opens the builder to spend it."""

    size = (520, 270)

    def __init__(self, character: Character, save: Callable[[Character], object]) -> None:
        self.title = f"Award points to {character.name}"
        self.character = character
        self.save = save
        self.points = 4 * character.method.scale
        self.at_base = True

    def body(self, ui: Ui, box: Box) -> None:
        book = handbook()
        scale = self.character.method.scale
        row = box.cut_top(32, 10)
        self.points = ui.stepper(row.cut_right(120), "Points", self.points, 0, 999)
        ui.text(row, f"An evening's play earns {2 * scale} to {6 * scale}.")
        tip = "Away from a base there is no equipment, and a skill at 10 or less or passing a multiple of 10 must wait."
        self.at_base = ui.toggle(box.cut_top(28, 8), "At a base, for equipment and schooling", self.at_base, tip=tip)
        richer = with_points_awarded(self.character, self.points)
        if rank_of(book, richer) != rank_of(book, self.character):
            ui.text(box.cut_top(24), f"This earns a promotion to {rank_of(book, richer).name}.", colour=POWER)
        if self.footer(ui, box, "Award and spend", tip="Add the points, then choose what to spend them on."):
            self.save(richer)
            builder = CharacterBuilder(book, richer, before_training=richer, at_base=self.at_base)
            ui.window.replace(self, BuilderScreen("Spend points", builder, self.save))


class ConditionDialog(Dialog):
    """Sets the IP and PU that a commando carries into its next fight."""

    size = (520, 270)

    def __init__(self, character: Character, save: Callable[[Character], object]) -> None:
        self.title = f"{character.name}: IP and PU"
        self.character = character
        self.save = save
        got = derived_stats(handbook(), character)
        self.full = {"IP": got.ip, "PU": got.pu}
        self.left = self.full | {key: n for key, n in (("IP", character.ip), ("PU", character.pu)) if n is not None}

    def body(self, ui: Ui, box: Box) -> None:
        for key, full in self.full.items():
            row = box.cut_top(32, 8)
            self.left[key] = ui.stepper(row.cut_right(130), key, self.left[key], 0, full)
            ui.text(row, f"{key} for the next fight, out of {full}")
        if ui.button(box.cut_top(32).cut_left(180), "Repair and recharge", tip="Set both to full."):
            self.left = dict(self.full)
        if self.footer(ui, box, "Save", tip="Keep these figures."):
            self.save(capped_at_full(handbook(), replace(self.character, ip=self.left["IP"], pu=self.left["PU"])))
            ui.window.close(self)
