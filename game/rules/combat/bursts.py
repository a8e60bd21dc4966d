"""Bursts: blasts that nobody throws, such as those of a fuel drum, a falling wall or a mine."""

from components.actions import Attack
from components.movement import Position
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.board import Board
from game.model.hooks import Hook
from game.model.modifiers import Modifier
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.combat.attack import shot_at
from game.rules.combat.blast import blast_hexes, blast_shots
from game.rules.combat.shot import Shot

STRUCTURES_BURST = Hook[bool]("structures burst")
"""If a module adds True, each structure whose terrain names a weapon in `bursts` sets that off as it falls."""


@dataclass(frozen=True)
class Burst:
    """A weapon going off in a hex. `by` caused it. With a `victim`, it attacks that unit alone."""

    weapon: str
    at: Hex
    by: Unit
    victim: Unit | None = None


def burst_weapon(scene: Scene, terrain_id: str) -> str:
    """The id of the weapon that a structure of this terrain sets off as it falls. It is empty if there is none."""
    return scene.game_data.terrain[terrain_id].bursts if scene.hooks[STRUCTURES_BURST] else ""


def burst_of_structure(scene: Scene, at: Hex, by: Unit) -> Burst | None:
    """The burst that a unit would set off by destroying the structure in a hex, if any."""
    weapon = burst_weapon(scene, scene.board.ground(at).terrain)
    return Burst(weapon, at, by) if weapon else None


def hazards(scene: Scene) -> frozenset[Hex]:
    """The hexes of the things that are there to be shot: structures that burst, but for walls and buildings."""
    return scene.board.derived(_hazard_hexes) if scene.hooks[STRUCTURES_BURST] else frozenset()


def warning_marks(scene: Scene) -> list[Item]:
    """The items on the map that mark a burst to come, as this cycle ends."""
    return [item for item in scene.items.values() if item.type.warns and item.type.bursts and item.place is not None]


def burst_hexes(scene: Scene, burst: Burst) -> list[Hex]:
    """The hexes that a burst reaches."""
    return blast_hexes(scene, scene.game_data.weapons[burst.weapon], burst.at)


def burst_shots(scene: Scene, burst: Burst) -> list[Shot]:
    """A burst's attack on each unit and hazard that it catches. Nothing about whoever caused it changes the odds."""
    source = burst.by.having(Position(burst.at))
    attack = Attack(scene.clock.phase, burst.weapon)
    if burst.victim:
        shots = [shot_at(scene, source, attack, burst.victim, in_the_open=True)]
    else:
        shots = blast_shots(scene, shot_at(scene, source, attack, burst.at))
        shots = [shot for shot in shots if shot.target or (shot.at in hazards(scene) and shot.at != burst.at)]
    bonus = (Modifier("Burst", scene.game_data.rulings.burst_bonus, "positions"),)
    return [shot._replace(cr=0, blast=True, aim=(), situation=bonus, bonus=(), skill_bonus=0) for shot in shots]


def _hazard_hexes(board: Board) -> frozenset[Hex]:
    def is_hazard(terrain_id: str) -> bool:
        terrain = board.terrains[terrain_id]
        return bool(terrain.bursts and terrain.ip) and not terrain.solid

    (indices,) = board.spread(lambda ground: is_hazard(ground.terrain)).nonzero()
    return frozenset(at for at in map(board.hex_of, indices.tolist()) if at in board)
