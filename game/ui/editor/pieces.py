"""How a draft's units, items, zones and labels look, and where they may stand."""

from game.base.hexes import Hex, distance
from game.base.ids import EntityId, UnitId
from game.draw.draw_list import DrawList, PlacedToken, label_point
from game.draw.palette import HEALTH, MUTED, POWER, TEXT, WHITE, mix
from game.draw.regions import RegionStyle
from game.draw.tokens import Token, side_colour
from game.editor.piece_properties import flag_property, number_property
from game.editor.scenario_draft import ScenarioDraft
from game.files.documents import as_id
from game.model.battle_map import MapObject
from game.model.gait import Gait
from game.rules.movement.terrain import can_stand
from game.ui.editor.forms import spoken


def is_secret(piece: MapObject) -> bool:
    """Whether players do not see it: a hidden unit or item, or a private zone or note."""
    return (piece.kind == "label" and not piece.visible) or flag_property(piece, secrecy_of(piece))


def secrecy_of(piece: MapObject) -> str:
    """The property that keeps a piece from the players."""
    return "hidden" if piece.kind in ("unit", "item") else "private"


def words_of(piece: MapObject) -> str:
    """What a label says."""
    return piece.properties.get("text", piece.name)


def title_of(draft: ScenarioDraft, piece: MapObject) -> str:
    """What to call a piece in a list."""
    if piece.kind in ("unit", "item"):
        kind = (draft.game_data.units if piece.kind == "unit" else draft.game_data.items).get(draft.type_of(piece))
        return piece.name or (kind.name if kind else f"Unknown {piece.kind}")
    return (spoken(piece.name) if piece.kind == "zone" else words_of(piece)) or f"Unnamed {piece.kind}"


def token_for(draft: ScenarioDraft, unit: str, side: str) -> Token:
    """The token of a type of unit on a side."""
    sides = list(draft.sides)
    kind = draft.game_data.units.get(unit)
    number = sides.index(side) if side in sides else None
    if kind is None:
        return Token("human", "human", side=number, badges=("unknown",))
    return Token(kind.art or unit, kind.kind, radius_of(draft, unit), number, kind.civilian)


def item_art_for(draft: ScenarioDraft, item: str) -> str:
    """The picture of a type of item."""
    kind = draft.game_data.items.get(item)
    return (kind and kind.art) or item


def radius_of(draft: ScenarioDraft, unit: str) -> int:
    """The radius of a type of unit on this map."""
    kind = draft.game_data.units.get(unit)
    return kind.radius if kind and draft.board.metres_per_hex == 1 else 0


def piece_at(draft: ScenarioDraft, at: Hex, kinds: tuple[str, ...] = ("item", "unit", "label", "zone")) -> int | None:
    """The place among the draft's pieces of one that covers a hex, of the first of `kinds` that has one."""
    for kind in kinds:
        for number, piece in reversed(list(enumerate(draft.pieces))):
            reach = radius_of(draft, draft.type_of(piece)) if piece.kind == kind == "unit" else 0
            if piece.kind == kind and (distance(at, piece.hexes[0]) <= reach if reach else at in piece.hexes):
                return number
    return None


def standing_refusal(draft: ScenarioDraft, piece: MapObject, ignoring: int | None = None) -> str:
    """Why a piece cannot be where it is, or ""."""
    if any(at not in draft.board for at in piece.hexes):
        return "That is off the map."
    if piece.kind != "unit":
        return ""
    at = piece.hexes[0]
    radius = radius_of(draft, draft.type_of(piece))
    turn = number_property(piece, "turn", 1)
    if not can_stand(draft.board, Gait(radius=radius), at):
        return "It is too big to stand there."
    for number, other in enumerate(draft.pieces):
        near = other.kind == "unit" and number != ignoring and number_property(other, "turn", 1) == turn
        if near and distance(at, other.hexes[0]) <= radius + radius_of(draft, draft.type_of(other)):
            return f"{title_of(draft, other)} is in the way."
    return ""


def stage_for(draft: ScenarioDraft) -> DrawList:
    """Every piece, ready to draw. Figures are keyed by their place among the pieces."""
    grid = draft.board.grid
    stage = DrawList([], [], {}, [], [], {}, figures := {})
    for number, piece in enumerate(draft.pieces):
        point = grid.centre(piece.hexes[0])
        if piece.kind == "unit":
            token = _placed_token(draft, piece)
            turn = number_property(piece, "turn", 1)
            figures[UnitId(EntityId(number))] = PlacedToken(point, token, 0.75 if turn > 1 else 1)
            stage.labels.extend([((point[0], point[1] - token.radius - 1), f"Turn {turn}", POWER)] * (turn > 1))
        elif piece.kind == "item":
            stage.items.append((point, item_art_for(draft, draft.type_of(piece)), 0.5 if is_secret(piece) else 1))
        elif piece.kind == "label":
            stage.labels.append((point, words_of(piece), POWER if is_secret(piece) else TEXT))
        else:
            style = zone_style(draft, piece)
            stage.areas.append((frozenset(piece.hexes), style))
            name = spoken(piece.name).upper()
            stage.labels.append((label_point(grid, piece.hexes), name, mix(style.colour, WHITE, 0.4)))
    return stage


def _placed_token(draft: ScenarioDraft, piece: MapObject) -> Token:
    token = token_for(draft, draft.type_of(piece), draft.side_of(piece))
    return token._replace(
        facing=90 if draft.board.grid.centre(piece.hexes[0])[0] < draft.board.grid.extent[0] / 2 else 270,
        ghost=is_secret(piece),
        down=number_property(piece, "ip", 1) == 0,
        badges=(*token.badges, *["hidden"] * is_secret(piece)),
        caption=piece.name,
    )


def zone_style(draft: ScenarioDraft, zone: MapObject) -> RegionStyle:
    """Goals are green, a place to deploy has its side's colour, and a private zone is amber."""
    name = as_id(zone.name)
    goals = [side.get("exit", "") for side in draft.sides.values()]
    goals += [goal.get("zone", "") for goal in draft.data.get("objectives", ())]
    if is_secret(zone):
        return RegionStyle(POWER, 0.08, dashed=True)
    if name in map(as_id, goals):
        return RegionStyle(HEALTH, 0.1, hatch=0.26)
    for number, (key, side) in enumerate(draft.sides.items()):
        if name in (key, as_id(side.get("deploy", ""))):
            return RegionStyle(side_colour(number), 0.12, dashed=True)
    return RegionStyle(mix(MUTED, WHITE, 0.5), 0.1, dashed=True)
