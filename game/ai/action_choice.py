"""Chooses which actions a unit under fire declares, before its walk is worked out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.actions import Action, Attack, Deed
from game.ai.appraisal import Floats
from game.ai.attack_map import AttackMap
from game.ai.engagement import Engagement
from game.ai.fighting_figures import UnitWeapon, plain_attack
from game.base.quick_dataclass import replace
from game.model.actions import item_of, weapon_of
from game.model.clock import DEED_PHASES, PHASES_A_TURN, in_cycle
from game.model.definitions import Delivery
from game.model.scene import View
from game.model.unit import Item
from game.rules.combat.weapons import missile_of, weapons_of
from game.rules.declaring import actions_a_cycle, actions_in, may_declare
from game.rules.movement.gait import penalty_of

SUSTAINED_PHASES = 3
"""A sustained attack must hold its target for this many phases before its own."""

_LEAST_SHOT_VALUE = 8.0
"""A unit's best shot counts as at least this many points, where other values are scaled to it."""
_LEAST_AGGRESSION = 0.2
_FAIR_SHOT_DIVISOR = 3
"""A shot is fair if it gains more than the unit's best shot divided by this."""
_SHARE_LEFT_PER_PHASE = 0.97
"""The share of a shot's value that is left after each phase in which its target could move away."""
_POINTS_PER_PHASE_SOONER = 0.2
"""In choosing next turn's attack, what firing one phase sooner is worth."""
_SHARE_LOST_PER_STEP = 0.02
"""In ranking actions, the share of an action's gain that each step to its hex takes off."""
_SHORTER_WEAPON_SHARE = 0.9
"""A weapon is left out unless it is worth more than this share of a cheap one with longer range."""
_LIKELY_DONE_ABOVE = 0.5
"""An action of the first cycle that promises more points than this is assumed to happen."""
_STANDBY_SHARE = 1e-3
"""An attack with no shot in view ranks at this share of its value, so that it is declared only if nothing gains."""
_LONGEST_USEFUL_RANGE = 40
"""Among such attacks, range beyond this many hexes counts for no more."""


class ActionOption(NamedTuple):
    """An action that a unit could take, and what it would gain."""

    action: Action
    gain: Floats
    """[hex]: the points for taking it there."""
    gain_by_enemy: Floats | None = None
    """[enemy, hex]: for an attack that needs a target, its gain on each."""

    @property
    def gains_anything(self) -> bool:
        """False if it neither gains nor loses in any hex, as when no target can be reached."""
        return bool(np.count_nonzero(self.gain))


def is_sustained(view: View, action: Action) -> bool:
    """True if an action is an attack with a sustained weapon."""
    return isinstance(action, Attack) and view.game_data.weapons[action.weapon].delivery is Delivery.SUSTAINED


