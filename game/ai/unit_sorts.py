"""Sorts of unit that fight alike, so that their odds, weapons and gaits are worked out once and not for every plan.

A unit is of a sort only while there is nothing unusual about it. One that is under a condition, or has a component that
is not listed here, is of none, and the rules are asked about it afresh. So a new component needs no change here.
"""

from typing import Any

from components.capabilities import CanLeap, HasBattery, HasTools, LeadsCivilians, Repairable, RunsPrograms
from components.conditions import Afflictions
from components.cybernetics import Augmented, BorgIndex, ControlYoke, Deck
from components.duty import Unwary, Woken
from components.identity import Escorted, Identity
from components.loads import Fatigue, LoggedEfficiency
from components.movement import Nimble, Position, Progress
from components.plan import Activity, Focus, Plan, Running
from components.riding import Rideable
from components.strain import Stress, Wear
from components.vitals import Armament, Integrity, Life, Power
from components.wounds import Bleeding, Constitution, Practice
from game.base.caches import make_room
from game.model.gait import Gait
from game.model.scene import Scene
from game.model.trigger_state import SecretTag
from game.model.unit import Unit
from game.rules.combat.attack import SURROUNDINGS_COUNT
from game.rules.combat.defence import has_mirror
from game.rules.programs import programs_of
from game.rules.strain import wear_modifiers
from systems.optional.augments.flaws import Codes
from systems.optional.positions.crossfire import RecentShots
from systems.optional.positions.surprise import Watched

_MOST_SORTS = 256
_CAPABILITIES = (Augmented, CanLeap, HasBattery, HasTools, LeadsCivilians, Repairable, RunsPrograms)
"""Units of one sort have equal ones."""
_OF_EVERY_UNIT = (Identity, Position, Integrity, Power, Armament, Afflictions)
_OF_THE_TURN = (Plan, Progress, Activity, Running, Focus, Nimble, RecentShots, Watched)
_OF_THE_MIND = (BorgIndex, ControlYoke, Codes, Deck, Stress, Practice)
_OF_THE_BODY = (Life, Constitution, Bleeding, Wear)
"""Of these only `Wear` counts, through its modifiers."""
_OF_ITS_ROLE = (Escorted, Woken, Unwary, SecretTag, Rideable)
_OF_LOADS = (Fatigue, LoggedEfficiency)
"""These count only where `SURROUNDINGS_COUNT` says so."""
_USUAL = frozenset(
    {*_CAPABILITIES, *_OF_EVERY_UNIT, *_OF_THE_TURN, *_OF_THE_MIND, *_OF_THE_BODY, *_OF_ITS_ROLE, *_OF_LOADS}
)
"""The components that `sort_of` and `FightingFigures` allow for, or that bear on no odds, weapon or gait.

`Metacortex` and `RemoteOperated` must stay out, since a roof changes what they do.
"""


class Sort:
    """Units of one type, with the same capabilities, programs and wear, under one set of rules.

    `FightingFigures` fills it.
    """

    def __init__(self, scene: Scene, unit: Unit) -> None:
        self._known_by_id = (unit.type, scene.game_data, scene.hooks)
        """Holding these keeps their ids from being given to other objects."""
        self.gait: Gait | None = None
        self.weapons: dict[object, Any] = {}
        """The usable weapons, by the state of the unit's armament."""
        self.odds: dict[object, Any] = {}
        """The odds of its attacks, by weapon, the target's sort and placement."""


_sorts: dict[object, Sort] = {}


def sort_of(scene: Scene, unit: Unit) -> Sort | None:
    """A unit's sort, or None if there is anything unusual about it or its surroundings."""
    if unit.conditions or not _USUAL.issuperset(unit.components) or has_mirror(scene, unit):
        return None
    for surroundings_count in scene.hooks[SURROUNDINGS_COUNT]:
        if surroundings_count(scene, unit):
            return None
    rules = (id(scene.game_data), id(scene.hooks), scene.board.metres_per_hex)
    capabilities = tuple(map(unit.components.get, _CAPABILITIES))
    key = (rules, id(unit.type), capabilities, programs_of(scene, unit), wear_modifiers(scene, unit))
    sort = _sorts.get(key)
    if sort is None:
        make_room(_sorts, _MOST_SORTS)
        sort = _sorts[key] = Sort(scene, unit)
    return sort
