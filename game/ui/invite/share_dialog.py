"""Shares a side's units out among several seats."""

from game.base.ids import UnitId
from game.devices.host import Host
from game.devices.invitations import Invitation
from game.draw.palette import MUTED
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Ui

MOST_SEATS = 8


class ShareDialog(Dialog):
    """Each unit is given the number of a seat. A seat that is left with no unit goes, and its link with it."""

    def __init__(self, host: Host, side: str) -> None:
        roster = host.roster
        self._host = host
        self._side = side
        self._units = roster.units_of(side)
        self._seats = roster.of_side(side)
        self._numbers = {unit.id: 1 for unit in self._units}
        for number, invitation in enumerate(self._seats, 1):
            self._numbers |= {id: number for id in invitation.units if id in self._numbers}
        self.title = f"Share out {roster.venue.match.settings.title_of(side)}"
        self.size = (620, 210 + 38 * len(self._units))

    def body(self, ui: Ui, box: Box) -> None:
        each_box = Box(box.x, box.bottom - 36, 110, 36)
        if self.footer(ui, box, "Share out", tip="Give each seat its units."):
            self._share_out()
            ui.window.close(self)
        if ui.button(each_box, "One each", tip="A seat for every unit."):
            self._numbers = {unit.id: index % MOST_SEATS + 1 for index, unit in enumerate(self._units)}
        ui.text(box.cut_top(22, 10), "Choose each unit's seat. The first seat also gets any who join later.", 14, MUTED)
        numbers = range(1, max(min(len(self._units), MOST_SEATS), len(self._seats)) + 1)
        with ui.scroll(box, "units") as column:
            for unit in self._units:
                row = column.cut_top(34, 4)
                choices = row.cut_right(min(44 * len(numbers), 360), 8)
                self._numbers[unit.id] = ui.choice(choices, numbers, self._numbers[unit.id], tip="This unit's seat.")
                ui.text(row, unit.name, 15)

    def _share_out(self) -> None:
        shares: dict[Invitation, tuple[UnitId, ...]] = {}
        for number in sorted(set(self._numbers.values())):
            is_new = number > len(self._seats)
            invitation = Invitation(self._side) if is_new else self._seats[number - 1]
            shares[invitation] = tuple(id for id, chosen in self._numbers.items() if chosen == number)
        if shares:
            self._host.share_out(self._side, shares)
