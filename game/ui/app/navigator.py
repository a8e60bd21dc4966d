"""Opens the screen for each destination.

A screen is imported only when it is asked for, so that the main menu opens without pydantic, NumPy or pytmx.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from game.files.saves.slots import fresh_slot, slot_of
from game.files.saves.storage import read_save
from game.ui import destinations
from game.ui.destinations import Destination, Page
from game.ui.screen import Screen
from game.ui.window import Window

if TYPE_CHECKING:
    from game.model.history import Record
    from game.session.match import Match

TUTORIAL_SEED = 1


def open_destination(window: Window, destination: Destination) -> None:
    """Opens a destination on top of the window's other screens."""
    match destination:
        case Page():
            window.push(_screen_for_page(window, destination))
        case destinations.Setup(path, hotseat):
            from game.ui.menu.setup import Setup

            window.push(Setup(hotseat, path, window.settings.computer_level))
        case destinations.Battle(match, slot, on_end):
            if match.pause_is_unchosen:
                match.seating.pause = window.settings.hotseat_pause if match.hotseat else window.settings.solo_pause
            window.push(battle_screen(window, match, on_end, slot or _fresh_slot(match)))
        case destinations.Invite(session, leave, on_end):
            from game.ui.invite.host_screen import ask_to_host

            ask_to_host(window, session, leave, on_end)
        case destinations.SavedBattle(path, already_read):
            _open_saved_battle(window, path, already_read or read_save(path))
        case destinations.Debrief(match, on_continue):
            from game.ui.menu.debrief import DebriefScreen

            window.push(DebriefScreen(match, on_continue))
        case destinations.Replay(record, on_take_up):
            _open_replay(window, record, on_take_up)
        case destinations.SaveAs(record):
            from game.ui.menu.saves import SaveDialog

            window.push(SaveDialog(record))
        case destinations.GmTable(path):
            from game.ui.gm.open_table import open_table

            open_table(window, path)
        case destinations.Campaign(path):
            from game.campaign.gm.session import CampaignSession
            from game.ui.campaign.screen import CampaignScreen

            window.push(CampaignScreen(CampaignSession(path)))
        case destinations.CampaignOfBattle(battle_id):
            from game.ui.campaign.campaign_list import open_campaign_of

            open_campaign_of(window, battle_id)
        case destinations.Rulebook(topic):
            from game.ui.rulebook.screen import Rulebook

            window.push(Rulebook.shipped(topic))
        case destinations.PickCommandos(on_picked, chosen, most, taken, note):
            from game.ui.barracks.picker import CommandoPicker

            window.push(CommandoPicker(on_picked, chosen, most, taken, note))
        case destinations.File(path):
            _open_file(window, path)
        case _:
            assert_never(destination)


def battle_screen(
    window: Window, match: "Match", on_end: "Callable[[Match], object] | None" = None, save_slot: str | None = "battle"
) -> Screen:
    """The screen that a match is played on: the tutorial's if its lessons fit the match, or else the plain one."""
    from game.session.local_session import LocalSession
    from game.ui.app.late_modules import load_in_spare_time
    from game.ui.battle.screen import BattleScreen

    load_in_spare_time()
    finish = partial(on_end, match) if on_end else partial(window.go_to, destinations.Debrief(match))
    if match.settings.mode == "tutorial":
        from game.tutorial.course import is_tutorial
        from game.tutorial.tutorial_session import TutorialSession
        from game.ui.tutorial.screen import TutorialScreen

        if is_tutorial(match):
            return TutorialScreen(window, TutorialSession(match, save_slot), finish)
    return BattleScreen(window, LocalSession(match, save_slot), finish)


def _screen_for_page(window: Window, page: Page) -> Screen:
    match page:
        case Page.TUTORIAL:
            return _new_tutorial(window)
        case Page.QUICK_SKIRMISH:
            from game.ui.menu.quick_skirmish import QuickSkirmish

            return QuickSkirmish()
        case Page.VERSUS:
            from game.ui.versus.setup import VersusSetup

            return VersusSetup()
        case Page.TOURS:
            from game.ui.war.tours import Tours

            return Tours()
        case Page.CAMPAIGNS:
            from game.ui.campaign.campaign_list import CampaignList

            return CampaignList()
        case Page.BARRACKS:
            from game.ui.barracks.roster import Barracks

            return Barracks()
        case Page.SAVES | Page.REPLAYS:
            from game.ui.menu.saves import LoadScreen

            return LoadScreen(watching=page is Page.REPLAYS)
        case Page.SETTINGS:
            from game.ui.menu.settings import SettingsScreen

            return SettingsScreen()


def _new_tutorial(window: Window) -> Screen:
    """The screen of a tutorial battle that has just begun."""
    from game.files.scenarios import load_scenario
    from game.files.shipped import find
    from game.session.match import Match

    match = Match.begin(load_scenario(find("tutorial")), TUTORIAL_SEED)
    return battle_screen(window, match, save_slot=_fresh_slot(match))


def _fresh_slot(match: "Match") -> str:
    return fresh_slot(match.settings.name)


def _open_replay(window: Window, record: "Record", on_take_up: Callable[[], object] | None) -> None:
    from game.ui.menu.replay import ReplayScreen
    from game.ui.missing_files import ask_about_missing_files

    ask_about_missing_files(window, record, lambda whole: window.push(ReplayScreen(whole, on_take_up)))


def _open_saved_battle(window: Window, path: Path, record: "Record") -> None:
    """Opens a save on the screen that it came from. An autosave goes on in its slot; a named save is left as it is."""
    from game.ui.missing_files import ask_about_missing_files

    if record.seating.table or record.scenario.settings.mode == "table":
        from game.ui.gm.open_table import open_saved_table

        open_saved_table(window, path, record)
    else:
        ask_about_missing_files(window, record, lambda whole: _resume_game(window, path, whole))


def _resume_game(window: Window, path: Path, record: "Record") -> None:
    """Opens a save that is not a GM's table."""
    from game.session.match import Match

    match = Match.resume(record)
    if match.seating.tour_mission:
        from game.ui.war.tours import take_up

        take_up(window, match)
    elif match.outcome:
        open_destination(window, destinations.Debrief(match))
    else:
        open_destination(window, destinations.Battle(match, slot_of(path)))


def _open_file(window: Window, path: Path) -> None:
    """Resumes a save, sets up a scenario, puts a map on the GM's table, or opens a commando or a tour."""
    from game.files.shipped import PLAN_SUFFIXES, kind_of

    match "map" if path.suffix.lower() in PLAN_SUFFIXES else kind_of(path):
        case "save":
            open_destination(window, destinations.SavedBattle(path))
        case "map":
            open_destination(window, destinations.GmTable(path))
        case "scenario":
            open_destination(window, destinations.Setup(path))
        case "commando":
            open_destination(window, Page.BARRACKS)
            window.drop_file(path)
        case "campaign":
            open_destination(window, destinations.Campaign(path))
        case "tour":
            from game.ui.war.tours import screen_of_tour

            window.push(screen_of_tour(path))
