"""Reads a scenario's `[[triggers]]` tables, and checks what they name. docs/triggers.md has the format."""

from collections.abc import Collection
from dataclasses import field
from typing import Annotated, Any, TypeVar

from game.base.faults import BadInputError, Fault, suggest
from game.base.hexes import Hex, distance
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.base.tagged import kinds_of
from game.files.documents import find_matching
from game.files.hex_names import hex_written
from game.files.placements import Placements
from game.files.validation import validate
from game.model.definitions import HandWritten
from game.model.scenario import KINDS_THAT_NEED_A_ZONE
from game.model.triggers import (
    LARGEST_NUMBER,
    MOST_EFFECTS,
    MOST_TRIGGERS,
    Parameter,
    Sort,
    Then,
    Trigger,
    When,
    parameters_of,
)
from game.rules.doors import all_doors, door_at
from systems.triggers.effects import AddObjective, BringOn

C = TypeVar("C", When, Then)


@dataclass(frozen=True)
class TriggerTable(HandWritten):
    """A trigger as it is written. `when` is a table, and `then` is one or a list of them."""

    when: Any
    then: Any
    name: str = ""


def default_trigger_name(number: int) -> str:
    """The name of a trigger that is given none, by its place in the file."""
    return f"Trigger {number}"


@dataclass
class TriggerReader:
    """Turns tables into triggers, with each name spelt as the scenario spells it. Faults go to `found.faults`."""

    file: str
    found: Placements
    sides: Collection[str]
    handouts: Collection[str]
    _names: list[str] = field(default_factory=list)

    def triggers(self, tables: tuple[TriggerTable, ...]) -> tuple[Trigger, ...]:
        """The sound triggers among some tables."""
        if len(tables) > MOST_TRIGGERS:
            self._fault("triggers", f"has {len(tables)} triggers", f"A scenario holds at most {MOST_TRIGGERS}.")
            return ()
        read = [self._trigger(number, table) for number, table in enumerate(tables, 1)]
        return tuple(trigger for trigger in read if trigger)

    def _trigger(self, number: int, table: TriggerTable) -> Trigger | None:
        place = f"triggers[{number}]"
        name = table.name.strip() or default_trigger_name(number)
        if name in self._names:
            self._fault(f"{place}.name", f'another trigger is called "{name}"', "Rename one of them.")
        self._names.append(name)
        rows = table.then if isinstance(table.then, list) else [table.then]
        if not 1 <= len(rows) <= MOST_EFFECTS:
            self._fault(f"{place}.then", f"has {len(rows)} things to do", f"Give it from 1 to {MOST_EFFECTS}.")
            return None
        when = self._clause(When, table.when, f"{place}.when")
        effects = [self._effect(row, f"{place}.then[{position}]") for position, row in enumerate(rows, 1)]
        return Trigger(name, when, tuple(effect for effect in effects if effect)) if when else None

    def _effect(self, table: Any, place: str) -> Then | None:
        """A Then, which is also checked for what its fields cannot say one by one."""
        effect = self._clause(Then, table, place)
        if isinstance(effect, BringOn):
            off_the_map = [each for each in self.found.units if each.reserve or each.turn > 1]
            if not any(each.is_called(effect.who) for each in off_the_map):
                fix = "Make them reserves: in TOML, reserve = true."
                self._fault(f"{place}.who", f'none of "{effect.who}" is off the map', fix)
        if isinstance(effect, AddObjective):
            if effect.kind == "hack":
                self._known(effect.who, self._assets(), f"{place}.who", "data, device or program")
            if effect.kind in KINDS_THAT_NEED_A_ZONE and not effect.zone:
                self._fault(f"{place}.zone", "is missing", f"A {effect.kind} objective needs one.")
            if effect.who and effect.who not in self.found.names:
                self._fault(f"{place}.who", f'"{effect.who}" is a name', "An objective needs a tag, a type or a side.")
        return effect

    def _assets(self) -> list[str]:
        return [asset.id for network in self.found.networks for asset in network.assets]

    def _clause(self, family: type[C], table: Any, place: str) -> C | None:
        """The When or Then that a table describes, or None if it has faults."""
        kinds = kinds_of(family)
        if not isinstance(table, dict) or family.KEY not in table:
            fix = f'Write a table such as {{ {family.KEY} = "{next(iter(kinds))}", … }}. {suggest("", kinds)}'
            self._fault(place, f'does not say which "{family.KEY}" it is', fix)
            return None
        tag = self._known(table[family.KEY], kinds, f"{place}.{family.KEY}", "kind")
        if not tag:
            return None
        kind: type = kinds[tag]
        parameters = {each.key: each for each in parameters_of(kind)}
        faults_before = len(self.found.faults)
        for key in table:
            if key != family.KEY and key not in parameters:
                self._fault(f"{place}.{key}", "is not a key that belongs here", suggest(key, parameters))
        values = {key: self._value(each, table.get(key, ""), f"{place}.{key}") for key, each in parameters.items()}
        return kind(**values) if len(self.found.faults) == faults_before else None

    def _value(self, parameter: Parameter, typed: Any, place: str) -> Any:
        """The value of one field. After a fault, it is of no use."""
        if isinstance(typed, str) and not typed.strip():
            if parameter.default is None:
                self._fault(place, "is missing", "Add it.")
            return parameter.default
        try:
            return self._checked(parameter, typed, place)
        except BadInputError as error:
            self.found.faults += error.faults
            return None

    def _checked(self, parameter: Parameter, typed: Any, place: str) -> Any:
        found = self.found
        match parameter.asks.sort:
            case Sort.UNITS:
                return self._known(typed, found.words_for_units, place, "unit with the tag, name, type or side")
            case Sort.THINGS:
                return self._known(typed, found.words_for_things, place, "unit or item with the tag, name or type")
            case Sort.ZONE:
                return self._known(typed, found.zones, place, "zone")
            case Sort.SIDE:
                return self._known(typed, self.sides, place, "side")
            case Sort.HANDOUT:
                return self._known(typed, self.handouts, place, "handout")
            case Sort.NETWORK:
                return self._known(typed, [each.id for each in found.networks], place, "network")
            case Sort.NODE:
                return self._known(typed, [node.id for each in found.networks for node in each.nodes], place, "node")
            case Sort.ASSET:
                return self._known(typed, self._assets(), place, "data, device or program")
            case Sort.HEX | Sort.DOOR:
                return self._hex(parameter, typed, place)
            case Sort.NUMBER:
                number: Any = Annotated[int, Interval(ge=parameter.asks.least, le=LARGEST_NUMBER)]
                return validate(number, typed, self.file, place)
        return validate(parameter.shape, typed, self.file, place)

    def _hex(self, parameter: Parameter, typed: Any, place: str) -> Hex:
        board = self.found.board
        at = hex_written(board.grid, typed, self.file, place)
        if parameter.asks.sort is Sort.DOOR and door_at(board, at) is None:
            nearest = min(board.derived(all_doors), key=lambda door: distance(at, door), default=None)
            fix = "Put one on the map." if nearest is None else f"The nearest is at {board.grid.name_of(nearest)}."
            self._fault(place, f"there is no door at {board.grid.name_of(at)}", fix)
        return at

    def _known(self, typed: Any, among: Collection[str], place: str, what: str) -> str:
        """The name in `among` that `typed` means. If there is none, a fault is recorded and the result is empty."""
        word = str(typed)
        meant = word if word in among else find_matching(word, sorted(among))
        if not meant:
            self._fault(place, f'there is no {what} "{word[:60]}"', suggest(word, among) or "Add one to the scenario.")
        return meant or ""

    def _fault(self, place: str, problem: str, fix: str) -> None:
        self.found.faults.append(Fault(self.file, place, problem, fix))
