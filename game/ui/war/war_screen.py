"""The screen that is seen between a tour's battles: the theatre, and the pages behind it."""

from functools import partial

from game.base.faults import BadInputError
from game.campaign.force.bases import is_at_primary
from game.campaign.war.orders import discovery_refusal
from game.campaign.war.session import WarSession
from game.campaign.war.spending import spend_points
from game.draw.palette import POWER
from game.draw.text import shorten
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.character import Character
from game.model.force import Force, Member
from game.model.war import War
from game.rules.characters.building import CharacterBuilder
from game.rules.characters.points import points_left
from game.session.match import Match
from game.ui import destinations
from game.ui.dialogs import confirm
from game.ui.keys import KeyBinding
from game.ui.menu.briefing import Briefing
from game.ui.screen import Screen
from game.ui.war import shortcuts
from game.ui.war.bases_page import draw_bases_page
from game.ui.war.battle_report import BattleReport
from game.ui.war.chronicle_page import draw_chronicle_page
from game.ui.war.quick_spending import SPEND_FOR_ALL_WIDTH, QuickSpending
from game.ui.war.research_page import draw_research_page
from game.ui.war.roster_page import RosterPage
from game.ui.war.theatre_page import TheatrePage
from game.ui.widgets import Box, Ui
from game.ui.window import Window

PAGE_KEYS: dict[str, KeyBinding] = {
    "Theatre": shortcuts.THEATRE,
    "Roster": shortcuts.ROSTER,
    "Bases": shortcuts.BASES,
    "Research": shortcuts.RESEARCH,
    "Chronicle": shortcuts.CHRONICLE,
}
TAB_WIDTH = 112
LONGEST_TITLE_WIDTH = 330


class _TourRoster(RosterPage):
    """The roster, with training under the war's own rules."""

    def __init__(self, session: WarSession, spending: QuickSpending) -> None:
        super().__init__(session.change_force)
        self.session = session
        self.spending = spending

    def draw_more_buttons(self, ui: Ui, row: Box, member: Member) -> None:
        self.spending.draw_for_all(ui, row.cut_right(SPEND_FOR_ALL_WIDTH, 8))
        if member.status == "serving":
            self.spending.draw_for_one(ui, row.cut_right(150), member)

    def spend_points(self, member: Member, builder: CharacterBuilder) -> None:
        spend_points(self.session.war, member, builder)

    def equipment_refusal(self, force: Force, member: Member) -> str:
        return "" if is_at_primary(force, member) else "Equipment is issued only at the Primary."

    def _train(self, shown: Member, trained: Character) -> None:
        self.session.train(shown.id, trained)


