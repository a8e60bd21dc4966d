"""Makes the plan of a unit under fire: chooses its actions, finds its best walk, and writes both as orders."""

from components.actions import Action, Attack
from components.movement import Position
from components.plan import Plan, RelativeMove, Step
from game.ai.action_choice import ActionChooser, ActionOption
from game.ai.aiming import aim_attack, record_shot
from game.ai.best_walk import END_OF_TURN, Opportunity, TimedWalk, best_walk, staying_put
from game.ai.danger_map import DangerMap
from game.ai.engagement import Engagement
from game.ai.fighting_figures import UnitWeapon
from game.ai.position_values import PositionValues
from game.ai.situation import Enemy
from game.ai.smoke import best_smoke_screen
from game.base.caches import cached_property
from game.base.quick_dataclass import replace
from game.model.clock import cycle_of, in_cycle
from game.model.definitions import Delivery
from game.rules.declaring import actions_a_cycle, actions_in, may_declare
from game.rules.movement.gait import penalty_of

_CYCLES_SMOKE_HELPS = 3
"""For how many cycles a smoke screen is expected to go on blocking shots."""


class TacticalPlanner:
    """Plans the rest of the turn for an engagement's unit."""

    def __init__(self, engagement: Engagement) -> None:
        self.engagement = engagement
        self.appraisal = engagement.appraisal
        self.view = engagement.view
        self.unit = engagement.unit
        self.area = engagement.area
        self.next_phase = engagement.next_phase
        self._chooser = ActionChooser(engagement)

    @cached_property
    def _positions(self) -> PositionValues:
        return PositionValues(self.engagement, DangerMap(self.engagement), self._chooser)

    @property
    def has_fair_shot(self) -> bool:
        """True if some hex within this turn's reach offers a fair shot."""
        return self._chooser.has_fair_shot

    def can_hide(self) -> bool:
        """True if the unit can reach a hex that no enemy could attack in the first cycle of the next turn."""
        return self._positions.can_hide()

    def plan(self) -> Plan:
        """The unit's new plan. Its shots are recorded in the situation."""
        options = self._chooser.options_by_phase()
        opportunities = {
            phase: Opportunity(option.gain, penalty_of(self.view, option.action)) for phase, option in options.items()
        }
        walk = self._best_walk(options, opportunities)
        plan = self.engagement.unit_so_far.plan
        actions = list(plan.actions)
        for option in options.values():
            if action := self._final_action(option, walk):
                actions.append(action)
        buy = self._needs_bought_movement(walk, opportunities)
        plan = replace(plan, actions=tuple(actions), steps=self._timed_steps(walk), buy=buy)
        plan = self._with_pursuit_if_melee(plan, walk)
        return self._with_smoke_if_better(plan, walk)

    def _best_walk(self, options: dict[int, ActionOption], opportunities: dict[int, Opportunity]) -> TimedWalk:
        """The unit's best walk. If it has nowhere to go, there is no need to weigh the enemy's fire or its goal."""
        steps_per_phase = self.engagement.steps_per_phase
        if self.area.size == 1 or not steps_per_phase:
            return staying_put(self.area, self.next_phase, opportunities)
        during_turn = self._positions.during_turn(options)
        at_end_of_turn = self._positions.at_end_of_turn()
        return best_walk(self.area, steps_per_phase, self.next_phase, during_turn, opportunities, at_end_of_turn)

    def _needs_bought_movement(self, walk: TimedWalk, opportunities: dict[int, Opportunity]) -> bool:
        """True if the unit is willing to buy movement, and the walk with its actions takes more than is free."""
        area = self.area
        if area.allowance <= area.free_allowance:
            return False
        for_steps_and_actions = len(walk.steps) + sum(opportunities[phase].penalty for phase in walk.action_phases)
        for_the_ground = int(area.allowance_needed[walk.places[END_OF_TURN]])
        return max(for_steps_and_actions, for_the_ground) > area.free_allowance

    def _final_action(self, option: ActionOption, walk: TimedWalk) -> Action | None:
        """An option's action as it should be ordered, given the walk. None if it is better not declared."""
        action = option.action
        place = walk.places[action.phase]
        walk_stops_for_it = action.phase in walk.action_phases
        if option.gain_by_enemy is None or not isinstance(action, Attack):
            is_declared = not may_declare(self.view, self.unit, cycle_of(action.phase))
            return action if walk_stops_for_it or is_declared else None
        if not walk_stops_for_it and option.gain[place] > 0:
            return self._cancel(action)  # There would be a shot, and taking it would hold up a walk that is worth more.

        if cycle_of(action.phase) == cycle_of(self.next_phase):
            targets = [enemy.unit for enemy in self.engagement.enemies if enemy.in_sight]
            attack = aim_attack(self.appraisal, self.unit, self.area.hex_of(place), action, targets)
            if attack and attack.net_value > 0:
                record_shot(self.appraisal.situation, attack.shot)
                return attack.action
            has_only_bad_shot = attack and (attack.shot.finds_resonance or not walk_stops_for_it)
            if action.phase == self.next_phase or has_only_bad_shot:
                return self._cancel(action)

        weapon = self.appraisal.weapon(self.unit, action.weapon)
        if not walk_stops_for_it:
            return self._standby_attack(action, weapon, walk)
        best_enemy = self.engagement.enemies[int(option.gain_by_enemy[:, place].argmax())]
        return _expected_attack(action, weapon, best_enemy)

    def _cancel(self, action: Action) -> Action | None:
        """None for an action that need not be declared. One that has been declared is marked to be skipped."""
        if may_declare(self.view, self.unit, cycle_of(action.phase)):
            return None
        return replace(action, skip=True)

    def _standby_attack(self, action: Attack, weapon: UnitWeapon, walk: TimedWalk) -> Action | None:
        """An attack for which no shot is expected, kept in case a target appears."""
        if weapon.stats.delivery is Delivery.MELEE and len(walk.steps) > self.area.allowance / 2:
            return self._cancel(action)  # Until it is skipped, it would take allowance that the walk needs.
        return replace(action, hold=self.appraisal.is_costly(self.unit, weapon))

    def _timed_steps(self, walk: TimedWalk) -> tuple[Step, ...]:
        """The walk as a plan's steps. A step is told to wait for its phase only if the unit could take it sooner."""
        steps = []
        earliest_phase = self.next_phase
        steps_in_phase = 0
        for place, phase in walk.steps:
            while earliest_phase in walk.action_phases or steps_in_phase == self.engagement.gait.step_cap:
                earliest_phase += 1
                steps_in_phase = 0
            # An action may turn out to be skipped, which would let the step after it go a phase early.
            must_wait = phase > earliest_phase or phase - 1 in walk.action_phases
            steps.append(Step(self.area.hex_of(place), not_before=phase if must_wait else 0))
            steps_in_phase = 1 if phase > earliest_phase else steps_in_phase + 1
            earliest_phase = phase
        return tuple(steps)

    def _with_pursuit_if_melee(self, plan: Plan, walk: TimedWalk) -> Plan:
        """The plan with pursuit in place of its route, if the unit is free to chase and its melee attacks come first.

        A fixed route would miss a target that moves.
        """
        if self.engagement.assignment.step_value is not None:
            return plan
        weapons = self.view.game_data.weapons
        expected = [action for action in plan.actions if action.phase in walk.action_phases]
        attacks = (action for action in expected if isinstance(action, Attack))
        melee = [attack for attack in attacks if weapons[attack.weapon].delivery is Delivery.MELEE]
        if melee and melee == expected[: len(melee)] and melee[0].target is not None:
            return replace(plan, steps=(), relative_move=RelativeMove(melee[0].target), buy=False)
        return plan

    def _with_smoke_if_better(self, plan: Plan, walk: TimedWalk) -> Plan:
        """The plan with smoke in place of an action of this cycle, if that saves more than the action gains."""
        view = self.view
        cycle = cycle_of(self.next_phase)
        for weapon in self.appraisal.usable_weapons(self.unit):
            if not (weapon.stats.smoke and may_declare(view, self.unit, cycle)):
                continue
            phase = in_cycle(weapon.stats.phase, cycle)
            thrower = self.unit.having(Position(self.area.hex_of(walk.places[phase])))
            screen = best_smoke_screen(self.appraisal, thrower, weapon, self.area.hex_of(walk.places[END_OF_TURN]))
            value_given_up = self._chooser.best_shot_value if phase in walk.action_phases else 0
            if screen and _CYCLES_SMOKE_HELPS * screen.saving > value_given_up:
                other_cycle = [action for action in plan.actions if cycle_of(action.phase) != cycle]
                this_cycle = [action for action in actions_in(plan, cycle) if action.phase != phase]
                room_left = actions_a_cycle(view, self.engagement.unit_so_far) - 1
                smoke = Attack(phase, weapon=weapon.id, at=screen.at)
                return replace(plan, actions=(*other_cycle, *this_cycle[:room_left], smoke))
        return plan


def _expected_attack(action: Attack, weapon: UnitWeapon, enemy: Enemy) -> Action:
    """An attack that the walk stops for, but that cannot be lined up yet. `enemy` is its likely target."""
    if weapon.stats.delivery is Delivery.LOBBED:
        lobs_blind = not enemy.in_sight and not weapon.has_limited_ammo
        return replace(action, at=enemy.unit.at) if lobs_blind else action
    if enemy.in_sight and (weapon.has_limited_ammo or weapon.stats.delivery is Delivery.MELEE):
        return replace(action, target=enemy.unit.id, hold=weapon.has_limited_ammo)
    return action
