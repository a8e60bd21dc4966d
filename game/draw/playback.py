"""Plays phases as one side saw them."""

from dataclasses import replace

import pygame

from game.base.hexes import Hex
from game.draw.animation.brush import Brush
from game.draw.animation.director import direct
from game.draw.animation.production import Production
from game.draw.animation.timeline import Timeline
from game.draw.camera import Camera
from game.draw.scene import Haze, Stage, draw_ground_marks, draw_pieces
from game.draw.strokes import clipped
from game.model.record import Frame
from game.model.scene import View

SMOKE_SECONDS = 0.4


class Playback:
    """Give it a frame whenever it is `ready`, and draw it in place of the scene until it is `done`.

    It is ready before it is done, so that one phase's numbers are still rising as the next begins.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._timeline = Timeline()
        self._show: Production | None = None
        self._rests_at = 0.0

    @property
    def ready(self) -> bool:
        """Whether the next phase may begin."""
        return self._show is None or self._now >= self._show.end

    @property
    def done(self) -> bool:
        """Whether all is still, so that the picture is the after-view's."""
        return self._now >= self._rests_at and not self._timeline

    @property
    def view(self) -> View:
        """The view to draw the ground, fog and cards from: the one before until the blows land, then the one after."""
        assert self._show, "nothing has been played"
        return self._show.frame.after if self._now >= self._show.impact else self._show.frame.before

    @property
    def focus(self) -> Hex | None:
        """Where the action is, for the camera to follow. It is never a place that the side could not see it in."""
        if self._show is None or self.done or not self._show.spots:
            return None
        spots = self._show.spots
        return next((at for start, at in reversed(spots) if start <= self._now), spots[0][1])

    def play(self, frame: Frame) -> None:
        """Begins a phase now. What is left of another side's showing goes at once."""
        facings = {}
        if self._show and self._show.frame.after.side != frame.before.side:
            self.skip()
        elif self._show and not self.done:
            facings = {unit: actor.at(self._now).token.facing for unit, actor in self._show.actors.items()}
        self._show = show = Production(frame, self._timeline, self._now, facings)
        direct(show)
        smoke_settles = show.impact + SMOKE_SECONDS * (show.before.smoke != show.after.smoke)
        self._rests_at = max(show.end, smoke_settles, *(actor.rests_at for actor in show.actors.values()))

    def advance(self, seconds: float) -> list[str]:
        """Lets time pass, and returns the sounds that fell due. To speed it up, pass more seconds."""
        self._now += seconds
        return self._timeline.pass_to(self._now)

    def skip(self) -> None:
        """Goes straight to the end, in silence."""
        self._now = max(self._now, self._rests_at)
        self._timeline = Timeline()

    def draw(self, surface: pygame.Surface, camera: Camera, selected: int | None = None, hurried: bool = False) -> None:
        """Draws the moment over the ground and fog, as `draw_scene` draws a view."""
        if self._show is None:
            return
        stage = self._stage(self._show)
        brush = Brush(surface, camera, self._timeline.detail())
        with clipped(surface, camera.viewport):
            draw_ground_marks(surface, camera, stage)
            self._timeline.draw_effects(brush, self._now, under=True)
            draw_pieces(surface, camera, stage, selected, hurried)
            self._timeline.draw_effects(brush, self._now, under=False)
            self._timeline.draw_words(brush, self._now)

    def _stage(self, show: Production) -> Stage:
        now = self._now
        before = show.before
        after = show.after
        if now >= self._rests_at:
            return after
        moments = ((unit, actor.at(now)) for unit, actor in show.actors.items())
        figures = {unit: figure for unit, figure in moments if figure.opacity > 0}
        ghosts = {
            unit: ghost for unit, ghost in (after if self.ready else before).ghosts.items() if unit not in figures
        }
        thick = min(1, max(0, now - show.impact) / SMOKE_SECONDS)
        smoke = [
            Haze(hexes, new.kind, opacity)
            for old, new in zip(before.smoke, after.smoke, strict=True)
            for hexes, opacity in (
                (old.hexes & new.hexes, 1),
                (new.hexes - old.hexes, thick),
                (old.hexes - new.hexes, 1 - thick),
            )
        ]
        return replace(after if now >= show.impact else before, figures=figures, ghosts=ghosts, smoke=smoke)
