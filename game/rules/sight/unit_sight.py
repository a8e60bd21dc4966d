"""Which units see which: sight lines, with the smoke and the eyes that count."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from components.conditions import Condition
from game.base.hexes import Hex, disc
from game.model.definitions import Kind
from game.model.scene import Scene, View
from game.model.unit import Unit
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.line_of_sight import sees, sees_body, sees_many

_FEW_LINES = 300
"""Up to so many lines are quicker followed one at a time."""
_SCOUTS = 8
"""One eye in so many looks first, and the rest look only for those whom it missed."""


def smoke_for(scene: Scene, unit: Unit) -> frozenset[Hex]:
    """The smoke that a unit cannot see through."""
    return scene.smoke if unit.type.kind is Kind.HUMAN else scene.radioactive_smoke


def has_eyes(unit: Unit) -> bool:
    """Whether a unit sees anything at all."""
    return unit.working and Condition.BLIND not in unit.conditions


def has_line(scene: Scene, unit: Unit, target: Unit | Hex, smoke: frozenset[Hex]) -> bool:
    """Whether a line gets from a unit's eye to another unit, or to the top of whatever is in a hex."""
    board = scene.board
    if isinstance(target, Unit):
        return sees_body(board, unit.at, unit.height, target.at, target.radius, target.height, smoke)
    return sees(board, unit.at, unit.height, target, board.top_at(target) - board.surface_at(target), smoke)


def can_see(scene: Scene, unit: Unit, other: Unit) -> bool:
    """Whether one unit has another in its own sight."""
    return has_eyes(unit) and has_line(scene, unit, other, smoke_for(scene, unit))


def seen_by_any(scene: Scene, eyes: Iterable[Unit], others: Iterable[Unit]) -> set[int]:
    """The ids of those `others` that any of `eyes` can see."""
    board = scene.board
    seen = set[int]()
    parts = [(other.id, at, other.height) for other in others for at in other.footprint if at in board]
    table = np.array([(id, board.index(at), height) for id, at, height in parts], np.int32)
    teams: dict[frozenset[Hex], list[Unit]] = {}
    for eye in filter(has_eyes, eyes):
        teams.setdefault(smoke_for(scene, eye), []).append(eye)
    for smoke, team in teams.items():
        if len(team) * len(parts) <= _FEW_LINES:
            for id, at, high in parts:
                if id not in seen and any(sees(board, eye.at, eye.height, at, high, smoke) for eye in team):
                    seen.add(id)
            continue
        looks = np.array([(board.index(eye.at), eye.height) for eye in team], np.int32)
        for some in (looks[::_SCOUTS], np.delete(looks, slice(None, None, _SCOUTS), 0)):
            ids, indices, heights = table.T
            found = ids[sees_many(board, some[:, :1], some[:, 1:], indices, heights, smoke).any(axis=0)]
            seen.update(found.tolist())
            table = table[~np.isin(ids, found)]
    return seen


def sees_hex(scene: Scene, unit: Unit, at: Hex) -> bool:
    """Whether a hex is clear of fog for a unit: it would see its own twin there."""
    return has_eyes(unit) and sees(scene.board, unit.at, unit.height, at, unit.height, smoke_for(scene, unit))


def team_sight(view: View) -> NDArray[np.bool_] | None:
    """Flat array: the hexes that are clear of fog in a view. None if it has no fog."""
    if view.side is None or (view.revealed is None and not view.settings.fog):
        return None
    board = view.board
    team = view.settings.team_of(view.side)
    clear = np.zeros(board.surface.shape, bool)
    if view.revealed is not None:
        shown = list(view.revealed)
    else:
        for unit in view.standing:
            if view.team_of(unit) == team and has_eyes(unit):
                clear |= field_of_view(board, unit.at, unit.height, unit.height, smoke_for(view, unit))
        shown = [at for vision in view.knowledge[team].visions for at in disc(vision.at, vision.radius) if at in board]
        shown += [at for unit in view.standing for at in unit.footprint if at in board]
    clear[[board.index(at) for at in shown]] = True
    return clear
