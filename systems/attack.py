"""The attacks of one phase: who fires, at what, in what order, and what each pays."""

from collections.abc import Callable
from itertools import groupby

from components.actions import Attack
from components.identity import Concealed
from components.movement import Progress
from components.plan import Plan
from components.vitals import Armament
from game.base.dice import d10x
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.definitions import Delivery, Form, Weapon
from game.model.events import VolleyBegan
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.joining import joined
from game.rules.combat.shot import Shot
from game.rules.combat.targeting import choose_shot
from game.rules.combat.weapons import missile_of, partner_of
from game.rules.declaring import has_action_left
from game.rules.skills import UNTRAINED, SkillId, skill_rating
from game.world import World
from systems import sustained
from systems.activity import mark_done, skip
from systems.carrying import put_down
from systems.damage import set_ip
from systems.power import raise_emmer_net, spend

AttacksByUnit = dict[UnitId, Attack]
ShotsByUnit = dict[UnitId, Shot | Refusal]
OnFiring = Callable[[World, Shot], Shot]

_NO_INITIATIVE = 101
"""Worse than any roll."""


def choose_shots(scene: Scene, attacks: AttacksByUnit, *, only_costs: bool = False) -> ShotsByUnit:
    """The shot that each of some simultaneous attacks makes, or why it makes none.

    If `only_costs` are wanted, an attack that would cost and change the same at any enemy does not seek the best.
    """
    shots: ShotsByUnit = {}
    for id, attack in attacks.items():
        weapon = scene.game_data.weapons[attack.weapon]
        if weapon.delivery is Delivery.SUSTAINED:
            shots[id] = sustained.held_shot(scene, scene.units[id], attack)
        else:
            any_enemy = only_costs and not _firing_depends_on_target(weapon)
            shots[id] = choose_shot(scene, scene.units[id], attack, any_enemy=any_enemy)
    shots = sustained.without_lone_partners(scene, shots)
    return shots if only_costs else joined(scene, shots)


def _firing_depends_on_target(weapon: Weapon) -> bool:
    """True if a weapon is priced by range, leaves a thrown thing at its target, or may raise its Emmer net."""
    return bool(weapon.pu_per_metre) or weapon.damage == "throw" or weapon.form is Form.ELECTROMAGNETIC


@dataclass(frozen=True)
class Attacks:
    """The attack system."""

    choose: Callable[[Scene, AttacksByUnit], ShotsByUnit] = choose_shots
    on_firing: tuple[OnFiring, ...] = ()
    resolve: Callable[[World, Scene, Shot], None] | None = None
    """Rolls a shot and does its damage. A forecast has none, and only pays for its shots."""

    def __call__(self, world: World) -> None:
        phase = world.clock.phase
        units = world.standing_with(Plan)
        attacks = {unit.id: attack for unit in units if unit.plan.actions and (attack := unit.attack_in(phase))}
        if not attacks:
            return
        shots = self._line_up(world, attacks)
        for number, volley in enumerate(_volleys(world, shots)):
            if number:  # Earlier volleys have changed things.
                shots = self._line_up(world, {id: attacks[id] for id in volley})
            self._fire(world, [shots[id] for id in volley if id in shots])

    def _line_up(self, world: World, attacks: AttacksByUnit) -> dict[UnitId, Shot]:
        """Each unit's shot as things stand. Those with none are skipped."""
        scene = world.scene
        chosen = self.choose(
            scene, {id: each for id, each in attacks.items() if has_action_left(scene, scene.units[id])}
        )
        shots = {}
        for id, attack in attacks.items():
            shot = chosen.get(id, Refusal.TOO_MANY_ACTIONS)
            if isinstance(shot, Shot):
                shots[id] = shot
            else:
                skip(world, id, attack, shot)
        return shots

    def _fire(self, world: World, shots: list[Shot]) -> None:
        """Fires one volley. Its shots were all lined up before any lands, so a unit that one destroys still fires."""
        scene = world.scene
        if shots:
            world.emit(VolleyBegan())
        shots = [self._begin(world, shot) for shot in shots]
        for shot in shots:
            alert_target(world, shot)
        for shot in shots:
            if shot.partner is not None and shot.partner < shot.attacker.id:
                continue  # The partner's roll was for both.
            is_follower = shot.attacker.id in shot.mob[1:]
            if self.resolve and not is_follower:
                self.resolve(world, scene, shot)
            if shot.weapon.damage == "throw" and (missile := missile_of(scene, shot.attacker)):
                if isinstance(missile, Unit):
                    set_ip(world, missile.id, 0)  # A vehicle that is thrown is wrecked.
                put_down(world, missile.id, shot.at)

    def _begin(self, world: World, shot: Shot) -> Shot:
        """Pays for a shot, and returns it as the rule modules leave it."""
        _pay_for(world, shot)
        for change in self.on_firing:
            shot = change(world, shot)
        return shot


def alert_target(world: World, shot: Shot) -> None:
    """Shows an attacker to its target's team, and lets the target raise its Emmer net."""
    if shot.target:
        world.expose(shot.attacker.id, world.scene.team_of(shot.target))
        raise_emmer_net(world, shot.target.id, shot.weapon)


def _volleys(world: World, shots: dict[UnitId, Shot]) -> list[list[UnitId]]:
    """Sorts attackers by initiative. Those who pass their check go first, lowest roll first, and then the rest.

    Those who share a roll go with the slowest of them.
    """
    scene = world.scene
    attacks = {id: shot.attack for id, shot in shots.items()}
    if len({scene.team_of(scene.units[id]) for id in attacks}) < 2:
        return [list(attacks)]
    initiative = dict.fromkeys(attacks, _NO_INITIATIVE)
    for id in attacks:
        score = skill_rating(scene.units[id], SkillId.PERSONAL_TACTICS)
        if score > UNTRAINED and (check := world.check(id, "initiative", score)).passed:
            initiative[id] = d10x(check.faces)
    for id, attack in attacks.items():
        if attack.partner in initiative and (partner := partner_of(scene, scene.units[id], attack)):
            initiative[id] = initiative[partner.id] = max(initiative[id], initiative[partner.id])
    for id, shot in shots.items():
        if shot.mob:
            initiative[id] = max(initiative[member] for member in shot.mob)
    in_order = sorted(attacks, key=initiative.__getitem__)
    return [list(volley) for _, volley in groupby(in_order, initiative.__getitem__)]


def _pay_for(world: World, shot: Shot) -> None:
    """Takes a shot's Action, power and round, and ends its firer's concealment."""
    unit = shot.attacker.id
    weapon = shot.attack.weapon
    mark_done(world, unit, shot.attack)
    if shot.bought:
        world.change(unit, Progress, bought=shot.attacker.progress.bought + shot.bought)
        spend(world, unit, shot.bought, "movement")
    spend(world, unit, shot.pu - shot.bought, "attack")
    if shot.weapon.ammo is not None:
        fired = shot.attacker[Armament].fired
        world.change(unit, Armament, fired=fired | {weapon: fired.get(weapon, 0) + 1})
    world.drop(unit, Concealed)
