"""The line above the track, which adds up the selected unit's movement allowance and the power that it will spend."""

from game.draw.palette import ACCENT, DANGER, MUTED, POWER, TEXT, Colour
from game.model.modifiers import Modifier, Modifiers, total
from game.planning.turn_preview import TurnPreview
from game.text.numbers import count
from game.ui import destinations
from game.ui.widgets import Box, Ui

TERM_GAP = 4


def draw_sums(ui: Ui, box: Box, preview: TurnPreview) -> None:
    """Draws both sums as they will be if every attack is fired. Each term is a link to its rule."""
    budget = preview.budget
    result = f"· {budget.progress.used} used"
    if len(budget.allowance) > 1:
        result = f"= {total(budget.allowance)} {result}"
    if budget.progress.bought:
        result += f", {budget.progress.bought} bought"
    _draw_sum(ui, box, "Movement", budget.allowance, result, TEXT)
    if not budget.power:
        return
    box.cut_left(24)
    gained = budget.final.pu - (preview.unit.pu - budget.pu)
    gain = f", gaining {gained}" if gained > 0 else ""
    if budget.final.pu > 0:
        _draw_sum(ui, box, "Power", budget.power, f"= {budget.pu} PU{gain}, leaving {budget.final.pu}", POWER)
    else:
        _draw_sum(ui, box, "Power", budget.power, f"= {budget.pu} PU, of {preview.unit.pu}: it will run dry", DANGER)


def _draw_sum(ui: Ui, box: Box, title: str, modifiers: Modifiers, result: str, colour: Colour) -> None:
    """Cuts one sum off the left of `box`. If there is too little room, its terms go in a tooltip."""
    terms = [_term_words(modifier, is_first=index == 0) for index, modifier in enumerate(modifiers)]
    ui.text(box.cut_left(ui.text_width(title, 12, bold=True), 6), title, 12, MUTED, bold=True)
    if sum(ui.text_width(words, 13) + TERM_GAP for words in (*terms, result)) > box.w:
        ui.tip(box, " ".join(terms))
        result = result.removeprefix("= ")
    else:
        for words, modifier in zip(terms, modifiers, strict=True):
            link = box.cut_left(ui.text_width(words, 13), TERM_GAP)
            touch = ui.area(link, words, tip="Read this rule.")
            ui.text(link, words, 13, ACCENT if touch.hovered else MUTED)
            if touch.clicked:
                ui.window.go_to(destinations.Rulebook(modifier.rule))
    ui.text(box.cut_left(min(box.w, ui.text_width(result, 13))), result, 13, colour)


def _term_words(modifier: Modifier, is_first: bool) -> str:
    """One term of a sum, such as "+ 2 laser". Only movement has negative terms: "− 2 hexes for attacks"."""
    label = modifier.label.lower()
    if modifier.value < 0:
        return f"− {count(-modifier.value, 'hex')} for {label}"
    return f"{modifier.value} {label}" if is_first else f"+ {modifier.value} {label}"
