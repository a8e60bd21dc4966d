"""What a plan will do for the rest of the turn. It is played on the battle's own systems, in a world of its own."""

from collections import Counter, deque
from collections.abc import Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple

from components.actions import Action, Attack, Deed
from components.identity import Awaited, Departed
from components.movement import Position, Progress, Waypoint
from components.plan import Running, Step
from game.base.dice import Dice, Faces, Occasion
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.catalogue import modules_in
from game.model.actions import target_of
from game.model.clock import COMMAND, PHASES_A_TURN
from game.model.events import PowerChanged
from game.model.modifiers import Modifier, Modifiers, total
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit, footprint_at
from game.rules.combat.attack import attack_refusal, shot_at
from game.rules.combat.shot import Shot
from game.rules.combat.targeting import aimed_place, choose_shot
from game.rules.guesses import GuessedMove
from game.rules.movement.allowance import allowance_parts
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import Move, follows_route, may_move
from game.rules.movement.relative_moves import may_move_relatively, relative_steps
from game.world import System, World
from systems.attack import Attacks, AttacksByUnit, ShotsByUnit, choose_shots
from systems.rule_module import RuleModule
from systems.schedule import forecast_systems

MOST_PLAYED_TOGETHER = 8
"""In a team with more units under orders than this, each is forecast alone, so that a click stays quick."""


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
        """The hex in which it ends the turn, from which it leaves the map, or in which it will come up."""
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
        if follows_route(unit):
            return unit.plan.steps
        bound_for_mark = unit.having_only(each for each in unit.components.values() if type(each) is not Waypoint)
        return relative_steps(self.phases[PHASES_A_TURN].scene, bound_for_mark)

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
        """The unit as it will be when a phase begins, but with its whole plan still to do.

        Past phase 10, it is as it will end the turn.
        """
        then = self.phases[phase].before if phase in self.phases else self.final
        now = self.unit
        state = [each for each in then.components.values() if type(each) not in (Departed, Awaited)]
        running = then.get(Running) or Running(())
        return then.having_only([*state, Position(_last_place(then)), running, now.plan, now.progress, now.activity])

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
    """Exactly what a unit's plan will do, if every enemy stays as it is, every check fails, and it keeps its head.

    An attack that finds no target is skipped, as in the battle. Its friends' plans are played at the same time.
    """
    team = scene.team_of(unit)
    friends = (each for each in scene.standing if each.id != unit.id and scene.team_of(each) == team)
    players = sorted([unit, *filter(_has_orders, friends)], key=lambda each: each.id)
    if len(players) == 1 or len(players) > MOST_PLAYED_TOGETHER:
        return forecast_alone(scene, unit)
    return _play_or_recall(scene, players, _exact_systems(modules_in(scene.settings.rules)))[unit.id]


def forecast_alone(scene: Scene, unit: Unit) -> Forecast:
    """The forecast with the unit's friends doing nothing but keep out of its way. It is quick enough for a hover."""
    return _play_or_recall(scene, [unit], _exact_systems(modules_in(scene.settings.rules)))[unit.id]


def budget(scene: Scene, unit: Unit) -> Forecast:
    """The most that a unit's plan can take: its forecast alone, if each of its attacks finds a target.

    A route that fits in the budget arrives whatever is fired.
    """
    if not any(isinstance(action, Attack) for action in unit.plan.actions):
        return forecast_alone(scene, unit)
    return _play_or_recall(scene, [unit], _budget_systems(modules_in(scene.settings.rules)))[unit.id]


def budget_with_friends(scene: Scene, unit: Unit) -> Forecast:
    """The budget, with the plans of any friends that the unit does a deed to, or that do one to it."""
    team = scene.team_of(unit)
    its_targets = _targets_of_deeds(unit)
    friends = (each for each in scene.standing if each.id != unit.id and scene.team_of(each) == team)
    involved = [each for each in friends if each.id in its_targets or unit.id in _targets_of_deeds(each)]
    if not involved:
        return budget(scene, unit)
    players = sorted([unit, *involved], key=lambda each: each.id)
    return _play_or_recall(scene, players, _budget_systems(modules_in(scene.settings.rules)))[unit.id]


def _targets_of_deeds(unit: Unit) -> list[UnitId | None]:
    return [target_of(action) for action in unit.plan.actions if isinstance(action, Deed)]


class _FailingDice(Dice):
    """Every die shows its highest face, so every check fails."""

    def roll(self, occasion: Occasion, sides: int, count: int) -> Faces:
        return (sides,) * count


class _Played(NamedTuple):
    scene: Scene
    units: list[Unit]
    systems: Sequence[System]
    forecasts: dict[UnitId, Forecast]


