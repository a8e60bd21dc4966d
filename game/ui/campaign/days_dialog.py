"""The dialog that lets days pass, and says beforehand what will come of them."""

from copy import deepcopy
from functools import partial

from game.campaign.force.bases import is_at_primary
from game.campaign.force.calendar import TURNS_A_DAY, day_of
from game.campaign.force.education import days_of_study
from game.campaign.force.roster import damage_of
from game.campaign.gm.clock import MOST_DAYS, wait
from game.campaign.gm.session import CampaignSession
from game.draw.palette import MUTED, POWER
from game.model.campaign import Campaign
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.widgets import Box, Ui

USUAL_DAYS = 7
LAST_DAY = 100_000


class DaysDialog(Dialog):
    """It can also set the date, with nothing else happening."""

    title = "Pass days"
    size = (560, 380)

    def __init__(self, session: CampaignSession) -> None:
        self._session = session
        self._span = USUAL_DAYS, 0
        self._day = day_of(session.campaign.force.time)
        self._sets_date = False
        self._forecasts: dict[tuple[int, int], str] = {}

    def body(self, ui: Ui, box: Box) -> None:
        corner = Box(box.x, box.bottom - 36, 200, 36)
        nothing = "" if self._sets_date or any(self._span) else "Give some days or hours."
        confirmed = self.footer(ui, box, "Set" if self._sets_date else "Pass", tip="Move the clock.", disabled=nothing)
        self._sets_date = ui.toggle(corner, "Only set the date", self._sets_date, tip="Nothing else happens.")
        if self._sets_date:
            self._day = forms.number_row(ui, box, "Day", self._day, 1, LAST_DAY)
        else:
            days = forms.number_row(ui, box, "Days", self._span[0], 0, MOST_DAYS - 1)
            self._span = days, forms.number_row(ui, box, "Hours", self._span[1], 0, 23)
            self._draw_forecast(ui, box)
        if confirmed and self._sets_date:
            self._session.change("setting the date", self._set_date)
        elif confirmed:
            self._session.change("passing days", partial(wait, days=self._span[0], hours=self._span[1]))
        if confirmed:
            ui.window.close(self)

    def _draw_forecast(self, ui: Ui, box: Box) -> None:
        campaign = self._session.campaign
        force = campaign.force
        if self._span not in self._forecasts:
            self._forecasts[self._span] = wait(deepcopy(campaign), *self._span) if any(self._span) else ""
        waiting = [member for member in force.serving if damage_of(member) or days_of_study(force, member)]
        away = [member.name for member in waiting if not is_at_primary(force, member)]
        ui.heading(box.cut_top(30, 2), "The journal will say")
        with ui.scroll(box, "forecast") as column:
            ui.paragraph(column, self._forecasts[self._span], 15, MUTED)
            column.cut_top(8)
            if away:
                ui.paragraph(column, f"Repairs and education wait for the Primary: {', '.join(away)}.", 15, POWER)

    def _set_date(self, campaign: Campaign) -> None:
        force = campaign.force
        force.time = (self._day - 1) * TURNS_A_DAY + force.time % TURNS_A_DAY
        for member in force.roster:
            member.back_at = min(member.back_at, force.time)
