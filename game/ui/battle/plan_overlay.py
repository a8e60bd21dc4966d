"""The squad's plans drawn on the map: reach, routes, lines of fire, stray zones and who can see a hex."""

import math
from collections.abc import Callable
from functools import partial
from itertools import groupby

import pygame

from components.movement import Position
from game.base.grid import Point
from game.base.hexes import Hex
from game.draw import overlays
from game.draw.camera import Camera
from game.draw.draw_list import draw_list_of
from game.draw.palette import COMMANDO, DANGER, HEALTH, MUTED, PANEL, POWER, TEXT, WHITE, Colour, mix
from game.draw.regions import STRAY_ZONE, RegionStyle, draw_region, outlines
from game.draw.strokes import bearing, stroke, towards
from game.draw.token_style import token_of
from game.draw.tokens import draw_token, draw_tokens, token_pixel_radius
from game.model.actions import hex_of, item_of, target_of, weapon_of
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_edits import upcoming_actions
from game.planning.action_preview import ActionPreview
from game.planning.forecast import Forecast
from game.planning.lines_of_fire import LinesOfFire
from game.planning.pointing import Pointing, to_select
from game.planning.view_cache import ViewCache
from game.rules.declaring import deploy_refusal
from game.text.labels import deed_words
from game.text.numbers import percent
from game.ui.battle.order_state import OrderState
from game.ui.battle.plan_regions import BLAST, reach_regions
from game.ui.widgets import Ui

ZOOM_SETTLES = 0.16
"""Seconds."""

LOOKS_DRAWN = 5
"""How many of the nearest enemies get a line from the hex under the pointer."""

ROUTES_DRAWN = 12
"""In a larger squad, only the selected unit's route is drawn."""

_STRAY_PLACE = 2

_QUIET = mix(COMMANDO, PANEL, 0.3)


