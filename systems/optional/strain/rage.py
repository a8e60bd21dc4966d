"""The orders of a unit that is out of its side's control: one that is berserk, or whose overlay has taken over."""

from dataclasses import replace

from components.actions import Attack
from components.conditions import Afflictions, Condition
from components.plan import Plan, RelativeMove
from components.strain import Stress
from game.model.clock import COMMAND, CYCLES, PHASES_A_TURN, in_cycle
from game.model.definitions import Delivery
from game.model.scene import Scene
from game.model.unit import OUT_OF_CONTROL, Unit, gap, ride_together
from game.rules.combat.attack import attack_refusal, path_refusal, shot_at
from game.rules.combat.odds import odds_of
from game.rules.combat.weapons import rolls_an_attack, weapons_of
from game.world import World
from systems.optional.strain.episodes import end_rage_if_subdued


def steer(world: World) -> None:
    """After each phase, turns every such unit on its victim."""
    for unit in world.units_with(Afflictions):
        if not unit.conditions.isdisjoint(OUT_OF_CONTROL) and not end_rage_if_subdued(world, unit):
            plan = _plan_of(world.scene, unit)
            if plan != unit.plan:
                world.set(unit.id, plan)


def victim_of(scene: Scene, unit: Unit) -> Unit | None:
    """The unit's foe or, with that gone, whoever is nearest, on its own floor first. An overlay picks only enemies."""
    known = [each for each in scene.standing if _can_be_attacked(scene, unit, each)]
    if Condition.BERSERK not in unit.conditions:
        known = [each for each in known if scene.hostile(unit, each)]
    foe = unit.get_or_default(Stress).foe

    def rank(other: Unit) -> tuple[bool, bool, int]:
        return other.id != foe, not scene.board.same_floor(unit.at, other.at), gap(unit, other)

    return min(known, key=rank, default=None)


def _can_be_attacked(scene: Scene, unit: Unit, other: Unit) -> bool:
    if other.id == unit.id or other.enclosed or ride_together(unit, other):
        return False
    return Condition.DRIVERLESS not in other.conditions and scene.knows_of(unit, other)


def _plan_of(scene: Scene, unit: Unit) -> Plan:
    """A charge at the victim. The weapon is chosen between turns; within one, the declared attacks are re-aimed."""
    victim = victim_of(scene, unit)
    target = victim.id if victim else None
    phase = scene.clock.phase
    if phase in (COMMAND, PHASES_A_TURN):
        past = []
        to_come = _best_attacks(scene, unit, victim) if victim else []
    else:
        past = [action for action in unit.plan.actions if action.phase <= phase]
        to_come = [action for action in unit.plan.actions if action.phase > phase and isinstance(action, Attack)]
    aimed = [Attack(attack.phase, attack.weapon, target=target, hold=True) for attack in to_come]
    charge = RelativeMove(victim.id) if victim else None
    return Plan((*past, *aimed), relative_move=charge, programs=unit.plan.programs)


def _best_attacks(scene: Scene, unit: Unit, victim: Unit) -> list[Attack]:
    """In each cycle, the attacks that would do most damage. Those that reach from here come first."""
    ranks = {}
    for weapon_id in weapons_of(unit):
        weapon = scene.game_data.weapons[weapon_id]
        attack = Attack(weapon.phase, weapon_id)
        if weapon.delivery is Delivery.SUSTAINED or attack_refusal(scene, unit, attack):
            continue
        shot = shot_at(scene, unit, attack, victim)
        damage = odds_of(scene, shot).mean_damage * rolls_an_attack(unit, weapon)
        if damage and shot.pu <= unit.pu:
            ranks[attack] = (path_refusal(scene, unit, attack, victim) is None, damage)
    best_in_phase: dict[int, Attack] = {}
    for attack in sorted(ranks, key=ranks.__getitem__, reverse=True):
        best_in_phase.setdefault(attack.phase, attack)
    chosen = list(best_in_phase.values())[: unit.type.actions]
    return [replace(attack, phase=in_cycle(attack.phase, cycle)) for cycle in CYCLES for attack in chosen]
