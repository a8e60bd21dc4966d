"""Scores a rehearsed turn in the appraisal's points: its attacks, and how it leaves the battle."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import tanh

from components.identity import Departed
from game.ai.aiming import chance_to_fell, value_with_effects
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.ai.expert.prospects import prospect_of
from game.base.hexes import distance
from game.base.ids import UnitId
from game.model.clock import PHASES_A_TURN
from game.model.event_kinds import Event
from game.model.events import Attacked, Damaged, Lobbed, Resonated, Result, VolleyBegan
from game.model.scene import View
from game.model.unit import Unit
from game.rules.combat.attack import shot_at
from game.rules.combat.joining import joined
from game.rules.combat.shot import Shot
from game.rules.movement.pathfinding import NO_ROUTE, steps_to_goal

_SHARE_LEFT_PER_PHASE = 0.975
"""What happens a phase later counts this much, since both sides may have thought again by then."""
_SHARE_BLAMED_ON_VICTIM = 0.5
"""The share of an enemy's attack that goes on its victim's own account. Had it hidden, another might have been shot."""
_POINTS_FOR_THE_LEAD = 110.0
"""The most that being ahead in holding a zone is worth, besides the points for each cycle."""
_POINTS_PER_CYCLE_HELD = 30.0
_POINTS_FOR_AN_OBJECTIVE = 400.0
"""For holding a zone for as long as it must be held."""
_POINTS_PER_STEP_HUNTING = 1.5
"""For a step toward the enemy, by a unit with no other task."""
_MOST_STEPS_COUNTED = 30
_ENEMY_PU_PRICE = 0.5
"""The points for each PU that an enemy spends."""


class Accounts:
    """The points of one rehearsal: for the team, and each unit's share of the credit or the blame."""

    def __init__(self) -> None:
        self.total = 0.0
        self.by_unit = defaultdict[UnitId, float](float)

    def add(self, unit: UnitId | None, points: float, own_share: float = 1) -> None:
        """Counts some points for the team, and a share of them for one of its units."""
        self.total += points
        if unit is not None:
            self.by_unit[unit] += points * own_share


