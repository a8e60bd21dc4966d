"""Decides how each unit of a view looks as a token: its side, state and badges, and which way it faces."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from components.actions import Attack
from components.duty import Unwary
from components.gm import Pictured
from components.identity import Concealed, Identity, ItemIdentity
from components.plan import Focus, Running
from components.riding import Rideable
from components.vitals import Fallen, Integrity, Maimed
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.draw import art
from game.draw.strokes import bearing
from game.draw.tokens import Token
from game.model.actions import target_of
from game.model.appearance import Appearance, whole_appearance
from game.model.definitions import Kind, UnitType
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.unit_states import state_of_fallen, states_of
from game.text.phrases import CONDITIONS


def side_number(scene: Scene, side: str) -> int | None:
    """A side's index in the scenario's list, which decides its colour and shape; None if it is not in the list."""
    return list(scene.settings.sides).index(side) if side in scene.settings.sides else None


def item_art(item: Item) -> str:
    """The name or path of an item's picture."""
    return item.type.art or item[ItemIdentity].type


def art_in_flight(thing: Item | Unit) -> str:
    """The name or path of the picture of an item or a vehicle that is thrown."""
    if isinstance(thing, Item):
        return item_art(thing)
    name = thing.type.art or thing.identity.type
    return str(art.ART / "units" / f"{name}.svg") if name in art.shipped("units") else name


def condition_icon(condition: str) -> str:
    """The name of a condition's icon."""
    return CONDITIONS[condition].badge


def token_of_identity(scene: Scene, identity: Identity, own_picture: str = "") -> Token:
    """The token of a unit of which only the type and side are known, and perhaps a picture of its own."""
    unit_type = scene.game_data.units[identity.type]
    if own_picture:
        unit_type = replace(unit_type, appearance=unit_type.appearance.having(picture=own_picture))
    radius = 0 if scene.board.metres_per_hex > 1 else unit_type.radius
    side = side_number(scene, identity.side)
    is_one_teams_view = len(scene.knowledge) == 1
    number = identity.number if is_one_teams_view and not (identity.name or unit_type.civilian) else 0
    look = appearance_of(unit_type, identity.type, identity.name)
    picture = unit_type.art or identity.type
    return Token(picture, unit_type.kind, radius, side, unit_type.civilian, number=number, appearance=look)


def appearance_of(unit_type: UnitType, type_id: str, name: str) -> Appearance | None:
    """The look of a commando called `name`. Without a picture, others have none, nor has one with its own art."""
    if unit_type.appearance.picture:
        return whole_appearance(name, unit_type.appearance)
    has_stock_figure = unit_type.art == "cc" if unit_type.art else type_id not in art.shipped("units") - {"cc"}
    if unit_type.kind is Kind.CC and name and has_stock_figure:
        return whole_appearance(name, unit_type.appearance)
    return None


def picture_of(unit: Unit) -> str:
    """A unit's own picture or else its type's, or "" if it has none."""
    return unit[Pictured].picture if Pictured in unit else unit.type.appearance.picture


def token_of(scene: Scene, unit: Unit) -> Token:
    """A unit's token, facing up. Unhurt civilians have no health bar."""
    integrity = unit.get(Integrity)
    health = integrity.ip / max(1, integrity.full) if integrity else None
    token = token_of_identity(scene, unit.identity)
    if Pictured in unit:
        pictured_type = replace(unit.type, appearance=unit.type.appearance.having(picture=picture_of(unit)))
        token = token._replace(appearance=appearance_of(pictured_type, unit.identity.type, unit.identity.name))
    return token._replace(
        radius=unit.radius if unit.vehicle is None else 0,
        side=side_number(scene, unit.side),
        health=None if unit.type.civilian and health == 1 else health,
        badges=tuple(dict.fromkeys(_badges(scene, unit))),
        ghost=Concealed in unit,
        down=Fallen in unit and not unit.dead,
        dead=unit.dead,
        caption=_caption(scene, unit),
    )


def _caption(scene: Scene, unit: Unit) -> str:
    """A commando's name, or how long a dying unit has."""
    if unit.dying and (state := state_of_fallen(scene, unit)):
        return state.caption
    return unit.identity.name if unit.type.kind is Kind.CC else ""


