"""What the one-trick players share: finding the zone, choosing a target and declaring attacks."""

from collections.abc import Callable
from dataclasses import replace

from game import api

PHASES_A_CYCLE = 5

Trick = Callable[[api.View, api.Unit], api.Plan]


def orders_from(view: api.View, trick: Trick) -> list[api.Order]:
    """A trick's plan for each working unit at the Command phase. At a later pause, only the targets change."""
    if view.clock.turn == 0:
        return []
    orders: list[api.Order] = []
    for unit in view.squad:
        if unit.working:
            plan = trick(view, unit.having(api.Plan())) if view.clock.phase == api.COMMAND else unit.plan
            orders.append(api.SetPlan(unit.id, _aimed(view, unit, plan)))
    return orders


def zone(view: api.View) -> tuple[api.Hex, ...]:
    """The hexes that must be held."""
    return view.hexes_of(view.settings.objectives[0].zone)


def walk_to_zone(view: api.View, unit: api.Unit) -> api.Plan:
    """A plan to go to a free hex of the zone, another for each unit. It is empty for a unit that is there."""
    free = [at for at in zone(view) if at not in view.occupants and not view.board.terrain(at).solid]
    if unit.at in zone(view) or not free:
        return api.Plan()
    free.sort(key=lambda at: api.distance(unit.at, at))
    number = [each.id for each in view.squad].index(unit.id)
    return api.order_by_clicking(view, unit, free[number % len(free)]).plan


def nearest_enemy(view: api.View, unit: api.Unit) -> api.Unit | None:
    """The nearest enemy in view that can still fight."""
    working = (enemy for enemy in view.enemies_of(unit) if enemy.working)
    return min(working, key=lambda enemy: api.gap(unit, enemy), default=None)


def attacking(view: api.View, plan: api.Plan, first: list[str], second: list[str]) -> api.Plan:
    """A plan with these weapons declared for its first cycle and its second."""
    weapons = view.game_data.weapons
    actions = [api.Attack(weapons[id].phase, id) for id in first]
    actions += [api.Attack(weapons[id].phase + PHASES_A_CYCLE, id) for id in second]
    return replace(plan, actions=tuple(actions))


def _aimed(view: api.View, unit: api.Unit, plan: api.Plan) -> api.Plan:
    """A plan with every attack but a stun on the weakest enemy in view. A stun takes whoever is in range."""
    weakest = min(view.enemies_of(unit), key=lambda enemy: (not enemy.working, enemy.ip), default=None)
    actions = []
    for action in plan.actions:
        if isinstance(action, api.Attack) and weakest and not view.game_data.weapons[action.weapon].stuns:
            actions.append(replace(action, target=weakest.id))
        else:
            actions.append(action)
    return replace(plan, actions=tuple(actions))
