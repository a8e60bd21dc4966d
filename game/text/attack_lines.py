"""The log's lines for attacks, lobs and strays, with their dice."""

from collections.abc import Sequence

from game.base.dice import d10x
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.event_kinds import Event
from game.model.events import (
    Attacked,
    Checked,
    Covered,
    Damaged,
    EffectRolled,
    Lobbed,
    Result,
    Strayed,
    StructureDamaged,
)
from game.model.modifiers import Modifiers, total
from game.text.naming import UNSEEN, Names, Sentence, capitalised, dice_text
from game.text.phrases import words

_PROPER_NAMES = ("MadMac", "Emmer", "GM")
"""Labels that start with these keep their capital in the middle of a line."""


def result_position(events: Sequence[Event], position: int) -> int | None:
    """The position of the later event that says what an attack or a stray did, if there is one."""
    blow = events[position]
    if isinstance(blow, Strayed):
        victim = blow.victim
    elif isinstance(blow, Attacked) and blow.result is Result.HIT:
        victim = blow.target
    else:
        return None
    for later in range(position + 1, len(events)):
        event = events[later]
        if isinstance(event, Damaged | Covered) and event.unit == victim:
            return later
        if isinstance(event, StructureDamaged) and victim is None:
            return later
        if not isinstance(event, Checked | EffectRolled):
            break
    return None


def attack_sentence(names: Names, event: Attacked, result: Event | None) -> Sentence:
    """An attack roll, together with the event that says what it did."""
    if event.at is None:
        return Sentence(f"{names.of(event.unit)} attacks {UNSEEN}", "quiet", "attacks")
    weapon = _weapon_words(names, event)
    shot = _whose(names, event.unit, weapon)
    if event.followers:
        shot = f"{names.of(event.unit)}'s mob of {len(event.followers) + 1}" if event.unit else "a mob"
    if event.partner is not None:
        shot = f"{names.of(event.partner)} and {shot}"
    target = _structure(names, event.at, result) if event.structure else names.of(event.target)
    if event.result is Result.SHOT_DOWN:
        return Sentence(f"{target} shoots down {shot}", "miss", "ultraspeed")

    detail = _roll_detail(event) + _damage_detail(result)
    plural = weapon.endswith("s") and not event.followers
    hits, strays, misses = ("hit", "stray", "miss") if plural else ("hits", "strays", "misses")
    if isinstance(result, Covered):
        return Sentence(
            f"{shot} {hits} the cover of {target}", "miss", "cover", f"{detail}; location {result.face}, a leg"
        )
    match event.result:
        case Result.HIT:
            return Sentence(f"{shot} {hits} {target}{_harm(result)}", "hit", "attacks", detail)
        case Result.REFLECTED:
            return Sentence(f"{target} mirrors {shot} back", "stray", "defences", detail)
        case Result.STRAY:
            return Sentence(f"{shot} {strays} past {target}", "stray", "stray-shots", detail)
    return Sentence(f"{shot} {misses} {target}", "miss", "attacks", detail)


def stray_sentence(names: Names, event: Strayed, result: Event | None) -> Sentence | None:
    """Where a stray ended. One that came near nobody gets no line."""
    picks = [f"a d10 of {face} picks {_picked(names, unit, event.victim)}" for face, unit in event.picks]
    detail = capitalised("; ".join(picks))
    if event.victim is None and not event.structure:
        return Sentence("the stray hits nothing", "quiet", "stray-shots", detail) if picks else None
    struck = _structure(names, event.at, result) if event.structure else names.of(event.victim)
    return Sentence(f"the stray hits {struck}{_harm(result)}", "stray", "stray-shots", detail)


def lob_sentence(names: Names, event: Lobbed) -> Sentence:
    """Where a grenade or a shell came down."""
    shot = _whose(names, event.unit, names.weapon(event.weapon))
    if event.shot_down:
        return Sentence(f"{shot} is shot down", "miss", "ultraspeed")
    if event.at is None:
        return Sentence(f"{shot} lands out of sight", "quiet", "blasts")
    if event.scattered:
        return Sentence(f"{shot} lands off target", "stray", "blasts", f"{dice_text(event.faces)}, a clean miss")
    return Sentence(f"{shot} lands on target", "status", "blasts", f"{dice_text(event.faces)}, no clean miss")


def _weapon_words(names: Names, event: Attacked) -> str:
    if event.blast:
        return "blast"
    return words(event.special) if event.special else names.weapon(event.weapon)


def _whose(names: Names, unit: UnitId | None, weapon: str) -> str:
    return f"an unseen {weapon}" if unit is None else f"{names.of(unit)}'s {weapon}"


def _structure(names: Names, at: Hex | None, result: Event | None) -> str:
    if isinstance(result, StructureDamaged):
        return names.terrain(result.terrain)
    return names.structure_at(at) if at else UNSEEN


def _harm(result: Event | None) -> str:
    """Where and how hard a blow landed, as the end of a sentence."""
    if isinstance(result, Damaged) and result.part:
        return f" in the {words(result.part)} for {result.amount}"
    return f" for {result.amount}" if isinstance(result, Damaged | StructureDamaged) else ""


def _picked(names: Names, unit: UnitId | None, victim: UnitId | None) -> str:
    if unit is None:
        return "nobody"
    return names.of(unit) if unit == victim else f"{names.of(unit)}, whose defence holds"


def _roll_detail(event: Attacked) -> str:
    """An attack's dice and modifiers, against the defence."""
    if not event.faces:
        return "Held, so no roll is needed"
    roll = dice_text(event.faces)
    if d10x(event.faces) <= event.cr:
        return f"{roll}, a clean miss on {event.cr} or less"
    if event.to_hit:
        roll += f"{_terms(event.to_hit)} = {d10x(event.faces) + total(event.to_hit)}"
    return f"{roll} against defence {_sum(event.defence)}"


def _damage_detail(result: Event | None) -> str:
    """How the damage was made up, unless it is just the roll, and any location roll."""
    if not isinstance(result, Damaged):
        return ""
    detail = f"; damage {_sum(result.parts)}" if len(result.parts) > 1 else ""
    return f"{detail}; location {result.face}" if result.face else detail


def _sum(parts: Modifiers) -> str:
    """The first part as a bare number, and then the others with their signs and labels."""
    return f"{total(parts[:1])}{_terms(parts[1:])}"


def _terms(parts: Modifiers) -> str:
    text = ""
    for label, value, _ in parts:
        sign = "−" if value < 0 else "+"
        if not label.startswith(_PROPER_NAMES):
            label = label[:1].lower() + label[1:]
        text += f" {sign} {abs(value)} {label}"
    return text
