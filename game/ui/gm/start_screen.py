"""The GM's start screen: ways to make a map, the scenarios to choose from, and the battles left on the table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError
from game.draw.minimap import Minimap
from game.draw.palette import ACCENT, FAINT, INK, MUTED
from game.draw.scene import draw_scene
from game.draw.tiled_art import art_at
from game.editor.edit_session import EditSession
from game.editor.recovery import recovery_copies
from game.editor.scenario_draft import ScenarioDraft
from game.files.preparation import PICTURE_SUFFIXES
from game.files.saves.storage import SUFFIX, SaveInfo, list_saves
from game.model.scene import View
from game.session.watchers import starting_views
from game.ui.destinations import Page
from game.ui.editor import file_dialogs
from game.ui.editor.file_dialogs import OPENABLE_SUFFIXES
from game.ui.editor.new_map_dialog import BLANK, NewMapDialog
from game.ui.editor.start_page import PICTURE_ICON, StartOption
from game.ui.gm.listed_files import ListedFile, shipped_files, users_files
from game.ui.menu.save_labels import progress_text, saved_when
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

MOST_SAVES_LISTED = 3


class StartScreen(Screen):
    """`open_table` puts a file on the table. `open_editor` opens the editor on a file, a new map or nothing."""

    def __init__(
        self, open_table: Callable[[Path], object], open_editor: Callable[[Path | ScenarioDraft | None], object]
    ) -> None:
        self._open_table = open_table
        self._open_editor = open_editor
        self._shipped_files = shipped_files()
        self._files = self._shipped_files
        self._selected_index = 0
        self._saves: list[SaveInfo] = []
        self._editor_has_unsaved_work = False
        self._previews: dict[Path, View | str] = {}
        """For each file that has been selected, its battle's first view, or the reason why it cannot be read."""
        self._minimap: Minimap | None = None
        self._minimap_view: View | None = None

    def dropped(self, ui: Ui, path: Path) -> bool:
        self._open_table(path)
        return True

    def frame(self, ui: Ui) -> None:
        if ui.resumed:
            self._list_files()
        body, bar, went_back = ui.page("GM table", "Or drop a map, a scenario, a save or a picture on this window")
        if went_back:
            ui.window.close(self)
        tip = "Keep a map, a calendar, the party and a journal from one evening to the next."
        if ui.button(bar.cut_right(160, 8), "Campaigns", icon="flag", key="c", cap=True, tip=tip):
            ui.window.go_to(Page.CAMPAIGNS)
        tip = "The editor has work that was never saved."
        if self._editor_has_unsaved_work and ui.button(bar.cut_right(190), "Recover unsaved work", key="r", tip=tip):
            self._open_editor(None)
        body = body.centred(min(body.w - 48, 1400), min(body.h - 40, 860))
        left = body.cut_left(380, 28)
        ui.heading(left.cut_top(22, 6), "Make your own")
        for option in self._start_options(ui.window):
            _draw_start_option(ui, left.cut_top(72, 8), option)
        self._draw_saves(ui, left)
        ui.heading(body.cut_top(22, 6), "Or start from a scenario")
        self._draw_file_list(ui, body.cut_left(190, 16))
        self._draw_selected_file(ui, body, self._files[self._selected_index])

    def _list_files(self) -> None:
        """Looks again for the user's saves and maps, which may have changed while another screen was in front."""
        self._saves = [save for save in list_saves() if save.table][:MOST_SAVES_LISTED]
        self._editor_has_unsaved_work = bool(recovery_copies())
        self._files = [*users_files(), *self._shipped_files]
        self._previews = {}
        self._selected_index = min(self._selected_index, len(self._files) - 1)

    def _start_options(self, window: Window) -> list[StartOption]:
        def ask_for_new_map(biome: str) -> None:
            window.push(NewMapDialog(self._open_editor, biome))

        generate = partial(ask_for_new_map, "town")
        start_blank = partial(ask_for_new_map, BLANK)
        browse = partial(file_dialogs.ask_for_file, window, done=self._open_table, near=None)
        open_file = partial(browse, "Open", (*OPENABLE_SUFFIXES, SUFFIX))
        open_picture = partial(browse, "Choose a picture", PICTURE_SUFFIXES)
        return [
            StartOption("Generate a map", "Town, forest, swamp, hills, river or ice", "dice", "g", generate),
            StartOption("Blank map", "Bare ground, to paint yourself", "hex", "b", start_blank),
            StartOption("Open a file", "Tiled or Dungeondraft map, scenario or save", "folder", "o", open_file),
            StartOption("Use a picture", "Lay a hex grid over a scan or a drawing", PICTURE_ICON, "p", open_picture),
        ]

    def _draw_saves(self, ui: Ui, box: Box) -> None:
        box.cut_top(14)
        ui.heading(box.cut_top(22, 6), "Carry on")
        if not self._saves:
            ui.paragraph(box, "A battle on the table saves itself as you go, and will be waiting here.", 14, FAINT)
        for number, save in enumerate(self._saves, 1):
            row = box.cut_top(54, 6)
            if ui.card(row, save.path.stem, tip="Put it back on the table.") or ui.pressed(str(number)):
                self._open_table(save.path)
            inner = row.inset(14, 7)
            ui.key_cap(inner.cut_right(20, 8), str(number))
            ui.text(inner.cut_top(22), save.title if save.autosave else save.path.stem, 15, bold=True)
            ui.text(inner, f"{progress_text(save)} · {saved_when(save)}", 13, MUTED)

    def _draw_file_list(self, ui: Ui, box: Box) -> None:
        self._selected_index = ui.index_after_arrows(self._selected_index, len(self._files))
        for index, row in ui.rows(box, "scenarios", len(self._files), 38, 4, show=self._selected_index):
            file = self._files[index]
            is_selected = index == self._selected_index
            touch = ui.card(row, file.title, is_selected, quiet=True)
            inner = row.inset(12, 0)
            if not file.is_shipped:
                ui.text(inner.cut_right(36, 4), "Yours", 12, ACCENT, align="right")
            ui.text(inner, file.title, 15, bold=is_selected)
            if touch:
                self._selected_index = index
            if touch.double_clicked:
                self._open_table(file.path)

    def _draw_selected_file(self, ui: Ui, box: Box, file: ListedFile) -> None:
        """Draws a file's map and summary, or what is wrong with it, and the buttons that open it."""
        if file.path not in self._previews:
            self._previews[file.path] = _first_view_or_fault(file.path)
        preview = self._previews[file.path]
        row = box.cut_bottom(44, 12)
        tip = "Run it yourself, with every side in your hands."
        if ui.button(row.cut_right(210, 8), "Put it on the table", icon="play", key="enter", style="primary", tip=tip):
            self._open_table(file.path)
        label = "Edit a copy" if file.is_shipped else "Edit"
        if ui.button(row.cut_right(150), label, key="e", tip="Change it in the editor first."):
            self._open_editor(file.path)
        if isinstance(preview, str):
            ui.paragraph(box, preview, 15, MUTED)
        else:
            ui.paragraph(box.cut_bottom(42, 12), preview.settings.summary, 15, MUTED)
            self._draw_map(ui, box, preview)

    def _draw_map(self, ui: Ui, box: Box, view: View) -> None:
        ui.panel(box, INK)
        rect = ui.px(box.inset(6))
        if self._minimap is None or self._minimap_view is not view or self._minimap.rect != rect:
            art = art_at(Path(view.settings.map_path), view.game_data) if view.settings.map_path else None
            self._minimap = Minimap(view.board, rect, art)
            self._minimap_view = view
        self._minimap.draw(ui.surface)
        draw_scene(ui.surface, self._minimap.camera, view)
        if self._minimap.busy:
            ui.animate()


def _first_view_or_fault(path: Path) -> View | str:
    """The GM's view of a file's battle as it begins or, if the file is bad, the first thing that is wrong with it."""
    try:
        edit_session = EditSession.open(path)
        view_of = starting_views(edit_session.draft.scenario(edit_session.paths.map))
        return view_of(None)
    except BadInputError as error:
        return str(error.faults[0])


def _draw_start_option(ui: Ui, box: Box, option: StartOption) -> None:
    touch = ui.area(box, option.label, key=option.key, focusable=True, kind="button")
    inner = box.inset(14)
    ui.paint_button(box, touch)
    ui.icon(inner.cut_left(34, 12), option.icon, ACCENT, 28)
    first_line = inner.cut_top(24)
    ui.key_cap(first_line.cut_right(20), ui.key_name(option.key))
    ui.text(first_line, option.label, 17, bold=True)
    ui.text(inner, option.description, 13, MUTED)
    if touch:
        option.action()
