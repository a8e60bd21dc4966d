"""How a shot that has been paid for comes out: its rolls, its blast, and the blows that it lands."""

from collections.abc import Sequence

from components.battlefield import Cloud, Clouds
from components.plan import Activity, Program
from game.base.dice import d10x
from game.base.hexes import DIRECTIONS, Hex
from game.base.ids import BATTLE
from game.base.quick_dataclass import dataclass, replace
from game.model.clock import PHASES_A_TURN, cycle_of, tick
from game.model.definitions import Delivery, Smoke, Weapon
from game.model.events import Attacked, Lobbed, Result, Smoked
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import WEAPON_SKILL_CHECK
from game.rules.combat.attack_roll import distribution_of
from game.rules.combat.blast import blast_hexes, blast_radius, blast_shots, scattered_to
from game.rules.combat.shot import Shot
from game.rules.combat.stray_shot import stray_dv
from game.rules.combat.weapons import rolls_an_attack
from game.rules.declaring import spare_actions
from game.rules.programs import programs_of
from game.world import World
from systems import sustained
from systems.attack import alert_target
from systems.blow import Blow, DamageStage
from systems.unarmed import next_blow

_PROJECTILES = (Delivery.BULLET, Delivery.THROWN, Delivery.LOBBED)
_SQUEEZE_FACES = (1, 2)
"""A squeeze is not rolled. It counts as a throw that is not doubles."""


@dataclass(frozen=True)
class AttackResolver:
    """Rolls shots. Each hit or stray becomes a blow, which goes through `stages`."""

    stages: Sequence[DamageStage]

    def __call__(self, world: World, scene: Scene, shot: Shot) -> None:
        """Resolves one shot. `scene` is the battle as the shot's volley began."""
        if shot.finds_resonance:
            sustained.find_resonance(world, shot)
        elif shot.weapon.delivery is Delivery.LOBBED:
            self._lob(world, scene, shot)
        else:
            self.roll(world, scene, shot)
            for _ in range(rolls_an_attack(shot.attacker, shot.weapon) - 1):
                following = next_blow(world, shot)
                if following is None:
                    break
                self.roll(world, scene, following)

    def _lob(self, world: World, scene: Scene, shot: Shot) -> None:
        unit = shot.attacker.id
        at = shot.at
        event = Lobbed(unit, shot.attack.weapon, shot.origin, at, blast_radius(scene, shot.weapon))
        if _try_shooting_down(world, scene.occupants.get(at), shot):
            world.emit(replace(event, shot_down=True))
            return
        faces = world.roll(unit, "lob", 10, 2)
        scattered = d10x(faces) <= shot.cr
        if scattered:
            at = scattered_to(scene, at, world.die(unit, "scatter", len(DIRECTIONS)) - 1)
        world.emit(replace(event, at=at, faces=faces, scattered=scattered))
        if shot.weapon.smoke:
            _lay_smoke(world, scene, shot.weapon, at)
        for caught in blast_shots(scene, shot, at):
            alert_target(world, caught)
            self.roll(world, scene, caught)

    def roll(self, world: World, scene: Scene, shot: Shot) -> None:
        """Makes one attack roll, and lands its blow."""
        unit = shot.attacker.id
        event = _unresolved_event(shot)
        if not shot.blast and _try_shooting_down(world, shot.target, shot):
            world.emit(replace(event, result=Result.SHOT_DOWN))
            return
        skilled = bool(shot.skill_bonus) and world.check(unit, WEAPON_SKILL_CHECK, shot.skill).passed
        thrown = () if shot.squeeze else world.roll(unit, "attack", 10, 2)
        faces = thrown or _SQUEEZE_FACES
        roll = shot.roll
        result = roll.result(faces, skilled)
        world.emit(replace(event, result=result, faces=thrown, to_hit=shot.to_hit_after_check(skilled)))

        if shot.mob and result is not Result.HIT:  # Only one shot of a mob's flies on.
            shot = shot._replace(mob=())
            roll = shot.roll
        total = roll.total(faces, skilled)
        blow = Blow(
            scene, shot, faces, total, result, event.target, shot.at, roll.damage(faces), shot.damage_parts(faces)
        )
        if result is Result.HIT:
            self._land(world, replace(blow, part=shot.part))
        elif result is Result.STRAY:
            self._land(world, blow)
        elif result is Result.REFLECTED and total >= stray_dv(scene, shot, shot.attacker):
            self._land(world, replace(blow, victim=unit, at=shot.origin))

    def _land(self, world: World, blow: Blow) -> None:
        for stage in self.stages:
            passed_on = stage(world, blow)
            if passed_on is None:
                return
            blow = passed_on


def _lay_smoke(world: World, scene: Scene, weapon: Weapon, at: Hex) -> None:
    until = tick(world.clock) + PHASES_A_TURN * scene.game_data.rulings.smoke_turns
    cloud = Cloud(tuple(blast_hexes(scene, weapon, at)), weapon.smoke is Smoke.RADIOACTIVE, until)
    world.set(BATTLE, Clouds((*world.battle[Clouds].clouds, cloud)))
    world.emit(Smoked(cloud.hexes, cloud.radioactive))


def _try_shooting_down(world: World, target: Unit | None, shot: Shot) -> bool:
    """True if the target stops a projectile. In ultraspeed, each Action that it left undeclared stops one."""
    if target is None or shot.weapon.delivery not in _PROJECTILES or not target.working:
        return False
    scene = world.scene
    guard = world.unit(target.id)
    if not scene.hostile(shot.attacker, target) or Program.ULTRASPEED not in programs_of(scene, guard):
        return False
    phase = world.clock.phase
    stopped = guard.activity.intercepted
    stopped_this_cycle = [each for each in stopped if cycle_of(each) == cycle_of(phase)]
    if len(stopped_this_cycle) >= spare_actions(scene, guard, cycle_of(phase)):
        return False
    world.change(guard.id, Activity, intercepted=(*stopped, phase))
    return True


def _unresolved_event(shot: Shot) -> Attacked:
    """The Attacked event for a shot, with its result not yet filled in."""
    return Attacked(
        unit=shot.attacker.id,
        weapon=shot.attack.weapon,
        origin=shot.origin,
        target=shot.target.id if shot.target else None,
        at=shot.at,
        result=Result.MISS,
        cr=shot.cr,
        defence=shot.defence,
        chance=distribution_of(shot.roll).hit,
        structure=shot.target is None,
        blast=shot.blast,
        called=shot.part if shot.called else "",
        special=shot.special,
        partner=shot.partner,
        followers=shot.mob[1:],
    )
