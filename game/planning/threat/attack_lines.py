"""The harm that one attack could do along many lines at once, each from an enemy's hex to its target's.

Range and sight are worked out in arrays. The lines are then sorted into kinds that have the same modifiers for
placement and crossfire, the same shelter and the same cover, and the rules give the odds of one line of each kind.
"""

from collections.abc import Hashable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from components.actions import Attack
from components.movement import Position
from game.base.hexes import Hex, distance
from game.model.board import OFF_MAP, Board, Ground
from game.model.definitions import Delivery, Form, centimetres
from game.model.scene import Scene
from game.model.unit import Unit
from game.planning.threat.flanks import Flanks
from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.turn_reach import Indices
from game.rules.combat.blast import blast_radius
from game.rules.combat.defence import shelters_for
from game.rules.combat.lobbing import lobs_get_there
from game.rules.combat.placement import BY_PLACEMENT, Placement
from game.rules.combat.weapons import range_of, unspotted_range_of
from game.rules.combat.wrecks import wreck_cover
from game.rules.sight.line_of_sight import sees_many
from game.rules.sight.obstacles import NO_SMOKE
from game.rules.sight.partial_views import sees_many_cached
from game.rules.sight.unit_sight import smoke_for

Harms = NDArray[np.float32]
Mask = NDArray[np.bool_]
Kinds = NDArray[np.int64]

_MOST_LINES_AT_ONCE = 1000
"""Following more lines than this, to a target of one hex, takes too long for one step of work."""
_SHORT_RANGE = 8
"""The lines of an attack that reaches no more hexes than this are quicker followed again than looked up."""
_KIND_BASE = 4099
"""A kind is a number in this base, with a digit for each thing that affects the odds."""


