"""The kinds of When that every battle has."""

from typing import Annotated

from components.duty import Woken
from components.vitals import Fallen
from game.base.quick_dataclass import dataclass
from game.model.clock import COMMAND, next_clock, tick
from game.model.events import Moved
from game.model.triggers import Asks, Sort, Who, ZoneName
from game.model.unit import footprint_at
from game.rules.duties import spots
from game.world import World
from systems.triggers.kinds import Cause, things_called, units_called


@dataclass(frozen=True)
class Enters(Cause):
    """Any of some units is in a zone, or has passed through it in this phase, on foot or as a rider."""

    TAG = "enters"
    LABEL = "Someone enters a zone"
    WORDS = "any of {who} enters {zone}"

    who: Who
    zone: ZoneName

    def has_happened(self, world: World) -> bool:
        units = {unit.id: unit for unit in units_called(world.scene, self.who)}
        covered = {at for unit in units.values() if unit.standing for at in unit.footprint}
        units |= {unit.vehicle: unit for unit in units.values() if unit.vehicle is not None}
        for event in world.events:
            if isinstance(event, Moved) and event.unit in units:
                covered.update(footprint_at(event.to, units[event.unit].radius))
        return not covered.isdisjoint(world.scene.hexes_of(self.zone))


@dataclass(frozen=True)
class TurnComes(Cause):
    """A turn is about to begin, and its orders have yet to be given."""

    TAG = "turn"
    LABEL = "A turn begins"
    WORDS = "turn {turn} begins"

    turn: Annotated[int, Asks(Sort.NUMBER, "Turn")]

    def has_happened(self, world: World) -> bool:
        coming = next_clock(world.clock)
        return coming.turn >= self.turn if coming.phase == COMMAND else world.clock.turn >= self.turn


@dataclass(frozen=True)
class IsSeen(Cause):
    """Any of some units is seen by an enemy that is able to act."""

    TAG = "seen"
    LABEL = "Someone is seen"
    WORDS = "any of {who} is seen by {by}"

    who: Who
    by: Annotated[str, Asks(Sort.UNITS, "By", blank="any enemy")] = ""

    def has_happened(self, world: World) -> bool:
        scene = world.scene
        targets = [unit for unit in units_called(scene, self.who) if unit.standing]
        watchers = [unit for unit in units_called(scene, self.by) if unit.working]
        if not self.by:
            watchers = [unit for unit in watchers if not unit.type.civilian]
        pairs = ((watcher, target) for watcher in watchers for target in targets)
        return any(scene.team_of(each) != scene.team_of(other) and spots(scene, each, other) for each, other in pairs)


@dataclass(frozen=True)
class IsAlerted(Cause):
    """Any of some units was woken at least `phases` ago, and is able to act. Felling it sooner keeps it quiet."""

    TAG = "alerted"
    LABEL = "A guard is alerted"
    WORDS = "any of {who} has been alert for {phases} phases"

    who: Who
    phases: Annotated[int, Asks(Sort.NUMBER, "For phases", least=0)] = 0

    def has_happened(self, world: World) -> bool:
        woken = [unit for unit in units_called(world.scene, self.who) if Woken in unit and unit.working]
        return any(tick(world.clock) - unit[Woken].at_tick >= self.phases for unit in woken)


@dataclass(frozen=True)
class Falls(Cause):
    """`count` of some units have fallen or, if there are fewer than that, all of them."""

    TAG = "falls"
    LABEL = "A unit falls"
    WORDS = "{count} of {who} fall"

    who: Who
    count: Annotated[int, Asks(Sort.NUMBER, "How many")] = 1

    def has_happened(self, world: World) -> bool:
        units = units_called(world.scene, self.who)
        fallen = [unit for unit in units if Fallen in unit]
        return bool(fallen) and len(fallen) >= min(self.count, len(units))


@dataclass(frozen=True)
class IsTaken(Cause):
    """Any of some items, or fallen units, is in the hands of one of the units `by`."""

    TAG = "taken"
    LABEL = "An item is taken"
    WORDS = "{what} is taken by {by}"

    what: Annotated[str, Asks(Sort.THINGS, "What")]
    by: Annotated[str, Asks(Sort.UNITS, "By", blank="anyone")] = ""

    def has_happened(self, world: World) -> bool:
        takers = {unit.id for unit in units_called(world.scene, self.by)}
        handled = {getattr(event, "item", None) for event in world.events}
        return any(thing.id in handled and thing.carrier in takers for thing in things_called(world.scene, self.what))
