"""The user's commandos, kept in step with their files while a screen shows them."""

from contextlib import suppress
from pathlib import Path

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.files.commandos import SavedCommando, roster
from game.model.character import Character


class CommandoFolder:
    """The commandos in the user's folder: those that load (`enlisted`), and the faults of those that are `broken`."""

    def __init__(self) -> None:
        self.enlisted: list[SavedCommando] = []
        self.broken: dict[Path, BadInputError] = {}
        self._file_stamps: set[tuple[str, int, int]] = set()
        self.refresh()

    @property
    def characters(self) -> list[Character]:
        """Every commando that loads."""
        return [each.character for each in self.enlisted]

    def refresh(self) -> None:
        """Reads the files again, if one has been added, changed or removed."""
        file_stamps = set()
        for path in user_folder("commandos").glob("*"):
            with suppress(OSError):
                stat = path.stat()
                file_stamps.add((path.name, stat.st_mtime_ns, stat.st_ino))
        if file_stamps != self._file_stamps:
            self._file_stamps = file_stamps
            self.enlisted, self.broken = roster()
