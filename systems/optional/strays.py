"""Stray shots: a shot that falls short of its target's DV flies on, into a bystander, a structure or nothing."""

from dataclasses import replace

from components.gm import SuppliedResults
from game.base.ids import UnitId
from game.model.definitions import Delivery, Weapon
from game.model.events import Result, Strayed
from game.model.unit import Unit
from game.rules.body import trunk_of
from game.rules.combat.attack import MAY_STRAY
from game.rules.combat.stray_shot import stray_dv, stray_end, stray_groups
from game.world import World
from systems.blow import Blow, DamageStep
from systems.power import raise_emmer_net
from systems.rule_module import RuleModule

Picks = tuple[tuple[int, UnitId | None], ...]
"""Each group's roll, and the unit that it picked."""


def _may_stray(weapon: Weapon) -> bool:
    return weapon.delivery not in (Delivery.LOBBED, Delivery.MELEE)


def _fly_on(world: World, blow: Blow) -> Blow | None:
    """Turns a stray into a blow on whatever it strikes."""
    if blow.result is not Result.STRAY:
        return blow
    shot = blow.shot
    victim, picks = _find_victim(world, blow)
    if victim:
        world.emit(Strayed(shot.attacker.id, shot.attack.weapon, shot.at, victim.at, victim.id, picks=picks))
        part = trunk_of(blow.scene, victim) if shot.weapon.delivery is Delivery.SUSTAINED else ""
        return replace(blow, victim=victim.id, at=victim.at, part=part)
    at, structure = stray_end(blow.scene, shot)
    world.emit(Strayed(shot.attacker.id, shot.attack.weapon, shot.at, at, structure=structure, picks=picks))
    does_damage = structure and blow.total >= stray_dv(blow.scene, shot, None)
    return replace(blow, victim=None, at=at) if does_damage else None


def _find_victim(world: World, blow: Blow) -> tuple[Unit | None, Picks]:
    """The unit that a stray hurts, if any, and the rolls made. A GM's choice takes the place of the dice."""
    shooter = blow.shot.attacker.id
    chosen_victims = world.battle.get_or_default(SuppliedResults).victims
    if shooter in chosen_victims:
        chosen = blow.scene.unit(chosen_victims[shooter])
        return chosen if _try_to_hurt(world, blow, chosen) else None, ()
    picks: Picks = ()
    for group in stray_groups(blow.scene, blow.shot):
        face = world.die(shooter, "stray")
        picked = next((candidate.unit for candidate in group if face in candidate.faces), None)
        picks = (*picks, (face, picked.id if picked else None))
        if _try_to_hurt(world, blow, picked):
            return picked, picks
    return None, picks


def _try_to_hurt(world: World, blow: Blow, unit: Unit | None) -> bool:
    """True if a stray gets through the defences of a unit that it has picked, who may raise an Emmer net."""
    if unit is None or not unit.standing:
        return False
    raise_emmer_net(world, unit.id, blow.shot.weapon)
    return blow.total >= stray_dv(blow.scene, blow.shot, unit)


MODULE = RuleModule(
    id="strays",
    name="Stray shots",
    summary="A shot that fails to get through flies on, and may hit someone else.",
    rule_sets=("basic", "advanced"),
    hooks=(MAY_STRAY.add(_may_stray),),
    damage_stages={DamageStep.FLIGHT: _fly_on},
    shows_in=lambda event: isinstance(event, Strayed),
)
