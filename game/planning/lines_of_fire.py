"""Which enemies a unit could shoot from a hex, and which could shoot it there."""

from collections.abc import Iterator
from functools import cached_property

from components.actions import Attack
from components.movement import Position
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.definitions import Weapon
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit, gap
from game.rules.combat.attack import in_cover, path_refusal
from game.rules.combat.weapons import range_of, weapon_refusal, weapons_of
from game.rules.sight.line_of_sight import blocker
from game.rules.sight.unit_sight import has_line, smoke_for


@dataclass(frozen=True)
class LinesOfFire:
    """Whether a unit, supposing that it stood in some hex, and one enemy could shoot each other."""

    view: View
    unit: Unit
    enemy: Unit
    can_shoot: bool
    """True if the unit could attack the enemy."""
    can_be_shot: bool
    """True if the enemy could attack the unit."""

    @cached_property
    def has_cover(self) -> bool:
        """True if the unit has cover from the enemy."""
        return in_cover(self.view, self.enemy.at, self.enemy.height, self.unit)

    @cached_property
    def enemy_refusal(self) -> Refusal | None:
        """Why the enemy's longest-ranged weapon cannot reach the unit. None if it can, or if none of them works."""
        view = self.view
        enemy = self.enemy
        longest = max(_harmful_weapons(view, enemy), key=lambda id: range_of(view, enemy, id), default=None)
        if longest is None or not enemy.working:
            return None
        return _path_refusal_of(view, enemy, longest, self.unit)

    @cached_property
    def blocked_at(self) -> Hex | None:
        """The hex that hides the enemy from the unit, if one does."""
        smoke = smoke_for(self.view, self.unit)
        if has_line(self.view, self.unit, self.enemy, smoke):
            return None
        return blocking_hex(self.view, self.unit, self.enemy, smoke)


def lines_of_fire_at(view: View, unit: Unit, at: Hex) -> Iterator[LinesOfFire]:
    """The lines of fire between a unit, if it stood in a hex, and each known enemy, the nearest first."""
    there = unit.having(Position(at))
    for enemy in _enemies_by_distance(view, there):
        can_be_shot = enemy.working and _can_attack(view, enemy, there)
        yield LinesOfFire(view, there, enemy, _can_attack(view, there, enemy), can_be_shot)


def blocking_hex(view: View, unit: Unit, target: Unit | Hex, smoke: frozenset[Hex]) -> Hex | None:
    """The hex that blocks a unit's sight of another unit or of a structure. `smoke` is the smoke that stops it."""
    board = view.board
    if isinstance(target, Unit):
        return blocker(board, unit.at, unit.height, target.at, target.height, smoke)
    structure_height = board.top_at(target) - board.surface_at(target)
    return blocker(board, unit.at, unit.height, target, structure_height, smoke)


def is_harmful(weapon: Weapon) -> bool:
    """True if a weapon damages or stuns."""
    return weapon.damage != "none" or weapon.stuns


def _enemies_by_distance(view: View, unit: Unit) -> list[Unit]:
    return sorted(view.enemies_of(unit), key=lambda enemy: gap(unit, enemy))


def _can_attack(view: View, attacker: Unit, target: Unit) -> bool:
    """True if any of a unit's harmful weapons has the range and a clear line to a target."""
    return any(not _path_refusal_of(view, attacker, id, target) for id in _harmful_weapons(view, attacker))


def _path_refusal_of(view: View, attacker: Unit, weapon_id: str, target: Unit) -> Refusal | None:
    """Why a plain attack with a weapon would not reach a target, or None if it would."""
    attack = Attack(view.game_data.weapons[weapon_id].phase, weapon_id)
    return path_refusal(view, attacker, attack, target)


def _harmful_weapons(view: View, unit: Unit) -> Iterator[str]:
    """The ids of a unit's working weapons that are harmful."""
    for id in weapons_of(unit):
        if is_harmful(view.game_data.weapons[id]) and not weapon_refusal(view, unit, id):
            yield id
