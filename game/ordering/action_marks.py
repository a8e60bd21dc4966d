"""Draws planned actions on the map: a shot's line and odds, what blocks it, and what a deed is done to."""

from components.actions import Attack
from game.draw.palette import DANGER, HEALTH, MUTED, PANEL, POWER, TEXT, mix
from game.model.actions import hex_of, item_of, target_of
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.map_painter import MapPainter
from game.planning.action_edits import upcoming_attacks
from game.planning.action_preview import ActionPreview
from game.planning.forecast import Forecast
from game.rules.combat.shot import Shot
from game.text.labels import deed_words
from game.text.numbers import percent

FAINT_LINE_OF_FIRE = mix(DANGER, PANEL, 0.3)
STRAY_LINE_HEXES = 6
"""How far past its target the line of a shot that could stray runs on."""
MOST_BYSTANDERS_LABELLED = 12


def draw_action(painter: MapPainter, preview: ActionPreview, label_bystanders: bool) -> None:
    """Draws the selected unit's featured action. The bystanders of a blast are labelled in any case."""
    if not isinstance(preview.action, Attack):
        _draw_deed(painter, preview)
        return
    _draw_line_to_lost_target(painter, preview)
    if preview.shot is None:
        return
    _draw_shot(painter, preview, preview.shot)
    if label_bystanders or preview.is_blast:
        for bystander, chance in preview.bystanders[:MOST_BYSTANDERS_LABELLED]:
            colour = MUTED if preview.scene.hostile(preview.unit, bystander) else DANGER
            painter.label_hex(bystander.at, bystander.radius, percent(chance), colour, below=True, is_optional=True)


def draw_line_to_first_target(painter: MapPainter, view: View, unit: Unit, forecast: Forecast) -> None:
    """Draws a faint line to the first thing that a unit means to attack, from where it will then stand."""
    for attack in upcoming_attacks(view, unit.plan):
        target = view.unit(attack.target)
        at = target.at if target and target.standing else attack.at
        if at is not None and not attack.skip:
            painter.draw_thin_line(forecast.phases[attack.phase].at, at, FAINT_LINE_OF_FIRE)
            return


def _draw_deed(painter: MapPainter, preview: ActionPreview) -> None:
    """Marks and labels the unit, item or hex that a deed is done to, if it has one."""
    deed = preview.action
    target_id = target_of(deed)
    thing = preview.scene.thing(item_of(deed) if target_id is None else target_id)
    at = thing.place if thing else hex_of(deed)
    if at is not None and not deed.skip:
        radius = thing.radius if thing else 0
        painter.draw_reticle(at, radius, HEALTH)
        painter.label_hex(at, radius, deed_words(preview.scene, preview.unit, deed), HEALTH, below=True)


def _draw_line_to_lost_target(painter: MapPainter, preview: ActionPreview) -> None:
    """If an attack cannot be made on its chosen target, draws a grey line to that target and says why not."""
    target = preview.chosen_target
    if target is None or preview.hindrance is None or preview.action.skip:
        return
    at = target.at if isinstance(target, Unit) else target
    radius = target.radius if isinstance(target, Unit) else 0
    origin = preview.unit.at
    painter.draw_sight_line(origin, at, MUTED, preview.blocked_at, dashed=True)
    painter.label_hex(at, radius, f"Phase {preview.action.phase}: {preview.hindrance.value}", POWER)


def _draw_shot(painter: MapPainter, preview: ActionPreview, shot: Shot) -> None:
    """Draws the arc of a lobbed shot, or else a line with the odds. A target that was not chosen gets a dashed one."""
    origin = preview.unit.at
    odds = preview.odds
    if odds is None:
        painter.draw_leap(origin, shot.at, DANGER)
        return
    is_at_chosen_target = preview.chosen_target is not None and not preview.hindrance
    beyond = STRAY_LINE_HEXES if odds.stray else 0
    radius = shot.target.radius if shot.target else 0
    painter.draw_sight_line(origin, shot.at, DANGER, beyond=beyond, dashed=not is_at_chosen_target)
    painter.draw_reticle(shot.at, radius, DANGER)
    painter.label_hex(shot.at, radius, f"{percent(odds.lands)} to hit", TEXT)
