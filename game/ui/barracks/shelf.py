"""The user's commandos, kept in step with their files while a screen shows them."""

from contextlib import suppress
from pathlib import Path

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.files.commandos import SavedCommando, roster
from game.model.character import Character


class Shelf:
    """Reads the files again only when one has been added, changed or removed."""

    def __init__(self) -> None:
        self.enlisted: list[SavedCommando] = []
        self.broken: dict[Path, BadInputError] = {}
        self._stamps: set[tuple[str, int, int]] = set()
        self.refresh()

    @property
    def characters(self) -> list[Character]:
        """Every commando that loads."""
        return [each.character for each in self.enlisted]

    def refresh(self) -> None:
        """Catches up with the folder."""
        stamps = set()
        for path in user_folder("commandos").glob("*"):
            with suppress(OSError):
                stat = path.stat()
                stamps.add((path.name, stat.st_mtime_ns, stat.st_ino))
        if stamps != self._stamps:
            self._stamps = stamps
            (self.enlisted, self.broken) = roster()
