"""Who and what starts where: from a map's objects and a scenario's `[[place]]` tables alike."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, TypeVar

from annotated_types import Interval

from game.base.faults import BadInputError, Fault, suggest
from game.base.hexes import Hex, disc
from game.files.documents import as_id, validate
from game.files.hex_names import hex_named
from game.model.battle_map import BattleMap, MapObject
from game.model.board import Board
from game.model.definitions import Count, GameData, HandWritten, Kind, UnitType
from game.model.scenario import MOST_UNITS, ItemPlacement, Label, Placement, Zone
from game.rules.movement.gait import gait_of_type
from game.rules.movement.terrain import can_stand

T = TypeVar("T")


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


@dataclass(frozen=True)
class _Note:
    text: str = ""
    private: bool = False


def matching(typed: str, known: Iterable[str]) -> str | None:
    """The known id or name that a user meant, however they spaced or capitalised it."""
    return min((each for each in known if as_id(each) == as_id(typed)), key=lambda each: each != typed, default=None)


def natural_side(unit_type: UnitType) -> str:
    """The side of a unit for which none is given."""
    return "" if unit_type.civilian else "aliens" if unit_type.kind is Kind.ALIEN else "commandos"


@dataclass
class Placements:
    """Gathers the starts, zones and labels, and every fault in them. With no `sides`, any side's name will do."""

    board: Board
    game_data: GameData
    sides: Mapping[str, object]
    units: list[Placement] = field(default_factory=list)
    items: list[ItemPlacement] = field(default_factory=list)
    zones: dict[str, Zone] = field(default_factory=dict)
    labels: list[Label] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    """Every tag, type and side that an objective could name, even of a start that is faulty."""
    _taken: dict[Hex, str] = field(default_factory=dict)

    def add_map(self, battle_map: BattleMap) -> None:
        """Takes in a map's objects. Properties that mean nothing here are left alone."""
        file = str(battle_map.path or "the map")
        for each in battle_map.objects:
            try:
                self._add_object(each, file)
            except BadInputError as error:
                self.faults += error.faults

    def add(self, written: Place, file: str, place: str) -> None:
        """Takes in one start."""
        self.names.add(written.tag)
        typed_at = written.at if isinstance(written.at, str) else "{},{}".format(*written.at)
        try:
            at = hex_named(self.board.grid, typed_at, file, f"{place}.at")
        except BadInputError as error:
            self.faults += error.faults
            at = None

        def known(typed: str, among: Iterable[str], what: str) -> str | None:
            if (found := matching(typed, among)) is None:
                self.faults.append(Fault(file, place, f'the {what} "{typed}" is unknown', suggest(typed, among)))
            return found

        if bool(written.unit) == bool(written.item):
            self.faults.append(
                Fault(file, place, "must name a unit or an item", 'Give it one, such as unit = "trooper".')
            )
        elif written.item:
            if item := known(written.item, self.game_data.items, "item"):
                self.names |= {item}
                self.items += [ItemPlacement(item, at, written.name, written.tag, written.hidden)] if at else []
        elif unit := known(written.unit, self.game_data.units, "unit"):
            side = written.side or natural_side(self.game_data.units[unit])
            if self.game_data.units[unit].civilian and not matching(side, self.sides) and as_id(side) in _NO_SIDE:
                side = ""
            side = (known(side, self.sides, "side") or "") if side and self.sides else as_id(side)
            items = tuple(filter(None, (known(item, self.game_data.items, "item") for item in written.items)))
            rest = {name: getattr(written, name) for name in ("name", "tag", "ip", "pu", "turn", "hidden", "known")}
            self.names |= {unit, side, *items, *self.game_data.units[unit].items}
            if at:
                self._add_unit(Placement(unit, side, at, items=items, **rest), file, place)

    def _add_object(self, found: MapObject, file: str) -> None:
        if found.kind in ("zone", "label"):
            note = _from_properties(_Note, found, file, {})
            if found.kind == "label":
                self.labels.append(Label(note.text or found.name, found.hexes[0], note.private or not found.visible))
            else:
                name = matching(found.name, self.zones) or found.name
                before = self.zones.get(name, Zone(name, ()))
                self.zones[name] = Zone(
                    name, tuple(dict.fromkeys(before.hexes + found.hexes)), before.private or note.private
                )
            return
        table = self.game_data.units if found.kind == "unit" else self.game_data.items
        by_name = found.kind not in found.properties and matching(found.name, table)
        given: dict[str, Any] = {
            "at": self.board.grid.cell_of(found.hexes[0]),
            "name": "" if by_name else found.name,
            "items": [item for item in re.split(r"\s*[,;\n]\s*", found.properties.get("items", "")) if item],
            "unit": "",
            "item": "",
            found.kind: by_name or found.properties.get(found.kind, ""),
        }
        self.add(_from_properties(Place, found, file, given), file, found.place)

    def _add_unit(self, start: Placement, file: str, place: str) -> None:
        kind = self.game_data.units[start.unit]
        cell = self.board.grid.name_of(start.at)
        gait = gait_of_type(kind, self.board)
        covers = disc(start.at, gait.radius) if start.turn == 1 and start.ip != 0 else []
        if not can_stand(self.board, gait, start.at):
            fix = f"Move it to where all {len(disc(start.at, gait.radius))} of its hexes are on the map, with no climb."
            self.faults.append(Fault(file, place, f"the {kind.name} cannot stand at {cell}", fix))
        elif other := next((self._taken[at] for at in covers if at in self._taken), None):
            self.faults.append(Fault(file, place, f"the {kind.name} at {cell} overlaps {other}", "Move one of them."))
        elif len(self.units) == MOST_UNITS:
            self.faults.append(Fault(file, place, f"is past the limit of {MOST_UNITS} units", "Remove some."))
        self._taken |= dict.fromkeys(covers, f"the {kind.name} at {cell}")
        self.units.append(start)


_NO_SIDE = ("civilian", "civilians", "neutral", "none")


def _from_properties(shape: type[T], found: MapObject, file: str, given: dict[str, Any]) -> T:
    names = {each.name for each in fields(shape)}  # type: ignore[arg-type]
    typed = {key: value for key, value in found.properties.items() if key in names and value}
    return validate(shape, typed | given, file, found.place)
