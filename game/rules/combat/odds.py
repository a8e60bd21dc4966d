"""The exact odds of a shot, with cover and hit locations, before special effects."""

from dataclasses import dataclass
from functools import cached_property

from components.plan import Special
from components.vitals import Spared
from game.base.dice import check_chance
from game.model.definitions import Kind
from game.model.events import Result
from game.model.scenario import Switch
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.body import hidden_by_cover, injury, location_chances, parts_of
from game.rules.combat.attack import Shot
from game.rules.combat.attack_roll import RollDistribution, spread
from game.rules.skills import unarmed


@dataclass(frozen=True)
class Odds:
    """Chances from 0 to 1 for one attack roll. `miss`, `stray` and `hit` add up to 1."""

    scene: Scene
    shot: Shot
    spread: RollDistribution

    @property
    def miss(self) -> float:
        """A clean miss, or any other failure that harms no bystander."""
        return self.spread.miss

    @property
    def stray(self) -> float:
        """It flies on."""
        return self.spread.stray

    @property
    def hit(self) -> float:
        """It reaches the DV, whether or not cover then takes it."""
        return self.spread.hit

    @property
    def histogram(self) -> tuple[tuple[int, Result, float], ...]:
        """Each raw roll, what it gives and its chance."""
        return self.spread.histogram

    @cached_property
    def covered(self) -> float:
        """The share of hits that strike the target's cover instead."""
        target = self.shot.target
        if target is None or not self.shot.cover:
            return 0
        return sum(
            share for part, share in self._locations(target).items() if hidden_by_cover(self.scene, target, part)
        )

    @property
    def lands(self) -> float:
        """It hits, and not the cover."""
        return self.hit * (1 - self.covered)

    @property
    def mean_damage(self) -> float:
        """Damage to the target a shot, misses included."""
        return self.spread.mean_damage * (1 - self.covered)

    @property
    def mean_hit(self) -> float:
        """Damage to the target when the shot lands."""
        return self.spread.mean_damage / self.hit if self.hit else 0

    @cached_property
    def useful_damage(self) -> float:
        """`mean_damage`, not counting any beyond what the target has left."""
        left = ip_left(self.scene, self.shot)
        return sum(min(damage, left) * chance for damage, chance in self.spread.damages) * (1 - self.covered)

    @cached_property
    def destroy(self) -> float:
        """The target falls, or the structure collapses."""
        scene = self.scene
        shot = self.shot
        target = self.shot.target
        if target is None or Switch.HIT_LOCATIONS not in scene.settings.rules:
            left = ip_left(scene, shot)
            falls = sum(chance for damage, chance in self.spread.damages if damage >= left) * (1 - self.covered)
            return falls * (1 - final_blow_chance(scene, target) if target else 1)
        return sum(
            share * chance * self._fells(target, part, damage)
            for part, share in self._locations(target).items()
            if not (shot.cover and hidden_by_cover(scene, target, part))
            for damage, chance in self.spread.damages
        )

    @property
    def stun(self) -> float:
        """A stunning weapon lands, and the target fails its Neural check."""
        target = self.shot.target
        return self.lands * (1 - check_chance(stun_resistance(target))) if target and self.shot.weapon.stuns else 0

    @property
    def special(self) -> float:
        """An unarmed special lands, and passes the skill check that all but a seizure need."""
        needs_check = self.shot.special not in (None, Special.SEIZE)
        return self.lands * (check_chance(unarmed(self.shot.attacker).rating) if needs_check else 1)

    def _locations(self, target: Unit) -> dict[str, float]:
        return {self.shot.part: 1} if self.shot.part else location_chances(self.scene, target)

    def _fells(self, target: Unit, part: str, damage: int) -> float:
        hurt = injury(self.scene, target, part, damage, self.shot.called)
        if hurt.loss and dies_without(self.scene, target, part):
            return 1
        return (hurt.to_trunk >= target.ip) * (1 - final_blow_chance(self.scene, target))


def odds_of(scene: Scene, shot: Shot) -> Odds:
    """The odds of one roll of a shot. For a lobbed weapon, ask of each of its `blast_shots`."""
    return Odds(scene, shot, spread(shot.stakes))


def ip_left(scene: Scene, shot: Shot) -> int:
    """The IP of a shot's target, or of the structure that it is aimed at."""
    return shot.target.ip if shot.target else scene.board.terrain(shot.at).ip - scene.damaged.get(shot.at, 0)


def stun_resistance(unit: Unit) -> int:
    """The score that resists a stun."""
    return unit.type.neural if unit.type.neural_integrity is None else unit.type.neural_integrity


def dies_without(scene: Scene, unit: Unit, part: str) -> bool:
    """Whether losing a part kills a unit outright."""
    return unit.type.kind is Kind.HUMAN and parts_of(scene, unit)[part].role == "head"


def final_blow_score(scene: Scene, unit: Unit) -> int:
    """The score on which a unit would keep 1 IP; 0 if it has no such check left."""
    return unit.type.natural_physical or 0 if Switch.FINAL_BLOW in scene.settings.rules and Spared not in unit else 0


def final_blow_chance(scene: Scene, unit: Unit) -> float:
    """The chance that a unit survives a blow that would fell it."""
    return check_chance(final_blow_score(scene, unit))
