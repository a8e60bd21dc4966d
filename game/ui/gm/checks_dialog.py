"""The dialog in which the GM calls for a stat or skill check, or rolls any dice."""

from dataclasses import field, replace

from game.base.dice import Faces, check_chance
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.draw.palette import DANGER, HEALTH, INK, MUTED, POWER, TEXT
from game.files.handbook import handbook
from game.gm.gm_session import GmSession
from game.gm.typed_dice import parse_dice, typed_faces
from game.model.character import STAT_ASPECTS, STAT_GROUPS, is_category, stat_name
from game.model.edits import MOST_DICE, MOST_SIDES, CallCheck, Edit
from game.model.events.gm_rolls import CheckCalled, GmRoll
from game.model.unit import Unit
from game.rules.stats import check_score
from game.text.narration import Line, narrate
from game.text.numbers import percent
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.widgets import Box, Ui

CHECK = "A check"
FREE_ROLL = "Any dice"
LARGEST_MODIFIER = 999
MOST_RESULTS = 12
_USUAL_DICE = ("d10x", "d10", "d100", "2d6", "d20")
_PARTY = -1
"""The choice, among the ids of units, of the whole party."""


@dataclass
class RollChoices:
    """What the GM last chose, which the dialog opens with again."""

    page: str = CHECK
    subject: str | int = "mental"
    secret: bool = False
    dice: str = "d10x"
    modifier: int = 0
    real_dice: dict[int, str] = field(default_factory=dict)


