"""The dialog that chooses which of the user's commandos take part in a battle or a tour."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from game.draw.palette import ACCENT, FAINT, INK, MUTED, POWER
from game.files.commandos import SavedCommando, enlist
from game.files.handbook import handbook
from game.model.character import Character
from game.rules.characters.random_builds import recruit_from
from game.text import commando_record
from game.ui.barracks.builder import builder_for_new_commando
from game.ui.barracks.commando_folder import CommandoFolder
from game.ui.barracks.record import CARD_HEIGHT, commando_card
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Item, Ui


class CommandoPicker(Dialog):
    """Gives `on_picked` up to `most` commandos, in the order picked. Those `taken` by another side are left out."""

    title = "Field your own commandos"
    size = (720, 520)

    def __init__(
        self,
        on_picked: Callable[[list[SavedCommando]], object],
        chosen: Sequence[SavedCommando] = (),
        most: int = 6,
        taken: Sequence[SavedCommando] = (),
        note: str = "",
    ) -> None:
        self.on_picked = on_picked
        self.most = most
        self.note = note
        self.folder = CommandoFolder()
        self.chosen = [each.path for each in chosen]
        self.taken = {each.path for each in taken}

    def body(self, ui: Ui, box: Box) -> None:
        self.folder.refresh()
        available = {each.path: each for each in self.folder.enlisted if each.path not in self.taken}
        self.chosen = [path for path in self.chosen if path in available]
        foot = box.cut_bottom(36, 12)
        summary = f"{len(self.chosen)} chosen, of at most {self.most}. {self.note}"
        if self.folder.broken:
            summary += f" {len(self.folder.broken)} more cannot be read: see the Barracks."
        ui.paragraph(box, summary, colour=MUTED)
        box.cut_top(10)
        self._draw_cards(ui, box, list(available.values()))
        self._draw_add_buttons(ui, foot.copy())
        if self.footer(ui, foot, "Done", tip="Use the commandos chosen."):
            ui.window.close(self)
            self.on_picked([available[path] for path in self.chosen])

    def _draw_cards(self, ui: Ui, box: Box, available: list[SavedCommando]) -> None:
        """Lists the commandos, two to a row. Each that is picked shows its place in the order."""
        if not available:
            ui.text(box, "Nobody is waiting in the Barracks. Add a commando below.", colour=MUTED, align="centre")
        for index, row in ui.rows(box, "commandos", (len(available) + 1) // 2, CARD_HEIGHT, 6):
            for place, each in zip(row.columns(2, 6), available[2 * index :], strict=False):
                is_picked = each.path in self.chosen
                wounds = commando_record.carried_over_text(handbook(), each.character)
                status = wounds or commando_record.summary(handbook(), each.character)
                if commando_card(ui, place, each.character, is_picked, status, POWER if wounds else MUTED, margin=30):
                    self._toggle(ui, each.path)
                mark = place.cut_right(44).centred(22, 22)
                ui.plate(mark, ACCENT if is_picked else None, None if is_picked else FAINT, 11)
                if each.path in self.chosen:
                    ui.text(mark, str(self.chosen.index(each.path) + 1), 13, INK, bold=True, align="centre")

    def _toggle(self, ui: Ui, path: Path) -> None:
        """Picks a commando, or takes it out. With room for only one, a new pick replaces the old."""
        if path in self.chosen:
            self.chosen.remove(path)
        elif len(self.chosen) < self.most:
            self.chosen.append(path)
        elif self.most == 1:
            self.chosen = [path]
        else:
            ui.window.toast(f"There is room for {self.most}. Take someone out first.")

    def _draw_add_buttons(self, ui: Ui, row: Box) -> None:
        if ui.button(row.cut_left(110, 8), "Build one…", key="n", tip="Build a new commando now."):
            ui.window.push(builder_for_new_commando(self._add, self.folder.characters))
        place = row.cut_left(170)
        tip = "Add a finished build to the Barracks, under a new name."
        if ui.button(place, "Add a ready-made", key="r", icon="down", tip=tip):
            items = [
                Item(each.name, partial(self._add_ready_made, each), note=each.notes) for each in handbook().builds
            ]
            ui.menu(place, items)

    def _add_ready_made(self, build: Character) -> None:
        self._add(recruit_from(handbook(), build, self.folder.characters, Random()))

    def _add(self, character: Character) -> None:
        """Saves a new commando in the Barracks, and picks it if there is room."""
        path = enlist(character).path
        self.chosen = [*self.chosen, path][: self.most]
