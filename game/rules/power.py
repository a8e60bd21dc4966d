"""What it costs to keep a commando running, and where it can get power back."""

from components.vitals import Power
from game.model.definitions import Kind
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.handling import is_beside

UPKEEP = 1
"""PU a turn."""
RECHARGE = 1
"""The most PU that a battery takes in a turn, from any source."""
WAKES_ABOVE = 20
"""The PU above which an inert unit wakes."""
IMPACT_PER_PU = 10
"""The Impact damage that gives its victim 1 PU."""


def power_sources(scene: Scene) -> list[Item | Unit]:
    """The generators and dead aliens on the map."""
    generators = [item for item in scene.items.values() if item.type.power_source and item.place]
    fallen = (unit for unit in scene.units.values() if not unit.standing and unit.place)
    return [*generators, *(unit for unit in fallen if unit.dead and unit.type.kind is Kind.ALIEN)]


def beside_power_source(scene: Scene, unit: Unit) -> bool:
    """True if a unit is next to something that it can recharge from."""
    return any(is_beside(scene, unit, source) for source in power_sources(scene))


def room_for_power(unit: Unit) -> int:
    """How many more PU a unit's own battery would hold."""
    power = unit.get(Power)
    return power.full - power.pu if power else 0


def own_power(unit: Unit) -> int:
    """The PU in a unit's own battery, without any pack's. They are what it keeps after the battle."""
    power = unit.get(Power)
    return power.pu if power else 0
