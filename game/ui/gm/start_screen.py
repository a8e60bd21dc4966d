"""The GM's first page: ways to make a map, their own and the shipped scenarios, and the battles left on the table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError
from game.base.folders import MAPS, user_folder
from game.draw.minimap import Minimap
from game.draw.palette import ACCENT, FAINT, INK, MUTED
from game.draw.scene import draw_scene
from game.draw.tiled_art import art_at
from game.editor.edit_session import EditSession
from game.editor.recovery import recovery_copies
from game.editor.scenario_draft import ScenarioDraft
from game.files.documents import read_toml
from game.files.saves.storage import SUFFIX, SaveInfo, list_saves
from game.files.shipped import find, is_map, shipped_scenarios
from game.model.scene import View
from game.session.watchers import starting_views
from game.ui.editor import file_dialogs
from game.ui.editor.file_dialogs import OPENABLE_SUFFIXES, PICTURE_SUFFIXES
from game.ui.editor.new_map_dialog import BLANK, NewMapDialog
from game.ui.editor.start_page import PICTURE_ICON, StartOption
from game.ui.menu.save_labels import progress_text, saved_when
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

MOST_SAVES = 3


class StartScreen(Screen):
    """`run` puts a file on the table, and `build` opens the editor."""

    def __init__(self, run: Callable[[Path], object], build: Callable[[Path | ScenarioDraft | None], object]) -> None:
        self.run = run
        self.build = build
        self.at = 0
        written = ((path, read_toml(path)) for path in map(find, shipped_scenarios()))
        self._shipped = [(path, str(data["title"])) for path, data in written if data.get("mode") != "tutorial"]
        self.scenarios = self._shipped
        self.saves: list[SaveInfo] = []
        self.unsaved = False
        self._views: dict[Path, View | str] = {}
        """Each file's battle, or what stops it."""
        self._ground: tuple[View, Minimap] | None = None

    def dropped(self, ui: Ui, path: Path) -> bool:
        self.run(path)
        return True

    def frame(self, ui: Ui) -> None:
        if ui.resumed:
            self.saves = [save for save in list_saves() if save.table][:MOST_SAVES]
            self.unsaved = bool(recovery_copies())
            self.scenarios = [*_my_maps(), *self._shipped]
            self._views = {}
            self.at = min(self.at, len(self.scenarios) - 1)
        body, bar, back = ui.page("GM table", "Or drop a map, a scenario, a save or a picture on this window")
        if back:
            ui.window.close(self)
        tip = "The editor has work that was never saved."
        if self.unsaved and ui.button(bar.cut_right(190), "Recover unsaved work", key="r", tip=tip):
            self.build(None)
        body = body.centred(min(body.w - 48, 1400), min(body.h - 40, 860))
        left = body.cut_left(380, 28)
        ui.heading(left.cut_top(22, 6), "Make your own")
        for start in self._starts(ui.window):
            _draw_start(ui, left.cut_top(72, 8), start)
        self._draw_saves(ui, left)
        self._draw_scenarios(ui, body)

    def _starts(self, window: Window) -> list[StartOption]:
        def new(biome: str) -> Callable[[], object]:
            return lambda: window.push(NewMapDialog(self.build, biome))

        browse = partial(file_dialogs.ask_for_file, window, done=self.run, near=None)
        files = partial(browse, "Open", (*OPENABLE_SUFFIXES, SUFFIX))
        pictures = partial(browse, "Choose a picture", PICTURE_SUFFIXES)
        return [
            StartOption("Generate a map", "Town, forest, swamp, hills, river or ice", "dice", "g", new("town")),
            StartOption("Blank map", "Bare ground, to paint yourself", "hex", "b", new(BLANK)),
            StartOption("Open a file", "Any hex map from Tiled, a scenario or a save", "folder", "o", files),
            StartOption("Use a picture", "Lay a hex grid over a scan or a drawing", PICTURE_ICON, "p", pictures),
        ]

    def _draw_saves(self, ui: Ui, box: Box) -> None:
        box.cut_top(14)
        ui.heading(box.cut_top(22, 6), "Carry on")
        if not self.saves:
            ui.paragraph(box, "A battle on the table saves itself as you go, and will be waiting here.", 14, FAINT)
        for number, save in enumerate(self.saves, 1):
            row = box.cut_top(54, 6)
            if ui.card(row, save.path.stem, tip="Put it back on the table.") or ui.pressed(str(number)):
                self.run(save.path)
            inner = row.inset(14, 7)
            ui.key_cap(inner.cut_right(20, 8), str(number))
            ui.text(inner.cut_top(22), save.title if save.autosave else save.path.stem, 15, bold=True)
            ui.text(inner, f"{progress_text(save)} · {saved_when(save)}", 13, MUTED)

    def _draw_scenarios(self, ui: Ui, box: Box) -> None:
        ui.heading(box.cut_top(22, 6), "Or start from a scenario")
        self.at = ui.index_after_arrows(self.at, len(self.scenarios))
        for number, row in ui.rows(box.cut_left(190, 16), "scenarios", len(self.scenarios), 38, 4, show=self.at):
            path, title = self.scenarios[number]
            touch = ui.card(row, title, number == self.at, quiet=True)
            inner = row.inset(12, 0)
            if path.parent != MAPS:
                ui.text(inner.cut_right(36, 4), "Yours", 12, ACCENT, align="right")
            ui.text(inner, title, 15, bold=number == self.at)
            self.at = number if touch else self.at
            if touch.double_clicked:
                self.run(path)
        path = self.scenarios[self.at][0]
        row = box.cut_bottom(44, 12)
        if path not in self._views:
            self._views[path] = _first_view(path)
        tip = "Run it yourself, with every side in your hands."
        if ui.button(row.cut_right(210, 8), "Put it on the table", icon="play", key="enter", style="primary", tip=tip):
            self.run(path)
        label = "Edit a copy" if path.parent == MAPS else "Edit"
        if ui.button(row.cut_right(150), label, key="e", tip="Change it in the editor first."):
            self.build(path)
        if isinstance(view := self._views[path], str):
            ui.paragraph(box, view, 15, MUTED)
        else:
            ui.paragraph(box.cut_bottom(42, 12), view.settings.summary, 15, MUTED)
            self._draw_preview(ui, box, view)

    def _draw_preview(self, ui: Ui, box: Box, view: View) -> None:
        ui.panel(box, INK)
        rect = ui.px(box.inset(6))
        if self._ground is None or self._ground[0] is not view or self._ground[1].rect != rect:
            art = art_at(Path(view.settings.map_path), view.game_data) if view.settings.map_path else None
            self._ground = view, Minimap(view.board, rect, art)
        ground = self._ground[1]
        ground.draw(ui.surface)
        draw_scene(ui.surface, ground.camera, view)
        if ground.busy:
            ui.animate()


def _my_maps() -> list[tuple[Path, str]]:
    """The scenarios in My maps, and the maps there that have none of the same name."""
    folder = user_folder("maps")
    files = {path.stem: path for path in (*filter(is_map, sorted(folder.glob("*"))), *folder.glob("*.toml"))}
    return [(files[name], name) for name in sorted(files, key=str.casefold)]


def _first_view(path: Path) -> View | str:
    try:
        bench = EditSession.open(path)
        return starting_views(bench.draft.scenario(bench.paths.map))(None)
    except BadInputError as error:
        return str(error.faults[0])


def _draw_start(ui: Ui, box: Box, start: StartOption) -> None:
    touch = ui.area(box, start.label, key=start.key, focusable=True, kind="button")
    inner = box.inset(14)
    ui.paint_button(box, touch)
    ui.icon(inner.cut_left(34, 12), start.icon, ACCENT, 28)
    line = inner.cut_top(24)
    ui.key_cap(line.cut_right(20), ui.key_name(start.key))
    ui.text(line, start.label, 17, bold=True)
    ui.text(inner, start.description, 13, MUTED)
    if touch:
        start.action()
