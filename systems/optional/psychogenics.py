"""Psychogenics: four powers of the mind, each a deed that is paid for in Psychons and lasts ten phases."""

from dataclasses import replace
from math import ceil

from components.actions import Deed, OnHex, OnUnit, WithAmount
from components.battlefield import Vision
from components.component import Component
from components.conditions import Condition
from components.identity import Escorted
from components.plan import Plan
from game.base.quick_dataclass import dataclass
from game.model.clock import CYCLES, PHASES_A_TURN, tick
from game.model.definitions import Form, Kind, Weapon
from game.model.events import Acted, Joined
from game.model.figures import Figure
from game.model.modifiers import Modifier, Modifiers
from game.model.orders import Refusal
from game.model.presentation import CheckWording, ConditionWording, DeedAnimation, DeedWording
from game.model.scenario import Placement
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.checks import RESISTS_POWERS
from game.rules.combat.attack import TO_HIT
from game.rules.deeds import AmountLimit, Cost
from game.rules.sight.unit_sight import can_see
from game.rules.skills import UNTRAINED, skill_rating
from game.rules.unit_figures import UNIT_FIGURE
from game.rules.worth import likeliest_victim, likely_harm, lost_enemies
from game.world import World
from systems.conditions import afflict, lift
from systems.knowledge import learn
from systems.rule_module import ActionSpec, RuleModule

LASTS = PHASES_A_TURN
DEFLECTING = "deflecting"
"""The condition of a unit that Deflect shields. Its amount comes off attacks against the unit."""
NO_PSYCHONS = Refusal("Not enough Psychons")
_TOPIC = "psychogenics"
_RESIST_CHECK = "resist hold"
_USUAL_AMOUNT = 10
"""The Psychons that an offer of Deflect or Clairvoyance starts with."""
_POINTS_FOR_A_CIVILIAN = 50
_POINTS_FOR_FINDING = 20

_FORM_DEFLECTED_BY = {
    311: Form.IMPACT,
    312: Form.IMPACT,
    314: Form.SONIC,
    321: Form.THERMAL,
    322: Form.LASER,
    323: Form.ELECTROMAGNETIC,
}
"""The Areas of Matter and Energy that can deflect, each with the form of attack that it works on."""
_INDIVIDUAL_THOUGHTS = 332
_ENTIRE_BEINGS = 333
_GROUPS = 334
_VISUAL_RECEPTION = 461


@dataclass(frozen=True, slots=True)
class Psychons(Component):
    """What a unit has left to spend on powers."""

    TAG = "psychons"

    left: int
    full: int


@dataclass(frozen=True)
class Deflect(Deed, OnUnit, WithAmount):
    """Take `amount` off attacks against `target`, in the forms that the user's Areas work on."""

    TAG = "deflect"


@dataclass(frozen=True)
class Hold(Deed, OnUnit):
    """Stop `target` moving."""

    TAG = "hold"


@dataclass(frozen=True)
class Calm(Deed, OnUnit, WithAmount):
    """Have up to `amount` civilians in sight take orders: `target` first, and then the nearest."""

    TAG = "calm"


@dataclass(frozen=True)
class Clairvoyance(Deed, OnHex, WithAmount):
    """See everything within half of `amount` metres of the hex `at`."""

    TAG = "clairvoyance"


Power = Deflect | Hold | Calm | Clairvoyance

_SKILLS: dict[type[Deed], tuple[int, ...]] = {
    Deflect: tuple(_FORM_DEFLECTED_BY),
    Hold: (_ENTIRE_BEINGS,),
    Calm: (_INDIVIDUAL_THOUGHTS, _GROUPS),
    Clairvoyance: (_VISUAL_RECEPTION,),
}
"""Each power is checked against a unit's best rating among these."""


def _set_up(scene: Scene, unit: Unit, placement: Placement) -> list[Component]:
    return [Psychons(unit.type.neural, unit.type.neural)] if unit.type.kind is Kind.CC else []


def _psychons_left(unit: Unit) -> int:
    psychons = unit.get(Psychons)
    return psychons.left if psychons else 0


def _figure(scene: Scene, unit: Unit) -> str:
    return f"{_psychons_left(unit)} Psychons" if Psychons in unit else ""


