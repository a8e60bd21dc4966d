"""The exact odds of a shot, with cover and hit locations, before special effects."""

from collections.abc import Callable

from components.actions import Special
from game.base.caches import cached_property
from game.base.quick_dataclass import dataclass
from game.model.events import Result
from game.model.hooks import Hook
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.body import INJURY, dies_without, hidden_by_cover, location_chances
from game.rules.checks import chance_to_pass
from game.rules.combat.attack_roll import RollDistribution, distribution_of, histogram_of
from game.rules.combat.shot import Shot
from game.rules.skills import unarmed_skill

RESIST_STUN_CHECK = "resist stun"

SURVIVAL_CHANCE = Hook[Callable[[Scene, Unit], float]]("survival chance")
"""Gives the chance that a module keeps a unit standing after a hit that would take its last IP."""


@dataclass(frozen=True)
class Odds:
    """Chances from 0 to 1 for one attack roll. `miss`, `stray` and `hit` add up to 1."""

    scene: Scene
    shot: Shot
    distribution: RollDistribution

    @property
    def miss(self) -> float:
        """The chance of a clean miss, or of any other failure that harms no bystander."""
        return self.distribution.miss

    @property
    def stray(self) -> float:
        """The chance that the shot flies on."""
        return self.distribution.stray

    @property
    def hit(self) -> float:
        """The chance that the shot reaches the DV, whether or not cover then takes it."""
        return self.distribution.hit

    @cached_property
    def histogram(self) -> tuple[tuple[int, Result, float], ...]:
        """Each raw roll, what it gives and its chance."""
        return histogram_of(self.shot.roll)

    @cached_property
    def covered(self) -> float:
        """The share of hits that strike the target's cover instead."""
        target = self.shot.target
        if target is None or not self.shot.cover:
            return 0
        return sum(share for part, share in self._locations(target).items() if self._is_covered(target, part))

    @property
    def lands(self) -> float:
        """The chance that the shot hits the target, and not its cover."""
        return self.hit * (1 - self.covered)

    @property
    def succeeds(self) -> float:
        """The one chance to quote for the shot: that its special works or, if it has none, that it lands."""
        return self.special if self.shot.special else self.lands

    @property
    def mean_damage(self) -> float:
        """The mean damage to the target for each shot, misses included."""
        return self.distribution.mean_damage * (1 - self.covered)

    @property
    def mean_hit(self) -> float:
        """The mean damage to the target when the shot lands."""
        return self.distribution.mean_damage / self.hit if self.hit else 0

    @cached_property
    def useful_damage(self) -> float:
        """The mean damage for each shot, not counting any beyond the IP that the target has left."""
        left = ip_left(self.scene, self.shot)
        return sum(min(damage, left) * chance for damage, chance in self.distribution.damages) * (1 - self.covered)

    @cached_property
    def destroy(self) -> float:
        """The chance that the target falls, or that the structure collapses."""
        target = self.shot.target
        if target and self.scene.hooks[INJURY]:
            return sum(
                share * chance * self._chance_to_fell(target, part, damage)
                for part, share in self.exposed_locations.items()
                for damage, chance in self.distribution.damages
            )
        left = ip_left(self.scene, self.shot)
        lethal = sum(chance for damage, chance in self.distribution.damages if damage >= left)
        return lethal * (1 - self.covered) * self.falls_at_no_ip

    @property
    def stun(self) -> float:
        """The chance that a stunning weapon lands, and that the target then fails its Neural check."""
        target = self.shot.target
        if target is None or not self.shot.weapon.stuns:
            return 0
        return self.lands * (1 - chance_to_pass(self.scene, target, RESIST_STUN_CHECK, stun_resistance(target)))

    @property
    def special(self) -> float:
        """The chance that an unarmed special lands, and passes the skill check that all but a seizure need."""
        special = self.shot.special
        if special is None or special is Special.SEIZE:
            return self.lands
        attacker = self.shot.attacker
        return self.lands * chance_to_pass(self.scene, attacker, special, unarmed_skill(attacker).rating)

    @cached_property
    def falls_at_no_ip(self) -> float:
        """The chance that no module saves the target from a hit that takes its last IP."""
        chance = 1.0
        if self.shot.target:
            for survival_chance in self.scene.hooks[SURVIVAL_CHANCE]:
                chance *= 1 - survival_chance(self.scene, self.shot.target)
        return chance

    @property
    def exposed_locations(self) -> dict[str, float]:
        """The share of hits that strike each part of the target that cover does not hide."""
        target = self.shot.target
        if target is None:
            return {}
        return {part: share for part, share in self._locations(target).items() if not self._is_covered(target, part)}

    def _locations(self, target: Unit) -> dict[str, float]:
        """The share of hits that strike each part."""
        return {self.shot.part: 1} if self.shot.part else location_chances(self.scene, target)

    def _is_covered(self, target: Unit, part: str) -> bool:
        return self.shot.cover and hidden_by_cover(self.scene, target, part)

    def _chance_to_fell(self, target: Unit, part: str, damage: int) -> float:
        """The chance that so much damage on one part makes the target fall."""
        injury = self.scene.hooks[INJURY][0](self.scene, target, part, damage, self.shot.called)
        if injury.loss and dies_without(self.scene, target, part):
            return 1
        return self.falls_at_no_ip if injury.to_trunk >= target.ip else 0


def odds_of(scene: Scene, shot: Shot) -> Odds:
    """The odds of one roll of a shot. For a lobbed weapon, ask this of each of its `blast_shots`."""
    return Odds(scene, shot, distribution_of(shot.roll))


def ip_left(scene: Scene, shot: Shot) -> int:
    """The IP of a shot's target, or of the structure that it is aimed at."""
    if shot.target:
        return shot.target.ip
    return scene.board.terrain(shot.at).ip - scene.damaged.get(shot.at, 0)


def stun_resistance(unit: Unit) -> int:
    """The score of a unit's check to resist a stun."""
    return unit.type.neural if unit.type.neural_integrity is None else unit.type.neural_integrity
