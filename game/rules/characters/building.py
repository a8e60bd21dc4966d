"""Builds and trains a character one change at a time, refusing any change that would break a limit."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random

from game.model.character import Character, Handbook, Method, stat_name
from game.rules.characters.points import breaches, points_left, shared_rating, spent

SCHOOLED_UP_TO = 10


def untrained(book: Handbook, name: str, method: Method = Method.BASIC) -> Character:
    """An untrained character with the stock commando's stats, and the rest of its points unspent."""
    stock = book.game_data.units["cc"]
    scores = {"mental": stock.mental, "neural": stock.neural, "physical": stock.physical - book.ranks[0].body}
    return Character(name, {key: scores[key.partition("_")[0]] for key in method.stats}, method)


def fresh_name(book: Handbook, taken: Iterable[Character], dice: Random) -> str:
    """A name for a recruit that none of `taken` has, while there are any left."""
    return dice.choice(sorted(set(book.recruit_names) - {each.name for each in taken}) or book.recruit_names)


def awarded(character: Character, points: int) -> Character:
    """`character` with `points` more of its own method's points to spend."""
    return replace(character, earned=character.earned + points, reserve=character.reserve + points * character.typed_in)


def with_stat(character: Character, key: str, score: int) -> Character:
    """`character` with one stat changed."""
    return replace(character, stats=character.stats | {key: score})


def with_skill(book: Handbook, character: Character, number: int, rating: int) -> Character:
    """`character` with one skill changed. In Advanced, a Category or Field moves all its Areas by the same amount."""
    change = rating - shared_rating(book, character, number)
    moved = [number] if character.method is Method.BASIC else book.areas(number)
    skills = character.skills | {each: character.rating(each) + change for each in moved}
    return replace(character, skills={each: score for each, score in sorted(skills.items()) if score != 1})


def with_equipment(character: Character, key: str, owned: bool) -> Character:
    """`character` with or without one piece of equipment."""
    others = tuple(each for each in character.equipment if each != key)
    return replace(character, equipment=(*others, key) if owned else others)


def needs_base(rating: int, raised_to: int) -> bool:
    """Whether a skill can rise that far only at a base: from 10 or less, or past a multiple of 10."""
    return raised_to > rating and (rating <= SCHOOLED_UP_TO or (raised_to - 1) // 10 > (rating - 1) // 10)


@dataclass
class Builder:
    """A character under construction, which stays legal whatever is asked of it.

    With `since`, it is being trained from that character: points can be spent, but none taken back.
    """

    book: Handbook
    character: Character
    since: Character | None = None
    at_base: bool = True
    earlier: list[Character] = field(default_factory=list)

    def refusal(self, wanted: Character) -> str:
        """The limit that becoming `wanted` would break, in words, or "" if there is none."""
        if self.since and (reason := self._training_refusal(self.since, wanted)):
            return reason
        return next((breach.rule for breach in breaches(self.book, wanted)), "")

    def become(self, wanted: Character) -> str:
        """Makes the change, or leaves the character as it is and says why."""
        if not (reason := self.refusal(wanted)) and wanted != self.character:
            self.earlier.append(self.character)
            paid = self.since and wanted.typed_in
            self.character = replace(wanted, reserve=self._reserve_after(wanted)) if paid else wanted
        return reason

    def undo(self) -> None:
        """Takes back the last change, if there is one."""
        if self.earlier:
            self.character = self.earlier.pop()

    def _reserve_after(self, wanted: Character) -> int:
        return self.character.reserve + spent(self.book, self.character) - spent(self.book, wanted)

    def _training_refusal(self, since: Character, wanted: Character) -> str:
        scores = [(stat_name(key), score, wanted.stats[key]) for key, score in since.stats.items()]
        scores += [(self.book.skills[key].name, score, wanted.rating(key)) for key, score in since.skills.items()]
        for name, was, score in scores:
            if score < was:
                return f"{name} is already {was}, and points once spent stay spent."
        if set(since.equipment) - set(wanted.equipment):
            return "Equipment cannot be handed back."
        if not self.at_base:
            if set(wanted.equipment) - set(since.equipment):
                return "Equipment is issued only at a base."
            if any(needs_base(since.rating(number), rating) for number, rating in wanted.skills.items()):
                return "Only at a base can a skill be trained up to 11, or past 20, 30 and so on."
        if wanted.typed_in and (left := self._reserve_after(wanted)) < 0:
            return f"That is {-left} more than the points in reserve."
        return ""


def spend_at_random(builder: Builder, dice: Random) -> None:
    """Spends the points left, on stats and on the skills that it has or could fight with, as one change."""
    book = builder.book
    start = builder.character
    earlier = list(builder.earlier)
    useful = [number for number in book.for_sale(start.method) if book.skills[number].fight]
    wishes: list[str | int] = [
        *start.method.stats,
        *(list(start.skills) or dice.sample(useful, 3)) * start.method.scale,
    ]
    while wishes and points_left(book, builder.character) > 0:
        wish = dice.choice(wishes)
        now = builder.character
        if isinstance(wish, str):
            wanted = with_stat(now, wish, now.stats[wish] + 1)
        else:
            wanted = with_skill(book, now, wish, now.rating(wish) + 1)
        if builder.become(wanted):
            wishes = [each for each in wishes if each != wish]
    builder.earlier = earlier if builder.character == start else [*earlier, start]


def random_build(book: Handbook, name: str, method: Method, dice: Random) -> Character:
    """A legal new character with all its points spent, and at least one skill that it can fight with."""
    stats = {key: dice.randint(7, 12) for key in method.stats}
    if dice.random() < 0.3:
        stats[method.stats[method.scale]] = 20  # the first Neural score that is worth a second Action
    builder = Builder(book, Character(name, stats, method))
    if dice.random() < 0.5:
        builder.become(with_equipment(builder.character, dice.choice(list(book.equipment)), True))
    skills = book.for_sale(method)
    uses = {book.skills[number].fight: number for number in reversed(skills) if book.skills[number].fight}
    for number in [*dice.sample(list(uses.values()), 1 + method.scale), dice.choice(skills)]:
        builder.become(with_skill(book, builder.character, number, dice.randint(3, 6)))
    spend_at_random(builder, dice)
    return builder.character
