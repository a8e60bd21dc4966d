"""What would stop the battle from starting, kept in view while it is built."""

from game.base.faults import BadInputError, Fault
from game.draw.palette import DANGER, HEALTH, MUTED, POWER
from game.editor.scenario_draft import ScenarioDraft
from game.ui.dialogs import Dialog
from game.ui.editor import shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Ui
from game.ui.window import Window


class Problems:
    """Checks a draft by the scenario loader's own rules, once for each draft and never during a stroke."""

    def __init__(self) -> None:
        self._checked: ScenarioDraft | None = None
        self._faults: tuple[Fault, ...] = ()
        self._missing: list[Fault] = []

    def button(self, ui: Ui, bar: Box, desk: EditorState) -> None:
        """Cuts the count of problems off the right of `bar`."""
        if not ui.window.buttons:
            self._check(desk.draft)
        faults = self._faults
        warnings = (*self._missing, *desk.draft.document.map.warnings)
        count, word = (len(faults), "problem") if faults else (len(warnings), "warning")
        label = f"{count} {word}{'s' * (count != 1)}" if count else "Ready to play"
        label = "Needs units" if self._missing and not faults else label
        box = bar.cut_right(134, 8)
        colour = POWER if count else HEALTH
        tip = "List them." if count else "Nothing stops this battle from starting."
        touch = ui.area(box, label, tip=tip, key=shortcuts.PROBLEMS, focusable=True, kind="button")
        ui.paint_button(box, touch, "quiet")
        inner = box.centred(ui.text_width(label) + 24, box.h)
        ui.icon(inner.cut_left(16, 8), "warning" if count else "check", colour)
        ui.text(inner, label, colour=colour)
        if touch and count:
            ui.window.push(ProblemList(desk, faults, warnings))

    def show_if_any(self, window: Window, desk: EditorState) -> bool:
        """Lists the problems, if there are any, and says whether there are."""
        self._check(desk.draft)
        if self._faults:
            window.push(ProblemList(desk, self._faults, ()))
        return bool(self._faults)

    def _check(self, draft: ScenarioDraft) -> None:
        if draft is not self._checked:
            self._checked = draft
            self._faults = ()
            fix = "Place some with the Units tool. Until then it can be run only at the table."
            self._missing = [
                Fault("", draft.side_title(side), "this side has no units", fix) for side in draft.sides_without_units
            ]
            try:
                draft.scenario()
            except BadInputError as error:
                self._faults = error.faults


class ProblemList(Dialog):
    """Each fault with its fix. One about a piece leads to that piece."""

    size = (760, 480)

    def __init__(self, desk: EditorState, faults: tuple[Fault, ...], warnings: tuple[Fault, ...]) -> None:
        self.desk = desk
        self.faults = faults[:200]
        self.warnings = warnings[:200]
        self.title = "Before the battle can start" if faults else "Warnings"
        self._places = {desk.draft.describe_place(piece): number for number, piece in enumerate(desk.draft.pieces)}

    def body(self, ui: Ui, box: Box) -> None:
        with ui.scroll(box, "problems") as column:
            for fault in (*self.faults, *self.warnings):
                words = str(Fault("", fault.place, fault.problem))
                width = column.w - 120
                line = column.cut_top(ui.paragraph_height(words, width) + ui.paragraph_height(fault.fix, width), 14)
                ui.icon(line.cut_left(20, 10).cut_top(20), "warning", DANGER if fault in self.faults else POWER)
                button = line.cut_right(80, 10).cut_top(30)
                number = next((n for place, n in self._places.items() if fault.place.startswith(place)), None)
                if number is not None and ui.button(button, "Show", tip="Select it on the map."):
                    self.desk.selected = number
                    self.desk.control.camera.centre_on(self.desk.draft.pieces[number].hexes[0])
                    ui.window.close(self)
                ui.paragraph(line, words[:1].upper() + words[1:])
                ui.paragraph(line, fault.fix, colour=MUTED)
