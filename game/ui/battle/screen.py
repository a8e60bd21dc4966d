"""The battle screen: whose seat it is, and whether they are giving orders or watching."""

import itertools
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from components.battlefield import Clock
from game.draw.palette import MUTED
from game.files.saves.storage import autosave_path, write_save
from game.files.settings import save_settings
from game.model.clock import COMMAND, DEPLOYMENT, PHASES_A_CYCLE, PHASES_A_TURN, cycle_of
from game.model.events import Sighted
from game.model.record import Record
from game.model.scenario import Objective
from game.model.scene import View
from game.model.seating import Pause
from game.model.unit import Unit
from game.planning.labels import Status, act_name, count, status_of
from game.session.match import Match
from game.ui import destinations, sound
from game.ui.battle import shortcuts
from game.ui.battle.autosave import Autosave, record_with
from game.ui.battle.field import Field, draw_pointed_at
from game.ui.battle.floor_plan import FloorPlan, lay_out
from game.ui.battle.hand_over import hand_over
from game.ui.battle.landmarks import landmarks_of
from game.ui.battle.log_panel import LogPanel, is_enlarged
from game.ui.battle.map_view import MapView
from game.ui.battle.order_state import OrderState, cue, squad_of
from game.ui.battle.orders import draw_orders
from game.ui.battle.panel_cache import forget, is_busy, kept
from game.ui.battle.playback_queue import SPEEDS, PlaybackQueue, public_part
from game.ui.battle.runner import Runner
from game.ui.battle.squad_panel import draw_squad
from game.ui.battle.top_bar import draw_top_bar
from game.ui.battle.track import draw_running_track, phase_words
from game.ui.destinations import Page
from game.ui.dialogs import confirm
from game.ui.keys import Key
from game.ui.screen import Screen
from game.ui.widgets import Box, Item, Ui
from game.ui.window import Window

PAUSES: dict[Pause, str] = {"turn": "turn", "cycle": "cycle", "phase": "phase"}
LATE_SKIP = 0.35
"""Seconds after an animation ends in which the run key is taken for a skip that came too late."""


