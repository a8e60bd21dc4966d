"""The battle screen with a coach's panel across the top of the map."""

from collections.abc import Callable

from game.base.hexes import Hex
from game.draw import overlays
from game.draw.palette import HEALTH, PANEL, mix
from game.draw.tokens import token_pixel_radius
from game.model.clock import COMMAND
from game.model.scene import View
from game.session.match import Match
from game.ui.battle import shortcuts
from game.ui.battle.floor_plan import TOP, FloorPlan
from game.ui.battle.order_state import OrderState
from game.ui.battle.screen import BattleScreen
from game.ui.battle.track import cells_of
from game.ui.tutorial import tasks
from game.ui.tutorial.course import Course
from game.ui.tutorial.lessons import LESSONS, Task
from game.ui.widgets import Box, Ui
from game.ui.window import Window

COACH_HEIGHT = 104
CALLS = {"attack": "Attack this", "go": "Go here", "leap": "Go here", "look": "Point here", "fetch": "Click this"}
BETWEEN_CYCLES = "The battle pauses between the turn's two cycles, in case you want a new move or target. Press {run}."
SIGHTED = "The battle pauses when a new enemy comes into view. Press {run} to go on."


class TutorialScreen(BattleScreen):
    """A turn runs only once its lesson's tasks are done, and any of them can be done for the player."""

    may_rewind = False
    toast_top = TOP + COACH_HEIGHT + 10

    def __init__(
        self, window: Window, match: Match, on_end: Callable[[Match], object] | None, save_slot: str | None
    ) -> None:
        self.course = Course(match)
        self._ticked: set[Task] = set()
        """The tasks that were a glance, or that the coach has tried, since the last pause."""
        self._framed: int | None = None
        self._skip_asked = False
        super().__init__(window, match, on_end, save_slot)
        self.runner.thinking = self.course.thinking

    @property
    def task(self) -> Task | None:
        """What the player is being asked to do."""
        desk = self.desk
        if desk is None or desk.view.clock.phase != COMMAND:
            return None
        for task in self.course.lesson.tasks:
            if task not in self._ticked and not tasks.is_done(task, desk, self.course.places, self.field.map.hovered):
                return task
            self._ticked |= {task} if task.kind in tasks.GLANCES else set()
        return None

    def frame(self, ui: Ui) -> None:
        super().frame(ui)
        if self._framed != self.course.since:
            self._framed = self.course.since
            self._frame_lesson(self.match.battle.view(self.seat))
            ui.window.redraw()
        if self._skip_asked:
            self._skip_asked = False
            self.course.begin(self.course.number + 1)
            self.move_on()

    def move_on(self) -> None:
        if self.reel or self.course.since is None or self.match.battle.outcome:
            self.course.tend()
        self._ticked.clear()
        super().move_on()

    def run_refusal(self, desk: OrderState) -> str:
        return "First do what the lesson asks, or use Show me." if self.task else ""

    def floor_plan(self, ui: Ui, view: View) -> FloorPlan:
        floor = super().floor_plan(ui, view)
        self._draw_coach(ui, floor.map.cut_top(COACH_HEIGHT))
        return floor

    def draw_ordering(self, ui: Ui, floor: FloorPlan, desk: OrderState) -> None:
        before = self.task
        cells = cells_of(floor.track)
        run = floor.run.inset(0)
        super().draw_ordering(ui, floor, desk)
        task = self.task
        if task != before:
            ui.window.redraw()
        if task and task.place:
            self._mark(ui, floor.map, desk.view, self.course.places[task.place], CALLS[task.kind])
        elif self.desk is desk:
            run.cut_top(40)
            ui.plate((cells[task.phase] if task else run).inset(-3), None, HEALTH, 8)

    def _frame_lesson(self, view: View) -> None:
        """Brings the commando and the lesson's places into the picture, before its cast is seen to arrive."""
        places = [self.course.places[task.place] for task in self.course.lesson.tasks if task.place]
        self.field.map.take_in([*(unit.at for unit in view.standing), *places])

    def _mark(self, ui: Ui, box: Box, view: View, at: Hex, words: str) -> None:
        camera = self.field.map.camera
        there = view.occupants.get(at)
        if self.field.map.hovered in (there.footprint if there else [at]):
            return
        with ui.clipped(box):
            if there is None:
                overlays.draw_hex(ui.surface, camera, at, HEALTH, 0.4)
            x, y = camera.centre(at)
            below = x, y + token_pixel_radius(there.radius if there else 0, camera.scale) + 6 * ui.scale
            overlays.draw_pill(ui.surface, words, below, round(14 * ui.scale), HEALTH, "midtop", camera.viewport)

    def _draw_coach(self, ui: Ui, box: Box) -> None:
        course = self.course
        task = self.task
        desk = self.desk
        ui.fill(box, mix(PANEL, HEALTH, 0.1))
        ui.rule(box, "bottom", HEALTH)
        inner = box.inset(16, 9)
        show, skip = inner.cut_right(128, 16).inset(0, 6).rows(2, 6)
        ui.heading(
            inner.cut_top(18, 3), f"Lesson {course.number + 1} of {len(LESSONS)} · {course.lesson.title}", HEALTH
        )
        ui.paragraph(inner, self._advice(task).format_map(_key_names(ui)), 15)
        idle = "" if task else "There is nothing to show just now."
        if ui.button(show, "Show me", key=shortcuts.SHOW_ME, cap=True, tip="Do this step for me.", disabled=idle):
            assert task and desk
            tasks.do(ui, task, desk, course.places)
            self._ticked.add(task)
        last = "This is the last lesson." if course.lesson is LESSONS[-1] else ""
        busy = "" if desk and desk.view.clock.phase == COMMAND else "Finish the turn first."
        tip = "Go on to the next lesson."
        if ui.button(skip, "Skip lesson", key=shortcuts.SKIP_LESSON, cap=True, tip=tip, disabled=last or busy):
            self._skip_asked = True

    def _advice(self, task: Task | None) -> str:
        if self.desk is None:
            return "Watch the phases go by. {run} skips ahead."
        phase = self.desk.view.clock.phase
        if task:
            return task.words
        if phase == COMMAND or self.course.lesson is LESSONS[-1]:
            return self.course.lesson.ready
        return BETWEEN_CYCLES if phase == 6 else SIGHTED


def _key_names(ui: Ui) -> dict[str, str]:
    keys = {"run": shortcuts.RUN, "wait": shortcuts.WAIT, "undo": shortcuts.UNDO, "leap": shortcuts.LEAP}
    keys |= {"suggest": shortcuts.SUGGEST, "suggest_all": shortcuts.SUGGEST_ALL}
    laser = shortcuts.weapon_keys([("laser", "")])["laser"]
    return {"laser": ui.key_name(laser)} | {name: ui.key_name(key) for name, key in keys.items()}
