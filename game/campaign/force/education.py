"""Spending points, and the hours at a Primary that some of them take."""

from math import ceil

from game.base.dice import d10x
from game.base.faults import BadInputError, Fault
from game.campaign.force.bases import benefit
from game.campaign.force.dice import faces_for
from game.campaign.force.roster import as_fielded
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.character import Character
from game.model.force import Course, Force, Member
from game.rules.characters.building import points_needing_base
from game.rules.characters.derived_stats import derived_stats, unit_type
from game.rules.characters.merging import merged
from game.rules.skills import type_rating

MENTAL_ARTS = 411


def with_changes_since(shown: Character, trained: Character, member: Member) -> Character:
    """`trained`, which was made from `shown`, with anything that the commando has won in another window meanwhile."""
    both = merged(shown, trained, member.character)
    if both is None:
        problem = "has been trained in another window since this was opened"
        raise BadInputError(Fault("", member.name, problem, "Go back to the roster to see the new record."))
    return both


def train(force: Force, member: Member, trained: Character) -> None:
    """Gives a commando the character on which its points have been spent, and enrols it for each that needs a base.

    Such a point takes as many hours as its Train figure, or half as many if it passes a Mental Arts check.
    """
    book = handbook()
    hours = derived_stats(book, trained).train
    mental_arts = type_rating(unit_type(book, as_fielded(member)), MENTAL_ARTS)
    for skill, rating in points_needing_base(member.character, trained):
        passed = d10x(faces_for(force, f"{member.id} studies {skill} {rating}")) <= mental_arts
        member.courses.append(Course(skill, hours / 2 if passed else hours))
    member.character = trained


def study_for_a_day(force: Force, member: Member) -> None:
    """Takes a day's hours off a commando's courses, the first first."""
    hours = study_hours_a_day(force)
    while member.courses and hours >= member.courses[0].hours:
        hours -= member.courses.pop(0).hours
    if member.courses:
        member.courses[0].hours -= hours


def days_of_study(force: Force, member: Member) -> int:
    """The days at a working Primary until a commando's courses are over."""
    return ceil(sum(course.hours for course in member.courses) / study_hours_a_day(force))


def study_hours_a_day(force: Force) -> float:
    """The hours of its courses that a commando gets through in a day at a working Primary."""
    return war_figures().force.study_hours_a_day * (100 + benefit(force, "study_percent")) / 100
