"""The ways into the rest of the game. Each imports its screen when it is taken, which keeps the menu quick."""

import secrets
import time
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.file_names import unused_path
from game.files.saves.storage import SaveInfo, autosave_path, read_save
from game.ui.window import Window

if TYPE_CHECKING:
    from game.session.match import Match

SEEDS = 1_000_000


def fresh_seed() -> int:
    """A seed short enough to pass on to a friend."""
    return secrets.randbelow(SEEDS)


def described(save: SaveInfo) -> str:
    """A save in one line."""
    return f"{save.title} · {progress(save)} · {saved_when(save)}"


def progress(save: SaveInfo) -> str:
    """How far a saved battle has got."""
    return f"Ended in turn {save.turn}" if save.finished else f"Turn {save.turn}" if save.turn else "Deployment"


def saved_when(save: SaveInfo) -> str:
    """When a save was written, in local time."""
    then = time.localtime(save.modified)
    return time.strftime("today, %H:%M" if then[:3] == time.localtime()[:3] else "%d %b %Y, %H:%M", then)


def fresh_slot(match: "Match") -> str:
    """An autosave slot that no other battle has."""
    prefix = autosave_path("")
    name = match.battle.scenario.settings.name[:24]
    return slot_of(unused_path(prefix.parent, f"{prefix.stem} {name} {time.strftime('%y%m%d')}", prefix.suffix))


def slot_of(path: Path) -> str:
    """The slot whose autosave this is; "" for any other save."""
    slot = path.stem.removeprefix(autosave_path("").stem)
    return slot if path.resolve() == autosave_path(slot).resolve() else ""


def begin_match(window: Window, match: "Match", slot: str = "") -> None:
    """Opens a match. Unless it has a `slot` already, it autosaves to a new one, so that no other battle is lost."""
    from game.ui.battle.opening import screen_for

    window.push(screen_for(window, match, save_slot=slot or fresh_slot(match)))


def open_file(window: Window, path: Path) -> None:
    """Resumes a save, sets up a scenario, puts a map on the GM's table, or takes a commando to the Barracks."""
    from game.files.shipped import kind_of

    match kind_of(path):
        case "save":
            resume(window, path)
        case "map":
            gm_table(window, path)
        case "commando":
            barracks(window)
            screen, ui = window.stack[-1]
            screen.dropped(ui, path)
        case "scenario":
            from game.ui.menu.setup import Setup

            window.push(Setup(path=path))


def resume(window: Window, path: Path) -> None:
    """Opens a save."""
    from game.session.match import Match

    take_up(window, Match.resume(read_save(path)), path)


def take_up(window: Window, match: "Match", path: Path) -> None:
    """Opens the match that was saved at `path` on the screen that it came from. A named save is left as it is."""
    notes = match.seating.notes
    if notes.get("screen") == "gm" or match.battle.scenario.settings.mode == "table":
        gm_table(window, path)
    elif "tour" in notes:
        from game.ui.barracks import tours

        tours.take_up(window, match)
    elif match.battle.outcome:
        from game.ui.menu.debrief import DebriefScreen

        window.push(DebriefScreen(match))
    else:
        begin_match(window, match, slot_of(path))


def tutorial(window: Window) -> None:
    """Starts the tutorial."""
    from game.files.scenarios import load_scenario
    from game.files.shipped import find
    from game.session.match import Match

    begin_match(window, Match.begin(load_scenario(find("tutorial")), 1))


def play(window: Window) -> None:
    """Sets up a scenario against the computer."""
    from game.ui.menu.setup import Setup

    window.push(Setup())


def hotseat(window: Window) -> None:
    """Sets up a scenario for several people."""
    from game.ui.menu.setup import Setup

    window.push(Setup(hotseat=True))


def skirmish(window: Window) -> None:
    """Sets up a battle on a generated map."""
    from game.ui.menu.quick_skirmish import QuickSkirmish

    window.push(QuickSkirmish())


def tour(window: Window) -> None:
    """Opens the tours of duty."""
    from game.ui.barracks.tours import Tours

    window.push(Tours())


def barracks(window: Window) -> None:
    """Opens the Barracks."""
    from game.ui.barracks.roster import Barracks

    window.push(Barracks())


def gm_table(window: Window, path: Path | None = None) -> None:
    """Opens the GM's table, on a file if one is given."""
    from game.ui.gm.opening import open_table

    open_table(window, path)


def load(window: Window) -> None:
    """Lists the battles that can be taken up."""
    from game.ui.menu.saves import LoadScreen

    window.push(LoadScreen())


def replays(window: Window) -> None:
    """Lists the battles that can be watched."""
    from game.ui.menu.saves import LoadScreen

    window.push(LoadScreen(watching=True))


def rulebook(window: Window) -> None:
    """Opens the rulebook."""
    from game.ui.menu.rulebook import open_rulebook

    open_rulebook(window)


def settings(window: Window) -> None:
    """Opens the settings."""
    from game.ui.menu.settings import SettingsScreen

    window.push(SettingsScreen())
