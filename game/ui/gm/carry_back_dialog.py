"""The dialog that confirms writing commandos back to the Barracks, and asks the GM how the battle went."""

from game.gm.commandos import carry_back, evident_winners
from game.gm.gm_session import GmSession
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Ui

_WIDTH = 560


class CarryBackDialog(Dialog):
    """Shows `text` over the choice of a result. A battle at the table has none until the GM gives one."""

    title = "Carry IP and PU back?"

    def __init__(self, session: GmSession, text: str) -> None:
        self.session = session
        self.text = text
        self.winners = evident_winners(session.view)

    def frame(self, ui: Ui) -> None:
        self.size = _WIDTH, ui.paragraph_height(self.text, _WIDTH - 48, 15) + 196
        super().frame(ui)

    def body(self, ui: Ui, box: Box) -> None:
        confirmed = self.footer(ui, box, "Carry back", tip="Write their files.")
        row = box.cut_bottom(34, 12)
        ui.text(row.cut_left(200), "For their service records", 15)
        tip = "Carrying back again changes this battle's entry, and adds no other."
        self.winners = ui.dropdown(row, "Result", self._results(), self.winners, tip=tip, key="r")
        with ui.scroll(box, "text") as column:
            ui.paragraph(column, self.text, 15)
        if confirmed:
            ui.window.close(self)
            ui.window.tell("Written to the Barracks", "\n".join(carry_back(self.session, self.winners)))

    def _results(self) -> dict[tuple[str, ...] | None, str]:
        """The words for each result, by its winning sides."""
        settings = self.session.view.settings
        results: dict[tuple[str, ...] | None, str] = {None: "Not over yet", (): "A draw"}
        for team in settings.teams:
            sides = tuple(side for side in settings.sides if settings.team_of(side) == team)
            results[sides] = f"{settings.team_title(sides[0])} won"
        return results
