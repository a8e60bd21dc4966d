"""A stage: a shot that strayed flies on, into a bystander, a structure or nothing."""

from dataclasses import replace

from components.gm import Verdicts
from game.model.events import Result, Strayed
from game.model.unit import Unit
from game.rules.combat.stray_shot import stray_dv, stray_end, stray_groups
from game.world import World
from systems.blow import Blow


def fly_on(world: World, blow: Blow) -> Blow | None:
    """Turns a stray into a blow on whatever it strikes."""
    if blow.result is not Result.STRAY:
        return blow
    shot = blow.shot
    victim, picks = _victim(world, blow)
    at, structure = (victim.at, False) if victim else stray_end(blow.scene, shot)
    struck = victim.id if victim else None
    world.emit(Strayed(shot.attacker.id, shot.act.weapon, shot.at, at, struck, structure, picks))
    return replace(blow, victim=struck, at=at) if victim or structure else None


def _victim(world: World, blow: Blow) -> tuple[Unit | None, tuple[tuple[int, int | None], ...]]:
    """Who is hit, and each group's die with whom it picked. The GM's choice takes the place of the dice."""
    scene = blow.scene
    shot = blow.shot

    def hurts(unit: Unit | None) -> bool:
        return unit is not None and unit.standing and blow.total >= stray_dv(scene, shot, unit)

    verdicts = world.battle.or_blank(Verdicts).victims
    if shot.attacker.id in verdicts:
        chosen = scene.unit(verdicts[shot.attacker.id])
        return chosen if hurts(chosen) else None, ()
    picks: list[tuple[int, int | None]] = []
    for group in stray_groups(scene, shot):
        face = world.die(shot.attacker.id, "stray")
        picked = next((member.unit for member in group if face in member.faces), None)
        picks.append((face, picked.id if picked else None))
        if hurts(picked):
            return picked, tuple(picks)
    return None, tuple(picks)
