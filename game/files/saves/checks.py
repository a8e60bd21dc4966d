"""Checks that a save hangs together: every hex is on its board, and every id leads to something.

The same checks run on what is read and on what is about to be written.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

from components.actions import Attack
from components.battlefield import Clock, Clouds, Intelligence, Ruins, Scoreboard
from components.cybernetics import Augmented
from components.gm import SuppliedResults
from components.identity import Identity, ItemIdentity
from components.networks import Networks
from components.plan import Plan
from components.vitals import Armament, Integrity, Power, Stature
from game.base.faults import BadInputError, Fault
from game.base.grid import Grid
from game.base.hexes import DIRECTIONS, Hex
from game.base.ids import BATTLE, EntityId, UnitId
from game.catalogue import CONDITION_IDS, DEED_SPECS, SWITCHES
from game.files.saves.packing import DAMAGED
from game.files.saves.references import References, Sort, find_references
from game.files.tmx.layout import MOST_HEXES
from game.model.board import Ground
from game.model.clock import PHASES_A_TURN
from game.model.definitions import GameData
from game.model.events import Skipped
from game.model.history import Record
from game.model.record import Entry, Report, Snapshot, is_reported
from game.model.scenario import HUMAN, LEVELS, Scenario
from game.model.trigger_state import AddedObjectives
from game.model.unit import Thing, Unit
from game.rules.augments.body import Body
from game.rules.networks import is_sound
from systems.triggers.effects import AddObjective

_HIGHEST = 200_000
"""Centimetres: the limit on elevation, with the tallest terrain on top."""
_FARTHEST_CORNER = 10**6
_LARGEST_UNIT_RADIUS = 2
_LARGEST_RADIUS = 1_000_000
_LAST_TURN = 100_000
_MOST_FAULTS = 20
_BATTLE_COMPONENTS = frozenset({Clock, Clouds, Intelligence, Ruins, Scoreboard})
_MAY_NAME_ANY_ID = (Plan, SuppliedResults, Skipped)
"""These hold ids as a player gave them. Refusing an order for an unknown id would tell which hidden units exist."""


def refuse_if_any(faults: Iterable[Fault]) -> None:
    """Raises the first few faults, if there are any."""
    found = list(faults)
    if found:
        raise BadInputError(*found[:_MOST_FAULTS])


def grid_faults(grid: Grid, file: str) -> Iterator[Fault]:
    """What is wrong with a saved board's size and origin."""
    if not (0 < grid.columns <= MOST_HEXES and 0 < grid.rows <= MOST_HEXES):
        yield Fault(file, "board.grid", f"is outside the limit of {MOST_HEXES} × {MOST_HEXES} hexes", DAMAGED)
    if max(abs(grid.first_column), abs(grid.first_row)) > _FARTHEST_CORNER:
        yield Fault(file, "board.grid", "starts too far from 0,0", DAMAGED)


def ground_faults(grounds: Sequence[Ground], game_data: GameData, file: str, place: str) -> Iterator[Fault]:
    """A fault for each ground that no map can have."""
    for number, ground in enumerate(grounds, 1):
        largest_figure = max(abs(ground.elevation), abs(ground.height or 0), abs(ground.current))
        largest_figure = max(largest_figure, abs(ground.ceiling), abs(ground.floor))
        has_direction = 0 <= ground.towards < len(DIRECTIONS)
        if ground.terrain not in game_data.terrain or largest_figure > _HIGHEST or not has_direction:
            yield Fault(file, f"{place}[{number}]", "is not ground that a map can have", DAMAGED)


def entity_problem(id: EntityId, components: Mapping[type, Any], earlier: Thing | None, scenario: Scenario) -> str:
    """Why some components do not make the battle's own entity, or a whole unit or item; empty if they do."""
    identity = components.get(Identity)
    item_identity = components.get(ItemIdentity)
    if id == BATTLE:
        return "is not the battle" if identity or item_identity else _battle_problem(components, scenario)
    if earlier is not None and (earlier.get(Identity) is None) != (identity is None):
        return "changes between a unit and an item"
    if identity is not None and item_identity is None:
        return _unit_problem(components, scenario.game_data)
    if identity is None and item_identity is not None and item_identity.type in scenario.game_data.items:
        return ""
    return "is neither a unit nor an item of a known type"


def _battle_problem(components: Mapping[type, Any], scenario: Scenario) -> str:
    settings = scenario.settings
    if not components.keys() >= _BATTLE_COMPONENTS:
        return "lacks a part of the battle"
    if components[Intelligence].teams.keys() != set(settings.teams):
        return "does not have the scenario's teams"
    if Networks in components and not all(map(is_sound, components[Networks].networks)):
        return "has a network that does not hang together"
    added = components.get(AddedObjectives, AddedObjectives()).objectives
    if len(components[Scoreboard].objectives) != len(settings.objectives) + len(added):
        return "does not have the scenario's objectives"
    return ""


def _unit_problem(components: Mapping[type, Any], game_data: GameData) -> str:
    unit_type = game_data.units.get(components[Identity].type)
    if unit_type is None or Integrity not in components or Armament not in components:
        return "is not a whole unit of a known type"
    if Augmented in components:
        body = Body(game_data, unit_type, components[Augmented].fittings, limited=False)
        if any(fitting.id not in game_data.augments for fitting in body.fittings):
            return "has an augment that is not in the catalogue"
        unit_type = body.augmented
    integrity = components[Integrity]
    if integrity.full <= 0 or not 0 <= integrity.ip <= integrity.full:
        return "has IP that it cannot have"
    power = components.get(Power)
    if power and not (0 <= power.pu <= power.full and power.pack >= 0):
        return "has PU that it cannot have"
    if Stature in components and not 0 <= components[Stature].radius <= _LARGEST_UNIT_RADIUS:
        return "has a size that it cannot have"
    weapons = set(components[Armament].weapons)
    if Plan in components:
        weapons.update(action.weapon for action in components[Plan].actions if isinstance(action, Attack))
    return "" if weapons.issubset(unit_type.weapons) else "has a weapon that its type lacks"


