"""Draws who could shoot whom: the lines of fire from a hex, and the threats along a civilian's route."""

from game.base.hexes import Hex
from game.draw import overlays
from game.draw.palette import DANGER, HEALTH, MUTED, TEXT
from game.model.scene import View
from game.planning.lines_of_fire import LinesOfFire, Threat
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
    """Labels each of the nearest enemies that could shoot or be shot."""
    for line in lines[:MOST_ENEMIES_LABELLED]:
        enemy = line.enemy
        if line.can_be_shot:
            words = "Both can fire" if line.can_shoot else "Can hit you"
            painter.label_hex(enemy.at, enemy.radius, words, DANGER, below=True)
        elif line.can_shoot:
            painter.label_hex(enemy.at, enemy.radius, "Target", HEALTH, below=True)


def draw_threats(painter: Painter, view: View, threats: list[Threat]) -> None:
    """Marks each hex in which a civilian would stand under fire, and says where the first of that fire comes from."""
    if not threats:
        return
    for at in {threat.at for threat in threats}:
        overlays.draw_hex(painter.surface, painter.camera, at, DANGER, 0.3)
    first = threats[0]
    weapon_name = view.game_data.weapons[first.weapon].name.lower()
    words = f"Phase {first.phase}: open to the {first.enemy.name}'s {weapon_name}"
    painter.draw_thin_line(first.enemy.at, first.at, DANGER)
    painter.label_hex(first.at, 0, words, DANGER, below=True)
