"""Scenario files: a map, its sides, their objectives and any data of its own. docs/scenarios.md has the format."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import field, replace
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import MAPS
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.catalogue import RULE_SETS, SWITCHES, with_switches
from game.files.commando_references import as_it_is_today, recruits_named, with_types_of
from game.files.documents import BACKSLASH_FIX, find_matching, has_backslash_code, is_file, note_input, read_toml
from game.files.game_data import TABLE_NAMES, data_and_faults, shipped_data
from game.files.networks import WrittenNetwork, objective_faults, read_networks
from game.files.own_art import art_faults
from game.files.placements import Place, Placements
from game.files.preparation import HandoutTable, NoteTable, read_preparation, with_trigger_zones_private
from game.files.shipped import is_map
from game.files.tmx.loading import load_map
from game.files.trigger_tables import TriggerTable
from game.files.validation import keep_valid_keys, validate
from game.model.battle_map import BattleMap
from game.model.definitions import GameData, HandWritten
from game.model.scenario import KINDS_THAT_NEED_A_ZONE, Objective, RuleSet, Scenario, ScenarioSettings, Side

T = TypeVar("T")

FORMAT = 1
MOST_SIDES = 4
_ESSENTIAL_KEYS = ("]", ".at", ".unit", ".item", ".side", ".kind", ".zone")
"""The endings of places at which a fault puts a stand-in into a row. That row's later faults are not the user's."""


@dataclass(frozen=True)
class ScenarioFile(HandWritten):
    """A scenario as it is written. The last six keys override the data tables."""

    map: str = ""
    format: int = FORMAT
    title: str = ""
    summary: str = ""
    briefing: str = ""
    turn_limit: Annotated[int, Interval(ge=1, le=999)] = 12
    on_time: str = ""
    mode: Literal["solo", "hotseat", "tutorial", "table"] = "solo"
    order: int = 100
    fog: bool = True
    announce_waves: bool = True
    rules: Literal["basic", "advanced"] = "basic"
    switches: dict[str, bool] = field(default_factory=dict)
    sides: dict[str, Side] = field(default_factory=dict)
    objectives: tuple[Objective, ...] = ()
    place: tuple[Place, ...] = ()
    triggers: tuple[TriggerTable, ...] = ()
    handouts: tuple[HandoutTable, ...] = ()
    notes: tuple[NoteTable, ...] = ()
    networks: dict[str, WrittenNetwork] = field(default_factory=dict)
    terrain: Any = None
    weapons: Any = None
    items: Any = None
    units: Any = None
    bodies: Any = None
    rulings: Any = None


def load_scenario(path: Path) -> Scenario:
    """The scenario in a file, or a bare map as a battle for the GM's table. Raises every fault at once."""
    if is_map(path):
        _, scenario = load_map_as_scenario(path)
        return scenario
    data = read_toml(path)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise BadInputError(Fault(str(path), "format", "is from a newer release", "Update Scale Zero to open it."))
    game_data, table_faults = _game_data_and_faults(data, path)
    try:
        battle_map = load_map(map_path_of(data, path), game_data)
    except BadInputError as error:
        _, file_faults = _validate_file(data, path)
        raise BadInputError(*table_faults, *error.faults, *file_faults) from error
    return _build_scenario(data, battle_map, path, game_data, table_faults)


def load_bare_map(path: Path) -> BattleMap:
    """A map that is named without a scenario. It may use the terrain of a scenario beside it."""
    return _read_with_tables_it_needs(path, lambda path, tables: load_map(path, game_data_of(tables, path)))


def load_map_as_scenario(path: Path) -> tuple[BattleMap, Scenario]:
    """A map, and a battle on it for the GM's table. It may use the units and terrain of a scenario beside it."""
    return _read_with_tables_it_needs(path, _map_as_scenario)


def scenario_to_open_for(map_path: Path) -> Path | None:
    """The scenario that belongs with a map: one of the same name that uses it, or else one that it needs."""
    scenarios = _scenarios_using(map_path)
    first = next(scenarios, None)
    if first is None or first.stem == map_path.stem:
        return first
    with suppress(BadInputError):
        _map_as_scenario(map_path, {})
        return None
    for scenario in (first, *scenarios):
        with suppress(BadInputError):
            _map_as_scenario(map_path, _tables_of(scenario))
            return scenario
    return None


