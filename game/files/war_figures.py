"""Loads the figures of a war and a campaign."""

from functools import cache

from game.base.folders import ASSETS
from game.files.documents import read_toml
from game.files.validation import validate
from game.model.war_figures import WarFigures


@cache
def war_figures() -> WarFigures:
    """The shipped figures, read only once."""
    path = ASSETS / "data" / "war.toml"
    return validate(WarFigures, read_toml(path), path)
