"""What each unit is for this turn: the objectives, shared out among the squad."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from components.conditions import Condition
from components.plan import Act, Deed
from components.vitals import Power
from game.ai.appraisal import Appraisal
from game.ai.search import lookout, middle, place_to_look
from game.ai.situation import Situation
from game.base.hexes import Hex, distance, ring
from game.model.unit import Item, Unit, gap
from game.rules.gait import gait_of_type
from game.rules.pathfinding import NO_ROUTE, distance_field
from game.rules.programs import WAKES_ABOVE
from game.rules.weapons import weapons_of

_MISSION_PULL = 4.0
_DESPERATE_PULL = 60.0
_MISSION_DEED = 200.0
_POINT = 70.0
"""What it is worth to end a cycle in a zone that must be held or reached."""
_GUARDS_WITHIN = 22
"""An enemy this near a ward is its guards' business."""
_TOGETHER = 6
"""Civilians this close are fetched by one commando."""
_SPRINGS_AT = 16
"""The nearest that an ambush lets its enemy come."""
_GOALS = ("destroy", "hold", "escort", "escape", "retrieve")
_LOW_POWER = 60
_ROOTED = 3
"""A unit with less base than this goes after nobody."""


@dataclass(frozen=True)
class Duty:
    """Get `within` some steps of `goal`. Each step nearer is worth `pull`; with None, only until there is a shot."""

    goal: tuple[Hex, ...] = ()
    within: int = 0
    pull: float | None = None
    race: bool = False
    """It is worth buying movement for."""
    deed: Act | None = None
    """What to do beside the goal."""
    reward: float = 0
    """What the deed is worth or, with none, each cycle that ends in the goal."""
    quarry: Unit | None = None
    """The unit that the goal stands for."""
    otherwise: "Duty | None" = None
    """For a unit that lies in wait: what to do if it cannot hide."""


class _Errand(NamedTuple):
    """A duty for one unit only, whichever of `runners` is nearest, if it is no farther than `reach` hexes."""

    duty: Duty
    runners: list[Unit]
    reach: float = float("inf")


def assign(situation: Situation, appraisal: Appraisal) -> dict[int, Duty]:
    """A duty for every working unit of the squad."""
    duties = {unit.id: duty for unit in situation.squad if (duty := _own_journey(situation, unit))}
    for errands in (_wakings, _fetchings, _retrievals, _supplies):
        _share_out(duties, list(errands(situation, appraisal)))
    for unit in situation.squad:
        if unit.id not in duties:
            duties[unit.id] = (
                _homeward(situation, unit)
                or _holding(situation, unit)
                or _guarding(situation, appraisal, unit)
                or _hunting(situation, appraisal, unit)
            )
    return duties


def _share_out(duties: dict[int, Duty], errands: list[_Errand]) -> None:
    offers = sorted(
        (distance(unit.at, errand.duty.goal[0]), unit.id, number)
        for number, errand in enumerate(errands)
        for unit in errand.runners
    )
    taken = set()
    for away, unit, number in offers:
        if unit not in duties and number not in taken and away <= errands[number].reach:
            duties[unit] = errands[number].duty
            taken.add(number)


def _journey(situation: Situation, unit: Unit, zone: tuple[Hex, ...], needed: bool = True) -> Duty:
    """The fewer turns that there are to spare, the more that each step is worth."""
    board, gait = situation.board, gait_of_type(unit.type, situation.board)
    steps = distance_field(board, gait, zone).item(board.index(unit.at)) % NO_ROUTE
    spare = situation.turns_left - steps / max(1, 0.85 * gait.base) if needed else situation.turns_left
    pull = _MISSION_PULL + _DESPERATE_PULL / 3 ** max(0, spare - 1)
    return Duty(zone, pull=pull, race=spare < 2, reward=_POINT * needed)


def _own_journey(situation: Situation, unit: Unit) -> Duty | None:
    """A unit that an objective wants out goes; a civilian that none does keeps to the middle of its side's camp."""
    for objective, _ in situation.objectives("escort", "escape", own=True):
        zone = situation.view.hexes_of(objective.zone)
        if zone and any(thing.id == unit.id for thing in situation.subjects_of(objective)):
            return _journey(situation, unit, zone, needed=not objective.optional)
    if not (unit.type.civilian or unit.id in situation.wards):
        return None
    camp = situation.view.hexes_of(situation.view.terms.sides[unit.side].deploy)
    return Duty((middle(camp),), 2, 3 * _MISSION_PULL) if camp else Duty(pull=0)


