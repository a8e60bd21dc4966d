"""An active scan, which finds everyone nearby and gives the scanner away to them."""

from components.actions import Deed
from components.capabilities import HasTools
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.deeds import Cost
from game.rules.worth import lost_enemies
from game.world import World
from systems.rule_module import ActionSpec

_POINTS_FOR_FINDING = 8


@dataclass(frozen=True)
class Scan(Deed):
    """Scan round the unit, through anything."""

    TAG = "scan"


def _refusal(scene: Scene, unit: Unit, deed: Scan) -> Refusal | None:
    return None if HasTools in unit else Refusal.UNSKILLED


def _cost(scene: Scene, unit: Unit, deed: Scan) -> Cost:
    return Cost(scene.game_data.rulings.scan_pu)


def _offers(scene: Scene, unit: Unit, phase: int) -> list[Scan]:
    return [Scan(phase)]


def _worth(scene: Scene, unit: Unit, deed: Scan) -> float:
    """A scan is worth making where an enemy has just slipped from sight."""
    radius = scene.board.hexes_in(scene.game_data.rulings.scan_range)
    return _POINTS_FOR_FINDING if any(gap(unit, ghost.at) <= radius for ghost in lost_enemies(scene, unit)) else 0


def _effect(world: World, unit: Unit, deed: Scan) -> None:
    scene = world.scene
    radius = scene.board.hexes_in(scene.game_data.rulings.scan_range)
    for other in scene.standing:
        if gap(unit, other) <= radius and scene.board.same_floor(unit.at, other.at):
            world.expose(other.id, scene.team_of(unit))
            world.expose(unit.id, scene.team_of(other))
    world.emit(Acted(unit.id, deed.TAG, at=unit.at, amount=radius))


SPEC = ActionSpec(
    action=Scan,
    refusal=_refusal,
    cost=_cost,
    offers=_offers,
    worth=_worth,
    seldom_pays=True,
    effect=_effect,
    public_details=("at", "amount"),
    wording=DeedWording(
        name="Scan",
        order="Scan",
        log="scans",
        amount="{} hexes round",
        note="Shows every unit nearby, through anything, and shows this one to them.",
        topic="sight",
    ),
    animation=DeedAnimation("sweep", sound="scan", tint="commando"),
)
