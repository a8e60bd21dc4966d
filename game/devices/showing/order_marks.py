"""The marks on the map while a seat gives orders: reach, routes, shots, threat, and the hex that is pointed at."""

from components.movement import Position
from game.devices.showing.messages import Message
from game.devices.showing.page_state import PageState
from game.devices.showing.seat_orders import SeatOrders
from game.devices.showing.shapes import Shapes
from game.draw.draw_list import draw_list_of
from game.draw.palette import WHITE
from game.draw.regions import STRAY_ZONE
from game.draw.token_style import token_of
from game.ordering import action_marks, plan_marks
from game.ordering.reach import BLAST, reach_regions
from game.planning.threat.threats import Outlook
from game.planning.view_cache import ViewCache

_reach_regions = ViewCache(reach_regions, size=16)


def resting_marks(page: PageState, orders: SeatOrders) -> list[Message]:
    """The marks that do not follow the pointer: the selected unit's reach and halo, and the team's other plans."""
    view = orders.view
    shapes = Shapes(view.board.grid, page.pictures)
    if orders.ordered and orders.tool.mode != "deed" and orders.seat.is_due:
        for region in _reach_regions(view, orders.ordered.unit.id, orders.tool.mode == "leap", page.is_onward):
            shapes.draw_region(region.hexes, region.style)
    plan_marks.draw_other_plans(shapes, orders)
    if orders.selected is not None and (placed := draw_list_of(view).units.get(orders.selected)):
        shapes.draw_halo(placed)
    return shapes.listed


def pointer_marks(page: PageState, orders: SeatOrders | None, outlook: Outlook | None) -> list[Message]:
    """The hex that is pointed at, and the selected unit's turn as the offer there would leave it."""
    view = page.view
    shapes = Shapes(view.board.grid, page.pictures)
    if page.pointed and page.pointed not in view.occupants:
        shapes.draw_hex(page.pointed, WHITE, 0.2)
    if orders is None:
        return shapes.listed
    offer = orders.proposal
    preview = orders.preview
    if orders.deploying and orders.unit and page.pointed and offer and offer.plan:
        shapes.draw_token(page.pointed, token_of(view, orders.unit.having(Position(page.pointed)))._replace(ghost=True))
    if preview is None:
        return shapes.listed
    featured = preview.featured_action
    if featured and (featured.is_blast or offer is None or offer.acts):
        shapes.draw_region(featured.danger_zone, BLAST if featured.is_blast else STRAY_ZONE)
    if outlook:
        plan_marks.draw_route_marks(shapes, preview, outlook)
    plan_marks.draw_route_to_be_replaced(shapes, orders, preview)
    plan_marks.draw_own_route(shapes, orders, preview)
    if featured:
        action_marks.draw_action(shapes, featured, label_bystanders=True)
    return shapes.listed
