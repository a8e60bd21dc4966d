"""The map of a player who is giving orders: what the pointer offers, and what a click does."""

from dataclasses import replace
from functools import partial

from components.battlefield import Clock
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.draw import spare_time
from game.draw.scene import draw_scene
from game.model.orders import Deploy
from game.model.scene import View
from game.ordering.hex_choices import hex_choices
from game.ordering.order_state import OrderState
from game.ordering.threat_lines import card_lines, enemy_at
from game.planning.lines_of_fire import LinesOfFire
from game.planning.pointing import Pointing, Tool, proposal_at, unit_to_select
from game.planning.proposal import Proposal
from game.planning.view_cache import ViewCache
from game.ui.battle.choice_items import items_of
from game.ui.battle.danger_controls import draw_strips
from game.ui.battle.fire_survey import FireSurvey
from game.ui.battle.hover_info import draw_hover_info
from game.ui.battle.landmarks import mark_edges
from game.ui.battle.map_view import MapView
from game.ui.battle.plan_overlay.guessing import EnemyDrag
from game.ui.battle.plan_overlay.overlay import PlanOverlay
from game.ui.battle.plan_overlay.threat_layer import ThreatLayer
from game.ui.battle.trailing_pointer import TrailingPointer
from game.ui.widgets import Box, Touch, Ui


