"""The dialog that awards points and credits."""

from functools import partial

from game.campaign.gm.awards import Award, Subject, awarded, give, subject_name
from game.campaign.gm.session import CampaignSession
from game.draw.palette import MUTED, POWER
from game.files.handbook import handbook
from game.model.campaign import LONGEST_TITLE
from game.model.character import STAT_GROUPS, Method, is_area, is_field
from game.ui.barracks.record_dialogs import LARGEST_AWARD, USUAL_POINTS_AN_EVENING
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.widgets import Box, Ui

MOST_CREDITS = 10**9
STEPPER_WIDTH = 160
POINTS_TIP = "An evening's play earns 2 to 6. An Advanced character gets three for each."


def draw_points_and_credits(ui: Ui, box: Box, points: int, credits: int) -> tuple[int, int]:
    """Draws a row for each, cut off the top of `box`, and returns them as the GM has changed them."""
    row = forms.labelled_row(ui, box, "Points for each", box.w - STEPPER_WIDTH)
    points = ui.stepper(row, "Points for each", points, 0, LARGEST_AWARD, tip=POINTS_TIP)
    row = forms.labelled_row(ui, box, "Credits for the ledger", box.w - STEPPER_WIDTH)
    return points, ui.stepper(row, "Credits for the ledger", credits, 0, MOST_CREDITS, 1000)


class AwardDialog(Dialog):
    """Everyone who is serving starts ticked."""

    title = "Award points and credits"
    size = (800, 500)

    def __init__(self, session: CampaignSession) -> None:
        self._session = session
        self._chosen = {member.id for member in session.campaign.force.serving}
        self._points = USUAL_POINTS_AN_EVENING
        self._credits = 0
        self._subject: Subject = None
        self._search = ""
        self._reason = ""

    def body(self, ui: Ui, box: Box) -> None:
        nothing = "" if self._credits or (self._points and self._chosen) else "There is nothing to award."
        confirmed = self.footer(ui, box, "Award", tip="It goes straight to their files.", disabled=nothing)
        self._draw_subjects(ui, box.cut_right(300, 24))
        self._points, self._credits = draw_points_and_credits(ui, box, self._points, self._credits)
        self._reason = ui.field(box.cut_top(32, 12), "Reason", self._reason, hint="What for?", limit=LONGEST_TITLE)
        award = Award(self._chosen, self._points, self._subject, self._credits, self._reason.strip())
        self._draw_members(ui, box, award)
        if confirmed:
            self._session.change("the award", partial(give, award=award))
            ui.window.close(self)
            ui.window.toast("Awarded.")

    def _draw_members(self, ui: Ui, box: Box, award: Award) -> None:
        """Draws a tick for each commando, and any limit that keeps its points from their subject."""
        ui.heading(box.cut_top(22, 4), "Who gets the points")
        with ui.scroll(box, "members") as column:
            for member in self._session.campaign.force.serving:
                if not ui.toggle(column.cut_top(30, 2), member.name, member.id in self._chosen):
                    self._chosen.discard(member.id)
                    continue
                self._chosen.add(member.id)
                _, refusal = awarded(member.character, award)
                if refusal:
                    ui.paragraph(column, f"{refusal} The rest can be spent freely.", 13, POWER)

    def _draw_subjects(self, ui: Ui, box: Box) -> None:
        ui.heading(box.cut_top(22, 4), "The points go to")
        self._search = ui.field(box.cut_top(32, 6), "Find", self._search, hint="Find a stat or a skill")
        serving = self._session.campaign.force.serving
        has_areas = any(member.character.method is Method.ADVANCED for member in serving)
        skills = [number for number in handbook().skills if is_field(number) or (has_areas and is_area(number))]
        names: dict[Subject, str] = {stat: subject_name(stat) for stat in STAT_GROUPS}
        names |= {number: f"{number} {subject_name(number)}" for number in skills}
        found = {each: name for each, name in names.items() if self._search.strip().casefold() in name.casefold()}
        if not self._search.strip():
            found = {None: "Whatever they choose", **found}
        elif self._subject not in found:
            self._subject = next(iter(found), None)
        if not found:
            ui.paragraph(box, "Nothing has that name, so they may choose.", 14, MUTED)
        self._subject = ui.pick(box, "subjects", found, self._subject)
