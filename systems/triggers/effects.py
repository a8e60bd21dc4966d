"""The kinds of Then that every battle has."""

from dataclasses import replace
from typing import Annotated

from components.battlefield import ObjectiveProgress, Scoreboard
from components.identity import Awaited, Concealed, Identity, ItemIdentity
from game.base.ids import BATTLE
from game.base.quick_dataclass import dataclass
from game.model.events import Arrived, ObjectiveAdded, Told
from game.model.scenario import MOST_UNITS, Objective, ObjectiveKind
from game.model.trigger_state import AddedObjectives, Message, Messages, SecretTag, TriggerStates
from game.model.triggers import Asks, Sort, Who
from game.model.unit import Unit
from game.world import World
from systems.abilities.burrowing import Underground
from systems.command import bring_on
from systems.objectives import score_objectives
from systems.riding import add_units_and_riders
from systems.triggers.duties import wake
from systems.triggers.kinds import Effect, things_called, units_called

_Audience = Annotated[str, Asks(Sort.SIDE, "To", blank="everyone")]


@dataclass(frozen=True)
class Wake(Effect):
    """Ends the duty of some units."""

    TAG = "wake"
    LABEL = "Wake units"
    WORDS = "wake {who}"

    who: Annotated[str, Asks(Sort.UNITS, "Who", blank="everyone")] = ""

    def happen(self, world: World) -> None:
        for unit in units_called(world.scene, self.who):
            wake(world, unit.id)


@dataclass(frozen=True)
class Reveal(Effect):
    """Lets hidden units and items be seen by whoever has them in sight."""

    TAG = "reveal"
    LABEL = "Reveal what is hidden"
    WORDS = "reveal {who}"

    who: Annotated[str, Asks(Sort.THINGS, "Who")]

    def happen(self, world: World) -> None:
        for thing in things_called(world.scene, self.who):
            world.drop(thing.id, Concealed)


@dataclass(frozen=True)
class BringOn(Effect):
    """Puts some reserves on the map, and any such reinforcements that are not yet due."""

    TAG = "bring_on"
    LABEL = "Bring on units"
    WORDS = "bring on {who}"

    who: Who

    def happen(self, world: World) -> None:
        for unit in units_called(world.scene, self.who):
            if Awaited in unit and Underground not in unit:
                world.change(unit.id, Awaited, turn=1)  # With no room now, it comes as soon as there is some.
                bring_on(world, world.unit(unit.id))
        earlier = world.battle.get_or_default(TriggerStates).brought_on
        reserves = [each for each in world.scene.preparation.reserves if each.is_called(self.who)]
        coming = [each for each in reserves if each not in earlier][: MOST_UNITS - len(world.scene.units)]
        world.change(BATTLE, TriggerStates, brought_on=(*earlier, *coming))
        for id in add_units_and_riders(world, [replace(place, turn=1) for place in coming]):
            if world.unit(id).standing:
                world.emit(Arrived(id))


@dataclass(frozen=True)
class ShowMessage(Effect):
    """Shows some words to a side's team, or to everyone."""

    TAG = "message"
    LABEL = "Show a message"
    WORDS = "tell {side}: {text}"

    text: Annotated[str, Asks(Sort.TEXT, "Text")]
    side: _Audience = ""

    def happen(self, world: World) -> None:
        _tell(world, Message(self.side, text=self.text))


@dataclass(frozen=True)
class ShowHandout(Effect):
    """Shows a handout to a side's team, or to everyone."""

    TAG = "handout"
    LABEL = "Show a handout"
    WORDS = "show {handout} to {side}"

    handout: Annotated[str, Asks(Sort.HANDOUT, "Handout")]
    side: _Audience = ""

    def happen(self, world: World) -> None:
        _tell(world, Message(self.side, handout=self.handout))


@dataclass(frozen=True)
class AddObjective(Effect):
    """Gives a side another objective. The fields are those of an Objective, with 0 for no `count`."""

    TAG = "objective"
    LABEL = "Add an objective"
    WORDS = "give {side} a {kind} objective"

    side: Annotated[str, Asks(Sort.SIDE, "Side")]
    kind: Annotated[ObjectiveKind, Asks(Sort.CHOICE, "Kind")]
    who: Annotated[str, Asks(Sort.THINGS, "Who", blank="the usual")] = ""
    zone: Annotated[str, Asks(Sort.ZONE, "Zone", blank="none")] = ""
    count: Annotated[int, Asks(Sort.NUMBER, "How many", least=0)] = 0
    text: Annotated[str, Asks(Sort.TEXT, "Text")] = ""
    optional: Annotated[bool, Asks(Sort.FLAG, "Optional")] = False

    def happen(self, world: World) -> None:
        objective = Objective(self.side, self.kind, self.who, self.zone, self.count or None, self.text, self.optional)
        _publish_tag(world, self.who)
        added = world.battle.get_or_default(AddedObjectives).objectives
        world.set(BATTLE, AddedObjectives((*added, objective)))
        world.settings = world.settings.with_objectives_added([objective])
        world.change(BATTLE, Scoreboard, objectives=(*world.battle[Scoreboard].objectives, ObjectiveProgress()))
        world.emit(ObjectiveAdded(len(world.settings.objectives) - 1))
        score_objectives(world)


def _tell(world: World, message: Message) -> None:
    world.set(BATTLE, Messages((*world.battle.get_or_default(Messages).shown, message)))
    world.emit(Told(message.side, message.text, message.handout))


def _publish_tag(world: World, tag: str) -> None:
    """Moves a tag that was secret into the identity of all that have it, where objectives look for it."""
    for thing in world.things_with(SecretTag):
        if thing[SecretTag].tag == tag:
            world.drop(thing.id, SecretTag)
            world.change(thing.id, Identity if isinstance(thing, Unit) else ItemIdentity, tag=tag)
