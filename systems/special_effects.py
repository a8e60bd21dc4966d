"""The `special_effects` switch: stages that roll an effect for a hit on doubles, and then bring it about."""

from dataclasses import replace

from components.conditions import Condition
from components.identity import Identity
from components.movement import Position
from components.plan import Deed, Plan
from components.vitals import Armament, Integrity, Maimed, Stature, Wounds
from game.base.dice import doubles
from game.model.clock import PHASES_A_TURN
from game.model.definitions import Form
from game.model.events import EffectRolled, Split, WeaponLost
from game.model.modifiers import Modifier
from game.model.unit import Unit
from game.rules.body import limbs, lost_parts
from game.rules.combat.special_effects import DAMAGE_PLUS, effect_on
from game.rules.combat.weapons import holders_of, is_unarmed
from game.rules.movement.moves import nearest_fit
from game.world import World
from systems.blow import Blow
from systems.hit_locations import lose_part
from systems.power import spend
from systems.status import afflict

_CONDITIONS = {
    "faints": (Condition.UNCONSCIOUS, 10),
    "blinded": (Condition.BLIND, 1),
    "madmac_stumbles": (Condition.MADMAC_DOWN, 1),
    "madmac_crashes": (Condition.MADMAC_DOWN, 10),
    "power_flickers": (Condition.POWERLESS, 1),
    "power_dies": (Condition.POWERLESS, None),
    "stunned_briefly": (Condition.STUNNED, 1),
    "stunned_long": (Condition.STUNNED, 5),
}
"""The effects that are a condition, and its turns."""


def roll_effect(world: World, blow: Blow) -> Blow:
    """Rolls on the table. The two effects on damage apply at once, and the others after it."""
    victim = world.scene.unit(blow.victim)
    if victim is None or not (victim.standing and blow.intended and doubles(blow.faces)):
        return blow
    face = world.die(blow.shot.attacker.id, "special effect")
    effect = effect_on(victim.type.kind, face)
    world.emit(EffectRolled(victim.id, face, effect))
    if extra := {"damage_plus": DAMAGE_PLUS, "damage_doubled": blow.damage}.get(effect, 0) * bool(blow.damage):
        parts = (*blow.parts, Modifier("Special effect", extra, "special-effects"))
        return replace(blow, damage=blow.damage + extra, parts=parts)
    return replace(blow, effect=effect)


def apply_effect(world: World, blow: Blow) -> Blow:
    """Brings about the effect that was rolled, if its victim still stands."""
    victim = world.scene.unit(blow.victim)
    attacker = blow.shot.attacker.id
    if victim is None or not victim.standing:
        return blow
    if blow.effect in _CONDITIONS:
        condition, turns = _CONDITIONS[blow.effect]
        afflict(world, victim.id, condition, turns and turns * PHASES_A_TURN)
    elif blow.effect == "flees":
        afflict(world, victim.id, Condition.FLEEING, source=attacker)
        world.change(victim.id, Plan, steps=(), relative_move=None)
    elif blow.effect == "power_leak":
        spend(world, victim.id, victim.pu // 10, "special effect")
    elif blow.effect in ("weapon_fails", "weapon_destroyed"):
        for_good = blow.effect == "weapon_destroyed"
        lose_weapon(world, victim, attacker, built_in=None if for_good else True, for_good=for_good)
    elif blow.effect == "limb_lost":
        _lose_limb(world, victim, blow)
    elif blow.effect == "splits":
        _split(world, victim)
    return blow


def lose_weapon(world: World, victim: Unit, by: int, *, built_in: bool | None, for_good: bool) -> None:
    """Takes a weapon at random: a built-in one, a carried one, or with None either. Bare hands cannot be lost."""
    weapons = world.scene.game_data.weapons
    armament = victim[Armament]
    choices = [
        each
        for each in armament.weapons
        if built_in in (None, weapons[each].built_in)
        and not (is_unarmed(weapons[each]) or weapons[each].damage == "throw")
        and (for_good or each not in armament.failed)
    ]
    if not choices:
        return
    lost = world.pick(by, "which weapon", choices)
    kept, failed = (tuple(each for each in group if each != lost) for group in (armament.weapons, armament.failed))
    world.set(
        victim.id, Armament(kept, failed, armament.fired) if for_good else replace(armament, failed=(*failed, lost))
    )
    world.emit(WeaponLost(victim.id, lost, for_good))


def _lose_limb(world: World, victim: Unit, blow: Blow) -> None:
    scene = world.scene
    attacker = blow.shot.attacker.id
    left = [limb for role in ("arm", "leg") for limb in limbs(scene, victim, role) if limb not in lost_parts(victim)]
    armed = {part for weapon in victim[Armament].weapons for part in holders_of(scene, victim, weapon)}
    if choices := [limb for limb in left if limb in armed] or left:
        severed = blow.shot.weapon.form in (Form.LASER, Form.IMPACT)
        lose_part(
            world,
            victim.id,
            world.pick(attacker, "which limb", choices),
            "severed" if severed else "paralysed",
            attacker,
        )


def _split(world: World, whole: Unit) -> None:
    """Each half gets half the IP, one radius less and every other weapon; with no room, nothing happens."""
    stature = Stature(max(0, whole.radius - 1))
    half = whole.having(stature)
    newcomer = Unit(-1, half.components.values(), half.type, half.point_sized)
    at = nearest_fit(world.scene.supposing([half]), newcomer, whole.at, 2 * stature.radius + 2)
    if at is None or whole.ip < 2:
        return
    armament = whole[Armament]
    integrity = Integrity(whole.ip // 2, -(-whole[Integrity].full // 2))
    first, second = (replace(armament, weapons=armament.weapons[share::2]) for share in (0, 1))
    kept = tuple(act for act in whole.plan.actions if act.deed is not Deed.ATTACK or act.weapon in first.weapons)
    world.set(whole.id, stature, integrity, first, replace(whole.plan, actions=kept))
    number = 1 + sum(unit.identity.type == whole.identity.type for unit in world.scene.units.values())
    identity: Identity = replace(whole.identity, name="", number=number)
    hurts = [whole.components[kind] for kind in (Wounds, Maimed) if kind in whole]
    other = world.spawn(identity, Position(at), stature, integrity, second, whole.progress, Plan(), *hurts)
    world.emit(Split(whole.id, other))
