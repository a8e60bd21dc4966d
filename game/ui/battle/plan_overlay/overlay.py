"""Decides which marks go on the map, and in what order."""

import math
from collections.abc import Callable
from functools import partial

from game.base.hexes import Hex
from game.draw.camera import Camera
from game.draw.palette import COMMANDO, PANEL, TEXT, Colour, mix
from game.draw.regions import STRAY_ZONE
from game.model.definitions import Kind
from game.model.unit import Unit
from game.planning.lines_of_fire import LinesOfFire
from game.planning.pointing import Pointing
from game.planning.view_cache import ViewCache
from game.ui.battle.order_state import OrderState
from game.ui.battle.plan_overlay import actions, routes, threats
from game.ui.battle.plan_overlay.guessing import EnemyDrag
from game.ui.battle.plan_overlay.painter import Painter
from game.ui.battle.plan_overlay.pointer import draw_pointer
from game.ui.battle.plan_overlay.regions import BLAST, Region, reach_regions
from game.ui.battle.plan_overlay.threat_layer import ThreatLayer
from game.ui.widgets import Ui

LARGEST_SQUAD_WITH_ROUTES = 12
"""In a larger squad, only the selected unit's route is drawn."""
FAINT_ROUTE = mix(COMMANDO, PANEL, 0.3)
ALLYS_ROUTE = mix(TEXT, PANEL, 0.2)
SECONDS_BEFORE_FILLING = (0.16, 0.2, 0.24)
"""How long after a zoom each region is filled again. They take turns, so that no one frame has to fill them all."""
DANGER_ZONE_NUMBER = 2
"""The danger zone is filled last, after the regions of reach."""


