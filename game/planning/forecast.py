"""What a plan will do for the rest of the turn. It is played on the battle's own systems, in a world of its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from components.actions import Action, Attack
from components.battlefield import Clouds, Intelligence, Ruins
from components.conditions import Afflictions
from components.identity import Departed
from components.movement import Position, Progress
from components.plan import Running, Step
from components.vitals import Power
from game.base.dice import Dice, Faces, Occasion
from game.base.hexes import Hex, lines
from game.base.ids import BATTLE
from game.catalogue import modules_in
from game.model.actions import target_of
from game.model.clock import COMMAND, PHASES_A_TURN
from game.model.events import PowerChanged
from game.model.modifiers import Modifier, Modifiers, total
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Thing, Unit, footprint_at, gap
from game.rules.combat.attack import attack_refusal, line_up, shot_at
from game.rules.combat.shot import Shot
from game.rules.combat.targeting import choose_shot
from game.rules.movement.allowance import allowance_parts, most_used
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import Move, follows_route, may_move
from game.rules.movement.relative_moves import relative_steps
from game.world import System, World
from systems.attack import Attacks, AttacksByUnit, ShotsByUnit
from systems.rule_module import RuleModule
from systems.schedule import forecast_systems

MOST_COMPANIONS = 8
"""The most friends whose plans are played along with a unit's, which bounds the work in a crowd."""


class PhaseForecast(NamedTuple):
    """One phase of a unit's turn."""

    scene: Scene
    """The scene as the phase begins."""
    before: Unit
    after: Unit
    action: Action | None
    """What the unit has declared for the phase. If that is skipped, it may move too."""
    moves: tuple[Move, ...]

    @property
    def at(self) -> Hex:
        """The hex in which the unit starts the phase."""
        return _last_place(self.before)

    @property
    def acts(self) -> bool:
        """True if the unit's action is done, and not skipped."""
        return self.scene.clock.phase in self.after.activity.done


@dataclass(frozen=True)
class Forecast:
    """The rest of a unit's turn."""

    unit: Unit
    """The unit as it is now, with the plan that was played."""
    phases: dict[int, PhaseForecast]
    power: Modifiers
    """The PU that it will spend, as positive numbers."""

    @property
    def final(self) -> Unit:
        """The unit as the turn ends."""
        return self.phases[PHASES_A_TURN].after

    @property
    def end(self) -> Hex:
        """The hex in which it ends the turn, or from which it leaves the map."""
        return _last_place(self.final)

    @property
    def progress(self) -> Progress:
        """All the movement of its turn."""
        return self.final.progress

    @property
    def pu(self) -> int:
        """All the PU that it will spend."""
        return total(self.power)

    @property
    def moves(self) -> list[Move]:
        """Every move, in order."""
        return [move for phase in self.phases.values() for move in phase.moves]

    @cached_property
    def left(self) -> tuple[Step, ...]:
        """The steps that do not fit in this turn."""
        unit = self.final
        if not unit.standing:
            return ()
        return unit.plan.steps if follows_route(unit) else relative_steps(self.phases[PHASES_A_TURN].scene, unit)

    @cached_property
    def allowance(self) -> Modifiers:
        """The labelled parts of the turn's allowance."""
        return allowance_parts(gait_of(self.phases[PHASES_A_TURN].scene, self.final), self.progress)

    @property
    def free_steps(self) -> int:
        """How many more steps would fit in the phases after the route ends."""
        return sum(self._room_for_steps.values())

    @property
    def free_phases(self) -> tuple[int, ...]:
        """The phases after the route ends that have neither an action nor a move, and so could hold a leap."""
        return tuple(number for number in self._room_for_steps if not self.phases[number].moves)

    def unit_in(self, phase: int) -> Unit:
        """The unit with its whole plan, but with the place, power and state that it will have as a phase begins.

        Past phase 10, they are those that it will end the turn with.
        """
        then = self.phases[phase].before if phase in self.phases else self.final
        state = [then.components[kind] for kind in (Power, Afflictions) if kind in then]
        return self.unit.having(Position(_last_place(then)), then.get(Running) or Running(()), *state)

    @cached_property
    def _room_for_steps(self) -> dict[int, int]:
        """For each phase after the route ends in which the unit could move, how many more steps would fit."""
        room = {}
        for number, phase in self.phases.items():
            if phase.after.plan.steps or phase.acts or not may_move(phase.before):
                continue
            leapt = any(move.leap for move in phase.moves)
            room[number] = 0 if leapt else gait_of(phase.scene, phase.before).step_cap - len(phase.moves)
        return room


