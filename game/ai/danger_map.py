"""What the enemy's attacks would cost a unit in each hex that it can reach."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.appraisal import Floats, UnitWeapon
from game.ai.engagement import Charge, Engagement, Places
from game.ai.placement_value import placement_factor
from game.ai.reachable_area import MOST_STEPS
from game.ai.situation import Enemy
from game.base.caches import CachesMethods, cached_method
from game.base.hexes import ORIGIN, Hex, disc, distance
from game.model.board import Board
from game.model.clock import DEED_PHASES, PHASES_A_CYCLE
from game.model.definitions import Delivery, Form
from game.rules.body import hidden_by_cover, location_chances, parts_of
from game.rules.combat.blast import blast_radius
from game.rules.combat.bursts import warning_marks
from game.rules.combat.placement import BY_PLACEMENT, Placement
from game.rules.combat.wrecks import wreck_cover
from game.rules.deeds import DEED_DANGERS
from game.rules.movement.pathfinding import find_path
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.unit_sight import smoke_for

_UNSEEN_ENEMY_SHARE = 0.8
"""How much the attacks of an enemy that has just left sight still count."""
_SHORTER_WEAPON_ADVANTAGE = 1.3
"""An enemy with one action is expected to use a shorter-ranged weapon only if it is this many times better."""
_LEAST_USEFUL_COVER = 0.2
"""Cover is ignored unless it stops more than this share of the hits on the unit."""
_SAFETY_MARGIN = 3
"""The hexes that a unit which must not be hit keeps from the edge of an enemy's range and sight, since enemies move."""
_ADVANCE_TAKES_PHASES = 2
_ADVANCED_ENEMY_SHARE = 0.7
"""After those phases, a civilian also fears the shots that an enemy would have by walking nearer, by this much."""
_FASTER_CHARGER_SHARE = 0.3
"""How much a unit that must not be hit fears a charger that is faster than it, since running only delays the attack."""
_DAMAGE_OF_A_BURST = 50
_OTHER_VICTIM_SHARE = 0.2
"""How much a unit fears a charger that will probably go for someone else."""


class _Threat(NamedTuple):
    """A weapon that an enemy may use on the unit, and the points that one attack with it would cost."""

    weapon: UnitWeapon
    cost: float


