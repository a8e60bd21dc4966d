"""How the attacks that several enemies could make on one unit would join into mobs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.base.hexes import ORIGIN, disc
from game.model.definitions import Delivery
from game.model.unit import Unit
from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.possible_bursts import PossibleBurst
from game.rules.combat.joining import JOINS, are_alike, joined, most_from_joining
from game.rules.combat.shot import Shot
from game.rules.combat.weapons import range_of


def within_their_mobs(attacks: Sequence[PossibleAttack]) -> list[PossibleAttack]:
    """Some attacks on one unit, each with the bonus of only those enemies that could join it in its phase."""
    enemies: dict[tuple[int, str], list[Unit]] = {}
    for attack in filter(_could_be_joined, attacks):
        enemies.setdefault((attack.phase, attack.attack.weapon), []).append(attack.enemy)
    return [
        _within_mob(each, enemies[each.phase, each.attack.weapon]) if _could_be_joined(each) else each
        for each in attacks
    ]


def _could_be_joined(attack: PossibleAttack) -> bool:
    return bool(attack.scene.hooks[JOINS]) and not isinstance(attack, PossibleBurst)


def _within_mob(attack: PossibleAttack, enemies: Sequence[Unit]) -> PossibleAttack:
    """An attack that only some enemies could join. If that changes nothing, it keeps the odds that it has."""
    could_join = tuple({enemy.id: enemy for enemy in enemies}.values())
    bonus = most_from_joining(attack.scene, attack.shot_alone, could_join)
    if attack.shot_alone.situation + bonus == attack.odds.shot.situation:
        return attack
    return replace(attack, could_join=could_join)


def has_room(attack: PossibleAttack, made: Iterable[PossibleAttack]) -> bool:
    """False for a blow if like enemies already make it in its phase from as many hexes as lie within its reach."""
    if not _could_be_joined(attack) or attack.weapon.delivery is not Delivery.MELEE:
        return True
    same_blow = (each for each in made if (each.phase, each.attack.weapon) == (attack.phase, attack.attack.weapon))
    crowd = [each for each in same_blow if are_alike(each.enemy, attack.enemy)]
    crowd = [each for each in crowd if not each.enemy.vehicle]  # Riders share their vehicle's hexes.
    target = attack.target
    reach = target.radius + range_of(attack.scene, attack.enemy, attack.attack.weapon)
    return len(crowd) < len(disc(ORIGIN, reach)) - len(disc(ORIGIN, target.radius))


def with_mobs_as_one(attacks: Sequence[PossibleAttack]) -> list[PossibleAttack]:
    """Some attacks that are all made, with one for the whole mob in place of those that would share a roll."""
    result: list[PossibleAttack] = []
    by_phase: dict[int, list[PossibleAttack]] = {}
    for attack in attacks:
        if _could_be_joined(attack):
            by_phase.setdefault(attack.phase, []).append(attack)
        else:
            result.append(attack)
    return [*result, *(attack for together in by_phase.values() for attack in _joined_in_one_phase(together))]


def _joined_in_one_phase(attacks: list[PossibleAttack]) -> Iterator[PossibleAttack]:
    shots = joined(attacks[0].scene, {attack.enemy.id: attack.shot_alone for attack in attacks})
    for attack in attacks:
        shot = shots[attack.enemy.id]
        assert isinstance(shot, Shot)
        if not shot.mob:
            yield _within_mob(attack, [attack.enemy])
        elif shot.mob[0] == attack.enemy.id:
            yield replace(attack, shared=shot)
