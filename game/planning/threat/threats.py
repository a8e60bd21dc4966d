"""What the enemies of one view could do: to a unit along its route, and to a unit in any hex."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.actions import Attack
from components.plan import Running
from game.base.caches import make_room
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.clock import CYCLES, PHASES, cycle_of
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.enclosure import stays_enclosed
from game.planning.forecast import Forecast
from game.planning.threat.attack_lines import AttackLines, Harms
from game.planning.threat.burst_threats import BurstThreats, OrderedAttack
from game.planning.threat.crossfires import Crossfires, Support
from game.planning.threat.falling import chance_to_fall
from game.planning.threat.flanks import Flanks
from game.planning.threat.guesses import Guess, guessed_hex
from game.planning.threat.jobs import Job, Jobs, Work
from game.planning.threat.known_enemy import KnownEnemy, phases_to_come, scene_in
from game.planning.threat.line_search import HarmByHex, harm_by_hex, worst_attack
from game.planning.threat.mob_threats import has_room, with_mobs_as_one, within_their_mobs
from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.possible_bursts import PossibleBurst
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

    def until(self, last_phase: int) -> "Route":
        """The route in a battle that ends with a phase."""
        return Route(tuple((phase, at) for phase, at in self.places if phase <= last_phase))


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

    @cached_property
    def bursts(self) -> list[PossibleBurst]:
        """The worst attack of each thing whose burst could catch the unit: marked ones first, then the most harmful."""
        bursts = (each for each in self.attacks if isinstance(each, PossibleBurst))
        worst = {each.source: each for each in sorted(bursts, key=lambda each: (each.harm, -each.phase))}
        return sorted(worst.values(), key=lambda each: (not each.source.is_marked, -each.harm))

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
        self._crossfires = Crossfires(view, lambda unit: self.enemy(unit.id))
        self.bursts = BurstThreats(view)

    def enemy(self, id: UnitId) -> KnownEnemy:
        """One unit of the view, taken as an enemy."""
        if id not in self._enemies:
            self._enemies[id] = KnownEnemy(self.view, self.view.units[id])
        return self._enemies[id]

    def outlook(
        self, unit: Unit, route: Route, guesses: Sequence[Guess] = (), ordered: Sequence[OrderedAttack] = ()
    ) -> Job[Outlook]:
        """What could happen to a unit on a route. `ordered` are its own team's attacks on drums and cables."""
        key = (unit.id, programs_of(self.view, unit), stays_enclosed(unit), route, *guesses, *ordered)
        return self._outlooks.get(key, self._work_out_outlook(unit, route, guesses, ordered))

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

    def _work_out_outlook(
        self, unit: Unit, route: Route, guesses: Sequence[Guess], ordered: Sequence[OrderedAttack]
    ) -> Work[Outlook]:
        target = self._as_target(unit)
        made: list[PossibleAttack] = [*self.bursts.sure_to_be_tried(target, route.places, ordered)]
        attacks = made.copy()
        near_hazards = yield from self.bursts.if_shot(target, route.places)
        for other in self._enemies_of(unit):
            enemy = self.enemy(other.id)
            possible: list[PossibleAttack] = []
            for phase, at in route.places:
                for attack in enemy.attacks_in(phase):
                    if found := (yield from self._worst_on_route(enemy, attack, guesses, target, at, route)):
                        possible.append(found)
            for burst in near_hazards:
                if chance := (yield from self.bursts.chance_to_shoot(enemy, burst.phase, burst.source, guesses)):
                    possible.append(replace(burst, enemy=other, chance=chance))
            by_harm = sorted(possible, key=lambda each: each.harm)
            attacks += {each.attack: each for each in by_harm}.values()
            made += self._worst_that_fit(enemy, [attack for attack in possible if has_room(attack, made)])
            yield
        made = with_mobs_as_one(made)
        falls = yield from chance_to_fall(target, sorted(made, key=lambda each: each.phase))
        return Outlook(tuple(within_their_mobs(attacks)), sum(each.damage for each in made), falls)

    def _worst_on_route(
        self, enemy: KnownEnemy, attack: Attack, guesses: Sequence[Guess], target: Unit, at: Hex, route: Route
    ) -> Work[PossibleAttack | None]:
        """The worst that one attack could be, at one hex of a route.

        It is first sought as if any crossfire could be had, which is the same for every route and is often right.
        """
        crossfires = self._crossfires
        guessed = guessed_hex(guesses, enemy.unit.id, attack.phase)
        supports = crossfires.supports(enemy.unit, attack, guesses)
        is_set_up = crossfires.may_be_set_up_already(enemy.unit, attack)
        flanks = crossfires.from_all_sides if supports or is_set_up else None
        key = (enemy.unit.id, attack, guessed, target.id, target[Running], at)
        job = self._attacks.get(key, self._worst_attack(enemy, attack, guessed, target, at, flanks))
        worst: PossibleAttack | None = yield from job.wait()
        if worst is None or is_set_up or not supports:
            return worst
        line = (worst.enemy.at, at)
        flanks = yield from crossfires.flanks_of_hex(supports, target, route.places, line)
        if flanks.cross(*line).all():
            return worst
        return (yield from self._worst_attack(enemy, attack, guessed, target, at, flanks))

    def _worst_attack(
        self, enemy: KnownEnemy, attack: Attack, guessed: Hex | None, target: Unit, at: Hex, flanks: Flanks | None
    ) -> Work[PossibleAttack | None]:
        """The worst that one attack could be, given the flanks from which other enemies could attack."""
        starts = yield from enemy.starts(attack, guessed)
        is_spotted = False
        for spotter in self._spotters(enemy, attack):
            is_spotted = is_spotted or (yield from spotter.could_see(attack.phase, target, at))
        return (yield from worst_attack(self._lines(enemy, attack, target, is_spotted, flanks), starts, at))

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
        if only is None:
            yield from self.bursts.add_marked(harms, target, phases)
        for other in self._enemies_of(unit):
            if only not in (None, other.id):
                continue
            enemy = self.enemy(other.id)
            for cycle in CYCLES:
                by_phase = {}
                for phase in phases:
                    if cycle_of(phase) == cycle and enemy.attacks_in(phase):
                        by_phase[phase] = yield from self._harms_in_phase(enemy, phase, guesses, target)
                        yield
                _add_worst(harms, by_phase, actions_a_cycle(self._scenes[phases[0]], enemy.unit))

    def _harms_in_phase(self, enemy: KnownEnemy, phase: int, guesses: Sequence[Guess], target: Unit) -> Work[Harms]:
        """A flat array of the harm of an enemy's worst attack in a phase."""
        harms = np.zeros(self.view.board.surface.size, np.float32)
        for attack in enemy.attacks_in(phase):
            found = yield from self._harm_by_hex(enemy, attack, guesses, target, is_spotted=False)
            harms[found.indices] = np.maximum(harms[found.indices], found.harms)
            for spotter in self._spotters(enemy, attack):
                key = (spotter.unit.id, phase, target.height, target.radius)
                seen = yield from self._fields.get(key, spotter.hexes_it_could_see(phase, target)).wait()
                found = yield from self._harm_by_hex(enemy, attack, guesses, target, is_spotted=True)
                harms[found.indices] = np.maximum(harms[found.indices], np.where(seen[found.indices], found.harms, 0))
        yield from self.bursts.raise_near_hazards(harms, enemy, phase, guesses, target)
        return harms

    def _harm_by_hex(
        self, enemy: KnownEnemy, attack: Attack, guesses: Sequence[Guess], target: Unit, is_spotted: bool
    ) -> Work[HarmByHex]:
        """What one attack could do to a target in each hex. Targets that are alike share the work."""
        scene = self._scenes[attack.phase]
        guessed = guessed_hex(guesses, enemy.unit.id, attack.phase)
        supports = self._crossfires.supports(enemy.unit, attack, guesses)
        defence = defence_modifiers(scene, target, scene.game_data.weapons[attack.weapon], enemy.unit)
        body = (target.height, target.radius, target.type.body, stun_resistance(target), target.afflictions)
        key = (enemy.unit.id, attack, guessed, supports, is_spotted, body, defence, shelters_for(scene, target))
        work = self._work_out_harm_by_hex(enemy, attack, guessed, supports, target, is_spotted)
        return (yield from self._fields.get(key, work).wait())

    def _work_out_harm_by_hex(
        self,
        enemy: KnownEnemy,
        attack: Attack,
        guessed: Hex | None,
        supports: Sequence[Support],
        target: Unit,
        is_spotted: bool,
    ) -> Work[HarmByHex]:
        flanks = None
        if self._crossfires.may_be_set_up_already(enemy.unit, attack):
            flanks = self._crossfires.from_all_sides
        elif supports:
            flanks = yield from self._crossfires.flanks_of_map(supports, target)
        starts = yield from enemy.starts(attack, guessed)
        return (yield from harm_by_hex(self._lines(enemy, attack, target, is_spotted, flanks), starts, target.radius))

    def _spotters(self, enemy: KnownEnemy, attack: Attack) -> list[KnownEnemy]:
        """The known enemies whose sight would lengthen an attack's range."""
        if not self.view.game_data.weapons[attack.weapon].spotted_range:
            return []
        return [self.enemy(spotter.id) for spotter in spotters_for(self.view, enemy.unit)]

    def _lines(
        self, enemy: KnownEnemy, attack: Attack, target: Unit, is_spotted: bool, flanks: Flanks | None
    ) -> AttackLines:
        return AttackLines(self._scenes[attack.phase], enemy.unit_in(attack.phase), attack, target, is_spotted, flanks)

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