def _deflection(scene: Scene, attacker: Unit, weapon: Weapon, target: Unit | None) -> Modifiers:
    deflecting = target.affliction(DEFLECTING) if target else None
    if deflecting is None or (deflecting.forms and weapon.form not in deflecting.forms):
        return ()
    return (Modifier("Deflected", -deflecting.amount, _TOPIC),)


def _forms_deflected_by(unit: Unit) -> tuple[str, ...]:
    """The forms of attack that a unit has the Areas to deflect."""
    return tuple(
        sorted({form.value for area, form in _FORM_DEFLECTED_BY.items() if skill_rating(unit, area) > UNTRAINED})
    )


def _rating(unit: Unit, power: type[Deed]) -> int:
    return skill_rating(unit, *_SKILLS[power])


def _price(scene: Scene, unit: Unit, power: Power) -> int:
    """A power's Psychons: the victim's Mental for Hold, one a civilian for Calm, and otherwise the amount chosen."""
    if isinstance(power, Hold):
        victim = scene.unit(power.target)
        return victim.type.mental if victim else 0
    return len(_calmed_by(scene, unit, power)) if isinstance(power, Calm) else power.amount


def _cost(scene: Scene, unit: Unit, power: Power) -> Cost:
    return Cost(points=_price(scene, unit, power), point_name="Psychon", check=_score(scene, unit, power))


def _score(scene: Scene, unit: Unit, power: Power) -> int:
    """The score of a power's check: its rating, less the resistance of the hardest unit that it is used on."""
    subjects = []
    if isinstance(power, Calm):
        subjects = _calmed_by(scene, unit, power)
    elif isinstance(power, OnUnit) and (target := scene.unit(power.target)):
        subjects = [target]
    resistances = (resists(scene, subject) for resists in scene.hooks[RESISTS_POWERS] for subject in subjects)
    return _rating(unit, type(power)) - max(resistances, default=0)


def _refusal(scene: Scene, unit: Unit, power: Power) -> Refusal | None:
    if Psychons not in unit or _rating(unit, type(power)) == UNTRAINED:
        return Refusal.UNSKILLED
    if isinstance(power, Deflect | Clairvoyance) and power.amount < 1:
        return NO_PSYCHONS
    if refusal := _target_refusal(scene, unit, power):
        return refusal
    return NO_PSYCHONS if _price(scene, unit, power) > _psychons_left(unit) else None


def _target_refusal(scene: Scene, unit: Unit, power: Power) -> Refusal | None:
    if isinstance(power, Calm):
        return None if _calmed_by(scene, unit, power) else Refusal.NO_TARGET
    if isinstance(power, Clairvoyance):
        is_on_floor = power.at is not None and power.at in scene.board and scene.board.same_floor(unit.at, power.at)
        return None if is_on_floor else Refusal.NO_TARGET
    target = scene.unit(power.target)
    if target and not target.standing and scene.knows_of(unit, target):
        return Refusal.NO_TARGET
    return None if target and _is_in_sight(scene, unit, target) else Refusal.NO_SIGHT


def _is_in_sight(scene: Scene, unit: Unit, other: Unit) -> bool:
    return other.id == unit.id or (scene.knows_of(unit, other) and can_see(scene, unit, other))


def _calmed_by(scene: Scene, unit: Unit, calm: Calm) -> list[Unit]:
    """The civilians and berserkers that Calm reaches: its target, and then the nearest others in sight that need it."""
    civilians = (other for other in scene.standing if other.type.civilian)
    uneasy = (each for each in civilians if each.side != unit.side or Condition.FLEEING in each.conditions)
    berserk = (other for other in scene.standing if Condition.BERSERK in other.conditions)
    in_sight = [each for each in (*uneasy, *berserk) if _is_in_sight(scene, unit, each)]
    in_sight.sort(key=lambda each: (each.id != calm.target, gap(unit, each)))
    most = calm.amount if skill_rating(unit, _GROUPS) > UNTRAINED else 1
    return in_sight[: max(1, most)]


def _offer_deflect(scene: Scene, unit: Unit, phase: int) -> list[Deflect]:
    amount = min(_USUAL_AMOUNT, _psychons_left(unit))
    return [
        Deflect(phase, target=other.id, amount=amount) for other in scene.standing if not scene.hostile(unit, other)
    ]


