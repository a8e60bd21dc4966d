"""Whole units made from the little that a view tells of a foreign one, for looking ahead."""

from components.battlefield import Ghost
from components.capabilities import HasBattery
from components.movement import Position
from components.vitals import Armament, Integrity, Power
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.augments.fitted import type_under
from game.rules.capabilities import capabilities_of


def unit_from_ghost(scene: Scene, ghost: Ghost) -> Unit:
    """A remembered unit, standing unhurt where it was last seen."""
    unit_type = type_under(scene.settings.rules, scene.game_data, scene.game_data.units[ghost.identity.type])
    body = (Integrity(unit_type.ip, unit_type.ip), Armament(unit_type.weapons), *capabilities_of(unit_type))
    return Unit(ghost.unit, (ghost.identity, Position(ghost.at), *body), unit_type, scene.board.metres_per_hex > 1)


def with_guessed_power(unit: Unit) -> Unit:
    """A unit with half its power, if it has a battery."""
    return unit.having(Power(unit.type.pu // 2, unit.type.pu)) if HasBattery in unit else unit
