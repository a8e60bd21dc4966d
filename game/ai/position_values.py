"""What it is worth to a unit under fire to stand in each hex: during each phase, and when the turn ends."""

from typing import cast

import numpy as np

from components.vitals import Integrity
from game.ai.action_choice import SUSTAINED_PHASES, ActionChooser, ActionOption, is_sustained
from game.ai.appraisal import Floats
from game.ai.best_walk import END_OF_TURN, cycle_values
from game.ai.danger_map import DangerMap
from game.ai.engagement import Engagement
from game.model.clock import PHASES_A_CYCLE, PHASES_A_TURN
from game.model.unit import Unit
from game.rules.movement.pathfinding import distance_field

_LEAST_FEAR = 0.4
_MOST_FEAR = 4.0
"""Where the wounded are sheltered, danger counts between these many times as much as usual."""
_FEAR_EXPONENT = 1.5
_APPROACH_SHARE = 0.25
"""The share of its best shot that a step toward the enemy is worth to a unit that has no fair shot."""
_APPROACH_POINTS_WITH_SHOT = 0.3
"""The points that such a step is worth to a unit that has one."""
_MOST_STEPS_COUNTED = 40
"""No hex counts as more than this many steps nearer the goal, or farther from it, than where the unit stands."""

_START_OF_SECOND_CYCLE = PHASES_A_CYCLE + 1
_NEXT_TURN_FIRST_CYCLE = range(END_OF_TURN, END_OF_TURN + PHASES_A_CYCLE)


class PositionValues:
    """Weighs danger, the assignment and future shots against each other. Every array is [hex]."""

    def __init__(self, engagement: Engagement, danger: DangerMap, chooser: ActionChooser) -> None:
        self.engagement = engagement
        self.assignment = engagement.assignment
        self.area = engagement.area
        self._danger = danger
        self._chooser = chooser

    def can_hide(self) -> bool:
        """True if the unit can reach a hex that no enemy could attack in the first cycle of the next turn."""
        total = sum(self._danger_by_phase(_NEXT_TURN_FIRST_CYCLE).values(), np.zeros(self.area.size))
        return bool((total == 0).any())

    def during_turn(self, options: dict[int, ActionOption]) -> dict[int, Floats]:
        """What it is worth to start each remaining phase in each hex. A phase in which nothing matters is left out."""
        next_phase = self.engagement.next_phase
        values = self._danger_by_phase(range(next_phase, END_OF_TURN))
        for phase, option in options.items():
            if is_sustained(self.engagement.view, option.action):
                # The target must be held in the phases before, so reward having the shot in those too.
                for_holding = cast(Floats, np.maximum(option.gain, 0) / SUSTAINED_PHASES)
                for earlier in range(max(phase - SUSTAINED_PHASES, next_phase), phase):
                    values[earlier] = values[earlier] + for_holding if earlier in values else for_holding
        if self.assignment.rewards_staying and next_phase < _START_OF_SECOND_CYCLE:
            values[_START_OF_SECOND_CYCLE] = values.get(_START_OF_SECOND_CYCLE, 0) + self._reward_in_goal()
        return values

    def at_end_of_turn(self) -> Floats:
        """What it is worth to end the turn in each hex: for the next turn and the assignment, less any PU bought."""
        engagement = self.engagement
        area = self.area
        values = np.zeros(area.size, np.float32)
        if engagement.situation.turns_left > 1:
            values += engagement.situation.difficulty.next_turn_share * self._next_cycle_values()
        if self.assignment.goal:
            values += self._progress_values()
            if self.assignment.rewards_staying:
                values += self._reward_in_goal()
        if area.allowance > area.free_allowance:
            pu_bought = np.maximum(area.allowance_needed - area.free_allowance, 0).astype(np.float32)
            values -= engagement.appraisal.power_cost(engagement.unit, pu_bought)
        return values

    def _danger_weight(self) -> float:
        """How much the enemy's fire counts. It is capped for a unit that can fight, so that it never just hides."""
        engagement = self.engagement
        worst_cycle = self._danger.worst_cycle
        if not worst_cycle or (engagement.must_not_be_hit and not self._chooser.weapons):
            return 1
        difficulty = engagement.situation.difficulty
        caution = engagement.unit.type.temperament.caution
        if engagement.must_not_be_hit:
            caution *= 2
        elif difficulty.shelters_wounded:
            caution *= self._fear_for_its_wounds()
        return caution * min(1, difficulty.most_danger_share * self._chooser.best_shot_value / worst_cycle)

    def _fear_for_its_wounds(self) -> float:
        """A factor on danger. It is least for the fittest unit of the squad, since the enemy will shoot at someone."""
        squad = self.engagement.situation.squad
        unit = self.engagement.unit
        fittest = max(_share_of_ip_left(each) for each in (unit, *squad))
        fear: float = (fittest / _share_of_ip_left(unit)) ** _FEAR_EXPONENT - 1 + _LEAST_FEAR
        return min(fear, _MOST_FEAR)

    def _danger_by_phase(self, phases: range) -> dict[int, Floats]:
        """The weighted danger, as negative values, in each of the phases that has any."""
        weight = np.float32(self._danger_weight())
        values: dict[int, Floats] = {}
        if weight:
            for phase in phases:
                danger = self._danger.in_phase(phase)
                if danger is not None:
                    values[phase] = -weight * danger
        return values

    def _next_cycle_values(self) -> Floats:
        """What the first cycle of the next turn could bring the unit, if it started that turn in each hex."""
        dangers = self._danger_by_phase(_NEXT_TURN_FIRST_CYCLE)
        standing_values = {phase - PHASES_A_TURN: values for phase, values in dangers.items()}
        attack = self._chooser.next_turn_attack
        gains = {attack.action.phase - PHASES_A_TURN: attack.gain} if attack and attack.gains_anything else {}
        return cycle_values(self.area, self.engagement.steps_per_phase, standing_values, gains)

    def _progress_values(self) -> Floats:
        """The points for being nearer the goal than the unit is now; negative where it would be farther."""
        if self.assignment.step_value is not None:
            step_value = self.assignment.step_value
            steps = self._steps_to_goal()
        elif self._chooser.has_fair_shot:
            step_value = _APPROACH_POINTS_WITH_SHOT
            steps = self.area.distances_to([self.assignment.goal[0]])[0]
        else:
            step_value = _APPROACH_SHARE * self._chooser.best_shot_value
            steps = self._steps_to_goal()
        steps_saved = np.minimum(np.maximum(steps[self.area.start] - steps, -_MOST_STEPS_COUNTED), _MOST_STEPS_COUNTED)
        values: Floats = np.float32(step_value) * steps_saved
        return values

    def _steps_to_goal(self) -> Floats:
        """The walk that would be left from each hex until the unit was near enough to its goal."""
        board = self.engagement.view.board
        field = distance_field(board, self.engagement.gait, self.assignment.goal, needed=self.area.indices)
        steps: Floats = np.maximum(field.take(self.area.indices) - self.assignment.within, 0)
        return steps

    def _reward_in_goal(self) -> Floats:
        """The assignment's reward in the hexes of its goal, and 0 elsewhere."""
        return np.asarray(self._steps_to_goal() == 0, np.float32) * self.assignment.reward


def _share_of_ip_left(unit: Unit) -> float:
    return max(1, unit.ip) / unit[Integrity].full
