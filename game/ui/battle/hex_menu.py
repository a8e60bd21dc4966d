"""The menu that a right click on the map opens, with every order that concerns that hex."""

from functools import partial

from game.base.hexes import Hex
from game.model.definitions import Kind
from game.model.unit import Unit
from game.planning.mobbing import mob_words, mobbing_orders, mobs_on_offer
from game.planning.pointing import Pointing, proposals_at
from game.planning.proposal import Proposal
from game.planning.routes.gathering import gathering_orders
from game.text.numbers import count
from game.ui.battle.order_state import OrderState
from game.ui.widgets import Item, Ui


def open_hex_menu(ui: Ui, orders: OrderState, pointing: Pointing) -> None:
    """Opens the menu at the pointer, if the selected unit could be given any order about the hex."""
    unit = orders.unit
    if unit is None or not unit.working or orders.deploying:
        return
    items = [proposal_item(ui, orders, proposal) for proposal in proposals_at(orders.view, unit, pointing)]
    if items:
        ui.menu(
            None,
            [*_mob_items(ui, orders, unit, pointing.at), *items, *_group_move_items(ui, orders, unit, pointing.at)],
        )


def proposal_item(ui: Ui, orders: OrderState, proposal: Proposal) -> Item:
    """A line of a menu that accepts a proposal. All but the first phrase of its label becomes the line's note."""
    label, _, note = proposal.label.partition(" · ")
    return Item(label, partial(orders.accept, ui, proposal), note=note)


def _mob_items(ui: Ui, orders: OrderState, unit: Unit, at: Hex) -> list[Item]:
    """Lines that set a mob of units like the selected one on the enemy in a hex."""
    view = orders.view
    target = view.occupants.get(at)
    if target is None:
        return []

    def send(units: list[Unit]) -> None:
        orders.give(ui, *mobbing_orders(view, units, target))

    return [
        Item(f"Mob {target.name} with {len(mob)}", partial(send, mob), note=mob_words(view, mob, target))
        for mob in mobs_on_offer(view, unit, target)
    ]


def _group_move_items(ui: Ui, orders: OrderState, unit: Unit, at: Hex) -> list[Item]:
    """Lines that send a group to an empty hex: the units that are like the selected one, or its whole side."""
    view = orders.view
    if at in view.occupants:
        return []
    everyone = [other for other in view.squad if other.working and other.takes_orders and other.side == unit.side]
    if unit.type.kind is Kind.CC:
        name = "commando"
        alike = [other for other in everyone if other.type.kind is Kind.CC]
    else:
        name = unit.type.name.lower()
        alike = [other for other in everyone if other.type is unit.type]

    def send(units: list[Unit]) -> None:
        orders.give(ui, *gathering_orders(view, units, at))

    items = []
    if 1 < len(alike) < len(everyone):
        items.append(Item(f"Send every {name} here", partial(send, alike), note=count(len(alike), "unit")))
    if len(everyone) > 1:
        items.append(Item("Send everyone here", partial(send, everyone), note=count(len(everyone), "unit")))
    return items
