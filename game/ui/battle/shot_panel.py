"""Explains the selected unit's next action: its exact odds, each modifier, and who else it could hit."""

from components.actions import Attack, Deed
from game.catalogue import DEED_SPECS
from game.draw.palette import ACCENT, DANGER, FAINT, HEALTH, LINE, MUTED, PANEL, POWER, TEXT, Colour, mix
from game.model.actions import weapon_of
from game.model.definitions import Delivery
from game.model.events import Result
from game.model.orders import Refusal
from game.planning.action_preview import ActionPreview
from game.rules.combat.blast import landings
from game.rules.combat.odds import Odds
from game.rules.combat.shot import Shot
from game.rules.combat.weapons import rolls_an_attack
from game.rules.deeds import deed_chance, deed_cost
from game.text.labels import action_name, deed_words, label_of_id, target_name, unit_name
from game.text.numbers import count, percent, signed
from game.ui import destinations
from game.ui.battle import shortcuts
from game.ui.battle.action_controls import HEIGHT, controls_of
from game.ui.battle.order_state import OrderState
from game.ui.battle.unit_details import draw_details
from game.ui.widgets import Box, Ui

ROW = 18
LEAST_HEIGHT = 284
"""Enough for a plain shot, so that what is beneath the panel seldom moves."""
MOST_RISKS = 4
HINTS = (
    "Click an enemy to attack it, and a hex to go there. Right-click anything for every choice.",
    "Click a hex to go there, or Shift-click a commando to follow.",
)
_RESULTS: dict[Result, Colour] = {Result.HIT: HEALTH, Result.STRAY: DANGER, Result.REFLECTED: POWER}


def draw_shot_panel(ui: Ui, box: Box, desk: OrderState) -> float:
    """Draws the action that the preview dwells on, or the selected unit's details. Returns the height that it took."""
    preview = desk.preview
    unit = desk.unit
    prospect = preview.featured_action if preview else None
    if unit is None:
        return 0
    head = box.cut_top(22, 4)
    if prospect:
        label, tip = ("Action", "Show the next action.") if desk.shows_unit else ("Unit", "Show the unit's details.")
        switch = head.cut_right(ui.button_width(label, shortcuts.DETAILS, size=12) - 6)
        desk.shows_unit ^= ui.button(switch, label, key=shortcuts.DETAILS, cap=True, tip=tip, style="quiet", size=12)
    if desk.shows_unit and not (desk.proposal and desk.proposal.acts):
        prospect = None
    ui.heading(
        head,
        f"{'Shot' if weapon_of(prospect.action) else 'Action'} · phase {prospect.action.phase}" if prospect else "Unit",
    )
    controls = controls_of(ui, desk, prospect) if prospect else []
    body = box.inset(0).cut_top(box.h - (HEIGHT + 4) * len(controls))
    with ui.scroll(body, name := "shot" if prospect else "unit") as column:
        if prospect is None:
            draw_details(ui, column, desk.view, unit)
            if desk.status(unit).tone == "idle" and body.bottom - column.y > 46:
                column.cut_top(10)
                ui.paragraph(column, HINTS[unit.type.civilian], 13, ACCENT)
        elif isinstance(prospect.action, Attack):
            _draw_attack(ui, column, prospect, prospect.action)
        elif isinstance(prospect.action, Deed):
            _draw_deed(ui, column, prospect, prospect.action)
    box.cut_top(min(body.h, ui.scroll_of(name).height))
    for draw in controls:
        box.cut_top(4)
        draw(box.cut_top(HEIGHT))
    return min(box.bottom - head.y, max(LEAST_HEIGHT, box.y - head.y))


def _draw_attack(ui: Ui, column: Box, prospect: ActionPreview, act: Attack) -> None:
    """The heading names whoever the odds are for. If that is a fallback, a note names the chosen target."""
    scene = prospect.scene
    shot = prospect.shot
    name = action_name(scene, act)
    watching = act.target is None and act.at is None
    meant = (
        target_name(scene, prospect.chosen_target)
        if prospect.chosen_target is not None
        else unit_name(scene, act.target)
    )
    taken = target_name(scene, shot.target or shot.at) if shot else "" if watching else meant
    ui.text(column.cut_top(22, 2), f"{name} at {taken}" if taken else f"{name} on overwatch", 16, bold=True)
    if watching and prospect.hindrance in (None, Refusal.NO_TARGET):
        melee = scene.game_data.weapons[act.weapon].delivery is Delivery.MELEE
        verb, within = ("Strikes", "reach") if melee else ("Fires", "sight")
        waiting = f"{verb} in phase {act.phase} only, at the best target then in {within}."
        _note(ui, column, "On overwatch. This is the best target now." if shot else waiting, MUTED)
    elif prospect.hindrance:
        fallen = prospect.hindrance is Refusal.NO_TARGET and act.target is not None
        why = "That target has fallen" if fallen else prospect.hindrance.value
        words = f"In place of {meant}: {why[0].lower()}{why[1:]}."
        _note(ui, column, words if shot and not watching else f"{why}. A shot that is not taken costs nothing.", POWER)
    if shot and prospect.odds:
        _draw_odds(ui, column, prospect.odds)
        _draw_risks(ui, column, prospect)
        _draw_modifiers(ui, column, prospect.odds)
    elif shot:
        _draw_blast(ui, column, prospect, shot)
        _draw_risks(ui, column, prospect)


