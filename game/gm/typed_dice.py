"""Reads dice, and the faces of real ones, from what the GM types."""

import re

from game.base.dice import Faces, Roll
from game.model.edits import MOST_DICE, MOST_SIDES, RollDice

_LIST_OF_NUMBERS = re.compile(r"\s*[0-9]{1,3}(?:[\s,;x×*/]+[0-9]{1,3})*\s*")
_DICE = re.compile(r"(?P<count>[0-9]{0,4})d(?P<sides>[0-9]{1,5})(?P<times>[x×]?)(?P<modifier>[+-][0-9]{1,6})?")
_DICE_WITH_A_ZERO = (10, 100)
"""The dice, by their number of sides, whose highest face is printed as 0 or 00."""


def parse_faces(typed: str, roll: Roll) -> Faces | None:
    """The faces in some text, if they suit the number and size of `roll`'s dice."""
    return typed_faces(typed, len(roll.faces), roll.sides)


def typed_faces(typed: str, count: int, sides: int) -> Faces | None:
    """The faces in text such as "7 8", "7x8" or "7, 8"; None unless they suit `count` dice of so many `sides`."""
    if not _LIST_OF_NUMBERS.fullmatch(typed.casefold()):
        return None
    faces = [int(number) for number in re.findall(r"[0-9]+", typed)]
    if sides in _DICE_WITH_A_ZERO:
        faces = [sides if face == 0 else face for face in faces]
    if len(faces) != count or not all(1 <= face <= sides for face in faces):
        return None
    return tuple(faces)


def parse_dice(typed: str) -> RollDice | None:
    """The roll that text such as "3d6+2", "d100" or "d10x" asks for; None if it is no roll, or is past the limits."""
    found = _DICE.fullmatch("".join(typed.casefold().replace("−", "-").split()))
    if found is None or (found["times"] and found["count"]):
        return None
    multiplied = bool(found["times"])
    count = 2 if multiplied else int(found["count"] or 1)
    sides = int(found["sides"])
    if not (0 < count <= MOST_DICE and 1 < sides <= MOST_SIDES):
        return None
    return RollDice(count, sides, int(found["modifier"] or 0), multiplied)


def what_to_type(roll: Roll) -> str:
    """A sentence that says what a roll's field accepts."""
    if len(roll.faces) == 1:
        return f"Type one number from 1 to {roll.sides}."
    return f"Type {len(roll.faces)} numbers with a space between, each from 1 to {roll.sides}."
