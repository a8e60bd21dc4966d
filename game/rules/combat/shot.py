"""An attack that has been lined up on a target, with every number that goes into it."""

from typing import NamedTuple

from components.actions import Attack, Special
from game.base.dice import Faces, d10x
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.definitions import Weapon
from game.model.modifiers import Modifier, Modifiers, total
from game.model.unit import Unit
from game.rules.combat.attack_roll import AttackRoll
from game.rules.combat.defence import MIRROR

_UNMISSABLE_DV = -1000


class Shot(NamedTuple):
    """An attack on `target` or, with none, on the hex `at`. Previews and the battle both start from one."""

    attacker: Unit
    attack: Attack
    weapon: Weapon
    origin: Hex
    target: Unit | None
    at: Hex
    pu: int
    cr: int
    aim: Modifiers
    """Modifiers to the attack total that add to damage too."""
    situation: Modifiers
    """Modifiers to the attack total that do not add damage."""
    defence: Modifiers
    bonus: Modifiers
    """Modifiers to damage alone."""
    fixed_damage: int | None
    damage_multiplier: int
    cover: bool = False
    part: str = ""
    """The part that it strikes without a location roll."""
    called: bool = False
    special: Special | None = None
    squeeze: bool = False
    """True if the attacker holds the target, so that no roll is needed."""
    strays: bool = False
    skill: int = 0
    """The attacker's rating with the weapon."""
    skill_chance: float = 0
    skill_bonus: int = 0
    partner: UnitId | None = None
    finds_resonance: bool = False
    """True for a sustained attack on an unfamiliar type, which tunes in and does no damage."""
    blast: bool = False
    bought: int = 0
    """The part of `pu` that buys back movement, for a penalty that the attacker has already walked."""
    mob: tuple[UnitId, ...] = ()
    """All who share its roll, if several do. The first makes the roll, and a hit does the damage of them all."""

    @property
    def to_hit(self) -> Modifiers:
        """Everything that is added to the raw roll, but for a weapon skill's check."""
        return self.aim + self.situation

    def to_hit_after_check(self, skilled: bool) -> Modifiers:
        """Everything that is added to the raw roll, once the weapon skill's check has been made."""
        if skilled and self.skill_bonus:
            return (*self.to_hit, Modifier("Weapon skill", self.skill_bonus, "skills"))
        return self.to_hit

    @property
    def roll(self) -> AttackRoll:
        """The shot as bare numbers."""
        return AttackRoll(
            cr=0 if self.squeeze else self.cr,
            dv=_UNMISSABLE_DV if self.squeeze else total(self.defence),
            aim=total(self.aim),
            situation=total(self.situation),
            bonus=total(self.bonus),
            fixed_damage=self.fixed_damage,
            damage_multiplier=self.damage_multiplier * (len(self.mob) or 1),
            strays=self.strays,
            mirror=total([part for part in self.defence if part.label == MIRROR]),
            skill_chance=self.skill_chance,
            skill_bonus=self.skill_bonus,
        )

    def damage_parts(self, faces: Faces) -> Modifiers:
        """The labelled parts of the damage of a hit with this throw."""
        if self.fixed_damage is None:
            base = Modifier("Roll", d10x(faces), "attacks")
        else:
            base = Modifier(self.weapon.name, self.fixed_damage)
        parts = (base, *self.aim, *self.bonus)
        if self.damage_multiplier == 2:
            parts = (*parts, Modifier("Doubled", max(1, total(parts)), "unarmed-combat"))
        if self.mob:
            parts = (*parts, Modifier("From the rest of the mob", self.roll.damage(faces) - total(parts), "mobs"))
        return parts
