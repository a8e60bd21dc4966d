"""The few of a crowd of enemies that a weapon may get to, found for all of them at once."""

from functools import cached_property

import numpy as np

from components.actions import Attack
from components.gm import Overruled
from game.model.definitions import Delivery, Kind
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.weapons import partner_of, range_of
from game.rules.sight.line_of_sight import sees_many
from game.rules.sight.lines import Integers
from game.rules.sight.many_watchers import Spots
from game.rules.sight.unit_sight import smoke_for
from game.rules.unit_index import UnitIndex

_FEW_UNITS = 40
"""Among up to so many units, it is quicker to line up every enemy."""
_FEW_IN_RANGE = 10
"""Up to so many enemies are quicker lined up one by one than sorted first by whether they are in sight."""


class _Enemies(UnitIndex):
    """A unit's enemies, who are also those of every unit of its side and kind."""

    def __init__(self, scene: Scene, unit: Unit) -> None:
        super().__init__(list(scene.enemies_of(unit)))
        self._board = scene.board

    @cached_property
    def spots(self) -> Spots:
        return Spots.covered_by(self._board, self.units)

    @cached_property
    def owners(self) -> Integers:
        """For each of the `spots`, its unit's place in `units`."""
        places = {unit.id: place for place, unit in enumerate(self.units)}
        return np.array([places[id] for id in self.spots.ids.tolist()], np.intp)


def enemies_worth_lining_up(scene: Scene, unit: Unit, attack: Attack) -> list[Unit]:
    """A unit's enemies. Of a crowd, it leaves out many whom the attack could not get to, and no others."""
    delivery = scene.game_data.weapons[attack.weapon].delivery
    may_strike_along_link = delivery is Delivery.MELEE and scene.board.linked_to(unit.at)
    if len(scene.units) <= _FEW_UNITS or Overruled in unit or may_strike_along_link:
        return list(scene.enemies_of(unit))
    enemies = _enemies_of(scene, unit)
    shared = partner_of(scene, unit, attack) is not None
    in_range = enemies.gaps_to(unit.at, unit.radius) <= range_of(scene, unit, attack.weapon, shared)
    if delivery is Delivery.LOBBED or np.count_nonzero(in_range) <= _FEW_IN_RANGE:
        return enemies.where(in_range)
    board = scene.board
    tried = np.flatnonzero(in_range[enemies.owners])
    _, indices, heights = enemies.spots
    sees = sees_many(board, board.index(unit.at), unit.height, indices[tried], heights[tried], smoke_for(scene, unit))
    in_line = np.zeros_like(in_range)
    in_line[enemies.owners[tried[sees]]] = True
    return enemies.where(in_line)


def _enemies_of(scene: Scene, unit: Unit) -> _Enemies:
    known = scene.derived(_no_enemies_yet)
    key = (unit.side, unit.type.kind, unit.type.civilian)
    if key not in known:
        known[key] = _Enemies(scene, unit)
    return known[key]


def _no_enemies_yet(scene: Scene) -> dict[tuple[str, Kind, bool], _Enemies]:
    return {}
