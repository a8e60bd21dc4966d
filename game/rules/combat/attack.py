"""Lining up an attack: whether it is lawful, what it costs, and every modifier on it."""

from collections.abc import Callable

from components.actions import Attack
from components.capabilities import HasBattery
from components.conditions import Condition
from components.gm import Adjusted, Overruled
from game.base.hexes import Hex
from game.model.definitions import Delivery, Form, Kind, Weapon
from game.model.hooks import Hook
from game.model.modifiers import Modifier, Modifiers, nonzero
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit, gap, ride_together
from game.rules.body import callable_parts, trunk_of
from game.rules.checks import chance_to_pass
from game.rules.combat.defence import defence_modifiers
from game.rules.combat.lobbing import lob_gets_there
from game.rules.combat.placement import placement_modifiers
from game.rules.combat.shot import Shot
from game.rules.combat.spotting import is_spotted
from game.rules.combat.unarmed import HARMLESS, HOLDS, holder_of, special_refusal
from game.rules.combat.weapons import arm_strength, is_unarmed, partner_of, range_of, unspotted_range_of, weapon_refusal
from game.rules.combat.wrecks import wreck_cover
from game.rules.handling import are_at_ends_of_a_link, within_reach
from game.rules.movement.late_penalty import penalty_owed
from game.rules.sight.line_of_sight import has_cover
from game.rules.sight.unit_sight import has_line, smoke_for
from game.rules.skills import UNTRAINED, skill_rating, unarmed_skill
from game.rules.strength import punch_damage

HELPLESS_TARGET = 20
MADMAC_DOWN = -20
WEAPON_SKILL_CHECK = "weapon skill"

TO_HIT = Hook[Callable[[Scene, Unit, Weapon, Unit | None], Modifiers]]("to hit")
"""Gives modifiers to the attack total, given the attacker, its weapon and the target. They add no damage."""

MAY_ADD_TO_HIT = Hook[Callable[[Scene, Shot], Modifiers]]("may add to hit")
"""Gives modifiers that facts hidden from this scene may add to a shot. They are shown apart from its odds."""

MAY_STRAY = Hook[Callable[[Weapon], bool]]("may stray")
"""Says whether a weapon's shots fly on when they fall short of the DV."""

ADJUST_SHOT = Hook[Callable[[Scene, Shot], Shot]]("adjust shot")
"""Changes anything about a shot, after the core rules have worked it out."""

SURROUNDINGS_COUNT = Hook[Callable[[Scene, Unit], bool]]("surroundings count")
"""Says whether other units or items may change a unit's attacks, defence, checks or gait in the coming phase.

A module whose hooks look beyond the units that they are given must fill this. Where it says no, the computer reuses
what it has worked out for like units.
"""


def line_up(scene: Scene, unit: Unit, attack: Attack, target: Unit | Hex) -> Shot | Refusal:
    """The shot that an attack would make at a unit, a structure or, if lobbed, any hex; or else why it cannot."""
    if refusal := attack_refusal(scene, unit, attack) or _target_refusal(scene, unit, attack, target):
        return refusal
    shot = shot_at(scene, unit, attack, target)
    if attack.called and shot.target and attack.called not in callable_parts(scene, shot.target, shot.cover):
        return Refusal.NO_SUCH_PART
    if shot.special and (refusal := special_refusal(scene, unit, shot.special, shot.target)):
        return refusal
    return Refusal.NO_POWER if shot.pu > unit.pu else shot


def attack_refusal(scene: Scene, unit: Unit, attack: Attack) -> Refusal | None:
    """Why a unit cannot make this attack on any target at all, or None if it can."""
    if not unit.working:
        return Refusal.OUT_OF_ACTION
    if Condition.FLEEING in unit.conditions:
        return Refusal.FLEEING
    if unit.enclosed:
        return Refusal.ENCLOSED
    if HasBattery not in unit and penalty_owed(scene, unit, attack):
        return Refusal.MOVED_TOO_FAR
    return weapon_refusal(scene, unit, attack.weapon)


