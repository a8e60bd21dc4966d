"""Lining up an attack: whether it is lawful, what it costs, and every modifier on it."""

from dataclasses import dataclass
from functools import cached_property

from components.conditions import Condition
from components.gm import Adjusted, Overruled
from components.plan import Act, Special
from game.base.dice import Faces, d10x
from game.base.hexes import Hex
from game.model.definitions import Delivery, Form, Weapon
from game.model.modifiers import Modifier, Modifiers, counting, total
from game.model.orders import Refusal
from game.model.scenario import Switch
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.body import callable_parts, trunk_of
from game.rules.characters.strength import punch_damage
from game.rules.combat.attack_roll import AIM_BONUS, AIM_PU, CALLED_SHOT, AttackRoll
from game.rules.combat.defence import MIRROR, defence
from game.rules.combat.unarmed import HARMLESS, holder_of, special_refusal
from game.rules.combat.weapons import is_unarmed, partner_of, range_of, weapon_refusal
from game.rules.movement.moves import within_reach
from game.rules.sight.line_of_sight import has_cover
from game.rules.sight.unit_sight import has_line, smoke_for
from game.rules.skills import UNTRAINED, skill, unarmed

HELPLESS_TARGET = 20
MADMAC_DOWN = -20


@dataclass(frozen=True)
class Shot:
    """A lawful attack on `target`, or with none on the hex `at`. The preview and the resolution both start here."""

    attacker: Unit
    act: Act
    weapon: Weapon
    origin: Hex
    target: Unit | None
    at: Hex
    pu: int
    cr: int
    aim: Modifiers
    situation: Modifiers
    defence: Modifiers
    bonus: Modifiers
    """Damage that is not aim."""
    fixed: int | None
    times: int
    cover: bool = False
    part: str = ""
    """The part that it strikes without a location roll."""
    called: bool = False
    special: Special | None = None
    squeeze: bool = False
    """On a unit that the attacker holds, so it needs no roll."""
    strays: bool = False
    skill: int = 0
    skill_bonus: int = 0
    partner: int | None = None
    tuning: bool = False
    """It only finds its target's resonance."""
    blast: bool = False

    @property
    def to_hit(self) -> Modifiers:
        """Everything that is added to the raw roll, but for a weapon skill's check."""
        return self.aim + self.situation

    def to_hit_with(self, skilled: bool) -> Modifiers:
        """`to_hit`, once the weapon skill's check has been made."""
        return self.to_hit + counting(Modifier("Weapon skill", self.skill_bonus * skilled, "skills"))

    @cached_property
    def stakes(self) -> AttackRoll:
        """The shot as bare numbers."""
        cr, dv = (0, -1000) if self.squeeze else (self.cr, total(self.defence))
        mirror = sum(part.value for part in self.defence if part.label == MIRROR)
        sums = total(self.aim), total(self.situation), total(self.bonus)
        return AttackRoll(cr, dv, *sums, self.fixed, self.times, self.strays, mirror, self.skill, self.skill_bonus)

    def damage_parts(self, faces: Faces) -> Modifiers:
        """The labelled damage of a hit with this throw."""
        base = (
            Modifier("Roll", d10x(faces), "attacks") if self.fixed is None else Modifier(self.weapon.name, self.fixed)
        )
        parts = (base, *self.aim, *self.bonus)
        return (*parts, Modifier("Doubled", max(1, total(parts)), "unarmed-combat")) if self.times == 2 else parts


def line_up(scene: Scene, unit: Unit, act: Act, target: Unit | Hex) -> Shot | Refusal:
    """The attack that `act` would make on a unit, a structure or, if lobbed, any hex."""
    refusal = attack_refusal(scene, unit, act) or _target_refusal(scene, unit, act, target)
    if refusal:
        return refusal
    shot = shot_at(scene, unit, act, target)
    if act.called and shot.target and act.called not in callable_parts(scene, shot.target, shot.cover):
        return Refusal.NO_SUCH_PART
    if shot.special and (refusal := special_refusal(scene, unit, shot.special, shot.target)):
        return refusal
    return Refusal.NO_POWER if unit.is_cc and shot.pu > unit.pu else shot


def attack_refusal(scene: Scene, unit: Unit, act: Act) -> Refusal | None:
    """Why a unit cannot make this attack on anything."""
    if not unit.working:
        return Refusal.OUT_OF_ACTION
    return Refusal.FLEEING if Condition.FLEEING in unit.conditions else weapon_refusal(scene, unit, act.weapon)


