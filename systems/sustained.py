"""Sustained attacks, such as sonics: holding a target through a cycle, sharing one, and finding a resonance."""

from dataclasses import replace

from components.actions import Attack
from components.plan import Focus, Plan
from game.base.ids import UnitId
from game.model.clock import COMMAND, cycle_of, within_cycle
from game.model.definitions import Delivery
from game.model.events import Focused, Resonated
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import line_up
from game.rules.combat.shot import Shot
from game.rules.combat.targeting import choose_shot
from game.world import World
from systems.knowledge import learn

TAKES_HOLD = 2
"""The phase of each cycle in which a sustained attack picks its target."""


def keep_focus(world: World) -> None:
    """Has sustained attacks take hold of their targets, and lose those that have left sight or range."""
    scene = world.scene
    place_in_cycle = within_cycle(scene.clock.phase)
    for unit in world.standing_with(Plan if place_in_cycle <= TAKES_HOLD else Focus):
        if Plan not in unit:
            continue
        attack = _building_attack(scene, unit)
        if attack and place_in_cycle == min(TAKES_HOLD, within_cycle(attack.phase)):
            _take_hold(world, unit, attack)
        elif Focus in unit and (
            attack is None or place_in_cycle == 1 or isinstance(held_shot(scene, unit, attack), Refusal)
        ):
            world.drop(unit.id, Focus)


def held_shot(scene: Scene, unit: Unit, attack: Attack) -> Shot | Refusal:
    """The shot on whatever a unit has held since its attack took hold."""
    if attack.skip:
        return Refusal.HOLDING_FIRE
    focus = unit.get(Focus)
    target = (scene.unit(focus.target) or focus.at) if focus else None
    if focus is None or target is None:
        return Refusal.NOT_HELD
    if attack.called and attack.target not in (None, focus.target):
        attack = replace(attack, called="")
    return line_up(scene, unit, attack, target)


def without_lone_partners(scene: Scene, shots: dict[UnitId, Shot | Refusal]) -> dict[UnitId, Shot | Refusal]:
    """The shots, with any unit whose partner is not on the same target firing alone, at the full cost."""
    settled = dict(shots)
    for id, shot in shots.items():
        if isinstance(shot, Shot) and shot.partner is not None:
            partners_shot = shots.get(shot.partner)
            if not (isinstance(partners_shot, Shot) and partners_shot.at == shot.at):
                settled[id] = held_shot(scene, shot.attacker, replace(shot.attack, partner=None))
    return settled


def find_resonance(world: World, shot: Shot) -> None:
    """Makes the target's type familiar to the attacker's whole team."""
    assert shot.target is not None
    team = world.scene.team_of(shot.attacker)
    learn(world, team, familiar=tuple(sorted({*world.scene.knowledge[team].familiar, shot.target.identity.type})))
    world.emit(Resonated(shot.attacker.id, shot.attack.weapon, shot.target.id, shot.at))


def _building_attack(scene: Scene, unit: Unit) -> Attack | None:
    """A unit's sustained attack of this cycle, if it has one that has yet to go off."""
    phase = scene.clock.phase
    for action in unit.plan.actions:
        if (
            isinstance(action, Attack)
            and scene.game_data.weapons[action.weapon].delivery is Delivery.SUSTAINED
            and COMMAND < phase <= action.phase
            and cycle_of(action.phase) == cycle_of(phase)
        ):
            return action
    return None


def _take_hold(world: World, unit: Unit, attack: Attack) -> None:
    world.drop(unit.id, Focus)
    shot = choose_shot(world.scene, unit, attack)
    if isinstance(shot, Shot):
        focus = Focus(shot.target.id, None) if shot.target else Focus(None, shot.at)
        world.set(unit.id, focus)
        world.emit(Focused(unit.id, attack.weapon, focus.target, shot.at))
