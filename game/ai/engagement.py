"""One unit and the enemies that matter to it: where it can walk, and where they are expected to be in each phase."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.appraisal import Appraisal, Floats
from game.ai.assignment import Assignment
from game.ai.best_walk import END_OF_TURN
from game.ai.plan_limits import movement_budget, plan_to_build_on
from game.ai.reachable_area import own_hex_only, reachable_area
from game.ai.situation import Enemy
from game.base.caches import CachesMethods, cached_method
from game.base.hexes import Hex
from game.base.quick_dataclass import replace
from game.model.unit import Unit, gap
from game.rules.combat.placement import Placement
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import may_move
from game.rules.sight.unit_sight import can_see

Places = tuple[Hex, ...]
"""A hex for each enemy of an engagement."""

SHORT_RANGE = 10
"""An enemy whose weapons reach no farther than this, in metres, is expected to charge."""

_MOST_STEPS_PER_PHASE = 4
"""No more steps than this in a phase are considered, however fast the unit is."""
_MELEE_RANGE = 3
"""A charging enemy whose range is no more than this many hexes comes right up to its victim."""
_VICTIM_MARGIN = 2
"""A charging enemy may go for any unit that is no more than this many hexes farther off than the nearest."""

# Enemies are ranked by their distance in hexes, adjusted by these.
_RANK_FOR_OUT_OF_SIGHT = 8
_RANK_FOR_HAVING_RANGE = -8
_OBJECTIVE_POINTS_PER_RANK = 20
_EXTRA_ENEMIES_FOR_CIVILIAN = 2


def enemies_to_weigh(appraisal: Appraisal, unit: Unit, is_cautious: bool) -> list[Enemy]:
    """The few most important enemies that a unit could soon attack or, if it `is_cautious`, be attacked by."""
    situation = appraisal.situation
    own_range = appraisal.longest_range(unit)
    own_base = appraisal.gait(unit).base
    ranked = []
    for enemy in situation.enemies:
        their_range = appraisal.longest_range(enemy.unit)
        range_that_matters = max(own_range, their_range) if is_cautious else own_range
        away = gap(unit, enemy.unit)
        could_meet = away <= range_that_matters + own_base + appraisal.gait(enemy.unit).base
        if could_meet and appraisal.view.hostile(unit, enemy.unit):
            rank = away
            if not enemy.in_sight:
                rank += _RANK_FOR_OUT_OF_SIGHT
            if away <= their_range:
                rank += _RANK_FOR_HAVING_RANGE
            importance = appraisal.objective_points.get(enemy.unit.id, 0) / _OBJECTIVE_POINTS_PER_RANK
            ranked.append((rank - importance, enemy))
    ranked.sort(key=lambda pair: pair[0])
    most = situation.difficulty.enemies_weighed
    if unit.type.civilian:
        most += _EXTRA_ENEMIES_FOR_CIVILIAN
    return [enemy for _, enemy in ranked[:most]]


def rows_with_any(table: NDArray[np.generic]) -> list[int]:
    """The numbers of the rows of a table that are not all zero."""
    return [number for number, row in enumerate(table) if np.count_nonzero(row)]


class Charge(NamedTuple):
    """What is expected of an enemy with only short-range weapons: that it runs at the nearest of our team."""

    steps_per_phase: int
    steps_per_turn: int
    stops_at: int
    """The distance from its victim at which it stops."""
    targets_unit: bool
    """The engagement's unit is a likely victim."""
    approaches_unit: bool
    """The unit is a likely victim, and is not yet in the enemy's range."""


