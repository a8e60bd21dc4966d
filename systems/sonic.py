"""Sustained attacks: holding a target through a cycle, sharing one, and finding a resonance."""

from dataclasses import replace

from components.plan import Act, Deed, Focus
from game.model.clock import cycle_of, within_cycle
from game.model.definitions import Delivery
from game.model.events import Focused, Resonated
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import Shot, line_up
from game.rules.combat.targeting import choose_shot
from game.world import World
from systems.line_of_sight import learn

TAKES_HOLD = 2
"""The phase of each cycle in which a sustained attack picks its target."""


def run(world: World) -> None:
    """Takes hold of targets, and loses those that have left sight or range."""
    scene = world.scene
    phase = world.clock.phase
    for unit in scene.standing:
        act = next((act for act in unit.plan.actions if _is_building(scene, act)), None)
        if act and within_cycle(phase) == min(TAKES_HOLD, within_cycle(act.phase)):
            _take_hold(world, unit, act)
        elif Focus in unit and (
            act is None or within_cycle(phase) == 1 or isinstance(held_shot(scene, unit, act), Refusal)
        ):
            world.drop(unit.id, Focus)


def held_shot(scene: Scene, unit: Unit, act: Act) -> Shot | Refusal:
    """The shot on whatever a unit has held since the attack took hold."""
    focus = unit.get(Focus)
    if act.skip:
        return Refusal.HOLDING_FIRE
    target = (scene.unit(focus.target) or focus.at) if focus else None
    return Refusal.NOT_HELD if target is None else line_up(scene, unit, act, target)


def paired(scene: Scene, shots: dict[int, Shot | Refusal]) -> dict[int, Shot | Refusal]:
    """The shots, with anyone whose partner is not on the same target firing alone, at the full cost."""

    def settled(shot: Shot | Refusal) -> Shot | Refusal:
        if isinstance(shot, Refusal) or shot.partner is None:
            return shot
        other = shots.get(shot.partner)
        together = isinstance(other, Shot) and other.at == shot.at
        return shot if together else held_shot(scene, shot.attacker, replace(shot.act, partner=None))

    return {unit: settled(shot) for unit, shot in shots.items()}


def find_resonance(world: World, shot: Shot) -> None:
    """From the next cycle, the target's type is familiar to the whole team."""
    assert shot.target is not None
    team = world.scene.team_of(shot.attacker)
    learn(world, team, familiar=tuple(sorted({*world.scene.knowledge[team].familiar, shot.target.identity.type})))
    world.emit(Resonated(shot.attacker.id, shot.act.weapon, shot.target.id, shot.at))


def _is_building(scene: Scene, act: Act) -> bool:
    """Whether an act is a sustained attack of this cycle that has yet to go off."""
    phase = scene.clock.phase
    sustained = act.deed is Deed.ATTACK and scene.game_data.weapons[act.weapon].delivery is Delivery.SUSTAINED
    return sustained and cycle_of(act.phase) == cycle_of(phase) and 0 < phase <= act.phase


def _take_hold(world: World, unit: Unit, act: Act) -> None:
    world.drop(unit.id, Focus)
    if isinstance(shot := choose_shot(world.scene, unit, act), Shot):
        target = shot.target.id if shot.target else None
        world.set(unit.id, Focus(target, None if shot.target else shot.at))
        world.emit(Focused(unit.id, act.weapon, target, shot.at))
