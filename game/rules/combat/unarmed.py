"""Unarmed specials, holds, and contests of strength."""

from components.conditions import Condition
from components.plan import Special
from game.base.hexes import Hex, distance, neighbours
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.weapons import RESTRAINTS
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import has_room
from game.rules.movement.terrain import step_cost
from game.rules.skills import style_of, unarmed

STYLE_SPECIALS = {
    "occidental": (Special.GRAPPLE, Special.PIN),
    "oriental": (Special.KICK, Special.FLIP, Special.THROW),
}
HOLDS = {Special.GRAPPLE: Condition.GRAPPLED, Special.PIN: Condition.PINNED}
HARMLESS = frozenset({Special.SEIZE, Special.DISARM, Special.GRAPPLE, Special.PIN, Special.FLIP})
SHOVE_METRES = 2


def special_refusal(scene: Scene, unit: Unit, special: Special, target: Unit | None) -> Refusal | None:
    """Why a unit cannot try a special; with no target, only its own skill is judged."""
    skill = unarmed(unit)
    if special is Special.SEIZE:
        return Refusal.NOT_CARRIED if target and not scene.items_of(target) else None
    taught = special in STYLE_SPECIALS[style_of(unit, scene.settings.rules.name == "advanced")] and skill.specials
    if not (skill.disarms if special is Special.DISARM else taught):
        return Refusal.UNSKILLED
    return Refusal.TOO_BIG if target and target.radius > unit.radius and special is not Special.KICK else None


def specials_of(scene: Scene, unit: Unit, target: Unit) -> list[Special]:
    """The specials that a unit could try on a target."""
    return [special for special in Special if not special_refusal(scene, unit, special, target)]


def holder_of(unit: Unit) -> int | None:
    """The unit that has this one in a grapple or a pin."""
    return next((each.source for each in unit.afflictions if each.condition in RESTRAINTS), None)


def escape_chance(scene: Scene, held: Unit, holder: Unit) -> int:
    """The percentage chance to break a hold."""
    return max(scene.game_data.rulings.least_escape, held.type.physical - holder.type.physical)


def contest_chances(stronger: Unit, weaker: Unit) -> tuple[int, int]:
    """The percentage chance that the stronger wins a contested object and, failing that, that the weaker does."""
    edge = min(90, max(10, stronger.type.physical - weaker.type.physical))
    return edge, -(-edge // 2)


def shoved_to(scene: Scene, attacker: Unit, victim: Unit) -> Hex:
    """Where a flip or a throw leaves its victim: as far from the attacker as there is room and level ground."""
    gait = gait_of(scene, victim)
    at = victim.at
    for _ in range(SHOVE_METRES // scene.board.metres_per_hex):
        ways = [
            to
            for to in neighbours(at)
            if distance(to, attacker.at) > distance(at, attacker.at)
            and (cost := step_cost(scene.board, gait, at, to))
            and not cost.climb
            and has_room(scene, victim, to)
        ]
        heading = victim.at.minus(attacker.at)
        at = min(ways, key=lambda to: distance(to, victim.at.plus(heading, 2)), default=at)
    return at
