"""Reads the shipped data tables. The rules and the battle's keys both need them."""

from functools import cache
from typing import Any

from game.base.folders import ASSETS
from game.files.documents import read_toml


@cache
def shipped_table(name: str) -> dict[str, Any]:
    """One table, such as "weapons", as it is written. It is shared, so copy it before changing it."""
    table: dict[str, Any] = read_toml(ASSETS / "data" / f"{name}.toml")[name]
    return table
