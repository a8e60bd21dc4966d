"""All that a view knows of one unit: its defences, weapons, states and wounds."""

from collections.abc import Sequence

from components.vitals import Integrity, Power, Psychons, Wounds
from game.draw.body_diagram import PartLook, draw_body
from game.draw.likeness import token_of
from game.draw.palette import CARD, DANGER, FAINT, HEALTH, INK, MUTED, POWER, TEXT
from game.draw.tokens import portrait
from game.model.clock import in_cycle
from game.model.definitions import Form
from game.model.scene import View
from game.model.unit import Unit
from game.play.planning.wording import state_words
from game.rules.body import part_states, parts_of
from game.rules.defence import base_dv
from game.rules.weapons import range_of, rounds_left, weapon_refusal, weapons_of
from game.ui.layout import Point
from game.ui.widgets import Box, Ui

CARD_WIDTH = 268
_FORMS = {
    Form.LASER: "Laser",
    Form.IMPACT: "Impact",
    Form.THERMAL: "Heat",
    Form.ELECTROMAGNETIC: "EM",
    Form.SONIC: "Sonic",
}


def draw_details(ui: Ui, column: Box, view: View, unit: Unit) -> None:
    """Cuts the details off the top of `column`."""
    head = column.cut_top(40, 8)
    ui.picture(head.cut_left(40, 8), portrait(token_of(view, unit), round(40 * ui.scale)))
    ui.text(head.cut_top(21), unit.name, 16, bold=True)
    ui.text(head, _vitals(unit), 12, MUTED)
    if unit.type.note:
        ui.paragraph(column, unit.type.note, 13)
        column.cut_top(6)
    _draw_defences(ui, column.cut_top(42, 6), unit)
    for weapon in weapons_of(unit):
        _draw_weapon(ui, column, view, unit, weapon)
    if states := state_words(view, unit):
        column.cut_top(4)
        ui.paragraph(column, " · ".join(states), 13, POWER)
    if Wounds in unit:
        draw_body(ui.surface, ui.px(column.cut_top(132).inset(0, 4)), body_of(view, unit))


def draw_hover_card(ui: Ui, room: Box, view: View, unit: Unit, clear_of: Sequence[Point] = ()) -> None:
    """The details on a card, in a corner of `room` that is away from the pointer and covers none of `clear_of`."""
    measured = Box(0, 0, CARD_WIDTH - 24, 1e4)
    with ui.clipped(Box(0, 0, 0, 0)):
        draw_details(ui, measured, view, unit)
    height = measured.y + 22
    tops, lefts = (room.y, max(room.y, room.bottom - 38 - height)), (room.right - CARD_WIDTH, room.x)
    card = min(
        (Box(left, top, CARD_WIDTH, height) for top in tops for left in lefts),
        key=lambda card: (card.inset(-90).holds(ui.pointer), sum(map(card.inset(-30).holds, clear_of))),
    )
    ui.plate(card, CARD, FAINT, 8, alpha=244)
    draw_details(ui, card.inset(12, 11), view, unit)


def body_of(view: View, unit: Unit) -> list[PartLook]:
    """A unit's parts, for its diagram."""
    roles = parts_of(view, unit)
    return [
        PartLook(name, roles[name].role, part.ip / max(1, part.full), part.state, str(part.ip))
        for name, part in part_states(view, unit).items()
    ]


def _vitals(unit: Unit) -> str:
    power, psychons = unit.get(Power), unit.get(Psychons)
    parts = (
        f"{unit.ip}/{unit[Integrity].full} IP",
        f"{power.pu} PU" if power else "",
        f"{psychons.left} Psychons" if psychons else f"Speed {unit.type.speed:g}",
    )
    return " · ".join(filter(None, parts))


def _draw_defences(ui: Ui, box: Box, unit: Unit) -> None:
    """The five DVs, the weakest picked out."""
    values = {form: base_dv(unit, form) for form in Form}
    for (form, value), cell in zip(values.items(), box.columns(len(values), 4), strict=True):
        weakest = value == min(values.values())
        ui.plate(cell, INK, HEALTH if weakest else None, 5)
        ui.tip(cell, f"{form.capitalize()} defence: the total that such an attack must reach to hit.")
        inner = cell.inset(0, 3)
        ui.text(inner.cut_top(21), str(value), 16, HEALTH if weakest else TEXT, bold=True, align="centre")
        ui.text(inner, _FORMS[form], 11, MUTED, align="centre")


def _draw_weapon(ui: Ui, column: Box, view: View, unit: Unit, id: str) -> None:
    weapon, refusal = view.tables.weapons[id], weapon_refusal(view, unit, id)
    if refusal and weapon.damage == "throw":
        return
    rounds = rounds_left(view, unit, id) if unit in view.squad else None
    reach = range_of(view, unit, id) * view.board.metres_per_hex
    facts = f"phases {weapon.phase}, {in_cycle(weapon.phase, 2)} · {reach:,} m"
    row = column.cut_top(19)
    facts = "out of use" if refusal else facts + (f" · {rounds} left" if rounds else "")
    ui.text(row.cut_right(ui.text_width(facts, 12), 6), facts, 12, DANGER if refusal else MUTED)
    ui.text(row, weapon.name, 13, FAINT if refusal else TEXT)
