"""Duties that need one unit each: waking a friend, fetching a civilian, and picking things up."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from components.conditions import Condition
from components.plan import Act, Deed
from components.vitals import Power
from game.ai.appraisal import PU_A_TURN, Appraisal
from game.ai.assignment import MISSION_PULL, Assignment
from game.ai.search import round_about
from game.ai.situation import Situation
from game.base.hexes import Hex, distance
from game.model.unit import Item, Unit, gap
from game.rules.characters.strength import carry_limit
from game.rules.combat.weapons import weapons_of
from game.rules.movement.pathfinding import NO_ROUTE
from game.rules.programs import WAKES_ABOVE

_MISSION_DEED = 200.0
_NEAR = 6
"""Hexes: civilians this close are fetched together, and an optional prize this close is worth the walk."""
_LOW_POWER = 60
_DIRE_POWER = 40
_LAST_POWER = 20
"""PU at which a unit wants a battery, will go far for one, and will put off a mission for one."""
_SHORT_WALK = 8
_FAIR_WALK = 25
_LONG_WALK = 45
_WORTH_FETCHING = 3
"""How many times better than a unit's other weapons a throw must be."""


class _Errand(NamedTuple):
    """A duty for whichever of `runners` is nearest, if it is no farther than `reach` hexes."""

    assignment: Assignment
    runners: list[Unit]
    reach: float = inf


def share_out(appraisal: Appraisal, assignments: dict[int, Assignment]) -> None:
    """Gives errands, the most pressing kinds first, to units that have no duty yet."""
    for kind in (_wakings, _fetchings, _retrievals, _supplies):
        errands = list(kind(appraisal))
        taken = set()
        offers = sorted(
            (distance(unit.at, errand.assignment.goal[0]), unit.id, number)
            for number, errand in enumerate(errands)
            for unit in errand.runners
        )
        for away, unit, number in offers:
            if unit not in assignments and number not in taken and away <= errands[number].reach:
                assignments[unit] = errands[number].assignment
                taken.add(number)


def home_of_load(situation: Situation, unit: Unit) -> tuple[Hex, ...]:
    """The zone to which a unit should bring what it carries, if any."""
    for objective, _ in situation.objectives("retrieve", own=True):
        if any(thing.carrier == unit.id for thing in situation.subjects_of(objective)):
            return situation.view.hexes_of(objective.zone)
    return ()


def _wakings(appraisal: Appraisal) -> Iterator[_Errand]:
    situation = appraisal.situation
    for sleeper in (friend for friend in situation.friends if Condition.INERT in friend.conditions):
        for giver in sorted(situation.squad, key=lambda unit: gap(unit, sleeper)):
            if deed := _charge(situation, giver, sleeper):
                assignment = Assignment((sleeper.at,), 1, MISSION_PULL, deed=deed, reward=appraisal.worth(sleeper) / 2)
                yield _Errand(assignment, [giver])
                break


