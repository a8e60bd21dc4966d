"""Which bursts could go off in the rest of a view's turn, and where they would catch a unit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.actions import Attack
from components.plan import Running
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_edits import upcoming_attacks
from game.planning.threat.attack_lines import Harms
from game.planning.threat.guesses import Guess, guessed_hex
from game.planning.threat.jobs import Jobs, Work
from game.planning.threat.known_enemy import KnownEnemy, phases_to_come, scene_in
from game.planning.threat.line_search import HarmByHex
from game.planning.threat.possible_bursts import (
    PossibleBurst,
    Source,
    burst_phase,
    bursts_on,
    chance_to_set_off,
    could_attack_hazard,
    hazard_sources,
    marked_sources,
)
from game.rules.combat.bursts import hazards

Places = Sequence[tuple[int, Hex]]
"""Phases, each with a hex in which a unit may start it. A burst catches it where it starts the next phase."""


class OrderedAttack(NamedTuple):
    """An attack that one of the viewer's own team is ordered to make."""

    unit: UnitId
    attack: Attack


def ordered_at_hazards(view: View) -> tuple[OrderedAttack, ...]:
    """The attacks on drums and cables in the plans that a view shows."""
    return tuple(
        OrderedAttack(unit.id, attack)
        for unit in view.standing
        for attack in upcoming_attacks(view, unit.plan)
        if attack.at in hazards(view) and not attack.skip
    )


class BurstThreats:
    """Answers for one view. A `target` is a unit with the programs that it will be running."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._marks = marked_sources(view)
        self._hazards = hazard_sources(view)
        self._chances = Jobs(most=20_000)
        self._fields = Jobs(most=1000)

    @property
    def could_be_any(self) -> bool:
        """True if there is anything on the map that bursts."""
        return bool(self._marks or self._hazards)

    def sure_to_be_tried(
        self, target: Unit, places: Places, ordered: Sequence[OrderedAttack]
    ) -> Iterator[PossibleBurst]:
        """The bursts on a route that need no enemy's Action: marked ones, and those that the team means to set off."""
        view = self._view
        for source in self._marks:
            yield from self._on_route(source, burst_phase(view), target, places)
        for id, attack in ordered:
            source = next(each for each in self._hazards if each.at == attack.at)
            for burst in self._on_route(source, attack.phase, target, places):
                if chance := chance_to_set_off(view, view.units[id], attack, source.at):
                    yield replace(burst, enemy=view.units[id], chance=chance)

    def if_shot(self, target: Unit, places: Places) -> Work[list[PossibleBurst]]:
        """The burst of each hazard that would catch a unit on a route, for each phase at whose end it would."""
        bursts = []
        for source in self._hazards:
            for phase in phases_to_come(self._view):
                if found := self._on_route(source, phase, target, places):
                    bursts += found
                    yield
        return bursts

    def chance_to_shoot(self, enemy: KnownEnemy, phase: int, source: Source, guesses: Sequence[Guess]) -> Work[float]:
        """The chance that an enemy's best attack in a phase sets a hazard off."""
        guessed = guessed_hex(guesses, enemy.unit.id, phase)
        work = self._work_out_chance(enemy, phase, source.at, guessed)
        return (yield from self._chances.get((enemy.unit.id, phase, source.at, guessed), work).wait())

    def add_marked(self, harms: Harms, target: Unit, phases: Sequence[int]) -> Work[None]:
        """Adds to a flat array the harm of the marked bursts, if they come in any of some phases."""
        if burst_phase(self._view) in phases:
            for source in self._marks:
                found = yield from self._harm_by_hex(source, target)
                harms[found.indices] += found.harms

    def raise_near_hazards(
        self, harms: Harms, enemy: KnownEnemy, phase: int, guesses: Sequence[Guess], target: Unit
    ) -> Work[None]:
        """Raises a flat array of an enemy's harm in a phase, wherever it would do more by shooting a hazard."""
        for source in self._hazards:
            if chance := (yield from self.chance_to_shoot(enemy, phase, source, guesses)):
                work = self._harm_by_hex(source, target)
                found = yield from self._fields.get((source, target.id, target[Running]), work).wait()
                harms[found.indices] = np.maximum(harms[found.indices], chance * found.harms)

    def _on_route(self, source: Source, phase: int, target: Unit, places: Places) -> list[PossibleBurst]:
        """A burst's attack at the worst of the hexes in which a unit may end a phase. It is empty if none is caught."""
        ends = (at for next_phase, at in places if next_phase == phase + 1)
        bursts = [burst for at in ends for burst in bursts_on(self._view, source, phase, target, at)]
        return sorted(bursts, key=lambda burst: -burst.harm)[:1]

    def _work_out_chance(self, enemy: KnownEnemy, phase: int, at: Hex, guessed: Hex | None) -> Work[float]:
        best = 0.0
        for attack in enemy.attacks_in(phase):
            scene = scene_in(self._view, phase)
            unit = enemy.unit_in(phase)
            starts = yield from enemy.starts(attack, guessed)
            if (yield from could_attack_hazard(scene, unit, attack, starts, at)):
                best = max(best, chance_to_set_off(scene, unit, attack, at))
        return best

    def _harm_by_hex(self, source: Source, target: Unit) -> Work[HarmByHex]:
        view = self._view
        hexes = source.hexes_near(view, target)
        harms = []
        for at in hexes:
            harms.append(sum(burst.harm for burst in bursts_on(view, source, burst_phase(view), target, at)))
            yield
        return HarmByHex(np.array([view.board.index(at) for at in hexes]), np.array(harms, np.float32))
