"""Finds the rank that a character's points have earned."""

from game.model.character import Character, Handbook, Rank
from game.rules.characters.points import total_points


def rank_number(book: Handbook, character: Character) -> int:
    """The index in `book.ranks` of the highest rank that the character has reached."""
    points = total_points(character)
    promotions = [rank for rank in book.ranks[1:] if rank.points * character.method.scale <= points]
    return len(promotions)


def rank_of(book: Handbook, character: Character) -> Rank:
    """The highest rank that the character has reached."""
    return book.ranks[rank_number(book, character)]


def next_promotion(book: Handbook, character: Character) -> tuple[Rank, int] | None:
    """The character's next rank and the points still needed for it, or None at the highest rank."""
    next_number = rank_number(book, character) + 1
    if next_number == len(book.ranks):
        return None
    rank = book.ranks[next_number]
    return rank, rank.points * character.method.scale - total_points(character)
