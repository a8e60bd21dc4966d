"""The dialog that names a campaign and chooses its map, when it is made or at any time after."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.quick_dataclass import dataclass
from game.campaign.gm.places import Country, country_of, path_to_store
from game.draw.palette import MUTED
from game.draw.photographs import upright_file
from game.editor.grid_alignment import GridAlignment
from game.files.file_names import unused_path
from game.files.game_data import shipped_data
from game.files.preparation import PICTURE_SUFFIXES
from game.files.shipped import MAP_SUFFIXES
from game.files.tmx.document import MapDocument
from game.model.campaign import LONGEST_TITLE, SCALES, CampaignMap
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.editor.file_dialogs import ask_for_file
from game.ui.editor.grid_alignment_screen import GridAlignmentScreen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

_GENERATED = "Generated"
_OWN = "Your own"
_NONE = "None"
_NOTES = {
    _GENERATED: "A country with bases, towns and hives, all of which you can change.",
    _OWN: "A hexagonal map from Tiled, or a picture to lay a grid over. You can also drop it here.",
    _NONE: "You keep a list of places, and type how far the party goes.",
}
_LABEL_WIDTH = 70


@dataclass(frozen=True)
class MapChoice:
    """What the dialog chooses."""

    name: str
    map: CampaignMap | None
    seed: int
    """The campaign's, so that a generated map is the same whenever it is chosen."""

    def country(self, folder: Path) -> Country | None:
        """The map, read or generated."""
        return country_of(self.map, folder) if self.map else None


def scale_text(scale: int) -> str:
    """Words such as "Scale 5: 100 km a hex"."""
    width = f"{10**scale} m" if scale < 3 else f"{10 ** (scale - 3):,} km"
    return f"Scale {scale}: {width} a hex"


class MapDialog(Dialog):
    """A `choice` with no name is for a new campaign. `folder` is where its file is. If `done` raises, this stays."""

    size = (600, 372)

    def __init__(self, choice: MapChoice, folder: Path, done: Callable[[MapChoice], object]) -> None:
        self.title = "Name and map" if choice.name else "New campaign"
        self._is_new = not choice.name
        self._name = choice.name
        self._map = choice.map or CampaignMap(seed=choice.seed)
        self._seed = choice.seed
        self._source = _OWN if self._map.file else _GENERATED
        if choice.map is None:
            self._source = _NONE
        self._folder = folder
        self._done = done

    def dropped(self, ui: Ui, path: Path) -> bool:
        self._take_file(ui.window, path)
        return True

    def body(self, ui: Ui, box: Box) -> None:
        lacking = "Choose the map's file." if self._source == _OWN and not self._map.file else ""
        label = "Begin" if self._is_new else "Save"
        confirmed = self.footer(ui, box, label, tip="All of this can be changed later.", disabled=lacking)
        row = forms.labelled_row(ui, box, "Name", _LABEL_WIDTH, 34)
        self._name = ui.field(row, "Name", self._name, hint="Campaign", focus=self._is_new, limit=LONGEST_TITLE)
        self._source = ui.choice(forms.labelled_row(ui, box, "Map", _LABEL_WIDTH, 34), list(_NOTES), self._source)
        note = box.cut_top(40, 4)
        note.cut_left(_LABEL_WIDTH)
        ui.paragraph(note, _NOTES[self._source], 13, MUTED)
        if self._source != _NONE:
            row = forms.labelled_row(ui, box, "Scale", _LABEL_WIDTH, 34)
            scales = {scale: scale_text(scale) for scale in SCALES}
            self._map = replace(self._map, scale=ui.dropdown(row, "Scale", scales, self._map.scale))
        if self._source == _OWN:
            row = forms.labelled_row(ui, box, "File", _LABEL_WIDTH, 34)
            if ui.button(row, Path(self._map.file).name or "Choose a file…", tip="A Tiled map or a picture."):
                take = partial(self._take_file, ui.window)
                ask_for_file(ui.window, "Choose the map", (*MAP_SUFFIXES, *PICTURE_SUFFIXES), take, None)
        if confirmed:
            maps = {_GENERATED: replace(self._map, file=""), _OWN: self._map, _NONE: None}
            self._done(MapChoice(self._name.strip() or "Campaign", maps[self._source], self._seed))
            ui.window.close(self)

    def _take_file(self, window: Window, path: Path) -> None:
        if path.suffix.lower() in PICTURE_SUFFIXES:
            picture = upright_file(path)
            window.push(GridAlignmentScreen(picture, partial(self._take_picture, picture)))
        else:
            self._take_map(path)

    def _take_picture(self, picture: Path, alignment: GridAlignment) -> None:
        """Makes a Tiled map of a picture, beside the campaign."""
        document = MapDocument.on_picture(picture, alignment.grid, alignment.picture_box, shipped_data())
        path = unused_path(self._folder / "maps", picture.stem, ".tmx")
        document.save(path, document.map.board, ())
        self._take_map(path)

    def _take_map(self, path: Path) -> None:
        chosen = replace(self._map, file=path_to_store(path, self._folder))
        country_of(chosen, self._folder)  # A bad file is refused at once.
        self._map = chosen
        self._source = _OWN
