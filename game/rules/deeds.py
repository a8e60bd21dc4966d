"""Every action that is not an attack: when it can be done, what it costs, and its chance."""

from collections.abc import Iterator
from typing import NamedTuple

from components.conditions import Condition
from components.identity import Concealed
from components.plan import Act, Deed
from components.vitals import Armament, Fallen, Integrity, Maimed, Power, Psychons, Wounds
from game.base.dice import check_chance
from game.base.hexes import Hex, disc
from game.model.clock import PHASES_A_TURN
from game.model.orders import Refusal
from game.model.scenario import Switch
from game.model.scene import Scene
from game.model.unit import Item, Unit, gap
from game.rules.characters.strength import carry_limit
from game.rules.sight.unit_sight import can_see
from game.rules.skills import MECHANICS, UNTRAINED, skill

POWER_SKILLS = {
    Deed.DEFLECT: (311, 312, 313, 314, 315, 321, 322, 323),
    Deed.HOLD: (331, 332, 333, 334),
    Deed.CALM: (331, 332, 333, 334),
    Deed.CLAIRVOYANCE: (461, 462, 463, 464, 465),
}


class Price(NamedTuple):
    """What a deed takes, and the score of the check that it needs, if any."""

    pu: int = 0
    psychons: int = 0
    score: int | None = None

    @property
    def chance(self) -> float:
        """That it works."""
        return 1 if self.score is None else check_chance(self.score)


def deed_preview(scene: Scene, unit: Unit, act: Act) -> Price:
    """What a deed would cost now."""
    rulings = scene.game_data.rulings
    target = scene.unit(act.target)
    match act.deed:
        case Deed.PASS_POWER:
            return Price(min(act.amount, _room_for_power(target) if target else act.amount))
        case Deed.CLEAR_SMOKE:
            return Price(rulings.clear_smoke_pu * len(smoke_to_clear(scene, unit)))
        case Deed.SCAN:
            return Price(rulings.scan_pu)
        case Deed.REPAIR:
            return Price(score=skill(unit, MECHANICS))
        case Deed.HOLD:
            return Price(0, target.type.mental if target else 0, skill(unit, *POWER_SKILLS[act.deed]))
        case Deed.CALM:
            return Price(0, len(calmed_by(scene, unit, act)), skill(unit, *POWER_SKILLS[act.deed]))
        case Deed.DEFLECT | Deed.CLAIRVOYANCE:
            return Price(0, act.amount, skill(unit, *POWER_SKILLS[act.deed]))
    return Price()


def deed_refusal(scene: Scene, unit: Unit, act: Act) -> Refusal | None:
    """Why a unit cannot do a deed from where it stands."""
    if not unit.working:
        return Refusal.OUT_OF_ACTION
    if Condition.FLEEING in unit.conditions:
        return Refusal.FLEEING
    if act.skip:
        return Refusal.HOLDING_FIRE
    if refusal := (_power_refusal if act.deed in POWER_SKILLS else _handiwork_refusal)(scene, unit, act):
        return refusal
    price = deed_preview(scene, unit, act)
    psychons = unit.get(Psychons)
    if price.pu > unit.pu:
        return Refusal.NO_POWER
    return Refusal.NO_PSYCHONS if price.psychons > (psychons.left if psychons else 0) else None


def possible_deeds(scene: Scene, unit: Unit, phase: int) -> list[Act]:
    """Every deed that a unit could do from where it stands, with a fair amount filled in."""
    if unit.type.civilian or not unit.working:
        return []
    return [act for act in _proposals(scene, unit, phase) if not deed_refusal(scene, unit, act)]