def _offer_hold(scene: Scene, unit: Unit, phase: int) -> list[Hold]:
    return [Hold(phase, target=other.id) for other in scene.standing if scene.hostile(unit, other)]


def _offer_calm(scene: Scene, unit: Unit, phase: int) -> list[Calm]:
    return [Calm(phase, amount=_psychons_left(unit))]


def _offer_clairvoyance(scene: Scene, unit: Unit, phase: int) -> list[Clairvoyance]:
    return [Clairvoyance(phase, at=unit.at, amount=min(_USUAL_AMOUNT, _psychons_left(unit)))]


def _deflect_worth(scene: Scene, unit: Unit, deflect: Deflect) -> float:
    """The harm that it spares its subject, from the enemies to which that is the nearest."""
    subject = scene.unit(deflect.target)
    if subject is None or DEFLECTING in subject.conditions:
        return 0
    forms = _forms_deflected_by(unit)
    spared = 0.0
    for enemy in scene.enemies_of(unit):
        if likeliest_victim(scene, enemy) == subject:
            spared += likely_harm(scene, enemy, subject)
            spared -= likely_harm(scene, enemy, subject, penalty=deflect.amount, forms=forms)
    return len(CYCLES) * spared


def _hold_worth(scene: Scene, unit: Unit, hold: Hold) -> float:
    """The harm that its victim could do only by moving."""
    enemy = scene.unit(hold.target)
    victim = likeliest_victim(scene, enemy) if enemy else None
    if enemy is None or victim is None or Condition.HELD in enemy.conditions:
        return 0
    return len(CYCLES) * (likely_harm(scene, enemy, victim) - likely_harm(scene, enemy, victim, can_move=False))


def _calm_worth(scene: Scene, unit: Unit, calm: Calm) -> float:
    return _POINTS_FOR_A_CIVILIAN * len(_calmed_by(scene, unit, calm))


def _aim_clairvoyance(scene: Scene, unit: Unit, clairvoyance: Clairvoyance) -> list[Clairvoyance]:
    return [replace(clairvoyance, at=ghost.at) for ghost in lost_enemies(scene, unit)]


def _clairvoyance_worth(scene: Scene, unit: Unit, clairvoyance: Clairvoyance) -> float:
    """It is aimed only where an enemy has just slipped from sight, and a wider look is likelier to find it."""
    return _POINTS_FOR_FINDING * clairvoyance.amount / _USUAL_AMOUNT


def _pay_and_check(world: World, unit: Unit, power: Power) -> Acted:
    """Takes a power's Psychons and makes its check. Returns its event, which says whether the check passed."""
    price = _price(world.scene, unit, power)
    _pay(world, unit, price)
    passed = world.check(unit.id, power.TAG, _score(world.scene, unit, power)).passed
    return Acted(unit.id, power.TAG, amount=price, success=passed)


def _pay(world: World, unit: Unit, price: int) -> None:
    if Psychons in unit:
        world.change(unit.id, Psychons, left=_psychons_left(unit) - price)


def _deflect(world: World, unit: Unit, deflect: Deflect) -> None:
    assert deflect.target is not None
    event = _pay_and_check(world, unit, deflect)
    world.emit(replace(event, target=deflect.target, at=world.unit(deflect.target).at))
    earlier = world.unit(deflect.target).affliction(DEFLECTING)
    if event.success and not (earlier and earlier.amount > deflect.amount):
        afflict(world, deflect.target, DEFLECTING, LASTS, amount=deflect.amount, forms=_forms_deflected_by(unit))


def _hold(world: World, unit: Unit, hold: Hold) -> None:
    assert hold.target is not None
    victim = world.unit(hold.target)
    event = _pay_and_check(world, unit, hold)
    holds = event.success and not _resists(world, victim, event.amount)
    world.emit(replace(event, target=victim.id, at=victim.at, success=holds))
    if holds:
        afflict(world, victim.id, Condition.HELD, LASTS)


def _resists(world: World, victim: Unit, price: int) -> bool:
    """True if a trained victim, who pays half the Hold's price, throws it off."""
    rating = _rating(victim, Hold)
    half = ceil(price / 2)
    if rating == UNTRAINED or (Psychons in victim and _psychons_left(victim) < half):
        return False
    _pay(world, victim, half)
    return world.check(victim.id, _RESIST_CHECK, rating).passed


