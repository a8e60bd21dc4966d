"""The GM's measurements of sight, movement, strays and blasts. They use the same rules that resolve the battle."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from components.actions import Attack
from components.identity import Identity
from components.movement import Position, Progress
from components.vitals import Armament, Integrity, Power
from game.base.hexes import Hex, distance
from game.base.ids import EntityId
from game.base.quick_dataclass import dataclass
from game.model.clock import PHASES_A_TURN
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit
from game.rules.combat.attack import in_cover, path_refusal, shot_at
from game.rules.combat.blast import blast_hexes, blast_shots
from game.rules.combat.odds import Odds, odds_of
from game.rules.combat.stray_shot import stray_risks, stray_zone
from game.rules.movement.gait import gait_of_type
from game.rules.movement.leap_range import leap_range
from game.rules.movement.reach import Reach, reach
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.line_of_sight import Sample, profile, sees
from game.rules.sight.unit_sight import has_line, smoke_for

STAND_IN_ID = EntityId(-1)
"""The id of a stand-in: a unit or item that is made up for a measurement or a preview, and is not in the battle."""


@dataclass(frozen=True)
class SightLine:
    """The line of sight from one unit to another, with a sample for each hex along it."""

    samples: list[Sample]
    target_is_seen: bool
    target_has_cover: bool

    @property
    def blocking_hex(self) -> Hex | None:
        """The hex that blocks the line; None if the target is seen."""
        if self.target_is_seen:
            return None
        return next((sample.at for sample in self.samples if sample.stops), self.samples[-1].at)


@dataclass(frozen=True)
class DangerZone:
    """The hexes that a stray shot or a blast can reach, and who is at risk there."""

    hexes: frozenset[Hex]
    risks: list[tuple[Unit, float]]
    """Each unit at risk and its chance of being hit, the likeliest first."""
    refusal: Refusal | None = None
    """For a shot, why the rules would not allow it."""
    odds: Odds | None = None
    """For a shot, its odds against its own target."""


def unit_or_stand_in(view: View, at: Hex, type_id: str) -> Unit:
    """The unit that stands in a hex or, if the hex is empty, a stand-in of the given type."""
    return view.occupants.get(at) or stand_in(view, at, type_id)


def stand_in(view: View, at: Hex, type_id: str) -> Unit:
    """A unit with full IP and PU that is on no side, and is not in the battle."""
    unit_type = view.game_data.units[type_id]
    components = [
        Identity(type_id, ""),
        Position(at),
        Armament(unit_type.weapons),
        Integrity(unit_type.ip, unit_type.ip),
        Power(unit_type.pu, unit_type.pu),
    ]
    return Unit(STAND_IN_ID, components, unit_type, view.board.metres_per_hex > 1)


def ruler_length(points: tuple[Hex, ...]) -> int:
    """The distance in hexes from the first point to the last, going through each in turn."""
    return sum(distance(start, end) for start, end in pairwise(points))


def sight_line(view: View, viewer: Unit, target: Unit) -> SightLine:
    """The line from `viewer` to `target`. For a large target it goes to the first of its hexes that is seen."""
    board = view.board
    smoke = smoke_for(view, viewer)
    seen_hexes = (at for at in target.footprint if sees(board, viewer.at, viewer.height, at, target.height, smoke))
    end = next(seen_hexes, target.at)
    samples = profile(board, viewer.at, viewer.height, end, target.height, smoke)
    is_seen = has_line(view, viewer, target, smoke)
    has_cover = is_seen and in_cover(view, viewer.at, viewer.height, target)
    return SightLine(samples, is_seen, has_cover)


def hexes_seen_by(view: View, unit: Unit) -> NDArray[np.bool_]:
    """A flat array of the board's hexes, True where `unit` would see another unit of its own height."""
    return field_of_view(view.board, unit.at, unit.height, unit.height, smoke_for(view, unit))


def walking_reach(view: View, unit: Unit) -> Reach:
    """Where a unit could walk in a whole turn with no attacks."""
    gait = gait_of_type(unit.type, view.board)
    most_steps = gait.step_cap * PHASES_A_TURN
    return reach(view.board, gait, unit.at, Progress(), most_steps, unit.pu, view.obstacles_to(unit))


def leap_costs(view: View, unit: Unit) -> dict[Hex, int]:
    """Each hex that a unit could leap to at the start of a turn, with the cost in PU."""
    gait = gait_of_type(unit.type, view.board)
    return leap_range(view.board, gait, unit.at, Progress(), unit.pu, view.obstacles_to(unit))


def weapons_that_stray(view: View, unit: Unit) -> list[str]:
    """The ids of those of a unit's weapons whose shots can stray."""
    weapons = view.game_data.weapons
    return [id for id in unit.type.weapons if weapons[id].delivery not in (Delivery.LOBBED, Delivery.MELEE)]


def stray_danger(view: View, shooter: Unit, weapon_id: str, target: Unit) -> DangerZone:
    """Where a shot could stray. It is measured even if the rules refuse the shot, or the target has not been seen."""
    view = replace(view, knowledge={})
    attack = _attack_with(view, weapon_id)
    shot = shot_at(view, shooter, attack, target)
    risks = [(view.units[id], chance) for id, chance in stray_risks(view, shot).items()]
    refusal = path_refusal(view, shooter, attack, target)
    return DangerZone(frozenset(stray_zone(view, shot)), _likeliest_first(risks), refusal, odds_of(view, shot))


def blast_weapons(view: View) -> list[str]:
    """The ids of all the game's weapons that have a blast."""
    return [id for id, weapon in view.game_data.weapons.items() if weapon.delivery is Delivery.LOBBED]


def blast_danger(view: View, thrower: Unit, weapon_id: str, at: Hex) -> DangerZone:
    """What the blast of a weapon would reach if it came down in a hex."""
    shot = shot_at(view, thrower, _attack_with(view, weapon_id), at)
    shots_on_units = blast_shots(view, shot, structures=False)
    risks = [(each.target, odds_of(view, each).lands) for each in shots_on_units if each.target]
    return DangerZone(frozenset(blast_hexes(view, shot.weapon, at)), _likeliest_first(risks))


def _attack_with(view: View, weapon_id: str) -> Attack:
    """A plain attack with a weapon, in that weapon's phase of the first cycle."""
    return Attack(view.game_data.weapons[weapon_id].phase, weapon=weapon_id)


def _likeliest_first(risks: list[tuple[Unit, float]]) -> list[tuple[Unit, float]]:
    return sorted(risks, key=lambda risk: risk[1], reverse=True)