def forecast(scene: Scene, unit: Unit) -> Forecast:
    """Exactly what a unit's plan will do, if every enemy stays as it is and every check fails.

    An attack that finds no target is skipped, as in the battle. Friends whose plans bear on the unit's play too.
    """
    return _play(scene, unit, _companions(scene, unit), _exact_systems(modules_in(scene.settings.rules)))


def budget(scene: Scene, unit: Unit) -> Forecast:
    """The most that a unit's plan can take: the forecast if each of its attacks finds a target.

    A route that fits in the budget arrives whatever is fired. Friends are taken to be out of its way.
    """
    route = _route_hexes(unit)
    leaving = [each for at in route if (each := scene.occupants.get(at)) and each.id != unit.id and each.plan.steps]
    if leaving:
        scene = scene.with_units(each.having(Position(each.plan.steps[-1].to)) for each in leaving)
    return _play(scene, unit, (), _budget_systems(modules_in(scene.settings.rules)))


class _FailingDice(Dice):
    """Every die shows its highest face, so every check fails."""

    def roll(self, occasion: Occasion, sides: int, count: int) -> Faces:
        return (sides,) * count


def _play(scene: Scene, unit: Unit, companions: Sequence[Unit], systems: Sequence[System]) -> Forecast:
    if scene.units.get(unit.id) is not unit:
        scene = scene.with_units([unit])
    battle = [
        scene.clock,
        Clouds(scene.clouds),
        Ruins(tuple(scene.damaged.items())),
        Intelligence(dict(scene.knowledge)),
    ]
    world = World(scene, Thing(BATTLE, battle), _FailingDice(0), systems, acting=[unit, *companions])
    phases: dict[int, PhaseForecast] = {}
    spent: Counter[str] = Counter()
    while PHASES_A_TURN not in phases:
        before = world.scene
        number = before.clock.phase
        action = unit.action_in(number)
        world.run_phase()
        moves = tuple([move for mover, move in world.moves if mover == unit.id])
        for event in world.take_events():
            if type(event) is PowerChanged and event.unit == unit.id and event.pu < 0:
                spent.update(_labelled_spending(scene, event, action, moves))
        if number != COMMAND:
            phases[number] = PhaseForecast(before, before.units[unit.id], world.unit(unit.id), action, moves)
    return Forecast(unit, phases, tuple(Modifier(label, pu, "power") for label, pu in spent.items() if pu))


def _labelled_spending(
    scene: Scene, event: PowerChanged, action: Action | None, moves: Sequence[Move]
) -> dict[str, int]:
    """What some PU went on, in the words of the sum under the track of phases."""
    pu = -event.pu
    if event.why == "attack" and isinstance(action, Attack):
        return {scene.game_data.weapons[action.weapon].name.lower(): pu}
    if event.why in ("leap", "movement"):
        leaping = sum(move.leap.pu for move in moves if move.leap)
        return {"leap": leaping, "bought movement": pu - leaping}
    return {event.why.replace("_", " "): pu}


@cache
def _exact_systems(modules: tuple[RuleModule, ...]) -> list[System]:
    return forecast_systems(modules, Attacks())


@cache
def _budget_systems(modules: tuple[RuleModule, ...]) -> list[System]:
    return forecast_systems(modules, Attacks(choose=_assume_shots))


