"""Resizes a draft's map. Its ground, art, pieces and links, and each hex that its scenario names, stay together."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from game.base.faults import BadInputError
from game.base.grid import Grid
from game.base.hexes import Hex
from game.editor.painting import paint_board
from game.editor.piece_properties import with_properties
from game.editor.place_list import is_listed
from game.editor.scenario_draft import ScenarioDraft
from game.files.hex_names import hex_written
from game.files.tmx.layout import MOST_HEXES
from game.files.tmx.resizing import Margins
from game.model.battle_map import MapObject
from game.model.board import Board, Ground

_HEX_KEYS = ("at", "patrol")
"""The keys whose values name hexes, anywhere in a scenario or among a piece's properties."""
_NUMBER_PAIR = re.compile(r"([+\-−]?\d{1,9})\s*,\s*([+\-−]?\d{1,9})")


def resize_refusal(draft: ScenarioDraft, margins: Margins) -> str:
    """A sentence that says why the map cannot be resized so, or "" if it can. Only ground and art may be cut off."""
    old = draft.board.grid
    new = margins.resized(old)
    if max(new.columns, new.rows) > MOST_HEXES:
        return f"The limit is {MOST_HEXES} × {MOST_HEXES} hexes."
    if max(0, -margins.left) + max(0, -margins.right) >= old.columns:
        return "That would cut off every column."
    if max(0, -margins.top) + max(0, -margins.bottom) >= old.rows:
        return "That would cut off every row."
    for name, hexes in _things_to_keep(draft):
        if not any(margins.moved(old, at) in new for at in hexes):
            return f"That would cut off {name}, at {old.name_of(hexes[0])}. Move or remove it first."
    return ""


def resized(draft: ScenarioDraft, margins: Margins) -> ScenarioDraft:
    """The draft with its map resized. Check `resize_refusal` first."""
    old = draft.board.grid
    edited = draft.with_document(draft.edited_document())
    document = edited.document.resized(margins)
    board = document.map.board
    if not document.map.own_art:
        board = _with_new_ground(board, draft.board, margins)
    data = draft.data_with_place_list()
    for table, key in _places_naming_hexes(data):
        table[key] = _shifted(table[key], margins.shift(old))
    pieces = [_moved_piece(piece, old, margins) for piece in edited.pieces if not is_listed(piece)]
    across, down = margins.shift(old)
    shift = draft.shift[0] + across, draft.shift[1] + down
    return replace(draft, document=document, board=board, pieces=tuple(pieces), shift=shift).with_data(data)


def _things_to_keep(draft: ScenarioDraft) -> Iterator[tuple[str, tuple[Hex, ...]]]:
    """The name of each thing that must stay on the map, with its hexes, of which one is enough."""
    grid = draft.board.grid
    for piece in draft.pieces:
        yield f'the {piece.kind} "{draft.title_of(piece)}"', piece.hexes
        for at in _hexes_in(piece.properties.get("patrol", ""), grid):
            yield "a patrol's route", (at,)
    for link in draft.board.links:
        yield f"the {link.look}", (link.a,)
        yield f"the {link.look}", (link.b,)
    for section, tables in draft.data.items():
        if section != "place":
            for table, key in _places_naming_hexes(tables):
                for at in _hexes_in(table[key], grid):
                    yield f"one of the {section}", (at,)


def _places_naming_hexes(value: Any) -> Iterator[tuple[dict[str, Any], str]]:
    """Each table and key, at any depth of some TOML, whose value names hexes."""
    if isinstance(value, list):
        for each in value:
            yield from _places_naming_hexes(each)
    elif isinstance(value, dict):
        for key, each in value.items():
            if key in _HEX_KEYS and not isinstance(each, dict):
                yield value, key
            else:
                yield from _places_naming_hexes(each)


def _hexes_in(value: object, grid: Grid) -> Iterator[Hex]:
    """The hexes of the map that a value names, in any of the ways in which hexes are written."""
    for match in _NUMBER_PAIR.finditer(str(value)):
        try:
            yield hex_written(grid, match[0], "", "")
        except BadInputError:
            continue


def _shifted(value: Any, shift: tuple[int, int]) -> Any:
    """A value that names hexes, with `shift` added to the column and row of each, written as it was."""
    if shift == (0, 0):
        return value
    if isinstance(value, str):

        def shifted_name(match: re.Match[str]) -> str:
            return "{},{}".format(*_shifted([int(number.replace("−", "-")) for number in match.groups()], shift))

        return _NUMBER_PAIR.sub(shifted_name, value)
    if not isinstance(value, list):
        return value
    if len(value) == 2 and all(isinstance(number, int) for number in value):
        return [value[0] + shift[0], value[1] + shift[1]]
    return [_shifted(each, shift) for each in value]


def _moved_piece(piece: MapObject, old: Grid, margins: Margins) -> MapObject:
    """A piece on the new grid. A zone loses any hexes that are cut off."""
    new = margins.resized(old)
    hexes = tuple(moved for at in piece.hexes if (moved := margins.moved(old, at)) in new)
    if route := piece.properties.get("patrol"):
        piece = with_properties(piece, patrol=_shifted(route, margins.shift(old)))
    return replace(piece, hexes=hexes)


def _with_new_ground(board: Board, old: Board, margins: Margins) -> Board:
    """The resized board, whose new hexes have the old edge's elevation and its commonest open ground."""
    edge = np.concatenate([old.cells[0], old.cells[-1], old.cells[:, 0], old.cells[:, -1]]).tolist()
    looks = [ground.look for cell in edge if (ground := old.palette[cell]).terrain == "flat" and not ground.ceiling]
    [(look, _)] = Counter(looks or [""]).most_common(1)
    rows, columns = np.indices(board.cells.shape)
    nearest_rows = rows.clip(margins.top, margins.top + old.grid.rows - 1)
    nearest_columns = columns.clip(margins.left, margins.left + old.grid.columns - 1)
    is_new = (rows != nearest_rows) | (columns != nearest_columns)
    extended = replace(board, cells=board.cells[nearest_rows, nearest_columns])
    return paint_board(extended, is_new, lambda ground: Ground("flat", look, ground.elevation))
