"""The entities of one battle, stored in esper. This is the only module that calls it."""

import threading
import weakref
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any, TypeVar

import esper

from components.battlefield import Clock, Clouds, Intelligence, Ruins
from components.gm import SuppliedResults
from components.movement import Position
from components.networks import Networks
from components.plan import Plan
from game.base.dice import Dice, Faces, Occasion, Roll, d10x
from game.base.ids import BATTLE, EntityId, UnitId
from game.base.quick_dataclass import replace
from game.model.board import Board
from game.model.event_kinds import Event
from game.model.events import Checked
from game.model.record import Snapshot
from game.model.scenario import ScenarioSettings
from game.model.scene import Scene
from game.model.unit import Item, Thing, Unit, assemble
from game.rules.checks import extra_dice, modified_score
from game.rules.movement.moves import Move

C = TypeVar("C")
System = Callable[["World"], None]

_esper_lock = threading.RLock()
"""esper has one current context for the whole process, so threads take turns to switch it and use it."""
_context_numbers = count()
_abandoned_contexts: list[str] = []
"""The contexts of worlds that have been collected. They are deleted when the next world is made."""


class Exposure:
    """Stands for `World.exposed` among the component types that `World.has_changed` is asked about."""


class Presence:
    """Likewise stands for an entity's coming onto the map or leaving it. A move is not that."""


class _Processor(esper.Processor):
    def __init__(self, systems: Sequence[System]) -> None:
        self.systems = systems

    def process(self, world: "World") -> None:
        for system in self.systems:
            system(world)


