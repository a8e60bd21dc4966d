"""Draws who could shoot whom: the lines of fire from a hex, and the threat along a route."""

from game.base.hexes import Hex
from game.draw import overlays
from game.draw.palette import DANGER, HEALTH, MUTED, TEXT
from game.planning.lines_of_fire import LinesOfFire
from game.planning.threat.threats import Outlook
from game.planning.threat.words import fall_words, name_and_phases_words, worst_attack_words
from game.planning.turn_preview import TurnPreview
from game.text.numbers import percent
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
            painter.label_hex(enemy.at, enemy.radius, words, DANGER, below=True, is_optional=True)
        elif line.can_shoot:
            painter.label_hex(enemy.at, enemy.radius, "Target", HEALTH, below=True, is_optional=True)


def draw_route_marks(painter: Painter, preview: TurnPreview, outlook: Outlook) -> None:
    """Marks each hex of a route in which the unit could be hit."""
    for at in {attack.target.at for attack in outlook.attacks} & _hexes_of(preview):
        overlays.draw_hex(painter.surface, painter.camera, at, DANGER, 0.6)


def label_worst_attack(painter: Painter, preview: TurnPreview, outlook: Outlook) -> None:
    """Names the worst attack on a route and the worst burst, where each would hit, unless they are another route's."""
    worst = max(outlook.attacks, key=lambda attack: attack.harm, default=None)
    if worst is None or worst.target.at not in _hexes_of(preview):
        return
    words = worst_attack_words(outlook)
    if outlook.falls and preview.is_proposed:  # The card has the chance for the plan that is ordered.
        words += f" · {fall_words(preview.unit)}: {percent(outlook.falls)}"
    painter.label_hex(worst.target.at, preview.unit.radius, words, DANGER, below=True)
    for burst in outlook.bursts[:1]:
        if burst.name != worst.name and burst.target.at in _hexes_of(preview):
            words = name_and_phases_words(outlook, burst)
            painter.label_hex(burst.target.at, preview.unit.radius, words, DANGER, below=True)


def _hexes_of(preview: TurnPreview) -> set[Hex]:
    return {preview.unit.at, *(move.to for move in preview.forecast.moves)}