class PlanOverlay:
    """Draws the plans. In each frame, call `begin`, then `draw_under_units`, and then `draw_over_units`."""

    _painter: Painter

    def __init__(self, threat_layer: ThreatLayer, enemy_drag: EnemyDrag) -> None:
        self._threat_layer = threat_layer
        self._enemy_drag = enemy_drag
        self._reach_regions = ViewCache(reach_regions, size=2)
        self._camera: Camera | None = None
        self._zoom: float | None = None
        self._zoomed_at = -math.inf

    def begin(self, ui: Ui, camera: Camera, orders: OrderState, onward: bool) -> tuple[object, Callable[[], None]]:
        """Starts a frame. With `onward`, the reach is shown from the end of the selected unit's route.

        The marks that do not follow the pointer can be cached with the ground. This returns what they depend on, and
        a function that draws them.
        """
        filled_regions = self._count_filled_regions(ui, camera)
        self._painter = Painter(ui, camera, filled_regions)
        reach = []
        if orders.preview and orders.tool.mode != "deed" and self._threat_layer.pointed_enemy is None:
            reach = self._reach_regions(orders.view, orders.preview.unit.id, orders.tool.mode == "leap", onward)
        depends = (orders.view, orders.selected, orders.phase, reach, filled_regions, self._threat_layer.depends)
        return depends, partial(self._draw_on_ground, ui, orders, reach)

    def draw_under_units(self, orders: OrderState) -> None:
        """Draws the selected unit's blast or stray zone, where it could be hit, and a route that may be replaced."""
        preview = orders.preview
        if preview is None:
            return
        featured = preview.featured_action
        is_choosing_route = orders.proposal is not None and not orders.proposal.acts
        if featured and featured.is_blast:
            self._painter.draw_region(DANGER_ZONE_NUMBER, featured.danger_zone, BLAST)
        elif featured and not is_choosing_route and not self._threat_layer.is_on:  # It would hide the reach or danger.
            self._painter.draw_region(DANGER_ZONE_NUMBER, featured.danger_zone, STRAY_ZONE)
        threats.draw_route_marks(self._painter, preview, orders.outlook(preview.unit))
        if preview.is_proposed and orders.unit:
            routes.draw_route(self._painter, orders.squad_forecast.forecast(orders.unit), FAINT_ROUTE)
            routes.draw_ghost(self._painter, orders, orders.unit)

    def draw_over_units(
        self, orders: OrderState, pointing: Pointing | None, surveyed_hex: Hex | None, lines_of_fire: list[LinesOfFire]
    ) -> None:
        """Draws the selected unit's route and action, what a click would do, and the lines of fire from a hex."""
        painter = self._painter
        preview = orders.preview
        if surveyed_hex is not None:
            threats.draw_lines_of_fire(painter, surveyed_hex, lines_of_fire)
        if preview:
            routes.draw_route(painter, preview.forecast, COMMANDO)
            ghost_hex = None
            if not preview.is_proposed:
                ghost_hex = routes.draw_ghost(painter, orders, preview.unit)
                routes.label_leaps(painter, preview.forecast)
            routes.draw_phase_numbers(painter, preview.forecast, ghost_hex)
        if pointing:
            draw_pointer(painter, orders, pointing)
        if preview and preview.featured_action:
            actions.draw_action(painter, preview.featured_action, label_bystanders=not lines_of_fire)
        if preview and self._threat_layer.pointed_enemy is None:
            threats.label_worst_attack(painter, preview, orders.outlook(preview.unit))
        self._enemy_drag.draw(painter, orders)
        self._threat_layer.label(painter)
        threats.label_enemies(painter, lines_of_fire)
        key_units = [unit for unit in orders.view.standing if unit.type.kind is Kind.CC or unit.id == orders.selected]
        painter.draw_labels(clear_of=key_units)

    def _count_filled_regions(self, ui: Ui, camera: Camera) -> int:
        """How many regions to fill in this frame. Filling is slow, so while the player zooms they are only outlined."""
        zoom = camera.scale / ui.scale
        if camera is self._camera and zoom != self._zoom:  # Each side has its own camera, and its zoom is its secret.
            self._zoomed_at = ui.window.now
        self._camera = camera
        self._zoom = zoom
        seconds_still = ui.window.now - self._zoomed_at
        if seconds_still <= SECONDS_BEFORE_FILLING[-1]:
            ui.animate()
        return len([wait for wait in SECONDS_BEFORE_FILLING if seconds_still > wait])

    def _draw_on_ground(self, ui: Ui, orders: OrderState, reach: list[Region]) -> None:
        """Draws the danger, the selected unit's reach, and the plans of the rest of the squad and of allies."""
        painter = self._painter
        self._threat_layer.draw_on_ground(ui, painter, orders)
        for number, region in enumerate(reach):
            if self._threat_layer.danger is None:
                painter.draw_region(number, region.hexes, region.style)
            else:  # A filled reach would change the shading's colours.
                painter.draw_outline(region.hexes, region.style.colour)
        squad = [unit for unit in orders.view.squad if unit.working]
        if not orders.deploying:
            self._draw_allies_plans(orders)
        if orders.deploying or len(squad) > LARGEST_SQUAD_WITH_ROUTES:
            return
        for unit in squad:
            if unit.id != orders.selected:
                self._draw_plan(orders, unit, FAINT_ROUTE)

    def _draw_allies_plans(self, orders: OrderState) -> None:
        """Draws the route and the first target of each unit of an allied side."""
        view = orders.view
        if not view.side:
            return
        for side in view.settings.allies_of(view.side):
            units = [unit for unit in view.standing if unit.side == side and unit.working]
            if len(units) <= LARGEST_SQUAD_WITH_ROUTES:
                for unit in units:
                    self._draw_plan(orders, unit, ALLYS_ROUTE)

    def _draw_plan(self, orders: OrderState, unit: Unit, colour: Colour) -> None:
        budget = orders.squad_forecast.budget(unit)
        actions.draw_line_to_first_target(self._painter, orders.view, unit, budget)
        routes.draw_route(self._painter, budget, colour)
        routes.draw_ghost(self._painter, orders, unit)
