"""Marks the hex under the pointer, and says what a click there would do."""

from components.movement import Position
from game.base.hexes import Hex
from game.draw import overlays
from game.draw.palette import COMMANDO, DANGER, MUTED, POWER, TEXT, WHITE, Colour
from game.draw.token_style import token_of
from game.draw.tokens import draw_token
from game.model.scene import View
from game.model.unit import Unit, ride_together
from game.ordering.order_state import OrderState
from game.planning.pointing import Pointing, unit_to_select
from game.planning.proposal import Proposal
from game.planning.riding import would_board
from game.rules.declaring import deploy_refusal
from game.ui.battle.plan_overlay.painter import Painter


def draw_pointer(painter: Painter, orders: OrderState, pointing: Pointing) -> None:
    """Outlines an empty hex, and shows the selection, deployment or order that a click would make."""
    view = orders.view
    unit = orders.unit
    proposal = orders.proposal
    occupant = view.occupants.get(pointing.at)
    if occupant is None:
        overlays.draw_hex(painter.surface, painter.camera, pointing.at, WHITE)
    to_select = unit_to_select(view, unit, pointing)
    if to_select and unit and to_select.id != unit.id:
        can_follow = unit.working and unit.vehicle is None and to_select.vehicle is None and not orders.deploying
        words = f"Select {to_select.name}" if ride_together(unit, to_select) else "Select"
        if would_board(view, unit, to_select):
            words += " · right-click to board"
        elif can_follow:
            words += " · Shift-click to follow"
        painter.label_hex(to_select.at, to_select.radius, words, TEXT)
    elif unit and orders.deploying and occupant is None:
        _draw_deployment(painter, view, unit, pointing.at)
    elif proposal and proposal.vehicle is not None:
        painter.label_hex(pointing.at, 0, f"Take {view.units[proposal.vehicle].name} here", COMMANDO)
    elif proposal:
        at = occupant.at if occupant else pointing.at
        radius = occupant.radius if occupant else 0
        painter.label_hex(at, radius, proposal.label, _colour_of(proposal), below=proposal.acts)


def _draw_deployment(painter: Painter, view: View, unit: Unit, at: Hex) -> None:
    """Draws a faint token of a unit in a hex, or says why it cannot start there."""
    if refusal := deploy_refusal(view, unit, at):
        painter.label_hex(at, 0, refusal.value, MUTED)
    else:
        token = token_of(view, unit.having(Position(at)))._replace(ghost=True)
        draw_token(painter.surface, painter.camera, painter.camera.centre(at), token)


def _colour_of(proposal: Proposal) -> Colour:
    """Red for a refusal, white for an action, amber for a move that costs PU, and blue for a free one."""
    if proposal.plan is None:
        return DANGER
    if proposal.acts:
        return TEXT
    return POWER if proposal.pu else COMMANDO
