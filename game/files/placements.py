"""Works out where units and items start, from a map's objects and from a scenario's `[[place]]` tables."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import field, fields, replace
from typing import Annotated, Any, Literal, TypeVar

from components.networks import Network
from game.base.faults import BadInputError, Fault, suggest
from game.base.hexes import Hex
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.files.commando_references import names_a_commando
from game.files.documents import as_id, find_matching
from game.files.hex_names import hex_written, hexes_named
from game.files.starting_room import room_faults
from game.files.validation import validate
from game.model.battle_map import BattleMap, MapObject
from game.model.board import Board
from game.model.definitions import Count, GameData, HandWritten, Kind, UnitType
from game.model.scenario import ItemPlacement, Label, Placement, Zone
from game.rules.movement.gait import gait_of_type
from game.rules.movement.terrain import can_stand

T = TypeVar("T")

_MISSING_COMMANDO_FIX = 'Put a sound file of that name in the Barracks, or use "cc" for a stock commando.'
_COPIED_KEYS = ("name", "tag", "ip", "pu", "turn", "hidden", "known", "notice", "reserve", "note")
_WORDS_FOR_NO_SIDE = ("civilian", "civilians", "neutral", "none")


@dataclass(frozen=True)
class Place(HandWritten):
    """A unit's or an item's start, as it is written."""

    at: str | tuple[int, int]
    unit: str = ""
    item: str = ""
    side: str = ""
    name: str = ""
    tag: str = ""
    ip: Count | None = None
    pu: Count | None = None
    items: tuple[str, ...] = ()
    turn: Annotated[int, Interval(ge=1, le=999)] = 1
    hidden: bool = False
    known: bool = False
    duty: Literal["", "wait", "guard", "patrol"] = ""
    patrol: str | tuple[str | tuple[int, int], ...] = ()
    notice: Annotated[int, Interval(ge=0, le=100_000)] = 0
    reserve: bool = False
    note: str = ""


@dataclass(frozen=True)
class _MarkProperties(HandWritten):
    """The custom properties of a zone or a label."""

    text: str = ""
    private: bool = False


def default_side(unit_type: UnitType) -> str:
    """The side of a unit for which none is given. A civilian's is empty."""
    if unit_type.civilian:
        return ""
    return "aliens" if unit_type.kind is Kind.ALIEN or unit_type.yoke else "commandos"


