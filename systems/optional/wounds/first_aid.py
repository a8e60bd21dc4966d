"""First aid: the deed that stops a wound's bleeding."""

from components.actions import Deed, OnUnit
from components.wounds import Bleeding
from game.base.quick_dataclass import dataclass
from game.model.definitions import Kind
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.deeds import Cost
from game.rules.handling import reach_refusal
from game.rules.skills import skill_rating
from game.rules.wounds import is_bleeding, turns_to_live
from game.world import World
from systems.optional.wounds.bleeding import dress_wounds
from systems.rule_module import ActionSpec

_MEDICINE_AND_SURGERY = (521, 525)
_VETERINARY_SKILLS = (526, 527)
_WORTH_OF_A_DRESSING = 30
_WORTH_OF_A_LAST_TURN = 150
"""The computer's extra points for treating someone who has one turn left. They are divided by the turns left."""

_NOT_BLEEDING = Refusal("It is not bleeding")


@dataclass(frozen=True)
class FirstAid(Deed, OnUnit):
    """Dress the wounds of `target`: the unit itself, someone beside it, or someone in its arms."""

    TAG = "first_aid"


def knows_first_aid(unit: Unit) -> bool:
    """True for commandos, and for people who fight."""
    return unit.type.kind in (Kind.CC, Kind.HUMAN) and unit.type.body == "humanoid" and not unit.type.civilian


def score_for(scene: Scene, unit: Unit, patient: Unit | None) -> int:
    """The score of a unit's check: what everyone knows, plus its best skill for the patient's kind of body."""
    is_animal = patient is not None and patient.type.body != "humanoid"
    rating = skill_rating(unit, *(_VETERINARY_SKILLS if is_animal else _MEDICINE_AND_SURGERY))
    return scene.game_data.rulings.first_aid_score + rating


def _refusal(scene: Scene, unit: Unit, deed: FirstAid) -> Refusal | None:
    patient = scene.unit(deed.target)
    if not knows_first_aid(unit):
        return Refusal.UNSKILLED
    if patient is None or not scene.knows_of(unit, patient) or (patient.working and scene.hostile(unit, patient)):
        return Refusal.NO_TARGET
    is_at_hand = unit.id in (patient.id, patient.carrier)
    if not is_at_hand and (refusal := reach_refusal(scene, unit, patient)):
        return refusal
    return None if is_bleeding(scene, patient) else _NOT_BLEEDING


def _cost(scene: Scene, unit: Unit, deed: FirstAid) -> Cost:
    return Cost(check=score_for(scene, unit, scene.unit(deed.target)))


def _offers(scene: Scene, unit: Unit, phase: int) -> list[FirstAid]:
    if not knows_first_aid(unit):
        return []
    return [FirstAid(phase, target=other.id) for other in scene.units.values() if is_bleeding(scene, other)]


def _worth(scene: Scene, unit: Unit, deed: FirstAid) -> float:
    patient = scene.unit(deed.target)
    if patient is None or scene.hostile(unit, patient):
        return 0
    turns = turns_to_live(scene, patient)
    return _WORTH_OF_A_DRESSING + (_WORTH_OF_A_LAST_TURN / turns if turns else 0)


def _most_worth(scene: Scene, unit: Unit) -> float:
    return max((_worth(scene, unit, deed) for deed in _offers(scene, unit, scene.clock.phase)), default=0)


def _effect(world: World, unit: Unit, deed: FirstAid) -> None:
    assert deed.target is not None
    patient = world.unit(deed.target)
    passed = world.check(unit.id, deed.TAG, score_for(world.scene, unit, patient)).passed
    world.emit(Acted(unit.id, deed.TAG, patient.id, at=patient.place or unit.at, success=passed))
    if passed:
        dress_wounds(world, patient)
        world.drop(patient.id, Bleeding)


SPEC = ActionSpec(
    action=FirstAid,
    refusal=_refusal,
    cost=_cost,
    offers=_offers,
    worth=_worth,
    most_worth=_most_worth,
    effect=_effect,
    urgent=True,
    public_details=("at",),
    wording=DeedWording(
        name="First aid",
        order="First aid{on_target}",
        log="uses first aid{on_target}",
        note="Stops the bleeding and ends shock. It gives no IP back. Medical skill helps.",
        topic="wounds",
    ),
    animation=DeedAnimation("mend", sound="item", tint="health", badge="dressed", caption="first aid"),
)
