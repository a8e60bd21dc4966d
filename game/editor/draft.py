"""A map and its scenario at one moment of editing."""

import re
import tomllib
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.base.faults import BadInputError, Fault
from game.files.documents import as_id, read_bytes, read_toml, validate
from game.files.hex_names import hex_named
from game.files.placements import matching, natural_side
from game.files.scenarios import FORMAT, ScenarioFile, implied_players, map_path_of, scenario_from, tables_of
from game.files.tmx.document import MapDocument
from game.files.tmx.linked_files import path_from
from game.files.toml_editing import rewritten
from game.model.battle_map import BattleMap, MapObject
from game.model.board import Board
from game.model.definitions import GameData
from game.model.scenario import Scenario

LISTED = -1
"""Starts the `source` of a piece that the scenario's [[place]] list holds, and not the map."""
_FLAGS = ("hidden", "known")
_COUNTS = ("ip", "pu", "turn")


@dataclass(frozen=True, eq=False)
class Draft:
    """Never changed: an edit makes another. `data` is the scenario's TOML, whose paths are relative to `file`."""

    document: MapDocument
    board: Board
    pieces: tuple[MapObject, ...]
    data: dict[str, Any]
    game_data: GameData
    file: Path
    text: str = ""
    """The scenario's file as it was read, for its comments; empty if there was none."""

    @classmethod
    def of_map(cls, document: MapDocument) -> "Draft":
        """A map with a scenario that has only its sides."""
        path = document.path
        read = document.map
        data = {"format": FORMAT, "title": _title_of(path), "map": path.name, "turn_limit": ScenarioFile.turn_limit}
        return cls(
            document, read.board, read.objects, data, document.game_data, path.with_suffix(".toml")
        )._with_sides()

    @classmethod
    def of_scenario(cls, file: Path) -> "Draft":
        """A scenario file with its map. Mistakes that the editor can mend do not stop it opening."""
        data = read_toml(file)
        if validate(ScenarioFile, data, file).format > FORMAT:
            raise BadInputError(Fault(str(file), "format", "is from a newer release", "Update Scale Zero to open it."))
        document = MapDocument.open(map_path_of(data, file), tables_of(data, file))
        return cls.joining(document, file, read_bytes(file).decode("utf-8-sig"))

    @classmethod
    def joining(cls, document: MapDocument, file: Path, text: str) -> "Draft":
        """A map with the text of a scenario."""
        data = tomllib.loads(text)
        board = document.map.board
        listed = (_listed_piece(board, file, number, row) for number, row in enumerate(data.get("place", ())))
        return cls(
            document, board, (*document.map.objects, *listed), data, document.game_data, file, text
        )._with_sides()

    @property
    def sides(self) -> dict[str, dict[str, Any]]:
        """Each side's table, by id."""
        return dict(self.data.get("sides", {}))

    @property
    def has_story(self) -> bool:
        """Whether the scenario says more than a bare map would."""
        return self.data != Draft.of_map(self.document).data

    @property
    def empty_sides(self) -> list[str]:
        """The sides that have no units yet."""
        manned = {self.side_of(piece) for piece in self.pieces if piece.kind == "unit"}
        return [side for side in self.sides if side not in manned]

    @property
    def map_objects(self) -> tuple[MapObject, ...]:
        """The pieces that belong in the map's file."""
        return tuple(each for each in self.pieces if each.source[:1] != (LISTED,))

    def type_of(self, piece: MapObject) -> str:
        """The id of a unit's or an item's type, or what was typed if there is no such type."""
        typed = piece.properties.get(piece.kind, piece.name)
        table = self.game_data.units if piece.kind == "unit" else self.game_data.items
        return typed if typed in table else matching(typed, table) or typed

    def side_of(self, piece: MapObject) -> str:
        """The id of a unit's side, or what was typed if there is no such side."""
        kind = self.game_data.units.get(self.type_of(piece)) if piece.kind == "unit" else None
        typed = piece.properties.get("side") or (natural_side(kind) if kind else "")
        return matching(typed, self.sides) or as_id(typed)

    def side_title(self, side: str) -> str:
        """A side as players see it."""
        return str(self.sides.get(side, {}).get("title") or side.replace("_", " ").capitalize())

    def setting(self, *keys: str, to: object) -> "Draft":
        """This draft with one value of the scenario set. None or an empty string removes it."""
        data = table = deepcopy(self.data)
        for key in keys[:-1]:
            table = table.setdefault(key, {})
        table[keys[-1]] = to
        if to is None or to == "":
            del table[keys[-1]]
        if data.get(keys[0]) in ({}, []):
            del data[keys[0]]
        return replace(self, data=data, game_data=tables_of(data, self.file) if keys[0] == "units" else self.game_data)

    def titled_after(self, file: Path) -> "Draft":
        """This draft with a file's name for its title, unless it has been given one."""
        title = self.data.get("title")
        usual = not self.text and title in ("Untitled", _title_of(self.file))
        return self.setting("title", to=_title_of(file)) if usual and title != _title_of(file) else self

    def adding(self, piece: MapObject) -> "Draft":
        """This draft with one more piece, which a scenario that lists its own units and items also lists."""
        listed = piece.kind in ("unit", "item") and "place" in self.data
        return replace(self, pieces=(*self.pieces, replace(piece, source=(LISTED,) * listed)))

    def swapping(self, number: int, piece: MapObject | None) -> "Draft":
        """This draft with one piece replaced, or with None removed."""
        return replace(self, pieces=(*self.pieces[:number], *filter(None, [piece]), *self.pieces[number + 1 :]))

    def renaming_zone(self, number: int, name: str) -> "Draft":
        """This draft with a zone renamed. Sides and objectives follow, unless another zone keeps the old name."""
        old = self.pieces[number].name
        renamed = self.swapping(number, replace(self.pieces[number], name=name))
        if any(each.kind == "zone" and as_id(each.name) == as_id(old) for each in renamed.pieces):
            return renamed
        data = deepcopy(self.data)
        for table in (*data.get("sides", {}).values(), *data.get("objectives", ())):
            naming = [key for key in ("deploy", "exit", "zone") if key in table and as_id(table[key]) == as_id(old)]
            table |= dict.fromkeys(naming, as_id(name))
        return replace(renamed, data=data)

    def without_side(self, side: str) -> "Draft":
        """This draft without a side, its units or its objectives."""
        goals = [goal for goal in self.data.get("objectives", ()) if side not in (goal["side"], goal.get("who"))]
        draft = self.setting("sides", side, to=None).setting("objectives", to=goals)
        draft = draft.setting("on_time", to=None) if self.data.get("on_time") == side else draft
        return replace(draft, pieces=tuple(each for each in self.pieces if self.side_of(each) != side))

    def baked(self) -> MapDocument:
        """The map's document with every edit written into it."""
        if self.board is self.document.map.board and self.map_objects == self.document.map.objects:
            return self.document
        return self.document.edited(self.board, self.map_objects)

    def resting_on(self, document: MapDocument) -> "Draft":
        """This draft with its map replaced by one that was made from `baked()`."""
        listed = (each for each in self.pieces if each.source[:1] == (LISTED,))
        return replace(self, document=document, board=document.map.board, pieces=(*document.map.objects, *listed))

    def scenario_text(self, file: Path, map_file: Path | None) -> str:
        """The scenario as it would be saved at `file`, naming `map_file` if that is given."""
        data = self._whole_data()
        moved = file.parent.resolve() != self.file.parent.resolve()
        if map_file and (moved or map_file.resolve() != self.document.path.resolve() or not self.text):
            data["map"] = path_from(file.parent, map_file)
        for entry in (*data.get("units", {}).values(), *data.get("items", {}).values()) if moved else ():
            if Path(entry.get("art", "")).suffix:
                entry["art"] = path_from(file.parent, self.file.parent / entry["art"])
        return rewritten(self.text, data)

    def scenario(self, map_file: Path | None = None) -> Scenario:
        """What a battle would start from, or every fault that stops it. `map_file` holds the map's own art.

        While a side has no units, it is a battle for the table, which runs until the GM stops.
        """
        placed = tuple(replace(each, place=self.place_of(each)) for each in self.map_objects)
        battle_map = BattleMap(self.board, placed, (), map_file or self.document.path, self.document.map.own_art)
        faults: tuple[Fault, ...] = self.document.faults
        try:
            made = scenario_from(
                self._whole_data() | ({"mode": "table"} if self.empty_sides else {}), battle_map, self.file
            )
        except BadInputError as error:
            raise BadInputError(*faults, *error.faults) from error
        if faults:
            raise BadInputError(*faults)
        return made

    def place_of(self, piece: MapObject) -> str:
        """A piece, as a fault's message names it."""
        name = f' "{piece.name}"' if piece.name else ""
        return f"{piece.kind}{name} at {self.board.grid.name_of(piece.hexes[0])}"

    def _with_sides(self) -> "Draft":
        """If it lists no sides: with those that its units name, and then the usual ones, to make two."""
        if self.sides:
            return self
        fighters = (each for each in self.pieces if each.kind == "unit" and self.type_of(each) != "civilian")
        players = implied_players(map(self.side_of, fighters), self.data.get("mode", "solo"))
        return self.setting("sides", to={name: {"player": player} for name, player in players.items()})

    def _whole_data(self) -> dict[str, Any]:
        data = deepcopy(self.data)
        data["place"] = [self._row(each) for each in self.pieces if each.source[:1] == (LISTED,)]
        return {key: value for key, value in data.items() if value != [] or key != "place"}

    def _row(self, piece: MapObject) -> dict[str, Any]:
        """A listed piece's table: as it was written, if it has not changed."""
        for number in piece.source[1:]:
            written: dict[str, Any] = self.data["place"][number]
            if piece == _listed_piece(self.board, self.file, number, written):
                return written
        row: dict[str, Any] = dict(piece.properties) | {"at": self.board.grid.name_of(piece.hexes[0])}
        row |= {key: is_set(piece, key) for key in _FLAGS if key in row}
        row |= {key: count_of(piece, key, 0) for key in _COUNTS if key in row}
        row |= {"items": items_of(piece)} if "items" in row else {}
        return row | ({"name": piece.name} if piece.name else {})