_recently_played: deque[_Played] = deque(maxlen=8)
"""An offer and its preview ask for the same forecasts, as do the friends who are played together."""


def _play_or_recall(scene: Scene, units: list[Unit], systems: Sequence[System]) -> dict[UnitId, Forecast]:
    is_alone = len(units) == 1
    units = _with_their_vehicles(scene, units)
    for played in tuple(_recently_played):  # The computer's thread may be adding to it.
        if played.scene is scene and played.systems is systems and played.units == units:
            return played.forecasts
    forecasts = _play(_with_way_clear(scene, units[0]) if is_alone else scene, units, systems)
    _recently_played.appendleft(_Played(scene, units, systems, forecasts))
    return forecasts


def _with_their_vehicles(scene: Scene, units: list[Unit]) -> list[Unit]:
    """Some units, followed by any other that one of them rides in or means to board, since that will move them."""
    wanted = {unit.vehicle for unit in units}.union(*map(_targets_of_deeds, units)) - {unit.id for unit in units}
    others = (scene.units[id] for id in sorted(filter(None, wanted)) if id in scene.units)
    return [*units, *(other for other in others if other.type.is_vehicle and other.standing)]


def _play(scene: Scene, units: list[Unit], systems: Sequence[System]) -> dict[UnitId, Forecast]:
    """Runs the rest of the turn in a world in which only `units` act."""
    if changed := [unit for unit in units if scene.units.get(unit.id) is not unit]:
        scene = scene.with_units(changed)
    world = World(scene, scene.battle_entity(), _FailingDice(0), systems, acting=units)
    phases: dict[UnitId, dict[int, PhaseForecast]] = {unit.id: {} for unit in units}
    spent: dict[UnitId, Counter[str]] = {unit.id: Counter() for unit in units}
    guessed_moves = {unit.id: unit[GuessedMove] for unit in scene.units.values() if GuessedMove in unit}
    number = COMMAND
    while number != PHASES_A_TURN:
        for enemy, guessed in guessed_moves.items():
            world.set(enemy, guessed.position_in(world.clock.phase))
        before = world.scene
        number = before.clock.phase
        world.run_phase()
        for unit in units:
            action = unit.action_in(number)
            moves = tuple([move for mover, move in world.moves if mover == unit.id])
            for event in world.events:
                if type(event) is PowerChanged and event.unit == unit.id and event.pu < 0:
                    spent[unit.id].update(_labelled_spending(scene, event, action, moves))
            if number != COMMAND:
                phases[unit.id][number] = PhaseForecast(
                    before, before.units[unit.id], world.unit(unit.id), action, moves
                )
        world.take_events()
    return {unit.id: Forecast(unit, phases[unit.id], _as_sum(spent[unit.id])) for unit in units}


def _as_sum(spent: Counter[str]) -> Modifiers:
    return tuple([Modifier(label, pu, "power") for label, pu in spent.items() if pu])


def _with_way_clear(scene: Scene, unit: Unit) -> Scene:
    """A scene in which the friends who stand on a unit's route, and have routes of their own, are at their ends."""
    occupants = scene.occupants
    on_route = {occupants.get(at) for step in unit.plan.steps for at in footprint_at(step.to, unit.radius)}
    routed = (each for each in on_route if each and each.id not in (unit.id, unit.vehicle) and each.plan.steps)
    leaving = [each for each in routed if scene.team_of(each) == scene.team_of(unit)]
    if not leaving:
        return scene
    return scene.with_units(each.having(Position(each.plan.steps[-1].to)) for each in leaving)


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
    # A forecast does no damage, so only a module that acts as a shot is fired can care whom it is at.
    only_costs = not any(module.on_firing for module in modules)
    return forecast_systems(modules, Attacks(choose=partial(choose_shots, only_costs=only_costs)))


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
    target = aimed_place(scene, unit, attack)
    priced_by_range = scene.game_data.weapons[attack.weapon].pu_per_metre
    if target is None and priced_by_range:
        best = choose_shot(scene, unit, attack)
        if isinstance(best, Shot):
            return best
    shot = shot_at(scene, unit, attack, target or unit.at, in_the_open=True)
    return Refusal.NO_POWER if shot.pu > unit.pu else shot


def _has_orders(unit: Unit) -> bool:
    return bool(unit.plan.actions or unit.plan.steps) or may_move_relatively(unit)


def _last_place(unit: Unit) -> Hex:
    """Where a unit is or, if it is off the map, where it left it or will come back to it."""
    return unit.place or (unit.get(Departed) or unit[Awaited]).at
