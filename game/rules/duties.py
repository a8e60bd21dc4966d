"""What wakes a unit that waits, guards or patrols."""

from components.duty import Duty
from components.identity import Concealed
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.sight.unit_sight import can_see, notices

EARSHOT = 10
"""Metres within which a unit is woken by a friend that is attacked, or that is alerted by an enemy."""


def spots(scene: Scene, unit: Unit, other: Unit) -> bool:
    """True if a unit itself has picked out another, which is not hidden."""
    return Concealed not in other and scene.knows_of(unit, other) and notices(scene, unit, other)


def senses_an_enemy(scene: Scene, unit: Unit) -> bool:
    """True if a guard or a patrol has spotted an enemy, or a waiting unit has one beside it. Civilians do not count."""
    enemies = (other for other in scene.enemies_of(unit) if not other.type.civilian)
    if unit[Duty].kind == "wait":
        return any(gap(unit, enemy) <= 1 and can_see(scene, unit, enemy) for enemy in enemies)
    return any(spots(scene, unit, enemy) for enemy in enemies)


def is_in_earshot(scene: Scene, unit: Unit, friend: Unit) -> bool:
    """True if a unit would hear another of its own team cry out."""
    is_near = gap(unit, friend) <= scene.board.hexes_in(EARSHOT)
    return is_near and scene.team_of(unit) == scene.team_of(friend)
