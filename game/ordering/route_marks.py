"""Draws a unit's forecast moves: the route, the phase of each part of it, and where the unit will stand."""

from itertools import groupby
from typing import Literal

from game.base.hexes import Hex, distance
from game.draw.draw_list import draw_list_of
from game.draw.palette import COMMANDO, MUTED, POWER, Colour
from game.model.unit import Unit
from game.ordering.map_painter import MapPainter
from game.ordering.order_state import OrderState
from game.planning.forecast import Forecast
from game.rules.movement.moves import Move


def draw_route(painter: MapPainter, forecast: Forecast, colour: Colour) -> None:
    """Draws walks as lines, amber where they cost PU, and leaps as arcs. The steps of later turns are a hairline."""
    if forecast.left:
        _draw_later_steps(painter, forecast)
    for kind, group in groupby(forecast.moves, key=_kind_of):
        moves = list(group)
        if kind == "leap":
            for move in moves:
                painter.draw_leap(move.origin, move.to, POWER)
        elif kind == "link":
            for move in moves:
                painter.draw_link(move.origin, move.to, colour)
        else:
            hexes = [moves[0].origin, *(move.to for move in moves)]
            first_bought = next((index for index, move in enumerate(moves, 1) if move.pu), None)
            painter.draw_walk(hexes, colour, first_bought)


def _kind_of(move: Move) -> Literal["leap", "link", "walk"]:
    if move.leap:
        return "leap"
    return "link" if distance(move.origin, move.to) > 1 else "walk"


def draw_ghost(painter: MapPainter, orders: OrderState, unit: Unit) -> Hex:
    """Draws a faint token where a unit will be in the rehearsed phase, or else as the turn ends. Returns that hex."""
    forecast = orders.squad_forecast.forecast(unit)
    at = forecast.end if orders.phase is None else forecast.phases[orders.phase].at
    if at != unit.at:
        token = draw_list_of(orders.view).units[unit.id].token
        ghost = token._replace(ghost=True, health=None, badges=(), caption="", number=0)
        painter.draw_token(at, ghost)
    return at


def _draw_later_steps(painter: MapPainter, forecast: Forecast) -> None:
    at = forecast.end
    for step in forecast.left:
        if step.leap or distance(at, step.to) <= 1:
            painter.draw_later_step(at, step.to)
        else:
            painter.draw_link(at, step.to, MUTED)
        if step is forecast.left[-1]:
            painter.draw_arrowhead(at, step.to, MUTED)
        at = step.to


def label_leaps(painter: MapPainter, forecast: Forecast) -> None:
    """Labels the top of each leap's arc with its length and cost."""
    for move in forecast.moves:
        if move.leap:
            cost = f" · {move.pu} PU" if move.pu else ""
            painter.label_leap(move.origin, move.to, f"Leap {move.leap.length} m{cost}", POWER)


def draw_phase_numbers(painter: MapPainter, forecast: Forecast, ghost_hex: Hex | None) -> None:
    """Draws each phase's number in the hex where its move ends, or beside that hex if the ghost is in it."""
    for number, phase in forecast.phases.items():
        if phase.moves:
            last = phase.moves[-1]
            painter.draw_pip(last.to, number, POWER if last.pu else COMMANDO, aside=last.to == ghost_hex)
