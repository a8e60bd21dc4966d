"""Giving orders on the map: what the pointer offers, and what a click does."""

from dataclasses import replace
from functools import partial
from itertools import islice

from game.base.hexes import Hex
from game.base.ids import UnitId
from game.draw.scene import draw_scene
from game.model.orders import Deploy, Refusal
from game.model.scene import View
from game.model.unit import Unit
from game.planning.lines_of_fire import LinesOfFire, lines_of_fire_at
from game.planning.pointing import Pointing, Tool, proposal_at, proposals_at, to_select
from game.planning.proposal import Proposal
from game.planning.routes.gathering import gathering_orders
from game.planning.view_cache import ViewCache
from game.text.numbers import count
from game.ui.battle.hover_info import draw_hover_info
from game.ui.battle.landmarks import mark_edges
from game.ui.battle.map_view import MapView
from game.ui.battle.order_state import OrderState
from game.ui.battle.plan_overlay import PlanOverlay
from game.ui.widgets import Box, Item, Touch, Ui

ENEMIES_A_FRAME = 6


class OrderMap:
    """The map of a player who is giving orders. `frame` does it all; `point` and `draw` are its halves."""

    def __init__(self, map_view: MapView) -> None:
        self.map = map_view
        self.overlay = PlanOverlay()
        self._proposal = ViewCache(_proposal_for)
        self._exposure = ViewCache(_Survey, size=2)
        self._shown_for: tuple[View | None, int | None] = None, None
        self._resting: Pointing | None = None
        """Where the pointer was at the last order. Until it moves on, the map shows that order and offers no other."""
        self._pointing: Pointing | None = None
        self.moved_on = False
        """The pointer has just come to a new hex. Finding the way there is this frame's work, and the rest can wait."""

    def frame(self, ui: Ui, box: Box, desk: OrderState) -> None:
        """Steers the camera, takes a click, and draws the map with the plans on it."""
        self.point(ui, self.map.steer(ui, box, desk.view), desk)
        self.draw(ui, box, desk)

    def point(self, ui: Ui, touch: Touch, desk: OrderState) -> None:
        """Sets the desk's proposal from the hex under the pointer, and acts on a click."""
        if desk.wants_shown is not None:
            self.map.show(desk.wants_shown)
            desk.wants_shown = None
            ui.animate()
        at = self.map.hovered
        self.moved_on = at is not None and self._pointing is not None and at != self._pointing.at
        self._pointing = pointing = None if at is None else Pointing(at, desk.tool, ui.shift, desk.phase)
        desk.proposal = None
        if pointing:
            self._act_on(ui, touch, desk, pointing)
        if self._shown_for[0] is not desk.view or self._shown_for[1] != desk.selected:
            self._shown_for = desk.view, desk.selected
            self._resting = pointing and replace(pointing, tool=Tool())
        if self._resting and self._resting.onward and not ui.shift:
            self._resting = replace(self._resting, onward=False)
        if self._resting != (pointing and replace(pointing, tool=desk.tool)):
            self._resting = None
        if self._resting:
            desk.proposal = None

    def _act_on(self, ui: Ui, touch: Touch, desk: OrderState, pointing: Pointing) -> None:
        unit = desk.unit
        if other := to_select(desk.view, unit, pointing):
            if touch.clicked:
                desk.select(other, show=False)
        elif unit and desk.deploying:
            if touch.clicked and desk.give(ui, Deploy(unit.id, pointing.at)):
                desk.select_next(1)
        elif unit and unit.working:
            desk.proposal = self._proposal(desk.view, unit.id, pointing)
            if touch.clicked and desk.proposal:
                desk.accept(ui, desk.proposal, then_next=not pointing.onward)
        if touch.right_clicked:
            self._offer_everything(ui, desk, pointing)

    def draw(self, ui: Ui, box: Box, desk: OrderState) -> None:
        """Draws the ground, the units, the plans and what is under the pointer."""
        view = desk.view
        at = self.map.hovered
        unit = desk.unit
        scene = view if desk.phase is None else desk.squad_forecast.scene(desk.phase)
        lookout = self._lookout(desk)
        exposed = []
        summary = ""
        if unit and lookout is not None:
            survey = self._exposure(scene, unit.id, lookout)
            survey.go_on()
            exposed = survey.found
            summary = _exposure_words(survey.found) if survey.complete else ""
            if not survey.complete:
                ui.animate()
        with ui.clipped(box):
            self.map.mark_ground(*self.overlay.begin(ui, self.map.camera, desk, ui.shift and at is not None))
            self.map.draw_ground(ui, scene)
            self.overlay.draw_under(desk)
            draw_scene(ui.surface, self.map.camera, view, desk.selected, self.map.layer.busy)
            self.overlay.draw_over(ui, self.map.camera, desk, self._pointing, lookout, exposed)
            if (far := mark_edges(ui, self.map.camera, view, unit)) is not None:
                self.map.show(far)
        if at is not None:
            draw_hover_info(ui, box, view, at, desk.selected, summary if lookout == at else "", self.map.camera)

    def _lookout(self, desk: OrderState) -> Hex | None:
        """The hex to show sight from: an empty one under the pointer, or where the unit is in a rehearsed phase."""
        at = None if self._resting else self.map.hovered
        unit = desk.unit
        if unit is None or not unit.working:
            return None
        if (
            at is not None
            and desk.view.occupants.get(at) in (None, unit)
            and not (desk.proposal and desk.proposal.acts)
        ):
            return unit.at if at in unit.footprint else at
        return None if desk.phase is None or at is not None else desk.squad_forecast.scene(desk.phase).units[unit.id].at

    def _offer_everything(self, ui: Ui, desk: OrderState, pointing: Pointing) -> None:
        unit = desk.unit
        if desk.tool != Tool():
            desk.tool = Tool()
        elif unit and unit.working and not desk.deploying and (offers := proposals_at(desk.view, unit, pointing)):
            ui.menu(
                None, [*(menu_item(ui, desk, offer) for offer in offers), *_gatherings(ui, desk, unit, pointing.at)]
            )