def smoke_to_clear(scene: Scene, unit: Unit) -> list[Hex]:
    """The smoky hexes in and beside a unit, as many as it can pay for."""
    cost = scene.game_data.rulings.clear_smoke_pu
    return [at for at in disc(unit.at, unit.radius + 1) if at in scene.smoke][: unit.pu // cost if cost else None]


def calmed_by(scene: Scene, unit: Unit, act: Act) -> list[Unit]:
    """The civilians that Calm reaches: its target, then the nearest others in sight that need it."""
    uneasy = [
        other
        for other in scene.standing
        if other.type.civilian
        and (other.side != unit.side or Condition.FLEEING in other.conditions)
        and _in_sight(scene, unit, other)
    ]
    return sorted(uneasy, key=lambda other: (other.id != act.target, gap(unit, other)))[: max(1, act.amount)]


def repairable(unit: Unit) -> bool:
    """Whether a repair would do a CC any good."""
    hurt = unit.ip < unit[Integrity].full or (Wounds in unit and any(unit[Wounds].taken.values()))
    return unit.is_cc and (hurt or bool(unit.or_blank(Maimed).disabled or unit[Armament].failed))


def _handiwork_refusal(scene: Scene, unit: Unit, act: Act) -> Refusal | None:
    thing = scene.thing(act.item)
    target = scene.unit(act.target)
    match act.deed:
        case Deed.PICK_UP:
            if thing is None or Concealed in thing or (isinstance(thing, Unit) and Fallen not in thing):
                return Refusal.NO_TARGET
            if thing.carrier is not None and _beside(unit, scene.unit(thing.carrier)):
                return Refusal.IN_OTHER_HANDS
            return _carry_refusal(scene, unit, thing) if _beside(unit, thing) else Refusal.NOT_ADJACENT
        case Deed.DROP | Deed.HAND_OVER:
            if thing is None or thing.carrier != unit.id:
                return Refusal.NOT_CARRIED
            if act.deed is Deed.DROP:
                return None
            if not (target and target.working and _friend_beside(scene, unit, target)):
                return Refusal.NOT_ADJACENT
            return _carry_refusal(scene, target, thing)
        case Deed.USE_BATTERY:
            if not (isinstance(thing, Item) and thing.type.charge and Concealed not in thing):
                return Refusal.NO_TARGET
            if thing.carrier != unit.id and not _beside(unit, thing):
                return Refusal.NOT_ADJACENT
            return _charge_refusal(scene, unit, target or unit)
        case Deed.PASS_POWER:
            if target is None or target.id == unit.id or act.amount < 1:
                return Refusal.NO_TARGET
            return _charge_refusal(scene, unit, target)
        case Deed.REPAIR:
            if act.phase != PHASES_A_TURN or unit.progress.used or unit.activity.done:
                return Refusal.WHOLE_TURN
            if not (target and _friend_beside(scene, unit, target)):
                return Refusal.NOT_ADJACENT
            return None if repairable(target) else Refusal.NO_NEED
        case Deed.CLEAR_SMOKE if unit.is_cc:
            return None if smoke_to_clear(scene, unit) else Refusal.NO_NEED
    return None if unit.is_cc else Refusal.UNSKILLED


def _power_refusal(scene: Scene, unit: Unit, act: Act) -> Refusal | None:
    target = scene.unit(act.target)
    if Switch.PSYCHOGENICS not in scene.settings.rules:
        return Refusal.SWITCH_OFF
    if Psychons not in unit or skill(unit, *POWER_SKILLS[act.deed]) == UNTRAINED:
        return Refusal.UNSKILLED
    if act.deed is Deed.CALM:
        return None if calmed_by(scene, unit, act) else Refusal.NO_TARGET
    if act.deed is not Deed.HOLD and act.amount < 1:
        return Refusal.NO_PSYCHONS
    if act.deed is Deed.CLAIRVOYANCE:
        return None if act.at is not None and act.at in scene.board else Refusal.NO_TARGET
    return None if target and target.standing and _in_sight(scene, unit, target) else Refusal.NO_SIGHT


def _carry_refusal(scene: Scene, unit: Unit, thing: Item | Unit) -> Refusal | None:
    load = scene.load_of(unit)
    if thing.type.mass + sum(each.type.mass for each in load) > carry_limit(unit.type.physical):
        return Refusal.TOO_HEAVY
    if isinstance(thing, Item) and thing.type.throwable and any(item.type.throwable for item in scene.items_of(unit)):
        return Refusal.HANDS_FULL
    return None


def _charge_refusal(scene: Scene, unit: Unit, target: Unit) -> Refusal | None:
    if target.id != unit.id and not (target.standing and _friend_beside(scene, unit, target)):
        return Refusal.NOT_ADJACENT
    return None if _room_for_power(target) else Refusal.NO_NEED


def _room_for_power(unit: Unit) -> int:
    power = unit.get(Power)
    return power.full - power.pu if power else 0


def _beside(unit: Unit, thing: Item | Unit | None) -> bool:
    return thing is not None and thing.place is not None and gap(unit, thing) <= 1


def _friend_beside(scene: Scene, unit: Unit, other: Unit) -> bool:
    return other.id != unit.id and scene.team_of(other) == scene.team_of(unit) and _beside(unit, other)


def _in_sight(scene: Scene, unit: Unit, other: Unit) -> bool:
    return other.id == unit.id or (scene.knows_of(unit, other) and can_see(scene, unit, other))


def _proposals(scene: Scene, unit: Unit, phase: int) -> Iterator[Act]:
    friends = [other for other in scene.units.values() if _friend_beside(scene, unit, other)]
    things: list[Item | Unit] = [*scene.items.values(), *scene.units.values()]
    for thing in things:
        if thing.carrier == unit.id or _beside(unit, thing):
            yield from (Act(phase, Deed.USE_BATTERY, target=each.id, item=thing.id) for each in (unit, *friends))
            yield Act(phase, Deed.PICK_UP, item=thing.id)
            yield from (Act(phase, Deed.HAND_OVER, target=friend.id, item=thing.id) for friend in friends)
            yield Act(phase, Deed.DROP, item=thing.id)
    for friend in friends:
        yield Act(phase, Deed.PASS_POWER, target=friend.id, amount=min(unit.pu // 2, _room_for_power(friend)))
        yield Act(phase, Deed.REPAIR, target=friend.id)
    yield Act(phase, Deed.CLEAR_SMOKE)
    yield Act(phase, Deed.SCAN)
    if psychons := unit.get(Psychons):
        for other in scene.standing:
            deed = Deed.HOLD if scene.hostile(unit, other) else Deed.DEFLECT
            yield Act(phase, deed, target=other.id, amount=min(10, psychons.left) * (deed is Deed.DEFLECT))
        yield Act(phase, Deed.CALM, amount=psychons.left)
        yield Act(phase, Deed.CLAIRVOYANCE, at=unit.at, amount=min(10, psychons.left))
