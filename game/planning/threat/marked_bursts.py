"""The bursts that are marked on the map to come as this cycle ends, such as a Burrower's."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from components.actions import Attack
from components.movement import Position
from game.base.hexes import Hex, disc
from game.model.clock import PHASES_A_CYCLE, cycle_of, in_cycle
from game.model.scene import Scene
from game.model.unit import Unit
from game.planning.threat.possible_attack import PossibleAttack
from game.rules.combat.blast import blast_radius
from game.rules.combat.bursts import Burst, burst_shots, warning_marks
from game.rules.combat.odds import Odds, odds_of
from game.rules.combat.shot import Shot


@dataclass(frozen=True)
class MarkedBurst(PossibleAttack):
    """A burst's attack on a unit. Whoever causes it is out of view, so the unit itself stands in for the `enemy`."""

    shot: Shot | None = None

    @property
    def name(self) -> str:
        return self.weapon.name

    @cached_property
    def odds(self) -> Odds:
        assert self.shot is not None
        return odds_of(self.scene, self.shot)

    @property
    def on_target(self) -> float:
        return 1


def burst_phase(scene: Scene) -> int:
    """The phase at whose end a scene's marked bursts come."""
    return in_cycle(PHASES_A_CYCLE, cycle_of(scene.clock.phase))


def marked_bursts_on(scene: Scene, unit: Unit, at: Hex) -> Iterator[MarkedBurst]:
    """The attack of each marked burst that would catch a unit in a hex."""
    for mark in warning_marks(scene):
        target = unit.having(Position(at))
        there = scene.with_units([target])
        for shot in burst_shots(there, Burst(mark.type.bursts, mark.at, target)):
            if shot.target is target:
                yield MarkedBurst(there, target, Attack(burst_phase(scene), mark.type.bursts), target, shot=shot)


def hexes_near_marks(scene: Scene, unit: Unit) -> set[Hex]:
    """The hexes in which a marked burst might catch a unit."""
    near: set[Hex] = set()
    for mark in warning_marks(scene):
        radius = blast_radius(scene, scene.game_data.weapons[mark.type.bursts]) + unit.radius
        near.update(at for at in disc(mark.at, radius) if at in scene.board)
    return near