def shot_at(scene: Scene, unit: Unit, attack: Attack, target: Unit | Hex, *, in_the_open: bool = False) -> Shot:
    """The numbers of an attack, whether or not it is lawful. `in_the_open` leaves cover out."""
    weapon = scene.game_data.weapons[attack.weapon]
    victim = target if isinstance(target, Unit) else None
    partner = partner_of(scene, unit, attack)
    sustained = weapon.delivery is Delivery.SUSTAINED
    finds_resonance = sustained and victim is not None and not knows_resonance(scene, unit, victim)
    skill = skill_rating(unit, weapon.skill) if weapon.skill else UNTRAINED
    skill_chance: float = 0
    skill_bonus = 0
    if skill > UNTRAINED:
        skill_chance = chance_to_pass(scene, unit, WEAPON_SKILL_CHECK, skill)
        skill_bonus = scene.game_data.rulings.weapon_skill_bonus
    does_no_damage = weapon.damage == "none" or finds_resonance
    has_cover = victim is not None and not in_the_open and in_cover(scene, unit.at, unit.height, victim)
    aimed_part = trunk_of(scene, victim) if victim and sustained else ""
    can_stray = any(may_stray(weapon) for may_stray in scene.hooks[MAY_STRAY])
    bought = penalty_owed(scene, unit, attack) if HasBattery in unit else 0
    situation = situation_modifiers(scene, unit, weapon, victim)
    if victim:
        situation += placement_modifiers(scene, unit, attack.weapon, victim)
    shot = Shot(
        attacker=unit,
        attack=attack,
        weapon=weapon,
        origin=unit.at,
        target=victim,
        at=target.at if isinstance(target, Unit) else target,
        pu=_power_cost(scene, unit, weapon, target, shared=partner is not None) + bought,
        cr=unit.type.cr,
        aim=(),
        situation=situation,
        defence=defence_modifiers(scene, victim, weapon, unit),
        bonus=(),
        fixed_damage=_fixed_damage(scene, unit, weapon),
        damage_multiplier=0 if does_no_damage else 1,
        cover=has_cover,
        part=aimed_part,
        strays=can_stray,
        skill=skill,
        skill_chance=skill_chance,
        skill_bonus=skill_bonus,
        partner=partner.id if partner else None,
        finds_resonance=finds_resonance,
        bought=bought,
    )
    if is_unarmed(weapon):
        shot = _with_unarmed_skill(shot)
    for adjust in scene.hooks[ADJUST_SHOT]:
        shot = adjust(scene, shot)
    return shot


def situation_modifiers(scene: Scene, unit: Unit, weapon: Weapon, target: Unit | None) -> Modifiers:
    """Modifiers to the attack total that do not add damage."""
    modifiers: list[Modifier] = []
    if target and not target.working and not target.type.is_vehicle:
        modifiers.append(Modifier("Helpless target", HELPLESS_TARGET, "attacks"))
    for to_hit in scene.hooks[TO_HIT]:
        modifiers += to_hit(scene, unit, weapon, target)
    if Condition.MADMAC_DOWN in unit.conditions:
        modifiers.append(Modifier("MadMac down", MADMAC_DOWN, "special-effects"))
    if Condition.BLIND in unit.conditions:
        modifiers.append(Modifier("Blind", -scene.game_data.rulings.blind_penalty, "hit-locations"))
    if adjusted := unit.get(Adjusted):
        modifiers.append(gm_modifier(adjusted.to_hit, adjusted.label))
    return nonzero(*modifiers) if modifiers else ()


def possible_modifiers(scene: Scene, shot: Shot) -> Modifiers:
    """The modifiers that facts hidden from this scene may add to a shot."""
    return tuple(modifier for may_add in scene.hooks[MAY_ADD_TO_HIT] for modifier in may_add(scene, shot))


def in_cover(scene: Scene, origin: Hex, height: int, target: Unit) -> bool:
    """True if a unit has cover from an eye that is `height` cm above the hex `origin`."""
    if target.at in wreck_cover(scene):
        return True
    return has_cover(scene.board, origin, height, target.at, target.radius, target.height)


def knows_resonance(scene: Scene, unit: Unit, target: Unit) -> bool:
    """True if a unit's team knows the resonance of a target's type. Only an alien's has to be found."""
    if target.type.kind is not Kind.ALIEN:
        return True
    knowledge = scene.knowledge.get(scene.team_of(unit))
    return knowledge is not None and target.identity.type in knowledge.familiar


