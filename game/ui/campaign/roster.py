"""A campaign's roster, in which the GM can change anything."""

from collections.abc import Callable
from functools import partial

from game.base.faults import BadInputError, Fault
from game.campaign.force.roster import set_age, set_vitals
from game.campaign.gm.barracks import NOT_IN_THE_BARRACKS, join, put_back
from game.campaign.gm.session import CampaignSession
from game.files.commandos import SavedCommando, roster
from game.model.campaign import Campaign
from game.model.character import Character
from game.model.force import Find, Force, Member, Status
from game.ui import destinations
from game.ui.barracks.record_dialogs import ConditionDialog
from game.ui.campaign import shortcuts
from game.ui.campaign.age_dialog import AgeDialog
from game.ui.war.roster_page import RosterPage
from game.ui.widgets import Box, Item, Ui
from game.ui.window import Window

MOST_ADDED_AT_ONCE = 12
_STATUSES: dict[Status, str] = {"serving": "Serving", "missing": "Missing", "thrall": "A Thrall", "dead": "Dead"}


def ask_for_commandos(window: Window, session: CampaignSession) -> None:
    """Asks which of the Barracks' commandos join the party."""

    def join_all(picked: list[SavedCommando], campaign: Campaign) -> None:
        for commando in picked:
            join(campaign, commando)

    def add(picked: list[SavedCommando]) -> None:
        session.change("adding commandos", partial(join_all, picked))

    files = {link.file for key, link in session.campaign.links.items() if key not in session.troubles}
    taken = [commando for commando in roster()[0] if commando.path.name in files]
    note = "They stay in the Barracks, and the campaign keeps them up to date there."
    window.go_to(destinations.PickCommandos(add, most=MOST_ADDED_AT_ONCE, taken=taken, note=note))


def toggle_in_party(session: CampaignSession, member: Member) -> None:
    """Takes a commando into the party, or leaves it at the Primary."""
    joins = member.id not in session.campaign.force.squad

    def toggle(campaign: Campaign) -> None:
        others = [each for each in campaign.force.squad if each != member.id]
        campaign.force.squad = [*others, member.id] if joins else others

    session.change("choosing the party", toggle)


class CampaignRoster(RosterPage):
    """A tour's roster page, with the GM's own buttons."""

    def __init__(self, session: CampaignSession) -> None:
        super().__init__(self._change_chosen)
        self._session = session

    def draw_list_button(self, ui: Ui, box: Box, force: Force) -> None:
        if ui.button(box, "Add commandos…", key=shortcuts.ADD, cap=True, tip="From the Barracks."):
            ask_for_commandos(ui.window, self._session)

    def draw_more_buttons(self, ui: Ui, row: Box, member: Member) -> None:
        place = row.cut_right(110, 8)
        if ui.button(place, "Change", icon="down", tip="Set its IP, PU, age and fate, or take it off the roster."):
            ui.menu(place, self._changes(ui.window, member))
        trouble = self._session.troubles.get(member.id, "")
        if trouble == NOT_IN_THE_BARRACKS:
            if ui.button(row.cut_right(200), "Put back in the Barracks", tip=trouble, style="primary"):
                self._change_member(member, put_back)
        elif trouble and ui.button(row.cut_right(200), "Why is its file not saved?", tip=trouble, style="danger"):
            ui.window.tell(member.name, trouble)

    def _changes(self, window: Window, member: Member) -> list[Item]:
        def set_ip_and_pu(edited: Character) -> None:
            self._change_member(member, lambda _, saved: set_vitals(saved, edited.ip, edited.pu))

        def change_age(age: int) -> None:
            self._change_member(member, lambda _, saved: set_age(saved, age))

        def set_status(status: Status, campaign: Campaign, saved: Member) -> None:
            saved.status = status

        def take_away(find: Find, campaign: Campaign, saved: Member) -> None:
            if find in saved.finds:
                saved.finds.remove(find)

        def remove(campaign: Campaign, saved: Member) -> None:
            campaign.force.roster.remove(saved)
            campaign.links.pop(saved.id, None)

        change = partial(self._change_member, member)
        no_studies = "" if member.courses else "It has none."
        in_battle = "The party is in a battle." if self._session.campaign.open_battle else ""
        items = [
            Item("IP and PU…", lambda: window.push(ConditionDialog(member.character, set_ip_and_pu))),
            Item("Age…", lambda: window.push(AgeDialog(member, change_age))),
            Item("Finish its studies", partial(change, lambda _, saved: saved.courses.clear()), disabled=no_studies),
        ]
        if member.breakages:
            mend = partial(change, lambda _, saved: saved.breakages.clear())
            items.append(Item("Mend its parts and weapons", mend, disabled=in_battle))
        if member.lost_gear:
            give_back = partial(change, lambda _, saved: saved.lost_gear.clear())
            items.append(Item("Give back its lost gear", give_back, disabled=in_battle))
        for find in member.finds:
            items.append(Item(f"Take away: {find.name}", partial(change, partial(take_away, find)), disabled=in_battle))
        for status, label in _STATUSES.items():
            items.append(Item(label, partial(change, partial(set_status, status)), ticked=member.status == status))
        return [*items, Item("Take off the roster", partial(change, remove), "Its file stays.", disabled=in_battle)]

    def _change_chosen(self, act: Callable[[Force], object]) -> None:
        self._change_member(None, lambda campaign, _: act(campaign.force))

    def _change_member(self, shown: Member | None, act: Callable[[Campaign, Member], object]) -> None:
        """Changes a commando, or with None the chosen one, as the campaign's file has it."""
        member_id = shown.id if shown else self.chosen_id

        def change(campaign: Campaign) -> None:
            member = next((each for each in campaign.force.roster if each.id == member_id), None)
            if member is None:
                raise BadInputError(Fault("", "That commando", "has been taken off the roster in another window"))
            act(campaign, member)

        self._session.change("changing a commando", change)