class BattleScreen(Screen):
    """A match in one window. All that it draws comes from the view of the side that has the seat."""

    may_rewind = True

    def __init__(
        self,
        window: Window,
        match: Match,
        on_end: Callable[[Match], object] | None = None,
        save_slot: str | None = "battle",
    ) -> None:
        self.window = window
        self.match = match
        self.on_end = on_end
        self.autosave = Autosave(window, save_slot)
        self.runner = Runner(match)
        self.seat: str | None = next(iter(match.waiting or match.people), None)
        """Who is at the window; None if the computer plays every side."""
        self.covered = self.match.hotseat
        self.together = False
        """Everyone is watching, so nobody's secrets may show."""
        self.field = Field(MapView(match.battle.view(self.seat)))
        self.desk: OrderState | None = None
        self.reel: PlaybackQueue | None = None
        self.held = False
        self._logs: dict[str | None, LogPanel] = {}
        self._selections: dict[str | None, int | None] = {}
        self._pauses = dict.fromkeys(match.people, match.seating.pause)
        """How often each player wants to stop. The battle stops as often as any of them does."""
        self._rested_at = -math.inf
        self._clicks = itertools.count()
        self.move_on()

    def frame(self, ui: Ui) -> None:
        if self.reel and not self.covered:
            self._run(ui, self.reel)
        if self.covered:
            self._draw_cover(ui)
        elif self.reel:
            self._draw_watching(ui, self.floor_plan(ui, self.reel.view), self.reel)
        elif self.desk:
            self.draw_ordering(ui, self.floor_plan(ui, self.desk.view), self.desk)
        else:
            self._end()

    def record(self) -> Record:
        """The match as it should be saved now."""
        return record_with(self.match, self.desk.draft if self.desk else None)

    def may_quit(self, ui: Ui) -> bool:
        return self._saved_or_asked(self.window.quit)

    def rescue(self) -> Path | None:
        path = self.autosave.path or autosave_path("rescued")
        write_save(path, self.match.record())  # First without the draft, in case that is what went wrong.
        if self.desk and self.desk.draft.can_undo:
            write_save(path, self.record())
        return path

    def closed(self) -> None:
        self.runner.close()

    def floor_plan(self, ui: Ui, view: View) -> FloorPlan:
        """Where the panels go."""
        return lay_out(ui, view)

    def draw_ordering(self, ui: Ui, floor: FloorPlan, desk: OrderState) -> None:
        """The screen of a player who is giving orders."""
        draw_orders(ui, floor, self.field, desk)
        self._draw_log(ui, floor.side, desk.view, len(self.match.battle.reports))
        self._draw_top(ui, floor.top, desk.view, desk.view.clock)
        why_not = self.run_refusal(desk)
        kept(ui, "run", floor.run, (desk.view, why_not), partial(self._draw_run, ui, desk, why_not))

    def _draw_run(self, ui: Ui, desk: OrderState, why_not: str, box: Box) -> None:
        row = box.cut_top(32, 8)
        ui.text(row.cut_left(82), "Pause each", 13, MUTED)
        tip = (
            "How often the battle stops for orders."
            + " The most frequent choice of any player holds." * self.match.hotseat
        )
        seat = self.seat or ""
        self._pauses[seat] = ui.choice(row, PAUSES, self._pauses[seat], tip=tip, key=shortcuts.PAUSE)
        self.match.seating.pause = max(self._pauses.values(), key=list(PAUSES).index)
        fighters = [unit for unit in desk.squad if unit.working and not unit.type.civilian]
        idle = sum(desk.status(unit).tone == "idle" for unit in fighters)
        note = ui.key_name(shortcuts.RUN) + (f" · {count(idle, 'unit')} without orders" if idle else "")
        others = len(self.match.waiting) > 1
        label = "Done: next player" if others else run_label(desk.view.clock, self.match.seating.pause)
        tip = "Hand in these orders. What still makes sense carries over."
        used = ui.button(box, label, key=shortcuts.RUN, tip=tip, style="primary", note=note, size=21, disabled=why_not)
        if used and ui.window.now - self._rested_at > LATE_SKIP:
            hand_in = partial(self._hand_in, ui, desk)
            if self.match.hotseat and desk.view.clock != DEPLOYMENT and idle == len(fighters) > 0:
                text = "None of your units has orders, and in hotseat play a turn cannot be taken back."
                self.window.push(confirm("Hand in no orders?", text, "Do nothing", hand_in))
            else:
                hand_in()

    def run_refusal(self, desk: OrderState) -> str:
        """Why the orders cannot be run yet. They always can, outside the tutorial."""
        return ""

    def _hand_in(self, ui: Ui, desk: OrderState) -> None:
        assert self.seat
        refusals = [self.match.battle.order(self.seat, order) for order in desk.draft.orders]
        if refusal := next(filter(None, refusals), None):
            desk.take(self.match.battle.view(self.seat))
            return desk.refused(ui, refusal, ())
        cue(ui, "confirm")
        self.match.ready(self.seat)
        return self.move_on()

    def move_on(self) -> None:
        """Works out what comes next: watching, orders, another player's turn at the window, or the end."""
        match = self.match
        seat = self.seat
        if self.desk:
            self._selections[self.desk.view.side] = self.desk.selected
        self.desk = self.reel = None
        watched_together = self.together
        self.together = False
        if not self.runner.running and all(report.clock == DEPLOYMENT for report in match.battle.reports):
            for side in match.people:
                match.mark_watched(side)
        if seat is None:
            battle = match.battle
            self.reel = PlaybackQueue(battle, None, len(battle.reports)) if self.runner.running else None
        elif self.runner.running or match.unwatched(seat):
            self.together = (
                match.hotseat and not match.battle.scenario.settings.fog and match.battle.clock != DEPLOYMENT
            )
            self.covered |= self.together
            self.reel = PlaybackQueue(match.battle, seat, match.unwatched(seat).start, self.together)
        elif seat in match.waiting and not watched_together:
            fresh_turn = match.battle.clock.phase == COMMAND
            self.desk = OrderState(match.battle.view(seat), None if fresh_turn else self._selections.get(seat))
            self.desk.wants_shown = self.desk.unit.place if self.desk.unit else None
        elif due := match.waiting or [side for side in match.playing if match.unwatched(side)]:
            self.seat = due[0]
            self.covered = self.match.hotseat
            return self.move_on()
        match.waiting.sort(key=lambda side: side != seat)  # So that a save reopens in this seat.
        if self.covered:
            self.window.park_pointer()
        if not self.runner.running:
            self.autosave.write(match.record())
        return None

    def _run(self, ui: Ui, reel: PlaybackQueue) -> None:
        """Runs up to a turn while the picture is still, and then plays it, so that the work never jerks the motion."""
        if self.held:
            return
        ui.animate()
        if not ui.dt:
            return
        if self.runner.running and reel.playback.done and reel.backlog <= PHASES_A_TURN:
            self.runner.work()
            reel.prepare(self.field.map)
        else:
            reel.advance(ui, self.window.settings.battle_speed * self.window.settings.animation_speed / 100)
        if not (reel.playing or self.runner.running):
            for side in self.match.people if self.together else filter(None, [self.seat]):
                self.match.mark_watched(side)
            self._rested_at = -math.inf if reel.skipping or reel.seconds < LATE_SKIP else ui.window.now
            self.move_on()
            self._explain_pause(ui)
            ui.window.redraw()

    def _explain_pause(self, ui: Ui) -> None:
        """A pause that the player did not ask for says why."""
        if self.desk and self.desk.view.clock.phase and not self.match.hotseat:
            (account,) = self.match.battle.side_reports(self.seat, len(self.match.battle.reports) - 1)
            new = (
                self.desk.view.unit(event.unit)
                for event in account.events
                if isinstance(event, Sighted) and event.first
            )
            if enemy := next((unit for unit in new if unit and unit.standing), None):
                cue(ui, "alert")
                self.window.toast(f"New enemy in sight: {enemy.name}")

    def _draw_watching(self, ui: Ui, floor: FloorPlan, reel: PlaybackQueue) -> None:
        view = reel.view
        map_view = self.field.map
        reel.draw(ui, floor.map, map_view)
        if map_view.hovered is not None and not self.together:
            draw_pointed_at(ui, floor.map, view, map_view.hovered, camera=map_view.camera)
        map_view.minimap(ui, floor.minimap, view)
        selected = None if self.together else self._selections.get(self.seat)
        kept(ui, "cards", floor.squad, (view, selected), partial(self._draw_cards, ui, view, selected))
        unit = view.unit(selected)
        phase = reel.clock.phase
        track = partial(draw_running_track, ui, view=view, unit=unit, phase=phase)
        kept(ui, "phases", floor.track, (unit and unit.plan.actions, phase), track, can_wait=is_busy(ui))
        if self.runner.slow:
            ui.text(floor.bar, "The computer is thinking…", 15, MUTED)
        elif reel.clock.phase:
            ui.text(floor.bar, phase_words(reel.clock.phase), 15, MUTED)
        self._draw_log(ui, floor.side, view, reel.told)
        self._draw_top(ui, floor.top, view, reel.clock)
        kept(ui, "run", floor.run, reel, partial(self._draw_pace, ui, reel))

    def _draw_cards(self, ui: Ui, view: View, selected: int | None, box: Box) -> None:
        unit = draw_squad(ui, box, view, squad_of(view), selected, partial(doing, view))
        if unit and not self.together:
            self._selections[self.seat] = unit.id

    def _draw_pace(self, ui: Ui, reel: PlaybackQueue, box: Box) -> None:
        row = box.cut_top(32, 8)
        ui.text(row.cut_left(82), "Speed", 13, MUTED)
        settings = self.window.settings
        speed = ui.choice(row, SPEEDS, settings.battle_speed, tip="How fast the phases play.", key=shortcuts.SPEED)
        if speed != settings.battle_speed:
            settings.battle_speed = speed
            save_settings(settings)
        press = partial(ui.button, box, key=shortcuts.RUN, note=ui.key_name(shortcuts.RUN), size=21)
        if self.seat is None:
            self.held ^= press("Carry on" if self.held else "Pause", tip="Stop or start the computer's battle.")
        else:
            reel.skipping |= press("Skip", tip="Go straight to the next pause. The log has all that happens.")

    def _draw_log(self, ui: Ui, box: Box, view: View, reports: int) -> None:
        reader = "" if self.together else self.seat
        log = self._logs.setdefault(reader, LogPanel(f"log {reader}"))
        if log.side_reports < reports:
            side_reports = self.match.battle.side_reports(self.seat, log.side_reports)
            log.add(map(public_part, side_reports) if self.together else side_reports, view)
        shares = self.reel is None
        can_wait = self.reel is not None and is_busy(ui)
        shown = log, log.lines_in(reports), shares, is_enlarged(ui)
        draw = partial(log.draw, ui, side_reports=reports, shares=shares)
        if (at := kept(ui, "log", box, shown, draw, can_wait=can_wait)) is not None:
            self.field.map.show(at, centred=True)

    def _draw_top(self, ui: Ui, box: Box, view: View, clock: Clock) -> None:
        depends = (
            self.desk,
            self.desk and view,
            view.objective_progress,
            view.outcome,
            view.side,
            clock,
            self.autosave.fault,
        )
        kept(ui, "top", box, depends, partial(self._draw_top_bar, ui, view, clock))

    def _draw_top_bar(self, ui: Ui, view: View, clock: Clock, box: Box) -> None:
        def button(label: str, key: Key, tip: str, disabled: str = "") -> Box | None:
            place = box.cut_right(ui.text_width(label) + 20, 2).inset(0, 9)
            return place if ui.button(place, label, key=key, tip=tip, disabled=disabled, style="quiet") else None

        if place := button("Menu", "escape", "The briefing, settings, and ways to stop."):
            ui.menu(place, self._menu(view))
        if button("Save", shortcuts.SAVE, "Save the battle under a name, with the orders given so far."):
            self._save_as()
        if button("Rules", shortcuts.RULES, "Open the rulebook."):
            self.window.go_to(destinations.Rulebook())
        can_undo = self.desk is not None and self.desk.draft.can_undo
        tip = f"Take back the last order. {ui.key_name(shortcuts.REDO)} gives it again."
        if button("Undo", shortcuts.UNDO, tip, "" if can_undo else "There is no order to take back.") and self.desk:
            self.desk.undo()
        if self.autosave.fault:
            self.autosave.draw_fault(ui, box)
        for item in self._menu(view) if ui.input.chords else ():
            if item.key and ui.pressed(item.key):
                if item.disabled:
                    ui.window.toast(item.disabled)
                else:
                    item.act()
        title = Box(box.x, box.y + 9, min(200, ui.text_width(view.settings.title, 18, bold=True)), box.h - 18)
        if ui.area(title, "Briefing", tip="Click to read the briefing."):
            self._brief(view)
        if objective := draw_top_bar(ui, box, view, clock):
            self._point_out(view, objective)

    def _point_out(self, view: View, objective: Objective) -> None:
        """Each click on an objective turns the camera to the next thing that it is about."""
        if not (landmarks := landmarks_of(view, objective)):
            return self._brief(view)
        landmark = landmarks[next(self._clicks) % len(landmarks)]
        self.field.map.show(landmark.at, centred=True)
        return self.window.toast(landmark.name)

    def _menu(self, view: View) -> list[Item]:
        window = self.window
        busy = "" if self.desk else "Wait for the next pause."
        items = [Item("Briefing", partial(self._brief, view), "Read the briefing again.", shortcuts.OBJECTIVES)]
        if self.may_rewind and self.seat and not self.match.hotseat and "tour" not in self.match.seating.notes:
            tip = "Go back to the last Command phase. The result will say that you did."
            early = "" if self.match.can_rewind else "Nothing has happened yet."
            items.append(Item("Rewind a turn", self._rewind, tip, shortcuts.REWIND, busy or early))
        items.append(Item("Settings", partial(window.go_to, Page.SETTINGS), "Size, sound, speed and keys."))
        if self.seat:
            ask = confirm(
                "Concede the battle?", "Your side gives up. This cannot be undone.", "Concede", self._concede, True
            )
            items.append(Item("Concede", partial(window.push, ask), "Give up the battle.", disabled=busy))
        return [*items, Item("Save and leave", self._leave, "Close the battle. Continue takes it up again.")]

    def _draw_cover(self, ui: Ui) -> None:
        settings = self.match.battle.scenario.settings
        self.window.toasts.clear()
        forget(ui)
        if hand_over(ui, settings, None if self.together else self.seat, self._next_up()):
            self.covered = False
        corner = ui.box.inset(16).cut_top(34).cut_right(130)
        if ui.button(corner, "Save and leave", tip="Close the battle. Continue takes it up again.", style="quiet"):
            self._leave()

    def _next_up(self) -> str:
        """What lies under the cover, in words that give nothing away."""
        battle = self.match.battle
        if battle.clock == DEPLOYMENT:
            return "Deployment"
        return f"Watch turn {max(1, self.reel.clock.turn)}" if self.reel else f"Orders for turn {battle.clock.turn}"

    def _brief(self, view: View) -> None:
        settings = view.settings
        own = settings.sides[view.side].briefing if view.side and not self.together else ""
        self.window.tell(
            settings.title,
            "\n\n".join(filter(None, (settings.briefing or settings.summary, own))) or "There is no briefing.",
        )

    def _save_as(self) -> None:
        self.window.go_to(destinations.SaveAs(self.record()))

    def _rewind(self) -> None:
        self.match.rewind()
        self._logs.clear()
        self.move_on()
        self.window.toast(f"Back at the start of turn {self.match.battle.clock.turn}.")

    def _concede(self) -> None:
        assert self.seat
        self.match.concede(self.seat)
        self.move_on()

    def _leave(self) -> None:
        if self._saved_or_asked(partial(self.window.close, self)):
            self.window.close(self)

    def _saved_or_asked(self, go: Callable[[], object]) -> bool:
        """Saves before leaving. If that fails, asks whether to `go` all the same."""
        if self.autosave.write(self.record(), quietly=True):
            return True
        self.autosave.ask_to_leave(go)
        return False

    def _end(self) -> None:
        outcome = self.match.battle.outcome
        won = outcome is not None and not set(outcome.winners).isdisjoint(self.match.people)
        sound.play("victory" if won else "defeat", self.window.settings.volume / 100 * bool(self.match.people))
        self.window.close(self)
        if self.on_end:
            self.on_end(self.match)
        else:
            self.window.go_to(destinations.Debrief(self.match))


def run_label(clock: Clock, pause: Pause) -> str:
    """What the run button will do."""
    phase = max(1, clock.phase)
    if clock == DEPLOYMENT:
        return "Begin the battle"
    if pause == "phase":
        return f"Run phase {phase}"
    if pause == "cycle":
        return f"{'Run' if phase % PHASES_A_CYCLE == 1 else 'Finish'} cycle {cycle_of(phase)}"
    return f"{'Run' if clock.phase == COMMAND else 'Finish'} turn {clock.turn}"


def doing(view: View, unit: Unit) -> Status:
    """A card's line while the phases run."""
    if not unit.working:
        return status_of(view, unit, None)
    return Status(" · ".join(dict.fromkeys(act_name(view, act) for act in unit.plan.actions)), "quiet")
