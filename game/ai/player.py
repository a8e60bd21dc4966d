"""The computer's one entry point: a view in, orders out."""

from collections.abc import Collection, Sequence

from components.plan import Act, Plan, Shadow
from game.model.clock import COMMAND, DEPLOYMENT
from game.model.events import Event
from game.model.orders import Order, SetPlan
from game.model.scene import View
from game.model.unit import gap
from game.rules.targeting import best_weapon


def wants_to_plan(phase: int, level: str, seen: Sequence[Event]) -> bool:
    """Whether the computer gives orders before `phase`, given what its side saw in the last one."""
    return phase == COMMAND


def decide(view: View, level: str, seed: int, units: Collection[int] | None = None) -> list[Order]:
    """Orders for the view's squad, or for `units` of it. `seed` is its own, and tells nothing of the dice."""
    orders: list[Order] = []
    for unit in view.squad if view.clock != DEPLOYMENT and view.clock.phase == COMMAND else ():
        if unit.working and (units is None or unit.id in units):
            target = min(view.enemies_of(unit), key=lambda enemy: gap(unit, enemy), default=None)
            if target and (weapon := best_weapon(view, unit, target)):
                phase = view.tables.weapons[weapon].phase
                acts = tuple(Act(phase + later, weapon=weapon, target=target.id) for later in (0, 5))
                orders.append(SetPlan(unit.id, Plan(acts, shadow=Shadow(target.id))))
    return orders
