"""Draws all that a view knows of one unit, in a panel or on a card: its defences, weapons, states and wounds."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.draw.body_diagram import draw_body
from game.draw.palette import ACCENT, CARD, DANGER, FAINT, HEALTH, INK, MUTED, POWER, TEXT
from game.draw.token_style import token_of
from game.draw.tokens import portrait
from game.model.definitions import Form
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.unit_facts import CardLine, main_figures, part_looks, weakest_defences, weapon_facts
from game.rules.combat.defence import base_dv
from game.rules.combat.weapons import weapon_refusal, weapons_of
from game.rules.unit_states import extra_notes
from game.text.descriptions import state_words, wound_words
from game.text.labels import FORM_NAMES
from game.ui.layout import Point
from game.ui.widgets import Box, Ui

CARD_WIDTH = 268
CARD_PADDING = 12
ROOM_UNDER_CARD = 38
"""A card at the bottom of the map leaves this much for the strip that describes the hex."""
POINTER_CLEARANCE = 70
POINT_CLEARANCE = 22


class _CardPlace(NamedTuple):
    """One place where a hover card could go, and what it would hide there."""

    box: Box
    brief: bool
    hides_pointer: bool
    points_hidden: int


def draw_details(ui: Ui, column: Box, view: View, unit: Unit) -> None:
    """Cuts a unit's details off the top of `column`. A wounded unit also gets a diagram of its body."""
    _draw_summary(ui, column, view, unit, with_note=True)
    _draw_weapons_and_states(ui, column, view, unit)
    if wound_words(view, unit):
        diagram = column.cut_top(min(132, ui.box.h / 6.5)).inset(0, 2)
        draw_body(ui.surface, ui.px(diagram), part_looks(view, unit))


def draw_hover_card(
    ui: Ui, room: Box, view: View, unit: Unit, clear_of: Sequence[Point] = (), lines: Sequence[CardLine] = ()
) -> None:
    """Draws a unit's details on a card at the edge of `room`, clear of the pointer and of the points `clear_of`.

    If the whole card would hide some of them wherever it went, a brief one may be drawn in its place.
    """
    places = _card_places(ui, room, view, unit, lines, clear_of, brief=False)
    if all(place.hides_pointer or place.points_hidden for place in places):
        places += _card_places(ui, room, view, unit, lines, clear_of, brief=True)
    best = min(places, key=lambda place: (place.hides_pointer, place.points_hidden))
    ui.plate(best.box, CARD, FAINT, 8, alpha=244)
    _draw_card(ui, best.box.inset(CARD_PADDING, 11), view, unit, lines, best.brief)


def _card_places(
    ui: Ui, room: Box, view: View, unit: Unit, lines: Sequence[CardLine], clear_of: Sequence[Point], brief: bool
) -> list[_CardPlace]:
    """The places for a card, the preferred first: at the top and then the bottom, on the right, left or middle."""
    height = _card_height(ui, view, unit, lines, brief)
    places = []
    for top in (room.y, max(room.y, room.bottom - ROOM_UNDER_CARD - height)):
        for left in (room.right - CARD_WIDTH, room.x, room.centre[0] - CARD_WIDTH / 2):
            box = Box(left, top, CARD_WIDTH, height)
            hides_pointer = box.inset(-POINTER_CLEARANCE).holds(ui.pointer)
            hidden = list(filter(box.inset(-POINT_CLEARANCE).holds, clear_of))
            places.append(_CardPlace(box, brief, hides_pointer, len(hidden)))
    return places


def _card_height(ui: Ui, view: View, unit: Unit, lines: Sequence[CardLine], brief: bool) -> float:
    """Measures a card by drawing it where nothing shows."""
    column = Box(0, 0, CARD_WIDTH - 2 * CARD_PADDING, 10_000)
    with ui.clipped(Box(0, 0, 0, 0)):
        _draw_card(ui, column, view, unit, lines, brief)
    return column.y + 20


def _draw_card(ui: Ui, column: Box, view: View, unit: Unit, lines: Sequence[CardLine], brief: bool) -> None:
    _draw_summary(ui, column, view, unit, with_note=not brief)
    if not brief:
        _draw_weapons_and_states(ui, column, view, unit, left_out={line.weapon for line in lines})
        if wounds := wound_words(view, unit):
            ui.paragraph(column, " · ".join(wounds), 13, DANGER)
    for words, figures, colour, _ in lines:
        row = column.cut_top(19)
        ui.text(row.cut_right(ui.text_width(figures, 12), 4), figures, 12, colour)
        ui.text(row, words, 12 if figures else 13, colour, bold=not figures)


def _draw_summary(ui: Ui, column: Box, view: View, unit: Unit, with_note: bool) -> None:
    """Draws a unit's portrait, name, main figures and defences."""
    head = column.cut_top(40, 8)
    ui.picture(head.cut_left(40, 8), portrait(token_of(view, unit), round(40 * ui.scale)))
    ui.text(head.cut_top(21), unit.name, 16, bold=True)
    ui.text(head, main_figures(view, unit), 12, MUTED)
    if with_note and unit.type.note:
        ui.paragraph(column, unit.type.note, 13)
        column.cut_top(6)
    _draw_defences(ui, column.cut_top(42, 6), view, unit)


def _draw_weapons_and_states(ui: Ui, column: Box, view: View, unit: Unit, left_out: Container[str] = ()) -> None:
    for weapon_id in weapons_of(unit):
        if weapon_id not in left_out:
            _draw_weapon(ui, column, view, unit, weapon_id)
    if notes := extra_notes(view, unit):
        column.cut_top(4)
        ui.paragraph(column, " · ".join(notes), 12, ACCENT)
    if states := state_words(view, unit):
        column.cut_top(4)
        ui.paragraph(column, " · ".join(states), 13, POWER)


def _draw_defences(ui: Ui, box: Box, view: View, unit: Unit) -> None:
    """Draws the five DVs, and picks out the lowest. For an enemy, only forms that the squad can attack with count."""
    values = {form: base_dv(unit, form) for form in Form}
    weakest = weakest_defences(view, unit)
    for (form, value), cell in zip(values.items(), box.columns(len(values), 4), strict=True):
        is_weakest = form in weakest
        ui.plate(cell, INK, HEALTH if is_weakest else None, 5)
        ui.tip(cell, f"{form.capitalize()} defence: the total that such an attack must reach to hit.")
        inner = cell.inset(0, 3)
        ui.text(inner.cut_top(21), str(value), 16, HEALTH if is_weakest else TEXT, bold=True, align="centre")
        ui.text(inner, FORM_NAMES[form], 11, MUTED, align="centre")


def _draw_weapon(ui: Ui, column: Box, view: View, unit: Unit, weapon_id: str) -> None:
    """Draws a weapon's row, unless it is a throw that cannot be made. Only the squad's rounds are shown."""
    weapon = view.game_data.weapons[weapon_id]
    refusal = weapon_refusal(view, unit, weapon_id)
    facts = weapon_facts(view, unit, weapon_id)
    if not facts:
        return
    row = column.cut_top(19)
    ui.text(row.cut_right(ui.text_width(facts, 12), 6), facts, 12, DANGER if refusal else MUTED)
    ui.text(row, weapon.name, 13, FAINT if refusal else TEXT)
