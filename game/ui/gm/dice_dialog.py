"""Asks the GM for a phase's real dice and for each stray's victim, and shows what would come of them."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.base.dice import Faces, Occasion, Roll
from game.base.ids import EntityId, UnitId
from game.draw.palette import CARD, DANGER, FAINT, HEALTH, INK, MUTED, POWER
from game.gm.gm_session import GmSession, SuppliedResult
from game.gm.phase_preview import preview_phase
from game.gm.typed_dice import parse_faces, what_to_type
from game.model.events import Strayed
from game.model.unit import gap
from game.text.naming import dice_text
from game.ui.dialogs import Dialog
from game.ui.gm.labels import clock_label
from game.ui.widgets import Box, Ui

HINT = "Type the faces, such as 7 8, and press Enter. The computer throws whatever you leave blank."
MOST_VICTIMS_OFFERED = 12
# The two choices in the list of victims that are not a unit's id.
_BY_THE_DICE = -1
_NOBODY = -2


class RemoteDice(Protocol):
    """The players on other devices, as throwers of real dice."""

    def can_throw(self, roll: Roll) -> bool:
        """True if a roll is made by a unit whose player is connected."""

    def ask_for(self, rolls: Sequence[Roll]) -> None:
        """Asks the players for these rolls, in place of any others."""

    def take_thrown(self) -> dict[Occasion, Faces]:
        """The faces that have come in since the last call."""


class DiceDialog(Dialog):
    """On closing, it gives `on_done` the GM's dice and victims, or None if the phase is not to run.

    The computer throws any roll that is left blank. If the GM is asked only for strays, no rolls are listed.
    """

    size = (980, 520)

    def __init__(
        self,
        session: GmSession,
        on_done: Callable[[list[SuppliedResult] | None], object],
        remote_dice: RemoteDice | None = None,
    ) -> None:
        self._remote_dice = remote_dice
        self._is_asking_players = False
        self._session = session
        self._on_done = on_done
        self._asks_for_dice = session.asks_for == "dice"
        subject = "your dice" if self._asks_for_dice else "a shot strays"
        self.title = f"{clock_label(session.view.clock)}: {subject}"
        self._typed: dict[Occasion, str] = {}
        self._dice: dict[Occasion, Faces] = {}
        """The faces of each roll whose typed text is valid."""
        self._victims: dict[UnitId, UnitId | None] = {}
        """By shooter, the victim that the GM has chosen for its stray; None is nobody."""
        self._preview = preview_phase(session, self._dice, self._victims)
        self._is_first_frame = True
        self._answer: list[SuppliedResult] | None = None

    def body(self, ui: Ui, box: Box) -> None:
        rolls = self._preview.rolls if self._asks_for_dice else []
        self._move_focus(ui, rolls)
        self._draw_footer(ui, box, rolls)
        self._draw_outcome(ui, box.cut_right(380, 20))
        if self._remote_dice:
            self._ask_players(ui, box, rolls, self._remote_dice)
        old_dice = dict(self._dice)
        old_victims = dict(self._victims)
        last_stray_by_shooter = {stray.unit: stray for stray in self._preview.strays}
        with ui.scroll(box, "rolls") as column:
            for roll in rolls:
                self._draw_roll(ui, column.cut_top(40, 4), roll)
            for stray in last_stray_by_shooter.values():
                self._draw_victim_choice(ui, column.cut_top(44, 4), stray)
        if self._dice != old_dice or self._victims != old_victims:
            self._preview = preview_phase(self._session, self._dice, self._victims)
            ui.window.redraw()

    def closed(self) -> None:
        if self._remote_dice:
            self._remote_dice.ask_for([])
        self._on_done(self._answer)

    def _ask_players(self, ui: Ui, box: Box, rolls: list[Roll], remote_dice: RemoteDice) -> None:
        """Cuts a switch off the top of `box`. While it is on, players are asked for their own units' blank rolls."""
        for occasion, faces in remote_dice.take_thrown().items():
            self._typed[occasion] = " ".join(map(str, faces))
            ui.focus = ""  # A field that has the keyboard would keep its own text.
        theirs = [roll for roll in rolls if remote_dice.can_throw(roll)]
        if theirs:
            label = "Ask the players for their own dice"
            tip = "Each gets a box on their device. What they send appears here."
            self._is_asking_players = ui.toggle(box.cut_top(28, 6), label, self._is_asking_players, tip=tip)
        blank = [roll for roll in theirs if not self._typed.get(roll.occasion)]
        remote_dice.ask_for(blank if self._is_asking_players else [])

    def _is_mistyped(self, roll: Roll) -> bool:
        """True if a roll's field has text that does not give its faces."""
        return bool(self._typed.get(roll.occasion, "").strip()) and roll.occasion not in self._dice

    def _label(self, roll: Roll) -> str:
        """Who makes a roll and what for. Units that share a name are numbered, so that each label is different."""
        occasion = roll.occasion
        units = self._session.view.units
        name = units[UnitId(EntityId(occasion.unit))].name
        earlier_namesakes = [unit for unit in units.values() if unit.name == name and unit.id < occasion.unit]
        if earlier_namesakes:
            name = f"{name} ({len(earlier_namesakes) + 1})"
        if occasion.number:
            return f"{name}: {occasion.purpose} {occasion.number + 1}"
        return f"{name}: {occasion.purpose}"

    def _focus_name(self, roll: Roll) -> str:
        """The value of `ui.focus` while a roll's field has the keyboard."""
        return f"{self._label(roll)}#1"

    def _move_focus(self, ui: Ui, rolls: list[Roll]) -> None:
        """Puts the keyboard in the first blank roll as the dialog opens, and in the next blank one on Enter."""
        if self._is_first_frame:
            self._is_first_frame = False
            if rolls:
                self._focus_on(ui, rolls[0])
            return
        for index, roll in enumerate(rolls):
            if ui.focus == self._focus_name(roll):
                later_blanks = [later for later in rolls[index + 1 :] if later.occasion not in self._dice]
                if later_blanks and not self._is_mistyped(roll) and ui.pressed("enter"):
                    self._focus_on(ui, later_blanks[0])
                return

    def _focus_on(self, ui: Ui, roll: Roll) -> None:
        ui.focus = self._focus_name(roll)
        ui.window.redraw()

    def _draw_footer(self, ui: Ui, box: Box, rolls: list[Roll]) -> None:
        """Cuts the buttons off the bottom of `box`. Beside them goes the hint, or what is wrong with a roll."""
        note_box = Box(box.x, box.bottom - 36, box.w - 260, 36)
        mistyped = next((roll for roll in rolls if self._is_mistyped(roll)), None)
        problem = f"{self._label(mistyped)}: {what_to_type(mistyped)}" if mistyped else ""
        if self.footer(ui, box, "Run the phase", tip="The computer throws whatever is blank.", disabled=problem):
            self._answer = self._preview.results_used
            ui.window.close(self)
        if problem:
            ui.text(note_box, problem, 13, POWER)
        elif self._asks_for_dice:
            ui.text(note_box, HINT, 13, MUTED)

    def _draw_roll(self, ui: Ui, row: Box, roll: Roll) -> None:
        label = self._label(roll)
        occasion = roll.occasion
        if ui.focus == self._focus_name(roll) and ui.memory.get("shown roll") != label:
            ui.memory["shown roll"] = label
            ui.reveal(row)
        result_box = row.cut_right(110, 10)
        field_box = row.cut_right(96, 10).inset(0, 4)
        typed = ui.field(field_box, label, self._typed.get(occasion, ""), tip=what_to_type(roll), limit=20)
        self._typed[occasion] = typed
        faces = parse_faces(typed, roll)
        if faces:
            self._dice[occasion] = faces
        else:
            self._dice.pop(occasion, None)
        ui.text(row.cut_right(44, 6), f"{len(roll.faces)}d{roll.sides}", 13, MUTED, align="right")
        if explanation := self._preview.explanations[occasion]:
            ui.text(row.cut_bottom(18), explanation, 12, MUTED)
        ui.text(row, label, 15)
        if faces:
            ui.text(result_box, dice_text(faces), 15, HEALTH, bold=True)
        else:
            ui.text(result_box, dice_text(roll.faces), 15, FAINT)

    def _draw_victim_choice(self, ui: Ui, row: Box, stray: Strayed) -> None:
        """Draws the list from which the GM picks a stray's victim. It has the units nearest to the shot's target."""
        view = self._session.view
        shooter = view.unit(stray.unit)
        if shooter is None:
            return
        others = [unit for unit in view.standing if unit.id != shooter.id]
        nearest = sorted(others, key=lambda unit: gap(unit, stray.past or shooter.at))[:MOST_VICTIMS_OFFERED]
        options = {_BY_THE_DICE: "Whoever the dice pick", _NOBODY: "Nobody"} | {unit.id: unit.name for unit in nearest}
        victim = self._victims.get(shooter.id, _BY_THE_DICE)
        present = _NOBODY if victim is None else victim
        ui.plate(row, CARD, DANGER)
        inner = row.inset(10, 6)
        tip = "It still has to reach its victim's DV."
        chosen = ui.dropdown(inner.cut_right(206, 8), f"{shooter.name}'s victim", options, present, tip=tip)
        ui.text(inner, f"{shooter.name}'s stray picks", 15)
        self._victims.pop(shooter.id, None)
        if chosen == _NOBODY:
            self._victims[shooter.id] = None
        elif chosen != _BY_THE_DICE:
            self._victims[shooter.id] = UnitId(EntityId(chosen))

    def _draw_outcome(self, ui: Ui, box: Box) -> None:
        """Draws the log that the phase would have, with the dice and victims given so far."""
        ui.panel(box, INK)
        inner = box.inset(14, 10)
        ui.heading(inner.cut_top(22, 4), "What would happen")
        with ui.scroll(inner, "outcome") as column:
            if not self._preview.log_lines:
                ui.paragraph(column, "Nothing that the log would tell.", 14, MUTED)
            for line in self._preview.log_lines:
                ui.paragraph(column, line.text, 14)
                if line.detail:
                    ui.paragraph(column, line.detail, 12, MUTED)
                column.cut_top(6)