def _note(ui: Ui, column: Box, words: str, colour: Colour) -> None:
    ui.paragraph(column, words, 13, colour)
    column.cut_top(4)


def _draw_figures(ui: Ui, box: Box, figures: list[tuple[str, str, str]]) -> None:
    """Up to three large numbers, each with its caption and tooltip."""
    for (figure, caption, tip), cell in zip(figures, box.columns(3), strict=False):
        ui.tip(cell, tip)
        ui.text(cell.cut_top(32), figure, 26, MUTED if figure == "0%" else TEXT, bold=True)
        ui.text(cell, caption, 12, MUTED)


def _draw_odds(ui: Ui, column: Box, odds: Odds) -> None:
    shot = odds.shot
    caption = "past cover" if shot.cover else "to hit"
    figures = [(percent(odds.lands), caption, "The exact chance that it hits the target, and not its cover.")]
    if shot.special:
        figures = [(percent(odds.special), f"to {shot.special}", "It hits, and passes any skill check that it needs.")]
    if shot.weapon.stuns:
        figures.append((percent(odds.stun), "to stun", "It hits, and the target then fails a Neural check."))
    if shot.damage_multiplier:
        figures.append(
            (f"{odds.mean_hit:.0f}", "damage a hit", f"On average. Counting misses, {odds.mean_damage:.1f}.")
        )
        figures.append((percent(odds.destroy), "to destroy", "The chance that this one roll finishes the target."))
    _draw_figures(ui, column.cut_top(48, 4), figures)
    chart = column.cut_top(32, 3)
    ui.tip(chart, "Every result of multiplying two d10, from 1 to 100. Taller is likelier.")
    draw_histogram(ui, chart, odds)
    legend = column.cut_top(18, 5).columns(3)
    shares = (("Miss", odds.miss, FAINT), ("Stray", odds.stray, DANGER), ("Hit", odds.hit, HEALTH))
    for cell, (label, chance, colour) in zip(legend, shares, strict=True):
        ui.plate(cell.cut_left(8, 5).centred(8, 8), colour, radius=2)
        ui.text(cell, f"{label} {percent(chance)}", 12, MUTED if colour == FAINT else colour)


def draw_histogram(ui: Ui, box: Box, odds: Odds) -> None:
    """A bar for each raw roll, in the colour of its result. Strays stand on a line, so that they show in grey."""
    ui.rule(box, "bottom")
    tallest = max(chance for _, _, chance in odds.histogram)
    pitch = box.w / 100
    below = dict[int, float]()
    for raw, result, chance in odds.histogram:
        height = (box.h - 4) * chance / tallest
        below[raw] = top = below.get(raw, 3) + height
        bar = Box(box.x + (raw - 1) * pitch, box.bottom - top, pitch - 0.7, height)
        ui.surface.fill(_RESULTS.get(result, FAINT), ui.px(bar).clip(ui.surface.get_clip()))
        if result is Result.STRAY:
            ui.rule(Box(bar.x - pitch, box.bottom - 2, 3 * pitch, 2), "top", DANGER)


def _draw_modifiers(ui: Ui, column: Box, odds: Odds) -> None:
    shot = odds.shot
    if not shot.squeeze:
        _fact(ui, column, "Clean miss on", f"{shot.cr} or less", "attacks")
        for place, part in enumerate(shot.defence):
            _fact(ui, column, part.label, signed(part.value) if place else str(part.value), part.rule)
    for part in shot.to_hit:
        _fact(ui, column, part.label, f"{signed(part.value)} to hit", part.rule)
    for part in shot.bonus if shot.damage_multiplier else ():
        _fact(ui, column, part.label, f"{signed(part.value)} damage", part.rule)
    if shot.skill_bonus:
        _fact(ui, column, "Weapon skill, on a check", f"{signed(shot.skill_bonus)} to hit", "attacks")
    if shot.target:
        taken = f"takes {percent(odds.covered)} of hits" if odds.covered else "stops no hit"
        _fact(ui, column, "Cover", taken if shot.cover else "none", "cover")
    if shot.part and shot.attack.called:
        _fact(ui, column, "Strikes", label_of_id(shot.part).lower(), "hit-locations")
    if shot.special or shot.squeeze:
        _fact(ui, column, "Special", "squeeze: no roll" if shot.squeeze else "a hit, then a check", "unarmed-combat")
    if partner := odds.scene.unit(shot.partner):
        _fact(ui, column, f"Shared with {partner.name}", "one roll for both", "sonics")
    if shot.finds_resonance:
        _fact(ui, column, "Finds the resonance", "no damage yet", "sonics")
    if (rolls := rolls_an_attack(shot.attacker, shot.weapon)) > 1:
        _fact(ui, column, "Attack rolls", str(rolls), "attacks")
    _cost(ui, column, shot)


