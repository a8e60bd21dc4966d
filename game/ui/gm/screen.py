"""The GM's table: the tools, the buttons that run the battle, and its saves."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from components.battlefield import Clock
from components.plan import Plan
from game.base.seeds import fresh_seed
from game.draw.palette import ACCENT, MUTED, POWER
from game.gm.gm_session import GmSession, ReportTracker
from game.gm.players_seat import PlayersSeat
from game.gm.table_autosave import TableAutosave
from game.model.clock import COMMAND, DEPLOYMENT
from game.model.scenario import HUMAN, Scenario, ScenarioSettings
from game.model.scene import View
from game.model.seating import Asking
from game.model.unit import Unit
from game.planning.unit_status import Status
from game.session.simulation import is_opposed
from game.text.numbers import count
from game.text.objectives import objective_text, outcome_text
from game.ui import destinations
from game.ui.battle import shortcuts as battle_keys
from game.ui.battle.feedback import follow_item_keys, play_sound
from game.ui.battle.floor_plan import TOP, FloorPlan, lay_out
from game.ui.battle.landmarks import landmarks_of
from game.ui.battle.log_panel import LogPanel
from game.ui.battle.playback_queue import SPEEDS, PlaybackQueue, animation_speed
from game.ui.battle.run_panel import LATE_SKIP, PAUSES, run_label
from game.ui.battle.save_warnings import ask_to_leave_unsaved, draw_not_saved, tell_not_saved, watch_autosave
from game.ui.battle.screen import running_status
from game.ui.battle.squad_panel import draw_squad
from game.ui.battle.top_bar import draw_top_bar
from game.ui.battle.track import draw_running_track, phase_words
from game.ui.destinations import Page
from game.ui.editor.screen import EditorScreen
from game.ui.gm import exports, shortcuts
from game.ui.gm.declarations_grid import DeclarationsGrid
from game.ui.gm.editor_link import EditorLink, note_source
from game.ui.gm.fairness_dialog import FairnessDialog
from game.ui.gm.gm_order_state import GmOrderState, arriving, roster_of
from game.ui.gm.players_screen import PlayersScreen, clock_words
from game.ui.gm.run_controller import RunController
from game.ui.gm.tool_context import Tool, ToolContext
from game.ui.gm.tools.add_tool import AddTool
from game.ui.gm.tools.edit_tool import PLAYERS, EditTool
from game.ui.gm.tools.fog_tool import FogTool
from game.ui.gm.tools.measure_tool import MeasureTool
from game.ui.gm.tools.order_tool import OrderTool
from game.ui.gm.tools.players_tool import PlayersTool
from game.ui.keys import Key
from game.ui.screen import Screen
from game.ui.widgets import Box, Item, Ui
from game.ui.window import Window

STRIP = 42
ASKINGS: dict[Asking, str] = {"nothing": "nothing", "strays": "strays", "dice": "all dice"}
GRID_ICON = "M3 5h18v14H3zM3 10h18M3 14.5h18M9 5v14"
CHIP_ICON = "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4"


class TableScreen(Screen):
    """A battle that the GM runs. It autosaves to `slot`, or to a new one."""

    toast_top = TOP + STRIP + 60

    def __init__(self, window: Window, table: GmSession, slot: str = "", editor: EditorScreen | None = None) -> None:
        self.window = window
        self.players = PlayersScreen(PlayersSeat(table))
        self.orders = OrderTool()
        self.editing = EditTool()
        self.adding = AddTool()
        self.tools: list[Tool] = [self.orders, self.editing, self.adding, MeasureTool(), FogTool(), PlayersTool()]
        self.editor_link = EditorLink(self, table, self._take, editor)
        self.declarations = DeclarationsGrid()
        self.shows_grid = False
        self.speed = 1
        self._rested_at = -math.inf
        self._lay(table, slot)

    @property
    def table(self) -> GmSession:
        """The battle and its journal."""
        return self.context.table

    def frame(self, ui: Ui) -> None:
        self._tend(ui)
        context = self.context
        queue = self.stepper.queue
        view, clock = (queue.view, queue.clock) if queue else (context.view, context.view.clock)
        floor = lay_out(ui, view)
        self._draw_strip(ui, floor.map.cut_top(STRIP))
        grid = self.declarations.cut_from(floor.map, None if queue else view) if self.shows_grid else None
        if queue:
            self._draw_watching(ui, floor, queue)
        else:
            self.tool.frame(ui, floor, context)
            self._draw_run(ui, floor.run)
        if grid and (unit := self.declarations.draw(ui, grid, view, clock.phase, None if queue else context.desk)):
            context.pick(unit, show=True)
        if self.shows_grid and ui.pressed("escape"):
            self.shows_grid = False
        self._draw_log(ui, floor.side, view, queue.reports_shown if queue else None)
        self._draw_top(ui, floor.top, view, clock)
        if (at := context.map.hovered) is not None and ui.pressed(shortcuts.PING):
            context.ping(ui, at)
        if self.players.steering == "mine":
            mine = context.map.camera
            theirs = self.players.map.camera
            if not self.players.true_size:
                theirs.scale = max(2, round(mine.scale * theirs.viewport.width / mine.viewport.width))
            theirs.look_at(mine.focus)

    def dropped(self, ui: Ui, path: Path) -> bool:
        def turn_to_it() -> None:
            self.window.go_to(destinations.GmTable(path))
            self.window.close(self)

        if self._saved_or_asked(turn_to_it):
            turn_to_it()
        return True

    def may_quit(self, ui: Ui) -> bool:
        return self._saved_or_asked(self.window.quit)

    def rescue(self) -> Path | None:
        return self.autosave.rescue(self.table.record())

    def closed(self) -> None:
        self.stepper.runner.close()
        self.autosave.finish()
        self.players.close()
        self.editor_link.leave(run_from_editor)

    def _lay(self, table: GmSession, slot: str) -> None:
        self.context = ToolContext(table, self.players)
        self.stepper = RunController(table)
        self.autosave = TableAutosave(table, slot)
        self.log = LogPanel()
        self._logged_reports = ReportTracker(table)
        self.tool: Tool = self.editing if table.view.units else self.adding
        self.tool = self.tool if table.view.clock == DEPLOYMENT else self.orders

    def _take(self, table: GmSession) -> None:
        """Turns to another battle, or to this one on a changed map, keeping the windows and their views."""
        old = self.context
        theirs = self.players.map
        was_failing = bool(self.autosave.fault)
        if not self._save() and not was_failing:
            tell_not_saved(self.window, self.autosave)
        self.stepper.runner.close()
        self.players.take(PlayersSeat(table))
        if table is old.table:
            self.context = ToolContext(table, self.players)
            self.stepper = RunController(table)
        else:
            self._lay(table, "")
        if table.view.board.grid == old.map.camera.grid:
            self.context.map.take_cameras_from(old.map)
            self.players.map.take_cameras_from(theirs)

    def _tend(self, ui: Ui) -> None:
        """Runs phases, keeps the desk and the players' window up to date, saves, and watches the map's file."""
        context = self.context
        stepper = self.stepper
        table = self.table
        was = self.stepper.queue
        speed = animation_speed(ui, self.speed)
        self.players.speed = speed
        stepper.work(ui, speed)
        if was and was.skipping:
            self.players.skip()
        if was and not stepper.queue:
            self._rested_at = -math.inf if was.skipping else self.window.now
            context.desk = GmOrderState(table, context.desk.selected)
        context.desk.catch_up()
        if context.desk.deploying and self.tool is self.orders and not stepper.queue:
            self.tool = self.editing
        shaded = isinstance(self.tool, FogTool | PlayersTool) or context.view.revealed is not None
        context.map.lit = self.players.sight if shaded else None
        if not stepper.queue:
            self.editor_link.follow_save()
            ui.wake_in(self.autosave.save_when_due(self.window.now, at_once=was is not None))
            self.editor_link.watch(ui)
        watch_autosave(ui, self.autosave)

    def _save(self) -> bool:
        """Saves whatever is unsaved, and waits. True if the table is now safe."""
        self.editor_link.follow_save()
        return self.autosave.save_before_leaving()

    def _saved_or_asked(self, go: Callable[[], object]) -> bool:
        if self._save():
            return True
        ask_to_leave_unsaved(self.window, self.autosave, go)
        return False

    def _leave(self) -> None:
        if self._saved_or_asked(partial(self.window.close, self)):
            self.window.close(self)

    def _draw_strip(self, ui: Ui, strip: Box) -> None:
        ui.fill(strip)
        ui.rule(strip, "bottom")
        row = strip.inset(6)
        early = "Begin the battle first." if self.context.desk.deploying else ""
        for tool in self.tools:
            place = row.cut_left(ui.button_width(tool.label, icon=tool.icon) - 10, 2)
            chosen = tool is self.tool
            why_not = early if tool is self.orders and not self.stepper.queue else ""
            button = partial(ui.button, place, tool.label, icon=tool.icon, key=tool.key, tip=tool.tip)
            if button(selected=chosen, style="quiet", disabled=why_not):
                self.tool = tool
        place = row.cut_right(ui.button_width("Computer", icon=CHIP_ICON) - 10, 2)
        tip = "Hand a side to the computer."
        lit = any(player != HUMAN for player in self.table.players.values())
        if ui.button(place, "Computer", icon=CHIP_ICON, key=shortcuts.COMPUTER, tip=tip, style="quiet", selected=lit):
            ui.menu(place, self._seats())
        place = row.cut_right(min(row.w, ui.button_width("Declarations", icon=GRID_ICON) - 10))
        button = partial(ui.button, place, "Declarations", icon=GRID_ICON, key=shortcuts.DECLARATIONS, style="quiet")
        self.shows_grid ^= button(tip="Everyone's turn, phase by phase, in one grid.", selected=self.shows_grid)

    def _seats(self) -> list[Item]:
        settings = self.context.view.settings
        table = self.table
        return [
            Item(
                f"{settings.title_of(side)}: {name.lower()}",
                partial(self._hand_over, side, level),
                ticked=level == player,
            )
            for side, player in table.players.items()
            for level, name in (PLAYERS | {key: f"computer, {key}" for key in PLAYERS if key != HUMAN}).items()
        ]

    def _hand_over(self, side: str, player: str) -> None:
        self.table.hand_over(side, player)
        self.context.desk = GmOrderState(self.table, self.context.desk.selected)

    def _draw_run(self, ui: Ui, box: Box) -> None:
        desk = self.context.desk
        table = self.table
        view = self.context.view
        row = box.cut_top(28, 4)
        ui.text(row.cut_left(74), "Pause each", 13, MUTED)
        table.pause = ui.choice(row, PAUSES, table.pause, tip="How far one press runs.", key=battle_keys.PAUSE)
        row = box.cut_top(28, 6)
        tip = "Stop before a phase to choose a stray's victim, or to type in real dice."
        ui.text(row.cut_left(74), "Ask me for", 13, MUTED)
        asking = ui.choice(row, ASKINGS, table.asks_for, tip=tip, key=shortcuts.ASK)
        if asking != table.asks_for:
            table.asks_for = asking
        idle = sum(not (unit.type.civilian or unit.plan != Plan()) for unit in desk.squad if unit.working)
        note = ui.key_name(battle_keys.RUN)
        if self.stepper.runner.thinking:
            note += " · the computer is planning"
        elif idle and view.clock.turn and view.clock.phase == COMMAND:
            note += f" · {count(idle, 'unit')} without orders"
        over = f"{'. '.join(outcome_text(view.outcome, view.settings))} Rewind to play on." if view.outcome else ""
        over = over if desk.squad or not desk.deploying else "Nobody is on the map yet. Place units with Add."
        press = partial(ui.button, box, run_label(view.clock, table.pause), key=battle_keys.RUN, style="primary")
        tip = "Run the battle to the next pause. Undo takes it back."
        if press(tip=tip, note=note, size=19, disabled=over) and self.window.now - self._rested_at > LATE_SKIP:
            play_sound(ui, "confirm")
            self.tool = self.orders if desk.deploying else self.tool
            self.stepper.start()

    def _draw_watching(self, ui: Ui, floor: FloorPlan, queue: PlaybackQueue) -> None:
        view = queue.view
        context = self.context
        queue.draw(ui, floor.map, context.map)
        context.map.minimap(ui, floor.minimap, view)
        if unit := draw_squad(ui, floor.squad, view, roster_of(view), context.desk.selected, partial(_doing, view)):
            context.pick(unit)
        draw_running_track(ui, floor.track, view, view.unit(context.desk.selected), queue.clock.phase)
        if queue.clock.phase:
            ui.text(floor.bar, phase_words(queue.clock.phase), 15, MUTED)
        row = floor.run.cut_top(28, 38)
        ui.text(row.cut_left(74), "Speed", 13, MUTED)
        self.speed = ui.choice(row, SPEEDS, self.speed, tip="How fast the phases play.", key=battle_keys.SPEED)
        tip = "Go straight to the next pause, in both windows."
        note = ui.key_name(battle_keys.RUN)
        queue.skipping |= ui.button(floor.run, "Skip", key=battle_keys.RUN, tip=tip, note=note, size=19)

    def _draw_log(self, ui: Ui, box: Box, view: View, reports: int | None) -> None:
        self.log.keep(self._logged_reports.count_unchanged())
        self.log.add(self.table.watcher.log(self.log.report_count), view)
        at = self.log.draw(ui, box, reports, shares_column=reports is None and self.tool is self.orders)
        if at is not None:
            self.context.map.show(at, centred=True)

    def _draw_top(self, ui: Ui, box: Box, view: View, clock: Clock) -> None:
        menu = self._menu(ui)
        buttons = self._buttons(ui)
        for item in (Item("Menu", lambda: None, "Saves, exports and the way out.", "escape"), *reversed(buttons)):
            place = box.cut_right(ui.text_width(item.label) + 18, 2).inset(0, 9)
            if ui.button(place, item.label, key=item.key, tip=item.tip, disabled=item.disabled, style="quiet"):
                lines = {"Menu": lambda: menu, "Rewind": self._moments}.get(item.label)
                if lines:
                    ui.menu(place, lines())
                else:
                    item.act()
        follow_item_keys(ui, menu)
        if self.autosave.fault:
            draw_not_saved(ui, box, self.autosave)
        elif self.players.window:
            words, colour = ("Curtain", POWER) if self.players.curtain else ("On show", ACCENT)
            ui.text(lamp := box.cut_right(60, 8), words, 13, colour, bold=True)
            ui.tip(lamp, f"The players' window is open. {ui.key_name(shortcuts.CURTAIN)} draws or lifts its curtain.")
        owners = {goal.side for goal in view.settings.objectives}
        told = replace(view, side=owners.pop()) if len(owners) == 1 else view  # One side's need no name on each.
        if (objective := draw_top_bar(ui, box, told, clock)) and (landmarks := landmarks_of(view, objective)):
            self.context.map.show(landmarks[0].at, centred=True)

    def _buttons(self, ui: Ui) -> list[Item]:
        table = self.table
        busy = "Wait for the next pause." if self.stepper.queue else ""
        nothing = busy or ("" if table.can_undo else "Nothing has been done yet.")
        early = busy or ("" if table.view.clock != DEPLOYMENT else "The battle has not begun.")
        over = busy or ("The battle is over." if table.view.outcome else "")
        over = over or ("" if is_opposed(table.view) else "Place units of two opposing sides first.")
        build = partial(self.editor_link.build, self.window)
        redo = ui.key_name(battle_keys.REDO)
        return [
            Item(
                "Undo",
                table.undo,
                "Take back the rewind."
                if table.just_rewound
                else f"Take back the last order, edit or run. {redo} redoes it.",
                battle_keys.UNDO,
                nothing,
            ),
            Item("Rewind", lambda: None, "Go back to an earlier phase.", battle_keys.REWIND, early),
            Item("Is this fair?", self._ask_if_fair, "Have the computer fight it out from here.", shortcuts.FAIR, over),
            Item(
                "Build",
                build,
                "Edit the map. The battle waits.",
                shortcuts.BUILD,
                busy or self.editor_link.refusal(self.window),
            ),
        ]

    def _moments(self) -> list[Item]:
        tip = "Go back to just before this ran, with its orders as they were given. The fog stays as it is."
        moments = self.table.moments()
        return [Item(clock_words(clock), partial(self.table.rewind, place), tip) for clock, place in moments]

    def _menu(self, ui: Ui) -> list[Item]:
        window = self.window
        table = self.table
        players = self.players
        table_map = self.context.map
        busy = "Wait for the next pause." if self.stepper.queue else ""
        undone = busy or ("" if table.can_redo else "Nothing has been undone.")
        show = players.close if players.window else partial(players.open, window)
        settings = table.view.settings

        def switch(label: str, owner: object, name: str, key: Key) -> Item:
            on = getattr(owner, name)
            return Item(label, partial(setattr, owner, name, not on), key=key, ticked=on)

        return [
            Item("Redo", table.redo, key=battle_keys.REDO, disabled=undone),
            Item("Players' window", show, key=shortcuts.WINDOW, ticked=players.window is not None),
            switch("Curtain", players, "curtain", shortcuts.CURTAIN),
            switch("Hex numbers", table_map, "numbered", shortcuts.NUMBERS),
            switch("Contours", table_map, "contours", shortcuts.CONTOURS),
            *[switch("Terrain badges", table_map, "badged", "")] * (table_map.art is not None),
            Item("Save as…", partial(exports.save_as, window, table), key=battle_keys.SAVE),
            Item(
                "Export or print the map…",
                partial(exports.export, window, table, table_map.art),
                key=shortcuts.EXPORT,
            ),
            Item("Export the log…", partial(exports.export_log, window, table, None), "Everything, as text."),
            Item("Export the players' log…", partial(exports.export_log, window, table, table.shown_side)),
            Item("Carry IP and PU back…", partial(exports.carry_home, window, table), "To the Barracks' files."),
            Item("Watch the replay", partial(exports.watch, window, table), disabled=busy),
            Item("Briefing", partial(window.tell, settings.title, _briefing(settings)), key=battle_keys.OBJECTIVES),
            Item("Rulebook", partial(window.go_to, destinations.Rulebook()), key=battle_keys.RULES),
            Item("Settings", partial(window.go_to, Page.SETTINGS)),
            Item("Save and leave", self._leave, "Close the table. Continue takes it up again."),
        ]

    def _ask_if_fair(self) -> None:
        self.window.push(FairnessDialog(self.table, self.context.map.art))


def run_from_editor(editor: EditorScreen, window: Window, scenario: Scenario) -> None:
    """Puts the editor's battle on a new table, over the editor."""
    table = GmSession.begin(scenario, fresh_seed())
    note_source(table, editor.session)
    window.push(TableScreen(window, table, editor=editor))


def _doing(view: View, unit: Unit) -> Status:
    return arriving(unit) or running_status(view, unit)


def _briefing(settings: ScenarioSettings) -> str:
    sides = (f"{settings.title_of(name)}: {side.briefing}" for name, side in settings.sides.items() if side.briefing)
    goals = "\n".join(f"{settings.title_of(goal.side)}: {objective_text(goal)}" for goal in settings.objectives)
    return "\n\n".join(filter(None, (settings.briefing or settings.summary, *sides, goals))) or "There is no briefing."
