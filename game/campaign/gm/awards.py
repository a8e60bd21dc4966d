"""The points and credits that a GM awards."""

from collections.abc import Collection
from dataclasses import replace

from game.base.quick_dataclass import dataclass
from game.campaign.force.education import train
from game.files.handbook import handbook
from game.model.campaign import Campaign
from game.model.character import Character, Method, is_area, stat_name
from game.rules.characters.building import CharacterBuilder, with_points_awarded, with_skill
from game.rules.characters.points import points_spent, shared_rating
from game.text.lists import joined_with_and
from game.text.numbers import count

Subject = str | int | None
"""What points are for: a stat such as "neural", the number of a Field or an Area, or None for anything."""


@dataclass(frozen=True)
class Award:
    """The same points for each of some members, and credits for the ledger."""

    members: Collection[int]
    points: int = 0
    """In Basic points. An Advanced character gets three for each."""
    subject: Subject = None
    credits: int = 0
    reason: str = ""


def subject_name(subject: str | int) -> str:
    """The name of a stat or a skill."""
    return stat_name(subject) if isinstance(subject, str) else handbook().skills[subject].name


def give(campaign: Campaign, award: Award) -> None:
    """Makes an award, and notes it in the journal. A point of skill that needs a base waits for its education."""
    force = campaign.force
    members = [member for member in force.serving if member.id in award.members and award.points]
    gifts = []
    remarks = []
    for member in members:
        trained, refusal = awarded(member.character, award)
        train(force, member, trained)
        if refusal:
            remarks.append(f"{member.name} keeps some to spend freely: {refusal}")
    if members:
        purpose = f" in {subject_name(award.subject)}" if award.subject else ""
        gifts.append(f"{count(award.points, 'point')}{purpose} to {joined_with_and([each.name for each in members])}")
    if award.credits:
        force.pay(award.reason or "Awarded", award.credits)
        gifts.append(f"{award.credits:,} credits")
    if gifts:
        reason = f" ({award.reason})" if award.reason else ""
        force.note("gain", " ".join([f"Awarded{reason}: {'; '.join(gifts)}.", *remarks]), *members)


def awarded(character: Character, award: Award) -> tuple[Character, str]:
    """A character with an award's points, spent on its subject as far as they go, and any limit that stopped that."""
    book = handbook()
    points = award.points * character.method.scale
    start = with_points_awarded(character, points)
    builder = CharacterBuilder(book, start, before_training=start)
    refusal = ""
    while award.subject and not refusal:
        raised = _raised_by_one(builder.character, award.subject)
        if points_spent(book, raised) - points_spent(book, start) > points:
            break
        refusal = builder.change_to(raised)
    return builder.character, refusal


def _raised_by_one(character: Character, subject: str | int) -> Character:
    """In Advanced, all three aspects of a stat rise. In Basic, an Area stands for its Field."""
    if isinstance(subject, str):
        raised = {key: score + 1 for key, score in character.stats.items() if key.startswith(subject)}
        return replace(character, stats=character.stats | raised)
    if character.method is Method.BASIC and is_area(subject):
        subject -= subject % 10
    return with_skill(handbook(), character, subject, shared_rating(handbook(), character, subject) + 1)