def _wakings(situation: Situation, appraisal: Appraisal) -> Iterator[_Errand]:
    for sleeper in situation.friends:
        if Condition.INERT in sleeper.conditions:
            for giver in situation.squad:
                packs = [item for item in situation.view.items_of(giver) if item.type.charge]
                amount = max(giver.pu // 3, WAKES_ABOVE + 1 - sleeper.pu)
                if packs or giver.pu - amount >= WAKES_ABOVE - 2:
                    deed = Act(0, Deed.PASS_POWER, target=sleeper.id, amount=amount)
                    deed = Act(0, Deed.USE_BATTERY, target=sleeper.id, item=packs[0].id) if packs else deed
                    duty = Duty((sleeper.at,), 1, _MISSION_PULL, deed=deed, reward=appraisal.worth(sleeper) / 2)
                    yield _Errand(duty, [giver])
                    break


def _fetchings(situation: Situation, appraisal: Appraisal) -> Iterator[_Errand]:
    commandos, fetched = [unit for unit in situation.squad if unit.is_cc], list[Unit]()
    for objective, _ in situation.objectives("escort", own=True):
        strays = [
            thing
            for thing in situation.subjects_of(objective)
            if isinstance(thing, Unit) and thing.standing and thing.type.civilian and not thing.side
        ]
        for civilian in sorted(strays, key=lambda each: min((gap(unit, each) for unit in commandos), default=0)):
            if not objective.optional and all(gap(civilian, other) > _TOGETHER for other in fetched):
                fetched.append(civilian)
                yield _Errand(Duty((civilian.at,), 1, 2 * _MISSION_PULL, race=True, quarry=civilian), commandos)


def _retrievals(situation: Situation, appraisal: Appraisal) -> Iterator[_Errand]:
    bearers = [unit for unit in situation.squad if not unit.type.civilian]
    for objective, _ in situation.objectives("retrieve", own=True):
        zone = situation.view.hexes_of(objective.zone)
        lying = [
            thing
            for thing in situation.subjects_of(objective)
            if thing.place is not None and thing.place not in zone and not (isinstance(thing, Unit) and thing.standing)
        ]
        empty_handed = [unit for unit in bearers if not _bears(situation, unit)]
        for thing in lying if not (objective.optional and situation.foes) else ():
            deed = Act(0, Deed.PICK_UP, item=thing.id)
            duty = Duty((thing.at,), 1, _MISSION_PULL, deed=deed, reward=_MISSION_DEED)
            runners = empty_handed if len(empty_handed) >= len(lying) else bearers
            yield _Errand(duty, runners, 6) if objective.optional else _Errand(duty, runners)


def _supplies(situation: Situation, appraisal: Appraisal) -> Iterator[_Errand]:
    """Batteries for whoever is short of power, and things to throw at what is worth it."""
    view = situation.view
    drained = [
        unit
        for unit in situation.squad
        if Power in unit
        and unit.pu < min(_LOW_POWER / (3 if _bears(situation, unit) else 1), 11 * situation.turns_left)
    ]
    for item in view.items.values():
        if item.type.charge and drained:
            deed, reward = Act(0, Deed.USE_BATTERY, item=item.id), float(item.type.charge)
            for unit in drained:
                if item.carrier == unit.id:
                    yield _Errand(Duty((unit.at,), NO_ROUTE, 0, deed=deed, reward=reward), [unit])
            if item.place is not None:
                direst = min(unit.pu for unit in drained)
                runners = [unit for unit in drained if unit.pu <= direst + 20]
                reach = 45 if direst <= 40 else 8
                yield _Errand(Duty((item.at,), 1, _MISSION_PULL / 2, deed=deed, reward=reward), runners, reach)
        elif item.type.throwable and item.place is not None:
            yield from _missile(situation, appraisal, item)


def _missile(situation: Situation, appraisal: Appraisal, item: Item) -> Iterator[_Errand]:
    view = situation.view
    throwers, reward = [], 0.0
    for unit in situation.squad:
        throws = [id for id in weapons_of(unit) if view.tables.weapons[id].damage == "throw"]
        if throws and item.type.mass <= unit.type.physical:
            for foe in situation.foes:
                thrown = appraisal.blow(unit, throws[0], foe.unit)
                arms = (arm for arm in appraisal.arms(unit) if not arm.scarce)
                others = max((appraisal.blow(unit, arm.id, foe.unit) for arm in arms), default=0)
                if thrown > 3 * others and foe.unit.ip > unit.type.physical and gap(foe.unit, item) > 2:
                    throwers.append(unit)
                    reward = max(reward, thrown)
    if throwers:
        deed = Act(0, Deed.PICK_UP, item=item.id)
        yield _Errand(Duty((item.at,), 1, reward / 30, deed=deed, reward=reward / 2), throwers, 25)


def _bears(situation: Situation, unit: Unit) -> tuple[Hex, ...]:
    """The zone to which a unit should bring what it carries, if any."""
    for objective, _ in situation.objectives("retrieve", own=True):
        if any(thing.carrier == unit.id for thing in situation.subjects_of(objective)):
            return situation.view.hexes_of(objective.zone)
    return ()


def _homeward(situation: Situation, unit: Unit) -> Duty | None:
    zone = _bears(situation, unit)
    return _journey(situation, unit, zone) if zone else None


def _holding(situation: Situation, unit: Unit) -> Duty | None:
    """A zone that either team must hold draws everyone: most of all whoever is nearest, and a team that is behind."""
    objectives = [*situation.objectives("hold", own=True), *situation.objectives("hold", own=False)]
    zones = [zone for objective, _ in objectives if (zone := situation.view.hexes_of(objective.zone))]
    if not zones:
        return None
    zone = min(zones, key=lambda zone: distance(unit.at, zone[0]))
    centre = middle(zone)
    fighters = (other for other in situation.friends if other.working and not other.type.civilian)
    first = min(fighters, key=lambda other: (other.at not in zone, distance(other.at, centre), other.id))
    own, theirs = (
        max((now.done for _, now in situation.objectives("hold", own=ours)), default=0) for ours in (True, False)
    )
    pull = _MISSION_PULL * (1 + max(0, theirs - own) / 2)
    if first.id == unit.id:
        return Duty(zone, pull=pull, race=True, reward=_POINT)
    return Duty(zone, pull=pull / 3, race=True, reward=_POINT / 10)


def _guarding(situation: Situation, appraisal: Appraisal, unit: Unit) -> Duty | None:
    """Fights whatever comes near those that must be kept alive, and otherwise stays by them."""
    if any(not objective.optional for objective, _ in situation.objectives("destroy", own=True)):
        return None
    wards = [ward for ward in situation.scene.standing if ward.id in situation.wards]
    if not wards:
        return None
    threats = [
        (min(gap(foe.unit, ward) for ward in wards), foe.unit)
        for foe in situation.foes
        if situation.view.hostile(unit, foe.unit)
    ]
    near = [foe for away, foe in threats if away <= _GUARDS_WITHIN or gap(unit, foe) <= _GUARDS_WITHIN / 2]
    ward = min(wards, key=lambda ward: gap(unit, ward))
    if any(situation.objectives("survive", own=True)):
        return Duty((ward.at,), _TOGETHER + 2, _MISSION_PULL)
    runners = [foe for foe in near if appraisal.gait(foe).base > 1.5 * appraisal.gait(unit).base]
    if runners and ward.side and min(gap(foe, unit) for foe in runners) >= min(gap(foe, ward) for foe in runners) - 2:
        return Duty((ward.at,), 2, _MISSION_PULL)
    if near and (hunt := _hunt(appraisal, unit, near)):
        return hunt
    if ward.side and (journey := _own_journey(situation, ward)) and journey.goal:
        ahead = distance(unit.at, journey.goal[0]) < distance(ward.at, journey.goal[0]) - _TOGETHER
        if not ahead and gap(unit, ward) <= 2 * _TOGETHER:
            return Duty(journey.goal, 3, _MISSION_PULL / 3)
    return Duty((ward.at,), _TOGETHER, _MISSION_PULL / 3)


def _hunting(situation: Situation, appraisal: Appraisal, unit: Unit) -> Duty:
    foes = [foe.unit for foe in situation.foes if situation.view.hostile(unit, foe.unit)]
    if appraisal.gait(unit).base < _ROOTED:
        return Duty(pull=0)
    if not any(foe.seen for foe in situation.foes) and (post := lookout(situation, unit)):
        return Duty((post,), 0, _MISSION_PULL / 4)
    hunt = _hunt(appraisal, unit, [foe for foe in foes if foe.id not in situation.remembered or gap(unit, foe) > 1])
    duty = hunt or Duty((place_to_look(situation, unit),), 1 + unit.radius)
    return Duty(pull=0, otherwise=duty) if _lies_in_wait(appraisal, unit, foes) else duty


def _lies_in_wait(appraisal: Appraisal, unit: Unit, foes: list[Unit]) -> bool:
    """With nothing to do but bar the way to a zone, a unit on that way lets an enemy who is still far off come on."""
    situation = appraisal.situation
    if not situation.judgement.times_moves or any(situation.objectives(*_GOALS, own=True)):
        return False
    barred = (situation.view.hexes_of(each.zone) for each, _ in situation.objectives("escort", "escape", own=False))
    if not (zone := next(filter(None, barred), None)) or not foes:
        return False
    end = middle(zone)
    strikes = max((arm.range for arm in appraisal.arms(unit)), default=0) + appraisal.gait(unit).base // 2
    return all(
        gap(unit, foe) > max(strikes, _SPRINGS_AT) and gap(foe, end) > gap(unit, end) + _TOGETHER for foe in foes
    )


def _hunt(appraisal: Appraisal, unit: Unit, foes: list[Unit]) -> Duty | None:
    """Goes for the enemy that offers most for the walk."""
    pace = max(1, appraisal.gait(unit).base)

    def promise(foe: Unit) -> float:
        seen = foe.id not in appraisal.situation.remembered
        best = max((appraisal.blow(unit, arm.id, foe) for arm in appraisal.arms(unit)), default=0)
        return best * (1 if seen else 0.5) / (1 + 2 * gap(unit, foe) / pace)

    quarry = max(foes, key=promise, default=None)
    if quarry is None:
        return None
    board, apart = appraisal.view.board, 1 + unit.radius + quarry.radius
    around = [at for at in ring(quarry.at, apart) if at in board]
    level = [at for at in around if abs(board.surface_at(at) - board.surface_at(quarry.at)) <= unit.height]
    if unit.type.climbs_anything and 0 < len(level) < len(around):
        return Duty(tuple(level), quarry=quarry)
    return Duty((quarry.at,), apart, quarry=quarry)