def shot_at(scene: Scene, unit: Unit, act: Act, target: Unit | Hex) -> Shot:
    """The numbers of an attack, whether or not it is lawful."""
    weapon = scene.game_data.weapons[act.weapon]
    rulings = scene.game_data.rulings
    victim, at = (target, target.at) if isinstance(target, Unit) else (None, target)
    sustained = weapon.delivery is Delivery.SUSTAINED
    lobbed = weapon.delivery is Delivery.LOBBED
    blow = unarmed(unit) if is_unarmed(weapon) else None
    squeeze = bool(blow and victim and holder_of(victim) == unit.id)
    special = act.special if blow and victim and not squeeze else None
    called = bool(act.called and victim) and not (sustained or lobbed or squeeze)
    partner = partner_of(scene, unit, act)
    pu = weapon.pu + weapon.pu_per_metre * max(1, gap(unit, target)) * scene.board.metres_per_hex
    tuning = bool(sustained and victim and not familiar(scene, unit, victim))
    harmless = weapon.damage == "none" or special in HARMLESS or tuning
    rating = skill(unit, weapon.skill) if weapon.skill else UNTRAINED
    return Shot(
        attacker=unit,
        act=act,
        weapon=weapon,
        origin=unit.at,
        target=victim,
        at=at,
        pu=(-(-pu // 2) if partner else pu) + AIM_PU * act.aim + act.kick if unit.is_cc else 0,
        cr=unit.type.cr,
        aim=counting(
            Modifier("Aiming program", AIM_BONUS * act.aim, "boosts"),
            Modifier("Unarmed skill", blow.attack if blow and not squeeze else 0, "unarmed-combat"),
            Modifier("Called shot", CALLED_SHOT * called, "hit-locations"),
        ),
        situation=situation(scene, unit, victim),
        defence=defence(scene, victim, weapon, unit),
        bonus=counting(
            Modifier("Kick", act.kick, "boosts"),
            Modifier("Unarmed damage", blow.damage if blow and not squeeze else 0, "unarmed-combat"),
        ),
        fixed=_fixed_damage(unit, weapon),
        times=0 if harmless else 2 if blow and blow.doubles_damage and not squeeze else 1,
        cover=bool(victim and not squeeze and in_cover(scene, unit.at, unit.height, victim)),
        part=act.called or trunk_of(scene, victim) if victim and (sustained or called) else "",
        called=called,
        special=special,
        squeeze=squeeze,
        strays=Switch.STRAYS in scene.settings.rules and not (called or lobbed or weapon.delivery is Delivery.MELEE),
        skill=rating,
        skill_bonus=rulings.weapon_skill_bonus if rating > UNTRAINED else 0,
        partner=partner.id if partner else None,
        tuning=tuning,
    )


def situation(scene: Scene, unit: Unit, target: Unit | None) -> Modifiers:
    """What counts toward the hit alone."""
    adjusted = unit.get(Adjusted)
    if not (unit.conditions or adjusted or (target and target.conditions)):
        return ()
    deflecting = target.affliction(Condition.DEFLECTING) if target else None
    return counting(
        Modifier("Helpless target", HELPLESS_TARGET * bool(target and not target.working), "attacks"),
        Modifier("Deflected", -deflecting.amount if deflecting else 0, "psychogenics"),
        Modifier("MadMac down", MADMAC_DOWN * (Condition.MADMAC_DOWN in unit.conditions), "special-effects"),
        Modifier(
            "Blind", -scene.game_data.rulings.blind_penalty * (Condition.BLIND in unit.conditions), "hit-locations"
        ),
        Modifier(adjusted.label or "GM's modifier", adjusted.to_hit, "attacks") if adjusted else Modifier("", 0),
    )


def in_cover(scene: Scene, origin: Hex, height: int, target: Unit) -> bool:
    """Whether a unit has cover from an eye `height` cm above a hex."""
    return has_cover(scene.board, origin, height, target.at, target.radius, target.height)


def familiar(scene: Scene, unit: Unit, target: Unit) -> bool:
    """Whether a unit's team knows the resonance of a target."""
    knowledge = scene.knowledge.get(scene.team_of(unit))
    return target.type.kind != "alien" or (knowledge is not None and target.identity.type in knowledge.familiar)


def path_refusal(scene: Scene, unit: Unit, act: Act, target: Unit | Hex) -> Refusal | None:
    """Why a weapon does not get from a unit to a target: range, reach, sight or smoke."""
    weapon = scene.game_data.weapons[act.weapon]
    board = scene.board
    if gap(unit, target) > range_of(scene, unit, act.weapon, shared=partner_of(scene, unit, act) is not None):
        return Refusal.OUT_OF_RANGE
    if weapon.delivery is Delivery.LOBBED:
        return None
    if weapon.delivery is Delivery.MELEE:
        level = board.surface_at(target.at) if isinstance(target, Unit) else board.ground(target).elevation
        if not within_reach(board, unit, unit.at, level):
            return Refusal.OUT_OF_REACH
    if not has_line(scene, unit, target, smoke_for(scene, unit)):
        return Refusal.NO_SIGHT
    if weapon.form is Form.LASER and scene.smoke and not has_line(scene, unit, target, scene.smoke):
        return Refusal.SMOKE
    return None


def _target_refusal(scene: Scene, unit: Unit, act: Act, target: Unit | Hex) -> Refusal | None:
    if isinstance(target, Unit):
        if not target.standing or target.id == unit.id:
            return Refusal.NO_TARGET
        if Overruled in unit and target.id == act.target:
            return None
        if not scene.knows_of(unit, target):
            return Refusal.NO_SIGHT
    else:
        lobbed = scene.game_data.weapons[act.weapon].delivery is Delivery.LOBBED
        if target not in scene.board or not (lobbed or scene.board.terrain(target).ip):
            return Refusal.NO_TARGET
        if Overruled in unit:
            return None
    return path_refusal(scene, unit, act, target)


def _fixed_damage(unit: Unit, weapon: Weapon) -> int | None:
    if isinstance(weapon.damage, int):
        return weapon.damage
    return {"punch": punch_damage(unit.type.physical), "throw": unit.type.physical, "none": 0}.get(weapon.damage)