class WarScreen(Screen):
    """Shows one tour, and opens its battles over itself."""

    def __init__(self, session: WarSession) -> None:
        self.session = session
        self.spending = QuickSpending(session)
        self.theatre_page = TheatrePage(session, self.spending, self._fight)
        self.roster_page = _TourRoster(session, self.spending)
        self.page = "Theatre"
        self._has_shown_ending = False
        self._has_report = False
        self._unrecorded_match: Match | None = None

    def frame(self, ui: Ui) -> None:
        if ui.live:
            self.session.refresh()
        war = self.session.war
        if war.ending and not self._has_shown_ending and not self.theatre_page.lapse:
            self._has_shown_ending = True
            self.page = "Chronicle"
        is_clock_running = self.theatre_page.lapse is not None
        has_input = bool(ui.input.press or ui.input.chords)
        body, bar, back = ui.page(shorten(war.name, 20, LONGEST_TITLE_WIDTH, bold=True))
        page = self._choose_page(ui, bar, war)
        self._draw_page(ui, body, war)
        if is_clock_running:
            if ui.live:
                self.theatre_page.run_clock(ui, skip=has_input)
            return
        if self.page == "Research" and self.session.war is not war and not _can_discover(self.session.war):
            page = "Theatre"
        if back and self.page != "Theatre" and not war.ending:
            page = "Theatre"
        elif back:
            ui.window.close(self)
        if page != self.page or self.session.war is not war:
            self.page = page
            ui.window.redraw()

    def open_battle(self, window: Window, match: Match) -> None:
        """Opens a mission's battle over the theatre."""
        window.go_to(destinations.Battle(match, self.session.slot, partial(self._on_battle_end, window)))

    def _choose_page(self, ui: Ui, bar: Box, war: War) -> str:
        """Draws the credits and a tab for each page, and returns the page that is wanted."""
        purse = bar.cut_right(150, 8)
        ui.text(purse, f"{war.force.credits:,} credits", 15, POWER, bold=True, align="right")
        ui.tip(purse, "Credits buy augments, spare parts and lost gear.")
        rewind = bar.cut_right(34, 0)
        if self.session.can_rewind and not self.theatre_page.lapse:
            self._draw_rewind(ui, rewind)
        wanted = self.page
        tabs = bar.cut_right(TAB_WIDTH * len(PAGE_KEYS)).columns(len(PAGE_KEYS), 4)
        for place, (page, key) in zip(tabs, PAGE_KEYS.items(), strict=True):
            choice = _choice_waiting_on(page, war)
            tip = choice or f"{key.label}."
            if ui.button(place, page, key=key, cap=True, tip=tip, style="quiet", selected=page == self.page):
                wanted = page
            if choice:
                ui.plate(Box(place.right - 11, place.y + 3, 8, 8), POWER, radius=4)
        return wanted

    def _draw_page(self, ui: Ui, body: Box, war: War) -> None:
        refusal = _change_refusal(war)
        if self.page == "Theatre":
            self.theatre_page.draw(ui, body)
        elif self.page == "Roster":
            self.roster_page.draw(ui, body, war.force, refusal, war.rules)
        elif self.page == "Bases":
            draw_bases_page(ui, body, war.force, self.session.change_force, refusal)
        elif self.page == "Research":
            draw_research_page(ui, body, war, partial(self._discover, ui.window), refusal)
        else:
            draw_chronicle_page(ui, body, war, self.session.theatre)

    def _discover(self, window: Window, discovery: str) -> None:
        self.session.discover(discovery)
        window.toast(self.session.war.force.chronicle[-1].text)

    def _draw_rewind(self, ui: Ui, box: Box) -> None:
        tip = "Go back to just before the squad was last sent."
        if ui.button(box, "Take back", key=shortcuts.REWIND, icon="undo", style="quiet", tip=tip):
            text = "The war goes back to just before the squad was last sent. Everything since then is lost."
            ui.window.push(confirm("Take back the last mission?", text, "Take it back", self._rewind, danger=True))

    def _rewind(self) -> None:
        self.session.rewind()
        self._unrecorded_match = None
        self._has_shown_ending = False
        self.theatre_page.forget_news()
        self.page = "Theatre"

    def _fight(self, window: Window, match: Match | None) -> None:
        """Opens the briefing of a new battle or, with no `match`, the battle that is underway."""
        if match:
            begin = partial(self.open_battle, window, match)
            window.push(Briefing(match.record().scenario, match.people, begin))
        else:
            self._resume(window)

    def _resume(self, window: Window) -> None:
        """Opens the battle that is underway. If its save cannot be read, offers to start it again."""

        def start_again() -> None:
            self.open_battle(window, self.session.restart())

        try:
            match = self._unrecorded_match or self.session.resume()
        except BadInputError as error:
            text = f"{error}\n\nThe mission can be played again from its start. Nothing else of the tour is lost."
            window.push(confirm("The saved battle cannot be opened", text, "Start it again", start_again))
        else:
            self.open_battle(window, match)

    def _on_battle_end(self, window: Window, match: Match) -> None:
        """Shows the debrief, and records the result in the tour."""
        window.go_to(destinations.Debrief(match, on_continue=partial(self._show_report, window)))
        self._unrecorded_match = match  # If the result cannot be written, resuming tries again.
        self._has_report = self.session.record_result(match)
        self._unrecorded_match = None
        if not self._has_report:
            window.toast("Another window has ended that mission or taken it back, so this battle earns nothing.")

    def _show_report(self, window: Window) -> None:
        if self._has_report and not self._unrecorded_match and self.session.war.log:
            self.roster_page.chosen_id = None
            if self.session.war.log[-1].result == "won" and _choice_waiting_on("Research", self.session.war):
                self.page = "Research"
            window.push(BattleReport(self.spending))


def _change_refusal(war: War) -> str:
    """Why nothing can be bought or chosen now, or ""."""
    if war.ending:
        return "The tour is over."
    return "The squad is in a battle." if war.underway else ""


def _can_discover(war: War) -> bool:
    return not all(discovery_refusal(war, key) for key in war_figures().discoveries)


def _choice_waiting_on(page: str, war: War) -> str:
    """A sentence about a choice that a page offers now, or ""."""
    if _change_refusal(war):
        return ""
    if page == "Roster" and any(points_left(handbook(), member.character) > 0 for member in war.force.serving):
        return "There are points to spend."
    if page == "Research" and _can_discover(war):
        return "There are samples enough for a discovery."
    return ""
