"""The figures that follow from a character's scores, and the unit that it is in a battle."""

from dataclasses import dataclass, replace

from game.model.character import Character, Handbook, Method, Rank
from game.model.definitions import UnitType
from game.model.scenario import Recruit
from game.rules.characters.derived import carry_of, leap_limits, punch_of
from game.rules.characters.points import total_points
from game.rules.combat.body import shared_out
from game.rules.skills import STYLES


@dataclass(frozen=True)
class Figures:
    """What a record sheet works out. `ip` counts hit locations for an Advanced character. Masses are kilograms."""

    ip: int
    pu: int
    speed: float
    actions: int
    cr: int
    physical: int
    punch: int
    throw: int
    carry: int
    lift: int
    leap_high: int
    leap_long: int
    heal: int
    rest: int
    train: int
    psychons: int
    ep: int | None


def rank_number(book: Handbook, character: Character) -> int:
    """The highest rank that its total points reach, from 0."""
    return sum(rank.points * character.method.scale <= total_points(character) for rank in book.ranks[1:])


def rank_of(book: Handbook, character: Character) -> Rank:
    """Its rank."""
    return book.ranks[rank_number(book, character)]


def promotion(book: Handbook, character: Character) -> tuple[Rank, int] | None:
    """Its next rank and the points that it has still to earn for it, or None at the top."""
    above = book.ranks[rank_number(book, character) + 1 :]
    return (above[0], above[0].points * character.method.scale - total_points(character)) if above else None


def figures(book: Handbook, character: Character) -> Figures:
    """Every derived figure."""
    unit = unit_type(book, character)
    body = rank_of(book, character).body
    basic = character.method is Method.BASIC
    leap_high, leap_long = leap_limits(unit.physical)
    return Figures(
        ip=unit.ip if basic else unit.ip * 3 // 2,
        pu=unit.pu,
        speed=int(unit.speed) if basic else unit.speed,
        actions=unit.actions,
        cr=unit.cr,
        physical=unit.physical,
        punch=punch_of(unit.physical),
        throw=unit.physical,
        carry=carry_of(unit.physical),
        lift=unit.physical * 20,
        leap_high=leap_high,
        leap_long=leap_long,
        heal=(character.stat("physical", "recovery") + body + 5) // 10,
        rest=_tens(character.stat("neural", "recovery")),
        train=100 - character.stat("mental", "integrity"),
        psychons=unit.neural,
        ep=None if basic else 10 * character.stat("neural", "integrity"),
    )


def unit_type(book: Handbook, character: Character) -> UnitType:
    """The character as a battle knows it: the stock body with its own scores, rank, skills and equipment."""
    stock = book.game_data.units["cc"]
    rank = rank_of(book, character)
    neural = character.stat("neural")
    kit = [book.equipment[key] for key in character.equipment]
    occidental, oriental = (character.rating(STYLES[style]) for style in ("occidental", "oriental"))
    return replace(
        stock,
        name=character.name,
        rank=rank.name,
        art=stock.art or "cc",
        cr=rank.cr,
        ip=2 * (character.stat("physical", "integrity") + rank.body),
        mental=character.stat("mental"),
        neural=neural,
        physical=character.stat("physical") + rank.body,
        neural_integrity=character.stat("neural", "integrity"),
        neural_recovery=character.stat("neural", "recovery"),
        natural_physical=character.stat("physical", "integrity"),
        speed=_tens(neural) if character.method is Method.BASIC else neural / 10,
        actions=_tens(neural),
        skills=dict(character.skills),
        style="oriental" if oriental > occidental else "occidental",
        weapons=(*stock.weapons, *(weapon for each in kit for weapon in each.weapons)),
        items=(*stock.items, *(item for each in kit for item in each.items)),
    )


def part_ips(book: Handbook, character: Character) -> dict[str, int]:
    """The IP of each part of its body in a battle with hit locations."""
    unit = unit_type(book, character)
    body = book.game_data.bodies[unit.body]
    trunk, parts = shared_out(unit, body)
    return {key: parts.get(key, trunk) for key in body}


def recruit_of(book: Handbook, character: Character) -> Recruit:
    """The character as a scenario fields it, with any IP and PU that it carries over."""
    unit = unit_type(book, character)
    ip = None if character.ip is None else -(-character.ip * unit.ip // figures(book, character).ip)
    return Recruit(unit, ip, character.pu)


def carrying(book: Handbook, character: Character, ip: int, full_ip: int, pu: int) -> Character:
    """`character` after a fight that left it `ip` of `full_ip`, and `pu`.

    IP rounds down here and up on the way back into a battle, so that the journey changes nothing.
    """
    basic_full = unit_type(book, character).ip
    basic = max(ip * basic_full // full_ip, int(ip > 0))
    return within_full(book, replace(character, ip=basic * figures(book, character).ip // basic_full, pu=pu))


def within_full(book: Handbook, character: Character) -> Character:
    """`character` carrying over only what is less than full."""
    full = figures(book, character)
    ip = character.ip
    pu = character.pu
    return replace(character, ip=ip if (ip or 0) < full.ip else None, pu=pu if (pu or 0) < full.pu else None)


def restored(character: Character) -> Character:
    """`character` repaired and recharged."""
    return replace(character, ip=None, pu=None)


def _tens(score: int) -> int:
    return max(1, score // 10)
