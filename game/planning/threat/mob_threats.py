"""How the attacks that several enemies could make on one unit would join into mobs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.possible_bursts import PossibleBurst
from game.rules.combat.joining import JOINS, joined
from game.rules.combat.shot import Shot


def with_mobs_as_one(attacks: Sequence[PossibleAttack]) -> list[PossibleAttack]:
    """Some attacks that are all made, with one for the whole mob in place of those that would share a roll."""
    result: list[PossibleAttack] = []
    by_phase: dict[int, list[PossibleAttack]] = {}
    for attack in attacks:
        if isinstance(attack, PossibleBurst) or not attack.scene.hooks[JOINS]:
            result.append(attack)
        else:
            by_phase.setdefault(attack.phase, []).append(attack)
    return [*result, *(attack for together in by_phase.values() for attack in _joined_in_one_phase(together))]


def _joined_in_one_phase(attacks: list[PossibleAttack]) -> Iterator[PossibleAttack]:
    shots = joined(attacks[0].scene, {attack.enemy.id: attack.shot_alone for attack in attacks})
    for attack in attacks:
        shot = shots[attack.enemy.id]
        assert isinstance(shot, Shot)
        if not shot.mob:
            yield attack
        elif shot.mob[0] == attack.enemy.id:
            yield replace(attack, shared=shot)
