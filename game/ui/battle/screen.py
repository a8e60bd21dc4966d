"""The battle screen. It draws what the session's present seat may see, and passes on that player's orders."""

import itertools
import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from components.battlefield import Clock
from game.base.ids import UnitId
from game.draw.palette import MUTED
from game.draw.trails import trails_in
from game.model.clock import COMMAND, DEPLOYMENT, PHASES_A_TURN
from game.model.orders import Order
from game.model.scenario import Objective
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.landmarks import landmarks_of
from game.ordering.mission import wave_warning
from game.ordering.order_state import OrderState, squad_of
from game.planning.unit_status import Status, status_of
from game.session.local_session import LocalSession, Stage
from game.text.labels import action_name
from game.ui import destinations, sound
from game.ui.battle import shortcuts
from game.ui.battle.floor_plan import FloorPlan, lay_out
from game.ui.battle.hand_over import INVITE_TIP, draw_hand_over, next_up
from game.ui.battle.hover_info import draw_hover_info
from game.ui.battle.log_panel import LogPanel, is_enlarged
from game.ui.battle.map_view import MapView
from game.ui.battle.messages import MessageTeller, message_items, show_briefing
from game.ui.battle.order_map import OrderMap
from game.ui.battle.order_panels import draw_orders
from game.ui.battle.panel_cache import clear_panel_cache, draw_cached, has_redrawn_a_panel
from game.ui.battle.planning_clock import PlanningClock
from game.ui.battle.playback_queue import PlaybackQueue, animation_speed
from game.ui.battle.rewatch import RewatchScreen
from game.ui.battle.run_check import RunCheck
from game.ui.battle.run_panel import (
    LATE_SKIP,
    draw_pace_controls,
    draw_run_controls,
    nobody_has_orders,
    stranded_deeds_warning,
)
from game.ui.battle.save_warnings import ask_to_leave_unsaved, draw_not_saved, tell_not_saved, watch_autosave
from game.ui.battle.squad_panel import draw_squad
from game.ui.battle.top_bar import draw_top_bar, title_width
from game.ui.battle.track import draw_running_track, phase_words
from game.ui.battle.walk_out import is_walking_out, offer_walk_out, play_walk_out
from game.ui.destinations import Page
from game.ui.dialogs import confirm
from game.ui.double_presses import HAND_IN_SECONDS
from game.ui.keys import Key
from game.ui.screen import Screen
from game.ui.widgets import Box, Item, Ui
from game.ui.window import Window

LEAVE_TIP = "Close the battle. Continue takes it up again."


