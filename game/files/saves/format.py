"""A record as JSON and back. Components, orders and events go by their class names, which are part of the format."""

import base64
import binascii
import zlib
from dataclasses import dataclass, is_dataclass
from types import ModuleType
from typing import Annotated, Any, Literal

import numpy as np
from annotated_types import Interval

from components import battlefield, conditions, gm, identity, movement, plan, vitals
from components.battlefield import Clock, Outcome, Ruins
from game.base.faults import BadInputError, Fault, suggest
from game.base.grid import Grid
from game.base.ids import BATTLE
from game.files.game_data import table_faults
from game.files.saves.checks import board_faults, entity_faults, record_faults
from game.files.validation import adapter, validate
from game.model import events, orders
from game.model.board import Board, Ground
from game.model.definitions import GameData
from game.model.record import Advanced, Entry, Ordered, Record, Report, Snapshot
from game.model.scenario import HUMAN, ItemPlacement, Label, Placement, Scenario, ScenarioSettings, Zone
from game.model.seating import Seating
from game.model.unit import assemble
from game.rules.combat.ruins import ruined

Tagged = dict[str, Any]
"""A dataclass's fields, with its class name under "is"."""


def _classes(*modules: ModuleType) -> dict[str, type]:
    return {
        name: kind
        for module in modules
        for name, kind in vars(module).items()
        if isinstance(kind, type) and is_dataclass(kind) and kind.__module__ == module.__name__
    }


_COMPONENTS = _classes(battlefield, conditions, identity, movement, plan, gm, vitals)
_EVENTS = _classes(events)
_ORDERS = {kind.__name__: kind for kind in orders.Order.__args__}
_ENTRIES = {kind.__name__: kind for kind in (*orders.Edit.__args__, Advanced)}


@dataclass(frozen=True)
class _SavedBoard:
    grid: Grid
    metres_per_hex: Literal[1, 10]
    palette: tuple[Ground, ...]
    cells: str
    """Little-endian 32-bit indices into the palette, row by row, through zlib and base64."""


@dataclass(frozen=True)
class _SavedReport:
    clock: Clock
    events: tuple[Tagged, ...]
    witnessed: dict[str, tuple[Annotated[int, Interval(ge=0)] | Tagged, ...]]
    """A number stands for that one of `events`, where a team saw all of it."""


@dataclass(frozen=True)
class _Save:
    seed: int
    seating: Seating
    settings: ScenarioSettings
    game_data: GameData
    board: _SavedBoard
    units: tuple[Placement, ...]
    items: tuple[ItemPlacement, ...]
    zones: tuple[Zone, ...]
    labels: tuple[Label, ...]
    start: tuple[tuple[Tagged, ...], ...]
    journal: tuple[Tagged, ...]
    reports: tuple[_SavedReport, ...]
    state: tuple[tuple[Tagged, ...], ...]


def encode(record: Record) -> dict[str, Any]:
    """The JSON value of a record, its summary first."""
    scenario = record.scenario
    seating = record.seating
    battle = record.state.things[BATTLE]
    about = {
        "title": scenario.settings.title[:200],
        "turn": min(max(1, battle[Clock].turn), record.reports[-1].clock.turn if Outcome in battle else 999),
        "finished": Outcome in battle,
        "people": list(seating.players.values()).count(HUMAN),
        "notes": seating.notes,
    }
    save = _Save(
        seed=record.seed,
        seating=seating,
        settings=scenario.settings,
        game_data=scenario.game_data,
        board=scenario.board.derived(_saved_board),
        units=scenario.units,
        items=scenario.items,
        zones=scenario.zones,
        labels=scenario.labels,
        start=_saved_things(record.start),
        journal=tuple(map(_saved_entry, record.journal)),
        reports=tuple(map(_saved_report, record.reports)),
        state=_saved_things(record.state),
    )
    return {"about": about, **_respelled(adapter(_Save).dump_python(save, mode="json"), _FORMAT_1_NAMES)}


def decode(document: dict[str, Any], file: str) -> Record:
    """The record that a save's JSON holds, if all of it is sound."""
    save = validate(_Save, _respelled(document, {old: new for new, old in _FORMAT_1_NAMES.items()}), file)
    _refuse(
        list(table_faults(save.game_data, file))
        or list(board_faults(save.board.grid, save.board.palette, save.game_data, file))
    )
    board = _board(save.board, save.game_data, file)
    scenario = Scenario(save.settings, board, save.game_data, save.units, save.items, save.zones, save.labels)
    record = Record(
        scenario=scenario,
        seed=save.seed,
        start=_snapshot(scenario, save.start, file, "start"),
        journal=tuple(_entry(each, file, f"journal[{number}]") for number, each in enumerate(save.journal, 1)),
        reports=tuple(_report(each, file, f"reports[{number}]") for number, each in enumerate(save.reports, 1)),
        state=_snapshot(scenario, save.state, file, "state"),
        seating=save.seating,
    )
    _refuse(list(record_faults(record, file)))
    return record


