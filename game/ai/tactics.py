"""A unit's plan under fire: which actions to declare, and where to stand in each phase."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.movement import Position
from components.plan import Act, Deed, Plan, RelativeMove, Step
from game.ai.aiming import aimed, commit, smoke_screen
from game.ai.appraisal import Appraisal, Arm, Floats
from game.ai.assignment import Assignment
from game.ai.engagement import Engagement
from game.ai.marching import blank, purse
from game.ai.reachable import ReachableArea
from game.ai.situation import Foe
from game.ai.timetable import Chance, Walk, best_walk, outlook
from game.model.clock import DEED_PHASES, PHASES_A_CYCLE, PHASES_A_TURN, cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.unit import Item, Unit
from game.rules.combat.weapons import missile_of, weapons_of
from game.rules.declaring import actions_in, actions_of, may_declare
from game.rules.movement.gait import gait_of, penalty_of
from game.rules.movement.moves import may_move
from game.rules.movement.pathfinding import distance_field

_NERVE = 0.7
"""All that the enemy could do in a cycle counts for at most this share of a fighter's own best shot."""
_LEAST_OFFER = 8.0
_CLOSING = 0.25
"""The share of its best shot that a step toward the enemy is worth to a unit that has none."""
_EDGING = 0.3
"""The points that such a step is worth to one that has."""
_STAYS_PUT = 0.97
"""How much of a shot's worth is left for each phase that its target has in which to move."""
_NEXT_TURN = 0.7
_OUTDONE = 0.9
"""A weapon is left out if it offers less than this share of what one with more range does."""
_FARTHEST = 40
"""Hexes beyond which neither range nor a detour counts for more."""
_TRIFLE = 0.5
_FASTEST = 4
"""The most steps in a phase that are weighed."""


class _Option(NamedTuple):
    """An action, what it gains from each hex and, for an attack, on each foe."""

    act: Act
    gain: Floats
    by_foe: Floats | None = None


