"""The bestiary's types as the editor and the GM's Add tool offer them."""

from dataclasses import replace
from pathlib import Path

from game.files.bestiary import BestiaryEntry, bestiary
from game.model.definitions import GameData
from game.ui.widgets import Ui

LOOK_AGAIN_SECONDS = 1.0


class BestiaryTypes:
    """Keeps in step with the bestiary's folder, and tells the user once of each file that will not load."""

    def __init__(self) -> None:
        self._entries: dict[str, BestiaryEntry] = {}
        self._looked_at: float | None = None
        self._faults_told: set[object] = set()

    def missing_from(self, ui: Ui, game_data: GameData) -> dict[str, BestiaryEntry]:
        """The types, by id, that some tables do not have."""
        now = ui.window.now
        if self._looked_at is None or ui.resumed or now - self._looked_at >= LOOK_AGAIN_SECONDS:
            self._looked_at = now
            self._entries, faults = bestiary()
            for fault in set(faults) - self._faults_told:
                ui.window.toast(f"Left out of the bestiary: {replace(fault, file=Path(fault.file).name)}")
            self._faults_told.update(faults)
        return {type_id: entry for type_id, entry in self._entries.items() if type_id not in game_data.units}
