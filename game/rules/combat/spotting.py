"""Spotting: a weapon with a `spotted_range` reaches that far, at whatever a spotter of its team has in sight."""

from game.base.hexes import Hex
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.sight.unit_sight import has_eyes, notices, sees_hex


def spotters_for(scene: Scene, unit: Unit) -> list[Unit]:
    """The spotters of a unit's team that are able to see."""
    return [spotter for spotter in scene.derived(_spotters) if scene.team_of(spotter) == scene.team_of(unit)]


def is_spotted(scene: Scene, unit: Unit, target: Unit | Hex) -> bool:
    """True if a spotter of a unit's team has a target in its own sight."""
    if isinstance(target, Unit):
        return any(notices(scene, spotter, target) for spotter in spotters_for(scene, unit))
    return any(sees_hex(scene, spotter, target) for spotter in spotters_for(scene, unit))


def _spotters(scene: Scene) -> list[Unit]:
    return [unit for unit in scene.standing if unit.type.spots and has_eyes(unit)]