class ChecksDialog(Dialog):
    """Each press of Roll is one step to undo. The dialog stays open, with the results. With no `unit`, all roll."""

    title = "Checks and dice"
    size = (1040, 600)

    def __init__(self, session: GmSession, choices: RollChoices, unit: UnitId | None = None) -> None:
        self._session = session
        self._choices = choices
        self._who: int = _PARTY if unit is None else unit
        self._search = ""
        self._reason = ""
        self._results: list[tuple[Line, GmRoll]] = []
        choices.modifier = 0
        choices.real_dice = {}

    def body(self, ui: Ui, box: Box) -> None:
        choices = self._choices
        self._draw_results(ui, box.cut_right(290, 20))
        foot = box.cut_bottom(36, 12)
        choices.page = ui.tabs(box.cut_top(34, 12), (CHECK, FREE_ROLL), choices.page)
        edits, problem = self._draw_check(ui, box) if choices.page == CHECK else self._draw_free_roll(ui, box)
        tip = "The computer throws whatever you leave blank."
        if ui.button(
            foot.cut_right(120, 12), "Roll", key="enter", icon="dice", style="primary", tip=tip, disabled=problem
        ):
            self._roll(ui, edits)
        tip = "Only your log has a secret roll. The players' window shows an open one."
        choices.secret = ui.toggle(foot.cut_left(110, 8), "Secret", choices.secret, tip=tip)
        ui.text(foot, problem, 13, POWER)

    def _roll(self, ui: Ui, edits: list[Edit]) -> None:
        session = self._session
        first_report = session.watcher.report_count
        session.edit(*edits)
        view = session.view
        results: list[tuple[Line, GmRoll]] = []
        for report in session.watcher.log(first_report):
            rolls = [event for event in report.events if isinstance(event, GmRoll)]
            lines = narrate(replace(report, events=tuple(rolls)), view.settings, view.game_data, view.board)
            results += zip(lines, rolls, strict=True)
        self._results = [*results, *self._results[:MOST_RESULTS]]
        self._choices.real_dice = {}
        ui.window.redraw()

    def _draw_check(self, ui: Ui, box: Box) -> tuple[list[Edit], str]:
        """Draws the page for checks. Returns the checks that it describes, and what is wrong with them if anything."""
        choices = self._choices
        view = self._session.view
        self._draw_subjects(ui, box.cut_left(270, 20))
        present = [unit for unit in view.units.values() if not unit.dead and (unit.place is not None or unit.carrier)]
        options: dict[int, str] = {_PARTY: "The party"}
        options.update((unit.id, unit.name) for unit in present)
        if self._who not in options:
            self._who = _PARTY
        self._who = ui.dropdown(forms.labelled_row(ui, box, "Who"), "Who", options, self._who, tip="Who checks.")
        tip = "Added to the score, so a plus makes it easier."
        limit = LARGEST_MODIFIER
        choices.modifier = forms.number_row(ui, box, "Modifier", choices.modifier, -limit, limit, tip=tip)
        title = _subjects()[choices.subject]
        ui.heading(box.cut_top(30, 4), title)
        units = [unit for unit in present if self._is_checking(unit)]
        checks: list[Edit] = []
        problem = "" if units else "Nobody of the players' side is on the map."
        with ui.scroll(box, "who checks") as column:
            for unit in units:
                faces = self._draw_checker(ui, column.cut_top(34, 4), unit)
                if faces is None:
                    problem = f"{unit.name}: type two numbers from 1 to 10, such as 7 8."
                checks.append(CallCheck(unit.id, choices.subject, title, choices.modifier, choices.secret, faces or ()))
        return checks, problem

    def _is_checking(self, unit: Unit) -> bool:
        if self._who != _PARTY:
            return unit.id == self._who
        return unit.standing and unit.side == self._session.shown_side and not unit.type.civilian

    def _draw_checker(self, ui: Ui, row: Box, unit: Unit) -> Faces | None:
        """Draws a unit's score and the field for its dice. Returns what `_real_dice` does."""
        score = check_score(self._session.view, unit, self._choices.subject) + self._choices.modifier
        faces = self._real_dice(ui, row.cut_right(104, 12).inset(0, 2), unit.id, f"{unit.name}'s dice", 2, 10)
        ui.text(row.cut_right(44, 10), percent(check_chance(score)), 13, MUTED, align="right")
        ui.text(row.cut_right(84, 6), f"{score} or less", 14, align="right")
        ui.text(row, unit.name, 15)
        return faces

    def _real_dice(self, ui: Ui, box: Box, key: int, label: str, count: int, sides: int) -> Faces | None:
        """Draws a field for real dice. Returns their faces, none if it is blank, or None if it is mistyped."""
        tip = "Type the faces of real dice, or leave it blank."
        typed = ui.field(box, label, self._choices.real_dice.get(key, ""), hint="Real dice", tip=tip, limit=400)
        self._choices.real_dice[key] = typed
        return typed_faces(typed, count, sides) if typed.strip() else ()

    def _draw_subjects(self, ui: Ui, box: Box) -> None:
        """Lists the stats and skills. Typing narrows the list, and chooses its first line."""
        search = ui.field(box.cut_top(30, 6), "Find", self._search, hint="Find a stat or skill", focus=True, limit=40)
        wanted = search.strip().casefold()
        found = [(key, title) for key, title in _subjects().items() if wanted in f"{key} {title}".casefold()]
        if search != self._search and wanted and found:
            self._choices.subject = found[0][0]
        self._search = search
        for index, row in ui.rows(box, "subjects", len(found), 28, 2):
            key, title = found[index]
            if ui.card(row, title, key == self._choices.subject, quiet=True):
                self._choices.subject = key
            inner = row.inset(8, 0)
            if isinstance(key, int):
                ui.text(inner.cut_right(28, 4), str(key), 12, MUTED, align="right")
            ui.text(inner, title, 13)

    def _draw_free_roll(self, ui: Ui, box: Box) -> tuple[list[Edit], str]:
        """Draws the page for any dice. Returns the roll that it describes, and what is wrong with it if anything."""
        choices = self._choices
        box.w = min(box.w, 460)
        choices.dice = ui.field(forms.labelled_row(ui, box, "Dice"), "Dice", choices.dice, limit=20)
        row = forms.labelled_row(ui, box, "")
        for dice, cell in zip(_USUAL_DICE, row.columns(len(_USUAL_DICE), 6), strict=True):
            if ui.button(cell, dice, selected=dice == choices.dice, tip=f"Choose {dice}."):
                choices.dice = dice
        self._reason = ui.field(forms.labelled_row(ui, box, "What for"), "What for", self._reason, limit=40)
        roll = parse_dice(choices.dice)
        if roll is None:
            return [], f"Type dice such as 3d6+2 or d10x: up to {MOST_DICE}, of up to {MOST_SIDES} sides."
        faces = self._real_dice(ui, forms.labelled_row(ui, box, "Faces"), _PARTY, "Faces", roll.count, roll.sides)
        if faces is None:
            return [], f"Type {roll.count} of the numbers from 1 to {roll.sides}, or leave Faces blank."
        return [replace(roll, title=self._reason.strip(), secret=choices.secret, faces=faces)], ""

    def _draw_results(self, ui: Ui, box: Box) -> None:
        ui.panel(box, INK)
        inner = box.inset(14, 10)
        ui.heading(inner.cut_top(22, 4), "Results")
        with ui.scroll(inner, "results") as column:
            if not self._results:
                ui.paragraph(column, "They go in the log too, and Undo takes them back.", 14, MUTED)
            for line, roll in self._results:
                colour = TEXT
                if isinstance(roll, CheckCalled):
                    colour = HEALTH if roll.passed else DANGER
                ui.paragraph(column, line.text, 14, colour)
                ui.paragraph(column, line.detail, 12, MUTED)
                column.cut_top(6)


def _subjects() -> dict[str | int, str]:
    """The title of each stat by its key, and then of each skill by its number."""
    subjects: dict[str | int, str] = {group: stat_name(group) for group in STAT_GROUPS}
    keys = [f"{group}_{aspect}" for group in STAT_GROUPS for aspect in STAT_ASPECTS[1:]]
    subjects.update((key, stat_name(key)) for key in keys)
    subjects.update((number, skill.name) for number, skill in handbook().skills.items() if not is_category(number))
    return subjects
