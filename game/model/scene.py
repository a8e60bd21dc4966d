"""What the rules look at: the whole battle when a phase runs, or a side's view of it for everything else."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import field
from typing import Any, Literal, Self, TypeVar

from components.battlefield import (
    Clock,
    Cloud,
    Clouds,
    Ghost,
    Intelligence,
    Knowledge,
    ObjectiveProgress,
    Outcome,
    Ruins,
)
from components.conditions import Condition
from components.gm import FollowingFog
from components.identity import Buried
from components.networks import Network, Networks
from game.base.caches import cached_property
from game.base.hex_set import HexSet
from game.base.hexes import Hex
from game.base.ids import BATTLE, EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.model.board import Board
from game.model.definitions import GameData, Kind
from game.model.hooks import Hooks
from game.model.scenario import Handout, Label, Preparation, ScenarioSettings, Zone
from game.model.unit import Item, Thing, Unit

T = TypeVar("T")

_CACHES_OF_FIELD = {
    "units": ("standing", "occupants", "_loads", "squad"),
    "items": ("_loads",),
    "clouds": ("smoke", "radioactive_smoke"),
    "knowledge": ("_seen_by_team",),
    "side": ("squad",),
}
"""The cached properties that are worked out from each field."""


@dataclass(frozen=True)
class Scene:
    """One moment of a battle. `units` and `items` are in order of id, and include any that are off the map."""

    settings: ScenarioSettings
    game_data: GameData
    hooks: Hooks
    """What the battle's rule modules add to the rules."""
    board: Board
    clock: Clock
    units: Mapping[UnitId, Unit]
    items: Mapping[EntityId, Item]
    clouds: tuple[Cloud, ...]
    damaged: Mapping[Hex, int]
    """The damage that standing structures have taken."""
    knowledge: Mapping[str, Knowledge]
    """By team. A side's view has its own team's alone."""
    zones: Mapping[str, Zone]
    preparation: Preparation = field(default=Preparation(), kw_only=True)
    """The triggers, reserves, handouts and notes. A side's view has none."""
    networks: tuple[Network, ...] = field(default=(), kw_only=True)
    """The computer networks. A side's view has only the nodes that its team has found."""

    @cached_property
    def standing(self) -> tuple[Unit, ...]:
        """The units that are on the map and have not fallen."""
        return tuple([unit for unit in self.units.values() if unit.standing])

    @cached_property
    def occupants(self) -> dict[Hex, Unit]:
        """The standing unit in each hex that has one. A vehicle's hexes are its own, and not its riders'."""
        return {at: unit for unit in self.standing if unit.vehicle is None for at in unit.footprint}

    @cached_property
    def smoke(self) -> frozenset[Hex]:
        """Every hex with smoke of either kind."""
        return frozenset(at for cloud in self.clouds for at in cloud.hexes)

    @cached_property
    def radioactive_smoke(self) -> frozenset[Hex]:
        """Every hex with smoke that stops all sight."""
        return frozenset(at for cloud in self.clouds if cloud.radioactive for at in cloud.hexes)

    @cached_property
    def _loads(self) -> dict[UnitId, list[EntityId]]:
        """The ids of the things that each unit carries."""
        loads: dict[UnitId, list[EntityId]] = {}
        for thing in self.things():
            if thing.carrier is not None:
                loads.setdefault(thing.carrier, []).append(thing.id)
        return loads

    @cached_property
    def _seen_by_team(self) -> dict[str, frozenset[UnitId]]:
        """The foreign units that each team has in view, as sets, since a large battle asks so often."""
        return {team: frozenset(known.seen) for team, known in self.knowledge.items()}

    def things(self) -> list[Item | Unit]:
        """Every item, and then every unit."""
        return [*self.items.values(), *self.units.values()]

    def load_of(self, unit: Unit) -> list[Item | Unit]:
        """The items and units that a unit carries."""
        return [self.items.get(id) or self.units[UnitId(id)] for id in self._loads.get(unit.id, ())]

    def items_of(self, unit: Unit) -> list[Item]:
        """The items that a unit carries."""
        return [self.items[id] for id in self._loads.get(unit.id, ()) if id in self.items]

    def thing(self, id: EntityId | None) -> Item | Unit | None:
        """The item or unit with this id, if the scene has it."""
        if id is None:
            return None
        return self.items.get(id) or self.unit(id)

    def unit(self, id: EntityId | None) -> Unit | None:
        """The unit with this id, if the scene has it."""
        return None if id is None else self.units.get(UnitId(id))

    def team_of(self, unit: Unit) -> str:
        """The team whose orders a unit takes."""
        return self.settings.teams_by_side[unit.side]

    def hostile(self, unit: Unit, other: Unit) -> bool:
        """True if two units are enemies. A civilian's enemies are the aliens, whoever escorts them."""
        if unit.type.civilian or other.type.civilian:
            return unit.type.kind is Kind.ALIEN or other.type.kind is Kind.ALIEN
        teams = self.settings.teams_by_side
        return bool(unit.side and other.side) and teams[unit.side] != teams[other.side]

    def knows_of(self, unit: Unit, other: Unit) -> bool:
        """True if the team of `unit` has `other` in view, or if this scene does not say what that team knows."""
        teams = self.settings.teams_by_side
        team = teams[unit.side]
        return team == teams[other.side] or team not in self.knowledge or other.id in self._seen_by_team[team]

    def is_buried_from(self, thing: Thing, team: str) -> bool:
        """True if a unit of some other team has buried a thing."""
        buried = thing.get(Buried)
        return buried is not None and self.team_of(self.units[buried.by]) != team

    def enemies_of(self, unit: Unit) -> Iterator[Unit]:
        """The standing enemies that a unit's team has in view, but for enclosed riders and driverless vehicles."""
        known = (other for other in self.standing if self.hostile(unit, other) and self.knows_of(unit, other))
        return (other for other in known if not other.enclosed and Condition.DRIVERLESS not in other.conditions)

    def obstacles_to(self, unit: Unit) -> frozenset[Hex]:
        """The hexes that a unit knows other units to take up."""
        # Every pursuer of a team asks this of the same scene, so the team's answer is worked out once.
        by_team: dict[str, Counter[Hex]] = self.derived(_no_obstacles_yet)
        team = self.team_of(unit)
        if team not in by_team:
            known = (other for other in self.standing if other.vehicle is None and self.knows_of(unit, other))
            by_team[team] = Counter(at for other in known for at in other.footprint)
        units_in = by_team[team]
        itself = self.units.get(unit.id)
        if itself and itself.standing and self.knows_of(unit, itself):
            return frozenset(units_in).difference(at for at in itself.footprint if units_in[at] == 1)
        return frozenset(units_in)

    def hexes_of(self, zone: str) -> tuple[Hex, ...]:
        """A zone's hexes. There are none if there is no such zone."""
        return self.zones[zone].hexes if zone in self.zones else ()

    def battle_entity(self) -> Thing:
        """The entity that stands for the battle itself, with as much of it as this scene holds."""
        ruins = Ruins(tuple(self.damaged.items()))
        battle = Thing(BATTLE, [self.clock, Clouds(self.clouds), ruins, Intelligence(dict(self.knowledge))])
        return battle.having(Networks(self.networks)) if self.networks else battle

    def derived(self, work_out: Callable[["Scene"], T]) -> T:
        """What a function works out from this scene. It is kept until the scene changes in any way."""
        kept: dict[object, T] = vars(self).setdefault("_derived", {})
        if work_out not in kept:
            kept[work_out] = work_out(self)
        return kept[work_out]

    def changed(self, **fields: Any) -> Self:
        """A copy with some fields replaced. It keeps whatever was worked out from the others."""
        copy = object.__new__(type(self))
        values = vars(self) | fields
        object.__setattr__(copy, "__dict__", values)
        values.pop("_derived", None)
        for name in fields:
            for cache in _CACHES_OF_FIELD.get(name, ()):
                values.pop(cache, None)
        return copy

    def with_units(self, units: Iterable[Unit]) -> Self:
        """A copy with some units added or replaced."""
        new = {unit.id: unit for unit in units}
        copy = self.changed(units={**self.units, **new})
        self._pass_on_caches(copy, new.values())
        return copy

    def _pass_on_caches(self, copy: Self, new_units: Collection[Unit]) -> None:
        """Patches this scene's loads and occupants for a copy in which only `new_units` differ."""
        caches = vars(self)
        if "_loads" in caches and not any(unit.carrier or self.units.get(unit.id, unit).carrier for unit in new_units):
            vars(copy)["_loads"] = self._loads
        if "occupants" not in caches or len(new_units) != 1:
            return
        (unit,) = new_units
        occupants = dict(self.occupants)
        old = self.units.get(unit.id)
        if old and old.standing and old.vehicle is None:
            for at in old.footprint:
                if occupants.pop(at, None) is not old:
                    return  # It overlapped another unit, as units may in a rehearsal.
        if unit.standing and unit.vehicle is None:
            if not occupants.keys().isdisjoint(unit.footprint):
                return
            occupants.update(dict.fromkeys(unit.footprint, unit))
        vars(copy)["occupants"] = occupants