def _badges(scene: Scene, unit: Unit) -> Iterator[str]:
    """The names of the icons to show on a unit's token, the most important first. A name may come more than once."""
    yield from (state.badge for state in states_of(scene, unit) if state.badge)
    if Fallen in unit:
        if not (unit.dead or unit.dying):
            yield "down"
        return
    for affliction in unit.afflictions:
        yield condition_icon(affliction.condition)
    if unit.get_or_default(Maimed) != Maimed():
        yield "maimed"
    if Concealed in unit:
        yield "hidden"
    if Unwary in unit:
        yield "unwary"
    for load in scene.load_of(unit):
        if isinstance(load, Item) and item_art(load) in art.shipped("items"):
            yield item_art(load)
        else:
            yield "carrying"
    if running := unit.get(Running):
        for program in running.programs:
            yield program.value
    if Focus in unit:
        yield "focused"
    if _is_on_overwatch(scene, unit):
        yield "overwatch"
    if unit.type.civilian and not unit.side and not unit.afflictions:
        yield "hiding"


def _is_on_overwatch(scene: Scene, unit: Unit) -> bool:
    """True if the unit has an attack still to come that names no target."""
    for action in unit.plan.actions:
        to_come = action.phase >= scene.clock.phase and not action.skip
        if to_come and isinstance(action, Attack) and action.target is None and action.at is None:
            return True
    return False


def resting_facings(scene: Scene) -> dict[UnitId, float]:
    """The bearing that each unit on the map faces when it is not being animated.

    A vehicle keeps the heading of its last move. Any other standing unit faces its next step, or else its target, the
    nearest enemy or the middle of the map. A fallen unit lies at an arbitrary angle that depends on its hex.
    """
    grid = scene.board.grid
    map_middle = (grid.extent[0] / 2, grid.extent[1] / 2)
    nearest_enemies = _nearest_enemies(scene)
    facings: dict[UnitId, float] = {}
    for unit in scene.units.values():
        if unit.type.is_vehicle and unit.place is not None:
            facings[unit.id] = _heading_of(scene, unit)
        elif unit.standing:
            faced = _hex_to_face(scene, unit, nearest_enemies.get(unit.id))
            facings[unit.id] = bearing(grid.centre(unit.at), grid.centre(faced) if faced else map_middle)
        elif unit.place is not None:
            facings[unit.id] = _arbitrary_bearing(unit.at)
    return facings


def _heading_of(scene: Scene, vehicle: Unit) -> float:
    """The way that a vehicle last moved or, until it has, along the map's longer side towards its middle."""
    grid = scene.board.grid
    x, y = grid.centre(vehicle.at)
    if heading := vehicle.get_or_default(Rideable).heading:
        return bearing((x, y), grid.centre(vehicle.at.plus(Hex(*heading))))
    width, height = grid.extent
    if width >= height:
        return 90 if x < width / 2 else 270
    return 180 if y < height / 2 else 0


def _arbitrary_bearing(at: Hex) -> float:
    """A bearing that is always the same for a hex, and differs from those of its neighbours."""
    return (at.q * 70 + at.r * 130) % 360


def _hex_to_face(scene: Scene, unit: Unit, nearest_enemy: Hex | None) -> Hex | None:
    """The first of a unit's next step, its targets and its nearest enemy that is on the map and not in its own hex."""
    candidates: list[Hex | None] = [step.to for step in unit.plan.steps[:1]]
    for action in unit.plan.actions:
        if target := scene.unit(target_of(action)):
            candidates.append(target.place)
    candidates.append(nearest_enemy)
    return next((at for at in candidates if at not in (None, unit.place)), None)


def _nearest_enemies(scene: Scene) -> dict[UnitId, Hex]:
    """The hex of each standing unit's nearest enemy. Units that have the same enemies are worked out together."""
    groups: dict[object, list[Unit]] = {}
    for unit in scene.standing:
        groups.setdefault((unit.side, unit.type.civilian, unit.type.kind is Kind.ALIEN), []).append(unit)
    nearest: dict[UnitId, Hex] = {}
    for group in groups.values():
        enemy_hexes = []
        for others in groups.values():
            if scene.hostile(group[0], others[0]):
                enemy_hexes += [enemy.at for enemy in others]
        if enemy_hexes:
            offsets = np.array([unit.at for unit in group])[:, None] - np.array(enemy_hexes)
            doubled_distances = np.abs(offsets).sum(axis=2) + np.abs(offsets.sum(axis=2))
            for unit, index in zip(group, doubled_distances.argmin(axis=1), strict=True):
                nearest[unit.id] = enemy_hexes[index]
    return nearest