class AttackLines:
    """An enemy's attack on a target, wherever the two might stand. Some weapons reach farther if it `is_spotted`.

    Methods take `starts` and `ends`: flat indices in `board` of the enemy's and the target's hexes, which broadcast to
    a pair for each line. Those that need sight take only one dimension. `board` is the scene's, or a part of it.
    `flanks` say which lines its allies could put in a crossfire.
    """

    def __init__(
        self, scene: Scene, enemy: Unit, attack: Attack, target: Unit, is_spotted: bool, flanks: Flanks | None = None
    ) -> None:
        self._flanks = flanks
        self.board = scene.board
        self._scene = scene
        self.enemy = enemy
        self._attack = attack
        self._target = target
        self._weapon = scene.game_data.weapons[attack.weapon]
        self._range = range_of(scene, enemy, attack.weapon)
        self._is_lobbed = self._weapon.delivery is Delivery.LOBBED
        self._smoke = scene.smoke if self._weapon.form is Form.LASER else smoke_for(scene, enemy)
        self._radii = enemy.radius + target.radius
        usable_range = self._range if is_spotted else unspotted_range_of(scene, enemy, attack.weapon)
        self.longest = usable_range + self._radii + (blast_radius(scene, self._weapon) if self._is_lobbed else 0)
        """The most hexes from the enemy's centre to the target's."""
        self.most_at_once = _MOST_LINES_AT_ONCE // (1 + 2 * target.radius)
        """How many lines one step of work may follow for sight."""
        self._harm_of_kind: dict[tuple[int, bool], float] = {}

    @property
    def geometry(self) -> Hashable:
        """A value that two attacks share only if `in_range` and `are_clear` give the same answers for both."""
        longest = min(self.longest, self.board.width + self.board.height)
        is_melee = self._weapon.delivery is Delivery.MELEE
        sizes = (self.enemy.height, self.enemy.radius, self._target.height, self._target.radius)
        return longest, is_melee, self._is_lobbed, self._smoke, sizes

    def along(self, start: int, end: int, in_the_open: bool = False) -> PossibleAttack:
        """The attack along one line."""
        enemy = self.enemy.having(Position(self.board.hex_of(start)))
        target = self._target.having(Position(self.board.hex_of(end)))
        is_crossed = self._flanks is not None and bool(self._flanks.cross(enemy.at, target.at).all())
        return PossibleAttack(self._scene, enemy, self._attack, target, in_the_open, is_crossed)

    def hexes(self, starts: Indices, ends: Indices) -> tuple[Hex, Hex]:
        """The starts and the ends as hexes whose coordinates are arrays."""
        starts = starts.astype(np.int32)  # Division is faster on int32 than on int64.
        ends = ends.astype(np.int32)
        return self.board.hex_of(starts), self.board.hex_of(ends)  # type: ignore[arg-type]

    def lengths(self, starts: Indices, ends: Indices) -> Indices:
        """The hexes from each start to its end."""
        return np.asarray(distance(*self.hexes(starts, ends)))

    def in_range(self, starts: Indices, ends: Indices) -> Mask:
        """For each line, whether it is neither too long, too short nor too steep."""
        lengths = self.lengths(starts, ends)
        in_range = (lengths <= self.longest) & (lengths > self._radii)
        if self._weapon.delivery is Delivery.MELEE:
            in_range &= abs(self._rises(starts, ends)) <= self.enemy.height
        return in_range

    def are_clear(self, starts: Indices, ends: Indices) -> Mask:
        """For each line, whether the enemy would have the sight that the attack needs."""
        return self._see(starts, ends, self._target.height, self._smoke)

    def most_harm(self, starts: Indices, ends: Indices) -> Harms:
        """The harm along each line if nothing lay between its ends. It is 0 for a line that is not `in_range`."""
        return self._harms(starts, ends, self._kinds(starts, ends), self.in_range(starts, ends), ignores_obstacles=True)

    def harm(self, starts: Indices, ends: Indices) -> Harms:
        """The harm along each of some lines whose `most_harm` is above 0, with sight and cover."""
        is_clear = self.are_clear(starts, ends)
        harms = np.zeros(is_clear.shape, np.float32)
        if is_clear.any():
            starts, ends = some_lines(starts, ends, is_clear)
            legs_are_seen = self._see(starts, ends, self._target.height // 2, NO_SMOKE)
            if by_wrecks := [self.board.index(at) for at in wreck_cover(self._scene) if at in self.board]:
                legs_are_seen &= ~np.isin(ends, by_wrecks)
            kinds = 2 * self._kinds(starts, ends) + legs_are_seen
            harms[is_clear] = self._harms(starts, ends, kinds, np.ones(kinds.shape, bool), ignores_obstacles=False)
        return harms

    def _rises(self, starts: Indices, ends: Indices) -> NDArray[np.int32]:
        return self.board.surface[starts] - self.board.surface[ends]

    @cached_property
    def _shelter_by_hex(self) -> Kinds | None:
        """Flat array: what standing in each hex adds to the target's DV. None if no hex adds anything."""
        shelters = shelters_for(self._scene, self._target)
        if not shelters:
            return None
        by_hex = np.zeros(self.board.surface.size, np.int64)
        for at, bonus in shelters:
            if at in self.board:
                by_hex[self.board.index(at)] += bonus
        return by_hex

    def _kinds(self, starts: Indices, ends: Indices) -> Kinds:
        """For each line, a number that is equal for lines with the same ground at the end, placement and crossfire."""
        kinds = np.zeros(np.broadcast_shapes(starts.shape, ends.shape), np.int64)
        kinds += self.board.derived(_heights_of_cover)[ends]
        if self._shelter_by_hex is not None:
            kinds = kinds * _KIND_BASE + self._shelter_by_hex[ends]
        if self._flanks is not None:
            kinds = 2 * kinds + self._flanks.cross(*self.hexes(starts, ends))
        if rules := self._scene.hooks[BY_PLACEMENT]:
            placement = Placement(self.lengths(starts, ends) - self._radii, self._rises(starts, ends))
            for rule in rules:
                kinds = kinds * _KIND_BASE + rule.value(self._scene, self._weapon, self._range, placement)
        return kinds

    def _harms(self, starts: Indices, ends: Indices, kinds: Kinds, wanted: Mask, ignores_obstacles: bool) -> Harms:
        """The harm along each `wanted` line, which is that of the first line that was met of its kind. Others get 0."""
        harms = np.zeros(kinds.shape, np.float32)
        while wanted.any():
            line = int(wanted.argmax())
            kind = kinds.item(line)
            if (kind, ignores_obstacles) not in self._harm_of_kind:
                start, end = (each.item(line) for each in np.broadcast_arrays(starts, ends))
                stands_in_cover = self.board.terrain(self.board.hex_of(end)).cover  # That counts from every direction.
                example = self.along(start, end, ignores_obstacles and not stands_in_cover)
                self._harm_of_kind[kind, ignores_obstacles] = example.harm
            is_of_kind = wanted & (kinds == kind)
            harms += is_of_kind * np.float32(self._harm_of_kind[kind, ignores_obstacles])
            wanted = wanted ^ is_of_kind
        return harms

    def _see(self, starts: Indices, ends: Indices, height: int, smoke: frozenset[Hex]) -> Mask:
        """For each line, whether the enemy sees `height` cm above any of the target's hexes. A lob need only arrive."""
        board = self.board
        if self._is_lobbed:
            return lobs_get_there(board, starts, ends)
        strides = board.strides_within(self._target.radius)[:, None]
        starts, parts = np.broadcast_arrays(starts, ends + strides)  # [part of the target, line]
        seen = board.surface[parts] != OFF_MAP
        sees = sees_many_cached if self.longest > _SHORT_RANGE else sees_many
        seen[seen] = sees(board, starts[seen], self.enemy.height, parts[seen], height, smoke)
        return np.asarray(seen.any(axis=0))


def some_lines(starts: Indices, ends: Indices, chosen: Mask) -> tuple[Indices, Indices]:
    """The starts and the ends of some chosen lines, with an entry in each for every line."""
    return np.broadcast_to(starts, chosen.shape)[chosen], np.broadcast_to(ends, chosen.shape)[chosen]


def _heights_of_cover(board: Board) -> NDArray[np.int32]:
    """Flat array: 0 for terrain that gives no cover, and otherwise a number that differs with its height."""

    def number_for(ground: Ground) -> int:
        terrain = board.terrain_of(ground)
        return 1 + centimetres(terrain.height) if terrain.cover else 0

    return board.spread(number_for)
