"""The battle screen with a coach's panel across the top of the map."""

from collections.abc import Callable

from game.base.hexes import Hex
from game.draw import overlays
from game.draw.palette import HEALTH, PANEL, mix
from game.draw.tokens import token_pixel_radius
from game.model.clock import COMMAND, in_cycle
from game.model.scene import View
from game.ordering.order_state import OrderState
from game.tutorial.lessons import LESSONS, Task
from game.tutorial.tutorial_session import TutorialSession
from game.ui.battle import shortcuts
from game.ui.battle.danger_controls import cut_danger_button
from game.ui.battle.floor_plan import TOP, FloorPlan
from game.ui.battle.screen import BattleScreen
from game.ui.battle.track import cells_of
from game.ui.tutorial import tasks
from game.ui.widgets import Box, Ui
from game.ui.window import Window

COACH_HEIGHT = 104
MARK_LABELS = {
    "attack": "Attack this",
    "go": "Go here",
    "leap": "Go here",
    "look": "Point here",
    "fetch": "Click this",
    "guess": "Drag this",
}
BETWEEN_CYCLES = "The battle pauses between the turn's two cycles, in case you want a new move or target. Press {run}."
SIGHTED = "The battle pauses when a new enemy comes into view. Press {run} to go on."


class TutorialScreen(BattleScreen):
    """A turn runs only once its lesson's tasks are done, and any of them can be done for the player."""

    session: TutorialSession
    toast_top = TOP + COACH_HEIGHT + 10

    def __init__(self, window: Window, session: TutorialSession, on_end: Callable[[], object]) -> None:
        self.course = session.course
        self._ticked_off: set[Task] = set()
        """The tasks that count as done until the next pause, whatever the plan says."""
        self._framed_lesson: int | None = None
        """The first report of the lesson whose places were last brought into the picture."""
        self._skip_asked = False
        super().__init__(window, session, on_end)

    @property
    def task(self) -> Task | None:
        """What the player is being asked to do."""
        orders = self.orders
        if orders is None or orders.view.clock.phase != COMMAND:
            return None
        for task in self.course.lesson.tasks:
            if task in self._ticked_off:
                continue
            if not tasks.is_done(task, orders, self.course.places, self.order_map):
                return task
            if task.kind in tasks.LEAVE_NO_ORDER:
                self._ticked_off.add(task)
        return None

    def frame(self, ui: Ui) -> None:
        super().frame(ui)
        if self._framed_lesson != self.course.first_report:
            self._framed_lesson = self.course.first_report
            self._frame_lesson(self.session.watcher.view)
            ui.window.redraw()
        if self._skip_asked:
            self._skip_asked = False
            self.session.skip_lesson()
            self.enter_stage()

    def enter_stage(self) -> None:
        self._ticked_off.clear()
        super().enter_stage()

    def run_refusal(self) -> str:
        return "First do what the lesson asks, or use Show me." if self.task else ""

    def run_or_ask(self, orders: OrderState, run: Callable[[], object]) -> None:
        """A lesson that is lost is only taken back, so there is nothing to ask."""
        run()

    def floor_plan(self, ui: Ui, view: View) -> FloorPlan:
        floor = super().floor_plan(ui, view)
        self._draw_coach(ui, floor.map.cut_top(COACH_HEIGHT))
        return floor

    def draw_ordering(self, ui: Ui, floor: FloorPlan, orders: OrderState) -> None:
        """Also marks what to use next: a hex, a phase of the track, or the run button."""
        task_before = self.task
        if task_before and task_before.kind == "wait" and ui.input.chords:
            orders.phase = None  # While a phase is rehearsed, the key would put off only the moves from there on.
        phase_cells = cells_of(floor.track)
        danger_button = cut_danger_button(ui, floor.sums.inset(0))
        run_button = floor.run.inset(0)
        run_button.cut_top(40)
        super().draw_ordering(ui, floor, orders)
        task = self.task
        if task != task_before:
            ui.window.redraw()
        if task and task.place:
            self._mark_hex(ui, floor.map, orders.view, self.course.places[task.place], MARK_LABELS[task.kind])
        elif task and task.kind == "shade":
            ui.plate(danger_button.inset(-3), None, HEALTH, 8)
        elif self.orders is orders:
            marked = phase_cells[task.phase] if task else run_button
            ui.plate(marked.inset(-3), None, HEALTH, 8)

    def _frame_lesson(self, view: View) -> None:
        """Brings the commando and the lesson's places into the picture, before its props are seen to arrive."""
        places = [self.course.places[task.place] for task in self.course.lesson.tasks if task.place]
        self.order_map.map.frame_hexes([*(unit.at for unit in view.standing), *places])

    def _mark_hex(self, ui: Ui, box: Box, view: View, at: Hex, label: str) -> None:
        """Labels a hex, or the unit in it, unless the pointer is already there."""
        camera = self.order_map.map.camera
        occupant = view.occupants.get(at)
        marked_hexes = occupant.footprint if occupant else (at,)
        if self.order_map.map.hovered in marked_hexes:
            return
        with ui.clipped(box):
            if occupant is None:
                overlays.draw_hex(ui.surface, camera, at, HEALTH, 0.4)
            x, y = camera.centre(at)
            radius = occupant.radius if occupant else 0
            below = (x, y + token_pixel_radius(radius, camera.scale) + 6 * ui.scale)
            overlays.draw_pill(ui.surface, label, below, round(14 * ui.scale), HEALTH, "midtop", camera.viewport)

    def _draw_coach(self, ui: Ui, box: Box) -> None:
        course = self.course
        task = self.task
        orders = self.orders
        ui.fill(box, mix(PANEL, HEALTH, 0.1))
        ui.rule(box, "bottom", HEALTH)
        inner = box.inset(16, 9)
        show_place, skip_place = inner.cut_right(128, 16).inset(0, 6).rows(2, 6)
        heading = f"Lesson {course.number + 1} of {len(LESSONS)} · {course.lesson.title}"
        ui.heading(inner.cut_top(18, 3), heading, HEALTH)
        ui.paragraph(inner, self._advice(task).format_map(_key_names(ui)), 15)
        no_task = "" if task else "There is nothing to show just now."
        tip = "Do this step for me."
        if ui.button(show_place, "Show me", key=shortcuts.SHOW_ME, cap=True, tip=tip, disabled=no_task):
            assert task and orders
            tasks.do_for_player(ui, task, orders, course.places, self.order_map)
            self._ticked_off.add(task)
        last = "This is the last lesson." if course.is_last_lesson else ""
        busy = "" if orders and orders.view.clock.phase == COMMAND else "Finish the turn first."
        tip = "Go on to the next lesson."
        if ui.button(skip_place, "Skip lesson", key=shortcuts.SKIP_LESSON, cap=True, tip=tip, disabled=last or busy):
            self._skip_asked = True

    def _advice(self, task: Task | None) -> str:
        """What the coach says, with the names of keys still to be filled in."""
        if self.orders is None:
            return "Watch the phases go by. {run} skips ahead."
        if task:
            return task.words
        phase = self.orders.view.clock.phase
        if phase == COMMAND or self.course.is_last_lesson:
            return self.course.lesson.ready
        return BETWEEN_CYCLES if phase == in_cycle(1, cycle=2) else SIGHTED


def _key_names(ui: Ui) -> dict[str, str]:
    """The keys that the lessons mention, as the user has bound them."""
    keys = {
        "run": shortcuts.RUN,
        "wait": shortcuts.WAIT,
        "danger": shortcuts.DANGER,
        "undo": shortcuts.UNDO,
        "leap": shortcuts.LEAP,
        "suggest": shortcuts.SUGGEST,
        "suggest_all": shortcuts.SUGGEST_ALL,
        "laser": shortcuts.weapon_keys([("laser", "")])["laser"],
    }
    return {name: ui.key_name(key) for name, key in keys.items()}
