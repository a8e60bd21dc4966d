"""An enemy at its most dangerous: what it could attack with in each phase, and where it could stand to do so."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from components.actions import Attack
from components.battlefield import Clock
from components.conditions import Affliction, Afflictions, Condition
from components.movement import Nimble
from components.plan import Program, Running
from components.vitals import Armament, Power
from game.base.caches import CachesMethods, cached_method
from game.base.hexes import Hex
from game.model.clock import COMMAND, DEED_PHASES, PHASES, tick, within_cycle
from game.model.scene import View
from game.model.unit import Unit, footprint_at
from game.planning.lines_of_fire import is_harmful
from game.planning.threat.jobs import Job, Work
from game.planning.threat.turn_reach import Indices, TurnReach, turn_reach
from game.rules.combat.attack import attack_refusal
from game.rules.combat.attack_options import options_refusal
from game.rules.combat.weapons import RESTRAINTS, weapons_of
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import may_move
from game.rules.programs import program_refusal, programs_of
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.unit_sight import smoke_for
from game.rules.skills import PERSONAL_MOVEMENT, UNTRAINED, skill_rating

_DANGEROUS_PROGRAMS = (Program.ULTRASPEED, Program.AUTOPILOT)


class KnownEnemy(CachesMethods):
    """One enemy of a view. Whatever is secret about it is supposed to be in its favour."""

    def __init__(self, view: View, enemy: Unit) -> None:
        super().__init__()
        self.view = view
        self.unit = _at_full_strength(view, enemy)
        vehicle = view.unit(enemy.vehicle)
        self._vehicle = KnownEnemy(view, vehicle) if vehicle else None
        """What it rides in, which decides where it could be."""

    @cached_property
    def reach(self) -> Job[TurnReach]:
        """The search for where it could go. `places` and `places_to_attack` need it to be done."""
        return self._vehicle.reach if self._vehicle else Job(self._search())

    @cached_method
    def unit_in(self, phase: int) -> Unit:
        """The enemy where it stands now, without the conditions that could have ended before a phase."""
        lasting = tuple(each for each in self.unit.afflictions if not self._could_end_before(each, phase))
        return self.unit.having(Afflictions(lasting))

    @cached_method
    def attacks_in(self, phase: int) -> list[Attack]:
        """The harmful attacks that it could make in a phase, each with every boost that the rules allow."""
        view = self.view
        unit = self.unit_in(phase)
        attacks = []
        for weapon_id in weapons_of(unit):
            weapon = view.game_data.weapons[weapon_id]
            attack = Attack(phase, weapon_id)
            if weapon.phase == within_cycle(phase) and is_harmful(weapon) and not attack_refusal(view, unit, attack):
                attacks.append(_with_boosts(view, unit, attack))
        return attacks

    def places(self, phase: int) -> Indices:
        """The flat indices of the hexes that it could be in as a phase begins. Past 10, as the turn ends."""
        return self.reach.result.after(self._phases_to_move_before(phase))

    @cached_method
    def places_to_attack(self, attack: Attack) -> Indices:
        """The hexes that it could make an attack from, given the allowance that declaring the attack takes."""
        penalty = 0 if self._vehicle else self.view.game_data.weapons[attack.weapon].penalty
        return self.reach.result.after(self._phases_to_move_before(attack.phase), penalty)

    def starts(self, attack: Attack, guessed: Hex | None) -> Work[Indices]:
        """The hex that is guessed for it or, with none, all the hexes that it could make an attack from."""
        if guessed is not None:
            return np.array([self.view.board.index(guessed)])
        yield from self.reach.wait()
        return self.places_to_attack(attack)

    def could_see(self, phase: int, target: Unit, at: Hex) -> Work[bool]:
        """True if it could have a target in sight as a phase begins, were that in some hex."""
        yield from self.reach.wait()
        for field in self._fields_of(footprint_at(at, target.radius), target.height, self.unit.height, phase):
            if field[self.places(phase)].any():
                return True
            yield
        return False

    def hexes_it_could_see(self, phase: int, target: Unit) -> Work[NDArray[np.bool_]]:
        """Flat array: `could_see` for every hex."""
        yield from self.reach.wait()
        board = self.view.board
        seen = np.zeros(board.surface.size, bool)
        places = map(board.hex_of, self.places(phase).tolist())
        for field in self._fields_of(places, self.unit.height, target.height, phase):
            seen |= field
            yield
        return np.asarray(np.any([np.roll(seen, stride) for stride in board.strides_within(target.radius)], axis=0))

    def first_phase_at(self, at: Hex) -> int | None:
        """The first phase that it could begin in a hex: 11 if it could only end the turn there, or else None."""
        index = self.view.board.index(at)
        phases = range(phases_to_come(self.view).start, PHASES.stop + 1)
        return next((phase for phase in phases if index in self.places(phase)), None)

    def _fields_of(self, hexes: Iterable[Hex], eye: int, height: int, phase: int) -> Iterator[NDArray[np.bool_]]:
        """The field of view from each of some hexes, through the smoke that would hinder this enemy in a phase."""
        smoke = smoke_for(scene_in(self.view, phase), self.unit)
        return (field_of_view(self.view.board, at, eye, height, smoke) for at in hexes)

    def _search(self) -> Work[TurnReach]:
        view = self.view
        gait = gait_of(scene_in(view, PHASES[-1]), self.unit)
        return (yield from turn_reach(view.board, gait, self.unit.at, self._phases_to_move_before(PHASES.stop)))

    @cached_method
    def _phases_to_move_before(self, phase: int) -> int:
        if self._vehicle:
            return self._vehicle._phases_to_move_before(phase)
        return len([each for each in range(phases_to_come(self.view).start, phase) if may_move(self.unit_in(each))])

    def _could_end_before(self, affliction: Affliction, phase: int) -> bool:
        earlier_phases = range(phases_to_come(self.view).start, phase)
        if affliction.until is not None and affliction.until < tick(Clock(self.view.clock.turn, phase)):
            return True
        if affliction.condition in RESTRAINTS:
            return any(each in DEED_PHASES for each in earlier_phases)
        return affliction.condition == Condition.FLEEING and phase > self.view.clock.phase


def phases_to_come(view: View) -> range:
    """The phases of a view's turn that have yet to run."""
    return range(max(PHASES.start, view.clock.phase), PHASES.stop)


