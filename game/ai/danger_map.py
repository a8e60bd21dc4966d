"""What the enemy's attacks would cost a unit in each hex that it can reach."""

from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.capabilities import RunsPrograms
from game.ai.appraisal import Floats
from game.ai.engagement import Charge, Engagement, Places, rows_with_any
from game.ai.fighting_figures import UnitWeapon
from game.ai.placement_value import placement_factors
from game.ai.reachable_area import MOST_STEPS
from game.base.caches import CachesMethods, cached_method
from game.base.hexes import Hex, distance
from game.model.board import Board
from game.model.clock import DEED_PHASES, PHASES_A_CYCLE
from game.model.definitions import Delivery, Form
from game.rules.body import share_hidden_by_cover
from game.rules.combat.blast import blast_radius
from game.rules.combat.bursts import warning_marks
from game.rules.combat.placement import BY_PLACEMENT, Placement
from game.rules.combat.wrecks import wreck_cover
from game.rules.deeds import DEED_DANGERS
from game.rules.movement.pathfinding import find_path
from game.rules.sight.partial_views import Eye, partial_views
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

    number: int
    """The enemy's place in the engagement's list."""
    weapon: UnitWeapon
    cost: float


class _Volley(NamedTuple):
    """Enemies that may use the same weapon on the unit, and are hindered by the same smoke."""

    weapon: UnitWeapon
    smoke: frozenset[Hex]
    costs: dict[int, float]
    """For the number of each of those enemies, the points that its attack would cost."""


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
        self.worst_cycle = 0.0
        """What a cycle would cost the unit if every enemy made its best attack on it."""
        self._threats_by_phase: dict[int, list[_Threat]] = {}
        for number in range(len(engagement.enemies)):
            threats = self._threats_from(number)
            self.worst_cycle += max([threat.cost for threat in threats], default=0)
            for threat in threats:
                self._threats_by_phase.setdefault(threat.weapon.stats.phase, []).append(threat)

    def in_phase(self, phase: int) -> Floats | None:
        """[hex]: what a phase would cost if every enemy that could attack the unit did so. None if none can."""
        costs: list[Floats] = []
        if phase in DEED_PHASES:
            if phase < self._first_safe_phase:
                costs += self._costs_of_warnings()
            if self.view.hooks[DEED_DANGERS]:
                costs += self._costs_of_deeds(self.engagement.enemy_places(phase))
        if _phase_of_cycle(phase) in self._threats_by_phase:
            by_enemy = self._costs_of_charges(phase) | self._costs_of_shots(phase)
            costs += [by_enemy[number] for number in sorted(by_enemy)]
        return reduce(np.add, costs) if costs else None

    @cached_method
    def _costs_of_warnings(self) -> list[Floats]:
        """[hex] for each marked burst: what it would cost to stand there when it goes off."""
        costs = []
        for mark in warning_marks(self.view):
            weapon = self.view.game_data.weapons[mark.type.bursts]
            caught = self.area.distances_to([mark.at])[0] - self.unit.radius <= blast_radius(self.view, weapon)
            cost = self.appraisal.damage_value(self.unit, min(self.unit.ip, _DAMAGE_OF_A_BURST))
            costs.append(caught * np.float32(cost))
        return costs

    @cached_method
    def _costs_of_deeds(self, places: Places) -> list[Floats]:
        """[hex] for each deed that an enemy could do to the unit: its cost, which fades beyond the deed's range."""
        costs = []
        for number, enemy in enumerate(self.engagement.enemies):
            for dangers in self.view.hooks[DEED_DANGERS]:
                for danger in dangers(self.view, self.unit, enemy.unit):
                    beyond_range = self.engagement.gaps(places)[number] - danger.hexes
                    share = np.minimum(np.maximum(1 - beyond_range / (_SAFETY_MARGIN + 1), 0), 1)
                    costs.append(share * np.float32(self.appraisal.damage_value(self.unit, danger.damage)))
        return costs

    def _threats_from(self, number: int) -> list[_Threat]:
        """The weapons that an enemy might choose against the unit. Those that pay by the metre are left out."""
        enemy = self.engagement.enemies[number]
        certainty = 1 if enemy.in_sight else _UNSEEN_ENEMY_SHARE
        may_use_ultraspeed = self.engagement.situation.difficulty.expects_ultraspeed and RunsPrograms in enemy.unit
        uses_all_weapons = enemy.unit.type.actions > 1 or may_use_ultraspeed
        threats = []
        worst = 0.0
        for weapon in self.appraisal.weapons_by_range(enemy.unit):
            if weapon.stats.pu_per_metre:
                continue
            cost = certainty * self.appraisal.attack_value(enemy.unit, weapon.id, self.unit)
            if cost > _SHORTER_WEAPON_ADVANTAGE * worst or (cost and uses_all_weapons):
                threats.append(_Threat(number, weapon, cost))
                worst = max(worst, cost)
        return threats

    def _is_near_enough(self, threat: _Threat, places: Places, hexes_charged: int) -> bool:
        """False if a threat cannot get anywhere near the area."""
        radius = self.engagement.enemies[threat.number].unit.radius
        farthest = threat.weapon.range + hexes_charged + MOST_STEPS + _SAFETY_MARGIN + radius
        return distance(places[threat.number], self.unit.at) <= farthest

    def _costs_of_charges(self, phase: int) -> dict[int, Floats]:
        """[hex] for the number of each charger that could attack in a phase: what its worst attack would cost."""
        engagement = self.engagement
        places = engagement.enemy_places(phase)
        worst: dict[int, Floats] = {}
        for threat in self._threats_by_phase[_phase_of_cycle(phase)]:
            if charge := engagement.charges[threat.number]:
                hexes_charged = engagement.hexes_charged(charge, phase)
                if self._is_near_enough(threat, places, hexes_charged):
                    gaps = engagement.gaps(places)[threat.number]
                    _keep_worst(worst, threat.number, self._costs_of_charge(charge, threat, hexes_charged, gaps))
        return worst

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

    def _costs_of_shots(self, phase: int) -> dict[int, Floats]:
        """The same as `_costs_of_charges`, for the enemies that are not charging."""
        engagement = self.engagement
        margin = _SAFETY_MARGIN if engagement.must_not_be_hit and phase > engagement.next_phase else 0
        fears_advance = self.unit.type.civilian and phase > engagement.next_phase + _ADVANCE_TAKES_PHASES
        return self._costs_of_volleys(_phase_of_cycle(phase), engagement.enemy_places(phase), margin, fears_advance)

    @cached_method
    def _costs_of_volleys(
        self, phase_of_cycle: int, places: Places, margin: int, fears_advance: bool
    ) -> dict[int, Floats]:
        """`_costs_of_shots`, by all that it depends on, which is often the same in every cycle."""
        worst: dict[int, Floats] = {}
        for volley in self._volleys(phase_of_cycle, places):
            numbers = list(volley.costs)
            exposure = self._exposure(volley, places, margin)
            if fears_advance:
                advanced = list(places)
                for number in numbers:
                    advanced[number] = self._place_after_advancing(number)
                exposure = np.maximum(exposure, self._exposure(volley, tuple(advanced), margin) * _ADVANCED_ENEMY_SHARE)
            for row, number in enumerate(numbers):
                _keep_worst(worst, number, exposure[row] * volley.costs[number])
        return worst

    def _volleys(self, phase_of_cycle: int, places: Places) -> list[_Volley]:
        """The threats of one phase from enemies that are not charging, and are near enough to matter."""
        engagement = self.engagement
        volleys: dict[object, _Volley] = {}
        for threat in self._threats_by_phase[phase_of_cycle]:
            if not engagement.charges[threat.number] and self._is_near_enough(threat, places, 0):
                weapon = threat.weapon
                enemy = engagement.enemies[threat.number].unit
                smoke = self.view.smoke if weapon.stats.form is Form.LASER else smoke_for(self.view, enemy)
                volley = volleys.setdefault((weapon.id, weapon.range, smoke), _Volley(weapon, smoke, {}))
                volley.costs[threat.number] = threat.cost
        return list(volleys.values())

    @cached_method
    def _place_after_advancing(self, number: int) -> Hex:
        """Where an enemy would be after a cycle of walking toward the unit."""
        enemy = self.engagement.enemies[number].unit
        gait = self.appraisal.gait(enemy)
        path = find_path(self.view.board, gait, enemy.at, self.unit.at, within=gait.base)
        walked = path[: gait.base // 2 + 1]
        return walked[-1] if walked else enemy.at

    def _exposure(self, volley: _Volley, places: Places, margin: int) -> Floats:
        """[enemy of the volley, hex]: the share of its attack that would reach the unit, fading over `margin` hexes.

        A lobbed attack counts once more for each friend that the same blast could catch.
        """
        engagement = self.engagement
        weapon = volley.weapon
        numbers = list(volley.costs)
        enemies = [engagement.enemies[number].unit for number in numbers]
        gaps = engagement.gaps(places).take(numbers, axis=0)
        if weapon.stats.delivery is Delivery.LOBBED:
            caught = self._friends_in_one_blast(blast_radius(self.view, weapon.stats))
            reaches = np.array([[weapon.range + self.appraisal.gait(enemy).base] for enemy in enemies])
            return np.where(gaps <= reaches, caught, np.float32(0))

        exposure: Floats = np.minimum(np.maximum(weapon.range + margin + 1 - gaps, 0), margin + 1)
        exposure /= margin + 1
        if weapon.stats.delivery is Delivery.MELEE or not np.count_nonzero(exposure):
            return exposure
        rows = rows_with_any(exposure)
        if self.view.hooks[BY_PLACEMENT]:
            placements = self._their_placements(places)
            present = self._their_placements(engagement.present_places)
            exposure *= placement_factors(self.view, weapon, placements, present, self.area.start).take(numbers, axis=0)
        eyes = tuple([Eye(places[numbers[row]], enemies[row].height) for row in rows])
        visibility = self._visibility_from(eyes, volley.smoke)
        for _ in range(margin):
            visibility = np.maximum(visibility, visibility.take(self.area.neighbours, axis=1).max(axis=1) / 2)
        exposure[rows] *= visibility
        return exposure

    @cached_method
    def _their_placements(self, places: Places) -> Placement:
        """[enemy, hex]: how each enemy would be placed to attack the unit."""
        return Placement(self.engagement.gaps(places), -self.engagement.rises(places))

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
    def _visibility_from(self, eyes: tuple[Eye, ...], smoke: frozenset[Hex]) -> Floats:
        """[eye, hex]: 1 where the eye would see the unit, 0 where it would not, and in between in cover."""
        board = self.view.board
        seen = self._sees_up_to(eyes, self.unit.height, smoke)
        visibility = seen.astype(np.float32)
        if self.engagement.must_not_be_hit or not np.count_nonzero(seen):
            return visibility
        share_stopped = share_hidden_by_cover(self.view, self.unit)
        if share_stopped > _LEAST_USEFUL_COVER:
            in_cover = ~self._sees_up_to(eyes, self.unit.height // 2, smoke, wanted=seen)
            in_cover |= board.derived(_cover_terrain).take(self.area.indices)
            if by_wrecks := wreck_cover(self.view):
                in_cover |= np.equal.outer([board.index(at) for at in by_wrecks], self.area.indices).any(axis=0)
            visibility[in_cover] *= 1 - share_stopped
        return visibility

    def _sees_up_to(
        self, eyes: tuple[Eye, ...], height: int, smoke: frozenset[Hex], wanted: NDArray[np.bool_] | None = None
    ) -> NDArray[np.bool_]:
        """[eye, hex]: whether the eye would see a point of some height over any hex that the unit would cover.

        The answers that are not `wanted` may be wrong.
        """
        board = self.view.board
        if not self.unit.radius:
            return partial_views(board, eyes, self.area.indices, height, smoke, wanted)
        covered, part_numbers = self.area.footprints(self.unit.radius)
        parts_seen = partial_views(board, eyes, covered, height, smoke).take(part_numbers, axis=1)
        seen: NDArray[np.bool_] = np.logical_or.reduce(parts_seen, axis=1)
        return seen


def _phase_of_cycle(phase: int) -> int:
    return (phase - 1) % PHASES_A_CYCLE + 1


def _keep_worst(worst: dict[int, Floats], number: int, costs: Floats) -> None:
    """Notes an attack's costs for an enemy, in those hexes where it has no worse attack."""
    worst[number] = np.maximum(worst[number], costs) if number in worst else costs


def _cover_terrain(board: Board) -> NDArray[np.bool_]:
    """Flat array: whether each hex's terrain gives cover."""
    return board.spread(lambda ground: board.terrains[ground.terrain].cover).astype(bool)