class World:
    """What systems read and change. It also collects a phase's events and rolls.

    esper holds the components. A system finds its units with a query, writes with `set`, `change` and `drop`, and
    gives the rules `scene`. Units and scenes are frozen copies, which are kept until a write outdates them.

    A forecast passes the few units that are `acting`. The others stay in the scene, but no query finds them.
    """

    def __init__(
        self, scene: Scene, battle: Thing, dice: Dice, systems: Sequence[System], acting: Iterable[Unit] | None = None
    ) -> None:
        self.dice = dice
        self.events: list[Event] = []
        self.rolls: list[Roll] = []
        self.moves: list[tuple[UnitId, Move]] = []
        """The steps and leaps made in this phase."""
        self.exposed: set[tuple[str, UnitId]] = set()
        """Each (team, unit) for which the unit has been given away to the team in this phase."""
        self._rolls_made: dict[tuple[UnitId, str], int] = {}
        self._context = f"battle {next(_context_numbers)}"
        weakref.finalize(self, _abandoned_contexts.append, self._context)
        with _esper_lock:
            esper.switch_world(self._context)
            while _abandoned_contexts:
                esper.delete_world(_abandoned_contexts.pop())
            esper.add_processor(_Processor(systems))
        self.restore(scene, battle, acting)

    def restore(self, scene: Scene, battle: Thing, acting: Iterable[Unit] | None = None) -> None:
        """Replaces everything with the things of a scene, and the entity that stands for its battle."""
        self._scene = scene
        self._frozen: dict[EntityId, Thing] = {BATTLE: battle}
        """The frozen copy of each entity in esper that has not been written to since the copy was made."""
        self._newer_than_scene: set[EntityId] = set()
        self._snapshot = Snapshot({}, scene.board)
        self._newer_than_snapshot: set[EntityId] = set()
        self._standing_with: dict[type, list[Unit]] = {}
        """The answers to `standing_with`, kept until a unit is written to."""
        self._ids_with: dict[type, dict[EntityId, None]] = {}
        """The answers to queries, in order of id. esper forgets its own at every write, but these last until an entity
        gains or loses the component."""
        self.clock = battle[Clock]
        """The phase that is being run or, between phases, the next."""
        self._entity_of: dict[EntityId, int] = {}
        self._id_of: dict[int, EntityId] = {}
        self._writes = 0
        self._last_write_of: dict[type, int] = {}
        self._last_asked_by: dict[str, int] = {}
        with _esper_lock:
            self._enter()
            esper.clear_database()
            for thing in (battle, *(scene.things() if acting is None else acting)):
                self._store(thing)

    def snapshot(self) -> Snapshot:
        """Everything as it is now. An entity that has not changed is the same object as in the last snapshot."""
        changed = {id: self.thing(id) for id in sorted(self._newer_than_snapshot)}
        self._newer_than_snapshot.clear()
        self._snapshot = Snapshot({**self._snapshot.things, **changed}, self.board)
        return self._snapshot

    def run_phase(self) -> None:
        """Runs every system once."""
        with _esper_lock:
            self._enter()
            esper.process(self)

    def take_events(self) -> tuple[Event, ...]:
        """The events since the last call. The call also ends the phase's record of rolls, moves and exposures."""
        events = tuple(self.events)
        self.events = []
        self.rolls = []
        self.moves = []
        self._rolls_made = {}
        if self.exposed:
            self.exposed.clear()
            self._note_write(Exposure)
        return events

    @property
    def scene(self) -> Scene:
        """The battle as it is now, for the rules to look at."""
        if self._newer_than_scene:
            self._scene = _updated(self._scene, [self.thing(id) for id in sorted(self._newer_than_scene)])
            self._newer_than_scene.clear()
        return self._scene

    @property
    def board(self) -> Board:
        """The ground as it is now."""
        return self._scene.board

    @board.setter
    def board(self, board: Board) -> None:
        self._scene = self._scene.changed(board=board)
        self._note_write(Board)

    @property
    def settings(self) -> ScenarioSettings:
        """The scenario's settings, with any objectives that have been added since it began."""
        return self._scene.settings

    @settings.setter
    def settings(self, settings: ScenarioSettings) -> None:
        self._scene = self._scene.changed(settings=settings)

    @property
    def battle(self) -> Thing:
        """The entity that stands for the battle itself."""
        return self.thing(BATTLE)

    def set_clock(self, clock: Clock) -> None:
        """Moves the battle on to another phase."""
        with _esper_lock:
            self._enter()
            esper.add_component(self._entity_of[BATTLE], clock)
        self._frozen.pop(BATTLE, None)
        self._newer_than_snapshot.add(BATTLE)
        self._scene = self._scene.changed(clock=clock)
        self.clock = clock

    def thing(self, id: EntityId) -> Thing:
        """An entity as it is now."""
        if thing := self._frozen.get(id):
            return thing
        if id not in self._entity_of:
            return self._scene.items.get(id) or self._scene.units[UnitId(id)]
        with _esper_lock:
            self._enter()
            components: tuple[object, ...] = esper.components_for_entity(self._entity_of[id])
        thing = self._frozen[id] = assemble(id, components, self._scene.game_data, self.board.metres_per_hex)
        return thing

    def unit(self, id: UnitId) -> Unit:
        """A unit as it is now."""
        unit = self.thing(id)
        assert isinstance(unit, Unit)
        return unit

    def things_with(self, kind: type) -> list[Thing]:
        """The entities that have a component of this type, in order of id."""
        ids = self._ids_with.get(kind)
        if ids is None:
            with _esper_lock:
                self._enter()
                found: list[tuple[int, object]] = esper.get_component(kind)
            ids = self._ids_with[kind] = dict.fromkeys(sorted([self._id_of[entity] for entity, _ in found]))
        frozen = self._frozen
        return [frozen.get(id) or self.thing(id) for id in ids] if ids else []

    def units_with(self, kind: type) -> list[Unit]:
        """The units that have a component of this type, in order of id."""
        things = self.things_with(kind)
        return [thing for thing in things if isinstance(thing, Unit)] if things else []

    def standing_with(self, kind: type = Position) -> Sequence[Unit]:
        """The standing units that have a component of this type, in order of id. By default, all that stand."""
        units = self._standing_with.get(kind)
        if units is None:
            things = self.things_with(kind)
            units = [thing for thing in things if isinstance(thing, Unit) and thing.standing] if things else []
            self._standing_with[kind] = units
        return units

    def has_changed(self, asker: str, kinds: Iterable[type]) -> bool:
        """True if a component of any of these types has been written since `asker` last asked, or if it never has."""
        last_asked = self._last_asked_by.get(asker)
        self._last_asked_by[asker] = self._writes
        if last_asked is None:
            return True
        for kind in kinds:  # noqa: SIM110 - This runs in every phase, and a loop is quicker than `any`.
            if self._last_write_of.get(kind, 0) > last_asked:
                return True
        return False

    def spawn(self, *components: object) -> EntityId:
        """Makes an entity, and returns its id. In a forecast, that is not the id of anything left in the scene."""
        id = EntityId(max([*self._entity_of, *self._scene.units, *self._scene.items]) + 1)
        with _esper_lock:
            self._enter()
            self._store(Thing(id, ()))
        self.set(id, *components)
        return id

    def set(self, id: EntityId, *components: object) -> None:
        """Adds components to an entity, in place of any of the same types."""
        with _esper_lock:
            entity = self._entity_to_write(id)
            for component in components:
                kind = type(component)
                if kind in self._ids_with and id not in self._ids_with[kind]:
                    del self._ids_with[kind]
                if kind is Position and not esper.has_component(entity, Position):
                    self._note_write(Presence)
                esper.add_component(entity, component)
                self._note_write(kind)

    def change(self, id: EntityId, kind: type[C], **fields: Any) -> None:
        """Replaces some fields of one component, starting from its defaults if the entity has none."""
        self.set(id, replace(self.thing(id).get_or_default(kind), **fields))  # type: ignore[type-var]

    def drop(self, id: EntityId, *kinds: type) -> None:
        """Removes whichever of these components an entity has."""
        thing = self.thing(id)
        for kind in kinds:
            if kind in thing:
                with _esper_lock:
                    entity = self._entity_to_write(id)
                    if esper.has_component(entity, kind):  # A forecast stores no plan for a unit that is not acting.
                        esper.remove_component(entity, kind)
                        self._ids_with.pop(kind, None)
                self._note_write(kind)
                if kind is Position:
                    self._note_write(Presence)

    def emit(self, event: Event) -> None:
        """Records that something happened."""
        self.events.append(event)

    def expose(self, unit: UnitId, team: str) -> None:
        """Gives a unit away to a team as this phase ends, whether or not the team can see it."""
        self.exposed.add((team, unit))
        self._note_write(Exposure)

    def roll(self, unit: UnitId, purpose: str, sides: int = 10, count: int = 1) -> Faces:
        """Rolls dice for a unit, unless the GM has supplied that roll."""
        clock = self.clock
        number = self._rolls_made.get((unit, purpose), 0)
        self._rolls_made[unit, purpose] = number + 1
        occasion = Occasion(clock.turn, clock.phase, unit, purpose, number)
        faces = dict(self.battle.get_or_default(SuppliedResults).dice).get(occasion, ())
        if len(faces) != count or not all(1 <= face <= sides for face in faces):
            faces = self.dice.roll(occasion, sides, count)
        self.rolls.append(Roll(occasion, sides, faces))
        return faces

    def die(self, unit: UnitId, purpose: str, sides: int = 10) -> int:
        """Rolls one die."""
        return self.roll(unit, purpose, sides)[0]

    def pick(self, unit: UnitId, purpose: str, choices: Sequence[C]) -> C:
        """Picks one of some choices at random. With only one, nothing is rolled."""
        if len(choices) == 1:
            return choices[0]
        return choices[self.die(unit, purpose, len(choices)) - 1]

    def check(self, unit: UnitId, purpose: str, score: int) -> Checked:
        """Makes a stat or skill check: a d10x at or under the score, as rule modules modify it."""
        score = modified_score(self.scene, self.unit(unit), purpose, score)
        faces = self.roll(unit, purpose, 10, 2)
        dice = extra_dice(self.scene, self.unit(unit), purpose)
        extra = sum(die.change(self.die(unit, f"{purpose} die", die.sides)) for die in dice)
        checked = Checked(unit, purpose, faces, score, d10x(faces) + extra <= score, extra)
        self.emit(checked)
        return checked

    def percentile(self, unit: UnitId, purpose: str, score: int) -> bool:
        """Rolls a d100, and returns True if it is at or under the score."""
        face = self.die(unit, purpose, 100)
        self.emit(Checked(unit, purpose, (face,), score, face <= score))
        return face <= score

    def _enter(self) -> None:
        """Makes this world esper's current one. The lock must be held."""
        if esper.current_world != self._context:
            esper.switch_world(self._context)

    def _store(self, thing: Thing) -> None:
        entity = esper.create_entity(*thing.components.values())
        self._ids_with.clear()
        self._entity_of[thing.id] = entity
        self._id_of[entity] = thing.id
        self._frozen[thing.id] = thing
        self._newer_than_snapshot.add(thing.id)

    def _entity_to_write(self, id: EntityId) -> int:
        """esper's number for an entity that is about to change. The lock must be held."""
        self._enter()
        if id not in self._entity_of:
            thing = self.thing(id)  # A forecast has touched something that is not acting, and must not start to.
            self._store(thing.having_only(each for each in thing.components.values() if type(each) is not Plan))
        if id != BATTLE:
            self._standing_with = {}
        self._frozen.pop(id, None)
        self._newer_than_scene.add(id)
        self._newer_than_snapshot.add(id)
        return self._entity_of[id]

    def _note_write(self, kind: type) -> None:
        self._writes += 1
        self._last_write_of[kind] = self._writes


def _updated(scene: Scene, things: list[Thing]) -> Scene:
    """A scene with some of its entities replaced. `things` are in order of id."""
    if things[0].id == BATTLE:
        battle = things[0]
        fields = {"clock": battle[Clock], "damaged": dict(battle[Ruins].damaged)}
        if battle[Intelligence].teams is not scene.knowledge:
            fields["knowledge"] = battle[Intelligence].teams
        if Networks in battle:
            fields["networks"] = battle[Networks].networks
        if battle[Clouds].clouds is not scene.clouds:
            fields["clouds"] = battle[Clouds].clouds
        scene = scene.changed(**fields)
    if units := [thing for thing in things if isinstance(thing, Unit)]:
        scene = scene.with_units(units)
    if items := {thing.id: thing for thing in things if isinstance(thing, Item)}:
        scene = scene.changed(items={**scene.items, **items})
    return scene
