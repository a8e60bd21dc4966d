"""One unit against the enemies near it: what it could hit from each hex of its arena, and what could hit it there."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from components.plan import Act
from game.ai.appraisal import Appraisal, Arm, Floats
from game.ai.arena import Arena
from game.ai.situation import Foe
from game.base.hexes import Hex, disc
from game.model.board import Board
from game.model.clock import PHASES_A_TURN, within_cycle
from game.model.definitions import Delivery, Form
from game.model.unit import Unit, gap
from game.rules.attack import shot_at
from game.rules.body import hidden_by_cover, location_chances
from game.rules.field_of_view import field_of_view
from game.rules.gait import gait_of_type
from game.rules.seeing import has_line, smoke_for

Flags = NDArray[np.bool_]

MOST_FOES = 6
"""The enemies that one unit reckons with, which bounds its work in a crowd."""
_CLOSE_QUARTERS = 10
"""A unit whose weapons reach no farther than this, in metres, is expected to charge."""
_UNSEEN_TARGET, _UNSEEN_THREAT = 0.5, 0.8
"""How much an enemy that has just left sight still counts."""
_MARGIN = 3
"""Hexes that a frail unit keeps from the edge of an enemy's sight, since the enemy can move too."""
_STAYS_PUT = 0.97
"""How much of a shot's worth is left for each phase that its target has in which to move."""


def foes_of(appraisal: Appraisal, unit: Unit) -> list[Foe]:
    """The nearest enemies that could trade blows with a unit this turn or the next."""
    view, board = appraisal.view, appraisal.view.board
    own = max((arm.range for arm in appraisal.arms(unit)), default=0)

    def matters(foe: Unit) -> bool:
        theirs = max((arm.range for arm in appraisal.arms(foe)), default=0)
        closing = gait_of_type(unit.type, board).base + gait_of_type(foe.type, board).base
        return view.hostile(unit, foe) and gap(unit, foe) <= max(own, theirs) + closing

    near = [foe for foe in appraisal.situation.foes if matters(foe.unit)]
    return sorted(near, key=lambda foe: gap(unit, foe.unit) + 8 * (not foe.seen))[:MOST_FOES]


