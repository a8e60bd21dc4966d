"""Reads the faces of real dice from what the GM types."""

import re

from game.base.dice import Faces, Roll

_LIST_OF_NUMBERS = re.compile(r"\s*[0-9]{1,3}(?:[\s,;x×*/]+[0-9]{1,3})*\s*")
_DICE_WITH_A_ZERO = (10, 100)
"""The dice, by their number of sides, whose highest face is printed as 0 or 00."""


def parse_faces(typed: str, roll: Roll) -> Faces | None:
    """The faces in text such as "7 8", "7x8" or "7, 8"; None unless they suit the number and size of `roll`'s dice."""
    if not _LIST_OF_NUMBERS.fullmatch(typed.casefold()):
        return None
    faces = [int(number) for number in re.findall(r"[0-9]+", typed)]
    if roll.sides in _DICE_WITH_A_ZERO:
        faces = [roll.sides if face == 0 else face for face in faces]
    if len(faces) != len(roll.faces) or not all(1 <= face <= roll.sides for face in faces):
        return None
    return tuple(faces)