def is_set(piece: MapObject, flag: str) -> bool:
    """Whether a piece's yes-or-no property says yes."""
    return as_id(piece.properties.get(flag, "")) in ("true", "yes", "on", "1")


def count_of(piece: MapObject, key: str, otherwise: int) -> int:
    """A piece's whole-number property, or `otherwise` if it has none that can be read."""
    typed = piece.properties.get(key, "").removesuffix(".0")
    return int(typed) if typed.isdecimal() and len(typed) < 10 else otherwise


def items_of(piece: MapObject) -> list[str]:
    """The ids of what a unit carries."""
    return [as_id(item) for item in re.split(r"[,;\n]", piece.properties.get("items", "")) if item.strip()]


def with_properties(piece: MapObject, **changes: object) -> MapObject:
    """A piece with some properties set. None, False or an empty string removes one."""
    merged = piece.properties | changes
    kept = {key: value for key, value in merged.items() if value is not None and value is not False and value != ""}
    return replace(piece, properties={key: _typed(value) for key, value in kept.items()})


def _title_of(path: Path) -> str:
    return path.stem.replace("-", " ").replace("_", " ").title()


def _typed(value: object) -> str:
    return ", ".join(value) if isinstance(value, list) else "true" if value is True else str(value)


def _listed_piece(board: Board, file: Path, number: int, row: dict[str, Any]) -> MapObject:
    typed = row["at"] if isinstance(row["at"], str) else "{},{}".format(*row["at"])
    at = hex_named(board.grid, typed, file, f"place[{number + 1}].at")
    piece = MapObject("item" if row.get("item") else "unit", row.get("name", ""), (at,), source=(LISTED, number))
    return with_properties(piece, **{key: value for key, value in row.items() if key not in ("at", "name")})
