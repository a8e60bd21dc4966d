"""Special effects: a hit on doubles rolls on a table, and may stun, maim or split its victim."""

from dataclasses import replace
from math import ceil

from components.actions import Attack
from components.conditions import Condition
from components.movement import Position
from components.plan import Plan
from components.vitals import Armament, Integrity, Maimed, Stature
from game.base.dice import doubles
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.model.clock import PHASES_A_TURN
from game.model.definitions import Form, Kind
from game.model.events import EffectRolled, Split
from game.model.modifiers import Modifier
from game.model.presentation import EventWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.body import Loss, lost_parts, parts_with_role
from game.rules.capabilities import capabilities_of
from game.rules.combat.shot import Shot
from game.rules.combat.weapons import parts_holding, uses_bare_hands
from game.rules.movement.moves import nearest_fit
from game.world import World
from systems.blow import Blow, DamageStep
from systems.conditions import afflict
from systems.damage import standing_victim
from systems.maiming import lose_part, lose_weapon
from systems.optional.hit_locations import Wounds
from systems.power import spend
from systems.rule_module import RuleModule

DAMAGE_PLUS = 20
_LEAK_DIVISOR = 10
"""A power leak takes a tenth of the victim's PU."""

_FACES_1_TO_4 = {
    Kind.HUMAN: ("flees", "flees", "faints", "blinded"),
    Kind.CC: ("power_leak", "madmac_stumbles", "madmac_crashes", "weapon_fails"),
    Kind.ALIEN: ("splits", "power_flickers", "power_dies", "weapon_fails"),
    Kind.VEHICLE: ("stunned_briefly", "stunned_briefly", "damage_plus", "limb_lost"),
}
_FACES_5_TO_10 = ("weapon_destroyed", "stunned_briefly", "stunned_long", "limb_lost", "damage_plus", "damage_doubled")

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
"""The effects that are a condition, and how many turns it lasts. None is for the rest of the battle."""

_WORDS = {
    "flees": "panic",
    "faints": "a faint",
    "blinded": "blindness",
    "power_leak": "a power leak",
    "madmac_stumbles": "MadMac stumbles",
    "madmac_crashes": "MadMac crashes",
    "splits": "it divides",
    "power_flickers": "its power flickers",
    "power_dies": "its power dies",
    "weapon_fails": "a built-in weapon fails",
    "weapon_destroyed": "a weapon is destroyed",
    "stunned_briefly": "a stun",
    "stunned_long": "a long stun",
    "limb_lost": "a limb is lost",
    "damage_plus": f"damage +{DAMAGE_PLUS}",
    "damage_doubled": "double damage",
}


def _roll_effect(world: World, blow: Blow) -> Blow:
    """Rolls on the table. The two effects on damage apply at once, and the others after the damage is done."""
    if not (blow.intended and doubles(blow.faces)) or (victim := standing_victim(world, blow)) is None:
        return blow
    face = world.die(blow.shot.attacker.id, "special effect")
    effect = (*_FACES_1_TO_4[victim.type.kind], *_FACES_5_TO_10)[face - 1]
    world.emit(EffectRolled(victim.id, face, effect))
    extra = {"damage_plus": DAMAGE_PLUS, "damage_doubled": blow.damage}.get(effect)
    if extra and blow.damage:
        parts = (*blow.damage_parts, Modifier("Special effect", extra, "special-effects"))
        return replace(blow, damage=blow.damage + extra, damage_parts=parts)
    return replace(blow, effect=effect)


def _apply_effect(world: World, blow: Blow) -> Blow:
    """Brings about the effect that was rolled, if its victim still stands."""
    if not blow.effect or (victim := standing_victim(world, blow)) is None:
        return blow
    attacker = blow.shot.attacker.id
    match blow.effect:
        case effect if effect in _CONDITIONS:
            condition, turns = _CONDITIONS[effect]
            afflict(world, victim.id, condition, None if turns is None else turns * PHASES_A_TURN)
        case "flees":
            afflict(world, victim.id, Condition.FLEEING, source=attacker)
            world.change(victim.id, Plan, steps=(), relative_move=None)
        case "power_leak":
            spend(world, victim.id, victim.pu // _LEAK_DIVISOR, "special effect")
        case "weapon_fails":
            lose_weapon(
                world, victim, attacker, lambda weapon: weapon.built_in and not uses_bare_hands(weapon), for_good=False
            )
        case "weapon_destroyed":
            lose_weapon(world, victim, attacker, lambda weapon: not uses_bare_hands(weapon), for_good=True)
        case "limb_lost":
            _lose_limb(world, victim, blow.shot)
        case "splits":
            _split(world, victim)
    return blow


def _lose_limb(world: World, victim: Unit, shot: Shot) -> None:
    """Takes a limb that holds a weapon or, if none does, any limb."""
    scene = world.scene
    limbs = parts_with_role(scene, victim, "arm") + parts_with_role(scene, victim, "leg")
    left = [limb for limb in limbs if limb not in lost_parts(victim)]
    armed = {part for weapon in victim[Armament].weapons for part in parts_holding(scene, victim, weapon)}
    if choices := [limb for limb in left if limb in armed] or left:
        limb = world.pick(shot.attacker.id, "which limb", choices)
        how: Loss = "severed" if shot.weapon.form in (Form.LASER, Form.IMPACT) else "paralysed"
        lose_part(world, victim.id, limb, how, shot.attacker.id)


def _split(world: World, whole: Unit) -> None:
    """Gives each half half the IP, one radius less and every other weapon. With no room, nothing happens."""
    stature = Stature(max(0, whole.radius - 1))
    at = _place_for_other_half(world.scene, whole.having(stature))
    if at is None or whole.ip < 2:
        return
    integrity = Integrity(whole.ip // 2, ceil(whole[Integrity].full / 2))
    armament = whole[Armament]
    kept = replace(armament, weapons=armament.weapons[0::2])
    given = replace(armament, weapons=armament.weapons[1::2])
    actions = tuple(each for each in whole.plan.actions if not isinstance(each, Attack) or each.weapon in kept.weapons)
    world.set(whole.id, stature, integrity, kept, replace(whole.plan, actions=actions))

    alike = [unit for unit in world.scene.units.values() if unit.identity.type == whole.identity.type]
    identity = replace(whole.identity, name="", number=len(alike) + 1)
    injuries = [whole.components[kind] for kind in (Wounds, Maimed) if kind in whole]
    body = (stature, integrity, given, *injuries, *capabilities_of(whole.type))
    other = world.spawn(identity, Position(at), whole.progress, Plan(), *body)
    world.emit(Split(whole.id, UnitId(other)))


def _place_for_other_half(scene: Scene, half: Unit) -> Hex | None:
    newcomer = Unit(EntityId(-1), half.components.values(), half.type, half.point_sized)
    return nearest_fit(scene.with_units([half]), newcomer, half.at, 2 * half[Stature].radius + 2)


MODULE = RuleModule(
    id="special_effects",
    name="Special effects",
    summary="A hit rolled on doubles may stun, maim or split its target.",
    rule_sets=("advanced",),
    damage_stages={DamageStep.AMOUNT: _roll_effect, DamageStep.AFTERMATH: _apply_effect},
    events={
        EffectRolled: EventWording(
            "special effect on {unit}: {effect}", "status", "special-effects", "Doubles, then d10 {face}", _WORDS
        ),
        Split: EventWording("{unit} splits in two", "news", "special-effects"),
    },
    shows_in=lambda event: isinstance(event, EffectRolled),
)
