"""Draws whole plans on the map: the selected unit's, the threat along its route, and those of the rest of its team."""

from game.base.hexes import Hex
from game.draw.palette import COMMANDO, DANGER, PANEL, TEXT, Colour, mix
from game.model.unit import Unit
from game.ordering import action_marks, route_marks
from game.ordering.map_painter import MapPainter
from game.ordering.order_state import OrderState
from game.planning.threat.threats import Outlook
from game.planning.threat.words import fall_words, name_and_phases_words, worst_attack_words
from game.planning.turn_preview import TurnPreview
from game.text.numbers import percent

LARGEST_SQUAD_WITH_ROUTES = 12
"""In a larger squad, only the selected unit's route is drawn."""
FAINT_ROUTE = mix(COMMANDO, PANEL, 0.3)
ALLYS_ROUTE = mix(TEXT, PANEL, 0.2)


def draw_own_route(painter: MapPainter, orders: OrderState, preview: TurnPreview) -> None:
    """Draws the selected unit's route with its phases and, once that has been ordered, where it will stand."""
    route_marks.draw_route(painter, preview.forecast, COMMANDO)
    ghost_hex = None
    if not preview.is_proposed:
        ghost_hex = route_marks.draw_ghost(painter, orders, preview.unit)
        route_marks.label_leaps(painter, preview.forecast)
    route_marks.draw_phase_numbers(painter, preview.forecast, ghost_hex)


def draw_route_to_be_replaced(painter: MapPainter, orders: OrderState, preview: TurnPreview) -> None:
    """While another plan is on offer, faintly draws the route that the selected unit has now."""
    if preview.is_proposed and orders.unit:
        route_marks.draw_route(painter, orders.squad_forecast.forecast(orders.unit), FAINT_ROUTE)
        route_marks.draw_ghost(painter, orders, orders.unit)


def draw_other_plans(painter: MapPainter, orders: OrderState) -> None:
    """Draws the route and the first target of each unit of an allied side, and of the rest of the squad."""
    view = orders.view
    if orders.deploying:
        return
    allied_sides = view.settings.allies_of(view.side) if view.side else ()
    for side in allied_sides:
        allies = [unit for unit in view.standing if unit.side == side and unit.working]
        if len(allies) <= LARGEST_SQUAD_WITH_ROUTES:
            for unit in allies:
                _draw_plan(painter, orders, unit, ALLYS_ROUTE)
    squad = [unit for unit in view.squad if unit.working]
    if len(squad) <= LARGEST_SQUAD_WITH_ROUTES:
        for unit in squad:
            if unit.id != orders.selected:
                _draw_plan(painter, orders, unit, FAINT_ROUTE)


def _draw_plan(painter: MapPainter, orders: OrderState, unit: Unit, colour: Colour) -> None:
    budget = orders.squad_forecast.budget(unit)
    action_marks.draw_line_to_first_target(painter, orders.view, unit, budget)
    route_marks.draw_route(painter, budget, colour)
    route_marks.draw_ghost(painter, orders, unit)


def draw_route_marks(painter: MapPainter, preview: TurnPreview, outlook: Outlook) -> None:
    """Marks each hex of a route in which the unit could be hit."""
    for at in sorted({attack.target.at for attack in outlook.attacks} & _hexes_of(preview)):
        painter.draw_hex(at, DANGER, 0.6)


def label_worst_attack(painter: MapPainter, preview: TurnPreview, outlook: Outlook) -> None:
    """Names the worst attack on a route and the worst burst, where each would hit, unless they are another route's."""
    worst = max(outlook.attacks, key=lambda attack: attack.harm, default=None)
    if worst is None or worst.target.at not in _hexes_of(preview):
        return
    words = worst_attack_words(outlook)
    if outlook.falls and preview.is_proposed:  # The card has the chance for the plan that is ordered.
        words += f" · {fall_words(preview.unit)}: {percent(outlook.falls)}"
    painter.label_hex(worst.target.at, preview.unit.radius, words, DANGER, below=True)
    for burst in outlook.bursts[:1]:
        if burst.name != worst.name and burst.target.at in _hexes_of(preview):
            words = name_and_phases_words(outlook, burst)
            painter.label_hex(burst.target.at, preview.unit.radius, words, DANGER, below=True)


def _hexes_of(preview: TurnPreview) -> set[Hex]:
    return {preview.unit.at, *(move.to for move in preview.forecast.moves)}
