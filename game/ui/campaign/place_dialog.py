"""The dialog that adds or edits a place, and pins a battle to it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.hexes import Hex
from game.campaign.gm.places import path_to_store, put_place, remove_place
from game.campaign.gm.session import CampaignSession
from game.editor.edit_session import EditSession
from game.files.shipped import MAP_SUFFIXES
from game.model.campaign import BASE_KINDS, LONGEST_NOTE, LONGEST_TITLE, Place, PlaceKind
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.editor.file_dialogs import ask_for_file
from game.ui.gm.listed_files import shipped_files, users_files
from game.ui.widgets import Box, Ui

KIND_NAMES: dict[PlaceKind, str] = {
    "pin": "Pin",
    "town": "Town",
    "hive": "Hive",
    "ship": "Ship",
    "ruin": "Ruin",
    "crater": "Crater",
    **{kind: f"{kind.title()} base" for kind in BASE_KINDS},
}
_LABEL_WIDTH = 70


def battle_name(battle: str) -> str:
    """What a pinned battle is called, from the name of its file."""
    return Path(battle).stem.replace("-", " ").replace("_", " ").title()


def battle_line(place: Place) -> str:
    """Words such as "Battle: Ferry Road", or "" if no battle is pinned to a place."""
    if not place.scenario:
        return ""
    return f"{'Fought' if place.fought else 'Battle'}: {battle_name(place.scenario)}"


class PlaceDialog(Dialog):
    """Edits the place in a hex, or makes one there."""

    size = (600, 440)

    def __init__(self, session: CampaignSession, at: Hex) -> None:
        self._session = session
        self._old = session.campaign.place_at(at)
        self._place = replace(self._old) if self._old else Place(0, "", at)
        self.title = f"Edit {self._old.name}" if self._old else "Add a place or a battle"
        self._battles = {"": "None"}
        self._battles |= {path_to_store(file.path, session.path.parent): file.title for file in users_files()}
        self._battles |= {file.path.stem: file.title for file in shipped_files()}

    def dropped(self, ui: Ui, path: Path) -> bool:
        self.pin(path)
        return True

    def pin(self, path: Path) -> None:
        """Chooses a map or a scenario as the battle. A bad file is refused."""
        EditSession.open(path)
        self._place.scenario = path_to_store(path, self._session.path.parent)

    def body(self, ui: Ui, box: Box) -> None:
        place = self._place
        corner = Box(box.x, box.bottom - 36, 110, 36)
        confirmed = self.footer(ui, box, "Save", tip="Keep this.")
        if self._old and ui.button(corner, "Remove", icon="trash", style="danger", tip="Undo brings it back."):
            self._session.change(f"remove {self._old.name}", partial(remove_place, place_id=place.id))
            ui.window.close(self)
        unnamed = self._battles.get(place.scenario, "") if place.scenario else KIND_NAMES[place.kind]
        row = forms.labelled_row(ui, box, "Name", _LABEL_WIDTH, 34)
        place.name = ui.field(row, "Name", place.name, hint=unnamed, focus=not self._old, limit=LONGEST_TITLE)
        place.kind = ui.dropdown(forms.labelled_row(ui, box, "Kind", _LABEL_WIDTH, 34), "Kind", KIND_NAMES, place.kind)
        row = forms.labelled_row(ui, box, "Battle", _LABEL_WIDTH, 34)
        if ui.button(row.cut_right(130, 8), "Another file…", tip="Any map or scenario. You can also drop it here."):
            ask_for_file(ui.window, "Choose the battle", (".toml", *MAP_SUFFIXES), self.pin, None)
        self._battles.setdefault(place.scenario, battle_name(place.scenario))
        place.scenario = ui.dropdown(row, "Battle", self._battles, place.scenario, tip="Your own come first.")
        row = forms.labelled_row(ui, box, "Notes", _LABEL_WIDTH, box.h)
        place.note = ui.field(row, "Notes", place.note, hint="Only you see these.", multiline=True, limit=LONGEST_NOTE)
        if confirmed:
            named = replace(place, name=place.name.strip() or unnamed[:LONGEST_TITLE])
            named.fought = place.fought and self._old is not None and self._old.scenario == place.scenario
            self._session.change(f"edit {named.name}", partial(put_place, place=named, replaced=self._old))
            ui.window.close(self)
