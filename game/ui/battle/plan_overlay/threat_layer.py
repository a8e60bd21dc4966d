"""The threat on the map's ground: the shading by danger, and where the enemy under the pointer could go."""

import math
from typing import NamedTuple

import numpy as np

from game.base.hexes import Hex, distance
from game.base.ids import UnitId
from game.draw.danger_shading import DangerShading, Strengths, strengths_of
from game.draw.palette import ALIEN, WHITE, mix
from game.draw.regions import outlines
from game.model.clock import PHASES
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.order_state import OrderState
from game.ordering.threat_watch import SHADING
from game.planning.threat.jobs import Jobs, Work
from game.planning.threat.known_enemy import KnownEnemy, phases_to_come
from game.planning.threat.threats import DangerMap
from game.ui.battle.plan_overlay.painter import Painter
from game.ui.widgets import Ui

SECONDS_BETWEEN_DRAFTS = 0.5
"""How often a shading that is still being worked out is shown as it stands."""
ENEMY_REACH = mix(ALIEN, WHITE, 0.25)
LEAST_GROWTH = 1.15
"""A border that holds fewer than this many times the hexes of the one before is too like it to be drawn."""
LABEL_DISTANCE = 5
"""A border's label goes about this many hexes from the selected unit, to be near it but clear of it."""


class _Border(NamedTuple):
    """The edge of where an enemy could be as a phase begins."""

    phase: int
    loops: list[np.ndarray]
    label_at: Hex


class ThreatLayer:
    """In each frame call `update`, then `draw_on_ground` unless `depends` is as it was, and then `label`."""

    def __init__(self) -> None:
        self.is_on = False
        """True if the player has asked for the shading."""
        self.danger: DangerMap | None = None
        """What is being shaded, if anything is."""
        self.pointed_enemy: Unit | None = None
        self._shading = DangerShading()
        self._strengths: Strengths | None = None
        self._shaded: tuple[DangerMap, bool] | None = None
        """The map that `_strengths` were taken from, and whether it was finished then."""
        self._shaded_at = -math.inf
        self._subject: UnitId | None = None
        self._revision = 0
        self._borders: list[_Border] = []
        self._border_jobs = Jobs(most=16)

    @property
    def depends(self) -> object:
        """A value that changes whenever `draw_on_ground` would draw something else."""
        return (
            self._revision,
            self.danger is None,
            self._strengths is None,
            id(self._borders) if self._borders else None,
        )

    def update(self, ui: Ui, orders: OrderState, enemy: Unit | None, is_dragged: bool) -> None:
        """Settles what to show in this frame. `enemy` is the one that is pointed at or dragged."""
        unit = orders.unit
        watch = orders.watch
        self.pointed_enemy = enemy
        self.danger = None
        self._borders = []
        if unit is None or not unit.standing or orders.deploying:
            self._strengths = None
            return
        if enemy:
            known = watch.threats.enemy(enemy.id)
            phases = (PHASES[-1],) if is_dragged else _phases_to_outline(known, orders.phase)
            job = self._border_jobs.get((known, phases, unit.at), _find_borders(known, phases, unit.at))
            if watch.is_ready("borders", job, urgent=True):
                self._borders = job.result
        subject = enemy.id if enemy and not is_dragged else None
        if self.is_on or subject is not None:
            self.danger = watch.threats.danger_map(unit, orders.phase, subject, watch.guesses)
            if subject != self._subject:
                self._strengths = None
            self._update_strengths(ui, orders, self.danger, unit)
        else:
            self._strengths = None
            watch.drop(SHADING)
        self._subject = subject

    def draw_on_ground(self, ui: Ui, painter: Painter, orders: OrderState) -> None:
        """Draws the shading and the borders."""
        if self._strengths is not None:
            self._shading.draw(ui.surface, painter.camera, orders.view.board, self._strengths, gradual=True)
            if self._shading.busy:
                self._revision += 1
                ui.animate()
        for border in self._borders:
            painter.draw_border(border.loops, ENEMY_REACH)

    def label(self, painter: Painter) -> None:
        """Says which phase each border is for."""
        for border in self._borders:
            pixel = painter.camera.centre(border.label_at)
            if painter.camera.viewport.collidepoint(pixel):
                painter.label_pixel(pixel, f"Here by phase {border.phase}", ENEMY_REACH, "center")

    def words_for(self, view: View, at: Hex) -> str:
        """The figure behind the shading of a hex, if the player has asked for that and it is ready."""
        if self.danger is None or self.pointed_enemy or not self.danger.job.is_done:
            return ""
        harm = self.danger.harms.item(view.board.index(at))
        return f"danger: {max(1, round(harm))} IP" if harm else "no known danger"

    def _update_strengths(self, ui: Ui, orders: OrderState, danger: DangerMap, unit: Unit) -> None:
        """Takes a map's figures once it is finished, and now and then until it is."""
        is_done = orders.watch.is_ready(SHADING, danger.job, urgent=self.pointed_enemy is not None)
        now = ui.window.now
        if self._shaded is None or self._shaded[0] is not danger:
            self._shaded = (danger, False)
            self._shaded_at = now
        is_due = now - self._shaded_at > SECONDS_BETWEEN_DRAFTS
        is_up_to_date = self._shaded[1] and self._strengths is not None
        if not is_up_to_date and (is_done or is_due):
            self._strengths = strengths_of(danger.harms, unit.ip)
            self._shaded = (danger, is_done)
            self._shaded_at = now
            self._revision += 1


def _phases_to_outline(enemy: KnownEnemy, rehearsed: int | None) -> tuple[int, ...]:
    """The rehearsed phase, or else the first and the last in which an enemy could attack."""
    if rehearsed is not None:
        return (rehearsed,)
    phases = [phase for phase in phases_to_come(enemy.view) if enemy.attacks_in(phase)] or [PHASES[-1]]
    return tuple(sorted({phases[0], phases[-1]}))


def _find_borders(enemy: KnownEnemy, phases: tuple[int, ...], selected_at: Hex) -> Work[list[_Border]]:
    """A border for each phase by which an enemy could have got much farther."""
    yield from enemy.reach.wait()
    board = enemy.view.board
    borders = []
    most_places = 1
    for phase in phases:
        places = enemy.places(phase)
        if places.size < most_places * LEAST_GROWTH:
            continue
        most_places = places.size
        hexes = frozenset(map(board.hex_of, places.tolist()))
        yield
        loops = outlines(board.grid, hexes)
        yield
        rim = [board.grid.hex_under(*point) for point in loops[0].tolist()]
        label_at = min(rim, key=lambda at: abs(distance(at, selected_at) - LABEL_DISTANCE))
        borders.append(_Border(phase, loops, label_at))
    return borders
