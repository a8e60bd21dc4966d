"""What the enemies of one view could do: to a unit along its route, and to a unit in any hex."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from components.actions import Attack
from components.plan import Running
from game.base.caches import make_room
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.clock import CYCLES, PHASES, cycle_of
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.enclosure import stays_enclosed
from game.planning.forecast import Forecast
from game.planning.threat.attack_lines import AttackLines, Harms
from game.planning.threat.falling import chance_to_fall
from game.planning.threat.guesses import Guess, guessed_hex
from game.planning.threat.jobs import Job, Jobs, Work
from game.planning.threat.known_enemy import KnownEnemy, phases_to_come, scene_in
from game.planning.threat.line_search import HarmByHex, harm_by_hex, worst_attack
from game.planning.threat.marked_bursts import burst_phase, hexes_near_marks, marked_bursts_on
from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.turn_reach import Indices
from game.rules.combat.defence import defence_modifiers, shelters_for
from game.rules.combat.odds import stun_resistance
from game.rules.combat.spotting import spotters_for
from game.rules.declaring import actions_a_cycle
from game.rules.programs import programs_of

_MOST_MAPS_KEPT = 24


class Route(NamedTuple):
    """Each phase to come, with a hex in which a unit may start it. Phase 11 stands for the turn's end."""

    places: tuple[tuple[int, Hex], ...]

    @classmethod
    def of(cls, *forecasts: Forecast) -> "Route":
        """The route that some forecasts of one plan take. They differ in which attacks hold the unit up."""
        phases = (each for forecast in forecasts for each in forecast.phases.items())
        places = {(number, phase.at) for number, phase in phases if _is_exposed(phase.before)}
        places.update((PHASES.stop, forecast.end) for forecast in forecasts if _is_exposed(forecast.final))
        return cls(tuple(sorted(places)))

    @classmethod
    def staying(cls, view: View, at: Hex) -> "Route":
        """The route of a unit that stays in one hex."""
        return cls(tuple((phase, at) for phase in (*phases_to_come(view), PHASES.stop)))


def _is_exposed(unit: Unit) -> bool:
    return unit.standing and not unit.enclosed


@dataclass(frozen=True, eq=False)
class Outlook:
    """The worst that a turn could hold for a unit on a route, if every known enemy turned on it."""

    attacks: tuple[PossibleAttack, ...] = ()
    """Each weapon of each enemy in each phase in which it could hit, from the hex that suits it best."""
    damage: float = 0
    """The mean damage of the worst of those attacks that the enemies have the Actions for."""
    falls: float = 0
    """The chance that they take all the unit's IP."""

    def in_phase(self, phase: int) -> list[PossibleAttack]:
        """The attacks of one phase, the most harmful first."""
        return sorted((each for each in self.attacks if each.phase == phase), key=lambda each: -each.harm)


@dataclass(frozen=True, eq=False)
class DangerMap:
    """The mean harm that a unit could take by standing in each hex."""

    harms: Harms
    """A flat array."""
    job: Job[None]
    """It adds to `harms` one enemy at a time, the nearest first."""


