"""Freeing a Thrall by hand: cutting the link of the yoke by which its side holds it."""

from components.actions import Deed, OnUnit
from components.capabilities import HasTools
from components.conditions import Condition
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.cybernetics import is_enthralled
from game.rules.deeds import Cost, nothing_unless_offered
from game.rules.handling import is_beside
from game.rules.movement.moves import may_move
from game.rules.skills import SkillId, skill_rating
from game.rules.strain import DEATH_WISH, STRAIN
from game.world import World
from systems.conditions import lift
from systems.optional.cyberspace.devices import cut_yoke
from systems.rule_module import ActionSpec

_POINTS_FOR_A_THRALL = 300
_SHAKEN_OFF = (Condition.STUNNED, Condition.BERSERK, Condition.GRAPPLED, Condition.PINNED, Condition.HELD, DEATH_WISH)


@dataclass(frozen=True)
class CutLink(Deed, OnUnit):
    """Cut the link of the Thrall `target`, which then takes the side of its rescuer."""

    TAG = "cut_link"


def thralls_for(scene: Scene, unit: Unit) -> list[Unit]:
    """The known enemies that a unit could free. Only a commando has the tools."""
    return [enemy for enemy in scene.enemies_of(unit) if is_enthralled(enemy)] if HasTools in unit else []


def _refusal(scene: Scene, unit: Unit, deed: CutLink) -> Refusal | None:
    target = scene.unit(deed.target)
    if target is None or target not in thralls_for(scene, unit):
        return Refusal.NO_TARGET
    return None if is_beside(scene, unit, target) else Refusal.NOT_ADJACENT


def _cost(scene: Scene, unit: Unit, deed: CutLink) -> Cost:
    target = scene.unit(deed.target)
    score = skill_rating(unit, SkillId.MECHANICS)
    if target and target.standing and not may_move(target):
        score += scene.game_data.rulings.still_thrall_bonus
    return Cost(check=score)


def _offers(scene: Scene, unit: Unit, phase: int) -> list[CutLink]:
    return [CutLink(phase, target=thrall.id) for thrall in thralls_for(scene, unit)]


def _worth(scene: Scene, unit: Unit, deed: CutLink) -> float:
    return _POINTS_FOR_A_THRALL


def _cut(world: World, unit: Unit, deed: CutLink) -> None:
    score = _cost(world.scene, unit, deed).check
    assert deed.target is not None
    assert score is not None
    passed = world.check(unit.id, deed.TAG, score).passed
    world.emit(Acted(unit.id, deed.TAG, deed.target, at=world.unit(deed.target).at, success=passed))
    if passed:
        for condition in _SHAKEN_OFF:
            lift(world, deed.target, condition)
        cut_yoke(world, deed.target, unit.side)


CUT_LINK = ActionSpec(
    action=CutLink,
    refusal=_refusal,
    cost=_cost,
    offers=_offers,
    most_worth=nothing_unless_offered(_offers),
    worth=_worth,
    urgent=True,
    effect=_cut,
    public_details=("at",),
    wording=DeedWording(
        name="Cut link",
        order="Cut the link of {target}",
        log="cuts at the link of {target}",
        note="A Mechanics check, much easier if it is stunned or held. Freed, it fights for you.",
        topic=STRAIN,
    ),
    animation=DeedAnimation("mend", sound="repair", tint="power", badge="yoke_pain", caption="link cut"),
)
