"""The editor's screen. It opens and closes work, keeps its recovery copy, and reloads it when its files change."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.draw.palette import BACKDROP, MUTED
from game.draw.photographs import upright_file
from game.editor.edit_session import EditSession
from game.editor.grid_alignment import GridAlignment
from game.editor.recovery import RecoveryCopy, RecoveryWriter, recovery_copies
from game.editor.scenario_draft import ScenarioDraft
from game.files.game_data import shipped_data
from game.files.preparation import PICTURE_SUFFIXES
from game.files.shipped import PLAN_SUFFIXES
from game.files.tmx.document import MapDocument
from game.model.scenario import Scenario
from game.ui.dialogs import Answer, Question
from game.ui.editor import shortcuts
from game.ui.editor.file_dialogs import OPENABLE_SUFFIXES, ask_for_file, confirm_close
from game.ui.editor.grid_alignment_screen import GridAlignmentScreen
from game.ui.editor.import_dialog import ImportDialog
from game.ui.editor.new_map_dialog import BLANK, NewMapDialog
from game.ui.editor.problems import ProblemChecker
from game.ui.editor.start_page import PICTURE_ICON, StartOption, describe_copy, start_page
from game.ui.editor.title_bar import file_buttons, undo_buttons
from game.ui.editor.unit_pictures import take_dropped_picture
from game.ui.editor.workspace import Workspace
from game.ui.screen import Screen
from game.ui.token_choice import is_picture
from game.ui.widgets import Box, Ui
from game.ui.window import Window

TITLE_BAR_HEIGHT = 52
WATCH_SECONDS = 1.0
"""How often the open files are checked for changes made by another program."""
RECOVERY_DELAY_SECONDS = 2.0
"""How long after an edit its recovery copy is written."""

RunBattle = Callable[[Window, Scenario], object]


class EditorScreen(Screen):
    """Shows the workspace for the open work, or the start page if none is open."""

    def __init__(self, work: Path | EditSession | None = None, run: RunBattle | None = None) -> None:
        """`work` is a session, or the file of a map, scenario or picture. `run` starts a battle at the GM's table."""
        self.run = run
        self.workspace: Workspace | None = None
        self._recovery_writer: RecoveryWriter | None = None
        self._problem_checker: ProblemChecker | None = None
        self._recovery_copies = recovery_copies()
        self._on_first_frame: Callable[[Window], object] | None = None
        """What is left to do once there is a window to do it in."""
        self._files_checked_at = 0.0
        self._uncopied_edit_at = 0.0
        """When the oldest edit that the recovery copy lacks was made, or 0 if there is none."""
        if isinstance(work, EditSession):
            self._start_editing(work)
            self._on_first_frame = partial(self._offer_recovery, work)
        elif work:
            self._on_first_frame = self._read_file(work)

    @property
    def session(self) -> EditSession | None:
        """The open work, if there is any."""
        return self.workspace.state.session if self.workspace else None

    def frame(self, ui: Ui) -> None:
        if pending := self._on_first_frame:
            self._on_first_frame = None
            pending(ui.window)
        body = ui.box
        bar = body.cut_top(TITLE_BAR_HEIGHT)
        workspace = self.workspace
        if workspace:
            self._update_recovery_copy(ui.window)
            self._watch_files(ui, workspace.state.session)
            workspace.frame(ui, body)
        else:
            ui.fill(body, BACKDROP)
            start_page(ui, body, self._start_options(ui.window), self._recovery_copies, self._recover)
        ui.fill(bar)
        ui.rule(bar, "bottom")
        bar = bar.inset(10)
        if ui.button(bar.cut_left(84, 8), "Back", key="escape", icon="back", tip="Leave the editor."):
            confirm_close(ui.window, self.session, partial(self._leave, ui.window))
        if workspace:
            self._title_bar(ui, bar, workspace)
        else:
            ui.text(bar.inset(8, 0), "Build a battle", 20, bold=True)

    def dropped(self, ui: Ui, path: Path) -> bool:
        can_open = path.suffix.lower() in OPENABLE_SUFFIXES
        if self.workspace and is_picture(path):
            take_dropped_picture(ui.window, self.workspace.state, path, partial(self._open_file, ui.window, path))
        elif can_open:
            self._open_file(ui.window, path)
        return can_open

    def may_quit(self, ui: Ui) -> bool:
        if not self._has_unsaved_work():
            return True

        def leave_and_quit() -> None:
            self._leave(ui.window)
            ui.window.quit()

        confirm_close(ui.window, self.session, leave_and_quit)
        return False

    def rescue(self) -> Path | None:
        return self._recovery_writer.update_and_wait() if self._recovery_writer else None

    def closed(self) -> None:
        if not self._has_unsaved_work():
            self._delete_recovery_copy()

    def begin_new(self, draft: ScenarioDraft) -> None:
        """Opens a map that has no file yet, in place of any open work."""
        self._start_editing(EditSession(draft))

    def _has_unsaved_work(self) -> bool:
        return self.session is not None and self.session.unsaved

    def _title_bar(self, ui: Ui, bar: Box, workspace: Workspace) -> None:
        """Draws the rest of the title bar for open work: its buttons, its problems and its name."""
        session = workspace.state.session
        file_buttons(ui, bar, workspace, self._start_options(ui.window))
        undo_buttons(ui, bar, workspace.state)
        if self.run:
            button = bar.cut_right(170, 8)
            tip = "Start this battle at the GM's table. The editor stays as it is."
            if ui.button(button, "Run at the table", icon="play", style="primary", key=shortcuts.RUN, tip=tip):
                self._run_at_table(ui.window, session)
        assert self._problem_checker
        self._problem_checker.status_button(ui, bar)
        bar.cut_left(12)
        name_width = ui.text(bar.copy().cut_left(bar.w - 80), session.name, 17, bold=True)
        bar.cut_left(name_width, 10)
        ui.text(bar, "Not saved" if session.unsaved else "", 13, MUTED)

    def _run_at_table(self, window: Window, session: EditSession) -> None:
        """Starts the battle, or lists the problems that prevent it."""
        assert self.run and self._recovery_writer and self._problem_checker
        has_problems = self._problem_checker.show_problems(window)
        if not has_problems:
            self._recovery_writer.update()
            self.run(window, session.scenario_to_run())

    # Opening and closing

    def _start_options(self, window: Window) -> list[StartOption]:
        """The four ways to begin, for the start page and the File menu. Each first asks about any unsaved work."""

        def new_map(biome: str) -> None:
            confirm_close(window, self.session, partial(window.push, NewMapDialog(self.begin_new, biome)))

        def browse(title: str, suffixes: tuple[str, ...]) -> None:
            near = self.session.paths.main if self.session else None
            ask_for_file(window, title, suffixes, partial(self._open_file, window), near)

        return [
            StartOption(
                "Generate a map",
                "A town, forest, swamp, hills, river crossing or arctic waste.",
                icon="dice",
                key="g",
                action=partial(new_map, "town"),
            ),
            StartOption(
                "Blank map",
                "Bare ground of any size, to paint yourself.",
                icon="hex",
                key="b",
                action=partial(new_map, BLANK),
            ),
            StartOption(
                "Open a file",
                "A scenario, or any hexagonal map from Tiled.",
                icon="folder",
                key="o",
                action=partial(browse, "Open", OPENABLE_SUFFIXES),
            ),
            StartOption(
                "Use a picture",
                "Lay a hex grid over a scan, a drawing or a photograph.",
                icon=PICTURE_ICON,
                key="p",
                action=partial(browse, "Choose a picture", PICTURE_SUFFIXES),
            ),
        ]

    def _open_file(self, window: Window, path: Path) -> None:
        """Opens a file in place of the open work. It is read first, so that a bad file closes nothing."""
        show = self._read_file(path)
        confirm_close(window, self.session, partial(show, window))

    def _read_file(self, path: Path) -> Callable[[Window], object]:
        """Reads a map, a scenario, a plan or a picture, and returns a function that shows it."""
        if path.suffix.lower() in PLAN_SUFFIXES:
            dialog = ImportDialog(path, lambda draft: self._start_editing(EditSession(draft, saved=False)))
            return lambda window: window.push(dialog)
        if path.suffix.lower() in PICTURE_SUFFIXES:
            picture = upright_file(path)
            screen = GridAlignmentScreen(picture, partial(self._start_editing_picture, picture))
            return lambda window: window.push(screen)
        return partial(self._show_session, EditSession.open(path))

    def _show_session(self, session: EditSession, window: Window) -> None:
        self._start_editing(session)
        window.redraw()
        self._offer_recovery(session, window)

    def _start_editing_picture(self, path: Path, alignment: GridAlignment) -> None:
        document = MapDocument.on_picture(path, alignment.grid, alignment.picture_box, shipped_data())
        self._start_editing(EditSession(ScenarioDraft.from_map(document), saved=False))

    def _start_editing(self, session: EditSession, recovery_copy: Path | None = None) -> None:
        """Makes `session` the open work, without asking about any that is open already."""
        self._delete_recovery_copy()
        self.workspace = Workspace(session)
        self._recovery_writer = RecoveryWriter(session, recovery_copy)
        self._problem_checker = ProblemChecker(self.workspace.state)

    def _leave(self, window: Window) -> None:
        """Closes the editor, discarding any unsaved work."""
        self._delete_recovery_copy()
        window.close(self)

    # Recovery copies

    def _offer_recovery(self, session: EditSession, window: Window) -> None:
        """If there is a recovery copy of the map just opened, asks whether to recover the newest."""
        copies = [copy for copy in self._recovery_copies if copy.save_paths.map == session.paths.map]
        if session.paths.map and copies:
            recover = Answer("Recover", partial(self._recover, copies[0]), "primary", "enter")
            answers = [Answer("Not now", key="escape"), recover]
            window.push(Question("Recover unsaved work?", describe_copy(copies[0]), answers))

    def _recover(self, copy: RecoveryCopy) -> None:
        self._start_editing(copy.open(), copy.path)
        self._recovery_copies.remove(copy)

    def _update_recovery_copy(self, window: Window) -> None:
        """Writes the copy a little after an edit, though never during a drag. Deletes it as soon as all is saved."""
        writer = self._recovery_writer
        if writer is None or not writer.out_of_date:
            return
        if not self._uncopied_edit_at:
            self._uncopied_edit_at = window.now
        is_due = window.now - self._uncopied_edit_at >= RECOVERY_DELAY_SECONDS and not window.buttons
        if is_due or not self._has_unsaved_work():
            self._uncopied_edit_at = 0
            writer.update()

    def _delete_recovery_copy(self) -> None:
        if self._recovery_writer:
            self._recovery_writer.delete_copy()

    # Changes made by other programs

    def _watch_files(self, ui: Ui, session: EditSession) -> None:
        """Every so often, checks whether another program has changed the open files."""
        window = ui.window
        if ui.live and window.now - self._files_checked_at >= WATCH_SECONDS and not window.buttons:
            self._files_checked_at = window.now
            if changed := session.poll_changed_files():
                self._reload_or_ask(window, session, changed[0].name)
        ui.wake_in(WATCH_SECONDS)

    def _reload_or_ask(self, window: Window, session: EditSession, file_name: str) -> None:
        """Reloads the work, asking first if it has unsaved edits."""
        if not session.unsaved:
            self._reload(window, session)
            return
        text = f"Another program has changed {file_name}. If you reload it, Undo brings back your unsaved edits."
        reload = Answer("Reload", partial(self._reload, window, session), "primary")
        window.push(Question("Reload the map?", text, [Answer("Keep mine", key="escape"), reload]))

    def _reload(self, window: Window, session: EditSession) -> None:
        try:
            session.reload()
        except BadInputError as error:
            notice = Fault("", "", "The map has changed, but cannot be reloaded", "The editor keeps the one it has.")
            raise BadInputError(notice, *error.faults) from error
        if self.workspace:
            self.workspace.state.selected_index = None
        window.toast(f"Reloaded {session.name}.")