class OrderMap:
    """Adds the giving of orders to a map. `frame` steers the camera, and then calls `point` and `draw`."""

    def __init__(self, map_view: MapView) -> None:
        self.map = map_view
        self.is_on_new_hex = False
        """True in the frame in which the pointer comes to a new hex. The map is busy then, so panels should wait."""
        self.threat_layer = ThreatLayer()
        self._enemy_drag = EnemyDrag()
        self._overlay = PlanOverlay(self.threat_layer, self._enemy_drag)
        self._proposals = ViewCache(_proposal_for, size=2)
        self._pointer = TrailingPointer()
        self._surveys = ViewCache(FireSurvey, size=2)
        self._pointing: Pointing | None = None
        self._pointing_at_last_order: Pointing | None = None
        """Set until the pointer moves on from an order. Until then the map shows that order, and offers no other."""
        self._last_pause: tuple[OrderState, Clock] | None = None
        self._last_view: View | None = None
        self._last_selected: UnitId | None = None

    def frame(self, ui: Ui, box: Box, orders: OrderState) -> None:
        """Steers the camera, takes a click, and draws the map with the plans on it."""
        touch = self.map.steer(ui, box, orders.view, left_pans=self._enemy_drag.held is None)
        self._enemy_drag.follow(ui, touch, orders, self.map.hovered)
        self.point(ui, Touch(touch.name) if touch.dragged else touch, orders)
        self.draw(ui, box, orders)

    def point(self, ui: Ui, touch: Touch, orders: OrderState) -> None:
        """Sets `orders.proposal` from the hex under the pointer, and acts on a click."""
        if orders.hex_to_show is not None:
            self.map.show(orders.hex_to_show)
            orders.hex_to_show = None
            ui.animate()
        hovered = None if self._enemy_drag.is_dragging else self.map.hovered
        self._pointer.follow(ui, hovered, (orders, id(orders.view), orders.selected, orders.tool, orders.phase))
        if self._pointer.next is not None:
            next_pointing = Pointing(self._pointer.next, orders.tool, ui.shift, orders.phase)
            spare_time.schedule_first(partial(self._work_out_offer, orders, next_pointing))
        at = self._pointer.at
        self.is_on_new_hex = at is not None and self._pointing is not None and at != self._pointing.at
        self._pointing = None if at is None else Pointing(at, orders.tool, ui.shift, orders.phase)
        orders.proposal = None
        if self._pointing:
            self._propose_or_order(ui, touch, orders, self._pointing)
        self._note_whether_pointer_has_moved_on(ui, orders)
        if self._pointing_at_last_order:
            orders.proposal = None

    def draw(self, ui: Ui, box: Box, orders: OrderState) -> None:
        """Draws the ground, the units, the plans and a description of what is under the pointer."""
        view = orders.view
        camera = self.map.camera
        at = self._pointer.at
        unit = orders.unit
        enemy = enemy_at(orders, at)
        if self._enemy_drag.is_dragging:
            self.threat_layer.update(ui, orders, view.unit(self._enemy_drag.held), is_dragged=True)
        else:
            self.threat_layer.update(ui, orders, None if self._pointing_at_last_order else enemy, is_dragged=False)
        scene = _scene_on_show(orders)
        surveyed_hex = self._hex_to_survey(orders)
        lines_of_fire: list[LinesOfFire] = []
        summary = ""
        if unit and surveyed_hex is not None:
            survey = self._surveys(scene, unit.id, surveyed_hex)
            if not (self.is_on_new_hex and survey.lines):
                survey.do_more()
            lines_of_fire = survey.lines
            if not survey.is_complete:
                ui.animate()
            elif surveyed_hex == at:
                summary = survey.summary()
        with ui.clipped(box):
            self.map.mark_ground(*self._overlay.begin(ui, camera, orders, onward=ui.shift and at is not None))
            self.map.draw_ground(ui, scene)
            self._overlay.draw_under_units(orders)
            if not ui.has_key_or_click:
                draw_scene(ui.surface, camera, view, orders.selected, self.map.layer.busy)
            self._overlay.draw_over_units(orders, self._pointing, surveyed_hex, lines_of_fire)
            clicked_landmark = mark_edges(ui, camera, view, unit)
            if clicked_landmark is not None:
                self.map.show(clicked_landmark)
        below_strips = draw_strips(ui, box, orders, self.threat_layer)
        if at is not None:
            more = " · ".join(filter(None, [summary, self.threat_layer.words_for(view, at)]))
            draw_hover_info(ui, below_strips, view, at, orders.selected, more, camera, card_lines(orders, at))

    @property
    def pointing(self) -> Pointing | None:
        """Where the pointer is on the map, and with which tool."""
        return self._pointing

    def _work_out_offer(self, orders: OrderState, pointing: Pointing) -> None:
        """Works out what a click would do and what would come of it, so that the next frame finds it all cached."""
        unit = orders.unit
        if unit is None or not unit.working or orders.deploying or unit_to_select(orders.view, unit, pointing):
            return
        if preview := orders.preview_of(self._proposals(orders.view, unit.id, pointing)):
            preview.work_out()
        if pointing.at not in orders.view.occupants:
            self._surveys(_scene_on_show(orders), unit.id, pointing.at).do_more()

    def _propose_or_order(self, ui: Ui, touch: Touch, orders: OrderState, pointing: Pointing) -> None:
        """Works out what a click would do, and does it on a click. A right click puts back a tool or opens a menu."""
        unit = orders.unit
        if other := unit_to_select(orders.view, unit, pointing):
            if touch.clicked:
                orders.select(other, show=False)
        elif unit and orders.deploying:
            if touch.clicked and orders.give(ui, Deploy(unit.id, pointing.at)):
                orders.select_next(1)
        elif unit and unit.working:
            orders.proposal = self._proposals(orders.view, unit.id, pointing)
            if touch.clicked and orders.proposal and orders.proposal.vehicle is not None:
                orders.select(orders.view.units[orders.proposal.vehicle], show=False)
                self._propose_or_order(ui, touch, orders, pointing)
            elif touch.clicked and orders.proposal:
                orders.accept(ui, orders.proposal, then_next=not pointing.onward)
        if touch.right_clicked and orders.tool != Tool():
            orders.tool = Tool()
        elif touch.right_clicked and (choices := hex_choices(ui, orders, pointing)):
            ui.menu(None, items_of(choices))

    def _note_whether_pointer_has_moved_on(self, ui: Ui, orders: OrderState) -> None:
        """Remembers the pointer when the orders or the selection change.

        It is forgotten when the hex, the tool or the rehearsed phase changes, or Shift is pressed. Letting go of Shift
        does not count. A new pause is no order, so there the pointer offers at once.
        """
        pointing = self._pointing
        remembered = self._pointing_at_last_order
        if self._last_view is not orders.view or self._last_selected != orders.selected:
            self._last_view = orders.view
            self._last_selected = orders.selected
            remembered = replace(pointing, tool=Tool()) if pointing else None
        if self._last_pause != (orders, orders.view.clock):
            self._last_pause = (orders, orders.view.clock)
            remembered = None
        if remembered and remembered.onward and not ui.shift:
            remembered = replace(remembered, onward=False)
        if remembered and (pointing is None or remembered != replace(pointing, tool=orders.tool)):
            remembered = None
        self._pointing_at_last_order = remembered

    def _hex_to_survey(self, orders: OrderState) -> Hex | None:
        """The hex from which to show the selected unit's lines of fire.

        That is the hex under the pointer, unless another unit is in it or a click there would give an action. With the
        pointer elsewhere, it is where the unit will be in the rehearsed phase.
        """
        unit = orders.unit
        if unit is None or not unit.working:
            return None
        at = None if self._pointing_at_last_order else self._pointer.at
        if at is None:
            return None if orders.phase is None else orders.squad_forecast.scene(orders.phase).units[unit.id].at
        if orders.view.occupants.get(at) not in (None, unit) or (orders.proposal and orders.proposal.acts):
            return None
        return unit.at if at in unit.footprint else at


def _scene_on_show(orders: OrderState) -> View:
    """The present, or the phase that is being rehearsed."""
    return orders.view if orders.phase is None else orders.squad_forecast.scene(orders.phase)


def _proposal_for(view: View, unit_id: UnitId, pointing: Pointing) -> Proposal | None:
    return proposal_at(view, view.units[unit_id], pointing)
