"""The buttons for the ploys that the Xenospecialist has discovered."""

from game.campaign.war.ploys import known_ploys, ploy_refusal
from game.campaign.war.session import WarSession
from game.draw.palette import NETWORK
from game.files.war_figures import war_figures
from game.model.war import Alert
from game.text.numbers import count
from game.ui.war import shortcuts
from game.ui.widgets import Box, Ui

BUTTON_WIDTH = 104


def draw_ploys(ui: Ui, panel: Box, session: WarSession, alert: Alert, squad: list[int]) -> None:
    """Cuts a row of buttons off the bottom of `panel`, unless no ploy is known or there is no sample to spend."""
    war = session.war
    if not (war.samples and known_ploys(war)):
        return
    row = panel.cut_bottom(28, 6)
    for name in known_ploys(war):
        ploy = war_figures().ploys[name]
        place = row.cut_left(BUTTON_WIDTH, 6)
        tip = f"For {count(ploy.samples, 'sample')}: {ploy.text}"
        refusal = ploy_refusal(war, name, alert, squad)
        if ui.button(place, ploy.name, key=shortcuts.PLOYS[name], cap=True, tip=tip, disabled=refusal, size=13):
            session.use_ploy(name, alert.id, squad)
    ui.text(row, count(war.samples, "sample"), 13, NETWORK, align="right")
