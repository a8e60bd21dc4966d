"""What leaves the table: saves, pictures, the log, and the commandos' IP and PU."""

from functools import partial
from pathlib import Path

from game.campaign.own_commandos import commandos_in_battle, save_ip_and_pu
from game.draw.export.source import ExportSource
from game.draw.ground.painter import MapArt
from game.files.documents import write_whole
from game.files.file_names import unused_path
from game.gm.gm_session import GmSession
from game.text.narration import log_text
from game.ui import destinations
from game.ui.dialogs import confirm
from game.ui.export import ExportDialog
from game.ui.file_browser import FileBrowser
from game.ui.window import Window


def save_as(window: Window, table: GmSession) -> None:
    """Saves the battle under a name."""
    window.go_to(destinations.SaveAs(table.record()))


def watch(window: Window, table: GmSession) -> None:
    """Opens the replay of the battle so far."""
    window.go_to(destinations.Replay(table.record()))


def export(window: Window, table: GmSession, art: MapArt | None) -> None:
    """Offers the map as the GM sees it, and as each side is shown it."""
    settings = table.view.settings
    shown = {settings.title_of(side): ExportSource.of(table.shown_to(side), art) for side in settings.sides}
    window.push(ExportDialog({"GM": ExportSource.of(table.view, art)} | shown))


def export_log(window: Window, table: GmSession, side: str | None) -> None:
    """Saves the GM's log, or all that a side's players were shown, as text."""
    view = table.view

    def write(path: Path) -> None:
        reports = table.log_shown_to(side) if side else table.watcher.log()
        write_whole(path, log_text(reports, view.settings, view.game_data, view.board).encode())
        window.toast(f"Saved {path.name} in {path.parent}")

    name = unused_path(Path.home(), f"{view.settings.name} {side or 'gm'} log", ".txt").name
    window.push(FileBrowser("Export the log", Path.home(), [".txt"], write, name=name))


def carry_home(window: Window, table: GmSession) -> None:
    """Asks, and then writes the IP and PU of the user's commandos to their files."""
    if not (commandos := commandos_in_battle(table.view)):
        window.tell("Nobody to carry back", "No commando from the Barracks is in this battle. Add brings them in.")
        return
    lines = "\n".join(f"{unit.name}: {unit.ip} IP, {unit.pu} PU" for _, unit in commandos)
    text = f"Their files will say how they stand now, and they will start their next fight that way.\n\n{lines}"
    window.push(confirm("Carry IP and PU back?", text, "Carry back", partial(_write_home, window, table)))


def _write_home(window: Window, table: GmSession) -> None:
    window.tell("Written to the Barracks", "\n".join(save_ip_and_pu(table.view)))