def _map_as_scenario(path: Path, tables: dict[str, Any]) -> tuple[BattleMap, Scenario]:
    battle_map = load_map(path, game_data_of(tables, path))
    return battle_map, scenario_from({"mode": "table", **tables}, battle_map, path)


def _read_with_tables_it_needs(map_path: Path, read: Callable[[Path, dict[str, Any]], T]) -> T:
    """Reads a map with the shipped data tables or, if that fails, with those of a scenario beside it that uses it."""
    try:
        return read(map_path, {})
    except BadInputError:
        for scenario in _scenarios_using(map_path):
            with suppress(BadInputError):
                if tables := _tables_of(scenario):
                    return read(map_path, tables)
        raise


def _tables_of(scenario: Path) -> dict[str, Any]:
    """The data tables that a scenario overrides."""
    return {name: table for name, table in read_toml(scenario).items() if name in TABLE_NAMES}


def _scenarios_using(map_path: Path) -> Iterator[Path]:
    """The scenarios in a map's folder that name it. One of the same name comes first."""
    for file in sorted(map_path.parent.glob("*.toml"), key=lambda file: (file.stem != map_path.stem, file)):
        try:
            its_map = map_path_of(read_toml(file), file)
        except BadInputError:
            continue
        if its_map.resolve() == map_path.resolve():
            yield file


def scenario_from(data: dict[str, Any], battle_map: BattleMap, file: Path | str) -> Scenario:
    """The scenario that a file's tables describe on a map, which need not be on disk. Raises every fault at once."""
    game_data, table_faults = _game_data_and_faults(data, file)
    return _build_scenario(data, battle_map, file, game_data, table_faults)


def map_path_of(data: dict[str, Any], path: Path) -> Path:
    """The map that a scenario names: a file beside it, or a shipped map."""
    reference = data.get("map")
    if not isinstance(reference, str) or not reference.strip() or "\0" in reference:
        raise BadInputError(Fault(str(path), "map", "is missing", 'Name a Tiled map, such as map = "town.tmx".'))
    typed = reference
    reference = reference.strip().replace("\\", "/")
    if is_file(path.parent / reference):
        return path.parent / reference
    shipped = {file.stem: file for file in MAPS.glob("*.tmx")}
    if stem := find_matching(reference, shipped):
        return shipped[stem]
    if has_backslash_code(typed):
        raise BadInputError(Fault(str(path), "map", f"{json.dumps(typed)} was not found", BACKSLASH_FIX))
    fix = "Give its path from the scenario's folder, or a shipped map's name without .tmx."
    raise BadInputError(Fault(str(path), "map", f'"{reference}" was not found', fix))


def game_data_of(data: dict[str, Any], file: Path | str) -> GameData:
    """The data tables with a scenario's overrides. The paths of its pictures are made absolute."""
    game_data, faults = _game_data_and_faults(data, file)
    if faults:
        raise BadInputError(*faults)
    return game_data


def implied_players(unit_sides: Iterable[str], mode: str) -> dict[str, Literal["human", "normal"]]:
    """The player of each side in a scenario with no [sides] table.

    The sides are those of the units, made up to two. In solo play a person has the commandos, or else the first side.
    """
    sides = list(dict.fromkeys(side for side in unit_sides if side))
    for usual_side in ("commandos", "aliens"):
        if len(sides) < 2 and usual_side not in sides:
            sides.append(usual_side)
    sides.sort(key=lambda side: side != "commandos")
    return {side: "human" if side == sides[0] or mode != "solo" else "normal" for side in sides}


def _game_data_and_faults(data: dict[str, Any], file: Path | str) -> tuple[GameData, list[Fault]]:
    """Like `game_data_of`, but returns the faults, with stand-ins for the faulty values."""
    if not any(name in data for name in TABLE_NAMES):
        return shipped_data(), []
    game_data, faults = data_and_faults(data, file)
    folder = Path(file).absolute().parent
    units = _with_art_paths(game_data.units, folder)
    items = _with_art_paths(game_data.items, folder)
    game_data = replace(game_data, units=units, items=items)
    return game_data, [*faults, *art_faults(game_data, file)]


