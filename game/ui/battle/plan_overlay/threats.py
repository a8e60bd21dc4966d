"""Draws who could shoot whom: the lines of fire from a hex."""

from game.base.hexes import Hex
from game.draw import overlays
from game.draw.palette import DANGER, HEALTH, MUTED, TEXT
from game.planning.lines_of_fire import LinesOfFire
from game.ui.battle.plan_overlay.painter import Painter

MOST_LINES_DRAWN = 5
MOST_ENEMIES_LABELLED = 10


def draw_lines_of_fire(painter: Painter, origin: Hex, lines: list[LinesOfFire]) -> None:
    """Draws a line towards each of the nearest enemies.

    It is red if the enemy could shoot, green if it is a safe target, and grey as far as any hex that hides it.
    """
    surface = painter.surface
    camera = painter.camera
    for line in lines[:MOST_LINES_DRAWN]:
        if line.blocked_at is not None:
            painter.draw_thin_line(origin, line.blocked_at, MUTED, aimed_at=line.enemy.at)
            overlays.draw_hex(surface, camera, line.blocked_at, MUTED, 0.25)
            overlays.draw_cross(surface, camera, camera.centre(line.blocked_at), TEXT)
        elif line.can_be_shot:
            painter.draw_thin_line(origin, line.enemy.at, DANGER)
        elif line.can_shoot:
            painter.draw_thin_line(origin, line.enemy.at, HEALTH)


def label_enemies(painter: Painter, lines: list[LinesOfFire]) -> None:
    """Labels each of the nearest enemies that could shoot or be shot.

    Where both can fire, only the nearest enemy in the picture has the words. The rest have a mark, which hides less.
    """
    both_can_fire = "Both can fire"
    for line in lines[:MOST_ENEMIES_LABELLED]:
        enemy = line.enemy
        if line.can_be_shot and line.can_shoot:
            painter.label_hex(enemy.at, enemy.radius, both_can_fire, DANGER, below=True, is_optional=True)
            if painter.camera.shows(enemy.at, enemy.radius):
                both_can_fire = "!"
        elif line.can_be_shot:
            painter.label_hex(enemy.at, enemy.radius, "Can hit you", DANGER, below=True, is_optional=True)
        elif line.can_shoot:
            painter.label_hex(enemy.at, enemy.radius, "Target", HEALTH, below=True, is_optional=True)
