"""The body of the shot panel: an action's exact odds, each of its modifiers, and who else it could hit.

Each function that takes a `column` cuts what it draws off the top of it.
"""

from typing import NamedTuple

from components.actions import Attack, Deed
from game.catalogue import DEED_SPECS
from game.draw.palette import ACCENT, DANGER, LINE, MUTED, PANEL, POWER, TEXT, Colour, mix
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.planning.action_preview import ActionPreview
from game.rules.combat.attack import possible_modifiers
from game.rules.combat.blast import landings
from game.rules.combat.odds import Odds
from game.rules.combat.shot import Shot
from game.rules.combat.weapons import rolls_an_attack
from game.rules.deeds import deed_chance, deed_cost, deed_notes
from game.text.labels import action_name, deed_words, label_of_id, target_name
from game.text.naming import capitalised, uncapitalised
from game.text.numbers import count, percent, signed
from game.ui import destinations
from game.ui.battle.odds_chart import draw_odds_chart
from game.ui.widgets import Box, Ui

ROW_HEIGHT = 18
MOST_UNITS_LISTED = 4


class _Figure(NamedTuple):
    """A large number with a caption under it."""

    number: str
    caption: str
    tip: str = ""


def draw_attack(ui: Ui, column: Box, preview: ActionPreview, attack: Attack) -> None:
    """Explains an attack. The title names whoever the odds are for. A note says if that is not the chosen target."""
    shot = preview.shot
    name = action_name(preview.scene, attack)
    if shot:
        title = f"{name} at {target_name(preview.scene, shot.target or shot.at)}"
    elif preview.is_overwatch:
        title = f"{name} on overwatch"
    else:
        title = f"{name} at {preview.chosen_target_name}"
    ui.text(column.cut_top(22, 2), title, 16, bold=True)

    if preview.is_overwatch and preview.hindrance in (None, Refusal.NO_TARGET):
        _draw_note(ui, column, _overwatch_note(preview, attack), MUTED)
    elif preview.hindrance:
        _draw_note(ui, column, _hindrance_note(preview, attack, preview.hindrance), POWER)

    if shot and preview.odds:
        _draw_figures(ui, column, _shot_figures(preview.odds))
        draw_odds_chart(ui, column, preview.odds)
        _draw_burst(ui, column, preview)
        _draw_bystanders(ui, column, preview)
        _draw_modifiers(ui, column, shot)
        for modifier in possible_modifiers(preview.scene, shot):
            _draw_fact(ui, column, modifier.label, f"{signed(modifier.value)} more", modifier.rule)
        _draw_circumstances(ui, column, preview.odds)
        _draw_cost(ui, column, shot)
    elif shot:
        _draw_blast(ui, column, preview, shot)
        _draw_cost(ui, column, shot)
        _draw_bystanders(ui, column, preview)


def draw_deed(ui: Ui, column: Box, preview: ActionPreview, deed: Deed) -> None:
    """Explains a deed: what it does, anything that will stop it, its chance and its cost."""
    scene = preview.scene
    unit = preview.unit
    wording = DEED_SPECS[deed.TAG].wording
    ui.paragraph(column, deed_words(scene, unit, deed), 16, bold=True)
    if preview.hindrance:
        _draw_note(ui, column, f"{preview.hindrance.value}.", POWER)
    _draw_note(ui, column, wording.note, MUTED)
    if preview.hindrance:
        return
    cost = deed_cost(scene, unit, deed)
    chance_tip = f"A check of {cost.check}." if cost.check else "No roll."
    chance = _Figure(percent(deed_chance(scene, unit, deed)), "to succeed", chance_tip)
    if cost.unresisted is not None:
        chance = _Figure(percent(cost.unresisted), "for full effect", "The chance that its target fails its check.")
    price = _Figure(str(cost.points), f"{cost.point_name}s") if cost.points else _Figure(str(cost.pu), "PU")
    _draw_figures(ui, column, [chance, price])
    for note in deed_notes(scene, unit, deed):
        _draw_note(ui, column, f"{capitalised(note)}.", POWER)
    _draw_fact(ui, column, "Takes", "an Action, in place of moving", wording.topic)


def _overwatch_note(preview: ActionPreview, attack: Attack) -> str:
    if preview.shot:
        return "On overwatch. This is the best target now."
    if preview.scene.game_data.weapons[attack.weapon].delivery is Delivery.MELEE:
        return f"Strikes in phase {attack.phase} only, at the best target then in reach."
    note = f"Fires in phase {attack.phase} only, at the best target then in sight."
    if pu := preview.scene.game_data.weapons[attack.weapon].pu_per_metre:
        note += f" The sum cannot know the range: it will cost {pu} PU a metre."
    return note


