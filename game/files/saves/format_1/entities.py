"""A battle's entities and ground as plain JSON, which keeps track of what has changed."""

from typing import Any

from game.base.grid import Grid
from game.base.hexes import Hex
from game.files.migrations import Document
from game.files.saves.format_1.spelling import Entity
from game.files.saves.format_1.timeline import Place
from game.files.saves.scenario_form import board_cells

BATTLE = 0


class Entities:
    """The world that a migration rebuilds. A component is never altered, only replaced."""

    def __init__(self, document: Document, start: list[Entity]) -> None:
        self.settings: Document = document["settings"]
        self.game_data: Document = document["game_data"]
        self.board: Document = document["board"]
        self._entities: dict[int, Entity] = {}
        self._before: dict[int, Entity] = {}
        """Each entity that has changed since the last difference was taken, as it was then."""
        self.grid = Grid(**self.board["grid"])
        self._cells = board_cells(self.grid, self.board["cells"])
        self._palette: list[Document] = list(self.board["palette"])
        self._collapsed: set[Hex] = set()
        self._new_grounds: list[Document] = []
        self._changed_cells: list[list[int]] = []
        self.become(start)

    def __getitem__(self, id: int) -> Entity:
        return self._entities[id]

    def __len__(self) -> int:
        return len(self._entities)

    def having(self, tag: str) -> list[int]:
        """The ids of the entities that have a component."""
        return [id for id, entity in self._entities.items() if tag in entity]

    def value(self, id: int, tag: str, key: str, default: Any = None) -> Any:
        """One field of a component, or `default` if the entity lacks the component."""
        return self._entities[id].get(tag, {}).get(key, default)

    def unit_type(self, id: int) -> Document:
        """A unit's entry in the save's table of units."""
        unit_type: Document = self.game_data["units"][self[id]["identity"]["type"]]
        return unit_type

    def place(self, id: int) -> Place | None:
        """Where an entity is, if it is on the map."""
        place: Place | None = self.value(id, "position", "at")
        return place

    def radius(self, id: int) -> int:
        """How many hexes a unit reaches from its centre. On a map of large hexes, every unit fills just one."""
        if self.board["metres_per_hex"] > 1:
            return 0
        radius: int = self.value(id, "stature", "radius", self.unit_type(id)["radius"])
        return radius

    def is_standing(self, id: int) -> bool:
        """True if a unit is on the map and has not fallen."""
        return "position" in self[id] and "fallen" not in self[id]

    def add(self, components: Entity) -> int:
        """Makes an entity and returns its id."""
        id = len(self._entities)
        self._before[id] = {}
        self._entities[id] = dict(components)
        return id

    def set(self, id: int, tag: str, /, **fields: Any) -> None:
        """Gives an entity a component, or changes some fields of the one that it has."""
        entity = self._to_change(id)
        entity[tag] = {"is": tag, **entity.get(tag, {}), **fields}

    def drop(self, id: int, *tags: str) -> None:
        """Removes whichever of these components an entity has."""
        for tag in tags:
            if tag in self[id]:
                del self._to_change(id)[tag]

    def become(self, entities: list[Entity]) -> None:
        """Makes every entity exactly as it is in a saved state."""
        if len(entities) < len(self._entities):
            raise ValueError("the state lacks an entity")
        for id, entity in enumerate(entities):
            self._before.setdefault(id, dict(self._entities.get(id, {})))
            self._entities[id] = dict(entity)

    def take_difference(self) -> Document:
        """What has changed since the last call, as format 2 writes it."""
        for at in self[BATTLE]["ruins"]["collapsed"]:
            self._collapse(Hex(*at))
        difference: Document = {"set": {}, "dropped": {}}
        for id, before in self._before.items():
            after = self._entities[id]
            difference["set"][id] = [each for tag, each in after.items() if each != before.get(tag)]
            difference["dropped"][id] = [tag for tag in before if tag not in after]
        difference["new_grounds"] = self._new_grounds
        difference["cells"] = self._changed_cells
        self._before = {}
        self._new_grounds = []
        self._changed_cells = []
        return difference

    def _to_change(self, id: int) -> Entity:
        if id not in self._before:
            self._before[id] = dict(self._entities[id])
        return self._entities[id]

    def _collapse(self, at: Hex) -> None:
        """Turns a hex into what the save's rulings say that structures collapse into, unless it has been already."""
        if at in self._collapsed:
            return
        self._collapsed.add(at)
        column, row = self.grid.cell_of(at)
        column -= self.grid.first_column
        row -= self.grid.first_row
        rubble = {
            "terrain": self.game_data["rulings"]["collapses_into"],
            "look": "",
            "elevation": self._palette[self._cells.item(row, column)]["elevation"],
            "height": None,
            "current": 0,
            "towards": 0,
        }
        if rubble not in self._palette:
            self._palette.append(rubble)
            self._new_grounds.append(rubble)
        number = max(number for number, ground in enumerate(self._palette) if ground == rubble)
        self._changed_cells.append([row, column, number])
