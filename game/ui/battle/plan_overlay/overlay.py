"""Decides which marks go on the map, and in what order."""

import math
from collections.abc import Callable
from functools import partial

from game.base.hexes import Hex
from game.draw.camera import Camera
from game.draw.regions import STRAY_ZONE
from game.model.definitions import Kind
from game.ordering import action_marks, plan_marks
from game.ordering.order_state import OrderState
from game.ordering.reach import BLAST, Region, reach_regions
from game.planning.lines_of_fire import LinesOfFire
from game.planning.pointing import Pointing
from game.planning.view_cache import ViewCache
from game.ui.battle.plan_overlay import threats
from game.ui.battle.plan_overlay.guessing import EnemyDrag
from game.ui.battle.plan_overlay.painter import Painter
from game.ui.battle.plan_overlay.pointer import draw_pointer
from game.ui.battle.plan_overlay.threat_layer import ThreatLayer
from game.ui.widgets import Ui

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
        plan_marks.draw_route_marks(self._painter, preview, orders.outlook(preview.unit))
        plan_marks.draw_route_to_be_replaced(self._painter, orders, preview)

    def draw_over_units(
        self, orders: OrderState, pointing: Pointing | None, surveyed_hex: Hex | None, lines_of_fire: list[LinesOfFire]
    ) -> None:
        """Draws the selected unit's route and action, what a click would do, and the lines of fire from a hex."""
        painter = self._painter
        preview = orders.preview
        if surveyed_hex is not None:
            threats.draw_lines_of_fire(painter, surveyed_hex, lines_of_fire)
        if preview:
            plan_marks.draw_own_route(painter, orders, preview)
        if pointing:
            draw_pointer(painter, orders, pointing)
        if preview and preview.featured_action:
            action_marks.draw_action(painter, preview.featured_action, label_bystanders=not lines_of_fire)
        if preview and self._threat_layer.pointed_enemy is None:
            plan_marks.label_worst_attack(painter, preview, orders.outlook(preview.unit))
        self._enemy_drag.draw(painter, orders)
        self._threat_layer.label(painter)
        threats.label_enemies(painter, lines_of_fire)
        key_units = [unit for unit in orders.view.standing if unit.type.kind is Kind.CC or unit.id == orders.selected]
        painter.draw_labels(orders.view, clear_of=key_units)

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
        plan_marks.draw_other_plans(painter, orders)
