"""Unarmed specials, holds, and contests of strength."""

from components.actions import Special
from components.conditions import Condition
from game.base.hexes import Hex, distance, neighbours
from game.base.ids import UnitId
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.weapons import RESTRAINTS, is_carried, weapons_of
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import fits
from game.rules.movement.terrain import step_cost
from game.rules.skills import unarmed_skill

STYLE_SPECIALS = {
    "occidental": (Special.GRAPPLE, Special.PIN),
    "oriental": (Special.KICK, Special.FLIP, Special.THROW),
}
HOLDS = {Special.GRAPPLE: Condition.GRAPPLED, Special.PIN: Condition.PINNED}
HARMLESS = frozenset({Special.SEIZE, Special.DISARM, Special.FLIP})
"""The specials that do no damage."""
SHOVE_METRES = 2
_LEAST_CONTEST_CHANCE = 10
_MOST_CONTEST_CHANCE = 90


def special_refusal(scene: Scene, unit: Unit, special: Special, target: Unit | None) -> Refusal | None:
    """Why a unit cannot try a special, or None if it can. With no target, only the unit's own skill is judged."""
    if special is Special.SEIZE:
        return Refusal.NOT_CARRIED if target and not scene.load_of(target) else None
    if not _has_learnt(scene, unit, special):
        return Refusal.UNSKILLED
    own_radius = unit.radius if unit.vehicle is None else 0
    too_big = target is not None and target.radius > own_radius
    if too_big and special is not Special.KICK:
        return Refusal.TOO_BIG
    if special is Special.DISARM and target:
        armed = any(is_carried(scene.game_data.weapons[id]) for id in weapons_of(target))
        return None if armed else Refusal.NOTHING_TO_DISARM
    return None


def specials_of(scene: Scene, unit: Unit, target: Unit) -> list[Special]:
    """The specials that a unit could try on a target."""
    return [special for special in Special if not special_refusal(scene, unit, special, target)]


def holder_of(unit: Unit) -> UnitId | None:
    """The unit that has this one in a grapple or a pin, if any does."""
    for affliction in unit.afflictions:
        if affliction.condition in RESTRAINTS:
            return affliction.source
    return None


def escape_chance(scene: Scene, held: Unit, holder: Unit) -> int:
    """The percentage chance that a held unit breaks free."""
    return max(scene.game_data.rulings.least_escape, held.type.physical - holder.type.physical)


def contest_chances(stronger: Unit, weaker: Unit) -> tuple[int, int]:
    """The percentage chance that the stronger wins a contested object and, failing that, that the weaker does."""
    edge = stronger.type.physical - weaker.type.physical
    chance = min(_MOST_CONTEST_CHANCE, max(_LEAST_CONTEST_CHANCE, edge))
    return chance, (chance + 1) // 2


def shoved_to(scene: Scene, attacker: Unit, victim: Unit) -> Hex:
    """Where a flip or a throw leaves its victim: as far from the attacker as room and level ground allow."""
    straight_back = victim.at.plus(victim.at.minus(attacker.at), 2)
    at = victim.at
    for _ in range(SHOVE_METRES // scene.board.metres_per_hex):
        farther = [to for to in neighbours(at) if distance(to, attacker.at) > distance(at, attacker.at)]
        open_hexes = [to for to in farther if _can_be_pushed(scene, victim, at, to)]
        at = min(open_hexes, key=lambda to: distance(to, straight_back), default=at)
    return at


def _can_be_pushed(scene: Scene, victim: Unit, at: Hex, to: Hex) -> bool:
    cost = step_cost(scene.board, gait_of(scene, victim), at, to)
    return cost is not None and not cost.climb and fits(scene, victim, to)


def _has_learnt(scene: Scene, unit: Unit, special: Special) -> bool:
    """True if a unit's rating and style give it a special. Under Basic, everyone fights in the Occidental style."""
    skill = unarmed_skill(unit)
    if special is Special.DISARM:
        return skill.disarms
    style = unit.type.style if scene.settings.rules.name == "advanced" else "occidental"
    return skill.specials and special in STYLE_SPECIALS[style]
