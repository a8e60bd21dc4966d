"""Rough estimates from which a deed's `worth` is made. A point of worth is about an IP of damage."""

from collections.abc import Collection

from components.actions import Attack
from components.battlefield import Ghost
from game.model.scene import Scene
from game.model.unit import Item, Unit, gap
from game.rules.combat.attack import shot_at
from game.rules.combat.attack_roll import distribution_of
from game.rules.combat.weapons import range_of, rolls_an_attack, weapon_refusal, weapons_of
from game.rules.movement.gait import gait_of_type
from game.rules.objectives import subjects

_CIVILIAN_FACTOR = 3
"""Harm to a civilian counts this many times over."""
_TURNS_WORTH_LOOKING = 2
"""An enemy is worth looking for until it has been out of sight for more than this many turns."""


def likely_harm(
    scene: Scene, attacker: Unit, target: Unit, *, can_move: bool = True, penalty: int = 0, forms: Collection[str] = ()
) -> float:
    """The mean damage of the best attack that a unit could make on another this turn, were there no cover.

    `penalty` comes off its attacks of the given `forms`.
    """
    if not attacker.working:
        return 0
    walk = gait_of_type(attacker.type, scene.board).base if can_move else 0
    best = 0.0
    for weapon in weapons_of(attacker):
        if weapon_refusal(scene, attacker, weapon) or gap(attacker, target) > walk + range_of(scene, attacker, weapon):
            continue
        shot = shot_at(scene, attacker, Attack(0, weapon), target, in_the_open=True)
        roll = shot.roll
        if shot.weapon.form in forms:
            roll = roll._replace(situation=roll.situation - penalty)
        best = max(best, distribution_of(roll).mean_damage * rolls_an_attack(attacker, shot.weapon))
    return min(best, target.ip) * (_CIVILIAN_FACTOR if target.type.civilian else 1)


def likeliest_victim(scene: Scene, enemy: Unit) -> Unit | None:
    """The nearest standing unit to which an enemy is hostile."""
    victims = (unit for unit in scene.standing if scene.hostile(enemy, unit))
    return min(victims, key=lambda unit: gap(enemy, unit), default=None)


def must_be_retrieved(scene: Scene, thing: Item | Unit) -> bool:
    """True if some side's objective is to bring a thing to a zone."""
    retrievals = (objective for objective in scene.settings.objectives if objective.kind == "retrieve")
    return any(thing in subjects(scene, objective) for objective in retrievals)


def lost_enemies(scene: Scene, unit: Unit) -> list[Ghost]:
    """Where a unit's team lately lost sight of enemies. There are none while it has any enemy in view."""
    knowledge = scene.knowledge.get(scene.team_of(unit))
    if knowledge is None or any(scene.enemies_of(unit)):
        return []
    lately = (ghost for ghost in knowledge.ghosts if scene.clock.turn - ghost.turn <= _TURNS_WORTH_LOOKING)
    return [ghost for ghost in lately if not scene.game_data.units[ghost.identity.type].civilian]
