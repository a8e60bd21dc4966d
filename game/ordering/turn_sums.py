"""Adds up a unit's movement allowance and the power that it will spend."""

from typing import NamedTuple

from game.draw.palette import DANGER, POWER, TEXT, Colour
from game.model.modifiers import Modifier, Modifiers, total
from game.planning.turn_preview import TurnPreview
from game.text.numbers import count


class Sum(NamedTuple):
    """Some terms, and what they come to in words."""

    title: str
    modifiers: Modifiers
    result: str
    colour: Colour

    @property
    def terms(self) -> list[str]:
        """Each term in words."""
        return [_term_words(modifier, is_first=index == 0) for index, modifier in enumerate(self.modifiers)]


def sums_of(preview: TurnPreview) -> list[Sum]:
    """The movement, and any power, as they will be if every attack is fired."""
    budget = preview.budget
    result = f"· {budget.progress.used} used"
    if len(budget.allowance) > 1:
        result = f"= {total(budget.allowance)} {result}"
    if budget.progress.bought:
        result += f", {budget.progress.bought} bought"
    movement = Sum("Movement", budget.allowance, result, TEXT)
    if not budget.power:
        return [movement]
    gained = budget.final.pu - (preview.unit.pu - budget.pu)
    gain = f", gaining {gained}" if gained > 0 else ""
    if budget.final.pu > 0:
        return [movement, Sum("Power", budget.power, f"= {budget.pu} PU{gain}, leaving {budget.final.pu}", POWER)]
    return [movement, Sum("Power", budget.power, f"= {budget.pu} PU, of {preview.unit.pu}: it will run dry", DANGER)]


def _term_words(modifier: Modifier, is_first: bool) -> str:
    """One term of a sum, such as "+ 2 laser". Only movement has negative terms: "− 2 hexes for attacks"."""
    label = modifier.label.lower()
    if modifier.value < 0:
        return f"− {count(-modifier.value, 'hex')} for {label}"
    return f"{modifier.value} {label}" if is_first else f"+ {modifier.value} {label}"
