"""What is within a unit's arm's length, and what it can carry: the questions that several deeds ask."""

from collections.abc import Callable
from math import prod

from components.capabilities import HasBattery
from game.base.hexes import Hex
from game.model.board import Board
from game.model.hooks import Hook
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Item, Unit, gap
from game.rules.strength import carry_limit

CARRY_FACTOR = Hook[Callable[[Unit], int]]("carry factor")
"""Gives a number by which to multiply the most that a unit can carry."""


def reach_refusal(scene: Scene, unit: Unit, thing: Item | Unit | None) -> Refusal | None:
    """Why a unit cannot touch a thing, or None if it can: the thing must be adjacent, and pass melee's height test."""
    if thing is None or thing.place is None or gap(unit, thing) > 1 or not scene.board.same_floor(unit.at, thing.at):
        return Refusal.NOT_ADJACENT
    level = scene.board.surface_at(thing.at)
    return None if within_reach(scene.board, unit, unit.at, level) else Refusal.OUT_OF_REACH


def is_beside(scene: Scene, unit: Unit, thing: Item | Unit | None) -> bool:
    """True if a thing is on the map, and a unit can touch it."""
    return reach_refusal(scene, unit, thing) is None


def are_at_ends_of_a_link(board: Board, unit: Unit, other: Unit) -> bool:
    """True if two units face each other through a link, which lets them see each other and fight hand to hand."""
    return other.at in board.linked_to(unit.at)


def within_reach(board: Board, unit: Unit, at: Hex, level: int) -> bool:
    """True if a unit standing at `at` could strike or touch something whose surface is at `level` cm."""
    return abs(level - board.surface_at(at)) <= unit.height


def places_in_reach(board: Board, unit: Unit, at: Hex, radius: int = 0) -> list[Hex]:
    """The hexes from which a unit could touch something of `radius` at a hex, that hex first."""
    near = board.disc_on_floor(at, 1 + radius + unit.radius)
    return [place for place in near if within_reach(board, unit, place, board.surface_at(at))]


def is_friend_beside(scene: Scene, unit: Unit, other: Unit) -> bool:
    """True if `other` is another unit of the same team, and is next to `unit`."""
    return other.id != unit.id and scene.team_of(other) == scene.team_of(unit) and is_beside(scene, unit, other)


def friends_beside(scene: Scene, unit: Unit) -> list[Unit]:
    """The units of the same team that are next to a unit, fallen or not."""
    return [other for other in scene.units.values() if is_friend_beside(scene, unit, other)]


def things_at_hand(scene: Scene, unit: Unit) -> list[Item | Unit]:
    """The items and units that a unit carries or is next to."""
    return [thing for thing in scene.things() if thing.carrier == unit.id or is_beside(scene, unit, thing)]


def carrying_refusal(scene: Scene, unit: Unit, thing: Item | Unit) -> Refusal | None:
    """Why a unit cannot add a thing to its load, or None if it can."""
    load = sum(each.type.mass for each in scene.load_of(unit))
    limit = carry_limit(unit.type.physical) * prod(factor(unit) for factor in scene.hooks[CARRY_FACTOR])
    if load + thing.type.mass > limit:
        return Refusal.TOO_HEAVY
    holds_missile = any(map(is_throwable, scene.load_of(unit)))
    return Refusal.HANDS_FULL if holds_missile and is_throwable(thing) else None


def is_throwable(thing: Item | Unit) -> bool:
    """True for a vehicle, and for an item that is marked as throwable. The thrower must still be strong enough."""
    return thing.type.throwable if isinstance(thing, Item) else thing.type.is_vehicle


def charging_refusal(scene: Scene, unit: Unit, target: Unit) -> Refusal | None:
    """Why a unit cannot put power into `target`, which may be itself. None if it can."""
    if target.id != unit.id and not (target.standing and is_friend_beside(scene, unit, target)):
        return Refusal.NOT_ADJACENT
    return None if HasBattery in target else Refusal.NO_NEED
