"""Spends what commandos have learnt by use, so that the player need not."""

from collections.abc import Sequence

from components.wounds import Practice
from game.base.quick_dataclass import dataclass
from game.campaign.force.education import train
from game.campaign.force.roster import learning_of
from game.files.handbook import handbook
from game.model.character import Character, stat_name
from game.model.force import Force, Member
from game.model.unit import Unit
from game.rules.aftermath.learning import (
    Learning,
    after_battle,
    fields_used,
    raise_experience,
    raise_skill,
    raise_stat,
)
from game.text.lists import joined_with_and


@dataclass(frozen=True)
class Lesson:
    """A commando's learning with one battle's points in it."""

    learning: Learning
    fields: Sequence[int] = ()
    """The Fields in which it made checks there, the most used first."""


def lesson_of(member: Member, unit: Unit) -> Lesson | None:
    """What a commando's unit learnt in a battle, if anything. Only the `wounds` switch tallies its checks."""
    if Practice not in unit:
        return None
    return Lesson(after_battle(learning_of(member), unit), fields_used(unit))


def learn(force: Force, lessons: Sequence[tuple[Member, Lesson | None]]) -> str:
    """Gives each commando that still serves its lesson. Returns a sentence on the skills and stats that rose, or ""."""
    learners: dict[str, list[str]] = {}
    for member, lesson in lessons:
        if lesson and member.status == "serving":
            for subject in _spend(force, member, lesson):
                learners.setdefault(subject, []).append(member.name)
    rises = [f"+1 {subject} for {joined_with_and(names)}" for subject, names in learners.items()]
    return f"Learnt by use: {'; '.join(rises)}." if rises else ""


def _spend(force: Force, member: Member, lesson: Lesson) -> list[str]:
    """Raises by 1 the most used of a commando's trained skills, and its lowest stat, if there are points enough.

    Its other points of skill buy experience. Returns the names of what rose.
    """
    book = handbook()
    character = member.character
    learning = lesson.learning
    subjects = []
    for skill in _best_skills_in(character, lesson.fields):
        if raised := raise_skill(book, character, learning, skill):
            character, learning = raised
            subjects.append(book.skills[skill].name)
            break
    lowest_stat = min(character.stats, key=character.stats.__getitem__)
    if raised := raise_stat(book, character, learning, lowest_stat):
        character, learning = raised
        subjects.append(stat_name(lowest_stat))
    for category in list(learning.points):
        while experienced := raise_experience(learning, category):
            learning = experienced
    train(force, member, character)
    member.practice = dict(learning.points)
    member.experience = dict(learning.experience)
    return subjects


def _best_skills_in(character: Character, fields: Sequence[int]) -> list[int]:
    """A character's best skill in each of some Fields, leaving out those in which it has none."""
    trained = ([skill for skill in character.skills if skill // 10 * 10 == field] for field in fields)
    return [max(skills, key=character.rating) for skills in trained if skills]
