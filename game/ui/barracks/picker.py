"""Chooses which of the user's commandos take the field."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from game.draw.palette import ACCENT, FAINT, INK, MUTED, POWER
from game.files.commandos import SavedCommando, enlist
from game.files.handbook import handbook
from game.model.character import Character
from game.rules.characters.random_builds import unused_name
from game.text import commando_record
from game.ui.barracks.builder import new_commando
from game.ui.barracks.record import CARD_HEIGHT, commando_card
from game.ui.barracks.shelf import Shelf
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Item, Ui


class CommandoPicker(Dialog):
    """Gives `done` up to `most` commandos, in the order picked. Those `taken` by another side are left out."""

    title = "Field your own commandos"
    size = (720, 520)

    def __init__(
        self,
        done: Callable[[list[SavedCommando]], object],
        chosen: Sequence[SavedCommando] = (),
        most: int = 6,
        taken: Sequence[SavedCommando] = (),
        note: str = "",
    ) -> None:
        self.done = done
        self.most = most
        self.note = note
        self.shelf = Shelf()
        self.chosen = [each.path for each in chosen]
        self.taken = {each.path for each in taken}

    def body(self, ui: Ui, box: Box) -> None:
        self.shelf.refresh()
        free = {each.path: each for each in self.shelf.enlisted if each.path not in self.taken}
        self.chosen = [path for path in self.chosen if path in free]
        foot = box.cut_bottom(36, 12)
        unread = f" {len(self.shelf.broken)} more cannot be read: see the Barracks." * bool(self.shelf.broken)
        ui.paragraph(box, f"{len(self.chosen)} chosen, of at most {self.most}. {self.note}{unread}", colour=MUTED)
        box.cut_top(10)
        self._cards(ui, box, list(free.values()))
        self._recruiting(ui, foot.inset(0))
        if self.footer(ui, foot, "Done", tip="Use the commandos chosen."):
            ui.window.close(self)
            self.done([free[path] for path in self.chosen])

    def _cards(self, ui: Ui, box: Box, free: list[SavedCommando]) -> None:
        if not free:
            ui.text(box, "Nobody is waiting in the Barracks. Add a commando below.", colour=MUTED, align="centre")
        for index, row in ui.rows(box, "commandos", (len(free) + 1) // 2, CARD_HEIGHT, 6):
            for place, each in zip(row.columns(2, 6), free[2 * index :], strict=False):
                picked = each.path in self.chosen
                wounds = commando_record.carried_over_text(handbook(), each.character)
                status = wounds or commando_record.summary(handbook(), each.character)
                if commando_card(ui, place, each.character, picked, status, POWER if wounds else MUTED, margin=30):
                    self._toggle(ui, each.path)
                mark = place.cut_right(44).centred(22, 22)
                ui.plate(mark, ACCENT if picked else None, None if picked else FAINT, 11)
                if each.path in self.chosen:
                    ui.text(mark, str(self.chosen.index(each.path) + 1), 13, INK, True, "centre")

    def _toggle(self, ui: Ui, path: Path) -> None:
        if path in self.chosen:
            self.chosen.remove(path)
        elif len(self.chosen) < self.most or self.most == 1:
            self.chosen = [*self.chosen, path][-self.most :]
        else:
            ui.window.toast(f"There is room for {self.most}. Take someone out first.")

    def _recruiting(self, ui: Ui, row: Box) -> None:
        if ui.button(row.cut_left(110, 8), "Build one…", key="n", tip="Build a new commando now."):
            ui.window.push(new_commando(self._add, self.shelf.characters))
        place = row.cut_left(170)
        tip = "Add a finished build to the Barracks, under a new name."
        if ui.button(place, "Add a ready-made", key="r", icon="down", tip=tip):
            items = [Item(each.name, partial(self._add_build, each), note=each.notes) for each in handbook().builds]
            ui.menu(place, items)

    def _add_build(self, build: Character) -> None:
        self._add(replace(build, name=unused_name(handbook(), self.shelf.characters, Random())))

    def _add(self, character: Character) -> None:
        self.chosen = [*self.chosen, enlist(character).path][: self.most]
