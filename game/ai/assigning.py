"""The objectives, shared out among a squad: who travels, holds, guards, hunts or lies in wait."""

from game.ai.appraisal import Appraisal
from game.ai.assignment import MISSION_PULL, Assignment
from game.ai.errands import home_of_load, share_out
from game.ai.search import lookout, middle, place_to_look
from game.ai.situation import Situation
from game.base.hexes import Hex, distance, ring
from game.model.unit import Unit, gap
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import NO_ROUTE, distance_field

_DESPERATE_PULL = 60.0
"""What a step is worth with no turn to spare. Each spare turn leaves a third of that."""
_MARCHING_PACE = 0.85
"""The share of its base that a unit can count on making each turn."""
_POINT = 70.0
"""What it is worth to end a cycle in a zone that must be held or reached."""
_GUARDS_WITHIN = 22
"""An enemy this near a ward is its guards' business."""
_TOGETHER = 6
"""Hexes that guards keep within of their wards."""
_SPRINGS_AT = 16
"""The nearest that an ambush lets its enemy come."""
_GOALS = ("destroy", "hold", "escort", "escape", "retrieve")
_ROOTED = 3
"""A unit with less base than this goes after nobody."""


def assign(appraisal: Appraisal) -> dict[int, Assignment]:
    """A duty for every working unit of the squad."""
    situation = appraisal.situation
    assignments = {unit.id: assignment for unit in situation.squad if (assignment := _own_journey(situation, unit))}
    share_out(appraisal, assignments)
    for unit in situation.squad:
        if unit.id not in assignments:
            assignments[unit.id] = (
                _homeward(situation, unit)
                or _holding(situation, unit)
                or _guarding(situation, appraisal, unit)
                or _hunting(situation, appraisal, unit)
            )
    return assignments


def _journey(situation: Situation, unit: Unit, zone: tuple[Hex, ...], needed: bool = True) -> Assignment:
    """The fewer turns that there are to spare, the more that each step is worth."""
    board = situation.board
    gait = gait_of_type(unit.type, situation.board)
    steps = distance_field(board, gait, zone).item(board.index(unit.at)) % NO_ROUTE
    spare = situation.turns_left - steps / max(1, _MARCHING_PACE * gait.base) if needed else situation.turns_left
    pull = MISSION_PULL + _DESPERATE_PULL * 3.0 ** min(0, 1 - spare)
    return Assignment(zone, pull=pull, race=spare < 2, reward=_POINT * needed)


def _own_journey(situation: Situation, unit: Unit) -> Assignment | None:
    """A unit that an objective wants out goes; a civilian that none does keeps to the middle of its side's camp."""
    for objective, _ in situation.objectives("escort", "escape", own=True):
        zone = situation.view.hexes_of(objective.zone)
        if zone and any(thing.id == unit.id for thing in situation.subjects_of(objective)):
            return _journey(situation, unit, zone, needed=not objective.optional)
    if not (unit.type.civilian or unit.id in situation.wards):
        return None
    camp = situation.view.hexes_of(situation.view.settings.sides[unit.side].deploy)
    return Assignment((middle(camp),), 2, 3 * MISSION_PULL) if camp else Assignment(pull=0)


def _homeward(situation: Situation, unit: Unit) -> Assignment | None:
    zone = home_of_load(situation, unit)
    return _journey(situation, unit, zone) if zone else None


def _holding(situation: Situation, unit: Unit) -> Assignment | None:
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
    pull = MISSION_PULL * (1 + max(0, theirs - own) / 2)
    if first.id == unit.id:
        return Assignment(zone, pull=pull, race=True, reward=_POINT)
    return Assignment(zone, pull=pull / 3, race=True, reward=_POINT / 10)


def _guarding(situation: Situation, appraisal: Appraisal, unit: Unit) -> Assignment | None:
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
        return Assignment((ward.at,), _TOGETHER + 2, MISSION_PULL)
    runners = [foe for foe in near if appraisal.gait(foe).base > 1.5 * appraisal.gait(unit).base]
    if runners and ward.side and min(gap(foe, unit) for foe in runners) >= min(gap(foe, ward) for foe in runners) - 2:
        return Assignment((ward.at,), 2, MISSION_PULL)
    if near and (hunt := _hunt(appraisal, unit, near)):
        return hunt
    if ward.side and (journey := _own_journey(situation, ward)) and journey.goal:
        ahead = distance(unit.at, journey.goal[0]) < distance(ward.at, journey.goal[0]) - _TOGETHER
        if not ahead and gap(unit, ward) <= 2 * _TOGETHER:
            return Assignment(journey.goal, 3, MISSION_PULL / 3)
    return Assignment((ward.at,), _TOGETHER, MISSION_PULL / 3)


def _hunting(situation: Situation, appraisal: Appraisal, unit: Unit) -> Assignment:
    foes = [foe.unit for foe in situation.foes if situation.view.hostile(unit, foe.unit)]
    if appraisal.gait(unit).base < _ROOTED:
        return Assignment(pull=0)
    if not any(foe.seen for foe in situation.foes) and (post := lookout(situation, unit)):
        return Assignment((post,), 0, MISSION_PULL / 4)
    hunt = _hunt(appraisal, unit, [foe for foe in foes if foe.id not in situation.remembered or gap(unit, foe) > 1])
    assignment = hunt or Assignment((place_to_look(situation, unit),), 1 + unit.radius)
    return Assignment(pull=0, otherwise=assignment) if _lies_in_wait(appraisal, unit, foes) else assignment


def _lies_in_wait(appraisal: Appraisal, unit: Unit, foes: list[Unit]) -> bool:
    """With nothing to do but bar the way to a zone, a unit on that way lets an enemy who is still far off come on."""
    situation = appraisal.situation
    if not situation.difficulty.times_moves or any(situation.objectives(*_GOALS, own=True)):
        return False
    barred = (situation.view.hexes_of(each.zone) for each, _ in situation.objectives("escort", "escape", own=False))
    if not (zone := next(filter(None, barred), None)) or not foes:
        return False
    end = middle(zone)
    strikes = max((arm.range for arm in appraisal.arms(unit)), default=0) + appraisal.gait(unit).base // 2
    return all(
        gap(unit, foe) > max(strikes, _SPRINGS_AT) and gap(foe, end) > gap(unit, end) + _TOGETHER for foe in foes
    )


def _hunt(appraisal: Appraisal, unit: Unit, foes: list[Unit]) -> Assignment | None:
    """Goes for the enemy that offers most for the walk."""
    pace = max(1, appraisal.gait(unit).base)

    def promise(foe: Unit) -> float:
        seen = foe.id not in appraisal.situation.remembered
        best = max((appraisal.blow(unit, arm.id, foe) for arm in appraisal.arms(unit)), default=0)
        return best * (1 if seen else 0.5) / (1 + 2 * gap(unit, foe) / pace)

    quarry = max(foes, key=promise, default=None)
    if quarry is None:
        return None
    board = appraisal.view.board
    apart = 1 + unit.radius + quarry.radius
    around = [at for at in ring(quarry.at, apart) if at in board]
    level = [at for at in around if abs(board.surface_at(at) - board.surface_at(quarry.at)) <= unit.height]
    if unit.type.climbs_anything and 0 < len(level) < len(around):
        return Assignment(tuple(level), quarry=quarry)
    return Assignment((quarry.at,), apart, quarry=quarry)
