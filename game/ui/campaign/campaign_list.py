"""The list of a GM's campaigns, where one is started, continued or deleted."""

from functools import partial
from pathlib import Path

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.base.seeds import fresh_seed
from game.campaign.force.calendar import day_of
from game.campaign.gm.places import new_campaign
from game.campaign.gm.session import CampaignSession
from game.draw.palette import DANGER, MUTED
from game.draw.theatre.marks import place_picture
from game.files.campaigns import campaign_paths, load_campaign
from game.files.file_names import move_to_deleted
from game.model.campaign import Campaign, CampaignMap
from game.text.numbers import count
from game.ui import destinations
from game.ui.barracks.record import draw_portrait
from game.ui.campaign.map_dialog import MapChoice, MapDialog
from game.ui.campaign.roster import ask_for_commandos
from game.ui.campaign.screen import CampaignScreen
from game.ui.dialogs import confirm
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.widgets.controls import Style
from game.ui.window import Window

_ABOUT = (
    "Pin your battles to a map, and move the party between them. "
    "The calendar, the repairs, the ledger and the journal keep themselves."
)
_PICTURES = ("primary", "pin", "town")


class CampaignList(Screen):
    """Lists every campaign, the latest first."""

    def __init__(self) -> None:
        self._campaigns: dict[Path, Campaign | BadInputError] = {}

    def dropped(self, ui: Ui, path: Path) -> bool:
        ui.window.go_to(destinations.GmTable(path))
        return True

    def frame(self, ui: Ui) -> None:
        if ui.resumed:
            self._campaigns = {path: _campaign_or_error(path) for path in campaign_paths()}
        paths = list(self._campaigns)
        body, _, went_back = ui.page("Campaigns")
        if went_back:
            ui.window.close(self)
        box = body.centred(720, min(body.h - 48, 300 + 86 * len(paths)))
        for place, name in zip(box.cut_top(96, 8).centred(312, 96).columns(3, 12), _PICTURES, strict=True):
            ui.picture(place, place_picture(name, ui.px(place).h))
        ui.paragraph(box, _ABOUT, 16, MUTED, align="centre")
        style: Style = "plain" if paths else "primary"
        place = box.cut_top(100).centred(220, 44)
        pressed = ui.button(place, "New campaign", key="n", cap=True, tip="Name it, and choose a map.", style=style)
        if pressed or (not paths and ui.pressed("enter")):
            seed = fresh_seed()
            choice = MapChoice("", CampaignMap(seed=seed), seed)
            ui.window.push(MapDialog(choice, user_folder("campaigns"), partial(self._create, ui.window)))
        for index, row in ui.rows(box, "campaigns", len(paths), 78, 8):
            self._draw_campaign(ui, row, paths[index], is_latest=index == 0)

    def _draw_campaign(self, ui: Ui, row: Box, path: Path, *, is_latest: bool) -> None:
        campaign = self._campaigns[path]
        ui.panel(row)
        row = row.inset(14, 12)
        if ui.button(row.cut_right(36, 8).centred(36, 36), "Delete", icon="trash", tip="Delete this campaign."):
            text = f"{path.name} moves to {path.parent / 'deleted'}\n\nIts commandos stay in the Barracks."
            ui.window.push(confirm("Delete this campaign?", text, "Delete", partial(move_to_deleted, path), True))
        if isinstance(campaign, BadInputError):
            ui.paragraph(row, str(campaign), 13, DANGER)
            return
        place = row.cut_right(120, 12).centred(120, 36)
        style: Style = "primary" if is_latest else "plain"
        if ui.button(place, "Continue", key="enter" if is_latest else "", tip="Open this campaign.", style=style):
            ui.window.push(CampaignScreen(CampaignSession(path)))
        for member in reversed(campaign.force.serving[:8]):
            draw_portrait(ui, row.cut_right(32, 2).centred(32, 32), member.character)
        ui.text(row.cut_top(30), campaign.name, 17, bold=True)
        ui.text(row, f"Day {day_of(campaign.force.time)} · {count(len(campaign.evenings), 'evening')}", 13, MUTED)

    def _create(self, window: Window, choice: MapChoice) -> None:
        country = choice.country(user_folder("campaigns"))
        session = CampaignSession.create(new_campaign(choice.name, choice.seed, choice.map, country))
        window.push(CampaignScreen(session))
        ask_for_commandos(window, session)


def open_campaign_of(window: Window, battle_id: str) -> None:
    """Opens the campaign whose party is in a battle, unless it is open, so that leaving the table leads back to it."""

    def is_in_it(campaign: Campaign | BadInputError) -> bool:
        return (
            isinstance(campaign, Campaign) and campaign.open_battle is not None and campaign.open_battle.id == battle_id
        )

    open_ones = [screen for screen in window.screens if isinstance(screen, CampaignScreen)]
    screen = next((screen for screen in open_ones if is_in_it(screen.session.campaign)), None)
    if screen is None:
        path = next((path for path in campaign_paths() if is_in_it(_campaign_or_error(path))), None)
        if path is None:
            window.toast("None of your campaigns is waiting for this battle. It may have been ended there.")
            return
        screen = CampaignScreen(CampaignSession(path))
        window.push(screen)
    screen.map_page.is_at_the_table = True


def _campaign_or_error(path: Path) -> Campaign | BadInputError:
    try:
        return load_campaign(path)
    except BadInputError as error:
        return error
