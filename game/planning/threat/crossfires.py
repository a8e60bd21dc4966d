"""Which of an enemy's attacks a second known enemy could put in a crossfire."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from components.actions import Attack
from game.base.hexes import Hex
from game.model.clock import cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.threat.attack_lines import AttackLines
from game.planning.threat.flanks import Flanks
from game.planning.threat.guesses import Guess, guessed_hex
from game.planning.threat.jobs import Jobs, Work
from game.planning.threat.known_enemy import KnownEnemy, phases_to_come, scene_in
from game.planning.threat.line_search import flanks_by_hex, starts_that_reach
from game.rules.combat.crossfire import CROSSFIRE_COUNTS
from game.rules.combat.weapons import weapons_of


class Support(NamedTuple):
    """An attack that could set up a crossfire for another enemy's, with the hex that is guessed for it, if any."""

    ally: KnownEnemy
    attack: Attack
    guessed: Hex | None


class Crossfires:
    """The crossfires that the known enemies of one view could set up."""

    def __init__(self, view: View, known_enemy: Callable[[Unit], KnownEnemy]) -> None:
        self._view = view
        self._known_enemy = known_enemy
        self._least_degrees = view.game_data.rulings.crossfire_degrees
        self._starts = Jobs(most=20_000)
        self._fields = Jobs(most=200)
        self.from_all_sides = Flanks(view.board, self._least_degrees, from_all_sides=True)
        """The flanks that put every line in a crossfire."""

    def supports(self, enemy: Unit, attack: Attack, guesses: Sequence[Guess]) -> tuple[Support, ...]:
        """The attacks that an enemy's known allies could still make in the cycle, no later than its own."""
        phases = range(max(phases_to_come(self._view).start, in_cycle(1, cycle_of(attack.phase))), attack.phase + 1)
        allies = [self._known_enemy(ally) for ally in self._allies(enemy, attack) if ally.standing]
        return tuple(
            Support(ally, its_attack, guessed_hex(guesses, ally.unit.id, phase))
            for ally in allies
            for phase in phases
            for its_attack in ally.attacks_in(phase)
            if self._is_aimed(its_attack.weapon)
        )

    def may_be_set_up_already(self, enemy: Unit, attack: Attack) -> bool:
        """True if a known ally has a weapon whose phase of this cycle has run. A view does not say who fired it."""
        view = self._view
        cycle = cycle_of(attack.phase)
        return any(
            self._is_aimed(weapon) and in_cycle(view.game_data.weapons[weapon].phase, cycle) < view.clock.phase
            for ally in self._allies(enemy, attack)
            for weapon in weapons_of(ally)
        )

    def flanks_of_hex(
        self, supports: Sequence[Support], target: Unit, places: Sequence[tuple[int, Hex]], line: tuple[Hex, Hex]
    ) -> Work[Flanks]:
        """The flanks of the end of a `line`, for a target that is at some `places` by phase.

        It stops as soon as they cross that line, which is all that its caller needs to know then.
        """
        board = self._view.board
        flanks = Flanks(board, self._least_degrees)
        for support in supports:
            for at in (at for phase, at in places if phase == support.attack.phase):
                key = (support, target.height, target.radius, at)
                starts = yield from self._starts.get(key, self._starts_that_reach(support, target, at)).wait()
                flanks.add_lines(board.hex_of(starts), line[1])  # type: ignore[arg-type]
                if flanks.cross(*line).all():
                    return flanks
                yield
        return flanks

    def flanks_of_map(self, supports: Sequence[Support], target: Unit) -> Work[Flanks]:
        """The flanks of every hex, for a target that stays in it."""
        flanks = Flanks(self._view.board, self._least_degrees)
        for support in supports:
            starts = yield from support.ally.starts(support.attack, support.guessed)
            lines = self._lines(support, target)
            job = self._fields.get((starts.tobytes(), lines.geometry), self._flanks_by_hex(lines, starts, target))
            flanks.add_all_of((yield from job.wait()))
            yield
        return flanks

    def _allies(self, enemy: Unit, attack: Attack) -> list[Unit]:
        """The others of an enemy's team that are in view, the farthest first. None, if the attack gains nothing."""
        view = self._view
        if not view.hooks[CROSSFIRE_COUNTS] or not self._is_aimed(attack.weapon):
            return []
        team = view.team_of(enemy)
        others = (unit for unit in view.units.values() if unit.id != enemy.id and unit.place is not None)
        return sorted((unit for unit in others if view.team_of(unit) == team), key=lambda unit: -gap(unit, enemy))

    def _is_aimed(self, weapon_id: str) -> bool:
        return self._view.game_data.weapons[weapon_id].delivery is not Delivery.LOBBED

    def _starts_that_reach(self, support: Support, target: Unit, at: Hex) -> Work[np.ndarray]:
        starts = yield from support.ally.starts(support.attack, support.guessed)
        return (yield from starts_that_reach(self._lines(support, target), starts, at))

    def _flanks_by_hex(self, lines: AttackLines, starts: np.ndarray, target: Unit) -> Work[Flanks]:
        flanks = Flanks(self._view.board, self._least_degrees)
        yield from flanks_by_hex(lines, starts, target.radius, flanks)
        return flanks

    def _lines(self, support: Support, target: Unit) -> AttackLines:
        phase = support.attack.phase
        return AttackLines(scene_in(self._view, phase), support.ally.unit_in(phase), support.attack, target, True)
