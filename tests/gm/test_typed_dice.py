import pytest

from game.base.dice import Occasion, Roll
from game.gm.typed_dice import parse_faces


@pytest.mark.parametrize(
    ("typed", "sides", "dice", "faces"),
    [
        *[(text, 10, 2, (7, 10)) for text in ("7 10", " 7,0 ", "7 × 10", "7X0", "7*10")],
        *[(text, 10, 2, None) for text in ("70", "7", "7 11", "7 1 1", "7.1", "-7 1", "")],
        ("00", 100, 1, (100,)),
        ("0", 6, 1, None),
    ],
)
def test_typed_dice(typed, sides, dice, faces):
    assert parse_faces(typed, Roll(Occasion(1, 1, 1, "attack"), sides, (1,) * dice)) == faces
