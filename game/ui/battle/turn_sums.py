"""The line above the track, which adds up the selected unit's movement allowance and the power that it will spend."""

from game.draw.palette import ACCENT, MUTED
from game.ordering.turn_sums import Sum, sums_of
from game.planning.turn_preview import TurnPreview
from game.ui import destinations
from game.ui.widgets import Box, Ui

TERM_GAP = 4


def draw_sums(ui: Ui, box: Box, preview: TurnPreview) -> None:
    """Draws both sums. Each term is a link to its rule."""
    for each in sums_of(preview):
        _draw_sum(ui, box, each)
        box.cut_left(24)


def _draw_sum(ui: Ui, box: Box, added_up: Sum) -> None:
    """Cuts one sum off the left of `box`. If there is too little room, its terms go in a tooltip."""
    title, modifiers, result, colour = added_up
    terms = added_up.terms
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
