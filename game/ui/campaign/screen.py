"""A GM's campaign: its pages, and the bar above them."""

from functools import partial
from pathlib import Path

from game.campaign.gm.places import change_map
from game.campaign.gm.session import CampaignSession, Step
from game.draw.palette import DANGER, POWER
from game.draw.text import shorten
from game.files.shipped import kind_of
from game.model.campaign import Campaign
from game.ui.campaign import shortcuts
from game.ui.campaign.base_page import BasePage
from game.ui.campaign.journal_page import ask_for_note, ask_to_export, draw_journal
from game.ui.campaign.map_dialog import MapChoice, MapDialog
from game.ui.campaign.map_page import MapPage
from game.ui.campaign.roster import CampaignRoster
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

PAGE_KEYS = {"Map": shortcuts.MAP, "Roster": shortcuts.ROSTER, "Base": shortcuts.BASE, "Journal": shortcuts.JOURNAL}
TAB_WIDTH = 108
WIDEST_TITLE = 360
WATCH_SECONDS = 2
"""How often it looks for changes by another copy of the game."""


class CampaignScreen(Screen):
    """Shows one campaign, and opens its battles over itself. There is never anything unsaved on it."""

    def __init__(self, session: CampaignSession) -> None:
        self.session = session
        self.map_page = MapPage(session)
        self.page = "Map"
        self._roster = CampaignRoster(session)
        self._base_page = BasePage(session)

    def dropped(self, ui: Ui, path: Path) -> bool:
        if kind_of(path) not in ("map", "scenario"):
            return False
        self.map_page.pin_file(ui, path)
        return True

    def frame(self, ui: Ui) -> None:
        session = self.session
        if ui.live:
            session.refresh()
            ui.wake_in(WATCH_SECONDS)
        campaign = session.campaign
        self.map_page.update_map()
        body, bar, went_back = ui.page(shorten(campaign.name, 20, WIDEST_TITLE, bold=True))
        if session.fault:
            ui.text(body.cut_top(30).inset(16, 0), session.fault, 14, DANGER)
        self._draw_page(ui, body)
        self._draw_bar(ui, bar)
        if ui.pressed(shortcuts.NOTE):
            ask_for_note(ui.window, session)
        if went_back and self.page == "Map":
            ui.window.close(self)
        elif went_back:
            self.page = "Map"
        if session.campaign is not campaign:
            ui.window.redraw()

    def _draw_page(self, ui: Ui, body: Box) -> None:
        campaign = self.session.campaign
        if self.page == "Map":
            self.map_page.draw(ui, body)
        elif self.page == "Roster":
            self._roster.draw(ui, body, campaign.force, "", ["augments", "strain"])
        elif self.page == "Base":
            self._base_page.draw(ui, body)
        else:
            picture = partial(self.map_page.view.picture_for_players, campaign)
            draw_journal(ui, body, self.session, partial(ask_to_export, ui.window, campaign, picture))

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        session = self.session
        campaign = session.campaign
        if ui.button(bar.cut_right(34, 8), "Name and map", icon="sliders", tip="Name and map.", style="quiet"):
            choice = MapChoice(campaign.name, campaign.map, campaign.force.seed)
            ui.window.push(MapDialog(choice, session.path.parent, self._choose_map))
        for label, key, steps, act in (
            ("Redo", shortcuts.REDO, session.redo_steps, session.redo),
            ("Undo", shortcuts.UNDO, session.undo_steps, session.undo),
        ):
            tip = _step_text(label, steps)
            nothing = "" if steps else f"There is nothing to {label.lower()}."
            if ui.button(bar.cut_right(34, 4), label, icon=label.lower(), key=key, tip=tip, disabled=nothing):
                act()
                ui.window.toast(tip)
        ui.text(bar.cut_right(170, 8).inset(12, 0), f"{campaign.force.credits:,} credits", 15, POWER, True, "right")
        tabs = bar.cut_right(TAB_WIDTH * len(PAGE_KEYS)).columns(len(PAGE_KEYS), 4)
        for place, (page, key) in zip(tabs, PAGE_KEYS.items(), strict=True):
            is_shown = page == self.page
            if ui.button(place, page, key=key, cap=True, tip=f"{key.label}.", style="quiet", selected=is_shown):
                self.page = page

    def _choose_map(self, choice: MapChoice) -> None:
        def choose(campaign: Campaign) -> None:
            campaign.name = choice.name
            if choice.map != campaign.map:
                change_map(campaign, choice.map, choice.country(self.session.path.parent))

        self.session.change("the name and map", choose)


def _step_text(verb: str, steps: list[Step]) -> str:
    return f"{verb}: {steps[-1].name}." if steps else f"{verb}."
