"""Entities as unchanging values: what the rules, the views and the snapshots are made of."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Self, TypeVar

from components.actions import Action, Attack
from components.capabilities import Repairable
from components.conditions import Affliction, Afflictions, Condition
from components.cybernetics import Augmented
from components.identity import Carried, Escorted, Identity, ItemIdentity
from components.movement import Position, Progress
from components.plan import Activity, Plan
from components.riding import Aboard
from components.vitals import Fallen, Integrity, Life, Power, Stature
from game.base.hexes import Hex, disc, distance
from game.base.ids import EntityId, UnitId
from game.model.augmented_type import augmented_type_by_id
from game.model.definitions import GameData, ItemType, UnitType, centimetres

C = TypeVar("C")

HELPLESS = frozenset(
    {
        Condition.STUNNED,
        Condition.UNCONSCIOUS,
        Condition.INERT,
        Condition.JACKED_IN,
        Condition.DRIVERLESS,
        Condition.CYBERSHOCK,
    }
)
"""The conditions under which a unit can neither see, move nor act."""
OUT_OF_CONTROL = frozenset({Condition.BERSERK, Condition.OVERLAID})
"""The conditions under which a unit fights by itself, and takes no orders."""

_NO_CONDITIONS: frozenset[str] = frozenset()
_NO_PLAN = Plan()
_NO_PROGRESS = Progress()
_NO_ACTIVITY = Activity()


class Thing:
    """An entity: an id and at most one component of each type."""

    components: dict[type, Any]
    at: Hex
    """Its centre hex. A thing that is not on the map has no such attribute."""

    def __init__(self, id: EntityId, components: Iterable[object]) -> None:
        self.id = id
        held = self.components = {type(component): component for component in components}
        self.place: Hex | None = None
        """Its centre hex, or None if it is not on the map."""
        if Position in held:
            self.place = self.at = self.components[Position].at
        self.carrier: UnitId | None = self.components[Carried].by if Carried in held else None
        """The unit that carries it, if any does."""

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return isinstance(other, Thing) and self.id == other.id and self.components == other.components

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.id}, {sorted(map(repr, self.components.values()))})"

    def __getitem__(self, kind: type[C]) -> C:
        component: C = self.components[kind]
        return component

    def __contains__(self, kind: type) -> bool:
        return kind in self.components

    def get(self, kind: type[C]) -> C | None:
        """The component of this type, if it has one."""
        return self.components.get(kind)

    def get_or_default(self, kind: type[C]) -> C:
        """The component of this type or, if it has none, one made of that type's defaults."""
        return self.components.get(kind) or kind()

    def having(self, *components: object) -> Self:
        """A copy with these components added or replaced: for asking the rules "what if"."""
        return self.having_only([*self.components.values(), *components])

    def having_only(self, components: Iterable[object]) -> Self:
        """A copy with these components and no others."""
        return type(self)(self.id, components)


class Item(Thing):
    """A thing that lies on the map or is carried."""

    radius = 0

    def __init__(self, id: EntityId, components: Iterable[object], type: ItemType) -> None:
        super().__init__(id, components)
        self.type = type
        self.name = self[ItemIdentity].name or type.name

    def having_only(self, components: Iterable[object]) -> "Item":
        return Item(self.id, components, self.type)


