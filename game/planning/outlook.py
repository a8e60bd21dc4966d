"""What the plans in a view will come to: where everyone will be, how each shot stands, and who sees a hex."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from components.actions import Action, Attack, Deed
from components.battlefield import Clock
from components.movement import Position
from components.plan import Plan, Running
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.actions import hex_of, target_of
from game.model.clock import PHASES_A_TURN, in_cycle
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.attacks import upcoming
from game.planning.forecast import Forecast, budget, forecast
from game.rules.combat.attack import in_cover, line_up, path_refusal
from game.rules.combat.blast import blast_hexes, blast_shots
from game.rules.combat.odds import Odds, odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.stray_shot import stray_zone
from game.rules.combat.targeting import bystander_risks, choose_shot
from game.rules.combat.weapons import range_of, weapon_refusal, weapons_of
from game.rules.deeds import deed_refusal
from game.rules.movement.relative_moves import may_move_relatively
from game.rules.programs import programs_of
from game.rules.sight.line_of_sight import blocker
from game.rules.sight.unit_sight import has_line, smoke_for


@dataclass(frozen=True, eq=False)
class Prospect:
    """An action as it will stand in its phase, if the enemy stays where it is."""

    scene: View
    unit: Unit
    action: Action

    @cached_property
    def wanted(self) -> Unit | Hex | None:
        """What the player pointed it at, if that is in view."""
        target = self.scene.unit(target_of(self.action))
        return target if target and target.standing else hex_of(self.action)

    @cached_property
    def choice(self) -> Shot | Refusal | None:
        """The shot that will be taken, or why the action will be skipped. A deed that can be done has neither."""
        if isinstance(self.action, Attack):
            return choose_shot(self.scene, self.unit, self.action)
        assert isinstance(self.action, Deed)
        return deed_refusal(self.scene, self.unit, self.action)

    @property
    def shot(self) -> Shot | None:
        """The shot that will be taken, at the wanted target or at another."""
        return self.choice if isinstance(self.choice, Shot) else None

    @cached_property
    def hindrance(self) -> Refusal | None:
        """Why it will not be done as it was meant."""
        if isinstance(self.action, Attack) and not self.action.skip:
            if self.wanted is not None:
                lined_up = line_up(self.scene, self.unit, self.action, self.wanted)
                return lined_up if isinstance(lined_up, Refusal) else None
            if self.action.target is not None:
                return Refusal.NO_TARGET if self.scene.unit(self.action.target) else Refusal.NO_SIGHT
        return self.choice if isinstance(self.choice, Refusal) else None

    @cached_property
    def blocked_at(self) -> Hex | None:
        """The hex that hides the wanted target."""
        if self.wanted is None or self.hindrance not in (Refusal.NO_SIGHT, Refusal.SMOKE):
            return None
        smoke = self.scene.smoke if self.hindrance is Refusal.SMOKE else smoke_for(self.scene, self.unit)
        return _blocker(self.scene, self.unit, self.wanted, smoke)

    @property
    def lobbed(self) -> bool:
        """Whether it is a blast."""
        return self.shot is not None and self.shot.weapon.delivery is Delivery.LOBBED

    @cached_property
    def odds(self) -> Odds | None:
        """The odds of a shot that is not a blast."""
        return odds_of(self.scene, self.shot) if self.shot and not self.lobbed else None

    @cached_property
    def caught(self) -> list[Odds]:
        """The odds against each unit in a blast that lands true."""
        shots = blast_shots(self.scene, self.shot, structures=False) if self.shot and self.lobbed else []
        return [odds_of(self.scene, shot) for shot in shots]

    @cached_property
    def risks(self) -> list[tuple[Unit, float]]:
        """Who else it could hit, and how likely that is: friends and civilians first, and the likeliest first."""
        risks = bystander_risks(self.scene, self.shot) if self.shot else {}
        listed = [(self.scene.units[id], chance) for id, chance in risks.items() if chance > 0]
        return sorted(listed, key=lambda risk: (self.scene.hostile(self.unit, risk[0]), -risk[1]))

    @cached_property
    def zone(self) -> frozenset[Hex]:
        """The blast, or the hexes where a stray could find someone."""
        if self.shot and self.lobbed:
            return frozenset(blast_hexes(self.scene, self.shot.weapon, self.shot.at))
        return frozenset(stray_zone(self.scene, self.shot) if self.shot and self.odds and self.odds.stray else ())


@dataclass(frozen=True)
class Exposure:
    """How a unit, put in some hex, would stand with one enemy."""

    view: View
    unit: Unit
    enemy: Unit
    can_shoot: bool
    threatens: bool

    @cached_property
    def cover(self) -> bool:
        """Whether the unit has cover from the enemy."""
        return in_cover(self.view, self.enemy.at, self.enemy.height, self.unit)

    @cached_property
    def reprieve(self) -> Refusal | None:
        """What stops the enemy's longest weapon, if it has one that works."""
        view = self.view
        enemy = self.enemy
        weapon = max(_harmful(view, enemy), key=lambda weapon: range_of(view, enemy, weapon), default=None)
        if weapon is None or not enemy.working:
            return None
        return path_refusal(view, enemy, Attack(view.game_data.weapons[weapon].phase, weapon=weapon), self.unit)

    @cached_property
    def blocked_at(self) -> Hex | None:
        """The hex that hides the enemy from the unit."""
        smoke = smoke_for(self.view, self.unit)
        seen = has_line(self.view, self.unit, self.enemy, smoke)
        return None if seen else _blocker(self.view, self.unit, self.enemy, smoke)


