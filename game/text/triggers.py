"""Triggers and duties in words, for the GM."""

from collections.abc import Mapping
from typing import Any

from components.duty import DutyKind
from game.base.grid import Grid
from game.base.hexes import Hex
from game.model.triggers import Clause, Sort, Trigger, parameters_of

DUTY_NAMES: dict[DutyKind, str] = {"wait": "Waits", "guard": "Guards", "patrol": "Patrols"}
_LONGEST_QUOTATION = 48


def trigger_words(trigger: Trigger, grid: Grid) -> str:
    """A trigger as one sentence."""
    effects = "; ".join(_clause_words(effect, grid) for effect in trigger.then)
    return f"When {_clause_words(trigger.when, grid)}: {effects}."


def _clause_words(clause: Clause, grid: Grid) -> str:
    values: Mapping[str, Any] = vars(clause)
    kind: type = type(clause)
    words = {}
    for parameter in parameters_of(kind):
        value = values[parameter.key]
        if isinstance(value, Hex):
            words[parameter.key] = grid.name_of(value)
        elif parameter.asks.sort is Sort.TEXT:
            words[parameter.key] = f'"{first_words(value)}"'
        else:
            words[parameter.key] = str(value).replace("_", " ") or parameter.asks.blank
    return clause.WORDS.format(**words)


def first_words(text: str, most: int = _LONGEST_QUOTATION) -> str:
    """The start of a text, on one line of about `most` characters."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[:most].rstrip() + "…"
