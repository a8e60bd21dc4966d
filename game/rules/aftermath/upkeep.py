"""A borg between battles: services, overhauls, addiction, and the hours between cybershocks."""

from dataclasses import asdict, replace

from components.cybernetics import Overlay
from components.strain import MOST_COUNTED, StartingWear, Stress, Wear
from game.base.dice import Faces, d10x
from game.model.definitions import Rulings
from game.model.unit import Unit
from game.rules.strain import ON_JAZZ

JAZZ_PRICE = 750
DAYS_BETWEEN_OVERHAULS = {2: 180, 4: 30, 6: 7}
"""By the sides of the die of the flaw of routine maintenance."""
_BOTCH = 100


def as_wear(stored: StartingWear) -> Wear:
    """Wear as a file holds it, in the form that the functions here take."""
    return Wear(**asdict(stored))


def as_starting_wear(wear: Wear) -> StartingWear:
    """Wear in the form that a file or a unit type holds."""
    return StartingWear(**asdict(wear))


def wear_after_battle(rulings: Rulings, unit: Unit, faces: Faces) -> Wear:
    """What a unit takes away from a battle. `faces` are its d10x against a habit, if it used Jazz or an overlay."""
    wear = unit.get_or_default(Wear)
    if d10x(faces) <= rulings.addiction_score + unit.type.mental:
        return wear
    used_overlay = Overlay in unit and unit.get_or_default(Stress).has_fought
    return replace(
        wear,
        craves_jazz=wear.craves_jazz or ON_JAZZ in unit.conditions,
        craves_overlay=wear.craves_overlay or used_overlay,
    )


def after_hours(wear: Wear, hours: int) -> Wear:
    """The wear once some hours have passed since a battle."""
    return replace(wear, hours_to_next_shock=max(0, wear.hours_to_next_shock - hours))


def after_abstaining(rulings: Rulings, wear: Wear, days: int) -> Wear:
    """The wear after so many days on end with neither Jazz nor an overlay. Enough of them end any craving."""
    return replace(wear, craves_jazz=False, craves_overlay=False) if days >= rulings.withdrawal_days else wear


def after_a_day(wear: Wear, index: float, *, serviced: bool) -> Wear:
    """The wear a day later. A body with an Index needs a technician every day, and one visit makes up for all."""
    missed = 0 if serviced or not index else min(MOST_COUNTED, wear.days_unserviced + 1)
    return replace(wear, days_unserviced=missed, days_since_overhaul=min(MOST_COUNTED, wear.days_since_overhaul + 1))


def breakdown_score(rulings: Rulings, wear: Wear, sides: int) -> int | None:
    """The score of today's check for a body with routine maintenance. None unless an overhaul falls due today."""
    missed, days_over = divmod(wear.days_since_overhaul, DAYS_BETWEEN_OVERHAULS[sides])
    if days_over or not missed:
        return None
    return rulings.breakdown_score - rulings.breakdown_an_overhaul * (missed - 1)


def after_breakdown_check(wear: Wear, sides: int, score: int, faces: Faces) -> Wear:
    """The wear after that check. A failure takes the die's sides off every check, and a botch shuts the body down."""
    if d10x(faces) <= score:
        return wear
    return replace(wear, breakdown=sides, shut_down=wear.shut_down or d10x(faces) == _BOTCH)


def after_overhaul(wear: Wear) -> Wear:
    """The wear after an overhaul, which costs the ruling `overhaul_price`."""
    return replace(wear, days_unserviced=0, days_since_overhaul=0, breakdown=0, shut_down=False)
