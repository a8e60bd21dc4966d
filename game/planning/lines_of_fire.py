"""Who could shoot whom from a hex."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from components.actions import Attack
from components.movement import Position
from game.base.hexes import Hex
from game.model.clock import in_cycle
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit, gap
from game.rules.combat.attack import in_cover, path_refusal
from game.rules.combat.weapons import range_of, weapon_refusal, weapons_of
from game.rules.sight.line_of_sight import blocker
from game.rules.sight.unit_sight import has_line, smoke_for


@dataclass(frozen=True)
class LinesOfFire:
    """How a unit, put in some hex, would stand with one enemy."""

    view: View
    unit: Unit
    enemy: Unit
    can_shoot: bool
    threatens: bool

    @cached_property
    def cover(self) -> bool:
        """Whether the unit has cover from the enemy."""
        return in_cover(self.view, self.enemy.at, self.enemy.height, self.unit)

    @cached_property
    def reprieve(self) -> Refusal | None:
        """What stops the enemy's longest weapon, if it has one that works."""
        view = self.view
        enemy = self.enemy
        weapon = max(harmful_weapons(view, enemy), key=lambda weapon: range_of(view, enemy, weapon), default=None)
        if weapon is None or not enemy.working:
            return None
        return path_refusal(view, enemy, Attack(view.game_data.weapons[weapon].phase, weapon=weapon), self.unit)

    @cached_property
    def blocked_at(self) -> Hex | None:
        """The hex that hides the enemy from the unit."""
        smoke = smoke_for(self.view, self.unit)
        seen = has_line(self.view, self.unit, self.enemy, smoke)
        return None if seen else blocking_hex(self.view, self.unit, self.enemy, smoke)


class Threat(NamedTuple):
    """A phase in which a unit would stand in the range and sight of an enemy's weapon."""

    phase: int
    at: Hex
    enemy: Unit
    weapon: str


def threat_in_phase(view: View, unit: Unit, phase: int) -> Threat | None:
    for enemy in sorted(view.enemies_of(unit), key=lambda enemy: gap(unit, enemy)):
        for weapon in harmful_weapons(view, enemy) if enemy.working and phase >= view.clock.phase else ():
            first = view.game_data.weapons[weapon].phase
            if (
                phase in (first, in_cycle(first, 2))
                and not path_refusal(view, enemy, Attack(phase, weapon=weapon), unit)
                and has_line(view, enemy, unit, smoke_for(view, enemy))
            ):
                return Threat(phase, unit.at, enemy, weapon)
    return None


def lines_of_fire_at(view: View, unit: Unit, at: Hex) -> Iterator[LinesOfFire]:
    """Each known enemy, the nearest first, against the unit if it stood in a hex."""
    there = unit.having(Position(at))
    for enemy in sorted(view.enemies_of(unit), key=lambda enemy: gap(there, enemy)):
        threatens = enemy.working and _bears_on(view, enemy, there)
        yield LinesOfFire(view, there, enemy, _bears_on(view, there, enemy), threatens)


def _bears_on(view: View, unit: Unit, target: Unit) -> bool:
    """Whether any harmful weapon gets from one unit to another."""
    return any(
        not path_refusal(view, unit, Attack(view.game_data.weapons[weapon].phase, weapon=weapon), target)
        for weapon in harmful_weapons(view, unit)
    )


def harmful_weapons(view: View, unit: Unit) -> Iterator[str]:
    """A unit's working weapons that damage or stun."""
    for id in weapons_of(unit):
        weapon = view.game_data.weapons[id]
        if (weapon.damage != "none" or weapon.stuns) and not weapon_refusal(view, unit, id):
            yield id


def blocking_hex(view: View, unit: Unit, target: Unit | Hex, smoke: frozenset[Hex]) -> Hex | None:
    board = view.board
    if isinstance(target, Unit):
        return blocker(board, unit.at, unit.height, target.at, target.height, smoke)
    return blocker(board, unit.at, unit.height, target, board.top_at(target) - board.surface_at(target), smoke)
