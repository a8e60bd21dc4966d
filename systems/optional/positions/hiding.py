"""Hiding: a unit that keeps still in cover for a turn may, on a stealth check, be unseen from any distance."""

from game.model.clock import COMMAND, next_clock
from game.model.presentation import CheckWording, ConditionWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.shot import Shot
from game.rules.skills import UNTRAINED, SkillId, skill_rating
from game.world import World
from systems.conditions import afflict, lift

HIDDEN = "hiding"
WORDING = ConditionWording("hides", "breaks cover", badge="hiding")
CHECK = "stealth"
CHECK_WORDING = CheckWording("stealth", "positions", routine=True)


def seen_within(scene: Scene, unit: Unit) -> int | None:
    """The hexes within which a hiding unit can be seen. None for any other."""
    if HIDDEN not in unit.conditions:
        return None
    return scene.board.hexes_in(scene.game_data.rulings.hidden_beyond)


def try_to_hide(world: World) -> None:
    """As deployment or a turn ends, each trained unit that has lain low in cover makes its check."""
    scene = world.scene
    if next_clock(scene.clock).phase != COMMAND or not scene.settings.fog:
        return
    for unit in world.standing_with():
        if HIDDEN in unit.conditions or not _lies_low(scene, unit):
            continue
        score = skill_rating(unit, SkillId.HIDING_AND_STEALTH)
        if score > UNTRAINED and world.check(unit.id, CHECK, score).passed:
            afflict(world, unit.id, HIDDEN)


def end_hiding_of_movers(world: World) -> None:
    """Ends the hiding of each unit that has moved, lost its cover or been put out of action."""
    for unit in world.standing_with():
        if HIDDEN in unit.conditions and not _lies_low(world.scene, unit):
            lift(world, unit.id, HIDDEN)


def break_cover(world: World, shot: Shot) -> Shot:
    """Ends an attacker's hiding."""
    lift(world, shot.attacker.id, HIDDEN)
    return shot


def _lies_low(scene: Scene, unit: Unit) -> bool:
    """True if a working unit stands in cover, and has neither moved nor attacked this turn."""
    is_still = not unit.progress.used and not unit.activity.attacked
    return unit.working and is_still and scene.board.terrain(unit.at).cover
