"""How one planned action will stand when its phase comes: its target, its odds, and what may stop it."""

from functools import cached_property

from components.actions import Action, Attack, Deed
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.actions import hex_of, target_of
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit
from game.planning.lines_of_fire import blocking_hex
from game.rules.combat.attack import line_up
from game.rules.combat.blast import blast_hexes, blast_shots
from game.rules.combat.bursts import Burst, burst_hexes, burst_of_structure, burst_shots
from game.rules.combat.joining import with_comrades
from game.rules.combat.odds import Odds, odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.stray_shot import stray_zone
from game.rules.combat.targeting import blind_lob_hex, bystander_risks, choose_shot
from game.rules.deeds import deed_refusal
from game.rules.sight.unit_sight import smoke_for
from game.text.labels import target_name, unit_name


@dataclass(frozen=True, eq=False)
class ActionPreview:
    """A planned action, with the scene and its unit as they will be in its phase if every enemy stays put."""

    scene: View
    unit: Unit
    action: Action

    @cached_property
    def chosen_target(self) -> Unit | Hex | None:
        """The hex that the action names, or the unit that it names if that is in view and standing.

        For a lob at a unit that is out of view, it is the hex where that was last seen.
        """
        if isinstance(self.action, Attack) and (at := blind_lob_hex(self.scene, self.unit, self.action)) is not None:
            return at
        target = self.scene.unit(target_of(self.action))
        return target if target and target.standing else hex_of(self.action)

    @property
    def chosen_target_name(self) -> str:
        """The name of what the action is aimed at, even if that has fallen or is out of view."""
        if self.chosen_target is None:
            return unit_name(self.scene, target_of(self.action))
        return target_name(self.scene, self.chosen_target)

    @property
    def is_overwatch(self) -> bool:
        """True for an attack that names no target."""
        return isinstance(self.action, Attack) and self.action.target is None and self.action.at is None

    @property
    def shot(self) -> Shot | None:
        """The shot that an attack will take, at its chosen target or at the one that it falls back on."""
        return self._shot_or_refusal if isinstance(self._shot_or_refusal, Shot) else None

    @cached_property
    def hindrance(self) -> Refusal | None:
        """Why the action will not be done as ordered, or None if it will. An attack may still take another target."""
        action = self.action
        if isinstance(action, Attack) and not action.skip:
            if self.chosen_target is not None:
                lined_up = line_up(self.scene, self.unit, action, self.chosen_target)
                return lined_up if isinstance(lined_up, Refusal) else None
            if action.target is not None:
                has_fallen = self.scene.unit(action.target) is not None
                return Refusal.NO_TARGET if has_fallen else Refusal.NO_SIGHT
        return self._shot_or_refusal if isinstance(self._shot_or_refusal, Refusal) else None

    @cached_property
    def blocked_at(self) -> Hex | None:
        """The hex that hides the chosen target, if it is hidden."""
        if self.chosen_target is None or self.hindrance not in (Refusal.NO_SIGHT, Refusal.SMOKE):
            return None
        smoke = self.scene.smoke if self.hindrance is Refusal.SMOKE else smoke_for(self.scene, self.unit)
        return blocking_hex(self.scene, self.unit, self.chosen_target, smoke)

    @property
    def is_blast(self) -> bool:
        """True if a shot will be taken, and with a lobbed weapon."""
        return self.shot is not None and self.shot.weapon.delivery is Delivery.LOBBED

    @cached_property
    def odds(self) -> Odds | None:
        """The odds of the shot. None if there is no shot, or if it is a blast."""
        return odds_of(self.scene, self.shot) if self.shot and not self.is_blast else None

    @cached_property
    def blast_odds(self) -> list[Odds]:
        """The odds against each unit in the blast, if it lands where it is aimed."""
        if not (self.shot and self.is_blast):
            return []
        return [odds_of(self.scene, shot) for shot in blast_shots(self.scene, self.shot, structures=False)]

    @cached_property
    def burst(self) -> Burst | None:
        """The burst of the structure that the shot is aimed at, if that would go off as it falls."""
        if self.shot is None or self.shot.target or self.is_blast:
            return None
        return burst_of_structure(self.scene, self.shot.at, self.unit)

    @cached_property
    def burst_odds(self) -> list[Odds]:
        """The odds against each unit and hazard that the burst would catch."""
        return [odds_of(self.scene, shot) for shot in burst_shots(self.scene, self.burst)] if self.burst else []

    @cached_property
    def bystanders(self) -> list[tuple[Unit, float]]:
        """Each other unit that the shot could hit, with the chance: the likeliest first, but enemies last."""
        if self.shot is None:
            return []
        chances = bystander_risks(self.scene, self.shot)
        at_risk = [self.scene.units[id] for id, chance in chances.items() if chance > 0]
        at_risk.sort(key=lambda other: (self.scene.hostile(self.unit, other), -chances[other.id]))
        return [(other, chances[other.id]) for other in at_risk]

    @cached_property
    def danger_zone(self) -> frozenset[Hex]:
        """The hexes of the blast, or else those in which a stray shot could hit someone."""
        if self.shot and self.is_blast:
            return frozenset(blast_hexes(self.scene, self.shot.weapon, self.shot.at))
        if self.burst:
            return frozenset(burst_hexes(self.scene, self.burst))
        if self.shot and self.odds and self.odds.stray:
            return frozenset(stray_zone(self.scene, self.shot))
        return frozenset()

    @cached_property
    def _shot_or_refusal(self) -> Shot | Refusal | None:
        """The shot that will be taken, or why the action will be skipped. None for a deed that can be done."""
        if isinstance(self.action, Attack):
            return with_comrades(self.scene, choose_shot(self.scene, self.unit, self.action))
        assert isinstance(self.action, Deed)
        return deed_refusal(self.scene, self.unit, self.action)