class ActionChooser:
    """Ranks the actions of an engagement's unit by the most that each could gain from a hex within reach."""

    def __init__(self, engagement: Engagement) -> None:
        self.engagement = engagement
        self.appraisal = engagement.appraisal
        self.view = engagement.view
        self.unit = engagement.unit
        self.area = engagement.area
        self._attacks = AttackMap(engagement)
        self._aggression = max(_LEAST_AGGRESSION, self.unit.type.temperament.aggression)
        self._shares_after_walk = 1 - _SHARE_LOST_PER_STEP * self.area.allowance_needed

        self.weapons = self._useful_weapons()
        self.best_shot_value = max([_LEAST_SHOT_VALUE, *map(self._attacks.best_target_value, self.weapons)])
        """What the unit's best attack would be worth, if it could be made."""
        self.next_turn_attack = self._best_attack_next_turn()
        """The attack that the unit is likely to make in the first cycle of the next turn."""
        fair_gain = self.best_shot_value * self._aggression / _FAIR_SHOT_DIVISOR
        self.has_fair_shot = self.next_turn_attack is not None and self.next_turn_attack.gain.max() > fair_gain
        """True if some hex within this turn's reach offers a fair shot."""

    def options_by_phase(self) -> dict[int, ActionOption]:
        """The actions that the unit could take in the rest of the turn: those already declared, and the best others."""
        first_cycle = self._options_in_cycle(1, earlier=[])
        second_cycle = self._options_in_cycle(2, earlier=first_cycle)
        return {option.action.phase: option for option in first_cycle + second_cycle}

    def _useful_weapons(self) -> list[UnitWeapon]:
        """The unit's weapons, less any that harms no enemy, or that a cheap one with longer range beats on them all."""
        appraisal = self.appraisal
        unit = self.unit
        enemies = self.engagement.enemies
        one_weapon_may_do = unit.type.actions == 1 and not self.view.smoke
        useful = []
        values_to_beat = [0.0] * len(enemies)
        for weapon in appraisal.weapons_by_range(unit):
            values = [appraisal.attack_value(unit, weapon.id, enemy.unit) for enemy in enemies]
            if any(value > to_beat for value, to_beat in zip(values, values_to_beat, strict=True)):
                useful.append(weapon)
                if len(useful) == 1 and one_weapon_may_do and not appraisal.is_costly(unit, weapon):
                    values_to_beat = [_SHORTER_WEAPON_SHARE * value for value in values]
        return useful

    def _best_attack_next_turn(self) -> ActionOption | None:
        def score(option: ActionOption) -> float:
            return _greatest(option.gain) - _POINTS_PER_PHASE_SOONER * option.action.phase

        attacks = [self._attack_option(weapon, PHASES_A_TURN + weapon.stats.phase) for weapon in self.weapons]
        return max(attacks, key=score, default=None)

    def _options_in_cycle(self, cycle: int, earlier: list[ActionOption]) -> list[ActionOption]:
        """A cycle's actions that are still to come: those declared or, if the unit may yet choose, the best."""
        engagement = self.engagement
        if not may_declare(self.view, self.unit, cycle):
            declared = actions_in(engagement.fixed_plan, cycle)
            return [self._declared_option(action) for action in declared if action.phase >= engagement.next_phase]
        likely_done = [option.action for option in earlier if self._rank(option) > _LIKELY_DONE_ABOVE]
        scored = [(self._rank(option), option) for option in self._candidates(cycle, likely_done)]
        by_phase: dict[int, ActionOption] = {}
        for score, option in sorted(scored, key=lambda pair: -pair[0]):
            if isinstance(option.action, Attack) or score > 0:
                by_phase.setdefault(option.action.phase, option)
        return list(by_phase.values())[: actions_a_cycle(self.view, engagement.unit_so_far)]

    def _candidates(self, cycle: int, likely_done: list[Action]) -> list[ActionOption]:
        """Every action worth ranking for a cycle, given those that the unit will probably have taken by then.

        A throw needs an object in hand, and the assignment's action is done only once.
        """
        view = self.view
        unit = self.unit
        assigned = self.engagement.assignment.action
        throw_ids = [id for id in weapons_of(unit) if view.game_data.weapons[id].damage == "throw"]
        item = view.thing(item_of(assigned)) if assigned else None
        fetches_throwable = isinstance(item, Item) and item.type.throwable
        did_assigned = any(isinstance(action, Deed) for action in likely_done)
        has_thrown = any(weapon_of(action) in throw_ids for action in likely_done)
        still_holds_throwable = bool(missile_of(view, unit)) and not has_thrown
        can_throw = still_holds_throwable or (fetches_throwable and did_assigned)

        weapons = [weapon for weapon in self.weapons if weapon.id not in throw_ids]
        if can_throw:
            weapons += [self.appraisal.weapon(unit, id) for id in throw_ids]
        options = [self._attack_option(weapon, in_cycle(weapon.stats.phase, cycle)) for weapon in weapons]
        if assigned and not did_assigned and not (fetches_throwable and can_throw):
            options.append(self._assigned_option(assigned, DEED_PHASES[cycle - 1]))
        return options

    def _attack_option(self, weapon: UnitWeapon, phase: int) -> ActionOption:
        gains = self._attacks.gains(weapon, phase)
        weight = self._aggression * _SHARE_LEFT_PER_PHASE ** (phase - self.engagement.next_phase)
        return ActionOption(plain_attack(weapon.id, phase), gains.best * weight, gains.by_enemy)

    def _assigned_option(self, action: Action, phase: int) -> ActionOption:
        """The assignment's action, which gains its reward from any hex near enough to the goal."""
        assignment = self.engagement.assignment
        to_goal = self.area.distances_to(list(assignment.goal)).min(axis=0)
        near_enough = to_goal - self.unit.radius <= assignment.within
        return ActionOption(replace(action, phase=phase), near_enough * np.float32(assignment.reward))

    def _declared_option(self, action: Action) -> ActionOption:
        """The option for an action that has been declared, and so can only be taken or skipped."""
        for weapon in self.appraisal.usable_weapons(self.unit):
            if isinstance(action, Attack) and weapon.id == action.weapon:
                lays_smoke = weapon.stats.damage == "none" and not weapon.stats.stuns and action.at is not None
                if lays_smoke:
                    return ActionOption(action, np.full(self.area.size, self.best_shot_value, np.float32))
                return self._attack_option(weapon, action.phase)
        assigned = self.engagement.assignment.action
        if assigned and type(assigned) is type(action):
            return self._assigned_option(assigned, action.phase)
        return ActionOption(action, np.zeros(self.area.size, np.float32))

    def _rank(self, option: ActionOption) -> float:
        """An action's best gain in time or, for an attack that has none, its value as a standby."""
        best = self._best_gain_in_time(option) if option.gains_anything else 0
        if best > 0 or not isinstance(option.action, Attack):
            return best
        return self._standby_value(self.appraisal.weapon(self.unit, option.action.weapon))

    def _best_gain_in_time(self, option: ActionOption) -> float:
        """The most that an action can gain from a hex that the unit can reach in time, less a little for the walk."""
        engagement = self.engagement
        action = option.action
        in_place_by = action.phase - SUSTAINED_PHASES if is_sustained(self.view, action) else action.phase
        steps_in_time = engagement.steps_per_phase * (in_place_by - engagement.next_phase)
        most_steps = max(0, min(steps_in_time, self.area.allowance - penalty_of(self.view, action)))
        gains = option.gain * self._shares_after_walk
        return _greatest(gains[self.area.allowance_needed <= most_steps])

    def _standby_value(self, weapon: UnitWeapon) -> float:
        """A tiny value for a weapon that has no shot, by which to choose one to have ready in case a target appears."""
        if weapon.stats.pu_per_metre or weapon.has_limited_ammo:
            return 0
        useful_range = min(weapon.range, _LONGEST_USEFUL_RANGE)
        return _STANDBY_SHARE * self._attacks.best_target_value(weapon) * useful_range / _LONGEST_USEFUL_RANGE


def _greatest(values: NDArray[np.floating]) -> float:
    """The greatest of some values. For a few hundred, this takes a third of the time of `max`."""
    return values.item(values.argmax())
