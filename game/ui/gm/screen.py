"""The GM's table: puts its panels together, plays back what has run, and saves the battle."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from components.battlefield import Clock
from game.base.seeds import fresh_seed
from game.files.saves.slots import slot_of
from game.gm.gm_session import GmSession
from game.gm.journey import OpenTable
from game.gm.players_seat import PlayersSeat
from game.gm.report_tracker import ReportTracker
from game.gm.table_autosave import TableAutosave
from game.model.scenario import Scenario
from game.model.scene import View
from game.ui import destinations
from game.ui.battle.floor_plan import TOP, lay_out
from game.ui.battle.log_panel import LogPanel
from game.ui.battle.playback_queue import animation_speed
from game.ui.battle.run_panel import LATE_SKIP
from game.ui.battle.save_warnings import ask_to_leave_unsaved, tell_not_saved, watch_autosave
from game.ui.editor.screen import EditorScreen
from game.ui.gm import shortcuts
from game.ui.gm.declarations_grid import DeclarationsGrid
from game.ui.gm.editor_link import EditorLink, record_source
from game.ui.gm.invites import TableInvites
from game.ui.gm.journey_dialog import JourneyDialog
from game.ui.gm.menu import menu_items
from game.ui.gm.players_screen import PlayersScreen
from game.ui.gm.run_controller import RunController
from game.ui.gm.run_panel import draw_playback, draw_playback_controls, draw_run_controls
from game.ui.gm.tool_bar import TOOL_BAR_HEIGHT, ToolBar
from game.ui.gm.tool_context import ToolContext
from game.ui.gm.tools.plot_tool import draw_note_pins
from game.ui.gm.top_bar import draw_buttons, draw_status
from game.ui.gm.unit_pictures import take_dropped_picture
from game.ui.screen import Screen
from game.ui.token_choice import is_picture
from game.ui.widgets import Box, Ui
from game.ui.window import Window


class TableScreen(Screen):
    """A battle that the GM runs. It autosaves to `slot`, or to a new one. `editor` is the editor that it came from."""

    toast_top = TOP + TOOL_BAR_HEIGHT + 60

    def __init__(self, window: Window, session: GmSession, slot: str = "", editor: EditorScreen | None = None) -> None:
        self.window = window
        self.players_screen = PlayersScreen(PlayersSeat(session))
        self.tool_bar = ToolBar()
        self._editor_link = EditorLink(self, session, self._take_changed_session, editor)
        self._declarations = DeclarationsGrid()
        self._chosen_speed = 1
        self.invites = TableInvites(window)
        self._playback_ended_at = -math.inf
        """When the last run finished playing, unless it was skipped."""
        self._start_session(session, slot)

    @property
    def session(self) -> GmSession:
        """The session that is on the table."""
        return self.context.session

    def frame(self, ui: Ui) -> None:
        self._update(ui)
        context = self.context
        queue = self.run_controller.queue
        view = queue.view if queue else context.view
        clock = queue.clock if queue else view.clock
        floor = lay_out(ui, view)
        self.tool_bar.draw(ui, floor.map.cut_top(TOOL_BAR_HEIGHT), context, is_playing=queue is not None)
        grid_box = None
        if self.tool_bar.shows_declarations:
            grid_box = self._declarations.cut_from(floor.map, None if queue else view)
        if queue:
            draw_playback(ui, floor, context, queue)
            self._chosen_speed = draw_playback_controls(ui, floor.run, queue, self._chosen_speed)
        else:
            self.tool_bar.tool.frame(ui, floor, context)
            draw_note_pins(ui, floor.map, context)
            is_planning = self.run_controller.runner.computer_is_planning
            if draw_run_controls(ui, floor.run, context, is_planning, self.invites.note):
                self._start_run(ui)
            elif ui.live and not self.window.buttons and self.invites.everyone_is_ready:
                self._start_run(ui)
                ui.animate()
        if grid_box:
            self._draw_declarations(ui, grid_box, view, clock, is_playing=queue is not None)
        self._draw_log(ui, floor.side, view if queue else context.view, queue.reports_shown if queue else None)
        self._draw_top_bar(ui, floor.top, view, clock)
        if context.map.hovered is not None and ui.pressed(shortcuts.PING):
            context.ping(ui, context.map.hovered)
        self.players_screen.follow_gm_camera(context.map.camera)

    def tick(self) -> None:
        self.invites.tick(self.context, self._autosave, self.run_controller)

    def dropped(self, ui: Ui, path: Path) -> bool:
        def open_in_place_of_this() -> None:
            self.window.go_to(destinations.GmTable(path))
            self.window.close(self)

        def save_and_open() -> None:
            if self._save_or_ask(open_in_place_of_this):
                open_in_place_of_this()

        if not is_picture(path):
            save_and_open()
        elif self.run_controller.queue:
            self.window.toast("Wait for the next pause.")
        else:
            take_dropped_picture(ui, self.context, path, save_and_open)
        return True

    def may_quit(self, ui: Ui) -> bool:
        return self._save_or_ask(self.window.quit)

    def rescue(self) -> Path | None:
        return self._autosave.rescue(self.session.record())

    def closed(self) -> None:
        self.run_controller.runner.close()
        self.invites.stop()
        self._autosave.finish()
        self.players_screen.close_window()
        self._editor_link.detach(open_table_from_editor)

    def _start_session(self, session: GmSession, slot: str) -> None:
        """Puts a session on the table, with a log and an autosave of its own."""
        self.context = ToolContext(session, self.players_screen)
        self.run_controller = RunController(session)
        self._autosave = TableAutosave(session, slot)
        self._log = LogPanel(shows_dice=True)
        self._logged_reports = ReportTracker(session)
        self.tool_bar.choose_first_tool(session.view)

    def _take_changed_session(self, session: GmSession) -> None:
        """Switches to a new session, or to this one on an edited map. Both windows stay open and keep their cameras."""
        old_gm_map = self.context.map
        old_players_map = self.players_screen.map
        was_failing = bool(self._autosave.fault)
        if not self._save() and not was_failing:
            tell_not_saved(self.window, self._autosave)
        self.run_controller.runner.close()
        self.players_screen.set_seat(PlayersSeat(session))
        if session is self.session:
            self.context = ToolContext(session, self.players_screen)
            self.run_controller = RunController(session)
        else:
            self._start_session(session, "")
        if session.view.board.grid == old_gm_map.camera.grid:
            self.context.map.take_cameras_from(old_gm_map)
            self.players_screen.map.take_cameras_from(old_players_map)

    def _ask_about_journey(self) -> None:
        self.window.push(JourneyDialog(OpenTable(self.session, self._autosave), self._arrive))

    def _arrive(self, there: OpenTable) -> None:
        """Puts on the table the map that the party has reached. The players' window stays open."""
        self.run_controller.runner.close()
        self._editor_link.detach(open_table_from_editor)
        self._editor_link = EditorLink(self, there.session, self._take_changed_session, None)
        self.players_screen.set_seat(PlayersSeat(there.session))
        assert there.autosave.path
        self._start_session(there.session, slot_of(there.autosave.path))
        if self.players_screen.window or self.invites.is_hosting:
            self.players_screen.curtain_is_drawn = True
            self.window.toast("The curtain is drawn while you get this map ready.")

    def _update(self, ui: Ui) -> None:
        """Does a frame's work other than drawing: runs phases, saves, and watches the map's file for changes."""
        context = self.context
        was_playing = self.run_controller.queue is not None
        self._advance_run(ui)
        is_playing = self.run_controller.queue is not None
        context.orders.refresh()
        if context.orders.deploying and not is_playing:
            self.tool_bar.leave_order_tool()
        shades_players_fog = self.tool_bar.is_about_players or context.view.revealed is not None
        context.map.unshaded_hexes = (
            context.map.brightness_for(self.players_screen.view) if shades_players_fog else None
        )
        self.players_screen.ordering = None
        if not is_playing:
            self._editor_link.update_source()
            ui.wake_in(self._autosave.save_when_due(self.window.now, at_once=was_playing))
            self._editor_link.poll_source_files(ui)
        elif self.session.asks_for != "nothing":  # Real dice cannot be thrown again, so each phase is saved as it runs.
            self._autosave.save_when_due(self.window.now, at_once=True)
        watch_autosave(ui, self._autosave)

    def _advance_run(self, ui: Ui) -> None:
        """Lets the run and its playback go on for one frame, and keeps the players' window in step with them."""
        queue = self.run_controller.queue
        speed = animation_speed(ui, self._chosen_speed)
        self.players_screen.speed = speed
        # The whole room hears, so the players' window makes the sounds, of what it shows, whenever it is open.
        self.run_controller.update(ui, speed, silent=self.players_screen.window is not None)
        if queue is None:
            return
        if queue.skipping:
            self.players_screen.skip_playback()
        if self.run_controller.queue is None:
            self.window.double_presses.note_new_page()
            self._playback_ended_at = -math.inf if queue.skipping else self.window.now
            self.context.reset_orders()

    def _start_run(self, ui: Ui) -> None:
        """Runs to the next pause, unless the run key was meant to skip an animation that has only just ended."""
        if self.window.now - self._playback_ended_at <= LATE_SKIP:
            return
        ui.play_sound("confirm")
        if self.context.orders.deploying:
            self.tool_bar.tool = self.tool_bar.order_tool
        self.run_controller.start()

    def _draw_declarations(self, ui: Ui, box: Box, view: View, clock: Clock, *, is_playing: bool) -> None:
        orders = None if is_playing else self.context.orders
        if unit := self._declarations.draw(ui, box, view, clock.phase, orders):
            self.context.select(unit, show=True)
        if ui.pressed("escape"):
            self.tool_bar.shows_declarations = False

    def _draw_log(self, ui: Ui, box: Box, view: View, reports_shown: int | None) -> None:
        """Draws the log. While phases play, it lists only the first `reports_shown` reports."""
        self._log.keep(self._logged_reports.count_unchanged())
        self._log.add(self.session.watcher.log(self._log.report_count), view)
        is_giving_orders = reports_shown is None and self.tool_bar.tool is self.tool_bar.order_tool
        clicked_hex = self._log.draw(ui, box, reports_shown, shares_column=is_giving_orders)
        if clicked_hex is not None:
            self.context.map.show(clicked_hex, centred=True)

    def _draw_top_bar(self, ui: Ui, box: Box, view: View, clock: Clock) -> None:
        busy = "Wait for the next pause." if self.run_controller.queue else ""
        menu = menu_items(ui.window, self.context, busy, self._save_and_leave, self._ask_about_journey)
        menu.insert(1, self.invites.menu_item(self.context, self._autosave))
        draw_buttons(ui, box, self.context, self._editor_link, menu, busy)
        draw_status(ui, box, self.context, self._autosave, view, clock)

    def _save(self) -> bool:
        """Saves whatever is unsaved, and waits for the write. False if that failed."""
        self._editor_link.update_source()
        return self._autosave.save_before_leaving()

    def _save_or_ask(self, leave: Callable[[], object]) -> bool:
        """Saves, and returns True. If that fails, asks whether to `leave` all the same, and returns False."""
        if self._save():
            return True
        ask_to_leave_unsaved(self.window, self._autosave, leave)
        return False

    def _save_and_leave(self) -> None:
        leave = partial(self.window.close, self)
        if self._save_or_ask(leave):
            leave()


def open_table_from_editor(editor: EditorScreen, window: Window, scenario: Scenario) -> None:
    """Starts the editor's scenario on a new table, in front of the editor."""
    session = GmSession.begin(scenario, fresh_seed())
    record_source(session, editor.session)
    window.push(TableScreen(window, session, editor=editor))