class Unit(Thing):
    """A commando, human, alien or vehicle. In another team's view it has only its public components.

    A `point_sized` unit fills one hex whatever its radius, as every unit does on a map of large hexes.
    """

    id: UnitId
    vehicle: UnitId | None = None
    """The vehicle or mount that it is aboard. It then has that vehicle's hexes, and takes up none of its own."""
    enclosed = False
    """True if it is aboard a closed vehicle."""
    footprint: tuple[Hex, ...]
    """The hexes that it covers, the centre first. A unit that is not on the map has no such attribute."""

    def __init__(self, id: EntityId, components: Iterable[object], type: UnitType, point_sized: bool) -> None:
        super().__init__(id, components)
        held = self.components
        self.type = type
        self.point_sized = point_sized
        self.identity: Identity = held[Identity]
        self.side: str = held[Escorted].side if Escorted in held else self.identity.side
        """The side whose orders it takes. It is empty for a civilian on their own."""
        radius = type.radius
        if Aboard in held:
            self.vehicle = held[Aboard].vehicle
            self.enclosed = held[Aboard].closed
            radius = held[Aboard].radius
        if Stature in held:
            radius = held[Stature].radius
        self.radius: int = 0 if point_sized else radius
        if self.place is not None:
            self.footprint = footprint_at(self.place, self.radius)
        self.height = centimetres(type.height)
        self.plan: Plan = held.get(Plan, _NO_PLAN)
        self.progress: Progress = held.get(Progress, _NO_PROGRESS)
        self.activity: Activity = held.get(Activity, _NO_ACTIVITY)
        self.afflictions: tuple[Affliction, ...] = ()
        self.conditions: frozenset[str] = _NO_CONDITIONS
        if Afflictions in held:
            self.afflictions = held[Afflictions].active
            self.conditions = frozenset(each.condition for each in self.afflictions)
        self.standing = self.place is not None and Fallen not in held
        """True if it is on the map and has not fallen, so that it takes up its hexes and can be attacked."""
        self.working = self.standing and self.conditions.isdisjoint(HELPLESS)
        """True if it is standing, and able to see, move and act."""

    def having_only(self, components: Iterable[object]) -> "Unit":
        return Unit(self.id, components, self.type, self.point_sized)

    @property
    def name(self) -> str:
        """Its own name, or its type's."""
        return name_of(self.identity, self.type)

    @property
    def ip(self) -> int:
        """The IP that keep it standing."""
        integrity: Integrity = self.components[Integrity]
        return integrity.ip

    @property
    def pu(self) -> int:
        """The PU that it can spend, a pack's included. It is 0 if it has no battery, or if the figure is secret."""
        power = self.components.get(Power)
        return power.pu + power.pack if power else 0

    @property
    def jacked_in(self) -> bool:
        """True if its mind is in a network. Its body is helpless, but it takes orders."""
        return self.standing and Condition.JACKED_IN in self.conditions

    @property
    def out_of_control(self) -> bool:
        """True if it is working, but fights by itself."""
        return self.working and not self.conditions.isdisjoint(OUT_OF_CONTROL)

    @property
    def takes_orders(self) -> bool:
        """True if it is working and under control, or is jacked in."""
        return (self.working and not self.out_of_control) or self.jacked_in

    @property
    def dead(self) -> bool:
        """True if it has fallen for good. A repairable unit that falls is only down."""
        return Fallen in self and Repairable not in self and not self.dying

    @property
    def dying(self) -> bool:
        """True if it has fallen, and lives on for now, whether or not its wounds have been treated."""
        return Fallen in self and Life in self and not self[Life].ended

    def action_in(self, phase: int) -> Action | None:
        """The action that it has declared for a phase."""
        for action in self.plan.actions:
            if action.phase == phase:
                return action
        return None

    def attack_in(self, phase: int) -> Attack | None:
        """The action that it has declared for a phase, if that is an attack."""
        action = self.action_in(phase)
        return action if isinstance(action, Attack) else None

    def affliction(self, condition: str) -> Affliction | None:
        """The details of a condition, if it is under that condition."""
        for affliction in self.afflictions:
            if affliction.condition == condition:
                return affliction
        return None


def footprint_at(centre: Hex, radius: int) -> tuple[Hex, ...]:
    """The hexes that a unit of some radius covers, the centre first."""
    return _large_footprint(centre, radius) if radius else (centre,)


@lru_cache(maxsize=4096)
def _large_footprint(centre: Hex, radius: int) -> tuple[Hex, ...]:
    return tuple(disc(centre, radius))


def name_of(identity: Identity, unit_type: UnitType) -> str:
    """A unit's own name, or its type's name with its number."""
    if identity.name:
        return identity.name
    return f"{unit_type.name} {identity.number}" if identity.number else unit_type.name


def gap(a: Unit | Item, b: Unit | Item | Hex) -> int:
    """The distance in hexes from the edge of one thing to the edge of another. Adjacent things are 1 apart."""
    if isinstance(b, Hex):
        return max(0, distance(a.at, b) - a.radius)
    return max(0, distance(a.at, b.at) - a.radius - b.radius)


def ride_together(a: Unit, b: Unit) -> bool:
    """True if two units are aboard one vehicle, or one is aboard the other."""
    return (a.vehicle or a.id) == (b.vehicle or b.id) and a.id != b.id


def assemble(id: EntityId, components: Iterable[object], game_data: GameData, metres_per_hex: int) -> Thing:
    """The unit, item or plain thing that these components make."""
    components = tuple(components)
    for component in components:
        if type(component) is Identity:
            unit = Unit(id, components, game_data.units[component.type], metres_per_hex > 1)
            if Augmented in unit.components:
                unit.type = augmented_type_by_id(game_data, component.type, unit[Augmented].fittings)
            return unit
        if type(component) is ItemIdentity:
            return Item(id, components, game_data.items[component.type])
    return Thing(id, components)


def public_identity(identity: Identity, number: int = 0) -> Identity:
    """A unit's identity as another team knows it, with that team's `number`. Its own would tell how many there are."""
    return Identity(identity.type, identity.side, identity.name, number, identity.tag)
