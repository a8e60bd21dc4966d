"""Warding: a unit whose type has a `ward` raises every DV of the other aliens of its team that are near it."""

from game.model.definitions import Kind, Weapon
from game.model.modifiers import Modifier, Modifiers
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.defence import DEFENCE
from systems.rule_module import RuleModule


def _defence(scene: Scene, unit: Unit, weapon: Weapon, attacker: Unit) -> Modifiers:
    """The strongest ward that covers a unit. Wards do not add up."""
    if unit.type.kind is not Kind.ALIEN:
        return ()
    wards = [warden.type.ward for warden in scene.derived(_wardens) if _covers(scene, warden, unit)]
    return (Modifier("Warded", max(wards), "aliens"),) if wards else ()


def _wardens(scene: Scene) -> list[Unit]:
    return [unit for unit in scene.standing if unit.type.ward and unit.working]


def _covers(scene: Scene, warden: Unit, unit: Unit) -> bool:
    """True for a near friend. One that has a ward of its own is never covered, so two cannot shield each other."""
    is_near = gap(warden, unit) <= scene.board.hexes_in(warden.type.ward_range)
    return is_near and not unit.type.ward and scene.team_of(warden) == scene.team_of(unit)


MODULE = RuleModule(
    id="warding",
    name="Warding",
    summary="Some aliens shield those near them.",
    hooks=(DEFENCE.add(_defence),),
)
