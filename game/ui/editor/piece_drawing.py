"""Works out how to draw a draft's units, items, zones and labels."""

from game.base.ids import EntityId, UnitId
from game.draw.draw_list import DrawList, PlacedToken, label_point
from game.draw.palette import HEALTH, MUTED, POWER, TEXT, WHITE, mix
from game.draw.regions import RegionStyle
from game.draw.token_style import appearance_of
from game.draw.tokens import Token, side_colour
from game.editor.naming import id_as_words
from game.editor.patrol_routes import duty_of
from game.editor.piece_properties import arrival_turn, is_secret, label_text, number_property
from game.editor.placement import riders_in, unit_radius
from game.editor.scenario_draft import ScenarioDraft
from game.editor.trigger_edits import is_reserve
from game.files.documents import as_id
from game.model.battle_map import MapObject

REINFORCEMENT_OPACITY = 0.75
HIDDEN_ITEM_OPACITY = 0.5
FACING_EAST = 90
FACING_WEST = 270


def token_id(index: int) -> UnitId:
    """The id under which a draft's draw list holds the unit at `index` of its pieces."""
    return UnitId(EntityId(index))


def draw_list_for(draft: ScenarioDraft) -> DrawList:
    """Every piece of the draft, ready to draw."""
    grid = draft.board.grid
    units: dict[UnitId, PlacedToken] = {}
    draw_list = DrawList(areas=[], labels=[], cracks={}, items=[], smoke=[], ghosts={}, units=units)
    for index, piece in enumerate(draft.pieces):
        point = grid.centre(piece.hexes[0])
        if piece.kind == "unit":
            token = _token_of_unit(draft, piece)
            comes_later = arrival_turn(piece) > 1 or is_reserve(piece)
            units[token_id(index)] = PlacedToken(point, token, REINFORCEMENT_OPACITY if comes_later else 1)
            if words := _start_words(piece):
                above_token = point[0], point[1] - token.radius - 1
                draw_list.labels.append((above_token, words, POWER))
        elif piece.kind == "item":
            opacity = HIDDEN_ITEM_OPACITY if is_secret(piece) else 1
            draw_list.items.append((point, item_art_for(draft, draft.type_of(piece)), opacity))
        elif piece.kind == "label":
            draw_list.labels.append((point, label_text(piece), POWER if is_secret(piece) else TEXT))
        else:
            style = _zone_style(draft, piece)
            draw_list.areas.append((frozenset(piece.hexes), style))
            name = id_as_words(piece.name).upper()
            draw_list.labels.append((label_point(grid, piece.hexes), name, mix(style.colour, WHITE, 0.4)))
    for piece in draft.pieces:
        for rider in map(token_id, riders_in(draft, piece)):
            units[rider] = units[rider]._replace(token=units[rider].token._replace(riding=True, caption=""))
    return draw_list


def _start_words(unit: MapObject) -> str:
    """The word over a unit that does not fight from the start. A patrol needs none, since its route is drawn."""
    if is_reserve(unit):
        return "Reserve"
    if arrival_turn(unit) > 1:
        return f"Turn {arrival_turn(unit)}"
    return {"wait": "Waits", "guard": "Guards"}.get(duty_of(unit), "")


def token_for(draft: ScenarioDraft, type_id: str, side: str) -> Token:
    """The token of a type of unit on a side. An unknown type is drawn as a person with an "unknown" badge."""
    unit_type = draft.game_data.units.get(type_id)
    side_number = draft.side_number(side)
    if unit_type is None:
        return Token("human", "human", side=side_number, badges=("unknown",))
    token = Token(
        unit_type.art or type_id, unit_type.kind, unit_radius(draft, type_id), side_number, unit_type.civilian
    )
    return token._replace(appearance=appearance_of(unit_type, type_id, ""))


def item_art_for(draft: ScenarioDraft, type_id: str) -> str:
    """The name of the picture for a type of item."""
    item_type = draft.game_data.items.get(type_id)
    return item_type.art if item_type and item_type.art else type_id


def _token_of_unit(draft: ScenarioDraft, unit: MapObject) -> Token:
    """The token of a unit on the map. It faces the middle, and shows its name and whether it is hidden or down."""
    token = token_for(draft, draft.type_of(unit), draft.side_of(unit))
    grid = draft.board.grid
    in_west_half = grid.centre(unit.hexes[0])[0] < grid.extent[0] / 2
    hidden = is_secret(unit)
    return token._replace(
        facing=FACING_EAST if in_west_half else FACING_WEST,
        ghost=hidden,
        down=number_property(unit, "ip", default=1) == 0,
        badges=(*token.badges, "hidden") if hidden else token.badges,
        caption=unit.name,
    )


def _zone_style(draft: ScenarioDraft, zone: MapObject) -> RegionStyle:
    """A private zone is amber, an exit or an objective is green, and a zone to deploy in has its side's colour."""
    if is_secret(zone):
        return RegionStyle(POWER, 0.08, dashed=True)
    zone_id = as_id(zone.name)
    exits = [as_id(side.get("exit", "")) for side in draft.sides.values()]
    objective_zones = [as_id(objective.get("zone", "")) for objective in draft.data.get("objectives", ())]
    if zone_id in exits or zone_id in objective_zones:
        return RegionStyle(HEALTH, 0.1, hatch=0.26)
    for side_number, (side_id, side) in enumerate(draft.sides.items()):
        if zone_id in (side_id, as_id(side.get("deploy", ""))):
            return RegionStyle(side_colour(side_number), 0.12, dashed=True)
    return RegionStyle(mix(MUTED, WHITE, 0.5), 0.1, dashed=True)
