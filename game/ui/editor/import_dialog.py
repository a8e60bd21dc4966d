"""The dialog that asks how wide the squares of a Universal VTT plan are, and then lays it onto hexes."""

from collections.abc import Callable
from pathlib import Path

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.draw.palette import DANGER, MUTED
from game.editor.plan_import import LARGEST_SQUARE, SMALLEST_SQUARE, document_for, grid_for, lay_out, square_of
from game.editor.scenario_draft import ScenarioDraft
from game.files.universal_vtt import read_floor_plan
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.widgets import Box, Ui

_MOST_WARNINGS_SHOWN = 5


class ImportDialog(Dialog):
    """Reads the file at once, so that a bad one opens nothing. The picture goes to the user's folder of maps."""

    size = (520, 250)

    def __init__(self, path: Path, done: Callable[[ScenarioDraft], object]) -> None:
        self.title = f"Import {path.name}"
        self._path = path
        self._done = done
        self._plan = read_floor_plan(path)
        self._square = float(square_of(self._plan))

    def body(self, ui: Ui, box: Box) -> None:
        tip = "Five feet is 1.5 m."
        self._square = forms.number_row(
            ui, box, "Metres in a square", self._square, SMALLEST_SQUARE, LARGEST_SQUARE, 0.5, tip
        )
        refusal = ""
        try:
            grid = grid_for(self._plan, self._square, self._path)
            summary = f"That makes {grid.columns} × {grid.rows} hexes. Its walls and doors are laid onto them."
        except BadInputError as error:
            summary = refusal = f"That {error.faults[0].problem}."
        is_accepted = self.footer(ui, box, "Import", tip="Open it in the editor.", disabled=refusal)
        ui.paragraph(box, summary, colour=DANGER if refusal else MUTED)
        if is_accepted:
            imported = lay_out(self._plan, self._square, self._path)
            document = document_for(self._plan, imported, user_folder("maps"), self._path.stem)
            ui.window.close(self)
            self._done(ScenarioDraft.from_map(document))
            if imported.warnings:
                places = ", ".join(each.place for each in imported.warnings[:_MOST_WARNINGS_SHOWN])
                ui.window.tell("Some ways are too cramped for hexes", f"Open them by hand, at {places}.")
