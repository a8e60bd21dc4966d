"""Builds and trains a character one change at a time, refusing any change that would break a limit."""

from dataclasses import field, replace

from game.base.quick_dataclass import dataclass
from game.model.character import Character, Handbook, Method, stat_name
from game.rules.characters.limits import broken_limits
from game.rules.characters.points import points_spent, shared_rating

HIGHEST_BEGINNER_RATING = 10
"""A skill at this rating or below can be raised only at a base."""


def untrained_character(book: Handbook, name: str, method: Method = Method.BASIC) -> Character:
    """A character with the stock commando's stats, no skills, and the rest of its points unspent."""
    stock = book.game_data.units["cc"]
    scores = {"mental": stock.mental, "neural": stock.neural, "physical": stock.physical - book.ranks[0].body}
    stats = {}
    for key in method.stats:
        group = key.partition("_")[0]
        stats[key] = scores[group]
    return Character(name, stats, method)


def with_points_awarded(character: Character, points: int) -> Character:
    """A copy of `character` with `points` more to spend. They are counted in its own method's points."""
    reserve = character.reserve + points if character.typed_in else character.reserve
    return replace(character, earned=character.earned + points, reserve=reserve)


def with_stat(character: Character, key: str, score: int) -> Character:
    """A copy of `character` with one stat changed."""
    return replace(character, stats=character.stats | {key: score})


def with_skill(book: Handbook, character: Character, number: int, rating: int) -> Character:
    """A copy of `character` with one skill changed. In Advanced, all the Areas of a Category or Field move equally."""
    change = rating - shared_rating(book, character, number)
    affected = [number] if character.method is Method.BASIC else book.areas(number)
    skills = character.skills | {each: character.rating(each) + change for each in affected}
    return replace(character, skills={each: score for each, score in sorted(skills.items()) if score != 1})


def with_equipment(character: Character, key: str, owned: bool) -> Character:
    """A copy of `character` with one piece of equipment added if `owned`, and otherwise removed."""
    others = tuple(each for each in character.equipment if each != key)
    return replace(character, equipment=(*others, key) if owned else others)


def needs_base(rating: int, raised_to: int) -> bool:
    """True if a skill can be raised that far only at a base: from 10 or less, or past a multiple of 10."""
    if raised_to <= rating:
        return False
    passes_multiple_of_ten = (raised_to - 1) // 10 > (rating - 1) // 10
    return rating <= HIGHEST_BEGINNER_RATING or passes_multiple_of_ten


def points_needing_base(before: Character, after: Character) -> list[tuple[int, int]]:
    """The skill, and the rating that it rose from, for each point between two records that needs a base."""
    return [
        (skill, rating)
        for skill, raised_to in after.skills.items()
        for rating in range(before.rating(skill), raised_to)
        if needs_base(rating, rating + 1)
    ]


@dataclass
class CharacterBuilder:
    """Holds a character that is being built or trained, and accepts only changes that keep it legal."""

    book: Handbook
    character: Character
    before_training: Character | None = None
    """The character as it was when training began, or None if it is new. Points spent by then cannot be taken back."""
    at_base: bool = True
    undo_stack: list[Character] = field(default_factory=list)
    equipment_refusal: str = ""
    """Why no equipment can be issued now, though any skill can be trained, or ""."""
    study_hours_a_day: float = 0
    """The pace at which points that need a base are studied. It is 0 outside a tour or a campaign."""

    def refusal(self, wanted: Character) -> str:
        """A sentence that says why the character may not be changed to `wanted`, or "" if it may."""
        if self.before_training:
            reason = self._training_refusal(self.before_training, wanted)
            if reason:
                return reason
        broken = broken_limits(self.book, wanted)
        return broken[0].rule if broken else ""

    def change_to(self, wanted: Character) -> str:
        """Changes the character to `wanted` and returns "", or changes nothing and returns the reason."""
        reason = self.refusal(wanted)
        if reason or wanted == self.character:
            return reason
        if self.before_training and wanted.typed_in:
            wanted = replace(wanted, reserve=self._reserve_after(wanted))
        self.undo_stack.append(self.character)
        self.character = wanted
        return ""

    def undo(self) -> None:
        """Takes back the last change, if there is one."""
        if self.undo_stack:
            self.character = self.undo_stack.pop()

    def _reserve_after(self, wanted: Character) -> int:
        """The points that a typed-in character would have in reserve after paying for the change to `wanted`."""
        cost = points_spent(self.book, wanted) - points_spent(self.book, self.character)
        return self.character.reserve - cost

    def _training_refusal(self, before: Character, wanted: Character) -> str:
        """A sentence that says why training cannot turn `before` into `wanted`, or "" if it can."""
        scores = [(stat_name(key), score, wanted.stats[key]) for key, score in before.stats.items()]
        scores += [(self.book.skills[key].name, score, wanted.rating(key)) for key, score in before.skills.items()]
        for name, old_score, new_score in scores:
            if new_score < old_score:
                return f"{name} is already {old_score}, and points once spent stay spent."
        if set(before.equipment) - set(wanted.equipment):
            return "Equipment cannot be handed back."
        if self.equipment_refusal and set(wanted.equipment) - set(before.equipment):
            return self.equipment_refusal
        if not self.at_base:
            if set(wanted.equipment) - set(before.equipment):
                return "Equipment is issued only at a base."
            if any(needs_base(before.rating(number), rating) for number, rating in wanted.skills.items()):
                return "Only at a base can a skill be trained up to 11, or past 20, 30 and so on."
        if wanted.typed_in:
            reserve = self._reserve_after(wanted)
            if reserve < 0:
                return f"That is {-reserve} more than the points in reserve."
        return ""
