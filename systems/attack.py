"""The attacks of one phase: who fires, in what order, and how each roll comes out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from components.battlefield import Cloud, Clouds
from components.identity import Concealed
from components.plan import Act, Activity, Deed, Program
from components.vitals import Armament
from game.base.dice import d10x
from game.base.ids import BATTLE
from game.model.clock import PHASES_A_TURN, cycle_of, tick
from game.model.definitions import Delivery, Smoke
from game.model.events import Attacked, Lobbed, Result, Smoked, VolleyBegan
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import Shot
from game.rules.combat.blast import blast_hexes, blast_radius, blast_shots, scattered_to
from game.rules.combat.odds import odds_of
from game.rules.combat.stray_shot import stray_dv
from game.rules.combat.targeting import choose_shot
from game.rules.combat.weapons import attacks_with, missile_of, partner_of
from game.rules.declaring import has_action_left, spare_actions
from game.rules.programs import programs_of
from game.rules.skills import PERSONAL_TACTICS, UNTRAINED, skill
from game.world import World
from systems import sonic
from systems.activity import mark_done, skip
from systems.blow import Blow, Stage
from systems.objects import put_down
from systems.power import spend

_PROJECTILES = (Delivery.BULLET, Delivery.THROWN, Delivery.LOBBED)


@dataclass(frozen=True)
class Attacks:
    """The attack system. Each hit or stray goes through `stages`, which the rule switches decide."""

    stages: Sequence[Stage]

    def __call__(self, world: World) -> None:
        phase = world.clock.phase
        actions = {u.id: act for u in world.scene.standing if (act := u.action_in(phase)) and act.deed is Deed.ATTACK}
        shots = _line_up(world, actions)
        for number, volley in enumerate(_volleys(world, list(shots))):
            if number:
                shots = _line_up(world, {unit: actions[unit] for unit in volley})
            self._fire(world, [shots[unit] for unit in volley if unit in shots])

    def _fire(self, world: World, shots: list[Shot]) -> None:
        """These shots were all lined up before any of them lands, so a unit that one destroys still fires."""
        scene = world.scene
        if shots:
            world.emit(VolleyBegan())
        for shot in shots:
            _commit(world, shot)
        for shot in shots:
            if shot.partner is not None and shot.partner < shot.attacker.id:
                continue
            if shot.tuning:
                sonic.find_resonance(world, shot)
            elif shot.weapon.delivery is Delivery.LOBBED:
                self._lob(world, scene, shot)
            else:
                for _ in range(1 if shot.special or shot.squeeze else attacks_with(shot.attacker, shot.weapon)):
                    self._roll(world, scene, shot)
            if shot.weapon.damage == "throw" and (missile := missile_of(scene, shot.attacker)):
                put_down(world, missile.id, shot.at)

    def _lob(self, world: World, scene: Scene, shot: Shot) -> None:
        unit = shot.attacker.id
        weapon = shot.weapon
        at = shot.at
        event = Lobbed(unit, shot.act.weapon, shot.origin, at, blast_radius(scene, weapon))
        if _shot_down(world, scene.occupants.get(at), shot):
            world.emit(replace(event, shot_down=True))
            return
        faces = world.roll(unit, "lob", 10, 2)
        if scattered := d10x(faces) <= shot.cr:
            at = scattered_to(scene, at, world.die(unit, "scatter", 6) - 1)
        world.emit(replace(event, at=at, faces=faces, scattered=scattered))
        if weapon.smoke:
            until = tick(world.clock) + PHASES_A_TURN * scene.game_data.rulings.smoke_turns
            cloud = Cloud(tuple(blast_hexes(scene, weapon, at)), weapon.smoke is Smoke.RADIOACTIVE, until)
            world.set(BATTLE, Clouds((*world.battle[Clouds].clouds, cloud)))
            world.emit(Smoked(cloud.hexes, cloud.radioactive))
        for caught in blast_shots(scene, shot, at):
            _give_away(world, caught)
            self._roll(world, scene, caught)

    def _roll(self, world: World, scene: Scene, shot: Shot) -> None:
        unit = shot.attacker.id
        stakes = shot.stakes
        event = _announced(scene, shot)
        if not shot.blast and _shot_down(world, shot.target, shot):
            world.emit(replace(event, result=Result.SHOT_DOWN))
            return
        skilled = bool(shot.skill_bonus) and world.check(unit, "weapon skill", shot.skill).passed
        faces = () if shot.squeeze else world.roll(unit, "attack", 10, 2)
        rolled = faces or (1, 2)
        result = stakes.result(rolled, skilled)
        world.emit(replace(event, result=result, faces=faces, to_hit=shot.to_hit_with(skilled)))
        total = stakes.total(rolled, skilled)
        damage = stakes.damage(rolled)
        blow = Blow(scene, shot, rolled, total, result, event.target, shot.at, damage, shot.damage_parts(rolled))
        if result is Result.REFLECTED and total >= stray_dv(scene, shot, shot.attacker):
            self._land(world, replace(blow, victim=unit, at=shot.origin))
        elif result in (Result.HIT, Result.STRAY):
            self._land(world, replace(blow, part=shot.part if result is Result.HIT else ""))

    def _land(self, world: World, blow: Blow) -> None:
        for stage in self.stages:
            if (passed_on := stage(world, blow)) is None:
                return
            blow = passed_on


def _line_up(world: World, actions: dict[int, Act]) -> dict[int, Shot]:
    """Each unit's shot as things stand. Those with none are skipped."""
    scene = world.scene
    chosen = sonic.paired(scene, {unit: _choose(scene, scene.units[unit], act) for unit, act in actions.items()})
    for unit, shot in chosen.items():
        if isinstance(shot, Refusal):
            skip(world, unit, actions[unit], shot)
    return {unit: shot for unit, shot in chosen.items() if isinstance(shot, Shot)}


