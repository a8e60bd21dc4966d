"""The `final_blow` switch: a stage that may leave a character standing on 1 IP, once a battle."""

from dataclasses import replace

from components.vitals import Spared
from game.rules.combat.odds import final_blow_score
from game.world import World
from systems.blow import Blow


def cling_on(world: World, blow: Blow) -> Blow:
    """A blow that would fell a character stops 1 IP short on a passed check."""
    victim = world.scene.unit(blow.victim)
    if victim is None or not victim.standing or blow.damage - blow.absorbed < victim.ip:
        return blow
    score = final_blow_score(world.scene, victim)
    if not score or not world.check(victim.id, "final blow", score).passed:
        return blow
    world.set(victim.id, Spared())
    return replace(blow, absorbed=blow.damage - victim.ip + 1)
