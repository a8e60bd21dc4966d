"""Scenario files: a map, its sides, their objectives and any data of its own. docs/scenarios.md has the format."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from annotated_types import Interval

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import MAPS
from game.files.documents import read_toml, salvage, validate
from game.files.game_data import TABLE_NAMES, shipped_data, tables_and_faults
from game.files.placements import Place, Placements, matching
from game.files.tmx.loading import load_map
from game.model.battle_map import BattleMap
from game.model.definitions import GameData, HandWritten
from game.model.scenario import RULE_SETS, Objective, RuleSet, Scenario, ScenarioSettings, Side, Switch

T = TypeVar("T")

FORMAT = 1
MOST_SIDES = 4
_KEYS_RELIED_ON = ("]", ".at", ".unit", ".item", ".side", ".kind", ".zone")
"""A row with one of these wrong is checked through a stand-in, whose faults are not the user's."""
_NEED_A_ZONE = ("hold", "escort", "retrieve", "escape")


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
    rules: Literal["basic", "advanced"] = "basic"
    switches: dict[str, bool] = field(default_factory=dict)
    sides: dict[str, Side] = field(default_factory=dict)
    objectives: tuple[Objective, ...] = ()
    place: tuple[Place, ...] = ()
    terrain: Any = None
    weapons: Any = None
    items: Any = None
    units: Any = None
    bodies: Any = None
    rulings: Any = None


def load_scenario(path: Path) -> Scenario:
    """A scenario file, or a bare map as a battle for the table. Reports every fault at once."""
    if path.suffix.casefold() == ".tmx":
        return scenario_from({"mode": "table"}, load_map(path, shipped_data()), path)
    data = read_toml(path)
    faults = _Faults()
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise BadInputError(Fault(str(path), "format", "is from a newer release", "Update Scale Zero to open it."))
    game_data, table_faults = _tables_and_faults(data, path)
    if battle_map := faults.attempt(lambda: load_map(map_path_of(data, path), game_data)):
        return _scenario(data, battle_map, path, game_data, table_faults)
    faults.attempt(lambda: validate(ScenarioFile, data, path))
    raise BadInputError(*table_faults, *faults)


def map_path_of(data: dict[str, Any], path: Path) -> Path:
    """The map that a scenario names: a file beside it, or a shipped map."""
    named = data.get("map")
    if not isinstance(named, str) or not named.strip() or "\0" in named:
        raise BadInputError(Fault(str(path), "map", "is missing", 'Name a Tiled map, such as map = "town.tmx".'))
    named = named.strip().replace("\\", "/")
    shipped = {each.stem: each for each in MAPS.glob("*.tmx")}
    if os.path.isfile(beside := path.parent / named):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        return beside
    if stem := matching(named, shipped):
        return shipped[stem]
    fix = "Give its path from the scenario's folder, or a shipped map's name without .tmx."
    raise BadInputError(Fault(str(path), "map", f'"{named}" was not found', fix))


def tables_of(data: dict[str, Any], file: Path | str) -> GameData:
    """The data tables under a scenario's overrides. A picture is found from the scenario's folder."""
    game_data, faults = _tables_and_faults(data, file)
    if faults:
        raise BadInputError(*faults)
    return game_data


def _tables_and_faults(data: dict[str, Any], file: Path | str) -> tuple[GameData, list[Fault]]:
    if not any(name in data for name in TABLE_NAMES):
        return shipped_data(), []
    game_data, faults = tables_and_faults(data, file)

    def pictured(table: dict[str, Any]) -> dict[str, Any]:
        folder = Path(file).absolute().parent
        return {key: replace(it, art=str(folder / it.art)) if "." in it.art else it for key, it in table.items()}

    return replace(game_data, units=pictured(game_data.units), items=pictured(game_data.items)), faults


def scenario_from(data: dict[str, Any], battle_map: BattleMap, file: Path | str) -> Scenario:
    """The scenario that a file's tables describe on a map, which need not be on disk."""
    return _scenario(data, battle_map, file, *_tables_and_faults(data, file))


def _scenario(
    data: dict[str, Any], battle_map: BattleMap, file: Path | str, game_data: GameData, table_faults: list[Fault]
) -> Scenario:
    faults = _Faults(table_faults)
    name = Path(file).stem
    written = faults.attempt(lambda: validate(ScenarioFile, data, file)) or _salvaged(data)
    board = battle_map.board
    if (board.terrains, board.rulings) != (game_data.terrain, game_data.rulings):
        board = replace(board, terrains=game_data.terrain, rulings=game_data.rulings)
    found = Placements(board, game_data, written.sides)
    found.add_map(battle_map)
    for number, place in enumerate(written.place, 1):
        found.add(place, str(file), f"place[{number}]")
    implied = implied_players((unit.side for unit in found.units), written.mode)
    checked = _References(str(file), found, written.sides or {name: Side(player=who) for name, who in implied.items()})
    settings = ScenarioSettings(
        name=name,
        title=written.title or name.replace("-", " ").replace("_", " ").title(),
        sides={key: checked.side(key, side) for key, side in checked.sides.items()},
        objectives=tuple(checked.objective(number, each) for number, each in enumerate(written.objectives, 1)),
        turn_limit=written.turn_limit,
        on_time=written.on_time and checked.known(written.on_time, checked.sides, "on_time", "side"),
        rules=checked.rules(written),
        fog=written.fog,
        summary=written.summary,
        briefing=written.briefing.strip(),
        mode=written.mode,
        order=written.order,
        map_path=str(battle_map.path.absolute()) if battle_map.own_art and battle_map.path else "",
    )
    reported = {fault.place.partition(".")[0] for fault in faults if fault.place.endswith(_KEYS_RELIED_ON)}
    faults += (fault for fault in found.faults if fault.place.partition(".")[0] not in reported)
    faults += [] if faults else _playable(settings, found, str(file))
    if faults:
        raise BadInputError(*faults)
    places = tuple(found.units), tuple(found.items), tuple(found.zones.values()), tuple(found.labels)
    return Scenario(settings, board, game_data, *places)


