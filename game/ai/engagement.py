"""One unit against the enemies near it: what it could hit from each hex of its arena, and what could hit it there."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from components.plan import Act
from game.ai.appraisal import Appraisal, Arm, Floats
from game.ai.reachable import MOST_STEPS, ReachableArea
from game.ai.situation import Foe
from game.base.hexes import ORIGIN, Hex, disc, distance
from game.model.board import Board
from game.model.clock import PHASES_A_CYCLE, PHASES_A_TURN
from game.model.definitions import Delivery, Form
from game.model.unit import Unit, gap
from game.rules.body import hidden_by_cover, location_chances, parts_of
from game.rules.combat.attack import shot_at
from game.rules.combat.blast import blast_radius
from game.rules.movement.pathfinding import find_path
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.unit_sight import has_line, smoke_for

T = TypeVar("T")
Flags = NDArray[np.bool_]
Places = tuple[Hex, ...]

_CLOSE_QUARTERS = 10
"""A unit whose weapons reach no farther than this, in metres, is expected to charge."""
_UNSEEN_TARGET = 0.5
_UNSEEN_THREAT = 0.8
"""How much an enemy that has just left sight still counts."""
_FAINT = 8
"""Hexes by which such an enemy is ranked behind those in sight, and any enemy behind those within their range."""
_WORTH_COVERING = 0.2
_MARGIN = 3
"""Hexes that a frail unit keeps from the edge of an enemy's sight, since the enemy can move too."""
_MAY_ADVANCE = 0.7
"""How much a civilian fears the view that a gunner would have by walking toward them."""
_NO_ESCAPE = 0.3
"""How much it counts for a frail unit to run from what is faster, since that only puts off the blow."""
_NOT_ITS_PREY = 0.2
"""How much a charging enemy counts to a unit that is not its nearest."""


def foes_of(appraisal: Appraisal, unit: Unit, wary: bool) -> list[Foe]:
    """The enemies that matter most of those that a unit could soon strike or, if it is `wary`, be struck by."""
    own = max((arm.range for arm in appraisal.arms(unit)), default=0)
    near = []
    stakes = appraisal.situation.stakes
    for foe in appraisal.situation.foes:
        theirs = max((arm.range for arm in appraisal.arms(foe.unit)), default=0)
        away = gap(unit, foe.unit)
        closing = appraisal.gait(unit).base + appraisal.gait(foe.unit).base
        if away <= max(own, theirs * wary) + closing and appraisal.view.hostile(unit, foe.unit):
            near.append(
                (away + _FAINT * (not foe.seen) - _FAINT * (away <= theirs) - stakes.get(foe.unit.id, 0) / 20, foe)
            )
    return [
        foe
        for _, foe in sorted(near, key=lambda each: each[0])[
            : appraisal.situation.difficulty.foes_weighed + 2 * unit.type.civilian
        ]
    ]


class _Charge(NamedTuple):
    """A foe that is expected to run at its `prey`, until it is `stands_off` hexes away."""

    step_cap: int
    base: int
    stands_off: int
    prey: bool
    comes: bool
    """It is this unit's way that it will run, and it is not near enough yet."""


