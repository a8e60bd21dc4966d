"""Draws a unit's forecast moves: the route, the phase of each part of it, and where the unit will stand."""

from itertools import groupby
from typing import Literal

import pygame

from game.base.hexes import Hex, distance
from game.draw import overlays
from game.draw.draw_list import draw_list_of
from game.draw.palette import COMMANDO, MUTED, POWER, TEXT, Colour
from game.draw.strokes import between, disc, towards
from game.draw.tokens import draw_tokens
from game.model.unit import Unit
from game.planning.forecast import Forecast
from game.rules.movement.moves import Move
from game.ui.battle.order_state import OrderState
from game.ui.battle.plan_overlay.painter import Painter

BESIDE_GHOST_BEARING = 135
BESIDE_GHOST_HEXES = 0.62
"""Where a phase's number goes if the ghost is in its hex."""


def draw_route(painter: Painter, forecast: Forecast, colour: Colour) -> None:
    """Draws walks as lines, amber where they cost PU, and leaps as arcs. The steps of later turns are a hairline."""
    surface = painter.surface
    camera = painter.camera
    if forecast.left:
        _draw_later_steps(painter, forecast)
    for kind, group in groupby(forecast.moves, key=_kind_of):
        moves = list(group)
        if kind == "leap":
            for move in moves:
                overlays.draw_leap(surface, camera, move.origin, move.to)
        elif kind == "link":
            for move in moves:
                _draw_link(painter, move.origin, move.to, colour)
        else:
            hexes = [moves[0].origin, *(move.to for move in moves)]
            first_bought = next((index for index, move in enumerate(moves, 1) if move.pu), None)
            overlays.draw_path(surface, camera, hexes, colour, bought_from=first_bought)


def _kind_of(move: Move) -> Literal["leap", "link", "walk"]:
    if move.leap:
        return "leap"
    return "link" if distance(move.origin, move.to) > 1 else "walk"


def _draw_later_steps(painter: Painter, forecast: Forecast) -> None:
    camera = painter.camera
    at = forecast.end
    for step in forecast.left:
        if step.leap or distance(at, step.to) <= 1:
            pygame.draw.aaline(painter.surface, TEXT, camera.centre(at), camera.centre(step.to))
        else:
            _draw_link(painter, at, step.to, MUTED)
        if step is forecast.left[-1]:
            overlays.draw_arrowhead(painter.surface, camera, camera.centre(at), camera.centre(step.to), MUTED)
        at = step.to


def _draw_link(painter: Painter, start: Hex, end: Hex, colour: Colour) -> None:
    """Draws a step along a link as a ring at each end, and a row of dots between them."""
    camera = painter.camera
    ends = camera.centre(start), camera.centre(end)
    dots = distance(start, end)
    for dot in range(1, dots):
        disc(painter.surface, colour, between(*ends, dot / dots), 2)
    for pixel in ends:
        disc(painter.surface, colour, pixel, camera.scale * 0.5, width=2)


def label_leaps(painter: Painter, forecast: Forecast) -> None:
    """Labels the top of each leap's arc with its length and cost."""
    camera = painter.camera
    for move in forecast.moves:
        if move.leap:
            x, y = overlays.arc_point(camera.centre(move.origin), camera.centre(move.to), 0.5)
            cost = f" · {move.pu} PU" if move.pu else ""
            painter.label_pixel((x, y - painter.font_size / 2), f"Leap {move.leap.length} m{cost}", POWER, "midbottom")


def draw_phase_numbers(painter: Painter, forecast: Forecast, ghost_hex: Hex | None) -> None:
    """Draws each phase's number in the hex where its move ends, or beside that hex if the ghost is in it."""
    camera = painter.camera
    for number, phase in forecast.phases.items():
        if not phase.moves:
            continue
        last = phase.moves[-1]
        pixel = camera.centre(last.to)
        if last.to == ghost_hex:
            pixel = towards(pixel, BESIDE_GHOST_BEARING, camera.scale * BESIDE_GHOST_HEXES)
        painter.draw_pip(pixel, number, POWER if last.pu else COMMANDO)


def draw_ghost(painter: Painter, orders: OrderState, unit: Unit) -> Hex:
    """Draws a faint token where a unit will be in the rehearsed phase, or else as the turn ends. Returns that hex."""
    forecast = orders.squad_forecast.forecast(unit)
    at = forecast.end if orders.phase is None else forecast.phases[orders.phase].at
    if at != unit.at:
        token = draw_list_of(orders.view).units[unit.id].token
        ghost = token._replace(ghost=True, health=None, badges=(), caption="", number=0)
        camera = painter.camera
        draw_tokens(painter.surface, camera, [(camera.centre(at), ghost, 1)], hurried=painter.is_zooming)
    return at
