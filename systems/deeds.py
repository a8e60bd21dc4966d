"""The system that does every action but an attack, in phases 5 and 10."""

from collections.abc import Mapping
from typing import Any

from components.actions import Deed
from components.plan import Plan
from game.base.quick_dataclass import dataclass
from game.model.clock import DEED_PHASES
from game.model.orders import Refusal
from game.model.unit import Unit
from game.rules.declaring import has_action_left
from game.rules.deeds import deed_cost, deed_refusal
from game.world import World
from systems.activity import mark_done, skip
from systems.power import spend
from systems.rule_module import ActionSpec


@dataclass(frozen=True)
class Deeds:
    """Does each unit's deed in turn, by the spec of the deed's class."""

    specs: Mapping[type[Deed], ActionSpec[Any]]

    def __call__(self, world: World) -> None:
        phase = world.clock.phase
        if phase not in DEED_PHASES:
            return
        for unit in world.standing_with(Plan):
            unit = world.unit(unit.id)  # An earlier unit's deed may have changed it.
            deed = unit.action_in(phase)
            if isinstance(deed, Deed):
                self._do(world, unit, deed)

    def _do(self, world: World, unit: Unit, deed: Deed) -> None:
        if refusal := deed_refusal(world.scene, unit, deed):
            skip(world, unit.id, deed, refusal)
        elif not has_action_left(world.scene, unit):
            skip(world, unit.id, deed, Refusal.TOO_MANY_ACTIONS)
        else:
            pu = deed_cost(world.scene, unit, deed).pu
            mark_done(world, unit.id, deed)
            self.specs[type(deed)].effect(world, unit, deed)
            spend(world, unit.id, pu, deed.TAG)