def _with_art_paths(table: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A table in which each `art` that names a file, rather than a built-in picture, is a path inside `folder`."""
    from_files = {key: replace(entry, art=str(folder / entry.art)) for key, entry in table.items() if "." in entry.art}
    for entry in from_files.values():
        note_input(Path(entry.art))
    return table | from_files


def _build_scenario(
    data: dict[str, Any], battle_map: BattleMap, file: Path | str, game_data: GameData, table_faults: list[Fault]
) -> Scenario:
    """Checks a scenario's tables against its map and data, and raises any faults together with `table_faults`."""
    written, file_faults = _validate_file(data, file)
    board = battle_map.board
    if (board.terrains, board.rulings) != (game_data.terrain, game_data.rulings):
        board = replace(board, terrains=game_data.terrain, rulings=game_data.rulings)
    type_ids = [each.properties.get("unit", "") for each in battle_map.objects] + [each.unit for each in written.place]
    recruits = recruits_named(type_ids, game_data)
    found = Placements(board, with_types_of(game_data, recruits), written.sides)
    found.add_map(battle_map)
    for number, place in enumerate(written.place, 1):
        found.add(place, str(file), f"place[{number}]")
    sides = written.sides or implied_players((unit.side for unit in found.units), written.mode)
    networks = read_networks(written.networks, found, sides, str(file))
    found.check_room()
    settings = _build_settings(written, found, battle_map, file)
    preparation = read_preparation(
        written.triggers, written.handouts, written.notes, found=found, sides=settings.sides, file=str(file)
    )

    faults = table_faults + file_faults
    stand_in_rows = {_row_of(fault) for fault in faults if fault.place.endswith(_ESSENTIAL_KEYS)}
    faults += [fault for fault in found.faults if _row_of(fault) not in stand_in_rows]
    if not faults:
        faults += _side_faults(settings, found, str(file))
        faults += objective_faults(networks, settings.objectives, str(file))
    if faults:
        raise BadInputError(*faults)
    zones = with_trigger_zones_private(found.zones.values(), preparation, settings)
    everyone = [as_it_is_today(place, recruits, game_data) for place in found.units]
    units = tuple(place for place in everyone if not place.reserve)
    preparation = replace(preparation, reserves=tuple(place for place in everyone if place.reserve))
    return Scenario(
        settings, board, found.game_data, units, tuple(found.items), zones, tuple(found.labels), preparation, networks
    )


def _build_settings(
    written: ScenarioFile, found: Placements, battle_map: BattleMap, file: Path | str
) -> ScenarioSettings:
    """A scenario's settings, with the names in them resolved. Any that is unknown is added to `found.faults`."""
    name = Path(file).stem
    sides = written.sides
    if not sides:
        players = implied_players((unit.side for unit in found.units), written.mode)
        sides = {side: Side(player=player) for side, player in players.items()}
    checked = _References(str(file), found, sides)
    default_title = name.replace("-", " ").replace("_", " ").title()
    art_path = str(battle_map.path.absolute()) if battle_map.own_art and battle_map.path else ""
    return ScenarioSettings(
        name=name,
        title=written.title or default_title,
        sides={key: checked.side(key, side) for key, side in _with_teams_respelt(sides).items()},
        objectives=tuple(checked.objective(number, goal) for number, goal in enumerate(written.objectives, 1)),
        turn_limit=written.turn_limit,
        on_time=checked.known(written.on_time, sides, "on_time", "side") if written.on_time else "",
        rules=checked.rules(written),
        fog=written.fog,
        announce_waves=written.announce_waves,
        summary=written.summary,
        briefing=written.briefing.strip(),
        mode=written.mode,
        order=written.order,
        map_path=art_path,
    )


def _with_teams_respelt(sides: dict[str, Side]) -> dict[str, Side]:
    """The sides, with one spelling for each team. A side that names no team is a team of its own name."""
    teams = [key for key, side in sides.items() if not side.team]
    respelt = {}
    for key, side in sides.items():
        team = side.team and (find_matching(side.team, teams) or side.team)
        teams.append(team)
        respelt[key] = replace(side, team=team)
    return respelt


def _row_of(fault: Fault) -> str:
    """The first part of a fault's place, such as `place[2]` for `place[2].at`."""
    return fault.place.partition(".")[0]


def _validate_file(data: dict[str, Any], file: Path | str) -> tuple[ScenarioFile, list[Fault]]:
    """A scenario's keys, and the faults in them. Faulty keys are dropped, so that the rest can still be checked."""
    try:
        return validate(ScenarioFile, data, file), []
    except BadInputError as error:
        faults = list(error.faults)
    sides = data["sides"] if isinstance(data.get("sides"), dict) else {}
    written = replace(
        keep_valid_keys(ScenarioFile, data, {}),
        sides={key: keep_valid_keys(Side, side, {}) for key, side in sides.items()},
        objectives=_keep_valid_keys_of_rows(Objective, data.get("objectives"), {"side": "", "kind": "destroy"}),
        place=_keep_valid_keys_of_rows(Place, data.get("place"), {"at": ""}),
    )
    return written, faults


def _keep_valid_keys_of_rows(shape: type[T], rows: object, stand_ins: dict[str, Any]) -> tuple[T, ...]:
    if not isinstance(rows, list):
        return ()
    return tuple(keep_valid_keys(shape, row, stand_ins) for row in rows)


def _side_faults(settings: ScenarioSettings, found: Placements, file: str) -> Iterator[Fault]:
    """The faults in the sides as a whole: too many, only one team, or one with no units."""
    if len(settings.sides) > MOST_SIDES:
        yield Fault(file, "sides", f"has {len(settings.sides)} sides", f"A battle holds at most {MOST_SIDES}.")
    if settings.mode == "table":  # The GM can add units and sides later.
        return
    if len(settings.teams) < 2:
        yield Fault(file, "sides", "has only one team", "Add a side for it to fight.")
    for side in settings.sides:
        if not any(unit.side == side and not unit.reserve for unit in found.units):
            fix = f'Place one on the map or under [[place]], with side = "{side}".'
            yield Fault(file, f"sides.{side}", "has no units", fix)


@dataclass(frozen=True)
class _References:
    """Resolves the names by which a scenario refers to its own sides, zones and units. Faults go to `found`."""

    file: str
    found: Placements
    sides: dict[str, Side]

    def known(self, typed: str, among: Collection[str], place: str, what: str) -> str:
        """The name in `among` that `typed` means. If there is none, a fault is recorded and `typed` is returned."""
        meant = find_matching(typed, among)
        if meant is None:
            fix = suggest(typed, among) or f"Add a {what} of that name to the map."
            self.found.faults.append(Fault(self.file, place, f'there is no {what} "{typed}"', fix))
        return meant or typed

    def zone(self, typed: str, place: str) -> str:
        """The name of the zone that `typed` means. It is empty if `typed` is."""
        return self.known(typed, self.found.zones, place, "zone") if typed else ""

    def side(self, key: str, side: Side) -> Side:
        """A side with the names of its zones resolved."""
        deploy_zone = self.zone(side.deploy, f"sides.{key}.deploy")
        exit_zone = self.zone(side.exit, f"sides.{key}.exit")
        if not key:
            self.found.faults.append(Fault(self.file, "sides", "has a side with no name", "Name it."))
        return replace(side, deploy=deploy_zone, exit=exit_zone)

    def objective(self, number: int, objective: Objective) -> Objective:
        """An objective with its side, its target and its zone resolved."""
        place = f"objectives[{number}]"
        if not objective.zone and objective.kind in KINDS_THAT_NEED_A_ZONE:
            fix = f"A {objective.kind} objective needs one."
            self.found.faults.append(Fault(self.file, f"{place}.zone", "is missing", fix))
        side = self.known(objective.side, self.sides, f"{place}.side", "side")
        who = objective.who
        if who:
            who = self.known(who, self.found.names - {""}, f"{place}.who", "tag, type or side")
        return replace(objective, side=side, who=who, zone=self.zone(objective.zone, f"{place}.zone"))

    def rules(self, written: ScenarioFile) -> RuleSet:
        flips = {self.known(key, SWITCHES, f"switches.{key}", "switch"): on for key, on in written.switches.items()}
        for id, module in SWITCHES.items():
            for needed in module.needs:
                if flips.get(id) and flips.get(needed) is False:
                    self.found.faults.append(Fault(self.file, f"switches.{id}", f"needs {needed}", "Turn that on too."))
        return with_switches(RULE_SETS[written.rules], flips)