class Engagement:
    """Its tables are [foe, hex]. Phases count on past 10 into the next turn."""

    def __init__(self, appraisal: Appraisal, unit: Unit, reachable: ReachableArea, foes: list[Foe]) -> None:
        self.appraisal = appraisal
        self.situation = appraisal.situation
        self.view = appraisal.view
        self.unit = unit
        self.reachable = reachable
        self.foes = foes
        self.frail = unit.type.civilian or unit.id in self.situation.wards
        """It must not be hit at all."""
        self._charges = [self._charge_of(foe) for foe in foes]
        self._threats = [self._threats_of(foe) for foe in foes]
        self.worst_cycle = sum(max((value for _, value in threats), default=0) for threats in self._threats)
        """What the enemy could do to this unit in a cycle, from wherever it liked."""
        self._sizes = np.array([[unit.radius + foe.unit.radius] for foe in foes], np.float32)
        self._standing_still = None if any(foe.track for foe in foes) else tuple(foe.unit.at for foe in foes)
        self._known: dict[tuple[object, ...], Any] = {}

    def gains(self, arm: Arm, phase: int) -> tuple[Floats, Floats]:
        """What an attack in `phase` would bring, less its power, on each foe and on the best; 0 where it cannot."""
        hunted = arm.range <= _CLOSE_QUARTERS or arm.weapon.pu_per_metre
        closings = tuple(self._closing(each, phase) if hunted and each and each.comes else 0 for each in self._charges)
        return self._once(self._gains, arm.id, self._places(phase), closings)

    def values(self, arm: Arm) -> Floats:
        """[foe, 1]: what one attack on each foe is worth."""
        return self._once(self._values, arm.id)

    def danger(self, phase: int) -> Floats | None:
        """[hex]: what the enemy's attacks in `phase` would cost, if all that could were aimed at this unit."""
        total = None
        place = (phase - 1) % PHASES_A_CYCLE + 1
        places = self._places(phase)
        for number, threats in enumerate(self._threats):
            worst = None
            for arm, value in threats:
                if arm.weapon.phase == place and (harm := self._harm(number, arm, value, phase, places)) is not None:
                    worst = harm if worst is None else np.maximum(worst, harm)
            if worst is not None:
                total = worst if total is None else total + worst
        return total

    def _once(self, work: Callable[..., T], *given: object) -> T:
        key = (work.__name__, *given)
        if key not in self._known:
            self._known[key] = work(*given)
        return cast(T, self._known[key])

    def _places(self, phase: int) -> Places:
        last = min(phase, PHASES_A_TURN + 1)
        return self._standing_still or tuple(foe.track.get(last, foe.unit.at) for foe in self.foes)

    def _gaps(self, places: Places) -> Floats:
        """The distance, edge to edge."""
        return self.reachable.distances(list(places)) - self._sizes

    def _gains(self, weapon_id: str, places: Places, closings: tuple[int, ...]) -> tuple[Floats, Floats]:
        unit = self.unit
        arm = self.appraisal.arm(self.unit, weapon_id)
        weapon = arm.weapon
        gaps = self._once(self._gaps, places)
        met = self._once(self._met, places, closings) if any(closings) else gaps
        lawful = (met <= arm.range) & (self.values(arm) > 0)
        wanted = np.flatnonzero(lawful.any(axis=1)).tolist()
        if not wanted:
            return np.zeros_like(gaps), np.zeros_like(gaps[0])
        if weapon.delivery is not Delivery.LOBBED:
            smoke = self.view.smoke if weapon.form is Form.LASER else smoke_for(self.view, unit)
            open_to = np.zeros_like(lawful)
            for number in wanted:
                open_to[number] = self._once(self._sight, number, places[number], smoke)
            if weapon.delivery is Delivery.MELEE:
                open_to &= self._once(self._level, places)
            lawful &= open_to if met is gaps else open_to | ((met < gaps) & (met <= 2))
        net = self.values(arm)
        spare = self.appraisal.spare_power(unit)
        if unit.is_cc and weapon.pu_per_metre:
            pu = weapon.pu + weapon.pu_per_metre * self.view.board.metres_per_hex * np.maximum(met, 1)
            net = net - self.appraisal.power(unit, pu)
            lawful = lawful & (pu <= spare)
        elif unit.is_cc and weapon.pu:
            net = (net - self.appraisal.power(unit, float(weapon.pu))) * (weapon.pu <= spare)
        gains: Floats = net * lawful
        return gains, gains.max(axis=0)

    def _met(self, places: Places, closings: tuple[int, ...]) -> Floats:
        """The gaps, once the charging foes have come so much nearer."""
        gaps = self._once(self._gaps, places)
        moves = np.array(
            [(by, each.stands_off if each else 0) for by, each in zip(closings, self._charges, strict=True)], np.float32
        )
        met: Floats = np.maximum(gaps - moves[:, :1], np.minimum(gaps, moves[:, 1:]))
        return met

    def _values(self, weapon_id: str) -> Floats:
        appraisal = self.appraisal
        unit = self.unit
        arm = self.appraisal.arm(self.unit, weapon_id)
        price = appraisal.round(unit, arm)
        values = []
        for foe in self.foes:
            value = max(0, appraisal.blow(unit, arm.id, foe.unit) - price)
            if not foe.seen:
                value *= _UNSEEN_TARGET * (not self.situation.in_sight(foe.unit.at))
            elif value and gap(unit, foe.unit) <= arm.range and self._among_frail(foe.unit):
                value += appraisal.bystanders(shot_at(self.view, unit, Act(0, weapon=arm.id), foe.unit))
            values.append([value])
        return np.array(values, np.float32)

    def _among_frail(self, foe: Unit) -> bool:
        """Whether a shot at a foe would fall among those whom this unit must not hit."""
        near = self.view.game_data.rulings.stray_radius + 1
        frail = (each for each in self.view.standing if each.type.civilian or each.id in self.situation.wards)
        return any(gap(each, foe) <= near and not self.view.hostile(self.unit, each) for each in frail)

    def _threats_of(self, foe: Foe) -> list[tuple[Arm, float]]:
        """The weapons that a foe might choose against this unit, and what each would cost."""
        sure = 1 if foe.seen else _UNSEEN_THREAT
        kept = []
        best = 0.0
        for arm in sorted(self.appraisal.arms(foe.unit), key=lambda arm: -arm.range):
            value = 0 if arm.weapon.pu_per_metre else sure * self.appraisal.blow(foe.unit, arm.id, self.unit)
            if value > 1.3 * best or (value and foe.unit.type.actions > 1):
                kept.append((arm, value))
                best = max(best, value)
        return kept

    def _charge_of(self, foe: Foe) -> _Charge | None:
        arms = self.appraisal.arms(foe.unit)
        if not arms or foe.track or any(arm.weapon.range > _CLOSE_QUARTERS for arm in arms):
            return None
        gait = self.appraisal.gait(foe.unit)
        longest = max(arm.range for arm in arms)
        nearest = min(gap(foe.unit, friend) for friend in self.situation.friends)
        prey = gap(foe.unit, self.unit) <= nearest + 2 or self.unit.type.civilian
        return _Charge(
            gait.step_cap,
            gait.base,
            1 if longest <= 3 else longest - 1,
            prey,
            prey and gap(foe.unit, self.unit) > longest,
        )

    def _closing(self, charge: _Charge, phase: int) -> int:
        """The hexes that a charging foe can cover before `phase`."""
        return min(charge.step_cap * (phase - self.situation.phase), charge.base * (1 + (phase > PHASES_A_TURN + 1)))

    def _level(self, places: Places) -> Flags:
        """Whether each foe stands at a height that the unit's blows would reach."""
        board = self.view.board
        surfaces = np.array([[board.surface_at(at)] for at in places])
        level: Flags = abs(board.surface.take(self.reachable.indices) - surfaces) <= self.unit.height
        return level

    def _sight(self, number: int, at: Hex, smoke: frozenset[Hex]) -> Flags:
        """[hex]: whether the unit would see a foe. From its own hex that is exact; elsewhere it looks at the centre."""
        view = self.view
        unit = self.unit
        reachable = self.reachable
        foe = self.foes[number].unit
        sight = field_of_view(view.board, at, foe.height, unit.height, smoke).take(reachable.indices)
        if foe.radius and at == foe.at and not sight[reachable.start]:
            sight[reachable.start] = has_line(view, unit, foe, smoke)
        return sight

    def _harm(self, number: int, arm: Arm, value: float, phase: int, places: Places) -> Floats | None:
        """[hex]: what one foe's attack would cost. None if it gets nowhere near."""
        foe = self.foes[number].unit
        charge = self._charges[number]
        closing = self._closing(charge, phase) if charge else 0
        if distance(places[number], self.unit.at) > arm.range + closing + MOST_STEPS + _MARGIN + foe.radius:
            return None
        if charge:
            gaps = self._once(self._gaps, places)[number]
            near = np.minimum(np.maximum(arm.range + closing + 1 - gaps, 0), 1 + closing / 2)
            outruns = charge.base > self.appraisal.gait(self.unit).base
            share = (1 if charge.prey else _NOT_ITS_PREY) * (_NO_ESCAPE if outruns and self.frail else 1)
            harm: Floats = near * (value * share / (1 + closing / 2))
            return harm
        wary = self.frail and phase > self.situation.phase
        exposure = self._once(self._exposure, number, arm.id, places, wary)
        if self.unit.type.civilian and phase > self.situation.phase + 2:
            advanced = (*places[:number], self._once(self._advance, number), *places[number + 1 :])
            exposure = np.maximum(exposure, self._once(self._exposure, number, arm.id, advanced, wary) * _MAY_ADVANCE)
        return exposure * value

    def _advance(self, number: int) -> Hex:
        """Where a foe would be after a cycle of walking toward this unit."""
        foe = self.foes[number].unit
        gait = self.appraisal.gait(foe)
        return [foe.at, *find_path(self.view.board, gait, foe.at, self.unit.at, gait.base)[: gait.base // 2 + 1]][-1]

    def _exposure(self, number: int, weapon_id: str, places: Places, wary: bool) -> Floats:
        """[hex]: from 0 to 1, how much of a standing foe's attack would get to the unit."""
        foe = self.foes[number].unit
        gaps = self._once(self._gaps, places)[number]
        _, weapon, reach = self.appraisal.arm(foe, weapon_id)
        margin = _MARGIN * wary
        if weapon.delivery is Delivery.LOBBED:
            crowding = self._crowding(blast_radius(self.view, weapon))
            return np.where(gaps <= reach + self.appraisal.gait(foe).base, crowding, np.float32(0))
        in_range: Floats = np.minimum(np.maximum(reach + margin + 1 - gaps, 0), margin + 1) / (margin + 1)
        if weapon.delivery is Delivery.MELEE or not in_range.any():
            return in_range
        smoke = self.view.smoke if weapon.form is Form.LASER else smoke_for(self.view, foe)
        openness = self._once(self._openness, places[number], foe.height, smoke)
        for _ in range(margin):
            openness = np.maximum(openness, openness.take(self.reachable.links).max(axis=0) / 2)
        return in_range * openness

    def _crowding(self, blast: int) -> Floats:
        """[hex]: how many of the team, this unit included, one blast there could catch."""
        others = (friend for friend in self.situation.friends if friend.id != self.unit.id)
        places = [self.situation.ends.get(friend.id, friend.at) for friend in others]
        near = (self.reachable.distances(places) <= 2 * blast + self.unit.radius).sum(axis=0) if places else 0
        return np.ones(self.reachable.size, np.float32) + np.asarray(near, np.float32)

    def _openness(self, at: Hex, eye: int, smoke: frozenset[Hex]) -> Floats:
        """[hex]: 1 in sight of an eye above a hex, 0 out of it, and between in cover."""
        board = self.view.board
        unit = self.unit
        body = self._once(self._body)
        legs = self._once(self._legs)
        seen = field_of_view(board, at, eye, unit.height, smoke).take(body).any(axis=0)
        openness: Floats = np.asarray(seen, np.float32)
        if legs > _WORTH_COVERING and not self.frail and seen.any():
            low = field_of_view(board, at, eye, unit.height // 2, smoke).take(body).any(axis=0)
            openness[~low | board.derived(_cover).take(self.reachable.indices)] *= 1 - legs
        return openness

    def _body(self) -> NDArray[np.intp]:
        """[part, hex]: the flat index of each hex that the unit would cover."""
        width = self.view.board.width
        return np.add.outer([r * width + q for q, r in disc(ORIGIN, self.unit.radius)], self.reachable.indices)

    def _legs(self) -> float:
        """The share of hits that cover takes for this unit."""
        legs = [part for part in parts_of(self.view, self.unit) if hidden_by_cover(self.view, self.unit, part)]
        chances = location_chances(self.view, self.unit)
        return sum(chances[part] for part in legs)


def _cover(board: Board) -> Flags:
    return board.spread(lambda ground: board.terrains[ground.terrain].cover).astype(bool)
