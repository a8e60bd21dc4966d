"""Writes files from the GM's table: pictures of the map, the log, and the IP and PU of the user's commandos."""

from pathlib import Path

from game.draw.export.source import ExportSource
from game.draw.ground.painter import MapArt
from game.files.documents import write_export
from game.files.file_names import unused_path
from game.gm.commandos import to_carry_back
from game.gm.gm_session import GmSession
from game.rules.power import own_power
from game.text.narration import log_text
from game.ui.export import ExportDialog
from game.ui.file_browser import FileBrowser
from game.ui.gm.carry_back_dialog import CarryBackDialog
from game.ui.window import Window


def export_map(window: Window, session: GmSession, art: MapArt | None) -> None:
    """Opens the export dialog, with the choice of the GM's view or what any side is shown."""
    settings = session.view.settings
    sources = {"GM": ExportSource.of(session.view, art)}
    for side in settings.sides:
        sources[settings.title_of(side)] = ExportSource.of(session.view_shown_to(side), art)
    window.push(ExportDialog(sources))


def export_log(window: Window, session: GmSession, side: str | None) -> None:
    """Asks for a text file, and writes to it all that a side's players were shown, or with None the GM's log."""
    view = session.view

    def write(path: Path) -> None:
        reports = session.log_shown_to(side) if side else session.watcher.log()
        write_export(path, log_text(reports, view.settings, view.game_data, view.board).encode())
        window.toast(f"Saved {path.name} in {path.parent}")

    name = unused_path(Path.home(), f"{view.settings.name} {side or 'gm'} log", ".txt").name
    window.push(FileBrowser("Export the log", Path.home(), [".txt"], write, name=name))


def export_ip_and_pu(window: Window, session: GmSession) -> None:
    """Asks for confirmation, and then writes the IP and PU of the user's commandos in the battle to their files."""
    commandos, moved_on = to_carry_back(session)
    warning = ""
    if moved_on:
        names = ", ".join(each.character.name for each in moved_on)
        warning = f"Left as they are, since their IP or PU has changed elsewhere during this battle: {names}."
        warning += " IP and PU in the Barracks sets them by hand."
    if not commandos:
        window.tell(
            "Nobody to carry back", warning or "No commando from the Barracks is in this battle. Add brings them in."
        )
        return
    lines = "\n".join(f"{unit.name}: {unit.ip} IP, {own_power(unit)} PU" for _, unit in commandos)
    text = f"Their files will say how they stand now, and they will start their next fight that way.\n\n{lines}"
    window.push(CarryBackDialog(session, f"{text}\n\n{warning}".strip()))
