"""Steppers that spend a builder's points, and say which limit stops them."""

from collections.abc import Callable

from game.model.character import HIGHEST_SCORE, Character
from game.rules.characters.building import CharacterBuilder
from game.ui.widgets import Box, Ui


class PointSpender:
    """Applies the user's changes to a builder, as far as its limits allow."""

    def __init__(self, builder: CharacterBuilder) -> None:
        self.builder = builder
        self.stopped_by = ""
        """The limit that cut the last change short, if one did."""
        self._refusals_are_for = builder.character
        self._refusals: dict[str, tuple[str, str]] = {}
        """Why each stepper cannot go down and up, by its label. Kept until the character changes."""

    def change_to(self, ui: Ui, wanted: Character) -> bool:
        """Changes the character to `wanted`, if the limits allow it. Returns True if they did."""
        self.stopped_by = self.builder.change_to(wanted)
        ui.window.redraw()
        return not self.stopped_by

    def stepper(
        self,
        ui: Ui,
        box: Box,
        label: str,
        value: int,
        with_value: Callable[[int], Character],
        tip: str = "",
        span: tuple[int, int] = (1, HIGHEST_SCORE),
    ) -> None:
        """A stepper for one of the character's numbers. `with_value(n)` is the character with n in place of `value`.

        A change that would break a limit goes as far as it can.
        """
        if self._refusals_are_for is not self.builder.character:
            self._refusals_are_for = self.builder.character
            self._refusals = {}
        refusal = self.builder.refusal
        if label not in self._refusals:
            no_less = refusal(with_value(value - 1)) if value > span[0] else ""
            self._refusals[label] = no_less, refusal(with_value(value + 1))
        no_less, no_more = self._refusals[label]
        wanted = ui.stepper(box, label, value, *span, tip=tip, no_less=no_less, no_more=no_more)
        if wanted != value:
            step_back = 1 if wanted < value else -1
            allowed = next((n for n in range(wanted, value, step_back) if not refusal(with_value(n))), value)
            reason = refusal(with_value(allowed - step_back)) if allowed != wanted else ""
            self.change_to(ui, with_value(allowed))
            self.stopped_by = reason