def _calm(world: World, unit: Unit, calm: Calm) -> None:
    event = _pay_and_check(world, unit, calm)
    world.emit(replace(event, target=calm.target))
    if not event.success:
        return
    for civilian in _calmed_by(world.scene, unit, calm):
        lift(world, civilian.id, Condition.FLEEING)
        lift(world, civilian.id, Condition.BERSERK)
        if civilian.type.civilian and civilian.side != unit.side:
            world.set(civilian.id, Escorted(unit.side, tick(world.clock) + LASTS), Plan())
            world.emit(Joined(civilian.id, unit.side))


def _see_afar(world: World, unit: Unit, clairvoyance: Clairvoyance) -> None:
    assert clairvoyance.at is not None
    event = _pay_and_check(world, unit, clairvoyance)
    world.emit(replace(event, at=clairvoyance.at))
    if event.success:
        scene = world.scene
        team = scene.team_of(unit)
        radius = clairvoyance.amount // 2 // scene.board.metres_per_hex
        vision = Vision(clairvoyance.at, radius, tick(world.clock) + LASTS)
        learn(world, team, visions=(*scene.knowledge[team].visions, vision))


def _wording(name: str, order: str, log: str, note: str) -> DeedWording:
    return DeedWording(name=name, order=order, log=log, amount="{} Psychons", note=note, topic=_TOPIC)


_ANIMATION = DeedAnimation("cast", sound="psychic", tint="psychic")
_AMOUNT = AmountLimit("Psychons", _psychons_left)

_DEFLECT = ActionSpec(
    action=Deflect,
    refusal=_refusal,
    cost=_cost,
    offers=_offer_deflect,
    amount=_AMOUNT,
    worth=_deflect_worth,
    seldom_pays=True,
    effect=_deflect,
    public_details=("at",),
    wording=_wording(
        name="Deflect",
        order="Deflect attacks on {target}",
        log="casts Deflect{on_target}",
        note="For ten phases, each Psychon is −1 on the forms of attack that the caster's Areas work on.",
    ),
    animation=_ANIMATION,
)
_HOLD = ActionSpec(
    action=Hold,
    refusal=_refusal,
    cost=_cost,
    offers=_offer_hold,
    worth=_hold_worth,
    seldom_pays=True,
    effect=_hold,
    public_details=("at",),
    wording=_wording(
        name="Hold", order="Hold {target}", log="casts Hold{on_target}", note="It cannot move for ten phases."
    ),
    animation=_ANIMATION,
)
_CALM = ActionSpec(
    action=Calm,
    refusal=_refusal,
    cost=_cost,
    offers=_offer_calm,
    amount=_AMOUNT,
    worth=_calm_worth,
    seldom_pays=True,
    effect=_calm,
    wording=_wording(
        name="Calm",
        order="Calm the civilians",
        log="calms the civilians",
        note="They stop fleeing and take your orders for ten phases. It also ends a rage.",
    ),
    animation=_ANIMATION,
)
_CLAIRVOYANCE = ActionSpec(
    action=Clairvoyance,
    refusal=_refusal,
    cost=_cost,
    offers=_offer_clairvoyance,
    amount=_AMOUNT,
    aimed=_aim_clairvoyance,
    worth=_clairvoyance_worth,
    seldom_pays=True,
    effect=_see_afar,
    wording=_wording(
        name="Far sight",
        order="Clairvoyance",
        log="looks from afar",
        note="See all within half as many metres as Psychons, for ten phases.",
    ),
    animation=_ANIMATION,
)

MODULE = RuleModule(
    id="psychogenics",
    name="Psychogenics",
    summary="Trained commandos may deflect, hold, calm and see afar.",
    rule_sets=("advanced",),
    set_up=_set_up,
    hooks=(TO_HIT.add(_deflection), UNIT_FIGURE.add(_figure)),
    actions=(_DEFLECT, _HOLD, _CALM, _CLAIRVOYANCE),
    conditions={DEFLECTING: ConditionWording("is shielded by Deflect", "is no longer shielded", badge="deflect")},
    figures=(Figure("Psychons", Psychons, "left", tip="What it has left to spend on powers."),),
    checks={_RESIST_CHECK: CheckWording("resistance", _TOPIC)},
)