@dataclass
class Placements:
    """Collects the starts, zones and labels, and every fault in them. With no `sides`, any side's name will do."""

    board: Board
    game_data: GameData
    sides: Mapping[str, object]
    units: list[Placement] = field(default_factory=list)
    items: list[ItemPlacement] = field(default_factory=list)
    zones: dict[str, Zone] = field(default_factory=dict)
    labels: list[Label] = field(default_factory=list)
    networks: tuple[Network, ...] = ()
    faults: list[Fault] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    """Every tag, type and side that an objective could name, even of a start that is faulty."""
    _tags: dict[str, str] = field(default_factory=dict)
    """The first spelling of each tag, by its id."""
    _sources: list[tuple[str, str]] = field(default_factory=list)
    """The file and the place in which each of `units` was written."""

    @property
    def words_for_units(self) -> set[str]:
        """Every tag, name, type and side by which a trigger could call some units."""
        words = {word for each in self.units for word in (each.tag, each.name, each.unit, each.side)}
        return words.union(self.sides) - {""}

    @property
    def words_for_things(self) -> set[str]:
        """The `words_for_units`, and those by which a trigger could call some items."""
        return self.words_for_units.union(self.names, (each.name for each in self.items)) - {""}

    def add_map(self, battle_map: BattleMap) -> None:
        """Adds a map's objects. Properties that mean nothing here are ignored."""
        file = str(battle_map.path or "the map")
        for map_object in battle_map.objects:
            try:
                if map_object.kind in ("zone", "label"):
                    self._add_mark(map_object, file)
                else:
                    self.add(self._place_from(map_object, file), file, map_object.place)
            except BadInputError as error:
                self.faults += error.faults

    def add(self, written: Place, file: str, place: str) -> None:
        """Adds one unit's or item's start. `file` and `place` say where it was written, for a fault's message."""
        written = replace(written, tag=self._tags.setdefault(as_id(written.tag), written.tag))
        self.names.add(written.tag)
        try:
            at = hex_written(self.board.grid, written.at, file, f"{place}.at")
        except BadInputError as error:
            self.faults += error.faults
            at = None
        if bool(written.unit) == bool(written.item):
            fix = 'Give it one, such as unit = "trooper".'
            self.faults.append(Fault(file, place, "must name a unit or an item", fix))
        elif written.unit:
            self._add_unit(written, at, file, place)
        elif item := self._look_up("item", written.item, self.game_data.items, file, place):
            self.names.add(item)
            if at:
                self.items.append(ItemPlacement(item, at, written.name, written.tag, written.hidden))

    def check_room(self) -> None:
        """Records a fault for each unit that has no room where it starts. Call it once every start has been added."""
        for index, fault, fix in room_faults(self.board, self.game_data, self.units):
            self.faults.append(Fault(*self._sources[index], fault, fix))

    def _look_up(self, what: str, typed: str, known: Iterable[str], file: str, place: str) -> str:
        """The known id that `typed` means. If there is none, a fault is recorded and the result is empty."""
        found = find_matching(typed, known)
        if found is None:
            fix = _MISSING_COMMANDO_FIX if what == "unit" and names_a_commando(typed) else suggest(typed, known)
            self.faults.append(Fault(file, place, f'the {what} "{typed}" is unknown', fix))
        return found or ""

    def _add_mark(self, map_object: MapObject, file: str) -> None:
        """Adds a label or a zone. Zones of the same name are joined into one."""
        properties = _validate_properties(_MarkProperties, map_object, file, {})
        if map_object.kind == "label":
            private = properties.private or not map_object.visible
            self.labels.append(Label(properties.text or map_object.name, map_object.hexes[0], private))
            return
        name = find_matching(map_object.name, self.zones) or map_object.name
        earlier = self.zones.get(name, Zone(name, ()))
        hexes = tuple(dict.fromkeys(earlier.hexes + map_object.hexes))
        self.zones[name] = Zone(name, hexes, earlier.private or properties.private)

    def _place_from(self, map_object: MapObject, file: str) -> Place:
        """The start that a map's unit or item describes. Without a property to give its type, its name may."""
        kind = map_object.kind
        properties = map_object.properties
        types = self.game_data.units if kind == "unit" else self.game_data.items
        type_in_name = None if kind in properties else find_matching(map_object.name, types)
        overrides: dict[str, Any] = {
            "at": self.board.grid.cell_of(map_object.hexes[0]),
            "name": "" if type_in_name else map_object.name,
            "items": [item for item in re.split(r"\s*[,;\n]\s*", properties.get("items", "")) if item],
            "unit": "",
            "item": "",
        }
        overrides[kind] = type_in_name or properties.get(kind, "")
        return _validate_properties(Place, map_object, file, overrides)

    def _add_unit(self, written: Place, at: Hex | None, file: str, place: str) -> None:
        """Adds a unit's start. If its hex was faulty, `at` is None and the rest is only checked."""
        unit = self._look_up("unit", written.unit, self.game_data.units, file, place)
        if not unit:
            return
        unit_type = self.game_data.units[unit]
        side = self._side_of(written, unit_type, file, place)
        looked_up = [self._look_up("item", item, self.game_data.items, file, place) for item in written.items]
        items = tuple(item for item in looked_up if item)
        self.names |= {unit, side, *items, *unit_type.items}
        if at:
            copied = {key: getattr(written, key) for key in _COPIED_KEYS}
            start = self._with_duty(Placement(unit, side, at, items=items, **copied), written, file, place)
            self._sources.append((file, place))
            self.units.append(start)

    def _with_duty(self, start: Placement, written: Place, file: str, place: str) -> Placement:
        """A unit's start with its duty and its route. A route alone makes it a patrol."""
        grid = self.board.grid
        try:
            if isinstance(written.patrol, str):
                route = hexes_named(grid, written.patrol, file, f"{place}.patrol")
            else:
                route = tuple(hex_written(grid, each, file, f"{place}.patrol") for each in written.patrol)
        except BadInputError as error:
            self.faults += error.faults
            return start
        duty = written.duty or ("patrol" if route else "")
        if route and duty != "patrol":
            self.faults.append(Fault(file, place, f'has a route, but its duty is "{duty}"', "Remove one of them."))
        if duty == "patrol" and not route:
            self.faults.append(Fault(file, place, "is a patrol with no route", 'Give it one: patrol = "4,7; 9,7".'))
        if written.notice and not duty:
            self.faults.append(Fault(file, place, "has a notice but no duty", 'Give it one, such as duty = "guard".'))
        for at in route:
            if not can_stand(self.board, gait_of_type(self.game_data.units[start.unit], self.board), at):
                problem = f"its patrol cannot stand at {grid.name_of(at)}"
                self.faults.append(Fault(file, place, problem, "Move that point of the route."))
        return replace(start, duty=duty, patrol=route)

    def _side_of(self, written: Place, unit_type: UnitType, file: str, place: str) -> str:
        """The id of a unit's side. It is empty for a civilian or a vehicle on no side."""
        side = written.side or default_side(unit_type)
        may_have_no_side = unit_type.civilian or unit_type.is_vehicle
        if may_have_no_side and as_id(side) in _WORDS_FOR_NO_SIDE and not find_matching(side, self.sides):
            return ""
        if side and self.sides:
            return self._look_up("side", side, self.sides, file, place)
        return as_id(side)


def _validate_properties(shape: type[T], map_object: MapObject, file: str, overrides: dict[str, Any]) -> T:
    """A dataclass made from those of an object's custom properties that it has fields for, and from `overrides`."""
    field_names = {each.name for each in fields(shape)}  # type: ignore[arg-type]
    properties = {key: value for key, value in map_object.properties.items() if key in field_names and value}
    return validate(shape, properties | overrides, file, map_object.place)
