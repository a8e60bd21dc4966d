"""Keen senses, which find whoever is hiding or hidden nearby."""

from components.cybernetics import Augmented
from components.identity import Concealed
from game.model.augment import Trait
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.augments.fitted import with_trait
from game.rules.sight.unit_sight import can_see, notices
from game.world import World


def senses_keenly(scene: Scene, unit: Unit, other: Unit) -> bool:
    """True if a unit has keen senses, and another is within their range and in sight."""
    senses = with_trait(scene, unit, Trait.SENSES)
    if senses is None or other.enclosed:
        return False
    return gap(unit, other) <= scene.board.hexes_in(senses.augment.range) and can_see(scene, unit, other)


def find_the_hidden(world: World) -> None:
    """Shows to a team each unit that only the keen senses of one of its own can pick out."""
    scene = world.scene
    for unit in world.standing_with(Augmented):
        if not with_trait(scene, unit, Trait.SENSES):
            continue
        team = scene.team_of(unit)
        for other in scene.standing:
            if scene.team_of(other) == team or not senses_keenly(scene, unit, other):
                continue
            if Concealed in other or not notices(scene, unit, other):
                world.expose(other.id, team)