class _Faults(list[Fault]):
    def attempt(self, step: Callable[[], T]) -> T | None:
        """What a step gives, or None with its faults noted."""
        try:
            return step()
        except BadInputError as error:
            self.extend(error.faults)
            return None


def _salvaged(data: dict[str, Any]) -> ScenarioFile:
    """The keys of a faulty file that are sound, so that the rest of its faults can be found too."""
    sides, objectives, places = (data.get(key) for key in ("sides", "objectives", "place"))
    return replace(
        salvage(ScenarioFile, data, {}),
        sides={key: salvage(Side, side, {}) for key, side in sides.items()} if isinstance(sides, dict) else {},
        objectives=_rows(Objective, objectives, {"side": "", "kind": "destroy"}),
        place=_rows(Place, places, {"at": ""}),
    )


def _rows(shape: type[T], rows: object, spare: dict[str, Any]) -> tuple[T, ...]:
    return tuple(salvage(shape, row, spare) for row in rows) if isinstance(rows, list) else ()


def implied_players(named: Iterable[str], mode: str) -> dict[str, Literal["human", "normal"]]:
    """With no [sides]: those that the units name, made up to two. A person plays the commandos, or else the first."""
    names = list(dict.fromkeys(filter(None, named)))
    names += [each for each in ("commandos", "aliens") if each not in names][: max(0, 2 - len(names))]
    names.sort(key=lambda name: name != "commandos")
    return {name: "human" if name == names[0] or mode != "solo" else "normal" for name in names}


def _playable(settings: ScenarioSettings, found: Placements, file: str) -> Iterator[Fault]:
    if len(settings.sides) > MOST_SIDES:
        yield Fault(file, "sides", f"has {len(settings.sides)} sides", f"A battle holds at most {MOST_SIDES}.")
    if settings.mode != "table" and len(settings.teams) < 2:
        yield Fault(file, "sides", "has only one team", "Add a side for it to fight.")
    for side in settings.sides if settings.mode != "table" else ():
        if not any(unit.side == side for unit in found.units):
            fix = f'Place one on the map or under [[place]], with side = "{side}".'
            yield Fault(file, f"sides.{side}", "has no units", fix)


@dataclass(frozen=True)
class _References:
    """Resolves the names by which a scenario refers to its own sides, zones and units."""

    file: str
    found: Placements
    sides: dict[str, Side]

    def known(self, typed: str, among: Collection[str], place: str, what: str) -> str:
        if (meant := matching(typed, among)) is None:
            fix = suggest(typed, among) or f"Add a {what} of that name to the map."
            self.found.faults.append(Fault(self.file, place, f'there is no {what} "{typed}"', fix))
        return meant or typed

    def side(self, key: str, side: Side) -> Side:
        zones = {
            name: self.known(typed, self.found.zones, f"sides.{key}.{name}", "zone")
            for name, typed in (("deploy", side.deploy), ("exit", side.exit))
            if typed
        }
        if not key:
            self.found.faults.append(Fault(self.file, "sides", "has a side with no name", "Name it."))
        return replace(side, deploy=zones.get("deploy", ""), exit=zones.get("exit", ""))

    def objective(self, number: int, objective: Objective) -> Objective:
        place = f"objectives[{number}]"
        names = self.found.names
        zone = objective.zone
        if not zone and objective.kind in _NEED_A_ZONE:
            self.found.faults.append(
                Fault(self.file, f"{place}.zone", "is missing", f"A {objective.kind} objective needs one.")
            )
        return replace(
            objective,
            side=self.known(objective.side, self.sides, f"{place}.side", "side"),
            who=objective.who and self.known(objective.who, names - {""}, f"{place}.who", "tag, type or side"),
            zone=zone and self.known(zone, self.found.zones, f"{place}.zone", "zone"),
        )

    def rules(self, written: ScenarioFile) -> RuleSet:
        rules = RULE_SETS[written.rules]
        names = [switch.value for switch in Switch]
        flips = {self.known(key, names, f"switches.{key}", "switch"): on for key, on in written.switches.items()}
        if flips.get(Switch.PART_CONDITION) and flips.get(Switch.HIT_LOCATIONS) is False:
            self.found.faults.append(
                Fault(self.file, "switches.part_condition", "needs hit_locations", "Turn that on too.")
            )
        for switch in Switch:
            rules = rules.flipped(switch, flips[switch]) if switch in flips else rules
        return rules
