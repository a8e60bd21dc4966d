"""What a click orders or selects where vehicles are concerned: boarding one, getting out, and picking a rider."""

from dataclasses import replace
from itertools import product

from components.conditions import Condition
from components.plan import Plan
from components.riding import Aboard
from game.base.hexes import Hex, neighbours
from game.model.clock import DEED_PHASES, DEPLOYMENT, cycle_of
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.errands import errands_to, propose_deed
from game.planning.forecast import budget
from game.planning.proposal import Proposal
from game.rules.declaring import may_declare
from game.rules.riding import boarding_refusal, is_driving, riders_of
from systems.actions.get_in import GetIn
from systems.actions.get_out import GetOut

FARTHEST_CLICK_TO_GET_OUT = 2
"""The hexes from a vehicle within which a click is taken as meant for getting out."""


def would_board(view: View, unit: Unit, vehicle: Unit) -> bool:
    """True if a unit can be sent to board a vehicle."""
    return view.clock != DEPLOYMENT and boarding_refusal(view, unit, vehicle) is None


def click_boards(view: View, unit: Unit, vehicle: Unit) -> bool:
    """True if a plain click on a vehicle sends a unit to board it. It selects one that the player can drive."""
    takes_orders = vehicle in view.squad and Condition.DRIVERLESS not in vehicle.conditions
    return not takes_orders and would_board(view, unit, vehicle)


def boarding_offer(view: View, unit: Unit, vehicle: Unit) -> Proposal:
    """The offer to walk to a vehicle and board it or, if it is too far for this turn, only to walk there."""
    offers = errands_to(view, unit, vehicle)
    for offer in offers:
        if isinstance(offer.action, GetIn) or not offer.acts:
            return offer
    return Proposal(f"No Action is left this turn to board {vehicle.name}")


def getting_out_offer(view: View, rider: Unit, at: Hex) -> Proposal:
    """The offer to step down into a hex, in the first phase that finds the vehicle beside it or a neighbour of it.

    A driver's offer for a farther hex names its vehicle, which could go there instead.
    """
    ahead = budget(view, rider.having(_without_getting_out(rider)))
    phases = [phase for phase in DEED_PHASES if may_declare(view, rider, cycle_of(phase))]
    for place, phase in product((at, *neighbours(at)), phases):
        if gap(ahead.unit_in(phase), place) == 1 and place in view.board.grid:
            return propose_deed(view, ahead.unit, GetOut(phase, at=place))
    vehicle = view.units[rider[Aboard].vehicle]
    if is_driving(view, rider) and gap(vehicle, at) > FARTHEST_CLICK_TO_GET_OUT:
        return Proposal(f"Select {vehicle.name} to move it", vehicle=vehicle.id)
    if not phases:
        return Proposal(f"Aboard {vehicle.name} · too late to get out this turn")
    if ahead.unit_in(phases[0]).at != rider.at:
        return Proposal(f"To get out, click beside where it will be in phase {phases[0]}")
    return Proposal(f"Aboard {vehicle.name} · click beside it to get out")


def _without_getting_out(rider: Unit) -> Plan:
    kept = [action for action in rider.plan.actions if not isinstance(action, GetOut) or action.skip]
    return replace(rider.plan, actions=tuple(kept))


def next_aboard(view: View, selected: Unit | None, vehicle: Unit) -> Unit:
    """Whom a click on one of the squad's vehicles selects: the vehicle, and then each of its riders in turn."""
    choices = [vehicle, *(rider for rider in riders_of(view, vehicle) if rider in view.squad)]
    ids = [unit.id for unit in choices]
    if selected is None or selected.id not in ids:
        return vehicle
    return choices[(ids.index(selected.id) + 1) % len(choices)]
