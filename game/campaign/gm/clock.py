"""Moves a campaign's party, and passes its days. The clock counts seconds, since a march on a small map takes few."""

from typing import NamedTuple

from game.base.faults import BadInputError, Fault
from game.base.hexes import Hex
from game.campaign.force.calendar import TURNS_A_DAY, span_text
from game.campaign.force.roster import damage_of
from game.campaign.force.travel import march_turns, power_for, sleep, slowest_speed, tire, walking_turns
from game.campaign.force.upkeep import days_of_repair, pass_time
from game.files.handbook import handbook
from game.model.campaign import SECONDS_A_TURN, Campaign
from game.model.force import Member
from game.text.numbers import count

MOST_DAYS = 3650
"""The most that can pass at once."""
_NOWHERE = Hex(-(10**6), 0)
"""Where the party is while it marches, which is at no base."""


class March(NamedTuple):
    """What a journey on foot takes."""

    seconds: int
    """With its nights of sleep."""
    walking: int
    """The Travel Turns that end while the party walks."""
    speed: float
    pu: int
    """What it costs each of them."""
    sleeps: bool


def party(campaign: Campaign) -> list[Member]:
    """The commandos who are in the field together. The others wait at the Primary."""
    return [member for member in campaign.force.serving if member.id in campaign.force.squad]


def why_party_is_held(campaign: Campaign) -> str:
    """Why no time can pass, or ""."""
    return f"End the battle at {campaign.open_battle.title} first." if campaign.open_battle else ""


def march_over(campaign: Campaign, cost: float, scale: int) -> March:
    """The party's march over some hexes of a scale. An open hex costs 1."""
    members = party(campaign)
    speed = slowest_speed(members)
    seconds = walking_turns(cost * SECONDS_A_TURN, speed, scale)
    walking = (campaign.seconds + seconds) // SECONDS_A_TURN
    asleep = march_turns(members, walking, max(member.turns_awake for member in members)) - walking
    return March(seconds + asleep * SECONDS_A_TURN, walking, speed, power_for(campaign.force, walking), asleep > 0)


def travel(campaign: Campaign, start: Hex | None, to: Hex, name: str, cost: float, scale: int) -> None:
    """Marches the party from `start` to the hex that is called `name`."""
    force = campaign.force
    if force.squad_at != start or not party(campaign):
        raise BadInputError(Fault("", "The party", "has been changed in another window", "Look at the map again."))
    march = march_over(campaign, cost, scale)
    force.squad_at = _NOWHERE
    _pass_seconds(campaign, march.seconds)
    tire(force, party(campaign), march.walking)
    put_party(campaign, to)
    force.note("note", f"The party reached {name} after {duration_text(march.seconds)}.", at=to)


def put_party(campaign: Campaign, at: Hex) -> None:
    """Puts the party in a hex, with no time passing."""
    campaign.force.squad_at = at
    if place := campaign.place_at(at):
        place.visited = True


def wait(campaign: Campaign, days: int, hours: int = 0) -> str:
    """Lets time pass with everyone where they are, sleeping each night. Notes what came of it, and returns that."""
    force = campaign.force
    damage = {member.id: damage_of(member) for member in force.serving}
    in_repair = [member.id for member in force.serving if days_of_repair(force, member)]
    students = [member for member in force.serving if member.courses]
    wounded = [soldier for soldier in force.soldiers if not soldier.is_fit]
    credits = force.credits
    seconds = (days * 24 + hours) * 3600
    _pass_seconds(campaign, seconds)
    night = handbook().game_data.rulings.night_hours
    for member in party(campaign):
        sleep(member, days * night + min(hours, night))
    sentences = [f"{duration_text(seconds)} passed."]
    for member in force.serving:
        if member.id in in_repair and not days_of_repair(force, member):
            sentences.append(f"{member.name} was repaired.")
        elif mended := damage[member.id] - damage_of(member):
            sentences.append(f"{member.name} had {mended} IP mended, with {damage_of(member)} to go.")
    sentences += [f"{member.name} finished studying." for member in students if not member.courses]
    sentences += [f"{soldier.name} healed." for soldier in wounded if soldier.is_fit]
    if spent := credits - force.credits:
        sentences.append(f"Upkeep cost {spent:,} credits.")
    force.note("note", " ".join(sentences))
    return " ".join(sentences)


def day_and_fraction(campaign: Campaign) -> float:
    """The days since the campaign began, to the last whole minute."""
    minutes = (campaign.force.time * SECONDS_A_TURN + campaign.seconds) // 60
    return minutes / (TURNS_A_DAY * SECONDS_A_TURN // 60)


def duration_text(seconds: int) -> str:
    """A length of time in its two largest units, such as "2 hours 24 minutes"."""
    if seconds < 60:
        return count(seconds, "second")
    hours, minutes = divmod(round(seconds / 60), 60)
    amounts = {"hour": hours, "minute": minutes}
    if hours >= 24:
        days, hours = divmod(round(seconds / 3600), 24)
        amounts = {"day": days, "hour": hours}
    return " ".join(count(amount, unit) for unit, amount in amounts.items() if amount)


def _pass_seconds(campaign: Campaign, seconds: int) -> None:
    if held := why_party_is_held(campaign):
        raise BadInputError(Fault("", "The party", "is in a battle", held))
    turns, campaign.seconds = divmod(campaign.seconds + seconds, SECONDS_A_TURN)
    if turns > MOST_DAYS * TURNS_A_DAY:
        raise BadInputError(Fault("", span_text(turns), f"is past the limit of {MOST_DAYS:,} days at once"))
    pass_time(campaign.force, turns)
