"""The shipped skills, ranks, equipment and ready-made commandos."""

from functools import cache

from game.base.folders import ASSETS
from game.files.documents import read_toml, validate
from game.files.game_data import shipped_data
from game.model.character import Handbook


@cache
def handbook() -> Handbook:
    """The handbook as shipped."""
    data = {"game_data": shipped_data()}
    for name in ("skills", "ranks", "equipment", "builds"):
        data |= read_toml(ASSETS / "data" / f"{name}.toml")
    return validate(Handbook, data, ASSETS / "data")
