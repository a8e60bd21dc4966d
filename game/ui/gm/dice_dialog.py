"""Asks for a phase's real dice and for each stray's victim, and shows what would come of them."""

from collections.abc import Callable

from game.base.dice import Faces, Occasion, Roll
from game.base.ids import EntityId, UnitId
from game.draw.palette import CARD, DANGER, FAINT, HEALTH, INK, MUTED, POWER
from game.gm.gm_session import GmSession
from game.gm.phase_preview import SuppliedResult, faces_typed, try_phase
from game.model.events import Strayed
from game.model.unit import gap
from game.text.naming import dice_text
from game.ui.dialogs import Dialog
from game.ui.gm.players_screen import clock_words
from game.ui.widgets import Box, Ui

BY_THE_DICE = -1
NOBODY = -2
MOST_VICTIMS = 12


class DiceDialog(Dialog):
    """`done` gets the verdicts, or None if the phase is not to run. A roll that is left blank is the computer's."""

    size = (980, 520)

    def __init__(
        self, table: GmSession, with_dice: bool, done: Callable[[list[SuppliedResult] | None], object]
    ) -> None:
        self.table = table
        self.with_dice = with_dice
        self.done = done
        self.title = f"{clock_words(table.view.clock)}: {'your dice' if with_dice else 'a shot strays'}"
        self.typed: dict[Occasion, str] = {}
        self.dice: dict[Occasion, Faces] = {}
        self.victims: dict[UnitId, UnitId | None] = {}
        self.trial = try_phase(table, self.dice, self.victims)
        self._fresh = True
        self._verdicts: list[SuppliedResult] | None = None

    def body(self, ui: Ui, box: Box) -> None:
        rolls = self.trial.rolls if self.with_dice else []
        wrong = [roll for roll in rolls if self.typed.get(roll.occasion, "").strip() and roll.occasion not in self.dice]
        blank = [roll for roll in rolls if roll.occasion not in self.dice]
        asked = next((roll for roll in rolls if ui.focus == f"{self._label(roll)}#1"), None)
        later = [roll for roll in blank if asked and rolls.index(roll) > rolls.index(asked)]
        if blank and (self._fresh or (later and asked not in wrong and ui.pressed("enter"))):
            ui.focus = f"{self._label((later or blank)[0])}#1"
            ui.window.redraw()
        self._fresh = False
        foot = Box(box.x, box.bottom - 36, box.w - 260, 36)
        why_not = f"{self._label(wrong[0])}: {_advice(wrong[0])}." if wrong else ""
        if self.footer(ui, box, "Run the phase", tip="The computer throws whatever is blank.", disabled=why_not):
            self._verdicts = self.trial.verdicts
            ui.window.close(self)
        hint = "Type the faces, such as 7 8, and press Enter. The computer throws whatever you leave blank."
        ui.text(foot, why_not or hint * self.with_dice, 13, POWER if why_not else MUTED)
        self._draw_outcome(ui, box.cut_right(380, 20))
        before = dict(self.dice), dict(self.victims)
        with ui.scroll(box, "rolls") as column:
            for roll in rolls:
                self._draw_roll(ui, column.cut_top(40, 4), roll)
            for stray in {stray.unit: stray for stray in self.trial.strays}.values():
                self._draw_stray(ui, column.cut_top(44, 4), stray)
        if before != (self.dice, self.victims):
            self.trial = try_phase(self.table, self.dice, self.victims)
            ui.window.redraw()

    def closed(self) -> None:
        self.done(self._verdicts)

    def _label(self, roll: Roll) -> str:
        _, _, id, purpose, number = roll.occasion
        units = self.table.view.units
        name = units[UnitId(EntityId(id))].name
        earlier_namesakes = [unit for unit in units.values() if unit.name == name and unit.id < id]
        who = f"{name} ({len(earlier_namesakes) + 1})" if earlier_namesakes else name
        return f"{who}: {purpose} {number + 1}" if number else f"{who}: {purpose}"

    def _draw_roll(self, ui: Ui, row: Box, roll: Roll) -> None:
        label = self._label(roll)
        occasion = roll.occasion
        if ui.focus == f"{label}#1" and ui.memory.get("shown roll") != label:
            ui.memory["shown roll"] = label
            ui.reveal(row)
        result = row.cut_right(110, 10)
        place = row.cut_right(96, 10)
        typed = ui.field(place.inset(0, 4), label, self.typed.get(occasion, ""), tip=f"{_advice(roll)}.", limit=20)
        if typed or occasion in self.typed:
            self.typed[occasion] = typed
        self.dice.pop(occasion, None)
        if faces := faces_typed(typed, roll):
            self.dice[occasion] = faces
        ui.text(row.cut_right(44, 6), f"{len(roll.faces)}d{roll.sides}", 13, MUTED, align="right")
        if stake := self.trial.stakes[occasion]:
            ui.text(row.cut_bottom(18), stake, 12, MUTED)
        ui.text(row, label, 15)
        ui.text(result, dice_text(faces or roll.faces), 15, HEALTH if faces else FAINT, bool(faces))

    def _draw_stray(self, ui: Ui, row: Box, stray: Strayed) -> None:
        view = self.table.view
        if (shooter := view.unit(stray.unit)) is None:
            return
        others = (unit for unit in view.standing if unit.id != shooter.id)
        nearest = sorted(others, key=lambda unit: gap(unit, stray.past or shooter.at))[:MOST_VICTIMS]
        options = {BY_THE_DICE: "Whoever the dice pick", NOBODY: "Nobody"} | {unit.id: unit.name for unit in nearest}
        ui.plate(row, CARD, DANGER)
        inner = row.inset(10, 6)
        was = self.victims.get(shooter.id, BY_THE_DICE)
        tip = "It still has to reach its victim's DV."
        chosen = ui.dropdown(inner.cut_right(206, 8), f"{shooter.name}'s victim", options, was or NOBODY, tip=tip)
        ui.text(inner, f"{shooter.name}'s stray picks", 15)
        self.victims.pop(shooter.id, None)
        if chosen != BY_THE_DICE:
            self.victims[shooter.id] = None if chosen == NOBODY else UnitId(EntityId(chosen))

    def _draw_outcome(self, ui: Ui, box: Box) -> None:
        ui.panel(box, INK)
        inner = box.inset(14, 10)
        ui.heading(inner.cut_top(22, 4), "What would happen")
        with ui.scroll(inner, "outcome") as column:
            if not self.trial.lines:
                ui.paragraph(column, "Nothing that the log would tell.", 14, MUTED)
            for line in self.trial.lines:
                ui.paragraph(column, line.text, 14)
                if line.detail:
                    ui.paragraph(column, line.detail, 12, MUTED)
                column.cut_top(6)


def _advice(roll: Roll) -> str:
    faces = "one number" if len(roll.faces) == 1 else f"{len(roll.faces)} numbers with a space between, each"
    return f"Type {faces} from 1 to {roll.sides}"