class Engagement:
    """Its tables are [foe, hex]. Phases count on past 10 into the next turn."""

    def __init__(self, appraisal: Appraisal, unit: Unit, arena: Arena, foes: list[Foe]) -> None:
        self.appraisal, self.situation, self.view = appraisal, appraisal.situation, appraisal.view
        self.unit, self.arena, self.foes = unit, arena, foes
        self.frail = unit.type.civilian or unit.id in self.situation.wards
        """It must not be hit at all."""
        self._sizes = np.array([[unit.radius + foe.unit.radius] for foe in foes], np.float32)
        self._gaps: dict[tuple[Hex, ...], Floats] = {}
        self._sights: dict[tuple[object, ...], Flags] = {}
        self._values: dict[str, Floats] = {}

    def gains(self, arm: Arm, phase: int) -> Floats:
        """What an attack in `phase` would bring, less its power; 0 or less where it cannot be made."""
        unit, weapon, gaps = self.unit, arm.weapon, self.gaps(phase)
        closing = self._closing(phase) * self._prey
        met = np.maximum(gaps - closing, np.minimum(gaps, self._stands_off))
        lawful = met <= arm.range
        if not lawful.any():
            return np.zeros_like(gaps)
        if weapon.delivery is not Delivery.LOBBED:
            smoke = self.view.smoke if weapon.form is Form.LASER else smoke_for(self.view, unit)
            lawful &= self._sight(phase, smoke) | ((met < gaps) & (met <= 2))
        if weapon.delivery is Delivery.MELEE:
            lawful &= self._level | (met < gaps)
        pu: Floats | float = weapon.pu * unit.is_cc
        if weapon.pu_per_metre and unit.is_cc:
            pu = pu + weapon.pu_per_metre * self.view.board.metres_per_hex * np.maximum(met, 1)
        net = self.values(arm) - self.appraisal.power(unit, pu)  # type: ignore[type-var]
        gains: Floats = net * (lawful & (pu <= self.appraisal.spare_power(unit)))
        return gains * np.float32(_STAYS_PUT ** (phase - self.situation.phase))

    def values(self, arm: Arm) -> Floats:
        """[foe, 1]: what one attack on each foe is worth, with what it may do to bystanders."""
        if arm.id not in self._values:
            self._values[arm.id] = np.array([[self._value(arm, foe)] for foe in self.foes], np.float32)
        return self._values[arm.id]

    def danger(self, phase: int) -> Floats | None:
        """[hex]: what the enemy's attacks in `phase` would cost, if all that could were aimed at this unit."""
        total = None
        for number, threats in enumerate(self._threats):
            worst = None
            for arm, value in threats:
                if arm.weapon.phase == within_cycle((phase - 1) % PHASES_A_TURN + 1):
                    harm = self._exposure(number, arm, phase) * np.float32(value)
                    worst = harm if worst is None else np.maximum(worst, harm)
            if worst is not None:
                total = worst if total is None else total + worst
        return total

    @cached_property
    def worst_cycle(self) -> float:
        """What the enemy could do to this unit in a cycle, from wherever it liked."""
        return sum(max((value for _, value in threats), default=0) for threats in self._threats)

    def gaps(self, phase: int) -> Floats:
        """The distance, edge to edge, to where each foe is expected."""
        places = self._places(phase)
        if places not in self._gaps:
            self._gaps[places] = self.arena.distances(list(places)) - self._sizes
        return self._gaps[places]

    def _places(self, phase: int) -> tuple[Hex, ...]:
        return tuple(foe.track.get(min(phase, PHASES_A_TURN + 1), foe.unit.at) for foe in self.foes)

    def _value(self, arm: Arm, foe: Foe) -> float:
        appraisal, unit, target = self.appraisal, self.unit, foe.unit
        value = max(0, appraisal.blow(unit, arm.id, target) - appraisal.round(unit, arm))
        if not foe.seen:
            return value * _UNSEEN_TARGET * (not self.situation.in_sight(target.at))
        if value > 1 and gap(unit, target) <= arm.range:
            value += appraisal.bystanders(shot_at(self.view, unit, Act(0, weapon=arm.id), target))
        return value

    @cached_property
    def _threats(self) -> list[list[tuple[Arm, float]]]:
        """For each foe, the weapons that it might choose against this unit, and what each would cost."""
        appraisal, threats = self.appraisal, []
        for foe in self.foes:
            sure = 1 if foe.seen else _UNSEEN_THREAT
            arms = (arm for arm in appraisal.arms(foe.unit) if not arm.weapon.pu_per_metre)
            blows = [(arm, sure * appraisal.blow(foe.unit, arm.id, self.unit)) for arm in arms]
            kept: list[tuple[Arm, float]] = []
            for arm, value in sorted(blows, key=lambda blow: -blow[0].range):
                if value > max((1.3 * best for _, best in kept), default=0) or (value and foe.unit.type.actions > 1):
                    kept.append((arm, value))
            threats.append(kept)
        return threats

    @cached_property
    def _level(self) -> Flags:
        """Whether each foe stands at a height that the unit's blows would reach."""
        board = self.view.board
        surfaces = np.array([[board.surface_at(foe.unit.at)] for foe in self.foes])
        level: Flags = abs(board.surface.take(self.arena.indices) - surfaces) <= self.unit.height
        return level

    @cached_property
    def _stands_off(self) -> Floats:
        """[foe, 1]: how near each foe will want to come."""
        ranges = (max((arm.range for arm in self.appraisal.arms(foe.unit)), default=1) for foe in self.foes)
        return np.array([[1 if each <= 3 else each - 1] for each in ranges], np.float32)

    @cached_property
    def _paces(self) -> list[tuple[int, int]]:
        """Each foe's steps a phase and a turn, if it is expected to charge."""
        board, paces = self.view.board, []
        for foe in self.foes:
            gait, arms = gait_of_type(foe.unit.type, board), self.appraisal.arms(foe.unit)
            charges = arms and not foe.track and all(arm.weapon.range <= _CLOSE_QUARTERS for arm in arms)
            paces.append((gait.step_cap, gait.base) if charges else (0, 0))
        return paces

    @cached_property
    def _prey(self) -> Flags:
        """[foe, 1]: whether this unit is the one that each foe is nearest."""
        friends = self.situation.friends
        nearest = (min(gap(foe.unit, friend) for friend in friends) for foe in self.foes)
        return np.array([[gap(f.unit, self.unit) <= near + 2] for f, near in zip(self.foes, nearest, strict=True)])

    def _closing(self, phase: int) -> Floats:
        """[foe, 1]: the hexes that each charging foe can cover before `phase`."""
        phases, turns = phase - self.situation.phase, 1 + (phase > PHASES_A_TURN + 1)
        return np.array([[min(cap * phases, base * turns)] for cap, base in self._paces], np.float32)

    def _sight(self, phase: int, smoke: frozenset[Hex]) -> Flags:
        """Whether the unit would see each foe. From its own hex that is exact; elsewhere it looks at their centres."""
        key = (self._places(phase), smoke)
        if key not in self._sights:
            view, unit, arena = self.view, self.unit, self.arena
            rows = zip(self.foes, key[0], strict=True)
            fields = [field_of_view(view.board, at, foe.unit.height, unit.height, smoke) for foe, at in rows]
            sight = self._sights[key] = np.array([field.take(arena.indices) for field in fields])
            for number, (foe, at) in enumerate(zip(self.foes, key[0], strict=True)):
                if foe.unit.radius and at == foe.unit.at:
                    sight[number, arena.start] = has_line(view, unit, foe.unit, smoke)
        return self._sights[key]

    def _exposure(self, number: int, arm: Arm, phase: int) -> Floats:
        """[hex]: from 0 to 1, how much of one foe's attack would get to the unit."""
        foe, gaps = self.foes[number].unit, self.gaps(phase)[number]
        cap, base = self._paces[number]
        if cap:
            closing = min(cap * (phase - self.situation.phase), base)
            near: Floats = ((arm.range + closing + 1 - gaps) / np.float32(1 + closing / 2)).clip(0, 1)
            return near * np.float32(1 if self._prey[number, 0] else 0.2)
        in_range = (gaps <= arm.range).astype(np.float32)
        if arm.weapon.delivery in (Delivery.LOBBED, Delivery.MELEE) or not in_range.any():
            return in_range
        smoke = self.view.smoke if arm.weapon.form is Form.LASER else smoke_for(self.view, foe)
        openness = self._openness(foe, self._places(phase)[number], smoke)
        if self.frail and phase > self.situation.phase:
            for _ in range(_MARGIN):
                openness = np.maximum(openness, openness.take(self.arena.links).max(axis=0) / 2)
            in_range = ((arm.range + _MARGIN + 1 - gaps) / np.float32(_MARGIN + 1)).clip(0, 1)
        return in_range * openness

    def _openness(self, foe: Unit, at: Hex, smoke: frozenset[Hex]) -> Floats:
        """[hex]: 1 in a foe's sight, 0 out of it, and between in cover."""
        key = (at, foe.height, smoke)
        if key not in self._open:
            board, unit, indices = self.view.board, self.unit, self.arena.indices
            body = indices + self._body
            seen = field_of_view(board, at, foe.height, unit.height, smoke).take(body).any(axis=0)
            openness = seen.astype(np.float32)
            if self._legs > 0.2 and seen.any():
                low = field_of_view(board, at, foe.height, unit.height // 2, smoke).take(body).any(axis=0)
                openness[~low | board.derived(_cover).take(indices)] *= 1 - self._legs
            self._open[key] = openness
        return self._open[key]

    @cached_property
    def _open(self) -> dict[tuple[object, ...], Floats]:
        return {}

    @cached_property
    def _body(self) -> NDArray[np.intp]:
        """[part, 1]: what to add to a flat index for each hex that the unit covers."""
        return np.array([[r * self.view.board.width + q] for q, r in disc(Hex(0, 0), self.unit.radius)])

    @cached_property
    def _legs(self) -> float:
        """The share of hits that cover takes for this unit."""
        chances = location_chances(self.view, self.unit).items()
        return sum(share for part, share in chances if hidden_by_cover(self.view, self.unit, part))


def _cover(board: Board) -> Flags:
    return board.spread(lambda ground: board.terrains[ground.terrain].cover).astype(bool)
