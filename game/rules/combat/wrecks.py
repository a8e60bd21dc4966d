"""The cover that wrecked vehicles give."""

from game.base.hexes import Hex
from game.model.scene import Scene


def wreck_cover(scene: Scene) -> frozenset[Hex]:
    """The hexes in or beside a wreck. A unit in one has cover from every direction."""
    return scene.derived(_hexes_round_wrecks)


def _hexes_round_wrecks(scene: Scene) -> frozenset[Hex]:
    fallen = [unit for unit in scene.units.values() if not unit.standing]
    wrecks = [unit for unit in fallen if unit.type.is_vehicle and unit.place is not None]
    return frozenset(at for wreck in wrecks for at in scene.board.disc_on_floor(wreck.at, wreck.radius + 1))
