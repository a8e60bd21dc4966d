"""Finds the units and items that the GM added before the first phase, and copies them into the editor's scenario."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from pydantic import TypeAdapter

from components.identity import Concealed, ItemIdentity
from game.battle.battle import Battle
from game.editor.piece_properties import with_properties
from game.editor.scenario_draft import ScenarioDraft
from game.editor.trigger_edits import is_reserve
from game.files.commando_references import names_a_commando
from game.gm.gm_session import GmSession
from game.model.battle_map import MapObject
from game.model.clock import DEPLOYMENT
from game.model.definitions import UnitType
from game.model.edits import AddItem, AddUnit, Remove
from game.model.events import Edited
from game.model.record import Advanced, is_reported
from game.model.scenario import ItemPlacement, Placement

AnyPlacement = Placement | ItemPlacement
TypeAndSide = tuple[str, str | None]
"""A unit's type and side, or an item's type and None. Placements are counted by this, which a move does not change."""


def type_and_side(placement: AnyPlacement) -> TypeAndSide:
    """A unit placement's type and side, or an item placement's type and None."""
    if isinstance(placement, Placement):
        return placement.unit, placement.side
    return placement.item, None


def added_in_set_up(battle: Battle) -> list[AnyPlacement]:
    """What the GM added before the first phase and did not remove, placed and hidden as it was when set-up ended."""
    journal = battle.journal
    set_up_length = next((index for index, entry in enumerate(journal) if isinstance(entry, Advanced)), len(journal))
    view = battle.view_at(set_up_length, None)
    reported_entries = filter(is_reported, journal[:set_up_length])
    added: list[AnyPlacement] = []
    for entry, report in zip(reported_entries, battle.reports, strict=False):
        if not isinstance(entry, AddUnit | AddItem) or report.clock != DEPLOYMENT:
            continue
        things = [view.thing(event.thing) for event in report.events if isinstance(event, Edited)]
        for thing in things:
            if thing and thing.place is not None:
                added.append(replace(entry.placement, at=thing.at, hidden=Concealed in thing))
    return added


def counts_after_set_up(battle: Battle) -> Counter[TypeAndSide]:
    """How many units and items of each type and side the battle began with, counting those added in set-up."""
    start = battle.view_at(0, None)
    counts: Counter[TypeAndSide] = Counter()
    counts.update((unit.identity.type, unit.identity.side) for unit in start.units.values())
    counts.update((item[ItemIdentity].type, None) for item in start.items.values() if item.place is not None)
    counts.update(map(type_and_side, added_in_set_up(battle)))
    return counts


def with_set_up_additions(draft: ScenarioDraft, session: GmSession) -> ScenarioDraft:
    """`draft` with the units and items added in set-up that it lacks, and any unit types that they need."""
    battle = session.battle
    added = added_in_set_up(battle)
    if not added or draft.board.grid != battle.scenario.board.grid:
        return draft
    draft = _with_stock_commandos_replaced(draft, battle, added)
    pieces = [piece for piece in draft.pieces if piece.kind in ("unit", "item") and not is_reserve(piece)]
    missing = counts_after_set_up(battle) - Counter(_type_and_side_of_piece(draft, piece) for piece in pieces)
    already_placed = {(draft.type_of(piece), piece.hexes[0]) for piece in pieces}
    for placement in added:
        type_id, side = type_and_side(placement)
        draft_has_side = side in (None, "", *draft.sides)
        if missing[type_id, side] <= 0 or (type_id, placement.at) in already_placed or not draft_has_side:
            continue
        missing[type_id, side] -= 1
        if names_a_commando(type_id):
            draft = draft.with_piece_added(_as_map_object(placement)).with_commandos_looked_up()
            continue
        if isinstance(placement, Placement) and type_id not in draft.game_data.units:
            draft = draft.with_setting("units", type_id, to=_as_toml_table(battle.scenario.game_data.units[type_id]))
        draft = draft.with_piece_added(_as_map_object(placement))
    return draft


def _with_stock_commandos_replaced(draft: ScenarioDraft, battle: Battle, added: list[AnyPlacement]) -> ScenarioDraft:
    """`draft` with each of the Barracks' commandos in the piece of the stock commando whose place it took."""
    start = battle.view_at(0, None)
    in_draft = {draft.type_of(piece) for piece in draft.pieces_of_kind("unit")}
    newcomers = {each.unit: each for each in added if isinstance(each, Placement) and names_a_commando(each.unit)}
    for removal, addition in pairwise(battle.journal):
        if not (isinstance(removal, Remove) and isinstance(addition, AddUnit)):
            continue
        stock = next((unit for unit in start.units.values() if unit.id == removal.thing), None)
        newcomer = newcomers.pop(addition.placement.unit, None)
        if stock is None or newcomer is None or newcomer.unit in in_draft:
            continue
        for index, piece in enumerate(draft.pieces):
            if piece.kind == "unit" and (draft.type_of(piece), piece.hexes[0]) == (stock.identity.type, stock.place):
                piece = with_properties(replace(piece, name="", hexes=(newcomer.at,)), unit=newcomer.unit, ip=None)
                draft = draft.with_piece_replaced(index, piece).with_commandos_looked_up()
                break
    return draft


def _type_and_side_of_piece(draft: ScenarioDraft, piece: MapObject) -> TypeAndSide:
    side = draft.side_of(piece) if piece.kind == "unit" else None
    return draft.type_of(piece), side


def _as_toml_table(unit_type: UnitType) -> object:
    """A unit type as it is written in a scenario file."""
    return TypeAdapter(UnitType).dump_python(unit_type, mode="json", exclude_defaults=True, exclude_none=True)


def _as_map_object(placement: AnyPlacement) -> MapObject:
    """A placement as the editor holds it, and as it is written in a map file."""
    piece = MapObject("item" if isinstance(placement, ItemPlacement) else "unit", placement.name, (placement.at,))
    piece = with_properties(piece, tag=placement.tag, hidden=placement.hidden)
    if isinstance(placement, ItemPlacement):
        return with_properties(piece, item=placement.item)
    if names_a_commando(placement.unit):  # Its name, IP and PU are its file's.
        return with_properties(replace(piece, name=""), unit=placement.unit, side=placement.side)
    return with_properties(piece, unit=placement.unit, side=placement.side, ip=placement.ip, pu=placement.pu)
