"""What a unit's attacks would gain from each hex that it can reach."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.capabilities import HasBattery
from game.ai.appraisal import Floats
from game.ai.engagement import SHORT_RANGE, Engagement, Places, rows_with_any
from game.ai.fighting_figures import UnitWeapon, plain_attack
from game.ai.placement_value import placement_factors
from game.base.caches import CachesMethods, cached_method
from game.base.hexes import Hex
from game.model.definitions import Delivery, Form
from game.model.unit import Unit, gap
from game.rules.combat.attack import shot_at
from game.rules.combat.lobbing import lobs_get_there
from game.rules.combat.placement import BY_PLACEMENT, Placement
from game.rules.movement.airspace import is_enclosed
from game.rules.sight.partial_views import Eye, partial_views
from game.rules.sight.unit_sight import has_line, smoke_for

Mask = NDArray[np.bool_]

_UNSEEN_TARGET_SHARE = 0.5
"""The share of its value that an attack has on an enemy that has just left sight."""
_CHARGER_SEEN_WITHIN = 2
"""An enemy that has charged to within this many hexes is assumed to be in sight, wherever it came from."""


class Gains(NamedTuple):
    """The points that one attack would gain, less the cost of its power; 0 where it cannot be made."""

    by_enemy: Floats
    """[enemy, hex]"""
    best: Floats
    """[hex]: on the best target."""


class AttackMap(CachesMethods):
    """Values the attacks of an engagement's unit. Arrays are laid out as `Engagement` describes."""

    def __init__(self, engagement: Engagement) -> None:
        super().__init__()
        self.engagement = engagement
        self.appraisal = engagement.appraisal
        self.view = engagement.view
        self.unit = engagement.unit

    def gains(self, weapon: UnitWeapon, phase: int) -> Gains:
        """What an attack with a weapon in a phase would gain from each hex."""
        engagement = self.engagement
        hexes_charged: tuple[int, ...] = ()
        if engagement.anyone_approaches and (weapon.range <= SHORT_RANGE or weapon.stats.pu_per_metre):
            hexes_charged = tuple(
                engagement.hexes_charged(charge, phase) if charge and charge.approaches_unit else 0
                for charge in engagement.charges
            )
        return self._gains(weapon.id, engagement.enemy_places(phase), hexes_charged)

    @cached_method
    def target_values(self, weapon_id: str) -> Floats:
        """[enemy, 1]: what one attack on each enemy is worth, less its ammunition, wherever it is made from."""
        appraisal = self.appraisal
        unit = self.unit
        weapon = appraisal.weapon(unit, weapon_id)
        ammo_cost = appraisal.ammo_cost(unit, weapon)
        values = []
        for enemy in self.engagement.enemies:
            target = enemy.unit
            value = max(0, appraisal.attack_value(unit, weapon_id, target) - ammo_cost)
            if not enemy.in_sight:
                has_clearly_gone = appraisal.situation.team_sees(target.at)
                value = 0 if has_clearly_gone else value * _UNSEEN_TARGET_SHARE
            elif value and gap(unit, target) <= weapon.range and self._is_among_protected(target):
                value += appraisal.bystander_value(shot_at(self.view, unit, plain_attack(weapon_id), target))
            values.append([value])
        return np.array(values, np.float32)

    def best_target_value(self, weapon: UnitWeapon) -> float:
        """The greatest of a weapon's `target_values`."""
        return max(self.target_values(weapon.id).ravel().tolist())

    @cached_method
    def _gains(self, weapon_id: str, places: Places, hexes_charged: tuple[int, ...]) -> Gains:
        """`gains`, when each enemy starts from its place and then runs so many hexes toward the unit."""
        appraisal = self.appraisal
        unit = self.unit
        weapon = appraisal.weapon(unit, weapon_id)
        stats = weapon.stats
        spare_pu = appraisal.power_for_a_shot(unit)
        anyone_charges = any(hexes_charged)
        gaps_before = self.engagement.gaps(places)
        gaps = self._gaps_after_charges(places, hexes_charged) if anyone_charges else gaps_before
        values = self.target_values(weapon_id)
        possible = (gaps <= weapon.range) & (values > 0)
        if not np.count_nonzero(possible) or (HasBattery in unit and stats.pu > spare_pu):
            nothing = np.zeros(gaps.shape, np.float32)
            return Gains(nothing, nothing[0])

        if stats.delivery is not Delivery.LOBBED:
            targets = tuple(rows_with_any(possible))
            unobstructed = self._unobstructed(weapon, places, targets)
            if anyone_charges:
                unobstructed = unobstructed | ((gaps < gaps_before) & (gaps <= _CHARGER_SEEN_WITHIN))
            possible &= unobstructed
        elif self.view.board.derived(is_enclosed):
            ends = np.array([[self.view.board.index(at)] for at in places])
            possible &= lobs_get_there(self.view.board, self.engagement.area.indices, ends)
        if self.view.hooks[BY_PLACEMENT]:
            values = values * self._placement_factors(weapon, places, gaps)
        if HasBattery in unit and stats.pu_per_metre:
            pu = stats.pu + stats.pu_per_metre * self.view.board.metres_per_hex * np.maximum(gaps, 1)
            values = values - appraisal.power_cost(unit, pu)
            possible &= pu <= spare_pu
        elif HasBattery in unit and stats.pu:
            values = values - appraisal.power_cost(unit, float(stats.pu))
        by_enemy: Floats = values * possible
        return Gains(by_enemy, by_enemy.max(axis=0))

    def _placement_factors(self, weapon: UnitWeapon, places: Places, gaps: Floats) -> Floats:
        """[enemy, hex]: what height and range multiply an attack's value by."""
        engagement = self.engagement
        placements = engagement.placements(places)
        if gaps is not placements.gap:
            placements = Placement(gaps, placements.rise)
        present = engagement.placements(engagement.present_places)
        return placement_factors(self.view, weapon, placements, present, engagement.area.start)

    @cached_method
    def _gaps_after_charges(self, places: Places, hexes_charged: tuple[int, ...]) -> Floats:
        """[enemy, hex]: the gaps, once each enemy has run so many hexes nearer, or as near as it wants to be."""
        gaps = self.engagement.gaps(places)
        run = np.array(hexes_charged, np.float32)[:, None]
        stops_at = np.array([[charge.stops_at if charge else 0] for charge in self.engagement.charges], np.float32)
        after: Floats = np.maximum(gaps - run, np.minimum(gaps, stops_at))
        return after

    def _unobstructed(self, weapon: UnitWeapon, places: Places, targets: tuple[int, ...]) -> Mask:
        """[enemy, hex]: whether the ground and smoke allow an attack. Only the rows in `targets` are worked out."""
        smoke = self.view.smoke if weapon.stats.form is Form.LASER else smoke_for(self.view, self.unit)
        unobstructed = self._sees_enemies(places, targets, smoke)
        if weapon.stats.delivery is Delivery.MELEE:
            return unobstructed & (abs(self.engagement.rises(places)) <= self.unit.height)
        return unobstructed

    @cached_method
    def _sees_enemies(self, places: Places, targets: tuple[int, ...], smoke: frozenset[Hex]) -> Mask:
        """[enemy, hex]: whether the unit would see each enemy at its place. Only the rows in `targets` are worked out.

        Only the centre of a large enemy is looked for, except from the hex where the unit stands now.
        """
        area = self.engagement.area
        enemies = self.engagement.enemies
        eyes = [Eye(places[number], enemies[number].unit.height) for number in targets]
        sees = np.zeros((len(places), area.size), bool)
        sees[targets, :] = partial_views(self.view.board, eyes, area.indices, self.unit.height, smoke)
        for number in targets:
            enemy = enemies[number].unit
            if enemy.radius and places[number] == enemy.at and not sees[number, area.start]:
                sees[number, area.start] = has_line(self.view, self.unit, enemy, smoke)
        return sees

    def _is_among_protected(self, enemy: Unit) -> bool:
        """True if a stray from a shot at an enemy could reach a civilian or a protected unit."""
        view = self.view
        near = view.game_data.rulings.stray_radius + 1
        for other in self.engagement.situation.units_not_to_hit:
            if gap(other, enemy) <= near and not view.hostile(self.unit, other):
                return True
        return False
