"""Opening a door from beside it. A locked one takes a key, or else a check."""

from components.actions import Deed, OnHex
from components.identity import ItemIdentity
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.board import CLOSED_DOORS
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.deeds import Cost
from game.rules.doors import doors_beside
from game.rules.skills import SkillId, skill_rating
from game.world import World
from systems.doors import set_door
from systems.rule_module import ActionSpec

_NO_DOOR = Refusal("There is no closed door there, beside it")


@dataclass(frozen=True)
class OpenDoor(Deed, OnHex):
    """Open the door in the hex `at`."""

    TAG = "open_door"


def score_to_open(scene: Scene, unit: Unit, at: Hex) -> int | None:
    """The score of the check that a unit needs to open a door. None if it is unlocked, or the unit has its key."""
    door = scene.board.terrain(at)
    if door.door != "locked" or any(item[ItemIdentity].type == door.key for item in scene.items_of(unit)):
        return None
    return max(0, max(unit.type.physical, skill_rating(unit, SkillId.MECHANICS)) - door.lock)


def _refusal(scene: Scene, unit: Unit, deed: OpenDoor) -> Refusal | None:
    return None if deed.at in doors_beside(scene.board, unit, *CLOSED_DOORS) else _NO_DOOR


def _cost(scene: Scene, unit: Unit, deed: OpenDoor) -> Cost:
    return Cost(check=score_to_open(scene, unit, deed.at) if deed.at and deed.at in scene.board else None)


def _offers(scene: Scene, unit: Unit, phase: int) -> list[OpenDoor]:
    return [OpenDoor(phase, at=at) for at in doors_beside(scene.board, unit, *CLOSED_DOORS)]


def _effect(world: World, unit: Unit, deed: OpenDoor) -> None:
    assert deed.at is not None
    score = score_to_open(world.scene, unit, deed.at)
    opens = score is None or world.check(unit.id, deed.TAG, score).passed
    world.emit(Acted(unit.id, deed.TAG, at=deed.at, success=opens))
    if opens:
        set_door(world, deed.at, "open", unit.id)


SPEC = ActionSpec(
    action=OpenDoor,
    refusal=_refusal,
    cost=_cost,
    offers=_offers,
    effect=_effect,
    wording=DeedWording(
        name="Open door",
        order="Open the door",
        log="opens a door",
        note="A locked one takes a key, or a check of Physical or Mechanics.",
        topic="doors",
    ),
    animation=DeedAnimation("ripple", sound="item"),
)
