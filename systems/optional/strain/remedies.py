"""The deeds that answer strain: talking a comrade down, and taking Jazz."""

from components.actions import Deed, OnUnit
from components.conditions import Condition
from components.strain import Wear
from game.base.quick_dataclass import dataclass
from game.model.definitions import Kind
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules import strain
from game.rules.deeds import Cost, nothing_unless_offered
from game.rules.skills import skill_rating
from game.world import World
from systems.conditions import afflict, lift
from systems.rule_module import ActionSpec

_PSYCHIATRY = 522
_TALKS_WITHIN_METRES = 3
_EPISODES = (Condition.BERSERK, Condition.OVERLAID, strain.DEATH_WISH)
_TOO_FAR = Refusal(f"The comrade must be within {_TALKS_WITHIN_METRES} m")
_NO_JAZZ = Refusal("It has no Jazz")
_POINTS_FOR_ENDING_A_RAGE = 120
_POINTS_FOR_ENDING_A_DEATH_WISH = 20
_POINTS_FOR_NOT_FREEZING = 100
_POINTS_FOR_A_CRAVING = 10


@dataclass(frozen=True)
class TalkDown(Deed, OnUnit):
    """Talk the comrade `target` out of a rage, a death wish or its overlay's grip."""

    TAG = "talk_down"


@dataclass(frozen=True)
class TakeJazz(Deed):
    """Take a dose of Jazz, which lasts for the battle."""

    TAG = "take_jazz"


def needs_talking_down(scene: Scene, unit: Unit, other: Unit) -> bool:
    """True if `other` is a comrade in an episode that a unit could talk it out of."""
    if other.conditions.isdisjoint(_EPISODES) or other.id == unit.id or unit.type.kind is Kind.ALIEN:
        return False
    return other.working and scene.team_of(other) == scene.team_of(unit)


def _talk_refusal(scene: Scene, unit: Unit, deed: TalkDown) -> Refusal | None:
    target = scene.unit(deed.target)
    if target is None or not needs_talking_down(scene, unit, target):
        return Refusal.NO_NEED
    is_near = gap(unit, target) <= max(1, scene.board.hexes_in(_TALKS_WITHIN_METRES))
    return None if is_near and scene.board.same_floor(unit.at, target.at) else _TOO_FAR


def _talk_cost(scene: Scene, unit: Unit, deed: TalkDown) -> Cost:
    """Only a rage needs a check."""
    target = scene.unit(deed.target)
    if target is None or Condition.BERSERK not in target.conditions:
        return Cost()
    return Cost(check=scene.game_data.rulings.talk_down_score + skill_rating(unit, _PSYCHIATRY))


def _talk_offers(scene: Scene, unit: Unit, phase: int) -> list[TalkDown]:
    return [TalkDown(phase, target=other.id) for other in scene.standing if needs_talking_down(scene, unit, other)]


def _talk_worth(scene: Scene, unit: Unit, deed: TalkDown) -> float:
    target = scene.unit(deed.target)
    if target and Condition.BERSERK in target.conditions:
        return _POINTS_FOR_ENDING_A_RAGE
    return _POINTS_FOR_ENDING_A_DEATH_WISH


def _talk(world: World, unit: Unit, deed: TalkDown) -> None:
    assert deed.target is not None
    score = _talk_cost(world.scene, unit, deed).check
    passed = score is None or world.check(unit.id, deed.TAG, score).passed
    world.emit(Acted(unit.id, deed.TAG, deed.target, at=world.unit(deed.target).at, success=passed))
    if passed:
        for episode in _EPISODES:
            lift(world, deed.target, episode)


def _jazz_refusal(scene: Scene, unit: Unit, deed: TakeJazz) -> Refusal | None:
    if not unit.get_or_default(Wear).jazz:
        return _NO_JAZZ
    return Refusal.NO_NEED if strain.ON_JAZZ in unit.conditions else None


def _jazz_cost(scene: Scene, unit: Unit, deed: TakeJazz) -> Cost:
    return Cost(points=1, point_name="dose")


def _jazz_offers(scene: Scene, unit: Unit, phase: int) -> list[TakeJazz]:
    return [TakeJazz(phase)] if Wear in unit and unit[Wear].jazz else []


def _jazz_worth(scene: Scene, unit: Unit, deed: TakeJazz) -> float:
    """Freezing costs most of a turn. The likelier rage is left aside, since a comrade can end that."""
    worth = _POINTS_FOR_NOT_FREEZING * strain.chance_of_episode(scene, unit, strain.RESIST_CYBERSHOCK)
    return worth + _POINTS_FOR_A_CRAVING if unit[Wear].craves_jazz else worth


def _take_jazz(world: World, unit: Unit, deed: TakeJazz) -> None:
    world.emit(Acted(unit.id, deed.TAG))
    world.change(unit.id, Wear, jazz=unit[Wear].jazz - 1)
    afflict(world, unit.id, strain.ON_JAZZ)


TALK_DOWN = ActionSpec(
    action=TalkDown,
    refusal=_talk_refusal,
    cost=_talk_cost,
    offers=_talk_offers,
    most_worth=nothing_unless_offered(_talk_offers),
    worth=_talk_worth,
    urgent=True,
    effect=_talk,
    public_details=("at",),
    wording=DeedWording(
        name="Talk down",
        order="Talk {target} down",
        log="talks to {target}",
        note=f"Within {_TALKS_WITHIN_METRES} m, it ends a death wish or an overlay's grip. A rage needs a check.",
        topic=strain.STRAIN,
    ),
    animation=DeedAnimation("cast", sound="status", tint="health", caption="talks"),
)
TAKE_JAZZ = ActionSpec(
    action=TakeJazz,
    refusal=_jazz_refusal,
    cost=_jazz_cost,
    offers=_jazz_offers,
    most_worth=nothing_unless_offered(_jazz_offers),
    worth=_jazz_worth,
    effect=_take_jazz,
    wording=DeedWording(
        name="Jazz",
        order="Take Jazz",
        log="takes Jazz",
        note="No cybershock for the rest of the battle, but a rage is likelier. It is addictive.",
        topic=strain.STRAIN,
    ),
    animation=DeedAnimation("badge", sound="power_up", badge="jazz", caption="jazz"),
)
