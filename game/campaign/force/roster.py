"""Enlists commandos, and works out what each brings to a battle as things stand."""

from components.loads import Fatigue
from components.strain import MOST_COUNTED
from game.base.quick_dataclass import replace
from game.campaign.force.bases import benefit
from game.files.handbook import handbook
from game.model.character import Character
from game.model.definitions import Form, UnitType
from game.model.force import Force, Member
from game.model.scenario import Recruit
from game.rules.aftermath.ageing import at_age, starting_age
from game.rules.aftermath.learning import Learning, with_experience
from game.rules.characters.carry_over import capped_at_full, recruit_of, with_ip_and_pu
from game.rules.characters.derived_stats import derived_stats
from game.rules.characters.points import STARTING_POINTS
from game.rules.characters.ranks import rank_number
from game.rules.loads import HOURS_A_TRAVEL_TURN
from game.rules.skills import UNTRAINED

_LEAST_HEALTH_TO_FIGHT = 1 / 3
_PERSONAL_WEAPONS = 230
"""The Field of skill that every weapon uses."""


def enlist(force: Force, character: Character) -> Member:
    """Adds a commando to the roster, at the rank that its points have earned."""
    new_id = max((member.id for member in force.roster), default=0) + 1
    member = Member(new_id, character, rank_number(handbook(), character), starting_age(character))
    force.roster.append(member)
    return member


def as_fielded(member: Member) -> Character:
    """A commando as it fights: at its age and granted rank, without lost gear or unfinished courses. Not for saving."""
    book = handbook()
    character = at_age(book.game_data.rulings, member.character, member.age)
    skills = dict(character.skills)
    for course in member.courses:
        skills[course.skill] = skills.get(course.skill, UNTRAINED) - 1
    earned = character.earned
    if rank_number(book, character) > member.rank:
        earned = (book.ranks[member.rank].points - STARTING_POINTS) * character.method.scale
    return replace(
        character,
        skills={skill: rating for skill, rating in skills.items() if rating > UNTRAINED},
        equipment=tuple(key for key in character.equipment if key not in member.lost_gear),
        earned=earned,
    )


def damage_of(member: Member) -> int:
    """The IP that a commando is short of, as its record sheet counts them."""
    if member.character.ip is None:
        return 0
    return max(0, derived_stats(handbook(), as_fielded(member)).ip - member.character.ip)


def health_of(member: Member) -> float:
    """The share of its IP that a commando has, from 0 to 1."""
    ip = member.character.ip
    return 1 if ip is None else ip / max(1, ip + damage_of(member))


def stock_power() -> int:
    """The PU in a commando's fresh battery."""
    return handbook().game_data.units["cc"].pu


def is_badly_hurt(member: Member) -> bool:
    """True if a commando has so few IP that it should be left at home."""
    return health_of(member) < _LEAST_HEALTH_TO_FIGHT


def power_of(member: Member) -> int:
    """The PU in a commando's battery."""
    return stock_power() if member.character.pu is None else member.character.pu


def can_walk(member: Member) -> bool:
    """True if a commando can be sent on a mission."""
    return member.status == "serving" and member.character.ip != 0 and not member.wear.shut_down


def set_vitals(member: Member, ip: int | None, pu: int | None) -> None:
    """Sets a commando's IP and PU. None, or more than it can hold, is full."""
    capped = capped_at_full(handbook(), replace(as_fielded(member), ip=ip, pu=pu))
    member.character = replace(member.character, ip=capped.ip, pu=capped.pu)


def set_age(member: Member, age: int) -> None:
    """Sets a commando's age. It keeps no more IP than it can then hold."""
    member.age = age
    set_vitals(member, member.character.ip, member.character.pu)


def carry_vitals(force: Force, member: Member, ip: int, full_ip: int, pu: int) -> None:
    """Gives a commando what a battle left its unit with: `ip` out of `full_ip`, and `pu`.

    Both are kept as shares of the record sheet's figures, so that what a discovery adds is not added at each battle.
    """
    sheet_pu = pu * stock_power() // (stock_power() + benefit(force, "pu"))
    after = with_ip_and_pu(handbook(), as_fielded(member), ip, full_ip, sheet_pu)
    set_vitals(member, after.ip, after.pu)


def learning_of(member: Member) -> Learning:
    """What a commando has learnt by use."""
    return Learning(member.practice, member.experience)


def fatigue_of(member: Member) -> Fatigue:
    """How tired a commando is, as the `loads` switch counts it."""
    return Fatigue(round(member.turns_awake * HOURS_A_TRAVEL_TURN, 1), member.ep_spent)


def set_fatigue(member: Member, fatigue: Fatigue) -> None:
    """Sets how tired a commando is. Its time awake is kept to the nearest Travel Turn."""
    member.turns_awake = round(fatigue.hours_awake / HOURS_A_TRAVEL_TURN)
    member.ep_spent = round(fatigue.ep_spent, 1)


def recruit_for(force: Force, member: Member) -> Recruit:
    """A commando as it is placed in a battle, with its damage, its power and all that the Force does for it."""
    book = handbook()
    recruit = recruit_of(book, as_fielded(member))
    unit_type = with_experience(book.game_data.rulings, recruit.type, learning_of(member))
    fatigue = fatigue_of(member)
    unit_type = replace(
        _with_benefits(force, unit_type),
        wear=member.wear,
        hours_awake=min(MOST_COUNTED, fatigue.hours_awake),
        ep_spent=min(MOST_COUNTED, fatigue.ep_spent),
    )
    ip = None if recruit.ip is None else recruit.ip * unit_type.ip // recruit.type.ip
    pu = None if recruit.pu is None else recruit.pu * unit_type.pu // recruit.type.pu
    return Recruit(unit_type, ip, pu)


def _with_benefits(force: Force, unit_type: UnitType) -> UnitType:
    """A commando's unit type with what the staff and the discoveries add."""
    skills = dict(unit_type.skills)
    if weapon_skill := benefit(force, "weapon_skill"):
        skills.setdefault(_PERSONAL_WEAPONS, UNTRAINED)
        for skill in (_PERSONAL_WEAPONS, *handbook().areas(_PERSONAL_WEAPONS)):
            if skill in skills:
                skills[skill] += weapon_skill
    more_dv = benefit(force, "dv")
    return replace(
        unit_type,
        skills=skills,
        dv=replace(unit_type.dv, **{form.value: unit_type.dv.against(form) + more_dv for form in Form}),
        ip=unit_type.ip * (100 + benefit(force, "ip_percent")) // 100,
        pu=unit_type.pu + benefit(force, "pu"),
    )
