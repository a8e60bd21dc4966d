"""The figures and words on a unit's card and in its details."""

from typing import NamedTuple

from components.vitals import Integrity, Power
from game.draw.body_diagram import PartLook
from game.draw.palette import ACCENT, DANGER, HEALTH, MUTED, POWER, Colour
from game.model.clock import in_cycle
from game.model.definitions import Form
from game.model.scene import View
from game.model.unit import Unit
from game.planning.lines_of_fire import is_harmful
from game.planning.unit_status import Status
from game.rules.body import part_states, parts_of
from game.rules.combat.defence import base_dv
from game.rules.combat.weapons import range_of, rounds_left, weapon_refusal, weapons_of
from game.rules.unit_figures import extra_figures
from game.text.numbers import percent

LOW_IP_SHARE = 0.25
"""At or under this share of a unit's IP, their bar is red."""
STATUS_COLOURS: dict[str, Colour] = {"busy": ACCENT, "idle": POWER, "quiet": MUTED, "harmed": DANGER}


class CardLine(NamedTuple):
    """A line at the foot of a hover card, with figures at its right. One with no figures is a heading."""

    words: str
    figures: str
    colour: Colour
    weapon: str = ""
    """The id of a weapon whose usual row it replaces."""


class Gauge(NamedTuple):
    """A bar on a card, for IP or for PU."""

    label: str
    left: int
    full: int
    colour: Colour

    @property
    def share(self) -> float:
        return self.left / max(1, self.full)


def gauges_of(unit: Unit) -> list[Gauge]:
    """A unit's IP, and any PU."""
    full_ip = unit[Integrity].full
    gauges = [Gauge("IP", unit.ip, full_ip, HEALTH if unit.ip > LOW_IP_SHARE * full_ip else DANGER)]
    if power := unit.get(Power):
        gauges.append(Gauge("PU", unit.pu, power.full + power.pack, POWER))
    return gauges


def warnings_of(status: Status) -> list[str]:
    """The ways to say that a unit can be killed or caught in a burst, the longest first. None, if it cannot."""
    chance = percent(status.falls)
    if status.burst:
        place, effect = status.burst
        if status.falls:
            return [f"{place} · {status.fall_words}: {chance}", f"{place} · risk: {chance}", f"Burst · risk: {chance}"]
        return [f"{place}: {effect}", place, "By a burst"]
    fall = status.fall_words.capitalize()
    return [f"{fall} this turn: {chance}", f"{fall}: {chance}", f"Risk: {chance}"] if status.falls else []


def part_looks(view: View, unit: Unit) -> list[PartLook]:
    """How each of a unit's body parts looks in its diagram."""
    parts = parts_of(view, unit)
    return [
        PartLook(name, parts[name].role, part.ip / max(1, part.full), part.state, str(part.ip))
        for name, part in part_states(view, unit).items()
    ]


def main_figures(view: View, unit: Unit) -> str:
    """A unit's IP and any PU, and then the figures that optional rules add or, with none of those, its Speed."""
    figures = [f"{unit.ip}/{unit[Integrity].full} IP"]
    if Power in unit and unit[Power].full:
        figures.append(f"{unit.pu} PU")
    figures += extra_figures(view, unit) or [f"Speed {unit.type.speed:g}"]
    return " · ".join(figures)


def _forms_usable_against(view: View, target: Unit) -> set[Form]:
    """The attack forms of the harmful weapons of those in the squad who are hostile to a unit."""
    attackers = [unit for unit in view.squad if unit.standing and view.hostile(unit, target)]
    weapon_ids = {id for attacker in attackers for id in weapons_of(attacker)}
    weapons = [view.game_data.weapons[id] for id in weapon_ids]
    return {weapon.form for weapon in weapons if is_harmful(weapon)}


def weakest_defences(view: View, unit: Unit) -> set[Form]:
    """The forms of a unit's lowest DV. For an enemy, only forms that the squad can attack with count."""
    forms_that_count = _forms_usable_against(view, unit) or set(Form)
    lowest = min(base_dv(unit, form) for form in forms_that_count)
    return {form for form in forms_that_count if base_dv(unit, form) == lowest}


def weapon_facts(view: View, unit: Unit, weapon_id: str) -> str:
    """A weapon's phases and range, or "" for a throw that cannot be made. Only the squad's rounds are given."""
    weapon = view.game_data.weapons[weapon_id]
    if weapon_refusal(view, unit, weapon_id):
        return "" if weapon.damage == "throw" else "out of use"
    metres = range_of(view, unit, weapon_id) * view.board.metres_per_hex
    facts = f"phases {weapon.phase}, {in_cycle(weapon.phase, 2)} · {metres:,} m"
    if unit in view.squad and (rounds := rounds_left(view, unit, weapon_id)):
        facts += f" · {rounds} left"
    return facts