class Accountant:
    """Values what happens in rehearsals that all begin at one situation."""

    def __init__(self, appraisal: Appraisal, assignments: dict[UnitId, Assignment], start: View) -> None:
        """`start` is the GM's view of the battle that was made from the situation's."""
        self.appraisal = appraisal
        self.situation = appraisal.situation
        self.view = appraisal.view
        self._assignments = assignments
        self._start = start

    def count_phase(self, accounts: Accounts, before: View, events: Sequence[Event]) -> None:
        """Counts a phase's harm, and the ammunition that the team used.

        An aimed attack counts for its odds and not its roll, so that luck matters less. Any other harm, such as a
        blast's or a stray's, counts as it fell.
        """
        weight = _SHARE_LEFT_PER_PHASE ** (before.clock.phase - self.situation.next_phase)
        target_of: dict[UnitId | None, UnitId | None] = {}
        survival_chances: dict[UnitId, float] = {}
        for event in events:
            if isinstance(event, VolleyBegan):
                survival_chances.clear()  # The dice have now said who survived the last volley.
            elif isinstance(event, Lobbed):
                self._count_round(accounts, before, event)
            elif isinstance(event, Resonated) or (isinstance(event, Attacked) and not event.blast):
                if event.unit in target_of:
                    continue  # The odds of its first roll covered them all.
                target_of[event.unit] = event.target
                self._count_round(accounts, before, event)
                if shot := _shot_behind(before, event):
                    self._count_shot(accounts, before, shot, weight, survival_chances)
            elif isinstance(event, Damaged) and target_of.get(event.by) != event.unit:
                victim = before.units.get(event.unit)
                if victim:
                    harm = self.appraisal.damage_value(victim, min(event.amount, victim.ip))
                    self._count_harm(accounts, before, event.by, victim, harm * weight)

    def count_ending(self, accounts: Accounts, end: View) -> None:
        """Counts the power spent, the ground gained, the score, and the shots that the next turn promises."""
        accounts.add(None, self._value_of_score(end))
        share = self.situation.difficulty.next_turn_share * _SHARE_LEFT_PER_PHASE ** (
            PHASES_A_TURN + 1 - self.situation.next_phase
        )
        for unit in end.units.values():
            at_start = self._start.units.get(unit.id)
            if at_start is None or not at_start.standing:
                continue
            if self._is_ours(end, unit):
                accounts.add(unit.id, self._value_of_progress(at_start, unit) - self._cost_of_power(at_start, unit))
            else:
                accounts.add(None, _ENEMY_PU_PRICE * (at_start.pu - unit.pu))
            if self.situation.turns_left > 1 and (prospect := prospect_of(self.appraisal, end, unit)):
                self._count_harm(accounts, end, unit.id, prospect.target, prospect.value * share)

    def _count_round(self, accounts: Accounts, before: View, event: Attacked | Lobbed | Resonated) -> None:
        """Charges one of the team's units for any limited ammunition that its attack used."""
        attacker = before.unit(event.unit)
        if attacker and self._is_ours(before, attacker):
            weapon = self.appraisal.weapon(attacker, event.weapon)
            accounts.add(attacker.id, -self.appraisal.ammo_cost(attacker, weapon))

    def _count_shot(
        self, accounts: Accounts, before: View, shot: Shot, weight: float, survival_chances: dict[UnitId, float]
    ) -> None:
        """Counts a shot by the chance that its target survives the volley's earlier ones, and updates that chance."""
        target = shot.target
        assert target is not None
        survives = survival_chances.get(target.id, 1)
        survival_chances[target.id] = survives * (1 - chance_to_fell(shot))
        points = value_with_effects(self.appraisal, shot) * survives * weight
        self._count_harm(accounts, before, shot.attacker.id, target, points)

    def _count_harm(self, accounts: Accounts, scene: View, by: UnitId | None, victim: Unit, points: float) -> None:
        """Harm to an enemy is a gain, and harm to a friend, or to a civilian that is no enemy, a loss."""
        if self._is_ours(scene, victim):
            accounts.add(victim.id, -points, _SHARE_BLAMED_ON_VICTIM)
        elif any(scene.hostile(unit, victim) for unit in self.situation.squad):
            accounts.add(by, points)
        else:
            accounts.add(by, -points)

    def _is_ours(self, scene: View, unit: Unit) -> bool:
        return scene.team_of(unit) == self.situation.team

    def _cost_of_power(self, at_start: Unit, unit: Unit) -> float:
        """What a turn's spending costs, at the price of a PU when half of it has been spent."""
        spent = at_start.pu - unit.pu
        if spent <= 0:
            return 0
        return spent * (self.appraisal.power_cost(at_start, 1.0) + self.appraisal.power_cost(unit, 1.0)) / 2

    def _value_of_progress(self, at_start: Unit, unit: Unit) -> float:
        """The points for the steps by which a unit has come nearer the goal of its assignment."""
        assignment = self._assignments.get(unit.id)
        if assignment is None or not assignment.goal:
            return 0
        if unit.place is None and Departed not in unit:
            return 0  # It is being carried, and has not left by an exit.
        gait = self.appraisal.gait(at_start)
        before = steps_to_goal(self.view.board, gait, at_start.at, assignment.goal)
        after = steps_to_goal(self.view.board, gait, unit.at, assignment.goal) if unit.place else 0
        if max(before, after) >= NO_ROUTE:
            before = min(distance(at_start.at, at) for at in assignment.goal)
            after = min(distance(unit.at, at) for at in assignment.goal) if unit.place else 0
        steps_saved = max(before, assignment.within) - max(after, assignment.within)
        step_value = _POINTS_PER_STEP_HUNTING if assignment.step_value is None else assignment.step_value
        return float(step_value * max(-_MOST_STEPS_COUNTED, min(steps_saved, _MOST_STEPS_COUNTED)))

    def _value_of_score(self, end: View) -> float:
        """What the cycles for which each team has held a zone are worth."""
        settings = end.settings
        cycles_held = Counter[str]()
        value = 0.0
        for objective, progress in zip(settings.objectives, end.objective_progress, strict=True):
            if objective.kind == "hold":
                team = settings.team_of(objective.side)
                cycles_held[team] += progress.done
                if progress.state == "met":
                    value += _POINTS_FOR_AN_OBJECTIVE if team == self.situation.team else -_POINTS_FOR_AN_OBJECTIVE
        ours = cycles_held.pop(self.situation.team, 0)
        lead = ours - max(cycles_held.values(), default=0)
        return value + _POINTS_PER_CYCLE_HELD * lead + _POINTS_FOR_THE_LEAD * tanh(lead)


def _shot_behind(before: View, event: Attacked | Resonated) -> Shot | None:
    """The shot at a unit that an event reports, with any mob that shared it. None if it could do that unit no harm.

    An attack that turned on another target may have lost its called part or its special, so those come from the event.
    """
    attacker = before.unit(event.unit)
    target = before.unit(event.target)
    attack = attacker.attack_in(before.clock.phase) if attacker else None
    if not (attacker and target and attack and attacker.standing and target.standing):
        return None
    if isinstance(event, Resonated):
        return shot_at(before, attacker, replace(attack, called=""), target)
    if event.result is Result.SHOT_DOWN:
        return None
    attack = replace(attack, called=event.called, special=event.special, partner=event.partner)
    shots = {id: shot_at(before, before.units[id], attack, target) for id in (attacker.id, *event.followers)}
    shot = joined(before, shots)[attacker.id] if event.followers else shots[attacker.id]
    assert isinstance(shot, Shot)
    return shot
