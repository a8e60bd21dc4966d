"""Finds the piece at a hex of a draft, and checks where a piece may be put."""

from dataclasses import replace

from game.base.hexes import Hex, disc, distance
from game.editor.piece_properties import arrival_turn, number_property
from game.editor.scenario_draft import ScenarioDraft
from game.model.battle_map import MapObject, ObjectKind
from game.model.gait import Gait
from game.model.scenario import Placement
from game.rules.movement.terrain import can_stand
from game.rules.seating import vehicles_started_in

PICK_ORDER: tuple[ObjectKind, ...] = ("item", "unit", "label", "zone")
"""Where pieces overlap, a click picks the one whose kind comes first here."""
DUPLICATE_RANGE = 8
"""The farthest that a duplicate is put from its original, in hexes."""


def unit_radius(draft: ScenarioDraft, type_id: str) -> int:
    """The radius in hexes of a type of unit. On a map whose hexes are wider than a metre, every unit fits one hex."""
    unit_type = draft.game_data.units.get(type_id)
    return unit_type.radius if unit_type and draft.board.metres_per_hex == 1 else 0


def piece_at(draft: ScenarioDraft, at: Hex, kinds: tuple[ObjectKind, ...] = PICK_ORDER) -> int | None:
    """The index of a piece that covers a hex, or None. Earlier `kinds` are preferred, then riders, then the newest."""
    newest_first = list(enumerate(draft.pieces))[::-1]
    for kind in kinds:
        covering = [index for index, piece in newest_first if piece.kind == kind and _covers(draft, piece, at)]
        if covering:
            riders = [rider for rider in riders_in(draft, draft.pieces[covering[0]]) if rider in covering]
            return riders[-1] if riders else covering[0]
    return None


def placement_refusal(draft: ScenarioDraft, piece: MapObject, ignoring: int | None = None) -> str:
    """A sentence that says why a piece cannot be at its hexes, or "" if it can. The piece at `ignoring` is left out."""
    if any(at not in draft.board for at in piece.hexes):
        return "That is off the map."
    if piece.kind != "unit":
        return ""
    at = piece.hexes[0]
    radius = unit_radius(draft, draft.type_of(piece))
    turn = arrival_turn(piece)
    others = [each for index, each in enumerate(draft.pieces) if each.kind == "unit" and index != ignoring]
    others = [each for each in others if arrival_turn(each) == turn]
    unit_type = draft.game_data.units.get(draft.type_of(piece))
    if vehicle := next((other for other in others if starts_aboard(draft, piece, other)), None):
        aboard = [other for other in others if starts_aboard(draft, other, vehicle)]
        return "" if len(aboard) < draft.game_data.units[draft.type_of(vehicle)].seats else "Every seat is taken."
    if not can_stand(draft.board, Gait(radius=radius), at):
        return "It is too big to stand there."
    if unit_type and not can_stand(draft.board, Gait(crosses=unit_type.crosses), at):
        return "It cannot cross that ground."
    aboard = [other for other in others if starts_aboard(draft, other, piece)]
    if unit_type and len(aboard) > unit_type.seats:
        return "It has too few seats for those who stand there."
    for other in others:
        if other in aboard:
            continue
        if distance(at, other.hexes[0]) <= radius + unit_radius(draft, draft.type_of(other)):
            return f"{draft.title_of(other)} is in the way."
    return ""


def starts_aboard(draft: ScenarioDraft, rider: MapObject, vehicle: MapObject) -> bool:
    """True if one piece is a unit that starts aboard the other, by standing in its hexes."""
    pieces = (rider, vehicle)
    if not all(piece.kind == "unit" and draft.type_of(piece) in draft.game_data.units for piece in pieces):
        return False
    starts = [
        Placement(
            draft.type_of(piece), "", piece.hexes[0], ip=number_property(piece, "ip", 1), turn=arrival_turn(piece)
        )
        for piece in pieces
    ]
    return 0 in vehicles_started_in(draft.game_data, draft.board.metres_per_hex, starts)


def riders_in(draft: ScenarioDraft, vehicle: MapObject) -> list[int]:
    """The indices of the pieces that start aboard a piece."""
    unit_type = draft.game_data.units.get(draft.type_of(vehicle))
    if unit_type is None or not unit_type.is_vehicle:
        return []
    return [index for index, piece in enumerate(draft.pieces) if starts_aboard(draft, piece, vehicle)]


def moved_piece(piece: MapObject, offset: Hex) -> MapObject:
    """A copy of `piece` with all its hexes moved by `offset`."""
    return replace(piece, hexes=tuple(at.plus(offset) for at in piece.hexes))


def nearby_duplicate(draft: ScenarioDraft, piece: MapObject) -> MapObject | None:
    """A copy of `piece` at the nearest place that has room, or None if there is none.

    A unit's copy has no name, unless the name is all that gives its type.
    """
    if piece.kind == "unit" and "unit" in piece.properties:
        piece = replace(piece, name="")
    origin = piece.hexes[0]
    for at in disc(origin, DUPLICATE_RANGE)[1:]:
        copy = moved_piece(piece, at.minus(origin))
        if not placement_refusal(draft, copy):
            return copy
    return None


def _covers(draft: ScenarioDraft, piece: MapObject, at: Hex) -> bool:
    if piece.kind == "unit":
        radius = unit_radius(draft, draft.type_of(piece))
        if radius > 0:
            return distance(at, piece.hexes[0]) <= radius
    return at in piece.hexes