def _gatherings(ui: Ui, desk: OrderState, unit: Unit, at: Hex) -> list[Item]:
    """Lines that send the whole squad to an empty hex, or all of it that is of the unit's kind."""
    view = desk.view
    squad = [other for other in view.squad if other.working and other.side == unit.side]
    kind = [other for other in squad if other.type is unit.type or other.type.kind == unit.type.kind == "cc"]
    groups = {"Send everyone here": squad}
    if len(kind) < len(squad):
        name = "commando" if unit.type.kind == "cc" else unit.type.name.lower()
        groups = {f"Send every {name} here": kind} | groups

    def send(units: list[Unit]) -> None:
        desk.give(ui, *gathering_orders(view, units, at))

    offered = (group for group in groups.items() if len(group[1]) > 1 and at not in view.occupants)
    return [Item(label, partial(send, units), note=count(len(units), "unit")) for label, units in offered]


def menu_item(ui: Ui, desk: OrderState, offer: Proposal) -> Item:
    """A proposal as a line of a menu."""
    label, _, note = offer.label.partition(" · ")
    return Item(label, partial(desk.accept, ui, offer), note=note)


def _proposal_for(view: View, unit: UnitId, pointing: Pointing) -> Proposal | None:
    return proposal_at(view, view.units[unit], pointing)


class _Survey:
    """The exposure of one hex, worked out a few enemies a frame."""

    def __init__(self, view: View, unit: UnitId, at: Hex) -> None:
        self.found: list[LinesOfFire] = []
        self.complete = False
        self._rest = lines_of_fire_at(view, view.units[unit], at)

    def go_on(self) -> None:
        more = list(islice(self._rest, ENEMIES_A_FRAME))
        self.found += more
        self.complete = len(more) < ENEMIES_A_FRAME


def _exposure_words(exposed: list[LinesOfFire]) -> str:
    if not exposed:
        return ""
    targets = sum(each.can_shoot for each in exposed)
    threats = [each for each in exposed if each.threatens]
    cover = ", with cover" if threats and all(each.cover for each in threats) else ""
    danger = f"{len(threats)} can shoot back{cover}" if threats else "none can shoot back"
    if not threats and (why := next((each.reprieve for each in exposed if each.can_shoot), None)):
        danger += " (too far for it)" if why is Refusal.OUT_OF_RANGE else " (it has no clear line)"
    return f"{count(targets, 'target') if targets else 'no targets'}, {danger}"