def path_refusal(scene: Scene, unit: Unit, attack: Attack, target: Unit | Hex) -> Refusal | None:
    """Why a weapon does not get from a unit to a target (range, reach, sight or smoke), or None if it does."""
    weapon = scene.game_data.weapons[attack.weapon]
    board = scene.board
    if weapon.delivery is Delivery.MELEE and isinstance(target, Unit) and are_at_ends_of_a_link(board, unit, target):
        return None
    shared = partner_of(scene, unit, attack) is not None
    away = gap(unit, target)
    is_past_own_range = away > unspotted_range_of(scene, unit, attack.weapon, shared)
    if is_past_own_range and (
        away > range_of(scene, unit, attack.weapon, shared) or not is_spotted(scene, unit, target)
    ):
        return Refusal.OUT_OF_RANGE
    if weapon.delivery is Delivery.LOBBED:
        at = target.at if isinstance(target, Unit) else target
        return None if lob_gets_there(board, unit.at, at) else Refusal.NO_SIGHT
    if weapon.delivery is Delivery.MELEE:
        level = board.surface_at(target.at) if isinstance(target, Unit) else board.ground(target).elevation
        if not within_reach(board, unit, unit.at, level):
            return Refusal.OUT_OF_REACH
    if not has_line(scene, unit, target, smoke_for(scene, unit)):
        return Refusal.NO_SIGHT
    if weapon.form is Form.LASER and scene.smoke and not has_line(scene, unit, target, scene.smoke):
        return Refusal.SMOKE
    return None


def _target_refusal(scene: Scene, unit: Unit, attack: Attack, target: Unit | Hex) -> Refusal | None:
    """Why this unit or hex cannot be attacked. A GM's overruling sets range and sight aside."""
    if isinstance(target, Unit):
        if not target.standing or target.id == unit.id or target.enclosed or ride_together(unit, target):
            return Refusal.NO_TARGET
        if Overruled in unit and target.id == attack.target:
            return None
        if not scene.knows_of(unit, target):
            return Refusal.NO_SIGHT
    else:
        lobbed = scene.game_data.weapons[attack.weapon].delivery is Delivery.LOBBED
        if target not in scene.board or not (lobbed or scene.board.terrain(target).ip):
            return Refusal.NO_TARGET
        if Overruled in unit:
            return None
    return path_refusal(scene, unit, attack, target)


def _power_cost(scene: Scene, unit: Unit, weapon: Weapon, target: Unit | Hex, shared: bool) -> int:
    """The PU of one shot. Each of two who share it pays half, rounded up."""
    if HasBattery not in unit:
        return 0
    pu = weapon.pu
    if weapon.pu_per_metre:
        pu += weapon.pu_per_metre * max(1, gap(unit, target)) * scene.board.metres_per_hex
    return (pu + 1) // 2 if shared else pu


def _with_unarmed_skill(shot: Shot) -> Shot:
    """An unarmed shot as a squeeze, if the attacker holds the target, or else with what its skill adds."""
    if shot.target and holder_of(shot.target) == shot.attacker.id:
        return shot._replace(squeeze=True, cover=False)
    skill = unarmed_skill(shot.attacker)
    special = shot.attack.special if shot.target else None
    if special in HOLDS:  # A hold's damage is a squeeze's, to which skill adds nothing.
        to_hit = nonzero(Modifier("Unarmed skill", skill.attack, "unarmed-combat"))
        squeezes = 0 if shot.attack.gentle else 1
        return shot._replace(situation=to_hit + shot.situation, damage_multiplier=squeezes, special=special)
    multiplier = 2 if skill.doubles_damage else 1
    return shot._replace(
        aim=nonzero(Modifier("Unarmed skill", skill.attack, "unarmed-combat")),
        bonus=nonzero(Modifier("Unarmed damage", skill.damage, "unarmed-combat")),
        damage_multiplier=0 if special in HARMLESS else multiplier * shot.damage_multiplier,
        special=special,
    )


def _fixed_damage(scene: Scene, unit: Unit, weapon: Weapon) -> int | None:
    """The damage of a weapon that does not use the attack's raw roll."""
    match weapon.damage:
        case "d10x":
            return None
        case "punch":
            return punch_damage(arm_strength(scene, unit))
        case "throw":
            return arm_strength(scene, unit)
        case "none":
            return 0
    return weapon.damage


def gm_modifier(to_hit: int, reason: str = "") -> Modifier:
    """The GM's modifier on a unit's attacks. It is labelled with the `reason`, which only the GM may read."""
    return Modifier(reason or "GM's modifier", to_hit, "attacks")
