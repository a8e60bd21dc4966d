"""The bursts that could catch a unit: those marked on the map, such as a Burrower's, and those of drums and cables."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.actions import Attack
from components.movement import Position
from game.base.dice import check_chance
from game.base.hexes import Hex, disc, distance
from game.base.quick_dataclass import dataclass
from game.model.clock import PHASES_A_CYCLE, cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.scene import Scene
from game.model.unit import Unit
from game.planning.threat.jobs import Work
from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.turn_reach import Indices
from game.rules.combat.attack import path_refusal, shot_at
from game.rules.combat.blast import blast_radius, blast_shot
from game.rules.combat.bursts import Burst, burst_shots, burst_weapon, hazards, warning_marks
from game.rules.combat.odds import Odds, odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.weapons import range_of, rolls_an_attack
from game.rules.sight.line_of_sight import sees_many
from game.rules.sight.unit_sight import smoke_for

_MOST_LINES_AT_ONCE = 400
"""How many lines one step of work follows. None is cached, so it is fewer than for an attack on a unit."""


class Source(NamedTuple):
    """A thing on the map that bursts."""

    name: str
    weapon: str
    at: Hex
    is_marked: bool
    """True if it is sure to go off as the cycle ends, and False if it has to be shot."""

    def hexes_near(self, scene: Scene, unit: Unit) -> list[Hex]:
        """The hexes in which it might catch a unit."""
        return [at for at in disc(self.at, self.reach(scene, unit)) if at in scene.board]

    def reach(self, scene: Scene, unit: Unit) -> int:
        """The most hexes from it to the centre of a unit that it catches."""
        return blast_radius(scene, scene.game_data.weapons[self.weapon]) + unit.radius


@dataclass(frozen=True, kw_only=True)
class PossibleBurst(PossibleAttack):
    """A burst's attack on a unit. `enemy` is whoever would set it off or, for a marked burst, the unit itself."""

    source: Source
    shot: Shot
    chance: float = 1
    """That it goes off."""

    @property
    def name(self) -> str:
        return self.weapon.name if self.source.is_marked else f"{self.source.name}, if shot"

    @cached_property
    def odds(self) -> Odds:
        return odds_of(self.scene, self.shot)

    @property
    def on_target(self) -> float:
        return self.chance


def burst_phase(scene: Scene) -> int:
    """The phase at whose end a scene's marked bursts come."""
    return in_cycle(PHASES_A_CYCLE, cycle_of(scene.clock.phase))


def marked_sources(scene: Scene) -> list[Source]:
    """The marks of the bursts that are to come."""
    return [Source(mark.name, mark.type.bursts, mark.at, True) for mark in warning_marks(scene)]


def hazard_sources(scene: Scene) -> list[Source]:
    """The things that burst if they are shot."""
    board = scene.board
    return [
        Source(board.terrain(at).name, burst_weapon(scene, board.ground(at).terrain), at, False)
        for at in sorted(hazards(scene))
    ]


def bursts_on(scene: Scene, source: Source, phase: int, unit: Unit, at: Hex) -> Iterator[PossibleBurst]:
    """The attack of a burst that goes off as a phase ends, if it would catch a unit in a hex."""
    if distance(source.at, at) > source.reach(scene, unit):
        return
    target = unit.having(Position(at))
    there = scene.with_units([target])
    attack = Attack(phase, source.weapon, at=source.at)
    for shot in burst_shots(there, Burst(source.weapon, source.at, target)):
        if shot.target is target:
            yield PossibleBurst(there, target, attack, target, source=source, shot=shot)


def could_attack_hazard(scene: Scene, unit: Unit, attack: Attack, starts: Indices, at: Hex) -> Work[bool]:
    """True if a unit could make an attack on the structure in a hex, from any of `starts`."""
    board = scene.board
    lengths = np.asarray(distance(board.hex_of(starts), at))  # type: ignore[arg-type]
    starts = starts[(lengths > unit.radius) & (lengths <= range_of(scene, unit, attack.weapon) + unit.radius)]
    needs_sight = scene.game_data.weapons[attack.weapon].delivery is not Delivery.LOBBED
    height = board.top_at(at) - board.surface_at(at)
    for first in range(0, starts.size, _MOST_LINES_AT_ONCE):
        batch = starts[first : first + _MOST_LINES_AT_ONCE]
        if needs_sight:
            batch = batch[sees_many(board, batch, unit.height, board.index(at), height, smoke_for(scene, unit))]
        for start in batch.tolist():
            if not path_refusal(scene, unit.having(Position(board.hex_of(start))), attack, at):
                return True
            yield
        yield
    return False


def chance_to_set_off(scene: Scene, unit: Unit, attack: Attack, at: Hex) -> float:
    """The chance that an attack which gets to the structure in a hex destroys it."""
    shot = shot_at(scene, unit, attack, at)
    if shot.weapon.delivery is Delivery.LOBBED:
        return (1 - check_chance(shot.cr)) * odds_of(scene, blast_shot(scene, shot, at, at)).destroy
    return 1 - (1 - odds_of(scene, shot).destroy) ** rolls_an_attack(unit, shot.weapon)
