"""The editor's screen: what is open, its title bar, and its files."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.draw.export.source import ExportSource
from game.draw.palette import BACKDROP, MUTED
from game.editor.edit_session import EditSession
from game.editor.grid_alignment import GridAlignment
from game.editor.recovery import RecoveryCopy, RecoveryWriter, recovery_copies
from game.editor.scenario_draft import ScenarioDraft
from game.files.game_data import shipped_data
from game.files.tmx.document import MapDocument
from game.model.scenario import Scenario
from game.session.watchers import starting_views
from game.ui.dialogs import Answer, Question
from game.ui.editor import filing, shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.editor.new_map import BLANK, NewMapDialog
from game.ui.editor.picture_grid import SUFFIXES, PictureGrid
from game.ui.editor.problems import Problems
from game.ui.editor.welcome import Start, said_of, welcome
from game.ui.editor.workspace import Workspace
from game.ui.export import ExportDialog
from game.ui.screen import Screen
from game.ui.widgets import Box, Item, Ui
from game.ui.window import Window

OPENS = (".tmx", ".toml", *SUFFIXES)
WATCH_SECONDS = 1.0
KEEP_SECONDS = 2.0
"""How long after an edit its recovery copy is written."""
PICTURE_ICON = "M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 6M15.5 9h.1"
Run = Callable[[Window, Scenario], object]


class Editor(Screen):
    """Opens a map, a scenario or a picture, or else offers the ways to start. `run` takes a battle to the table."""

    def __init__(self, path: Path | EditSession | None = None, run: Run | None = None) -> None:
        self.run = run
        self.workspace: Workspace | None = None
        self._keeper: RecoveryWriter | None = None
        self._problems = Problems()
        self._leftovers = recovery_copies()
        self._on_arrival: Callable[[Window], object] | None = None
        self._watched_at = 0.0
        self._edited_at = 0.0
        if isinstance(path, EditSession):
            self._begin(path)
            self._on_arrival = partial(self._offer_recovery, path)
        elif path:
            self._on_arrival = self._opener(path)

    @property
    def bench(self) -> EditSession | None:
        """The work that is open."""
        return self.workspace.desk.bench if self.workspace else None

    def frame(self, ui: Ui) -> None:
        if self._on_arrival:
            arrive = self._on_arrival
            self._on_arrival = None
            arrive(ui.window)
        body = ui.box
        bar = body.cut_top(52)
        workspace = self.workspace
        if workspace:
            self._tend(ui, workspace.desk.bench)
            workspace.frame(ui, body)
        else:
            ui.fill(body, BACKDROP)
            welcome(ui, body, self._starts(ui.window), self._leftovers, self._recover)
        ui.fill(bar)
        ui.rule(bar, "bottom")
        bar = bar.inset(10)
        if ui.button(bar.cut_left(84, 8), "Back", key="escape", icon="back", tip="Leave the editor."):
            filing.before_closing(ui.window, self.bench, partial(self._leave, ui.window))
        if workspace:
            self._bar(ui, bar, workspace)
        else:
            ui.text(bar.inset(8, 0), "Build a battle", 20, bold=True)

    def dropped(self, ui: Ui, path: Path) -> bool:
        if path.suffix.lower() in OPENS:
            self._open(ui.window, path)
        return path.suffix.lower() in OPENS

    def may_quit(self, ui: Ui) -> bool:
        if not (self.bench and self.bench.unsaved):
            return True

        def go() -> None:
            self._leave(ui.window)
            ui.window.quit()

        filing.before_closing(ui.window, self.bench, go)
        return False

    def rescue(self) -> Path | None:
        return self._keeper.update_and_wait() if self._keeper else None

    def closed(self) -> None:
        if self._keeper and not (self.bench and self.bench.unsaved):
            self._keeper.delete_copy()

    def _leave(self, window: Window) -> None:
        if self._keeper:
            self._keeper.delete_copy()
        window.close(self)

    def _begin(self, bench: EditSession, copy: Path | None = None) -> None:
        if self._keeper:
            self._keeper.delete_copy()
        self.workspace = Workspace(bench)
        self._keeper = RecoveryWriter(bench, copy)
        self._problems = Problems()

    def begin_new(self, draft: ScenarioDraft) -> None:
        """Opens a map that has no file yet, in place of any open work."""
        self._begin(EditSession(draft))

    def _recover(self, leftover: RecoveryCopy) -> None:
        self._begin(leftover.open(), leftover.path)
        self._leftovers.remove(leftover)

    def _opener(self, path: Path) -> Callable[[Window], object]:
        """Reads a file now, so that a bad one costs nothing, and returns what shows it."""
        if path.suffix.lower() in SUFFIXES:
            screen = PictureGrid(path, partial(self._begin_on_picture, path))
            return lambda window: window.push(screen)
        return partial(self._show, EditSession.open(path))

    def _open(self, window: Window, path: Path) -> None:
        filing.before_closing(window, self.bench, partial(self._opener(path), window))

    def _show(self, bench: EditSession, window: Window) -> None:
        self._begin(bench)
        window.redraw()
        self._offer_recovery(bench, window)

    def _offer_recovery(self, bench: EditSession, window: Window) -> None:
        if leftover := next(
            (each for each in self._leftovers if bench.paths.map and each.save_paths.map == bench.paths.map),
            None,
        ):
            answers = [
                Answer("Not now", key="escape"),
                Answer("Recover", partial(self._recover, leftover), "primary", "enter"),
            ]
            window.push(Question("Recover unsaved work?", said_of(leftover), answers))

    def _begin_on_picture(self, path: Path, alignment: GridAlignment) -> None:
        document = MapDocument.on_picture(path, alignment.grid, alignment.picture_box, shipped_data())
        self._begin(EditSession(ScenarioDraft.from_map(document), saved=False))

    def _starts(self, window: Window) -> list[Start]:
        near = self.bench.paths.main if self.bench else None

        def new(biome: str) -> None:
            filing.before_closing(window, self.bench, partial(window.push, NewMapDialog(self.begin_new, biome)))

        browse = partial(filing.browse, window, done=partial(self._open, window), near=near)
        return [
            Start(
                "Generate a map",
                "A town, forest, swamp, hills, river crossing or arctic waste.",
                "dice",
                "g",
                partial(new, "town"),
            ),
            Start("Blank map", "Bare ground of any size, to paint yourself.", "hex", "b", partial(new, BLANK)),
            Start(
                "Open a file",
                "A scenario, or any hexagonal map from Tiled.",
                "folder",
                "o",
                partial(browse, "Open", OPENS),
            ),
            Start(
                "Use a picture",
                "Lay a hex grid over a scan, a drawing or a photograph.",
                PICTURE_ICON,
                "p",
                partial(browse, "Choose a picture", SUFFIXES),
            ),
        ]

    def _tend(self, ui: Ui, bench: EditSession) -> None:
        """Keeps the recovery copy fresh, and notices changes that other programs make."""
        now = ui.window.now
        keeper = self._keeper
        if keeper and keeper.out_of_date:
            self._edited_at = self._edited_at or now
            if not bench.unsaved or (now - self._edited_at >= KEEP_SECONDS and not ui.window.buttons):
                self._edited_at = 0
                keeper.update()
        if ui.live and now - self._watched_at >= WATCH_SECONDS and not ui.window.buttons:
            self._watched_at = now
            if changed := bench.poll_changed_files():
                self._changed(ui.window, bench, changed[0].name)
        ui.wake_in(WATCH_SECONDS)

    def _changed(self, window: Window, bench: EditSession, name: str) -> None:
        if not bench.unsaved:
            self._reload(window, bench)
            return
        text = f"Another program has changed {name}. If you reload it, Undo brings back your unsaved edits."
        answers = [Answer("Keep mine", key="escape"), Answer("Reload", partial(self._reload, window, bench), "primary")]
        window.push(Question("Reload the map?", text, answers))

    def _reload(self, window: Window, bench: EditSession) -> None:
        try:
            bench.reload()
        except BadInputError as error:
            kept = Fault("", "", "The map has changed, but cannot be reloaded", "The editor keeps the one it has.")
            raise BadInputError(kept, *error.faults) from error
        if self.workspace:
            self.workspace.desk.selected = None
        window.toast(f"Reloaded {bench.name}.")

    def _bar(self, ui: Ui, bar: Box, workspace: Workspace) -> None:
        desk = workspace.desk
        window = ui.window
        bench = desk.bench
        place = bar.cut_left(76, 8)
        menu = self._menu(window, workspace)
        if ui.button(place, "File", icon="menu", key=shortcuts.FILE, tip="New, open, save as and export."):
            ui.menu(place, menu)
        for item in menu:
            if item.key and ui.pressed(item.key):
                item.act()
        if ui.button(bar.cut_left(68, 16), "Save", key=shortcuts.SAVE, tip="Save the map and its scenario."):
            filing.save(window, bench)
        for label, key, steps, deed, act in (
            ("Undo", shortcuts.UNDO, bench.undo_stack, bench.current.edit_name, bench.undo),
            (
                "Redo",
                shortcuts.REDO,
                bench.redo_stack,
                bench.redo_stack[-1].edit_name if bench.redo_stack else "",
                bench.redo,
            ),
        ):
            none = "" if steps else f"There is nothing to {label.lower()}."
            tip = f"{label}: {deed.lower()}." if steps else f"{label}."
            if ui.button(bar.cut_left(36, 4), label, icon=label.lower(), key=key, tip=tip, disabled=none) or (
                label == "Redo" and ui.pressed("ctrl+shift+z")
            ):
                pieces = len(desk.draft.pieces)
                act()
                desk.selected = desk.selected if len(desk.draft.pieces) == pieces else None
                window.redraw()
        tip = "Start this battle at the GM's table. The editor stays as it is."
        if self.run and ui.button(
            bar.cut_right(170, 8), "Run at the table", icon="play", style="primary", key=shortcuts.RUN, tip=tip
        ):
            self._take_to_table(window, desk)
        self._problems.button(ui, bar, desk)
        bar.cut_left(12)
        bar.cut_left(ui.text(bar.inset(0).cut_left(bar.w - 80), bench.name, 17, bold=True), 10)
        ui.text(bar, "Not saved" if bench.unsaved else "", 13, MUTED)

    def _take_to_table(self, window: Window, desk: EditorState) -> None:
        assert self.run and self._keeper
        if not self._problems.show_if_any(window, desk):
            self._keeper.update()
            self.run(window, desk.bench.scenario_to_run())

    def _menu(self, window: Window, workspace: Workspace) -> list[Item]:
        bench = workspace.desk.bench
        (generated, blank, opened, pictured) = self._starts(window)
        items = [
            Item("Generate a map…", generated.act, generated.says, shortcuts.NEW),
            Item("Blank map…", blank.act, blank.says),
            Item("Open…", opened.act, opened.says, shortcuts.OPEN),
            Item("Use a picture…", pictured.act, pictured.says),
            Item("Save as…", partial(filing.save_as, window, bench), "Save under another name.", shortcuts.SAVE_AS),
            Item("Export or print…", partial(_export, window, workspace), "As a picture or a PDF.", shortcuts.EXPORT),
            Item(
                "Hex numbers",
                partial(setattr, workspace, "numbered", not workspace.numbered),
                "",
                shortcuts.NUMBERS,
                ticked=workspace.numbered,
            ),
        ]
        if picture := bench.draft.document.picture:
            items.append(Item("Line the picture up again…", partial(_realign, window, bench, *picture)))
        return items


def _export(window: Window, workspace: Workspace) -> None:
    """Offers the map as the GM and as each side would first see it; only its ground, if it is not yet a battle."""
    draft = workspace.desk.draft
    art = workspace.layer.art
    subjects = {"GM": ExportSource(workspace.desk.bench.name, draft.board, art)}
    with suppress(BadInputError):
        view_of = starting_views(draft.scenario())
        subjects = {"GM": ExportSource.of(view_of(None), art)}
        subjects |= {draft.side_title(side): ExportSource.of(view_of(side), art) for side in draft.sides}
    window.push(ExportDialog(subjects))


def _realign(window: Window, bench: EditSession, path: Path, box: tuple[float, float, float, float]) -> None:
    def done(alignment: GridAlignment) -> None:
        draft = bench.draft
        bench.change(
            draft.with_document(draft.edited_document().with_picture_at(alignment.picture_box)), "Line the picture up"
        )

    window.push(PictureGrid(path, done, (bench.draft.board.grid, box)))
