"""One attack that an enemy could make on a unit, with its odds."""

from dataclasses import field
from functools import cached_property

from components.actions import Attack
from game.base.dice import check_chance
from game.base.quick_dataclass import dataclass
from game.model.definitions import Delivery, Weapon
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import possible_modifiers, shot_at
from game.rules.combat.blast import blast_shot
from game.rules.combat.crossfire import in_crossfire
from game.rules.combat.joining import most_from_joining
from game.rules.combat.odds import Odds, odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.targeting import STUN_WORTH
from game.rules.combat.weapons import rolls_an_attack


@dataclass(frozen=True)
class PossibleAttack:
    """An attack by `enemy`, from where that stands, on `target`. Whether it has range and sight is not checked here."""

    scene: Scene
    enemy: Unit
    attack: Attack
    target: Unit
    in_the_open: bool = False
    """True to leave cover out."""
    is_crossed: bool = False
    """True if another enemy could put it in a crossfire."""
    shared: Shot | None = field(default=None, kw_only=True)
    """The shot of the whole mob, if this attack stands for one."""
    could_join: tuple[Unit, ...] | None = field(default=None, kw_only=True)
    """The enemies that could make the same attack in its phase, itself included. With None, any of them might."""

    @property
    def phase(self) -> int:
        """The phase in which it would be made."""
        return self.attack.phase

    @property
    def weapon(self) -> Weapon:
        """The weapon that it would be made with."""
        return self.scene.game_data.weapons[self.attack.weapon]

    @property
    def name(self) -> str:
        """The enemy with its weapon: "Stalker's claws"."""
        return f"{self.enemy.name}'s {self.weapon.name.lower()}"

    @cached_property
    def shot_alone(self) -> Shot:
        """Its shot with no mob, but with every bonus that the enemy's secrets could add."""
        shot = shot_at(self.scene, self.enemy, self.attack, self.target, in_the_open=self.in_the_open)
        if self._is_lobbed:
            shot = blast_shot(self.scene, shot, self.target.at, self.target)
        if self.is_crossed:
            shot = in_crossfire(self.scene, shot)
        if shot.finds_resonance:  # Whether the enemy's team has found it already is secret.
            shot = shot._replace(finds_resonance=False, damage_multiplier=1)
        return shot._replace(situation=shot.situation + possible_modifiers(self.scene, shot))

    @cached_property
    def odds(self) -> Odds:
        """The odds of each of its rolls. Unless it stands for a mob, it has the bonus of the largest there could be."""
        if self.shared:
            return odds_of(self.scene, self.shared)
        shot = self.shot_alone
        bonus = most_from_joining(self.scene, shot, self.could_join or self.scene.standing)
        return odds_of(self.scene, shot._replace(situation=shot.situation + bonus))

    @property
    def rolls(self) -> int:
        """How many attack rolls it makes."""
        shot = self.odds.shot
        return 1 if self._is_lobbed or shot.squeeze else rolls_an_attack(self.enemy, shot.weapon)

    @property
    def on_target(self) -> float:
        """The chance that its rolls are made at all. Only a lobbed round can come down somewhere else."""
        return 1 - check_chance(self.enemy.type.cr) if self._is_lobbed else 1

    @property
    def lands(self) -> float:
        """The chance that one roll hits the target, and not its cover."""
        return self.on_target * self.odds.lands

    @cached_property
    def damage(self) -> float:
        """The mean damage of all its rolls, misses included."""
        return self.on_target * self.rolls * self.odds.mean_damage

    @cached_property
    def harm(self) -> float:
        """Its mean damage, with a stun counted as some."""
        return self.damage + self.on_target * STUN_WORTH * self.odds.stun

    @property
    def _is_lobbed(self) -> bool:
        return self.weapon.delivery is Delivery.LOBBED
