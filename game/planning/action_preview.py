"""How one planned action will stand in its phase."""

from dataclasses import dataclass
from functools import cached_property

from components.actions import Action, Attack, Deed
from game.base.hexes import Hex
from game.model.actions import hex_of, target_of
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit
from game.planning.lines_of_fire import blocking_hex
from game.rules.combat.attack import line_up
from game.rules.combat.blast import blast_hexes, blast_shots
from game.rules.combat.odds import Odds, odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.stray_shot import stray_zone
from game.rules.combat.targeting import bystander_risks, choose_shot
from game.rules.deeds import deed_refusal
from game.rules.sight.unit_sight import smoke_for


@dataclass(frozen=True, eq=False)
class ActionPreview:
    """An action as it will stand in its phase, if the enemy stays where it is."""

    scene: View
    unit: Unit
    action: Action

    @cached_property
    def chosen_target(self) -> Unit | Hex | None:
        """What the player pointed it at, if that is in view."""
        target = self.scene.unit(target_of(self.action))
        return target if target and target.standing else hex_of(self.action)

    @cached_property
    def choice(self) -> Shot | Refusal | None:
        """The shot that will be taken, or why the action will be skipped. A deed that can be done has neither."""
        if isinstance(self.action, Attack):
            return choose_shot(self.scene, self.unit, self.action)
        assert isinstance(self.action, Deed)
        return deed_refusal(self.scene, self.unit, self.action)

    @property
    def shot(self) -> Shot | None:
        """The shot that will be taken, at the wanted target or at another."""
        return self.choice if isinstance(self.choice, Shot) else None

    @cached_property
    def hindrance(self) -> Refusal | None:
        """Why it will not be done as it was meant."""
        if isinstance(self.action, Attack) and not self.action.skip:
            if self.chosen_target is not None:
                lined_up = line_up(self.scene, self.unit, self.action, self.chosen_target)
                return lined_up if isinstance(lined_up, Refusal) else None
            if self.action.target is not None:
                return Refusal.NO_TARGET if self.scene.unit(self.action.target) else Refusal.NO_SIGHT
        return self.choice if isinstance(self.choice, Refusal) else None

    @cached_property
    def blocked_at(self) -> Hex | None:
        """The hex that hides the wanted target."""
        if self.chosen_target is None or self.hindrance not in (Refusal.NO_SIGHT, Refusal.SMOKE):
            return None
        smoke = self.scene.smoke if self.hindrance is Refusal.SMOKE else smoke_for(self.scene, self.unit)
        return blocking_hex(self.scene, self.unit, self.chosen_target, smoke)

    @property
    def lobbed(self) -> bool:
        """Whether it is a blast."""
        return self.shot is not None and self.shot.weapon.delivery is Delivery.LOBBED

    @cached_property
    def odds(self) -> Odds | None:
        """The odds of a shot that is not a blast."""
        return odds_of(self.scene, self.shot) if self.shot and not self.lobbed else None

    @cached_property
    def caught(self) -> list[Odds]:
        """The odds against each unit in a blast that lands true."""
        shots = blast_shots(self.scene, self.shot, structures=False) if self.shot and self.lobbed else []
        return [odds_of(self.scene, shot) for shot in shots]

    @cached_property
    def risks(self) -> list[tuple[Unit, float]]:
        """Who else it could hit, and how likely that is: friends and civilians first, and the likeliest first."""
        risks = bystander_risks(self.scene, self.shot) if self.shot else {}
        listed = [(self.scene.units[id], chance) for id, chance in risks.items() if chance > 0]
        return sorted(listed, key=lambda risk: (self.scene.hostile(self.unit, risk[0]), -risk[1]))

    @cached_property
    def zone(self) -> frozenset[Hex]:
        """The blast, or the hexes where a stray could find someone."""
        if self.shot and self.lobbed:
            return frozenset(blast_hexes(self.scene, self.shot.weapon, self.shot.at))
        return frozenset(stray_zone(self.scene, self.shot) if self.shot and self.odds and self.odds.stray else ())
