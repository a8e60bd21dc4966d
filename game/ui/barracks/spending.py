"""Steppers that spend a builder's points, and say which limit stops them."""

from collections.abc import Callable

from game.model.character import HIGHEST_SCORE, Character
from game.rules.characters.building import CharacterBuilder
from game.ui.widgets import Box, Ui


class Spending:
    """Applies what the user asks of a builder, as far as its limits allow."""

    def __init__(self, builder: CharacterBuilder) -> None:
        self.builder = builder
        self.stopped_by = ""
        """The limit that cut the last change short, if one did."""
        self._asked_of = builder.character
        self._refusals: dict[str, tuple[str, str]] = {}

    def become(self, ui: Ui, wanted: Character) -> bool:
        """Makes one change, and says whether it was allowed."""
        self.stopped_by = self.builder.change_to(wanted)
        ui.window.redraw()
        return not self.stopped_by

    def stepper(
        self,
        ui: Ui,
        box: Box,
        label: str,
        value: int,
        changed: Callable[[int], Character],
        tip: str = "",
        span: tuple[int, int] = (1, HIGHEST_SCORE),
    ) -> None:
        """A stepper for `value`, where `changed(n)` is the character with n in its place."""
        if self._asked_of is not self.builder.character:
            self._asked_of = self.builder.character
            self._refusals = {}
        refusal = self.builder.refusal
        if label not in self._refusals:
            self._refusals[label] = refusal(changed(value - 1)) * (value > span[0]), refusal(changed(value + 1))
        no_less, no_more = self._refusals[label]
        wanted = ui.stepper(box, label, value, *span, tip=tip, no_less=no_less, no_more=no_more)
        if wanted != value:
            toward = 1 if wanted < value else -1
            allowed = next((n for n in range(wanted, value, toward) if not refusal(changed(n))), value)
            reason = refusal(changed(allowed - toward)) if allowed != wanted else ""
            self.become(ui, changed(allowed))
            self.stopped_by = reason
