"""Standing instructions: what an attack does when its phase comes, so that nobody has to be asked."""

from collections.abc import Iterator
from dataclasses import replace

from components.actions import Attack
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.attack import attack_refusal, line_up, shot_at
from game.rules.combat.blast import blast_shots, landings
from game.rules.combat.enemies_in_reach import enemies_worth_lining_up
from game.rules.combat.odds import odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.stray_shot import stray_risks

STUN_WORTH = 25
"""The damage that a stun is reckoned to be worth."""
_ROUNDING = 1e-9

_RankedShot = tuple[tuple[float, ...], Shot]


def choose_shot(scene: Scene, unit: Unit, attack: Attack, *, any_enemy: bool = False) -> Shot | Refusal:
    """The shot that an attack makes now: at its chosen target, or else at the best enemy that is safe enough.

    `any_enemy` takes the first that will do instead, which is far quicker if the question is only whether it fires.
    """
    if attack.skip:
        return Refusal.HOLDING_FIRE
    if refusal := attack_refusal(scene, unit, attack):
        return refusal
    chosen = _shot_at_chosen_target(scene, unit, attack)
    if isinstance(chosen, Shot) or attack.hold:
        return chosen

    limit = scene.game_data.rulings.stray_limit_percent if attack.stray_limit is None else attack.stray_limit
    useful_shots = _fallback_shots(scene, unit, attack)
    if not any_enemy:
        useful_shots = iter(sorted(useful_shots))
    for _, shot in useful_shots:
        if risk_to_friends(scene, shot) <= limit / 100 + _ROUNDING:
            return shot
        chosen = Refusal.STRAY_RISK
    return chosen


def aimed_place(scene: Scene, unit: Unit, attack: Attack) -> Unit | Hex | None:
    """What an attack names, as far as its team knows: a unit in view, the hex where that was last seen, or a hex."""
    target = scene.unit(attack.target)
    if target and target.place is not None and scene.knows_of(unit, target):
        return target
    knowledge = scene.knowledge.get(scene.team_of(unit))
    ghosts = knowledge.ghosts if knowledge and attack.target is not None else ()
    return next((ghost.at for ghost in ghosts if ghost.unit == attack.target), attack.at)


def blind_lob_hex(scene: Scene, unit: Unit, attack: Attack) -> Hex | None:
    """Where a lobbed attack is thrown if its target has gone out of view. None for any other attack."""
    if attack.target is None or scene.game_data.weapons[attack.weapon].delivery is not Delivery.LOBBED:
        return None
    place = aimed_place(scene, unit, attack)
    return place if isinstance(place, Hex) else None


def expected_harm(scene: Scene, shot: Shot) -> float:
    """The damage that a shot can expect to do to enemies. A stun, a special or a found resonance counts as some."""
    if shot.weapon.delivery is Delivery.LOBBED and not shot.blast:
        caught = blast_shots(scene, shot, structures=False)
        on_enemies = (each for each in caught if each.target and scene.hostile(shot.attacker, each.target))
        return sum(expected_harm(scene, each) for each in on_enemies)
    odds = odds_of(scene, shot)
    harm = odds.mean_damage
    if shot.target and shot.target.working:
        harm += STUN_WORTH * odds.stun
    if shot.finds_resonance or shot.special:
        harm += odds.hit
    return harm


def bystander_risks(scene: Scene, shot: Shot) -> dict[UnitId, float]:
    """For each unit in view that a shot is not aimed at, the chance that its stray or its blast hits that unit."""
    if shot.weapon.delivery is not Delivery.LOBBED:
        return stray_risks(scene, shot)
    risks: dict[UnitId, float] = {}
    for at, chance in landings(scene, shot):
        for caught in blast_shots(scene, shot, at, structures=False):
            victim = caught.target
            if victim and victim is not shot.target and scene.knows_of(shot.attacker, victim):
                risks[victim.id] = risks.get(victim.id, 0) + chance * odds_of(scene, caught).lands
    return risks


def risk_to_friends(scene: Scene, shot: Shot) -> float:
    """The chance that a shot hits a unit that is not an enemy."""
    risks = bystander_risks(scene, shot).items()
    return min(1, sum(chance for unit, chance in risks if not scene.hostile(shot.attacker, scene.units[unit])))


def _shot_at_chosen_target(scene: Scene, unit: Unit, attack: Attack) -> Shot | Refusal:
    """The shot at the unit or hex that an attack names. A refusal tells nothing about a target that is out of view."""
    target = scene.unit(attack.target) or attack.at
    if target is not None:
        shot = line_up(scene, unit, attack, target)
        if isinstance(shot, Shot) or not isinstance(target, Unit) or scene.knows_of(unit, target):
            return shot
    if (last_seen_at := blind_lob_hex(scene, unit, attack)) is not None:
        return line_up(scene, unit, attack, last_seen_at)
    return Refusal.NO_TARGET if attack.target is None else Refusal.NO_SIGHT


def _fallback_shots(scene: Scene, unit: Unit, attack: Attack) -> Iterator[_RankedShot]:
    """The useful shots in place of the chosen one. They are not called, and cost no more than it would have."""
    if attack.target is None and attack.at is None:
        return _useful_shots(scene, unit, attack)
    shots = _useful_shots(scene, unit, replace(attack, called=""))
    if not scene.game_data.weapons[attack.weapon].pu_per_metre:
        return shots
    most_pu = shot_at(scene, unit, attack, aimed_place(scene, unit, attack) or unit.at, in_the_open=True).pu
    return ((rank, shot) for rank, shot in shots if shot.pu <= most_pu)


def _useful_shots(scene: Scene, unit: Unit, attack: Attack) -> Iterator[_RankedShot]:
    """The lawful shots at enemies that could do some harm, each with its rank.

    The most harmful ranks first. Among equals it is the cheapest, then at the nearest to falling, then the nearest.
    """
    for enemy in enemies_worth_lining_up(scene, unit, attack):
        shot = line_up(scene, unit, attack, enemy)
        if isinstance(shot, Shot) and (harm := expected_harm(scene, shot)) > 0:
            yield (-harm, shot.pu, enemy.ip, gap(unit, enemy), enemy.id), shot
