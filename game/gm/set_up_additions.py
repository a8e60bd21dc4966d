"""The units and items that the GM adds at the table before the battle begins, which belong to its scenario."""

from collections import Counter
from dataclasses import replace

from pydantic import TypeAdapter

from components.identity import Concealed, ItemIdentity
from game.battle.battle import Battle
from game.editor.piece_properties import with_properties
from game.editor.scenario_draft import ScenarioDraft
from game.gm.gm_session import GmSession
from game.model.battle_map import MapObject
from game.model.clock import DEPLOYMENT
from game.model.definitions import UnitType
from game.model.events import Edited
from game.model.orders import AddItem, AddUnit
from game.model.record import Advanced, is_reported
from game.model.scenario import ItemPlacement, Placement

Start = Placement | ItemPlacement
Kind = tuple[str, str | None]
"""A unit's type and side, or an item's type and None."""


def kind_of(start: Start) -> Kind:
    """What tells one start from another, however it is moved or renamed."""
    return (start.unit, start.side) if isinstance(start, Placement) else (start.item, None)


def added_in_set_up(battle: Battle) -> list[Start]:
    """What was added before the first phase, where it then stood. Whatever was removed again is left out."""
    journal = battle.journal
    ready = next((n for n, entry in enumerate(journal) if isinstance(entry, Advanced)), len(journal))
    view = battle.view_at(ready, None)
    things = (
        (entry.placement, view.thing(event.thing))
        for entry, report in zip(filter(is_reported, journal[:ready]), battle.reports, strict=False)
        for event in report.events
        if isinstance(entry, AddUnit | AddItem) and isinstance(event, Edited) and report.clock == DEPLOYMENT
    )
    return [replace(start, at=it.at, hidden=Concealed in it) for start, it in things if it and it.place is not None]


def set_up_counts(battle: Battle) -> Counter[Kind]:
    """How many there were of each kind, with those additions."""
    first = battle.view_at(0, None)
    kinds: list[Kind] = [(unit.identity.type, unit.identity.side) for unit in first.units.values()]
    kinds += [(item[ItemIdentity].type, None) for item in first.items.values() if item.place is not None]
    return Counter([*kinds, *map(kind_of, added_in_set_up(battle))])


def with_set_up(draft: ScenarioDraft, table: GmSession) -> ScenarioDraft:
    """The draft with those additions that it lacks, and the types of any that only the battle knows."""
    battle = table.battle
    if not (added := added_in_set_up(battle)) or draft.board.grid != battle.scenario.board.grid:
        return draft
    lacking = set_up_counts(battle) - Counter(
        (draft.type_of(piece), draft.side_of(piece) if piece.kind == "unit" else None)
        for piece in draft.pieces
        if piece.kind in ("unit", "item")
    )
    there = {(draft.type_of(piece), piece.hexes[0]) for piece in draft.pieces if piece.kind in ("unit", "item")}
    for start in added:
        key, side = kind = kind_of(start)
        if lacking[kind] > 0 and (key, start.at) not in there and side in (None, "", *draft.sides):
            lacking[kind] -= 1
            if side is not None and key not in draft.game_data.units:
                draft = draft.with_setting("units", key, to=_written(battle.scenario.game_data.units[key]))
            draft = draft.with_piece_added(_piece(start))
    return draft


def _written(unit_type: UnitType) -> object:
    return TypeAdapter(UnitType).dump_python(unit_type, mode="json", exclude_defaults=True, exclude_none=True)


def _piece(start: Start) -> MapObject:
    piece = with_properties(MapObject("item", start.name, (start.at,)), tag=start.tag, hidden=start.hidden)
    if isinstance(start, ItemPlacement):
        return with_properties(piece, item=start.item)
    return with_properties(replace(piece, kind="unit"), unit=start.unit, side=start.side, ip=start.ip, pu=start.pu)