class PlanOverlay:
    """After `begin`, `draw_under` goes between the ground and the units, and `draw_over` on top of them."""

    surface: pygame.Surface
    camera: Camera

    def __init__(self) -> None:
        self._regions = ViewCache(reach_regions, size=2)
        self._pills: list[tuple[str, Point, Colour, str]] = []
        """Labels wait until last, so that no line crosses them out."""
        self._size = 12
        self._zoom = 0.0, -math.inf
        """The last scale, and when it was zoomed to."""
        self._filled = 0

    def begin(self, ui: Ui, camera: Camera, desk: OrderState, onward: bool) -> tuple[object, Callable[[], None]]:
        """Starts a frame. Returns what the marks that do not follow the pointer depend on, and how to draw them."""
        self.surface = ui.surface
        self.camera = camera
        self._pills = []
        self._size = round(13 * ui.scale)
        if self._zoom[0] != camera.scale / ui.scale:
            self._zoom = camera.scale / ui.scale, ui.window.now if self._zoom[0] else -math.inf
        rested = ui.window.now - self._zoom[1]
        self._filled = sum(rested > ZOOM_SETTLES * (1 + place / 4) for place in range(_STRAY_PLACE + 1))
        if self._filled <= _STRAY_PLACE:
            ui.animate()
        reach = []
        if desk.preview and desk.tool.mode != "deed":
            reach = self._regions(desk.view, desk.preview.unit.id, desk.tool.mode == "leap", onward)
        return (desk.view, desk.selected, desk.phase, reach, self._filled), partial(self._draw_steady, desk, reach)

    def draw_under(self, desk: OrderState) -> None:
        """Draws the selected unit's stray zone, and the route that it has while another is being tried."""
        if not (preview := desk.preview):
            return
        if (prospect := preview.featured_action) and (prospect.lobbed or not _trying_a_move(desk)):
            self._region(_STRAY_PLACE, prospect.zone, BLAST if prospect.lobbed else STRAY_ZONE)
        if preview.tried and desk.unit:
            self._route(desk.squad_forecast.forecast(desk.unit), _QUIET)
            self._ghost(desk, desk.unit)

    def draw_over(
        self,
        ui: Ui,
        camera: Camera,
        desk: OrderState,
        pointing: Pointing | None,
        lookout: Hex | None,
        exposed: list[LinesOfFire],
    ) -> None:
        """Draws the selected unit's route and shot, what a click would do, and the sight from `lookout`."""
        preview = desk.preview
        if lookout is not None:
            self._looks(lookout, exposed)
        if preview:
            self._route(preview.forecast, COMMANDO)
            ghost = None if preview.tried else self._ghost(desk, preview.unit)
            self._phase_numbers(preview.forecast, ghost)
            for move in () if preview.tried else preview.forecast.moves:
                if move.leap:
                    top = overlays.arc_point(camera.centre(move.origin), camera.centre(move.to), 0.5)
                    words = f"Leap {move.leap.length} m" + (f" · {move.pu} PU" if move.pu else "")
                    self._pill(words, (top[0], top[1] - self._size / 2), POWER, "midbottom")
            self._perils(desk, preview.unit)
        if pointing:
            self._pointer(desk, pointing)
        if preview and preview.featured_action:
            self._prospect(preview.featured_action, labelled=lookout is None or not exposed)
        for each in exposed[: 2 * LOOKS_DRAWN]:
            if each.threatens or each.can_shoot:
                words = (
                    "Both can fire"
                    if each.threatens and each.can_shoot
                    else "Can hit you"
                    if each.threatens
                    else "Target"
                )
                self._label(each.enemy.at, each.enemy.radius, words, DANGER if each.threatens else HEALTH, below=True)
        face = pygame.Rect(0, 0, camera.scale * 0.7, camera.scale * 0.7)
        people = (unit for unit in desk.view.standing if unit.type.kind == "cc" or unit.id == desk.selected)
        taken = [face.move_to(center=camera.centre(unit.at)) for unit in people]
        for words, place, colour, anchor in self._pills:
            overlays.draw_pill(ui.surface, words, place, self._size, colour, anchor, camera.viewport, taken)

    def _draw_steady(self, desk: OrderState, reach: list[tuple[frozenset[Hex], RegionStyle]]) -> None:
        """The selected unit's reach, and the plans of the rest of the squad."""
        for place, (hexes, style) in enumerate(reach):
            self._region(place, hexes, style)
        squad = [unit for unit in desk.view.squad if unit.working]
        for unit in squad if len(squad) <= ROUTES_DRAWN and not desk.deploying else ():
            if unit.id != desk.selected:
                self._intentions(desk.view, unit, desk.squad_forecast.budget(unit))
                self._route(desk.squad_forecast.budget(unit), _QUIET)
                self._ghost(desk, unit)

    def _region(self, place: int, hexes: frozenset[Hex], style: RegionStyle) -> None:
        """While the player zooms, regions are bare outlines. They are then filled again, in the order of `place`."""
        camera = self.camera
        if place < self._filled:
            draw_region(self.surface, camera, hexes, style)
        elif hexes:
            for loop in outlines(camera.grid, hexes):
                pygame.draw.aalines(self.surface, style.colour, False, (loop * camera.scale + camera.origin).tolist())

    def _route(self, ahead: Forecast, colour: Colour) -> None:
        """Walks as lines, amber where they are bought, and leaps as arcs. Later turns' steps are a hairline."""
        if ahead.left:
            later = [self.camera.centre(at) for at in (ahead.end, *(step.to for step in ahead.left))]
            pygame.draw.aalines(self.surface, TEXT, False, later)
            overlays.draw_arrowhead(self.surface, self.camera, later[-2], later[-1], MUTED)
        for leaping, group in groupby(ahead.moves, key=lambda move: move.leap is not None):
            moves = list(group)
            for move in moves if leaping else ():
                overlays.draw_leap(self.surface, self.camera, move.origin, move.to)
            if not leaping:
                bought = next((place for place, move in enumerate(moves, 1) if move.pu), None)
                hexes = [moves[0].origin, *(move.to for move in moves)]
                overlays.draw_path(self.surface, self.camera, hexes, colour, bought_from=bought)

    def _phase_numbers(self, ahead: Forecast, ghost: Hex | None) -> None:
        """Each phase's number where its move ends; beside the ghost, and not over it."""
        for number, phase in ahead.phases.items():
            if phase.moves:
                last = phase.moves[-1]
                place = towards(self.camera.centre(last.to), 135, self.camera.scale * 0.62 * (last.to == ghost))
                overlays.draw_pip(self.surface, self.camera, place, str(number), POWER if last.pu else COMMANDO)

    def _ghost(self, desk: OrderState, unit: Unit) -> Hex:
        """A faint token where the unit will be in the rehearsed phase, or else at the end of the turn."""
        ahead = desk.squad_forecast.forecast(unit)
        at = ahead.end if desk.phase is None else ahead.phases[desk.phase].at
        if at != unit.at:
            token = (
                draw_list_of(desk.view).units[unit.id].token._replace(ghost=True, health=None, badges=(), caption="")
            )
            draw_tokens(self.surface, self.camera, [(self.camera.centre(at), token, 1)], hurried=not self._filled)
        return at

    def _perils(self, desk: OrderState, unit: Unit) -> None:
        """Marks where a civilian would stand under fire, and from whom the first of it would come."""
        threats_to = desk.squad_forecast.threats_to(unit)
        for at in {peril.at for peril in threats_to}:
            overlays.draw_hex(self.surface, self.camera, at, DANGER, 0.3)
        for phase, at, enemy, weapon in threats_to[:1]:
            self._thread(enemy.at, at, DANGER)
            name = desk.view.game_data.weapons[weapon].name.lower()
            self._label(at, 0, f"Phase {phase}: open to the {enemy.name}'s {name}", DANGER, below=True)

    def _intentions(self, view: View, unit: Unit, ahead: Forecast) -> None:
        """A faint line from another unit of the squad to the first thing that it means to attack."""
        for act in upcoming_actions(view, unit.plan):
            target = view.unit(target_of(act))
            if (
                weapon_of(act)
                and not act.skip
                and (at := target.at if target and target.standing else hex_of(act)) is not None
            ):
                self._thread(ahead.phases[act.phase].at, at, mix(DANGER, PANEL, 0.3))
                return

    def _prospect(self, prospect: ActionPreview, labelled: bool) -> None:
        surface = self.surface
        camera = self.camera
        origin = prospect.unit.at
        wanted = prospect.chosen_target
        shot = prospect.shot
        act = prospect.action
        if not weapon_of(act):
            thing = prospect.scene.thing(item_of(act) if target_of(act) is None else target_of(act))
            if (at := thing.place if thing else hex_of(act)) is not None and not act.skip:
                overlays.draw_reticle(surface, camera, at, thing.radius if thing else 0, HEALTH)
                self._label(at, 0, deed_words(prospect.scene, prospect.unit, act), HEALTH, below=True)
            return
        if wanted is not None and prospect.hindrance and not act.skip:
            at, radius = (wanted.at, wanted.radius) if isinstance(wanted, Unit) else (wanted, 0)
            overlays.draw_sight_line(surface, camera, origin, at, MUTED, prospect.blocked_at, dashed=True)
            self._label(at, radius, f"Phase {act.phase}: {prospect.hindrance.value}", POWER)
        if shot is None:
            return
        radius = shot.target.radius if shot.target else 0
        odds = prospect.odds
        if odds is None:
            overlays.draw_leap(surface, camera, origin, shot.at, DANGER)
        else:
            picked = wanted is not None and not prospect.hindrance
            overlays.draw_sight_line(surface, camera, origin, shot.at, beyond=6 * bool(odds.stray), dashed=not picked)
            overlays.draw_reticle(surface, camera, shot.at, radius)
            self._label(shot.at, radius, f"{percent(odds.lands)} to hit", TEXT)
        for victim, chance in prospect.risks[:12] if labelled or prospect.lobbed else ():
            friendly = not prospect.scene.hostile(prospect.unit, victim)
            self._label(victim.at, victim.radius, percent(chance), DANGER if friendly else MUTED, below=True)

    def _pointer(self, desk: OrderState, pointing: Pointing) -> None:
        view = desk.view
        unit = desk.unit
        at = pointing.at
        proposal = desk.proposal
        other = view.occupants.get(at)
        if other is None:
            overlays.draw_hex(self.surface, self.camera, at, WHITE)
        if (chosen := to_select(view, unit, pointing)) and unit and chosen.id != unit.id:
            hint = "" if desk.deploying or not unit.working else " · Shift-click to follow"
            self._label(chosen.at, chosen.radius, f"Select{hint}", TEXT)
        elif unit and desk.deploying and other is None:
            if refusal := deploy_refusal(view, unit, at):
                self._label(at, 0, refusal.value, MUTED)
            else:
                token = token_of(view, unit.having(Position(at)))._replace(ghost=True)
                draw_token(self.surface, self.camera, self.camera.centre(at), token)
        elif proposal:
            colour = DANGER if proposal.plan is None else TEXT if proposal.acts else POWER if proposal.pu else COMMANDO
            at, radius = (other.at, other.radius) if other else (at, 0)
            self._label(at, radius, proposal.label, colour, below=proposal.acts)

    def _looks(self, lookout: Hex, exposed: list[LinesOfFire]) -> None:
        """Red to whoever could shoot back, green to a safe target, and grey as far as the hex that hides the rest."""
        for each in exposed[:LOOKS_DRAWN]:
            if each.blocked_at is not None:
                self._thread(lookout, each.blocked_at, MUTED, towards_hex=each.enemy.at)
                overlays.draw_hex(self.surface, self.camera, each.blocked_at, MUTED, 0.25)
                overlays.draw_cross(self.surface, self.camera, self.camera.centre(each.blocked_at), TEXT)
            elif each.threatens or each.can_shoot:
                self._thread(lookout, each.enemy.at, DANGER if each.threatens else HEALTH)

    def _thread(self, start: Hex, end: Hex, colour: Colour, towards_hex: Hex | None = None) -> None:
        """A thin line as long as from `start` to `end`, pointed at `towards_hex` if there is one."""
        a = self.camera.centre(start)
        b = self.camera.centre(end)
        if a != b:
            heading = bearing(a, self.camera.centre(towards_hex or end))
            inset = self.camera.scale * 0.45
            line: list[Point] = [towards(a, heading, inset), towards(a, heading, math.dist(a, b) - inset)]
            stroke(self.surface, colour, line, self.camera.scale / 32)

    def _label(self, at: Hex, radius: int, words: str, colour: Colour, below: bool = False) -> None:
        if self.camera.shows(at, radius):
            (x, y) = self.camera.centre(at)
            rim = token_pixel_radius(radius, self.camera.scale) + self._size * 0.6
            place, anchor = ((x, y + rim), "midtop") if below else ((x, y - rim), "midbottom")
            self._pill(words, place, colour, anchor)

    def _pill(self, words: str, place: Point, colour: Colour, anchor: str) -> None:
        within = self.camera.viewport
        if within.inflate(6 * self.camera.scale, 6 * self.camera.scale).collidepoint(place):
            self._pills.append((words, place, colour, anchor))


def _trying_a_move(desk: OrderState) -> bool:
    """While a route is being chosen, the stray zone would only hide the reach."""
    return desk.proposal is not None and not desk.proposal.acts
