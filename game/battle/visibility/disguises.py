"""The stand-in that other teams see in place of a disguised unit."""

from components.identity import Carried, Escorted
from components.movement import Position
from components.riding import Aboard
from game.model.scenario import Placement
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.disguise import DISGUISED, PASSES_FOR, apparent_identity
from systems.spawning import SET_UP, starting_components

_PLAIN_TO_SEE = (Position, Carried, Escorted, Aboard)


def as_it_seems(scene: Scene, unit: Unit) -> Unit:
    """A unit itself or, if it is disguised, a fresh unit of the type that it passes for, in its place."""
    if DISGUISED not in unit.conditions:
        return unit
    unit_type = scene.game_data.units[PASSES_FOR]
    place = Placement(PASSES_FOR, unit.identity.side, unit.place or scene.board.grid.hex_at(0, 0))
    kept = [component for component in unit.components.values() if isinstance(component, _PLAIN_TO_SEE)]
    components = [apparent_identity(unit), *starting_components(unit_type, place), *kept]
    stand_in = Unit(unit.id, components, unit_type, unit.point_sized)
    for set_up in scene.hooks[SET_UP]:
        stand_in = stand_in.having(*set_up(scene, stand_in, place))
    return stand_in