def _no_obstacles_yet(scene: Scene) -> dict[str, Counter[Hex]]:
    """The table that `obstacles_to` fills: for each team, how many units it knows to cover each hex."""
    return {}


Edge = Literal["north", "east", "south", "west", "middle"]
"""The part of the map at which a wave arrives."""


@dataclass(frozen=True)
class Waves:
    """What a team has been told of its enemies' reinforcements."""

    more_coming: bool = False
    next_turn: tuple[Edge, ...] = ()
    """Where they will arrive as the next turn begins."""


@dataclass(frozen=True)
class View(Scene):
    """All that one side may know, and all that screens and computer players get. The GM's has no `side`."""

    side: str | None
    ghosts: tuple[Ghost, ...]
    """Where the team last saw the units that are now out of its sight."""
    labels: tuple[Label, ...]
    objective_progress: tuple[ObjectiveProgress, ...]
    """One for each of `settings.objectives`."""
    outcome: Outcome | None
    revealed: HexSet | None = None
    """The hexes to show, if the GM's fog makes the rest black. The GM's own view has them only for painted fog."""
    waves: Waves = Waves()
    walking_out: str = ""
    """The team that has no enemy left or due, and has yet to bring someone or something to a zone."""
    lit: HexSet | None = None
    """Under fog that follows the party, those of the `revealed` hexes that are not dim."""
    following_fog: FollowingFog | None = None
    """Only the GM's view has this."""
    messages: tuple[Handout, ...] = ()
    """What triggers have shown to this side's team, in order. A plain message has no title."""

    @cached_property
    def squad(self) -> tuple[Unit, ...]:
        """The units that take this side's orders, fallen or not. The GM's squad is every side's."""
        return tuple(unit for unit in self.units.values() if unit.side and self.side in (None, unit.side))
