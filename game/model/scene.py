"""What the rules look at: the whole battle for resolution, or a side's view of it for everything else."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from components.battlefield import Clock, Cloud, Ghost, Knowledge, ObjectiveProgress, Outcome
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.model.board import Board
from game.model.definitions import GameData, Kind
from game.model.scenario import Label, ScenarioSettings, Zone
from game.model.unit import Item, Unit


@dataclass(frozen=True)
class Scene:
    """One moment of a battle. `units` and `items` are in order of id, and include any that are off the map."""

    settings: ScenarioSettings
    game_data: GameData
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

    @cached_property
    def standing(self) -> tuple[Unit, ...]:
        """The units that are on the map and not fallen."""
        return tuple(unit for unit in self.units.values() if unit.standing)

    @cached_property
    def occupants(self) -> dict[Hex, Unit]:
        """The standing unit in each hex that has one."""
        return {at: unit for unit in self.standing for at in unit.footprint}

    @cached_property
    def smoke(self) -> frozenset[Hex]:
        """Every hex with smoke of either kind."""
        return frozenset(at for cloud in self.clouds for at in cloud.hexes)

    @cached_property
    def radioactive_smoke(self) -> frozenset[Hex]:
        """Every hex with smoke that stops all sight."""
        return frozenset(at for cloud in self.clouds if cloud.radioactive for at in cloud.hexes)

    @cached_property
    def _loads(self) -> dict[int, list[Item | Unit]]:
        loads: dict[int, list[Item | Unit]] = {}
        things: list[Item | Unit] = [*self.items.values(), *self.units.values()]
        for thing in things:
            if thing.carrier is not None:
                loads.setdefault(thing.carrier, []).append(thing)
        return loads

    def load_of(self, unit: Unit) -> list[Item | Unit]:
        """The items and fallen units that a unit carries."""
        return self._loads.get(unit.id, [])

    def items_of(self, unit: Unit) -> list[Item]:
        """The items that a unit carries."""
        return [thing for thing in self.load_of(unit) if isinstance(thing, Item)]

    def thing(self, id: EntityId | None) -> Item | Unit | None:
        """The item or unit with this id, if the scene has it."""
        return None if id is None else self.items.get(id) or self.units.get(UnitId(id))

    def unit(self, id: EntityId | None) -> Unit | None:
        """The unit with this id, if the scene has it."""
        return None if id is None else self.units.get(UnitId(id))

    def team_of(self, unit: Unit) -> str:
        """The team whose orders a unit takes."""
        return self.settings.team_of(unit.side)

    def hostile(self, unit: Unit, other: Unit) -> bool:
        """Whether two units are enemies. A civilian's enemies are the aliens, whoever escorts them."""
        if unit.type.civilian or other.type.civilian:
            return Kind.ALIEN in (unit.type.kind, other.type.kind)
        return bool(unit.side and other.side) and self.team_of(unit) != self.team_of(other)

    def knows_of(self, unit: Unit, other: Unit) -> bool:
        """Whether the team of `unit` has `other` in view. Where its knowledge is not ours to read, assume so."""
        team = self.team_of(unit)
        return team == self.team_of(other) or team not in self.knowledge or other.id in self.knowledge[team].seen

    def enemies_of(self, unit: Unit) -> Iterator[Unit]:
        """The standing enemies that a unit's team has in view."""
        return (other for other in self.standing if self.hostile(unit, other) and self.knows_of(unit, other))

    def obstacles_to(self, unit: Unit) -> frozenset[Hex]:
        """The hexes that a unit knows other units to take up."""
        others = (other for other in self.standing if other.id != unit.id and self.knows_of(unit, other))
        return frozenset(at for other in others for at in other.footprint)

    def hexes_of(self, zone: str) -> tuple[Hex, ...]:
        """A zone's hexes; none if there is no such zone."""
        return self.zones[zone].hexes if zone in self.zones else ()

    def supposing(self, units: Iterable[Unit]) -> Self:
        """This scene with some units changed: for rehearsing a plan."""
        return replace(self, units={**self.units, **{unit.id: unit for unit in units}})


@dataclass(frozen=True)
class View(Scene):
    """All that one side may know, and all that screens and computer players get. The GM's has no `side`."""

    side: str | None
    ghosts: tuple[Ghost, ...]
    labels: tuple[Label, ...]
    objective_progress: tuple[ObjectiveProgress, ...]
    """One for each of `settings.objectives`."""
    outcome: Outcome | None
    revealed: frozenset[Hex] | None = None
    """The hexes to show, where the GM has painted the fog."""

    @cached_property
    def squad(self) -> tuple[Unit, ...]:
        """The units that take this side's orders, fallen or not; for the GM, every side's."""
        return tuple(unit for unit in self.units.values() if unit.side and self.side in (None, unit.side))
