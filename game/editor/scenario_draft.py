"""A scenario and its map at one moment of editing."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli

from game.base.faults import BadInputError, Fault
from game.base.quick_dataclass import dataclass
from game.editor.naming import id_as_words, title_for_file
from game.editor.piece_properties import flag_property, label_text
from game.editor.place_list import LISTED, is_listed, piece_from_table, table_from_piece
from game.files.commando_references import recruits_named, with_types_of
from game.files.documents import as_id, find_matching, read_bytes, read_toml
from game.files.placements import default_side
from game.files.scenarios import FORMAT, ScenarioFile, game_data_of, implied_players, map_path_of, scenario_from
from game.files.tmx.document import MapDocument
from game.files.tmx.linked_files import path_from
from game.files.toml_editing import rewrite_toml
from game.files.validation import validate
from game.model.battle_map import BattleMap, MapObject, ObjectKind
from game.model.board import Board
from game.model.definitions import GameData
from game.model.scenario import Scenario

_ZONE_KEYS = ("deploy", "exit", "zone")
"""The keys by which a side or an objective names a zone."""


@dataclass(frozen=True, eq=False)
class ScenarioDraft:
    """A scenario and its map, which need not be valid yet. It is never changed: each edit returns a new draft."""

    document: MapDocument
    """The map's Tiled document, without the edits in `board` and `pieces`."""
    board: Board
    pieces: tuple[MapObject, ...]
    """Every unit, item, zone and label, whether it is stored in the map or in the scenario."""
    data: dict[str, Any]
    """The scenario's TOML, as plain values."""
    game_data: GameData
    file: Path
    """The scenario's file, which may not exist yet. Paths in `data` are relative to it."""
    original_text: str = ""
    """The scenario's file as it was read, so that saving can keep its comments. Empty if there was no file."""
    shift: tuple[int, int] = (0, 0)
    """What resizing has added to each hex's column and row since the draft was opened."""

    @classmethod
    def from_map(cls, document: MapDocument) -> "ScenarioDraft":
        """A draft of a map with a new scenario, which has only a title, a turn limit and sides."""
        path = document.path
        data = {
            "format": FORMAT,
            "title": title_for_file(path),
            "map": path.name,
            "turn_limit": ScenarioFile.turn_limit,
        }
        battle_map = document.map
        draft = cls(document, battle_map.board, battle_map.objects, data, document.game_data, path.with_suffix(".toml"))
        return draft.with_commandos_looked_up()._with_default_sides()

    @classmethod
    def from_scenario_file(cls, file: Path) -> "ScenarioDraft":
        """Reads a scenario and its map. Mistakes that can be fixed in the editor do not stop it opening."""
        data = read_toml(file)
        if validate(ScenarioFile, data, file).format > FORMAT:
            raise BadInputError(Fault(str(file), "format", "is from a newer release", "Update Scale Zero to open it."))
        document = MapDocument.open(map_path_of(data, file), game_data_of(data, file))
        return cls.from_scenario_text(document, file, read_bytes(file).decode("utf-8-sig"))

    @classmethod
    def from_scenario_text(cls, document: MapDocument, file: Path, text: str) -> "ScenarioDraft":
        """A draft of a map with the scenario in `text`, whose paths are relative to `file`."""
        data = tomli.loads(text)
        board = document.map.board
        draft = cls(document, board, document.map.objects, {}, document.game_data, file, text).with_data(data)
        return draft.with_commandos_looked_up()._with_default_sides()

    @property
    def sides(self) -> dict[str, dict[str, Any]]:
        """The TOML table of each side, by id."""
        return dict(self.data.get("sides", {}))

    @property
    def has_own_settings(self) -> bool:
        """True if the scenario's settings differ from those that a bare map is given."""
        return self.data != ScenarioDraft.from_map(self.document).data

    @property
    def sides_without_units(self) -> list[str]:
        """The ids of the sides that have no units yet."""
        sides_with_units = {
            self.side_of(unit) for unit in self.pieces_of_kind("unit") if not flag_property(unit, "reserve")
        }
        return [side for side in self.sides if side not in sides_with_units]

    @property
    def map_objects(self) -> tuple[MapObject, ...]:
        """The pieces that are saved in the map's file."""
        return tuple(piece for piece in self.pieces if not is_listed(piece))

    def pieces_of_kind(self, kind: ObjectKind) -> list[MapObject]:
        """All the units, all the items, all the zones or all the labels."""
        return [piece for piece in self.pieces if piece.kind == kind]

    def type_of(self, piece: MapObject) -> str:
        """The id of a unit's or an item's type. If there is no such type, the text that was typed."""
        typed = piece.properties.get(piece.kind, piece.name)
        types = self.game_data.units if piece.kind == "unit" else self.game_data.items
        if typed in types:
            return typed
        return find_matching(typed, types) or typed

    def side_of(self, piece: MapObject) -> str:
        """The id of a unit's side, which may not be one of `sides`. A unit that names none is on its type's side."""
        typed = piece.properties.get("side", "")
        if not typed and piece.kind == "unit":
            unit_type = self.game_data.units.get(self.type_of(piece))
            typed = default_side(unit_type) if unit_type else ""
        return find_matching(typed, self.sides) or as_id(typed)

    def side_title(self, side: str) -> str:
        """The name that players see for a side."""
        return str(self.sides.get(side, {}).get("title") or id_as_words(side))

    def side_titles(self) -> dict[str, str]:
        """The name that players see for each side, by id."""
        return {side: self.side_title(side) for side in self.sides}

    def side_number(self, side: str) -> int | None:
        """A side's position among the sides, which decides its colour. None if there is no such side."""
        sides = list(self.sides)
        return sides.index(side) if side in sides else None

    def zone_titles(self) -> dict[str, str]:
        """The name to show for each zone that has one, by id."""
        return {as_id(zone.name): id_as_words(zone.name) for zone in self.pieces_of_kind("zone") if zone.name}

    def title_of(self, piece: MapObject) -> str:
        """The name to show for a piece in a list."""
        if piece.kind == "zone":
            return id_as_words(piece.name) or "Unnamed zone"
        if piece.kind == "label":
            return label_text(piece) or "Unnamed label"
        return piece.name or self.type_name_of(piece)

    def type_name_of(self, piece: MapObject) -> str:
        """The name to show for a unit's or an item's type."""
        types = self.game_data.units if piece.kind == "unit" else self.game_data.items
        piece_type = types.get(self.type_of(piece))
        return piece_type.name if piece_type else f"Unknown {piece.kind}"

    def describe_place(self, piece: MapObject) -> str:
        """The words by which an error message points to a piece, such as `unit "Vega" at 3,4`."""
        name = f' "{piece.name}"' if piece.name else ""
        return f"{piece.kind}{name} at {self.board.grid.name_of(piece.hexes[0])}"

    def with_setting(self, *keys: str, to: object) -> "ScenarioDraft":
        """A copy with the TOML value at the path `keys` set. A value of None or "" removes the key."""
        data = deepcopy(self.data)
        table = data
        for key in keys[:-1]:
            table = table.setdefault(key, {})
        if to is None or to == "":
            table.pop(keys[-1], None)
        else:
            table[keys[-1]] = to
        top_key = keys[0]
        if data.get(top_key) in ({}, []):
            del data[top_key]
        if top_key == "units":
            return replace(self, data=data, game_data=game_data_of(data, self.file)).with_commandos_looked_up()
        return replace(self, data=data)

    def with_data(self, data: dict[str, Any]) -> "ScenarioDraft":
        """A copy with other TOML, whose [[place]] list takes the place of the listed pieces."""
        tables = enumerate(data.get("place", ()))
        listed = [piece_from_table(table, index, self.board.grid, self.file) for index, table in tables]
        return replace(self, data=data, pieces=(*self.map_objects, *listed))

    def with_commandos_looked_up(self) -> "ScenarioDraft":
        """A copy that knows the types of the Barracks' commandos among its units. They are not saved with it."""
        recruits = recruits_named((piece.properties.get("unit", "") for piece in self.pieces), self.game_data)
        return replace(self, game_data=with_types_of(self.game_data, recruits))

    def with_title_from(self, file: Path) -> "ScenarioDraft":
        """A copy whose title is made from the name of `file`. A title that the user gave is kept."""
        title = self.data.get("title")
        is_default_title = not self.original_text and title in ("Untitled", title_for_file(self.file))
        if is_default_title and title != title_for_file(file):
            return self.with_setting("title", to=title_for_file(file))
        return self

    def with_piece_added(self, piece: MapObject) -> "ScenarioDraft":
        """A copy with one more piece. A unit or item goes in the scenario's [[place]] list, if there is one."""
        listed = piece.kind in ("unit", "item") and "place" in self.data
        piece = replace(piece, source=(LISTED,) if listed else ())
        return replace(self, pieces=(*self.pieces, piece))

    def with_piece_replaced(self, index: int, piece: MapObject) -> "ScenarioDraft":
        """A copy with `piece` in place of the one at `index`."""
        return replace(self, pieces=(*self.pieces[:index], piece, *self.pieces[index + 1 :]))

    def without_piece(self, index: int) -> "ScenarioDraft":
        """A copy without the piece at `index`."""
        return replace(self, pieces=self.pieces[:index] + self.pieces[index + 1 :])

    def with_zone_renamed(self, index: int, name: str) -> "ScenarioDraft":
        """A copy with a zone renamed. Sides and objectives get the new name too, unless another zone has the old."""
        zone = self.pieces[index]
        old_id = as_id(zone.name)
        renamed = self.with_piece_replaced(index, replace(zone, name=name))
        if any(as_id(other.name) == old_id for other in renamed.pieces_of_kind("zone")):
            return renamed
        data = deepcopy(self.data)
        for table in (*data.get("sides", {}).values(), *data.get("objectives", ())):
            for key in _ZONE_KEYS:
                if key in table and as_id(table[key]) == old_id:
                    table[key] = as_id(name)
        return replace(renamed, data=data)

    def without_side(self, side: str) -> "ScenarioDraft":
        """A copy without a side, its units, or the objectives that name it."""
        objectives = [each for each in self.data.get("objectives", ()) if side not in (each["side"], each.get("who"))]
        draft = self.with_setting("sides", side, to=None).with_setting("objectives", to=objectives)
        if self.data.get("on_time") == side:
            draft = draft.with_setting("on_time", to=None)
        return replace(draft, pieces=tuple(piece for piece in self.pieces if self.side_of(piece) != side))

    def edited_document(self) -> MapDocument:
        """The map's document with the edits to the board and the pieces written into it."""
        if self.board is self.document.map.board and self.map_objects == self.document.map.objects:
            return self.document
        return self.document.edited(self.board, self.map_objects)

    def with_document(self, document: MapDocument) -> "ScenarioDraft":
        """A copy whose map is `document`. Make that from `edited_document()`, or the edits so far are lost."""
        pieces = (*document.map.objects, *self._listed_pieces())
        return replace(self, document=document, board=document.map.board, pieces=pieces)

    def scenario_text(self, file: Path, map_file: Path | None) -> str:
        """The scenario's TOML as it would be saved at `file`. If `map_file` is given, it is named as the map."""
        data = self.data_with_place_list()
        in_new_folder = file.parent.resolve() != self.file.parent.resolve()
        if map_file:
            is_new_map = map_file.resolve() != self.document.path.resolve()
            if in_new_folder or is_new_map or not self.original_text:
                data["map"] = path_from(file.parent, map_file)
        if in_new_folder:
            for table in (*data.get("units", {}).values(), *data.get("items", {}).values()):
                art_is_a_file = bool(Path(table.get("art", "")).suffix)
                if art_is_a_file:
                    table["art"] = path_from(file.parent, self.file.parent / table["art"])
            for handout in data.get("handouts", ()):
                if handout.get("picture"):
                    handout["picture"] = path_from(file.parent, self.file.parent / handout["picture"])
        return rewrite_toml(self.original_text, data)

    def scenario(self, map_file: Path | None = None) -> Scenario:
        """The scenario that a battle would start from. Raises BadInputError with every fault that prevents it.

        `map_file` is where the battle will find the map's own art. While a side has no units, the scenario's mode is
        "table", in which a battle runs until the GM stops it.
        """
        objects = tuple(replace(piece, place=self.describe_place(piece)) for piece in self.map_objects)
        battle_map = BattleMap(self.board, objects, (), map_file or self.document.path, self.document.map.own_art)
        data = self.data_with_place_list()
        if self.sides_without_units:
            data["mode"] = "table"
        map_faults = self.document.faults
        try:
            scenario = scenario_from(data, battle_map, self.file)
        except BadInputError as error:
            raise BadInputError(*map_faults, *error.faults) from error
        if map_faults:
            raise BadInputError(*map_faults)
        return scenario

    def _with_default_sides(self) -> "ScenarioDraft":
        """If there are no sides, adds those that the units are on, and then the usual ones until there are two."""
        if self.sides:
            return self
        fighters = [unit for unit in self.pieces_of_kind("unit") if self.type_of(unit) != "civilian"]
        players = implied_players(map(self.side_of, fighters), self.data.get("mode", "solo"))
        return self.with_setting("sides", to={side: {"player": player} for side, player in players.items()})

    def _listed_pieces(self) -> list[MapObject]:
        return [piece for piece in self.pieces if is_listed(piece)]

    def data_with_place_list(self) -> dict[str, Any]:
        """A deep copy of `data`, with its [[place]] list brought up to date with the pieces."""
        data = deepcopy(self.data)
        original_tables = self.data.get("place", [])
        data["place"] = [
            table_from_piece(piece, original_tables, self.board.grid, self.file) for piece in self._listed_pieces()
        ]
        if not data["place"]:
            del data["place"]
        return data
