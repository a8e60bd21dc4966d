"""Plays the animations of a battle's phases, one after another, as one side saw them."""

from dataclasses import replace

import pygame

from game.base.hexes import Hex
from game.draw.animation.brush import Brush
from game.draw.animation.dispatch import animate_events
from game.draw.animation.phase_animation import PhaseAnimation
from game.draw.animation.timeline import Timeline
from game.draw.camera import Camera
from game.draw.draw_list import DrawList, SmokePatch
from game.draw.scene import draw_ground_marks, draw_pieces
from game.draw.strokes import clipped
from game.model.record import Frame
from game.model.scene import View

SMOKE_FADE_SECONDS = 0.4


class Playback:
    """Animates frames. Give it one whenever it is `ready`, and draw it in place of the scene until it is `done`.

    It is ready before it is done, so that one phase's numbers are still rising as the next begins.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._timeline = Timeline()
        self._animation: PhaseAnimation | None = None
        self._motion_end = 0.0
        """When the tokens and the smoke stop changing."""

    @property
    def ready(self) -> bool:
        """True if the next phase may begin."""
        return self._animation is None or self._now >= self._animation.end

    @property
    def done(self) -> bool:
        """True if nothing is moving any more, so that the picture is that of the view after the last phase."""
        return self._now >= self._motion_end and not self._timeline

    @property
    def view(self) -> View:
        """The view to draw the ground, fog and cards from: that before the phase until its last impact, then after."""
        assert self._animation, "nothing has been played"
        frame = self._animation.frame
        return frame.after if self._now >= self._animation.last_impact else frame.before

    @property
    def focus(self) -> Hex | None:
        """The hex for the camera to follow, if any. It never gives away a place that the side did not see."""
        if self._animation is None or self.done or not self._animation.focus_changes:
            return None
        changes = self._animation.focus_changes
        for start, at in reversed(changes):
            if start <= self._now:
                return at
        return changes[0][1]

    def play(self, frame: Frame) -> None:
        """Begins to play a phase. If the last one was another side's, whatever is left of it is removed at once."""
        facings = {}
        if self._animation and self._animation.frame.after.side != frame.before.side:
            self.skip()
        elif self._animation and not self.done:
            facings = {unit: sprite.at(self._now).token.facing for unit, sprite in self._animation.sprites.items()}
        animation = PhaseAnimation(frame, self._timeline, self._now, facings)
        self._animation = animation
        animate_events(animation)
        smoke_end = animation.last_impact
        if animation.before.smoke != animation.after.smoke:
            smoke_end += SMOKE_FADE_SECONDS
        self._motion_end = max(animation.end, smoke_end, *(sprite.end for sprite in animation.sprites.values()))

    def advance(self, seconds: float) -> list[str]:
        """Lets time pass, and returns the sounds that fell due. To play faster, pass more seconds."""
        self._now += seconds
        return self._timeline.advance_to(self._now)

    def skip(self) -> None:
        """Goes straight to the end, without playing the remaining sounds."""
        self._now = max(self._now, self._motion_end)
        self._timeline = Timeline()

    def draw(self, surface: pygame.Surface, camera: Camera, selected: int | None = None, hurried: bool = False) -> None:
        """Draws the current moment over the ground and fog, as `draw_scene` draws a view."""
        if self._animation is None:
            return
        draw_list = self._current_draw_list(self._animation)
        brush = Brush(surface, camera, self._timeline.detail())
        with clipped(surface, camera.viewport):
            draw_ground_marks(surface, camera, draw_list)
            self._timeline.draw_effects(brush, self._now, under=True)
            draw_pieces(surface, camera, draw_list, selected, hurried)
            self._timeline.draw_effects(brush, self._now, under=False)
            self._timeline.draw_texts(brush, self._now)

    def _current_draw_list(self, animation: PhaseAnimation) -> DrawList:
        """What is on the map at this moment, between the views before and after the phase."""
        now = self._now
        if now >= self._motion_end:
            return animation.after
        units = {}
        for unit, sprite in animation.sprites.items():
            placed = sprite.at(now)
            if placed.opacity > 0:
                units[unit] = placed
        all_ghosts = animation.after.ghosts if self.ready else animation.before.ghosts
        ghosts = {unit: ghost for unit, ghost in all_ghosts.items() if unit not in units}
        fade = min(1, max(0, now - animation.last_impact) / SMOKE_FADE_SECONDS)
        smoke = []
        for old, new in zip(animation.before.smoke, animation.after.smoke, strict=True):
            smoke.append(SmokePatch(old.hexes & new.hexes, new.kind))
            smoke.append(SmokePatch(new.hexes - old.hexes, new.kind, opacity=fade))
            smoke.append(SmokePatch(old.hexes - new.hexes, new.kind, opacity=1 - fade))
        unanimated = animation.after if now >= animation.last_impact else animation.before
        return replace(unanimated, units=units, ghosts=ghosts, smoke=smoke)