class DangerMap(CachesMethods):
    """Values the enemy's attacks on an engagement's unit. Arrays are laid out as `Engagement` describes."""

    def __init__(self, engagement: Engagement) -> None:
        super().__init__()
        self.engagement = engagement
        self.appraisal = engagement.appraisal
        self.view = engagement.view
        self.unit = engagement.unit
        self.area = engagement.area
        self._first_safe_phase = engagement.next_phase + PHASES_A_CYCLE
        self._threats = [self._threats_from(enemy) for enemy in engagement.enemies]
        self.worst_cycle = sum(max((threat.cost for threat in threats), default=0) for threats in self._threats)
        """What a cycle would cost the unit if every enemy made its best attack on it."""

    def in_phase(self, phase: int) -> Floats | None:
        """[hex]: what a phase would cost if every enemy that could attack the unit did so. None if none can."""
        phase_of_cycle = (phase - 1) % PHASES_A_CYCLE + 1
        places = self.engagement.enemy_places(phase)
        total = self._cost_of_warnings() if phase in DEED_PHASES and phase < self._first_safe_phase else None
        if phase in DEED_PHASES and self.view.hooks[DEED_DANGERS]:
            for deed_costs in self._costs_of_deeds(places):
                total = deed_costs if total is None else total + deed_costs
        for number, threats in enumerate(self._threats):
            worst = None
            for threat in threats:
                if threat.weapon.stats.phase == phase_of_cycle:
                    costs = self._costs_of_attack(number, threat, phase, places)
                    if costs is not None:
                        worst = costs if worst is None else np.maximum(worst, costs)
            if worst is not None:
                total = worst if total is None else total + worst
        return total

    @cached_method
    def _cost_of_warnings(self) -> Floats | None:
        """[hex]: what it would cost to stand there when the marked bursts go off. None if nothing is marked."""
        total = None
        for mark in warning_marks(self.view):
            weapon = self.view.game_data.weapons[mark.type.bursts]
            caught = self.area.distances_to([mark.at])[0] - self.unit.radius <= blast_radius(self.view, weapon)
            costs = caught * np.float32(self.appraisal.damage_value(self.unit, min(self.unit.ip, _DAMAGE_OF_A_BURST)))
            total = costs if total is None else total + costs
        return total

    def _costs_of_deeds(self, places: Places) -> Iterator[Floats]:
        """[hex] for each deed that an enemy could do to the unit: its cost, which fades beyond the deed's range."""
        for number, enemy in enumerate(self.engagement.enemies):
            for dangers in self.view.hooks[DEED_DANGERS]:
                for danger in dangers(self.view, self.unit, enemy.unit):
                    beyond_range = self.engagement.gaps(places)[number] - danger.hexes
                    share = np.clip(1 - beyond_range / (_SAFETY_MARGIN + 1), 0, 1).astype(np.float32)
                    yield share * np.float32(self.appraisal.damage_value(self.unit, danger.damage))

    def _threats_from(self, enemy: Enemy) -> list[_Threat]:
        """The weapons that an enemy might choose against the unit. Those that pay by the metre are left out."""
        certainty = 1 if enemy.in_sight else _UNSEEN_ENEMY_SHARE
        threats = []
        worst = 0.0
        for weapon in sorted(self.appraisal.usable_weapons(enemy.unit), key=lambda weapon: -weapon.range):
            if weapon.stats.pu_per_metre:
                continue
            cost = certainty * self.appraisal.attack_value(enemy.unit, weapon.id, self.unit)
            if cost > _SHORTER_WEAPON_ADVANTAGE * worst or (cost and enemy.unit.type.actions > 1):
                threats.append(_Threat(weapon, cost))
                worst = max(worst, cost)
        return threats

    def _costs_of_attack(self, number: int, threat: _Threat, phase: int, places: Places) -> Floats | None:
        """[hex]: what one attack by enemy `number` would cost. None if it cannot get anywhere near the area."""
        engagement = self.engagement
        weapon = threat.weapon
        charge = engagement.charges[number]
        hexes_charged = engagement.hexes_charged(charge, phase) if charge else 0
        farthest = weapon.range + hexes_charged + MOST_STEPS + _SAFETY_MARGIN + engagement.enemies[number].unit.radius
        if distance(places[number], self.unit.at) > farthest:
            return None
        if charge:
            return self._costs_of_charge(charge, threat, hexes_charged, engagement.gaps(places)[number])

        margin = _SAFETY_MARGIN if engagement.must_not_be_hit and phase > engagement.next_phase else 0
        exposure = self._exposure(number, weapon.id, places, margin)
        if self.unit.type.civilian and phase > engagement.next_phase + _ADVANCE_TAKES_PHASES:
            advanced = (*places[:number], self._place_after_advancing(number), *places[number + 1 :])
            exposure = np.maximum(exposure, self._exposure(number, weapon.id, advanced, margin) * _ADVANCED_ENEMY_SHARE)
        return exposure * threat.cost

    def _costs_of_charge(self, charge: Charge, threat: _Threat, hexes_charged: int, gaps: Floats) -> Floats:
        """[hex]: what a charger's attack would cost: in full within the first half of its run, and fading beyond."""
        fade_length = 1 + hexes_charged / 2
        first_safe_gap = threat.weapon.range + hexes_charged + 1
        depth_in_reach: Floats = np.minimum(np.maximum(first_safe_gap - gaps, 0), fade_length)
        share = 1 if charge.targets_unit else _OTHER_VICTIM_SHARE
        if self.engagement.must_not_be_hit and charge.steps_per_turn > self.appraisal.gait(self.unit).base:
            share *= _FASTER_CHARGER_SHARE
        costs: Floats = depth_in_reach * (threat.cost * share / fade_length)
        return costs

    @cached_method
    def _place_after_advancing(self, number: int) -> Hex:
        """Where an enemy would be after a cycle of walking toward the unit."""
        enemy = self.engagement.enemies[number].unit
        gait = self.appraisal.gait(enemy)
        path = find_path(self.view.board, gait, enemy.at, self.unit.at, within=gait.base)
        walked = path[: gait.base // 2 + 1]
        return walked[-1] if walked else enemy.at

    @cached_method
    def _exposure(self, number: int, weapon_id: str, places: Places, margin: int) -> Floats:
        """[hex]: the share of an enemy's attack that would reach the unit, fading over `margin` hexes at the edges.

        A lobbed attack counts once more for each friend that the same blast could catch.
        """
        enemy = self.engagement.enemies[number].unit
        gaps = self.engagement.gaps(places)[number]
        weapon = self.appraisal.weapon(enemy, weapon_id)
        stats = weapon.stats
        if stats.delivery is Delivery.LOBBED:
            caught = self._friends_in_one_blast(blast_radius(self.view, stats))
            return np.where(gaps <= weapon.range + self.appraisal.gait(enemy).base, caught, np.float32(0))

        in_range: Floats = np.minimum(np.maximum(weapon.range + margin + 1 - gaps, 0), margin + 1) / (margin + 1)
        if stats.delivery is Delivery.MELEE or not in_range.any():
            return in_range
        if self.view.hooks[BY_PLACEMENT]:
            placements = Placement(gaps, -self.engagement.heights_above(places[number]))
            in_range = in_range * placement_factor(self.view, enemy, weapon_id, self.unit, placements)
        smoke = self.view.smoke if stats.form is Form.LASER else smoke_for(self.view, enemy)
        visibility = self._visibility_from(places[number], enemy.height, smoke)
        for _ in range(margin):
            visibility = np.maximum(visibility, visibility.take(self.area.neighbours).max(axis=0) / 2)
        return in_range * visibility

    def _friends_in_one_blast(self, radius: int) -> Floats:
        """[hex]: how many of the team, this unit included, one blast could catch if the unit stood there."""
        situation = self.engagement.situation
        others = (friend for friend in situation.friends if friend.id != self.unit.id)
        places = [situation.planned_ends.get(friend.id, friend.at) for friend in others]
        caught = np.ones(self.area.size, np.float32)
        if places:
            caught += (self.area.distances_to(places) <= 2 * radius + self.unit.radius).sum(axis=0)
        return caught

    @cached_method
    def _visibility_from(self, at: Hex, eye_height: int, smoke: frozenset[Hex]) -> Floats:
        """[hex]: 1 where an eye above `at` would see the unit, 0 where it would not, and in between in cover."""
        board = self.view.board
        height = self.unit.height
        footprints = self._footprints()
        seen = field_of_view(board, at, eye_height, height, smoke).take(footprints).any(axis=0)
        visibility: Floats = np.asarray(seen, np.float32)
        share_stopped = self._share_stopped_by_cover()
        if share_stopped > _LEAST_USEFUL_COVER and not self.engagement.must_not_be_hit and seen.any():
            lower_half_seen = field_of_view(board, at, eye_height, height // 2, smoke).take(footprints).any(axis=0)
            in_cover = ~lower_half_seen | board.derived(_cover_terrain).take(self.area.indices)
            if by_wrecks := wreck_cover(self.view):
                in_cover |= np.isin(self.area.indices, [board.index(at) for at in by_wrecks])
            visibility[in_cover] *= 1 - share_stopped
        return visibility

    @cached_method
    def _footprints(self) -> NDArray[np.intp]:
        """[part, hex]: the flat index of each hex that the unit would cover if it stood there."""
        width = self.view.board.width
        return np.add.outer([r * width + q for q, r in disc(ORIGIN, self.unit.radius)], self.area.indices)

    @cached_method
    def _share_stopped_by_cover(self) -> float:
        """The share of hits on the unit that strike a body part which cover hides."""
        hidden = [part for part in parts_of(self.view, self.unit) if hidden_by_cover(self.view, self.unit, part)]
        chances = location_chances(self.view, self.unit)
        return sum(chances[part] for part in hidden)


def _cover_terrain(board: Board) -> NDArray[np.bool_]:
    """Flat array: whether each hex's terrain gives cover."""
    return board.spread(lambda ground: board.terrains[ground.terrain].cover).astype(bool)