class Tactician:
    """Plans the rest of one unit's turn."""

    def __init__(self, appraisal: Appraisal, unit: Unit, assignment: Assignment, foes: list[Foe]) -> None:
        self.appraisal = appraisal
        self.situation = appraisal.situation
        self.view = appraisal.view
        self.unit = unit
        self.assignment = assignment
        self.foes = foes
        self.now = appraisal.situation.phase
        self.base = blank(appraisal, unit)
        past = tuple(act for act in self.base.actions if act.phase < self.now)
        self.planned = unit.having(replace(self.base, actions=past))
        self.gait = gait_of(self.view, self.planned)
        self.cap = min(self.gait.step_cap, _FASTEST) * may_move(unit)
        self.reachable = ReachableArea(
            self.view.board, unit, self.gait, purse(appraisal, unit, assignment), self.situation.taken(unit)
        )
        self.engagement = Engagement(appraisal, unit, self.reachable, foes)
        self.arms = self._useful_arms()
        self.offer = max([_LEAST_OFFER, *(float(self.engagement.values(arm).max()) for arm in self.arms)])
        """What the unit's best shot would be worth."""
        attacks = [self._attack(arm, PHASES_A_TURN + arm.weapon.phase) for arm in self.arms]
        self._next_turn = max(attacks, key=lambda each: float(each.gain.max()) - 0.2 * each.act.phase, default=None)
        self.engaged = self._next_turn is not None and self._next_turn.gain.max() > self.offer * self._zeal / 3
        """Whether it can get a fair shot without a long way round."""

    @property
    def can_hide(self) -> bool:
        """Whether there is a hex in reach that no enemy's next shot would get to."""
        dangers = self._being(range(PHASES_A_TURN + 1, PHASES_A_TURN + PHASES_A_CYCLE + 1), {}).values()
        return bool((sum(dangers, np.zeros(self.reachable.size)) == 0).any())

    def plan(self) -> Plan:
        """The unit's new plan."""
        first = self._options(1, [])
        options = {option.act.phase: option for option in (*first, *self._options(2, first))}
        being = self._being(range(self.now, PHASES_A_TURN + 1), options)
        chances = {phase: Chance(each.gain, penalty_of(self.view, each.act)) for phase, each in options.items()}
        walk = best_walk(self.reachable, self.cap, self.now, being, chances, self._ending(options))
        actions = [act for option in options.values() if (act := self._instructed(option, walk))]
        plan = replace(self.planned.plan, actions=(*self.planned.plan.actions, *actions), steps=self._steps(walk))
        bought = len(walk.steps) + sum(chances[phase].penalty for phase in walk.actions) > self.reachable.free
        slowed = self.reachable.effort[walk.places[PHASES_A_TURN + 1]] > self.reachable.free
        plan = replace(plan, buy=self.reachable.allowance > self.reachable.free and bool(bought or slowed))
        return self._screened(self._pursuing(plan, walk), walk)

    def _useful_arms(self) -> list[Arm]:
        """Its weapons, less those that harm none of its foes or that a cheap one with more range outdoes on all."""
        appraisal = self.appraisal
        unit = self.unit
        kept = []
        to_beat = [0.0] * len(self.foes)
        for arm in sorted(appraisal.arms(unit), key=lambda arm: -arm.range):
            blows = [appraisal.blow(unit, arm.id, foe.unit) for foe in self.foes]
            if any(blow > best for blow, best in zip(blows, to_beat, strict=True)):
                kept.append(arm)
                if (
                    unit.type.actions == 1
                    and not self.view.smoke
                    and not appraisal.thrifty(unit, arm)
                    and len(kept) == 1
                ):
                    to_beat = [_OUTDONE * blow for blow in blows]
        return kept

    def _attack(self, arm: Arm, phase: int) -> _Option:
        by_foe, best = self.engagement.gains(arm, phase)
        return _Option(Act(phase, weapon=arm.id), best * (self._zeal * _STAYS_PUT ** (phase - self.now)), by_foe)

    @property
    def _zeal(self) -> float:
        return max(0.2, self.unit.type.temperament.aggression)

    def _deed(self, phase: int) -> _Option | None:
        assignment = self.assignment
        if assignment.deed is None:
            return None
        beside = self.reachable.distances([assignment.goal[0]])[0] - self.unit.radius <= assignment.within
        return _Option(replace(assignment.deed, phase=phase), beside * np.float32(assignment.reward))

    def _options(self, cycle: int, before: list[_Option]) -> list[_Option]:
        """A cycle's actions still to come: those that are declared or, if it may yet choose, the most promising."""
        if not may_declare(self.view, self.unit, cycle):
            return [self._declared(act) for act in actions_in(self.base, cycle) if act.phase >= self.now]
        done = [option.act for option in before if self._promise(option) > _TRIFLE]
        weapons = self.view.game_data.weapons
        throws = [self.appraisal.arm(self.unit, id) for id in weapons_of(self.unit) if weapons[id].damage == "throw"]
        item = self.view.thing(self.assignment.deed.item) if self.assignment.deed else None
        fetches_missile = isinstance(item, Item) and item.type.throwable
        did_deed = any(act.deed is not Deed.ATTACK for act in done)
        threw = any(act.weapon == arm.id for act in done for arm in throws)
        armed = (bool(missile_of(self.view, self.unit)) and not threw) or (fetches_missile and did_deed)
        arms = [*(arm for arm in self.arms if arm not in throws), *throws * armed]
        options = [self._attack(arm, in_cycle(arm.weapon.phase, cycle)) for arm in arms]
        if not did_deed and not (fetches_missile and armed) and (deed := self._deed(DEED_PHASES[cycle - 1])):
            options.append(deed)
        chosen: dict[int, _Option] = {}
        for option in sorted(options, key=lambda option: -self._promise(option)):
            if option.act.deed is Deed.ATTACK or self._promise(option) > 0:
                chosen.setdefault(option.act.phase, option)
        return list(chosen.values())[: actions_of(self.view, self.planned)]

    def _declared(self, act: Act) -> _Option:
        arm = next((arm for arm in self.appraisal.arms(self.unit) if arm.id == act.weapon), None)
        if arm and arm.weapon.damage == "none" and not arm.weapon.stuns and act.at is not None:
            return _Option(act, np.full(self.reachable.size, self.offer, np.float32))
        if arm:
            return self._attack(arm, act.phase)
        deed = self._deed(act.phase)
        return deed if deed and deed.act.deed is act.deed else _Option(act, np.zeros(self.reachable.size, np.float32))

    def _promise(self, option: _Option) -> float:
        """The most that an action can gain from a hex that the unit can be in by then, less a little for the walk."""
        act = option.act
        effort = self.reachable.effort
        weapon = self.view.game_data.weapons.get(act.weapon)
        by = act.phase - 3 * bool(weapon and weapon.delivery is Delivery.SUSTAINED)
        steps = min(self.cap * (by - self.now), self.reachable.allowance - penalty_of(self.view, act))
        gain = float((option.gain * (1 - 0.02 * effort))[effort <= max(0, steps)].max())
        if gain > 0 or weapon is None:
            return gain
        arm = self.appraisal.arm(self.unit, act.weapon)
        free = not weapon.pu_per_metre and not arm.scarce
        return 1e-3 * free * float(self.engagement.values(arm).max()) * min(arm.range, _FARTHEST) / _FARTHEST

    @property
    def _fear(self) -> float:
        """What the enemy's fire counts for. A fighter is careful, but never so careful that it gives up the fight."""
        unit = self.unit
        worst = self.engagement.worst_cycle
        if not worst or (self.engagement.frail and not self.arms):
            return 1
        return unit.type.temperament.caution * (1 + self.engagement.frail) * min(1, _NERVE * self.offer / worst)

    def _being(self, phases: range, options: dict[int, _Option]) -> dict[int, Floats]:
        """What it is worth to start each phase in each hex."""
        fear = np.float32(self._fear)
        dangers = ((phase, self.engagement.danger(phase)) for phase in phases if fear)
        being = {phase: -fear * danger for phase, danger in dangers if danger is not None}
        for phase, option in options.items():
            weapon = self.view.game_data.weapons.get(option.act.weapon)
            if weapon and weapon.delivery is Delivery.SUSTAINED:
                for earlier in range(max(phase - 3, phases.start), phase):
                    being[earlier] = being.get(earlier, 0) + np.maximum(option.gain, 0) / 3
        if self.assignment.reward and not self.assignment.deed and PHASES_A_CYCLE + 1 in phases[1:]:
            being[PHASES_A_CYCLE + 1] = being.get(PHASES_A_CYCLE + 1, 0) + self._in_goal() * self.assignment.reward
        return being

    def _steps_to_goal(self) -> Floats:
        field = distance_field(self.view.board, self.gait, self.assignment.goal).take(self.reachable.indices)
        steps: Floats = np.maximum(field - self.assignment.within, 0)
        return steps

    def _in_goal(self) -> Floats:
        return np.asarray(self._steps_to_goal() == 0, np.float32)

    def _ending(self, options: dict[int, _Option]) -> Floats:
        """What it is worth to end the turn in each hex: the duty, and the first cycle of the next turn."""
        reachable = self.reachable
        assignment = self.assignment
        ending = np.zeros(self.reachable.size, np.float32)
        best = self._next_turn
        if self.situation.turns_left > 1:
            soon = self._being(range(PHASES_A_TURN + 1, PHASES_A_TURN + PHASES_A_CYCLE + 1), {})
            being = {phase - PHASES_A_TURN: each for phase, each in soon.items()}
            chances = {best.act.phase - PHASES_A_TURN: Chance(best.gain, 0)} if best else {}
            ending += _NEXT_TURN * outlook(reachable, self.cap, being, chances)
        if assignment.goal:
            edging = assignment.pull is None and self.engaged
            pull = _EDGING if edging else _CLOSING * self.offer if assignment.pull is None else assignment.pull
            steps = reachable.distances([assignment.goal[0]])[0] if edging else self._steps_to_goal()
            ending -= np.float32(pull) * (steps - steps[reachable.start]).clip(-_FARTHEST, _FARTHEST)
            if assignment.reward and not assignment.deed:
                ending += self._in_goal() * assignment.reward
        if reachable.allowance > reachable.free:
            ending -= self.appraisal.power(
                self.unit, np.maximum(reachable.effort - reachable.free, 0).astype(np.float32)
            )
        return ending

    def _instructed(self, option: _Option, walk: Walk) -> Act | None:
        """An action with its standing instructions; None if it is better not declared."""
        act = option.act
        place = walk.places[option.act.phase]
        dropped = None if may_declare(self.view, self.unit, cycle_of(act.phase)) else replace(act, skip=True)
        if option.by_foe is None:
            return act if act.phase in walk.actions or dropped else None
        if act.phase not in walk.actions and option.gain[place] > 0:
            return dropped
        arm = self.appraisal.arm(self.unit, act.weapon)
        foe = self.foes[int(option.by_foe[:, place].argmax())]
        if cycle_of(act.phase) == cycle_of(self.now):
            seen = [each.unit for each in self.foes if each.seen]
            aim = aimed(self.appraisal, self.unit, self.reachable.hex_of(place), act, seen)
            if aim and aim.value > 0:
                commit(self.appraisal, aim.shot)
                return aim.act
            if act.phase == self.now or (aim and (aim.shot.tuning or act.phase not in walk.actions)):
                return dropped
        if act.phase not in walk.actions:
            if arm.weapon.delivery is Delivery.MELEE and len(walk.steps) > self.reachable.allowance / 2:
                return dropped  # Until it is skipped, a declared blow would take allowance that the walk needs.
            return replace(act, hold=self.appraisal.thrifty(self.unit, arm))
        if arm.weapon.delivery is Delivery.LOBBED:
            return act if foe.seen or arm.scarce else replace(act, at=foe.unit.at)
        if arm.scarce or arm.weapon.delivery is Delivery.MELEE:
            return replace(act, target=foe.unit.id if foe.seen else None, hold=arm.scarce and foe.seen)
        return act

    def _steps(self, walk: Walk) -> tuple[Step, ...]:
        """A step waits for its phase only where the unit could have taken it sooner."""
        steps = []
        phase = self.now
        taken = 0
        for place, due in walk.steps:
            while phase in walk.actions or taken == self.gait.step_cap:
                phase = phase + 1
                taken = 0
            waits = due > phase or due - 1 in walk.actions
            steps.append(Step(self.reachable.hex_of(place), not_before=due * waits))
            phase, taken = due, 1 if due > phase else taken + 1
        return tuple(steps)

    def _pursuing(self, plan: Plan, walk: Walk) -> Plan:
        """A unit that has nothing better than a blow follows its target, which will not stand and wait for it."""
        coming = [act for act in plan.actions if act.phase in walk.actions]
        blows = [
            act for act in coming if act.weapon and self.view.game_data.weapons[act.weapon].delivery is Delivery.MELEE
        ]
        if self.assignment.pull is None and blows and blows == coming[: len(blows)] and blows[0].target is not None:
            return replace(plan, steps=(), relative_move=RelativeMove(blows[0].target), buy=False)
        return plan

    def _screened(self, plan: Plan, walk: Walk) -> Plan:
        """The plan with smoke in place of an attack of this cycle, where that saves more than the attack gains."""
        view = self.view
        cycle = cycle_of(self.now)
        for arm in self.appraisal.arms(self.unit):
            if arm.weapon.smoke and may_declare(view, self.unit, cycle):
                phase = in_cycle(arm.weapon.phase, cycle)
                firer = self.unit.having(Position(self.reachable.hex_of(walk.places[phase])))
                screen = smoke_screen(self.appraisal, firer, arm, self.reachable.hex_of(walk.places[PHASES_A_TURN + 1]))
                if screen and 3 * screen[1] > self.offer * (phase in walk.actions):
                    kept = [act for act in actions_in(plan, cycle) if act.phase != phase]
                    others = [act for act in plan.actions if cycle_of(act.phase) != cycle]
                    smoke = Act(phase, weapon=arm.id, at=screen[0])
                    return replace(plan, actions=(*others, *kept[: actions_of(view, self.planned) - 1], smoke))
        return plan
