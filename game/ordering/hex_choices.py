"""Every order that concerns one hex, for the selected unit and for groups that it is in."""

from functools import partial

from game.base.hexes import Hex
from game.model.definitions import Kind
from game.model.unit import Unit
from game.ordering.choice import Choice, Feedback
from game.ordering.order_state import OrderState
from game.planning.mobbing import mob_words, mobbing_orders, mobs_on_offer
from game.planning.pointing import Pointing, proposals_at
from game.planning.proposal import Proposal
from game.planning.routes.gathering import gathering_orders
from game.text.numbers import count


def hex_choices(feedback: Feedback, orders: OrderState, pointing: Pointing) -> list[Choice]:
    """The choices about a hex. There are none unless the selected unit could be given some order about it."""
    unit = orders.unit
    if unit is None or not unit.working or orders.deploying:
        return []
    own = [proposal_choice(feedback, orders, proposal) for proposal in proposals_at(orders.view, unit, pointing)]
    if not own:
        return []
    mobs = _mob_choices(feedback, orders, unit, pointing.at)
    return [*mobs, *own, *_group_move_choices(feedback, orders, unit, pointing.at)]


def proposal_choice(feedback: Feedback, orders: OrderState, proposal: Proposal) -> Choice:
    """A line of a menu that accepts a proposal. All but the first phrase of its label becomes the line's note."""
    label, _, note = proposal.label.partition(" · ")
    return Choice(label, partial(orders.accept, feedback, proposal), note=note)


def _mob_choices(feedback: Feedback, orders: OrderState, unit: Unit, at: Hex) -> list[Choice]:
    """Lines that set a mob of units like the selected one on the enemy in a hex."""
    view = orders.view
    target = view.occupants.get(at)
    if target is None:
        return []

    def send(units: list[Unit]) -> None:
        orders.give(feedback, *mobbing_orders(view, units, target))

    return [
        Choice(f"Mob {target.name} with {len(mob)}", partial(send, mob), note=mob_words(view, mob, target))
        for mob in mobs_on_offer(view, unit, target)
        if all(map(orders.commands, mob))
    ]


def _group_move_choices(feedback: Feedback, orders: OrderState, unit: Unit, at: Hex) -> list[Choice]:
    """Lines that send a group to an empty hex: the units that are like the selected one, or its whole side."""
    view = orders.view
    if at in view.occupants:
        return []
    everyone = [other for other in view.squad if other.working and other.takes_orders and other.side == unit.side]
    everyone = list(filter(orders.commands, everyone))
    if unit.type.kind is Kind.CC:
        name = "commando"
        alike = [other for other in everyone if other.type.kind is Kind.CC]
    else:
        name = unit.type.name.lower()
        alike = [other for other in everyone if other.type is unit.type]

    def send(units: list[Unit]) -> None:
        orders.give(feedback, *gathering_orders(view, units, at))

    choices = []
    if 1 < len(alike) < len(everyone):
        choices.append(Choice(f"Send every {name} here", partial(send, alike), note=count(len(alike), "unit")))
    if len(everyone) > 1:
        choices.append(Choice("Send everyone here", partial(send, everyone), note=count(len(everyone), "unit")))
    return choices