class Engagement(CachesMethods):
    """The facts that a unit's tactical plan is made from.

    Arrays are [enemy, hex] or [hex], by position in `enemies` and by number in `area`. Phases count on past 10 into the
    next turn.
    """

    def __init__(self, appraisal: Appraisal, unit: Unit, assignment: Assignment, enemies: list[Enemy]) -> None:
        super().__init__()
        self.appraisal = appraisal
        self.situation = situation = appraisal.situation
        self.view = view = appraisal.view
        self.unit = unit
        self.assignment = assignment
        self.enemies = enemies
        self.next_phase = situation.next_phase
        self.must_not_be_hit = situation.must_not_be_hit(unit)

        self.fixed_plan = plan_to_build_on(appraisal, unit)
        past_actions = tuple(action for action in self.fixed_plan.actions if action.phase < self.next_phase)
        self.unit_so_far = unit.having(replace(self.fixed_plan, actions=past_actions))
        """The unit, with only the part of its plan that has already happened."""
        self.gait = gait_of(view, self.unit_so_far)
        self.steps_per_phase = min(self.gait.step_cap, _MOST_STEPS_PER_PHASE) if may_move(unit) else 0
        if self._stands_its_ground():
            self.area = own_hex_only(view.board, unit, self.gait)
        else:
            budget = movement_budget(appraisal, unit, assignment)
            self.area = reachable_area(view.board, unit, self.gait, budget, situation.hexes_to_avoid(unit))

        self.charges = [self._expected_charge(enemy) for enemy in enemies]
        """For each enemy, the charge that is expected of it, if any."""
        self.anyone_approaches = any(charge and charge.approaches_unit for charge in self.charges)
        self._summed_radii = np.array([[unit.radius + enemy.unit.radius] for enemy in enemies], np.float32)
        self.present_places = tuple([enemy.unit.at for enemy in enemies])
        self._has_predictions = any(enemy.predicted_places for enemy in enemies)

    def enemy_places(self, phase: int) -> Places:
        """Where each enemy is expected at the start of a phase, leaving charges aside."""
        if not self._has_predictions:
            return self.present_places
        phase = min(phase, END_OF_TURN)
        return tuple(enemy.predicted_places.get(phase, enemy.unit.at) for enemy in self.enemies)

    @cached_method
    def gaps(self, places: Places) -> Floats:
        """[enemy, hex]: the distance, edge to edge, between the unit in that hex and the enemy at its place."""
        return self.area.distances_to(list(places)) - self._summed_radii

    @cached_method
    def rises(self, places: Places) -> Floats:
        """[enemy, hex]: the centimetres by which the ground is higher in that hex than at the enemy's place."""
        board = self.view.board
        return self.area.surfaces - np.array([[board.surface_at(at)] for at in places], np.float32)

    @cached_method
    def placements(self, places: Places) -> Placement:
        """[enemy, hex]: how the unit would be placed to attack each enemy."""
        return Placement(self.gaps(places), self.rises(places))

    def hexes_charged(self, charge: Charge, phase: int) -> int:
        """How far a charging enemy can run between now and the start of a phase."""
        turns = 2 if phase > END_OF_TURN else 1
        return min(charge.steps_per_phase * (phase - self.next_phase), charge.steps_per_turn * turns)

    def _stands_its_ground(self) -> bool:
        if not self.situation.difficulty.stands_its_ground:
            return False
        unit = self.unit
        if self.assignment.rewards_staying and unit.at in self.assignment.goal:
            return True
        longest_range = self.appraisal.longest_range(unit)
        in_range = (enemy.unit for enemy in self.enemies if gap(unit, enemy.unit) <= longest_range)
        return any(can_see(self.view, unit, enemy) for enemy in in_range)

    def _expected_charge(self, enemy: Enemy) -> Charge | None:
        """An enemy's charge. None if it is unarmed, has a long-range weapon, or has had its moves predicted."""
        weapons = self.appraisal.usable_weapons(enemy.unit)
        if not weapons or enemy.predicted_places or any(weapon.stats.range > SHORT_RANGE for weapon in weapons):
            return None
        gait = self.appraisal.gait(enemy.unit)
        longest_range = self.appraisal.longest_range(enemy.unit)
        away = gap(enemy.unit, self.unit)
        nearest_friend = min(gap(enemy.unit, friend) for friend in self.situation.friends)
        targets_unit = away <= nearest_friend + _VICTIM_MARGIN or self.unit.type.civilian
        return Charge(
            steps_per_phase=gait.step_cap,
            steps_per_turn=gait.base,
            stops_at=1 if longest_range <= _MELEE_RANGE else longest_range - 1,
            targets_unit=targets_unit,
            approaches_unit=targets_unit and away > longest_range,
        )
