"""Whole units made from the little that a view tells of a foreign one, for looking ahead."""

from components.battlefield import Ghost
from components.capabilities import HasBattery
from components.component import Component
from components.movement import Position
from components.vitals import Armament, Integrity, Power
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.augments.fitted import type_under
from game.rules.capabilities import capabilities_of


@dataclass(frozen=True, slots=True)
class GuessedMove(Component):
    """A player supposes that this enemy, which is really in `start`, will be in `end` from `phase` on.

    Only a view that is being rehearsed against has one. No battle does.
    """

    TAG = "guessed_move"

    start: Hex
    end: Hex
    phase: int

    def position_in(self, phase: int) -> Position:
        """Where the enemy is supposed to be as a phase begins."""
        return Position(self.start if phase < self.phase else self.end)


def unit_from_ghost(scene: Scene, ghost: Ghost) -> Unit:
    """A remembered unit, standing unhurt where it was last seen."""
    unit_type = type_under(scene.settings.rules, scene.game_data, scene.game_data.units[ghost.identity.type])
    body = (Integrity(unit_type.ip, unit_type.ip), Armament(unit_type.weapons), *capabilities_of(unit_type))
    return Unit(ghost.unit, (ghost.identity, Position(ghost.at), *body), unit_type, scene.board.metres_per_hex > 1)


def with_guessed_power(unit: Unit) -> Unit:
    """A unit with half its power, if it has a battery."""
    return unit.having(Power(unit.type.pu // 2, unit.type.pu)) if HasBattery in unit else unit
