"""Warding: a unit whose type has a `ward` raises every DV of the other aliens of its team that are near it."""

from collections.abc import Iterable

from game.base.hexes import Hex
from game.model.definitions import Kind, Weapon
from game.model.modifiers import Modifier, Modifiers
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.attack import SURROUNDINGS_COUNT
from game.rules.combat.defence import DEFENCE, SHELTERS
from systems.rule_module import RuleModule


def _defence(scene: Scene, unit: Unit, weapon: Weapon, attacker: Unit) -> Modifiers:
    """The strongest ward that covers a unit. Wards do not add up."""
    wards = _wards_over(scene, unit)
    return (Modifier("Warded", max(wards), "aliens"),) if wards else ()


def _wards_over(scene: Scene, unit: Unit) -> list[int]:
    """The strength of each ward that covers a unit."""
    if not scene.derived(_wardens):
        return []
    near = (warden for warden in _wardens_of(scene, unit) if gap(warden, unit) <= _range_of(scene, warden))
    return [warden.type.ward for warden in near if scene.board.same_floor(warden.at, unit.at)]


def _is_covered(scene: Scene, unit: Unit) -> bool:
    return bool(_wards_over(scene, unit))


def _shelters(scene: Scene, unit: Unit) -> Iterable[tuple[Hex, int]]:
    """Each hex in which a unit would be covered, with the strongest ward there."""
    wards: dict[Hex, int] = {}
    for warden in _wardens_of(scene, unit):
        for at in scene.board.disc_on_floor(warden.at, _range_of(scene, warden) + warden.radius + unit.radius):
            wards[at] = max(wards.get(at, 0), warden.type.ward)
    return wards.items()


def _wardens(scene: Scene) -> list[Unit]:
    return [unit for unit in scene.standing if unit.type.ward and unit.working]


def _wardens_of(scene: Scene, unit: Unit) -> list[Unit]:
    """Those that could cover a unit. One with a ward of its own is never covered, so two cannot shield each other."""
    if unit.type.kind is not Kind.ALIEN or unit.type.ward:
        return []
    return [warden for warden in scene.derived(_wardens) if scene.team_of(warden) == scene.team_of(unit)]


def _range_of(scene: Scene, warden: Unit) -> int:
    return scene.board.hexes_in(warden.type.ward_range)


MODULE = RuleModule(
    id="warding",
    name="Warding",
    summary="Some aliens shield those near them.",
    hooks=(DEFENCE.add(_defence), SHELTERS.add(_shelters), SURROUNDINGS_COUNT.add(_is_covered)),
)