def scene_in(view: View, phase: int) -> View:
    """A view with its clock at a later phase, and without the smoke that will have cleared by then."""
    clock = Clock(view.clock.turn, phase)
    return view.changed(clock=clock, clouds=tuple(cloud for cloud in view.clouds if cloud.until >= tick(clock)))


def _with_boosts(view: View, unit: Unit, attack: Attack) -> Attack:
    """An attack with aim and with the most kick, so far as each is allowed."""
    aimed = replace(attack, aim=True)
    attack = attack if options_refusal(view, unit, aimed) else aimed
    kicked = replace(attack, kick=view.game_data.rulings.most_kick)
    return attack if options_refusal(view, unit, kicked) else kicked


def _at_full_strength(view: View, enemy: Unit) -> Unit:
    """What anyone can see of a unit, with a full battery, all its rounds, a fresh turn and the best of luck."""
    armament = enemy[Armament]
    public = [component for component in enemy.components.values() if component.PUBLIC]
    unit = enemy.having_only([*public, enemy.identity, Armament(armament.weapons, armament.failed)])
    unit = unit.having(Power(enemy.type.pu, enemy.type.pu))
    if skill_rating(unit, *PERSONAL_MOVEMENT) > UNTRAINED:
        unit = unit.having(Nimble())
    if view.clock.phase != COMMAND:
        return unit.having(Running(programs_of(view, unit)))
    return unit.having(Running(tuple(each for each in _DANGEROUS_PROGRAMS if not program_refusal(view, unit, each))))