class ReferenceChecker:
    """Finds the references that lead nowhere in one scenario's battle."""

    def __init__(self, scenario: Scenario, file: str) -> None:
        self._scenario = scenario
        self._file = file
        self._allowed = _allowed_values(scenario)
        self._hexes_on_board: set[Hex] = set()
        """The hexes that have been checked already."""

    def scenario_faults(self) -> Iterator[Fault]:
        """What the scenario names that it does not have."""
        scenario = self._scenario
        settings = scenario.settings
        if settings.on_time not in ("", *settings.sides) or "" in settings.sides:
            yield Fault(self._file, "settings", "does not fit the rest of the save", DAMAGED)
        yield from self.faults([settings.rules], {}, "settings.rules")
        yield from self.faults(settings.objectives, {}, "settings.objectives")
        yield from self.faults([scenario.preparation], {}, "preparation")
        for key in ("units", "items", "zones", "labels", "networks"):
            yield from self.faults(getattr(scenario, key), {}, key)

    def report_faults(self, entry: Entry, report: Report | None, place: str) -> Iterator[Fault]:
        """A fault if a journal entry does not have the report that it should, with a part for each team."""
        if report is None:
            fits = not is_reported(entry)
        else:
            fits = is_reported(entry) and report.witnessed.keys() == set(self._scenario.settings.teams)
        if not fits:
            yield Fault(self._file, place, "has a report that does not fit the rest of the save", DAMAGED)

    def faults(self, values: Iterable[object], things: Mapping[EntityId, Thing], place: str) -> Iterator[Fault]:
        """A fault for each reference in some dataclasses that leads nowhere, in a world of these `things`."""
        found: References = defaultdict(set)
        in_orders: References = defaultdict(set)
        for value in values:
            find_references(value, in_orders if isinstance(value, _MAY_NAME_ANY_ID) else found)
        for sort, references in in_orders.items():
            if sort not in (UnitId, EntityId):
                found[sort] |= references
        for name, reference in self._unknown(found, things):
            yield Fault(self._file, place, f"{name} {repr(reference)[:60]} is not in this battle", DAMAGED)

    def _unknown(self, found: References, things: Mapping[EntityId, Thing]) -> Iterator[tuple[str, object]]:
        """Each reference that leads nowhere, with a word for what it should have been."""
        for at in found[Hex] - self._hexes_on_board:
            if at in self._scenario.board:
                self._hexes_on_board.add(at)
            else:
                yield "hex", tuple(at)
        yield from (("unit", id) for id in found[UnitId] if not isinstance(things.get(id), Unit))
        yield from (("thing", id) for id in found[EntityId] if id == BATTLE or id not in things)
        for sort, references in found.items():
            if isinstance(sort, tuple) and sort in self._allowed:
                yield from ((sort[0], each) for each in references if each not in self._allowed[sort])


def _allowed_values(scenario: Scenario) -> dict[Sort, Container[object]]:
    """The values that a plain string or number may have, by the name and type of its field."""
    game_data = scenario.game_data
    settings = scenario.settings
    weapons = {"", *game_data.weapons}
    sides = {"", *settings.sides}
    later_objectives = [each for each in scenario.preparation.clauses if isinstance(each, AddObjective)]
    return {
        ("weapon", str): weapons,
        ("weapons", str): weapons,
        ("failed", str): weapons,
        ("side", str): sides,
        ("winners", str): sides,
        ("holder", str): sides,
        ("conceded", str): sides,
        ("team", str): settings.teams,
        ("unit", str): game_data.units,
        ("type", str): {*game_data.units, *game_data.items},
        ("item", str): game_data.items,
        ("items", str): game_data.items,
        ("terrain", str): game_data.terrain,
        ("level", str): LEVELS,
        ("condition", str): CONDITION_IDS,
        ("deed", str): DEED_SPECS,
        ("switches", str): SWITCHES,
        ("objective", int): range(len(settings.objectives) + len(later_objectives)),
        ("phase", int): range(PHASES_A_TURN + 1),
        ("turn", int): range(_LAST_TURN),
        ("radius", int): range(_LARGEST_RADIUS),
    }


def record_faults(record: Record, file: str) -> Iterator[Fault]:
    """What is wrong with who plays a saved battle, and with where its units stand now."""
    seating = record.seating
    seats_every_side = seating.players.keys() == record.scenario.settings.sides.keys()
    players_are_known = set(seating.players.values()) <= {HUMAN, *LEVELS}
    only_people_wait = all(seating.players.get(side) == HUMAN for side in seating.waiting)
    watched_reports_exist = all(0 <= count <= len(record.reports) for count in seating.watched.values())
    if not (seats_every_side and players_are_known and only_people_wait and watched_reports_exist):
        yield Fault(file, "seating", "does not fit the rest of the save", DAMAGED)
    yield from crowding_faults(record.state, file, "history")


def crowding_faults(snapshot: Snapshot, file: str, place: str) -> Iterator[Fault]:
    """A fault if any standing unit shares a hex with another, or overhangs the edge of the map."""
    standing = [thing for thing in snapshot.things.values() if isinstance(thing, Unit) and thing.standing]
    covered = [at for unit in standing if unit.vehicle is None for at in unit.footprint]
    if len(covered) != len(set(covered)) or not all(at in snapshot.board for at in covered):
        yield Fault(file, place, "has a unit that stands where there is no room", DAMAGED)