class Threats:
    """Answers for one view, each kept as a job. A `unit` is one of the view's, or a copy of one with another plan."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._enemies: dict[UnitId, KnownEnemy] = {}
        self._scenes = {phase: scene_in(view, phase) for phase in phases_to_come(view)}
        self._outlooks = Jobs(most=400)
        self._attacks = Jobs(most=20_000)
        self._maps: dict[Hashable, DangerMap] = {}
        self._fields = Jobs(most=1000)

    def enemy(self, id: UnitId) -> KnownEnemy:
        """One unit of the view, taken as an enemy."""
        if id not in self._enemies:
            self._enemies[id] = KnownEnemy(self.view, self.view.units[id])
        return self._enemies[id]

    def outlook(self, unit: Unit, route: Route, guesses: Sequence[Guess] = ()) -> Job[Outlook]:
        """What could happen to a unit on a route."""
        key = (unit.id, programs_of(self.view, unit), stays_enclosed(unit), route, *guesses)
        return self._outlooks.get(key, self._work_out_outlook(unit, route, guesses))

    def danger_map(
        self, unit: Unit, phase: int | None = None, enemy: UnitId | None = None, guesses: Sequence[Guess] = ()
    ) -> DangerMap:
        """The danger to a unit in one `phase`, or in the whole turn; from one `enemy`, or from all."""
        key = (unit.id, programs_of(self.view, unit), stays_enclosed(unit), phase, enemy, *guesses)
        if key not in self._maps:
            make_room(self._maps, _MOST_MAPS_KEPT)
            harms = np.zeros(self.view.board.surface.size, np.float32)
            self._maps[key] = DangerMap(harms, Job(self._fill_map(harms, unit, phase, enemy, guesses)))
        return self._maps[key]

    def attacks_in_the_open(self, id: UnitId, unit: Unit) -> list[PossibleAttack]:
        """An attack on a unit with each weapon that an enemy could still use, whatever the range and sight."""
        enemy = self.enemy(id)
        target = self._as_target(unit)
        by_weapon = {
            attack.weapon: PossibleAttack(scene, enemy.unit_in(phase), attack, target, in_the_open=True)
            for phase, scene in self._scenes.items()
            for attack in enemy.attacks_in(phase)
        }
        return list(by_weapon.values())

    def _enemies_of(self, unit: Unit) -> list[Unit]:
        """The enemies that could attack a unit. None could while it stays inside a closed vehicle."""
        if stays_enclosed(unit):
            return []
        return sorted(self.view.enemies_of(unit), key=lambda enemy: (gap(unit, enemy), enemy.id))

    def _work_out_outlook(self, unit: Unit, route: Route, guesses: Sequence[Guess]) -> Work[Outlook]:
        target = self._as_target(unit)
        attacks: list[PossibleAttack] = []
        made: list[PossibleAttack] = []
        for other in self._enemies_of(unit):
            enemy = self.enemy(other.id)
            possible = []
            for phase, at in route.places:
                for attack in enemy.attacks_in(phase):
                    guessed = guessed_hex(guesses, other.id, phase)
                    key = (other.id, attack, guessed, unit.id, target[Running], at)
                    job = self._attacks.get(key, self._worst_attack(enemy, attack, guessed, target, at))
                    if found := (yield from job.wait()):
                        possible.append(found)
            by_harm = sorted(possible, key=lambda each: each.harm)
            attacks += {each.attack: each for each in by_harm}.values()
            made += self._worst_that_fit(enemy, possible)
            yield
        after_bursts = [at for phase, at in route.places if phase == burst_phase(self.view) + 1]
        bursts = max((list(marked_bursts_on(self.view, target, at)) for at in after_bursts), key=len, default=[])
        attacks += bursts
        made += bursts
        falls = yield from chance_to_fall(target, sorted(made, key=lambda each: each.phase))
        return Outlook(tuple(attacks), sum(each.damage for each in made), falls)

    def _worst_attack(
        self, enemy: KnownEnemy, attack: Attack, guessed: Hex | None, target: Unit, at: Hex
    ) -> Work[PossibleAttack | None]:
        """The worst that one attack could be."""
        starts = yield from self._starts(enemy, attack, guessed)
        is_spotted = False
        for spotter in self._spotters(enemy, attack):
            is_spotted = is_spotted or (yield from spotter.could_see(attack.phase, target, at))
        return (yield from worst_attack(self._lines(enemy, attack, target, is_spotted), starts, at))

    def _worst_that_fit(self, enemy: KnownEnemy, possible: list[PossibleAttack]) -> list[PossibleAttack]:
        """The most harmful of an enemy's attacks, with one at most in each phase, and an Action for each."""
        chosen: dict[int, PossibleAttack] = {}
        for attack in sorted(possible, key=lambda each: -each.harm):
            this_cycle = [phase for phase in chosen if cycle_of(phase) == cycle_of(attack.phase)]
            if len(this_cycle) < actions_a_cycle(attack.scene, enemy.unit):
                chosen.setdefault(attack.phase, attack)
        return list(chosen.values())

    def _fill_map(
        self, harms: Harms, unit: Unit, only_phase: int | None, only: UnitId | None, guesses: Sequence[Guess]
    ) -> Work[None]:
        target = self._as_target(unit)
        phases = [phase for phase in self._scenes if only_phase in (None, phase)]
        if only is None and burst_phase(self.view) in phases:
            for at in hexes_near_marks(self.view, target):
                harms[self.view.board.index(at)] += sum(each.harm for each in marked_bursts_on(self.view, target, at))
                yield
        for other in self._enemies_of(unit):
            if only not in (None, other.id):
                continue
            enemy = self.enemy(other.id)
            for cycle in CYCLES:
                by_phase = {}
                for phase in phases:
                    if cycle_of(phase) == cycle and enemy.attacks_in(phase):
                        guessed = guessed_hex(guesses, other.id, phase)
                        by_phase[phase] = yield from self._harms_in_phase(enemy, phase, guessed, target)
                        yield
                _add_worst(harms, by_phase, actions_a_cycle(self._scenes[phases[0]], enemy.unit))

    def _harms_in_phase(self, enemy: KnownEnemy, phase: int, guessed: Hex | None, target: Unit) -> Work[Harms]:
        """A flat array of the harm of an enemy's worst attack in a phase."""
        harms = np.zeros(self.view.board.surface.size, np.float32)
        for attack in enemy.attacks_in(phase):
            found = yield from self._harm_by_hex(enemy, attack, guessed, target, is_spotted=False)
            harms[found.indices] = np.maximum(harms[found.indices], found.harms)
            for spotter in self._spotters(enemy, attack):
                key = (spotter.unit.id, phase, target.height, target.radius)
                seen = yield from self._fields.get(key, spotter.hexes_it_could_see(phase, target)).wait()
                found = yield from self._harm_by_hex(enemy, attack, guessed, target, is_spotted=True)
                harms[found.indices] = np.maximum(harms[found.indices], np.where(seen[found.indices], found.harms, 0))
        return harms

    def _harm_by_hex(
        self, enemy: KnownEnemy, attack: Attack, guessed: Hex | None, target: Unit, is_spotted: bool
    ) -> Work[HarmByHex]:
        """What one attack could do to a target in each hex. Targets that are alike share the work."""
        scene = self._scenes[attack.phase]
        starts = yield from self._starts(enemy, attack, guessed)
        defence = defence_modifiers(scene, target, scene.game_data.weapons[attack.weapon], enemy.unit)
        body = (target.height, target.radius, target.type.body, stun_resistance(target), target.afflictions)
        key = (enemy.unit.id, attack, guessed, is_spotted, body, defence, shelters_for(scene, target))
        work = harm_by_hex(self._lines(enemy, attack, target, is_spotted), starts, target.radius)
        return (yield from self._fields.get(key, work).wait())

    def _spotters(self, enemy: KnownEnemy, attack: Attack) -> list[KnownEnemy]:
        """The known enemies whose sight would lengthen an attack's range."""
        if not self.view.game_data.weapons[attack.weapon].spotted_range:
            return []
        return [self.enemy(spotter.id) for spotter in spotters_for(self.view, enemy.unit)]

    def _starts(self, enemy: KnownEnemy, attack: Attack, guessed: Hex | None) -> Work[Indices]:
        """The hexes that an enemy could make an attack from."""
        if guessed is not None:
            return np.array([self.view.board.index(guessed)])
        yield from enemy.reach.wait()
        return enemy.places_to_attack(attack)

    def _lines(self, enemy: KnownEnemy, attack: Attack, target: Unit, is_spotted: bool) -> AttackLines:
        return AttackLines(self._scenes[attack.phase], enemy.unit_in(attack.phase), attack, target, is_spotted)

    def _as_target(self, unit: Unit) -> Unit:
        """A unit with the programs that it will be running."""
        return unit.having(Running(programs_of(self.view, unit)))


def _add_worst(harms: Harms, by_phase: Mapping[int, Harms], actions: int) -> None:
    """Adds to each hex the harm of as many phases as an enemy has Actions for, the worst first."""
    if len(by_phase) <= actions:
        for each in by_phase.values():
            harms += each
        return
    stacked = np.stack(list(by_phase.values()))
    harmed = np.flatnonzero(stacked.any(axis=0))
    harms[harmed] += np.sort(stacked[:, harmed], axis=0)[len(by_phase) - actions :].sum(axis=0)
