"""Names a character, builds one or spends its points at random."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from game.model.appearance import random_appearance
from game.model.character import Character, Handbook, Method
from game.rules.characters.building import CharacterBuilder, with_equipment, with_skill, with_stat
from game.rules.characters.points import points_left

STARTING_STAT_RANGE = 7, 12
STARTING_SKILL_RANGE = 3, 6
NEURAL_FOR_TWO_ACTIONS = 20
TWO_ACTIONS_CHANCE = 0.3
EQUIPMENT_CHANCE = 0.5
SKILLS_FOR_A_BEGINNER = 3
"""How many skills are picked to spend on, for a character that has none."""


def unused_name(book: Handbook, taken: Iterable[Character], dice: Random) -> str:
    """A random recruit's name that none of `taken` has. If every name is in use, any of them."""
    unused = sorted(set(book.recruit_names) - {character.name for character in taken})
    return dice.choice(unused or book.recruit_names)


def spend_at_random(builder: CharacterBuilder, dice: Random) -> None:
    """Spends the remaining points on stats and existing skills, as one change that can be undone.

    A character with no skills is given some that are of use in a battle.
    """
    book = builder.book
    start = builder.character
    undo_stack = list(builder.undo_stack)
    combat_skills = [number for number in book.buyable_skills(start.method) if book.skills[number].fight]
    skills = list(start.skills) or dice.sample(combat_skills, SKILLS_FOR_A_BEGINNER)
    # Advanced has three times as many stats, so each skill is listed three times to keep its chance of being picked.
    choices: list[str | int] = [*start.method.stats, *skills * start.method.scale]
    while choices and points_left(book, builder.character) > 0:
        choice = dice.choice(choices)
        character = builder.character
        if isinstance(choice, str):
            wanted = with_stat(character, choice, character.stats[choice] + 1)
        else:
            wanted = with_skill(book, character, choice, character.rating(choice) + 1)
        refusal = builder.change_to(wanted)
        if refusal:
            choices = [each for each in choices if each != choice]
    if builder.character != start:
        undo_stack.append(start)
    builder.undo_stack = undo_stack


def recruit_from(book: Handbook, build: Character, others: Sequence[Character], dice: Random) -> Character:
    """A build under a name that none of the `others` has. It keeps its own look, unless one of them has that colour."""
    recruit = replace(build, name=unused_name(book, others, dice))
    looks = [other.look for other in others]
    if build.appearance.colour and build.appearance.colour not in [look.colour for look in looks]:
        return recruit
    return replace(recruit, appearance=random_appearance(Random(recruit.name), looks))


def random_build(book: Handbook, name: str, method: Method, dice: Random) -> Character:
    """A legal new character with all its points spent, and at least one skill that is of use in a battle."""
    stats = {key: dice.randint(*STARTING_STAT_RANGE) for key in method.stats}
    if dice.random() < TWO_ACTIONS_CHANCE:
        neural = "neural" if method is Method.BASIC else "neural_capacity"
        stats[neural] = NEURAL_FOR_TWO_ACTIONS
    builder = CharacterBuilder(book, Character(name, stats, method))
    if dice.random() < EQUIPMENT_CHANCE:
        equipment = dice.choice(list(book.equipment))
        builder.change_to(with_equipment(builder.character, equipment, owned=True))

    skills = book.buyable_skills(method)
    first_skill_by_use = {book.skills[number].fight: number for number in reversed(skills) if book.skills[number].fight}
    combat_skills = dice.sample(list(first_skill_by_use.values()), 1 + method.scale)
    other_skill = dice.choice(skills)
    for number in [*combat_skills, other_skill]:
        builder.change_to(with_skill(book, builder.character, number, dice.randint(*STARTING_SKILL_RANGE)))
    spend_at_random(builder, dice)
    return builder.character