def _charge(situation: Situation, giver: Unit, sleeper: Unit) -> Act | None:
    """How one unit could wake another, and keep about as much power as that takes."""
    if pack := next((item for item in situation.view.items_of(giver) if item.type.charge), None):
        return Act(0, Deed.USE_BATTERY, target=sleeper.id, item=pack.id)
    amount = max(giver.pu // 3, WAKES_ABOVE + 1 - sleeper.pu)
    return Act(0, Deed.PASS_POWER, target=sleeper.id, amount=amount) if giver.pu - amount >= WAKES_ABOVE - 2 else None


def _fetchings(appraisal: Appraisal) -> Iterator[_Errand]:
    """Goes alongside the civilians that an objective needs, or looks round where they should have been."""
    situation = appraisal.situation
    commandos = [unit for unit in situation.squad if unit.is_cc]
    fetched = list[Unit]()
    for objective, _ in situation.objectives("escort", own=True):
        alone = [
            thing
            for thing in situation.subjects_of(objective)
            if isinstance(thing, Unit) and thing.standing and thing.type.civilian and not thing.side
        ]
        for civilian in sorted(alone, key=lambda each: min((gap(unit, each) for unit in commandos), default=0)):
            if not objective.optional and all(gap(civilian, other) > _NEAR for other in fetched):
                fetched.append(civilian)
                if civilian.id in situation.remembered and any(gap(unit, civilian) <= 1 for unit in commandos):
                    yield _Errand(Assignment((round_about(situation, civilian.at),), 1, MISSION_PULL), commandos)
                else:
                    yield _Errand(
                        Assignment((civilian.at,), 1, 2 * MISSION_PULL, race=True, quarry=civilian), commandos
                    )


def _retrievals(appraisal: Appraisal) -> Iterator[_Errand]:
    situation = appraisal.situation
    bearers = [unit for unit in situation.squad if not unit.type.civilian]
    for objective, _ in situation.objectives("retrieve", own=True):
        zone = situation.view.hexes_of(objective.zone)
        lying = [
            thing
            for thing in situation.subjects_of(objective)
            if thing.place is not None and thing.place not in zone and not (isinstance(thing, Unit) and thing.standing)
        ]
        empty_handed = [unit for unit in bearers if not home_of_load(situation, unit)]
        runners = empty_handed if len(empty_handed) >= len(lying) else bearers
        for thing in () if objective.optional and situation.foes else lying:
            assignment = Assignment(
                (thing.at,), 1, MISSION_PULL, deed=Act(0, Deed.PICK_UP, item=thing.id), reward=_MISSION_DEED
            )
            strong = [unit for unit in runners if carry_limit(unit.type.physical) >= thing.type.mass]
            yield _Errand(assignment, strong, _NEAR if objective.optional else inf)


def _supplies(appraisal: Appraisal) -> Iterator[_Errand]:
    situation = appraisal.situation
    drained = [unit for unit in situation.squad if Power in unit and unit.pu < _power_wanted(situation, unit)]
    for item in situation.view.items.values():
        if item.type.charge and drained:
            yield from _battery(item, drained)
        elif item.type.throwable and item.place is not None:
            yield from _missile(appraisal, item)


def _power_wanted(situation: Situation, unit: Unit) -> int:
    return min(_LAST_POWER if home_of_load(situation, unit) else _LOW_POWER, PU_A_TURN * situation.turns_left)


def _battery(item: Item, drained: list[Unit]) -> Iterator[_Errand]:
    """A carried one is used wherever its bearer is; one on the ground goes to one of the emptiest."""
    deed = Act(0, Deed.USE_BATTERY, item=item.id)
    reward = float(item.type.charge)
    for unit in drained:
        if item.carrier == unit.id:
            yield _Errand(Assignment((unit.at,), NO_ROUTE, 0, deed=deed, reward=reward), [unit])
    if item.place is not None:
        least = min(unit.pu for unit in drained)
        runners = [unit for unit in drained if unit.pu <= least + _LAST_POWER]
        assignment = Assignment((item.at,), 1, MISSION_PULL / 2, deed=deed, reward=reward)
        yield _Errand(assignment, runners, _LONG_WALK if least <= _DIRE_POWER else _SHORT_WALK)


def _missile(appraisal: Appraisal, item: Item) -> Iterator[_Errand]:
    able = (unit for unit in appraisal.situation.squad if item.type.mass <= unit.type.physical)
    throws = {unit: value for unit in able if (value := _best_throw(appraisal, unit, item))}
    if throws:
        best = max(throws.values())
        deed = Act(0, Deed.PICK_UP, item=item.id)
        yield _Errand(Assignment((item.at,), 1, best / 30, deed=deed, reward=best / 2), list(throws), _FAIR_WALK)


def _best_throw(appraisal: Appraisal, unit: Unit, item: Item) -> float:
    """What a throw is worth at an enemy big enough to take it all, and not standing over the thing to be thrown."""
    throws = [id for id in weapons_of(unit) if appraisal.view.game_data.weapons[id].damage == "throw"]
    best = 0.0
    for foe in (foe.unit for foe in appraisal.situation.foes if throws):
        if foe.ip > unit.type.physical and gap(foe, item) > 2:
            others = [appraisal.blow(unit, arm.id, foe) for arm in appraisal.arms(unit) if not arm.scarce]
            if (thrown := appraisal.blow(unit, throws[0], foe)) > _WORTH_FETCHING * max(others, default=0):
                best = max(best, thrown)
    return best
