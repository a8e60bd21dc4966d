"""The dialog that says what a battle changed."""

from game.campaign.force.roster import can_walk, damage_of
from game.draw.palette import DANGER, HEALTH, MUTED, POWER, Colour
from game.model.force import Force, Member
from game.model.war import MissionResult
from game.text.numbers import count
from game.ui.dialogs import Dialog
from game.ui.war.member_status import card_of
from game.ui.war.quick_spending import SPEND_FOR_ALL_WIDTH, QuickSpending
from game.ui.war.roster_panel import ROSTER_HEIGHT, RosterCard, draw_roster
from game.ui.widgets import Box, Ui

WIDTH = 780
HEIGHT_WITHOUT_NEWS = 290
_RESULTS: dict[MissionResult, tuple[str, Colour]] = {
    "won": ("Won", HEALTH),
    "drawn": ("Drawn", POWER),
    "lost": ("Lost", DANGER),
}


def _card_after_battle(force: Force, member: Member) -> RosterCard:
    """A commando's card, which gives its damage if it is still on its feet."""
    card = card_of(force, member)
    if not can_walk(member):
        return card
    if damage := damage_of(member):
        return card._replace(status=f"{damage} IP to mend", colour=POWER)
    return card._replace(status="Unhurt", colour=HEALTH)


class BattleReport(Dialog):
    """Shows the last mission of a war: its award, how the squad came out of it, and what followed.

    Spending the award closes it too.
    """

    def __init__(self, spending: QuickSpending) -> None:
        war = spending.session.war
        self.spending = spending
        self.report = war.log[-1]
        self.title = self.report.mission.title
        self.cards = [_card_after_battle(war.force, war.force.member(member_id)) for member_id in self.report.squad]

    def frame(self, ui: Ui) -> None:
        news_height = sum(ui.paragraph_height(line, WIDTH - 72, 15) + 6 for line in self.report.news)
        self.size = WIDTH, HEIGHT_WITHOUT_NEWS + news_height
        super().frame(ui)

    def body(self, ui: Ui, box: Box) -> None:
        buttons = box.cut_bottom(38, 10)
        place = buttons.cut_right(170, 8)
        result, colour = _RESULTS[self.report.result]
        ui.text(box.cut_top(26), f"{result}, for {count(self.report.points, 'point')} each", 18, colour, bold=True)
        award = " · ".join(f"{reason} +{points}" for reason, points in self.report.award.items())
        line = box.cut_top(22, 12)
        ui.text(line, award, 13, MUTED)
        ui.tip(line, "An Advanced character earns triple.")
        draw_roster(ui, box.cut_top(ROSTER_HEIGHT, 16), self.cards)
        with ui.scroll(box, "news") as column:
            for news in self.report.news:
                row = column.cut_top(ui.paragraph_height(news, column.w - 20, 15), 6)
                ui.plate(row.cut_left(12, 8).cut_top(21).centred(5, 5), MUTED, radius=2)
                ui.paragraph(row, news, 15)
        if ui.button(place, "Continue", key="enter", cap=True, style="primary", tip="Go on with the war."):
            ui.window.close(self)
        can_spend = self.spending.can_spend(self.spending.session.war.force.serving)
        if can_spend and self.spending.draw_for_all(ui, buttons.cut_right(SPEND_FOR_ALL_WIDTH)):
            ui.window.close(self)
