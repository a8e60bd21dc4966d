"""Calculates what follows from a character's scores: the figures on its record sheet, and its unit type in battle."""

from game.base.quick_dataclass import dataclass, replace
from game.model.character import Character, Handbook, Method, tens_digit
from game.model.definitions import UnitType
from game.rules import body
from game.rules.characters.ranks import rank_of
from game.rules.skills import STYLES
from game.rules.strength import carry_limit, leap_limits, punch_damage


@dataclass(frozen=True)
class DerivedStats:
    """The calculated figures on a record sheet. Masses are in kilograms, and leaps in metres."""

    ip: int
    """For an Advanced character, this is the IP with hit locations."""
    pu: int
    speed: float
    actions: int
    cr: int
    physical: int
    """Includes the body's bonus."""
    punch: int
    throw: int
    carry: int
    lift: int
    leap_high: int
    leap_long: int
    heal: int
    """Organic IP regained in a day."""
    rest: int
    train: int
    """Hours of study for one skill point."""
    psychons: int
    ep: int | None
    """Endurance points, which only an Advanced character has."""


def derived_stats(book: Handbook, character: Character) -> DerivedStats:
    """Calculates every figure of the character's record sheet."""
    unit = unit_type(book, character)
    body_bonus = rank_of(book, character).body
    is_basic = character.method is Method.BASIC
    leap_high, leap_long = leap_limits(unit.physical)
    return DerivedStats(
        ip=unit.ip if is_basic else ip_with_hit_locations(unit.ip),
        pu=unit.pu,
        speed=int(unit.speed) if is_basic else unit.speed,
        actions=unit.actions,
        cr=unit.cr,
        physical=unit.physical,
        punch=punch_damage(unit.physical),
        throw=unit.physical,
        carry=carry_limit(unit.physical),
        lift=unit.physical * 20,
        leap_high=leap_high,
        leap_long=leap_long,
        heal=(character.stat("physical", "recovery") + body_bonus + 5) // 10,
        rest=tens_digit(character.stat("neural", "recovery")),
        train=100 - character.stat("mental", "integrity"),
        psychons=unit.neural,
        ep=None if is_basic else 10 * character.stat("neural", "integrity"),
    )


def unit_type(book: Handbook, character: Character) -> UnitType:
    """The character's unit type in a battle: the stock commando with its own scores, rank, skills and equipment."""
    stock = book.game_data.units["cc"]
    rank = rank_of(book, character)
    neural = character.stat("neural")
    equipment = [book.equipment[key] for key in character.equipment]
    bought_weapons = [weapon for each in equipment for weapon in each.weapons]
    bought_items = [item for each in equipment for item in each.items]
    occidental, oriental = (character.rating(STYLES[style]) for style in ("occidental", "oriental"))
    return replace(
        stock,
        name=character.name,
        rank=rank.name,
        art=stock.art or "cc",
        appearance=character.appearance,
        cr=rank.cr,
        ip=2 * (character.stat("physical", "integrity") + rank.body),
        mental=character.stat("mental"),
        neural=neural,
        physical=character.stat("physical") + rank.body,
        neural_integrity=character.stat("neural", "integrity"),
        neural_recovery=character.stat("neural", "recovery"),
        mental_integrity=_if_advanced(character, character.stat("mental", "integrity")),
        mental_recovery=_if_advanced(character, character.stat("mental", "recovery")),
        physical_recovery=_if_advanced(character, character.stat("physical", "recovery") + rank.body),
        natural_physical=character.stat("physical", "integrity"),
        speed=tens_digit(neural) if character.method is Method.BASIC else neural / 10,
        actions=tens_digit(neural),
        skills=dict(character.skills),
        style="oriental" if oriental > occidental else "occidental",
        weapons=(*stock.weapons, *bought_weapons),
        items=(*stock.items, *bought_items),
        augments=character.augments,
        fractional_speed=character.method is Method.ADVANCED,
    )


def ip_with_hit_locations(basic_ip: int) -> int:
    """Converts IP counted without hit locations (Physical × 2) to IP counted with them (Physical × 3)."""
    return basic_ip * 3 // 2


def ip_by_body_part(book: Handbook, character: Character) -> dict[str, int]:
    """The IP of each part of the character's body in a battle with hit locations."""
    unit = unit_type(book, character)
    return body.ip_by_part(unit, book.game_data.bodies[unit.body])


def _if_advanced(character: Character, score: int) -> int | None:
    """A score that only an Advanced character has apart from its group's."""
    return score if character.method is Method.ADVANCED else None
