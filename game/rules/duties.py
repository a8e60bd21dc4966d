"""What wakes a unit that waits, guards or patrols."""

from components.duty import Duty, Unwary, Woken
from components.identity import Concealed
from game.base.hexes import Hex, disc
from game.model.scene import Scene, View
from game.model.unit import Unit, gap
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.unit_sight import can_see, has_eyes, notices, smoke_for

EARSHOT = 10
"""Metres within which a unit is woken by a friend that is attacked, or that is alerted by an enemy."""
_FARTHEST_SHOWN = 40
"""Hexes. A unit that notices from farther off would only tint the whole map."""


def spots(scene: Scene, unit: Unit, other: Unit) -> bool:
    """True if a unit itself has picked out another, which is not hidden."""
    return Concealed not in other and scene.knows_of(unit, other) and notices(scene, unit, other)


def senses_an_enemy(scene: Scene, unit: Unit) -> bool:
    """True if a guard or a patrol has spotted an enemy, or a waiting unit has one beside it. Civilians do not count."""
    enemies = (other for other in scene.enemies_of(unit) if not other.type.civilian)
    if unit[Duty].kind == "wait":
        return any(gap(unit, enemy) <= 1 and can_see(scene, unit, enemy) for enemy in enemies)
    return any(spots(scene, unit, enemy) for enemy in enemies)


def finds_a_body(scene: Scene, unit: Unit) -> bool:
    """True if a guard or a patrol sees a fallen friend who had a duty too."""
    if unit[Duty].kind == "wait":
        return False
    fallen = (other for other in scene.units.values() if other.place is not None and not other.standing)
    friends = (other for other in fallen if scene.team_of(other) == scene.team_of(unit))
    return any((Duty in friend or Woken in friend) and notices(scene, unit, friend) for friend in friends)


def is_in_earshot(scene: Scene, unit: Unit, friend: Unit) -> bool:
    """True if a unit would hear another of its own team cry out. An unwary one hears no farther than it notices."""
    board = scene.board
    earshot = board.hexes_in(EARSHOT)
    if Unwary in unit:
        earshot = min(earshot, unit[Unwary].notices_within)
    if scene.team_of(unit) != scene.team_of(friend) or gap(unit, friend) > earshot:
        return False
    return board.ground(unit.at).floor == board.ground(friend.at).floor


def hexes_watched_by_the_unwary(view: View) -> frozenset[Hex]:
    """Where the unwary units in a view would notice someone of their own height, as they stand now."""
    board = view.board
    watched: set[Hex] = set()
    for unit in view.standing:
        if Unwary in unit and has_eyes(unit) and unit[Unwary].notices_within <= _FARTHEST_SHOWN:
            in_sight = field_of_view(board, unit.at, unit.height, unit.height, smoke_for(view, unit))
            near = disc(unit.at, unit.radius + unit[Unwary].notices_within)
            watched.update(at for at in near if at in board and in_sight[board.index(at)])
    if view.side is not None and view.revealed is not None:
        watched &= view.revealed
    return frozenset(at for at in watched if not board.terrain(at).solid)