def _hindrance_note(preview: ActionPreview, attack: Attack, hindrance: Refusal) -> str:
    """Why an attack will take another target, or will not be made at all."""
    has_fallen = hindrance is Refusal.NO_TARGET and attack.target is not None
    why = "That target has fallen" if has_fallen else hindrance.value
    if preview.shot and not preview.is_overwatch:
        return f"In place of {preview.chosen_target_name}: {uncapitalised(why)}."
    return f"{why}. A shot that is not taken costs nothing."


def _shot_figures(odds: Odds) -> list[_Figure]:
    """The chance of a hit or of a special, and then whichever of stunning and damage the shot can do."""
    shot = odds.shot
    if shot.special:
        tip = "It hits, and passes any skill check that it needs."
        figures = [_Figure(percent(odds.special), f"to {shot.special}", tip)]
    else:
        tip = "The exact chance that it hits the target, and not its cover."
        figures = [_Figure(percent(odds.lands), "past cover" if shot.cover else "to hit", tip)]
    if shot.weapon.stuns:
        figures.append(_Figure(percent(odds.stun), "to stun", "It hits, and the target then fails a Neural check."))
    if shot.damage_multiplier:
        tip = f"On average. Counting misses, {odds.mean_damage:.1f}."
        figures.append(_Figure(f"{odds.mean_hit:.0f}", "damage a hit", tip))
        tip = "The chance that this one roll finishes the target."
        figures.append(_Figure(percent(odds.destroy), "to destroy", tip))
    return figures


def _draw_modifiers(ui: Ui, column: Box, shot: Shot) -> None:
    """Lists the numbers of the roll: the clean miss, the parts of the defence, and each bonus to hit and to damage."""
    if not shot.squeeze:
        _draw_fact(ui, column, "Clean miss on", f"{shot.cr} or less", "attacks")
        for index, modifier in enumerate(shot.defence):
            value = str(modifier.value) if index == 0 else signed(modifier.value)
            _draw_fact(ui, column, modifier.label, value, modifier.rule)
    for modifier in shot.to_hit:
        _draw_fact(ui, column, modifier.label, f"{signed(modifier.value)} to hit", modifier.rule)
    if shot.damage_multiplier:
        for modifier in shot.bonus:
            _draw_fact(ui, column, modifier.label, f"{signed(modifier.value)} damage", modifier.rule)
    if shot.skill_bonus:
        _draw_fact(ui, column, "Weapon skill, on a check", f"{signed(shot.skill_bonus)} to hit", "attacks")


def _draw_circumstances(ui: Ui, column: Box, odds: Odds) -> None:
    """Lists all else that bears on a shot: cover, the manner of the attack and the number of rolls."""
    shot = odds.shot
    if shot.target:
        _draw_fact(ui, column, "Cover", _cover_words(odds), "cover")
    if shot.part and shot.attack.called:
        _draw_fact(ui, column, "Strikes", label_of_id(shot.part).lower(), "hit-locations")
    if shot.special or shot.squeeze:
        how = "squeeze: no roll" if shot.squeeze else "a hit, then a check"
        _draw_fact(ui, column, "Special", how, "unarmed-combat")
    if partner := odds.scene.unit(shot.partner):
        _draw_fact(ui, column, f"Shared with {partner.name}", "one roll for both", "sonics")
    if shot.finds_resonance:
        _draw_fact(ui, column, "Finds the resonance", "no damage yet", "sonics")
    rolls = rolls_an_attack(shot.attacker, shot.weapon)
    if rolls > 1:
        _draw_fact(ui, column, "Attack rolls", str(rolls), "attacks")


def _cover_words(odds: Odds) -> str:
    if not odds.shot.cover:
        return "none"
    return f"takes {percent(odds.covered)} of hits" if odds.covered else "stops no hit"


def _draw_blast(ui: Ui, column: Box, preview: ActionPreview, shot: Shot) -> None:
    """Draws a lobbed shot's chance of landing true, its size, and its odds against the first few units in it."""
    scene = preview.scene
    _, chance_to_land_true = landings(scene, shot)[0]
    scatter_tip = f"On a clean miss it comes down {count(scene.game_data.rulings.scatter, 'hex')} off."
    accuracy = _Figure(percent(chance_to_land_true), "lands true", scatter_tip)
    size = _Figure(str(len(preview.danger_zone)), "hexes", "The hexes within the blast, and in sight of its centre.")
    _draw_figures(ui, column, [accuracy, size])
    _draw_victims(ui, column, preview, preview.blast_odds, "blasts")
    if shot.weapon.smoke:
        _draw_fact(ui, column, "Leaves", f"{shot.weapon.smoke} smoke", "smoke")


