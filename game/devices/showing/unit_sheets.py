"""A unit's card, and its record sheet."""

from functools import partial

from game.base.ids import UnitId
from game.devices.showing.blocks import Blocks
from game.devices.showing.messages import Message
from game.devices.showing.page_state import PageState
from game.draw.art import css
from game.draw.palette import ACCENT, DANGER, HEALTH, MUTED, POWER, TEXT
from game.draw.token_style import token_of
from game.files.handbook import handbook
from game.model.definitions import Form
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.unit_facts import (
    STATUS_COLOURS,
    gauges_of,
    main_figures,
    part_looks,
    weakest_defences,
    weapon_facts,
)
from game.planning.unit_status import Status
from game.rules.combat.defence import base_dv
from game.rules.combat.weapons import weapons_of
from game.rules.unit_states import extra_notes
from game.text.descriptions import state_words, wound_words
from game.text.numbers import percent

MOST_BADGES_ON_A_CARD = 3


def card_of(page: PageState, view: View, unit: Unit, status: Status | None) -> Message:
    """A unit's portrait, name and gauges and, while orders are given, its `status`."""
    token = token_of(view, unit)
    card = {
        "label": unit.name,
        "picture": page.pictures.portrait(token),
        "badges": [page.pictures.badge(icon) for icon in token.badges[:MOST_BADGES_ON_A_CARD]],
        "gauges": [gauge._asdict() | {"colour": css(gauge.colour)} for gauge in gauges_of(unit)],
        "fallen": not unit.standing,
    }
    if status is None:
        return card
    words = status.words
    warning = ""
    if status.falls or status.burst:  # The words and the warning share one short line.
        words = words.removesuffix(" yet")
        warning = f"Risk: {percent(status.falls)}" if status.falls else "Burst"
    return card | {"status": words, "colour": css(STATUS_COLOURS[status.tone]), "warning": warning}


def open_unit_sheet(page: PageState, id: UnitId) -> None:
    """Opens all that the seat knows of a unit."""
    page.open(page.view.units[id].name, partial(_fill_unit_sheet, page, id))


def write_details(blocks: Blocks, view: View, unit: Unit) -> None:
    """Writes a unit's main figures, states, wounds, defences and weapons."""
    blocks.note(main_figures(view, unit))
    blocks.note(" · ".join(state_words(view, unit)), POWER)
    blocks.note(" · ".join(wound_words(view, unit)), DANGER)
    blocks.note(" · ".join(extra_notes(view, unit)), ACCENT)
    blocks.heading("Defence")
    weakest = weakest_defences(view, unit)
    for form in Form:
        blocks.fact(form.capitalize(), str(base_dv(unit, form)), colour=HEALTH if form in weakest else TEXT)
    weapons = {id: facts for id in weapons_of(unit) if (facts := weapon_facts(view, unit, id))}
    if weapons:
        blocks.heading("Weapons")
    for id, facts in weapons.items():
        blocks.fact(view.game_data.weapons[id].name, facts)


def _fill_unit_sheet(page: PageState, id: UnitId, blocks: Blocks) -> None:
    view = page.view
    unit = view.unit(id)
    if unit is None:
        blocks.note("It is out of sight.", MUTED)
        return
    blocks.note(unit.type.note, MUTED)
    write_details(blocks, view, unit)
    if view.side and unit.side == view.side:
        _write_stats_and_skills(blocks, view, unit)
    if parts := part_looks(view, unit):
        blocks.heading("Body")
        blocks.picture(page.pictures.body(parts), "The IP of each part of the body", is_small=True)


def _write_stats_and_skills(blocks: Blocks, view: View, unit: Unit) -> None:
    kind = unit.type
    blocks.heading("Stats")
    stats = {"Mental": kind.mental, "Neural": kind.neural, "Physical": kind.physical, "Actions": kind.actions}
    for label, value in stats.items():
        blocks.fact(label, str(value))
    skills = handbook().skills
    if known := [number for number in sorted(kind.skills) if number in skills]:
        blocks.heading("Skills")
    for number in known:
        blocks.fact(skills[number].name, str(kind.skills[number]))
    if load := view.load_of(unit):
        blocks.heading("Carries")
        blocks.note(", ".join(thing.name for thing in load))