def _assume_shots(scene: Scene, attacks: AttacksByUnit) -> ShotsByUnit:
    return {id: _assume_shot(scene, scene.units[id], attack) for id, attack in attacks.items()}


def _assume_shot(scene: Scene, unit: Unit, attack: Attack) -> Shot | Refusal:
    """An attack's shot, whatever the range and sight. Only the state of the unit itself can stop it."""
    if attack.skip:
        return Refusal.HOLDING_FIRE
    if refusal := attack_refusal(scene, unit, attack):
        return refusal
    target = scene.unit(attack.target)
    if target is None or not target.standing:
        priced_by_range = scene.game_data.weapons[attack.weapon].pu_per_metre
        if priced_by_range and isinstance(best := choose_shot(scene, unit, attack), Shot):
            return best
        target = None
    shot = shot_at(scene, unit, attack, target or attack.at or unit.at, in_the_open=True)
    return Refusal.NO_POWER if shot.pu > unit.pu else shot


def _companions(scene: Scene, unit: Unit) -> list[Unit]:
    """The friends whose plans could change a unit's turn, or the turn of another such friend."""
    friends = [
        other
        for other in scene.standing
        if other.id != unit.id and scene.team_of(other) == scene.team_of(unit) and _has_orders(other)
    ]
    friends.sort(key=lambda other: gap(unit, other))
    group = [unit]
    for member in group:
        for other in list(friends):
            if len(group) <= MOST_COMPANIONS and _bears_on(scene, other, member):
                friends.remove(other)
                group.append(other)
    return group[1:]


def _has_orders(unit: Unit) -> bool:
    plan = unit.plan
    return bool(plan.actions or plan.steps or plan.relative_move)


def _bears_on(scene: Scene, friend: Unit, unit: Unit) -> bool:
    """True if a friend's plan could change a unit's: one names the other, or their paths may cross.

    A friend who moves also bears on a unit that picks its own target, since that must not be too near a friend.
    """
    if (friend.plan.steps or friend.plan.relative_move) and _picks_own_target(scene, unit):
        return True
    if _names(friend, unit) or _names(unit, friend):
        return True
    if friend.plan.relative_move or (unit.plan.relative_move and friend.plan.steps):
        return gap(friend, unit) <= most_used(gait_of(scene, friend)) + most_used(gait_of(scene, unit))
    if not friend.plan.steps:
        return False
    return not _route_hexes(unit).isdisjoint([*friend.footprint, *_route_hexes(friend)])


def _picks_own_target(scene: Scene, unit: Unit) -> bool:
    """True if a unit has enemies in view, and an attack that cannot be made on its chosen target as things stand."""
    for attack in unit.plan.actions:
        if isinstance(attack, Attack) and attack.phase >= scene.clock.phase and not (attack.hold or attack.skip):
            target = scene.unit(attack.target) or attack.at
            if target is None or isinstance(line_up(scene, unit, attack, target), Refusal):
                return any(True for _ in scene.enemies_of(unit))
    return False


def _names(unit: Unit, other: Unit) -> bool:
    """True if a unit's plan moves relative to another, does something to it, or shares an attack with it."""
    plan = unit.plan
    if plan.relative_move and plan.relative_move.unit == other.id:
        return True
    partners = (action.partner for action in plan.actions if isinstance(action, Attack))
    return other.id in partners or other.id in map(target_of, plan.actions)


def _route_hexes(unit: Unit) -> set[Hex]:
    """Every hex that a unit would cover on its own route."""
    centres = []
    at = unit.at
    for step in unit.plan.steps:
        if step.leap:
            centres += [each for line in lines(at, step.to) for each in line]  # It may land short on any of these.
        centres.append(step.to)
        at = step.to
    return {part for centre in centres for part in footprint_at(centre, unit.radius)}


def _last_place(unit: Unit) -> Hex:
    return unit.place or unit[Departed].at
