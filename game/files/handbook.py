"""Loads the shipped skills, ranks, equipment and ready-made commandos."""

from functools import cache

from game.base.folders import ASSETS
from game.files.documents import read_toml
from game.files.game_data import shipped_data
from game.files.validation import validate
from game.model.character import Handbook


@cache
def handbook() -> Handbook:
    """The data for making commandos, read only once."""
    data = {"game_data": shipped_data()}
    for name in ("skills", "ranks", "equipment", "builds"):
        data |= read_toml(ASSETS / "data" / f"{name}.toml")
    return validate(Handbook, data, ASSETS / "data")
