"""What walking and leaping share: who may move, who goes first, and paying for a move."""

from collections.abc import Sequence
from itertools import groupby

from components.movement import Progress
from components.plan import Activity
from game.base.hexes import Hex, disc
from game.base.ids import UnitId
from game.model.clock import COMMAND, DEED_PHASES
from game.model.unit import Unit
from game.rules.movement.late_penalty import room_for_penalty
from game.rules.movement.moves import Move, may_move
from game.world import World
from systems.power import spend


def is_free_to_move(unit: Unit, phase: int) -> bool:
    """True if a unit may move in a phase, which it may not if it has acted in it."""
    return phase != COMMAND and may_move(unit) and phase not in unit.activity.done


def by_right_of_way(world: World, units: Sequence[Unit]) -> list[Unit]:
    """Sorts units that may want the same hex. The higher Neural goes first, and a die settles ties."""
    ordered: list[Unit] = []
    by_neural = sorted(units, key=lambda unit: -unit.type.neural)
    for _, group in groupby(by_neural, lambda unit: unit.type.neural):
        equals = list(group)
        if len(equals) > 1:
            equals.sort(key=lambda unit: -world.die(unit.id, "right of way", 100))
        ordered += equals
    return ordered


def pay_for_move(world: World, unit: UnitId, move: Move) -> None:
    """Notes that a unit has made a move, and takes its PU."""
    world.moves.append((unit, move))
    if move.pu:
        spend(world, unit, move.pu, "leap" if move.leap else "movement")


def note_room_for_penalties(world: World) -> None:
    """As cycle 1 ends, notes how much attack penalty is left to each unit that has gone beyond its free step."""
    if world.clock.phase != DEED_PHASES[0]:
        return
    for unit in world.standing_with(Progress):
        if unit.progress.used > 1:
            world.change(unit.id, Activity, room_for_penalty=room_for_penalty(world.scene, unit))


def bump_into(world: World, unit: Unit, at: Hex) -> frozenset[Hex]:
    """Shows a unit's team whoever is in its way at `at`, and returns the hexes that they cover."""
    scene = world.scene
    in_the_way = [scene.occupants[part] for part in disc(at, unit.radius) if part in scene.occupants]
    others = [other for other in in_the_way if other.id != unit.id]
    for other in others:
        world.expose(other.id, scene.team_of(unit))
    return frozenset(part for other in others for part in other.footprint)
