"""Checks whether the player has done a lesson's task, and does it for them on request."""

from collections.abc import Mapping

from game.base.hexes import Hex
from game.model.actions import target_of, weapon_of
from game.model.clock import PHASES_A_CYCLE
from game.model.unit import Unit, gap
from game.ordering.order_state import OrderState
from game.planning.attacks import propose_attack, propose_best_attack
from game.planning.errands import errands_to
from game.planning.proposal import Proposal
from game.planning.routes.offers import ways_to
from game.planning.routes.plan_edits import with_move_delayed
from game.rules.movement.moves import has_room
from game.tutorial.lessons import Task
from game.ui.battle.order_map import OrderMap
from game.ui.battle.plan_overlay.guessing import make_guess
from game.ui.widgets import Ui
from systems.actions.use_battery import UseBattery

LEAVE_NO_ORDER = ("rehearse", "look", "shade", "guess")
"""The kinds of task that leave nothing in the plan, and so stay done once they have been."""


def is_done(task: Task, orders: OrderState, places: Mapping[str, Hex], order_map: OrderMap) -> bool:
    """True if a task has been done. One whose subject is gone counts as done."""
    unit = orders.unit
    if unit is None:
        return True
    plan = unit.plan
    forecast = orders.squad_forecast.forecast(unit)
    match task.kind:
        case "attack":
            target = _target(task, orders, places)
            aimed = (act for act in plan.actions if target and target_of(act) == target.id and not act.skip)
            return target is None or any(task.weapon in ("", weapon_of(act)) for act in aimed)
        case "go" | "leap":
            return places[task.place] == (plan.steps[-1].to if plan.steps else unit.at)
        case "wait":
            return not any(each.moves for phase, each in forecast.phases.items() if phase < task.phase)
        case "rehearse":
            return orders.phase == task.phase
        case "look":
            target = _target(task, orders, places)
            return order_map.map.hovered in (target.footprint if target else [places[task.place]])
        case "shade":
            return order_map.threat_layer.is_on
        case "guess":
            return bool(orders.watch.guesses) or _target(task, orders, places) is None
        case "fetch":
            return any(isinstance(act, UseBattery) for act in plan.actions) or not orders.view.items


def do_for_player(ui: Ui, task: Task, orders: OrderState, places: Mapping[str, Hex], order_map: OrderMap) -> None:
    """Gives the order that a task asks for, or turns on what it asks to see."""
    if task.kind == "shade":
        order_map.threat_layer.is_on = True
        return
    if task.kind == "guess":
        _guess_that_it_closes_in(ui, orders, _target(task, orders, places))
        return
    if task.kind == "rehearse":
        orders.phase = task.phase
        return
    offers = _offers(task, orders, orders.unit, places) if orders.unit else []
    if offers:
        orders.accept(ui, offers[0])


def _guess_that_it_closes_in(ui: Ui, orders: OrderState, enemy: Unit | None) -> None:
    """Guesses that an enemy will spend the first cycle coming as near to the selected unit as there is room for."""
    unit = orders.unit
    if enemy is None or unit is None:
        return
    view = orders.view
    known = orders.watch.threats.enemy(enemy.id)
    known.reach.finish()
    places = map(view.board.hex_of, known.places(PHASES_A_CYCLE).tolist())
    nearest = min((at for at in places if has_room(view, enemy, at)), key=lambda at: gap(unit, at))
    make_guess(ui, orders, enemy.id, nearest)


def _offers(task: Task, orders: OrderState, unit: Unit, places: Mapping[str, Hex]) -> list[Proposal]:
    """The orders that would do a task, the best first."""
    view = orders.view
    match task.kind:
        case "attack" if target := _target(task, orders, places):
            return [
                propose_attack(view, unit, task.weapon, target)
                if task.weapon
                else propose_best_attack(view, unit, target)
            ]
        case "go" | "leap":
            return list(ways_to(view, unit, places[task.place]))
        case "wait":
            return [Proposal("Wait", with_move_delayed(view, unit, 1, task.phase))]
        case "fetch":
            return [offer for item in view.items.values() if item.place for offer in errands_to(view, unit, item)]
    return []


def _target(task: Task, orders: OrderState, places: Mapping[str, Hex]) -> Unit | None:
    """The unit at a task's place, unless that is the player's own."""
    other = orders.view.occupants.get(places[task.place])
    return other if other and other.id != orders.selected else None
