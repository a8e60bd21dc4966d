"""The dialog in which a GM sets a commando's age."""

from collections.abc import Callable

from game.files.handbook import handbook
from game.model.force import Member
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Ui

YOUNGEST = 16
OLDEST = 120


class AgeDialog(Dialog):
    """Gives the age that is chosen to `save`."""

    size = (480, 190)

    def __init__(self, member: Member, save: Callable[[int], object]) -> None:
        self.title = f"{member.name}: age"
        self.age = member.age
        self.save = save

    def body(self, ui: Ui, box: Box) -> None:
        row = box.cut_top(32, 8)
        self.age = ui.stepper(row.cut_right(120), "Age", self.age, YOUNGEST, OLDEST)
        ui.text(row, f"Stats decline from {handbook().game_data.rulings.decline_from_age}.")
        if self.footer(ui, box, "Save", tip="Keep this age."):
            self.save(self.age)
            ui.window.close(self)