_FORMAT_1_NAMES = {
    "ItemIdentity": "Article",
    "Scoreboard": "Standings",
    "relative_move": "shadow",
    "settings": "terms",
    "game_data": "tables",
    "actions": "acts",
}


def _respelled(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [_respelled(each, names) for each in value]
    if not isinstance(value, dict) or "cr" in value:
        return value
    return {
        names.get(key, key): names.get(str(each), each) if key == "is" else _respelled(each, names)
        for key, each in value.items()
    }


def _refuse(faults: list[Fault]) -> None:
    if faults:
        raise BadInputError(*faults[:20])


def _tagged(value: Any) -> Tagged:
    return {"is": type(value).__name__, **adapter(value.__class__).dump_python(value, mode="json")}


def _untagged(tagged: Tagged, kinds: dict[str, type], file: str, place: str) -> Any:
    name = str(tagged.get("is"))
    if name not in kinds:
        raise BadInputError(Fault(file, place, f'"{name}" is unknown', suggest(name, kinds)))
    return validate(kinds[name], {key: value for key, value in tagged.items() if key != "is"}, file, place)


def _saved_board(board: Board) -> _SavedBoard:
    cells = base64.b64encode(zlib.compress(board.cells.astype("<i4").tobytes())).decode()
    return _SavedBoard(board.grid, 10 if board.metres_per_hex == 10 else 1, board.palette, cells)


def _board(saved: _SavedBoard, game_data: GameData, file: str) -> Board:
    shape = saved.grid.rows, saved.grid.columns
    try:
        packed = zlib.decompressobj().decompress(base64.b64decode(saved.cells), 4 * shape[0] * shape[1] + 1)
        cells = np.frombuffer(packed, "<i4").reshape(shape).astype(np.int32)
        sound = cells.min() >= 0 and cells.max() < len(saved.palette)
    except (binascii.Error, zlib.error, ValueError):
        sound = False
    if not sound:
        raise BadInputError(Fault(file, "board.cells", "is damaged", "Load another save."))
    return Board(saved.grid, saved.palette, cells, game_data.terrain, game_data.rulings, saved.metres_per_hex)


def _saved_things(snapshot: Snapshot) -> tuple[tuple[Tagged, ...], ...]:
    """Each entity's components; its id is its place in the list."""
    return tuple(
        tuple(sorted(map(_tagged, thing.components.values()), key=lambda each: each["is"]))
        for thing in snapshot.things.values()
    )


def _snapshot(scenario: Scenario, saved: tuple[tuple[Tagged, ...], ...], file: str, key: str) -> Snapshot:
    entities = [
        [_untagged(each, _COMPONENTS, file, f"{key}[{number}]") for each in entity]
        for number, entity in enumerate(saved, 1)
    ]
    _refuse(list(entity_faults(scenario, entities, file, key)))
    board = scenario.board
    things = {id: assemble(id, entity, scenario.game_data, board.metres_per_hex) for id, entity in enumerate(entities)}
    return Snapshot(things, ruined(board, things[BATTLE][Ruins].collapsed))


def _saved_entry(entry: Entry) -> Tagged:
    return _tagged(entry.order) | {"side": entry.side} if isinstance(entry, Ordered) else _tagged(entry)


def _entry(saved: Tagged, file: str, place: str) -> Entry:
    entry = _untagged(saved, _ORDERS | _ENTRIES, file, place)
    return Ordered(str(saved.get("side")), entry) if isinstance(entry, orders.Order) else entry


def _saved_report(report: Report) -> _SavedReport:
    numbers = {id(event): number for number, event in enumerate(report.events)}
    witnessed = {
        team: tuple(numbers[id(event)] if id(event) in numbers else _tagged(event) for event in seen)
        for team, seen in report.witnessed.items()
    }
    return _SavedReport(report.clock, tuple(map(_tagged, report.events)), witnessed)


def _report(saved: _SavedReport, file: str, place: str) -> Report:
    whole = tuple(_untagged(each, _EVENTS, file, place) for each in saved.events)

    def event(each: int | Tagged) -> Any:
        if isinstance(each, int) and each >= len(whole):
            raise BadInputError(Fault(file, place, f"has no event {each}", "Load another save."))
        return whole[each] if isinstance(each, int) else _untagged(each, _EVENTS, file, place)

    return Report(saved.clock, whole, {team: tuple(map(event, seen)) for team, seen in saved.witnessed.items()})
