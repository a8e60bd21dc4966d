"""The GM's measurements, from any hex, by the same rules that resolve the battle."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from components.actions import Attack
from components.identity import Identity
from components.movement import Position, Progress
from components.vitals import Armament, Integrity, Power
from game.base.hexes import Hex, distance
from game.base.ids import EntityId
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

NOBODY = EntityId(-1)
"""The id of a unit that is only supposed."""


@dataclass(frozen=True)
class Sighting:
    """The line from one unit to another."""

    samples: list[Sample]
    seen: bool
    cover: bool

    @property
    def blocker(self) -> Hex | None:
        """The hex that stops it."""
        return None if self.seen else next((each.at for each in self.samples if each.stops), self.samples[-1].at)


@dataclass(frozen=True)
class Danger:
    """Where a stray or a blast reaches, and each unit's chance of being hit by it."""

    zone: frozenset[Hex]
    risks: list[tuple[Unit, float]]
    refusal: Refusal | None = None
    odds: Odds | None = None


def unit_at(view: View, at: Hex, kind: str) -> Unit:
    """The unit that stands in a hex or, if none does, a fresh one of the type `kind`."""
    return view.occupants.get(at) or supposed(view, at, kind)


def supposed(view: View, at: Hex, kind: str) -> Unit:
    """A fresh unit that is on nobody's side and in no battle."""
    made = view.game_data.units[kind]
    parts = [Identity(kind, ""), Position(at), Armament(made.weapons), Integrity(made.ip, made.ip)]
    return Unit(NOBODY, [*parts, Power(made.pu, made.pu)], made, view.board.metres_per_hex > 1)


def length_of(hexes: tuple[Hex, ...]) -> int:
    """A ruler's length in hexes, through each of its points."""
    return sum(distance(a, b) for a, b in pairwise(hexes))


def sighting(view: View, unit: Unit, other: Unit) -> Sighting:
    """A large unit is seen if any of its hexes is, so the line goes to the first that is."""
    board = view.board
    smoke = smoke_for(view, unit)
    clear = (at for at in other.footprint if sees(board, unit.at, unit.height, at, other.height, smoke))
    samples = profile(board, unit.at, unit.height, next(clear, other.at), other.height, smoke)
    seen = has_line(view, unit, other, smoke)
    return Sighting(samples, seen, seen and in_cover(view, unit.at, unit.height, other))


def seen_from(view: View, unit: Unit) -> NDArray[np.bool_]:
    """Flat array: the hexes in which a unit would see its own twin."""
    return field_of_view(view.board, unit.at, unit.height, unit.height, smoke_for(view, unit))


def walks_of(view: View, unit: Unit) -> Reach:
    """Where a unit could walk in a fresh turn with no attacks."""
    gait = gait_of_type(unit.type, view.board)
    return reach(view.board, gait, unit.at, Progress(), gait.step_cap * PHASES_A_TURN, unit.pu, view.obstacles_to(unit))


def leaps_of(view: View, unit: Unit) -> dict[Hex, int]:
    """The PU of each leap that a unit could make in a fresh turn."""
    gait = gait_of_type(unit.type, view.board)
    return leap_range(view.board, gait, unit.at, Progress(), unit.pu, view.obstacles_to(unit))


def stray_weapons(view: View, unit: Unit) -> list[str]:
    """Those of a unit's weapons whose shots can stray."""
    direct = (
        id for id in unit.type.weapons if view.game_data.weapons[id].delivery not in (Delivery.LOBBED, Delivery.MELEE)
    )
    return list(direct)


def strays_of(view: View, unit: Unit, weapon: str, target: Unit) -> Danger:
    """A shot's stray zone, even if the shot could not be taken, or the sides have yet to see each other."""
    view = replace(view, knowledge={})
    act = Attack(view.game_data.weapons[weapon].phase, weapon=weapon)
    shot = shot_at(view, unit, act, target)
    risks = [(view.units[id], chance) for id, chance in stray_risks(view, shot).items()]
    refusal = path_refusal(view, unit, act, target)
    return Danger(frozenset(stray_zone(view, shot)), _worst_first(risks), refusal, odds_of(view, shot))


def blast_weapons(view: View) -> list[str]:
    """The weapons that have a blast."""
    return [id for id, weapon in view.game_data.weapons.items() if weapon.delivery is Delivery.LOBBED]


def blast_of(view: View, thrower: Unit, weapon: str, at: Hex) -> Danger:
    """The blast of a weapon that comes down in a hex."""
    shot = shot_at(view, thrower, Attack(view.game_data.weapons[weapon].phase, weapon=weapon), at)
    caught = blast_shots(view, shot, structures=False)
    risks = [(each.target, odds_of(view, each).lands) for each in caught if each.target]
    return Danger(frozenset(blast_hexes(view, shot.weapon, at)), _worst_first(risks))


def _worst_first(risks: list[tuple[Unit, float]]) -> list[tuple[Unit, float]]:
    return sorted(risks, key=lambda risk: -risk[1])
