"""What happens by itself as time passes: sleep, repairs, education, servicing and the healing of soldiers."""

from math import ceil

from components.strain import Wear
from game.campaign.force.bases import benefit, can_educate, is_at_primary, is_supplied_at
from game.campaign.force.calendar import DAYS_A_YEAR, MINUTES_A_TURN, TURNS_A_DAY
from game.campaign.force.dice import faces_for
from game.campaign.force.education import study_for_a_day
from game.campaign.force.roster import damage_of, set_age, set_vitals
from game.campaign.force.travel import refresh
from game.campaign.force.ward import heal_for_a_day
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.augment import Trait, die_sides
from game.model.force import Force, Member
from game.rules.aftermath.upkeep import (
    DAYS_BETWEEN_OVERHAULS,
    after_a_day,
    after_abstaining,
    after_breakdown_check,
    after_hours,
    after_overhaul,
    as_starting_wear,
    as_wear,
    breakdown_score,
)
from game.rules.characters.augmenting import character_body


def pass_time(force: Force, turns: int) -> None:
    """Moves the clock on, with everyone staying where they are. A day's work is done as each day ends."""
    end = force.time + turns
    while force.time < end:
        step = min(end - force.time, TURNS_A_DAY - force.time % TURNS_A_DAY)
        force.time += step
        for member in force.serving:
            if _is_at_a_base(force, member):
                refresh(member)
            if member.wear.hours_to_next_shock:
                member.wear = as_starting_wear(after_hours(as_wear(member.wear), step * MINUTES_A_TURN // 60))
        if force.time % TURNS_A_DAY == 0:
            _end_day(force)


def days_of_repair(force: Force, member: Member) -> int:
    """The days at the Primary until a commando is whole, if the stock of spare parts stays as it is."""
    return max(ceil(damage_of(member) / _ip_a_day(force)), len(member.breakages))


def has_parts(force: Force) -> bool:
    """True if there is a spare part in the stores, or one would be bought."""
    return force.parts > 0 or _parts_affordable(force) > 0


def upkeep_a_day(member: Member) -> int:
    """The credits that a commando's augments cost to service each day."""
    return round(_borg_index(member) * war_figures().force.upkeep_a_day)


def _is_at_a_base(force: Force, member: Member) -> bool:
    return is_at_primary(force, member) or (member.id in force.squad and is_supplied_at(force, force.squad_at))


def _end_day(force: Force) -> None:
    is_new_year = force.time % (DAYS_A_YEAR * TURNS_A_DAY) == 0
    for member in force.serving:
        if is_new_year:
            set_age(member, member.age + 1)
        if is_at_primary(force, member):
            _repair(force, member)
            if can_educate(force):
                study_for_a_day(force, member)
        if _needs_service(member):
            _service(force, member)
    for soldier in force.soldiers:
        if not soldier.is_fit:
            heal_for_a_day(force, soldier)


def _ip_a_day(force: Force) -> int:
    figures = war_figures().force
    ip = figures.ip_a_day * (100 + benefit(force, "repair_percent")) // 100
    return ip if has_parts(force) else max(1, ip * figures.repair_percent_without_parts // 100)


def _repair(force: Force, member: Member) -> None:
    """A day's repairs: some IP, and one part or weapon that is out of use."""
    if member.breakages:
        del member.breakages[0]
        _use_parts(force, 1)
    if member.character.ip is None:
        return
    mended = min(damage_of(member), _ip_a_day(force))
    _use_parts(force, round(mended / war_figures().force.ip_a_part))
    set_vitals(member, member.character.ip + mended, member.character.pu)


def _parts_affordable(force: Force) -> int:
    return max(0, force.credits) // war_figures().force.part_price if force.buys_parts else 0


def _use_parts(force: Force, number: int) -> None:
    """Takes spare parts from the stores, and buys as many of the rest as it may."""
    from_stores = min(number, force.parts)
    force.parts -= from_stores
    if bought := min(number - from_stores, _parts_affordable(force)):
        force.pay("Spare parts", -bought * war_figures().force.part_price)


def _borg_index(member: Member) -> float:
    return character_body(handbook(), member.character).index if member.character.augments else 0


def _needs_service(member: Member) -> bool:
    """True if a commando has augments, or a craving, or trouble from augments that have been taken out."""
    wear = member.wear
    has_trouble = wear.days_unserviced or wear.breakdown or wear.craves_jazz or wear.craves_overlay
    return bool(member.character.augments or has_trouble)


def _service(force: Force, member: Member) -> None:
    """A day's servicing, and any overhaul that is due. Both are missed away from a base, or with no credits."""
    rulings = handbook().game_data.rulings
    at_base = _is_at_a_base(force, member)
    serviced = at_base and max(0, force.credits) >= upkeep_a_day(member)
    if serviced:
        force.pay("Upkeep", -upkeep_a_day(member))
    wear = after_a_day(as_wear(member.wear), _borg_index(member), serviced=serviced)
    if at_base:
        wear = after_abstaining(rulings, wear, (force.time - member.back_at) // TURNS_A_DAY)
    member.wear = as_starting_wear(_after_any_overhaul(force, member, wear))


def _after_any_overhaul(force: Force, member: Member, wear: Wear) -> Wear:
    """A body with the flaw of routine maintenance is overhauled when that is due, or else risks a breakdown."""
    game_data = handbook().game_data
    fittings = member.character.augments
    flaws = [each for each in fittings if game_data.augments[each.id].trait is Trait.ROUTINE_MAINTENANCE]
    if not flaws:
        return after_overhaul(wear) if wear.breakdown else wear
    sides = die_sides(flaws[0].level)
    price = game_data.rulings.overhaul_price
    is_due = wear.days_since_overhaul >= DAYS_BETWEEN_OVERHAULS[sides]
    if is_due and _is_at_a_base(force, member) and force.credits >= price:
        force.pay("Upkeep", -price)
        return after_overhaul(wear)
    score = breakdown_score(game_data.rulings, wear, sides)
    if score is None:
        return wear
    return after_breakdown_check(wear, sides, score, faces_for(force, f"{member.id} wears at {force.time}"))
