"""How rule modules make one roll of several units' simultaneous shots."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from components.actions import Attack
from game.base.ids import UnitId
from game.model.hooks import Hook
from game.model.modifiers import Modifiers
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.shot import Shot
from game.rules.combat.targeting import choose_shot

JOINS = Hook[Callable[[Scene, list[Shot]], list[Shot]]]("joins")
"""Given simultaneous shots, gives a new shot for each that shares its roll with others, with `mob` filled in."""
MOST_FROM_JOINING = Hook[Callable[[Scene, Shot, Collection[Unit]], Modifiers]]("most from joining")
"""Gives the most that some units, the attacker among them, could add to a shot by sharing its roll."""


def are_alike(unit: Unit, other: Unit) -> bool:
    """True if two units are of one type and take one side's orders."""
    return unit.identity.type == other.identity.type and unit.side == other.side


def joined(scene: Scene, shots: Mapping[UnitId, Shot | Refusal]) -> dict[UnitId, Shot | Refusal]:
    """Some simultaneous shots, once those that share a roll have been joined."""
    result = dict(shots)
    for join in scene.hooks[JOINS]:
        lawful = [shot for shot in result.values() if isinstance(shot, Shot)]
        result |= {shot.attacker.id: shot for shot in join(scene, lawful)}
    return result


def most_from_joining(scene: Scene, shot: Shot, units: Collection[Unit]) -> Modifiers:
    """What a shot's roll would gain if each of some units that could share it did. The attacker is one of them."""
    return tuple(modifier for most in scene.hooks[MOST_FROM_JOINING] for modifier in most(scene, shot, units))


def with_comrades(scene: Scene, shot: Shot | Refusal) -> Shot | Refusal:
    """One unit's shot as it would be joined with those that like units have declared for its phase."""
    if not scene.hooks[JOINS] or not isinstance(shot, Shot):
        return shot
    unit = shot.attacker
    known = scene.derived(_no_shots_yet)
    shots: dict[UnitId, Shot | Refusal] = {unit.id: shot}
    for other in filter(partial(are_alike, unit), scene.standing):
        attack = other.attack_in(shot.attack.phase)
        if attack and other.id != unit.id:
            if (other.id, attack) not in known:
                known[other.id, attack] = choose_shot(scene, other, attack)
            shots[other.id] = known[other.id, attack]
    return joined(scene, shots)[unit.id]


def _no_shots_yet(scene: Scene) -> dict[tuple[UnitId, Attack], Shot | Refusal]:
    """Every member of a mob asks for the same shots of the same scene, so each is worked out once."""
    return {}
