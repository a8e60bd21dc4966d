"""How many points the objectives add to each unit's value, as something to destroy or to keep alive."""

from collections import defaultdict
from math import inf

from components.vitals import Integrity
from game.ai.situation import Situation
from game.base.hexes import Hex
from game.base.ids import EntityId
from game.model.unit import Unit, gap
from game.rules.combat.weapons import range_of, weapons_of
from game.rules.movement.gait import gait_of_type
from game.rules.networks import SWITCH

_PROTECTED_BY_US = 300.0
"""For a unit whose loss would cost our team the battle."""
_PROTECTED_BY_ENEMY = 150.0
"""For a unit whose loss would cost the enemy the battle."""
_ENEMY_HACKER = 300.0
"""For an enemy who is jacked in."""
_NAMED_TARGET = 50.0
"""For a unit that we must destroy (at the least), or one that escapes, rescues or carries off what its team needs."""
_IMMINENT_THREAT = 80.0
"""For an enemy that can attack a protected unit, or escape, at once. It is half that for attacking any other friend."""
_THREAT_FADES_IN_TURNS = 2
"""An enemy that needs this many turns to get there earns none of those points."""


def objective_points(situation: Situation) -> dict[EntityId, float]:
    """The extra points of each unit that has any."""
    points = defaultdict[EntityId, float](float)
    for id in situation.protected_ids:
        points[id] = _PROTECTED_BY_US

    exits = [zone[0] for zone in situation.objective_zones("escape", own=False)]
    for enemy in situation.enemies:
        if enemy.unit.working:
            points[enemy.unit.id] = _threat_points(situation, enemy.unit, exits)
        elif enemy.unit.jacked_in and SWITCH in situation.view.settings.rules:
            points[enemy.unit.id] = _ENEMY_HACKER

    for objective, _ in situation.objectives("destroy", own=True):
        for thing in situation.subjects_of(objective):
            if isinstance(thing, Unit):
                points[thing.id] += max(_NAMED_TARGET, thing[Integrity].full / 2)

    for objective, _ in situation.objectives("escort", "escape", "survive", "casualties", "retrieve", own=False):
        extra = _NAMED_TARGET if objective.kind in ("escape", "retrieve") else _PROTECTED_BY_ENEMY
        for thing in situation.subjects_of(objective):
            points[thing.carrier or thing.id] += extra
    for rescuer in _rescuers(situation):
        points[rescuer.id] += _NAMED_TARGET
    return dict(points)


def _rescuers(situation: Situation) -> list[Unit]:
    """The enemies who are beside one of their own dying, and so could treat or lift them."""
    view = situation.view
    if "wounds" not in view.settings.rules:
        return []
    dying = [unit for unit in view.units.values() if unit.dying and unit.place is not None]
    enemies = [enemy.unit for enemy in situation.enemies if enemy.unit.working and not enemy.unit.type.civilian]
    return [each for each in enemies if any(gap(each, one) <= 1 and not view.hostile(each, one) for one in dying)]


def _threat_points(situation: Situation, enemy: Unit, exits: list[Hex]) -> float:
    """An enemy's extra points, which are greater the sooner that it can attack a friend or leave by an exit."""
    longest_range = max((range_of(situation.view, enemy, weapon) for weapon in weapons_of(enemy)), default=0)
    hexes_a_turn = max(1, gait_of_type(enemy.type, situation.board).base)
    to_protected = min((gap(enemy, unit) for unit in situation.protected_units), default=inf) - longest_range
    to_friend = min(gap(enemy, friend) for friend in situation.friends) - longest_range
    to_exit = min((gap(enemy, at) for at in exits), default=inf)
    return (
        _IMMINENT_THREAT * _urgency(to_protected / hexes_a_turn)
        + _IMMINENT_THREAT / 2 * _urgency(to_friend / hexes_a_turn)
        + _IMMINENT_THREAT * _urgency(to_exit / hexes_a_turn - 1)
    )


def _urgency(turns_away: float) -> float:
    """1 for something that can happen now, falling to 0 for something _THREAT_FADES_IN_TURNS away."""
    return min(1, max(0, 1 - turns_away / _THREAT_FADES_IN_TURNS))
