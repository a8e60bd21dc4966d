"""Blowing smoke away."""

from dataclasses import replace

from components.actions import Deed
from components.battlefield import Clouds
from components.capabilities import HasTools
from game.base.hexes import Hex
from game.base.ids import BATTLE
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.deeds import Cost
from game.rules.sight.unit_sight import has_line
from game.world import World
from systems.rule_module import ActionSpec

_POINTS_FOR_A_LINE = 40


@dataclass(frozen=True)
class ClearSmoke(Deed):
    """Clear the smoke from the unit's own hexes and those round it."""

    TAG = "clear_smoke"


def _hexes_to_clear(scene: Scene, unit: Unit) -> list[Hex]:
    """The smoky hexes in and beside a unit, nearest first, as many as it can pay for."""
    smoky = [at for at in scene.board.disc_on_floor(unit.at, unit.radius + 1) if at in scene.smoke]
    pu_a_hex = scene.game_data.rulings.clear_smoke_pu
    return smoky[: unit.pu // pu_a_hex] if pu_a_hex else smoky


def _refusal(scene: Scene, unit: Unit, deed: ClearSmoke) -> Refusal | None:
    if HasTools not in unit:
        return Refusal.UNSKILLED
    return None if _hexes_to_clear(scene, unit) else Refusal.NO_NEED


def _cost(scene: Scene, unit: Unit, deed: ClearSmoke) -> Cost:
    return Cost(scene.game_data.rulings.clear_smoke_pu * len(_hexes_to_clear(scene, unit)))


def _offers(scene: Scene, unit: Unit, phase: int) -> list[ClearSmoke]:
    return [ClearSmoke(phase)]


def _worth(scene: Scene, unit: Unit, deed: ClearSmoke) -> float:
    """Clearing smoke is worth a shot, if it opens a line to an enemy."""
    smoke_left = scene.smoke.difference(_hexes_to_clear(scene, unit))
    for enemy in scene.enemies_of(unit):
        if has_line(scene, unit, enemy, smoke_left) and not has_line(scene, unit, enemy, scene.smoke):
            return _POINTS_FOR_A_LINE
    return 0


def _effect(world: World, unit: Unit, deed: ClearSmoke) -> None:
    cleared = _hexes_to_clear(world.scene, unit)
    clouds = []
    for cloud in world.scene.clouds:
        if left := tuple(at for at in cloud.hexes if at not in cleared):
            clouds.append(replace(cloud, hexes=left))
    world.set(BATTLE, Clouds(tuple(clouds)))
    world.emit(Acted(unit.id, deed.TAG, at=unit.at, amount=len(cleared)))


SPEC = ActionSpec(
    action=ClearSmoke,
    refusal=_refusal,
    cost=_cost,
    offers=_offers,
    worth=_worth,
    seldom_pays=True,
    effect=_effect,
    public_details=("at", "amount"),
    wording=DeedWording(
        name="Clear smoke",
        order="Clear smoke",
        log="clears the smoke",
        amount="{} hexes",
        note="From its own hex and those round it.",
        topic="smoke",
    ),
    animation=DeedAnimation("ripple", sound="smoke"),
)