class BattleScreen(Screen):
    """A match in one window. When the battle is over, the screen closes itself and calls `on_end`."""

    def __init__(self, window: Window, session: LocalSession, on_end: Callable[[], object]) -> None:
        self.window = window
        self.session = session
        self.on_end = on_end
        self.order_map = OrderMap(MapView(session.watcher.view))
        self.orders: OrderState | None = None
        """There is one while the player is giving orders."""
        self.queue: PlaybackQueue | None = None
        """There is one while phases are run and shown."""
        self._clock = PlanningClock(session)
        self._ran_out_of_time = False
        """True from when the clock has handed a player's orders in until the cover is lifted."""
        self._held = False
        """True while a battle between computers has been stopped by its watcher."""
        self._logs: dict[str | None, LogPanel] = {}
        self._selections: dict[str | None, UnitId | None] = {}
        self._waves_told: set[tuple[str | None, int]] = set()
        self._offered_walk_out: set[str | None] = set()
        self._playback_ended_at = -math.inf
        self._briefed: set[str] = set()
        self._run_check = RunCheck()
        self._messages = MessageTeller()
        self._objective_clicks = itertools.count()
        session.move_on()
        self.enter_stage()

    def frame(self, ui: Ui) -> None:
        if self.queue and not self.session.covered and not self._held:
            self._run_and_play(ui, self.queue)
        if self.orders and not self.session.covered and self._clock.has_run_out(self.window.now) and ui.live:
            self._hand_in_for_clock(ui, self.orders)
        self.session.enter_service()
        if self.session.covered:
            self._draw_cover(ui)
        elif self.queue:
            self._draw_watching(ui, self.floor_plan(ui, self.queue.view), self.queue)
        elif self.orders:
            self.draw_ordering(ui, self.floor_plan(ui, self.orders.view), self.orders)
        else:
            self._end()
        watch_autosave(ui, self.session.autosave)

    def may_quit(self, ui: Ui) -> bool:
        return self._save_or_ask(self.window.quit)

    def rescue(self) -> Path | None:
        return self.session.rescue(self._drafted)

    def closed(self) -> None:
        self.session.close()

    def enter_stage(self) -> None:
        """Sets the screen up for watching or for giving orders, after the session has moved on."""
        session = self.session
        if self.queue and session.hotseat:
            self.window.double_presses.note_new_page(HAND_IN_SECONDS)
        elif self.queue or session.hotseat:  # For a lone player, a second press of Run is a welcome Skip.
            self.window.double_presses.note_new_page()
        if self.orders:
            self._selections[self.orders.view.side] = self.orders.selected
        self.orders = None
        self.queue = None
        self._clock = PlanningClock(session)
        self.order_map.map.trails = ()
        if session.stage is Stage.WATCHING:
            self.queue = PlaybackQueue(session.watcher, session.first_unwatched)
        elif session.stage is Stage.ORDERING:
            view = session.watcher.view
            selected = None if view.clock.phase == COMMAND else self._selections.get(view.side)
            self.orders = OrderState(view, selected)
            self.orders.hex_to_show = self.orders.unit.place if self.orders.unit else None
            self._lay_trails(view)
        if session.covered:
            self.window.park_pointer()
            self._messages.put_away(self.window)

    def floor_plan(self, ui: Ui, view: View) -> FloorPlan:
        """Paints the panels' backgrounds, and returns where the panels go."""
        return lay_out(ui, view)

    def run_refusal(self) -> str:
        """Why the orders cannot be run yet. Outside the tutorial they always can, and this is ""."""
        return ""

    def run_or_ask(self, orders: OrderState, run: Callable[[], object]) -> None:
        """Calls `run`, unless the orders risk the mission and the player thinks again."""
        self._run_check.run_or_ask(self.window, orders, run)

    def draw_ordering(self, ui: Ui, floor: FloorPlan, orders: OrderState) -> None:
        """Draws the screen of a player who is giving orders."""
        self._tell_news(ui, orders.view)
        draw_orders(ui, floor, self.order_map, orders)
        self._draw_log(ui, floor.side, orders.view, self.session.watcher.report_count)
        self._draw_top(ui, floor.top, orders.view, orders.view.clock)
        self._clock.draw(ui, floor.map)
        refusal = self.run_refusal()
        draw_cached(ui, "run", floor.run, (orders.view, refusal), partial(self._draw_run, ui, orders, refusal))

    @property
    def _drafted(self) -> Sequence[Order]:
        """The orders that the player has given at this pause and not yet handed in."""
        return self.orders.draft.orders if self.orders else ()

    def _lay_trails(self, view: View) -> None:
        """Leaves the moves of the latest turn on the map, as this seat saw them."""
        watcher = self.session.watcher
        first = watcher.reports_of_turn(watcher.latest_turn).start
        self.order_map.map.trails = trails_in(watcher.log(first), view)

    def _tell_news(self, ui: Ui, view: View) -> None:
        """Tells each side, once, of each wave that is a turn away, and that the computer can play its walk out."""
        self._messages.tell(self.window, self.session.watcher)
        if view.waves.next_turn and (view.side, view.clock.turn) not in self._waves_told:
            self._waves_told.add((view.side, view.clock.turn))
            ui.play_sound("alert")
            self.window.toast(wave_warning(view.waves))
        if is_walking_out(view) and view.side not in self._offered_walk_out:
            self._offered_walk_out.add(view.side)
            offer_walk_out(self.window, self.session, self.enter_stage)

    def _watch_again(self, log: LogPanel) -> None:
        self.window.push(RewatchScreen(self.session.watcher, self.order_map.map, log, self._clock, running_status))

    def _draw_run(self, ui: Ui, orders: OrderState, refusal: str, box: Box) -> None:
        pressed = draw_run_controls(ui, box, self.session, orders, refusal)
        if not pressed or ui.window.now - self._playback_ended_at <= LATE_SKIP:
            return
        orders.guess([])
        hand_in = partial(self.run_or_ask, orders, partial(self._hand_in, ui, orders))
        if self.session.hotseat and nobody_has_orders(orders):
            text = "None of your units has orders, and in hotseat play a turn cannot be taken back."
            self.window.push(confirm("Hand in no orders?", text, "Do nothing", hand_in))
        elif warning := stranded_deeds_warning(orders):
            self.window.push(confirm("An action cannot be done", warning, "Run anyway", hand_in))
        else:
            hand_in()

    def _hand_in(self, ui: Ui, orders: OrderState) -> None:
        if refusal := self.session.hand_in(orders.draft.orders):
            orders.start_draft(self.session.watcher.view)
            orders.explain_refusal(ui, refusal, ())
        else:
            ui.play_sound("confirm")
            self.enter_stage()

    def _hand_in_for_clock(self, ui: Ui, orders: OrderState) -> None:
        """Hands in the orders given so far. If one is refused, the others go in without it."""
        if self.session.hand_in(orders.draft.orders):
            self.session.hand_in(())
        ui.play_sound("alert")
        self.window.toast("Time is up.")
        self.enter_stage()
        self._ran_out_of_time = self.session.covered

    def _run_and_play(self, ui: Ui, queue: PlaybackQueue) -> None:
        """Runs up to a turn while the picture is still, and then plays it, so that the work never jerks the motion."""
        session = self.session
        ui.animate()
        if not ui.dt:
            return
        if session.seat and not session.hotseat and queue.view.walking_out and not is_walking_out(queue.view):
            queue.skipping = True  # The player has nobody left with whom to watch the enemy walk out.
        if session.running and queue.playback.done and queue.backlog <= PHASES_A_TURN:
            session.run_phase()
            queue.prepare(self.order_map.map)
        else:
            queue.advance(ui, animation_speed(ui, self.window.settings.battle_speed), silent=session.overheard)
        if queue.playing or session.running:
            return
        could_be_skipping_late = not queue.skipping and queue.seconds >= LATE_SKIP
        self._playback_ended_at = ui.window.now if could_be_skipping_late else -math.inf
        session.finish_watching()
        self.enter_stage()
        if enemy := session.new_enemy():
            ui.play_sound("alert")
            self.window.toast(f"New enemy in sight: {enemy.name}")
        ui.window.redraw()

    def _draw_watching(self, ui: Ui, floor: FloorPlan, queue: PlaybackQueue) -> None:
        session = self.session
        view = queue.view
        map_view = self.order_map.map
        queue.draw(ui, floor.map, map_view)
        if map_view.hovered is not None and not session.together:
            draw_hover_info(ui, floor.map, view, map_view.hovered, camera=map_view.camera)
        map_view.minimap(ui, floor.minimap, view)
        selected = None if session.together else self._selections.get(view.side)
        draw_cached(ui, "cards", floor.squad, (view, selected), partial(self._draw_cards, ui, view, selected))
        unit = view.unit(selected)
        phase = queue.clock.phase
        draw_track = partial(draw_running_track, ui, view=view, unit=unit, phase=phase)
        draw_cached(
            ui, "phases", floor.track, (unit and unit.plan.actions, phase), draw_track, can_wait=has_redrawn_a_panel(ui)
        )
        if session.computer_is_slow:
            ui.text(floor.bar, "The computer is thinking…", 15, MUTED)
        elif phase != COMMAND:
            ui.text(floor.bar, phase_words(phase), 15, MUTED)
        self._draw_log(ui, floor.side, view, queue.reports_shown)
        self._draw_top(ui, floor.top, view, queue.clock)
        draw_cached(ui, "run", floor.run, queue, partial(self._draw_pace, ui, queue))

    def _draw_cards(self, ui: Ui, view: View, selected: UnitId | None, box: Box) -> None:
        clicked = draw_squad(ui, box, view, squad_of(view), selected, partial(running_status, view))
        if clicked and not self.session.together:
            self._selections[view.side] = clicked.id

    def _draw_pace(self, ui: Ui, queue: PlaybackQueue, box: Box) -> None:
        if self.session.seat is None:
            label = "Carry on" if self._held else "Pause"
            if draw_pace_controls(ui, box, label, "Stop or start the computer's battle."):
                self._held = not self._held
        elif draw_pace_controls(ui, box, "Skip", "Go straight to the next pause. The log has all that happens."):
            queue.skipping = True

    def _draw_log(self, ui: Ui, box: Box, view: View, reports: int) -> None:
        """Draws the first `reports` of the log. Each side has its own log, and the spectators have another."""
        log = self._logs.setdefault(view.side, LogPanel(f"log {view.side}", sums_up=True))
        if log.report_count < reports:
            log.add(self.session.watcher.log(log.report_count), view)
        shares_column = self.queue is None
        can_wait = self.queue is not None and has_redrawn_a_panel(ui)
        depends = (log.appearance(reports), shares_column, is_enlarged(ui))
        watch_again = partial(self._watch_again, log) if self.orders and self.session.watcher.latest_turn else None
        draw = partial(log.draw, ui, reports=reports, shares_column=shares_column, watch_again=watch_again)
        clicked = draw_cached(ui, "log", box, depends, draw, can_wait=can_wait)
        if clicked is not None:
            self.order_map.map.show(clicked, centred=True)

    def _draw_top(self, ui: Ui, box: Box, view: View, clock: Clock) -> None:
        draft_view = view if self.orders else None
        fault = self.session.autosave.fault
        depends = (self.orders, draft_view, view.objective_progress, view.waves, view.outcome, view.side, clock, fault)
        draw_cached(ui, "top", box, depends, partial(self._draw_top_bar, ui, view, clock))

    def _draw_top_bar(self, ui: Ui, view: View, clock: Clock, box: Box) -> None:
        self._draw_top_buttons(ui, box, view)
        if self.session.autosave.fault:
            draw_not_saved(ui, box, self.session.autosave)
        if ui.input.chords:
            self._follow_menu_keys(ui, view)
        title = Box(box.x, box.y + 9, title_width(ui, view), box.h - 18)
        if ui.area(title, "Briefing", tip="Click to read the briefing."):
            show_briefing(self.window, view)
        if objective := draw_top_bar(ui, box, view, clock):
            self._point_out(view, objective)

    def _draw_top_buttons(self, ui: Ui, bar: Box, view: View) -> None:
        def button(label: str, key: Key, tip: str, disabled: str = "") -> Box | None:
            """Cuts a button off the right of the bar, and returns its place if it is used."""
            place = bar.cut_right(ui.text_width(label) + 20, 2).inset(0, 9)
            return place if ui.button(place, label, key=key, tip=tip, disabled=disabled, style="quiet") else None

        if place := button("Menu", "escape", "The briefing, settings, and ways to stop."):
            ui.menu(place, self._menu(view))
        if button("Save", shortcuts.SAVE, "Save the battle under a name, with the orders given so far."):
            self.window.go_to(destinations.SaveAs(self.session.record(self._drafted)))
        if button("Rules", shortcuts.RULES, "Open the rulebook."):
            self.window.go_to(destinations.Rulebook())
        disabled = "" if self.orders and self.orders.draft.can_undo else "There is no order to take back."
        tip = f"Take back the last order. {ui.key_name(shortcuts.REDO)} gives it again."
        if button("Undo", shortcuts.UNDO, tip, disabled) and self.orders:
            self.orders.undo()

    def _follow_menu_keys(self, ui: Ui, view: View) -> None:
        """Lets the keys of the menu's lines work while the menu is closed."""
        for item in self._menu(view):
            if item.key and ui.pressed(item.key):
                if item.disabled:
                    ui.window.toast(item.disabled)
                else:
                    item.act()

    def _point_out(self, view: View, objective: Objective) -> None:
        """Turns the camera to the next thing that an objective is about. If there is none, shows the briefing."""
        landmarks = landmarks_of(view, objective)
        if not landmarks:
            show_briefing(self.window, view)
            return
        landmark = landmarks[next(self._objective_clicks) % len(landmarks)]
        self.order_map.map.show(landmark.at, centred=True)
        self.window.toast(landmark.name)

    def _menu(self, view: View) -> list[Item]:
        window = self.window
        busy = "" if self.orders else "Wait for the next pause."
        items = [
            Item("Briefing", partial(show_briefing, window, view), "Read the briefing again.", shortcuts.OBJECTIVES)
        ]
        items += message_items(window, view)
        if self.session.allows_rewind:
            tip = "Go back to the last Command phase. The result will say that you did."
            too_early = "" if self.session.can_rewind else "Nothing has happened yet."
            items.append(Item("Rewind a turn", self._rewind, tip, shortcuts.REWIND, busy or too_early))
        if self.orders and is_walking_out(view):
            play = partial(play_walk_out, window, self.session, self.enter_stage)
            items.append(Item("Play the walk out", play, "Let the computer finish the battle at once."))
        if self.session.allows_invites:
            items.append(Item("Invite…", self._invite, INVITE_TIP, disabled=busy))
        items.append(Item("Settings", partial(window.go_to, Page.SETTINGS), "Size, sound, speed and keys."))
        if self.session.seat:
            text = "Your side gives up. This cannot be undone."
            question = confirm("Concede the battle?", text, "Concede", self._concede, danger=True)
            items.append(Item("Concede", partial(window.push, question), "Give up the battle.", disabled=busy))
        items.append(Item("Save and leave", self._leave, LEAVE_TIP))
        return items

    def _draw_cover(self, ui: Ui) -> None:
        view = self.session.watcher.view
        self.window.toasts.clear()
        clear_panel_cache(ui)
        what_follows = next_up(view.clock, self.queue.clock if self.queue else None)
        if self._ran_out_of_time:
            what_follows = f"Time ran out · {what_follows}"
        if draw_hand_over(ui, view.settings, view.side, what_follows, self.session.companions):
            self.session.covered = False
            self._ran_out_of_time = False
            self.window.double_presses.note_new_page()
            self._brief_in_private(view)
        corner = ui.box.inset(16).cut_top(34).cut_right(130)
        if ui.button(corner, "Save and leave", tip=LEAVE_TIP, style="quiet"):
            self._leave()
        if self.session.allows_invites and ui.button(corner.moved(-100, 0).cut_left(92), "Invite…", tip=INVITE_TIP):
            self._invite()

    def _brief_in_private(self, view: View) -> None:
        """Shows a side's own briefing, which the shared one leaves out, when its player first takes the seat."""
        is_first_pause = view.clock in (DEPLOYMENT, Clock(1, COMMAND))
        if view.side and is_first_pause and view.side not in self._briefed:
            self._briefed.add(view.side)
            if text := view.settings.sides[view.side].briefing:
                self.window.tell(f"For {view.settings.title_of(view.side)} alone", text)

    def _rewind(self) -> None:
        self.session.rewind()
        self._logs.clear()
        self.enter_stage()
        self.window.toast(f"Back at the start of turn {self.session.watcher.view.clock.turn}.")

    def _concede(self) -> None:
        self.session.concede()
        self.enter_stage()

    def _invite(self) -> None:
        self.window.go_to(destinations.Invite(self.session, self.close_keeping_draft, self.on_end))

    def close_keeping_draft(self) -> None:
        """Closes the screen. The orders so far go to the battle, but their seat does not say that it is ready."""
        if self.session.seat:
            self.session.seat.submit(self._drafted)
        self.window.close(self)

    def _leave(self) -> None:
        close = partial(self.window.close, self)
        if self._save_or_ask(close):
            close()

    def _save_or_ask(self, leave: Callable[[], object]) -> bool:
        """Saves before leaving, and returns True. If that fails, asks whether to `leave` all the same."""
        autosave = self.session.autosave
        if autosave.save_now(self.session.record(self._drafted)):
            return True
        ask_to_leave_unsaved(self.window, autosave, leave)
        return False

    def _end(self) -> None:
        autosave = self.session.autosave
        had_failed = bool(autosave.fault)
        if self.session.seat:
            sound.play("victory" if self.session.people_won else "defeat", self.window.settings.volume / 100)
        self.window.close(self)
        self.on_end()
        self._messages.tell(self.window, self.session.watcher)
        if autosave.fault and not had_failed:
            tell_not_saved(self.window, autosave)
        if faults := self.session.service_faults:
            self.window.tell("The battle is missing from a service record", "\n\n".join(faults))


def running_status(view: View, unit: Unit) -> Status:
    """The line on a unit's card while the phases run: the names of its actions."""
    if not unit.working:
        return status_of(view, unit, None)
    names = dict.fromkeys(action_name(view, action) for action in unit.plan.actions)
    return Status(" · ".join(names), "quiet")