def _draw_blast(ui: Ui, column: Box, prospect: ActionPreview, shot: Shot) -> None:
    scatter = prospect.scene.game_data.rulings.scatter
    true = percent(landings(prospect.scene, shot)[0][1])
    figures = [(true, "lands true", f"On a clean miss it comes down {count(scatter, 'hex')} off.")]
    figures.append((str(len(prospect.zone)), "hexes", "The hexes within the blast, and in sight of its centre."))
    _draw_figures(ui, column.cut_top(48, 4), figures)
    for odds in prospect.caught[:MOST_RISKS]:
        name = target_name(prospect.scene, odds.shot.target or odds.shot.at)
        _fact(ui, column, name, f"{percent(odds.lands)} for {odds.mean_hit:.0f}", "blasts")
    if shot.weapon.smoke:
        _fact(ui, column, "Leaves", f"{shot.weapon.smoke} smoke", "smoke")
    _cost(ui, column, shot)


def _cost(ui: Ui, column: Box, shot: Shot) -> None:
    steps = f"{count(shot.weapon.penalty, 'hex')} of movement"
    _fact(ui, column, "Cost", f"{shot.pu} PU, {steps}" if shot.pu else steps, "power")


def _draw_deed(ui: Ui, column: Box, prospect: ActionPreview, act: Deed) -> None:
    scene = prospect.scene
    unit = prospect.unit
    ui.paragraph(column, deed_words(scene, unit, act), 16, bold=True)
    if prospect.hindrance:
        _note(ui, column, f"{prospect.hindrance.value}.", POWER)
    wording = DEED_SPECS[act.TAG].wording
    _note(ui, column, wording.note, MUTED)
    cost = deed_cost(scene, unit, act)
    roll = f"A check of {cost.check}." if cost.check else "No roll."
    figures = [(percent(deed_chance(scene, unit, act)), "to succeed", roll)]
    figures.append((str(cost.points), f"{cost.point_name}s", "") if cost.points else (str(cost.pu), "PU", ""))
    _draw_figures(ui, column.cut_top(48, 4), figures)
    _fact(ui, column, "Takes", "an Action, in place of moving", wording.topic)


def _fact(ui: Ui, column: Box, label: str, value: str, rule: str) -> None:
    """A labelled value that opens its rule when clicked."""
    row = column.cut_top(ROW)
    touch = ui.area(row, label, tip="Read this rule.")
    ui.pair(row, label, value, ACCENT if touch.hovered else TEXT, 13)
    if touch:
        ui.window.go_to(destinations.Rulebook(rule))


def _draw_risks(ui: Ui, column: Box, prospect: ActionPreview) -> None:
    scene = prospect.scene
    risks = prospect.risks
    friends = [(unit.name, chance) for unit, chance in risks if not scene.hostile(prospect.unit, unit)]
    if not friends:
        if risks and not prospect.lobbed:
            _fact(ui, column, "A stray hits another enemy", percent(sum(chance for _, chance in risks)), "stray-shots")
        return
    if len(friends) > MOST_RISKS:
        rest = friends[MOST_RISKS - 1 :]
        friends[MOST_RISKS - 1 :] = [(f"{len(rest)} others", min(1, sum(chance for _, chance in rest)))]
    box = column.cut_top(30 + 18 * len(friends), 4)
    ui.plate(box, mix(PANEL, DANGER, 0.12), mix(LINE, DANGER, 0.5))
    if ui.area(box, "Stray risks", tip="Read this rule."):
        ui.window.go_to(destinations.Rulebook("blasts" if prospect.lobbed else "stray-shots"))
    inner = box.inset(10, 5)
    ui.text(inner.cut_top(20), "The blast could hit" if prospect.lobbed else "A stray shot could hit", 13, DANGER, True)
    for name, chance in friends:
        row = inner.cut_top(18)
        ui.text(row.cut_right(54), percent(chance), 13, bold=True, align="right")
        ui.text(row, name, 13)
