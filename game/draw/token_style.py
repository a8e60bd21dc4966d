"""How a view's units look as tokens: their side, state, badges, and which way they are turned."""

from collections.abc import Iterator

import numpy as np

from components.conditions import Condition
from components.identity import Concealed, Identity, ItemIdentity
from components.plan import Deed, Focus, Running
from components.vitals import Fallen, Integrity, Maimed
from game.base.hexes import Hex
from game.draw import art
from game.draw.strokes import bearing
from game.draw.tokens import Token
from game.model.definitions import Kind
from game.model.scene import Scene
from game.model.unit import Item, Unit

CONDITION_ICONS = {Condition.GRAPPLED: "held", Condition.PINNED: "held", Condition.DEFLECTING: "deflect"}
"""The conditions whose icon does not bear their own name."""


def side_number(scene: Scene, side: str) -> int | None:
    """A side's place in the scenario's list, which decides its colour and shape; None for nobody's side."""
    return list(scene.settings.sides).index(side) if side in scene.settings.sides else None


def item_art(item: Item) -> str:
    """The name or path of an item's picture."""
    return item.type.art or item[ItemIdentity].type


def bare_token(scene: Scene, identity: Identity) -> Token:
    """The token of a unit of which no more is known than what it is."""
    kind = scene.game_data.units[identity.type]
    radius = 0 if scene.board.metres_per_hex > 1 else kind.radius
    return Token(kind.art or identity.type, kind.kind, radius, side_number(scene, identity.side), kind.civilian)


def token_of(scene: Scene, unit: Unit) -> Token:
    """A unit's token, facing up. Unhurt civilians go without a bar, and only commandos are named."""
    integrity = unit.get(Integrity)
    health = integrity.ip / max(1, integrity.full) if integrity else None
    return bare_token(scene, unit.identity)._replace(
        radius=unit.radius,
        side=side_number(scene, unit.side),
        health=None if unit.type.civilian and health == 1 else health,
        badges=tuple(dict.fromkeys(_badges(scene, unit))),
        ghost=Concealed in unit,
        down=Fallen in unit and not unit.dead,
        dead=unit.dead,
        caption=unit.identity.name if unit.is_cc else "",
    )


def _badges(scene: Scene, unit: Unit) -> Iterator[str]:
    if Fallen in unit:
        yield from () if unit.dead else ("down",)
        return
    yield from (CONDITION_ICONS.get(each.condition, each.condition.value) for each in unit.afflictions)
    if unit.or_blank(Maimed) != Maimed():
        yield "maimed"
    if Concealed in unit:
        yield "hidden"
    for load in scene.load_of(unit):
        yield item_art(load) if isinstance(load, Item) and item_art(load) in art.shipped("items") else "carrying"
    if running := unit.get(Running):
        yield from (program.value for program in running.programs)
    if Focus in unit:
        yield "focused"
    pending = (act for act in unit.plan.actions if act.phase >= scene.clock.phase and not act.skip)
    if any(act.deed is Deed.ATTACK and act.target is None and act.at is None for act in pending):
        yield "overwatch"
    if unit.type.civilian and not unit.side and not unit.afflictions:
        yield "hiding"


def resting_facings(scene: Scene) -> dict[int, float]:
    """For each unit on the map, a bearing: to its next step, its target, the nearest enemy or the map's middle."""
    grid = scene.board.grid
    nearest = _nearest_enemies(scene)
    facings = {}
    for unit in scene.units.values():
        if unit.place is None:
            continue
        targets = (target.place for act in unit.plan.actions if (target := scene.unit(act.target)))
        interests = [*(step.to for step in unit.plan.steps[:1]), *targets, nearest.get(unit.id)]
        interest = next((at for at in interests if at not in (None, unit.place)), None)
        point = grid.centre(interest) if interest else (grid.extent[0] / 2, grid.extent[1] / 2)
        sprawl = (unit.at.q * 70 + unit.at.r * 130) % 360
        facings[unit.id] = bearing(grid.centre(unit.at), point) if unit.standing else sprawl
    return facings


def _nearest_enemies(scene: Scene) -> dict[int, Hex]:
    """Where each standing unit's nearest enemy is. Units that have the same enemies are worked out together."""
    groups: dict[object, list[Unit]] = {}
    for unit in scene.standing:
        groups.setdefault((unit.side, unit.type.civilian, unit.type.kind is Kind.ALIEN), []).append(unit)
    nearest: dict[int, Hex] = {}
    for group in groups.values():
        foes = [foe.at for others in groups.values() if scene.hostile(group[0], others[0]) for foe in others]
        if foes:
            offsets = np.array([unit.at for unit in group])[:, None] - np.array(foes)
            distances = np.abs(offsets).sum(axis=2) + np.abs(offsets.sum(axis=2))
            nearest |= {unit.id: foes[foe] for unit, foe in zip(group, distances.argmin(axis=1), strict=True)}
    return nearest
