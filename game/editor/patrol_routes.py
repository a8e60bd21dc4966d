"""Reads and sets a unit's duty and its patrol route, which are among its properties."""

from contextlib import suppress

from game.base.faults import BadInputError
from game.base.grid import Grid
from game.base.hexes import Hex
from game.editor.piece_properties import with_properties
from game.files.documents import as_id
from game.files.hex_names import hexes_named
from game.model.battle_map import MapObject


def duty_of(unit: MapObject) -> str:
    """A unit's duty, or "" if it has none. A route alone makes it a patrol."""
    return as_id(unit.properties.get("duty", "")) or ("patrol" if unit.properties.get("patrol") else "")


def with_duty(unit: MapObject, duty: str) -> MapObject:
    """A unit with another duty, and without the properties that make no sense with it."""
    unit = with_properties(unit, duty=duty)
    if duty != "patrol":
        unit = with_properties(unit, patrol=None)
    return unit if duty else with_properties(unit, notice=None)


def route_of(unit: MapObject, grid: Grid) -> tuple[Hex, ...]:
    """The points of a unit's patrol route. There are none if it cannot be read."""
    with suppress(BadInputError):
        return hexes_named(grid, unit.properties.get("patrol", ""), "", "")
    return ()


def with_route(unit: MapObject, route: tuple[Hex, ...], grid: Grid) -> MapObject:
    """A unit with another route."""
    return with_properties(unit, patrol="; ".join(map(grid.name_of, route)))