def _draw_burst(ui: Ui, column: Box, preview: ActionPreview) -> None:
    """Says whom the structure under attack would catch as it falls, in red if that includes a friend."""
    if preview.burst is None:
        return
    name = preview.scene.game_data.weapons[preview.burst.weapon].name
    caught = [odds.shot.target for odds in preview.burst_odds if odds.shot.target]
    colour = TEXT if all(preview.scene.hostile(preview.unit, unit) for unit in caught) else DANGER
    _draw_note(ui, column, f"{name} would catch{':' if preview.burst_odds else ' nobody.'}", colour)
    _draw_victims(ui, column, preview, preview.burst_odds, "hazards")
    column.cut_top(6)


def _draw_victims(ui: Ui, column: Box, preview: ActionPreview, victims: list[Odds], topic: str) -> None:
    """Lists the odds against the first few that a blast or a burst would catch."""
    for odds in victims[:MOST_UNITS_LISTED]:
        name = target_name(preview.scene, odds.shot.target or odds.shot.at)
        outcome = f"{percent(odds.lands)} for {odds.mean_hit:.0f}"
        if odds.stun:
            outcome += f", {percent(odds.stun)} to stun"
        _draw_fact(ui, column, name, outcome, topic)


def _draw_cost(ui: Ui, column: Box, shot: Shot) -> None:
    movement = f"{count(shot.weapon.penalty, 'hex')} of movement"
    _draw_fact(ui, column, "Cost", f"{shot.pu} PU, {movement}" if shot.pu else movement, "power")


def _draw_bystanders(ui: Ui, column: Box, preview: ActionPreview) -> None:
    """Warns of each friend or civilian that a shot could hit. With none, gives a stray's chance of hitting an enemy."""
    bystanders = preview.bystanders
    friends = [(unit.name, chance) for unit, chance in bystanders if not preview.scene.hostile(preview.unit, unit)]
    if not friends:
        if bystanders and not preview.is_blast:
            total_chance = sum(chance for _, chance in bystanders)
            _draw_fact(ui, column, "A stray hits another enemy", percent(total_chance), "stray-shots")
        return
    if len(friends) > MOST_UNITS_LISTED:
        named = friends[: MOST_UNITS_LISTED - 1]
        others = friends[MOST_UNITS_LISTED - 1 :]
        friends = [*named, (f"{len(others)} others", min(1, sum(chance for _, chance in others)))]

    box = column.cut_top(30 + ROW_HEIGHT * len(friends), 4)
    ui.plate(box, mix(PANEL, DANGER, 0.12), mix(LINE, DANGER, 0.5))
    if ui.area(box, "Stray risks", tip="Read this rule."):
        ui.window.go_to(destinations.Rulebook("blasts" if preview.is_blast else "stray-shots"))
    inner = box.inset(10, 5)
    title = "The blast could hit" if preview.is_blast else "A stray shot could hit"
    ui.text(inner.cut_top(20), title, 13, DANGER, bold=True)
    for name, chance in friends:
        row = inner.cut_top(ROW_HEIGHT)
        ui.text(row.cut_right(54), percent(chance), 13, bold=True, align="right")
        ui.text(row, name, 13)


def _draw_note(ui: Ui, column: Box, words: str, colour: Colour) -> None:
    ui.paragraph(column, words, 13, colour)
    column.cut_top(4)


def _draw_figures(ui: Ui, column: Box, figures: list[_Figure]) -> None:
    """Draws the first three figures side by side."""
    for figure, cell in zip(figures, column.cut_top(48, 4).columns(3), strict=False):
        ui.tip(cell, figure.tip)
        ui.text(cell.cut_top(32), figure.number, 26, MUTED if figure.number == "0%" else TEXT, bold=True)
        ui.text(cell, figure.caption, 12, MUTED)


def _draw_fact(ui: Ui, column: Box, label: str, value: str, topic: str) -> None:
    """Draws a labelled value. A click on it opens the rulebook at `topic`."""
    row = column.cut_top(ROW_HEIGHT)
    touch = ui.area(row, label, tip="Read this rule.")
    ui.pair(row, label, value, ACCENT if touch.hovered else TEXT, 13)
    if touch.clicked:
        ui.window.go_to(destinations.Rulebook(topic))
