"""Mobs: like units that attack one target in one phase roll once, and on a hit each does its damage."""

from collections.abc import Collection, Iterator

from components.actions import Attack
from components.component import Component
from game.base.quick_dataclass import dataclass
from game.model.definitions import Delivery
from game.model.event_kinds import Event
from game.model.events import Attacked
from game.model.figures import Figure
from game.model.modifiers import Modifier, Modifiers, nonzero, total
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import shot_at
from game.rules.combat.joining import JOINS, MOST_FROM_JOINING, are_alike
from game.rules.combat.odds import odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.weapons import range_of, weapons_of
from game.rules.deeds import DEED_DANGERS, DeedDanger
from game.rules.unit_states import UNIT_STATES, Notes
from systems.rule_module import RuleModule

MOBS = "mobs"
_ROLLED_APART = (Delivery.LOBBED, Delivery.SUSTAINED)


@dataclass(frozen=True, slots=True)
class Mobbing(Component):
    """Whether the unit joins mobs. One without this does."""

    TAG = "mobbing"
    PUBLIC = True

    joins: bool = True


def mob_bonus(scene: Scene, size: int) -> int:
    """What a mob of so many adds to its one roll."""
    rulings = scene.game_data.rulings
    return min(rulings.most_mob_bonus, rulings.mob_step * (size - 1))


def full_mob_size(scene: Scene) -> int:
    """The size beyond which a mob's bonus grows no more."""
    rulings = scene.game_data.rulings
    return 1 + rulings.most_mob_bonus // rulings.mob_step


def can_join(shot: Shot) -> bool:
    """True for a plain, damaging attack on a unit. Anything boosted, called, lobbed or sustained is rolled apart."""
    attack = shot.attack
    if attack.aim or attack.kick or attack.called or shot.special or shot.squeeze:
        return False
    is_harmful = shot.target is not None and shot.damage_multiplier > 0
    return is_harmful and shot.weapon.delivery not in _ROLLED_APART and shot.attacker.get_or_default(Mobbing).joins


def as_mob(scene: Scene, shots: list[Shot]) -> list[Shot]:
    """Each of some shots as part of one mob. All take the numbers of the best placed, which makes the roll."""
    in_order = sorted(shots, key=lambda shot: (-odds_of(scene, shot).lands, shot.attacker.id))
    lead = in_order[0]
    bonus = Modifier(f"Mob of {len(shots)}", mob_bonus(scene, len(shots)), MOBS)
    shared = lead._replace(situation=(*lead.situation, bonus), mob=tuple(shot.attacker.id for shot in in_order))
    return [
        shared._replace(attacker=own.attacker, attack=own.attack, origin=own.origin, pu=own.pu, bought=own.bought)
        for own in in_order
    ]


def _what_a_mob_shares(shot: Shot) -> tuple[object, ...]:
    """What must be equal for shots to be one mob. That includes their damage, which a hit multiplies."""
    assert shot.target is not None
    damage = (shot.fixed_damage, total(shot.bonus), shot.damage_multiplier)
    return shot.attacker.side, shot.attacker.identity.type, shot.attack.weapon, shot.target.id, damage


def _join(scene: Scene, shots: list[Shot]) -> list[Shot]:
    groups: dict[object, list[Shot]] = {}
    for shot in filter(can_join, shots):
        groups.setdefault(_what_a_mob_shares(shot), []).append(shot)
    return [shot for group in groups.values() if len(group) > 1 for shot in as_mob(scene, group)]


def _number_alike(unit: Unit, units: Collection[Unit]) -> int:
    """How many of some units could mob with one of them, itself included."""
    if not (unit.type.weapons and unit.get_or_default(Mobbing).joins):
        return 1
    alike = [other for other in units if other.working and are_alike(unit, other)]
    return len([other for other in alike if other.get_or_default(Mobbing).joins])


def _most_bonus(scene: Scene, shot: Shot, units: Collection[Unit]) -> Modifiers:
    """The bonus of a mob of those units that are like the attacker. It could do without any aim or kick."""
    plain = shot._replace(attack=Attack(shot.attack.phase, shot.attack.weapon))
    if not can_join(plain):
        return ()
    return nonzero(_bonus_modifier(scene, max(1, _number_alike(shot.attacker, units))))


def _bonus_modifier(scene: Scene, size: int) -> Modifier:
    return Modifier("Mob", mob_bonus(scene, size), MOBS)


def _notes(scene: Scene, unit: Unit) -> list[str]:
    if not unit.get_or_default(Mobbing).joins:
        return ["Fights alone"]
    size = _number_alike(unit, scene.standing)
    return [f"Mobs with {size - 1} more: up to +{mob_bonus(scene, size)} to hit"] if size > 1 else []


def _dangers(scene: Scene, unit: Unit, enemy: Unit) -> Iterator[DeedDanger]:
    """The damage that an enemy's blow would gain from a mob, so that the computer keeps out of a swarm's reach."""
    melee = [id for id in weapons_of(enemy) if scene.game_data.weapons[id].delivery is Delivery.MELEE]
    size = _number_alike(enemy, scene.standing) if melee else 1
    if size < 2:
        return
    alone = shot_at(scene, enemy, Attack(0, melee[0]), unit, in_the_open=True)
    helped = alone._replace(situation=(*alone.situation, _bonus_modifier(scene, size)))
    gain = odds_of(scene, helped).mean_damage - odds_of(scene, alone).mean_damage
    yield DeedDanger(range_of(scene, enemy, melee[0]), gain)


def _is_mob_attack(event: Event) -> bool:
    return isinstance(event, Attacked) and bool(event.followers)


MODULE = RuleModule(
    id=MOBS,
    name="Mobs",
    summary="Like units that attack one target in one phase roll once, at a bonus, and each does its damage.",
    hooks=(
        JOINS.add(_join),
        MOST_FROM_JOINING.add(_most_bonus),
        UNIT_STATES.add(Notes(_notes)),
        DEED_DANGERS.add(_dangers),
    ),
    figures=(Figure("Joins mobs", Mobbing, "joins", if_missing=Mobbing(), tip="Off, it always makes its own roll."),),
    shows_in=_is_mob_attack,
)
