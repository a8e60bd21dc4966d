"""The entities of one battle. This is the only module that calls esper."""

import weakref
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

import esper

from components.battlefield import Clock, Clouds, Intelligence, Ruins
from components.gm import Verdicts
from game.base.dice import Dice, Faces, Occasion, Roll, d10x
from game.base.ids import BATTLE
from game.model.events import Checked, Event
from game.model.record import Snapshot
from game.model.scenario import Scenario
from game.model.scene import Scene
from game.model.unit import Item, Thing, Unit, assemble

C = TypeVar("C")
System = Callable[["World"], None]

_names = count()
_abandoned: list[str] = []
"""esper's contexts are global, so those of collected worlds are deleted when the next world is made."""


class _Processor(esper.Processor):
    def __init__(self, system: System) -> None:
        self.system = system

    def process(self, world: "World") -> None:
        self.system(world)


class World:
    """Holds the components, hands them out as unchanging things, and collects a phase's rolls and events."""

    def __init__(self, scenario: Scenario, dice: Dice, systems: Sequence[System], start: Snapshot) -> None:
        self.scenario = scenario
        self.dice = dice
        self.events: list[Event] = []
        self.rolls: list[Roll] = []
        self.exposed: set[tuple[str, int]] = set()
        """(team, unit): who has been given away to whom in this phase."""
        self._rolled: Counter[tuple[int, str]] = Counter()
        self._scene: Scene | None = None
        self._name = f"battle {next(_names)}"
        esper.switch_world(self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)
        for order, system in enumerate(systems):
            esper.add_processor(_Processor(system), priority=-order)
        self.restore(start)

    def restore(self, snapshot: Snapshot) -> None:
        """Puts everything back as it was."""
        self._enter()
        esper.clear_database()
        self._entities = {id: esper.create_entity(*thing.components.values()) for id, thing in snapshot.things.items()}
        self._things = dict(snapshot.things)
        self.board = snapshot.board
        self._changed()

    def snapshot(self) -> Snapshot:
        """Everything as it is. Components are frozen, so this is a shallow copy."""
        return Snapshot(dict(self._things), self.board)

    def run_phase(self) -> None:
        """Runs every system once."""
        self._enter()
        esper.process(self)

    def take_events(self) -> tuple[Event, ...]:
        """The events since the last call, which also ends the phase's count of rolls and exposures."""
        events = tuple(self.events)
        self.events = []
        self.rolls = []
        self._rolled.clear()
        self.exposed.clear()
        return events

    @property
    def scene(self) -> Scene:
        """The whole battle, for the rules to look at."""
        if self._scene is None or self._scene.board is not self.board:
            self._scene = scene_of(self.scenario, Snapshot(self._things, self.board))
        return self._scene

    @property
    def battle(self) -> Thing:
        """The entity that stands for the battle itself."""
        return self._things[BATTLE]

    @property
    def clock(self) -> Clock:
        """The phase being run or, between phases, the next."""
        return self.battle[Clock]

    def unit(self, id: int) -> Unit:
        """A unit as it now is."""
        unit = self._things[id]
        assert isinstance(unit, Unit)
        return unit

    def units_with(self, kind: type) -> list[Unit]:
        """The units that have a component, in order of id."""
        return [unit for unit in self.scene.units.values() if kind in unit]

    def spawn(self, *components: object) -> int:
        """Makes an entity and returns its id."""
        self._enter()
        id = len(self._things)
        self._entities[id] = esper.create_entity(*components)
        self._refresh(id)
        return id

    def set(self, id: int, *components: object) -> None:
        """Adds components to an entity, or replaces those of their types."""
        self._enter()
        for component in components:
            esper.add_component(self._entities[id], component)
        self._refresh(id)

    def change(self, id: int, kind: type[C], **fields: Any) -> None:
        """Replaces some fields of one component, starting from its defaults if the entity has none."""
        self.set(id, replace(self._things[id].or_blank(kind), **fields))  # type: ignore[type-var]

    def drop(self, id: int, *kinds: type) -> None:
        """Removes whichever of these components an entity has."""
        if held := [kind for kind in kinds if kind in self._things[id]]:
            self._enter()
            for kind in held:
                esper.remove_component(self._entities[id], kind)
            self._refresh(id)

    def emit(self, event: Event) -> None:
        """Records that something happened."""
        self.events.append(event)

    def roll(self, unit: int, purpose: str, sides: int = 10, count: int = 1) -> Faces:
        """Rolls dice for a unit, unless the GM has supplied them."""
        clock = self.clock
        number = self._rolled[unit, purpose]
        self._rolled[unit, purpose] += 1
        occasion = Occasion(clock.turn, clock.phase, unit, purpose, number)
        supplied = dict(self.battle.or_blank(Verdicts).dice).get(occasion, ())
        fits = len(supplied) == count and all(1 <= face <= sides for face in supplied)
        faces = supplied if fits else self.dice.roll(occasion, sides, count)
        self.rolls.append(Roll(occasion, sides, faces))
        return faces

    def die(self, unit: int, purpose: str, sides: int = 10) -> int:
        """One die."""
        return self.roll(unit, purpose, sides)[0]

    def pick(self, unit: int, purpose: str, choices: Sequence[C]) -> C:
        """One of some choices, at random."""
        return choices[self.die(unit, purpose, len(choices)) - 1 if len(choices) > 1 else 0]

    def check(self, unit: int, purpose: str, score: int) -> Checked:
        """A stat or skill check: d10x at or under the score."""
        faces = self.roll(unit, purpose, 10, 2)
        self.emit(checked := Checked(unit, purpose, faces, score, d10x(faces) <= score))
        return checked

    def percentile(self, unit: int, purpose: str, score: int) -> bool:
        """Whether d100 comes at or under the score."""
        face = self.die(unit, purpose, 100)
        self.emit(Checked(unit, purpose, (face,), score, face <= score))
        return face <= score

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _refresh(self, id: int) -> None:
        components: tuple[object, ...] = esper.components_for_entity(self._entities[id])
        self._things[id] = assemble(id, components, self.scenario.game_data, self.board.metres_per_hex)
        self._changed()

    def _changed(self) -> None:
        self._scene = None


def scene_of(scenario: Scenario, snapshot: Snapshot) -> Scene:
    """A snapshot with everything disclosed."""
    things = snapshot.things
    battle = snapshot.things[BATTLE]
    return Scene(
        settings=scenario.settings,
        game_data=scenario.game_data,
        board=snapshot.board,
        clock=battle[Clock],
        units={id: thing for id, thing in things.items() if type(thing) is Unit},
        items={id: thing for id, thing in things.items() if type(thing) is Item},
        clouds=battle[Clouds].clouds,
        damaged=dict(battle[Ruins].damaged),
        knowledge=battle[Intelligence].teams,
        zones={zone.name: zone for zone in scenario.zones},
    )