def _choose(scene: Scene, unit: Unit, act: Act) -> Shot | Refusal:
    if not has_action_left(scene, unit):
        return Refusal.TOO_MANY_ACTIONS
    sustained = scene.game_data.weapons[act.weapon].delivery is Delivery.SUSTAINED
    return sonic.held_shot(scene, unit, act) if sustained else choose_shot(scene, unit, act)


def _volleys(world: World, attackers: list[int]) -> list[list[int]]:
    """Initiative: those who pass their check go first, lowest roll first, and then all the rest together."""
    scene = world.scene
    if len({scene.team_of(scene.units[unit]) for unit in attackers}) < 2:
        return [attackers]
    never = 101
    order = dict.fromkeys(attackers, never)
    for unit in attackers:
        if (score := skill(scene.units[unit], PERSONAL_TACTICS)) > UNTRAINED:
            check = world.check(unit, "initiative", score)
            order[unit] = d10x(check.faces) if check.passed else never
    for unit in attackers:
        act = scene.units[unit].action_in(scene.clock.phase)
        if act and act.partner in order and (partner := partner_of(scene, scene.units[unit], act)):
            order[unit] = order[partner.id] = max(order[unit], order[partner.id])
    return [list(volley) for _, volley in groupby(sorted(attackers, key=order.__getitem__), order.__getitem__)]


def _commit(world: World, shot: Shot) -> None:
    """Pays for a shot, and gives its firer away."""
    unit = shot.attacker.id
    weapon = shot.act.weapon
    mark_done(world, unit, shot.act)
    spend(world, unit, shot.pu, "attack")
    if shot.weapon.ammo is not None:
        fired = shot.attacker[Armament].fired
        world.change(unit, Armament, fired=fired | {weapon: fired.get(weapon, 0) + 1})
    world.drop(unit, Concealed)
    _give_away(world, shot)


def _give_away(world: World, shot: Shot) -> None:
    if shot.target:
        world.exposed.add((world.scene.team_of(shot.target), shot.attacker.id))


def _shot_down(world: World, target: Unit | None, shot: Shot) -> bool:
    """In ultraspeed, each Action left undeclared stops one projectile."""
    if target is None or shot.weapon.delivery not in _PROJECTILES or not world.scene.hostile(shot.attacker, target):
        return False
    scene = world.scene
    guard = world.unit(target.id)
    phase = world.clock.phase
    stopped = guard.activity.intercepted
    spare = spare_actions(scene, guard, cycle_of(phase)) - sum(cycle_of(each) == cycle_of(phase) for each in stopped)
    if not target.working or Program.ULTRASPEED not in programs_of(scene, guard) or spare <= 0:
        return False
    world.change(guard.id, Activity, intercepted=(*stopped, phase))
    return True


def _announced(scene: Scene, shot: Shot) -> Attacked:
    """The event for a shot, but for how it came out."""
    return Attacked(
        unit=shot.attacker.id,
        weapon=shot.act.weapon,
        origin=shot.origin,
        target=shot.target.id if shot.target else None,
        at=shot.at,
        result=Result.MISS,
        cr=shot.cr,
        defence=shot.defence,
        chance=odds_of(scene, shot).hit,
        structure=shot.target is None,
        blast=shot.blast,
        called=shot.part if shot.called else "",
        special=shot.special,
        partner=shot.partner,
    )
