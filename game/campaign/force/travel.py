"""How long a march takes, and what it costs in power and sleep."""

from collections.abc import Sequence
from math import ceil

from components.loads import Fatigue
from game.campaign.force.bases import benefit
from game.campaign.force.calendar import TURNS_A_DAY
from game.campaign.force.roster import as_fielded, fatigue_of, power_of, set_fatigue, set_vitals
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.force import Force, Member
from game.model.scenario import RuleSet
from game.rules.augments.fitted import type_under
from game.rules.characters.derived_stats import derived_stats, unit_type
from game.rules.loads import HOURS_A_TRAVEL_TURN, after_sleep, after_waking_hours

TRAVEL_SCALE = 5
"""At this scale, Speed is hexes a Travel Turn. A hex of each scale is ten times as wide as one of the scale below."""
_WITH_AUGMENTS = RuleSet("basic", ("augments",))


def slowest_speed(members: Sequence[Member]) -> float:
    """The Speed at which some commandos travel together."""
    return min(map(_speed_of, members))


def walking_turns(cost: float, speed: float, scale: int = TRAVEL_SCALE) -> int:
    """The whole Travel Turns that a route takes with no stop. An open hex costs 1, and a rough one 2 or 3."""
    return ceil(round(cost * 10.0 ** (scale - TRAVEL_SCALE) / speed, 6))


def camps_on_march(members: Sequence[Member], walking: int, turns_awake: int) -> int:
    """How many nights some commandos must sleep on the way. None may stay awake for more days than its Rest."""
    return max(0, turns_awake + walking - 1) // _longest_awake(members) if walking else 0


def march_turns(members: Sequence[Member], walking: int, turns_awake: int) -> int:
    """The Travel Turns of a march, its camps included."""
    return walking + camps_on_march(members, walking, turns_awake) * war_figures().force.camp_turns


def power_for(force: Force, walking: int) -> int:
    """The PU that some Travel Turns of walking cost each commando."""
    return walking * war_figures().force.pu_a_turn * (100 - benefit(force, "power_saved_percent")) // 100


def tire(force: Force, members: Sequence[Member], walking: int) -> None:
    """Takes the power and the sleep that a march costs from those who make it together."""
    rulings = handbook().game_data.rulings
    camps = camps_on_march(members, walking, max(member.turns_awake for member in members))
    for member in members:
        set_fatigue(member, after_waking_hours(rulings, fatigue_of(member), walking * HOURS_A_TRAVEL_TURN))
        sleep(member, camps * rulings.night_hours)
        set_vitals(member, member.character.ip, max(0, power_of(member) - power_for(force, walking)))


def sleep(member: Member, hours: float) -> None:
    """Gives a commando some hours' sleep in the field."""
    if hours:
        book = handbook()
        sleeper = unit_type(book, as_fielded(member))
        set_fatigue(member, after_sleep(book.game_data.rulings, sleeper, fatigue_of(member), hours))


def refresh(member: Member) -> None:
    """Gives a commando what a base does: all the sleep that it needs, and a fresh battery."""
    set_fatigue(member, Fatigue())
    if member.character.pu is not None:
        set_vitals(member, member.character.ip, None)


def _speed_of(member: Member) -> float:
    """A commando's Speed with its augments. A Basic character's has no fraction."""
    book = handbook()
    fitted = type_under(_WITH_AUGMENTS, book.game_data, unit_type(book, as_fielded(member)))
    return fitted.speed if fitted.fractional_speed else int(fitted.speed)


def _longest_awake(members: Sequence[Member]) -> int:
    return TURNS_A_DAY * min(derived_stats(handbook(), as_fielded(member)).rest for member in members)
