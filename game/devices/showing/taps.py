"""What a tap on the map does. The first shows what the window would offer there, and a second orders it."""

from dataclasses import replace
from functools import partial

from game.base.hexes import Hex
from game.devices.showing.blocks import Blocks
from game.devices.showing.known_ground import UNSEEN, as_far_as_seen, hoping_for_open_ground
from game.devices.showing.page_state import PageState
from game.devices.showing.seat_orders import SeatOrders
from game.devices.showing.unit_sheets import open_unit_sheet
from game.model.orders import Deploy
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.choice import Choice
from game.ordering.hex_choices import hex_choices, proposal_choice
from game.planning.pointing import Pointing, Tool, proposal_at, unit_to_select
from game.planning.proposal import Proposal
from game.rules.declaring import deploy_refusal
from game.text.descriptions import hex_words

NOT_SEEN = "Nobody has seen that ground, or a way toward it"


def pointing_of(page: PageState, orders: SeatOrders) -> Pointing | None:
    """The hex that is pointed at, with the tool and the phase that are chosen now."""
    return None if page.pointed is None else Pointing(page.pointed, orders.tool, page.is_onward, orders.phase)


def offer_of(page: PageState, orders: SeatOrders) -> Proposal | None:
    """What ordering the pointed hex would do, or why it cannot. A deployment is offered with the unit's own plan."""
    pointing = pointing_of(page, orders)
    unit = orders.unit
    if pointing is None or unit is None or not orders.seat.is_due or unit_to_select(orders.view, unit, pointing):
        return None
    if orders.deploying:
        refusal = deploy_refusal(orders.view, unit, pointing.at)
        return Proposal(refusal.value) if refusal else Proposal(f"Place {unit.name} here", unit.plan)
    if not unit.working:
        return None
    proposal = proposal_at(orders.view, unit, pointing)
    is_move = proposal is None or not proposal.acts
    return _toward_unseen(orders.view, unit, pointing) if is_move and _is_unseen(page, pointing.at) else proposal


def _toward_unseen(view: View, unit: Unit, pointing: Pointing) -> Proposal:
    """A move to the last known hex on the way to one that nobody has seen."""
    hoped = proposal_at(hoping_for_open_ground(view), unit, pointing)
    steps = as_far_as_seen(view, hoped.plan).steps if hoped and hoped.plan else ()
    proposal = proposal_at(view, unit, replace(pointing, at=steps[-1].to, tool=Tool("move"))) if steps else None
    if proposal is None or proposal.plan is None:
        return Proposal(NOT_SEEN)
    purpose = "Go and look" if view.board.same_floor(steps[-1].to, pointing.at) else "Look for a way there"
    return replace(proposal, label=f"{purpose} · {proposal.label}")


def tap(page: PageState, orders: SeatOrders, at: Hex, *, at_once: bool) -> None:
    """Selects the seat's unit in a hex, or else points at the hex. If that was done already, gives the order."""
    was_pointed_at = page.pointed == at
    page.pointed = at
    pointing = Pointing(at, orders.tool, page.is_onward, orders.phase)
    other = unit_to_select(orders.view, orders.unit, pointing)
    if other and orders.commands(other):
        orders.select(other, show=False)
        page.pointed = None
    elif was_pointed_at or at_once:
        order_offer(page, orders)


def order_offer(page: PageState, orders: SeatOrders) -> None:
    """Gives the order that is on offer, or says why it cannot be given."""
    offer = offer_of(page, orders)
    if offer is None or page.pointed is None or orders.selected is None:
        return
    if offer.plan is None:
        page.show_refusal(offer.label)
        return
    if not orders.deploying:
        orders.accept(page, offer, then_next=not page.is_onward)
    elif orders.give(page, Deploy(orders.selected, page.pointed)):
        orders.select_next(1)
    page.pointed = None


def open_hex_dialog(page: PageState, orders: SeatOrders | None, at: Hex) -> None:
    """Opens every order that concerns a hex, and the way to the details of any unit in it."""
    choices = []
    if orders and orders.seat.is_due and not _is_unseen(page, at):
        choices = _waypoint_choices(page, orders, at) + hex_choices(
            page, orders, Pointing(at, orders.tool, False, orders.phase)
        )
    for unit in page.view.units.values():
        if unit.place is not None and at in unit.footprint:
            choices.append(Choice(f"About {unit.name}", partial(open_unit_sheet, page, unit.id)))
    view = page.view

    def fill(blocks: Blocks) -> None:
        if page.view is not view:  # The choices hold plans that were made from that view.
            open_hex_dialog(page, orders, at)
            assert page.dialog
            page.dialog.fill(blocks)
            return
        blocks.lines(choices)
        blocks.note(describe_hex(page, orders, at))

    page.open(orders.unit.name if orders and orders.unit else "This hex", fill)


def describe_hex(page: PageState, orders: SeatOrders | None, at: Hex) -> str:
    """One line on a hex's ground and on what lies there."""
    if _is_unseen(page, at):
        return f"{page.view.board.grid.name_of(at)}  Not seen"
    return hex_words(page.view, at, orders.unit if orders else None)


def _waypoint_choices(page: PageState, orders: SeatOrders, at: Hex) -> list[Choice]:
    """Goes on to a hex from the end of the route, as Shift does in the window."""
    unit = orders.unit
    if unit is None or not unit.working or not unit.plan.steps or at in orders.view.occupants:
        return []
    onward = proposal_at(orders.view, unit, Pointing(at, orders.tool, True, orders.phase))
    if onward is None or onward.plan is None:
        return []
    return [Choice("Add to the route", proposal_choice(page, orders, onward).act, note=onward.label)]


def _is_unseen(page: PageState, at: Hex) -> bool:
    return page.view.board.ground(at).terrain == UNSEEN