class Peril(NamedTuple):
    """A phase in which a unit would stand in the range and sight of an enemy's weapon."""

    phase: int
    at: Hex
    enemy: Unit
    weapon: str


class _ForecastCache:
    """Keeps a forecast for each unit of a view, and one for the last unit that was tried with another plan."""

    def __init__(self, view: View, play: Callable[[View, Unit], Forecast]) -> None:
        self._view = view
        self._play = play
        self._kept: dict[UnitId | None, Forecast] = {}

    def of(self, unit: Unit) -> Forecast:
        key = unit.id if unit is self._view.units[unit.id] else None
        if key not in self._kept or self._kept[key].unit is not unit:
            self._kept[key] = self._play(self._view, unit)
        return self._kept[key]


class Outlook:
    """One view's plans played forward. Each answer is worked out once."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._forecasts = _ForecastCache(view, forecast)
        self._budgets = _ForecastCache(view, budget)
        self._scenes: dict[int, View] = {}
        self._prospects: dict[object, Prospect] = {}
        self._perils: dict[tuple[int, Plan], list[Peril]] = {}

    def forecast(self, unit: Unit) -> Forecast:
        """The rest of the turn of a unit of the view, or of one that is trying another plan."""
        return self._forecasts.of(unit)

    def budget(self, unit: Unit) -> Forecast:
        """The same turn if every attack finds a target, which is the most that it can cost."""
        return self._budgets.of(unit)

    def scene(self, phase: int) -> View:
        """The view with the squad where its plans will have taken it as a phase begins. Past 10, as the turn ends."""
        view = self.view
        if phase <= view.clock.phase:
            return view
        if phase not in self._scenes:
            squad = [self._unit_in(unit, phase) for unit in view.squad if unit.standing]
            clock = Clock(view.clock.turn, min(phase, PHASES_A_TURN))
            self._scenes[phase] = view.with_units(squad).changed(clock=clock)
        return self._scenes[phase]

    def prospects(self, unit: Unit) -> list[Prospect]:
        """How each action that a unit has still to do will stand in its phase."""
        ahead = self.forecast(unit)
        prospects = []
        for action in upcoming(self.view, unit.plan):
            there = ahead.unit_in(action.phase)
            then = ahead.phases[action.phase].scene
            load = tuple(item.id for item in then.items_of(unit))
            key = (unit.id, action, there.at, there.pu, there.conditions, there[Running], load)
            if key not in self._prospects:
                scene = self.scene(action.phase).with_units([there]).changed(items=then.items)
                self._prospects[key] = Prospect(scene, there, action)
            prospects.append(self._prospects[key])
        return prospects

    def _unit_in(self, unit: Unit, phase: int) -> Unit:
        """A unit of the squad as a phase begins. One with no move to make needs no forecast."""
        if unit.plan.steps or may_move_relatively(unit):
            return self.forecast(unit).unit_in(phase)
        return unit.having(Running(programs_of(self.view, unit)))

    def perils(self, unit: Unit) -> list[Peril]:
        """The phases in which a civilian's plan leaves them open to a known enemy, with the nearest such enemy."""
        if not (unit.type.civilian and unit.standing):
            return []
        if (key := (unit.id, unit.plan)) not in self._perils:
            phases = self.forecast(unit).phases
            found = (_peril(self.view, unit.having(Position(phase.at)), number) for number, phase in phases.items())
            self._perils[key] = [peril for peril in found if peril]
        return self._perils[key]


def _peril(view: View, unit: Unit, phase: int) -> Peril | None:
    for enemy in sorted(view.enemies_of(unit), key=lambda enemy: gap(unit, enemy)):
        for weapon in _harmful(view, enemy) if enemy.working and phase >= view.clock.phase else ():
            first = view.game_data.weapons[weapon].phase
            if (
                phase in (first, in_cycle(first, 2))
                and not path_refusal(view, enemy, Attack(phase, weapon=weapon), unit)
                and has_line(view, enemy, unit, smoke_for(view, enemy))
            ):
                return Peril(phase, unit.at, enemy, weapon)
    return None


def exposure(view: View, unit: Unit, at: Hex) -> Iterator[Exposure]:
    """Each known enemy, the nearest first, against the unit if it stood in a hex."""
    there = unit.having(Position(at))
    for enemy in sorted(view.enemies_of(unit), key=lambda enemy: gap(there, enemy)):
        threatens = enemy.working and _bears_on(view, enemy, there)
        yield Exposure(view, there, enemy, _bears_on(view, there, enemy), threatens)


def _bears_on(view: View, unit: Unit, target: Unit) -> bool:
    """Whether any harmful weapon gets from one unit to another."""
    return any(
        not path_refusal(view, unit, Attack(view.game_data.weapons[weapon].phase, weapon=weapon), target)
        for weapon in _harmful(view, unit)
    )


def _harmful(view: View, unit: Unit) -> Iterator[str]:
    """A unit's working weapons that damage or stun."""
    for id in weapons_of(unit):
        weapon = view.game_data.weapons[id]
        if (weapon.damage != "none" or weapon.stuns) and not weapon_refusal(view, unit, id):
            yield id


def _blocker(view: View, unit: Unit, target: Unit | Hex, smoke: frozenset[Hex]) -> Hex | None:
    board = view.board
    if isinstance(target, Unit):
        return blocker(board, unit.at, unit.height, target.at, target.height, smoke)
    return blocker(board, unit.at, unit.height, target, board.top_at(target) - board.surface_at(target), smoke)
