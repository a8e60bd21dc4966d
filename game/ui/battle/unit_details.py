"""All that a view knows of one unit: its defences, weapons, states and wounds."""

from collections.abc import Sequence

from components.vitals import Integrity, Power
from game.draw.body_diagram import PartLook, draw_body
from game.draw.palette import CARD, DANGER, FAINT, HEALTH, INK, MUTED, POWER, TEXT
from game.draw.token_style import token_of
from game.draw.tokens import portrait
from game.model.clock import in_cycle
from game.model.definitions import Form
from game.model.scene import View
from game.model.unit import Unit
from game.rules.body import part_states, parts_of
from game.rules.combat.defence import base_dv
from game.rules.combat.weapons import range_of, rounds_left, weapon_refusal, weapons_of
from game.rules.unit_figures import extra_figures
from game.text.descriptions import state_words, wound_words
from game.text.labels import FORM_NAMES
from game.ui.layout import Point
from game.ui.widgets import Box, Ui

CARD_WIDTH = 268


def draw_details(ui: Ui, column: Box, view: View, unit: Unit) -> None:
    """Cuts the details off the top of `column`. Only a wounded unit has a diagram."""
    _draw_facts(ui, column, view, unit, brief=False)
    if wound_words(view, unit):
        draw_body(ui.surface, ui.px(column.cut_top(min(132, ui.box.h / 6.5)).inset(0, 2)), body_of(view, unit))


def draw_hover_card(ui: Ui, room: Box, view: View, unit: Unit, clear_of: Sequence[Point] = ()) -> None:
    """The details on a card at the edge of `room`, clear of the pointer and of `clear_of`. To fit, it may be brief."""
    cards = []
    for brief in (False, True):
        measured = Box(0, 0, CARD_WIDTH - 24, 1e4)
        with ui.clipped(Box(0, 0, 0, 0)):
            _draw_card(ui, measured, view, unit, brief)
        height = measured.y + 20
        for top in (room.y, max(room.y, room.bottom - 38 - height)):
            for left in (room.right - CARD_WIDTH, room.x, room.centre[0] - CARD_WIDTH / 2):
                card = Box(left, top, CARD_WIDTH, height)
                covered = card.inset(-70).holds(ui.pointer), sum(map(card.inset(-22).holds, clear_of))
                cards.append((covered, card, brief))
        if any(covered == (False, 0) for covered, _, _ in cards):
            break
    _, card, brief = min(cards, key=lambda each: each[0])
    ui.plate(card, CARD, FAINT, 8, alpha=244)
    _draw_card(ui, card.inset(12, 11), view, unit, brief)


def _draw_card(ui: Ui, column: Box, view: View, unit: Unit, brief: bool) -> None:
    _draw_facts(ui, column, view, unit, brief)
    if not brief and (wounds := wound_words(view, unit)):
        ui.paragraph(column, " · ".join(wounds), 13, DANGER)


def _draw_facts(ui: Ui, column: Box, view: View, unit: Unit, brief: bool) -> None:
    head = column.cut_top(40, 8)
    ui.picture(head.cut_left(40, 8), portrait(token_of(view, unit), round(40 * ui.scale)))
    ui.text(head.cut_top(21), unit.name, 16, bold=True)
    ui.text(head, _vitals(view, unit), 12, MUTED)
    if unit.type.note and not brief:
        ui.paragraph(column, unit.type.note, 13)
        column.cut_top(6)
    _draw_defences(ui, column.cut_top(42, 6), view, unit)
    for weapon in () if brief else weapons_of(unit):
        _draw_weapon(ui, column, view, unit, weapon)
    if not brief and (states := state_words(view, unit)):
        column.cut_top(4)
        ui.paragraph(column, " · ".join(states), 13, POWER)


def body_of(view: View, unit: Unit) -> list[PartLook]:
    """A unit's parts, for its diagram."""
    roles = parts_of(view, unit)
    return [
        PartLook(name, roles[name].role, part.ip / max(1, part.full), part.state, str(part.ip))
        for name, part in part_states(view, unit).items()
    ]


def _vitals(view: View, unit: Unit) -> str:
    power = unit.get(Power)
    parts = (
        f"{unit.ip}/{unit[Integrity].full} IP",
        f"{power.pu} PU" if power else "",
        *(extra_figures(view, unit) or [f"Speed {unit.type.speed:g}"]),
    )
    return " · ".join(filter(None, parts))


def _draw_defences(ui: Ui, box: Box, view: View, unit: Unit) -> None:
    """The five DVs. The weakest is picked out: of an enemy's, the weakest that the squad has a weapon for."""
    values = {form: base_dv(unit, form) for form in Form}
    foes = (other for other in view.squad if other.standing and view.hostile(other, unit))
    weapons = (view.game_data.weapons[id] for id in {id for foe in foes for id in weapons_of(foe)})
    usable = {weapon.form for weapon in weapons if weapon.damage != "none" or weapon.stuns} or set(Form)
    for (form, value), cell in zip(values.items(), box.columns(len(values), 4), strict=True):
        weakest = form in usable and value == min(values[each] for each in usable)
        ui.plate(cell, INK, HEALTH if weakest else None, 5)
        ui.tip(cell, f"{form.capitalize()} defence: the total that such an attack must reach to hit.")
        inner = cell.inset(0, 3)
        ui.text(inner.cut_top(21), str(value), 16, HEALTH if weakest else TEXT, bold=True, align="centre")
        ui.text(inner, FORM_NAMES[form], 11, MUTED, align="centre")


def _draw_weapon(ui: Ui, column: Box, view: View, unit: Unit, id: str) -> None:
    weapon = view.game_data.weapons[id]
    refusal = weapon_refusal(view, unit, id)
    if refusal and weapon.damage == "throw":
        return
    rounds = rounds_left(view, unit, id) if unit in view.squad else None
    reach = range_of(view, unit, id) * view.board.metres_per_hex
    facts = f"phases {weapon.phase}, {in_cycle(weapon.phase, 2)} · {reach:,} m"
    row = column.cut_top(19)
    facts = "out of use" if refusal else facts + (f" · {rounds} left" if rounds else "")
    ui.text(row.cut_right(ui.text_width(facts, 12), 6), facts, 12, DANGER if refusal else MUTED)
    ui.text(row, weapon.name, 13, FAINT if refusal else TEXT)
