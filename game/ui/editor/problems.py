"""Shows what would stop the battle from starting: a count in the title bar, and a dialog that lists it all."""

from game.base.faults import BadInputError, Fault
from game.draw.palette import DANGER, HEALTH, MUTED, POWER
from game.editor.scenario_draft import ScenarioDraft
from game.ui.dialogs import Dialog
from game.ui.editor import shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Ui
from game.ui.window import Window

MOST_LISTED = 200
"""For problems, and again for warnings."""


class ProblemChecker:
    """Checks the draft by the scenario loader's own rules. Each draft is checked once, and none during a drag."""

    def __init__(self, state: EditorState) -> None:
        self.state = state
        self._checked_draft: ScenarioDraft | None = None
        self._problems: tuple[Fault, ...] = ()
        self._empty_side_warnings: list[Fault] = []

    def status_button(self, ui: Ui, bar: Box) -> None:
        """Draws a button, cut off the right of `bar`, that says whether the battle is ready and lists any problems."""
        if not ui.window.buttons:
            self._check()
        warnings = (*self._empty_side_warnings, *self.state.draft.document.map.warnings)
        any_to_list = bool(self._problems or warnings)
        label = self._status(len(warnings))
        colour = POWER if any_to_list else HEALTH
        tip = "List them." if any_to_list else "Nothing stops this battle from starting."
        box = bar.cut_right(134, 8)
        touch = ui.area(box, label, tip=tip, key=shortcuts.PROBLEMS, focusable=True, kind="button")
        ui.paint_button(box, touch, "quiet")
        inner = box.centred(ui.text_width(label) + 24, box.h)
        ui.icon(inner.cut_left(16, 8), "warning" if any_to_list else "check", colour)
        ui.text(inner, label, colour=colour)
        if touch and any_to_list:
            ui.window.push(ProblemDialog(self.state, self._problems, warnings))

    def show_problems(self, window: Window) -> bool:
        """If anything stops the battle from starting, lists it in a dialog and returns True."""
        self._check()
        if self._problems:
            window.push(ProblemDialog(self.state, self._problems, ()))
        return bool(self._problems)

    def _status(self, warning_count: int) -> str:
        """The label of the status button."""
        problem_count = len(self._problems)
        if problem_count:
            return "1 problem" if problem_count == 1 else f"{problem_count} problems"
        if self._empty_side_warnings:
            return "Needs units"
        if warning_count:
            return "1 warning" if warning_count == 1 else f"{warning_count} warnings"
        return "Ready to play"

    def _check(self) -> None:
        """Finds the problems of the current draft, unless it has been checked already."""
        draft = self.state.draft
        if draft is self._checked_draft:
            return
        self._checked_draft = draft
        fix = "Place some with the Units tool. Until then it can be run only at the table."
        self._empty_side_warnings = [
            Fault("", draft.side_title(side), "this side has no units", fix) for side in draft.sides_without_units
        ]
        self._problems = ()
        try:
            draft.scenario()
        except BadInputError as error:
            self._problems = error.faults


class ProblemDialog(Dialog):
    """Lists each problem and warning with its fix. One that is about a piece has a button that selects the piece."""

    size = (760, 480)

    def __init__(self, state: EditorState, problems: tuple[Fault, ...], warnings: tuple[Fault, ...]) -> None:
        self.state = state
        self.problems = problems[:MOST_LISTED]
        self.warnings = warnings[:MOST_LISTED]
        self.title = "Before the battle can start" if problems else "Warnings"
        draft = state.draft
        self._index_by_place = {draft.describe_place(piece): index for index, piece in enumerate(draft.pieces)}

    def body(self, ui: Ui, box: Box) -> None:
        with ui.scroll(box, "problems") as column:
            for fault in (*self.problems, *self.warnings):
                self._fault_row(ui, column, fault)

    def _fault_row(self, ui: Ui, column: Box, fault: Fault) -> None:
        message = str(Fault("", fault.place, fault.problem))
        text_width = column.w - 120
        height = ui.paragraph_height(message, text_width) + ui.paragraph_height(fault.fix, text_width)
        row = column.cut_top(height, 14)
        ui.icon(row.cut_left(20, 10).cut_top(20), "warning", DANGER if fault in self.problems else POWER)
        button = row.cut_right(80, 10).cut_top(30)
        index = self._piece_index_of(fault)
        if index is not None and ui.button(button, "Show", tip="Select it on the map."):
            self.state.selected_index = index
            self.state.camera.centre_on(self.state.draft.pieces[index].hexes[0])
            ui.window.close(self)
        ui.paragraph(row, message[:1].upper() + message[1:])
        ui.paragraph(row, fault.fix, colour=MUTED)

    def _piece_index_of(self, fault: Fault) -> int | None:
        """The index of the piece that a fault is about, or None if it is about no piece."""
        for place, index in self._index_by_place.items():
            if fault.place.startswith(place):
                return index
        return None
