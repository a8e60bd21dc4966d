"""The row of cards under a campaign's map, and what its calendar marks."""

from game.campaign.force.bases import is_at_primary
from game.campaign.force.calendar import TURNS_A_DAY
from game.campaign.force.education import days_of_study
from game.campaign.force.upkeep import days_of_repair
from game.campaign.gm.barracks import NOT_IN_THE_BARRACKS
from game.campaign.gm.session import CampaignSession
from game.draw.palette import ACCENT, DANGER, HEALTH
from game.model.campaign import Campaign
from game.ui.campaign import shortcuts
from game.ui.campaign.roster import ask_for_commandos, toggle_in_party
from game.ui.war.calendar_panel import Due
from game.ui.war.member_status import card_of
from game.ui.war.roster_panel import draw_roster
from game.ui.widgets import Box, Ui

MOST_CARDS = 7
"""The party comes first. The roster's page has everyone."""


def draw_party_row(ui: Ui, box: Box, session: CampaignSession) -> None:
    """Draws those who are serving. A click takes one into the party, or leaves it at the Primary."""
    force = session.campaign.force
    members = force.serving
    if len(members) > MOST_CARDS:
        members = sorted(members, key=lambda member: member.id not in force.squad)[:MOST_CARDS]
    place = box.cut_right(44, 6) if members else box.centred(220, 40)
    if ui.button(place, "Add commandos", icon="plus", key=shortcuts.ADD, tip="Add commandos from the Barracks."):
        ask_for_commandos(ui.window, session)
    cards = []
    for number, member in enumerate(members, 1):
        goes = member.id in force.squad
        tip = "In the party. Click to leave it at the Primary." if goes else "At the Primary. Click to take it along."
        card = card_of(force, member)._replace(chosen=goes, tip=tip, key=str(number))
        if trouble := session.troubles.get(member.id):
            status = "Not in the Barracks" if trouble == NOT_IN_THE_BARRACKS else "File not saved"
            card = card._replace(status=status, colour=DANGER, tip=f"{trouble} See the roster.")
        cards.append(card)
    clicked = draw_roster(ui, box, cards) if cards else None
    if clicked is not None:
        toggle_in_party(session, members[clicked])


def what_falls_due(campaign: Campaign) -> list[Due]:
    """The ends of the repairs and studies of those at the Primary."""
    force = campaign.force
    today = force.time // TURNS_A_DAY
    coming = []
    for member in (member for member in force.serving if is_at_primary(force, member)):
        if days := days_of_repair(force, member):
            coming.append(Due(today + days, f"{member.name} is repaired.", HEALTH))
        if days := days_of_study(force, member):
            coming.append(Due(today + days, f"{member.name} finishes studying.", ACCENT))
    return coming
